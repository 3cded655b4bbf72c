topic: sums.mean
given:
  n: integer(6, 9)
  total: integer(100, 900)
text:
  ja: <<n>> 個の値 X[i] の合計は <<total>> である。平均 E[X] はいくらか。
  en: The <<n>> values X[i] total <<total>>. What is the mean E[X]?
answer:
  number: total / n
  digits: 1
mistakes:
  one-too-few: total / (n - 1)
  one-too-many: total / (n + 1)
solution:
  ja: |
    合計を個数で割る。
    $$\frac{<<total>>}{<<n>>} = <<answer>>$$
  en: |
    Divide the total by the count.
    $$\frac{<<total>>}{<<n>>} = <<answer>>$$
