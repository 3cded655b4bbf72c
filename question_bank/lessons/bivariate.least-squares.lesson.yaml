words:
  hours: {ja: 勉強時間 x, en: hours of study x}
  score: {ja: 得点 y, en: score y}
values:
  xs: '[1, 2, 3, 4, 5]'
  ys: '[2, 8, 6, 4, 10]'
  sxy: dot(deviations(xs), deviations(ys))
  sxx: sum_squares(xs)
  b: sxy / sxx
  a: mean(ys) - b * mean(xs)
  fitted: '[a + b * x for x in xs]'
question:
  ja: 勉強時間から得点を見積もる直線を、散布図に引きたい。目分量では人によって違う線になる。「最もよい直線」をどう決めればよいだろうか。
  en: We want a line through a scatter plot that estimates a score from hours of study. By eye, everyone draws a different one. Which line is best?
idea:
  - ja: 見積もりに使う $x$ を説明変数、見積もられる $y$ を目的変数という。次の図の点は 5 人の観測値（架空のデータ）で、直線の高さは、その $x$ での予測値である。
    en: The $x$ that we estimate from is the predictor, and the $y$ that we estimate is the response. The points below are five observed values (the data are fictitious), and the line's height at each $x$ is the fitted value.
  - <<scatter(xs, ys, line=[a, b], x_label=hours, y_label=score, x_range=[0, 6], y_range=[0, 12])>>
  - ja: 観測値から予測値を引いた縦のずれを、残差という。直線より上の点では正、下の点では負である。そのまま足すと正負が打ち消し合うので、2乗してから足し、その合計が最も小さくなる直線を選ぶ。これが最小二乗法である。
    en: The vertical gap, observed less fitted, is the residual. It is positive above the line and negative below. Added as they are, the residuals would cancel, so we square them first, and choose the line with the smallest total. This is the method of least squares.
slider:
  text:
    ja: 右端の 1 点だけを上下に動かしてみよう。ずれは2乗で効くので、直線は遠い点に強く引かれる。端にある外れ値は、1 個で傾きの符号さえ変える。
    en: Move only the point on the far right. Gaps count as squares, so a distant point pulls hard. One outlier at the edge can even reverse the slope.
  name: h
  label: {ja: 右端の点の高さ, en: Height of the last point}
  values: range(0, 22, 2)
  start: 2
  steps:
    px: '[1, 2, 3, 4, 5, 6, 12]'
    py: '[5, 7, 6, 9, 9, 11, h]'
    slope: cov(px, py) / var(px)
    level: mean(py) - slope * mean(px)
  show:
    - <<scatter(px, py, line=[level, slope], x_label="x", y_label="y", x_range=[0, 14], y_range=[0, 20])>>
    - ja: 傾きは <<slope:.2f>> である。この点がなければ <<cov(px[:6], py[:6]) / var(px[:6]):.2f>> である。
      en: The slope is <<slope:.2f>>. Without this point it is <<cov(px[:6], py[:6]) / var(px[:6]):.2f>>.
formula:
  - |
    $$\hat{y} = a + bx$$
    $$b = \frac{S_{xy}}{S_{xx}} = \frac{s_{xy}}{s_x^2} = r \times \frac{s_y}{s_x}$$
    $$a = \bar{y} - b \times \bar{x}$$
  - ja: |
      $\hat{y}$（ワイハット）は予測値である。傾き $b$ は $x$ が 1 大きいときの予測値の増え方、切片 $a$ は $x = 0$ での予測値で、これらを回帰係数という。$S_{xy}$ は偏差積和、$S_{xx}$ は $x$ の偏差平方和、$s_{xy}$ は共分散、$s_x$、$s_y$ は標準偏差、$r$ は相関係数、$\bar{x}$、$\bar{y}$ は平均値である。
      残差 $e$ の2乗和が最小の直線は、上下にずらしても、傾けても改善しない。その条件が $\sum e = 0$ と $\sum xe = 0$ で、これを解くと上の式になる。残差の和が 0 なので、直線は必ず平均の点を通り、予測値は $\bar{y} + b(x - \bar{x})$ とも書ける。$b$ の最後の形は、$x$ が標準偏差 1 つ分大きいと、予測値は $y$ の標準偏差 $r$ 個分大きい、と読める。
      $y$ が $x$ に比例すると考えて $\hat{y} = bx$ とするのが、原点を通る回帰である。条件は $\sum xe = 0$ だけになり、平均を引かない次の式を得る。残差の和は 0 とは限らない。
    en: |
      $\hat{y}$ ("y hat") is the fitted value. The slope $b$ is its rise for each unit of $x$, and the intercept $a$ its value at $x = 0$; these are the regression coefficients. $S_{xy}$ is the sum of products of deviations, $S_{xx}$ the sum of squared deviations of $x$, $s_{xy}$ the covariance, $s_x$ and $s_y$ the SDs, $r$ the correlation, and $\bar{x}$ and $\bar{y}$ the means.
      The best line cannot be improved by raising it or by tilting it. For residuals $e$ that means $\sum e = 0$ and $\sum xe = 0$, and solving these gives the formulas. As the residuals add up to 0, the line passes through the means, and a fitted value is also $\bar{y} + b(x - \bar{x})$. The last form of $b$ says that one SD more of $x$ goes with $r$ SDs more of $y$.
      If $y$ should be proportional to $x$, fit $\hat{y} = bx$, a regression through the origin. Only $\sum xe = 0$ remains, so no means are subtracted, and the residuals need not add up to 0.
    work: $$b = \frac{\sum xy}{\sum x^2}$$
example:
  - ja: 最初の図の 5 人では、$x$ が <<xs>>、$y$ が <<ys>> で、平均値は <<mean(xs)>> と <<mean(ys)>> である。偏差の積の和を、$x$ の偏差の2乗和で割る。次に、平均の点を通るように切片を決める。
    en: In the first figure $x$ is <<xs>> and $y$ is <<ys>>, with means <<mean(xs)>> and <<mean(ys)>>. Divide the sum of products of deviations by the squared deviations of $x$. Then choose the intercept to pass through the means.
    work: |
      $$b = \frac{<<[u * v for u, v in zip(deviations(xs), deviations(ys))]:sum>>}{<<[u^2 for u in deviations(xs)]:sum>>} = <<b>>$$
      $$a = <<mean(ys)>> - <<b>> \times <<mean(xs)>> = <<a>>$$
  - ja: $\hat{y} = <<a>> + <<b>>x$ に各人の $x$ を入れると予測値が、それを観測値から引くと残差が得られる。残差の和は確かに 0 である。
    en: Put each $x$ into $\hat{y} = <<a>> + <<b>>x$ for the fitted value, and take that from the observed one for the residual. The residuals do add up to 0.
    work: |
      | $x$ | <<xs>> |
      | [[観測値|Observed]] | <<ys>> |
      | [[予測値|Fitted]] | <<fitted>> |
      | [[残差|Residual]] | <<[y - f for y, f in zip(ys, fitted)]>> |
trap:
  ja: 傾きの分母は、説明変数の偏差平方和である。得点から勉強時間を見積もる直線は横のずれを最小にする別の直線で、傾きは $<<sxy>> / <<sum_squares(ys)>> = <<sxy / sum_squares(ys)>>$ である。<<b>> の逆数にはならない。
  en: A slope divides by the predictor's squared deviations. The line that estimates hours from scores minimises the sideways gaps, and is a different line. Its slope is $<<sxy>> / <<sum_squares(ys)>> = <<sxy / sum_squares(ys)>>$, not the reciprocal of <<b>>.
summary:
  ja: |
    - 残差は観測値 − 予測値で、最小二乗法はその2乗和を最小にする。
    - 傾きは共分散 ÷ $x$ の分散で、直線は平均の点を通る。
    - 切片があれば、残差の和は 0 である。
  en: |
    - A residual is observed − fitted, and least squares minimises the sum of their squares.
    - The slope is the covariance over the variance of $x$, and the line passes through the means.
    - With an intercept, the residuals add up to 0.
terms:
  - ja: 最小二乗法
    en: least squares
    reading: さいしょうにじょうほう
    also: [最小2乗法, 最小自乗法, OLS]
    covers: [原点を通る回帰]
    means:
      ja: 残差の2乗和が最小になるように直線を決める方法。原点を通る回帰では、傾きは $\sum xy / \sum x^2$ になる。
      en: Choosing the line with the smallest sum of squared residuals. Through the origin its slope is $\sum xy / \sum x^2$.
  - ja: 説明変数
    en: predictor
    reading: せつめいへんすう
    also: [独立変数, explanatory variable]
    means:
      ja: 見積もりに使う側の変数 $x$。
      en: The variable $x$ from which we estimate.
  - ja: 目的変数
    en: response
    reading: もくてきへんすう
    also: [従属変数, 被説明変数, 応答変数]
    everyday: true
    means:
      ja: 見積もられる側の変数 $y$。
      en: The variable $y$ that is estimated.
  - ja: 回帰係数
    en: regression coefficient
    reading: かいきけいすう
    also: [傾き, slope]
    means:
      ja: 回帰直線の傾きと切片。傾きだけを指すことも多い。
      en: The slope and intercept of a regression line; often the slope alone.
  - ja: 切片
    en: intercept
    reading: せっぺん
    also: [定数項]
    everyday: true
    means:
      ja: $x = 0$ での直線の高さ。
      en: A line's height at $x = 0$.
  - ja: 予測値
    en: fitted value
    reading: よそくち
    also: [当てはめ値, 理論値, predicted value]
    covers: [観測値と予測値]
    means:
      ja: 回帰直線の式に $x$ を入れた値 $\hat{y}$。実際に得られた $y$ は観測値という。
      en: The value $\hat{y}$ that the line gives at some $x$, as against the observed $y$.
  - ja: 残差
    en: residual
    reading: ざんさ
    covers: [残差の和]
    means:
      ja: 観測値 − 予測値。切片のある最小二乗法では、和が 0 になる。
      en: Observed less fitted. With least squares and an intercept they add up to 0.
