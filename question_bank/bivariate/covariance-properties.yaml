topic: bivariate.correlation
level: 2
terms: [共分散, 相関係数, 単位変換の影響]
text:
  ja: 2 変数 $x$、$y$ のデータがあり、どちらの分散も 0 でない。分散と共分散は $n$ で割って求める。共分散 $s_{xy}$ と相関係数 $r$ について、最も適切なものを一つ選べ。
  en: Data on $x$ and $y$ have non-zero variances. Variances and covariances have divisor $n$. Which statement about the covariance $s_{xy}$ and the correlation $r$ is the most appropriate?
answer:
  sentence:
    - right: {ja: $x$ の単位を m から cm に変えると、共分散は 100 倍になり、相関係数は変わらない。, en: Changing $x$ from m to cm multiplies the covariance by 100 and leaves the correlation unchanged.}
      wrong: {ja: $x$ の単位を m から cm に変えると、相関係数は 100 倍になり、共分散は変わらない。, en: Changing $x$ from m to cm multiplies the correlation by 100 and leaves the covariance unchanged.}
      group: units
      mistake: correlation-changes-with-units
      why:
        ja: 共分散と $x$ の標準偏差がともに 100 倍になるので、相関係数では約分される。
        en: The covariance and the standard deviation of $x$ both grow 100 times, which cancels in the correlation.
    - right: {ja: すべての $x$ に同じ定数を足しても、共分散は変わらない。, en: Adding one constant to every $x$ never changes the covariance.}
      wrong: {ja: すべての $x$ に同じ定数を足すと、共分散が変わることがある。, en: Adding one constant to every $x$ can change the covariance.}
      mistake: shift-changes-spread
      why:
        ja: 平均も同じだけ動くので、偏差は変わらない。
        en: The mean moves by the same amount, so the deviations stay the same.
    - right: {ja: $x$ と $y$ をそれぞれ標準化すると、その共分散は変換前の $r$ に等しい。, en: 'After standardising $x$ and $y$, their covariance equals the original $r$.'}
      wrong: {ja: '$x$ と $y$ をそれぞれ標準化すると、その共分散は変換前の $s_{xy}$ に等しい。', en: 'After standardising $x$ and $y$, their covariance equals the original $s_{xy}$.'}
      mistake: covariance-for-correlation
      why:
        ja: 標準化は偏差を標準偏差で割るので、共分散は $s_{xy}/(s_x s_y) = r$ になる。
        en: Standardising divides each deviation by its standard deviation, so the covariance becomes $s_{xy}/(s_x s_y) = r$.
    - right: {ja: 共分散の絶対値は、常に 2 つの標準偏差の積以下である。, en: The size of the covariance never exceeds the product of the standard deviations.}
      wrong: {ja: 共分散の絶対値は、2 つの標準偏差の積を超えることがある。, en: The size of the covariance can exceed the product of the standard deviations.}
      mistake: covariance-for-correlation
      why:
        ja: $s_{xy} = r s_x s_y$ で、$r$ は −1 以上 1 以下である。
        en: The covariance is $r s_x s_y$, and $r$ lies between −1 and 1.
    - right: {ja: 100 を超える共分散と、0.1 未満の相関係数は両立する。, en: A covariance above 100 is compatible with a correlation below 0.1.}
      wrong: {ja: 共分散が大きいデータほど、相関係数も必ず大きい。, en: Data with a larger covariance always have a larger correlation.}
      group: units
      mistake: covariance-for-correlation
      why:
        ja: 共分散は散らばりの大きさにも左右される。標準偏差がともに 100 なら、共分散 500 でも $r = 0.05$ である。
        en: Covariance also reflects spread. With both standard deviations 100, a covariance of 500 gives $r = 0.05$.
    - right: {ja: $x$ と $y$ の両方に −1 を掛けると、相関係数は元と同じ符号になる。, en: Multiplying both $x$ and $y$ by −1 keeps the sign of the correlation.}
      wrong: {ja: $x$ と $y$ の両方に −1 を掛けると、相関係数は元と逆の符号になる。, en: Multiplying both $x$ and $y$ by −1 reverses the sign of the correlation.}
      mistake: sign-reversed
      why:
        ja: 2 つの偏差の符号がともに変わるので、その積は変わらない。
        en: Both deviations change sign, so their product does not.
    - right: {ja: 分散と共分散をすべて $n - 1$ で割って求めると、相関係数の絶対値は同じになる。, en: Using divisor $n - 1$ for the variances and covariance gives a correlation of the same size.}
      wrong: {ja: 分散と共分散をすべて $n - 1$ で割って求めると、相関係数の絶対値は大きくなる。, en: Using divisor $n - 1$ for the variances and covariance gives a correlation of larger size.}
      mistake: invariance-overlooked
      why:
        ja: 割る数は分子と分母で約分される。
        en: The divisor cancels between the numerator and the denominator.
    - right: {ja: 正の値をとる $x$ を対数に変換すると、相関係数が変わることがある。, en: Taking logarithms of a positive $x$ can change the correlation.}
      wrong: {ja: 正の値をとる $x$ を対数に変換しても、相関係数が変わることはない。, en: 'Taking logarithms of a positive $x$ cannot change the correlation.'}
      mistake: dependence-overlooked
      why:
        ja: 相関係数の絶対値が保たれると一般にいえるのは、1 次式による変換である。対数は散布図の形を変える。
        en: Linear changes keep the size of the correlation. A logarithm changes the shape of the plot.
    - right: {ja: 共分散が負ならば、$x - y$ の分散は $x + y$ の分散より大きい。, en: 'With a negative covariance, $x - y$ has a larger variance than $x + y$.'}
      wrong: {ja: 共分散が負ならば、$x - y$ の分散は $x + y$ の分散より小さい。, en: 'With a negative covariance, $x - y$ has a smaller variance than $x + y$.'}
      mistake: sign-reversed
      why:
        ja: 差の分散は $s_x^2 + s_y^2 - 2s_{xy}$、和の分散は $s_x^2 + s_y^2 + 2s_{xy}$ である。
        en: The difference has variance $s_x^2 + s_y^2 - 2s_{xy}$, and the sum $s_x^2 + s_y^2 + 2s_{xy}$.
    - right: {ja: 共分散は、積 $xy$ の平均から、$x$ と $y$ の平均の積を引いた値である。, en: The covariance is the mean of $xy$ less the product of the two means.}
      wrong: {ja: 共分散は、$x$ と $y$ の平均の積から、積 $xy$ の平均を引いた値である。, en: The covariance is the product of the two means less the mean of $xy$.}
      mistake: sign-reversed
      why:
        ja: 偏差の積の平均を展開すると、積の平均 − 平均の積になる。
        en: Expanding the mean product of deviations gives the mean product less the product of the means.
