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
      mistakes:
        window-misplaced:
          value: early
          why:
            ja: 2 期前から 1 期後までの平均で、中心が 0.5 期前にずれている。
            en: That averages from two quarters before to one after, so it is centred half a quarter early.
        window-misplaced#2:
          value: late
          why:
            ja: 1 期前から 2 期後までの平均で、中心が 0.5 期後にずれている。
            en: That averages from one quarter before to two after, so it is centred half a quarter late.
        weights-ignored:
          value: mean(xs[j - 2:j + 3])
          why:
            ja: 5 項の単純平均である。両端の重みは半分にする。
            en: That is a plain five-term mean. The two ends take half weight.
    - number: new - s
      digits: 1
      mistakes:
        sign-reversed:
          value: new + s
          why:
            ja: 季節変動を足している。季節調整では引く。
            en: The seasonal component was added; adjustment subtracts it.
        components-confused:
          value: new - xs[j] + mean(xs)
          why:
            ja: 移動平均ではなく全期間の平均との差を季節変動としており、傾向変動が混ざる。
            en: The seasonal component was measured from the overall mean, which mixes in the trend.
        wrong-cell:
          value: new - xs[j + 4] + ma
          why:
            ja: 2 年目の値から 1 年目の移動平均を引いて、季節変動としている。
            en: The seasonal component was taken as year 2's value less year 1's moving average.
solution:
  ja: |
    中心が 0.5 期前と 0.5 期後にある 2 つの 4 項平均を、さらに平均する。
    $$\frac{<<xs[j - 2:j + 2]:sum>>}{4} = <<early:.2f>>$$
    $$\frac{<<xs[j - 1:j + 3]:sum>>}{4} = <<late:.2f>>$$
    $$\frac{<<early:.2f>> + <<late:.2f>>}{2} = <<ma:.3f>> \approx <<answer[0]>>$$
    季節変動は $<<xs[j]>> - <<ma:.3f>> = <<s:.3f>>$ である。これを引いて、季節調整値は $<<new>> - <<s:.3f>> \approx <<answer[1]>>$ となる。
  en: |
    Average the two four-term means centred half a quarter before and after.
    $$\frac{<<xs[j - 2:j + 2]:sum>>}{4} = <<early:.2f>>$$
    $$\frac{<<xs[j - 1:j + 3]:sum>>}{4} = <<late:.2f>>$$
    $$\frac{<<early:.2f>> + <<late:.2f>>}{2} = <<ma:.3f>> \approx <<answer[0]>>$$
    The seasonal component is $<<xs[j]>> - <<ma:.3f>> = <<s:.3f>>$. Removing it gives the adjusted value $<<new>> - <<s:.3f>> \approx <<answer[1]>>$.
