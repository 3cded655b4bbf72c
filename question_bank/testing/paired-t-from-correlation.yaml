topic: testing.paired
level: 3
terms: [母平均の差の検定, 差の平均, 差の分散]
given:
  n: integer(9, 25)
  s1: integer(8, 14)
  s2: integer(8, 14)
  r: decimal(0.55, 0.90, 0.05)
  m1: decimal(130.0, 150.0, 0.1)
  m2: round(m1 - decimal(1.2, 3.2, 0.05) * sqrt((s1^2 + s2^2 - 2 * r * s1 * s2) / n), 1)
steps:
  d: m1 - m2
  c: r * s1 * s2
  v: s1^2 + s2^2 - 2 * c
  se: sqrt(v / n)
  t: d / se
text:
  ja: 無作為に選んだ <<n>> 人の血圧（mmHg）は、運動指導の前が平均 <<m1>>、標準偏差 <<s1>>、後が平均 <<m2>>、標準偏差 <<s2>> で、前後の相関係数は <<r>> であった（架空のデータ）。標準偏差は不偏分散の平方根で、前後の差は正規分布に従うとする。母平均が変わったかを検定する t 統計量（前 − 後）の値はいくらか。最も適切なものを一つ選べ。
  en: The blood pressure (mmHg) of <<n>> randomly chosen people had mean <<m1>> and SD <<s1>> before an exercise course, and mean <<m2>> and SD <<s2>> after it, with correlation <<r>> (fictitious data). SDs are roots of unbiased variances, and the changes are normal. What is the t statistic (before − after) for a change in the mean?
answer:
  number: t
  digits: 2
mistakes:
  paired-as-independent:
    value: d / sqrt((s1^2 + s2^2) / n)
    why:
      ja: 前後を独立とみなし、差の分散から共分散の項を落としている。
      en: This treats the readings as independent and drops the covariance term.
  factor-of-two:
    value: d / sqrt((v + c) / n)
    why:
      ja: 差の分散では、共分散の 2 倍を引く。
      en: The variance of a difference subtracts twice the covariance.
  sd-for-se: d / sqrt(v)
  sign-reversed:
    value: d / sqrt((v + 4 * c) / n)
    why:
      ja: 共分散の 2 倍を足すのは和の分散である。差では引く。
      en: Twice the covariance is added for a sum, but subtracted for a difference.
  wrong-n:
    value: t * sqrt(2)
    why:
      ja: 差の個数は、測定値の総数 <<2 * n>> ではなく <<n>> である。
      en: There are <<n>> differences, not <<2 * n>>.
  n-for-sqrt-n: t * sqrt(n)
  sds-added:
    value: d / (abs(s1 - s2) / sqrt(n))
    why:
      ja: 差の標準偏差は、標準偏差の差ではない。
      en: The SD of the differences is not the difference of the SDs.
  division-forgotten:
    value: d
    why:
      ja: 差の平均を標準誤差で割っていない。
      en: The mean difference has not been divided by its standard error.
solution:
  ja: |
    対応のあるデータである。共分散は $<<r>> \times <<s1>> \times <<s2>> = <<c>>$ なので、差の不偏分散は
    $$s_d^2 = <<s1>>^2 + <<s2>>^2 - 2 \times <<c>> = <<v>>$$
    $$t = \frac{<<m1>> - <<m2>>}{\sqrt{<<v>>/<<n>>}} = \frac{<<d>>}{<<se>>} = <<answer>>$$
    これを自由度 <<n - 1>> の t 分布と比べる。正の相関があると差の分散が小さくなり、変化を検出しやすい。
  en: |
    The data are paired. The covariance is $<<r>> \times <<s1>> \times <<s2>> = <<c>>$, so the differences have unbiased variance
    $$s_d^2 = <<s1>>^2 + <<s2>>^2 - 2 \times <<c>> = <<v>>$$
    $$t = \frac{<<m1>> - <<m2>>}{\sqrt{<<v>>/<<n>>}} = \frac{<<d>>}{<<se>>} = <<answer>>$$
    This is compared with t on <<n - 1>> degrees of freedom. Positive correlation shrinks the variance of the differences, making a change easier to detect.
