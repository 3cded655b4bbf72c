topic: descriptive.center
level: 2
terms: [平均値, 加重平均]
draw:
  hidden: decimal(48.0, 78.0, 0.1)
given:
  ns: sample(range(20, 61, 5), 3)
  a: decimal(50.0, 64.0, 0.5)
  b: decimal(62.0, 76.0, 0.5)
  m: round(weighted_mean([a, b, hidden], ns), 1)
steps:
  n: sum(ns)
  rest: n * m - ns[0] * a - ns[1] * b
  c: rest / ns[2]
require:
  - abs(ns[0] - ns[1]) >= 15 and abs(a - b) > 6 and abs(c - m) > 3
text:
  ja: |
    3 つの会場で同じ試験を行った。次の表は、その結果である（架空のデータ）。
    | 会場 | A | B | C | 全体 |
    | 受験者数 | <<ns>> | <<n>> |
    | 平均点 | <<a>> | <<b>> | … | <<m>> |
    会場 C の平均点はいくらか。最も適切なものを一つ選べ。
  en: |
    One test was held at three venues, with these fictitious results.
    | Venue | A | B | C | All |
    | Candidates | <<ns>> | <<n>> |
    | Mean score | <<a>> | <<b>> | … | <<m>> |
    What is the mean score at venue C?
answer: {number: c, digits: 1, range: [0, 100]}
mistakes:
  weights-ignored:
    value: 3 * m - a - b
    when: 3 * m - a - b < 99
    why:
      ja: 全体の平均点を、3 会場の平均点の単純平均としている。
      en: This treats the overall mean as the plain mean of the three means.
  weights-ignored#2:
    value: (n * m - (ns[0] + ns[1]) * (a + b) / 2) / ns[2]
    why:
      ja: A と B を合わせた平均点を、単純平均で求めている。
      en: A and B were combined by a plain mean.
  wrong-weights:
    value: (n * m - ns[1] * a - ns[0] * b) / ns[2]
    why:
      ja: A と B の人数を逆に掛けている。
      en: The sizes of A and B have been swapped.
  wrong-weights#2:
    value: 2 * m - weighted_mean([a, b], ns[:2])
    why:
      ja: A と B を合わせた人数が、C の人数と等しいとしている。
      en: This gives A and B together the same weight as C.
  sign-reversed:
    value: 2 * m - c
    why:
      ja: 全体の平均点からのずれの向きが逆である。
      en: The difference from the overall mean has the wrong sign.
  wrong-quantity:
    value: weighted_mean([a, b], ns[:2])
    why:
      ja: これは A と B を合わせた平均点である。
      en: That is the mean of A and B together.
  wrong-denominator:
    value: m + (c - m) * ns[2] / n
    why:
      ja: 全体の平均点からのずれの合計を、C の人数ではなく全体の人数で割っている。
      en: C's total deviation from the overall mean was divided by all candidates, not by C's.
solution:
  ja: |
    全体の平均点は、人数を重みとする加重平均である。合計点に直すと、会場 C の合計は
    $$<<n>> \times <<m>> - <<ns[0]>> \times <<a>> - <<ns[1]>> \times <<b>> = <<rest>>$$
    これを C の人数で割って、$<<rest>> / <<ns[2]>> = <<answer>>$ 点である。
  en: |
    The overall mean is weighted by the numbers of candidates. In total marks, venue C has
    $$<<n>> \times <<m>> - <<ns[0]>> \times <<a>> - <<ns[1]>> \times <<b>> = <<rest>>$$
    Its mean is $<<rest>> / <<ns[2]>> = <<answer>>$.
