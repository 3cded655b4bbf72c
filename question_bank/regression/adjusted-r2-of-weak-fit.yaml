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
  range: [-3, 1]
mistakes:
  r2-for-adjusted:
    value: r2
    why:
      ja: これは、自由度で調整する前の決定係数である。
      en: That is R-squared before any adjustment for degrees of freedom.
  sign-ignored:
    value: ms / vy - 1
    why:
      ja: 符号を落としている。自由度調整済み決定係数は負になることがある。
      en: The sign has been dropped. Adjusted R-squared can be negative.
  intercept-df-forgotten:
    value: 1 - rss / (n - k) / vy
    why:
      ja: 残差の自由度を $n - k$ としている。切片の分も引く。
      en: This gives the residuals $n - k$ degrees of freedom. The intercept costs one too.
  ratio-inverted:
    value: vy / ms - 1
    why:
      ja: 得点の分散と残差の平均平方の差を、残差の平均平方で割っている。割るのは得点の分散である。
      en: This divides the difference between the two variances by the residual mean square, not by the scores' variance.
  df-off:
    value: 1 - rss / (df - 1) / vy
    why:
      ja: 切片の分を 2 回引いて、残差の自由度を <<df - 1>> としている。
      en: This subtracts the intercept twice, leaving <<df - 1>> degrees of freedom.
  n-for-n-minus-1:
    value: 1 - (1 - r2) * n / df
    why:
      ja: 総平方和を $n - 1$ ではなく $n$ で割っている。
      en: This divides the total sum of squares by $n$, not $n - 1$.
  extra-square:
    value: 1 - (1 - r2^2) * (n - 1) / df
    why:
      ja: 決定係数 <<r2:.3f>> をさらに2乗して調整している。
      en: This squares R-squared, <<r2:.3f>>, again before adjusting it.
solution:
  ja: |
    総平方和は $<<n - 1>> \times <<vy>> = <<tss>>$ なので、残差平方和は $<<tss>> - <<reg>> = <<rss>>$ である。
    自由度調整済み決定係数は 1 −（残差の平均平方）÷（目的変数の不偏分散）である。残差の自由度は $<<n>> - <<k>> - 1 = <<df>>$ だから
    $$1 - \frac{<<rss>> / <<df>>}{<<vy>>} = 1 - \frac{<<ms>>}{<<vy>>} = <<answer>>$$
    決定係数は <<r2:.3f>> と正だが、無関係な変数 <<k>> 個でも平均して $<<k>>/<<n - 1>> = <<k / (n - 1):.3f>>$ になる。それに届かないとき、調整済みの値は負になる。
  en: |
    The total sum of squares is $<<n - 1>> \times <<vy>> = <<tss>>$, so the residual one is $<<tss>> - <<reg>> = <<rss>>$.
    Adjusted R-squared is 1 minus the residual mean square over the response's unbiased variance. The residuals have $<<n>> - <<k>> - 1 = <<df>>$ degrees of freedom, so
    $$1 - \frac{<<rss>> / <<df>>}{<<vy>>} = 1 - \frac{<<ms>>}{<<vy>>} = <<answer>>$$
    R-squared is positive, <<r2:.3f>>, but <<k>> unrelated predictors would average $<<k>>/<<n - 1>> = <<k / (n - 1):.3f>>$. When it falls short of that, the adjusted value is negative.
