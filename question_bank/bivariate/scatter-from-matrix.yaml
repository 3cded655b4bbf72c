topic: bivariate.scatterplot
level: 2
terms: [相関行列, 散布図]
stories:
  - {flipped: true, vertical: {ja: '試験 <<j>> の失点（100 − 得点）', en: 'the marks lost in test <<j>> (100 − score)'}, effect: {ja: 失点は得点に −1 を掛けて 100 を足した値なので、相関係数は絶対値が同じで符号が逆になる。, en: 'Marks lost are the score times −1 plus 100, which keeps the size of the correlation and reverses its sign.'}}
  - {flipped: false, vertical: {ja: '試験 <<j>> の得点の偏差値', en: 'the T-score (hensachi) in test <<j>>'}, effect: {ja: 偏差値は得点に正の数を掛けて定数を足した値なので、相関係数は変わらない。, en: 'A T-score is the score times a positive number plus a constant, which leaves the correlation unchanged.'}}
words:
  test: {ja: 試験, en: Test}
  matrix: |
    | <<test>> | 1 | 2 | 3 | 4 |
    | 1 | <<m[0]>> |
    | 2 | <<m[1]>> |
    | 3 | <<m[2]>> |
    | 4 | <<m[3]>> |
draw:
  zs: '[round(z, 2) for z in z_scores_n(gausses(40, 0, 1, 1))]'
  es: '[round(e, 2) for e in z_scores_n(ols(gausses(40, 0, 1, 1), zs).residuals)]'
  strong: decimal(0.93, 0.96, 0.01)
  middling: decimal(0.60, 0.65, 0.01)
  none: decimal(0.01, 0.05, 0.01)
  # One common factor with these loadings makes a matrix that real data could have.
  loadings: '[1, strong, choice([-1, 1]) * middling, choice([-1, 1]) * none]'
  place: shuffle(range(4))
  other: integer(1, 3)
  target: round(loadings[other], 2) * (-1 if flipped else 1)
  rs: concat([target], [r for r in [-strong, -middling, none, middling, strong] if abs(r - target) > 0.2])
given:
  m: '[[round(1 if a == b else loadings[a] * loadings[b], 2) for b in place] for a in place]'
  xs: '[round(50 + 12 * z, 1) for z in zs]'
  plots: '[[round(50 + 10 * (r * z + w * e), 1) for w in [sqrt(1 - r^2)] for z, e in zip(zs, es)] for r in rs]'
  i: index(place, 0) + 1
  j: index(place, other) + 1
steps:
  r: -m[i - 1][j - 1] if flipped else m[i - 1][j - 1]
  seen: '[cor(xs, ys) for ys in plots]'
require:
  - max(abs(z) for z in zs) < 2.5
  - max(abs(e) for e in es) < 2.6
  - all(min(ys) > 20 and max(ys) < 80 for ys in plots)
text:
  ja: |
    次の表は、40 人が受けた 100 点満点の試験 1〜4 の得点の相関行列である（架空のデータ）。
    <<matrix>>
    試験 <<i>> の得点を $x$、<<vertical>>を $y$ とした散布図として、最も適切なものを一つ選べ。
  en: |
    This is the correlation matrix of 40 people's scores in tests 1 to 4, each out of 100 (fictitious data).
    <<matrix>>
    Let $x$ be the score in test <<i>> and $y$ <<vertical>>. Which is their scatter plot?
answer:
  chart: scatter(xs, plots[0], x_range=[20, 80], y_range=[20, 80], x_label="x", y_label="y")
mistakes:
  correlation-strength-misread:
    value: scatter(xs, plots[1], x_range=[20, 80], y_range=[20, 80], x_label="x", y_label="y")
    why:
      ja: この図の相関係数は約 <<seen[1]:.2f>> である。求める図では <<r:.2f>> になる。
      en: This plot has a correlation of about <<seen[1]:.2f>>, not <<r:.2f>>.
  correlation-strength-misread#2:
    value: scatter(xs, plots[2], x_range=[20, 80], y_range=[20, 80], x_label="x", y_label="y")
    why:
      ja: この図の相関係数は約 <<seen[2]:.2f>> である。求める図では <<r:.2f>> になる。
      en: This plot has a correlation of about <<seen[2]:.2f>>, not <<r:.2f>>.
  correlation-strength-misread#3:
    value: scatter(xs, plots[3], x_range=[20, 80], y_range=[20, 80], x_label="x", y_label="y")
    why:
      ja: この図の相関係数は約 <<seen[3]:.2f>> である。求める図では <<r:.2f>> になる。
      en: This plot has a correlation of about <<seen[3]:.2f>>, not <<r:.2f>>.
  correlation-strength-misread#4:
    value: scatter(xs, plots[4], x_range=[20, 80], y_range=[20, 80], x_label="x", y_label="y")
    why:
      ja: この図の相関係数は約 <<seen[4]:.2f>> である。求める図では <<r:.2f>> になる。
      en: This plot has a correlation of about <<seen[4]:.2f>>, not <<r:.2f>>.
solution:
  ja: |
    相関行列の <<i>> 行 <<j>> 列より、得点どうしの相関係数は <<m[i - 1][j - 1]>> である。<<effect>>
    よって相関係数が <<r:.2f>> の図を選ぶ。正なら右上がり、負なら右下がりで、絶対値が 0.9 を超えれば細い帯、0.6 前後なら傾いた幅の広い楕円、0 に近ければ右上がりにも右下がりにも見えない散らばり方になる。
  en: |
    Row <<i>>, column <<j>> gives <<m[i - 1][j - 1]>> as the correlation of the scores. <<effect>>
    So the plot has correlation <<r:.2f>>. Positive rises and negative falls; a size above 0.9 gives a narrow band, about 0.6 a broad tilted oval, and near 0 a cloud with no tilt.
