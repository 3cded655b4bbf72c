title: {ja: 当てはまりが悪いときの自由度調整済み決定係数, en: Adjusted R-squared of a weak fit}
topic: regression.adjusted-r2
level: 2
terms: [自由度調整（修正）済み決定係数]
draw:
  share: decimal(0.05, 0.28, 0.01)
given:
  n: integer(12, 20)
  k: integer(3, 5)
  vy: integer(20, 80, 5)
  reg: round(vy * (n - 1) * share)
steps:
  tss: vy * (n - 1)
  rss: tss - reg
  df: n - k - 1
  ms: rss / df
  r2: reg / tss
require:
  - ms / vy > 1.03
text:
  ja: <<n>> 人の試験の得点を、切片と <<k>> 個の生活習慣の変数で説明する重回帰分析を行った（架空のデータ）。得点の不偏分散は <<vy>>、回帰平方和は <<reg>> であった。自由度調整済み決定係数はいくらか。最も適切なものを一つ選べ。
  en: The exam scores of <<n>> people were regressed on an intercept and <<k>> lifestyle variables (fictitious data). The scores have an unbiased variance of <<vy>>, and the regression sum of squares is <<reg>>. What is the adjusted R-squared?
answer:
  number: 1 - ms / vy
  digits: 3
  range: [-1, 1]
mistakes:
  r2-for-adjusted: {value: r2, why: {ja: これは調整する前の決定係数である。自由度で調整する。, en: This is plain R-squared. It has still to be adjusted., work: '$$<<reg>> / <<tss>> = <<this>>$$'}}
  sign-ignored: {value: ms / vy - 1, why: {ja: 正になるように引く向きを変えている。調整済みの値は負にもなる。, en: This turns the subtraction round to stay positive. The adjusted value can be negative., work: '$$<<ms>> / <<vy>> - 1 = <<this>>$$'}}
  intercept-df-forgotten: {value: 1 - rss / (n - k) / vy, why: {ja: 残差の自由度は、切片の分も引いて <<df>> である。, en: 'The intercept costs a degree of freedom too, leaving <<df>>.', work: '$$1 - \frac{<<rss>> / <<n - k>>}{<<vy>>} = <<this>>$$'}}
  df-off: {value: 1 - rss / (df - 1) / vy, why: {ja: 切片の分を 2 回引いている。残差の自由度は <<df>> である。, en: The intercept is subtracted twice. The residuals have <<df>> degrees of freedom., work: '$$1 - \frac{<<rss>> / <<df - 1>>}{<<vy>>} = <<this>>$$'}}
  n-for-n-minus-1: {value: 1 - (1 - r2) * n / df, why: {ja: 総平方和の自由度は <<n>> ではなく <<n - 1>> である。, en: 'The total has <<n - 1>> degrees of freedom, not <<n>>.', work: '$$1 - \frac{<<rss>> / <<df>>}{<<tss>> / <<n>>} = <<this>>$$'}}
  extra-square: {value: 1 - (1 - r2^2) * (n - 1) / df, why: {ja: 平方和の比はすでに $R^2$ なので、さらに2乗しない。, en: The ratio of the sums is already $R^2$. Do not square it., work: '$$1 - (1 - (<<reg>> / <<tss>>)^2) \times <<n - 1>> / <<df>> = <<this>>$$'}}
  df-ratio-inverted: {value: 1 - (1 - r2) * df / (n - 1), why: {ja: 自由度が逆である。残差平方和は <<df>> で割る。, en: The degrees of freedom are swapped. The residual sum takes <<df>>., work: '$$1 - \frac{<<rss>> / <<n - 1>>}{<<tss>> / <<df>>} = <<this>>$$'}}
  sums-of-squares-confused: {value: 1 - tss / df / vy, why: {ja: 総平方和から回帰平方和を引き忘れている。残差平方和は <<rss>> である。, en: The regression sum was not taken from the total. The residual sum is <<rss>>., work: '$$1 - \frac{<<tss>> / <<df>>}{<<vy>>} = <<this>>$$'}}
solution:
  - {ja: 自由度調整済み決定係数は、1 −（残差の平均平方）÷（目的変数の不偏分散）である。平均平方とは、平方和を自由度で割った値である。まず残差平方和を求める。, en: Adjusted R-squared is 1 minus the residual mean square over the unbiased variance of the response. A mean square is a sum of squares over its degrees of freedom. So first find the residual sum.}
  - {ask: {ja: 残差平方和はいくらか。, en: 'What is the residual sum of squares?'}, ja: 不偏分散に（人数 − 1）を掛けると総平方和に戻る。そこから回帰平方和を引く。, en: The unbiased variance times one fewer than the count is the total sum of squares. Subtract the regression sum., work: '$$<<vy>> \times <<n - 1>> - <<reg>> = <<tss>> - <<reg>> = <<rss>>$$'}
  - {ask: {ja: 残差の平均平方はいくらか。, en: 'What is the residual mean square?'}, ja: 残差の自由度は、人数から説明変数の個数と切片の 1 を引いた値である。, en: The residual degrees of freedom are the count less the predictors and the intercept., work: '$$\frac{<<rss>>}{<<n>> - <<k>> - 1} = <<ms>>$$'}
  - {ja: 不偏分散との比を 1 から引く。負の値は、無関係な変数 <<k>> 個で平均的に得られるほどの当てはまりもないことを表す。, en: Divide this by the variance and subtract the result from 1. A negative value means a poorer fit than <<k>> unrelated predictors would give on average., work: '$$1 - <<ms>> / <<vy>> = <<answer>>$$'}
