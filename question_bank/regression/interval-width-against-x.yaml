title: {ja: 区間の幅と x の関係, en: How the width of an interval depends on x}
topic: regression.prediction
level: 2
terms: [予測区間と信頼区間の違い, 外挿]
method: one
stories:
  - new: 1
    target:
      ja: 新しい 1 つの観測値 $y$ の 95% 予測区間
      en: the 95% prediction interval for one new $y$
    root: 1 + 1/n + (x - \bar{x})^2/S_{xx}
  - new: 0
    target:
      ja: $y$ の母平均の 95% 信頼区間
      en: the 95% confidence interval for the mean of $y$
    root: 1/n + (x - \bar{x})^2/S_{xx}
words:
  half: {ja: 幅の半分, en: half-width}
given:
  one: new
  n: integer(8, 14)
  xbar: integer(8, 12)
  sxx: integer(60, 100, 10)
  s: decimal(2.0, 6.0, 0.5)
steps:
  point: table_upper(t(n - 2), 0.025)
  m: point * s
  xs: range(0, 21)
  top: '[0, ceil(m * 2.9)]'
  least: m * sqrt(one + 1 / n)
text:
  ja: |
    標本サイズ <<n>> の架空のデータに回帰直線を当てはめた。$x$ の平均は <<xbar>>、$x$ の偏差平方和は <<sxx>>、残差の標準誤差は <<s>> である。誤差は互いに独立に同じ正規分布に従うとする。
    <<target>>の幅（上限 − 下限）の半分を、$x$ に対して描いた図として、最も適切なものを一つ選べ。
  en: |
    A line was fitted to <<n>> fictitious observations. The mean of $x$ is <<xbar>>, its sum of squared deviations is <<sxx>>, and the residual standard error is <<s>>. The errors are independent and normal with equal variance.
    Which graph shows the half-width of <<target>> against $x$?
answer:
  chart: density(xs, [m * sqrt(one + 1 / n + (x - xbar)^2 / sxx) for x in xs], y_range=top, x_label="x", y_label=half)
mistakes:
  confidence-for-prediction:
    value: density(xs, [m * sqrt(1 - one + 1 / n + (x - xbar)^2 / sxx) for x in xs], y_range=top, x_label="x", y_label=half)
    why:
      ja: 根号の中に 1 を加えるのは予測区間で、母平均の信頼区間には加えない。
      en: The 1 under the root belongs to the prediction interval, and not to the interval for the mean.
  leverage-ignored:
    value: density(xs, [least for x in xs], y_range=top, x_label="x", y_label=half)
    why:
      ja: 傾きにも推定誤差があるので、幅は一定ではない。
      en: The slope is uncertain too, so the width is not constant.
  not-centred:
    value: density(xs, [m * sqrt(one + 1 / n + x^2 / sxx) for x in xs], y_range=top, x_label="x", y_label=half)
    why:
      ja: 幅が最小になるのは $x = 0$ ではなく $x$ の平均である。
      en: The interval is narrowest at the mean of $x$, not at $x = 0$.
  not-centred#2:
    value: density(xs, [m * sqrt(1 - one + 1 / n + x^2 / sxx) for x in xs], y_range=top, x_label="x", y_label=half)
    why:
      ja: 幅が最小になるのは $x$ の平均である。また、予測区間と信頼区間を取り違えている。
      en: The interval is narrowest at the mean of $x$. This also confuses the prediction and confidence intervals.
  leverage-ignored#2:
    value: density(xs, [m * sqrt(1 - one + 1 / n) for x in xs], y_range=top, x_label="x", y_label=half)
    why:
      ja: 幅は一定ではない。また、予測区間と信頼区間を取り違えている。
      en: The width is not constant. This also confuses the prediction and confidence intervals.
solution:
  - ja: 幅の式から、最も狭くなる位置と、そこでの値を求めて図を選ぶ。残差の標準誤差を $s$、標本サイズを $n$、$x$ の平均を $\bar{x}$、偏差平方和を $S_{xx}$ とすると、<<target>>の幅の半分は次の式である。
    en: Find where the interval is narrowest, and how narrow. With residual standard error $s$, sample size $n$, mean $\bar{x}$ and sum of squared deviations $S_{xx}$, the half-width of <<target>> is as follows.
    work: $$t_{0.025}(n - 2) \times s\sqrt{<<root>>}$$
  - {ask: {ja: 幅が最小になる $x$ はどこか。, en: 'Where is it narrowest?'}, ja: 2乗の項が 0 になる $x = <<xbar>>$ で最小になり、左右に離れるほど広がる。傾きの誤差が、離れるほど大きく響くからである。, en: 'At $x = <<xbar>>$, where the squared term is 0. It widens on each side, because an error in the slope matters more further out.'}
  - {ask: {ja: そこでの値はいくらか。, en: 'What is the value there?'}, ja: '根号の中は <<"1 + " if one else "">>1/<<n>> だけが残る。<<read_point(t(n - 2), 0.025)>>', en: 'Only <<"1 + " if one else "">>1/<<n>> is left under the root. <<read_point(t(n - 2), 0.025)>>', work: '$$<<point>> \times <<s>>\sqrt{<<one + 1 / n>>} = <<least:.1f>>$$'}
  - {ja: '$x = <<xbar>>$ で最小値 <<least:.1f>> をとる曲線を選ぶ。データの中心から遠い予測ほど不確かである。', en: 'Choose the curve whose lowest point is <<least:.1f>> at $x = <<xbar>>$. Predictions far from the centre of the data are less certain.'}
