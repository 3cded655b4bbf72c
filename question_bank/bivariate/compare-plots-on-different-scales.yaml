title: {ja: 目盛りの違う散布図を比べる, en: Comparing scatter plots on different scales}
topic: bivariate.scatterplot
level: 2
terms: [散布図, 相関係数, 切片]
reading: true
words:
  names: [A, B]
draw:
  zs: '[[round(z, 2) for z in z_scores_n(gausses(24, 0, 1, 1))] for g in range(2)]'
  es: '[[round(e, 2) for e in z_scores_n(ols(gausses(24, 0, 1, 1), zs[g]).residuals)] for g in range(2)]'
  rho: shuffle([0.6, 0.96])
  wide: shuffle([5, 20])
  tall: shuffle([10, 50])
  high: '[choice([3, 13]) for g in range(2)]'
given:
  xs: '[[round(wide[g] * (9 + z), 1) for z in zs[g]] for g in range(2)]'
  ys: '[[round(tall[g] * (high[g] + rho[g] * z + sqrt(1 - rho[g]^2) * e), 1) for z, e in zip(zs[g], es[g])] for g in range(2)]'
steps:
  sx: '[round(sd_n(v)) for v in xs]'
  sy: '[round(sd_n(v)) for v in ys]'
  mx: '[round(mean(v)) for v in xs]'
  my: '[round(mean(v)) for v in ys]'
  rs: '[cor(xs[g], ys[g]) for g in range(2)]'
  fit: '[ols(ys[g], xs[g]).coef for g in range(2)]'
  xr: '[[mx[g] - 3 * sx[g], mx[g] + 3 * sx[g]] for g in range(2)]'
  yr: '[[my[g] - 3 * sy[g], my[g] + 3 * sy[g]] for g in range(2)]'
require:
  - all(max(abs(z) for z in z_scores_n(v)) < 2.8 for v in concat(xs, ys))
text:
  - ja: 次の図は、2 つの商品 A、B について、24 店の広告費 $x$（千円）と売上 $y$（万円）を示した散布図である（架空のデータ）。直線は回帰直線である。
    en: The plots show advertising $x$ (1,000 yen) and sales $y$ (10,000 yen) at 24 shops for products A and B, with their regression lines (fictitious data).
  - <<side_by_side(scatter(xs[0], ys[0], line=fit[0], x_range=xr[0], y_range=yr[0], x_label="x", y_label="y"), scatter(xs[1], ys[1], line=fit[1], x_range=xr[1], y_range=yr[1], x_label="x", y_label="y"))>>
  - {ja: 記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。, en: 'Which of the statements are correct?'}
answer:
  statements:
    - claim: {ja: $y$ の標準偏差は、A のほうが B より大きい。, en: The SD of $y$ is larger for A than for B.}
      opposite: {ja: $y$ の標準偏差は、A のほうが B より小さい。, en: The SD of $y$ is smaller for A than for B.}
      holds: sy[0] > sy[1]
      group: spread
      mistake: chart-misread
      why: {ja: '縦軸の目盛りで広がりを読む。標準偏差は A が約 <<sy[0]>>、B が約 <<sy[1]>> である。', en: 'Read the spread off the vertical scale. The SD is about <<sy[0]>> for A and <<sy[1]>> for B.'}
      feedback: {ja: 見た目の高さや、直線からの外れでは比べられない。縦軸の数値で、最大値と最小値の差を読む。, en: Neither apparent height nor scatter about the line tells this. Read the range from the numbers on the axis.}
    - claim: {ja: $x$ の分散は、A のほうが B より大きい。, en: The variance of $x$ is larger for A than for B.}
      opposite: {ja: $x$ の分散は、A のほうが B より小さい。, en: The variance of $x$ is smaller for A than for B.}
      holds: sx[0] > sx[1]
      group: spread
      mistake: chart-misread
      why: {ja: '横軸の目盛りで広がりを読む。分散は A が約 <<sx[0]^2>>、B が約 <<sx[1]^2>> である。', en: 'Read the spread off the horizontal scale. The variance is about <<sx[0]^2>> for A and <<sx[1]^2>> for B.'}
      feedback: {ja: 2 つの図は同じ幅に見えるが、横軸の 1 目盛りが表す金額は違う。, en: The plots look equally wide but their horizontal scales differ.}
    - claim: {ja: 相関係数は、A のほうが B より大きい。, en: The correlation is larger for A than for B.}
      opposite: {ja: 相関係数は、A のほうが B より小さい。, en: The correlation is smaller for A than for B.}
      holds: rs[0] > rs[1]
      mistake: correlation-strength-misread
      why: {ja: '点が細い帯に集まるほうが大きい。A は <<rs[0]:.2f>>、B は <<rs[1]:.2f>> である。', en: 'The narrower band has the larger one. It is <<rs[0]:.2f>> for A and <<rs[1]:.2f>> for B.'}
      feedback: {ja: 相関係数は単位によらないので、軸の数値の大きさは関係しない。直線への集まり具合を比べる。, en: A correlation has no units and ignores the size of the numbers on the axes. Compare closeness to the line.}
    - each: g in range(2)
      group: intercept
      claim: {ja: '<<names[g]>> の回帰直線の切片は正である。', en: 'The line for <<names[g]>> has a positive intercept.'}
      opposite: {ja: '<<names[g]>> の回帰直線の切片は負である。', en: 'The line for <<names[g]>> has a negative intercept.'}
      holds: fit[g][0] > 0
      mistake: intercept-dropped
      why: {ja: '直線は $(<<mx[g]>>, <<my[g]>>)$ を通り、傾きは約 <<fit[g][1]:.2f>> である。$x = 0$ まで戻ると約 <<fit[g][1] * mx[g]:.0f>> 下がるので、切片は約 <<fit[g][0]:.0f>> である。', en: 'The line passes through $(<<mx[g]>>, <<my[g]>>)$ with slope about <<fit[g][1]:.2f>>. Going back to $x = 0$ it drops about <<fit[g][1] * mx[g]:.0f>>, to about <<fit[g][0]:.0f>>.'}
      feedback: {ja: '図の左端は $x = 0$ ではなく $x = <<xr[g][0]>>$ である。切片は、直線を図の外へ延ばして読む。', en: 'The left edge is $x = <<xr[g][0]>>$, not 0. Extend the line beyond the plot.'}
    - claim: {ja: 回帰直線の傾きは、A のほうが B より大きい。, en: The slope is larger for A than for B.}
      opposite: {ja: 回帰直線の傾きは、A のほうが B より小さい。, en: The slope is smaller for A than for B.}
      holds: fit[0][1] > fit[1][1]
      when: not 0.55 < fit[0][1] / fit[1][1] < 1.8
      mistake: slope-for-correlation
      why: {ja: '直線の両端の $y$ の差を $x$ の差で割ると、A は約 <<fit[0][1]:.2f>>、B は約 <<fit[1][1]:.2f>> である。', en: 'The rise in $y$ over the run in $x$ is about <<fit[0][1]:.2f>> for A and <<fit[1][1]:.2f>> for B.'}
      feedback: {ja: 見た目の角度は目盛りのとり方で変わる。軸の数値から計算する。, en: The apparent angle depends on the scales. Work it out from the numbers on the axes.}
solution:
  - ja: 2 つの図は目盛りが違う。標準偏差、傾き、切片のように単位をもつ量は、軸の数値から読む。単位をもたない相関係数は、点の集まりの形から読む。切片は $x = 0$ での直線の高さである。
    en: The two plots have different scales. Quantities with units, such as an SD, a slope or an intercept, are read from the numbers on the axes. The correlation has none and is read from the shape. The intercept is the line's height at $x = 0$.
