title: {ja: 要約統計量から求める残差と残差平方和, en: Residual and residual sum of squares from a summary}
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
    answer: {number: y0 - fitted, digits: 1, range: [-4 * sy, 4 * sy]}
    mistakes:
      sign-reversed:
        value: fitted - y0
        why:
          ja: $<<fitted:.2f>> - <<y0>> = <<this>>$ は引く順序が逆である。残差は観測値 − 予測値である。
          en: $<<fitted:.2f>> - <<y0>> = <<this>>$ is the wrong way round. A residual is observed minus fitted.
      sums-of-squares-confused:
        value: y0 - my
        why:
          ja: $<<y0>> - <<my>> = <<this>>$ は、分ける前の偏差である。回帰で説明される部分を引く。
          en: $<<y0>> - <<my>> = <<this>>$ is the whole deviation. Subtract the explained part.
      fitted-for-observed:
        value: fitted - my
        why:
          ja: $<<b>> \times <<x0 - mx>> = <<this>>$ は回帰で説明される部分である。偏差からこれを引いた残りが残差である。
          en: $<<b>> \times <<x0 - mx>> = <<this>>$ is the explained part. The residual is the rest of the deviation.
      slope-for-correlation:
        value: y0 - my - r * (x0 - mx)
        why:
          ja: 相関係数をそのまま傾きとすると $<<y0 - my>> - <<r>> \times <<x0 - mx>> = <<this>>$ になる。標準偏差の比を掛ける。
          en: The correlation as slope gives $<<y0 - my>> - <<r>> \times <<x0 - mx>> = <<this>>$. Multiply it by the ratio of SDs.
      x-y-swapped:
        value: y0 - my - r * sx / sy * (x0 - mx)
        why:
          ja: 標準偏差の比が逆である。$y$ の標準偏差が分子になる。
          en: The ratio of SDs is inverted. That of $y$ goes on top.
          work: $$<<y0 - my>> - <<r>> \times \frac{<<sx>>}{<<sy>>} \times <<x0 - mx>> = <<this>>$$
      regression-to-mean-ignored:
        value: y0 - my - sy / sx * (x0 - mx)
        why:
          ja: 標準偏差の比だけを傾きとしている。相関係数も掛ける。
          en: This takes the ratio of SDs as the slope. Multiply by the correlation too.
          work: $$<<y0 - my>> - \frac{<<sy>>}{<<sx>>} \times <<x0 - mx>> = <<this>>$$
      variance-for-sd:
        value: y0 - my - r * sy^2 / sx^2 * (x0 - mx)
        why:
          ja: 傾きに分散の比を使っている。標準偏差の比を使う。
          en: The slope uses the ratio of variances. Use that of the SDs.
          work: $$<<y0 - my>> - <<r>> \times \frac{<<sy^2>>}{<<sx^2>>} \times <<x0 - mx>> = <<this>>$$
    solution:
      - ja: 残差は観測値 − 予測値である。回帰直線は平均の点を通り、傾きは相関係数と標準偏差で決まるので、要約だけから予測値が求まる。
        en: A residual is observed minus fitted. The line passes through the means, and the correlation and SDs give its slope, so the summary is enough.
      - ask: {ja: 傾きはいくらか。, en: 'What is the slope?'}
        ja: 傾き $b$ は、相関係数 ×（$y$ の標準偏差 ÷ $x$ の標準偏差）である。
        en: The slope $b$ is the correlation times the SD of $y$ over the SD of $x$.
        work: $$b = <<r>> \times <<sy>> / <<sx>> = <<b>>$$
      - ask: {ja: この日の予測値はいくらか。, en: 'What is the fitted value for that day?'}
        ja: 平均の点から、$x$ の偏差の分だけ直線に沿って進む。
        en: Move along the line from the means by the deviation of $x$.
        work: $$\hat{y} = <<my>> + <<b>> \times (<<x0>> - <<mx>>) = <<fitted:.2f>>$$
      - ja: 残差は $<<y0>> - <<fitted:.2f>> = <<answer>>$ である。この日は、気温から見込まれるより販売数が<<"多かった" if answer > 0 else "少なかった">>。図は、直線上の平均の点と、この日の点である。
        en: The residual is $<<y0>> - <<fitted:.2f>> = <<answer>>$. Sales were <<"higher" if answer > 0 else "lower">> than the temperature suggests. The plot shows the day, and the point of means on the line.
        work: <<scatter([mx, x0], [my, y0], line=[my - b * mx, b], x_range=[mx - 10, mx + 10], x_label="x", y_label="y")>>
  - text: {ja: 残差平方和はいくらか。最も適切なものを一つ選べ。, en: 'What is the residual sum of squares?'}
    answer: {number: total - reg, digits: 0, range: [0, inf]}
    mistakes:
      sums-of-squares-confused:
        value: reg
        why:
          ja: $<<r>>^2 \times <<total>> = <<this>>$ は回帰平方和である。総平方和から引く。
          en: $<<r>>^2 \times <<total>> = <<this>>$ is the regression sum of squares. Subtract it from the total.
      stopped-early:
        value: total
        why:
          ja: $<<n - 1>> \times <<sy>>^2 = <<this>>$ は総平方和である。回帰平方和を引く。
          en: $<<n - 1>> \times <<sy>>^2 = <<this>>$ is the total sum of squares. Subtract the regression's.
      r-for-r2:
        value: (1 - r) * total
        why:
          ja: $(1 - <<r>>) \times <<total>> = <<this>>$ は相関係数を2乗していない。説明される割合は相関係数の2乗である。
          en: $(1 - <<r>>) \times <<total>> = <<this>>$ leaves the correlation unsquared. The share explained is its square.
      n-for-n-minus-1:
        value: (1 - r^2) * n * sy^2
        why:
          ja: $<<1 - r^2>> \times <<n>> \times <<sy>>^2 = <<this>>$ は日数を掛けている。不偏分散には <<n - 1>> を掛ける。
          en: $<<1 - r^2>> \times <<n>> \times <<sy>>^2 = <<this>>$ multiplies by the number of days. An unbiased variance takes <<n - 1>>.
      sd-for-variance:
        value: (1 - r^2) * (n - 1) * sy
        why:
          ja: $<<1 - r^2>> \times <<n - 1>> \times <<sy>> = <<this>>$ は、標準偏差を2乗し忘れている。
          en: In $<<1 - r^2>> \times <<n - 1>> \times <<sy>> = <<this>>$ the SD has not been squared.
      extra-sqrt:
        value: sqrt(1 - r^2) * total
        why:
          ja: $\sqrt{<<1 - r^2>>} \times <<total>> = <<this>>$ の平方根は余分である。平方和の比は <<1 - r^2>> そのものである。
          en: The root in $\sqrt{<<1 - r^2>>} \times <<total>> = <<this>>$ is not needed. The ratio of sums of squares is <<1 - r^2>> itself.
      df-off:
        value: (1 - r^2) * (n - 2) * sy^2
        why:
          ja: $<<1 - r^2>> \times <<n - 2>> \times <<sy>>^2 = <<this>>$ は残差の自由度を掛けている。総平方和の自由度は <<n - 1>> である。
          en: $<<1 - r^2>> \times <<n - 2>> \times <<sy>>^2 = <<this>>$ uses the residual degrees of freedom. The total has <<n - 1>>.
    solution:
      - ja: $y$ の総平方和は、回帰平方和と残差平方和に分かれる。回帰平方和の割合（決定係数）は相関係数の2乗なので、残りの割合を総平方和に掛ける。
        en: The total sum of squares of $y$ splits into regression and residual. The regression's share, R-squared, is the squared correlation, so apply the remaining share to the total.
      - ask: {ja: 総平方和はいくらか。, en: 'What is the total sum of squares?'}
        ja: 不偏分散に（日数 − 1）を掛けると、総平方和に戻る。
        en: The unbiased variance times (days − 1) gives back the total sum of squares.
        work: $$<<n - 1>> \times <<sy>>^2 = <<total>>$$
      - ja: $y$ の変動の約 <<1 - r^2:.0%>> が、直線で説明されずに残る。これが残差平方和である。
        en: The line leaves about <<1 - r^2:.0%>> of the variation in $y$ unexplained. That is the residual sum of squares.
        work: $$(1 - <<r>>^2) \times <<total>> = <<answer>>$$
