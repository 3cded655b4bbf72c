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
  sqrt-forgotten:
    value: ms
    why:
      ja: これは誤差の分散の推定値である。平方根をとる。
      en: That estimates the error variance. Take its root.
  sums-of-squares-confused:
    value: sqrt(tss / (n - 1))
    why:
      ja: これは目的変数そのものの標準偏差である。
      en: That is the standard deviation of the response itself.
  sums-of-squares-confused#2:
    value: sqrt(reg / df)
    why:
      ja: 残差平方和の代わりに回帰平方和を使っている。
      en: This uses the regression sum of squares for the residual one.
  df-off:
    value: sqrt(rss / (df - 1))
    why:
      ja: 切片の分を 2 回引いて、自由度を <<df - 1>> としている。
      en: This subtracts the intercept twice, leaving <<df - 1>> degrees of freedom.
  intercept-df-forgotten:
    value: sqrt(rss / (n - k))
    why:
      ja: 自由度を $n - k$ としている。切片の分も引く。
      en: This takes $n - k$ degrees of freedom. The intercept costs one too.
  wrong-df-source:
    value: sqrt(rss / (n - 1))
    why:
      ja: 残差平方和を、総平方和の自由度 $n - 1$ で割っている。
      en: This divides by the total's $n - 1$ degrees of freedom.
  se-for-sd:
    value: sqrt(ms / n)
    why:
      ja: 残差の標準誤差は誤差の標準偏差の推定値で、$\sqrt{n}$ では割らない。
      en: The residual standard error estimates the errors' SD, and is not divided by $\sqrt{n}$.
solution:
  ja: |
    残差平方和は $<<tss>> - <<reg>> = <<rss>>$、その自由度は $<<n>> - <<k>> - 1 = <<df>>$ である。残差の平均平方の平方根をとって
    $$s = \sqrt{\frac{<<rss>>}{<<df>>}} = \sqrt{<<ms>>} = <<answer>>$$
    観測値が回帰式から外れる典型的な大きさを、目的変数の単位で表している。
  en: |
    The residual sum of squares is $<<tss>> - <<reg>> = <<rss>>$ on $<<n>> - <<k>> - 1 = <<df>>$ degrees of freedom. The root of the mean square is
    $$s = \sqrt{\frac{<<rss>>}{<<df>>}} = \sqrt{<<ms>>} = <<answer>>$$
    It is the typical distance of an observation from the regression, in the response's units.
