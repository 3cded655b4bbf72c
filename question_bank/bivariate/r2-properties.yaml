title: {ja: 決定係数の性質, en: Properties of R-squared}
topic: bivariate.r2
level: 2
terms: [変動の分解, 決定係数, 回帰平方和, 残差平方和, 相関係数の2乗]
text:
  ja: 切片のある回帰直線 $\hat{y} = a + bx$ を最小二乗法で当てはめた。決定係数 $R^2$ は 0 より大きく 1 より小さい。次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: The line $\hat{y} = a + bx$, with an intercept, is fitted by least squares, and $R^2$ is strictly between 0 and 1. Which of the statements are correct?
answer:
  statements:
    - right: {ja: $y$ の分散は、予測値の分散と残差の分散の和に必ず等しい（いずれも $n$ で割る）。, en: The variance of $y$ is always that of the fitted values plus that of the residuals (divisor $n$).}
      feedback: {ja: 分解が成り立つのは2乗の世界である。平方根をとると、和の関係は崩れる。, en: The split holds for squares. Taking roots breaks the sum.}
      wrong: {ja: $y$ の標準偏差は、予測値と残差の標準偏差の和に必ず等しい（分散は $n$ で割る）。, en: The standard deviation of $y$ is always that of the fitted values plus that of the residuals (divisor $n$).}
      group: split
      mistake: sums-of-squares-confused
      why:
        ja: 総平方和 = 回帰平方和 + 残差平方和の両辺を $n$ で割る。足せるのは分散であり、標準偏差ではない。
        en: Divide total = regression + residual by $n$. Variances add; standard deviations do not.
    - right: {ja: $R^2 = 0.64$ のとき、$x$ と $y$ の相関係数は −0.8 のことがある。, en: 'With $R^2 = 0.64$, the correlation of $x$ and $y$ can be −0.8.'}
      feedback: {ja: その値を2乗して 0.64 になるかを確かめる。2乗すると符号は消える。, en: Square the value and see whether it gives 0.64. Squaring loses the sign.}
      wrong: {ja: $R^2 = 0.64$ のとき、$x$ と $y$ の相関係数は −0.64 のことがある。, en: 'With $R^2 = 0.64$, the correlation of $x$ and $y$ can be −0.64.'}
      group: root
      mistake: r-for-r2
      why:
        ja: $r = \pm\sqrt{R^2}$ で、符号は傾きと同じである。
        en: The correlation is $\pm\sqrt{R^2}$, with the sign of the slope.
    - right: {ja: 傾きが負ならば、観測値 $y$ と予測値の相関係数は正である。, en: If the slope is negative then observed and fitted values correlate positively.}
      feedback: {ja: $x$ と $y$ の相関と混同しやすい。予測値は、観測値に近づくように作った値である。, en: This is not the correlation of $x$ and $y$. Fitted values are made to follow the observed ones.}
      wrong: {ja: 傾きが負ならば、観測値 $y$ と予測値の相関係数は負である。, en: If the slope is negative then observed and fitted values correlate negatively.}
      group: root
      mistake: r-for-r2
      why:
        ja: 観測値と予測値の相関係数は $\sqrt{R^2}$ である。傾きが負なら、予測値も $y$ と同じく $x$ と逆向きに動く。
        en: It equals $\sqrt{R^2}$. With a negative slope the fitted values fall with $x$, just as $y$ does.
    - right: {ja: 傾きと残差平方和が同じなら、$x$ の偏差平方和が大きいデータほど $R^2$ は大きい。, en: 'For the same slope and residual sum of squares, a larger sum of squares of $x$ gives a larger $R^2$.'}
      wrong: {ja: 傾きと残差平方和が同じなら、$x$ の偏差平方和が大きいデータほど $R^2$ は小さい。, en: 'For the same slope and residual sum of squares, a larger sum of squares of $x$ gives a smaller $R^2$.'}
      mistake: range-restriction-ignored
      feedback: {ja: $x$ の範囲が広いと直線の上り下りが大きくなり、同じ残差が相対的に小さく見える。, en: Over a wider range the line climbs or falls further. The same residuals then count for less.}
      why:
        ja: 回帰平方和は $b^2 S_{xx}$ なので、$x$ が広く散らばるほど、総平方和に占める割合が増える。
        en: The regression sum of squares is $b^2 S_{xx}$, so its share grows with the spread of $x$.
    - right: {ja: $x$ を $y$ で説明する回帰直線を求めても、$R^2$ は必ず同じ値になる。, en: Regressing $x$ on $y$ instead never changes $R^2$.}
      wrong: {ja: $x$ を $y$ で説明する回帰直線を求めても、傾きは必ず同じ値になる。, en: Regressing $x$ on $y$ instead never changes the slope.}
      mistake: x-y-swapped
      feedback: {ja: 式が $x$ と $y$ について対称かを見る。相関係数は対称で、傾きは対称でない。, en: Ask whether the formula is symmetric in $x$ and $y$. The correlation is and the slope is not.}
      why:
        ja: 傾きは分母が $y$ の偏差平方和に替わるが、$R^2$ はどちらも相関係数の2乗である。
        en: The slope now divides by the sum of squares of $y$, but either $R^2$ is the squared correlation.
    - right: {ja: $y$ をすべて 10 倍しても、$R^2$ は変わらない。, en: Multiplying $y$ by 10 leaves $R^2$ unchanged.}
      wrong: {ja: $y$ をすべて 10 倍しても、残差平方和は変わらない。, en: Multiplying $y$ by 10 leaves the residual sum of squares unchanged.}
      mistake: invariance-overlooked
      feedback: {ja: 単位をもつ量は $y$ の倍率で変わり、同じ単位どうしの比は変わらない。, en: A quantity with units changes with the scale of $y$. A ratio of like quantities does not.}
      why:
        ja: 残差平方和も総平方和も 100 倍になるので、比は変わらない。
        en: The residual and total sums of squares both grow 100 times, so the ratio is the same.
    - right: {ja: 回帰平方和は、予測値と $y$ の平均との差の2乗和である。, en: The regression sum of squares adds the squared gaps between the fitted values and the mean of $y$.}
      feedback: {ja: 回帰平方和は直線で説明できた分である。直線からの外れは、説明できなかった分になる。, en: The regression sum is what the line explains. Misses from the line are what it does not.}
      wrong: {ja: 回帰平方和は、予測値と観測値との差の2乗和である。, en: The regression sum of squares adds the squared gaps between the fitted and the observed values.}
      group: split
      mistake: sums-of-squares-confused
      why:
        ja: 予測値と平均の差が回帰平方和を、観測値と予測値の差が残差平方和を作る。
        en: Fitted less mean makes the regression sum; observed less fitted makes the residual sum.
    - right: {ja: 残差と予測値の相関係数は、$R^2$ の値によらず 0 である。, en: 'Residuals and fitted values have correlation 0, whatever $R^2$ is.'}
      wrong: {ja: 残差と観測値の相関係数は、$R^2$ の値によらず 0 である。, en: 'Residuals and observed values have correlation 0, whatever $R^2$ is.'}
      mistake: least-squares-misread
      feedback: {ja: 観測値は予測値 + 残差なので、残差を含んでいる。予測値は $x$ だけで決まる。, en: An observed value is fitted plus residual and so contains the residual. A fitted value depends on $x$ alone.}
      why:
        ja: 最小二乗法では $\sum e = 0$、$\sum xe = 0$ となるので、残差は $x$ とも予測値とも無相関である。観測値とは正の相関をもつ。
        en: Least squares makes $\sum e = 0$ and $\sum xe = 0$, so the residuals are uncorrelated with $x$ and the fitted values. They correlate positively with the observed values.
    - right: {ja: $R^2$ が 0.9 を超えていても、残差に曲線の傾向が残ることがある。, en: The residuals can show a curve even when $R^2$ exceeds 0.9.}
      wrong: {ja: $R^2$ が 0.9 を超えていても、残差に $x$ との正の相関が残ることがある。, en: The residuals can correlate positively with $x$ even when $R^2$ exceeds 0.9.}
      mistake: r2-overread
      feedback: {ja: 最小二乗法が取り除くのは直線的な傾向である。曲がりの有無は $R^2$ ではなく図で確かめる。, en: Least squares removes the straight trend. Look for a bend in a plot and not in $R^2$.}
      why:
        ja: $R^2$ は残差の相対的な大きさだけを表し、並び方は表さない。残差と $x$ の相関は常に 0 だが、曲線の傾向は残りうる。
        en: $R^2$ reflects the relative size of the residuals, not their pattern. Their correlation with $x$ is always 0, but a curve can remain.
solution:
  - ja: 観測値は、予測値（直線の高さ）と残差 $e$ の和である。これに応じて、$y$ の総平方和は回帰平方和と残差平方和に分かれ、決定係数は回帰平方和の割合を表す。$S_{xx}$ は $x$ の偏差平方和、$r$ は $x$ と $y$ の相関係数とする。
    en: An observed value is a fitted value (the line's height) plus a residual $e$. The total sum of squares of $y$ splits likewise into regression and residual, and R-squared is the regression's share. Below, $S_{xx}$ is the sum of squared deviations of $x$, and $r$ the correlation of $x$ and $y$.
