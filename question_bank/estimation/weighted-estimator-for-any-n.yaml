title: {ja: 一般の n での加重推定量の偏りと分散, en: Bias and variance of a weighted estimator for any n}
topic: estimation.estimators
level: 3
terms: [不偏性, 一致性, 推定量の分散の比較]
given:
  a: integer(2, 9)
  b: integer(2, 9)
  d: a + b - 2 + choice([0, 0, -1, 1, 2])
steps:
  e: a + b - 2
  q: a^2 + b^2 - 2
text:
  - ja: $X_1, \ldots, X_n$（$n \ge 3$）は互いに独立で、平均 $\mu > 0$、分散 $\sigma^2 > 0$ の同じ分布に従う。最初と最後の観測値の重みを変えた、$\mu$ の次の推定量を考える。間の観測値の係数はすべて 1 である。
    en: $X_1, \ldots, X_n$ ($n \ge 3$) are independent and identically distributed, with mean $\mu > 0$ and variance $\sigma^2 > 0$. This estimator of $\mu$ reweights the first and last observations; all those between have coefficient 1.
  - $$T = \frac{<<a>>X_1 + X_2 + \cdots + X_{n-1} + <<b>>X_n}{n + <<d>>}$$
  - ja: 記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
    en: Which of the statements are correct?
answer:
  statements:
    - claim: {ja: $T$ の期待値は $\mu$ に等しい。, en: The expectation of $T$ equals $\mu$.}
      opposite: {ja: $T$ の期待値は $\mu$ と異なる。, en: The expectation of $T$ differs from $\mu$.}
      holds: e == d
      mistake: bias-misjudged
      why:
        ja: 期待値は $\mu$ の $(n + <<e>>)/(n + <<d>>)$ 倍である。
        en: The expectation is $(n + <<e>>)/(n + <<d>>)$ times $\mu$.
      feedback:
        ja: 係数が 1 の項は $n$ 個ではなく $n - 2$ 個である。係数の和を分母と比べる。
        en: There are $n - 2$ terms with coefficient 1, not $n$. Compare the total of the coefficients with the divisor.
    - right:
        ja: $T$ の分散は $(n + <<q>>)\sigma^2/(n + <<d>>)^2$ である。
        en: The variance of $T$ is $(n + <<q>>)\sigma^2/(n + <<d>>)^2$.
      wrong:
        ja: $T$ の分散は $(n + <<e>>)\sigma^2/(n + <<d>>)^2$ である。
        en: The variance of $T$ is $(n + <<e>>)\sigma^2/(n + <<d>>)^2$.
      mistake: scale-not-squared
      why:
        ja: 分子の係数の2乗和は $n + <<q>>$ で、これを分母の2乗で割る。
        en: The squared coefficients add up to $n + <<q>>$, which is divided by the squared divisor.
      feedback:
        ja: $<<a>>X_1$ の分散は $<<a>>\sigma^2$ ではなく $<<a^2>>\sigma^2$ である。分子の係数も2乗する。
        en: $<<a>>X_1$ has variance $<<a^2>>\sigma^2$, not $<<a>>\sigma^2$. Square the coefficients on top too.
    - right:
        ja: $n$ を大きくすると、$T$ の分散は 0 に近づく。
        en: As $n$ grows, the variance of $T$ tends to 0.
      wrong:
        ja: $n$ を大きくすると、$T$ の分散は $\sigma^2$ に近づく。
        en: As $n$ grows, the variance of $T$ tends to $\sigma^2$.
      group: limit
      mistake: estimator-properties-confused
      why:
        ja: 分散の分子は $n$ の 1 次式、分母は 2 次式なので 0 に近づく。期待値も $\mu$ に近づくので、$T$ は一致推定量である。
        en: The variance is linear in $n$ over quadratic, so it tends to 0. The expectation tends to $\mu$, so $T$ is consistent.
      feedback:
        ja: 分母を2乗し忘れると $\sigma^2$ が残る。両端の重みも、$n$ が増えれば全体の中で小さくなる。
        en: Forgetting to square the divisor leaves $\sigma^2$. Even the end weights fade as $n$ grows.
    - each: k in [5, 10]
      group: limit
      when: abs(k * (k + q) / (k + d)^2 - 1.5) > 0.05
      claim:
        ja: $n = <<k>>$ のとき、$T$ の分散は標本平均の分散の 1.5 倍より大きい。
        en: For $n = <<k>>$, the variance of $T$ is more than 1.5 times that of the sample mean.
      opposite:
        ja: $n = <<k>>$ のとき、$T$ の分散は標本平均の分散の 1.5 倍より小さい。
        en: For $n = <<k>>$, the variance of $T$ is less than 1.5 times that of the sample mean.
      holds: k * (k + q) / (k + d)^2 > 1.5
      mistake: scale-not-squared
      why:
        ja: 標本平均の分散 $\sigma^2/<<k>>$ との比は $<<k>> \times <<k + q>>/<<k + d>>^2 = <<k * (k + q) / (k + d)^2:.2f>>$ である。
        en: Its ratio to the mean's variance, $\sigma^2/<<k>>$, is $<<k>> \times <<k + q>>/<<k + d>>^2 = <<k * (k + q) / (k + d)^2:.2f>>$.
      feedback:
        ja: 分母が大きいと分散は小さく見えるが、大きい係数は2乗で効く。$n$ を代入して比を計算する。
        en: A large divisor suggests a small variance, but large coefficients count as squares. Put in $n$ and work out the ratio.
solution:
  - ja: 独立な観測値の定数倍の和では、期待値は「係数の和 × $\mu$」、分散は「係数の2乗和 × $\sigma^2$」である。一般の $n$ では、同じ係数の項がいくつあるかを数える。
    en: A weighted sum of independent values has expectation $\mu$ times the sum of the coefficients, and variance $\sigma^2$ times the sum of their squares. For general $n$, count the terms that share a coefficient.
  - ja: 両端を除く $n - 2$ 個の係数が 1 である。分母は、分散では2乗になる。
    en: The $n - 2$ inner terms have coefficient 1. In the variance, the divisor is squared.
    work: |
      $$E[T] = \frac{<<a>> + (n - 2) + <<b>>}{n + <<d>>}\mu = \frac{n + <<e>>}{n + <<d>>}\mu$$
      $$V[T] = \frac{<<a>>^2 + (n - 2) + <<b>>^2}{(n + <<d>>)^2}\sigma^2 = \frac{n + <<q>>}{(n + <<d>>)^2}\sigma^2$$
