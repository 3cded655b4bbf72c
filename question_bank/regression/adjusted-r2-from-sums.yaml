title: {ja: 平方和から自由度調整済み決定係数を求める, en: Adjusted R-squared from sums of squares}
topic: regression.adjusted-r2
level: 1
terms: [自由度調整（修正）済み決定係数]
given:
  n: integer(12, 30)
  k: integer(2, 5)
  reg: integer(400, 1200, 10)
  rss: integer(120, 380, 10)
steps:
  tss: reg + rss
  df: n - k - 1
text:
  ja: 標本サイズ <<n>> の架空のデータに、切片と <<k>> 個の説明変数をもつ重回帰モデルを当てはめたところ、回帰平方和は <<reg>>、残差平方和は <<rss>> であった。自由度調整済み決定係数はいくらか。最も適切なものを一つ選べ。
  en: A regression with an intercept and <<k>> predictors, fitted to <<n>> fictitious observations, has a regression sum of squares of <<reg>> and a residual sum of squares of <<rss>>. What is the adjusted R-squared?
answer:
  number: 1 - (rss / df) / (tss / (n - 1))
  digits: 3
  range: [0, 1]
mistakes:
  r2-for-adjusted: {value: reg / tss, why: {ja: これは調整する前の決定係数である。平方和をそれぞれの自由度で割る。, en: This is plain R-squared. Divide each sum by its degrees of freedom., work: '$$1 - <<rss>> / <<tss>> = <<this>>$$'}}
  df-ratio-inverted: {value: 1 - rss / tss * df / (n - 1), why: {ja: 自由度が逆である。残差平方和は <<df>> で割る。, en: The degrees of freedom are swapped. The residual sum takes <<df>>., work: '$$1 - \frac{<<rss>> / <<n - 1>>}{<<tss>> / <<df>>} = <<this>>$$'}}
  intercept-df-forgotten: {value: 1 - rss / tss * (n - 1) / (n - k), why: {ja: 残差の自由度は、切片の分も引いて <<df>> である。, en: 'The intercept costs a degree of freedom too, leaving <<df>>.', work: '$$1 - \frac{<<rss>> / <<n - k>>}{<<tss>> / <<n - 1>>} = <<this>>$$'}}
  sums-of-squares-confused: {value: 1 - rss / reg * (n - 1) / df, why: {ja: 分母は回帰平方和ではなく、総平方和 <<tss>> である。, en: 'The denominator takes the total, <<tss>>, not the regression sum.', work: '$$1 - \frac{<<rss>> / <<df>>}{<<reg>> / <<n - 1>>} = <<this>>$$'}}
  complement-forgotten: {value: rss / tss * (n - 1) / df, why: {ja: これは説明されない割合である。最後に 1 から引く。, en: This is the unexplained share. Take it from 1., work: '$$\frac{<<rss>> / <<df>>}{<<tss>> / <<n - 1>>} = <<this>>$$'}}
  n-for-n-minus-1: {value: 1 - rss / tss * n / df, why: {ja: 総平方和の自由度は <<n>> ではなく <<n - 1>> である。, en: 'The total has <<n - 1>> degrees of freedom, not <<n>>.', work: '$$1 - \frac{<<rss>> / <<df>>}{<<tss>> / <<n>>} = <<this>>$$'}}
  scaled-r2-itself: {value: reg / tss * df / (n - 1), why: {ja: 自由度で調整するのは $R^2$ ではなく $1 - R^2$ である。, en: 'The adjustment applies to $1 - R^2$, not to $R^2$.', work: '$$\frac{<<reg>>}{<<tss>>} \times \frac{<<df>>}{<<n - 1>>} = <<this>>$$'}}
  division-forgotten: {value: 1 - rss / df / tss, why: {ja: 総平方和も、自由度 <<n - 1>> で割る必要がある。, en: The total must also be divided by its <<n - 1>> degrees of freedom., work: '$$1 - \frac{<<rss>> / <<df>>}{<<tss>>} = <<this>>$$'}}
solution:
  - {ja: 決定係数は 1 −（残差平方和）÷（総平方和）である。2 つの平方和をそれぞれの自由度で割ってから同じ計算をすると、自由度調整済み決定係数になる。, en: R-squared is 1 minus the residual sum of squares over the total. Dividing each sum by its degrees of freedom first gives the adjusted value.}
  - {ask: {ja: 総平方和はいくらか。, en: 'What is the total sum of squares?'}, ja: 全体の変動は、回帰で説明される分と残差の分の和である。, en: The total variation is the explained part plus the residual part., work: '$$<<reg>> + <<rss>> = <<tss>>$$'}
  - {ask: {ja: 2 つの自由度はいくらか。, en: 'What are the two degrees of freedom?'}, ja: 総平方和の自由度は、標本サイズから 1 を引いた <<n - 1>> である。残差の自由度は、さらに説明変数の個数を引く。, en: 'The total has one fewer than the sample size, <<n - 1>>. For the residuals, subtract the predictors as well.', work: '$$<<n>> - 1 - <<k>> = <<df>>$$'}
  - {ja: 比を 1 から引く。説明変数の個数の分を割り引くので、決定係数 <<reg / tss:.3f>> より小さい。, en: 'Divide each sum by its degrees of freedom, and subtract their ratio from 1. The result pays for the predictors, so it is below R-squared, <<reg / tss:.3f>>.', work: '$$1 - \frac{<<rss>> / <<df>>}{<<tss>> / <<n - 1>>} = <<answer>>$$'}
