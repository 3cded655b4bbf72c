topic: sampling.sample-mean
level: 2
terms: [標本平均の期待値・分散, 母平均, 母分散, 標準誤差]
stories:
  - what:
      ja: ある工場の菓子 1 袋の重さ（g）
      en: The weight (g) of a bag of sweets from a factory
  - what:
      ja: ある農園のりんご 1 個の重さ（g）
      en: The weight (g) of an apple from an orchard
draw:
  spread: integer(5, 14)
given:
  mu: integer(200, 320, 10)
  v: spread^2
  n: choice([4, 9, 16, 25])
  a: round(mu - spread / sqrt(n) * decimal(0.3, 1.5, 0.1), 1)
  b: round(mu + spread / sqrt(n) * decimal(0.3, 1.5, 0.1), 1)
steps:
  se: sqrt(v / n)
  score_a: (a - mu) / se
  za: round(score_a, 2)
  score_b: (b - mu) / se
  zb: round(score_b, 2)
  left: table_sf(normal(), -score_a)
  right: table_sf(normal(), score_b)
require:
  - abs(score_a - za) < 0.0045  # clear of the edge between two entries of the table
  - abs(score_b - zb) < 0.0045  # clear of the edge between two entries of the table
  - abs(za + zb) > 0.25
  - abs((zb - za) - (b - a) / se) < 0.006
text:
  ja: <<what>>は、母平均 <<mu>>、母分散 <<v>> の正規分布に従う（架空の設定）。サイズ <<n>> の無作為標本をとるとき、標本平均が <<a>> g 以上 <<b>> g 以下となる確率はいくらか。最も適切なものを一つ選べ。
  en: <<what>> is normal with population mean <<mu>> and variance <<v>> (a fictitious setting). What is the probability that the mean of a random sample of <<n>> lies between <<a>> g and <<b>> g?
answer:
  number: 1 - left - right
  digits: 3
  range: [0, 1]
mistakes:
  sd-for-se:
    value: cdf(normal(mu, v), b) - cdf(normal(mu, v), a)
    why:
      ja: これは 1 つの観測値についての確率である。標本平均の分散は母分散の $1/<<n>>$ になる。
      en: That is the probability for one observation. The mean has $1/<<n>>$ of the population variance.
  n-for-sqrt-n:
    value: cdf(normal(mu, v / n^2), b) - cdf(normal(mu, v / n^2), a)
    when: min(-za, zb) * sqrt(n) < 3
    why:
      ja: 母標準偏差を $\sqrt{n}$ ではなく $n$ で割っている。
      en: The population SD was divided by $n$, not by $\sqrt{n}$.
  sqrt-forgotten:
    value: cdf(normal(mu, se^4), b) - cdf(normal(mu, se^4), a)
    why:
      ja: 標本平均の分散 $<<v>>/<<n>>$ で割って標準化している。割るのはその平方根である。
      en: This standardises by the variance of the mean, $<<v>>/<<n>>$, not by its square root.
  variance-for-sd:
    value: cdf(normal(mu, v^2 / n), b) - cdf(normal(mu, v^2 / n), a)
    why:
      ja: <<v>> を母標準偏差として使っている。これは母分散である。
      en: This takes <<v>> as the population SD, but it is the variance.
  term-dropped:
    value: 1 - right
    why:
      ja: <<a>> g 未満となる確率を引いていない。
      en: The probability of falling below <<a>> g was not taken off.
  term-dropped#2:
    value: 1 - left
    why:
      ja: <<b>> g を超える確率を引いていない。
      en: The probability of exceeding <<b>> g was not taken off.
  complement-forgotten:
    value: left + right
    why:
      ja: これは標本平均が区間の外に出る確率である。
      en: That is the probability of falling outside the limits.
  symmetry-assumed:
    value: 1 - 2 * right
    why:
      ja: 上側の裾を 2 倍して引いている。区間は母平均について対称でない。
      en: The upper tail was taken off twice, but the limits are not symmetric about the mean.
solution:
  ja: |
    標本平均は、期待値 <<mu>>、分散 $\sigma^2/n$ の正規分布に従う。標準誤差は $\sqrt{<<v>>/<<n>>} = <<se>>$ で、両端を標準化すると
    $$\frac{<<a>> - <<mu>>}{<<se>>} \approx <<za>>$$
    $$\frac{<<b>> - <<mu>>}{<<se>>} \approx <<zb>>$$
    正規分布表より、下側の裾は <<left>>、上側の裾は <<right>> である。その間に入る確率は $1 - <<left>> - <<right>> = <<answer>>$ である。
  en: |
    The sample mean is normal with mean <<mu>> and variance $\sigma^2/n$. Its standard error is $\sqrt{<<v>>/<<n>>} = <<se>>$, and the limits standardise to
    $$\frac{<<a>> - <<mu>>}{<<se>>} \approx <<za>>$$
    $$\frac{<<b>> - <<mu>>}{<<se>>} \approx <<zb>>$$
    The normal table gives <<left>> for the lower tail and <<right>> for the upper. Between them lies $1 - <<left>> - <<right>> = <<answer>>$.
