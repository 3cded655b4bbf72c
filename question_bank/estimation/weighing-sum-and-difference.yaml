title: {ja: 和と差の測定から作る推定量, en: An estimator from a sum and a difference}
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
      ja: 分散を 2 で割ると $\sqrt{<<v>>/2} = <<this>>$ になる。推定量を 1/2 倍すると、分散は 1/4 倍になる。
      en: Halving the variance gives $\sqrt{<<v>>/2} = <<this>>$. Halving an estimator quarters its variance.
  factor-dropped:
    value: sqrt(v)
    why:
      ja: $\sqrt{<<v>>} = <<this>>$ は $\bar{X} - \bar{Y}$ の標準偏差である。これは $2b$ の推定量なので、2 で割る。
      en: $\sqrt{<<v>>} = <<this>>$ is the SD of $\bar{X} - \bar{Y}$. That estimates $2b$, so halve it.
  sds-added:
    value: (s / sqrt(m) + s / sqrt(n)) / 2
    why:
      ja: 標準偏差を足すと $(<<s>>/\sqrt{<<m>>} + <<s>>/\sqrt{<<n>>})/2 = <<this>>$ になる。足せるのは分散である。
      en: Adding SDs gives $(<<s>>/\sqrt{<<m>>} + <<s>>/\sqrt{<<n>>})/2 = <<this>>$. It is variances that add.
  sqrt-forgotten:
    value: v / 4
    why:
      ja: $<<v>>/4 = <<this>>$ は分散である。平方根をとる。
      en: $<<v>>/4 = <<this>>$ is the variance. Take its root.
  variances-subtracted:
    value: sqrt(abs(s^2 / m - s^2 / n)) / 2
    why:
      ja: 分散を引くと $\sqrt{<<s^2>>/<<min(m, n)>> - <<s^2>>/<<max(m, n)>>}/2 = <<this>>$ になる。差の分散も、分散の和である。
      en: Subtracting variances gives $\sqrt{<<s^2>>/<<min(m, n)>> - <<s^2>>/<<max(m, n)>>}/2 = <<this>>$. They add in a difference too.
  one-variance-only:
    value: s / sqrt(m) / 2
    why:
      ja: $\bar{X}$ の分散だけを使うと $\sqrt{<<s^2>>/<<m>>}/2 = <<this>>$ になる。$\bar{Y}$ の分散も加える。
      en: The variance of $\bar{X}$ alone gives $\sqrt{<<s^2>>/<<m>>}/2 = <<this>>$. Add that of $\bar{Y}$.
  n-for-sqrt-n:
    value: sqrt((s / m)^2 + (s / n)^2) / 2
    why:
      ja: 標準偏差を回数で割ると $\sqrt{(<<s>>/<<m>>)^2 + (<<s>>/<<n>>)^2}/2 = <<this>>$ になる。回数で割るのは分散である。
      en: Dividing the SD by the counts gives $\sqrt{(<<s>>/<<m>>)^2 + (<<s>>/<<n>>)^2}/2 = <<this>>$. Divide the variance.
  sd-for-variance:
    value: sqrt(s / m + s / n) / 2
    why:
      ja: <<s>> を分散とみると $\sqrt{<<s>>/<<m>> + <<s>>/<<n>>}/2 = <<this>>$ になる。標準偏差なので2乗する。
      en: Taking <<s>> as the variance gives $\sqrt{<<s>>/<<m>> + <<s>>/<<n>>}/2 = <<this>>$. Square it first.
  sd-for-se:
    value: s / sqrt(2)
    why:
      ja: 測定回数で割り忘れると $\sqrt{<<s^2>> + <<s^2>>}/2 = <<this>>$ になる。平均の分散は回数で割る。
      en: Ignoring the counts gives $\sqrt{<<s^2>> + <<s^2>>}/2 = <<this>>$. A mean's variance is divided by its count.
solution:
  - ja: まず、期待値がちょうど $b$ になる組合せを見つける。次に、独立な量の分散の規則でそのばらつきを求める。
    en: First find the combination whose expectation is $b$. Then use the rules for variances of independent quantities.
  - ask: {ja: 不偏推定量はどのような式か。, en: 'What is the unbiased estimator?'}
    ja: $E[\bar{X}] = a + b$、$E[\bar{Y}] = a - b$ なので、引くと $a$ が消えて $2b$ が残る。推定量は $(\bar{X} - \bar{Y})/2$ である。
    en: As $E[\bar{X}] = a + b$ and $E[\bar{Y}] = a - b$, subtracting leaves $2b$. The estimator is $(\bar{X} - \bar{Y})/2$.
  - ask: {ja: 2 つの平均の差の分散はいくらか。, en: 'What is the variance of the difference of the means?'}
    ja: 平均の分散は、1 回の分散を回数で割ったものである。独立なので、差の分散はその和になる。
    en: Each mean has one reading's variance over its count. By independence, the difference has their sum.
    work: $$\frac{<<s>>^2}{<<m>>} + \frac{<<s>>^2}{<<n>>} = <<v>>$$
  - ja: 1/2 倍すると分散は 1/4 倍になる。その平方根が、$b$ の推定の誤差の目安（mg）である。
    en: Halving quarters the variance. Its root is the typical error in estimating $b$, in mg.
    work: $$\sqrt{<<v>>/4} = <<answer>>$$
