title: {ja: ローレンツ曲線からジニ係数, en: Gini coefficient from a Lorenz curve}
topic: descriptive.lorenz-gini
level: 3
terms: [ローレンツ曲線, ジニ係数, 完全平等線]
words:
  homes:
    ja: 世帯の累積比率
    en: cumulative share of households
  income:
    ja: 所得の累積比率
    en: cumulative share of income
given:
  xs: choice([[0.4, 0.8, 1], [0.5, 0.8, 1], [0.5, 0.9, 1], [0.4, 0.7, 1], [0.6, 0.9, 1]])
  ys: '[round(xs[0] * decimal(0.25, 0.60, 0.01), 2), round(xs[1] * decimal(0.52, 0.80, 0.01), 2), 1]'
steps:
  w: '[xs[0], xs[1] - xs[0], 1 - xs[1]]'
  h: '[ys[0], ys[0] + ys[1], ys[1] + 1]'
  under: dot(w, h) / 2
  g: 1 - 2 * under
require:
  - ys[0] / w[0] + 0.2 < (ys[1] - ys[0]) / w[1] < (1 - ys[1]) / w[2] - 0.2
  - abs(g - under) > 0.02
text:
  ja: |
    世帯を所得の低い順に <<w[0]:%>>、<<w[1]:%>>、<<w[2]:%>> の 3 階級に分け、ローレンツ曲線を折れ線で描いた（架空のデータ）。対角線は完全平等線である。
    <<lorenz(xs, ys, values=true, x_label=homes, y_label=income)>>
    この折れ線から求めたジニ係数はいくらか。最も適切なものを一つ選べ。
  en: |
    Households were split, from the poorest, into groups of <<w[0]:%>>, <<w[1]:%>> and <<w[2]:%>>, and the Lorenz curve drawn in straight segments (fictitious data). The diagonal is the line of equality.
    <<lorenz(xs, ys, values=true, x_label=homes, y_label=income)>>
    What is the Gini coefficient of this curve?
answer: {number: g, digits: 3, range: [0, 1]}
mistakes:
  gini-not-doubled:
    value: g / 2
    why:
      ja: $0.5 - <<under>> = <<this>>$ は、完全平等線と曲線の間の面積である。ジニ係数はその 2 倍である。
      en: $0.5 - <<under>> = <<this>>$ is the area between the diagonal and the curve. The Gini coefficient is twice it.
  complement-forgotten:
    value: 2 * under
    why:
      ja: 曲線の下の面積を 2 倍すると $2 \times <<under>> = <<this>>$ になる。使うのは、完全平等線と曲線の間の面積である。
      en: Doubling the area under the curve gives $2 \times <<under>> = <<this>>$. Use the area between the diagonal and the curve.
  stopped-early:
    value: under
    why:
      ja: <<this>> は曲線の下の面積である。これを 0.5 から引いて 2 倍する。
      en: <<this>> is the area under the curve. Take it from 0.5 and double.
  class-width-ignored:
    value: 1 - sum(h) / 3
    when: sum(h) < 2.95
    why:
      ja: 3 つの階級の幅をどれも 3 分の 1 とすると $1 - (<<h:sum>>) / 3 = <<this>>$ になる。幅は <<w>> である。
      en: Giving each group a width of one third gives $1 - (<<h:sum>>) / 3 = <<this>>$. The widths are <<w>>.
  factor-of-two:
    value: 1 - under
    why:
      ja: 正方形全体から引くと $1 - <<under>> = <<this>>$ になる。完全平等線の下の面積 0.5 から引いて、2 倍する。
      en: Subtracting from the whole square gives $1 - <<under>> = <<this>>$. Subtract from 0.5, the area under the diagonal, and double.
  lorenz-misread:
    value: max(xs[0] - ys[0], xs[1] - ys[1])
    why:
      ja: <<this>> は、完全平等線との縦の差 <<xs[0] - ys[0]>>、<<xs[1] - ys[1]>> の最大値である。ジニ係数は面積から求める。
      en: <<this>> is the wider of the vertical gaps to the diagonal, <<xs[0] - ys[0]>> and <<xs[1] - ys[1]>>. The coefficient comes from an area.
  case-missed:
    value: xs[0] - ys[0]
    why:
      ja: 2 つ目の折れ点を飛ばすと $1 - <<xs[0]>> \times <<ys[0]>> - <<1 - xs[0]>> \times (<<ys[0]>> + 1) = <<this>>$ になる。折れ点ごとに区切る。
      en: Skipping the second corner gives $1 - <<xs[0]>> \times <<ys[0]>> - <<1 - xs[0]>> \times (<<ys[0]>> + 1) = <<this>>$. Cut at every corner.
  term-dropped:
    value: g + w[0] * h[0]
    why:
      ja: 左端の三角形を落とすと $2 \times (0.5 - <<under - w[0] * h[0] / 2>>) = <<this>>$ になる。原点から最初の点までの面積も足す。
      en: Dropping the first triangle gives $2 \times (0.5 - <<under - w[0] * h[0] / 2>>) = <<this>>$. Include the area from the origin to the first point.
solution:
  - ja: ジニ係数は、完全平等線とローレンツ曲線の間の面積の 2 倍である。間の面積は直接は求めにくいので、曲線の下の面積を先に求め、完全平等線の下の三角形から引く。
    en: The Gini coefficient is twice the area between the diagonal and the Lorenz curve. That area is awkward, so find the area under the curve and take it from the triangle under the diagonal.
  - ask: {ja: 曲線の下の面積はいくらか。, en: 'What is the area under the curve?'}
    ja: 折れ点で縦に切ると、三角形と 2 つの台形になる。面積はどれも、幅 ×（左の高さ ＋ 右の高さ）÷ 2 である。
    en: Cutting at the corners gives a triangle and two trapezoids. Each area is width × (left height + right height) / 2.
    work: $$\frac{<<w[0]>> \times <<ys[0]>> + <<w[1]>> \times (<<ys[0]>> + <<ys[1]>>) + <<w[2]>> \times (<<ys[1]>> + 1)}{2} = <<under>>$$
  - ask: {ja: 完全平等線と曲線の間の面積はいくらか。, en: 'What is the area between the diagonal and the curve?'}
    ja: 完全平等線の下は、底辺も高さも 1 の三角形で、面積は 0.5 である。
    en: Under the diagonal is a triangle of base and height 1, with area 0.5.
    work: $$0.5 - <<under>> = <<g / 2>>$$
  - ja: 2 倍して、ジニ係数は <<answer>> である。全員が同じ所得なら 0 で、一部に集中するほど 1 に近づく。
    en: Doubling gives <<answer>>. It would be 0 with equal incomes, and nears 1 as income is concentrated.
    work: $$2 \times <<g / 2>> = <<answer>>$$
