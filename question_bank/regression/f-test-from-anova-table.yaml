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
      mistakes:
        ss-for-ms:
          value: reg / rss
          why:
            ja: 平方和の比のままで、自由度で割っていない。
            en: That is the ratio of the sums of squares, with no degrees of freedom.
        sums-of-squares-confused:
          value: (reg / k) / (tss / (n - 1))
          why:
            ja: 残差ではなく全体の平均平方で割っている。
            en: This divides by the total mean square, not the residual one.
        df-off:
          value: (reg / (k - 1)) / (rss / df)
          why:
            ja: 回帰の自由度は説明変数の個数 <<k>> で、1 は引かない。
            en: The regression has <<k>> degrees of freedom, one per predictor; 1 is not subtracted.
        wrong-df-source:
          value: (reg / k) / (rss / (n - 1))
          why:
            ja: 残差平方和を全体の自由度 <<n - 1>> で割っている。
            en: This divides the residual sum of squares by the total's <<n - 1>> degrees of freedom.
    - number: df
      digits: 0
      mistakes:
        intercept-df-forgotten:
          value: df + 1
          why:
            ja: 説明変数の <<k>> 個に加え、切片の 1 個も引く。
            en: Subtract 1 for the intercept as well as <<k>> for the predictors.
        df-off:
          value: df - 1
          why:
            ja: 切片の分を 2 回引いている。
            en: The intercept has been subtracted twice.
    - verdict: stat > critical
      why:
        ja: 正しい F 値 <<stat:.2f>> は、上側 5% 点 <<critical>> を<<"超えるので、棄却する" if stat > critical else "超えないので、棄却しない">>。
        en: The right F, <<stat:.2f>>, <<"exceeds" if stat > critical else "does not exceed">> the upper 5% point, <<critical>>, so we <<"reject" if stat > critical else "do not reject">>.
solution:
  ja: |
    残差平方和は $<<tss>> - <<reg>> = <<rss>>$ である。自由度は回帰が <<k>>、残差が $<<n>> - <<k>> - 1 = <<df>>$ で、F 値は平均平方の比である。
    $$F = \frac{<<reg>> / <<k>>}{<<rss>> / <<df>>} = \frac{<<reg / k>>}{<<rss / df>>} = <<answer[0]>>$$
    F 分布表の $F_{0.05}(<<k>>, <<df>>) = <<critical>>$ より<<"大きいので棄却する。少なくとも 1 つの偏回帰係数は 0 でないといえる" if stat > critical else "小さいので棄却しない。0 でない偏回帰係数があるとはいえない">>。
  en: |
    The residual sum of squares is $<<tss>> - <<reg>> = <<rss>>$. The regression has <<k>> degrees of freedom and the residuals $<<n>> - <<k>> - 1 = <<df>>$. F is the ratio of the mean squares.
    $$F = \frac{<<reg>> / <<k>>}{<<rss>> / <<df>>} = \frac{<<reg / k>>}{<<rss / df>>} = <<answer[0]>>$$
    The table gives $F_{0.05}(<<k>>, <<df>>) = <<critical>>$. F is <<"larger, so we reject and conclude that at least one slope is not 0" if stat > critical else "smaller, so we do not reject. No slope is shown to differ from 0">>.
