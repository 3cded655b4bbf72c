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
  digits: 1
mistakes:
  confidence-for-prediction:
    margin: point * s * sqrt(h)
    why:
      ja: これは売上の平均の信頼区間の幅である。1 日の売上には、その日の誤差の分として根号の中に 1 を加える。
      en: That is the width for mean sales. One day also has its own error, which adds 1 under the root.
  leverage-ignored:
    margin: point * s
    why:
      ja: 誤差のばらつきだけを見て、回帰直線そのものの推定誤差 $1/n + (x_0 - \bar{x})^2/S_{xx}$ を落としている。
      en: This allows for the error alone and drops the uncertainty of the line, $1/n + (x_0 - \bar{x})^2/S_{xx}$.
  z-for-t: 1.96 * se
  sqrt-forgotten:
    margin: point * s * (1 + h)
    why:
      ja: 分散にかかる倍率 <<1 + h>> の平方根をとっていない。
      en: The factor <<1 + h>> multiplies the variance, so its square root is needed.
  variance-for-sd:
    margin: point * s^2 * sqrt(1 + h)
    when: s < 4.5
  wrong-table-column:
    margin: table_upper(t(n - 2), 0.005) * se
    why:
      ja: 上側 0.5% 点は 99% の区間に使う。95% では上側 2.5% 点 <<point>> である。
      en: The upper 0.5% point gives a 99% interval. For 95% take the upper 2.5% point, <<point>>.
  wrong-centre:
    centre: a + b * xbar
    why:
      ja: 区間の中心は $x$ の平均での予測値ではなく、$x = <<x0>>$ での予測値である。
      en: The interval is centred on the fitted value at $x = <<x0>>$, not at the mean of $x$.
solution:
  ja: |
    新しい 1 つの観測値を含む区間なので、予測区間を求める。中心は予測値 $<<a>> + <<b>> \times <<x0>> = <<fitted>>$ である。残差の標準誤差を $s$ とすると、予測の標準誤差は
    $$s\sqrt{1 + \frac{1}{n} + \frac{(x_0 - \bar{x})^2}{S_{xx}}} = <<s>>\sqrt{1 + \frac{1}{<<n>>} + \frac{<<x0 - xbar>>^2}{<<sxx>>}} = <<s>>\sqrt{<<1 + h:.4f>>} = <<se>>$$
    自由度は $n - 2 = <<n - 2>>$ で、t 分布表より $t_{0.025}(<<n - 2>>) = <<point>>$ だから
    $$<<fitted>> \pm <<point>> \times <<se>> = <<fitted>> \pm <<point * se>> = [<<answer>>]$$
    根号の中の 1 は明日 1 日の誤差の分であり、このため予測区間は平均の信頼区間より広い。
  en: |
    One new observation is to be covered, so this is a prediction interval. Its centre is the fitted value $<<a>> + <<b>> \times <<x0>> = <<fitted>>$. With residual standard error $s$, the standard error of prediction is
    $$s\sqrt{1 + \frac{1}{n} + \frac{(x_0 - \bar{x})^2}{S_{xx}}} = <<s>>\sqrt{1 + \frac{1}{<<n>>} + \frac{<<x0 - xbar>>^2}{<<sxx>>}} = <<s>>\sqrt{<<1 + h:.4f>>} = <<se>>$$
    On $n - 2 = <<n - 2>>$ degrees of freedom the t table gives $t_{0.025}(<<n - 2>>) = <<point>>$, so
    $$<<fitted>> \pm <<point>> \times <<se>> = <<fitted>> \pm <<point * se>> = [<<answer>>]$$
    The 1 under the root is tomorrow's own error; it makes this wider than the interval for the mean.
