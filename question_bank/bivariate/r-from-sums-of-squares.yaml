topic: bivariate.r2
level: 1
terms: [相関係数の2乗, 決定係数, 回帰平方和, 残差平方和, 変動の分解]
given:
  a: integer(40, 90)
  b: choice([-1, 1]) * decimal(0.3, 1.6, 0.1)
  reg: integer(120, 900, 10)
  res: integer(120, 900, 10)
steps:
  total: reg + res
  r2: reg / total
  r: sign(b) * sqrt(r2)
require:
  - abs(r2 - 0.5) > 0.05
text:
  ja: 架空のデータに最小二乗法で回帰直線を当てはめ、$\hat{y} = <<a>> + <<b:coef>>x$ を得た。回帰平方和は <<reg>>、残差平方和は <<res>> である。$x$ と $y$ の相関係数はいくらか。最も適切なものを一つ選べ。
  en: Least squares on fictitious data gave $\hat{y} = <<a>> + <<b:coef>>x$. The regression sum of squares is <<reg>> and the residual sum of squares is <<res>>. What is the correlation of $x$ and $y$?
answer: {number: r, digits: 2, range: [-1, 1]}
mistakes:
  r-for-r2:
    value: sign(b) * r2
    why: {ja: 決定係数の平方根をとっていない。, en: The square root of R-squared has not been taken.}
  sign-ignored:
    value: -r
    when: b < 0
    why: {ja: 傾きが負なので、負の平方根をとる。, en: 'The slope is negative, so take the negative root.'}
  r-for-r2#2:
    value: r2
    when: b < 0
    why: {ja: これは決定係数である。平方根をとり、傾きの符号を付ける。, en: That is R-squared. Take its root and give it the sign of the slope.}
  sums-of-squares-confused:
    value: sign(b) * sqrt(1 - r2)
    why: {ja: 残差平方和の割合の平方根をとっている。決定係数は回帰平方和の割合である。, en: This is the root of the residual share. R-squared is the regression's share.}
  wrong-denominator:
    value: sign(b) * sqrt(reg / res)
    why: {ja: 回帰平方和を、総平方和ではなく残差平方和で割っている。, en: The regression sum of squares has been divided by the residual sum instead of the total.}
  wrong-denominator#2:
    value: sign(b) * sqrt(1 - res / reg)
    why: {ja: 回帰平方和を総平方和とみなして、1 から残差の割合を引いている。, en: This treats the regression sum of squares as the total when taking the residual share from 1.}
  slope-for-correlation:
    value: b
    why: {ja: これは傾きである。相関係数と共通なのは符号だけである。, en: That is the slope. It shares only its sign with the correlation.}
  extra-sqrt:
    value: sign(b) * sqrt(sqrt(r2))
    why: {ja: 平方根を 2 回とっている。平方和の比が $r^2$ そのものである。, en: The root has been taken twice. The ratio of sums of squares is $r^2$ itself.}
solution:
  ja: |
    総平方和は回帰平方和と残差平方和の和で、$<<reg>> + <<res>> = <<total>>$ である。
    $$R^2 = \frac{<<reg>>}{<<total>>} = <<r2>>$$
    単回帰では $r = \pm\sqrt{R^2}$ で、符号は傾きと同じである。傾きは<<"正" if b > 0 else "負">>なので、$r = <<sign(b):coef>>\sqrt{<<r2>>} = <<answer>>$ である。
  en: |
    The total sum of squares is regression plus residual, $<<reg>> + <<res>> = <<total>>$.
    $$R^2 = \frac{<<reg>>}{<<total>>} = <<r2>>$$
    With one predictor $r = \pm\sqrt{R^2}$, with the sign of the slope. The slope is <<"positive" if b > 0 else "negative">>, so $r = <<sign(b):coef>>\sqrt{<<r2>>} = <<answer>>$.
