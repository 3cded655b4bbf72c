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
    （この問題は 2 級の出題範囲を超える。）単回帰で、すべての $x$ での $y$ の母平均を同時に確率 95% で含む Working–Hotelling の信頼帯は、予測値 ± $W$ ×（母平均の推定値の標準誤差）である。ここで $W^2 = 2F_{0.05}(2, n - 2)$ である。
    標本サイズ <<n>> の架空のデータで、$x$ の平均は <<xbar>>、$x$ の偏差平方和は <<sxx>>、残差の標準誤差は <<s>> であった。誤差は互いに独立に同じ正規分布に従うとする。$x = <<x0>>$ での信頼帯の幅（上限 − 下限）の半分はいくらか。最も適切なものを一つ選べ。
  en: |
    (This question is beyond the Grade 2 exam.) In simple regression, the Working–Hotelling band covers the mean of $y$ at every $x$ at once with probability 95%. It is the fitted value ± $W$ × the standard error of the estimated mean, where $W^2 = 2F_{0.05}(2, n - 2)$.
    In <<n>> fictitious observations, $x$ has mean <<xbar>> and sum of squared deviations <<sxx>>, and the residual standard error is <<s>>. The errors are independent and normal with equal variance. What is the band's half-width at $x = <<x0>>$?
answer:
  number: w * se
  digits: 2
  range: [0, inf]
mistakes:
  pointwise-for-simultaneous:
    value: single * se
    why:
      ja: t 分布の点を使うと、1 つの $x$ だけについての信頼区間になる。
      en: The t point gives the interval for a single $x$ only.
  factor-of-two:
    value: sqrt(point) * se
    why:
      ja: F 分布の点を 2 倍せずに平方根をとっている。
      en: The F point was not doubled before taking the root.
  leverage-ignored:
    value: w * s / sqrt(n)
    why:
      ja: これは $x$ の平均での値である。
      en: That is the half-width at the mean of $x$.
  sqrt-forgotten:
    value: 2 * point * se
    why:
      ja: $W$ ではなく $W^2$ を掛けている。
      en: This multiplies by $W^2$, not $W$.
  confidence-for-prediction:
    value: w * s * sqrt(1 + h)
    why:
      ja: 信頼帯が含むのは母平均なので、根号の中に 1 を加えない。
      en: The band covers means, so no 1 is added under the root.
  half-width-for-width:
    value: 2 * w * se
    why:
      ja: これは帯の幅全体である。
      en: That is the band's whole width.
  wrong-table-column:
    value: sqrt(2 * table_upper(f(2, n - 2), 0.025)) * se
    why:
      ja: F 分布の上側 2.5% 点を使っている。使うのは上側 5% 点である。
      en: This uses the upper 2.5% point of F, not the 5% point.
solution:
  ja: |
    F 分布表より $F_{0.05}(2, <<n - 2>>) = <<point>>$ なので、$W = \sqrt{2 \times <<point>>} = <<w>>$ である。母平均の推定値の標準誤差は
    $$s\sqrt{\frac{1}{n} + \frac{(x_0 - \bar{x})^2}{S_{xx}}} = <<s>>\sqrt{\frac{1}{<<n>>} + \frac{<<x0 - xbar>>^2}{<<sxx>>}} = <<se>>$$
    幅の半分は $<<w>> \times <<se>> = <<answer>>$ である。直線全体を同時に含むため、$t_{0.025}(<<n - 2>>) = <<single>>$ を使う各点の信頼区間より広い。
  en: |
    The F table gives $F_{0.05}(2, <<n - 2>>) = <<point>>$, so $W = \sqrt{2 \times <<point>>} = <<w>>$. The standard error of the estimated mean is
    $$s\sqrt{\frac{1}{n} + \frac{(x_0 - \bar{x})^2}{S_{xx}}} = <<s>>\sqrt{\frac{1}{<<n>>} + \frac{<<x0 - xbar>>^2}{<<sxx>>}} = <<se>>$$
    The half-width is $<<w>> \times <<se>> = <<answer>>$. To cover the whole line at once, it is wider than the pointwise interval, which uses $t_{0.025}(<<n - 2>>) = <<single>>$.
