title: {ja: 箱ひげ図の外れ値と平均値, en: An outlier's pull on the mean}
topic: descriptive.quartiles-boxplot
level: 2
terms: [箱ひげ図, 外れ値, 2つのグラフの視覚的比較]
reading: true
data: {sea: pacific-temperature.csv}
words:
  calendar: [{ja: 1 月, en: January}, {ja: 2 月, en: February}, {ja: 3 月, en: March}, {ja: 4 月, en: April}, {ja: 5 月, en: May}, {ja: 6 月, en: June}, {ja: 7 月, en: July}, {ja: 8 月, en: August}, {ja: 9 月, en: September}, {ja: 10 月, en: October}, {ja: 11 月, en: November}, {ja: 12 月, en: December}]
draw:
  size: choice([15, 19, 23])
  start: integer(0, 30 - size)
  one: integer(0, 9)
  pair: '[one, one + integer(1, 2)]'
  sets: '[[round(sea[12 * (start + y) + j].temperature, 1) for y in range(size)] for j in pair]'
given:
  n: size
  first: 1981 + start
  names: '[calendar[j] for j in pair]'
  boxes: '[concat([whiskers(x)[0]], quartiles(x), [whiskers(x)[1]]) for x in sets]'
  far: '[outliers(x) for x in sets]'
  means: '[round(mean(x), 2) for x in sets]'
  limit: choice([0.15, 0.2, 0.25, 0.3])
steps:
  tops: '[max(x) for x in far]'
  pull: '[(t - m) / (n - 1) for t, m in zip(tops, means)]'
  rest: '[(n * m - sum(x)) / (n - len(x)) for m, x in zip(means, far)]'
require:
  - all(1 <= len(x) <= 2 for x in far)
  - all(min(x) > b[4] + 0.3 for x, b in zip(far, boxes))
  - all(len(x) == 1 or x[1] - x[0] >= 0.3 for x in far)
text:
  - ja: 次の図は、<<first>> 年から <<n>> 年間の、ペルー沖の月平均海面水温（°C、小数第 1 位に丸めた値）の箱ひげ図である。箱の端から四分位範囲の 1.5 倍を超えて離れた値は、外れ値として 1 年につき 1 つの点で示す。
    en: The box plots show monthly mean sea surface temperatures off Peru (°C, to one decimal) for the <<n>> years from <<first>>. A value more than 1.5 interquartile ranges beyond the box is an outlier, drawn as one point for each year.
  - <<boxplots(boxes, names, outliers=far, values=true)>>
  - ja: 外れ値を含む <<n>> 個の平均値は、<<names[0]>>が <<means[0]>>、<<names[1]>>が <<means[1]>> である。記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
    en: With the outliers, the mean of the <<n>> values is <<means[0]>> for <<names[0]>> and <<means[1]>> for <<names[1]>>. Which of the statements are correct?
answer:
  statements:
    - each: i in range(2)
      group: drop
      when: abs(means[i] - rest[i] - limit) > 0.02
      claim:
        ja: <<names[i]>>の外れ値を除くと、平均値の下がり幅は <<limit>> °C より大きい。
        en: Without its outliers, the mean for <<names[i]>> falls by more than <<limit>> °C.
      opposite:
        ja: <<names[i]>>の外れ値を除くと、平均値の下がり幅は <<limit>> °C より小さい。
        en: Without its outliers, the mean for <<names[i]>> falls by less than <<limit>> °C.
      holds: means[i] - rest[i] > limit
      mistake: outlier-effect-misjudged
      why:
        ja: 残りの平均値は $(<<n>> \times <<means[i]>> - <<sum(far[i])>>) / <<n - len(far[i])>> = <<rest[i]:.2f>>$ で、約 <<means[i] - rest[i]:.2f>> °C 下がる。
        en: The rest have mean $(<<n>> \times <<means[i]>> - <<sum(far[i])>>) / <<n - len(far[i])>> = <<rest[i]:.2f>>$, about <<means[i] - rest[i]:.2f>> °C lower.
      feedback:
        ja: 図で遠く見えても、その差は残りの個数で薄められる。合計から外れ値（<<far[i]>>）を引き、個数も減らして割る。
        en: However far it looks, the gap is diluted by the other values. Take the outliers (<<far[i]>>) from the total, and reduce the count too.
    - when: abs(pull[0] - pull[1]) > 0.01
      claim:
        ja: 最大値を 1 つ除いたときの平均値の下がり幅は、<<names[0]>>のほうが大きい。
        en: Dropping the maximum lowers the mean more for <<names[0]>> than for <<names[1]>>.
      opposite:
        ja: 最大値を 1 つ除いたときの平均値の下がり幅は、<<names[1]>>のほうが大きい。
        en: Dropping the maximum lowers the mean more for <<names[1]>> than for <<names[0]>>.
      holds: pull[0] > pull[1]
      mistake: outlier-effect-misjudged
      why:
        ja: 下がり幅は、<<names[0]>>が $(<<tops[0]>> - <<means[0]>>) / <<n - 1>> = <<pull[0]:.3f>>$、<<names[1]>>が $(<<tops[1]>> - <<means[1]>>) / <<n - 1>> = <<pull[1]:.3f>>$ である。
        en: The fall is $(<<tops[0]>> - <<means[0]>>) / <<n - 1>> = <<pull[0]:.3f>>$ for <<names[0]>> and $(<<tops[1]>> - <<means[1]>>) / <<n - 1>> = <<pull[1]:.3f>>$ for <<names[1]>>.
      feedback:
        ja: 効くのは最大値そのものの大きさではなく、その月の平均値からの離れ方である。
        en: What counts is not the size of the maximum but its distance from that month's mean.
    - each: i in range(2)
      group: centre
      when: abs(rest[i] - boxes[i][2]) > 0.03
      claim:
        ja: <<names[i]>>の外れ値を除いた平均値は、図の中央値より高い。
        en: Without its outliers, the mean for <<names[i]>> is above the median in the plot.
      opposite:
        ja: <<names[i]>>の外れ値を除いた平均値は、図の中央値より低い。
        en: Without its outliers, the mean for <<names[i]>> is below the median in the plot.
      holds: rest[i] > boxes[i][2]
      mistake: mean-from-boxplot
      why:
        ja: 外れ値を除いた平均値は $(<<n>> \times <<means[i]>> - <<sum(far[i])>>) / <<n - len(far[i])>> = <<rest[i]:.2f>>$、図の中央値は <<boxes[i][2]>> である。
        en: That mean is $(<<n>> \times <<means[i]>> - <<sum(far[i])>>) / <<n - len(far[i])>> = <<rest[i]:.2f>>$, and the plot's median is <<boxes[i][2]>>.
      feedback:
        ja: 箱やひげの形だけでは、平均値の位置は決まらない。本文の平均値から合計を求めて計算する。
        en: The shape of the box and whiskers does not fix the mean. Work from the total, which the stated mean gives.
    - right:
        ja: <<names[1]>>の最大値をひげの右端の値に置き換えても、中央値は変わらない。
        en: Replacing the maximum for <<names[1]>> by the upper whisker's end leaves the median unchanged.
      wrong:
        ja: <<names[1]>>の最大値をひげの右端の値に置き換えても、平均値は変わらない。
        en: Replacing the maximum for <<names[1]>> by the upper whisker's end leaves the mean unchanged.
      mistake: outlier-effect-misjudged
      why:
        ja: 真ん中の順位の値は <<boxes[1][2]>> のままだが、平均値は $(<<tops[1]>> - <<boxes[1][4]>>) / <<n>> = <<(tops[1] - boxes[1][4]) / n:.2f>>$ だけ下がる。
        en: The middle value stays <<boxes[1][2]>>, but the mean falls by $(<<tops[1]>> - <<boxes[1][4]>>) / <<n>> = <<(tops[1] - boxes[1][4]) / n:.2f>>$.
      feedback:
        ja: 外れ値はひげの外に描かれるが、平均値の計算には入っている。中央値に効くのは、真ん中より上か下かだけである。
        en: An outlier is drawn apart but still counts in the mean. For the median, all that matters is which side of the middle it is on.
    - right:
        ja: <<names[0]>>の範囲は <<tops[0] - boxes[0][0]:.1f>> °C である。
        en: The range for <<names[0]>> is <<tops[0] - boxes[0][0]:.1f>> °C.
      wrong:
        ja: <<names[0]>>の範囲は <<boxes[0][4] - boxes[0][0]:.1f>> °C である。
        en: The range for <<names[0]>> is <<boxes[0][4] - boxes[0][0]:.1f>> °C.
      mistake: chart-misread
      why:
        ja: 範囲は最大値 − 最小値で、$<<tops[0]>> - <<boxes[0][0]>> = <<tops[0] - boxes[0][0]:.1f>>$ である。
        en: The range is the maximum less the minimum, $<<tops[0]>> - <<boxes[0][0]>> = <<tops[0] - boxes[0][0]:.1f>>$.
      feedback:
        ja: 外れ値があるとき、ひげの端 <<boxes[0][4]>> は最大値ではない。最大値は、最も右の点である。
        en: With outliers, the whisker's end, <<boxes[0][4]>>, is not the maximum. That is the rightmost point.
solution:
  - ja: 外れ値は、平均値を自分の側へ引き寄せる。その大きさは、合計（平均値 × 個数）から外れ値を引いて平均し直せばわかる。1 個を除くなら、平均値は「その値と平均値の差 ÷ 残りの個数」だけ動く。
    en: An outlier pulls the mean towards itself. To see how far, take it from the total (mean × count) and average again. Dropping one value moves the mean by its distance from the mean over the number left.
