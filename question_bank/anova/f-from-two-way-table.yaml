title: {ja: 乱塊法のデータから求める F 比, en: F from randomised-block data}
topic: anova.blocking
level: 3
terms: [二元配置の表, 乱塊法, ブロック化]
draw:
  base: integer(35, 65)
  by_variety: shuffle(choice([[-2, 0, 2], [-3, 1, 2], [-2, -1, 3], [-3, 0, 3], [-1, -1, 2]]))
  by_field: shuffle(choice([[-3, -1, 1, 3], [-4, 0, 1, 3], [-2, -2, 1, 3], [-3, -2, 1, 4], [-2, -1, 0, 3]]))
  u: shuffle(choice([[-2, -1, 1, 2], [-1, -1, 0, 2], [-2, 0, 1, 1]]))
  v: shuffle(choice([[-1, 0, 0, 1], [-2, 0, 0, 2], [-1, -1, 1, 1]]))
given:
  xa: '[base + by_variety[0] + d + e for d, e in zip(by_field, u)]'
  xb: '[base + by_variety[1] + d + e for d, e in zip(by_field, v)]'
  xc: '[base + by_variety[2] + d - e - h for d, e, h in zip(by_field, u, v)]'
  st: sum_squares(concat(xa, xb, xc))
steps:
  ms: '[mean(xa), mean(xb), mean(xc)]'
  bs: '[(a + b + c) / 3 for a, b, c in zip(xa, xb, xc)]'
  g: mean(ms)
  sa: 4 * sum_squares(ms)
  sb: 3 * sum_squares(bs)
  se: st - sa - sb
  ve: se / 6
  ratio: sa / 2 / ve
text:
  ja: |
    4 枚の畑をそれぞれ 3 区画に分け、畑ごとに品種 A、B、C を無作為に割り付けた。次の表は収量（kg）の架空のデータで、総平方和は <<st>> である。
    | 品種 | 畑 1 | 畑 2 | 畑 3 | 畑 4 | 平均 |
    | A | <<xa>> | <<ms[0]>> |
    | B | <<xb>> | <<ms[1]>> |
    | C | <<xc>> | <<ms[2]>> |
    | 平均 | <<bs>> | <<g>> |
    交互作用はないとして、この実験の計画に合った分散分析を行う。品種による差を検定する F 比はいくらか。最も適切なものを一つ選べ。
  en: |
    Each of four fields was split into three plots, and varieties A, B and C were assigned at random within each field. These fictitious yields (kg) have a total sum of squares of <<st>>.
    | Variety | Field 1 | Field 2 | Field 3 | Field 4 | Mean |
    | A | <<xa>> | <<ms[0]>> |
    | B | <<xb>> | <<ms[1]>> |
    | C | <<xc>> | <<ms[2]>> |
    | Mean | <<bs>> | <<g>> |
    Assume no interaction. In the analysis of variance that suits this design, what is the F ratio for differences among the varieties?
answer: {number: ratio, digits: 2, range: [0, inf]}
mistakes:
  block-ignored:
    value: sa / 2 / ((se + sb) / 9)
    why: {ja: $<<sa / 2>> / (<<se + sb>> / 9) = <<this>>$ は一元配置の F 比である。畑の平方和と自由度を残差から除く。, en: $<<sa / 2>> / (<<se + sb>> / 9) = <<this>>$ is the one-way F. Take the fields out of the residual.}
  ss-for-ms:
    value: sa / se
    why: {ja: $<<sa>> / <<se>> = <<this>>$ は平方和の比である。それぞれを自由度で割る。, en: $<<sa>> / <<se>> = <<this>>$ is a ratio of sums of squares. Divide each by its degrees of freedom.}
  n-for-n-minus-1:
    value: sa / 3 / ve
    why: {ja: $(<<sa>> / 3) / <<ve>> = <<this>>$ は品種の数で割っている。自由度は 2 である。, en: $(<<sa>> / 3) / <<ve>> = <<this>>$ divides by the number of varieties. They have 2 degrees of freedom.}
  wrong-df-source:
    value: sa / 2 / (se / 9)
    why: {ja: $<<sa / 2>> / (<<se>> / 9) = <<this>>$ は残差の自由度を 9 としている。畑の自由度 3 も引いて 6 である。, en: $<<sa / 2>> / (<<se>> / 9) = <<this>>$ gives the residual 9 degrees of freedom. The fields take 3 and leave 6.}
  wrong-df-source#2:
    value: sa / 2 / (se / 11)
    why: {ja: $<<sa / 2>> / (<<se>> / 11) = <<this>>$ は全体の自由度を使っている。残差の自由度は 6 である。, en: $<<sa / 2>> / (<<se>> / 11) = <<this>>$ uses the total degrees of freedom. The residual has 6.}
  roles-swapped:
    value: sb / 3 / ve
    why: {ja: $(<<sb>> / 3) / <<ve>> = <<this>>$ は畑による差の F 比である。分子には品種の平均平方を置く。, en: $(<<sb>> / 3) / <<ve>> = <<this>>$ is the F for fields. Put the varieties on top.}
  division-forgotten:
    value: sa / ve
    why: {ja: $<<sa>> / <<ve>> = <<this>>$ は、品種の平方和を自由度 2 で割り忘れている。, en: In $<<sa>> / <<ve>> = <<this>>$ the sum for varieties has not been divided by its 2 degrees of freedom.}
  stopped-early:
    value: sa / 2
    why: {ja: $<<sa>> / 2 = <<this>>$ は品種の平均平方である。さらに残差の平均平方で割る。, en: $<<sa>> / 2 = <<this>>$ is the mean square for varieties. Divide it by the residual one.}
solution:
  - ja: どの畑にも全品種を割り付けているので、畑をブロックとする乱塊法である。総平方和を品種、畑、残差の 3 つに分け、品種の平均平方を残差の平均平方と比べる。
    en: Every field has every variety, so this is a randomised block design with fields as blocks. Split the total into varieties, fields and residual, and compare the first mean square with the last.
  - ask: {ja: 品種の平方和はいくらか。, en: 'What is the sum of squares for varieties?'}
    ja: 品種の平均と全体の平均 <<g>> との差を2乗して足し、1 品種あたりの個数 4 を掛けると、品種の平方和になる。
    en: Add the squared gaps between the variety means and the grand mean, <<g>>, and multiply by the 4 values in each.
    work: $$4 \times (<<[(m - g)^2 for m in ms]:sum>>) = <<sa>>$$
  - ask: {ja: 畑の平方和と残差平方和はいくらか。, en: 'What are the sums of squares for fields and residual?'}
    ja: 畑の平方和も同様に求め、1 枚あたりの個数 3 を掛ける。総平方和から 2 つを引いた残りが残差平方和である。
    en: Do the same for fields, which have 3 values each. What is left of the total is the residual.
    work: |
      $$3 \times (<<[(m - g)^2 for m in bs]:sum>>) = <<sb>>$$
      $$<<st>> - <<sa>> - <<sb>> = <<se>>$$
  - ja: 自由度は全体が $12 - 1 = 11$、品種が 2、畑が 3、残差が $11 - 2 - 3 = 6$ である。畑の違いを除いた誤差と比べた F 比は、次のとおりである。
    en: The degrees of freedom are $12 - 1 = 11$ in all, 2 for varieties, 3 for fields and $11 - 2 - 3 = 6$ for the residual. Against an error freed of field differences,
    work: $$F = \frac{<<sa>> / 2}{<<se>> / 6} = <<answer>>$$
