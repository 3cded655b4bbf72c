title: {ja: 先に命中させる確率, en: The chance of hitting first}
topic: probability.independence
level: 3
terms: [独立試行, 排反]
given:
  p: decimal(0.15, 0.50, 0.01)
  q: decimal(0.10, 0.45, 0.05)
steps:
  miss: (1 - q)^2
  win: (1 - p) * (1 - miss)
  again: (1 - p) * miss
words:
  rounds: [{ja: A が命中, en: A hits}, {ja: B が命中, en: B hits}, {ja: 全部外れ, en: All miss}]
  ends: [{ja: B の勝ち, en: B wins}, {ja: A の勝ち, en: A wins}]
text:
  ja: |
    A と B が、A、B、B、A、B、B、… の順（A が 1 回、B が 2 回の繰り返し）で的に向かって投げ、先に命中させた方を勝ちとする。1 回の命中確率は A が <<p>>、B が <<q>> で、各回の結果は独立である。勝負がつくまで続けるとき、B が勝つ確率はいくらか。最も適切なものを一つ選べ。
  en: |
    A and B throw at a target in the repeating order A, B, B, A, B, B, … until one hits it and wins. On each throw, independently, A hits with probability <<p>> and B with probability <<q>>. What is the probability that B wins?
answer:
  number: win / (1 - again)
  digits: 3
  range: [0, 1]
mistakes:
  stopped-early:
    value: win
    why:
      ja: $<<1 - p>> \times <<1 - miss>> = <<this>>$ は、最初の 1 巡で B が勝つ確率である。2 巡目以降に勝つ場合もある。
      en: $<<1 - p>> \times <<1 - miss>> = <<this>>$ is B winning in the first round. Later rounds count too.
  complement-forgotten:
    value: p / (1 - again)
    why:
      ja: $<<p>>/<<1 - again>> = <<this>>$ は A が勝つ確率である。B が勝つ確率は、これを 1 から引く。
      en: $<<p>>/<<1 - again>> = <<this>>$ is A's chance of winning. B's is 1 minus that.
  roles-swapped:
    value: (1 - miss) / (1 - again)
    why:
      ja: $<<1 - miss>>/<<1 - again>> = <<this>>$ は、B から始める場合の確率である。先に A が外す確率 <<1 - p>> を掛ける。
      en: $<<1 - miss>>/<<1 - again>> = <<this>>$ is B's chance if B starts. A must miss first, so multiply by <<1 - p>>.
  overlap-not-subtracted:
    value: (1 - p) * 2 * q / (p + (1 - p) * 2 * q)
    why:
      ja: B が 2 回のうちに命中させる確率を $2 \times <<q>>$ としている。正しくは、2 回とも外す確率を 1 から引く。
      en: This takes B's chance in two throws as $2 \times <<q>>$. It is 1 minus the chance of two misses.
      work: $$\frac{<<1 - p>> \times <<2 * q>>}{<<p>> + <<1 - p>> \times <<2 * q>>} = <<this>>$$
  case-missed:
    value: (1 - p) * q / (1 - (1 - p) * (1 - q))
    why:
      ja: 1 回ずつ交互に投げる場合の確率である。B は 1 巡に 2 回投げる。
      en: This gives B one throw a round, but B has two.
      work: $$\frac{<<1 - p>> \times <<q>>}{1 - <<1 - p>> \times <<1 - q>>} = <<this>>$$
  case-missed#2:
    value: win * (1 + again)
    why:
      ja: 2 巡目までを足すと $<<win>> + <<again>> \times <<win>> = <<this>>$ になる。勝負は何巡でも続きうる。
      en: The first two rounds give $<<win>> + <<again>> \times <<win>> = <<this>>$. The game can last any number of rounds.
  failure-factor-dropped:
    value: (1 - miss) / (p + 1 - miss)
    why:
      ja: 1 巡での命中確率の比で分けると $<<1 - miss>>/(<<p>> + <<1 - miss>>) = <<this>>$ になる。B が投げられるのは A が外したときだけである。
      en: Sharing by each player's chance of a hit in a round gives $<<1 - miss>>/(<<p>> + <<1 - miss>>) = <<this>>$. B throws only after A misses.
  wrong-denominator:
    value: win / (1 - (1 - p) * (1 - q))
    why:
      ja: 勝負がつかない確率に B の外れを 1 回しか入れないと、$<<win>>/(1 - <<1 - p>> \times <<1 - q>>) = <<this>>$ になる。B は 2 回とも外す必要がある。
      en: With only one miss by B in an undecided round, $<<win>>/(1 - <<1 - p>> \times <<1 - q>>) = <<this>>$. B must miss twice.
solution:
  - ja: A、B、B の 3 回を 1 巡と考える。3 回とも外れれば最初と同じ状態に戻るので、求める確率を $x$ とおいて方程式を立てれば、無限に続く場合を足さずに済む。
    en: Call A, B, B a round. Three misses put the game back at the start, so an equation in the unknown probability $x$ saves adding up endless cases.
  - ask: {ja: 最初の 1 巡で B が勝つ確率はいくらか。, en: 'What is the chance that B wins in the first round?'}
    ja: 最初の 1 巡で B が勝つ確率を $w$ とする。A が外す確率に、B が 2 回のうちに命中させる確率（1 − 2 回とも外す確率）を掛ける。各回は独立なので掛け算でよい。
    en: Let $w$ be the chance that B wins in the first round. A must miss, and B must not miss twice. The throws are independent, so multiply.
    work: $$w = <<1 - p>> \times (1 - <<1 - q>>^2) = <<win>>$$
  - ask: {ja: 1 巡で勝負がつかない確率はいくらか。, en: 'What is the chance that a round settles nothing?'}
    ja: 1 巡で勝負がつかない確率を $r$ とする。これは 3 回とも外れる確率である。
    en: Let $r$ be the chance that a round settles nothing, which takes three misses.
    work: $$r = <<1 - p>> \times <<1 - q>>^2 = <<again>>$$
  - ja: B が勝つのは、1 巡目で勝つか、最初に戻ってから確率 $x$ で勝つかのどちらかである。$x = w + rx$ を解くと、B が勝つ確率が得られる。
    en: B wins either in the first round, or with probability $x$ after a restart. Solving $x = w + rx$ gives B's chance of winning.
    work: |
      <<tree(rounds, [p, win, again], ends, [[0, 1], [1, 0], ["x", "1 - x"]], highlight=[2, 4])>>
      $$x = \frac{w}{1 - r} = \frac{<<win>>}{<<1 - again>>} = <<answer>>$$
