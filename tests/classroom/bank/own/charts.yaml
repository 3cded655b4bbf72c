topic: own.marks
given:
  a: integer(2, 9)
  b: integer(14, 20)
text: Which histogram has the counts <<a>>, <<b>> and 28?
answer:
  chart: histogram([0, 1, 2, 3], [a, b, 28], x_label="点<数>")
mistakes:
  own-doubled: histogram([0, 1, 2, 3], [b, a, 28], x_label="点<数>")
  own-doubled#2: histogram([0, 1, 2, 3], [28, b, a], x_label="点<数>")
  own-doubled#3: histogram([0, 1, 2, 3], [28, a, b], x_label="点<数>")
  own-doubled#4: histogram([0, 1, 2, 3], [a, 28, b], x_label="点<数>")
