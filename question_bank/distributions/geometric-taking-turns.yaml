topic: distributions.geometric
level: 3
terms: [幾何分布]
stories:
  - second: false
    who: A
  - second: true
    who: B
given:
  a: decimal(0.15, 0.60, 0.05)
  b: decimal(0.15, 0.60, 0.05)
steps:
  r: (1 - a) * (1 - b)
  first: (1 - a) * b if second else a
  own: b if second else a
  win: first / (1 - r)
text:
  ja: A と B が、A から始めて交互に的をねらい、先に命中させた方を勝ちとする。命中する確率は A が <<a>>、B が <<b>> で、各回の結果は互いに独立である。勝負がつくまで続けるとき、<<who>> が勝つ確率はいくらか。最も適切なものを一つ選べ。
  en: A and B take turns at a target, A first, until one hits it and wins. A hits with probability <<a>> and B with <<b>>, independently each time. What is the probability that <<who>> wins?
answer:
  number: win
  digits: 3
  range: [0, 1]
mistakes:
  stopped-early:
    value: first
    why:
      ja: これは 1 巡目で勝つ確率だけである。
      en: That is only the chance of winning in the first round.
  complement-forgotten:
    value: 1 - win
    why:
      ja: これは相手が勝つ確率である。
      en: That is the chance that the other player wins.
  condition-overlooked:
    value: own / (a + b)
    why:
      ja: 命中率の比で分けており、A が先攻であることを考えていない。
      en: This shares the win in the ratio of the hit rates, ignoring that A goes first.
  roles-swapped:
    value: (b if second else (1 - b) * a) / (1 - r)
    why:
      ja: これは B が先攻の場合の確率である。
      en: That is the chance if B goes first.
  case-missed:
    value: first * (1 + r)
    why:
      ja: 2 巡目までしか足していない。
      en: This adds only the first two rounds.
  wrong-denominator:
    value: first / r
    when: first < 0.95 * r
    why:
      ja: 等比級数の和は、公比 <<r>> ではなく $1 - <<r>>$ で割る。
      en: A geometric series divides by $1 - <<r>>$, not by its ratio <<r>>.
  overlap-not-subtracted:
    value: first / (a + b)
    when: second
    why:
      ja: 1 巡で勝負がつく確率を $<<a>> + <<b>>$ としている。正しくは <<1 - r>> である。
      en: This takes $<<a>> + <<b>>$ as the chance that a round decides it, which is really <<1 - r>>.
solution:
  ja: |
    1 巡で 2 人とも外す確率は $<<1 - a>> \times <<1 - b>> = <<r>>$ で、勝負がつくまでの巡数は幾何分布に従う。1 巡の中で <<who>> が勝つ確率は <<first>>（<<"A が外し、B が当てる" if second else "A が当てる">>）である。
    1 巡目、2 巡目、… で勝つ確率は公比 <<r>> の等比数列になり、その和は
    $$\frac{<<first>>}{1 - <<r>>} = <<answer>>$$
  en: |
    Both miss in a round with probability $<<1 - a>> \times <<1 - b>> = <<r>>$, so the number of rounds is geometric. Within a round <<who>> wins with probability <<first>> (<<"A misses and B hits" if second else "A hits">>).
    The chances of winning in rounds 1, 2, … form a geometric series with ratio <<r>>, whose sum is
    $$\frac{<<first>>}{1 - <<r>>} = <<answer>>$$
