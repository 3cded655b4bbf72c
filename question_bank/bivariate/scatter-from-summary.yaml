topic: bivariate.scatterplot
level: 1
terms: [散布図]
draw:
  zs: '[round(z, 4) for z in z_scores_n(gausses(40, 0, 1, 1))]'
  es: '[round(e, 4) for e in z_scores_n(ols(gausses(40, 0, 1, 1), zs).residuals)]'
  sizes: '[decimal(0.93, 0.97, 0.01), decimal(0.60, 0.65, 0.01)]'
  rs: '[-sizes[0], -sizes[1], choice([-1, 1]) * decimal(0.02, 0.05, 0.01), sizes[1], sizes[0]]'
  k: integer(0, 4)
  sx: integer(11, 15)
  sy: integer(11, 15)
given:
  vx: sx^2
  vy: sy^2
  c: round(rs[k] * sx * sy)
  xs: '[round(50 + sx * z, 1) for z in zs]'
  plots: '[[round(50 + sy * (r * z + w * e), 1) for w in [sqrt(1 - r^2)] for z, e in zip(zs, es)] for r in concat([rs[k]], rs[:k], rs[k + 1:])]'
steps:
  r: c / sqrt(vx * vy)
  seen: '[cor(xs, ys) for ys in plots]'
require:
  - max(abs(z) for z in zs) < 2.6
  - max(abs(e) for e in es) < 2.6
  - all(min(ys) > 0 and max(ys) < 100 for ys in plots)
text:
  ja: 40 人が受けた 2 つの試験の得点 $x$、$y$ について、$x$ の分散は約 <<vx>>、$y$ の分散は約 <<vy>>、共分散は約 <<c>> であった（架空のデータ。いずれも $n$ で割った値）。このデータの散布図として、最も適切なものを一つ選べ。
  en: For the scores $x$ and $y$ of 40 people in two tests, the variance of $x$ is about <<vx>>, that of $y$ is about <<vy>>, and the covariance is about <<c>> (fictitious data, all with divisor $n$). Which is the scatter plot of the data?
answer:
  chart: scatter(xs, plots[0], x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")
mistakes:
  correlation-strength-misread:
    value: scatter(xs, plots[1], x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")
    why:
      ja: この図の相関係数は約 <<seen[1]:.2f>> である。求める図では約 <<r:.2f>> になる。
      en: This plot has a correlation of about <<seen[1]:.2f>>, not <<r:.2f>>.
  correlation-strength-misread#2:
    value: scatter(xs, plots[2], x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")
    why:
      ja: この図の相関係数は約 <<seen[2]:.2f>> である。求める図では約 <<r:.2f>> になる。
      en: This plot has a correlation of about <<seen[2]:.2f>>, not <<r:.2f>>.
  correlation-strength-misread#3:
    value: scatter(xs, plots[3], x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")
    why:
      ja: この図の相関係数は約 <<seen[3]:.2f>> である。求める図では約 <<r:.2f>> になる。
      en: This plot has a correlation of about <<seen[3]:.2f>>, not <<r:.2f>>.
  correlation-strength-misread#4:
    value: scatter(xs, plots[4], x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")
    why:
      ja: この図の相関係数は約 <<seen[4]:.2f>> である。求める図では約 <<r:.2f>> になる。
      en: This plot has a correlation of about <<seen[4]:.2f>>, not <<r:.2f>>.
solution:
  ja: |
    共分散を 2 つの標準偏差の積で割って、相関係数に直す。
    $$r = \frac{<<c>>}{\sqrt{<<vx>>}\sqrt{<<vy>>}} = \frac{<<c>>}{<<sqrt(vx)>> \times <<sqrt(vy)>>} = <<r:.2f>>$$
    正なら右上がり、負なら右下がりである。絶対値が 0.9 を超えれば細い帯、0.6 前後なら傾いた幅の広い楕円、0 に近ければ右上がりにも右下がりにも見えない散らばり方になる。
  en: |
    Divide the covariance by the two standard deviations to get the correlation.
    $$r = \frac{<<c>>}{\sqrt{<<vx>>}\sqrt{<<vy>>}} = \frac{<<c>>}{<<sqrt(vx)>> \times <<sqrt(vy)>>} = <<r:.2f>>$$
    The points rise if it is positive and fall if it is negative. A size above 0.9 gives a narrow band, about 0.6 a broad tilted oval, and near 0 a cloud with no tilt.
