topic: descriptive.spread
level: 3
terms: [標準偏差, nで割る分散, 偏差平方和]
given:
  ns: choice([[10, 40], [20, 30], [30, 20], [40, 10], [15, 35], [35, 15], [30, 10], [10, 30]])
  a: integer(50, 70)
  b: a + choice([-1, 1]) * integer(8, 18)
  s: sample(range(5, 14), 2)
steps:
  n: sum(ns)
  m: weighted_mean([a, b], ns)
  within: ns[0] * s[0]^2 + ns[1] * s[1]^2
  between: ns[0] * (a - m)^2 + ns[1] * (b - m)^2
  v: (within + between) / n
require:
  - b < 78
text:
  ja: |
    次の表は、2 つのクラスの試験の結果である（架空のデータ）。標準偏差は、人数で割る分散の平方根とする。
    | クラス | 人数 | 平均値 | 標準偏差 |
    | A | <<ns[0]>> | <<a>> | <<s[0]>> |
    | B | <<ns[1]>> | <<b>> | <<s[1]>> |
    2 つのクラスを合わせた <<n>> 人の標準偏差はいくらか。最も適切なものを一つ選べ。
  en: |
    The table gives fictitious test results of two classes. Every standard deviation (SD) has the number of pupils as its divisor.
    | Class | Pupils | Mean | SD |
    | A | <<ns[0]>> | <<a>> | <<s[0]>> |
    | B | <<ns[1]>> | <<b>> | <<s[1]>> |
    What is the SD of all <<n>> pupils together?
answer: {number: sqrt(v), digits: 1, range: [0, inf]}
mistakes:
  between-spread-dropped:
    value: sqrt(within / n)
    why:
      ja: クラス内の分散だけを平均し、平均値の違いによる散らばりを落としている。
      en: This averages the variances within the classes and drops the spread between their means.
  sds-added:
    value: weighted_mean(s, ns)
    why:
      ja: 標準偏差をそのまま加重平均している。偏差平方和に直して合わせる。
      en: This is a weighted mean of the SDs. Combine sums of squares instead.
  term-dropped:
    value: sqrt(between / n)
    why:
      ja: 平均値の違いだけを考え、クラス内の散らばりを落としている。
      en: This keeps the spread between the means and drops that within the classes.
  square-forgotten:
    value: sqrt((dot(ns, s) + between) / n)
    why:
      ja: クラス内の標準偏差を2乗せずに使っている。
      en: The SDs within the classes were not squared.
  sds-added#2:
    value: sqrt(within / n) + sqrt(between / n)
    why:
      ja: クラス内とクラス間の分を、平方根をとってから足している。
      en: The within and between parts were added after taking roots.
  wrong-centre:
    value: sqrt(within / n + (a - b)^2)
    why:
      ja: 全体の平均値からの偏差ではなく、2 つの平均値の差の2乗を足している。
      en: This adds the squared gap between the means, not their deviations from the overall mean.
  weights-ignored:
    value: sqrt(s[0]^2 + s[1]^2 + between / n)
    why:
      ja: 2 つの分散を、加重平均せずにそのまま足している。
      en: The two variances were added, not averaged by size.
solution:
  ja: |
    全体の平均値は $(<<ns[0]>> \times <<a>> + <<ns[1]>> \times <<b>>) / <<n>> = <<m>>$ である。全体の偏差平方和は、クラス内の分とクラス間の分の和になる。
    $$<<ns[0]>> \times <<s[0]>>^2 + <<ns[1]>> \times <<s[1]>>^2 = <<within>>$$
    $$<<ns[0]>> \times (<<a>> - <<m>>)^2 + <<ns[1]>> \times (<<b>> - <<m>>)^2 = <<between>>$$
    分散は $(<<within>> + <<between>>) / <<n>> = <<v>>$、標準偏差は $\sqrt{<<v>>} = <<answer>>$ である。
  en: |
    The overall mean is $(<<ns[0]>> \times <<a>> + <<ns[1]>> \times <<b>>) / <<n>> = <<m>>$. The total sum of squares has a part within the classes and a part between them:
    $$<<ns[0]>> \times <<s[0]>>^2 + <<ns[1]>> \times <<s[1]>>^2 = <<within>>$$
    $$<<ns[0]>> \times (<<a>> - <<m>>)^2 + <<ns[1]>> \times (<<b>> - <<m>>)^2 = <<between>>$$
    The variance is $(<<within>> + <<between>>) / <<n>> = <<v>>$, and the SD is $\sqrt{<<v>>} = <<answer>>$.
