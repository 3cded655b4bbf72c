title: {ja: 等分散を仮定しない標準誤差, en: The standard error without equal variances}
topic: testing.welch
level: 1
terms: [分散未知で等しいとは限らない場合, ウェルチの検定]
given:
  n1: integer(6, 10)
  n2: integer(12, 20)
  v1: integer(30, 60, 2)
  v2: integer(5, 15)
steps:
  se: sqrt(v1 / n1 + v2 / n2)
text:
  ja: 窓口 A、B の待ち時間（分）を独立に無作為に調べると、A は <<n1>> 人で不偏分散 <<v1>>、B は <<n2>> 人で不偏分散 <<v2>> であった（架空のデータ）。母平均の差をウェルチの検定で調べる。検定統計量の分母となる、平均の差の標準誤差はいくらか。最も適切なものを一つ選べ。
  en: Waiting times (minutes) were sampled independently at random at two counters. The <<n1>> at A have unbiased variance <<v1>>, and the <<n2>> at B have <<v2>> (fictitious data). The means are compared by Welch's test. What is the standard error of their difference, the denominator of the statistic?
solution:
  - ja: ウェルチの検定は 2 つの母分散が等しいとは仮定しないので、分散を 1 つにまとめず、群ごとに標本平均のばらつきを見積もる。
    en: Welch's test does not assume equal variances, so it does not pool them. It estimates the variability of each sample mean separately.
  - ask: '[[各群の標本平均の分散は、いくらと推定されるか。|What is the estimated variance of each sample mean?]]'
    ja: 不偏分散を標本サイズで割る。A、B の順に次のとおりである。
    en: Divide the unbiased variance by the sample size, for A and then B.
    work: |
      $$<<v1>>/<<n1>> = <<v1 / n1>>$$
      $$<<v2>>/<<n2>> = <<v2 / n2>>$$
  - ja: 独立な量の差の分散は、分散の和である。その平方根が標準誤差で、平均の差は偶然だけでもこの程度はぶれる。
    en: The variance of a difference of independent quantities is the sum of their variances. Its root is the standard error, the typical chance error in the difference.
    work: $$\sqrt{<<v1>>/<<n1>> + <<v2>>/<<n2>>} = <<answer>>$$
answer: {number: se, digits: 2, range: [0, inf]}
mistakes:
  variances-subtracted:
    value: sqrt(v1 / n1 - v2 / n2)
    why: '[[分散を引いている。平均の差でも、ばらつきは足し合わさる。|The variances were subtracted. Even for a difference they add.]] $\sqrt{<<v1>>/<<n1>> - <<v2>>/<<n2>>} = <<this>>$'
  sds-added:
    value: sqrt(v1 / n1) + sqrt(v2 / n2)
    why: '[[各群の標準誤差を足している。分散を足してから平方根をとる。|The standard errors were added. Add the variances, then take the root.]] $\sqrt{<<v1>>/<<n1>>} + \sqrt{<<v2>>/<<n2>>} = <<this>>$'
  wrong-n:
    value: sqrt((v1 + v2) / (n1 + n2))
    why: '[[合計の人数で割っている。各分散を、その群の人数で割る。|This divides by the total size. Divide each variance by its own.]] $\sqrt{(<<v1>> + <<v2>>)/<<n1 + n2>>} = <<this>>$'
  sqrt-forgotten:
    value: se^2
    why: '[[差の分散のままである。平方根をとる。|This is the variance of the difference. Take its root.]] $<<v1>>/<<n1>> + <<v2>>/<<n2>> = <<this>>$'
  sd-for-se:
    value: sqrt(v1 + v2)
    why: '[[各分散を標本サイズで割り忘れている。|Each variance should be divided by its sample size.]] $\sqrt{<<v1>> + <<v2>>} = <<this>>$'
  pooling-misapplied:
    value: sqrt(pooled_variance(v1, n1, v2, n2) * (1 / n1 + 1 / n2))
    why: '[[プールした分散を使っている。ウェルチの検定では各群の分散を別々に使う。|This uses the pooled variance. Welch''s test keeps each group''s own.]] $\sqrt{<<pooled_variance(v1, n1, v2, n2)>> \times (1/<<n1>> + 1/<<n2>>)} = <<this>>$'
  one-variance-only:
    value: sqrt(v1 / n1)
    why: '[[A の平均の標準誤差である。B の平均のばらつきも加える。|This is the standard error of A''s mean. Add the variation of B''s.]] $\sqrt{<<v1>>/<<n1>>} = <<this>>$'
