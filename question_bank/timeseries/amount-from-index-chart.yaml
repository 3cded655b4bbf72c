title: {ja: 指数の図と比率から増加額を求める, en: 'From an index chart, a total and a share to an amount'}
topic: timeseries.growth-rate
level: 2
terms: [指数化, 基準時点]
reading: true
data: {japan: japan-gdp.csv}
stories:
  - {ex: true, item: {ja: 輸出, en: exports}}
  - {ex: false, item: {ja: 輸入, en: imports}}
draw:
  rows: window([r for r in japan if r.year >= 1994], 8)
  raw: column(rows, "exports" if ex else "imports")
given:
  years: column(rows, "year")
  xs: '[round(100 * x / raw[0]) for x in raw]'
  total: round(rows[0].gdp / 1000)
  se: round(100 * rows[0].exports / rows[0].gdp, 1)
  si: round(100 * rows[0].imports / rows[0].gdp, 1)
  y1: years[integer(1, 4)]
  y2: years[integer(5, 7)]
steps:
  share: se if ex else si
  other: si if ex else se
  a: xs[y1 - years[0]]
  b: xs[y2 - years[0]]
  base: total * share / 100
  change: base * (b - a) / 100
require:
  - b - a >= 8 and abs(a - 100) >= 4
text:
  - ja: 次の図は、日本の実質<<item>>を、<<years[0]>> 年を 100 とする指数（整数に四捨五入）で表したものである。
    en: The chart shows Japan's real <<item>> as an index with <<years[0]>> as 100, rounded to whole numbers.
  - <<series(years, xs, values=true)>>
  - ja: <<years[0]>> 年の実質 GDP は <<total>> 兆円で、これに対する比率は、実質輸出が <<se>>%、実質輸入が <<si>>% であった（金額は 2015 年連鎖価格）。<<y1>> 年から <<y2>> 年までに、実質<<item>>はおよそ何兆円増えたか。最も適切なものを一つ選べ。
    en: In <<years[0]>> real GDP was <<total>> trillion yen; real exports were <<se>>% of that and real imports <<si>>% (chained 2015 prices). By about how many trillion yen did real <<item>> rise from <<y1>> to <<y2>>?
answer:
  number: change
  digits: 1
  range: [0, total]
mistakes:
  wrong-base:
    value: base * (b - 100) / 100
    why:
      ja: これは基準年の <<years[0]>> 年からの増加額である。引くのは 100 ではなく、<<y1>> 年の指数 <<a>> である。
      en: That is the rise since the base year, <<years[0]>>. Subtract the index for <<y1>>, <<a>>, not 100.
      work: $$<<base:.2f>> \times (<<b>> - 100) / 100 = <<this>>$$
  wrong-denominator:
    value: base * (b - a) / a
    why:
      ja: <<y1>> 年からの増加率を、<<years[0]>> 年の金額に掛けている。基準年の金額に当たる指数は 100 なので、100 で割る。
      en: The growth since <<y1>> was applied to the amount for <<years[0]>>. That amount has index 100, so divide by 100.
      work: $$<<base:.2f>> \times (<<b>> - <<a>>) / <<a>> = <<this>>$$
  wrong-denominator#2:
    value: base * (b - a) / b
    why:
      ja: 指数の差を <<y2>> 年の指数で割っている。基準年の金額に当たる指数は 100 なので、100 で割る。
      en: The difference was divided by the index for <<y2>>. The base amount has index 100, so divide by 100.
      work: $$<<base:.2f>> \times (<<b>> - <<a>>) / <<b>> = <<this>>$$
  factor-dropped:
    value: total * (b - a) / 100
    why:
      ja: 指数の差を GDP 全体に掛けている。先に比率 <<share>>% を掛けて、<<item>>の金額にする。
      en: The difference was applied to the whole of GDP. First take <<share>>% of it, to get <<item>>.
      work: $$<<total>> \times (<<b>> - <<a>>) / 100 = <<this>>$$
  stopped-early:
    value: base * b / 100
    why:
      ja: これは <<y2>> 年の金額そのものである。<<y1>> 年の金額を引く。
      en: That is the amount in <<y2>> itself. Subtract the amount in <<y1>>.
      work: $$<<base:.2f>> \times <<b>> / 100 = <<this>>$$
  wrong-quantity:
    value: b - a
    why:
      ja: $<<b>> - <<a>> = <<this>>$ は指数の差（ポイント）である。1 ポイント分の金額を掛ける。
      en: $<<b>> - <<a>> = <<this>>$ is the difference in index points. Multiply by the worth of a point.
  count-for-proportion:
    value: share * (b - a) / 100
    why:
      ja: 比率の <<share>>% を金額として使っている。GDP に掛けて金額に直す。
      en: The share, <<share>>%, was used as an amount. Multiply it by GDP first.
      work: $$<<share>> \times (<<b>> - <<a>>) / 100 = <<this>>$$
  roles-swapped:
    value: total * other * (b - a) / 10000
    why:
      ja: 輸出と輸入の比率を取り違えている。<<item>>の比率は <<share>>% である。
      en: The two shares were swapped. That of <<item>> is <<share>>%.
      work: $$<<total>> \times <<other / 100>> \times (<<b>> - <<a>>) / 100 = <<this>>$$
  wrong-lag:
    value: base * (b - xs[y2 - years[0] - 1]) / 100
    why:
      ja: これは <<y2>> 年の、前年からの増加額である。<<y1>> 年と比べる。
      en: That is the rise in <<y2>> on the year before. Compare with <<y1>>.
      work: $$<<base:.2f>> \times (<<b>> - <<xs[y2 - years[0] - 1]>>) / 100 = <<this>>$$
  chart-misread:
    value: base * (b - xs[y1 - years[0] + 1]) / 100
    why:
      ja: 起点に <<y1 + 1>> 年の指数を読んでいる。<<y1>> 年の指数は <<a>> である。
      en: The start was read at <<y1 + 1>>. The index for <<y1>> is <<a>>.
      work: $$<<base:.2f>> \times (<<b>> - <<xs[y1 - years[0] + 1]>>) / 100 = <<this>>$$
solution:
  - ja: 指数は、基準年の金額を 100 とした目盛りである。基準年の金額が分かれば、その 100 分の 1 が指数 1 ポイント分の金額になる。
    en: An index is a scale on which the base year's amount is 100. Once that amount is known, each index point is worth a hundredth of it.
  - ask: {ja: 基準年の金額はいくらか。, en: 'What is the amount in the base year?'}
    ja: <<years[0]>> 年の GDP に、<<item>>の比率を掛ける（兆円）。
    en: Multiply GDP in <<years[0]>> by the share of <<item>> (trillion yen).
    work: $$<<total>> \times <<share / 100>> = <<base:.2f>>$$
  - ask: {ja: 指数は何ポイント上がったか。, en: 'By how many points did the index rise?'}
    ja: 図から、<<y1>> 年は <<a>>、<<y2>> 年は <<b>> である。
    en: The chart gives <<a>> for <<y1>> and <<b>> for <<y2>>.
    work: $$<<b>> - <<a>> = <<b - a>>$$
  - ja: 1 ポイント分の金額を掛ける。実質<<item>>は約 <<answer>> 兆円増えた。
    en: Multiply by the worth of one point. Real <<item>> rose by about <<answer>> trillion yen.
    work: $$\frac{<<base:.2f>>}{100} \times <<b - a>> = <<answer>>$$
