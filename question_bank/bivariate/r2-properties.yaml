topic: bivariate.r2
level: 2
terms: [変動の分解, 決定係数, 回帰平方和, 残差平方和, 相関係数の2乗]
text:
  ja: 切片のある回帰直線 $\hat{y} = a + bx$ を最小二乗法で当てはめた。決定係数 $R^2$ は 0 より大きく 1 より小さい。次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: The line $\hat{y} = a + bx$, with an intercept, is fitted by least squares, and $R^2$ is strictly between 0 and 1. Which of the statements are correct?
answer:
  statements:
    - right: {ja: $y$ の分散は、予測値の分散と残差の分散の和に必ず等しい（いずれも $n$ で割る）。, en: The variance of $y$ is always that of the fitted values plus that of the residuals (divisor $n$).}
      wrong: {ja: $y$ の標準偏差は、予測値と残差の標準偏差の和に必ず等しい（分散は $n$ で割る）。, en: The standard deviation of $y$ is always that of the fitted values plus that of the residuals (divisor $n$).}
      group: split
      mistake: sums-of-squares-confused
      why:
        ja: 総平方和 = 回帰平方和 + 残差平方和の両辺を $n$ で割る。足せるのは分散であり、標準偏差ではない。
        en: Divide total = regression + residual by $n$. Variances add; standard deviations do not.
    - right: {ja: $R^2 = 0.64$ のとき、$x$ と $y$ の相関係数は −0.8 のことがある。, en: 'With $R^2 = 0.64$, the correlation of $x$ and $y$ can be −0.8.'}
      wrong: {ja: $R^2 = 0.64$ のとき、$x$ と $y$ の相関係数は 0.8 に決まる。, en: 'With $R^2 = 0.64$, the correlation of $x$ and $y$ has to be 0.8.'}
      group: root
      mistake: r-for-r2
      why:
        ja: $r = \pm\sqrt{R^2}$ で、符号は傾きと同じである。
        en: The correlation is $\pm\sqrt{R^2}$, with the sign of the slope.
    - right: {ja: 観測値 $y$ と予測値の相関係数は、傾きが負でも必ず正である。, en: 'The correlation of observed and fitted values is always positive, even for a negative slope.'}
      wrong: {ja: 観測値 $y$ と予測値の相関係数は、傾きが負ならば負になることがある。, en: The correlation of observed and fitted values can be negative when the slope is negative.}
      group: root
      mistake: r-for-r2
      why:
        ja: 観測値と予測値の相関係数は $\sqrt{R^2}$ である。傾きが負なら、予測値も $y$ と同じく $x$ と逆向きに動く。
        en: It equals $\sqrt{R^2}$. With a negative slope the fitted values fall with $x$, just as $y$ does.
    - right: {ja: 傾きと残差平方和が同じなら、$x$ の偏差平方和が大きいデータほど $R^2$ は大きい。, en: 'For the same slope and residual sum of squares, a larger sum of squares of $x$ gives a larger $R^2$.'}
      wrong: {ja: 傾きと残差平方和が同じなら、$x$ の偏差平方和が違っても $R^2$ は等しい。, en: 'For the same slope and residual sum of squares, $R^2$ is the same whatever the sum of squares of $x$.'}
      mistake: range-restriction-ignored
      why:
        ja: 回帰平方和は $b^2 S_{xx}$ なので、$x$ が広く散らばるほど、総平方和に占める割合が増える。
        en: The regression sum of squares is $b^2 S_{xx}$, so its share grows with the spread of $x$.
    - right: {ja: $x$ を $y$ で説明する回帰直線を求めても、$R^2$ は必ず同じ値になる。, en: Regressing $x$ on $y$ instead never changes $R^2$.}
      wrong: {ja: $x$ を $y$ で説明する回帰直線を求めると、$R^2$ が変わることがある。, en: Regressing $x$ on $y$ instead can change $R^2$.}
      mistake: x-y-swapped
      why:
        ja: 直線は別のものになるが、$R^2$ はどちらも相関係数の2乗である。
        en: The line differs, but either $R^2$ is the squared correlation.
    - right: {ja: $y$ をすべて 10 倍すると、残差平方和は 100 倍になり、$R^2$ は変わらない。, en: Multiplying $y$ by 10 multiplies the residual sum of squares by 100 and leaves $R^2$ unchanged.}
      wrong: {ja: $y$ をすべて 10 倍すると、残差平方和は 100 倍になり、$R^2$ は小さくなる。, en: Multiplying $y$ by 10 multiplies the residual sum of squares by 100 and makes $R^2$ smaller.}
      mistake: invariance-overlooked
      why:
        ja: 総平方和も 100 倍になるので、比は変わらない。
        en: The total sum of squares also grows 100 times, so the ratio is the same.
    - right: {ja: 回帰平方和は、予測値と $y$ の平均との差の2乗和である。, en: The regression sum of squares adds the squared gaps between the fitted values and the mean of $y$.}
      wrong: {ja: 回帰平方和は、予測値と観測値との差の2乗和である。, en: The regression sum of squares adds the squared gaps between the fitted and the observed values.}
      group: split
      mistake: sums-of-squares-confused
      why:
        ja: 予測値と平均の差が回帰平方和を、観測値と予測値の差が残差平方和を作る。
        en: Fitted less mean makes the regression sum; observed less fitted makes the residual sum.
    - right: {ja: 残差と予測値の相関係数は、$R^2$ の値によらず 0 である。, en: 'Residuals and fitted values have correlation 0, whatever $R^2$ is.'}
      wrong: {ja: 残差と予測値の相関係数は、$R^2$ が大きいほど 1 に近い。, en: Residuals and fitted values have a correlation nearer 1 the larger $R^2$ is.}
      mistake: least-squares-misread
      why:
        ja: 最小二乗法では $\sum e = 0$、$\sum xe = 0$ となるので、残差は $x$ とも予測値とも無相関である。
        en: Least squares makes $\sum e = 0$ and $\sum xe = 0$, so the residuals are uncorrelated with $x$ and the fitted values.
    - right: {ja: $R^2$ が 0.9 を超えていても、残差に曲線の傾向が残ることがある。, en: The residuals can show a curve even when $R^2$ exceeds 0.9.}
      wrong: {ja: $R^2$ が 0.9 を超えていれば、残差に曲線の傾向が残ることはない。, en: The residuals cannot show a curve when $R^2$ exceeds 0.9.}
      mistake: r2-overread
      why:
        ja: $R^2$ は残差の相対的な大きさだけを表し、並び方は表さない。
        en: $R^2$ reflects the relative size of the residuals, not their pattern.
