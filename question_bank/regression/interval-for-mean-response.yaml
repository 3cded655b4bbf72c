title: {ja: ある x での母平均の信頼区間, en: An interval for the mean response}
topic: regression.prediction
level: 2
terms: [予測区間と信頼区間の違い, 観測値と予測値]
draw:
  spread: integer(5, 8)
given:
  n: integer(8, 20)
  a: decimal(8.0, 20.0, 0.1)
  b: decimal(1.5, 2.8, 0.1)
  xbar: integer(18, 25)
  sxx: round((n - 1) * spread^2, -1)
  s: decimal(3.0, 7.0, 0.1)
  x0: xbar + choice([-1, 1]) * integer(spread - 1, spread + 3)
steps:
  fitted: a + b * x0
  h: 1 / n + (x0 - xbar)^2 / sxx
  point: table_upper(t(n - 2), 0.025)
  se: s * sqrt(h)
text:
  ja: |
    <<n>> 回の配送の距離 $x$（km）と所要時間 $y$（分）から、回帰直線 $\hat{y} = <<a>> + <<b>>x$ を得た（架空のデータ）。$x$ の平均は <<xbar>>、$x$ の偏差平方和は <<sxx>>、残差の標準誤差は <<s>> である。誤差は互いに独立に同じ正規分布に従うとする。
    距離が <<x0>> km の配送の所要時間の母平均に対する 95% 信頼区間として、最も適切なものを一つ選べ。
  en: |
    From <<n>> deliveries, the regression of time $y$ (minutes) on distance $x$ (km) is $\hat{y} = <<a>> + <<b>>x$ (fictitious data). The mean of $x$ is <<xbar>>, its sum of squared deviations is <<sxx>>, and the residual standard error is <<s>>. The errors are independent and normal with equal variance.
    Which is the 95% confidence interval for the population mean time of deliveries of <<x0>> km?
answer:
  interval: {centre: fitted, margin: point * se}
  range: [0, inf]
  digits: 1
mistakes:
  confidence-for-prediction: {margin: point * s * sqrt(1 + h), why: {ja: これは 1 回の配送の予測区間である。母平均の区間では根号の中に 1 を加えない。, en: This is for one delivery. The interval for the mean adds no 1 under the root., work: '$$<<point>> \times <<s>>\sqrt{1 + <<h>>} = <<this>>$$'}}
  leverage-ignored: {margin: point * s / sqrt(n), why: {ja: これは $x$ の平均での値である。平均から離れる分の項も根号の中に加える。, en: This holds at the mean of $x$. Add the term for the distance from it., work: '$$<<point>> \times <<s>> / \sqrt{<<n>>} = <<this>>$$'}}
  z-for-t: {margin: 1.96 * se, why: {ja: 誤差の分散を推定しているので、1.96 ではなく t 分布の <<point>> を使う。, en: 'The error variance is estimated, so use the t point, <<point>>.', work: '$$1.96 \times <<se>> = <<this>>$$'}}
  not-centred: {margin: point * s * sqrt(1 / n + x0^2 / sxx), why: {ja: <<x0>> から平均 <<xbar>> を引いてから2乗する。, en: 'Subtract the mean, <<xbar>>, before squaring.', work: '$$<<point>> \times <<s>>\sqrt{1 / <<n>> + <<x0>>^2 / <<sxx>>} = <<this>>$$'}}
  wrong-table-column: {margin: 'table_upper(t(n - 2), 0.005) * se', why: {ja: 99% の区間に使う上側 0.5% 点を読んでいる。正しくは <<point>> である。, en: 'This reads the 0.5% point, for a 99% interval, not <<point>>.', work: '$$<<table_upper(t(n - 2), 0.005)>> \times <<se>> = <<this>>$$'}}
  wrong-centre: {centre: a + b * xbar, why: {ja: 中心は、$x$ の平均ではなく <<x0>> を代入して求める。, en: 'For the centre put in <<x0>>, not the mean of $x$.', work: '$$<<a>> + <<b>> \times <<xbar>> = <<this>>$$'}}
  intercept-dropped: {centre: b * x0, why: {ja: 中心には切片 <<a>> も足す。, en: 'The centre includes the intercept, <<a>>.', work: '$$<<b>> \times <<x0>> = <<this>>$$'}}
  extra-term: {centre: fitted + b * (x0 - xbar), why: {ja: 平均からの距離の分を、中心にもう一度加えている。この距離が効くのは幅である。, en: 'This adds the distance from the mean to the centre once more. That distance affects the width.', work: '$$<<fitted>> + <<b>> \times (<<x0>> - <<xbar>>) = <<this>>$$'}}
solution:
  - {ja: 対象は 1 回の配送ではなく母平均、つまり真の直線の高さである。区間は、予測値 ±（t 分布の点）×（予測値の標準誤差）で作る。, en: 'The target is the population mean, the height of the true line, not one delivery. Use the fitted value ± a t point × its standard error.'}
  - {ask: {ja: 区間の中心はいくらか。, en: 'What is the centre?'}, ja: 回帰直線に距離を代入する。, en: Put the distance into the line., work: '$$<<a>> + <<b>> \times <<x0>> = <<fitted>>$$'}
  - ask: {ja: 予測値の標準誤差はいくらか。, en: 'What is its standard error?'}
    ja: 残差の標準誤差を $s$、標本サイズを $n$、$x$ の平均を $\bar{x}$、偏差平方和を $S_{xx}$ とする。根号の中は、直線の高さの誤差と傾きの誤差の分である。
    en: Let $s$ be the residual standard error, $n$ the sample size, $\bar{x}$ the mean and $S_{xx}$ the sum of squared deviations. The two terms are for the errors in level and slope.
    work: $$s\sqrt{\frac{1}{n} + \frac{(x - \bar{x})^2}{S_{xx}}} = <<s>>\sqrt{\frac{1}{<<n>>} + \frac{<<x0 - xbar>>^2}{<<sxx>>}} = <<s>>\sqrt{<<h>>} = <<se>>$$
  - {ask: {ja: 幅の半分はいくらか。, en: 'What is the half-width?'}, ja: '係数を 2 つ推定したので、自由度は <<n - 2>> である。<<read_point(t(n - 2), 0.025)>>', en: 'Two coefficients leave <<n - 2>> degrees of freedom. <<read_point(t(n - 2), 0.025)>>', work: '$$<<point>> \times <<se>> = <<point * se:.2f>>$$'}
  - {ja: これが <<x0>> km の配送の平均時間（分）の区間である。個々の配送の時間は、もっと広くばらつく。, en: This is for the mean time of such deliveries. Single deliveries vary more widely., work: '$$<<fitted>> \pm <<point * se:.2f>> = [<<answer>>]$$'}
