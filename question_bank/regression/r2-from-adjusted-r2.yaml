title: {ja: 調整済みの値から決定係数に戻す, en: Recovering R-squared from its adjusted value}
topic: regression.adjusted-r2
level: 2
terms: [自由度調整（修正）済み決定係数]
given:
  df: integer(8, 25)
  k: integer(2, 5)
  adj: decimal(0.350, 0.850, 0.001)
steps:
  n: df + k + 1
  rest: (1 - adj) * df / (n - 1)
text:
  ja: 切片と <<k>> 個の説明変数をもつ重回帰モデルを架空のデータに当てはめたところ、残差の自由度は <<df>>、自由度調整済み決定係数は <<adj>> であった。回帰平方和が総平方和に占める割合はいくらか。最も適切なものを一つ選べ。
  en: A regression with an intercept and <<k>> predictors, fitted to fictitious data, has <<df>> residual degrees of freedom and an adjusted R-squared of <<adj>>. What share of the total sum of squares is the regression sum of squares?
answer:
  number: 1 - rest
  digits: 3
  range: [0, 1]
mistakes:
  r2-for-adjusted: {value: adj, why: {ja: <<this>> は調整済みの値である。平方和の割合は、調整する前の決定係数である。, en: <<this>> is the adjusted value. The share is R-squared before adjustment.}}
  df-ratio-inverted: {value: 1 - (1 - adj) * (n - 1) / df, why: {ja: もう一度調整している。元に戻すには逆数を掛ける。, en: This adjusts again. Undo it with the reciprocal., work: '$$1 - <<1 - adj>> \times <<n - 1>> / <<df>> = <<this>>$$'}}
  intercept-df-forgotten: {value: 1 - (1 - adj) * df / (n - 2), why: {ja: 切片の分を足さず、標本サイズを <<n - 1>> としている。正しくは <<n>> である。, en: 'This forgets the intercept and takes the sample size as <<n - 1>>, not <<n>>.', work: '$$1 - <<1 - adj>> \times <<df>> / <<n - 2>> = <<this>>$$'}}
  n-for-n-minus-1: {value: 1 - (1 - adj) * df / n, why: {ja: 総平方和の自由度は <<n>> ではなく <<n - 1>> である。, en: 'The total has <<n - 1>> degrees of freedom, not <<n>>.', work: '$$1 - <<1 - adj>> \times <<df>> / <<n>> = <<this>>$$'}}
  df-as-sample-size: {value: 1 - (1 - adj) * (df - k - 1) / (df - 1), why: {ja: 残差の自由度 <<df>> を標本サイズとしている。標本サイズは <<n>> である。, en: 'This takes <<df>> for the sample size, which is <<n>>.', work: '$$1 - <<1 - adj>> \times <<df - k - 1>> / <<df - 1>> = <<this>>$$'}}
  scaled-r2-itself: {value: adj * (n - 1) / df, why: {ja: 自由度の比を掛ける相手は、1 から引いた値である。, en: The ratio applies to 1 minus the value., work: '$$<<adj>> \times <<n - 1>> / <<df>> = <<this>>$$'}}
  r-for-r2: {value: sqrt(1 - rest), why: {ja: これは重相関係数である。平方和の割合には平方根は要らない。, en: This is the multiple correlation. The share needs no root., work: '$$\sqrt{1 - <<rest:.4f>>} = <<this>>$$'}}
  complement-forgotten: {value: rest, why: {ja: これは残差平方和の割合である。1 から引く。, en: This is the residual share. Take it from 1., work: '$$<<1 - adj>> \times <<df>> / <<n - 1>> = <<this>>$$'}}
solution:
  - {ja: 求める割合は決定係数 $R^2$ である。標本サイズを $n$、説明変数の個数を $k$ とすると調整済みの値は次の式になるので、これを逆に解く。, en: 'The share is $R^2$. With sample size $n$ and $k$ predictors the adjusted value is as follows, so solve it backwards.', work: '$$1 - (1 - R^2) \times \frac{n - 1}{n - k - 1}$$'}
  - {ask: {ja: 標本サイズはいくらか。, en: 'What is the sample size?'}, ja: 残差の自由度 $n - k - 1$ に、説明変数の個数と切片の 1 を足し戻す。, en: 'Add the predictors and the intercept back to the residual degrees of freedom, $n - k - 1$.', work: '$$n = <<df>> + <<k>> + 1 = <<n>>$$'}
  - {ask: {ja: $1 - R^2$ はいくらか。, en: 'What is $1 - R^2$?'}, ja: 調整済みの値を 1 から引き、自由度の比の逆数を掛ける。, en: Take the adjusted value from 1 and multiply by the reciprocal of the ratio., work: '$$(1 - <<adj>>) \times \frac{<<df>>}{<<n - 1>>} = <<rest:.4f>>$$'}
  - {ja: これは残差の割合なので、残りが回帰で説明される割合である。, en: 'That is the residual share, and the regression explains the rest.', work: '$$R^2 = 1 - <<rest:.4f>> \approx <<answer>>$$'}
