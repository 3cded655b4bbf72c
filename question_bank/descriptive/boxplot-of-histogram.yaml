topic: descriptive.quartiles-boxplot
level: 2
terms: [箱ひげ図, 四分位数, 五数要約, 2つのグラフの視覚的比較]
words:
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
    why:
      ja: 四分位数 <<boxes[1][1:4]>> の中に、累積度数から決まる階級に入らないものがある。
      en: Not all of <<boxes[1][1:4]>> lie in the classes that the running totals give.
  wrong-quantile#2:
    value: boxplots([boxes[2]], values=true, x_range=[0, 80])
    why:
      ja: 四分位数 <<boxes[2][1:4]>> の中に、累積度数から決まる階級に入らないものがある。
      en: Not all of <<boxes[2][1:4]>> lie in the classes that the running totals give.
  wrong-quantile#3:
    value: boxplots([boxes[3]], values=true, x_range=[0, 80])
    why:
      ja: 四分位数 <<boxes[3][1:4]>> の中に、累積度数から決まる階級に入らないものがある。
      en: Not all of <<boxes[3][1:4]>> lie in the classes that the running totals give.
  wrong-quantile#4:
    value: boxplots([boxes[4]], values=true, x_range=[0, 80])
    why:
      ja: 四分位数 <<boxes[4][1:4]>> の中に、累積度数から決まる階級に入らないものがある。
      en: Not all of <<boxes[4][1:4]>> lie in the classes that the running totals give.
solution:
  ja: |
    累積度数は <<cum>> である。小さいほうから数えて
    - 第1四分位数（10 番目と 11 番目の間）は <<low[0]>>〜<<low[0] + 10>> 分の階級にある。
    - 中央値（20 番目と 21 番目の間）は <<low[1]>>〜<<low[1] + 10>> 分の階級にある。
    - 第3四分位数（30 番目と 31 番目の間）は <<low[2]>>〜<<low[2] + 10>> 分の階級にある。
    3 つとも満たすのは、五数要約が <<boxes[0]>> の図だけである。
  en: |
    The running totals are <<cum>>. Counting from the smallest:
    - The first quartile (between ranks 10 and 11) is in the class <<low[0]>>–<<low[0] + 10>>.
    - The median (between ranks 20 and 21) is in the class <<low[1]>>–<<low[1] + 10>>.
    - The third quartile (between ranks 30 and 31) is in the class <<low[2]>>–<<low[2] + 10>>.
    Only the plot with five-number summary <<boxes[0]>> meets all three.
