topic: probability.conditional
level: 2
terms: [全確率の公式, 乗法定理, 非復元抽出]
given:
  r: integer(2, 6)
  w: integer(2, 6)
  s: integer(2, 6)
  u: integer(1, 4)
steps:
  n: r + w
  m: s + u + 2
  ways: '[comb(w, 2), r * w, comb(r, 2)]'
  ps: shares(ways)
  qs: '[comb(s + j, 2) / comb(m, 2) for j in range(3)]'
text:
  ja: |
    袋 A には赤玉 <<r>> 個と白玉 <<w>> 個、袋 B には赤玉 <<s>> 個と白玉 <<u>> 個が入っている。A から無作為に 2 個を取り出し、色を見ずに B に入れる。その後 B から無作為に 1 個ずつ、戻さずに 2 個を取り出すとき、2 個とも赤玉である確率はいくらか。最も適切なものを一つ選べ。
  en: |
    Bag A holds <<r>> red and <<w>> white balls, and bag B <<s>> red and <<u>> white. Two random balls are moved unseen from A to B. Two are then drawn at random from B without replacement. What is the probability that both are red?
answer:
  number: dot(ps, qs)
  digits: 3
  range: [0, 1]
mistakes:
  replacement-confused:
    value: dot(ps, [((s + j) / m)^2 for j in range(3)])
    why:
      ja: B からの 2 個を、戻して取り出すものとして計算している。
      en: This draws from B with replacement.
  weights-ignored:
    value: mean(qs)
    why:
      ja: 移る赤玉が 0、1、2 個の場合を等確率としている。
      en: This treats moving 0, 1 and 2 reds as equally likely.
  conditioning-ignored:
    value: comb(s, 2) / comb(m - 2, 2)
    why:
      ja: 玉を移す前の B で計算している。
      en: This uses B as it was before the move.
  binomial-coefficient-dropped:
    value: dot(ps, qs) - ps[1] * qs[1] / 2
    why:
      ja: 赤と白が 1 個ずつ移る場合に、赤白と白赤の一方しか数えていない。
      en: For one red and one white moved, only one of the two orders is counted.
  case-missed:
    value: ps[1] * qs[1] + ps[2] * qs[2]
    why:
      ja: 白玉が 2 個移る場合を落としている。
      en: This leaves out the case of two whites being moved.
  stopped-early:
    value: (s + 2 * r / n) / m
    why:
      ja: これは 1 個目が赤玉である確率である。
      en: That is the probability that the first ball is red.
  wrong-denominator:
    value: dot(ps, qs) * comb(m, 2) / comb(m - 2, 2)
    why:
      ja: 分母で、B の玉が <<m>> 個に増えたことを忘れている。
      en: The denominator forgets that B now holds <<m>> balls.
solution:
  ja: |
    移る赤玉の個数で場合を分ける。A からの選び方は ${}_{<<n>>}C_2 = <<comb(n, 2)>>$ 通りで、移した後の B の玉は <<m>> 個である。
    | 移る赤玉 | 0 | 1 | 2 |
    | A からの選び方 | <<ways>> |
    | B の赤玉 | <<[s, s + 1, s + 2]>> |
    B の赤玉が $x$ 個なら、2 個とも赤の確率は乗法定理より $x(x - 1)/(<<m>> \times <<m - 1>>)$ である。全確率の公式より
    $$\frac{<<ways[0]>> \times <<s * (s - 1)>> + <<ways[1]>> \times <<(s + 1) * s>> + <<ways[2]>> \times <<(s + 2) * (s + 1)>>}{<<comb(n, 2)>> \times <<m * (m - 1)>>} = <<answer>>$$
  en: |
    Split by the number of reds moved. There are ${}_{<<n>>}C_2 = <<comb(n, 2)>>$ pairs in A, and B then holds <<m>> balls.
    | Reds moved | 0 | 1 | 2 |
    | Pairs from A | <<ways>> |
    | Reds in B | <<[s, s + 1, s + 2]>> |
    With $x$ reds in B, two reds have probability $x(x - 1)/(<<m>> \times <<m - 1>>)$. By the law of total probability,
    $$\frac{<<ways[0]>> \times <<s * (s - 1)>> + <<ways[1]>> \times <<(s + 1) * s>> + <<ways[2]>> \times <<(s + 2) * (s + 1)>>}{<<comb(n, 2)>> \times <<m * (m - 1)>>} = <<answer>>$$
