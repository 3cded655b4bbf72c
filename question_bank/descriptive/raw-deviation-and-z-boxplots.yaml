title: {ja: 元の値・偏差・z 得点の箱ひげ図, en: 'Box plots of raw values, deviations and z-scores'}
topic: descriptive.standardization
level: 2
terms: [標準化, z得点, 一次変換]
reading: true
data: {seattle: seattle-daily.csv}
words:
  names: [A, B, C]
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
draw:
  rows: window(choice([seattle[:100], seattle[300:]]), choice([23, 27, 31]))
  xs: column(rows, "temp_min")
  five: five_numbers(xs)
  forms: '[five, [x - mean(xs) for x in five], [(x - mean(xs)) / sd(xs) for x in five]]'
  mix: shuffle([0, 1, 2])
given:
  n: len(rows)
  month: rows[0].month
  day: rows[0].day
  boxes: '[[round(x, 1) for x in forms[i]] for i in mix]'
  s: round(sd(xs), 1)
  warmest: max(column(rows, "temp_max"))
steps:
  spans: '[b[4] - b[0] for b in boxes]'
  zi: order(spans)[0]
  rest: '[i for i in range(3) if i != zi]'
  ri: rest[0] if boxes[rest[0]][2] > boxes[rest[1]][2] else rest[1]
  di: 3 - zi - ri
  shift: boxes[ri][2] - boxes[di][2]
  orders: '[[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]]'
require:
  - s >= 2 and shift >= 1.5 and boxes[ri][0] < 2
text:
  ja: |
    米国シアトルの、2015 年 <<month>> 月 <<day>> 日から <<n>> 日間の気温を調べた。この期間の最高気温は <<warmest>> °C であった。日最低気温（°C）の平均値は正で、標準偏差（$n - 1$ で割る分散の平方根）は <<s>> °C である。
    次の A〜C は、日最低気温の元の値、偏差（値 − 平均値）、z 得点の箱ひげ図を順不同に並べたものである。ひげは最小値と最大値まで伸ばし、値は小数第 1 位に丸めてある。
    <<boxplots(boxes, names, values=true)>>
    図との対応として、最も適切なものを一つ選べ。
  en: |
    Temperatures in Seattle were examined for <<n>> days from <<day>> <<months[month - 1]>> 2015. The highest daytime temperature in that period was <<warmest>> °C. The daily lows (°C) have a positive mean and a standard deviation (divisor $n - 1$) of <<s>> °C.
    A–C are, in some order, box plots of the raw daily lows, their deviations (value − mean) and their z-scores. Whiskers reach the extremes, and values are rounded to one decimal.
    <<boxplots(boxes, names, values=true)>>
    Which matching is correct?
answer:
  sentence:
    - each: p in orders
      claim:
        ja: 元の値は <<names[p[0]]>>、偏差は <<names[p[1]]>>、z 得点は <<names[p[2]]>> である。
        en: The raw values are <<names[p[0]]>>, the deviations <<names[p[1]]>> and the z-scores <<names[p[2]]>>.
      holds: p[0] == ri and p[1] == di
      mistake: rescaling-ignored
      why:
        ja: 範囲は順に <<[spans[i] for i in p]:.1f>>、中央値は順に <<[boxes[i][2] for i in p]:.1f>> である。範囲は z 得点だけが小さく、中央値は元の値が偏差より大きいはずである。
        en: In that order the ranges are <<[spans[i] for i in p]:.1f>> and the medians <<[boxes[i][2] for i in p]:.1f>>. The z-scores alone must be narrow, and the raw median must exceed that of the deviations.
      feedback:
        ja: 偏差も z 得点も 0 のまわりに分布するので、位置だけでは決まらない。幅が 1 つだけ狭い <<names[zi]>> が z 得点で、残りの 2 つのうち右にある <<names[ri]>> が、正の平均値を引く前の値である。
        en: Deviations and z-scores both sit about 0, so position alone does not decide. The one narrow plot, <<names[zi]>>, is the z-scores; of the others, <<names[ri]>> is further right, so it comes before the positive mean is subtracted.
solution:
  - ja: 平均値を引くと、箱ひげ図は幅を保ったまま横に動く。さらに標準偏差で割ると、幅が「1 ÷ 標準偏差」倍になる。そこで、幅と位置の 2 つを比べる。
    en: Subtracting the mean slides a box plot sideways without changing its width. Dividing by the SD then divides its width by the SD. So compare widths and positions.
  - ask: {ja: 3 つの図の範囲（最大値 − 最小値）はいくらか。, en: 'What is the range of each plot?'}
    ja: 元の値と偏差の範囲は等しく、z 得点の範囲は、それを標準偏差 <<s>> で割った値になるはずである。
    en: The raw values and deviations must share a range, and that of the z-scores must be it over the SD, <<s>>.
    work: |
      | [[図|Plot]] | <<names>> |
      | [[範囲|Range]] | <<spans:.1f>> |
  - ja: 範囲の小さい <<names[zi]>> が z 得点である。残りのうち <<names[di]>> は <<names[ri]>> を左へ約 <<shift:.1f>> 動かしたものなので、<<names[ri]>> が元の値、<<names[di]>> が偏差で、この <<shift:.1f>> が平均値に当たる。
    en: The narrow one, <<names[zi]>>, is the z-scores. <<names[di]>> is <<names[ri]>> moved left by about <<shift:.1f>>, which is the mean; so <<names[ri]>> is the raw values and <<names[di]>> the deviations.
