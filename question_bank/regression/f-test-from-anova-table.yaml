title: {ja: 分散分析表による回帰の F 検定, en: The overall F test from an ANOVA table}
topic: regression.f-test
level: 2
terms: [分散分析表, F値]
draw:
  residual_df: choice([10, 15, 20, 25, 30])
  ratio: decimal(1.5, 5.2, 0.1)
given:
  k: integer(2, 5)
  n: residual_df + k + 1
  reg: integer(120, 600, 2)
  tss: reg + round(reg / k / ratio * residual_df)
steps:
  df: n - k - 1
  rss: tss - reg
  stat: (reg / k) / (rss / df)
  critical: table_upper(f(k, df), 0.05)
require:
  - abs(stat - critical) > 0.1
text:
  ja: |
    標本サイズ <<n>> の架空のデータに、切片と <<k>> 個の説明変数をもつ重回帰モデルを当てはめた。誤差は互いに独立に同じ正規分布に従うとする。次は分散分析表の一部である。
    | 変動要因 | 平方和 | 自由度 | F 値 |
    | 回帰 | <<reg>> | … | （ア） |
    | 残差 | … | （イ） | |
    | 全体 | <<tss>> | … | |
    有意水準 5% で、帰無仮説「偏回帰係数はすべて 0 である」を（ウ）。（ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    A regression with an intercept and <<k>> predictors was fitted to <<n>> fictitious observations. The errors are independent and normal with equal variance. Part of its ANOVA table is shown.
    | Source | Sum of squares | df | F |
    | Regression | <<reg>> | … | (a) |
    | Residual | … | (b) | |
    | Total | <<tss>> | … | |
    At the 5% level we (c) the null hypothesis that all the slopes are 0. Which combination fills the blanks?
answer:
  blanks:
    - number: stat
      digits: 2
      range: [0, inf]
      mistakes:
        ss-for-ms: {value: reg / rss, why: {ja: 平方和の比のままである。それぞれ自由度で割る。, en: Each sum must first be divided by its degrees of freedom., work: '$$<<reg>> / <<rss>> = <<this>>$$'}}
        sums-of-squares-confused: {value: (reg / k) / (tss / (n - 1)), why: {ja: 分母には全体ではなく、残差の平均平方を置く。, en: 'Divide by the residual mean square, not the total one.', work: '$$\frac{<<reg>> / <<k>>}{<<tss>> / <<n - 1>>} = <<this>>$$'}}
        df-off: {value: (reg / (k - 1)) / (rss / df), why: {ja: 回帰の自由度は説明変数の個数 <<k>> で、1 は引かない。, en: The regression has <<k>> degrees of freedom; 1 is not subtracted., work: '$$\frac{<<reg>> / <<k - 1>>}{<<rss>> / <<df>>} = <<this>>$$'}}
        wrong-df-source: {value: (reg / k) / (rss / (n - 1)), why: {ja: 残差平方和は、全体の自由度ではなく <<df>> で割る。, en: 'Divide the residual sum by <<df>>, not by the total degrees of freedom.', work: '$$\frac{<<reg>> / <<k>>}{<<rss>> / <<n - 1>>} = <<this>>$$'}}
        division-forgotten: {value: reg / (rss / df), why: {ja: 回帰平方和も自由度 <<k>> で割る。, en: The regression sum must be divided by <<k>> too., work: '$$\frac{<<reg>>}{<<rss>> / <<df>>} = <<this>>$$'}}
    - number: df
      digits: 0
      range: [1, n - 1]
      mistakes:
        intercept-df-forgotten: {value: df + 1, why: {ja: $<<n>> - <<k>> = <<this>>$ から、切片の 1 も引く。, en: From $<<n>> - <<k>> = <<this>>$ take 1 more for the intercept.}}
        df-off: {value: df - 1, why: {ja: $<<n>> - <<k>> - 2 = <<this>>$ は切片を 2 回引いている。1 回でよい。, en: $<<n>> - <<k>> - 2 = <<this>>$ subtracts the intercept twice. Once is enough.}}
    - verdict: stat > critical
      why: {ja: '正しい F 値 <<stat:.2f>> を上側 5% 点 <<critical>> と比べ、超えるときに棄却する。', en: 'Compare the right F, <<stat:.2f>>, with the upper 5% point, <<critical>>, and reject when it is larger.'}
solution:
  - {ja: 回帰で説明される変動が、残差の変動に比べて十分大きいかを調べる。平方和を自由度で割って平均平方にし、その比 F を F 分布の上側の点と比べる。, en: 'Ask whether the explained variation is large beside the residual variation. Divide each sum of squares by its degrees of freedom, and compare the ratio F with an upper point.'}
  - {ask: {ja: 残差平方和はいくらか。, en: 'What is the residual sum of squares?'}, ja: 全体から回帰の分を引く。, en: Take the regression from the total., work: '$$<<tss>> - <<reg>> = <<rss>>$$'}
  - {ask: {ja: 2 つの自由度はいくらか。, en: 'What are the degrees of freedom?'}, ja: 回帰は説明変数の個数 <<k>> で、残差は標本サイズからこれと切片の 1 を引く。, en: 'The regression has <<k>>, one per predictor. The residuals have the sample size less these and the intercept.', work: '$$<<n>> - <<k>> - 1 = <<df>>$$'}
  - {ask: {ja: F 値はいくらか。, en: 'What is F?'}, ja: 平均平方の比をとる。, en: Take the ratio of mean squares., work: '$$F = \frac{<<reg>> / <<k>>}{<<rss>> / <<df>>} = <<answer[0]>>$$'}
  - ja: <<read_point(f(k, df), 0.05)>>F 値はこれより<<"大きいので棄却する。少なくとも 1 つの偏回帰係数は 0 でないといえる" if stat > critical else "小さいので棄却しない。0 でない偏回帰係数があるとはいえない">>。
    en: <<read_point(f(k, df), 0.05)>> F is <<"larger, so we reject and conclude that at least one slope is not 0" if stat > critical else "smaller, so we do not reject. No slope is shown to differ from 0">>.
    work: <<shaded_density(f(k, df), [critical], "right", "5%", x_label="F")>>
