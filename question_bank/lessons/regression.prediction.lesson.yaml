words:
  km: {ja: 距離（km）, en: distance (km)}
  minutes: {ja: 時間（分）, en: time (min)}
  bands: ['[[信頼区間|mean]]', '[[信頼区間|mean]]', '[[予測区間|new value]]', '[[予測区間|new value]]']
  widths: ['[[信頼区間|mean]]', '[[予測区間|new value]]']
values:
  xs: '[2, 2, 4, 4, 5, 5, 6, 6, 8, 8]'
  ys: '[18, 14, 23, 21, 27, 23, 31, 25, 34, 34]'
  fit: ols(ys, xs)
  s: round(fit.sigma, 3)
  sxx: sum_squares(xs)
  point: table_upper(t(8), 0.025)
  grid: range(0, 13)
  hs: '[leverage(fit, [x]) for x in grid]'
  inner: '[round(point * s * sqrt(h), 2) for h in hs]'
  outer: '[round(point * s * sqrt(1 + h), 2) for h in hs]'
  mid: '[predict(fit, [x]) for x in grid]'
question:
  ja: 回帰式に値を入れれば予測値が出る。その予測は、どのくらい外れうるのだろうか。
  en: Put a value into the equation and out comes a prediction. How far out might it be?
idea:
  - ja: 配達の距離から所要時間を予測する（架空のデータ）。店長が知りたいのは「7 km の配達は平均で何分か」、客が知りたいのは「自分の 1 件は何分か」である。予測値は同じでも、1 件の方が当てにくい。直線の位置が不確かなうえに、その 1 件が直線からずれるからである。
    en: We predict delivery time from distance (fictitious data). The manager asks how long 7 km deliveries take on average; a customer asks how long this one will take. Both get the same prediction, but the single trip is harder to call. Not only is the line uncertain, but that trip will also stray from the line.
  - <<scatter(xs, ys, curve_xs=grid, curves=[[m - w for m, w in zip(mid, inner)], [m + w for m, w in zip(mid, inner)], [m - w for m, w in zip(mid, outer)], [m + w for m, w in zip(mid, outer)]], curve_names=bands, x_label=km, y_label=minutes)>>
  - ja: 内側の帯が母平均（その距離の配達すべての平均時間）の信頼区間、外側の帯が新しい 1 つの値の予測区間である。直線はデータの中心を支点にシーソーのようにぶれるので、どちらの帯も中心から離れるほど広い。
    en: The inner band is the confidence interval for the mean time of all deliveries at that distance, and the outer one the prediction interval for one new value. The fitted line rocks like a see-saw about the centre of the data, so both widen away from it.
slider:
  text:
    ja: 予測する距離を動かしてみよう。区間の幅の半分は、距離の平均値 5 km で最小になり、その左右で対称に増える。
    en: Move the distance. Each half-width is least at the mean distance, 5 km, and grows alike on either side.
  name: at
  label: {ja: 距離（km）, en: Distance (km)}
  values: range(0, 13)
  start: 7
  show:
    - <<bars(widths, [inner[at], outer[at]], x_label=minutes, x_range=[0, 10])>>
    - '[[母平均|Mean]] $<<mid[at]>> \pm <<inner[at]>>$[[、1 つの値|, new value]] $<<mid[at]>> \pm <<outer[at]>>$'
formula:
  - |
    $$\hat{y} = b_0 + b_1 x_0, \quad h = \frac{1}{n} + \frac{(x_0 - \bar{x})^2}{S_{xx}}$$
    | [[対象|Target]] | [[95% の区間|95% interval]] |
    | [[母平均|the mean]] | $\hat{y} \pm t_{0.025}(n - 2) \times s\sqrt{h}$ |
    | [[新しい 1 つの値|one new value]] | $\hat{y} \pm t_{0.025}(n - 2) \times s\sqrt{1 + h}$ |
  - ja: |
      $b_0$、$b_1$ は切片と傾き（出力の Estimate）、$x_0$ は予測したい点、$n$ は標本サイズ、$\bar{x}$ と $S_{xx}$ は $x$ の平均値と偏差平方和、$s$ は残差の標準誤差である。
      直線の高さ $\hat{y}$ の分散は $s^2 h$ と見積もられる。$h$ の第1項は直線全体の上下のぶれで、標本平均の分散と同じ形である。第2項は傾きのぶれで、中心からの距離とともに効いてくる。新しい 1 つの値には、それ自身の誤差の分散 $s^2$ も加わるので、$1 + h$ になる。
      データを増やすと $h$ は 0 に近づき、信頼区間の幅も 0 に近づく。予測区間には 1 が残るので、幅は 0 にならない。決定係数が高くても、$s$ が大きければ予測は粗い。
      なお、直線全体を同時に含む帯（Working–Hotelling の信頼帯）は、t の点を $\sqrt{2F_{0.05}(2, n - 2)}$ に替えて作るが、2 級の範囲外である。
    en: |
      $b_0$ and $b_1$ are the intercept and slope (Estimate in the output), $x_0$ the point of interest, $n$ the sample size, $\bar{x}$ and $S_{xx}$ the mean and sum of squared deviations of $x$, and $s$ the residual standard error.
      The line's height $\hat{y}$ has estimated variance $s^2 h$. The first term of $h$ is the whole line shifting up or down, just as a sample mean does. The second is the slope wobbling, which matters more with distance from the centre. A new value adds its own error, of variance $s^2$, which makes $1 + h$.
      With more data $h$ tends to 0, and so does the width of the confidence interval. The prediction interval keeps its 1, and never shrinks to nothing. If $s$ is large, predictions are rough even with a high R-squared.
      Beyond the exam, the Working–Hotelling band covers the whole line at once, with $\sqrt{2F_{0.05}(2, n - 2)}$ in place of the t point.
example:
  - ja: 図のデータでは $n = 10$、$\bar{x} = <<mean(xs)>>$、$S_{xx} = <<sxx>>$、$s = <<s>>$ で、切片は <<fit.coef[0]>>、傾きは <<fit.coef[1]>> である。7 km での予測値と $h$ を求める。
    en: The data above have $n = 10$, $\bar{x} = <<mean(xs)>>$, $S_{xx} = <<sxx>>$ and $s = <<s>>$, with intercept <<fit.coef[0]>> and slope <<fit.coef[1]>>. At 7 km,
    work: |
      $$\hat{y} = <<fit.coef[0]>> + <<fit.coef[1]>> \times 7 = <<mid[7]>>$$
      $$h = \frac{1}{10} + \frac{(7 - 5)^2}{<<sxx>>} = <<hs[7]>>$$
  - ja: <<read_point(t(8), 0.025)>>幅の半分は、それぞれ次のとおりである。
    en: <<read_point(t(8), 0.025)>> The two half-widths are
    work: |
      $$<<point>> \times <<s>> \times \sqrt{<<hs[7]>>} \approx <<inner[7]>>$$
      $$<<point>> \times <<s>> \times \sqrt{1 + <<hs[7]>>} \approx <<outer[7]>>$$
  - ja: 店長には $<<mid[7]>> \pm <<inner[7]>>$ 分、客には $<<mid[7]>> \pm <<outer[7]>>$ 分と答えればよい。
    en: So tell the manager $<<mid[7]>> \pm <<inner[7]>>$ minutes, and the customer $<<mid[7]>> \pm <<outer[7]>>$.
trap:
  ja: 予測区間の「1 +」を落とさない。また、データの範囲外での予測を外挿という。2〜8 km のデータから 100 km の時間は予測できない。区間の式は直線がそこまで続くと仮定しており、その仮定が外れる危険は幅に含まれていない。
  en: Keep the "1 +" in a prediction interval. And beware of extrapolation, predicting outside the data. Trips of 2 to 8 km say little about one of 100 km. The intervals assume that the line carries on, and make no allowance for its failing to.
summary:
  ja: |
    - 予測値は回帰式に代入した値で、2 つの区間に共通の中心である。
    - 母平均なら $s\sqrt{h}$、1 つの値なら $s\sqrt{1 + h}$ を使う。予測区間の方が必ず広い。
    - どちらも $x$ の平均値で最も狭い。外挿は避ける。
  en: |
    - Substitute for the fitted value, which is the centre of both intervals.
    - Use $s\sqrt{h}$ for the mean and $s\sqrt{1 + h}$ for one value, whose interval is always wider.
    - Both are narrowest at the mean of $x$. Avoid extrapolating.
terms:
  - ja: 予測区間
    en: prediction interval
    reading: よそくくかん
    covers: [予測区間と信頼区間の違い]
    means: {ja: 新しい 1 つの観測値が入ると見込まれる区間。その値自身の誤差を含むので、母平均の信頼区間より広い。, en: 'An interval for one new observation. It includes that value''s own error, so it is wider than the interval for the mean.'}
  - ja: 外挿
    en: extrapolation
    reading: がいそう
    also: [補外]
    means: {ja: 説明変数のデータの範囲外で予測すること。同じ関係が続く保証はない。, en: Predicting outside the observed values of the predictor. The relation may not continue there.}
