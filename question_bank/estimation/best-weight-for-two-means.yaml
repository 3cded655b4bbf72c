topic: estimation.estimators
level: 3
terms: [不偏性, 推定量の分散の比較]
given:
  m: integer(3, 16)
  n: integer(3, 16)
  a: integer(2, 8)
  b: integer(2, 8)
steps:
  va: a^2 / m
  vb: b^2 / n
  w: vb / (va + vb)
require:
  - a != b and m != n and 0.15 < w < 0.85 and abs(w - 0.5) > 0.04
text:
  ja: |
    ある試料の質量 $\mu$ を、はかり A で <<m>> 回、はかり B で <<n>> 回測り、それぞれの平均を $\bar{X}$、$\bar{Y}$ とする。測定は互いに独立で偏りがなく、1 回の測定の標準偏差は A が <<a>> mg、B が <<b>> mg である（架空の設定）。
    不偏推定量 $w\bar{X} + (1 - w)\bar{Y}$ の分散を最小にする $w$ はいくらか。最も適切なものを一つ選べ。
  en: |
    A specimen of mass $\mu$ is weighed <<m>> times on balance A and <<n>> times on balance B, giving means $\bar{X}$ and $\bar{Y}$. Weighings are independent and unbiased, with an SD of <<a>> mg on A and <<b>> mg on B (a fictitious setting).
    What value of $w$ minimises the variance of the unbiased estimator $w\bar{X} + (1 - w)\bar{Y}$?
answer:
  number: w
  digits: 2
  range: [0, 1]
mistakes:
  roles-swapped:
    value: 1 - w
    why:
      ja: これは $\bar{Y}$ の重みである。分散の小さいほうに大きい重みをつける。
      en: That is the weight of $\bar{Y}$. The mean with less variance gets more weight.
  weights-ignored:
    value: 0.5
    why:
      ja: 等しい重みが最良なのは、2 つの平均の分散が等しいときだけである。
      en: Equal weights are best only if the two means have equal variances.
  wrong-weights:
    value: m / (m + n)
    why:
      ja: 測定回数だけで重みを決め、はかりの精度の違いを無視している。
      en: This weights by the numbers of weighings and ignores the balances' precision.
  sd-for-se:
    value: b^2 / (a^2 + b^2)
    why:
      ja: 1 回の測定の分散を使っている。平均の分散は測定回数で割る。
      en: This uses the variances of single weighings, not of the means.
  sd-for-variance:
    value: (b / n) / (a / m + b / n)
    why:
      ja: 標準偏差を2乗せずに回数で割っている。
      en: The SDs were divided by the counts without being squared.
  extra-sqrt:
    value: sqrt(vb) / (sqrt(va) + sqrt(vb))
    why:
      ja: 標準誤差の逆数に比例させている。最良の重みは分散の逆数に比例する。
      en: This weights by inverse standard errors, not inverse variances.
  n-for-sqrt-n:
    value: (b / n)^2 / ((a / m)^2 + (b / n)^2)
    why:
      ja: 平均の分散を $\sigma^2/n^2$ としている。正しくは $\sigma^2/n$ である。
      en: This takes a mean's variance as $\sigma^2/n^2$, not $\sigma^2/n$.
  multiplied-for-divided:
    value: b^2 * n / (a^2 * m + b^2 * n)
    why:
      ja: 分散に回数を掛けている。それは平均ではなく合計の分散である。
      en: Multiplying by the counts gives the variances of totals, not means.
solution:
  ja: |
    平均の分散は $V_A = <<a>>^2/<<m>> = <<va>>$、$V_B = <<b>>^2/<<n>> = <<vb>>$ である。推定量の分散 $w^2 V_A + (1 - w)^2 V_B$ を $w$ で微分して 0 とおくと
    $$w = \frac{V_B}{V_A + V_B} = \frac{<<vb>>}{<<va>> + <<vb>>} = <<answer>>$$
    最良の重みは、それぞれの分散の逆数に比例する。
  en: |
    The means have variances $V_A = <<a>>^2/<<m>> = <<va>>$ and $V_B = <<b>>^2/<<n>> = <<vb>>$. Setting the derivative of $w^2 V_A + (1 - w)^2 V_B$ to 0 gives
    $$w = \frac{V_B}{V_A + V_B} = \frac{<<vb>>}{<<va>> + <<vb>>} = <<answer>>$$
    The best weights are proportional to the inverse variances.
