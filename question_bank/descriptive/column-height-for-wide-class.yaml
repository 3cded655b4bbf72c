title: {ja: 幅の違う階級の柱の高さ, en: Column height for a wider class}
topic: descriptive.graphs
level: 2
terms: [幹葉図, ヒストグラム, 階級幅]
words:
  stem:
    ja: 十の位
    en: tens
  leaf:
    ja: 一の位
    en: units
draw:
  sizes: '[integer(2, 4), integer(5, 10), integer(5, 9), integer(3, 6), integer(2, 4), integer(1, 3), integer(1, 2)]'
  rows: '[[10 * (s + 1) + integer(0, 9) for i in range(sizes[s])] for s in range(7)]'
given:
  xs: sorted(concat(rows[0], rows[1], rows[2], rows[3], rows[4], rows[5], rows[6]))
  cut: choice([50, 60])
  h: decimal(4.0, 9.0, 0.5)
steps:
  a: sum(20 <= x < 40 for x in xs)
  b: sum(x >= cut for x in xs)
  w: 90 - cut
  height: h * (b / w) / (a / 20)
text:
  ja: |
    次の幹葉図は、<<len(xs)>> 人の 1 日の読書時間（分）である（架空のデータ）。
    <<stem_and_leaf(xs, x_label=leaf, y_label=stem)>>
    階級の境界を 10、20、40、<<cut>>、90 として（下端を含み、上端を含まない）、柱の面積が度数に比例するヒストグラムを描く。20 分以上 40 分未満の柱の高さを <<h>> cm にすると、<<cut>> 分以上 90 分未満の柱の高さ（cm）はいくらか。最も適切なものを一つ選べ。
  en: |
    The stem-and-leaf display shows the minutes that <<len(xs)>> people read in a day (fictitious data).
    <<stem_and_leaf(xs, x_label=leaf, y_label=stem)>>
    A histogram with area proportional to frequency has class edges 10, 20, 40, <<cut>> and 90; a class holds its lower edge only. If the column from 20 to 40 is <<h>> cm tall, how tall (cm) is the one from <<cut>> to 90?
answer: {number: height, digits: 2, range: [0, inf]}
mistakes:
  class-width-ignored:
    value: h * b / a
    why:
      ja: 高さを度数に比例させると $<<h>> \times <<b>> / <<a>> = <<this>>$ になる。階級幅が違うときは、度数 ÷ 階級幅に比例させる。
      en: Making height follow frequency gives $<<h>> \times <<b>> / <<a>> = <<this>>$. With unequal widths it follows frequency over width.
  multiplied-for-divided:
    value: h * b * w / (a * 20)
    why:
      ja: 度数に階級幅を掛けると $<<h>> \times (<<b>> \times <<w>>) / (<<a>> \times 20) = <<this>>$ になる。幅が広いほど柱は低くなるので、幅で割る。
      en: Multiplying by the widths gives $<<h>> \times (<<b>> \times <<w>>) / (<<a>> \times 20) = <<this>>$. A wider class gets a lower column, so divide.
  term-dropped:
    value: h * 20 / w
    why:
      ja: 階級幅の違いだけを考えると $<<h>> \times 20 / <<w>> = <<this>>$ になる。度数の比 <<b>> / <<a>> も掛ける。
      en: Allowing for the widths alone gives $<<h>> \times 20 / <<w>> = <<this>>$. Multiply by the ratio of frequencies, <<b>> / <<a>>, too.
  ratio-inverted:
    value: h * (a / 20) / (b / w)
    why:
      ja: 比を逆にすると $<<h>> \times (<<a>> / 20) / (<<b>> / <<w>>) = <<this>>$ になる。求めたい柱の値を分子に置く。
      en: The ratio upside down gives $<<h>> \times (<<a>> / 20) / (<<b>> / <<w>>) = <<this>>$. The column asked for goes on top.
  factor-of-two:
    value: height / 2
    why:
      ja: 基準の階級の幅を 10 とすると $<<h>> \times (<<b>> / <<w>>) / (<<a>> / 10) = <<this>>$ になる。20 分から 40 分までの幅は 20 である。
      en: A width of 10 for the known column gives $<<h>> \times (<<b>> / <<w>>) / (<<a>> / 10) = <<this>>$. From 20 to 40 is 20.
  stopped-early:
    value: b / w
    why:
      ja: $<<b>> / <<w>> = <<this>>$ は 1 分あたりの度数である。基準の柱と比べて cm に直す。
      en: $<<b>> / <<w>> = <<this>>$ is the frequency per minute. Turn it into cm by comparing with the known column.
  wrong-denominator:
    value: h * (b / w) / (len(xs) / 20)
    why:
      ja: 総度数を使うと $<<h>> \times (<<b>> / <<w>>) / (<<len(xs)>> / 20) = <<this>>$ になる。基準の柱の度数は <<a>> である。
      en: Using the total gives $<<h>> \times (<<b>> / <<w>>) / (<<len(xs)>> / 20) = <<this>>$. The known column holds <<a>>.
  boundary-miscounted:
    value: h * (sum(x >= cut + 10 for x in xs) / w) / (a / 20)
    why:
      ja: 幹が <<cut / 10>> の行を数え落とすと $<<h>> \times (<<sum(x >= cut + 10 for x in xs)>> / <<w>>) / (<<a>> / 20) = <<this>>$ になる。この行も <<cut>> 分以上である。
      en: Missing the row with stem <<cut / 10>> gives $<<h>> \times (<<sum(x >= cut + 10 for x in xs)>> / <<w>>) / (<<a>> / 20) = <<this>>$. That row is <<cut>> or more too.
solution:
  - ja: ヒストグラムでは、柱の面積（幅 × 高さ）が度数を表す。したがって高さは「度数 ÷ 階級幅」に比例する。この値を 2 つの階級で求めて比べる。
    en: In a histogram a column's area, width × height, shows the frequency. So height follows frequency over width. Work that out for both classes and compare.
  - ask: {ja: 20 分以上 40 分未満の、1 分あたりの度数はいくらか。, en: 'What is the frequency per minute from 20 to 40?'}
    ja: 葉の 1 つが 1 人である。幹が 2 と 3 の行の葉は <<a>> 個で、これを階級幅 20 で割る。
    en: Each leaf is one person. Stems 2 and 3 have <<a>> leaves; divide by the width, 20.
    work: $$<<a>> / 20 = <<a / 20>>$$
  - ask: {ja: <<cut>> 分以上 90 分未満ではいくらか。, en: 'And from <<cut>> to 90?'}
    ja: 幹が <<cut / 10>> 以上の行の葉は <<b>> 個で、階級幅は <<w>> である。
    en: Stems from <<cut / 10>> up have <<b>> leaves, and the width is <<w>>.
    work: $$<<b>> / <<w>> = <<b / w>>$$
  - ja: 求める階級の値が基準の階級の値の何倍かを計算し、基準の高さ <<h>> cm に掛ける。高さは <<answer>> cm で、柱が低いのは、人が広い範囲にまばらにいるからである。
    en: Multiply the known height, <<h>> cm, by the second of these over the first. The column is <<answer>> cm tall; it is low because its people are spread thinly.
    work: $$<<h>> \times \frac{<<b>> / <<w>>}{<<a>> / 20} = <<answer>>$$
