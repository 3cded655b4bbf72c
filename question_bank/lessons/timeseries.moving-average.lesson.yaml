words:
  quarter: {ja: 期（四半期）, en: quarter}
  names: ['[[売上|sales]]', '[[移動平均|moving average]]']
values:
  season: '[-8, 2, 12, -6]'
  noise: '[0, 1, -1, 0, 2, -1, 0, 1, -2, 0, 1, 0, -1, 2, 0, -1, 1, 0, -1, 0]'
  xs: '[30 + 2 * t + season[t % 4] + noise[t] for t in range(20)]'
  ma: moving_average(xs, 4)
question:
  ja: アイスクリームの売上は、夏に増えて冬に減る。この波に隠れた「店は伸びているのか」という流れを、どうすれば取り出せるだろうか。
  en: Ice cream sells well in summer and badly in winter. How can we see through the waves to whether the shop is growing?
idea:
  - ja: 次の図は、ある店の四半期（3 か月）ごとの売上である（架空のデータ）。動きは 3 つの成分の和と考えられる。
    en: Here are a shop's sales by quarter (the data are fictitious). Think of them as the sum of three components.
  - <<series(range(1, 21), xs, x_label=quarter, y_range=[20, 80])>>
  - ja: |
      - 傾向変動（トレンド）は、長期の滑らかな動きである。直線とは限らない。景気のような数年単位の波（循環変動）も、ここではこれに含める。
      - 季節変動は、1 年ごとに同じ形で繰り返す波である。
      - 不規則変動は、停電や天候などによる、残りの一時的な動きである。
      隣り合う何期かの平均をとると、高い期と低い期が打ち消し合って線が滑らかになる（平滑化）。平均する区間を 1 期ずつずらして求めた値を移動平均といい、平均する期の数を項数という。
    en: |
      - The trend is the smooth long-run movement. It need not be straight. Here it includes swings over several years, such as the business cycle.
      - The seasonal component is the wave that repeats every year.
      - The irregular component is the passing remainder, from a power cut or the weather.
      Averaging neighbouring periods lets highs and lows cancel, which is called smoothing. Sliding this window along one period at a time gives a moving average.
slider:
  text:
    ja: 項数を動かしてみよう。ちょうど 1 年分の 4 項（または 8 項）にすると、どの平均にも四季が同じだけ入るので、波が消えて傾向変動が残る。項数を増やすほど不規則変動は薄まるが、両端で計算できない期が増える。
    en: Change the window. With exactly one year (4 terms) or two years (8 terms), every average holds each season equally, so the wave vanishes and the trend remains. A longer window dilutes irregular movements more, but loses more periods at the ends.
  name: k
  label: {ja: 項数, en: Window}
  values: range(2, 10)
  start: 4
  steps:
    smooth: moving_average(xs, k)
  show:
    - <<series(range(1, 21), xs, others=[smooth], names=names, starts=[floor(k / 2)], x_label=quarter, y_range=[20, 80])>>
    - ja: <<k>> 項では、20 期のうち <<len(smooth)>> 期で計算できる。
      en: With <<k>> terms, <<len(smooth)>> of the 20 periods have an average.
formula:
  - ja: 時点 $t$ の値を $x_t$ とする。3 項移動平均は、その期と前後 1 期ずつの平均である。
    en: Let $x_t$ be the value at time $t$. The 3-term average takes that period and one on each side.
    work: $$\frac{x_{t-1} + x_t + x_{t+1}}{3}$$
  - ja: 項数が偶数だと、真ん中の期がない。そこで、1 期ずれた 2 つの 4 項平均をさらに平均する。結果は、5 期を使って両端の重みを半分にした式になる。これを中心化移動平均という。月次データなら、13 か月の両端を半分にして 12 で割る。
    en: An even window has no middle period, so we average two 4-term averages one period apart. The result, a centred moving average, spans five periods with half weight at the ends. For monthly data, span 13 months and divide by 12.
    work: $$\frac{0.5x_{t-2} + x_{t-1} + x_t + x_{t+1} + 0.5x_{t+2}}{4}$$
  - ja: |
      - $n$ 期の値から、$k$ 期にまたがる平均は $n - k + 1$ 個できる。
      - $k$ 項の単純な平均を 1 期進めると、（入る値 − 外れる値）÷ $k$ だけ変わる。1 期だけの突出は、高さが $1/k$ 倍で幅が $k$ 期の台になる。
      - 当期までの $k$ 期を平均する後方移動平均は、動きが遅れる。増え続ける系列では当期の値より小さい。
    en: |
      - From $n$ values come $n - k + 1$ averages that span $k$ periods.
      - Moving a plain $k$-term average on by one changes it by (value entering − value leaving) ÷ $k$. A single spike becomes a plateau $1/k$ as high and $k$ periods wide.
      - A trailing average, of the $k$ periods up to the present, runs late. In a rising series it is below the present value.
example:
  - ja: 上の売上の最初の 5 期は <<xs[:5]>> である。両端を半分にして足すと、第 3 期の中心化 4 項移動平均は次のようになる。これを傾向変動とみなす。
    en: The first five sales above are <<xs[:5]>>. With the two ends halved, the centred 4-term average for quarter 3, which we take as the trend, is
    work: $$\frac{<<xs[0] / 2>> + <<xs[1]>> + <<xs[2]>> + <<xs[3]>> + <<xs[4] / 2>>}{4} = <<ma[0]>>$$
  - ja: 元の値との差は $<<xs[2]>> - <<ma[0]>> = <<xs[2] - ma[0]>>$ である。この差を毎年の同じ四半期について平均すると、不規則変動がならされて季節変動が分かる。ここでは約 <<season[2]>> になる。元の値（原系列）から季節変動を引いたものが季節調整値で、傾向変動と不規則変動の和に当たる。
    en: The value exceeds it by $<<xs[2]>> - <<ma[0]>> = <<xs[2] - ma[0]>>$. Averaging such gaps for the same quarter of every year evens out the irregular part and gives the seasonal component, here about <<season[2]>>. Taking that away gives the seasonally adjusted value, which is trend plus irregular.
    work: $$<<xs[2]>> - <<season[2]>> = <<xs[2] - season[2]>>$$
trap:
  ja: 1 年分の移動平均に残るのは傾向変動であって、季節変動ではない。また、売上が前期より増えても、増え方が例年の季節による増え方より小さければ、季節調整値は下がる。
  en: What a year's moving average keeps is the trend, not the seasons. And if sales rise by less than they usually do at that season, the adjusted value falls.
summary:
  ja: |
    - 時系列 = 傾向変動 + 季節変動 + 不規則変動と考える。
    - 項数を 1 年分に合わせた移動平均は、季節変動を消す。
    - 項数が偶数なら、両端の重みを半分にして中心化する。
  en: |
    - A series = trend + seasonal + irregular.
    - A moving average one year long removes the seasons.
    - Centre an even window by giving its two ends half weight.
terms:
  - ja: 傾向変動
    en: trend
    reading: けいこうへんどう
    also: [トレンド, 趨勢変動]
    everyday: true
    means:
      ja: 時系列の長期の滑らかな動き。
      en: The smooth long-run movement of a series.
  - ja: 季節変動
    en: seasonal component
    reading: きせつへんどう
    also: [季節性, seasonality]
    means:
      ja: 1 年ごとに同じ形で繰り返す動き。
      en: The movement that repeats every year.
  - ja: 不規則変動
    en: irregular component
    reading: ふきそくへんどう
    means:
      ja: 傾向変動でも季節変動でもない、残りの一時的な動き。
      en: The passing movement that is neither trend nor season.
  - ja: 移動平均
    en: moving average
    reading: いどうへいきん
    covers: [平滑化, 後方移動平均]
    means:
      ja: 連続する何期かの平均を、1 期ずつずらして求めたもの。系列を滑らかにする（平滑化）。
      en: The mean of several periods in a row, slid along one period at a time. It smooths the series.
  - ja: 中心化移動平均
    en: centred moving average
    reading: ちゅうしんかいどうへいきん
    means:
      ja: 項数が偶数のとき、1 期多くとって両端の重みを半分にした移動平均。
      en: For an even window, an average over one more period with half weight at the ends.
  - ja: 季節調整値
    en: seasonally adjusted value
    reading: きせつちょうせいち
    also: [季節調整済み系列]
    means:
      ja: 元の値（原系列）から季節変動を除いた値。
      en: A value with its seasonal component removed.
