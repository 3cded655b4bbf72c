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
          why:
            ja: 平均を 2 つ推定したので、$n_1 + n_2 - 2$ で割る。
            en: Two means were estimated, so divide by $n_1 + n_2 - 2$.
        df-off:
          value: (<<q1>> + <<q2>>)/<<df + 1>>
          why: {ja: 各群で 1 ずつ、合わせて 2 を引く。, en: 'One is subtracted for each group, 2 in all.'}
    sizes:
      right: (1/<<n1>> + 1/<<n2>>)
      mistakes:
        variances-subtracted: (1/<<n1>> - 1/<<n2>>)
        n-minus-1-for-n:
          value: (1/<<n1 - 1>> + 1/<<n2 - 1>>)
          why:
            ja: 標本平均の分散は $\sigma^2/n$ で、ここでは 1 を引かない。
            en: A sample mean has variance $\sigma^2/n$; nothing is subtracted here.
solution:
  ja: |
    プールした分散は、偏差平方和の合計を自由度 $<<n1>> + <<n2>> - 2 = <<df>>$ で割った <<v>> である。これに $1/n_1 + 1/n_2$ を掛けると、平均の差の分散の推定値になる。
    $$t = <<answer>> = <<t>>$$
    これを自由度 <<df>> の t 分布と比べる。
  en: |
    The pooled variance, <<v>>, is the total sum of squares over $<<n1>> + <<n2>> - 2 = <<df>>$ degrees of freedom. Times $1/n_1 + 1/n_2$, it estimates the variance of the difference.
    $$t = <<answer>> = <<t>>$$
    This is compared with t on <<df>> degrees of freedom.
