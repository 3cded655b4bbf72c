title: {ja: 優勝が決まるまでの試合数, en: The length of a series}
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
      ja: <<this>> は A が <<n>> 試合目で優勝する確率だけである。B が優勝する場合も足す。
      en: <<this>> is only the chance that A wins in <<n>> games. Add the chance that B does.
  case-missed#2:
    value: b
    why:
      ja: <<this>> は B が <<n>> 試合目で優勝する確率だけである。A が優勝する場合も足す。
      en: <<this>> is only the chance that B wins in <<n>> games. Add the chance that A does.
  last-trial-not-fixed:
    value: (a + b) * n / r
    why:
      ja: 並び方を ${}_{<<n>>}C_{<<r>>}$ 通りとすると、もっと早く決まる場合まで入る。最後の試合は優勝者の勝ちに固定する。
      en: Counting ${}_{<<n>>}C_{<<r>>}$ orders includes series that end sooner. The winner must take the last game.
      work: $$<<comb(n, r)>> \times (<<p>>^{<<r>>} \times <<q>>^{<<n - r>>} + <<q>>^{<<r>>} \times <<p>>^{<<n - r>>}) = <<this>>$$
  binomial-coefficient-dropped:
    value: (a + b) / ways
    why:
      ja: 勝敗の並び方 <<ways>> 通りを掛けていない。
      en: The <<ways>> orders of wins and losses are left out.
      work: $$<<p>>^{<<r>>} \times <<q>>^{<<n - r>>} + <<q>>^{<<r>>} \times <<p>>^{<<n - r>>} = <<this>>$$
  symmetry-assumed:
    value: 2 * a
    why:
      ja: A の分を 2 倍すると $2 \times <<a:.4f>> = <<this>>$ になる。勝つ確率が違うので、B の分は別に求める。
      en: Doubling A's chance gives $2 \times <<a:.4f>> = <<this>>$. The players differ, so B needs its own term.
  symmetry-assumed#2:
    value: 2 * ways / 2^n
    why:
      ja: 勝敗を五分五分とすると $2 \times <<ways>> \times 0.5^{<<n>>} = <<this>>$ になる。A が勝つ確率は <<p>> である。
      en: Even chances give $2 \times <<ways>> \times 0.5^{<<n>>} = <<this>>$. A wins each game with probability <<p>>.
  factor-dropped:
    value: a / p + b / q
    why:
      ja: 最後の試合に勝つ確率を掛けていない。
      en: The chance of winning the last game is left out.
      work: $$<<ways>> \times (<<p>>^{<<r - 1>>} \times <<q>>^{<<n - r>>} + <<q>>^{<<r - 1>>} \times <<p>>^{<<n - r>>}) = <<this>>$$
  cumulative-confused:
    value: cdf(negative_binomial(r, p), n) + cdf(negative_binomial(r, q), n)
    when: n < 2 * r - 1
    why:
      ja: <<r>> 試合目から <<n>> 試合目までの確率を足すと <<this>> になる。求めるのは、ちょうど <<n>> 試合目の確率である。
      en: Adding the chances of <<r>> to <<n>> games gives <<this>>. Exactly <<n>> is asked for.
  complement-forgotten:
    value: 1 - a - b
    why:
      ja: $1 - <<a:.4f>> - <<b:.4f>> = <<this>>$ は、<<n>> 試合目以外で決まる確率である。
      en: $1 - <<a:.4f>> - <<b:.4f>> = <<this>>$ is the chance of any length but <<n>>.
  multiplied-for-added:
    value: a * b
    why:
      ja: $<<a:.4f>> \times <<b:.4f>> = <<this>>$ と掛けている。A の優勝と B の優勝は排反なので、足す。
      en: This multiplies, $<<a:.4f>> \times <<b:.4f>> = <<this>>$. The two outcomes are exclusive, so add.
solution:
  - ja: ちょうど <<n>> 試合目で決まるのは、優勝者がその前までに <<r - 1>> 勝し、最後の試合に勝つときである（負の二項分布）。A が優勝する場合と B が優勝する場合に分ける。
    en: The series lasts <<n>> games when the winner has <<r - 1>> wins before the last game and then takes it (negative binomial). Treat A and B as winner in turn.
  - ask: {ja: 優勝者の勝敗の並び方は何通りか。, en: 'In how many orders can the winner win and lose?'}
    ja: 最後は勝ちと決まっているので、その前の <<n - 1>> 試合から勝つ <<r - 1>> 試合を選ぶ。
    en: The last game is a win, so choose <<r - 1>> wins among the <<n - 1>> before it.
    work: $${}_{<<n - 1>>}C_{<<r - 1>>} = <<ways>>$$
  - ask: {ja: A、B がその試合で優勝する確率は、それぞれいくらか。, en: 'What is the chance for A, and for B?'}
    ja: どの並び方も、優勝者の <<r>> 勝 <<n - r>> 敗である。B が 1 試合に勝つ確率は <<q>> である。
    en: In each order the winner wins <<r>> and loses <<n - r>>. B wins a game with probability <<q>>.
    work: |
      $$<<ways>> \times <<p>>^{<<r>>} \times <<q>>^{<<n - r>>} = <<a:.4f>>$$
      $$<<ways>> \times <<q>>^{<<r>>} \times <<p>>^{<<n - r>>} = <<b:.4f>>$$
  - ja: 2 つは排反なので足す。図は試合数の分布で、答えは <<n>> での高さである。
    en: The two are mutually exclusive, so add. The figure shows the distribution of the length; the answer is its height at <<n>>.
    work: |
      $$<<a:.4f>> + <<b:.4f>> = <<answer>>$$
      <<spikes(range(r, 2 * r), [pmf(negative_binomial(r, p), x) + pmf(negative_binomial(r, q), x) for x in range(r, 2 * r)])>>
