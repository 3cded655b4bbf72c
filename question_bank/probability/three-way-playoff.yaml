title: {ja: 巴戦の優勝確率を方程式で求める, en: Solving a three-way play-off by equations}
topic: probability.conditional
level: 3
terms: [全確率の公式, 条件付き確率, 独立試行]
stories:
  - game: {ja: 相撲, en: sumo}
  - game: {ja: 卓球, en: table tennis}
  - game: {ja: 腕相撲, en: arm wrestling}
given:
  p: decimal(0.35, 0.75, 0.01)
steps:
  back: p / 2
  loop: (1 - p) * back
  x: p / (1 - loop)
  start: p + loop
words:
  first: [{ja: 初戦に勝つ, en: Wins game 1}, {ja: 初戦に負け, en: Loses game 1}]
  second: [{ja: 優勝, en: Champion}, {ja: 優勝を逃す, en: Not champion}]
text:
  ja: |
    <<game>>の優勝決定戦を行う。A、B、C の 3 人のうち 2 人が対戦し、勝者が控えの 1 人と対戦することを繰り返して、最初に 2 連勝した人を優勝とする。A は B にも C にも確率 <<p>> で勝ち、B と C の対戦は五分五分である。引き分けはなく、各対戦は独立である。
    A が 1 勝した直後の時点から見た、A の優勝確率を $x$ とおくと、$x$ についての方程式が立てられる。最初に A と B が対戦するとき、A が優勝する確率はいくらか。最も適切なものを一つ選べ。
  en: |
    In a play-off at <<game>>, two of A, B and C play, the winner then plays the one who sat out, and so on, until someone wins twice running and is champion. A beats either opponent with probability <<p>>, and B and C are evenly matched. There are no draws, and games are independent.
    Let $x$ be A's chance of becoming champion just after a single win; it satisfies an equation. If A and B play first, what is the probability that A becomes champion?
answer: {number: start * x, digits: 3, range: [0, 1]}
mistakes:
  stopped-early:
    value: x
    why: {ja: $<<p>>/<<1 - loop>> = <<this>>$ は $x$ で、すでに 1 勝した時点の確率である。そこへたどり着く確率を掛ける。, en: '$<<p>>/<<1 - loop>> = <<this>>$ is $x$, the chance after one win. Multiply by the chance of getting there.'}
  case-missed:
    value: p * x
    why: {ja: $<<p>> \times <<x>> = <<this>>$ は初戦に勝つ場合だけである。初戦に負けても出番が戻ることがある。, en: '$<<p>> \times <<x>> = <<this>>$ is only winning the first game. A may get back in after losing it.'}
  case-missed#2:
    value: p^2
    why: {ja: $<<p>>^2 = <<this>>$ は、最初の 2 戦で優勝する確率である。その後に優勝する場合もある。, en: '$<<p>>^2 = <<this>>$ is winning the first two games. A can also win later.'}
  case-missed#3:
    value: loop * x
    why: {ja: $<<loop>> \times <<x>> = <<this>>$ は初戦に負けてから優勝する場合だけである。初戦に勝つ場合も足す。, en: '$<<loop>> \times <<x>> = <<this>>$ is only the route through losing the first game. Add the route through winning it.'}
  factor-dropped:
    value: (p + 2 * loop) * p / (1 - 2 * loop)
    why:
      ja: 負けても必ず出番が戻るとしている。A に勝った人が次に負ける確率 1/2 を掛ける。
      en: This has A always getting back in after a loss. That needs A's conqueror to lose next, with probability 1/2.
      work: $$(<<p>> + <<2 * loop>>) \times \frac{<<p>>}{1 - <<2 * loop>>} = <<this>>$$
  factor-dropped#2:
    value: (p + (1 - p) / 2) * p / (1 - (1 - p) / 2)
    why: {ja: 出番が戻っただけで 1 勝した状態とみると $(<<p>> + <<1 - p>> \times 0.5) \times <<p>>/(1 - <<1 - p>> \times 0.5) = <<this>>$ になる。戻った対戦に勝つ確率も掛ける。, en: 'Counting a return as a win gives $(<<p>> + <<1 - p>> \times 0.5) \times <<p>>/(1 - <<1 - p>> \times 0.5) = <<this>>$. A must also win the game on returning.'}
  wrong-quantity:
    value: start
    why: {ja: $<<p>> + <<loop>> = <<this>>$ は、A が 1 勝の状態にたどり着く確率である。これに $x$ を掛ける。, en: '$<<p>> + <<loop>> = <<this>>$ is the chance that A reaches one win. Multiply it by $x$.'}
  term-dropped:
    value: start * p
    why: {ja: $x$ を <<p>> とすると $<<start>> \times <<p>> = <<this>>$ になる。2 勝目を逃しても、再び機会が来ることがある。, en: 'Taking $x$ as <<p>> gives $<<start>> \times <<p>> = <<this>>$. After missing the second win, A may get another chance.'}
solution:
  - ja: 対戦は何回でも続きうるが、同じ状態が繰り返し現れる。A が負けてから「1 勝した直後」に戻る確率を求めれば、$x$ を $x$ 自身で表す方程式が立つ。
    en: The games can go on for ever, but the same state keeps returning. Find the chance that A, after a loss, gets back to having one win; that gives an equation for $x$ in terms of itself.
  - ask: {ja: A が負けた後、1 勝した状態に戻る確率はいくらか。, en: 'After a loss, what is the chance that A gets back to one win?'}
    ja: 負けた A が 1 勝の状態に戻るには、A に勝った人が次の対戦で負け（確率 1/2）、出番が戻った A が勝つ必要がある。
    en: For A to get back to one win after a loss, A's conqueror must lose the next game, with probability 1/2, and A must then win.
    work: |
      $$\frac{1}{2} \times <<p>> = <<back>>$$
  - ask: {ja: $x$ はいくらか。, en: 'What is $x$?'}
    ja: 1 勝した A は、次に勝てば優勝する。負けても確率 <<back>> で同じ状態に戻るので、$x = <<p>> + <<1 - p>> \times <<back>>x$ である。
    en: With one win, A is champion on winning again. After a loss A returns to the same state with probability <<back>>, so $x = <<p>> + <<1 - p>> \times <<back>>x$.
    work: $$x = \frac{<<p>>}{1 - <<loop>>} = <<x>>$$
  - ja: 開始時の A は、初戦に勝つか、負けてから戻るかで 1 勝の状態に着く。その確率に $x$ を掛けると、A の優勝確率になる。
    en: From the start, A reaches one win by taking the first game, or by losing it and coming back. That chance times $x$ is A's chance of being champion.
    work: |
      <<tree(first, [p, 1 - p], second, [[round(y, 4), 1 - round(y, 4)] for y in [x, back * x]], highlight=[0, 2])>>
      $$(<<p>> + <<1 - p>> \times <<back>>) \times <<x>> = <<answer>>$$
