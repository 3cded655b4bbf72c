title: {ja: 正規分布を当てはめたときの期待度数, en: An expected count under a fitted normal distribution}
topic: chisq.goodness-of-fit
level: 2
terms: [適合度検定, 期待度数, 推定した母数と自由度]
data: {birds: penguins.csv}
stories:
  - {sex: female, start: 3100, who: {ja: 雌, en: female}}
  - {sex: male, start: 3700, who: {ja: 雄, en: male}}
draw:
  xs: column(sample([r for r in birds if r.species == "adelie" and r.sex == sex], integer(55, 70)), "mass")
given:
  n: len(xs)
  cuts: '[start + 200 * i for i in range(4)]'
  obs: '[sum(low <= x < high for x in xs) for low, high in zip(concat([0], cuts), concat(cuts, [9999]))]'
  m: round(mean(xs))
  s: round(sd(xs))
steps:
  z1: (cuts[2] - m) / s
  z2: (cuts[3] - m) / s
  t1: table_sf(normal(), z1)
  t2: table_sf(normal(), z2)
  e: n * (t1 - t2)
require:
  - abs(e - n / 5) > 0.3
  - z1 > 0.05 and all(abs(z - round(z, 2)) < 0.0045 for z in [z1, z2]) and n * t2 >= 5 and n * cdf(normal(), (cuts[0] - m) / s) >= 5
text:
  - ja: 南極のパーマー基地周辺で調べられたアデリーペンギンの<<who>>から <<n>> 羽を選び、体重（g）を 5 つの階級に分けた（下限以上、上限未満）。これを無作為標本とみなす。標本平均は <<m>> g、不偏分散の平方根は <<s>> g である。
    en: The masses (g) of <<n>> birds chosen from the <<who>> Adelie penguins studied near Palmer Station, Antarctica, are put in 5 classes, each including its lower limit. Regard them as a random sample. The sample mean is <<m>> g, and the root of the unbiased variance is <<s>> g.
  - |
    | [[体重|Mass]] | [[<<cuts[0]>> 未満|under <<cuts[0]>>]] | <<cuts[0]>>–<<cuts[1]>> | <<cuts[1]>>–<<cuts[2]>> | <<cuts[2]>>–<<cuts[3]>> | [[<<cuts[3]>> 以上|<<cuts[3]>> or more]] |
    | [[度数|Count]] | <<obs>> |
  - ja: この 2 つの値を母平均と母標準偏差の推定値として、正規分布の適合度検定を行う。<<cuts[2]>> g 以上 <<cuts[3]>> g 未満の階級の期待度数は（ア）で、近似に用いるカイ二乗分布の自由度は（イ）である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
    en: The fit of a normal distribution is tested, with these two values as estimates of its mean and SD. The class from <<cuts[2]>> g to <<cuts[3]>> g has expected count (a), and the chi-square approximation has (b) degrees of freedom. Which combination fills the blanks?
answer:
  blanks:
    - number: e
      digits: 1
      range: [0, n]
      mistakes:
        cumulative-confused:
          value: n * t1
          why: {ja: $<<n>> \times <<t1>> = <<this>>$ は、下限以上のすべての分である。上限以上の分を引く。, en: $<<n>> \times <<t1>> = <<this>>$ covers everything above the lower limit. Subtract what lies above the upper one.}
        wrong-region:
          value: n * t2
          why: {ja: $<<n>> \times <<t2>> = <<this>>$ は、最後の階級の期待度数である。2 つの上側確率の差を使う。, en: $<<n>> \times <<t2>> = <<this>>$ is for the last class. Use the difference of the two tails.}
        count-for-proportion:
          value: 100 * (t1 - t2)
          why: {ja: $100 \times <<t1 - t2>> = <<this>>$ は百分率である。確率には標本サイズ <<n>> を掛ける。, en: '$100 \times <<t1 - t2>> = <<this>>$ is a percentage. Multiply the probability by the sample size, <<n>>.'}
        stopped-early:
          value: obs[3]
          why: {ja: <<this>> は観測度数である。期待度数は正規分布の確率から求める。, en: <<this>> is the observed count. The expected count comes from the normal probabilities.}
        equally-likely-assumed:
          value: n / 5
          why: {ja: 5 つの階級に等分すると $<<n>>/5 = <<this>>$ になる。正規分布の確率を使う。, en: An equal split among the classes gives $<<n>>/5 = <<this>>$. Use the normal probabilities.}
    - number: 2
      digits: 0
      range: [1, 5]
      mistakes:
        estimated-parameters-ignored:
          value: 4
          why: {ja: $5 - 1 = <<this>>$ は母数が既知の場合である。推定した 2 個の分も引く。, en: $5 - 1 = <<this>>$ is for known parameters. Subtract the two estimates too.}
        df-off:
          value: 3
          why: {ja: 母数を 1 個と数えると $5 - 1 - 1 = <<this>>$ になる。平均と標準偏差の 2 個を推定している。, en: Counting one parameter gives $5 - 1 - 1 = <<this>>$. Both the mean and the SD were estimated.}
        off-by-one:
          value: 1
          why: {ja: 境界の数 4 から始めると $4 - 1 - 2 = <<this>>$ になる。両端を含めて階級は 5 つある。, en: 'Starting from the 4 limits gives $4 - 1 - 2 = <<this>>$. With the two ends, there are 5 classes.'}
solution:
  - {ja: 期待度数は「標本サイズ × 帰無仮説の下でその階級に入る確率」である。階級の両端を標準化し、正規分布表で確率を求める。, en: An expected count is the sample size times the class's probability under the null hypothesis. Standardise its limits and use the normal table.}
  - ask: {ja: 階級の両端を標準化するといくらか。, en: 'What are the standardised limits?'}
    ja: 階級の両端から平均を引いて、標準偏差で割る。
    en: Subtract the mean from each limit and divide by the SD.
    work: $$\frac{<<cuts[2]>> - <<m>>}{<<s>>} \approx <<round(z1, 2)>>, \quad \frac{<<cuts[3]>> - <<m>>}{<<s>>} \approx <<round(z2, 2)>>$$
  - ask: {ja: それぞれの上側確率はいくらか。, en: 'What is the area above each?'}
    ja: <<read_area(z1)>><<read_area(z2)>>
    en: <<read_area(z1)>> <<read_area(z2)>>
  - ja: 2 つの上側確率の差が階級の確率（図の斜線部）で、標本サイズを掛けると期待度数になる。検定では、これを観測度数 <<obs[3]>> と比べる。
    en: Their difference is the class's probability (shaded), and the sample size turns it into a count. The test compares this with the observed <<obs[3]>>.
    work: |
      $$<<n>> \times (<<t1>> - <<t2>>) = <<answer[0]>>$$
      <<shaded_density(normal(m, s^2), cuts[2:], "between")>>
  - {ja: 自由度は、階級の数から、合計の制約の 1 と推定した母数の 2 を引いて $5 - 1 - 2 = 2$ である。, en: 'From the classes take 1 for the fixed total and 2 for the estimates, leaving $5 - 1 - 2 = 2$ degrees of freedom.'}
