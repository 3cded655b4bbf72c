title: {ja: 偏差平方和から作る 2 標本 t 統計量の式, en: The pooled t statistic from sums of squares}
topic: testing.two-means
level: 2
terms: [母平均の差の検定, 分散未知であるが等分散, プールした分散]
given:
  n1: integer(6, 11)
  n2: integer(12, 18)
  q1: (n1 - 1) * integer(30, 60)
  q2: (n2 - 1) * integer(30, 60)
  m2: decimal(55.0, 70.0, 0.1)
  m1: m2 + decimal(3.0, 9.0, 0.1)
steps:
  df: n1 + n2 - 2
  v: (q1 + q2) / df
  t: (m1 - m2) / sqrt(v * (1 / n1 + 1 / n2))
text:
  ja: 独立に無作為抽出した 2 群の得点（架空のデータ）は、A 群 <<n1>> 人が平均 <<m1>>、偏差平方和 <<q1>>、B 群 <<n2>> 人が平均 <<m2>>、偏差平方和 <<q2>> であった。得点は母分散の等しい正規分布に従うとする。母平均が等しいかを検定する t 統計量の式として、最も適切なものを一つ選べ。
  en: In independent random samples (fictitious data), the <<n1>> marks of group A have mean <<m1>> and sum of squared deviations <<q1>>; the <<n2>> of group B have mean <<m2>> and sum of squared deviations <<q2>>. Marks are normal with equal variances. Which is the t statistic for equal means?
answer:
  formula: \frac{<<m1>> - <<m2>>}{\sqrt{<<pooled>> \times <<sizes>>}}
  equals: t
  pieces:
    pooled:
      right: (<<q1>> + <<q2>>)/<<df>>
      mistakes:
        n-for-n-minus-1:
          value: (<<q1>> + <<q2>>)/<<n1 + n2>>
          why: '[[偏差平方和を合計の人数 <<n1 + n2>> で割っている。平均を 2 つ推定したので、2 を引いた <<df>> で割る。|The sums of squares are divided by the total size, <<n1 + n2>>. Two means were estimated, so use <<df>>.]]'
        df-off:
          value: (<<q1>> + <<q2>>)/<<df + 1>>
          why: '[[<<df + 1>> は合計の人数から 1 だけ引いた値である。各群で 1 ずつ引いて <<df>> で割る。|<<df + 1>> is the total less 1. Subtract one for each group, leaving <<df>>.]]'
    sizes:
      right: (1/<<n1>> + 1/<<n2>>)
      mistakes:
        variances-subtracted:
          value: (1/<<n1>> - 1/<<n2>>)
          why: '[[$1/<<n1>> - 1/<<n2>>$ は分散を引いている。独立な平均の差の分散は、分散の和である。|$1/<<n1>> - 1/<<n2>>$ subtracts the variances. For a difference of independent means they add.]]'
        n-minus-1-for-n:
          value: (1/<<n1 - 1>> + 1/<<n2 - 1>>)
          why: '[[<<n1 - 1>> と <<n2 - 1>> は自由度である。標本平均の分散は、標本サイズそのもので割る。|<<n1 - 1>> and <<n2 - 1>> are degrees of freedom. A mean''s variance is divided by the sample size itself.]]'
solution:
  - ja: 母分散が等しいので、2 群をまとめて共通の分散（プールした分散）を推定する。t 統計量は、平均の差を、その分散から求めた標準誤差で割った値である。
    en: The variances are equal, so estimate one pooled variance from both groups. The t statistic is the difference of the means over the standard error that it gives.
  - ask: '[[プールした分散はどう求めるか。|How is the pooled variance found?]]'
    ja: 偏差平方和の合計を、自由度の合計 $(<<n1>> - 1) + (<<n2>> - 1) = <<df>>$ で割る。
    en: Divide the total sum of squares by the total degrees of freedom, $(<<n1>> - 1) + (<<n2>> - 1) = <<df>>$.
    work: $$(<<q1>> + <<q2>>)/<<df>> = <<v>>$$
  - ja: 各群の平均の分散は、これを標本サイズで割った値で、差の分散はその和である。平均の差をその平方根で割り、自由度 <<df>> の t 分布と比べる。
    en: Each mean's variance is this over its sample size, and the difference has their sum. Divide the difference by the root of that, and compare with t on <<df>> degrees of freedom.
    work: $$t = <<answer>> = <<t>>$$
