title: {ja: 和と 2乗和から求める t 統計量, en: A t statistic from a sum and a sum of squares}
topic: testing.mean
level: 2
terms: [母平均の検定, 1標本t検定]
draw:
  spread: decimal(1.5, 3.5, 0.1)
given:
  n: choice([5, 6, 8, 10, 12])
  m0: integer(8, 15)
  sx: round(n * m0 + decimal(1.2, 3.4, 0.1) * spread * sqrt(n))
  sxx: round(sx^2 / n + (n - 1) * spread^2)
steps:
  m: sx / n
  ss: sxx - sx^2 / n
  v: ss / (n - 1)
  se: sqrt(v / n)
  t: (m - m0) / se
text:
  ja: ある作業の所要時間 $x$（分）は正規分布に従う。無作為に <<n>> 回測ると、$\sum x = <<sx>>$、$\sum x^2 = <<sxx>>$ であった（架空のデータ）。帰無仮説「母平均は <<m0>> 分である」を検定する t 統計量の値はいくらか。最も適切なものを一つ選べ。
  en: The time $x$ (minutes) for a task is normal. A random sample of <<n>> gives $\sum x = <<sx>>$ and $\sum x^2 = <<sxx>>$ (fictitious data). What is the t statistic for the null hypothesis that the mean is <<m0>> minutes?
answer: {number: t, digits: 2, range: [0, inf]}
mistakes:
  sd-for-se:
    value: (m - m0) / sqrt(v)
    why: '[[標準偏差で割っている。標準誤差 <<se>> で割る。|This divides by the SD, not the standard error <<se>>.]] $<<m - m0>> / \sqrt{<<v>>} = <<this>>$'
  n-for-n-minus-1:
    value: (m - m0) / sqrt(ss / n / n)
    why: '[[偏差平方和 <<ss>> を <<n>> で割って分散としている。<<n - 1>> で割る。|The sum of squared deviations, <<ss>>, was divided by <<n>>, not <<n - 1>>.]] $<<m - m0>> / \sqrt{<<ss / n>>/<<n>>} = <<this>>$'
  n-minus-1-for-n:
    value: (m - m0) / sqrt(v / (n - 1))
    why: '[[不偏分散をさらに <<n - 1>> で割っている。標準誤差では <<n>> で割る。|The unbiased variance was divided by <<n - 1>> again. The standard error uses <<n>>.]] $<<m - m0>> / \sqrt{<<v>>/<<n - 1>>} = <<this>>$'
  n-for-sqrt-n:
    value: t * sqrt(n)
    why: '[[標準偏差を <<n>> で割っている。$\sqrt{<<n>>}$ で割る。|The SD was divided by <<n>>, not $\sqrt{<<n>>}$.]] $<<m - m0>> / (\sqrt{<<v>>}/<<n>>) = <<this>>$'
  not-centred:
    value: (m - m0) / sqrt(sxx / (n - 1) / n)
    why: '[[2乗和をそのまま偏差平方和としている。$<<sx>>^2/<<n>>$ を引く。|The raw sum of squares was used. Subtract $<<sx>>^2/<<n>>$ first.]] $<<m - m0>> / \sqrt{<<sxx>>/(<<n - 1>> \times <<n>>)} = <<this>>$'
  variance-for-sd:
    value: (m - m0) / (v / sqrt(n))
    why: '[[分散を標準偏差として使っている。平方根をとる。|The variance was used as the SD. Take its root.]] $<<m - m0>> / (<<v>>/\sqrt{<<n>>}) = <<this>>$'
  null-value-ignored:
    value: m / se
    why: '[[標本平均から帰無仮説の値 <<m0>> を引き忘れている。|The null value <<m0>> should be subtracted from the mean.]] $<<m>> / <<se>> = <<this>>$'
  sqrt-forgotten:
    value: (m - m0) / (v / n)
    why: '[[分母の平方根をとり忘れている。|The denominator needs a square root.]] $<<m - m0>> / (<<v>>/<<n>>) = <<this>>$'
solution:
  - ja: t 統計量は、標本平均と帰無仮説の値の差を標準誤差で割った値である。和から平均を、和と 2乗和から不偏分散を求める。
    en: The t statistic is the gap between the sample mean and the null value, over the standard error. The sum gives the mean, and with the sum of squares it gives the unbiased variance.
  - ask: '[[標本平均はいくらか。|What is the sample mean?]]'
    ja: 和を個数で割る。
    en: Divide the sum by the count.
    work: $$<<sx>>/<<n>> = <<m>>$$
  - ask: '[[不偏分散はいくらか。|What is the unbiased variance?]]'
    ja: 2乗和から「和の 2乗 ÷ 個数」を引くと偏差平方和になる。これを個数 − 1 で割る。
    en: The sum of squares less the squared sum over the count is the sum of squared deviations. Divide by one less than the count.
    work: $$\frac{<<sxx>> - <<sx>>^2/<<n>>}{<<n>> - 1} = <<v>>$$
  - ja: 標準誤差は、不偏分散を個数で割った値の平方根である。標本平均は <<m0>> より標準誤差の <<answer>> 倍だけ大きい。これを自由度 <<n - 1>> の t 分布と比べる。
    en: The standard error is the root of that over the count. The mean is <<answer>> standard errors above <<m0>>, to be compared with t on <<n - 1>> degrees of freedom.
    work: $$t = \frac{<<m - m0>>}{\sqrt{<<v>>/<<n>>}} = <<answer>>$$
