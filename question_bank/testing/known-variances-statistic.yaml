topic: testing.two-means
level: 1
terms: [母平均の差の検定, 分散既知]
given:
  n1: integer(10, 25, 5)
  n2: integer(30, 50, 10)
  s1: integer(4, 9)
  s2: integer(4, 9)
  m2: decimal(245.0, 255.0, 0.1)
  m1: round(m2 + decimal(1.1, 2.9, 0.05) * sqrt(s1^2 / n1 + s2^2 / n2), 1)
steps:
  d: m1 - m2
  v: s1^2 / n1 + s2^2 / n2
  z: d / sqrt(v)
  reject: z > 1.96
require:
  - s1 != s2 and abs(z - 1.96) > 0.03
text:
  ja: 機械 A、B が詰める内容量（g）は正規分布に従い、母標準偏差はそれぞれ <<s1>>、<<s2>> と分かっている。独立に無作為抽出した A の <<n1>> 袋の平均は <<m1>>、B の <<n2>> 袋の平均は <<m2>> であった（架空のデータ）。母平均が等しいという帰無仮説の下で標準正規分布に従う検定統計量（A − B）の値はいくらか。最も適切なものを一つ選べ。
  en: Fill weights (g) from machines A and B are normal with known standard deviations <<s1>> and <<s2>>. Independent random samples of <<n1>> bags from A and <<n2>> from B have means <<m1>> and <<m2>> (fictitious data). What is the value of the statistic for A − B that is standard normal if the population means are equal?
answer:
  number: z
  digits: 2
mistakes:
  sds-added: d / (s1 / sqrt(n1) + s2 / sqrt(n2))
  sd-for-se: d / sqrt(s1^2 + s2^2)
  sqrt-forgotten: d / v
  sd-for-variance: d / sqrt(s1 / n1 + s2 / n2)
  variances-subtracted: d / sqrt(abs(s1^2 / n1 - s2^2 / n2))
  one-variance-only: d / (s1 / sqrt(n1))
  wrong-n:
    value: d / sqrt((s1^2 + s2^2) / (n1 + n2))
    why:
      ja: 分散は、それぞれの標本サイズで割ってから足す。
      en: Divide each variance by its own sample size before adding.
solution:
  ja: |
    独立な標本平均の差の分散は、それぞれの分散 $\sigma^2/n$ の和である。
    $$z = \frac{<<m1>> - <<m2>>}{\sqrt{<<s1>>^2/<<n1>> + <<s2>>^2/<<n2>>}} = \frac{<<d>>}{\sqrt{<<v>>}} = <<answer>>$$
    $<<answer>> <<">" if reject else "<">> 1.96$ なので、有意水準 5% の両側検定では帰無仮説を<<"棄却する" if reject else "棄却しない">>。
  en: |
    The variance of a difference of independent means is the sum of their variances $\sigma^2/n$.
    $$z = \frac{<<m1>> - <<m2>>}{\sqrt{<<s1>>^2/<<n1>> + <<s2>>^2/<<n2>>}} = \frac{<<d>>}{\sqrt{<<v>>}} = <<answer>>$$
    As $<<answer>> <<">" if reject else "<">> 1.96$, a two-sided test at 5% <<"rejects" if reject else "does not reject">> the null.
