topic: probability.events
level: 3
terms: [事象と確率, 加法定理]
stories:
  - setting:
      ja: 1 から <<n>> までの整数が等しい確率で出るルーレットを、独立に <<k>> 回まわす。
      en: A wheel gives each whole number from 1 to <<n>> with equal probability. It is spun <<k>> times independently.
  - setting:
      ja: 1 から <<n>> までの整数を 1 つずつ書いた <<n>> 枚のカードから、無作為に 1 枚引いて戻すことを <<k>> 回繰り返す。
      en: From <<n>> cards numbered 1 to <<n>>, one is drawn at random and put back, <<k>> times in all.
given:
  n: integer(6, 14)
  k: integer(3, 4)
  r: integer(2, n - 2)
steps:
  ways: (r + 1)^k - 2 * r^k + (r - 1)^k
  places: n - r
  total: n^k
text:
  ja: <<setting>>出た数の最大値と最小値の差がちょうど <<r>> になる確率はいくらか。最も適切なものを一つ選べ。
  en: <<setting>> What is the probability that the largest and smallest numbers differ by exactly <<r>>?
answer:
  number: places * ways / total
  digits: 3
  range: [0, 1]
mistakes:
  factor-dropped:
    value: ways / total
    why:
      ja: 最小値を 1 通りに固定している。最小値は <<places>> 通りある。
      en: This fixes the minimum, which has <<places>> possible values.
  overlap-not-subtracted:
    value: places * ((r + 1)^k - 2 * r^k) / total
    why:
      ja: 両端とも出ない場合を 2 回引いたまま、足し戻していない。
      en: Outcomes missing both ends were subtracted twice and not added back.
  condition-overlooked:
    value: places * (r + 1)^k / total
    when: places * (r + 1)^k < total
    why:
      ja: 範囲に収まる出方をすべて数えている。両端の数が実際に出る必要がある。
      en: This counts every outcome within the span. Both ends must actually appear.
  term-dropped:
    value: places * ((r + 1)^k - r^k) / total
    why:
      ja: 一方の端が出ることしか要求していない。
      en: This requires only one of the two ends to appear.
  and-for-or:
    value: places * ((r + 1)^k - (r - 1)^k) / total
    why:
      ja: 両端の少なくとも一方が出る場合を数えている。両方が必要である。
      en: This counts outcomes with either end. Both are needed.
  off-by-one:
    value: (places + 1) * ways / total
    why:
      ja: 最小値は 1 から <<places>> までの <<places>> 通りで、<<places + 1>> 通りではない。
      en: The minimum runs from 1 to <<places>>, not to <<places + 1>>.
  off-by-one#2:
    value: (places - 1) * ways / total
    why:
      ja: 最小値は 1 から <<places>> までの <<places>> 通りで、<<places - 1>> 通りではない。
      en: The minimum has <<places>> possible values, not <<places - 1>>.
  case-missed:
    value: places * k * (k - 1) * (r - 1)^(k - 2) / total
    why:
      ja: 最大値や最小値が 2 回以上出る場合を数えていない。
      en: This misses outcomes in which the maximum or minimum appears more than once.
solution:
  ja: |
    最小値を $m$、最大値を $m + <<r>>$ と固定する。すべてがこの間の <<r + 1>> 個の数に収まる出方から、$m$ が出ない場合と $m + <<r>>$ が出ない場合を引き、2 回引いた「どちらも出ない場合」を足し戻す。
    $$<<r + 1>>^{<<k>>} - 2 \times <<r>>^{<<k>>} + <<r - 1>>^{<<k>>} = <<ways>>$$
    $m$ は 1 から <<places>> までの <<places>> 通りで、互いに排反だから、求める確率は
    $$\frac{<<places>> \times <<ways>>}{<<n>>^{<<k>>}} = \frac{<<places * ways>>}{<<total>>} = <<answer>>$$
  en: |
    Fix the minimum $m$ and the maximum $m + <<r>>$. From the outcomes within these <<r + 1>> numbers, subtract those without $m$ and those without $m + <<r>>$, then add back those without either, which were subtracted twice.
    $$<<r + 1>>^{<<k>>} - 2 \times <<r>>^{<<k>>} + <<r - 1>>^{<<k>>} = <<ways>>$$
    The <<places>> cases $m = 1$ to <<places>> are mutually exclusive, so the probability is
    $$\frac{<<places>> \times <<ways>>}{<<n>>^{<<k>>}} = \frac{<<places * ways>>}{<<total>>} = <<answer>>$$
