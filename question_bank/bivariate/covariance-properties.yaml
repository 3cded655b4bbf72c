title: {ja: 共分散と相関係数の性質, en: Properties of covariance and correlation}
topic: bivariate.correlation
level: 2
terms: [共分散, 相関係数, 単位変換の影響]
text:
  ja: 2 変数 $x$、$y$ のデータがあり、どちらの分散も 0 でない。分散と共分散は $n$ で割って求める。共分散 $s_{xy}$ と相関係数 $r$ について、最も適切なものを一つ選べ。
  en: Data on $x$ and $y$ have non-zero variances. Variances and covariances have divisor $n$. Which statement about the covariance $s_{xy}$ and the correlation $r$ is the most appropriate?
answer:
  sentence:
    - right: {ja: $x$ の単位を m から cm に変えると、共分散は 100 倍になる。, en: Changing $x$ from m to cm multiplies the covariance by 100.}
      wrong: {ja: $x$ の単位を m から cm に変えると、相関係数は 100 倍になる。, en: Changing $x$ from m to cm multiplies the correlation by 100.}
      group: units
      mistake: correlation-changes-with-units
      why: {ja: 共分散と $x$ の標準偏差がともに 100 倍になり、相関係数では約分される。, en: The covariance and the SD of $x$ both grow 100 times. This cancels in the correlation.}
      feedback: {ja: 共分散には単位があり、相関係数にはない。単位のない量は、単位の選び方によらない。, en: A covariance has units and a correlation has none. A pure number cannot depend on the units.}
    - right: {ja: すべての $x$ に 5 を足しても、共分散は変わらない。, en: Adding 5 to every $x$ never changes the covariance.}
      wrong: {ja: すべての $x$ に 5 を足しても、積 $xy$ の平均は $y$ の平均によらず変わらない。, en: 'Adding 5 to every $x$ never changes the mean of $xy$, whatever the mean of $y$.'}
      mistake: shift-changes-spread
      why: {ja: 偏差は元のままなので共分散は同じである。積の平均は、$y$ の平均の 5 倍だけ動く。, en: The deviations and so the covariance stay the same. The mean product moves by 5 times the mean of $y$.}
      feedback: {ja: 平均を引いてから掛ける量か、そのまま掛ける量かを見る。足した定数が消えるのは前者である。, en: Ask whether the means are subtracted before multiplying. That is what removes an added constant.}
    - right: {ja: $x$ と $y$ をそれぞれ標準化すると、その共分散は変換前の $r$ に等しい。, en: 'After standardising $x$ and $y$, their covariance equals the original $r$.'}
      wrong: {ja: '$x$ と $y$ をそれぞれ標準化すると、その共分散は変換前の $s_{xy}$ に等しい。', en: 'After standardising $x$ and $y$, their covariance equals the original $s_{xy}$.'}
      mistake: covariance-for-correlation
      why: {ja: '標準偏差 $s_x$、$s_y$ で割るので、共分散は $s_{xy}/(s_x s_y) = r$ になる。', en: 'Dividing by the SDs $s_x$ and $s_y$ makes the covariance $s_{xy}/(s_x s_y) = r$.'}
      feedback: {ja: 標準化は、平均を引くだけでなく標準偏差で割る。割り算は共分散に影響する。, en: Standardising divides by the SD as well as subtracting the mean. The division affects the covariance.}
    - right: {ja: 共分散の絶対値は、常に 2 つの標準偏差の積以下である。, en: The size of the covariance never exceeds the product of the standard deviations.}
      wrong: {ja: 共分散の絶対値は、常に 2 つの標準偏差の和以下である。, en: The size of the covariance never exceeds the sum of the standard deviations.}
      mistake: covariance-for-correlation
      why: {ja: 共分散は $r$ と 2 つの標準偏差の積で、$r$ は −1 以上 1 以下である。標準偏差がともに 10 なら、共分散は 100 までとりうる。, en: The covariance is $r$ times both SDs and $r$ lies between −1 and 1. With both SDs 10 it can reach 100.}
      feedback: {ja: 相関係数の分母が何かを思い出す。それが共分散の上限である。, en: Recall the denominator of the correlation. That is the limit of the covariance.}
    - right: {ja: 共分散が 100 を超えていても、相関係数は 0.1 未満のことがある。, en: 'Even with a covariance above 100, the correlation can be below 0.1.'}
      wrong: {ja: 共分散が 100 を超えていても、相関係数は −0.1 未満のことがある。, en: 'Even with a covariance above 100, the correlation can be below −0.1.'}
      group: units
      mistake: covariance-for-correlation
      why: {ja: 2 つの符号は一致する。大きさは別で、標準偏差がともに 100 なら共分散 500 でも $r = 0.05$ である。, en: The two share their sign but not their size. With both SDs 100 a covariance of 500 gives $r = 0.05$.}
      feedback: {ja: 共分散から読めるのは相関の向きである。強さは、標準偏差で割って初めてわかる。, en: A covariance tells the direction. The strength appears once it is divided by the SDs.}
    - right: {ja: $x$ と $y$ の両方に −1 を掛けると、相関係数は $r$ になる。, en: Multiplying both $x$ and $y$ by −1 gives a correlation of $r$.}
      wrong: {ja: $x$ と $y$ の両方に −1 を掛けると、相関係数は $-r$ になる。, en: Multiplying both $x$ and $y$ by −1 gives a correlation of $-r$.}
      mistake: sign-reversed
      why: {ja: 2 つの偏差の符号がともに変わるので、その積は変わらない。, en: Both deviations change sign and so their product does not.}
      feedback: {ja: 符号は、変数を 1 つ反転するたびに 1 回反転する。2 回で元に戻る。, en: The sign flips once for each variable reversed. Two flips restore it.}
    - right: {ja: 割る数を $n - 1$ にしても、相関係数は同じ値になる。, en: With divisor $n - 1$ the correlation has the same value.}
      wrong: {ja: 割る数を $n - 1$ にしても、0 でない共分散は同じ値になる。, en: With divisor $n - 1$ a non-zero covariance has the same value.}
      mistake: invariance-overlooked
      why: {ja: 共分散も分散も $n/(n - 1)$ 倍になり、相関係数ではそれが約分される。, en: Covariance and variances all grow by $n/(n - 1)$. This cancels in the correlation.}
      feedback: {ja: 割る数が分子と分母の両方に現れる量かどうかを確かめる。, en: Check whether the divisor appears in both the top and the bottom of the quantity.}
    - right: {ja: 正の値をとる $x$ を $2x$ に変換すれば、相関係数は必ず $r$ のままである。, en: 'If a positive $x$ is changed to $2x$, the correlation is always still $r$.'}
      wrong: {ja: 正の値をとる $x$ を $\log x$ に変換すれば、相関係数は必ず $r$ のままである。, en: 'If a positive $x$ is changed to $\log x$, the correlation is always still $r$.'}
      mistake: dependence-overlooked
      why: {ja: 相関係数を保つのは、係数が正の 1 次式による変換である。対数は散布図の形を変える。, en: A linear change with a positive multiplier keeps the correlation. A logarithm changes the shape of the plot.}
      feedback: {ja: 大小の順序が保たれるだけでは足りない。直線が直線のまま残る変換かを見る。, en: Keeping the order is not enough. Ask whether a straight line stays straight.}
    - right: {ja: 共分散が負ならば、$x - y$ の分散は $x + y$ の分散より大きい。, en: 'With a negative covariance, $x - y$ has a larger variance than $x + y$.'}
      wrong: {ja: 共分散が負ならば、$x - y$ の分散は $x + y$ の分散より小さい。, en: 'With a negative covariance, $x - y$ has a smaller variance than $x + y$.'}
      mistake: sign-reversed
      why: {ja: '2 つの分散の和に、差では $-2s_{xy}$ が、和では $2s_{xy}$ が加わる。', en: 'To the two variances a difference adds $-2s_{xy}$ and a sum adds $2s_{xy}$.'}
      feedback: {ja: 逆向きに動く 2 つは、足すと打ち消し合い、引くと開きが大きくなる。, en: Two things that move oppositely cancel when added and drift apart when subtracted.}
    - right: {ja: 共分散は、積 $xy$ の平均から、$x$ と $y$ の平均の積を引いた値である。, en: The covariance is the mean of $xy$ less the product of the two means.}
      wrong: {ja: 共分散は、$x$ と $y$ の平均の積から、積 $xy$ の平均を引いた値である。, en: The covariance is the product of the two means less the mean of $xy$.}
      mistake: sign-reversed
      why: {ja: 偏差の積の平均を展開すると、積の平均 − 平均の積になる。, en: Expanding the mean product of deviations gives the mean product less the product of the means.}
      feedback: {ja: $y = x$ とおくと、分散の式「2乗の平均 − 平均の2乗」になる順序で引く。, en: Putting $y = x$ must give the variance formula (mean square less squared mean).}
solution:
  - ja: 共分散は、偏差（値 − 平均値）の積の平均である。相関係数は、それを 2 つの標準偏差の積で割ったものである。各記述で、偏差がどう変わり、分子と分母のどちらに効くかを考える。
    en: The covariance is the mean product of deviations (value − mean), and the correlation divides it by the two SDs. For each statement ask what happens to the deviations, and whether that reaches the top, the bottom or both.
