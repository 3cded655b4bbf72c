title: {ja: 全体と層別の相関に合う散布図, en: The plot that fits overall and within-group correlations}
topic: bivariate.partial-correlation
level: 2
terms: [第3の変数, みかけの相関]
words:
  shape:
    - {ja: 各工場の中では右下がりで, en: slopes down within each factory}
    - {ja: 各工場の中では傾きがなく, en: has no tilt within each factory}
    - {ja: 各工場の中では右上がりで, en: slopes up within each factory}
draw:
  zs: '[round(z, 2) for z in z_scores_n([k + decimal(-0.4, 0.4, 0.1) for k in range(14)])]'
  ea: '[round(e, 2) for e in z_scores_n(ols(gausses(14, 0, 1, 1), zs).residuals)]'
  eb: '[round(e, 2) for e in z_scores_n(ols(gausses(14, 0, 1, 1), zs).residuals)]'
  w: decimal(0.90, 0.94, 0.01)
  gap: integer(22, 26)
  kinds: sample([[w, 1], [w, -1], [0, 1], [0, -1], [-w, 1], [-w, -1]], 5)
given:
  xs: concat([round(26 + 10 * z, 1) for z in zs], [round(74 + 10 * z, 1) for z in zs])
  plots: >-
    [concat([round(50 - gap * s + 10 * (r * z + sqrt(1 - r^2) * e), 1) for z, e in zip(zs, ea)],
            [round(50 + gap * s + 10 * (r * z + sqrt(1 - r^2) * e), 1) for z, e in zip(zs, eb)]) for r, s in kinds]
steps:
  labels: concat(repeat("A", 14), repeat("B", 14))
  whole: '[round(cor(xs, ys), 2) for ys in plots]'
  within: '[round(cor(xs[:14], ys[:14]), 1) for ys in plots]'
require:
  - all(min(ys) > 0 and max(ys) < 100 for ys in plots)
text:
  ja: 工場 A、B の製品 14 個ずつについて、2 つの特性 $x$、$y$ を測った（架空のデータ）。28 個全体での相関係数は約 <<whole[0]>> で、工場で層別すると、相関係数はどちらの工場でも約 <<within[0]>> であった。このデータの散布図として、最も適切なものを一つ選べ。
  en: Two properties, $x$ and $y$, were measured on 14 products from each of factories A and B (fictitious data). The correlation is about <<whole[0]>> over all 28, and about <<within[0]>> within each factory. Which is the scatter plot of the data?
answer:
  chart: scatter(xs, plots[0], groups=labels, x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")
mistakes:
  groups-for-whole:
    value: scatter(xs, plots[1], groups=labels, x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")
    why:
      ja: この図の相関係数は、全体で約 <<whole[1]>>、各工場の中で約 <<within[1]>> である。問題の値は、全体で約 <<whole[0]>>（集まりの位置関係）、工場の中で約 <<within[0]>>（集まりの形）である。
      en: In this plot the correlation is about <<whole[1]>> overall and <<within[1]>> within each factory. The question has <<whole[0]>> overall (the placing of the clusters) and <<within[0]>> within (their shape).
  groups-for-whole#2:
    value: scatter(xs, plots[2], groups=labels, x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")
    why:
      ja: この図の相関係数は、全体で約 <<whole[2]>>、各工場の中で約 <<within[2]>> である。問題の値は、全体で約 <<whole[0]>>（集まりの位置関係）、工場の中で約 <<within[0]>>（集まりの形）である。
      en: In this plot the correlation is about <<whole[2]>> overall and <<within[2]>> within each factory. The question has <<whole[0]>> overall (the placing of the clusters) and <<within[0]>> within (their shape).
  groups-for-whole#3:
    value: scatter(xs, plots[3], groups=labels, x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")
    why:
      ja: この図の相関係数は、全体で約 <<whole[3]>>、各工場の中で約 <<within[3]>> である。問題の値は、全体で約 <<whole[0]>>（集まりの位置関係）、工場の中で約 <<within[0]>>（集まりの形）である。
      en: In this plot the correlation is about <<whole[3]>> overall and <<within[3]>> within each factory. The question has <<whole[0]>> overall (the placing of the clusters) and <<within[0]>> within (their shape).
  groups-for-whole#4:
    value: scatter(xs, plots[4], groups=labels, x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")
    why:
      ja: この図の相関係数は、全体で約 <<whole[4]>>、各工場の中で約 <<within[4]>> である。問題の値は、全体で約 <<whole[0]>>（集まりの位置関係）、工場の中で約 <<within[0]>>（集まりの形）である。
      en: In this plot the correlation is about <<whole[4]>> overall and <<within[4]>> within each factory. The question has <<whole[0]>> overall (the placing of the clusters) and <<within[0]>> within (their shape).
solution:
  - ja: 層別した相関係数は、それぞれの点の集まりの形を表す。2 つの集まりが大きく離れているとき、全体の相関係数の符号は、集まりどうしの位置関係で決まる。この 2 つを別々に確かめる。
    en: The within-factory correlation describes the shape of each cluster. When the clusters are far apart, their positions decide the sign of the overall correlation. Check the two separately.
  - ask: {ja: それぞれの集まりはどんな形か。, en: 'What shape is each cluster?'}
    ja: 層別した相関係数が約 <<within[0]>> なので、<<shape[sign(within[0]) + 1]>>、これに合わない図は除ける。
    en: The correlation within is about <<within[0]>>, so the plot <<shape[sign(within[0]) + 1]>>. Rule out the others.
  - ja: 全体の相関係数が約 <<whole[0]>> なので、右の集まりが左の集まりより<<"上" if whole[0] > 0 else "下">>にある図を選ぶ。工場という第3の変数を無視すると、工場間の差が $x$ と $y$ の相関として現れる。
    en: The overall correlation is about <<whole[0]>>, so the right-hand cluster lies <<"above" if whole[0] > 0 else "below">> the left. If the third variable, the factory, is ignored, the gap between factories shows up as correlation.
