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
  digits: 1
mistakes:
  confidence-for-prediction:
    margin: point * s * sqrt(1 + h)
    why:
      ja: これは 1 回の配送の予測区間の幅である。母平均の区間では根号の中に 1 を加えない。
      en: That is the width for one delivery. The interval for the mean has no 1 under the root.
  leverage-ignored:
    margin: point * s / sqrt(n)
    why:
      ja: これは $x$ の平均での幅である。平均から離れる分 $(x_0 - \bar{x})^2/S_{xx}$ を加える。
      en: That is the width at the mean of $x$. Add $(x_0 - \bar{x})^2/S_{xx}$ for the distance from it.
  z-for-t: 1.96 * se
  not-centred:
    margin: point * s * sqrt(1 / n + x0^2 / sxx)
    why:
      ja: $x_0$ から平均 <<xbar>> を引かずに2乗している。
      en: This squares $x_0$ without subtracting the mean, <<xbar>>.
  wrong-table-column:
    margin: table_upper(t(n - 2), 0.005) * se
    why:
      ja: 上側 0.5% 点は 99% の区間に使う。
      en: The upper 0.5% point gives a 99% interval.
  wrong-centre:
    centre: a + b * xbar
    why:
      ja: 区間の中心は $x$ の平均での予測値ではなく、$x = <<x0>>$ での予測値である。
      en: The interval is centred on the fitted value at $x = <<x0>>$, not at the mean of $x$.
solution:
  ja: |
    中心は予測値 $<<a>> + <<b>> \times <<x0>> = <<fitted>>$ である。残差の標準誤差を $s$ とすると、その標準誤差は
    $$s\sqrt{\frac{1}{n} + \frac{(x_0 - \bar{x})^2}{S_{xx}}} = <<s>>\sqrt{\frac{1}{<<n>>} + \frac{<<x0 - xbar>>^2}{<<sxx>>}} = <<se>>$$
    自由度は $n - 2 = <<n - 2>>$ で、t 分布表より $t_{0.025}(<<n - 2>>) = <<point>>$ だから
    $$<<fitted>> \pm <<point>> \times <<se>> = <<fitted>> \pm <<point * se:.2f>> = [<<answer>>]$$
    この区間は $x$ の平均から離れるほど広がる。1 回の配送の時間を含む予測区間は、これよりさらに広い。
  en: |
    The centre is the fitted value $<<a>> + <<b>> \times <<x0>> = <<fitted>>$. With residual standard error $s$, its standard error is
    $$s\sqrt{\frac{1}{n} + \frac{(x_0 - \bar{x})^2}{S_{xx}}} = <<s>>\sqrt{\frac{1}{<<n>>} + \frac{<<x0 - xbar>>^2}{<<sxx>>}} = <<se>>$$
    On $n - 2 = <<n - 2>>$ degrees of freedom the t table gives $t_{0.025}(<<n - 2>>) = <<point>>$, so
    $$<<fitted>> \pm <<point>> \times <<se>> = <<fitted>> \pm <<point * se:.2f>> = [<<answer>>]$$
    It widens with the distance from the mean of $x$. The prediction interval for one delivery is wider still.
