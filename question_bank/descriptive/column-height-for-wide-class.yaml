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
      ja: 高さを度数に比例させている。階級幅が違うときは、度数 ÷ 階級幅に比例させる。
      en: This makes height proportional to frequency, not to frequency over width.
  multiplied-for-divided:
    value: h * b * w / (a * 20)
    why:
      ja: 度数に階級幅を掛けている。度数が同じなら、幅が広い階級ほど柱は低くなる。
      en: This multiplies frequency by width. For the same frequency, a wider class gets a lower column.
  term-dropped:
    value: h * 20 / w
    why:
      ja: 階級幅の違いだけを考え、度数の違いを考えていない。
      en: This allows for the widths but not for the frequencies.
  factor-of-two:
    value: height / 2
    why:
      ja: 基準の階級の幅を 20 ではなく 10 としている。
      en: This takes the width of the column from 20 to 40 as 10.
  stopped-early:
    value: b / w
    why:
      ja: これは 1 分あたりの度数で、図の高さに換算していない。
      en: That is the frequency per minute, not yet turned into a height.
  wrong-denominator:
    value: h * (b / w) / (len(xs) / 20)
    why:
      ja: 基準の階級の度数 <<a>> ではなく、総度数で割っている。
      en: This divides by the total, not by the frequency from 20 to 40, <<a>>.
  boundary-miscounted:
    value: h * (sum(x >= cut + 10 for x in xs) / w) / (a / 20)
    why:
      ja: 幹が <<cut / 10>> の行を数えていない。
      en: The row with stem <<cut / 10>> has not been counted.
solution:
  ja: |
    葉を数えると、20 分以上 40 分未満（幅 20）は <<a>> 人、<<cut>> 分以上 90 分未満（幅 <<w>>）は <<b>> 人である。面積が度数に比例するので、高さは度数 ÷ 階級幅に比例する。
    $$<<h>> \times \frac{<<b>> / <<w>>}{<<a>> / 20} = <<answer>>$$
  en: |
    Counting leaves gives <<a>> people from 20 to 40 (width 20) and <<b>> from <<cut>> to 90 (width <<w>>). Area follows frequency, so height follows frequency over width.
    $$<<h>> \times \frac{<<b>> / <<w>>}{<<a>> / 20} = <<answer>>$$
