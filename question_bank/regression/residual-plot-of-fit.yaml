title: {ja: 散布図から残差プロットを選ぶ, en: Matching a residual plot to a scatter plot}
topic: regression.residuals
level: 2
terms: [残差プロット, 不等分散]
stories:
  - kind: 0
    shape: u
    feature: {ja: 点は両端で直線より上、中央で直線より下にあるので、残差は U 字型に並ぶ。2 次の項や変数変換を検討する。, en: 'The points lie above the line at both ends and below it in the middle, so the residuals form a U. Consider a squared term or a transformation.'}
  - kind: 1
    shape: arch
    feature: {ja: 点は両端で直線より下、中央で直線より上にあるので、残差は山型に並ぶ。2 次の項や変数変換を検討する。, en: 'The points lie below the line at both ends and above it in the middle, so the residuals form an arch. Consider a squared term or a transformation.'}
  - kind: 2
    shape: opening
    feature: {ja: 右へ行くほど点が直線から離れるので、残差は右に開いた形になる。等分散の仮定が疑わしい。, en: 'The points stray further from the line towards the right, so the residuals fan out. Equal variance is in doubt.'}
  - kind: 3
    shape: closing
    feature: {ja: 左へ行くほど点が直線から離れるので、残差は左に開いた形になる。等分散の仮定が疑わしい。, en: 'The points stray further from the line towards the left, so the residuals narrow to the right. Equal variance is in doubt.'}
  - kind: 4
    shape: band
    feature: {ja: 点はどこでも同じ程度に直線の上下に散らばるので、残差は一定の幅の帯になる。直線性や等分散を疑う様子はない。, en: 'The points scatter equally about the line throughout, so the residuals form an even band. Nothing speaks against linearity or equal variance.'}
words:
  residual: {ja: 残差, en: residual}
  names: [u, arch, opening, closing, band]
  causes:
    - {ja: 点が両端で直線より上、中央で下にある, en: lie above the line at both ends and below it in the middle}
    - {ja: 点が両端で直線より下、中央で上にある, en: lie below the line at both ends and above it in the middle}
    - {ja: 右へ行くほど点が直線から離れる, en: stray further from the line towards the right}
    - {ja: 左へ行くほど点が直線から離れる, en: stray further from the line towards the left}
    - {ja: 点がどこでも同じ程度に直線の上下に散らばる, en: scatter equally about the line throughout}
draw:
  grid: range(1, 41)
  # Each pair of neighbours has one of each sign, in either order: no run passes for a curve, and no zigzag forms.
  flips: '[choice([-1, 1]) for x in range(20)]'
  noise: '[(-1)^x * flips[floor((x - 1) / 2)] * decimal(0.25, 1, 0.01) for x in grid]'
  slope: choice([-1, 1]) * decimal(0.4, 0.7, 0.05)
  shapes: >-
    [[(x - 20.5)^2 / 30 - 4.4 + 1.5 * e for x, e in zip(grid, noise)],
     [4.4 - (x - 20.5)^2 / 30 + 1.5 * e for x, e in zip(grid, noise)],
     [e * x / 4 for x, e in zip(grid, noise)],
     [e * (41 - x) / 4 for x, e in zip(grid, noise)],
     [e * 5 for e in noise]]
given:
  xs: grid
  ys: '[round(40 + slope * x + e, 1) for x, e in zip(grid, shapes[kind])]'
  others: '[[round(e, 1) for e in shapes[i]] for i in range(5) if i != kind]'
steps:
  fit: ols(ys, xs)
text:
  ja: |
    次の図は、架空のデータの散布図に、最小二乗法による回帰直線を描いたものである。
    <<scatter(xs, ys, line=fit.coef, x_label="x", y_label="y")>>
    横軸に $x$、縦軸に残差（観測値 − 予測値）をとった図として、最も適切なものを一つ選べ。
  en: |
    The scatter plot shows fictitious data with their least-squares line.
    <<scatter(xs, ys, line=fit.coef, x_label="x", y_label="y")>>
    Which is the plot of the residuals (observed − fitted) against $x$?
answer:
  chart: residual_plot(xs, fit.residuals, y_range=[-12, 12], x_label="x", y_label=residual)
mistakes:
  residual-pattern-misread:
    value: residual_plot(xs, others[0], y_range=[-12, 12], x_label="x", y_label=residual)
    why:
      ja: この図になるのは、<<causes[0 + (index(names, shape) <= 0)]>>場合である。
      en: This is the plot for points that <<causes[0 + (index(names, shape) <= 0)]>>.
  residual-pattern-misread#2:
    value: residual_plot(xs, others[1], y_range=[-12, 12], x_label="x", y_label=residual)
    why:
      ja: この図になるのは、<<causes[1 + (index(names, shape) <= 1)]>>場合である。
      en: This is the plot for points that <<causes[1 + (index(names, shape) <= 1)]>>.
  residual-pattern-misread#3:
    value: residual_plot(xs, others[2], y_range=[-12, 12], x_label="x", y_label=residual)
    why:
      ja: この図になるのは、<<causes[2 + (index(names, shape) <= 2)]>>場合である。
      en: This is the plot for points that <<causes[2 + (index(names, shape) <= 2)]>>.
  residual-pattern-misread#4:
    value: residual_plot(xs, others[3], y_range=[-12, 12], x_label="x", y_label=residual)
    why:
      ja: この図になるのは、<<causes[3 + (index(names, shape) <= 3)]>>場合である。
      en: This is the plot for points that <<causes[3 + (index(names, shape) <= 3)]>>.
solution:
  - {ja: 残差は、各点と回帰直線の縦方向の差で、点が直線より上なら正、下なら負である。残差プロットは、直線が水平になるように散布図を描き直したものといえる。, en: 'A residual is the vertical gap from a point to the line, positive above it and negative below. A residual plot redraws the scatter with the line made level.'}
  - {ask: {ja: 散布図のどこを見比べるか。, en: 'What should be compared in the scatter plot?'}, ja: 左端、中央、右端の 3 か所で、点が直線の上下どちらかに偏っているか、直線からどれだけ離れているかを見る。, en: 'At the left, middle and right, see whether the points keep to one side of the line, and how far they stray.'}
  - <<feature>>
