title: {ja: 母平均の2乗の不偏推定, en: Unbiased estimate of a squared mean}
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
    顕微鏡で、正方形の微小な結晶の 1 辺の長さ $\mu$（単位はマイクロメートル）を独立に <<n>> 回測った。測定値は平均 $\mu$、分散 $\sigma^2$（未知）の分布に従う。標本平均は <<m>>、不偏分散の平方根は <<s>> であった（架空のデータ）。
    標本平均 $\bar{X}$ と不偏分散 $S^2$ を使い、$\bar{X}^2 + cS^2$ が面積 $\mu^2$ の不偏推定量となるように定数 $c$ を定める。面積の推定値はいくらか。最も適切なものを一つ選べ。
  en: |
    The side $\mu$ (in micrometres) of a tiny square crystal was measured <<n>> times independently. Each reading has mean $\mu$ and unknown variance $\sigma^2$. The sample mean was <<m>> and the root of the unbiased variance <<s>> (fictitious data).
    With sample mean $\bar{X}$ and unbiased variance $S^2$, the constant $c$ is chosen to make $\bar{X}^2 + cS^2$ unbiased for the area $\mu^2$. What is the estimate of the area?
answer:
  number: m^2 - bias
  digits: 2
  range: [0, inf]
mistakes:
  function-of-mean:
    value: m^2
    why:
      ja: $<<m>>^2 = <<this>>$ は標本平均をそのまま2乗した値で、平均的に $\sigma^2/n$ だけ大きすぎる。その推定値を引く。
      en: $<<m>>^2 = <<this>>$ is just the squared mean, too large by $\sigma^2/n$ on average. Subtract an estimate of that.
  sign-reversed:
    value: m^2 + bias
    why:
      ja: 偏りの推定値を足すと $<<m^2>> + <<bias>> = <<this>>$ になる。大きすぎる分なので引く。
      en: Adding the estimated bias gives $<<m^2>> + <<bias>> = <<this>>$. It is an excess, so subtract it.
  sd-for-variance:
    value: m^2 - s / n
    why:
      ja: <<s>> を2乗し忘れると $<<m^2>> - <<s>>/<<n>> = <<this>>$ になる。
      en: Without squaring <<s>>, $<<m^2>> - <<s>>/<<n>> = <<this>>$.
  sd-for-se:
    value: m^2 - s^2
    why:
      ja: 1 回の測定の分散を引くと $<<m^2>> - <<s^2>> = <<this>>$ になる。引くのは標本平均の分散 $S^2/n$ である。
      en: Subtracting one reading's variance gives $<<m^2>> - <<s^2>> = <<this>>$. Subtract the mean's, $S^2/n$.
  n-minus-1-for-n:
    value: m^2 - s^2 / (n - 1)
    why:
      ja: 不偏分散をさらに <<n - 1>> で割ると $<<m^2>> - <<s^2>>/<<n - 1>> = <<this>>$ になる。平均の分散は <<n>> で割る。
      en: Dividing by <<n - 1>> again gives $<<m^2>> - <<s^2>>/<<n - 1>> = <<this>>$. A mean's variance divides by <<n>>.
  extra-sqrt:
    value: m^2 - s^2 / sqrt(n)
    why:
      ja: 分散を $\sqrt{n}$ で割ると $<<m^2>> - <<s^2>>/\sqrt{<<n>>} = <<this>>$ になる。平均の分散は $n$ で割る。
      en: Dividing the variance by $\sqrt{n}$ gives $<<m^2>> - <<s^2>>/\sqrt{<<n>>} = <<this>>$. Divide by $n$.
  n-for-sqrt-n:
    value: m^2 - s^2 / n^2
    why:
      ja: 標準誤差を $S/n$ とすると $<<m^2>> - (<<s>>/<<n>>)^2 = <<this>>$ になる。標準誤差は $S/\sqrt{n}$ である。
      en: A standard error of $S/n$ gives $<<m^2>> - (<<s>>/<<n>>)^2 = <<this>>$. It is $S/\sqrt{n}$.
  wrong-constant:
    value: m^2 + s^2
    why:
      ja: $c = 1$ とした $<<m^2>> + <<s^2>> = <<this>>$ は、測定値の2乗の期待値 $\mu^2 + \sigma^2$ に近い量である。$\mu^2$ を得るには偏りを引く。
      en: With $c = 1$, $<<m^2>> + <<s^2>> = <<this>>$ is near a squared reading's expectation, $\mu^2 + \sigma^2$. For $\mu^2$, subtract the bias.
solution:
  - ja: 不偏推定量とは、期待値が推定したい量に等しい推定量である。$\bar{X}^2$ の期待値が $\mu^2$ からどれだけずれるかを調べ、そのずれを $cS^2$ で打ち消す。
    en: An unbiased estimator has the target as its expectation. Find how far the expectation of $\bar{X}^2$ is from $\mu^2$, and cancel that with $cS^2$.
  - ask: {ja: 標本平均の2乗の期待値はどうなるか。, en: 'What is the expectation of the squared mean?'}
    ja: 2乗の期待値は「期待値の2乗 + 分散」である。測定回数を $n$ とする。
    en: The expectation of a square is the squared expectation plus the variance. Let $n$ be the number of readings.
    work: $$E[\bar{X}^2] = \mu^2 + \sigma^2/n$$
  - ask: {ja: 定数 c はいくらか。, en: 'What is c?'}
    ja: $E[S^2] = \sigma^2$ なので、全体の期待値は $\mu^2 + (1/n + c)\sigma^2$ である。かっこの中を 0 にする。
    en: As $E[S^2] = \sigma^2$, the whole has expectation $\mu^2 + (1/n + c)\sigma^2$. Make the bracket 0.
    work: $$c = -1/<<n>>$$
  - ja: 観測値を代入する。面積の不偏な推定値は、標本平均の2乗より少し小さい。
    en: Put in the data. The unbiased estimate of the area is a little below the squared mean.
    work: $$<<m>>^2 - \frac{<<s>>^2}{<<n>>} = <<answer>>$$
