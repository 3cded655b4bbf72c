title: {ja: ヒストグラムに合う箱ひげ図, en: The box plot of a histogram}
topic: descriptive.quartiles-boxplot
level: 2
terms: [箱ひげ図, 四分位数, 五数要約, 2つのグラフの視覚的比較]
words:
  qn: [{ja: 第1四分位数, en: first quartile}, {ja: 中央値, en: median}, {ja: 第3四分位数, en: third quartile}]
  astray:
    - {ja: 'この図は、<<[qn[j] for j in bad[0]]>>が隣の階級にずれている。', en: 'This plot puts the following in the wrong class: <<[qn[j] for j in bad[0]]>>.'}
    - {ja: 'この図は、<<[qn[j] for j in bad[1]]>>が隣の階級にずれている。', en: 'This plot puts the following in the wrong class: <<[qn[j] for j in bad[1]]>>.'}
    - {ja: 'この図は、<<[qn[j] for j in bad[2]]>>が隣の階級にずれている。', en: 'This plot puts the following in the wrong class: <<[qn[j] for j in bad[2]]>>.'}
    - {ja: 'この図は、<<[qn[j] for j in bad[3]]>>が隣の階級にずれている。', en: 'This plot puts the following in the wrong class: <<[qn[j] for j in bad[3]]>>.'}
  check:
    ja: 累積度数が初めて 10、20、30 を超えるのは、順に <<low>> 分から始まる階級である。
    en: The running total first passes 10, 20 and 30 in the classes that start at <<low>>.
  minutes:
    ja: 通学時間（分）
    en: journey (minutes)
  people:
    ja: 人数
    en: pupils
draw:
  sizes: '[1 + c for c in multinomial(32, choice([[5, 8, 5, 4, 3, 2, 2, 1], [1, 2, 2, 3, 4, 5, 8, 5], [2, 4, 4, 4, 4, 4, 4, 2], [2, 7, 4, 2, 2, 4, 7, 2]]))]'
  move: '[choice([-1, 1]) for i in range(3)]'
  flips: sample([[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 0], [1, 0, 1], [0, 1, 1], [1, 1, 1]], 5)
  place: '[sum(c < r for c in cumsum(sizes)) for r in [10, 20, 30]]'
  inside: '[integer(4, 6) for i in range(3)]'
given:
  counts: sizes
  boxes: '[concat([3], [10 * (p + d * (a - b)) + e for p, d, a, b, e in zip(place, move, row, flips[0], inside)], [77]) for row in flips]'
steps:
  bad: '[[j for j in range(3) if floor(b[j + 1] / 10) != sum(c < 10 * (j + 1) for c in cumsum(counts))] for b in boxes[1:]]'
  cum: cumsum(counts)
  low: '[10 * sum(c < r for c in cum) for r in [10, 20, 30]]'
require:
  - all(c not in [10, 20, 30] for c in cum)
  - all(b[0] < b[1] < b[2] < b[3] < b[4] for b in boxes)
text:
  ja: |
    次の図は、生徒 40 人の通学時間のヒストグラムである（架空のデータ）。
    <<histogram(range(0, 81, 10), counts, x_label=minutes, y_label=people)>>
    このデータの箱ひげ図（ひげは最小値と最大値まで）として、最も適切なものを一つ選べ。
  en: |
    The histogram shows the journey times of 40 pupils (fictitious data).
    <<histogram(range(0, 81, 10), counts, x_label=minutes, y_label=people)>>
    Which is the box plot of these data, with whiskers to the minimum and maximum?
answer:
  chart: boxplots([boxes[0]], values=true, x_range=[0, 80])
mistakes:
  wrong-quantile:
    value: boxplots([boxes[1]], values=true, x_range=[0, 80])
    why: {ja: '<<astray[0]>><<check>>', en: '<<astray[0]>> <<check>>'}
  wrong-quantile#2:
    value: boxplots([boxes[2]], values=true, x_range=[0, 80])
    why: {ja: '<<astray[1]>><<check>>', en: '<<astray[1]>> <<check>>'}
  wrong-quantile#3:
    value: boxplots([boxes[3]], values=true, x_range=[0, 80])
    why: {ja: '<<astray[2]>><<check>>', en: '<<astray[2]>> <<check>>'}
  wrong-quantile#4:
    value: boxplots([boxes[4]], values=true, x_range=[0, 80])
    why: {ja: '<<astray[3]>><<check>>', en: '<<astray[3]>> <<check>>'}
solution:
  - ja: 箱の左端、中の線、右端は、小さい順に並べて 4 分の 1、半分、4 分の 3 の位置にある値（四分位数）である。ヒストグラムの度数を左から足していき、それぞれがどの階級に入るかを調べる。
    en: The box's left end, inner line and right end are the quartiles, a quarter, half and three quarters of the way through the sorted data. Add up the histogram's counts from the left to find the class of each.
  - ask: {ja: 各階級までの累積度数はいくらか。, en: 'What are the running totals?'}
    ja: 累積度数（その階級までの度数の合計）を求めると、何番目の人がどの階級にいるかがわかる。
    en: The running totals of the counts show which class holds each rank.
    work: |
      | [[階級の上端（分）|Upper limit]] | <<range(10, 81, 10)>> |
      | [[累積度数|Running total]] | <<cum>> |
  - ask: {ja: 3 つの四分位数は、それぞれどの階級に入るか。, en: 'Which class holds each quartile?'}
    ja: 40 人を 10 人ずつに分けるので、四分位数は 10 番目と 11 番目、20 番目と 21 番目、30 番目と 31 番目の間にある。累積度数が初めて 10、20、30 を超える階級を探す。
    en: The 40 pupils split into tens, so the quartiles lie between ranks 10 and 11, 20 and 21, and 30 and 31. Find where the running total first passes 10, 20 and 30.
    work: |
      | [[四分位数|Quartile]] | <<qn>> |
      | [[階級の下端|Class from]] | <<low>> |
      | [[階級の上端|Class to]] | <<[x + 10 for x in low]>> |
  - ja: 3 つともこの階級に入っているのは、四分位数が <<boxes[0][1:4]>> の図である。中央の約半数の生徒の通学時間が、この箱の中にある。
    en: The plot with quartiles <<boxes[0][1:4]>> has all three in those classes. About the middle half of the journeys lie inside its box.
