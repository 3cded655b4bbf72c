title: {ja: 最大値と最小値の差の確率, en: The chance of a given range}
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
      ja: 最小値を 1 通りに固定したままだと $<<ways>>/<<total>> = <<this>>$ になる。最小値は <<places>> 通りある。
      en: With the minimum fixed, $<<ways>>/<<total>> = <<this>>$. It has <<places>> possible values.
  overlap-not-subtracted:
    value: places * ((r + 1)^k - 2 * r^k) / total
    why:
      ja: 両端とも出ない場合を 2 回引いたままである。1 回分を足し戻す。
      en: Outcomes missing both ends came off twice. Add them back once.
      work: $$<<places>> \times (<<r + 1>>^{<<k>>} - 2 \times <<r>>^{<<k>>})/<<total>> = <<this>>$$
  condition-overlooked:
    value: places * (r + 1)^k / total
    when: places * (r + 1)^k < total
    why:
      ja: 範囲に収まる出方をすべて数えると $<<places>> \times <<r + 1>>^{<<k>>}/<<total>> = <<this>>$ になる。両端の数が実際に出る必要がある。
      en: Counting every outcome within the span gives $<<places>> \times <<r + 1>>^{<<k>>}/<<total>> = <<this>>$. Both ends must actually appear.
  term-dropped:
    value: places * ((r + 1)^k - r^k) / total
    why:
      ja: 一方の端が出ない場合しか除いていない。もう一方の端も出る必要がある。
      en: This removes only the outcomes missing one end. The other end must appear too.
      work: $$<<places>> \times (<<r + 1>>^{<<k>>} - <<r>>^{<<k>>})/<<total>> = <<this>>$$
  and-for-or:
    value: places * ((r + 1)^k - (r - 1)^k) / total
    why:
      ja: 両端の少なくとも一方が出る場合を数えている。両方が必要である。
      en: This counts outcomes with either end. Both are needed.
      work: $$<<places>> \times (<<r + 1>>^{<<k>>} - <<r - 1>>^{<<k>>})/<<total>> = <<this>>$$
  off-by-one:
    value: (places + 1) * ways / total
    why:
      ja: 最小値を <<places + 1>> 通りとすると $<<places + 1>> \times <<ways>>/<<total>> = <<this>>$ になる。最小値が <<places + 1>> では、最大値が <<n>> を超える。
      en: With <<places + 1>> minima, $<<places + 1>> \times <<ways>>/<<total>> = <<this>>$. A minimum of <<places + 1>> would put the maximum above <<n>>.
  off-by-one#2:
    value: (places - 1) * ways / total
    why:
      ja: 最小値を <<places - 1>> 通りとすると $<<places - 1>> \times <<ways>>/<<total>> = <<this>>$ になる。1 から <<places>> までの <<places>> 通りある。
      en: With <<places - 1>> minima, $<<places - 1>> \times <<ways>>/<<total>> = <<this>>$. The minimum runs from 1 to <<places>>.
  case-missed:
    value: places * k * (k - 1) * (r - 1)^(k - 2) / total
    why:
      ja: 最大値と最小値が 1 回ずつ出る場合だけを数えている。どちらも 2 回以上出てよい。
      en: This has the maximum and minimum appearing once each. Either may be repeated.
      work: $$<<places>> \times <<k>> \times <<k - 1>> \times <<r - 1>>^{<<k - 2>>}/<<total>> = <<this>>$$
  order-confused:
    value: places * ways / total / 2
    why:
      ja: 最小値が最大値より先に出る場合だけを数えると $<<places>> \times <<ways / 2>>/<<total>> = <<this>>$ になる。逆の順も数える。
      en: Counting only outcomes where the minimum appears before the maximum gives $<<places>> \times <<ways / 2>>/<<total>> = <<this>>$. Count the other order too.
words:
  ends: [{ja: 下端なし, en: No low end}, {ja: 上端なし, en: No high end}]
solution:
  - ja: まず最小値を 1 つに固定し、「すべてが範囲に収まり、しかも両端の数が出る」出方を数える。それに最小値の選び方の数を掛ける。
    en: First fix the minimum, and count the outcomes that stay within the span and include both its ends. Then multiply by the number of possible minima.
  - ask: {ja: 最小値が 1、最大値が <<r + 1>> となる出方は何通りか。, en: 'How many outcomes have minimum 1 and maximum <<r + 1>>?'}
    ja: 最小値が 1、最大値が <<r + 1>> の出方を数える。すべてが 1 から <<r + 1>> までに収まる出方（図の枠）から、下端の 1 が出ない場合と上端の <<r + 1>> が出ない場合を引く。どちらも出ない場合は 2 回引かれるので、1 回足し戻す。
    en: From the outcomes within 1 to <<r + 1>> (the frame), subtract those without the low end and those without the high end. Those without either come off twice, so add them back once.
    work: |
      $$<<r + 1>>^{<<k>>} - 2 \times <<r>>^{<<k>>} + <<r - 1>>^{<<k>>} = <<ways>>$$
      <<venn(ends, [r^k - (r - 1)^k, r^k - (r - 1)^k, (r - 1)^k, ways], [3])>>
  - ask: {ja: 最小値は何通りあるか。, en: 'How many minima are possible?'}
    ja: 最大値は <<n>> 以下なので、最小値は 1 から $<<n>> - <<r>> = <<places>>$ までである。どの最小値でも出方の数は同じである。
    en: The maximum is at most <<n>>, so the minimum runs from 1 to $<<n>> - <<r>> = <<places>>$. Each has the same number of outcomes.
  - ja: 同じ確率で起こるすべての出方で割ると、差がちょうど <<r>> になる確率が得られる。
    en: Divide by all the equally likely outcomes to get the chance of a difference of exactly <<r>>.
    work: $$\frac{<<places>> \times <<ways>>}{<<n>>^{<<k>>}} = \frac{<<places * ways>>}{<<total>>} = <<answer>>$$
