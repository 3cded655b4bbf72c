topic: bivariate.correlation
level: 2
terms: [共分散, 相関係数]
draw:
  size: choice([10, 20, 25, 40])
  mx: integer(4, 6)
  my: integer(4, 6)
  vx: decimal(1.2, 4.5, 0.1)
  vy: decimal(1.2, 4.5, 0.1)
  rho: choice([-1, 1]) * decimal(0.25, 0.75, 0.01)
given:
  n: size
  tx: n * mx
  ty: n * my
  # Whole numbers and their squares have sums of the same parity.
  txx: tx + 2 * round((n * (vx + mx^2) - tx) / 2)
  tyy: ty + 2 * round((n * (vy + my^2) - ty) / 2)
  txy: round(n * (rho * sqrt(vx * vy) + mx * my))
steps:
  sxx: txx - tx^2 / n
  syy: tyy - ty^2 / n
  sxy: txy - tx * ty / n
  r: sxy / sqrt(sxx * syy)
text:
  ja: |
    <<n>> 人が 2 つの商品を 10 点満点で評価した。評点 $x$、$y$ の集計は次のとおりである（架空のデータ）。
    | $\sum x$ | $\sum y$ | $\sum x^2$ | $\sum y^2$ | $\sum xy$ |
    | <<tx>> | <<ty>> | <<txx>> | <<tyy>> | <<txy>> |
    $x$ と $y$ の相関係数はいくらか。最も適切なものを一つ選べ。
  en: |
    Each of <<n>> people rated two products out of 10. The ratings $x$ and $y$ have these totals (fictitious data).
    | $\sum x$ | $\sum y$ | $\sum x^2$ | $\sum y^2$ | $\sum xy$ |
    | <<tx>> | <<ty>> | <<txx>> | <<tyy>> | <<txy>> |
    What is the correlation of $x$ and $y$?
answer: {number: r, digits: 2, range: [-1, 1]}
mistakes:
  not-centred:
    value: txy / sqrt(txx * tyy)
    why: {ja: 平均の分を引かず、積和と2乗和をそのまま使っている。, en: This uses the raw sums of products and squares without removing the means.}
  not-centred#2:
    value: sxy / sqrt(txx * tyy)
    why: {ja: 分母の2乗和から平均の分を引いていない。, en: The means have not been removed from the sums of squares in the denominator.}
  variance-for-sd:
    value: n * sxy / (sxx * syy)
    why: {ja: 共分散を、標準偏差の積ではなく分散の積で割っている。, en: This divides the covariance by the variances instead of the standard deviations.}
  slope-for-correlation:
    value: sxy / sxx
    why: {ja: $x$ の偏差平方和だけで割ると、$y$ を $x$ で説明する回帰直線の傾きになる。, en: Dividing by the sum of squares of $x$ alone gives the slope of $y$ on $x$.}
  slope-for-correlation#2:
    value: sxy / syy
    why: {ja: $y$ の偏差平方和だけで割ると、$x$ を $y$ で説明する回帰直線の傾きになる。, en: Dividing by the sum of squares of $y$ alone gives the slope of $x$ on $y$.}
  covariance-for-correlation:
    value: sxy / n
    why: {ja: これは共分散である。さらに 2 つの標準偏差で割る。, en: That is the covariance. It must still be divided by both standard deviations.}
  sign-reversed:
    value: -r
    why: {ja: '偏差積和の引く順序が逆である。$\sum xy$ から $n\bar{x}\bar{y}$ を引く。', en: 'The subtraction is reversed. Take $n\bar{x}\bar{y}$ from $\sum xy$.'}
  r-for-r2:
    value: r^2
    why: {ja: これは相関係数の2乗である。, en: That is the square of the correlation.}
solution:
  ja: |
    平均は $\bar{x} = <<tx / n>>$、$\bar{y} = <<ty / n>>$ である。2乗和と積和から平均の分を引く。
    $$S_{xx} = <<txx>> - <<n>> \times <<tx / n>>^2 = <<sxx>>$$
    $$S_{yy} = <<tyy>> - <<n>> \times <<ty / n>>^2 = <<syy>>$$
    $$S_{xy} = <<txy>> - <<n>> \times <<tx / n>> \times <<ty / n>> = <<sxy>>$$
    $$r = \frac{S_{xy}}{\sqrt{S_{xx} S_{yy}}} = \frac{<<sxy>>}{\sqrt{<<sxx>> \times <<syy>>}} = <<answer>>$$
    一方を高く評価した人は、他方を<<"高く" if r > 0 else "低く">>評価する傾向がある。共分散と分散を $n$ で割っても $n - 1$ で割っても、$r$ は同じである。
  en: |
    The means are $\bar{x} = <<tx / n>>$ and $\bar{y} = <<ty / n>>$. Remove them from the sums of squares and products.
    $$S_{xx} = <<txx>> - <<n>> \times <<tx / n>>^2 = <<sxx>>$$
    $$S_{yy} = <<tyy>> - <<n>> \times <<ty / n>>^2 = <<syy>>$$
    $$S_{xy} = <<txy>> - <<n>> \times <<tx / n>> \times <<ty / n>> = <<sxy>>$$
    $$r = \frac{S_{xy}}{\sqrt{S_{xx} S_{yy}}} = \frac{<<sxy>>}{\sqrt{<<sxx>> \times <<syy>>}} = <<answer>>$$
    Those who rate one product highly tend to rate the other <<"high" if r > 0 else "low">>. Using $n$ or $n - 1$ for the covariance and variances gives the same $r$.
