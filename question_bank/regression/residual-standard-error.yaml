title: {ja: 平方和から残差の標準誤差を求める, en: The residual standard error from sums of squares}
topic: regression.f-test
level: 1
terms: [残差の標準誤差, 分散分析表]
given:
  n: integer(12, 28)
  k: integer(2, 4)
  reg: integer(300, 1200, 10)
  tss: reg + integer(80, 280, 2)
steps:
  rss: tss - reg
  df: n - k - 1
  ms: rss / df
text:
  ja: 標本サイズ <<n>> の架空のデータに、切片と <<k>> 個の説明変数をもつ重回帰モデルを当てはめた。分散分析表の総平方和は <<tss>>、回帰平方和は <<reg>> である。残差の標準誤差 $s$（誤差の分散の不偏推定値の平方根）はいくらか。最も適切なものを一つ選べ。
  en: A regression with an intercept and <<k>> predictors was fitted to <<n>> fictitious observations. Its ANOVA table has a total sum of squares of <<tss>> and a regression sum of squares of <<reg>>. What is the residual standard error $s$, the root of the unbiased estimate of the error variance?
answer:
  number: sqrt(ms)
  digits: 2
  range: [0, inf]
mistakes:
  sqrt-forgotten: {value: ms, why: {ja: これは誤差の分散の推定値である。平方根をとる。, en: This estimates the error variance. Take its root., work: '$$<<rss>> / <<df>> = <<this>>$$'}}
  sums-of-squares-confused: {value: sqrt(tss / (n - 1)), why: {ja: これは目的変数そのものの標準偏差である。残差平方和から求める。, en: This is the SD of the response. Start from the residual sum., work: '$$\sqrt{<<tss>> / <<n - 1>>} = <<this>>$$'}}
  sums-of-squares-confused#2: {value: sqrt(reg / df), why: {ja: 回帰平方和ではなく、残差平方和 <<rss>> を使う。, en: 'Use the residual sum, <<rss>>, not the regression sum.', work: '$$\sqrt{<<reg>> / <<df>>} = <<this>>$$'}}
  df-off: {value: sqrt(rss / (df - 1)), why: {ja: 切片の分を 2 回引いている。自由度は <<df>> である。, en: The intercept is subtracted twice. Divide by <<df>>., work: '$$\sqrt{<<rss>> / <<df - 1>>} = <<this>>$$'}}
  intercept-df-forgotten: {value: sqrt(rss / (n - k)), why: {ja: 自由度は、切片の分も引いて <<df>> である。, en: 'The intercept costs a degree of freedom too, leaving <<df>>.', work: '$$\sqrt{<<rss>> / <<n - k>>} = <<this>>$$'}}
  wrong-df-source: {value: sqrt(rss / (n - 1)), why: {ja: 全体の自由度ではなく、残差の自由度 <<df>> で割る。, en: 'Divide by the <<df>> residual degrees of freedom, not the total ones.', work: '$$\sqrt{<<rss>> / <<n - 1>>} = <<this>>$$'}}
  se-for-sd: {value: sqrt(ms / n), why: {ja: 求めるのは誤差の標準偏差の推定値なので、さらに標本サイズでは割らない。, en: 'It estimates the SD of the errors, so do not divide by the sample size too.', work: '$$\sqrt{<<ms>> / <<n>>} = <<this>>$$'}}
  extra-division: {value: sqrt(rss) / df, why: {ja: 自由度で割ってから平方根をとる。, en: Divide by the degrees of freedom before taking the root., work: '$$\sqrt{<<rss>>} / <<df>> = <<this>>$$'}}
solution:
  - {ja: 残差の標準誤差は、観測値が回帰式から外れる典型的な大きさである。残差平方和をその自由度で割り、平方根をとって求める。, en: 'The residual standard error is the typical distance of an observation from the fit. Divide the residual sum of squares by its degrees of freedom, and take the root.'}
  - {ask: {ja: 残差平方和はいくらか。, en: 'What is the residual sum of squares?'}, ja: 総平方和から、回帰で説明される分を引く。, en: Take the explained part from the total., work: '$$<<tss>> - <<reg>> = <<rss>>$$'}
  - {ask: {ja: 誤差の分散の推定値はいくらか。, en: 'What is the estimated error variance?'}, ja: 自由度（標本サイズ − 説明変数の個数 − 切片の 1）で割る。, en: 'Divide by the degrees of freedom, the sample size less the predictors and the intercept.', work: '$$\frac{<<rss>>}{<<n>> - <<k>> - 1} = <<ms>>$$'}
  - {ja: 平方根をとると、目的変数と同じ単位になる。, en: The root is in the units of the response., work: '$$s = \sqrt{<<ms>>} = <<answer>>$$'}
