topic: regression.coefficient-test
level: 3
terms: [回帰直線の傾きの推定と検定, 標準誤差, t値]
draw:
  slope: decimal(1.2, 2.8, 0.1)
  noise: decimal(3, 8, 0.1)
given:
  n: integer(8, 18)
  sxx: integer(40, 120, 10)
  sxy: slope * sxx
  syy: round(slope^2 * sxx + noise^2 * (n - 2))
steps:
  b: sxy / sxx
  rss: syy - b * sxy
  ms: rss / (n - 2)
  se: sqrt(ms / sxx)
text:
  ja: |
    <<n>> 区画の肥料の量 $x$ と収穫量 $y$（架空のデータ）について、$x$ の偏差平方和は <<sxx>>、$y$ の偏差平方和は <<syy>>、偏差積和は <<sxy>> であった。誤差が互いに独立に同じ正規分布に従う単回帰モデル $y = \beta_0 + \beta_1 x + \varepsilon$ を当てはめる。
    帰無仮説 $\beta_1 = 0$ を検定する t 統計量の値はいくらか。最も適切なものを一つ選べ。
  en: |
    For fertiliser $x$ and yield $y$ on <<n>> plots (fictitious data), the sums of squared deviations are <<sxx>> for $x$ and <<syy>> for $y$, and the sum of products of deviations is <<sxy>>. The model is $y = \beta_0 + \beta_1 x + \varepsilon$, with independent normal errors of equal variance.
    What is the t statistic for the null hypothesis $\beta_1 = 0$?
answer:
  number: b / se
  digits: 2
mistakes:
  intercept-df-forgotten:
    value: b / sqrt(rss / (n - 1) / sxx)
    why:
      ja: 残差平方和を $n - 1$ で割っている。自由度は $n - 2$ である。
      en: This divides the residual sum of squares by $n - 1$, not $n - 2$.
  sqrt-forgotten:
    value: b / se^2
    why:
      ja: 傾きの分散の推定値で割っている。割るのはその平方根である。
      en: This divides by the slope's estimated variance, not by its root.
  extra-division:
    value: b / se * sqrt(n)
    why:
      ja: 標準誤差をさらに $\sqrt{n}$ で割っている。
      en: This divides the standard error by $\sqrt{n}$ again.
  wrong-quantity:
    value: (b / se)^2
    why:
      ja: これは F 統計量で、t 統計量の2乗である。
      en: That is the F statistic, the square of t.
  sums-of-squares-confused:
    value: b / sqrt(syy / (n - 2) / sxx)
    why:
      ja: 残差平方和の代わりに総平方和 <<syy>> を使っている。
      en: This uses the total sum of squares, <<syy>>, for the residual one.
  ss-for-ms:
    value: b / sqrt(rss / sxx)
    why:
      ja: 残差平方和を自由度で割っていない。
      en: The residual sum of squares has not been divided by its degrees of freedom.
  wrong-denominator:
    value: b / sqrt(ms / n)
    why:
      ja: 傾きの分散の分母は $n$ ではなく $x$ の偏差平方和である。
      en: The slope's variance divides by the sum of squared deviations of $x$, not by $n$.
solution:
  ja: |
    傾きは $b = S_{xy}/S_{xx} = <<sxy>>/<<sxx>> = <<b>>$、残差平方和は $S_{yy} - bS_{xy} = <<syy>> - <<b>> \times <<sxy>> = <<rss>>$ である。
    自由度 $n - 2$ で割ると誤差の分散の推定値 $s^2 = <<rss>>/<<n - 2>> = <<ms>>$ となり、傾きの標準誤差は
    $$\sqrt{\frac{s^2}{S_{xx}}} = \sqrt{\frac{<<ms>>}{<<sxx>>}} = <<se>>$$
    よって $t = <<b>>/<<se>> = <<answer>>$ で、これを自由度 <<n - 2>> の t 分布と比べる。
  en: |
    The slope is $b = S_{xy}/S_{xx} = <<sxy>>/<<sxx>> = <<b>>$, and the residual sum of squares is $S_{yy} - bS_{xy} = <<syy>> - <<b>> \times <<sxy>> = <<rss>>$.
    Dividing by $n - 2$ estimates the error variance, $s^2 = <<rss>>/<<n - 2>> = <<ms>>$, so the slope's standard error is
    $$\sqrt{\frac{s^2}{S_{xx}}} = \sqrt{\frac{<<ms>>}{<<sxx>>}} = <<se>>$$
    So $t = <<b>>/<<se>> = <<answer>>$, to be compared with the t distribution on <<n - 2>> degrees of freedom.
