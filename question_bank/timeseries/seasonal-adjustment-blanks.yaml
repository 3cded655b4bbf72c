title: {ja: 中心化移動平均と季節調整, en: Centred moving average and seasonal adjustment}
topic: timeseries.moving-average
level: 3
terms: [中心化移動平均, 季節変動, 移動平均]
draw:
  base: integer(90, 200)
  slope: integer(4, 9)
  season: shuffle([-30, -14, 16, 28])
given:
  xs: '[base + slope * i + season[i - 4 * floor(i / 4)] + integer(-3, 3) for i in range(8)]'
  q: integer(3, 4)
  new: xs[q + 3] + 4 * slope + integer(-8, 8)
steps:
  j: q - 1
  early: mean(xs[j - 2:j + 2])
  late: mean(xs[j - 1:j + 3])
  ma: (early + late) / 2
  s: xs[j] - ma
text:
  ja: |
    次の表は、ある商品の四半期ごとの販売個数である（架空のデータ）。
    | 四半期 | 1 | 2 | 3 | 4 |
    | 1 年目 | <<xs[:4]>> |
    | 2 年目 | <<xs[4:]>> |
    1 年目の第<<q>>四半期の中心化 4 項移動平均は（ア）である。これを傾向変動とし、「原系列 = 傾向変動 + 季節変動」として求めたこの期の季節変動が毎年繰り返すとする。3 年目の第<<q>>四半期の販売個数が <<new>> のとき、その季節調整値は（イ）である。
    （ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    The table shows a product's quarterly sales in units (fictitious data).
    | quarter | 1 | 2 | 3 | 4 |
    | year 1 | <<xs[:4]>> |
    | year 2 | <<xs[4:]>> |
    The centred four-term moving average for quarter <<q>> of year 1 is (a). Take it as the trend in "series = trend + seasonal", and suppose that this quarter's seasonal component repeats each year. If sales in quarter <<q>> of year 3 are <<new>>, their seasonally adjusted value is (b).
    Which combination fills the blanks?
answer:
  blanks:
    - number: ma
      digits: 1
      range: [min(xs), max(xs)]
      mistakes:
        window-misplaced:
          value: early
          why:
            ja: 2 期前から 1 期後までの平均で、中心が 0.5 期前にずれている。1 期ずらした平均と、さらに平均する。
            en: That averages from two quarters before to one after, so it is centred half a quarter early. Average it with the next such mean.
            work: $$(<<xs[j - 2:j + 2]:sum>>) / 4 = <<this>>$$
        window-misplaced#2:
          value: late
          why:
            ja: 1 期前から 2 期後までの平均で、中心が 0.5 期後にずれている。1 期前にずらした平均と、さらに平均する。
            en: That averages from one quarter before to two after, so it is centred half a quarter late. Average it with the previous such mean.
            work: $$(<<xs[j - 1:j + 3]:sum>>) / 4 = <<this>>$$
        weights-ignored:
          value: mean(xs[j - 2:j + 3])
          why:
            ja: 5 項の単純平均では、両端の四半期を 2 回数えてしまう。両端の重みは半分にする。
            en: The five terms begin and end with the same quarter of the year, so a plain mean counts it twice. Give the ends half weight.
            work: $$(<<xs[j - 2:j + 3]:sum>>) / 5 = <<this>>$$
    - number: new - s
      digits: 1
      range: [0, inf]
      mistakes:
        sign-reversed:
          value: new + s
          why:
            ja: 季節変動 <<s:.3f>> を足している。季節調整では引く。
            en: The seasonal component, <<s:.3f>>, was added. Adjustment subtracts it.
            work: $$<<new>> + (<<s:.3f>>) = <<this>>$$
        components-confused:
          value: new - xs[j] + mean(xs)
          why:
            ja: 8 期全体の平均との差を季節変動としており、傾向変動が混ざる。その期の移動平均との差をとる。
            en: The seasonal component was measured from the mean of all 8 quarters, which mixes in the trend. Measure it from the moving average.
            work: $$<<new>> - (<<xs[j]>> - <<mean(xs):.3f>>) = <<this>>$$
        wrong-cell:
          value: new - xs[j + 4] + ma
          why:
            ja: 2 年目の値から 1 年目の移動平均を引いて、季節変動としている。同じ期の値 <<xs[j]>> を使う。
            en: The seasonal component was taken as year 2's value less year 1's moving average. Use the same quarter's value, <<xs[j]>>.
            work: $$<<new>> - (<<xs[j + 4]>> - <<ma:.3f>>) = <<this>>$$
solution:
  - ja: 4 四半期を平均すると季節変動が打ち消され、傾向変動が残る。原系列から傾向変動を引いた残りが季節変動で、季節変動を原系列から引いたものが季節調整値である。
    en: Averaging four quarters cancels the seasons and leaves the trend. The series less the trend is the seasonal component, and subtracting that from a value adjusts it.
  - ask: {ja: その期をはさむ 2 つの 4 項平均はいくらか。, en: 'What are the two four-term means around that quarter?'}
    ja: 4 項には真ん中の期がない。そこで、2 期前から始まる平均と、1 期前から始まる平均を作る。
    en: Four terms have no middle one. So take the mean that starts two quarters before, and the one that starts one before.
    work: |
      $$\frac{<<xs[j - 2:j + 2]:sum>>}{4} = <<early:.2f>>$$
      $$\frac{<<xs[j - 1:j + 3]:sum>>}{4} = <<late:.2f>>$$
  - ask: {ja: 中心化移動平均はいくらか。, en: 'What is the centred average?'}
    ja: 2 つを平均すると、中心がちょうどその期に来る（中心化）。これが（ア）である。
    en: Their mean is centred on the quarter itself. This is (a).
    work: $$\frac{<<early:.2f>> + <<late:.2f>>}{2} = <<ma:.3f>> \approx <<answer[0]>>$$
  - ask: {ja: この期の季節変動はいくらか。, en: 'What is this quarter''s seasonal component?'}
    ja: 原系列の値から傾向変動を引く。
    en: Subtract the trend from the quarter's value.
    work: $$<<xs[j]>> - <<ma:.3f>> = <<s:.3f>>$$
  - ja: 3 年目の値から季節変動を引くと（イ）になる。季節の影響がなければ、この程度売れたと考えられる。
    en: Subtracting it from the value in year 3 gives (b), the sales to be expected without the season's effect.
    work: $$<<new>> - <<s:.3f>> \approx <<answer[1]>>$$
