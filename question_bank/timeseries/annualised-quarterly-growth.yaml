title: {ja: 前期比を年率に換算する式, en: Annualising a quarter's growth}
topic: timeseries.geometric-mean
level: 2
terms: [成長率, 期間数]
reading: true
data: {japan: japan-gdp-quarterly.csv}
draw:
  rows: window([r for r in japan if r.year >= 1994], 6)
  pick: choice([4, 5])
given:
  years: column(rows, "year")
  qs: column(rows, "quarter")
  gdp: '[round(r.gdp / 1000, 1) for r in rows]'
  ex: '[round(r.exports / 1000, 1) for r in rows]'
  im: '[round(r.imports / 1000, 1) for r in rows]'
  year: years[pick]
  quarter: qs[pick]
steps:
  j: 4 if quarter == qs[4] else 5
  ratio: gdp[j] / gdp[j - 1]
  rate: 100 * (ratio^4 - 1)
require:
  - abs(ratio - 1) > 0.003
text:
  - ja: 次の表は、日本の実質 GDP と輸出入である（兆円、2015 年連鎖価格、季節調整値、年率換算）。
    en: The table shows Japan's real GDP and trade (trillion yen at chained 2015 prices, seasonally adjusted annual rates).
  - |
    | [[年|Year]] | <<years>> |
    | [[四半期|Quarter]] | <<qs>> |
    | GDP | <<gdp>> |
    | [[輸出|Exports]] | <<ex>> |
    | [[輸入|Imports]] | <<im>> |
  - ja: ある四半期の前期比の変化が、同じ率で 1 年間続いたとしたときの変化率を、前期比年率という。<<year>> 年第<<quarter>>四半期の実質 GDP の前期比年率（%）を求める式として、最も適切なものを一つ選べ。
    en: A quarter's annualised growth is the change that would result if its growth on the previous quarter went on at the same rate for a year. Which is the annualised percentage growth of real GDP in quarter <<quarter>> of <<year>>?
answer:
  formula: \left(\left(<<factor>>\right)^{<<power>>} - 1\right) \times 100
  equals: rate
  pieces:
    factor:
      right: \frac{<<gdp[j]>>}{<<gdp[j - 1]>>}
      mistakes:
        wrong-lag:
          value: \frac{<<gdp[j]>>}{<<gdp[j - 4]>>}
          why:
            ja: $<<this>>$ は 1 年前の同じ四半期との比である。前期比では、直前の四半期の <<gdp[j - 1]>> で割る。
            en: $<<this>>$ compares with the same quarter a year before. Divide by the previous quarter's <<gdp[j - 1]>>.
        ratio-inverted:
          value: \frac{<<gdp[j - 1]>>}{<<gdp[j]>>}
          why:
            ja: $<<this>>$ は分子と分母が逆である。当期の値を前期の値で割る。
            en: $<<this>>$ is upside down. Divide this quarter by the previous one.
    power:
      right: '4'
      mistakes:
        wrong-power:
          value: 1/4
          why:
            ja: <<this>> 乗は、1 年の倍率を 1 四半期分に直す計算である。ここでは逆に、1 四半期の倍率を 4 回掛ける。
            en: The power <<this>> turns a year's factor into a quarter's. Here do the reverse, and apply the quarter's factor 4 times.
        off-by-one:
          value: '3'
          why:
            ja: <<this>> 乗では 9 か月分にしかならない。1 年後の同じ四半期までに、倍率は 4 回掛かる。
            en: The power <<this>> covers nine months. The factor applies 4 times to reach the same quarter next year.
solution:
  - ja: 同じ率の変化が続くとは、同じ倍率が繰り返し掛かることである。1 四半期の倍率を求め、1 年分の回数だけ掛ける。
    en: Going on at the same rate means applying the same factor again and again. Find the quarter's factor, and apply it for a year.
  - ask: {ja: この四半期の GDP は前期の何倍か。, en: 'What is the factor on the previous quarter?'}
    ja: GDP の行で、すぐ左の値で割ると <<ratio:.4f>> 倍である。表の「年率換算」は金額を 1 年分の大きさで示したという意味で、この比には影響しない。
    en: In the GDP row, dividing by the value just to the left gives <<ratio:.4f>>. "Annual rates" in the heading only scales the amounts, and does not affect this ratio.
  - ja: 1 年は 4 四半期なので4乗し、1 を引いて百分率にする。1 四半期で <<100 * (ratio - 1):.2f>>% の変化は、年率で約 <<rate:.1f>>% に当たる。
    en: A year has four quarters, so raise it to the fourth power, subtract 1 and convert to per cent. A quarter's <<100 * (ratio - 1):.2f>>% is about <<rate:.1f>>% a year.
    work: $$<<answer>> = <<rate:.2f>>$$
