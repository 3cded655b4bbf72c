topic: distributions.negative-binomial
level: 2
terms: [負の二項分布, r回目の成功]
given:
  r: integer(3, 4)
  n: r + integer(1, r - 1)
  p: decimal(0.30, 0.75, 0.01)
steps:
  q: 1 - p
  ways: comb(n - 1, r - 1)
  a: ways * p^r * q^(n - r)
  b: ways * q^r * p^(n - r)
require:
  - abs(p - 0.5) > 0.03
text:
  ja: A と B が試合を繰り返し、先に <<r>> 勝した方を優勝とする。各試合は互いに独立で、引き分けはなく、A が勝つ確率は <<p>> である。ちょうど <<n>> 試合目で優勝者が決まる確率はいくらか。最も適切なものを一つ選べ。
  en: A and B play until one has <<r>> wins. Games are independent with no draws, and A wins each with probability <<p>>. What is the probability that the series lasts exactly <<n>> games?
answer:
  number: a + b
  digits: 3
  range: [0, 1]
mistakes:
  case-missed:
    value: a
    why:
      ja: A が優勝する場合だけを数えている。
      en: This counts only a series that A wins.
  case-missed#2:
    value: b
    why:
      ja: B が優勝する場合だけを数えている。
      en: This counts only a series that B wins.
  last-trial-not-fixed: (a + b) * n / r
  binomial-coefficient-dropped: (a + b) / ways
  symmetry-assumed:
    value: 2 * a
    why:
      ja: A が優勝する確率を 2 倍している。勝率が違うので B の分は別に求める。
      en: This doubles the chance for A. The chances of winning a game differ, so B needs its own term.
  factor-dropped:
    value: a / p + b / q
    why:
      ja: 最後の試合に勝つ確率を掛けていない。
      en: The chance of winning the last game is left out.
  cumulative-confused:
    value: cdf(negative_binomial(r, p), n) + cdf(negative_binomial(r, q), n)
    when: n < 2 * r - 1
    why:
      ja: これは <<n>> 試合以内に決まる確率である。
      en: That is the chance of at most <<n>> games.
solution:
  ja: |
    優勝者は <<n - 1>> 試合目までに <<r - 1>> 勝し、<<n>> 試合目に勝つ（負の二項分布）。その並び方は ${}_{<<n - 1>>}C_{<<r - 1>>} = <<ways>>$ 通りである。A、B が優勝する確率は順に
    $$<<ways>> \times <<p>>^{<<r>>} \times <<q>>^{<<n - r>>} = <<a:.4f>>$$
    $$<<ways>> \times <<q>>^{<<r>>} \times <<p>>^{<<n - r>>} = <<b:.4f>>$$
    2 つは排反なので、足して $<<a:.4f>> + <<b:.4f>> = <<answer>>$ である。
  en: |
    The winner takes <<r - 1>> of the first <<n - 1>> games and then game <<n>> (negative binomial), in ${}_{<<n - 1>>}C_{<<r - 1>>} = <<ways>>$ orders. For A and for B the chances are
    $$<<ways>> \times <<p>>^{<<r>>} \times <<q>>^{<<n - r>>} = <<a:.4f>>$$
    $$<<ways>> \times <<q>>^{<<r>>} \times <<p>>^{<<n - r>>} = <<b:.4f>>$$
    The two are mutually exclusive, so add them, $<<a:.4f>> + <<b:.4f>> = <<answer>>$.
