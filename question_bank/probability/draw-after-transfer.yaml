title: {ja: 玉を移した後に引く確率, en: Drawing after a transfer between bags}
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
      ja: B から引いた玉を戻すものとして、赤玉の割合を 2乗している。2 個目では赤玉も全体も 1 個減る。
      en: This squares B's share of reds, as if the first ball went back. The second draw has one red and one ball fewer.
      work: $$\frac{<<ways[0]>> \times <<s>>^2 + <<ways[1]>> \times <<s + 1>>^2 + <<ways[2]>> \times <<s + 2>>^2}{<<comb(n, 2)>> \times <<m>>^2} = <<this>>$$
  weights-ignored:
    value: mean(qs)
    why:
      ja: 3 つの場合を単純に平均すると $(<<qs[0]>> + <<qs[1]>> + <<qs[2]>>)/3 = <<this>>$ になる。各場合が起こる確率で重みを付ける。
      en: A plain mean of the three cases is $(<<qs[0]>> + <<qs[1]>> + <<qs[2]>>)/3 = <<this>>$. Weight each by its probability.
  conditioning-ignored:
    value: comb(s, 2) / comb(m - 2, 2)
    why:
      ja: 玉を移す前の B で計算すると $<<comb(s, 2)>>/<<comb(m - 2, 2)>> = <<this>>$ になる。引くのは 2 個増えた後である。
      en: Bag B before the move gives $<<comb(s, 2)>>/<<comb(m - 2, 2)>> = <<this>>$. The draw comes after two balls are added.
  binomial-coefficient-dropped:
    value: dot(ps, qs) - ps[1] * qs[1] / 2
    why:
      ja: 赤と白が 1 個ずつ移る確率を、半分の <<ps[1] / 2>> としている。赤白と白赤の両方の順を数える。
      en: This halves the chance of moving one of each, to <<ps[1] / 2>>. Count both red-white and white-red.
      work: $$<<ps[0] * qs[0]>> + <<ps[1] / 2>> \times <<qs[1]>> + <<ps[2] * qs[2]>> = <<this>>$$
  case-missed:
    value: ps[1] * qs[1] + ps[2] * qs[2]
    why:
      ja: 白玉が 2 個移る場合を落とすと $<<ps[1] * qs[1]>> + <<ps[2] * qs[2]>> = <<this>>$ になる。その場合も、もとからある赤玉を引ける。
      en: Leaving out the move of two whites gives $<<ps[1] * qs[1]>> + <<ps[2] * qs[2]>> = <<this>>$. B's own reds can still be drawn then.
  stopped-early:
    value: (s + 2 * r / n) / m
    why:
      ja: $(<<s>> + 2 \times <<r>>/<<n>>)/<<m>> = <<this>>$ は、1 個目が赤玉である確率である。2 個目も赤玉でなければならない。
      en: $(<<s>> + 2 \times <<r>>/<<n>>)/<<m>> = <<this>>$ is the chance that the first ball is red. The second must be red too.
  wrong-denominator:
    value: dot(ps, qs) * comb(m, 2) / comb(m - 2, 2)
    why:
      ja: 分母を、移す前の ${}_{<<m - 2>>}C_2$ 通りのままにすると <<this>> になる。B の玉は <<m>> 個に増えている。
      en: Keeping the denominator at ${}_{<<m - 2>>}C_2$, as before the move, gives <<this>>. B now holds <<m>> balls.
  case-missed#2:
    value: qs[2]
    why:
      ja: $<<comb(s + 2, 2)>>/<<comb(m, 2)>> = <<this>>$ は、赤玉が 2 個移ったと決めたときの確率である。ほかの移り方もある。
      en: $<<comb(s + 2, 2)>>/<<comb(m, 2)>> = <<this>>$ takes both moved balls to be red. Other moves are possible.
words:
  moved: [{ja: 白白, en: 0 red}, {ja: 赤白, en: 1 red}, {ja: 赤赤, en: 2 red}]
  drawn: [{ja: 2 個とも赤, en: Both red}, {ja: それ以外, en: Other}]
solution:
  - ja: B の中身は、移った赤玉の個数で変わる。そこで移り方で場合を分け、「その場合の確率 × その場合に 2 個とも赤の確率」を足し合わせる（全確率の公式）。
    en: What B holds depends on how many reds moved. Split by that number, multiply each case's probability by the chance of two reds in that case, and add (the law of total probability).
  - ask: {ja: 赤玉が 0、1、2 個移る確率はそれぞれいくらか。, en: 'What are the chances that 0, 1 and 2 reds move?'}
    ja: A からの選び方 ${}_{<<n>>}C_2 = <<comb(n, 2)>>$ 通りのうち、白 2 個は ${}_{<<w>>}C_2 = <<ways[0]>>$ 通り、1 個ずつは $<<r>> \times <<w>> = <<ways[1]>>$ 通り、赤 2 個は ${}_{<<r>>}C_2 = <<ways[2]>>$ 通りである。確率は順に <<ps>> となる。
    en: Of the ${}_{<<n>>}C_2 = <<comb(n, 2)>>$ pairs in A, ${}_{<<w>>}C_2 = <<ways[0]>>$ are white, $<<r>> \times <<w>> = <<ways[1]>>$ are mixed and ${}_{<<r>>}C_2 = <<ways[2]>>$ are red. The probabilities are <<ps>>.
  - ask: {ja: それぞれの場合に、2 個とも赤の確率はいくらか。, en: 'In each case, what is the chance of two reds?'}
    ja: B の玉は <<m>> 個で、赤玉の数 $x$ は順に <<[s, s + 1, s + 2]>> である。戻さずに引くので、2 個とも赤の確率は $\frac{x}{<<m>>} \times \frac{x - 1}{<<m - 1>>}$ で、順に <<qs>> となる。
    en: B now has <<m>> balls, of which $x$ are red, with $x$ being <<[s, s + 1, s + 2]>> in turn. Without replacement, two reds have probability $\frac{x}{<<m>>} \times \frac{x - 1}{<<m - 1>>}$, which gives <<qs>>.
    work: <<tree(moved, ps, drawn, [[q, 1 - q] for q in qs], products=true, highlight=[0, 2, 4])>>
  - ja: 3 つの場合は同時には起こらないので、枝に沿って掛けた値を足すと、2 個とも赤玉である確率になる。
    en: The three cases cannot happen together, so add the products along their branches to get the chance of two reds.
    work: $$<<ps[0] * qs[0]>> + <<ps[1] * qs[1]>> + <<ps[2] * qs[2]>> = <<answer>>$$
