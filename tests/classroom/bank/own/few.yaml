topic: own.sums
level: 3
given:
  a: integer(21, 26)
text: What is twice <<a>>?
answer:
  number: 2 * a
  digits: 0
