title: {ja: 新しい観測値の予測区間, en: A prediction interval for a new value}
topic: regression.prediction
level: 3
terms: [予測区間と信頼区間の違い, 観測値と予測値]
draw:
  spread: integer(3, 5)
given:
  n: integer(8, 20)
  a: decimal(20.0, 45.0, 0.1)
  b: decimal(2.10, 4.80, 0.01)
  xbar: integer(22, 27)
  sxx: round((n - 1) * spread^2, -1)
  s: decimal(3.0, 9.0, 0.1)
  x0: xbar + choice([-1, 1]) * integer(spread, 2 * spread - 1)
steps:
  fitted: a + b * x0
  h: 1 / n + (x0 - xbar)^2 / sxx
  point: table_upper(t(n - 2), 0.025)
  se: s * sqrt(1 + h)
text:
  ja: |
    ある売店の <<n>> 日分の最高気温 $x$（°C）と飲料の売上 $y$（千円）から、回帰直線 $\hat{y} = <<a>> + <<b>>x$ を得た（架空のデータ）。$x$ の平均は <<xbar>>、$x$ の偏差平方和は <<sxx>>、残差の標準誤差（誤差の標準偏差の推定値）は <<s>> である。誤差は互いに独立に同じ正規分布に従うとする。
    明日の最高気温が <<x0>> °C のとき、明日 1 日の売上を確率 95% で含むように作った区間として、最も適切なものを一つ選べ。
  en: |
    From <<n>> days at a kiosk, the regression of drink sales $y$ (thousand yen) on the day's high $x$ (°C) is $\hat{y} = <<a>> + <<b>>x$ (fictitious data). The mean of $x$ is <<xbar>>, its sum of squared deviations is <<sxx>>, and the residual standard error is <<s>>. The errors are independent and normal with equal variance.
    Tomorrow's high will be <<x0>> °C. Which interval is built to contain tomorrow's sales with probability 95%?
answer:
  interval: {centre: fitted, margin: point * se}
  range: [0, inf]
  digits: 1
mistakes:
  confidence-for-prediction: {margin: point * s * sqrt(h), why: {ja: これは母平均の信頼区間である。1 日の売上では、根号の中に 1 を加える。, en: This is for mean sales. One day adds 1 under the root., work: '$$<<point>> \times <<s>>\sqrt{<<h>>} = <<this>>$$'}}
  leverage-ignored: {margin: point * s, why: {ja: 直線そのものの推定誤差を落としている。根号の部分も掛ける。, en: This drops the uncertainty of the line. Multiply by the root too., work: '$$<<point>> \times <<s>> = <<this>>$$'}}
  z-for-t: {margin: 1.96 * se, why: {ja: 誤差の分散を推定しているので、1.96 ではなく t 分布の <<point>> を使う。, en: 'The error variance is estimated, so use the t point, <<point>>.', work: '$$1.96 \times <<se>> = <<this>>$$'}}
  sqrt-forgotten: {margin: point * s * (1 + h), why: {ja: <<1 + h>> は分散の倍率なので、平方根をとって掛ける。, en: '<<1 + h>> multiplies the variance, so take its root.', work: '$$<<point>> \times <<s>> \times <<1 + h>> = <<this>>$$'}}
  wrong-table-column: {margin: 'table_upper(t(n - 2), 0.005) * se', why: {ja: 99% の区間に使う上側 0.5% 点を読んでいる。正しくは <<point>> である。, en: 'This reads the 0.5% point, for a 99% interval, not <<point>>.', work: '$$<<table_upper(t(n - 2), 0.005)>> \times <<se>> = <<this>>$$'}}
  wrong-centre: {centre: a + b * xbar, why: {ja: 中心は、$x$ の平均ではなく <<x0>> を代入して求める。, en: 'For the centre put in <<x0>>, not the mean of $x$.', work: '$$<<a>> + <<b>> \times <<xbar>> = <<this>>$$'}}
  intercept-dropped: {centre: b * x0, why: {ja: 中心には切片 <<a>> も足す。, en: 'The centre includes the intercept, <<a>>.', work: '$$<<b>> \times <<x0>> = <<this>>$$'}}
  extra-term: {centre: fitted + b * (x0 - xbar), why: {ja: 平均からの距離の分を、中心にもう一度加えている。この距離が効くのは幅である。, en: 'This adds the distance from the mean to the centre once more. That distance affects the width.', work: '$$<<fitted>> + <<b>> \times (<<x0>> - <<xbar>>) = <<this>>$$'}}
solution:
  - {ja: 新しい 1 つの観測値を含む区間なので、予測区間を求める。直線の推定誤差に、その日だけの誤差が加わる。, en: 'One new observation is to be covered, so this is a prediction interval. The error of that day adds to the uncertainty of the line.'}
  - {ask: {ja: 区間の中心はいくらか。, en: 'What is the centre?'}, ja: 回帰直線に明日の気温を代入する。, en: Put the temperature into the line., work: '$$<<a>> + <<b>> \times <<x0>> = <<fitted>>$$'}
  - ask: {ja: 予測の標準誤差はいくらか。, en: 'What is the standard error of prediction?'}
    ja: 残差の標準誤差を $s$、標本サイズを $n$、$x$ の平均を $\bar{x}$、偏差平方和を $S_{xx}$ とする。根号の中の 1 がその日の誤差、残りが直線の推定誤差の分である。
    en: Let $s$ be the residual standard error, $n$ the sample size, $\bar{x}$ the mean and $S_{xx}$ the sum of squared deviations. The 1 is for that day, and the rest for the line.
    work: |
      $$\frac{1}{n} + \frac{(x - \bar{x})^2}{S_{xx}} = \frac{1}{<<n>>} + \frac{<<x0 - xbar>>^2}{<<sxx>>} = <<h>>$$
      $$s\sqrt{1 + <<h>>} = <<s>>\sqrt{<<1 + h>>} = <<se>>$$
  - {ask: {ja: 幅の半分はいくらか。, en: 'What is the half-width?'}, ja: '係数を 2 つ推定したので、自由度は <<n - 2>> である。<<read_point(t(n - 2), 0.025)>>', en: 'Two coefficients leave <<n - 2>> degrees of freedom. <<read_point(t(n - 2), 0.025)>>', work: '$$<<point>> \times <<se>> = <<point * se:.2f>>$$'}
  - {ja: これが明日の売上（千円）の予測区間で、母平均の信頼区間より広い。, en: 'This covers the sales of tomorrow, and is wider than the interval for the mean.', work: '$$<<fitted>> \pm <<point * se:.2f>> = [<<answer>>]$$'}
