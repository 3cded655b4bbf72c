topic: testing.logic
level: 2
terms: [棄却域, 有意水準, 帰無仮説]
given:
  n: integer(14, 30)
  p0: decimal(0.10, 0.24, 0.01)
  pct: choice([5, 10])
  ps: '[round(pmf(binomial(n, p0), x), 3) for x in range(3, 9)]'
  last: round(sf(binomial(n, p0), 8), 3)
steps:
  cells: concat(ps, [last])
  tails: '[sum(cells[j:]) for j in range(7)]'
  j: sum(x > pct / 100 for x in tails)
require:
  - 1 <= j <= 5
  - cells[j + 1] >= 0.003
  - all(abs(x - pct / 100) > 0.003 for x in tails)
  # The rounded cells must add up to the exact tail, or the exact value could be a wrong option.
  - abs(sf(binomial(n, p0), j + 2) - tails[j]) < 0.0005
text:
  ja: |
    案内を送った <<n>> 人のうち、申し込む人数 $X$ は二項分布 $B(<<n>>, p)$ に従う。帰無仮説 $p = <<p0>>$ の下での確率の一部は次のとおりである。
    | $x$ | <<range(3, 9)>> | 9 以上 |
    | 確率 | <<ps>> | <<last>> |
    対立仮説を $p > <<p0>>$ とし、有意水準 <<pct>>% を超えない範囲で最も広い $X \ge c$ の形の棄却域を用いる。帰無仮説が正しいときに棄却する確率はいくらか。最も適切なものを一つ選べ。
  en: |
    Of <<n>> people sent an offer, the number $X$ who apply follows $B(<<n>>, p)$. These are some of its probabilities under the null hypothesis $p = <<p0>>$.
    | $x$ | <<range(3, 9)>> | 9 or more |
    | probability | <<ps>> | <<last>> |
    Against $p > <<p0>>$ we use the largest region of the form $X \ge c$ that keeps to the <<pct>>% level. What is the probability of rejecting when the null is true?
answer:
  number: tails[j]
  digits: 3
  range: [0, 1]
mistakes:
  exactly-for-at-least:
    value: cells[j]
    why:
      ja: これは $X = <<j + 3>>$ だけの確率である。それ以上の値の確率も足す。
      en: That is $X = <<j + 3>>$ alone. Add the larger values too.
  boundary-miscounted:
    value: tails[j + 1]
    why:
      ja: $X = <<j + 3>>$ を棄却域に入れても有意水準を超えない。
      en: The region can also take in $X = <<j + 3>>$ without exceeding the level.
  term-dropped:
    value: tails[j] - last
    why: {ja: 「9 以上」の確率を足していない。, en: The probability of 9 or more has been left out.}
  off-by-one:
    value: tails[j - 1]
    why:
      ja: $X \ge <<j + 2>>$ では有意水準を超える。
      en: The region $X \ge <<j + 2>>$ exceeds the level.
  discrete-for-continuous:
    value: pct / 100
    why:
      ja: 離散分布では、棄却域の確率は有意水準にちょうど一致するとは限らない。
      en: With a discrete distribution the region's probability need not equal the level.
  complement-forgotten: 1 - tails[j]
  two-tails-for-one: 2 * tails[j]
solution:
  ja: |
    大きい値の方から確率を足し、<<pct / 100>> を超える直前で止める。
    $$P(X \ge <<j + 3>>) = <<cells[j:]:.3f sum>> = <<answer>>$$
    $$P(X \ge <<j + 2>>) = <<cells[j - 1]>> + <<answer>> = <<tails[j - 1]>> > <<pct / 100>>$$
    棄却域は $X \ge <<j + 3>>$ で、正しい帰無仮説を棄却する確率は、有意水準より小さい <<answer>> である。
  en: |
    Add the probabilities from the top, stopping just before they pass <<pct / 100>>.
    $$P(X \ge <<j + 3>>) = <<cells[j:]:.3f sum>> = <<answer>>$$
    $$P(X \ge <<j + 2>>) = <<cells[j - 1]>> + <<answer>> = <<tails[j - 1]>> > <<pct / 100>>$$
    The region is $X \ge <<j + 3>>$, and a true null is rejected with probability <<answer>>, which is below the level.
