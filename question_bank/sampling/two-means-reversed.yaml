topic: sampling.sample-mean
level: 3
terms: [標本平均の期待値・分散, 標準誤差]
given:
  mb: integer(52, 64)
  ma: mb + integer(2, 6)
  sa: integer(6, 12)
  sb: integer(6, 12)
  na: choice([8, 10, 12, 15, 16, 20, 25])
  nb: choice([8, 10, 12, 15, 16, 20, 25])
steps:
  d: ma - mb
  v: sa^2 / na + sb^2 / nb
  se: sqrt(v)
  score: d / se
  z: round(score, 2)
require:
  - abs(score - z) < 0.0045  # clear of the edge between two entries of the table
  - na != nb and sa != sb and 0.6 < z < 1.6
text:
  ja: ある試験の得点は、A 地区では平均 <<ma>> 点、標準偏差 <<sa>> 点、B 地区では平均 <<mb>> 点、標準偏差 <<sb>> 点の正規分布に従うとする（架空の設定）。A 地区から <<na>> 人、B 地区から <<nb>> 人を独立に無作為抽出するとき、B 地区の標本平均が A 地区の標本平均を上回る確率はいくらか。最も適切なものを一つ選べ。
  en: In a fictitious exam, scores are normal with mean <<ma>> and SD <<sa>> in district A, and with mean <<mb>> and SD <<sb>> in district B. Independent random samples of <<na>> from A and <<nb>> from B are drawn. What is the probability that B's sample mean exceeds A's?
answer:
  number: table_sf(normal(), score)
  digits: 3
  range: [0, 1]
mistakes:
  sd-for-se:
    value: table_sf(normal(), d / sqrt(sa^2 + sb^2))
    why:
      ja: これは 1 人ずつの得点を比べた確率である。分散をそれぞれの標本サイズで割る。
      en: That compares one person from each. Divide each variance by its sample size.
  sds-added:
    value: table_sf(normal(), d / (sa / sqrt(na) + sb / sqrt(nb)))
    why:
      ja: 2 つの標準誤差を足している。足すのは分散である。
      en: The two standard errors were added. It is variances that add.
  complement-forgotten:
    value: table_cdf(normal(), z)
    why:
      ja: これは A 地区の標本平均のほうが高い確率である。
      en: That is the probability that A's mean is the higher.
  variances-subtracted:
    value: table_sf(normal(), d / sqrt(abs(sa^2 / na - sb^2 / nb)))
    when: d < 3 * sqrt(abs(sa^2 / na - sb^2 / nb))
    why:
      ja: 2 つの分散の差をとっている。独立なら、差の分散も分散の和である。
      en: The variances were subtracted. They add for an independent difference too.
  one-variance-only:
    value: table_sf(normal(), d / (sb / sqrt(nb)))
    when: d < 3 * sb / sqrt(nb)
    why:
      ja: A 地区の標本平均を <<ma>> に固定している。こちらも標本ごとに変動する。
      en: This fixes A's sample mean at <<ma>>, but it varies too.
  wrong-n:
    value: table_sf(normal(), d / sqrt((sa^2 + sb^2) / (na + nb)))
    why:
      ja: 分散の和を合計の人数で割っている。それぞれの標本サイズで割ってから足す。
      en: The summed variances were divided by the total size. Divide each by its own.
  sd-for-variance:
    value: table_sf(normal(), d / sqrt(sa / na + sb / nb))
    when: d < 3 * sqrt(sa / na + sb / nb)
    why:
      ja: 標準偏差を 2乗せずに標本サイズで割っている。
      en: The SDs were divided by the sample sizes without being squared.
solution:
  ja: |
    標本平均の差（A − B）を $D$ とする。$D$ は正規分布に従い、期待値は $<<ma>> - <<mb>> = <<d>>$、分散は独立性より
    $$V[D] = \frac{<<sa>>^2}{<<na>>} + \frac{<<sb>>^2}{<<nb>>} = <<v>>$$
    標準誤差は $\sqrt{<<v>>} = <<se>>$ である。B が上回るのは $D < 0$ のときで、0 を標準化すると $(0 - <<d>>)/<<se>> \approx <<-z:.2f>>$ となる。
    対称性と正規分布表より、確率は $P(Z > <<z>>) = <<answer>>$ である。母平均の順序は、この確率で標本では逆転する。
  en: |
    Let $D$ be A's sample mean less B's. It is normal with mean $<<ma>> - <<mb>> = <<d>>$ and, by independence,
    $$V[D] = \frac{<<sa>>^2}{<<na>>} + \frac{<<sb>>^2}{<<nb>>} = <<v>>$$
    The standard error is $\sqrt{<<v>>} = <<se>>$. B is higher when $D < 0$, and 0 standardises to $(0 - <<d>>)/<<se>> \approx <<-z:.2f>>$.
    By symmetry the normal table gives $P(Z > <<z>>) = <<answer>>$. That is how often the samples reverse the order of the population means.
