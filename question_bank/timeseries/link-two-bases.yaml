topic: timeseries.growth-rate
level: 2
terms: [指数化, 基準時点]
given:
  y: choice([2005, 2010, 2015])
  a: decimal(106.0, 122.0, 0.1)
  b: round(a + decimal(9.0, 24.0, 0.1), 1)
  c: decimal(108.0, 128.0, 0.1)
steps:
  linked: b * c / 100
text:
  ja: |
    ある製品の生産指数は、<<y + 5>> 年に基準時点が改定された（架空のデータ）。どちらの指数も、同じ生産量の系列を指数化したものである。
    | 年 | <<y + 2>> | <<y + 5>> | <<y + 8>> |
    | 旧指数（<<y>> 年 = 100） | <<a>> | <<b>> | … |
    | 新指数（<<y + 5>> 年 = 100） | … | 100.0 | <<c>> |
    <<y + 2>> 年を 100 とした <<y + 8>> 年の指数はいくらか。最も適切なものを一つ選べ。
  en: |
    A production index was rebased in <<y + 5>> (fictitious data). Both indices describe the same series of output.
    | year | <<y + 2>> | <<y + 5>> | <<y + 8>> |
    | old index (<<y>> = 100) | <<a>> | <<b>> | … |
    | new index (<<y + 5>> = 100) | … | 100.0 | <<c>> |
    What is the index for <<y + 8>> with <<y + 2>> as 100?
answer:
  number: 100 * linked / a
  digits: 1
mistakes:
  wrong-base:
    value: 100 * c / a
    why:
      ja: 基準時点の違う 2 つの指数を、接続せずに割っている。
      en: Two indices with different bases were divided without linking them.
  stopped-early:
    value: linked
    why:
      ja: これは <<y>> 年を 100 とした値である。さらに <<y + 2>> 年の値で割る。
      en: That has <<y>> as 100. It must still be divided by the value for <<y + 2>>.
  factor-dropped:
    value: 100 * b / a
    why:
      ja: これは <<y + 5>> 年の指数で、その後の変化が入っていない。
      en: That is the index for <<y + 5>>; the later change is missing.
  difference-for-ratio:
    value: 100 + linked - a
    why:
      ja: 接続した指数の差を 100 に足している。差ではなく比をとる。
      en: The difference of the linked indices was added to 100. Take their ratio.
  compounding-ignored:
    value: 100 * b / a + c - 100
    why:
      ja: 改定の前と後の変化率を足している。倍率を掛ける。
      en: The rates before and after the revision were added. Multiply the factors.
  multiplied-for-divided:
    value: linked * a / 100
    why:
      ja: 新しい基準時点の値 <<a>> で割るところを掛けている。
      en: This multiplies by the new base's value, <<a>>, instead of dividing.
  added-for-multiplied:
    value: b + c - 100
    why:
      ja: 新指数の上昇幅を旧指数に足しただけで、基準も <<y + 2>> 年に直していない。
      en: The new index's rise was just added to the old index, with no rebasing to <<y + 2>>.
solution:
  ja: |
    両方の値がある <<y + 5>> 年で接続する。<<y + 8>> 年の値を旧基準で表すと
    $$<<b>> \times \frac{<<c>>}{100} = <<linked:.2f>>$$
    これを、同じ旧基準の <<y + 2>> 年の値で割る。
    $$\frac{<<linked:.2f>>}{<<a>>} \times 100 = <<answer>>$$
    生産量は 6 年間で約 <<answer - 100:.1f>>% 増えた。
  en: |
    Link the two at <<y + 5>>, where both are known. On the old base, <<y + 8>> is
    $$<<b>> \times \frac{<<c>>}{100} = <<linked:.2f>>$$
    Divide by the value for <<y + 2>> on the same base.
    $$\frac{<<linked:.2f>>}{<<a>>} \times 100 = <<answer>>$$
    Output rose by about <<answer - 100:.1f>>% in the six years.
