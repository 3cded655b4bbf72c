topic: sums.shapes
given:
  n: integer(20, 90)
text: A box holds <<n>> balls.
parts:
  - text: How many are in two boxes?
    answer: {number: 2 * n, digits: 0}
    mistakes: {one-too-few: n, one-too-many: 3 * n}
  - text: How many are in three boxes?
    answer: {number: 3 * n, digits: 0}
    mistakes: {one-too-few: 2 * n, one-too-many: 4 * n}
