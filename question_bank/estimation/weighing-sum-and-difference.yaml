topic: estimation.estimators
level: 2
terms: [推定量の分散の比較, 不偏性]
given:
  m: integer(2, 9)
  n: integer(2, 9)
  s: integer(3, 12)
steps:
  v: s^2 / m + s^2 / n
require:
  - m != n
text:
  ja: |
    重さ $a$、$b$ の 2 つの物体がある。天びんで和 $a + b$ を <<m>> 回、差 $a - b$ を <<n>> 回測り、それぞれの平均を $\bar{X}$、$\bar{Y}$ とする。各回の誤差は互いに独立で、平均 0、標準偏差 <<s>> mg である（架空の設定）。
    $\bar{X}$ と $\bar{Y}$ の定数倍の和で $b$ の不偏推定量を作る。その標準偏差（mg）はいくらか。最も適切なものを一つ選べ。
  en: |
    Two objects weigh $a$ and $b$. A balance takes <<m>> readings of $a + b$ and <<n>> of $a - b$, giving means $\bar{X}$ and $\bar{Y}$. The errors are independent with mean 0 and SD <<s>> mg (a fictitious setting).
    Constant multiples of $\bar{X}$ and $\bar{Y}$ are added to make an unbiased estimator of $b$. What is its SD in mg?
answer:
  number: sqrt(v) / 2
  digits: 2
  range: [0, inf]
mistakes:
  scale-not-squared:
    value: sqrt(v / 2)
    why:
      ja: 推定量を 2 で割ると、分散は 1/2 倍ではなく 1/4 倍になる。
      en: Halving an estimator multiplies its variance by 1/4, not 1/2.
  factor-dropped:
    value: sqrt(v)
    why:
      ja: $\bar{X} - \bar{Y}$ の期待値は $2b$ なので、2 で割る必要がある。
      en: $\bar{X} - \bar{Y}$ estimates $2b$, so it must be halved.
  sds-added: (s / sqrt(m) + s / sqrt(n)) / 2
  sqrt-forgotten: v / 4
  variances-subtracted: sqrt(abs(s^2 / m - s^2 / n)) / 2
  one-variance-only:
    value: s / sqrt(m) / 2
    why:
      ja: $\bar{X}$ の分散だけを使っている。$\bar{Y}$ の分散も加える。
      en: This uses only the variance of $\bar{X}$; add that of $\bar{Y}$.
  n-for-sqrt-n: sqrt((s / m)^2 + (s / n)^2) / 2
  sd-for-variance: sqrt(s / m + s / n) / 2
solution:
  ja: |
    $E[\bar{X}] = a + b$、$E[\bar{Y}] = a - b$ より、$b$ の不偏推定量は $(\bar{X} - \bar{Y})/2$ である。独立なので分散は
    $$\frac{1}{4}\left(\frac{<<s>>^2}{<<m>>} + \frac{<<s>>^2}{<<n>>}\right) = <<v / 4>>$$
    標準偏差は $\sqrt{<<v / 4>>} = <<answer>>$ mg である。差をとっても分散は足し合わされる。
  en: |
    As $E[\bar{X}] = a + b$ and $E[\bar{Y}] = a - b$, the estimator is $(\bar{X} - \bar{Y})/2$. By independence its variance is
    $$\frac{1}{4}\left(\frac{<<s>>^2}{<<m>>} + \frac{<<s>>^2}{<<n>>}\right) = <<v / 4>>$$
    The SD is $\sqrt{<<v / 4>>} = <<answer>>$ mg. Variances add even in a difference.
