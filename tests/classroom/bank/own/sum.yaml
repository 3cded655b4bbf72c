topic: own.sums
level: 1
given:
  a: integer(200, 900)
  b: integer(20, 90)
text:
  ja: 標本平均 <<a>> に <<b>> を足すといくらか。
  en: What is <<a>> plus <<b>>?
answer:
  number: a + b
  digits: 0
mistakes:
  own-subtracted: a - b
  own-doubled: a + 2 * b
solution:
  ja: 足し合わせて <<answer>> を得る。
  en: Together they make <<answer>>.
