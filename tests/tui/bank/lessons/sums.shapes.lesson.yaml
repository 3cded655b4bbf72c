question: {ja: 2 倍するとどうなるか。, en: 'What does doubling do?'}
idea:
  - {ja: 段落 1 である。, en: Paragraph 1.}
  - {ja: 段落 2 である。, en: Paragraph 2.}
  - {ja: 段落 3 である。, en: Paragraph 3.}
  - {ja: 段落 4 である。, en: Paragraph 4.}
  - {ja: 段落 5 である。, en: Paragraph 5.}
  - {ja: 段落 6 である。, en: Paragraph 6.}
  - {ja: 段落 7 である。, en: Paragraph 7.}
  - {ja: 段落 8 である。, en: Paragraph 8.}
  - {ja: 段落 9 である。, en: Paragraph 9.}
  - {ja: 段落 10 である。, en: Paragraph 10.}
slider:
  text: {ja: 値を動かそう。, en: Move the value.}
  name: n
  label: n
  values: '[1, 2, 3, 4]'
  start: 2
  show: {ja: 2 倍は <<2 * n>> である。, en: Twice that is <<2 * n>>.}
summary: {ja: 2 倍は 2 つの和である。, en: Doubling adds a number to itself.}
terms:
  - {ja: 倍加, en: doubling, reading: ばいか, means: {ja: 2 を掛けること。, en: Multiplying by two.}}
