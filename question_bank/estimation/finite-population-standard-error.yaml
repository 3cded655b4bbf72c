topic: estimation.finite-population
level: 1
terms: [有限母集団, 有限母集団修正]
given:
  size: integer(120, 400, 20)
  n: round(size * decimal(0.20, 0.60, 0.05))
  s: integer(12, 30)
steps:
  c: (size - n) / (size - 1)
  v: s^2 / n * c
text:
  ja: ある会社の全社員 <<size>> 人の通勤時間の標準偏差（<<size>> で割る分散の平方根）は <<s>> 分である（架空の設定）。ここから <<n>> 人を非復元で単純無作為抽出する。標本平均の標準誤差（分）はいくらか。最も適切なものを一つ選べ。
  en: The commuting times of all <<size>> employees of a firm have an SD of <<s>> minutes, with divisor <<size>> (a fictitious setting). A simple random sample of <<n>> is drawn without replacement. What is the standard error of the sample mean, in minutes?
answer:
  number: sqrt(v)
  digits: 2
  range: [0, inf]
mistakes:
  fpc-ignored: s / sqrt(n)
  ratio-inverted:
    value: s / sqrt(n * c)
    why:
      ja: 修正係数で割っている。非復元抽出では分散は小さくなる。
      en: This divides by the correction. Sampling without replacement reduces the variance.
  sqrt-forgotten: v
  sqrt-forgotten#2:
    value: s / sqrt(n) * c
    why:
      ja: 修正係数は分散に掛かる。標準誤差にはその平方根を掛ける。
      en: The correction applies to the variance; the standard error takes its root.
  wrong-n:
    value: s / sqrt(size) * sqrt(c)
    why:
      ja: 母分散を割るのは、母集団の大きさではなく標本サイズである。
      en: Divide the variance by the sample size, not the population's.
  complement-forgotten:
    value: s / sqrt(size)
    why:
      ja: 分散に抽出率 $n/N$ を掛けている。掛けるのは、ほぼ $1 - n/N$ である。
      en: This multiplies the variance by $n/N$, not by about $1 - n/N$.
  sd-for-variance: sqrt(s / n * c)
  wrong-quantity:
    value: 1.96 * sqrt(v)
    why:
      ja: これは 95% 信頼区間の半幅である。
      en: That is the margin of a 95% interval.
solution:
  ja: |
    非復元抽出なので、$\sigma^2/n$ に有限母集団修正を掛ける。
    $$V[\bar{X}] = \frac{N - n}{N - 1} \times \frac{\sigma^2}{n} = \frac{<<size - n>>}{<<size - 1>>} \times \frac{<<s>>^2}{<<n>>} = <<v>>$$
    標準誤差は $\sqrt{<<v>>} = <<answer>>$ 分で、復元抽出の <<s / sqrt(n):.2f>> 分より小さい。
  en: |
    Without replacement, $\sigma^2/n$ is multiplied by the finite population correction.
    $$V[\bar{X}] = \frac{N - n}{N - 1} \times \frac{\sigma^2}{n} = \frac{<<size - n>>}{<<size - 1>>} \times \frac{<<s>>^2}{<<n>>} = <<v>>$$
    The standard error is $\sqrt{<<v>>} = <<answer>>$ minutes, against <<s / sqrt(n):.2f>> with replacement.
