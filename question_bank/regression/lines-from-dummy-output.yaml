title: {ja: ダミー変数の出力が表す 2 本の直線, en: The two lines that a dummy describes}
topic: regression.dummy
level: 2
terms: [ダミー変数を用いた回帰, 基準カテゴリ]
draw:
  x: '[integer(0, 10) for i in range(24)]'
  d: concat(repeat(0, 12), repeat(1, 12))
  base: integer(45, 60)
  gap: choice([-1, 1]) * integer(16, 22)
  slope: decimal(2.0, 4.0, 0.1)
  cross: choice([-1, 1]) * decimal(2.0, 3.0, 0.1)
  y: '[round(gauss(base + slope * u + gap * v + cross * u * v, 3)) for u, v in zip(x, d)]'
given:
  out: summary(ols(y, x, d, [u * v for u, v in zip(x, d)]), ["x", "d", "x:d"], "y", hide=["p", "f", "f_p"])
steps:
  a: out.coef[0]
  b: out.coef[1]
  c: out.coef[2]
  g: out.coef[3]
  xs: '[0, 10]'
  base_line: '[a, a + 10 * b]'
  top: '[0, 150]'
  labels: '["d = 0", "d = 1"]'
require:
  - abs(g) > 1.8 and abs(c) > 15 and b + g > 0.2 and a + 10 * b + abs(c) + 10 * abs(g) < 150 and a + 10 * b - abs(c) - 10 * abs(g) > 0
text:
  - ja: 作業者の 1 日の組立個数 y を、経験年数 x、機種を表すダミー変数 d（機種 P なら 0、機種 Q なら 1）、および両者の積 x:d で説明した（架空のデータ）。出力の一部は省いてある。
    en: The units that workers assemble in a day, y, were regressed on years of experience x, a dummy d (0 for device P, 1 for Q) and their product x:d. The data are fictitious, and part of the output is left out.
  - <<out>>
  - {ja: 機種ごとの予測値を表す図として、最も適切なものを一つ選べ。, en: 'Which graph shows the predictions for each device?'}
answer:
  chart: density(xs, base_line, [[a + c, a + c + 10 * (b + g)]], labels, y_range=top, x_label="x", y_label="y")
mistakes:
  interaction-misread:
    value: density(xs, base_line, [[a + c, a + c + 10 * b]], labels, y_range=top, x_label="x", y_label="y")
    why: {ja: 積の項を落とすと、2 本は平行になる。d = 1 の傾きは <<b>> に <<g>> を足した値である。, en: Without the product term the lines are parallel. The slope for d = 1 is <<b>> plus <<g>>.}
  term-dropped:
    value: density(xs, base_line, [[a, a + 10 * (b + g)]], labels, y_range=top, x_label="x", y_label="y")
    why: {ja: d の項を落とすと、2 本の切片が同じになる。d = 1 の切片は <<a>> に <<c>> を足した値である。, en: Without the term in d the intercepts coincide. That for d = 1 is <<a>> plus <<c>>.}
  sign-reversed:
    value: density(xs, base_line, [[a - c, a - c + 10 * (b + g)]], labels, y_range=top, x_label="x", y_label="y")
    why: {ja: 'd の係数を引いて、d = 1 の切片を <<a - c:.1f>> としている。符号はそのままで足す。', en: 'Subtracting the coefficient of d puts the intercept for d = 1 at <<a - c:.1f>>. Add it with its sign.'}
  sign-reversed#2:
    value: density(xs, base_line, [[a + c, a + c + 10 * (b - g)]], labels, y_range=top, x_label="x", y_label="y")
    why: {ja: 'x:d の係数を引いて、d = 1 の傾きを <<b - g:.1f>> としている。符号はそのままで足す。', en: 'Subtracting the coefficient of x:d makes the slope for d = 1 <<b - g:.1f>>. Add it with its sign.'}
  baseline-misread:
    value: density(xs, base_line, [[a - c, a - c + 10 * (b - g)]], labels, y_range=top, x_label="x", y_label="y")
    why: {ja: '係数を「d = 0 から d = 1 を引いた差」と読み、切片を <<a - c:.1f>>、傾きを <<b - g:.1f>> としている。差は「d = 1 から基準を引いた値」である。', en: 'Reading the coefficients as baseline minus d = 1 gives intercept <<a - c:.1f>> and slope <<b - g:.1f>>. They are d = 1 minus the baseline.'}
solution:
  - {ja: 回帰式に d = 0 と d = 1 を代入すると、機種ごとの直線が得られる。d の係数は切片の差、積の係数は傾きの差になる。, en: 'Putting d = 0 and d = 1 into the equation gives a line for each device. The coefficient of d is the difference in intercept, and that of the product the difference in slope.'}
  - {ask: {ja: d = 0 の直線はどうなるか。, en: 'What is the line for d = 0?'}, ja: d を含む項は消える。, en: The terms in d vanish., work: '$$\hat{y} = <<a>> + <<b>>x$$'}
  - {ask: {ja: d = 1 の切片と傾きはいくらか。, en: 'What are the intercept and slope for d = 1?'}, ja: 切片には d の係数を、傾きには積の係数を足す。, en: 'Add the coefficient of d to the intercept, and that of the product to the slope.', work: '$$\hat{y} = (<<a>> + <<c>>) + (<<b>> + <<g>>)x$$'}
  - {ja: 'x が 0 から 10 になる間に、d = 0 の直線は <<a:.0f>> から <<a + 10 * b:.0f>> へ、d = 1 の直線は <<a + c:.0f>> から <<a + c + 10 * (b + g):.0f>> へ進む。両端がこれに合う図を選ぶ。', en: 'As x goes from 0 to 10, the line for d = 0 runs from <<a:.0f>> to <<a + 10 * b:.0f>>, and that for d = 1 from <<a + c:.0f>> to <<a + c + 10 * (b + g):.0f>>. Choose the graph with these ends.'}
