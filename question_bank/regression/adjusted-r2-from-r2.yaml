title: {ja: 決定係数を自由度で調整する, en: Adjusting R-squared for degrees of freedom}
topic: regression.adjusted-r2
level: 1
terms: [自由度調整（修正）済み決定係数]
given:
  n: integer(10, 26)
  k: integer(2, 5)
  r2: decimal(0.550, 0.880, 0.001)
steps:
  df: n - k - 1
  unexplained: (1 - r2) * (n - 1) / df
require:
  - df >= 6
text:
  ja: 標本サイズ <<n>> の架空のデータに、切片と <<k>> 個の説明変数をもつ回帰モデルを最小二乗法で当てはめたところ、決定係数は $R^2 = <<r2>>$ であった。自由度調整済み決定係数はいくらか。最も適切なものを一つ選べ。
  en: A regression with an intercept and <<k>> predictors was fitted by least squares to <<n>> fictitious observations, giving $R^2 = <<r2>>$. What is the adjusted $R^2$?
answer:
  number: 1 - unexplained
  digits: 3
  range: [0, 1]
mistakes:
  df-ratio-inverted: {value: 1 - (1 - r2) * df / (n - 1), why: {ja: 自由度の比が逆である。分母が残差の自由度になる。, en: The ratio is upside down. The residual degrees of freedom go underneath., work: '$$1 - <<1 - r2>> \times <<df>> / <<n - 1>> = <<this>>$$'}}
  r2-for-adjusted: {value: r2, why: {ja: <<this>> は調整する前の決定係数である。説明変数の個数の分を割り引く。, en: <<this>> is R-squared before adjustment. Discount it for the number of predictors.}}
  intercept-df-forgotten: {value: 1 - (1 - r2) * (n - 1) / (n - k), why: {ja: 残差の自由度で切片の分を引き忘れている。正しくは <<df>> である。, en: 'The intercept costs a degree of freedom too, leaving <<df>>.', work: '$$1 - <<1 - r2>> \times <<n - 1>> / <<n - k>> = <<this>>$$'}}
  scaled-r2-itself: {value: r2 * df / (n - 1), why: {ja: 自由度で調整するのは $R^2$ ではなく $1 - R^2$ である。, en: 'The adjustment applies to $1 - R^2$, not to $R^2$.', work: '$$<<r2>> \times <<df>> / <<n - 1>> = <<this>>$$'}}
  extra-square: {value: 1 - (1 - r2^2) * (n - 1) / df, why: {ja: <<r2>> はすでに $R^2$ なので、さらに2乗しない。, en: <<r2>> is already $R^2$. Do not square it again., work: '$$1 - (1 - <<r2>>^2) \times <<n - 1>> / <<df>> = <<this>>$$'}}
  r-for-r2: {value: 1 - (1 - sqrt(r2)) * (n - 1) / df, why: {ja: 式に入れるのは $R^2$ そのもので、その平方根ではない。, en: 'The formula takes $R^2$ itself, not its root.', work: '$$1 - (1 - \sqrt{<<r2>>}) \times <<n - 1>> / <<df>> = <<this>>$$'}}
  n-for-n-minus-1: {value: 1 - (1 - r2) * n / df, why: {ja: 総平方和の自由度は <<n>> ではなく <<n - 1>> である。, en: 'The total has <<n - 1>> degrees of freedom, not <<n>>.', work: '$$1 - <<1 - r2>> \times <<n>> / <<df>> = <<this>>$$'}}
  complement-forgotten: {value: unexplained, why: {ja: これは説明されない割合である。最後に 1 から引く。, en: This is the unexplained share. Take it from 1., work: '$$<<1 - r2>> \times <<n - 1>> / <<df>> = <<this>>$$'}}
solution:
  - {ja: 決定係数 $R^2$ は、役に立たない説明変数を加えても下がらない。そこで、説明されない割合 $1 - R^2$ を自由度の比で割り増してから 1 から引く。, en: 'Even a useless predictor cannot lower $R^2$. So inflate the unexplained share, $1 - R^2$, by a ratio of degrees of freedom, and take that from 1.'}
  - {ask: {ja: 残差の自由度はいくらか。, en: 'What are the residual degrees of freedom?'}, ja: 標本サイズ $n$ から、説明変数の個数 $k$ と切片の 1 を引く。, en: From the sample size $n$ take the $k$ predictors and 1 for the intercept., work: '$$n - k - 1 = <<n>> - <<k>> - 1 = <<df>>$$'}
  - {ask: {ja: 説明されない割合は、調整するといくらか。, en: 'What is the unexplained share, adjusted?'}, ja: 総平方和の自由度 $n - 1$ を掛け、残差の自由度で割る。, en: 'Multiply $1 - R^2$ by the total degrees of freedom, $n - 1$, and divide by the residual ones.', work: '$$(1 - <<r2>>) \times \frac{<<n - 1>>}{<<df>>} = <<unexplained:.4f>>$$'}
  - {ja: これを 1 から引く。説明変数 <<k>> 個の分を割り引いたので、<<r2>> より小さい。, en: 'Take this from 1. Having paid for <<k>> predictors, it is below <<r2>>.', work: '$$1 - <<unexplained:.4f>> \approx <<answer>>$$'}
