title: {ja: 実質値とデフレーターから名目値を求める, en: Nominal GDP from real GDP and the deflator}
topic: timeseries.price-index
level: 2
terms: [指数化, 基準時点]
data: {japan: japan-gdp-quarterly.csv}
draw:
  i: integer(56, 150)
  k: integer(3, 6)
  rows: '[japan[i], japan[i + 4 * k]]'
given:
  years: column(rows, "year")
  q: rows[0].quarter
  real: '[round(r.gdp / 1000, 1) for r in rows]'
  d: column(rows, "deflator")
steps:
  n0: real[0] * d[0] / 100
  n1: real[1] * d[1] / 100
  rate: 100 * (n1 / n0 - 1)
require:
  - abs(d[1] - d[0]) >= 1.5 and abs(d[1] - 100) >= 1
text:
  - ja: GDP デフレーターは物価指数の一つで、名目 GDP ÷ 実質 GDP × 100 に等しい。次の表は、日本の 2 つの年の第<<q>>四半期の値である（季節調整値。実質 GDP は 2015 年連鎖価格、年率換算）。
    en: The GDP deflator is a price index, equal to nominal GDP ÷ real GDP × 100. The table shows Japan's figures for quarter <<q>> of two years (seasonally adjusted; real GDP is scaled to a full year, at chained 2015 prices).
  - |
    | [[年|Year]] | <<years>> |
    | [[実質 GDP（兆円）|Real GDP (trillion yen)]] | <<real>> |
    | [[デフレーター（2015 年 = 100）|Deflator (2015 = 100)]] | <<d>> |
  - ja: <<years[1]>> 年第<<q>>四半期の名目 GDP は約（ア）兆円で、<<years[0]>> 年の同じ四半期からの名目 GDP の変化率は約（イ）% である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
    en: Nominal GDP in that quarter of <<years[1]>> was about (a) trillion yen, a change of about (b)% on the same quarter of <<years[0]>>. Which combination fills the blanks?
answer:
  blanks:
    - number: n1
      digits: 0
      range: [0, inf]
      mistakes:
        multiplied-for-divided:
          value: 100 * real[1] / d[1]
          why:
            ja: $<<real[1]>> / <<d[1] / 100>> = <<this>>$ は実質値をデフレーターで割っている。割るのは名目を実質に直すときで、名目に戻すには掛ける。
            en: $<<real[1]>> / <<d[1] / 100>> = <<this>>$ divides by the deflator, which turns nominal into real. To go back, multiply.
        wrong-base:
          value: real[1] * d[1] / d[0]
          why:
            ja: $<<real[1]>> \times <<d[1]>> / <<d[0]>> = <<this>>$ は <<years[0]>> 年を物価の基準にしている。実質値は 2015 年の価格によるので、100 で割る。
            en: $<<real[1]>> \times <<d[1]>> / <<d[0]>> = <<this>>$ takes <<years[0]>> as the base for prices. Real GDP is at 2015 prices, so divide by 100.
        factor-dropped#2:
          value: real[1]
          why:
            ja: <<this>> は実質 GDP のままである。物価の倍率 <<d[1] / 100>> を掛ける。
            en: <<this>> is still real GDP. Multiply by the price factor, <<d[1] / 100>>.
        wrong-cell:
          value: n0
          why:
            ja: $<<real[0]>> \times <<d[0] / 100>> = <<this>>$ は <<years[0]>> 年の名目 GDP である。<<years[1]>> 年の列を使う。
            en: $<<real[0]>> \times <<d[0] / 100>> = <<this>>$ is nominal GDP for <<years[0]>>. Use the column for <<years[1]>>.
    - number: rate
      digits: 1
      range: [-100, inf]
      mistakes:
        wrong-quantity:
          value: 100 * (real[1] / real[0] - 1)
          why:
            ja: $(<<real[1]>> / <<real[0]>> - 1) \times 100 = <<this>>$ は実質の変化率である。名目には物価の変化も入る。
            en: $(<<real[1]>> / <<real[0]>> - 1) \times 100 = <<this>>$ is the real change. The nominal one includes prices.
        multiplied-for-divided#2:
          value: 100 * (real[1] / real[0] * d[0] / d[1] - 1)
          why:
            ja: 実質の倍率を物価の倍率で割っている。名目の倍率は 2 つの積である。
            en: The real factor was divided by the price factor. The nominal factor is their product.
            work: $$\left(\frac{<<real[1]>>}{<<real[0]>>} \div \frac{<<d[1]>>}{<<d[0]>>} - 1\right) \times 100 = <<this>>$$
        factor-dropped:
          value: 100 * (d[1] / d[0] - 1)
          why:
            ja: $(<<d[1]>> / <<d[0]>> - 1) \times 100 = <<this>>$ は物価の変化率である。実質の倍率も掛ける。
            en: $(<<d[1]>> / <<d[0]>> - 1) \times 100 = <<this>>$ is the change in prices. Include the real factor too.
solution:
  - ja: 名目値はその時点の価格で測った金額、実質値は物価の変化を除いた金額である。定義の式を変形すると、名目 = 実質 × デフレーター ÷ 100 となる。
    en: A nominal amount is at the prices of its time, and a real one has price changes removed. Rearranging the definition, nominal = real × deflator ÷ 100.
  - ask: {ja: '<<years[0]>> 年の名目 GDP はいくらか。', en: 'What is nominal GDP for <<years[0]>>?'}
    ja: 物価は 2015 年の <<d[0] / 100>> 倍なので、これを実質値に掛ける。
    en: Prices were <<d[0] / 100>> times those of 2015, so multiply the real value by that.
    work: $$<<real[0]>> \times <<d[0] / 100>> = <<n0:.2f>>$$
  - ask: {ja: '<<years[1]>> 年の名目 GDP はいくらか。', en: 'And for <<years[1]>>?'}
    ja: 同じ計算で（ア）が求まる。
    en: The same working gives (a).
    work: $$<<real[1]>> \times <<d[1] / 100>> = <<n1:.2f>> \approx <<answer[0]>>$$
  - ja: 名目値どうしの変化率が（イ）である。物価が<<"上がった" if d[1] > d[0] else "下がった">>分、実質の変化率 <<100 * (real[1] / real[0] - 1):.1f>>% より<<"高く" if d[1] > d[0] else "低く">>なる。
    en: The change between the nominal values is (b). Prices <<"rose" if d[1] > d[0] else "fell">>, so it is <<"above" if d[1] > d[0] else "below">> the real change of <<100 * (real[1] / real[0] - 1):.1f>>%.
    work: $$\left(\frac{<<n1:.2f>>}{<<n0:.2f>>} - 1\right) \times 100 = <<answer[1]>>$$
