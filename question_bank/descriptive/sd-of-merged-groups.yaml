title: {ja: 2 つの集団を合わせた標準偏差, en: SD of two groups together}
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
  - ja: 次の表は、2 つのクラスの試験の結果である（架空のデータ）。標準偏差は、人数で割る分散の平方根とする。
    en: The table gives fictitious test results of two classes. Every standard deviation (SD) has the number of pupils as its divisor.
  - |
    | [[クラス|Class]] | [[人数|Pupils]] | [[平均値|Mean]] | [[標準偏差|SD]] |
    | A | <<ns[0]>> | <<a>> | <<s[0]>> |
    | B | <<ns[1]>> | <<b>> | <<s[1]>> |
  - ja: 2 つのクラスを合わせた <<n>> 人の標準偏差はいくらか。最も適切なものを一つ選べ。
    en: What is the SD of all <<n>> pupils together?
answer: {number: sqrt(v), digits: 1, range: [0, 50]}
mistakes:
  between-spread-dropped:
    value: sqrt(within / n)
    why:
      ja: クラス内の分だけでは $\sqrt{<<within>> / <<n>>} = <<this>>$ になる。平均値の違いによる <<between>> も足す。
      en: The part within classes alone gives $\sqrt{<<within>> / <<n>>} = <<this>>$. Add the <<between>> due to the different means.
  sds-added:
    value: weighted_mean(s, ns)
    why:
      ja: 標準偏差を加重平均すると $(<<ns[0]>> \times <<s[0]>> + <<ns[1]>> \times <<s[1]>>) / <<n>> = <<this>>$ になる。足し合わせられるのは偏差平方和である。
      en: A weighted mean of the SDs is $(<<ns[0]>> \times <<s[0]>> + <<ns[1]>> \times <<s[1]>>) / <<n>> = <<this>>$. It is sums of squares that add.
  weights-ignored#2:
    value: mean(s)
    why:
      ja: 標準偏差を単純に平均すると $(<<s:sum>>) / 2 = <<this>>$ になる。人数と平均値の違いを考え、偏差平方和に直して合わせる。
      en: The plain mean of the SDs is $(<<s:sum>>) / 2 = <<this>>$. Allow for the sizes and means by combining sums of squares.
  term-dropped:
    value: sqrt(between / n)
    why:
      ja: クラス間の分だけでは $\sqrt{<<between>> / <<n>>} = <<this>>$ になる。クラス内の <<within>> も足す。
      en: The part between classes alone gives $\sqrt{<<between>> / <<n>>} = <<this>>$. Add the <<within>> within them.
  square-forgotten:
    value: sqrt((dot(ns, s) + between) / n)
    why:
      ja: 標準偏差を2乗せずに人数を掛けると $\sqrt{(<<dot(ns, s)>> + <<between>>) / <<n>>} = <<this>>$ になる。人数に掛けるのは分散である。
      en: Size times the unsquared SD gives $\sqrt{(<<dot(ns, s)>> + <<between>>) / <<n>>} = <<this>>$. Multiply the size by the variance.
  sds-added#2:
    value: sqrt(within / n) + sqrt(between / n)
    why:
      ja: 平方根をとってから足すと $\sqrt{<<within>> / <<n>>} + \sqrt{<<between>> / <<n>>} = <<this>>$ になる。足してから平方根をとる。
      en: Adding after taking roots gives $\sqrt{<<within>> / <<n>>} + \sqrt{<<between>> / <<n>>} = <<this>>$. Add first.
  sds-added#3:
    value: sum(s)
    why:
      ja: 標準偏差を足すと $<<s:sum>> = <<this>>$ になる。偏差平方和に直して足し、全体の人数で割る。
      en: Adding the SDs gives $<<s:sum>> = <<this>>$. Add sums of squares and divide by the total size.
  wrong-centre:
    value: sqrt(within / n + (a - b)^2)
    why:
      ja: 2 つの平均値の差の2乗を足すと $\sqrt{<<within>> / <<n>> + <<abs(a - b)>>^2} = <<this>>$ になる。使うのは、全体の平均値 <<m>> からの偏差である。
      en: Adding the squared gap between the means gives $\sqrt{<<within>> / <<n>> + <<abs(a - b)>>^2} = <<this>>$. Use deviations from the overall mean, <<m>>.
  weights-ignored:
    value: sqrt(s[0]^2 + s[1]^2 + between / n)
    why:
      ja: 2 つの分散をそのまま足すと $\sqrt{<<s[0]>>^2 + <<s[1]>>^2 + <<between>> / <<n>>} = <<this>>$ になる。クラス内の分散は、人数で加重平均する。
      en: Simply adding the variances gives $\sqrt{<<s[0]>>^2 + <<s[1]>>^2 + <<between>> / <<n>>} = <<this>>$. Average them by size.
solution:
  - ja: 標準偏差どうしは足せないので、偏差平方和（平均値からの差の2乗の合計）に直す。全体の偏差平方和は、クラス内の散らばりの分と、クラスの平均値が全体の平均値からずれている分の和である。
    en: SDs do not add, so work with sums of squared deviations. The overall sum has a part for the spread within the classes and a part for the distance of their means from the overall mean.
  - ask: {ja: 全体の平均値はいくらか。, en: 'What is the overall mean?'}
    ja: 全員の合計点を人数で割る。
    en: Divide the total of all marks by the number of pupils.
    work: $$(<<ns[0]>> \times <<a>> + <<ns[1]>> \times <<b>>) / <<n>> = <<m>>$$
  - ask: {ja: クラス内の偏差平方和は、合わせていくらか。, en: 'What is the sum of squares within the classes?'}
    ja: 分散（標準偏差の2乗）に人数を掛けると、偏差平方和に戻る。
    en: The variance, the SD squared, times the size gives back the sum of squares.
    work: $$<<ns[0]>> \times <<s[0]>>^2 + <<ns[1]>> \times <<s[1]>>^2 = <<within>>$$
  - ask: {ja: クラス間の偏差平方和はいくらか。, en: 'What is the sum of squares between the classes?'}
    ja: クラスの平均値と全体の平均値の差を2乗し、人数の分だけ数える。
    en: Square each class mean's distance from the overall mean, and count it once for each pupil.
    work: $$<<ns[0]>> \times (<<a>> - <<m>>)^2 + <<ns[1]>> \times (<<b>> - <<m>>)^2 = <<between>>$$
  - ja: 合計を人数で割って平方根をとると、<<answer>> 点である。平均値の違う集団を合わせると、その違いも散らばりに加わる。
    en: Divide the sum by the size and take the root to get <<answer>>. Merging groups adds the difference of their means to the spread.
    work: $$\sqrt{(<<within>> + <<between>>) / <<n>>} = <<answer>>$$
