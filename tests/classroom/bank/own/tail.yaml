topic: own.sums
level: 2
given:
  z: decimal(0.30, 2.00, 0.01)
text: What is $P(Z > <<z>>)$, where $Z = \bar{X} / \sqrt{\frac{1}{n}}$?
answer:
  number: table_sf(normal(0, 1), z)
  digits: 3
  range: [0, 1]
