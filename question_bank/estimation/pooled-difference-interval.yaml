title: {ja: プールした分散による差の区間, en: Interval for a difference with a pooled variance}
topic: estimation.mean-difference
level: 2
terms: [正規母集団の母平均の差・母分散の比の区間推定, プールした分散]
given:
  m: integer(5, 9)
  n: integer(10, 16)
  a: decimal(58.0, 66.0, 0.1)
  b: decimal(54.0, 62.0, 0.1)
  sa: decimal(3.0, 6.0, 0.1)
  sb: decimal(3.0, 6.0, 0.1)
steps:
  df: m + n - 2
  v: ((m - 1) * sa^2 + (n - 1) * sb^2) / df
  k: 1 / m + 1 / n
  se: sqrt(v * k)
  point: table_upper(t(df), 0.025)
require:
  - abs(a - b) > 0.5 and abs(sa - sb) > 0.4
text:
  ja: |
    飼料 A、B を無作為に割り付けた別々の鶏から、卵を 1 個ずつとって重さ（g）を測った（架空のデータ）。標準偏差は不偏分散の平方根である。
    | 飼料 | 個数 | 平均 | 標準偏差 |
    | A | <<m>> | <<a>> | <<sa>> |
    | B | <<n>> | <<b>> | <<sb>> |
    母分散の等しい正規母集団を仮定する。母平均の差（A − B）の 95% 信頼区間として、最も適切なものを一つ選べ。
  en: |
    Hens were randomly assigned feed A or B, and one egg from each was weighed (g). The data are fictitious; SDs are roots of unbiased variances.
    | Feed | Eggs | Mean | SD |
    | A | <<m>> | <<a>> | <<sa>> |
    | B | <<n>> | <<b>> | <<sb>> |
    Assuming normal populations of equal variance, which is the 95% confidence interval for the difference of means, A − B?
answer:
  interval: {centre: a - b, margin: point * se}
  digits: 2
  range: [-inf, inf]
mistakes:
  z-for-t:
    margin: 1.96 * se
    why:
      ja: 正規分布の点を使うと $1.96 \times <<se>> = <<this>>$ になる。分散を標本から推定したので t 分布を使う。
      en: The normal point gives $1.96 \times <<se>> = <<this>>$. The variance was estimated, so use t.
  one-tail-for-two:
    margin: table_upper(t(df), 0.05) * se
    why:
      ja: 上側 5% 点を使うと $<<table_upper(t(df), 0.05)>> \times <<se>> = <<this>>$ になる。両側 95% では上側 2.5% 点を使う。
      en: The upper 5% point gives $<<table_upper(t(df), 0.05)>> \times <<se>> = <<this>>$. Two-sided 95% takes the 2.5% point.
  wrong-n:
    margin: point * sqrt(v / (m + n))
    why:
      ja: 個数の合計で割ると $<<point>> \times \sqrt{<<v>>/<<m + n>>} = <<this>>$ になる。平均は 2 つあるので、$1/<<m>> + 1/<<n>>$ を掛ける。
      en: Dividing by the total gives $<<point>> \times \sqrt{<<v>>/<<m + n>>} = <<this>>$. There are two means, so multiply by $1/<<m>> + 1/<<n>>$.
  weights-ignored:
    margin: point * sqrt((sa^2 + sb^2) / 2 * k)
    why:
      ja: 2 つの分散の単純平均を使うと $<<point>> \times \sqrt{<<(sa^2 + sb^2) / 2>> \times <<k>>} = <<this>>$ になる。自由度で重みをつける。
      en: The plain average of the variances gives $<<point>> \times \sqrt{<<(sa^2 + sb^2) / 2>> \times <<k>>} = <<this>>$. Weight them by degrees of freedom.
  sds-added:
    margin: point * (sa / sqrt(m) + sb / sqrt(n))
    why:
      ja: 各群の標準誤差を足すと $<<point>> \times (<<sa>>/\sqrt{<<m>>} + <<sb>>/\sqrt{<<n>>}) = <<this>>$ になる。足せるのは分散である。
      en: Adding the standard errors gives $<<point>> \times (<<sa>>/\sqrt{<<m>>} + <<sb>>/\sqrt{<<n>>}) = <<this>>$. It is variances that add.
  sd-for-se:
    margin: point * sqrt(v)
    why:
      ja: プールした標準偏差のままだと $<<point>> \times \sqrt{<<v>>} = <<this>>$ になる。根号の中に $1/<<m>> + 1/<<n>>$ を掛ける。
      en: The pooled SD alone gives $<<point>> \times \sqrt{<<v>>} = <<this>>$. The root also needs the factor $1/<<m>> + 1/<<n>>$.
solution:
  - ja: 別々の鶏なので、独立な 2 標本である。母分散が等しいと仮定するので、2 つの分散を 1 つにまとめ（プールし）、t 分布で区間を作る。
    en: The two groups are different hens, so the samples are independent. The variances are assumed equal, so pool them into one and make a t interval.
  - ask: {ja: プールした分散はいくらか。, en: 'What is the pooled variance?'}
    ja: プールした分散 $s^2$ は、各群の不偏分散を自由度（個数 − 1）で重みづけた平均である。
    en: The pooled variance $s^2$ weights each unbiased variance by its degrees of freedom, the count less 1.
    work: $$s^2 = \frac{<<m - 1>> \times <<sa>>^2 + <<n - 1>> \times <<sb>>^2}{<<df>>} = <<v>>$$
  - ask: {ja: 平均の差の標準誤差はいくらか。, en: 'What is the standard error of the difference?'}
    ja: 各群の平均の分散は $s^2$ を個数で割ったもので、差の分散はその和である。
    en: Each mean has variance $s^2$ over its count, and the difference has their sum.
    work: $$\sqrt{<<v>> \times (1/<<m>> + 1/<<n>>)} = <<se>>$$
  - ja: 自由度は 2 群の和の <<df>> である。<<read_point(t(df), 0.025)>>区間は 0 を<<"含まないので、有意水準 5% で差があるといえる" if abs(a - b) > point * se else "含むので、有意水準 5% で差があるとはいえない">>。
    en: The degrees of freedom add up to <<df>>. <<read_point(t(df), 0.025)>> The interval <<"excludes 0, so the difference is" if abs(a - b) > point * se else "includes 0, so the difference is not">> significant at 5%.
    work: $$(<<a>> - <<b>>) \pm <<point>> \times <<se>> = [<<answer>>]$$
