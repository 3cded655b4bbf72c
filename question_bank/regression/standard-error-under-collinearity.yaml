title: {ja: 多重共線性があるときの標準誤差, en: A standard error under multicollinearity}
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
  collinearity-misread: {value: base, why: {ja: これは無相関の場合の値である。相関による倍率を掛ける。, en: This is for uncorrelated predictors. Apply the factor for correlation., work: '$$<<s>> / \sqrt{<<sxx>>} = <<this>>$$'}}
  multiplied-for-divided: {value: base / sqrt(vif), why: {ja: 分散は $1 - R_1^2$ を掛けるのではなく、それで割る。, en: Divide the variance by $1 - R_1^2$; do not multiply., work: '$$\sqrt{<<base^2>> \times (1 - <<r>>^2)} = <<this>>$$'}}
  complement-forgotten: {value: base / r, why: {ja: 分散は $R_1^2$ ではなく $1 - R_1^2$ で割る。, en: 'Divide by $1 - R_1^2$, not $R_1^2$.', work: '$$\sqrt{<<base^2>> / <<r>>^2} = <<this>>$$'}}
  sqrt-forgotten: {value: base * vif, why: {ja: <<vif>> は分散の倍率なので、標準誤差にはその平方根を掛ける。, en: <<vif>> multiplies the variance. The standard error takes its root., work: '$$\sqrt{<<base^2>>} \times <<vif>> = <<this>>$$'}}
  r-for-r2: {value: base / sqrt(1 - r), why: {ja: $R_1^2$ は相関係数の2乗である。, en: $R_1^2$ is the square of the correlation., work: '$$\sqrt{<<base^2>> / (1 - <<r>>)} = <<this>>$$'}}
  variance-for-sd: {value: base^2 * vif, why: {ja: これは分散である。平方根をとる。, en: This is the variance. Take its root., work: '$$<<base^2>> \times <<vif>> = <<this>>$$'}}
  ss-for-ms: {value: s / sqrt(v) * sqrt(vif), why: {ja: 不偏分散ではなく、偏差平方和 <<sxx>> で割る。, en: 'Divide by the sum of squares, <<sxx>>, not the variance.', work: '$$\sqrt{<<s>>^2 / <<v>> \times <<vif>>} = <<this>>$$'}}
  sd-for-variance: {value: sqrt(s / sxx * vif), why: {ja: 誤差の分散は、残差の標準誤差 <<s>> の2乗である。, en: The error variance is the square of <<s>>., work: '$$\sqrt{<<s>> / <<sxx>> \times <<vif>>} = <<this>>$$'}}
solution:
  - {ja: 問題文の関係は分散についてのものである。無相関の場合の分散を求めて倍率を掛け、最後に平方根をとる。, en: 'The stated rule is about variances. Find the variance for uncorrelated predictors, apply the factor, and take the root last.'}
  - {ask: {ja: 無相関の場合の分散はいくらか。, en: 'What is the variance without correlation?'}, ja: 誤差の分散は残差の標準誤差の2乗で推定する。偏差平方和は、不偏分散 ×（標本サイズ − 1）である。, en: Estimate the error variance by the squared residual standard error. The sum of squares is the unbiased variance times one fewer than the sample size., work: '$$\frac{<<s>>^2}{<<v>> \times <<n - 1>>} = <<base^2>>$$'}
  - {ask: {ja: 分散は何倍になるか。, en: 'What is the factor?'}, ja: 単回帰の決定係数は相関係数の2乗である。, en: The R-squared of a simple regression is the squared correlation., work: '$$1 / (1 - <<r>>^2) = <<vif>>$$'}
  - {ja: '標準誤差は無相関の場合の約 <<sqrt(vif):.1f>> 倍になり、係数は有意になりにくくなる。', en: 'The standard error is about <<sqrt(vif):.1f>> times as large, which makes significance harder to reach.', work: '$$\sqrt{<<base^2>> \times <<vif>>} = <<answer>>$$'}
