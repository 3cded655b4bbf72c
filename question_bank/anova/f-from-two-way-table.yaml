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
    why: {ja: 畑の違いを残差に含めた、一元配置の F 比である。, en: That is the one-way F; the differences among fields have been left in the residual.}
  ss-for-ms: sa / se
  n-for-n-minus-1:
    value: sa / 3 / ve
    why: {ja: 品種の自由度は 3 ではなく 2 である。, en: The varieties have 2 degrees of freedom and not 3.}
  wrong-df-source:
    value: sa / 2 / (se / 9)
    why: {ja: 残差の自由度を 9 としている。畑の自由度 3 も引いて 6 である。, en: This gives the residual 9 degrees of freedom. The fields take 3 of them and leave 6.}
  wrong-df-source#2:
    value: sa / 2 / (se / 11)
    why: {ja: 残差平方和を全体の自由度 11 で割っている。, en: This divides the residual sum of squares by the total's 11 degrees of freedom.}
  roles-swapped:
    value: sb / 3 / ve
    why: {ja: これは畑による差を検定する F 比である。, en: That is the F ratio for differences among the fields.}
  division-forgotten:
    value: sa / ve
    why: {ja: 品種の平方和を自由度 2 で割っていない。, en: The varieties' sum of squares has not been divided by its 2 degrees of freedom.}
solution:
  ja: |
    畑をブロックとする乱塊法である。各平均と全体の平均 <<g>> との差を2乗して足し、1 つの平均に含まれる観測値の個数を掛ける。
    - 品種の平方和：$4 \times (<<[(m - g)^2 for m in ms]:sum>>) = <<sa>>$（自由度 2）
    - 畑の平方和：$3 \times (<<[(m - g)^2 for m in bs]:sum>>) = <<sb>>$（自由度 3）
    - 残差平方和：$<<st>> - <<sa>> - <<sb>> = <<se>>$（自由度 $2 \times 3 = 6$）
    $$F = \frac{<<sa>> / 2}{<<se>> / 6} = \frac{<<sa / 2>>}{<<ve>>} = <<answer>>$$
    畑の違いを残差から除いたうえで、品種の差を誤差と比べている。
  en: |
    This is a randomised block design with fields as blocks. Add the squared deviations of the means from the grand mean, <<g>>, and multiply by the number of values in each mean.
    - Varieties: $4 \times (<<[(m - g)^2 for m in ms]:sum>>) = <<sa>>$, on 2 degrees of freedom
    - Fields: $3 \times (<<[(m - g)^2 for m in bs]:sum>>) = <<sb>>$, on 3
    - Residual: $<<st>> - <<sa>> - <<sb>> = <<se>>$, on $2 \times 3 = 6$
    $$F = \frac{<<sa>> / 2}{<<se>> / 6} = \frac{<<sa / 2>>}{<<ve>>} = <<answer>>$$
    The varieties are compared with an error from which the field differences have been removed.
