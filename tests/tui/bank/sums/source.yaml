topic: sums.shapes
given:
  n: integer(8, 12)
steps:
  xs: range(1, n + 1)
text: |
  Here are <<n>> points.
  <<scatter(xs, xs, x_label='source-axis')>>
  Which plot is the same?
answer:
  chart: scatter(xs, xs)
mistakes:
  one-too-few: scatter(xs, [n - x for x in xs])
  one-too-few#2: scatter(xs, [abs(2 * x - n) for x in xs])
  one-too-many: scatter(xs, [n - abs(2 * x - n) for x in xs])
  one-too-many#2: scatter(xs, [n * (x % 2) for x in xs])
