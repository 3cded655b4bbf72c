title: {ja: 合計と積和から求める相関係数, en: Correlation from raw totals}
topic: bivariate.correlation
level: 2
terms: [共分散, 相関係数]
draw:
  size: choice([10, 20, 25, 40])
  mx: integer(4, 6)
  my: integer(4, 6)
  vx: decimal(1.2, 4.5, 0.1)
  vy: decimal(1.2, 4.5, 0.1)
  rho: choice([-1, 1]) * decimal(0.25, 0.55, 0.01)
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
  extra-sqrt:
    value: sign(r) * sqrt(abs(r))
    why: {ja: '$<<sign(r):coef>>\sqrt{<<abs(r)>>} = <<this>>$ は、全体の平方根をとっている。平方根をとるのは分母だけである。', en: '$<<sign(r):coef>>\sqrt{<<abs(r)>>} = <<this>>$ takes the root of the whole. Only the denominator has one.'}
  factor-dropped:
    value: sxy / n / sqrt(sxx / n)
    why: {ja: '$<<sxy / n>> / \sqrt{<<sxx / n>>} = <<this>>$ は、共分散を $x$ の標準偏差だけで割っている。$y$ の標準偏差でも割る。', en: '$<<sxy / n>> / \sqrt{<<sxx / n>>} = <<this>>$ divides the covariance by the SD of $x$ alone. Divide by that of $y$ too.'}
  factor-dropped#2:
    value: sxy / n / sqrt(syy / n)
    why: {ja: '$<<sxy / n>> / \sqrt{<<syy / n>>} = <<this>>$ は、共分散を $y$ の標準偏差だけで割っている。$x$ の標準偏差でも割る。', en: '$<<sxy / n>> / \sqrt{<<syy / n>>} = <<this>>$ divides the covariance by the SD of $y$ alone. Divide by that of $x$ too.'}
  not-centred:
    value: txy / sqrt(txx * tyy)
    why:
      ja: 表の積和と2乗和をそのまま使っている。それぞれから平均の分を引く。
      en: This uses the raw sums. Remove the means from each.
      work: $$<<txy>> / \sqrt{<<txx>> \times <<tyy>>} = <<this>>$$
  not-centred#2:
    value: sxy / sqrt(txx * tyy)
    why:
      ja: 分母の2乗和から、平均の分を引き忘れている。
      en: The means have not been removed from the sums of squares underneath.
      work: $$<<sxy>> / \sqrt{<<txx>> \times <<tyy>>} = <<this>>$$
  variance-for-sd:
    value: n * sxy / (sxx * syy)
    why:
      ja: 共分散を分散の積で割っている。標準偏差の積で割る。
      en: This divides the covariance by the variances. Divide by the SDs.
      work: $$<<sxy / n>> / (<<sxx / n>> \times <<syy / n>>) = <<this>>$$
  slope-for-correlation:
    value: sxy / sxx
    why:
      ja: $x$ の偏差平方和だけで割った $<<sxy>> / <<sxx>> = <<this>>$ は、回帰直線の傾きである。分母には $y$ の散らばりも入る。
      en: Dividing by the sum of squares of $x$ alone, $<<sxy>> / <<sxx>> = <<this>>$, gives a slope. The spread of $y$ is needed too.
  slope-for-correlation#2:
    value: sxy / syy
    why:
      ja: $y$ の偏差平方和だけで割った $<<sxy>> / <<syy>> = <<this>>$ は、$x$ を $y$ で説明する直線の傾きである。分母には $x$ の散らばりも入る。
      en: Dividing by the sum of squares of $y$ alone, $<<sxy>> / <<syy>> = <<this>>$, gives the slope of $x$ on $y$. The spread of $x$ is needed too.
  covariance-for-correlation:
    value: sxy / n
    why:
      ja: $<<sxy>> / <<n>> = <<this>>$ は共分散である。さらに 2 つの標準偏差で割る。
      en: $<<sxy>> / <<n>> = <<this>>$ is the covariance. Divide it by both SDs.
  sign-reversed:
    value: -r
    why:
      ja: 分子の引く順序が逆である。$\sum xy$ から平均の分を引く。
      en: The subtraction on top is reversed. Take the means' part from $\sum xy$.
      work: $$(<<tx * ty / n>> - <<txy>>) / \sqrt{<<sxx>> \times <<syy>>} = <<this>>$$
  r-for-r2:
    value: r^2
    why:
      ja: これは相関係数の2乗である。平方根をとり、分子の符号を付ける。
      en: That is the squared correlation. Take its root, with the sign of the sum of products.
      work: $$<<sxy>>^2 / (<<sxx>> \times <<syy>>) = <<this>>$$
solution:
  - ja: 相関係数は、偏差積和 $S_{xy}$ を、偏差平方和 $S_{xx}$、$S_{yy}$ の積の平方根で割ったものである。表は平均を引く前の和なので、まず平均の分を引く。
    en: The correlation is the sum of products of deviations, $S_{xy}$, over the root of the product of the sums of squares $S_{xx}$ and $S_{yy}$. The table's sums are raw, so first remove the means.
  - ask: {ja: 偏差平方和はそれぞれいくらか。, en: 'What are the sums of squared deviations?'}
    ja: 平均値は合計 ÷ <<n>> で、<<tx / n>> と <<ty / n>> である。2乗和から「人数 × 平均値の2乗」を引く。
    en: The means are the totals over <<n>>, namely <<tx / n>> and <<ty / n>>. From each sum of squares take the count times the squared mean.
    work: |
      $$S_{xx} = <<txx>> - <<n>> \times <<tx / n>>^2 = <<sxx>>$$
      $$S_{yy} = <<tyy>> - <<n>> \times <<ty / n>>^2 = <<syy>>$$
  - ask: {ja: 偏差積和はいくらか。, en: 'What is the sum of products of deviations?'}
    ja: 積和から「人数 × 平均値の積」を引く。
    en: From the sum of products take the count times both means.
    work: $$S_{xy} = <<txy>> - <<n>> \times <<tx / n>> \times <<ty / n>> = <<sxy>>$$
  - ja: 式に入れる。一方を高く評価した人は、他方を<<"高く" if r > 0 else "低く">>評価する傾向がある。
    en: Put these in. Those who give one product a high rating tend to give the other a <<"high" if r > 0 else "low">> one.
    work: $$r = \frac{<<sxy>>}{\sqrt{<<sxx>> \times <<syy>>}} = <<answer>>$$
