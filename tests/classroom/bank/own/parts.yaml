topic: own.sums
given:
  xs: '[integer(20, 90) for i in range(3)]'
text: |
  Three parts share this table.
  | 番号 | 1 | 2 | 3 |
  | $x$ | <<xs>> |
parts:
  - text: What is the total?
    answer: {number: sum(xs), digits: 0}
  - text: What is twice the total?
    answer: {number: 2 * sum(xs), digits: 0}
  - text: What is the square of the total?
    answer: {number: sum(xs)^2, digits: 0}
