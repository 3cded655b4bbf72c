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
      ja: これは完全平等線と曲線の間の面積である。ジニ係数はその 2 倍である。
      en: That is the area between the diagonal and the curve. The Gini coefficient is twice it.
  complement-forgotten:
    value: 2 * under
    why:
      ja: 曲線の下の面積を 2 倍している。これを 1 から引く。
      en: That is twice the area under the curve; subtract it from 1.
  stopped-early:
    value: under
    why:
      ja: これは曲線の下の面積である。
      en: That is the area under the curve.
  class-width-ignored:
    value: 1 - sum(h) / 3
    when: sum(h) < 2.95
    why:
      ja: 3 つの階級の幅を、どれも 3 分の 1 としている。
      en: This gives each of the three groups a width of one third.
  factor-of-two:
    value: 1 - under
    why:
      ja: 曲線の下の面積を、2 倍せずに 1 から引いている。
      en: The area under the curve was taken from 1 without being doubled.
  lorenz-misread:
    value: max(xs[0] - ys[0], xs[1] - ys[1])
    why:
      ja: これは完全平等線との縦の差の最大値で、面積ではない。
      en: That is the widest vertical gap to the diagonal, not an area.
  lorenz-misread#2:
    value: 1 - xs[0] * ys[0] - (1 - xs[0]) * (1 + ys[0])
    why:
      ja: 2 つ目の折れ点を無視して面積を求めている。
      en: The area was worked out without the second corner.
solution:
  ja: |
    曲線の下の面積を、三角形と 2 つの台形に分けて求める。
    $$\frac{<<w[0]>> \times <<ys[0]>> + <<w[1]>> \times (<<ys[0]>> + <<ys[1]>>) + <<w[2]>> \times (<<ys[1]>> + 1)}{2} = <<under>>$$
    ジニ係数は、完全平等線と曲線の間の面積の 2 倍で、$2 \times (0.5 - <<under>>) = <<answer>>$ である。0 に近いほど平等である。
  en: |
    The area under the curve is a triangle and two trapezoids:
    $$\frac{<<w[0]>> \times <<ys[0]>> + <<w[1]>> \times (<<ys[0]>> + <<ys[1]>>) + <<w[2]>> \times (<<ys[1]>> + 1)}{2} = <<under>>$$
    The Gini coefficient is twice the area between the diagonal and the curve, $2 \times (0.5 - <<under>>) = <<answer>>$. The nearer to 0, the more equal the incomes.
