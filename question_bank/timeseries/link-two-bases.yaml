title: {ja: 基準時点の違う指数の接続, en: Linking indices with different bases}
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
  range: [100, inf]
mistakes:
  wrong-base:
    value: 100 * c / a
    why:
      ja: 基準時点の違う 2 つの指数を、そのまま割っている。先に同じ基準にそろえる。
      en: Two indices with different bases were divided as they stand. Put them on one base first.
      work: $$\frac{<<c>>}{<<a>>} \times 100 = <<this>>$$
  wrong-base#2:
    value: c
    why:
      ja: 表の <<this>> は <<y + 5>> 年を 100 とした値である。<<y + 2>> 年から <<y + 5>> 年までの伸びも掛ける。
      en: The table's <<this>> has <<y + 5>> as 100. Include the growth from <<y + 2>> to <<y + 5>>.
  stopped-early:
    value: linked
    why:
      ja: これは <<y>> 年を 100 とした値である。さらに <<y + 2>> 年の値で割る。
      en: That has <<y>> as 100. It must still be divided by the value for <<y + 2>>.
      work: $$<<b>> \times <<c>> / 100 = <<this>>$$
  factor-dropped:
    value: 100 * b / a
    why:
      ja: これは <<y + 5>> 年の指数である。その後の倍率 <<c / 100>> も掛ける。
      en: That is the index for <<y + 5>>. Multiply by the later factor, <<c / 100>>, too.
      work: $$\frac{<<b>>}{<<a>>} \times 100 = <<this>>$$
  difference-for-ratio:
    value: 100 + linked - a
    why:
      ja: 接続した指数の差を 100 に足している。基準を変えるときは、差ではなく比をとる。
      en: The difference of the linked indices was added to 100. Rebasing takes their ratio.
      work: $$100 + <<linked:.2f>> - <<a>> = <<this>>$$
  compounding-ignored:
    value: 100 * b / a + c - 100
    why:
      ja: 改定の前と後の変化率を足している。倍率に直して掛ける。
      en: The rates before and after the revision were added. Multiply the factors.
      work: $$100 + <<100 * b / a - 100:.2f>> + <<c - 100>> = <<this>>$$
  multiplied-for-divided:
    value: linked * a / 100
    why:
      ja: 100 にしたい年の旧指数 <<a>> で割るところを、掛けている。
      en: This multiplies by <<a>>, the old index of the year to be made 100, instead of dividing.
      work: $$<<linked:.2f>> \times <<a>> / 100 = <<this>>$$
  added-for-multiplied:
    value: b + c - 100
    why:
      ja: 新指数の上昇幅を旧指数に足している。倍率を掛けて接続し、<<y + 2>> 年の値で割る。
      en: The new index's rise was added to the old index. Link by multiplying, then divide by the value for <<y + 2>>.
      work: $$<<b>> + <<c - 100>> = <<this>>$$
solution:
  - ja: 基準時点の違う指数は、目盛りが違うので直接は比べられない。両方の値がある年を使って同じ基準にそろえ（接続）、それから比をとる。
    en: Indices with different bases are on different scales. Use the year that has both to put them on one base (linking), and then take the ratio.
  - ask: {ja: <<y + 8>> 年の値を旧指数で表すといくらか。, en: 'What is <<y + 8>> on the old index?'}
    ja: 新指数から、<<y + 8>> 年は <<y + 5>> 年の <<c / 100>> 倍と分かる。この倍率を <<y + 5>> 年の旧指数に掛ける。
    en: The new index shows that <<y + 8>> is <<c / 100>> times <<y + 5>>. Apply that factor to the old index for <<y + 5>>.
    work: $$<<b>> \times <<c / 100>> = <<linked:.2f>>$$
  - ja: これを <<y + 2>> 年の旧指数で割り、100 を掛ける。生産量は 6 年間で約 <<answer - 100:.1f>>% 増えた。
    en: Divide by the old index for <<y + 2>> and multiply by 100. Output rose by about <<answer - 100:.1f>>% in the six years.
    work: $$\frac{<<linked:.2f>>}{<<a>>} \times 100 = <<answer>>$$
