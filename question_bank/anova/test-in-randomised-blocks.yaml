title: {ja: 乱塊法の分散分析表と検定, en: Testing in randomised blocks}
topic: anova.blocking
level: 2
terms: [実験, ブロック化, 乱塊法]
stories:
  - design: {ja: <<b>> 台の車のそれぞれで <<k>> 種類のタイヤを無作為な順序で 1 回ずつ試し、制動距離（m）を測った, en: 'On each of <<b>> cars, <<k>> tyres were tried once each in random order, and braking distance (m) was measured'}
    factor: {ja: タイヤ, en: Tyre}
    block: {ja: 車, en: Car}
    treatments: {ja: タイヤ, en: tyres}
    blocks: {ja: 車, en: cars}
  - design: {ja: <<b>> 日間、毎日 <<k>> 種類の製法を無作為な順序で 1 回ずつ試し、パンの高さ（mm）を測った, en: 'On each of <<b>> days, <<k>> processes were run once each in random order, and loaf height (mm) was measured'}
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
      range: [1, k * b - 1]
      mistakes:
        block-ignored:
          value: k * (b - 1)
          why: {ja: $<<k * b>> - <<k>> = <<this>>$ は一元配置の残差の自由度である。ブロックの自由度 <<b - 1>> も引く。, en: $<<k * b>> - <<k>> = <<this>>$ is the count for a one-way layout. The blocks take <<b - 1>> more.}
        df-off:
          value: k * b - k - b
          why: {ja: $<<k * b>> - <<k>> - <<b>> = <<this>>$ は、全体の平均の分を 2 回引いている。1 を足し戻す。, en: $<<k * b>> - <<k>> - <<b>> = <<this>>$ counts the grand mean twice. Add 1 back.}
    - number: ratio
      digits: 2
      range: [0, inf]
      mistakes:
        block-ignored:
          value: va / ((se + sb) / (k * (b - 1)))
          why: {ja: $<<va>> / (<<se + sb>> / <<k * (b - 1)>>) = <<this>>$ は一元配置の F 比である。ブロックの平方和と自由度を残差から除く。, en: $<<va>> / (<<se + sb>> / <<k * (b - 1)>>) = <<this>>$ is the one-way F. Take the blocks out of the residual.}
        wrong-df-source:
          value: va / (se / (k * (b - 1)))
          why: {ja: $<<va>> / (<<se>> / <<k * (b - 1)>>) = <<this>>$ は、ブロックの分を引く前の自由度を使っている。<<df>> で割る。, en: $<<va>> / (<<se>> / <<k * (b - 1)>>) = <<this>>$ leaves the blocks in the residual degrees of freedom. Divide by <<df>>.}
        n-for-n-minus-1:
          value: sa / k / ve
          why: {ja: $(<<sa>> / <<k>>) / <<ve>> = <<this>>$ は水準数で割っている。自由度は <<k - 1>> である。, en: $(<<sa>> / <<k>>) / <<ve>> = <<this>>$ divides by the number of treatments. The degrees of freedom are <<k - 1>>.}
        division-forgotten:
          value: sa / ve
          why: {ja: $<<sa>> / <<ve>> = <<this>>$ は、分子を自由度 <<k - 1>> で割り忘れている。, en: In $<<sa>> / <<ve>> = <<this>>$ the top has not been divided by its <<k - 1>> degrees of freedom.}
    - verdict: ratio > critical
      why: {ja: 正しい F 比 <<ratio:.2f>> は、上側 5% 点 <<critical>> を<<"超えるので、棄却する" if reject else "超えないので、棄却しない">>。, en: 'The right F, <<ratio:.2f>>, <<"exceeds" if reject else "does not exceed">> the upper 5% point, <<critical>>, so we <<"reject" if reject else "do not reject">>.'}
solution:
  - ja: <<block>>をブロックとする乱塊法である。平方和も自由度も、全体から<<factor>>と<<block>>の分を引いた残りが残差になる。<<factor>>の平均平方をこの残差と比べる。
    en: This is a randomised block design with <<blocks>> as blocks. In both sums of squares and degrees of freedom, the residual is the total less <<treatments>> and <<blocks>>. The <<treatments>> are compared with it.
  - ask: {ja: 残差の平方和と自由度はいくらか。, en: 'What are the residual sum of squares and degrees of freedom?'}
    ja: 残差平方和は $<<st>> - <<sa>> - <<sb>> = <<se>>$ である。自由度はそれぞれ「個数 − 1」なので、残差は $<<k * b - 1>> - <<k - 1>> - <<b - 1>> = <<df>>$ である。
    en: The residual sum of squares is $<<st>> - <<sa>> - <<sb>> = <<se>>$. Each other row has its count less 1 as degrees of freedom, leaving $<<k * b - 1>> - <<k - 1>> - <<b - 1>> = <<df>>$.
  - ask: {ja: F 比はいくらか。, en: 'What is F?'}
    ja: 平均平方（平方和 ÷ 自由度）の比をとる。
    en: Take the ratio of the mean squares, each a sum over its degrees of freedom.
    work: $$F = \frac{<<sa>> / <<k - 1>>}{<<se>> / <<df>>} = \frac{<<va>>}{<<ve>>} = <<answer[1]>>$$
  - ja: <<read_point(f(k - 1, df), 0.05)>>F 比はこれより<<"大きい" if reject else "小さい">>ので、帰無仮説を<<outcome[reject]>>。
    en: <<read_point(f(k - 1, df), 0.05)>> F is <<"above" if reject else "below">> this, so the null hypothesis <<outcome[reject]>>.
    work: <<shaded_density(f(k - 1, df), [critical], "right", shade_name="5%")>>
