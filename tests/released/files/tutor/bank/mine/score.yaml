topic: mine.scores
given:
  m: integer(50, 70)
  s: integer(8, 15)
  x: m + integer(3, 25)
text: 平均 <<m>> 点、標準偏差 <<s>> 点の試験で <<x>> 点をとった。偏差値はいくらか。
answer: {number: 50 + 10 * (x - m) / s, digits: 1}
mistakes:
  sign-of-z: 50 - 10 * (x - m) / s
solution: $$50 + 10 \times \frac{<<x>> - <<m>>}{<<s>>} = <<answer>>$$
