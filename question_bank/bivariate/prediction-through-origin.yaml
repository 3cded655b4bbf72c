topic: bivariate.least-squares
level: 2
terms: [原点を通る回帰, 最小二乗法, 回帰係数, 観測値と予測値]
draw:
  rise: decimal(2.0, 5.0, 0.1)
  offset: choice([-1, 1]) * integer(3, 7)
given:
  xs: sorted(sample(range(2, 10), 4))
  ys: '[round(gauss(offset + rise * x, 1.5)) for x in xs]'
  x0: choice([x for x in range(xs[0] + 1, 11) if x not in xs])
steps:
  b: dot(xs, ys) / dot(xs, xs)
  line: ols(ys, xs).coef
require:
  - min(ys) > 1 and x0 > 5 and abs(line[0]) > 2
text:
  ja: |
    次の表は、機械の運転時間 $x$（時間）と燃料の消費量 $y$（L）である（架空のデータ）。
    | $x$ | <<xs>> |
    | $y$ | <<ys>> |
    消費量は運転時間に比例すると考え、$\sum (y - bx)^2$ を最小にする $b$ で直線 $\hat{y} = bx$ を定める。$x = <<x0>>$ での予測値はいくらか。最も適切なものを一つ選べ。
  en: |
    The table shows a machine's running time $x$ (hours) and the fuel used $y$ (litres). The data are fictitious.
    | $x$ | <<xs>> |
    | $y$ | <<ys>> |
    Fuel is taken to be proportional to time, and the line $\hat{y} = bx$ has the $b$ that minimises $\sum (y - bx)^2$. What is the fitted value at $x = <<x0>>$?
answer: {number: b * x0, digits: 1, range: [0, inf]}
mistakes:
  intercept-dropped:
    value: line[1] * x0
    why: {ja: 切片のある回帰直線の傾きを使っている。原点を通る回帰では平均を引かない。, en: This uses the slope of the line with an intercept. Through the origin the means are not subtracted.}
  extra-term:
    value: line[0] + line[1] * x0
    why: {ja: これは切片のある回帰直線による予測値である。, en: That is the fitted value from the line with an intercept.}
  least-squares-misread:
    value: sum(ys) / sum(xs) * x0
    why: {ja: 傾きを $\sum y / \sum x$ としている。原点を通る最小二乗直線は、平均の点を通るとは限らない。, en: This takes $\sum y / \sum x$ as the slope. A least-squares line through the origin need not pass through the means.}
  weights-ignored:
    value: mean([y / x for x, y in zip(xs, ys)]) * x0
    why: {ja: 比 $y/x$ を単純に平均している。最小二乗法の傾きは、$x^2$ を重みとする平均である。, en: This averages the ratios $y/x$ equally. Least squares weights them by $x^2$.}
  ratio-inverted:
    value: x0 / b
    why: {ja: 傾きの分子と分母が逆である。, en: The slope is upside down.}
  stopped-early:
    value: b
    why: {ja: これは傾きである。予測値はこれに <<x0>> を掛ける。, en: That is the slope. Multiply it by <<x0>>.}
  rounded-too-early:
    value: round(b) * x0
    why: {ja: 傾きを整数に丸めてから掛けている。, en: The slope was rounded to a whole number first.}
  extra-term#2:
    value: line[0] + b * x0
    why: {ja: 切片のある回帰直線の切片を足している。このモデルの切片は 0 である。, en: This adds the intercept of the ordinary line. This model has none.}
solution:
  ja: |
    $\sum (y - bx)^2$ を $b$ で微分して 0 とおくと、$b = \sum xy / \sum x^2$ を得る。
    $$b = \frac{<<[x * y for x, y in zip(xs, ys)]:sum>>}{<<[x^2 for x in xs]:sum>>} = \frac{<<dot(xs, ys)>>}{<<dot(xs, xs)>>} = <<b>>$$
    予測値は $<<b>> \times <<x0>> = <<answer>>$ L である。切片がないので、残差の和は 0 になるとは限らない（ここでは <<sum(ys) - b * sum(xs):.2f>>）。
  en: |
    Setting the derivative of $\sum (y - bx)^2$ in $b$ to 0 gives $b = \sum xy / \sum x^2$.
    $$b = \frac{<<[x * y for x, y in zip(xs, ys)]:sum>>}{<<[x^2 for x in xs]:sum>>} = \frac{<<dot(xs, ys)>>}{<<dot(xs, xs)>>} = <<b>>$$
    The fitted value is $<<b>> \times <<x0>> = <<answer>>$ litres. With no intercept the residuals need not add up to 0 (here <<sum(ys) - b * sum(xs):.2f>>).
