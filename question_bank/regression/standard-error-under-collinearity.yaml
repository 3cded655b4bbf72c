topic: regression.multicollinearity
level: 2
terms: [多重共線性, 説明変数間の相関]
given:
  r: decimal(0.70, 0.96, 0.01)
  s: decimal(2.0, 9.0, 0.1)
  n: integer(16, 41)
  v: choice([4, 5, 8, 10])
steps:
  sxx: (n - 1) * v
  base: s / sqrt(sxx)
  vif: 1 / (1 - r^2)
text:
  ja: |
    切片と 2 つの説明変数 $x_1$、$x_2$ をもつ重回帰モデルでは、$x_1$ の係数の推定量の分散は、$x_1$ と $x_2$ が無相関の場合の値（誤差の分散 ÷ $x_1$ の偏差平方和）の $1/(1 - R_1^2)$ 倍になる。$R_1^2$ は、$x_1$ を $x_2$ で説明する単回帰の決定係数である。
    標本サイズ <<n>> の架空のデータで、$x_1$ の不偏分散は <<v>>、$x_1$ と $x_2$ の相関係数は <<r>>、重回帰の残差の標準誤差は <<s>> であった。$x_1$ の係数の標準誤差はいくらか。最も適切なものを一つ選べ。
  en: |
    With an intercept and predictors $x_1$ and $x_2$, the variance of the estimated coefficient of $x_1$ is $1/(1 - R_1^2)$ times its value for uncorrelated predictors (the error variance over the sum of squared deviations of $x_1$). Here $R_1^2$ is the R-squared of $x_1$ regressed on $x_2$.
    In <<n>> fictitious observations, $x_1$ has unbiased variance <<v>> and correlation <<r>> with $x_2$, and the multiple regression has residual standard error <<s>>. What is the standard error of the coefficient of $x_1$?
answer:
  number: base * sqrt(vif)
  digits: 3
  range: [0, inf]
mistakes:
  collinearity-misread:
    value: base
    why:
      ja: これは説明変数が無相関の場合の値である。
      en: That is the value for uncorrelated predictors.
  multiplied-for-divided:
    value: base / sqrt(vif)
    why:
      ja: $1 - R_1^2$ を掛けている。相関が強いほど標準誤差は大きくなる。
      en: This multiplies by $1 - R_1^2$. Stronger correlation makes the standard error larger.
  complement-forgotten:
    value: base / r
    why:
      ja: 分散を $1 - R_1^2$ ではなく $R_1^2$ で割っている。
      en: This divides the variance by $R_1^2$, not $1 - R_1^2$.
  sqrt-forgotten:
    value: base * vif
    why:
      ja: 分散の倍率を、標準誤差にそのまま掛けている。
      en: This applies the variance's factor to the standard error.
  r-for-r2:
    value: base / sqrt(1 - r)
    why:
      ja: 相関係数を2乗せずに $R_1^2$ としている。
      en: This takes the correlation itself, unsquared, as $R_1^2$.
  variance-for-sd:
    value: base^2 * vif
    why:
      ja: これは分散である。平方根をとる。
      en: That is the variance. Take its root.
  ss-for-ms:
    value: s / sqrt(v) * sqrt(vif)
    why:
      ja: 偏差平方和の代わりに不偏分散 <<v>> で割っている。
      en: This divides by the variance, <<v>>, not by the sum of squared deviations.
solution:
  ja: |
    $x_1$ の偏差平方和は $<<n - 1>> \times <<v>> = <<sxx>>$ である。単回帰の決定係数は相関係数の2乗なので、分散の倍率（VIF）は $1/(1 - <<r>>^2) = <<vif>>$ である。標準誤差は
    $$\sqrt{\frac{<<s>>^2}{<<sxx>>} \times <<vif>>} = <<answer>>$$
    無相関の場合の約 <<sqrt(vif):.1f>> 倍である。これが多重共線性の影響で、係数は有意になりにくくなる。
  en: |
    The sum of squared deviations of $x_1$ is $<<n - 1>> \times <<v>> = <<sxx>>$. A simple regression's R-squared is the squared correlation, so the variance inflation factor is $1/(1 - <<r>>^2) = <<vif>>$. The standard error is
    $$\sqrt{\frac{<<s>>^2}{<<sxx>>} \times <<vif>>} = <<answer>>$$
    That is about <<sqrt(vif):.1f>> times the uncorrelated value. This is how multicollinearity makes significance harder to reach.
