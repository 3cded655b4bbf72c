topic: probability.conditional
level: 2
terms: [条件付き確率, 非復元抽出]
given:
  n: integer(10, 25)
  r: integer(3, 8)
  k: integer(3, 4)
steps:
  g: n - r
  total: comb(n, k)
  none: comb(g, k)
  one: r * comb(g, k - 1)
  some: total - none
  more: some - one
require:
  - g > r and g >= 6
text:
  ja: |
    当たり <<r>> 本を含む <<n>> 本のくじから、無作為に <<k>> 本を戻さずに引く。少なくとも 1 本が当たりであるという条件のもとで、当たりが 2 本以上である確率はいくらか。最も適切なものを一つ選べ。
  en: |
    Of <<n>> tickets, <<r>> are winners, and <<k>> are drawn at random without replacement. Given that at least one is a winner, what is the probability that two or more are?
answer:
  number: more / some
  digits: 3
  range: [0, 1]
mistakes:
  joint-for-conditional:
    value: more / total
    why:
      ja: 条件の確率で割っていない。
      en: This has not been divided by the probability of the condition.
  wrong-quantity:
    value: 1 - comb(g, k - 1) / comb(n - 1, k - 1)
    why:
      ja: これは「1 本目が当たり」という条件での確率である。「少なくとも 1 本」は、どの 1 本かを指定していない。
      en: That conditions on the first ticket winning. "At least one" does not say which ticket.
  complement-forgotten:
    value: one / some
    why:
      ja: これは当たりがちょうど 1 本である条件付き確率である。
      en: That is the conditional probability of exactly one winner.
  exactly-for-at-least:
    value: comb(r, 2) * comb(g, k - 2) / some
    why:
      ja: 当たりがちょうど 2 本の場合しか数えていない。
      en: This counts only exactly two winners.
  replacement-confused:
    value: sf(binomial(k, r / n), 1) / sf(binomial(k, r / n), 0)
    why:
      ja: 引いたくじを毎回戻すものとして計算している。
      en: This puts each ticket back after drawing it.
  stopped-early:
    value: some / total
    why:
      ja: これは条件である「少なくとも 1 本が当たり」の確率である。
      en: That is the probability of the condition, at least one winner.
  conditioning-ignored:
    value: 1 - one / total
    why:
      ja: ちょうど 1 本の確率を、条件の確率で割らずに 1 から引いている。
      en: This takes from 1 the unconditional probability of exactly one winner.
  case-missed:
    value: (more - comb(r, 2) * comb(g, k - 2)) / some
    why:
      ja: 当たりがちょうど 2 本の場合を落としている。
      en: This leaves out exactly two winners.
solution:
  ja: |
    引き方は ${}_{<<n>>}C_{<<k>>} = <<total>>$ 通りで、当たりが 0 本は ${}_{<<g>>}C_{<<k>>} = <<none>>$ 通り、ちょうど 1 本は $<<r>> \times {}_{<<g>>}C_{<<k - 1>>} = <<one>>$ 通りである。
    当たりの本数を $X$ とする。$X \ge 2$ は $X \ge 1$ に含まれるので
    $$P(X \ge 2 \mid X \ge 1) = \frac{P(X \ge 2)}{P(X \ge 1)} = \frac{<<total>> - <<none>> - <<one>>}{<<total>> - <<none>>} = <<answer>>$$
    条件によって、当たりが 0 本の場合だけが分母から除かれる。
  en: |
    Of the ${}_{<<n>>}C_{<<k>>} = <<total>>$ sets, ${}_{<<g>>}C_{<<k>>} = <<none>>$ have no winner and $<<r>> \times {}_{<<g>>}C_{<<k - 1>>} = <<one>>$ have exactly one.
    Let $X$ be the number of winners. Since $X \ge 2$ lies within $X \ge 1$,
    $$P(X \ge 2 \mid X \ge 1) = \frac{P(X \ge 2)}{P(X \ge 1)} = \frac{<<total>> - <<none>> - <<one>>}{<<total>> - <<none>>} = <<answer>>$$
    The condition removes from the denominator only the sets with no winner.
