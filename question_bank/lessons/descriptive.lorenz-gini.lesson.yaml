words:
  people: {ja: 世帯の累積比率, en: share of households}
  income: {ja: 所得の累積比率, en: share of income}
values:
  xs: '[100, 200, 300, 500, 900]'
  c: lorenz_curve(xs)
  under: 0.5 - c.area
question:
  ja: 所得は、一部の人にどのくらい集中しているのだろうか。格差の大きさを、図と 1 つの数で表したい。
  en: How far is income concentrated in a few hands? We want to show inequality in a figure, and in one number.
idea:
  - ja: 世帯を所得の低い順に並べ、「下から 20% の世帯は所得全体の何 % を得ているか、40% までならどうか」と順に調べる。横軸に世帯の累積比率、縦軸に所得の累積比率をとって結んだ線が、ローレンツ曲線である（架空のデータ）。
    en: Line households up from the poorest, and ask what share of all income the bottom 20% get, then the bottom 40%, and so on. The cumulative share of income, plotted against that of households, is the Lorenz curve (the data are fictitious).
  - <<lorenz(c.x, c.y, values=true, x_label=people, y_label=income)>>
  - ja: |
      全員が同額なら、20% の世帯が 20% の所得を得るので、線は対角線になる。これを完全平等線という。格差があると、曲線はその下にたわむ。図では、下位 80% の取り分が <<c.y[4]:%>> なので、上位 20% が残りの <<1 - c.y[4]:%>> を得ている。曲線の傾きはその世帯の所得 ÷ 平均値で、平均値を上回る世帯の所では 1 より大きい。
      たわみの大きさを数にしたものが、ジニ係数である。
    en: |
      If all incomes were equal, 20% of households would get 20% of income, and the curve would be the diagonal, the line of equality. Inequality makes it sag. Here the bottom 80% get <<c.y[4]:%>>, so the top 20% get the other <<1 - c.y[4]:%>>. The slope is a household's income over the mean, and exceeds 1 for those above the mean.
      The Gini coefficient measures the sag.
slider:
  text:
    ja: 5 世帯のうち 1 世帯に所得を集め、残りを 4 世帯で等分する。集中するほど曲線がたわみ、ジニ係数が大きくなる。
    en: Give more of the income to one household of five, while the other four share the rest equally. The curve sags, and the Gini coefficient grows.
  name: top
  label: {ja: 最上位の世帯の取り分（%）, en: Share of the richest (%)}
  values: range(20, 91, 10)
  start: 60
  steps:
    curve: lorenz_curve(concat(repeat((100 - top) / 4, 4), [top]))
  show:
    - <<lorenz(curve.x, curve.y, x_label=people, y_label=income, x_range=[0, 1], y_range=[0, 1])>>
    - |
      [[ジニ係数|Gini coefficient]] $G = <<curve.gini:.2f>>$
formula:
  - ja: ジニ係数 $G$ は、完全平等線と曲線の間の面積の 2 倍である。対角線の下の三角形の面積は 0.5 なので、2 倍すると、完全な平等で 0、独り占めで 1 に近い値になる。曲線の下の面積 $A$ は、台形に分けて足す。
    en: The Gini coefficient $G$ is twice the area between the line of equality and the curve. The triangle under the diagonal has area 0.5, so doubling gives 0 for equality and nearly 1 when one has everything. Find the area $A$ under the curve by trapezoids.
    work: |
      $$G = 2 \times (0.5 - A) = 1 - 2A$$
      $$A = \sum \frac{(x_i - x_{i-1})(y_{i-1} + y_i)}{2}$$
  - ja: |
      $(x_i, y_i)$ は曲線上の $i$ 番目の点で、出発点は $(0, 0)$ である。各項は、幅 ×（左の高さ + 右の高さ）÷ 2 である。
      $G$ は「2 世帯の所得の差の絶対値の平均 ÷（平均値の 2 倍）」にも等しい（同じ世帯どうしも含め、世帯数の2乗通りの組で平均する）。ここから次のことがわかる。
      - 全員の所得を 2 倍にしても、割合は同じなので変わらない。
      - 全員に同額 $b$ を配ると、差は同じで平均値 $\bar{x}$ だけが増え、$G \times \bar{x} / (\bar{x} + b)$ に下がる。
      - 順位を変えずに、高所得者から低所得者へ所得を移すと下がる。
    en: |
      Here $(x_i, y_i)$ is point $i$ of the curve, which starts at $(0, 0)$. Each term is width × (left height + right height) ÷ 2.
      $G$ also equals the mean absolute gap between two households' incomes (over all ordered pairs, each household with itself included), divided by twice the mean income. So:
      - Doubling all incomes keeps the shares, and leaves it unchanged.
      - Giving everyone $b$ keeps the gaps and raises the mean $\bar{x}$, so it falls to $G \times \bar{x} / (\bar{x} + b)$.
      - Moving income from richer to poorer, without changing their order, lowers it.
example:
  - ja: 世帯を所得の低い順に同数ずつ 5 組に分けたものを、五分位階級という。各階級の平均所得（万円）を足していき、合計 <<sum(xs)>> で割ると、最初の図の高さになる。
    en: Five equal groups of households, in order of income, are quintile groups. Running totals of their mean incomes, divided by the total of <<sum(xs)>>, give the heights in the first figure.
  - |
    | [[平均所得|Mean income]] | <<xs>> |
    | [[累計|Running total]] | <<cumsum(xs)>> |
    | [[累積比率|Cumulative share]] | <<c.y[1:]>> |
  - ja: 台形の幅はどれも 0.2 である。左右の高さの和は、順に <<[c.y[i] + c.y[i + 1] for i in range(5)]>> で、合計は <<under * 10>> になる。
    en: Every trapezoid is 0.2 wide. Their left and right heights add to <<[c.y[i] + c.y[i + 1] for i in range(5)]>>, which total <<under * 10>>.
    work: |
      $$A = \frac{0.2 \times <<under * 10>>}{2} = <<under>>$$
      $$G = 1 - 2 \times <<under>> = <<c.gini>>$$
  - ja: 階級の中の格差を無視しているので、この値は世帯ごとに求めた値以下になる。
    en: This ignores inequality within each group, so it is at most the value from individual households.
trap:
  ja: 間の面積 <<c.area>> を 2 倍し忘れないこと。また、曲線が同じならジニ係数も同じだが、逆はいえない。形の違う 2 本の曲線が、交差して同じ面積を囲むことがある。
  en: |
    Remember to double the area between, <<c.area>>. Also, equal curves give equal coefficients, but not the reverse: two different curves can cross and enclose the same area.
summary:
  ja: |
    - ローレンツ曲線は、低い順に並べた世帯と所得の累積比率を結ぶ。
    - 完全平等線から下に離れるほど、格差が大きい。
    - ジニ係数は間の面積の 2 倍で、0 に近いほど平等である。
  en: |
    - A Lorenz curve joins cumulative shares of households and income, from the poorest.
    - The further it sags below the line of equality, the greater the inequality.
    - The Gini coefficient is twice the area between them; near 0 means nearly equal.
terms:
  - ja: ローレンツ曲線
    en: Lorenz curve
    reading: ろーれんつきょくせん
    means:
      ja: 低い順に並べ、横軸に人数の、縦軸に所得などの累積比率をとった曲線。
      en: The cumulative share of income against that of people, from the poorest.
  - ja: 完全平等線
    en: line of equality
    reading: かんぜんびょうどうせん
    also: [均等分配線, 均等分布線]
    means:
      ja: 全員が同額のときのローレンツ曲線である対角線。
      en: The diagonal, which is the Lorenz curve when all have the same.
  - ja: ジニ係数
    en: Gini coefficient
    reading: じにけいすう
    also: [Gini index]
    means:
      ja: 完全平等線とローレンツ曲線の間の面積の 2 倍。大きいほど格差が大きい。
      en: Twice the area between the line of equality and the Lorenz curve. It grows with inequality.
  - ja: 五分位階級
    en: quintile group
    reading: ごぶんいかいきゅう
    also: [五分位]
    means:
      ja: 小さい順に並べ、同数ずつ 5 つに分けた組。
      en: One of five equal groups into which sorted data are cut.
