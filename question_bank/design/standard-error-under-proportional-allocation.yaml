topic: design.sampling-methods
level: 3
terms: [層化抽出法, 比例配分]
draw:
  total: choice([20000, 40000, 50000])
  share: choice([0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.8])
given:
  big_a: round(total * share)
  big_b: round(total * (1 - share))
  n: integer(100, 400, 20)
  ma: integer(42, 50)
  mb: integer(62, 80)
  sa: integer(8, 14)
  sb: integer(18, 28)
steps:
  w: big_a / (big_a + big_b)
  u: 1 - w
  na: n * w
  nb: n - na
  v: w^2 * sa^2 / na + u^2 * sb^2 / nb
text:
  ja: |
    ある市の通勤者を 2 つの地区に分けると、通勤時間（分）は次のとおりである（架空のデータ）。
    | 地区 | 人数 | 母平均 | 母標準偏差 |
    | A | <<big_a:,>> | <<ma>> | <<sa>> |
    | B | <<big_b:,>> | <<mb>> | <<sb>> |
    地区を層として、比例配分で計 <<n>> 人を層化無作為抽出する。標本平均の標準誤差（分）はいくらか。有限母集団修正は無視する。最も適切なものを一つ選べ。
  en: |
    These are fictitious commuting times (minutes) for the two districts of a city.
    | District | Commuters | Population mean | Population SD |
    | A | <<big_a:,>> | <<ma>> | <<sa>> |
    | B | <<big_b:,>> | <<mb>> | <<sb>> |
    A stratified random sample of <<n>> is drawn, with the districts as strata and proportional allocation. Ignoring the finite population correction, what is the standard error of the sample mean, in minutes?
answer:
  number: sqrt(v)
  digits: 2
  range: [0, inf]
mistakes:
  design-precision-misjudged:
    value: sqrt(v + w * u * (ma - mb)^2 / n)
    why:
      ja: これは単純無作為抽出の値である。層化すると、地区間の平均の差は誤差に入らない。
      en: That is for simple random sampling. Stratifying keeps the gap between the means out of the error.
  weights-ignored:
    value: sqrt(sa^2 / na + sb^2 / nb)
    why:
      ja: 各層の標本平均の分散を、構成比の2乗を掛けずに足している。
      en: The variances of the two means were added without the squared shares.
  scale-not-squared:
    value: sqrt(w * sa^2 / na + u * sb^2 / nb)
    why:
      ja: 各層の標本平均の分散には、構成比の2乗を掛ける。
      en: The variance of each mean is multiplied by the square of its share.
  sds-added:
    value: w * sa / sqrt(na) + u * sb / sqrt(nb)
    why:
      ja: 各層の標準誤差を加重して足している。足せるのは分散である。
      en: This adds weighted standard errors. It is variances that add.
  wrong-n:
    value: sqrt((w^2 * sa^2 + u^2 * sb^2) / n)
    why:
      ja: 各層の分散は、全体の <<n>> でなく、その層の標本サイズで割る。
      en: Each variance is divided by the sample size of its stratum, not by all <<n>>.
  sd-for-variance:
    value: sqrt((w * sa + u * sb) / n)
    why:
      ja: 標準偏差を2乗せずに分散の式に入れている。
      en: The SDs went into the variance formula unsquared.
  term-dropped:
    value: w * sa / sqrt(na)
    why:
      ja: 地区 B の項が抜けている。
      en: The term for district B is missing.
  wrong-weights:
    value: sqrt((u * sa^2 + w * sb^2) / n)
    why:
      ja: 2 つの地区の構成比を逆にしている。
      en: The shares of the two districts are swapped.
  sqrt-forgotten: v
solution:
  ja: |
    構成比は A が <<w>>、B が <<u>> なので、各層の標本サイズは
    $$n_A = <<n>> \times <<w>> = <<na>>, \quad n_B = <<n>> - <<na>> = <<nb>>$$
    標本平均は $<<w>>\bar{X}_A + <<u>>\bar{X}_B$ と書け、2 つの層の抽出は独立なので、その分散は
    $$V = <<w>>^2 \times \frac{<<sa>>^2}{<<na>>} + <<u>>^2 \times \frac{<<sb>>^2}{<<nb>>} = <<v>>$$
    標準誤差は $\sqrt{<<v>>} = <<answer>>$ 分である。地区間の平均の差は誤差に入らず、その分だけ単純無作為抽出より精度が高い。
  en: |
    The shares are <<w>> for A and <<u>> for B, so the sample sizes are
    $$n_A = <<n>> \times <<w>> = <<na>>, \quad n_B = <<n>> - <<na>> = <<nb>>$$
    The sample mean is $<<w>>\bar{X}_A + <<u>>\bar{X}_B$, and the strata are sampled independently, so its variance is
    $$V = <<w>>^2 \times \frac{<<sa>>^2}{<<na>>} + <<u>>^2 \times \frac{<<sb>>^2}{<<nb>>} = <<v>>$$
    The standard error is $\sqrt{<<v>>} = <<answer>>$ minutes. The gap between the means does not enter, which is the gain over simple random sampling.
