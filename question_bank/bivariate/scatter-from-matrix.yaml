title: {ja: 相関行列に合う散布図, en: The scatter plot that fits a correlation matrix}
topic: bivariate.scatterplot
level: 2
terms: [相関行列, 散布図]
stories:
  - {flipped: true, vertical: {ja: '検査 <<j>> の逆転得点（100 − 得点）', en: 'the reversed score in test <<j>> (100 − score)'}, effect: {ja: 逆転得点は得点に −1 を掛けて 100 を足した値なので、相関係数は絶対値が同じで符号が逆になる。, en: 'A reversed score is the score times −1 plus 100, which keeps the size of the correlation and reverses its sign.'}}
  - {flipped: false, vertical: {ja: '検査 <<j>> の得点の偏差値', en: 'the T-score (hensachi) in test <<j>>'}, effect: {ja: 偏差値は得点に正の数を掛けて定数を足した値なので、相関係数は変わらない。, en: 'A T-score is the score times a positive number plus a constant, which leaves the correlation unchanged.'}}
words:
  test: {ja: 検査, en: Test}
  matrix: |
    | <<test>> | 1 | 2 | 3 | 4 |
    | 1 | <<m[0]>> |
    | 2 | <<m[1]>> |
    | 3 | <<m[2]>> |
    | 4 | <<m[3]>> |
method: flipped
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
    次の表は、40 人が受けた 100 点満点の性格検査 1〜4 の得点の相関行列である（架空のデータ）。
    <<matrix>>
    検査 <<i>> の得点を $x$、<<vertical>>を $y$ とした散布図として、最も適切なものを一つ選べ。
  en: |
    This is the correlation matrix of 40 people's scores in personality tests 1 to 4, each out of 100 (fictitious data).
    <<matrix>>
    Let $x$ be the score in test <<i>> and $y$ <<vertical>>. Which is their scatter plot?
answer:
  chart: scatter(xs, plots[0], x_range=[20, 80], y_range=[20, 80], x_label="x", y_label="y")
mistakes:
  sign-reversed:
    value: scatter(xs, plots[1], x_range=[20, 80], y_range=[20, 80], x_label="x", y_label="y")
    when: seen[1] * r < -0.2
    why:
      ja: この図の相関係数は約 <<seen[1]:.2f>> で、求める <<r:.2f>> と符号が逆である。正なら右上がり、負なら右下がりになる。
      en: This plot has a correlation of about <<seen[1]:.2f>>, opposite in sign to <<r:.2f>>. Positive rises to the right and negative falls.
  correlation-strength-misread:
    value: scatter(xs, plots[1], x_range=[20, 80], y_range=[20, 80], x_label="x", y_label="y")
    when: seen[1] * r >= -0.2
    why:
      ja: この図の相関係数は約 <<seen[1]:.2f>> で、求める <<r:.2f>> と強さが違う。絶対値が 1 に近いほど、点は細い帯に集まる。
      en: This plot has a correlation of about <<seen[1]:.2f>>, which differs in strength from <<r:.2f>>. The nearer its size is to 1, the narrower the band.
  sign-reversed#2:
    value: scatter(xs, plots[2], x_range=[20, 80], y_range=[20, 80], x_label="x", y_label="y")
    when: seen[2] * r < -0.2
    why:
      ja: この図の相関係数は約 <<seen[2]:.2f>> で、求める <<r:.2f>> と符号が逆である。正なら右上がり、負なら右下がりになる。
      en: This plot has a correlation of about <<seen[2]:.2f>>, opposite in sign to <<r:.2f>>. Positive rises to the right and negative falls.
  correlation-strength-misread#2:
    value: scatter(xs, plots[2], x_range=[20, 80], y_range=[20, 80], x_label="x", y_label="y")
    when: seen[2] * r >= -0.2
    why:
      ja: この図の相関係数は約 <<seen[2]:.2f>> で、求める <<r:.2f>> と強さが違う。絶対値が 1 に近いほど、点は細い帯に集まる。
      en: This plot has a correlation of about <<seen[2]:.2f>>, which differs in strength from <<r:.2f>>. The nearer its size is to 1, the narrower the band.
  sign-reversed#3:
    value: scatter(xs, plots[3], x_range=[20, 80], y_range=[20, 80], x_label="x", y_label="y")
    when: seen[3] * r < -0.2
    why:
      ja: この図の相関係数は約 <<seen[3]:.2f>> で、求める <<r:.2f>> と符号が逆である。正なら右上がり、負なら右下がりになる。
      en: This plot has a correlation of about <<seen[3]:.2f>>, opposite in sign to <<r:.2f>>. Positive rises to the right and negative falls.
  correlation-strength-misread#3:
    value: scatter(xs, plots[3], x_range=[20, 80], y_range=[20, 80], x_label="x", y_label="y")
    when: seen[3] * r >= -0.2
    why:
      ja: この図の相関係数は約 <<seen[3]:.2f>> で、求める <<r:.2f>> と強さが違う。絶対値が 1 に近いほど、点は細い帯に集まる。
      en: This plot has a correlation of about <<seen[3]:.2f>>, which differs in strength from <<r:.2f>>. The nearer its size is to 1, the narrower the band.
  sign-reversed#4:
    value: scatter(xs, plots[4], x_range=[20, 80], y_range=[20, 80], x_label="x", y_label="y")
    when: seen[4] * r < -0.2
    why:
      ja: この図の相関係数は約 <<seen[4]:.2f>> で、求める <<r:.2f>> と符号が逆である。正なら右上がり、負なら右下がりになる。
      en: This plot has a correlation of about <<seen[4]:.2f>>, opposite in sign to <<r:.2f>>. Positive rises to the right and negative falls.
  correlation-strength-misread#4:
    value: scatter(xs, plots[4], x_range=[20, 80], y_range=[20, 80], x_label="x", y_label="y")
    when: seen[4] * r >= -0.2
    why:
      ja: この図の相関係数は約 <<seen[4]:.2f>> で、求める <<r:.2f>> と強さが違う。絶対値が 1 に近いほど、点は細い帯に集まる。
      en: This plot has a correlation of about <<seen[4]:.2f>>, which differs in strength from <<r:.2f>>. The nearer its size is to 1, the narrower the band.
solution:
  - ja: 相関行列では、行と列の交わる所が、その 2 つの変数の相関係数である。それを読み、$y$ への変換で符号が変わるかを確かめてから、図の形と照らし合わせる。
    en: Where a row and a column of a correlation matrix meet is the correlation of those two variables. Read it, check whether the change to $y$ alters its sign, and match it to a shape.
  - ask: {ja: $x$ と $y$ の相関係数はいくらか。, en: 'What is the correlation of $x$ and $y$?'}
    ja: <<i>> 行 <<j>> 列より、得点どうしの相関係数は <<m[i - 1][j - 1]>> である。<<effect>>
    en: Row <<i>>, column <<j>> gives <<m[i - 1][j - 1]>> for the scores. <<effect>>
  - ja: 相関係数が <<r:.2f>> なので、<<"右上がりにも右下がりにも見えない" if abs(r) < 0.2 else "右上がりの" if r > 0 else "右下がりの">>図を選ぶ。絶対値が 0.9 を超えれば細い帯、0.6 前後なら幅の広い楕円、0 に近ければ傾きのない散らばり方になる。
    en: The correlation is <<r:.2f>>, so the plot <<"has no tilt" if abs(r) < 0.2 else "rises to the right" if r > 0 else "falls to the right">>. A size above 0.9 gives a narrow band, about 0.6 a broad oval, and near 0 a shapeless cloud.
