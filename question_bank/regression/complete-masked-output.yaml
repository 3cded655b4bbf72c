topic: regression.read-output
level: 2
terms: [lmの要約, 残差の自由度, 標本サイズの逆算]
draw:
  size: integer(14, 26)
  dist: gausses(size, 20, 5, 0)
  stops: gausses(size, 12, 3, 0)
  load: gausses(size, 8, 2, 0)
  time: '[round(gauss(20 + 2 * d + 3 * s + w, 10)) for d, s, w in zip(dist, stops, load)]'
given:
  out: summary(ols(time, dist, stops, load), ["dist", "stops", "load"], "time", hide=["se2", "adj_r2", "f", "f_p", "p"])
steps:
  b: out.coef[2]
  tv: out.t[2]
  r2: out.r2
  df: out.df
  n: df + 4
require:
  - tv > 1.5 and 0.45 < r2 < 0.85
text:
  ja: |
    配送時間 time（分）を、距離 dist（km）、配達先の数 stops、積載量 load（100 kg）で説明する重回帰分析を行った（架空のデータ）。出力の一部は *** で隠してある。
    <<out>>
  en: |
    Delivery time (minutes) was regressed on distance (km), the number of stops and the load (100 kg). The data are fictitious, and *** hides a cell.
    <<out>>
parts:
  - level: 1
    text:
      ja: stops の係数の標準誤差はいくらか。最も適切なものを一つ選べ。
      en: What is the standard error of the coefficient of stops?
    answer:
      number: b / tv
      digits: 3
      range: [0, inf]
    mistakes:
      ratio-inverted:
        value: tv / b
        why:
          ja: t 値を推定値で割っている。
          en: This divides the t value by the estimate.
      multiplied-for-divided:
        value: b * tv
        why:
          ja: 推定値に t 値を掛けている。
          en: This multiplies the estimate by the t value.
      variance-for-sd:
        value: (b / tv)^2
        why:
          ja: これは推定量の分散である。標準誤差は2乗しない。
          en: That is the estimator's variance, the square of the standard error.
      extra-sqrt:
        value: sqrt(b / tv)
        why:
          ja: 推定値 ÷ t 値がそのまま標準誤差で、平方根は要らない。
          en: The estimate over t is already the standard error, so no root is needed.
      extra-division:
        value: b / tv / sqrt(n)
        why:
          ja: 標準誤差をさらに $\sqrt{n}$ で割っている。
          en: This divides the standard error by $\sqrt{n}$ again.
      sd-for-se:
        value: b / tv * sqrt(n)
        why:
          ja: t 値の式に $\sqrt{n}$ は入らないので、掛け戻す必要はない。
          en: This t value has no separate $\sqrt{n}$ in it, so none is multiplied back.
      wrong-quantity:
        value: out.sigma / sqrt(n)
        why:
          ja: 残差の標準誤差を $\sqrt{n}$ で割っても、傾きの標準誤差にはならない。
          en: The residual standard error over $\sqrt{n}$ is not the standard error of a slope.
      wrong-cell:
        value: b / out.t[1]
        why:
          ja: dist の行の t 値で割っている。
          en: This divides by the t value in the row of dist.
    solution:
      ja: |
        t 値 = 推定値 ÷ 標準誤差 なので、標準誤差は推定値を t 値で割って
        $$\frac{<<b>>}{<<tv>>} = <<answer>>$$
      en: |
        Since t is the estimate over its standard error, the standard error is the estimate over t,
        $$\frac{<<b>>}{<<tv>>} = <<answer>>$$
  - topic: regression.f-test
    text:
      ja: 帰無仮説「偏回帰係数はすべて 0 である」を検定する F 統計量の値はいくらか。最も適切なものを一つ選べ。
      en: What is the F statistic for the null hypothesis that all the slopes are 0?
    answer:
      number: (r2 / 3) / ((1 - r2) / df)
      digits: 2
      range: [0, inf]
    mistakes:
      df-off:
        value: (r2 / 4) / ((1 - r2) / df)
        why:
          ja: 分子の自由度に切片を数えて 4 としている。
          en: This counts the intercept, giving the numerator 4 degrees of freedom.
      df-off#2:
        value: (r2 / 2) / ((1 - r2) / df)
        why:
          ja: 分子の自由度は説明変数の個数 3 で、1 は引かない。
          en: The numerator has 3 degrees of freedom, one per predictor; 1 is not subtracted.
      ss-for-ms:
        value: r2 / (1 - r2)
        why:
          ja: 平方和の比のままで、自由度で割っていない。
          en: That is the ratio of the sums of squares, with no degrees of freedom.
      wrong-df-source:
        value: (r2 / 3) / ((1 - r2) / (n - 1))
        why:
          ja: 分母に総平方和の自由度 $n - 1$ を使っている。
          en: The denominator uses the total's $n - 1$ degrees of freedom.
      df-as-sample-size:
        value: (r2 / 3) / ((1 - r2) / (df - 4))
        why:
          ja: <<df>> はすでに残差の自由度なので、さらに 4 を引かない。
          en: <<df>> is already the residual degrees of freedom, so 4 is not subtracted again.
      division-forgotten:
        value: r2 / ((1 - r2) / df)
        why:
          ja: 分子を自由度 3 で割っていない。
          en: The numerator has not been divided by its 3 degrees of freedom.
    solution:
      ja: |
        回帰と残差の平方和の比は $R^2$ 対 $1 - R^2$ で、自由度は 3 と <<df>> である。F 統計量は平均平方の比だから
        $$F = \frac{<<r2>> / 3}{(1 - <<r2>>) / <<df>>} = <<answer>>$$
      en: |
        The regression and residual sums of squares are as $R^2$ to $1 - R^2$, on 3 and <<df>> degrees of freedom. F is the ratio of their mean squares,
        $$F = \frac{<<r2>> / 3}{(1 - <<r2>>) / <<df>>} = <<answer>>$$
  - topic: regression.adjusted-r2
    text:
      ja: 自由度調整済み決定係数はいくらか。最も適切なものを一つ選べ。
      en: What is the adjusted R-squared?
    answer:
      number: 1 - (1 - r2) * (n - 1) / df
      digits: 3
      range: [-1, 1]
    mistakes:
      r2-for-adjusted:
        value: r2
        why:
          ja: これは、自由度で調整する前の決定係数である。
          en: That is R-squared before any adjustment for degrees of freedom.
      df-ratio-inverted: 1 - (1 - r2) * df / (n - 1)
      df-as-sample-size:
        value: 1 - (1 - r2) * (df - 1) / (df - 4)
        why:
          ja: 残差の自由度 <<df>> を標本サイズとしている。$n = <<n>>$ である。
          en: This takes the <<df>> residual degrees of freedom for the sample size, which is <<n>>.
      intercept-df-forgotten:
        value: 1 - (1 - r2) * (n - 2) / df
        why:
          ja: 切片の分を足さず、標本サイズを <<n - 1>> としている。
          en: This forgets the intercept and takes the sample size as <<n - 1>>.
      n-for-n-minus-1:
        value: 1 - (1 - r2) * n / df
        why:
          ja: 総平方和の自由度は $n$ ではなく $n - 1$ である。
          en: The total has $n - 1$ degrees of freedom, not $n$.
      scaled-r2-itself:
        value: r2 * df / (n - 1)
        why:
          ja: 自由度で調整するのは $R^2$ ではなく $1 - R^2$ である。
          en: The degrees of freedom adjust $1 - R^2$, not $R^2$.
    solution:
      ja: |
        標本サイズは、残差の自由度に係数の個数を足して $n = <<df>> + 4 = <<n>>$ である。説明変数の個数を $k$ とすると
        $$1 - (1 - R^2) \times \frac{n - 1}{n - k - 1} = 1 - <<1 - r2>> \times \frac{<<n - 1>>}{<<df>>} = <<answer>>$$
      en: |
        The sample size is the residual degrees of freedom plus the coefficients, $n = <<df>> + 4 = <<n>>$. With $k$ predictors,
        $$1 - (1 - R^2) \times \frac{n - 1}{n - k - 1} = 1 - <<1 - r2>> \times \frac{<<n - 1>>}{<<df>>} = <<answer>>$$
