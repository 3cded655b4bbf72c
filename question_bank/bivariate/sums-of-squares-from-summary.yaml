topic: bivariate.r2
level: 2
terms: [変動の分解, 残差平方和, 回帰平方和, 相関係数の2乗]
given:
  n: integer(11, 26)
  mx: integer(22, 28)
  my: integer(70, 110)
  sx: choice([2, 2.5, 4, 5])
  sy: integer(6, 14)
  r: decimal(0.45, 0.85, 0.05)
  x0: mx + choice([-1, 1]) * integer(ceil(sx), floor(1.7 * sx))
  y0: round(my + r * sy / sx * (x0 - mx) + choice([-1, 1]) * decimal(0.5, 1.3, 0.1) * sy * sqrt(1 - r^2))
steps:
  b: r * sy / sx
  fitted: my + b * (x0 - mx)
  total: (n - 1) * sy^2
  reg: r^2 * total
require:
  - r != 0.7 and y0 != my
text:
  ja: |
    次の表は、<<n>> 日分の最高気温 $x$（°C）と飲料の販売数 $y$（本）の要約である（架空のデータ）。標準偏差は不偏分散の平方根で、相関係数は <<r>> である。
    | | 平均 | 標準偏差 |
    | $x$ | <<mx>> | <<sx>> |
    | $y$ | <<my>> | <<sy>> |
    最小二乗法で回帰直線 $\hat{y} = a + bx$ を当てはめる。
  en: |
    The table summarises the day's high $x$ (°C) and drinks sold $y$ on <<n>> days (fictitious data). The standard deviations have divisor $n - 1$, and the correlation is <<r>>.
    | | Mean | Standard deviation |
    | $x$ | <<mx>> | <<sx>> |
    | $y$ | <<my>> | <<sy>> |
    The line $\hat{y} = a + bx$ is fitted by least squares.
parts:
  - text:
      ja: $x = <<x0>>$、$y = <<y0>>$ の日について、$y$ の平均からの偏差を、回帰で説明される部分と残差に分ける。残差はいくらか。最も適切なものを一つ選べ。
      en: On one day $x = <<x0>>$ and $y = <<y0>>$. Its deviation from the mean of $y$ is split into a part explained by the regression and a residual. What is the residual?
    answer: {number: y0 - fitted, digits: 1}
    mistakes:
      sign-reversed:
        value: fitted - y0
        why: {ja: 残差は、観測値から予測値を引いた値である。, en: A residual is observed minus fitted.}
      sums-of-squares-confused:
        value: y0 - my
        why: {ja: これは分ける前の、平均からの偏差である。, en: That is the whole deviation from the mean.}
      fitted-for-observed:
        value: fitted - my
        why: {ja: これは回帰で説明される部分である。, en: That is the part explained by the regression.}
      slope-for-correlation:
        value: y0 - my - r * (x0 - mx)
        why: {ja: 相関係数をそのまま傾きとしている。標準偏差の比を掛ける。, en: This uses the correlation as the slope. Multiply it by the ratio of standard deviations.}
      x-y-swapped:
        value: y0 - my - r * sx / sy * (x0 - mx)
        why: {ja: 傾きの標準偏差の比が逆である。$y$ の標準偏差が分子になる。, en: The ratio in the slope is inverted. The standard deviation of $y$ goes on top.}
      regression-to-mean-ignored:
        value: y0 - my - sy / sx * (x0 - mx)
        why: {ja: 標準偏差の比だけを傾きとし、相関係数を掛けていない。, en: This takes the ratio of standard deviations as the slope without the correlation.}
      variance-for-sd:
        value: y0 - my - r * sy^2 / sx^2 * (x0 - mx)
        why: {ja: 傾きに、標準偏差の比ではなく分散の比を使っている。, en: The slope uses the ratio of variances instead of standard deviations.}
    solution:
      ja: |
        傾きは $b = r s_y / s_x = <<r>> \times <<sy>> / <<sx>> = <<b>>$ である。直線は平均の点を通るので、予測値は
        $$\hat{y} = <<my>> + <<b>> \times (<<x0>> - <<mx>>) = <<fitted>>$$
        残差は $<<y0>> - <<fitted>> = <<answer>>$ である。平均からの偏差 <<y0 - my>> は、回帰で説明される部分 <<fitted - my>> と、丸める前の残差 <<y0 - fitted>> の和になる。
      en: |
        The slope is $b = r s_y / s_x = <<r>> \times <<sy>> / <<sx>> = <<b>>$. The line passes through the means, so the fitted value is
        $$\hat{y} = <<my>> + <<b>> \times (<<x0>> - <<mx>>) = <<fitted>>$$
        The residual is $<<y0>> - <<fitted>> = <<answer>>$. The deviation <<y0 - my>> is the sum of the explained part, <<fitted - my>>, and the unrounded residual, <<y0 - fitted>>.
  - text:
      ja: 残差平方和はいくらか。最も適切なものを一つ選べ。
      en: What is the residual sum of squares?
    answer: {number: total - reg, digits: 0, range: [0, inf]}
    mistakes:
      sums-of-squares-confused:
        value: reg
        why: {ja: これは回帰平方和である。総平方和から引く。, en: That is the regression sum of squares. Subtract it from the total.}
      stopped-early:
        value: total
        why: {ja: これは総平方和である。回帰平方和を引く。, en: That is the total sum of squares. Subtract the regression's.}
      r-for-r2:
        value: (1 - r) * total
        why: {ja: 回帰で説明される割合は $r$ ではなく $r^2$ である。, en: 'The share explained is $r^2$, not $r$.'}
      n-for-n-minus-1:
        value: (1 - r^2) * n * sy^2
        why: {ja: 不偏分散から総平方和に戻すには、$n$ ではなく $n - 1$ を掛ける。, en: 'The total is the unbiased variance times $n - 1$, not $n$.'}
      sd-for-variance:
        value: (1 - r^2) * (n - 1) * sy
        why: {ja: $y$ の標準偏差を2乗していない。, en: The standard deviation of $y$ has not been squared.}
      extra-sqrt:
        value: sqrt(1 - r^2) * total
        why: {ja: '$\sqrt{1 - r^2}$ は標準偏差の比である。平方和の比は $1 - r^2$ である。', en: '$\sqrt{1 - r^2}$ is a ratio of standard deviations. That of sums of squares is $1 - r^2$.'}
      df-off:
        value: (1 - r^2) * (n - 2) * sy^2
        why: {ja: $y$ の不偏分散に $n - 2$ を掛けている。総平方和の自由度は $n - 1$ である。, en: This multiplies the variance of $y$ by $n - 2$. The total has $n - 1$ degrees of freedom.}
    solution:
      ja: |
        総平方和は $(n - 1)s_y^2 = <<n - 1>> \times <<sy>>^2 = <<total>>$ である。決定係数は相関係数の2乗なので、回帰平方和は $<<r>>^2 \times <<total>> = <<reg:.2f>>$ である。
        総平方和 = 回帰平方和 + 残差平方和より、残差平方和は $<<total>> - <<reg:.2f>> = <<answer>>$ である。$y$ の変動の約 <<1 - r^2:.0%>> が、直線で説明されずに残る。
      en: |
        The total sum of squares is $(n - 1)s_y^2 = <<n - 1>> \times <<sy>>^2 = <<total>>$. R-squared is the squared correlation, so the regression sum is $<<r>>^2 \times <<total>> = <<reg:.2f>>$.
        Since total = regression + residual, the residual sum is $<<total>> - <<reg:.2f>> = <<answer>>$. The line leaves about <<1 - r^2:.0%>> of the variation in $y$ unexplained.
