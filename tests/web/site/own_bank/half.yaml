topic: 自作
title: 半分
data: {rows: scores.csv}
stories:
  - {square: '![青い四角](img/blue.png)'}
  - {square: '![黄色い四角](img/yellow.png)'}
draw:
  row: choice(rows)
given:
  n: row.点
text: |
  <<n>> の半分はいくつか。
  <<square>>
answer:
  number: n / 2
