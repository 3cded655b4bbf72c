title: {ja: 分散を最小にする重み, en: The weight that minimises the variance}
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
      ja: これは $\bar{Y}$ の重みである。分散の小さい平均を重くするので、$w$ の分子には B の分散がくる。
      en: This is the weight of $\bar{Y}$. The steadier mean gets more weight, so B's variance goes on top.
      work: $$<<va>>/(<<va>> + <<vb>>) = <<this>>$$
  weights-ignored:
    value: 0.5
    why:
      ja: 2 つの平均を同等に扱うと <<this>> になる。分散が違うので、小さいほうを重くする。
      en: Treating the two means alike gives <<this>>. Their variances differ, so favour the smaller.
  wrong-weights:
    value: m / (m + n)
    why:
      ja: 測定回数だけで重みを決めている。はかりの精度も含めた、平均の分散で決める。
      en: This weights by the counts alone. Use the means' variances, which include the precision.
      work: $$<<m>>/(<<m>> + <<n>>) = <<this>>$$
  sd-for-se:
    value: b^2 / (a^2 + b^2)
    why:
      ja: 1 回の測定の分散を使っている。平均の分散は、これを測定回数で割る。
      en: This uses the variances of single weighings. Divide each by its count.
      work: $$<<b^2>>/(<<a^2>> + <<b^2>>) = <<this>>$$
  sd-for-variance:
    value: (b / n) / (a / m + b / n)
    why:
      ja: 標準偏差をそのまま回数で割っている。先に2乗して分散にする。
      en: This divides the SDs by the counts. Square them first.
      work: $$\frac{<<b>>/<<n>>}{<<a>>/<<m>> + <<b>>/<<n>>} = <<this>>$$
  extra-sqrt:
    value: sqrt(vb) / (sqrt(va) + sqrt(vb))
    why:
      ja: 標準誤差で重みを決めている。平方根をとらず、分散のまま使う。
      en: This weights by standard errors. Keep the variances, without roots.
      work: $$\frac{\sqrt{<<vb>>}}{\sqrt{<<va>>} + \sqrt{<<vb>>}} = <<this>>$$
  n-for-sqrt-n:
    value: (b / n)^2 / ((a / m)^2 + (b / n)^2)
    why:
      ja: 平均の分散を $\sigma^2/n^2$ としている。正しくは $\sigma^2/n$ である。
      en: This takes a mean's variance as $\sigma^2/n^2$. It is $\sigma^2/n$.
      work: $$\frac{(<<b>>/<<n>>)^2}{(<<a>>/<<m>>)^2 + (<<b>>/<<n>>)^2} = <<this>>$$
  multiplied-for-divided:
    value: b^2 * n / (a^2 * m + b^2 * n)
    why:
      ja: 分散に回数を掛けると合計の分散になる。平均の分散は回数で割る。
      en: Multiplying by the counts gives the variances of totals. For means, divide.
      work: $$\frac{<<b^2>> \times <<n>>}{<<a^2>> \times <<m>> + <<b^2>> \times <<n>>} = <<this>>$$
solution:
  - ja: 推定量の分散を $w$ の式で表すと 2 次関数になる。その最小点を求める。
    en: The estimator's variance is a quadratic in $w$. Find where it is least.
  - ask: {ja: 2 つの平均の分散はいくらか。, en: 'What are the variances of the two means?'}
    ja: $\bar{X}$、$\bar{Y}$ の分散 $V_A$、$V_B$ は、1 回の測定の分散を回数で割ったものである。
    en: The variances $V_A$ and $V_B$ of $\bar{X}$ and $\bar{Y}$ are one weighing's variance over the count.
    work: |
      $$V_A = <<a>>^2/<<m>> = <<va>>$$
      $$V_B = <<b>>^2/<<n>> = <<vb>>$$
  - ask: {ja: 分散が最小になる条件は何か。, en: 'What holds at the minimum?'}
    ja: 独立なので、分散は係数を2乗して足した $w^2 V_A + (1 - w)^2 V_B$ である。$w$ で微分して 0 とおく。
    en: By independence the variance is $w^2 V_A + (1 - w)^2 V_B$, with the coefficients squared. Set its derivative to 0.
    work: $$2wV_A - 2(1 - w)V_B = 0$$
  - ja: これを $w$ について解く。分散の小さい平均ほど重みが大きくなる。
    en: Solve for $w$. The mean with the smaller variance gets the larger weight.
    work: $$w = \frac{V_B}{V_A + V_B} = \frac{<<vb>>}{<<va>> + <<vb>>} = <<answer>>$$
