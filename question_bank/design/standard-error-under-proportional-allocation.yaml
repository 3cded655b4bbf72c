title: {ja: 比例配分での標準誤差, en: Standard error under proportional allocation}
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
  va: sa^2 / na
  vb: sb^2 / nb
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
  range: [0, sb]
mistakes:
  design-precision-misjudged:
    value: sqrt(v + w * u * (ma - mb)^2 / n)
    why:
      ja: 地区間の平均の差による分も加えた、単純無作為抽出の値である。層化すると、この分は誤差に入らない。
      en: This adds the gap between the means, as for simple random sampling. Stratifying keeps it out of the error.
      work: $$\sqrt{<<v>> + <<w>> \times <<u>> \times <<mb - ma>>^2 / <<n>>} = <<this>>$$
  weights-ignored:
    value: sqrt(va + vb)
    why:
      ja: 各層の標本平均の分散をそのまま足している。それぞれに構成比の2乗を掛ける。
      en: The variances of the two means were simply added. Multiply each by its squared share.
      work: $$\sqrt{<<va>> + <<vb>>} = <<this>>$$
  scale-not-squared:
    value: sqrt(w * va + u * vb)
    why:
      ja: 構成比を2乗していない。定数倍した量の分散は、定数の2乗倍になる。
      en: The shares were not squared. A multiplier enters a variance as its square.
      work: $$\sqrt{<<w>> \times <<va>> + <<u>> \times <<vb>>} = <<this>>$$
  sds-added:
    value: w * sqrt(va) + u * sqrt(vb)
    why:
      ja: 各層の標準誤差を加重して足している。分散を足してから平方根をとる。
      en: This adds weighted standard errors. Add variances, then take the root.
      work: $$<<w>> \times \sqrt{<<va>>} + <<u>> \times \sqrt{<<vb>>} = <<this>>$$
  wrong-n:
    value: sqrt((w^2 * sa^2 + u^2 * sb^2) / n)
    why:
      ja: どちらの層の分散も全体の <<n>> で割っている。その層の標本サイズで割る。
      en: Both variances were divided by all <<n>>. Use each stratum's own sample size.
      work: $$\sqrt{(<<w>>^2 \times <<sa>>^2 + <<u>>^2 \times <<sb>>^2) / <<n>>} = <<this>>$$
  sd-for-variance:
    value: sqrt((w * sa + u * sb) / n)
    why:
      ja: 標準偏差を2乗せずに、分散の式に入れている。
      en: The SDs went into the variance formula unsquared.
      work: $$\sqrt{<<w>>^2 \times <<sa>> / <<na>> + <<u>>^2 \times <<sb>> / <<nb>>} = <<this>>$$
  term-dropped:
    value: w * sqrt(va)
    why:
      ja: 地区 B の項が抜けている。両方の層の分を足す。
      en: The term for district B is missing. Add both strata.
      work: $$\sqrt{<<w>>^2 \times <<va>>} = <<this>>$$
  term-dropped#2:
    value: u * sqrt(vb)
    why:
      ja: 地区 A の項が抜けている。両方の層の分を足す。
      en: The term for district A is missing. Add both strata.
      work: $$\sqrt{<<u>>^2 \times <<vb>>} = <<this>>$$
  wrong-weights:
    value: sqrt((u * sa^2 + w * sb^2) / n)
    why:
      ja: 2 つの地区の構成比と標本サイズを逆にしている。A の構成比は <<w>> である。
      en: The districts' shares and sample sizes are swapped. A's share is <<w>>.
      work: $$\sqrt{<<u>>^2 \times <<sa>>^2 / <<nb>> + <<w>>^2 \times <<sb>>^2 / <<na>>} = <<this>>$$
  sqrt-forgotten:
    value: v
    why:
      ja: <<this>> は標本平均の分散である。標準誤差はその平方根である。
      en: <<this>> is the variance of the sample mean. The standard error is its square root.
solution:
  - ja: 比例配分では、各層の人数に比例して標本を割り当てる。全体の標本平均は各層の標本平均の加重平均になるので、層ごとの分散から全体の分散を組み立てる。
    en: Proportional allocation shares out the sample in proportion to the strata's sizes. The overall mean is then a weighted mean of the strata's means, so build its variance from theirs.
  - ask: {ja: 各地区から何人を選ぶか。, en: 'How many come from each district?'}
    ja: 全体の <<big_a + big_b:,>> 人に対する構成比は、A が <<w>>、B が <<u>> である。
    en: Of all <<big_a + big_b:,>>, A's share is <<w>> and B's is <<u>>.
    work: $$<<n>> \times <<w>> = <<na>>, \quad <<n>> \times <<u>> = <<nb>>$$
  - ask: {ja: 各地区の標本平均の分散はいくらか。, en: 'What is the variance of each district''s sample mean?'}
    ja: 母分散（母標準偏差の2乗）を、その地区の標本サイズで割る。
    en: Divide the population variance, the squared SD, by that district's sample size.
    work: $$\frac{<<sa>>^2}{<<na>>} = <<va>>, \quad \frac{<<sb>>^2}{<<nb>>} = <<vb>>$$
  - ask: {ja: 全体の標本平均の分散はいくらか。, en: 'What is the variance of the overall mean?'}
    ja: 全体の標本平均は、A の平均 × <<w>> + B の平均 × <<u>> である。2 つの抽出は独立なので、分散は重みを2乗して足す。
    en: The overall mean is <<w>> × A's mean + <<u>> × B's. The two are independent, so add the variances with the weights squared.
    work: $$<<w>>^2 \times <<va>> + <<u>>^2 \times <<vb>> = <<v>>$$
  - ja: 平方根をとると <<answer>> 分である。地区間の平均の差は誤差に入らず、その分だけ単純無作為抽出より精度が高い。
    en: Its root is <<answer>> minutes. The gap between the means does not enter, which is the gain over simple random sampling.
    work: $$\sqrt{<<v>>} = <<answer>>$$
