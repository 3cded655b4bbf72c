title: {ja: 離散分布の棄却域の実際の確率, en: The actual size of a discrete rejection region}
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
  - ja: 案内を送った <<n>> 人のうち、申し込む人数 $X$ は二項分布 $B(<<n>>, p)$ に従う。帰無仮説 $p = <<p0>>$ の下での確率の一部は次のとおりである。
    en: Of <<n>> people sent an offer, the number $X$ who apply follows $B(<<n>>, p)$. These are some of its probabilities under the null hypothesis $p = <<p0>>$.
  - |
    | $x$ | <<range(3, 9)>> | [[9 以上|9 or more]] |
    | [[確率|probability]] | <<ps>> | <<last>> |
  - ja: 対立仮説を $p > <<p0>>$ とし、有意水準 <<pct>>% を超えない範囲で最も広い $X \ge c$ の形の棄却域を用いる。帰無仮説が正しいときに棄却する確率はいくらか。最も適切なものを一つ選べ。
    en: Against $p > <<p0>>$ we use the largest region of the form $X \ge c$ that keeps to the <<pct>>% level. What is the probability of rejecting when the null is true?
answer:
  number: tails[j]
  digits: 3
  range: [0, 1]
mistakes:
  exactly-for-at-least:
    value: cells[j]
    why: '[[<<this>> は $X = <<j + 3>>$ だけの確率である。それより大きい値の確率も足す。|<<this>> is $X = <<j + 3>>$ alone. Add the larger values too.]]'
  boundary-miscounted:
    value: tails[j + 1]
    why: '[[<<this>> は $X \ge <<j + 4>>$ の確率である。<<j + 3>> を棄却域に加えても有意水準を超えない。|<<this>> is for $X \ge <<j + 4>>$. The region can take in <<j + 3>> and still keep to the level.]]'
  term-dropped:
    value: tails[j] - last
    why: '[[<<j + 3>> から 8 までの和は <<this>> である。「9 以上」の <<last>> も足す。|From <<j + 3>> to 8 the sum is <<this>>. Add the <<last>> for 9 or more.]]'
  off-by-one:
    value: tails[j - 1]
    why: '[[<<this>> は $X \ge <<j + 2>>$ の確率で、有意水準を超える。1 つ手前で止める。|<<this>> is for $X \ge <<j + 2>>$, and exceeds the level. Stop one sooner.]]'
  discrete-for-continuous:
    value: pct / 100
    why: '[[<<this>> は有意水準そのものである。離散分布では確率が飛び飛びに増えるので、表から足して求める。|<<this>> is the level itself. Discrete probabilities grow in jumps, so add them from the table.]]'
  complement-forgotten:
    value: 1 - tails[j]
    why: '[[棄却しない確率である。1 から引かない。|This is the chance of not rejecting. Do not subtract from 1.]] $1 - <<tails[j]>> = <<this>>$'
  two-tails-for-one:
    value: 2 * tails[j]
    why: '[[棄却域は上側だけなので、2 倍しない。|The region has one tail, so do not double.]] $2 \times <<tails[j]>> = <<this>>$'
  wrong-cell:
    value: cells[j - 1]
    why: '[[<<this>> は $X = <<j + 2>>$ だけの確率である。有意水準と比べるのは、ある値以上の確率の合計である。|<<this>> is $X = <<j + 2>>$ alone. It is the total from a value upwards that is compared with the level.]]'
  exactly-for-at-least#2:
    value: cells[j + 1]
    why: '[[<<this>> は $X = <<j + 4>>$ の欄の値だけである。棄却域 $X \ge <<j + 3>>$ の欄をすべて足す。|<<this>> is just the cell for $X = <<j + 4>>$. Add every cell of the region $X \ge <<j + 3>>$.]]'
    when: j < 5
solution:
  - ja: 離散分布では、棄却域の確率を有意水準にちょうど合わせられない。大きい値の方から確率を足していき、有意水準を超える直前で止める。
    en: A discrete region cannot be tuned to match the level. Add probabilities from the top, and stop just before they pass it.
  - ask: '[[右端からどこまで足すと、有意水準を超えるか。|Adding from the right, where does the total pass the level?]]'
    ja: <<j + 2>> まで足すと <<pct / 100>> を超えるので、<<j + 2>> は棄却域に入れられない。
    en: Adding down to <<j + 2>> passes <<pct / 100>>, so <<j + 2>> cannot be in the region.
    work: $$P(X \ge <<j + 2>>) = <<cells[j - 1:]:.3f sum>> = <<tails[j - 1]>>$$
  - ja: 棄却域は $X \ge <<j + 3>>$ である。正しい帰無仮説を棄却する確率は、有意水準より小さくなる。
    en: The region is $X \ge <<j + 3>>$. A true null is rejected less often than the level allows.
    work: $$P(X \ge <<j + 3>>) = <<cells[j:]:.3f sum>> = <<answer>>$$
