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
answer:
  number: t
  digits: 2
mistakes:
  sd-for-se: (m - m0) / sqrt(v)
  n-for-n-minus-1:
    value: (m - m0) / sqrt(ss / n / n)
    why:
      ja: 偏差平方和を $n$ で割っている。不偏分散は、偏差平方和を $n - 1$ で割った値である。
      en: The sum of squared deviations was divided by $n$, not $n - 1$.
  n-for-sqrt-n: t * sqrt(n)
  not-centred:
    value: (m - m0) / sqrt(sxx / (n - 1) / n)
    why:
      ja: $\sum x^2$ から $(\sum x)^2/n$ を引かずに分散を求めている。
      en: The variance was found without taking $(\sum x)^2/n$ from $\sum x^2$.
  variance-for-sd: (m - m0) / (v / sqrt(n))
  null-value-ignored: m / se
  sqrt-forgotten: (m - m0) / (v / n)
solution:
  ja: |
    標本平均は $<<sx>>/<<n>> = <<m>>$ である。不偏分散は
    $$s^2 = \frac{<<sxx>> - <<sx>>^2/<<n>>}{<<n>> - 1} = \frac{<<ss>>}{<<n - 1>>} = <<v>>$$
    $$t = \frac{\bar{x} - \mu_0}{\sqrt{s^2/n}} = \frac{<<m - m0>>}{\sqrt{<<v>>/<<n>>}} = \frac{<<m - m0>>}{<<se>>} = <<answer>>$$
    標本平均は <<m0>> より標準誤差の <<answer>> 倍だけ大きい。これを自由度 <<n - 1>> の t 分布と比べる。
  en: |
    The sample mean is $<<sx>>/<<n>> = <<m>>$. The unbiased variance is
    $$s^2 = \frac{<<sxx>> - <<sx>>^2/<<n>>}{<<n>> - 1} = \frac{<<ss>>}{<<n - 1>>} = <<v>>$$
    $$t = \frac{\bar{x} - \mu_0}{\sqrt{s^2/n}} = \frac{<<m - m0>>}{\sqrt{<<v>>/<<n>>}} = \frac{<<m - m0>>}{<<se>>} = <<answer>>$$
    The sample mean is <<answer>> standard errors above <<m0>>. This is compared with t on <<n - 1>> degrees of freedom.
