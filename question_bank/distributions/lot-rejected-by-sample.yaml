title: {ja: 抜取検査で返品する確率, en: The chance that a sample rejects a lot}
topic: distributions.hypergeometric
level: 2
terms: [超幾何分布, 非復元抽出]
given:
  total: integer(10, 20)
  bad: integer(3, 7)
  n: integer(3, 5)
steps:
  good: total - bad
  ways: comb(total, n)
  none: comb(good, n)
  one: bad * comb(good, n - 1)
  d: hypergeometric(total, bad, n)
require:
  - good > bad and good > n
text:
  ja: 製品 <<total>> 個の箱に、規格外の品が <<bad>> 個入っている。この箱から無作為に <<n>> 個を同時に取り出し、規格外の品が 2 個以上あれば箱を返品する。返品する確率はいくらか。最も適切なものを一つ選べ。
  en: A box of <<total>> items holds <<bad>> faulty ones. A random sample of <<n>> is taken out at once, and the box is returned if 2 or more of them are faulty. What is the probability that it is returned?
answer:
  number: 1 - (none + one) / ways
  digits: 3
  range: [0, 1]
mistakes:
  replacement-confused:
    value: sf(binomial(n, bad / total), 1)
    why:
      ja: 二項分布 $B(<<n>>, <<bad>>/<<total>>)$ で 2 個以上の確率を求めると <<this>> になる。同時に取り出すのは非復元抽出である。
      en: The binomial $B(<<n>>, <<bad>>/<<total>>)$ gives <<this>> for 2 or more. Taking items together is sampling without replacement.
  complement-forgotten:
    value: cdf(d, 1)
    why:
      ja: $(<<none>> + <<one>>) / <<ways>> = <<this>>$ は返品しない確率である。これを 1 から引く。
      en: $(<<none>> + <<one>>) / <<ways>> = <<this>>$ is the chance that the box is kept. Take it from 1.
  exactly-for-at-least:
    value: pmf(d, 2)
    why:
      ja: ${}_{<<bad>>}C_2 \times {}_{<<good>>}C_{<<n - 2>>} / <<ways>> = <<this>>$ はちょうど 2 個の確率である。3 個以上でも返品する。
      en: ${}_{<<bad>>}C_2 \times {}_{<<good>>}C_{<<n - 2>>} / <<ways>> = <<this>>$ is the chance of exactly 2. More than 2 also returns the box.
  boundary-miscounted:
    value: sf(d, 2)
    why:
      ja: ちょうど 2 個の場合まで引いている。「2 個以上」は 2 個を含む。
      en: The case of exactly 2 is subtracted too, but "2 or more" includes it.
      work: $$1 - (<<none>> + <<one>> + {}_{<<bad>>}C_2 \times {}_{<<good>>}C_{<<n - 2>>}) / <<ways>> = <<this>>$$
  case-missed:
    value: 1 - none / ways
    why:
      ja: $1 - <<none>> / <<ways>> = <<this>>$ は 1 個以上の確率である。1 個の場合も引く。
      en: $1 - <<none>> / <<ways>> = <<this>>$ is the chance of 1 or more. Subtract the case of 1 too.
  case-missed#2:
    value: 1 - one / ways
    why:
      ja: $1 - <<one>> / <<ways>> = <<this>>$ では、0 個の場合を引き忘れている。
      en: $1 - <<one>> / <<ways>> = <<this>>$ forgets to subtract the case of none.
  wrong-n:
    value: comb(bad, 2) / comb(total, 2)
    why:
      ja: ${}_{<<bad>>}C_2 / {}_{<<total>>}C_2 = <<this>>$ は、2 個だけ取り出して両方が規格外となる確率である。取り出すのは <<n>> 個である。
      en: ${}_{<<bad>>}C_2 / {}_{<<total>>}C_2 = <<this>>$ is the chance that a sample of just 2 is all faulty. The sample has <<n>>.
  factor-dropped:
    value: 1 - (none + one / bad) / ways
    why:
      ja: 1 個の場合に、どの規格外の品が出るかの <<bad>> 通りを掛けていない。
      en: The case of 1 lacks the <<bad>> choices of faulty item.
      work: $$1 - (<<none>> + <<one / bad>>) / <<ways>> = <<this>>$$
  factor-dropped#2:
    value: comb(bad, 2) / ways
    why:
      ja: ${}_{<<bad>>}C_2 / <<ways>> = <<this>>$ は、規格外 2 個の選び方しか数えていない。残りの品の選び方と、3 個以上の場合が抜けている。
      en: ${}_{<<bad>>}C_2 / <<ways>> = <<this>>$ counts only the choice of 2 faulty items, not that of the rest of the sample or the cases above 2.
solution:
  - ja: 同時に取り出すのは非復元抽出なので、規格外の個数は超幾何分布に従い、確率は組合せの数の比で求まる。「2 個以上」は、0 個と 1 個の確率を 1 から引くと早い。
    en: Taking items together is sampling without replacement, so the faulty count is hypergeometric and its probabilities are ratios of combinations. For "2 or more", take the chances of 0 and 1 from 1.
  - ask: {ja: 取り出し方は全部で何通りか。, en: 'How many samples are there?'}
    ja: <<total>> 個から <<n>> 個を選ぶ組合せは、どれも同じ確率で起こる。
    en: Every choice of <<n>> from <<total>> is equally likely.
    work: $${}_{<<total>>}C_{<<n>>} = <<ways>>$$
  - ask: {ja: 規格外が 0 個、1 個となるのは、それぞれ何通りか。, en: 'How many samples have no faulty item, and how many have one?'}
    ja: 0 個の場合は、良品 <<good>> 個から <<n>> 個を選ぶ。1 個の場合は、規格外から 1 個、良品から <<n - 1>> 個を選ぶ。
    en: For none, choose <<n>> of the <<good>> good items. For one, choose a faulty item and <<n - 1>> good ones.
    work: |
      $${}_{<<good>>}C_{<<n>>} = <<none>>$$
      $$<<bad>> \times {}_{<<good>>}C_{<<n - 1>>} = <<one>>$$
  - ja: この 2 つ以外が返品となる。図の $x \ge 2$ の高さの合計である。
    en: Every other sample returns the box. This is the total height at $x \ge 2$ in the figure.
    work: |
      $$1 - \frac{<<none>> + <<one>>}{<<ways>>} = <<answer>>$$
      <<spikes(range(n + 1), [pmf(d, x) for x in range(n + 1)], x_label="x")>>
