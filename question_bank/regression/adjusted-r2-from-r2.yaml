topic: regression.adjusted-r2
level: 1
terms: [自由度調整（修正）済み決定係数]
given:
  n: integer(10, 40)
  k: integer(1, 5)
  r2: decimal(0.550, 0.950, 0.001)
steps:
  df: n - k - 1
  unexplained: (1 - r2) * (n - 1) / df
require:
  - df >= 6
text:
  ja: 標本サイズ <<n>> の架空のデータに、切片と <<k>> 個の説明変数をもつ回帰モデルを最小二乗法で当てはめたところ、決定係数は $R^2 = <<r2>>$ であった。自由度調整済み決定係数はいくらか。最も適切なものを一つ選べ。
  en: A regression with an intercept and <<k>> predictor<<"s" if k > 1 else "">> was fitted by least squares to <<n>> fictitious observations, giving $R^2 = <<r2>>$. What is the adjusted $R^2$?
answer:
  number: 1 - unexplained
  digits: 3
  range: [-1, 1]
mistakes:
  df-ratio-inverted: 1 - (1 - r2) * df / (n - 1)
  r2-for-adjusted:
    value: r2
    why:
      ja: これは、自由度で調整する前の決定係数である。
      en: That is R-squared before any adjustment for degrees of freedom.
  intercept-df-forgotten:
    value: 1 - (1 - r2) * (n - 1) / (n - k)
    why:
      ja: 残差の自由度を $n - k = <<n - k>>$ としている。切片の分も引いて $n - k - 1 = <<df>>$ である。
      en: This takes $n - k = <<n - k>>$ residual degrees of freedom. The intercept costs one too, leaving $n - k - 1 = <<df>>$.
  scaled-r2-itself:
    value: r2 * df / (n - 1)
    why:
      ja: 自由度の比を掛けるのは $R^2$ ではなく $1 - R^2$ である。
      en: The ratio of degrees of freedom applies to $1 - R^2$, not to $R^2$.
  extra-square:
    value: 1 - (1 - r2^2) * (n - 1) / df
    why:
      ja: <<r2>> はすでに $R^2$ の値であり、さらに2乗してはいけない。
      en: <<r2>> is already $R^2$, so it must not be squared again.
  r-for-r2:
    value: 1 - (1 - sqrt(r2)) * (n - 1) / df
    why:
      ja: 式に入れるのは $R^2$ そのものであり、その平方根（重相関係数）ではない。
      en: The formula takes $R^2$ itself, not its square root, the multiple correlation.
  n-for-n-minus-1:
    value: 1 - (1 - r2) * n / df
    why:
      ja: 総平方和の自由度は $n$ ではなく $n - 1 = <<n - 1>>$ である。
      en: The total sum of squares has $n - 1 = <<n - 1>>$ degrees of freedom, not $n$.
solution:
  ja: |
    説明変数の個数を $k$ とすると、残差の自由度は $n - k - 1 = <<n>> - <<k>> - 1 = <<df>>$ である。自由度調整済み決定係数は
    $$1 - (1 - R^2) \times \frac{n - 1}{n - k - 1} = 1 - <<1 - r2>> \times \frac{<<n - 1>>}{<<df>>} = 1 - <<unexplained:.4f>> = <<answer>>$$
    $R^2$ は説明変数を増やしても下がらない。調整済みの値は変数の個数の分を割り引くので、$R^2 = <<r2>>$ より小さい。
  en: |
    With $k$ predictors the residuals have $n - k - 1 = <<n>> - <<k>> - 1 = <<df>>$ degrees of freedom. The adjusted $R^2$ is
    $$1 - (1 - R^2) \times \frac{n - 1}{n - k - 1} = 1 - <<1 - r2>> \times \frac{<<n - 1>>}{<<df>>} = 1 - <<unexplained:.4f>> = <<answer>>$$
    Adding a predictor never lowers $R^2$; the adjustment discounts that, so the result is below $R^2 = <<r2>>$.
