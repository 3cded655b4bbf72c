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
      ja: これは最初の 1 巡で B が勝つ確率である。2 巡目以降もある。
      en: That is B winning in the first round. Later rounds count too.
  complement-forgotten:
    value: p / (1 - again)
    why:
      ja: これは A が勝つ確率である。
      en: That is the probability that A wins.
  roles-swapped:
    value: (1 - miss) / (1 - again)
    why:
      ja: 先に A が外す確率を掛けていない。これは B から始める場合の確率である。
      en: A must miss first. This is the probability if B starts.
  overlap-not-subtracted:
    value: (1 - p) * 2 * q / (p + (1 - p) * 2 * q)
    why:
      ja: B が 2 回のうちに命中させる確率を $2 \times <<q>>$ としている。2 回目を投げるのは 1 回目を外したときだけである。
      en: This takes B's chance in two throws as $2 \times <<q>>$. The second throw happens only after a miss.
  case-missed:
    value: (1 - p) * q / (1 - (1 - p) * (1 - q))
    why:
      ja: 1 回ずつ交互に投げるものとして計算している。
      en: This gives B only one throw a round.
  case-missed#2:
    value: win * (1 + again)
    why:
      ja: 2 巡目までしか足していない。
      en: This adds only the first two rounds.
  failure-factor-dropped:
    value: (1 - miss) / (p + 1 - miss)
    why:
      ja: 1 巡での命中確率の比で分けており、A が先に投げる有利さを無視している。
      en: This shares the win by each player's chance of a hit in a round, ignoring that A throws first.
  wrong-denominator:
    value: win / (1 - (1 - p) * (1 - q))
    why:
      ja: 1 巡で勝負がつかない確率に、B が外す確率を 1 回分しか掛けていない。
      en: The chance of an undecided round has only one of B's two misses.
solution:
  ja: |
    A、B、B の 3 回を 1 巡とする。各回は独立なので、1 巡で B が勝つ確率 $w$ と、3 回とも外れる確率 $r$ は
    $$w = <<1 - p>> \times (1 - <<1 - q>>^2) = <<win:.4f>>$$
    $$r = <<1 - p>> \times <<1 - q>>^2 = <<again:.4f>>$$
    3 回とも外れれば最初の状態に戻る。よって B が勝つ確率 $x$ は、排反な 2 つの場合の和として $x = w + rx$ を満たし
    $$x = \frac{w}{1 - r} = \frac{<<win:.4f>>}{<<1 - again:.4f>>} = <<answer>>$$
  en: |
    Call A, B, B a round. By independence, the chance $w$ that B wins in a round and the chance $r$ of three misses are
    $$w = <<1 - p>> \times (1 - <<1 - q>>^2) = <<win:.4f>>$$
    $$r = <<1 - p>> \times <<1 - q>>^2 = <<again:.4f>>$$
    Three misses restart the game. Adding the two exclusive cases, B's chance $x$ satisfies $x = w + rx$, so
    $$x = \frac{w}{1 - r} = \frac{<<win:.4f>>}{<<1 - again:.4f>>} = <<answer>>$$
