topic: sums.shapes
title: {ja: 3 倍の計算, en: Tripling}
given:
  n: integer(11, 99)
text:
  ja: <<n>> の 3 倍はいくらか。
  en: What is three times <<n>>?
answer:
  number: 3 * n
  digits: 0
mistakes:
  one-too-few: 2 * n
  one-too-many: 4 * n
solution:
  - {ja: 足し算に直す。, en: Turn it into a sum.}
  - ask: {ja: 何回足すか。, en: 'How many are added?'}
    ja: 同じ数を三つ並べる。
    en: Write the number down thrice.
  - {ja: 足す。, en: Add them., work: '$$<<n>> + <<n>> + <<n>> = <<answer>>$$'}
