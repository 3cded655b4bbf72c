title: {ja: 標本平均が区間に入る確率, en: The chance that a sample mean lies between limits}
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
      ja: 母標準偏差 $\sqrt{<<v>>}$ で標準化した <<this>> は、1 個の重さについての確率である。平均には標準誤差 <<se>> を使う。
      en: Standardising by the population SD, $\sqrt{<<v>>}$, gives <<this>>, the chance for one item. A mean needs the standard error, <<se>>.
  n-for-sqrt-n:
    value: cdf(normal(mu, v / n^2), b) - cdf(normal(mu, v / n^2), a)
    when: min(-za, zb) * sqrt(n) < 3
    why:
      ja: 標準誤差を $\sqrt{<<v>>}/<<n>>$ とすると <<this>> になる。母標準偏差は $\sqrt{<<n>>}$ で割る。
      en: A standard error of $\sqrt{<<v>>}/<<n>>$ gives <<this>>. Divide the population SD by $\sqrt{<<n>>}$.
  sqrt-forgotten:
    value: cdf(normal(mu, se^4), b) - cdf(normal(mu, se^4), a)
    why: {ja: 標本平均の分散 <<v / n>> で割って標準化すると <<this>> になる。割るのはその平方根である。, en: 'Standardising by the variance of the mean, <<v / n>>, gives <<this>>. Use its square root.'}
  variance-for-sd:
    value: cdf(normal(mu, v^2 / n), b) - cdf(normal(mu, v^2 / n), a)
    why:
      ja: 標準誤差を $<<v>>/\sqrt{<<n>>}$ とすると <<this>> になる。<<v>> は分散なので、平方根をとる。
      en: A standard error of $<<v>>/\sqrt{<<n>>}$ gives <<this>>. <<v>> is the variance, so take its root.
  term-dropped:
    value: 1 - right
    why: {ja: $1 - <<right>> = <<this>>$ は <<b>> g 以下の確率である。下側の裾も引く。, en: '$1 - <<right>> = <<this>>$ is the chance of <<b>> g or less. Take off the lower tail too.'}
  term-dropped#2:
    value: 1 - left
    why: {ja: $1 - <<left>> = <<this>>$ は <<a>> g 以上の確率である。上側の裾も引く。, en: '$1 - <<left>> = <<this>>$ is the chance of <<a>> g or more. Take off the upper tail too.'}
  complement-forgotten:
    value: left + right
    why: {ja: $<<left>> + <<right>> = <<this>>$ は区間の外に出る確率である。1 から引く。, en: '$<<left>> + <<right>> = <<this>>$ is the chance of falling outside. Subtract it from 1.'}
  symmetry-assumed:
    value: 1 - 2 * right
    why: {ja: 上側の裾を 2 倍すると $1 - 2 \times <<right>> = <<this>>$ になる。区間は母平均について対称でない。, en: 'Doubling the upper tail gives $1 - 2 \times <<right>> = <<this>>$. The limits are not symmetric about the mean.'}
  symmetry-assumed#2:
    value: 1 - 2 * left
    why: {ja: 下側の裾を 2 倍すると $1 - 2 \times <<left>> = <<this>>$ になる。区間は母平均について対称でない。, en: 'Doubling the lower tail gives $1 - 2 \times <<left>> = <<this>>$. The limits are not symmetric about the mean.'}
solution:
  - ja: 正規母集団からの標本平均は、母平均を中心とする正規分布に従い、ばらつきは 1 個の値より小さい。その標準偏差（標準誤差）で両端を標準化し、両側の裾を 1 から引く。
    en: The mean of a normal sample is normal about the population mean, with less spread than one value. Standardise both limits by its SD, the standard error, and take the two tails from 1.
  - ask: {ja: 標準誤差はいくらか。, en: 'What is the standard error?'}
    ja: 標準誤差は、母分散を標本サイズで割り、平方根をとって求める。
    en: For the standard error, divide the population variance by the sample size and take the root.
    work: $$\sqrt{<<v>>/<<n>>} = <<se>>$$
  - ask: {ja: 両端を標準化するといくらか。, en: 'What are the limits, standardised?'}
    ja: 区間の両端から母平均を引いて標準誤差で割り、標準正規分布に従う $Z$ の目盛りに直す。
    en: Subtract the mean from each limit and divide by the standard error, to put them on the scale of the standard normal $Z$.
    work: |
      $$(<<a>> - <<mu>>)/<<se>> \approx <<za>>$$
      $$(<<b>> - <<mu>>)/<<se>> \approx <<zb>>$$
      <<shaded_density(normal(), [za, zb], "between")>>
  - ask: {ja: 両側の裾の確率はいくらか。, en: 'What are the two tail areas?'}
    ja: <<read_area(zb)>>下側の裾は、左右対称なので符号を除いた値で表を引く。<<read_area(za)>>
    en: <<read_area(zb)>> For the lower tail, drop the sign, by symmetry. <<read_area(za)>>
  - ja: 両側の裾を除いた残りが、標本平均が区間に入る確率である。
    en: What is left is the chance that the sample mean lies between the limits.
    work: $$1 - <<left>> - <<right>> = <<answer>>$$
