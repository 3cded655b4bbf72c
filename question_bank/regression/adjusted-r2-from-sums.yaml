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
  range: [-1, 1]
mistakes:
  r2-for-adjusted:
    value: reg / tss
    why:
      ja: これは、自由度で調整する前の決定係数である。
      en: That is R-squared before any adjustment for degrees of freedom.
  df-ratio-inverted: 1 - rss / tss * df / (n - 1)
  intercept-df-forgotten:
    value: 1 - rss / tss * (n - 1) / (n - k)
    why:
      ja: 残差の自由度を $n - k$ としている。切片の分も引く。
      en: This gives the residuals $n - k$ degrees of freedom. The intercept costs one too.
  sums-of-squares-confused:
    value: 1 - rss / reg * (n - 1) / df
    why:
      ja: 総平方和の代わりに回帰平方和で割っている。
      en: This divides by the regression sum of squares, not the total.
  complement-forgotten:
    value: rss / tss * (n - 1) / df
    why:
      ja: これは説明されない割合である。1 から引く。
      en: That is the unexplained share. Subtract it from 1.
  n-for-n-minus-1:
    value: 1 - rss / tss * n / df
    why:
      ja: 総平方和の自由度は $n$ ではなく $n - 1$ である。
      en: The total has $n - 1$ degrees of freedom, not $n$.
  scaled-r2-itself:
    value: reg / tss * df / (n - 1)
    why:
      ja: 自由度で調整するのは $R^2$ ではなく $1 - R^2$ である。
      en: The degrees of freedom adjust $1 - R^2$, not $R^2$.
solution:
  ja: |
    総平方和は $<<reg>> + <<rss>> = <<tss>>$ で、自由度は <<n - 1>> である。残差の自由度は $<<n>> - <<k>> - 1 = <<df>>$ である。残差平方和と総平方和をそれぞれの自由度で割り、その比を 1 から引く。
    $$1 - \frac{<<rss>> / <<df>>}{<<tss>> / <<n - 1>>} = 1 - \frac{<<rss / df>>}{<<tss / (n - 1)>>} = <<answer>>$$
    説明変数の個数の分を割り引くので、決定係数 <<reg / tss:.3f>> より小さい。
  en: |
    The total is $<<reg>> + <<rss>> = <<tss>>$ on <<n - 1>> degrees of freedom, and the residuals have $<<n>> - <<k>> - 1 = <<df>>$. Divide each sum by its degrees of freedom, and take the ratio from 1.
    $$1 - \frac{<<rss>> / <<df>>}{<<tss>> / <<n - 1>>} = 1 - \frac{<<rss / df>>}{<<tss / (n - 1)>>} = <<answer>>$$
    It discounts for the number of predictors, so it is below R-squared, <<reg / tss:.3f>>.
