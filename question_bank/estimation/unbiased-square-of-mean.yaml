topic: estimation.estimators
level: 3
terms: [点推定, 不偏性, 推定量と推定値]
given:
  n: integer(3, 6)
  m: decimal(8.0, 16.0, 0.1)
  s: decimal(1.4, 2.8, 0.1)
steps:
  bias: s^2 / n
text:
  ja: |
    顕微鏡で、正方形の微小な結晶の 1 辺の長さ $\mu$（µm）を独立に <<n>> 回測った。測定値は平均 $\mu$、分散 $\sigma^2$（未知）の分布に従う。標本平均は <<m>>、不偏分散の平方根は <<s>> であった（架空のデータ）。
    標本平均 $\bar{X}$ と不偏分散 $S^2$ を使い、$\bar{X}^2 + cS^2$ が面積 $\mu^2$ の不偏推定量となるように定数 $c$ を定める。面積の推定値はいくらか。最も適切なものを一つ選べ。
  en: |
    The side $\mu$ (µm) of a tiny square crystal was measured <<n>> times independently. Each reading has mean $\mu$ and unknown variance $\sigma^2$. The sample mean was <<m>> and the root of the unbiased variance <<s>> (fictitious data).
    With sample mean $\bar{X}$ and unbiased variance $S^2$, the constant $c$ is chosen to make $\bar{X}^2 + cS^2$ unbiased for the area $\mu^2$. What is the estimate of the area?
answer:
  number: m^2 - bias
  digits: 2
mistakes:
  function-of-mean:
    value: m^2
    why:
      ja: $\bar{X}$ が不偏でも、その2乗は $\sigma^2/n$ だけ過大になる。
      en: Although $\bar{X}$ is unbiased, its square is too large by $\sigma^2/n$ on average.
  sign-reversed:
    value: m^2 + bias
    why:
      ja: 偏り $\sigma^2/n$ の推定値は、足すのではなく引く。
      en: The estimated bias is subtracted, not added.
  sd-for-variance:
    value: m^2 - s / n
    why:
      ja: <<s>> を2乗せずに $n$ で割っている。
      en: <<s>> was divided by $n$ without being squared.
  sd-for-se:
    value: m^2 - s^2
    why:
      ja: 引くのは 1 回の測定の分散ではなく、標本平均の分散 $S^2/n$ である。
      en: Subtract the variance of the mean, $S^2/n$, not that of one reading.
  n-minus-1-for-n:
    value: m^2 - s^2 / (n - 1)
    why:
      ja: $S^2/(n - 1)$ を引いている。標本平均の分散 $\sigma^2/n$ の不偏推定量は $S^2/n$ である。
      en: This subtracts $S^2/(n - 1)$. The mean's variance, $\sigma^2/n$, is estimated without bias by $S^2/n$.
  extra-sqrt:
    value: m^2 - s^2 / sqrt(n)
    why:
      ja: 分散を $\sqrt{n}$ で割っている。標本平均の分散は $\sigma^2/n$ である。
      en: This divides a variance by $\sqrt{n}$. The mean's variance is $\sigma^2/n$.
solution:
  ja: |
    $E[\bar{X}^2] = V[\bar{X}] + E[\bar{X}]^2 = \sigma^2/n + \mu^2$、$E[S^2] = \sigma^2$ なので、$c = -1/n$ とすれば偏りが消える。
    $$<<m>>^2 - \frac{<<s>>^2}{<<n>>} = <<m^2>> - <<bias>> = <<answer>>$$
    不偏な推定値は、標本平均の2乗より少し小さい。
  en: |
    Since $E[\bar{X}^2] = V[\bar{X}] + E[\bar{X}]^2 = \sigma^2/n + \mu^2$ and $E[S^2] = \sigma^2$, taking $c = -1/n$ removes the bias.
    $$<<m>>^2 - \frac{<<s>>^2}{<<n>>} = <<m^2>> - <<bias>> = <<answer>>$$
    The unbiased estimate is a little below the squared sample mean.
