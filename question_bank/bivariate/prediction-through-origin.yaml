title: {ja: 原点を通る回帰による予測, en: Prediction from a line through the origin}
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
    why:
      ja: 切片のある回帰直線の傾きを使うと $<<line[1]>> \times <<x0>> = <<this>>$ になる。原点を通る回帰では、平均を引かずに傾きを求める。
      en: The slope of the line with an intercept gives $<<line[1]>> \times <<x0>> = <<this>>$. Through the origin the means are not subtracted.
  extra-term:
    value: line[0] + line[1] * x0
    why:
      ja: $<<line[0]>> + <<line[1]>> \times <<x0>> = <<this>>$ は、切片のある回帰直線による予測値である。このモデルに切片はない。
      en: $<<line[0]>> + <<line[1]>> \times <<x0>> = <<this>>$ comes from the line with an intercept. This model has none.
  least-squares-misread:
    value: sum(ys) / sum(xs) * x0
    why:
      ja: 合計の比を傾きとすると $<<sum(ys)>> / <<sum(xs)>> \times <<x0>> = <<this>>$ になる。最小二乗法の傾きは $\sum xy / \sum x^2$ である。
      en: The ratio of totals as slope gives $<<sum(ys)>> / <<sum(xs)>> \times <<x0>> = <<this>>$. The least-squares slope is $\sum xy / \sum x^2$.
  weights-ignored:
    value: mean([y / x for x, y in zip(xs, ys)]) * x0
    why:
      ja: 比 $y/x$ の単純平均を傾きとしている。最小二乗法の傾きは、$x^2$ を重みとする平均である。
      en: This takes the plain mean of the ratios $y/x$ as the slope. Least squares weights them by $x^2$.
      work: $$<<mean([y / x for x, y in zip(xs, ys)])>> \times <<x0>> = <<this>>$$
  wrong-cell:
    value: ys[3] / xs[3] * x0
    why:
      ja: 右端の 1 点だけで傾きを決めると $<<ys[3]>> / <<xs[3]>> \times <<x0>> = <<this>>$ になる。4 点すべてを使う。
      en: A slope from the last point alone gives $<<ys[3]>> / <<xs[3]>> \times <<x0>> = <<this>>$. Use all four points.
  stopped-early:
    value: b
    why:
      ja: <<this>> は傾きである。予測値はこれに <<x0>> を掛ける。
      en: <<this>> is the slope. Multiply it by <<x0>>.
  rounded-too-early:
    value: round(b) * x0
    why:
      ja: 傾きを整数に丸めると $<<round(b)>> \times <<x0>> = <<this>>$ になる。途中の値は 4 桁ほど残す。
      en: Rounding the slope first gives $<<round(b)>> \times <<x0>> = <<this>>$. Keep about four digits.
  extra-term#2:
    value: line[0] + b * x0
    why:
      ja: 通常の回帰直線の切片を足すと $<<line[0]>> + <<b>> \times <<x0>> = <<this>>$ になる。このモデルの切片は 0 である。
      en: Adding the ordinary line's intercept gives $<<line[0]>> + <<b>> \times <<x0>> = <<this>>$. This model has none.
solution:
  - ja: 切片がないので、偏差を使う通常の式は使えない。$\sum (y - bx)^2$ を $b$ で微分して 0 とおくと $\sum x(y - bx) = 0$ となり、$b = \sum xy / \sum x^2$ を得る。
    en: With no intercept the usual formula in deviations does not apply. Setting the derivative of $\sum (y - bx)^2$ to 0 gives $\sum x(y - bx) = 0$, so $b = \sum xy / \sum x^2$.
  - ask: {ja: 傾きはいくらか。, en: 'What is the slope?'}
    ja: 平均を引かずに、積 $xy$ の和を $x^2$ の和で割る。
    en: Without subtracting means, divide the sum of $xy$ by the sum of $x^2$.
    work: $$b = \frac{<<[x * y for x, y in zip(xs, ys)]:sum>>}{<<[x^2 for x in xs]:sum>>} = \frac{<<dot(xs, ys)>>}{<<dot(xs, xs)>>} = <<b>>$$
  - ja: 傾きは 1 時間あたりの消費量なので、<<x0>> 時間での予測値は $<<b>> \times <<x0>> = <<answer>>$（L）である。
    en: The slope is the fuel used in an hour, so the fitted value for <<x0>> hours is $<<b>> \times <<x0>> = <<answer>>$ litres.
    work: <<scatter(xs, ys, line=[0, b], x_range=[0, 10], x_label="x", y_label="y")>>
