title: {ja: 分散と共分散に合う散布図, en: The scatter plot that fits variances and a covariance}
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
  ja: 40 人が受けた 2 種類の性格検査の得点 $x$、$y$ について、$x$ の分散は約 <<vx>>、$y$ の分散は約 <<vy>>、共分散は約 <<c>> であった（架空のデータ。いずれも $n$ で割った値）。このデータの散布図として、最も適切なものを一つ選べ。
  en: For the scores $x$ and $y$ of 40 people in two personality tests, the variance of $x$ is about <<vx>>, that of $y$ is about <<vy>>, and the covariance is about <<c>> (fictitious data, all with divisor $n$). Which is the scatter plot of the data?
answer:
  chart: scatter(xs, plots[0], x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")
mistakes:
  sign-reversed:
    value: scatter(xs, plots[1], x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")
    when: seen[1] * r < -0.2
    why:
      ja: この図の相関係数は約 <<seen[1]:.2f>> で、求める <<r:.2f>> と符号が逆である。正なら右上がり、負なら右下がりになる。
      en: This plot has a correlation of about <<seen[1]:.2f>>, opposite in sign to <<r:.2f>>. Positive rises to the right and negative falls.
  correlation-strength-misread:
    value: scatter(xs, plots[1], x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")
    when: seen[1] * r >= -0.2
    why:
      ja: この図の相関係数は約 <<seen[1]:.2f>> で、求める <<r:.2f>> と強さが違う。絶対値が 1 に近いほど、点は細い帯に集まる。
      en: This plot has a correlation of about <<seen[1]:.2f>>, which differs in strength from <<r:.2f>>. The nearer its size is to 1, the narrower the band.
  sign-reversed#2:
    value: scatter(xs, plots[2], x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")
    when: seen[2] * r < -0.2
    why:
      ja: この図の相関係数は約 <<seen[2]:.2f>> で、求める <<r:.2f>> と符号が逆である。正なら右上がり、負なら右下がりになる。
      en: This plot has a correlation of about <<seen[2]:.2f>>, opposite in sign to <<r:.2f>>. Positive rises to the right and negative falls.
  correlation-strength-misread#2:
    value: scatter(xs, plots[2], x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")
    when: seen[2] * r >= -0.2
    why:
      ja: この図の相関係数は約 <<seen[2]:.2f>> で、求める <<r:.2f>> と強さが違う。絶対値が 1 に近いほど、点は細い帯に集まる。
      en: This plot has a correlation of about <<seen[2]:.2f>>, which differs in strength from <<r:.2f>>. The nearer its size is to 1, the narrower the band.
  sign-reversed#3:
    value: scatter(xs, plots[3], x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")
    when: seen[3] * r < -0.2
    why:
      ja: この図の相関係数は約 <<seen[3]:.2f>> で、求める <<r:.2f>> と符号が逆である。正なら右上がり、負なら右下がりになる。
      en: This plot has a correlation of about <<seen[3]:.2f>>, opposite in sign to <<r:.2f>>. Positive rises to the right and negative falls.
  correlation-strength-misread#3:
    value: scatter(xs, plots[3], x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")
    when: seen[3] * r >= -0.2
    why:
      ja: この図の相関係数は約 <<seen[3]:.2f>> で、求める <<r:.2f>> と強さが違う。絶対値が 1 に近いほど、点は細い帯に集まる。
      en: This plot has a correlation of about <<seen[3]:.2f>>, which differs in strength from <<r:.2f>>. The nearer its size is to 1, the narrower the band.
  sign-reversed#4:
    value: scatter(xs, plots[4], x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")
    when: seen[4] * r < -0.2
    why:
      ja: この図の相関係数は約 <<seen[4]:.2f>> で、求める <<r:.2f>> と符号が逆である。正なら右上がり、負なら右下がりになる。
      en: This plot has a correlation of about <<seen[4]:.2f>>, opposite in sign to <<r:.2f>>. Positive rises to the right and negative falls.
  correlation-strength-misread#4:
    value: scatter(xs, plots[4], x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")
    when: seen[4] * r >= -0.2
    why:
      ja: この図の相関係数は約 <<seen[4]:.2f>> で、求める <<r:.2f>> と強さが違う。絶対値が 1 に近いほど、点は細い帯に集まる。
      en: This plot has a correlation of about <<seen[4]:.2f>>, which differs in strength from <<r:.2f>>. The nearer its size is to 1, the narrower the band.
solution:
  - ja: 共分散の大きさは単位や散らばりに左右されるので、そのままでは図の形と結び付かない。相関係数に直してから図を選ぶ。
    en: The size of a covariance depends on units and spread, so it does not point to a shape. Turn it into a correlation first.
  - ask: {ja: 相関係数はいくらか。, en: 'What is the correlation?'}
    ja: 相関係数 $r$ は、共分散を 2 つの標準偏差（分散の平方根）の積で割ったものである。
    en: The correlation $r$ is the covariance over the product of the SDs, the roots of the variances.
    work: $$r = \frac{<<c>>}{\sqrt{<<vx>>}\sqrt{<<vy>>}} = \frac{<<c>>}{<<sqrt(vx)>> \times <<sqrt(vy)>>} = <<r:.2f>>$$
  - ja: 相関係数が <<r:.2f>> なので、<<"右上がりにも右下がりにも見えない" if abs(r) < 0.2 else "右上がりの" if r > 0 else "右下がりの">>図を選ぶ。絶対値が 0.9 を超えれば細い帯、0.6 前後なら幅の広い楕円、0 に近ければ傾きのない散らばり方になる。
    en: The correlation is <<r:.2f>>, so the plot <<"has no tilt" if abs(r) < 0.2 else "rises to the right" if r > 0 else "falls to the right">>. A size above 0.9 gives a narrow band, about 0.6 a broad oval, and near 0 a shapeless cloud.
