title: {ja: 回帰直線全体の信頼帯, en: A confidence band for the whole line}
topic: regression.prediction
level: 3
beyond: true
terms: [予測区間と信頼区間の違い]
draw:
  spread: integer(3, 6)
given:
  n: choice([12, 17, 22, 27])
  xbar: integer(15, 25)
  sxx: round((n - 1) * spread^2, -1)
  s: decimal(2.0, 8.0, 0.1)
  x0: xbar + choice([-1, 1]) * integer(spread, 2 * spread - 1)
steps:
  h: 1 / n + (x0 - xbar)^2 / sxx
  se: s * sqrt(h)
  point: table_upper(f(2, n - 2), 0.05)
  w: sqrt(2 * point)
  single: table_upper(t(n - 2), 0.025)
text:
  ja: |
    （この問題は 2 級の出題範囲を超える。）単回帰で、すべての $x$ での $y$ の母平均を同時に確率 95% で含む Working–Hotelling の信頼帯は、予測値 ± $W$ ×（母平均の推定値の標準誤差）である。ここで $W^2 = 2F_{0.05}(2, n - 2)$ で、$n$ は標本サイズ、$F_{0.05}$ は F 分布の上側 5% 点である。
    標本サイズ <<n>> の架空のデータで、$x$ の平均は <<xbar>>、$x$ の偏差平方和は <<sxx>>、残差の標準誤差は <<s>> であった。誤差は互いに独立に同じ正規分布に従うとする。$x = <<x0>>$ での信頼帯の幅（上限 − 下限）の半分はいくらか。最も適切なものを一つ選べ。
  en: |
    (This question is beyond the Grade 2 exam.) In simple regression, the Working–Hotelling band covers the mean of $y$ at every $x$ at once with probability 95%. It is the fitted value ± $W$ × the standard error of the estimated mean, where $W^2 = 2F_{0.05}(2, n - 2)$, $n$ is the sample size and $F_{0.05}$ the upper 5% point of F.
    In <<n>> fictitious observations, $x$ has mean <<xbar>> and sum of squared deviations <<sxx>>, and the residual standard error is <<s>>. The errors are independent and normal with equal variance. What is the band's half-width at $x = <<x0>>$?
answer:
  number: w * se
  digits: 2
  range: [0, inf]
mistakes:
  pointwise-for-simultaneous: {value: single * se, why: {ja: t 分布の点では、1 つの $x$ についての区間になる。$W$ を使う。, en: The t point covers a single $x$. Use $W$., work: '$$<<single>> \times <<se>> = <<this>>$$'}}
  factor-of-two: {value: sqrt(point) * se, why: {ja: F 分布の点は、2 倍してから平方根をとる。, en: Double the F point before taking the root., work: '$$\sqrt{<<point>>} \times <<se>> = <<this>>$$'}}
  leverage-ignored: {value: w * s / sqrt(n), why: {ja: これは $x$ の平均での値である。平均から離れる分の項を加える。, en: This holds at the mean of $x$. Add the term for the distance from it., work: '$$<<w>> \times <<s>> / \sqrt{<<n>>} = <<this>>$$'}}
  sqrt-forgotten: {value: 2 * point * se, why: {ja: $W^2$ ではなく、その平方根を掛ける。, en: 'Multiply by $W$, not $W^2$.', work: '$$2 \times <<point>> \times <<se>> = <<this>>$$'}}
  confidence-for-prediction: {value: w * s * sqrt(1 + h), why: {ja: 対象は母平均なので、根号の中に 1 を加えない。, en: 'The band covers means, so add no 1 under the root.', work: '$$<<w>> \times <<s>>\sqrt{1 + <<h>>} = <<this>>$$'}}
  half-width-for-width: {value: 2 * w * se, why: {ja: これは帯の幅全体である。2 倍しない。, en: This is the whole width. Do not double., work: '$$2 \times <<w>> \times <<se>> = <<this>>$$'}}
  wrong-table-column: {value: 'sqrt(2 * table_upper(f(2, n - 2), 0.025)) * se', why: {ja: 上側 2.5% 点ではなく、上側 5% 点を使う。, en: 'Use the upper 5% point, not the 2.5% point.', work: '$$\sqrt{2 \times <<table_upper(f(2, n - 2), 0.025)>>} \times <<se>> = <<this>>$$'}}
  critical-value-dropped: {value: se, why: {ja: <<this>> は標準誤差である。これに $W$ を掛ける。, en: <<this>> is the standard error. Multiply it by $W$.}}
solution:
  - {ja: 母平均の信頼区間と同じ標準誤差に、t 分布の点の代わりに $W$ を掛ける。, en: 'Take the standard error of the usual interval for the mean, and multiply it by $W$ in place of a t point.'}
  - {ask: {ja: $W$ はいくらか。, en: 'What is $W$?'}, ja: '<<read_point(f(2, n - 2), 0.05)>>', en: '<<read_point(f(2, n - 2), 0.05)>>', work: '$$W = \sqrt{2 \times <<point>>} = <<w>>$$'}
  - {ask: {ja: 標準誤差はいくらか。, en: 'What is the standard error?'}, ja: 残差の標準誤差に、1 ÷ 標本サイズ と（平均からの距離の2乗）÷ 偏差平方和 の和の平方根を掛ける。, en: Multiply the residual standard error by the root of 1 over the sample size plus the squared distance from the mean over the sum of squares., work: '$$<<s>>\sqrt{\frac{1}{<<n>>} + \frac{(<<x0>> - <<xbar>>)^2}{<<sxx>>}} = <<s>>\sqrt{<<h>>} = <<se>>$$'}
  - {ja: 直線全体を同時に含むため、t 分布の点 <<single>> を使う各点の信頼区間より広い。, en: 'To cover the whole line at once it is wider than the pointwise interval, whose t point is <<single>>.', work: '$$<<w>> \times <<se>> = <<answer>>$$'}
