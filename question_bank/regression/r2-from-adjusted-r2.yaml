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
  r2-for-adjusted:
    value: adj
    why:
      ja: 平方和の割合は決定係数であり、調整済みの値とは異なる。
      en: That share is R-squared, which differs from the adjusted value.
  df-ratio-inverted:
    value: 1 - (1 - adj) * (n - 1) / df
    why:
      ja: 調整をもう一度かけている。元に戻すには逆数を掛ける。
      en: This adjusts a second time. To undo the adjustment, multiply by the reciprocal.
  intercept-df-forgotten:
    value: 1 - (1 - adj) * df / (n - 2)
    why:
      ja: 切片の分を足さず、標本サイズを <<n - 1>> としている。
      en: This forgets the intercept and takes the sample size as <<n - 1>>.
  n-for-n-minus-1:
    value: 1 - (1 - adj) * df / n
    why:
      ja: 総平方和の自由度は $n$ ではなく $n - 1$ である。
      en: The total has $n - 1$ degrees of freedom, not $n$.
  df-as-sample-size:
    value: 1 - (1 - adj) * (df - k - 1) / (df - 1)
    why:
      ja: 残差の自由度 <<df>> を標本サイズとしている。
      en: This takes the <<df>> residual degrees of freedom for the sample size.
  scaled-r2-itself:
    value: adj * (n - 1) / df
    why:
      ja: 自由度の比を調整済みの値そのものに掛けている。比が掛かるのは 1 から引いた値である。
      en: This scales the adjusted value itself. The ratio applies to 1 minus that value.
  r-for-r2:
    value: sqrt(1 - rest)
    why:
      ja: これは重相関係数である。平方和の割合は $R^2$ である。
      en: That is the multiple correlation. The share is $R^2$.
solution:
  ja: |
    求める割合は決定係数 $R^2$ である。標本サイズは $n = <<df>> + <<k>> + 1 = <<n>>$ で、自由度調整済み決定係数の式は
    $$<<adj>> = 1 - (1 - R^2) \times \frac{<<n - 1>>}{<<df>>}$$
    これを $R^2$ について解くと
    $$R^2 = 1 - <<1 - adj>> \times \frac{<<df>>}{<<n - 1>>} = 1 - <<rest:.4f>> = <<answer>>$$
  en: |
    The share is $R^2$. The sample size is $n = <<df>> + <<k>> + 1 = <<n>>$, and the adjusted value is
    $$<<adj>> = 1 - (1 - R^2) \times \frac{<<n - 1>>}{<<df>>}$$
    Solving for $R^2$ gives
    $$R^2 = 1 - <<1 - adj>> \times \frac{<<df>>}{<<n - 1>>} = 1 - <<rest:.4f>> = <<answer>>$$
