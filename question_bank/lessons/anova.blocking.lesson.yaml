words:
  names: [A, B, C]
  field: {ja: 畑, en: field}
  crop: {ja: 収穫量（kg）, en: yield (kg)}
values:
  rows: '[[9, 9, 12], [13, 17, 18], [19, 19, 22], [23, 27, 28]]'
  cols: transpose(rows)
  res: blocked_anova(rows)
  flat: anova(cols[0], cols[1], cols[2])
question:
  ja: 畑ごとの土の違いが大きすぎて、肥料の差が埋もれてしまう。畑の違いを取り除いて比べるには、どうすればよいだろうか。
  en: The fields differ so much that the fertilisers' effect is buried. How can we take the fields out of the comparison?
idea:
  - ja: 4 つの畑をそれぞれ 3 区画に分け、肥料 A、B、C を畑の中で無作為に割り付ける。畑のように条件の似たまとまりをブロックといい、各ブロックですべての処理（ここでは肥料）を 1 回ずつ試す方法を乱塊法という。対応のある 2 群の比較を、3 群以上に広げたものである。
    en: Divide each of four fields into three plots, and assign fertilisers A, B and C at random within each. A set of like units, here a field, is a block. Trying every treatment once in every block is a randomised block design. It extends the paired comparison to three or more groups.
  - <<lines([1, 2, 3, 4], cols, names, x_label=field, y_label=crop)>>
  - ja: 図（架空のデータ）では、同じ肥料でも畑によって収穫量が大きく違う。しかし同じ畑の中で比べると、いつも C が最も多い。畑による違いを残差から抜き出せば、F 比の分母が小さくなり、肥料の差が見えてくる。
    en: In the figure (fictitious data) each fertiliser's yield varies widely from field to field. Yet within a field C always comes top. Take the fields' differences out of the residual, and the bottom of F shrinks until the fertilisers' effect shows.
formula:
  - ja: データを、行がブロック、列が処理の二元配置の表に並べる。各値を「全体の平均値 + ブロックの効果 + 処理の効果 + 残差」と分ける。効果とは、その行や列の平均値と全体の平均値との差である。処理の効果はどのブロックでも同じ（交互作用がない）と仮定する。すると、各値の残差は次の式で求まる。
    en: Lay the data out with a row for each block and a column for each treatment. Each value is grand mean + block effect + treatment effect + residual, where an effect is the row's or column's mean less the grand mean. We assume that a treatment has the same effect in every block (no interaction). Each value's residual is then
  - |
    $$\text{[[値|value]]} - \text{[[行の平均|row mean]]} - \text{[[列の平均|column mean]]} + \text{[[全体の平均|grand mean]]}$$
    | [[要因|Source]] | [[平方和|Sum of squares]] | [[自由度|df]] |
    | [[処理|Treatments]] | $b \times$ [[処理の効果の2乗和|sum of squared effects]] | $k - 1$ |
    | [[ブロック|Blocks]] | $k \times$ [[ブロックの効果の2乗和|sum of squared effects]] | $b - 1$ |
    | [[残差|Residual]] | [[総平方和 − 上の 2 つ|total less those two]] | $(k - 1)(b - 1)$ |
  - ja: $k$ は処理の数、$b$ はブロックの数である。1 つの処理の効果は $b$ 個の値に、1 つのブロックの効果は $k$ 個の値に現れるので、その個数を掛ける。残差の自由度は、全体の $kb - 1$ から上の 2 つを引いた残りである。F 比は、処理の平均平方 ÷ 残差の平均平方である。分子をブロックの平均平方に替えれば、ブロック間の差も検定できる。
    en: There are $k$ treatments and $b$ blocks. A treatment's effect appears in $b$ values and a block's in $k$, hence the multipliers. The residual has what is left of the $kb - 1$ degrees of freedom. F is the treatment mean square over the residual one. With the block mean square on top instead, it tests the blocks.
example:
  - |
    | [[畑|Field]] | A | B | C | [[平均|Mean]] |
    | 1 | <<rows[0]>> | <<res.block_means[0]>> |
    | 2 | <<rows[1]>> | <<res.block_means[1]>> |
    | 3 | <<rows[2]>> | <<res.block_means[2]>> |
    | 4 | <<rows[3]>> | <<res.block_means[3]>> |
    | [[平均|Mean]] | <<res.means>> | <<res.grand_mean>> |
  - ja: たとえば、畑 1 の A の残差は $9 - 10 - 16 + 18 = 1$ である。総平方和は、12 個の値と全体の平均値との差の2乗和で、<<res.ss_total>> である。肥料の効果は −2、0、2、畑の効果は −8、−2、2、8 なので、それぞれの平方和は次のようになる。
    en: The residual for A in field 1, say, is $9 - 10 - 16 + 18 = 1$. The squared distances of the 12 values from the grand mean add up to the total sum of squares, <<res.ss_total>>. The fertilisers' effects are −2, 0, 2 and the fields' −8, −2, 2, 8, so their sums of squares are
    work: |
      $$4 \times (4 + 0 + 4) = <<res.ss_between>>$$
      $$3 \times (64 + 4 + 4 + 64) = <<res.ss_block>>$$
  - |
    | [[要因|Source]] | [[平方和|SS]] | [[自由度|df]] | [[平均平方|Mean square]] | F |
    | [[肥料|Fertiliser]] | <<res.ss_between>> | <<res.df_between>> | <<res.ms_between>> | <<res.statistic>> |
    | [[畑|Field]] | <<res.ss_block>> | <<res.df_block>> | <<res.ms_block>> | <<res.f_block>> |
    | [[残差|Residual]] | <<res.ss_within>> | <<res.df_within>> | <<res.ms_within>> | |
    | [[全体|Total]] | <<res.ss_total>> | <<res.df_total>> | | |
  - ja: 自由度 $(2, 6)$ の F 分布の上側 5% 点を統計ソフトで求めると、<<upper(f(2, 6), 0.05):.2f>> である。肥料の F 比 <<res.statistic>> はこれを超えるので、肥料に差があるといえる。
    en: By computer, the upper 5% point of $F(2, 6)$ is <<upper(f(2, 6), 0.05):.2f>>. The fertilisers' F of <<res.statistic>> exceeds it, so they differ.
trap:
  ja: 同じデータを一元配置として分析すると、畑の分が残差に入る。残差平方和は $<<res.ss_within>> + <<res.ss_block>> = <<flat.ss_within>>$、自由度は $6 + 3 = <<flat.df_within>>$ となる。肥料の平方和は同じなのに F 比は <<flat.statistic:.2f>> に下がり、差を見逃す。ただし、ブロック間にほとんど差がなければ、ブロック化しても残差の自由度が減るだけである。
  en: A one-way analysis leaves the fields in the residual, which then has a sum of $<<res.ss_within>> + <<res.ss_block>> = <<flat.ss_within>>$ on $6 + 3 = <<flat.df_within>>$ degrees of freedom. The fertilisers' sum is unchanged, but F drops to <<flat.statistic:.2f>> and the effect is missed. If the blocks hardly differ, though, blocking only costs degrees of freedom.
summary:
  ja: |
    - 総平方和 = 処理の平方和 + ブロックの平方和 + 残差平方和である。
    - 一元配置の残差から、ブロックの平方和と自由度 $b - 1$ が抜ける。
    - F 比は、自由度 $k - 1$ と $(k - 1)(b - 1)$ の F 分布と比べる。
  en: |
    - Total = treatments + blocks + residual.
    - The blocks' sum of squares and $b - 1$ degrees of freedom come out of the one-way residual.
    - Compare F with the distribution on $k - 1$ and $(k - 1)(b - 1)$ degrees of freedom.
terms:
  - ja: 二元配置
    en: two-way layout
    reading: にげんはいち
    also: [2元配置, 二元配置分散分析, two-way ANOVA]
    covers: [二元配置の表]
    means: {ja: 2 つの因子の水準を行と列にとり、その組合せごとに測定する配置。, en: 'A layout with two factors, in rows and columns, and a measurement for each pairing of their levels.'}
