topic: anova.blocking
level: 2
terms: [実験, ブロック化, 乱塊法]
stories:
  - design: {ja: <<b>> 枚の畑をそれぞれ <<k>> 区画に分け、畑ごとに <<k>> 品種を 1 区画ずつ無作為に割り付けて収量（kg）を測った, en: 'Each of <<b>> fields was split into <<k>> plots, <<k>> varieties were assigned at random one to a plot within each field, and yield (kg) was measured'}
    factor: {ja: 品種, en: Variety}
    block: {ja: 畑, en: Field}
    treatments: {ja: 品種, en: varieties}
    blocks: {ja: 畑, en: fields}
  - design: {ja: <<b>> 日間、毎日 <<k>> 種類の製法を無作為な順序で 1 回ずつ試し、樹脂の強度（MPa）を測った, en: 'On each of <<b>> days, <<k>> processes were run once each in random order, and resin strength (MPa) was measured'}
    factor: {ja: 製法, en: Process}
    block: {ja: 日, en: Day}
    treatments: {ja: 製法, en: processes}
    blocks: {ja: 日, en: days}
words:
  outcome:
    - {ja: 棄却しない。<<factor>>による差があるとはいえない, en: is not rejected. The <<treatments>> are not shown to differ}
    - {ja: 棄却する。<<factor>>による差があるといえる, en: is rejected. At least two <<treatments>> differ}
draw:
  size: choice([[3, 6], [4, 6], [5, 6], [6, 3], [6, 4], [6, 5], [3, 11]])
  noise: decimal(4.0, 12.0, 0.1)
given:
  k: size[0]
  b: size[1]
  sa: round((k - 1) * noise * decimal(1.50, 5.00, 0.01), 1)
  sb: round((b - 1) * noise * decimal(3.00, 7.00, 0.01), 1)
  st: round(sa + sb + (k - 1) * (b - 1) * noise, 1)
steps:
  df: (k - 1) * (b - 1)
  se: st - sa - sb
  va: sa / (k - 1)
  ve: se / df
  ratio: va / ve
  critical: table_upper(f(k - 1, df), 0.05)
  reject: ratio > critical
require:
  - abs(ratio - critical) > 0.1
text:
  ja: |
    <<design>>（架空のデータ。? は伏せた値）。交互作用はなく、誤差は互いに独立に同じ正規分布に従うとする。
    | 要因 | 平方和 | 自由度 | F 比 |
    | <<factor>> | <<sa>> | ? | （イ） |
    | <<block>> | <<sb>> | ? | ? |
    | 残差 | ? | （ア） | |
    | 全体 | <<st>> | ? | |
    有意水準 5% で、帰無仮説「<<factor>>による差はない」を（ウ）。（ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    <<design>> (fictitious data; ? marks a hidden value). There is no interaction, and the errors are independent and normal with equal variance.
    | Source | Sum of squares | df | F |
    | <<factor>> | <<sa>> | ? | (b) |
    | <<block>> | <<sb>> | ? | ? |
    | Residual | ? | (a) | |
    | Total | <<st>> | ? | |
    At the 5% level we (c) the null hypothesis that the <<treatments>> do not differ. Which combination fills the blanks?
answer:
  blanks:
    - number: df
      digits: 0
      mistakes:
        block-ignored:
          value: k * (b - 1)
          why: {ja: これは一元配置の残差の自由度である。ブロックの自由度 <<b - 1>> も引く。, en: That is the count for a one-way layout. The blocks take <<b - 1>> more.}
        df-off:
          value: k * b - k - b
          why: {ja: 総数から水準数とブロック数を引くと、全体の平均の分を 2 回引くことになる。, en: Subtracting both the treatments and the blocks counts the grand mean twice.}
    - number: ratio
      digits: 2
      mistakes:
        block-ignored:
          value: va / ((se + sb) / (k * (b - 1)))
          why: {ja: ブロックの平方和と自由度を残差に含めた、一元配置の F 比である。, en: That is the one-way F; the blocks have been left in the residual.}
        wrong-df-source:
          value: va / (se / (k * (b - 1)))
          why: {ja: 残差平方和を、ブロックの分を引く前の自由度で割っている。, en: The residual's degrees of freedom here still include those of the blocks.}
        n-for-n-minus-1:
          value: sa / k / ve
          why: {ja: 処理の平方和を、自由度 <<k - 1>> ではなく水準数で割っている。, en: This divides the treatment sum by the number of treatments instead of <<k - 1>>.}
    - verdict: reject
      why: {ja: 正しい F 比 <<ratio:.2f>> は、上側 5% 点 <<critical>> を<<"超えるので、棄却する" if reject else "超えないので、棄却しない">>。, en: 'The right F, <<ratio:.2f>>, <<"exceeds" if reject else "does not exceed">> the upper 5% point, <<critical>>, so we <<"reject" if reject else "do not reject">>.'}
solution:
  ja: |
    <<block>>をブロックとする乱塊法である。残差の自由度は $(<<k>> - 1) \times (<<b>> - 1) = <<df>>$、残差平方和は $<<st>> - <<sa>> - <<sb>> = <<se>>$ である。
    $$F = \frac{<<sa>> / <<k - 1>>}{<<se>> / <<df>>} = \frac{<<va>>}{<<ve>>} = <<answer[1]>>$$
    F 分布表より $F_{0.05}(<<k - 1>>, <<df>>) = <<critical>>$ である。$<<answer[1]>> <<">" if reject else "<">> <<critical>>$ なので、帰無仮説を<<outcome[reject]>>。
  en: |
    This is a randomised block design with <<blocks>> as blocks. The residual has $(<<k>> - 1) \times (<<b>> - 1) = <<df>>$ degrees of freedom and a sum of squares of $<<st>> - <<sa>> - <<sb>> = <<se>>$.
    $$F = \frac{<<sa>> / <<k - 1>>}{<<se>> / <<df>>} = \frac{<<va>>}{<<ve>>} = <<answer[1]>>$$
    The F table gives $F_{0.05}(<<k - 1>>, <<df>>) = <<critical>>$. Since $<<answer[1]>> <<">" if reject else "<">> <<critical>>$, the null hypothesis <<outcome[reject]>>.
