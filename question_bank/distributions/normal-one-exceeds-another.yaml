title: {ja: 一方が他方を上回る確率, en: The chance that one normal exceeds another}
topic: distributions.normal-sums
level: 2
terms: [正規分布, 再生性, 一次式の分布]
stories:
  - setup:
      ja: A と B の通勤時間（分）は互いに独立で、A は平均 <<ma>>、標準偏差 <<sa>>、B は平均 <<mb>>、標準偏差 <<sb>> の正規分布に従う。A の通勤時間が B より <<c>> 分以上長い
      en: The commuting times (minutes) of A and B are independent and normal, A with mean <<ma>> and SD <<sa>>, B with mean <<mb>> and SD <<sb>>. What is the probability that A takes at least <<c>> minutes longer than B?
  - setup:
      ja: 品種 A の卵の重さ（g）は平均 <<ma>>、標準偏差 <<sa>>、品種 B は平均 <<mb>>、標準偏差 <<sb>> の正規分布に従う。独立に 1 個ずつ選ぶとき、A の卵が B より <<c>> g 以上重い
      en: Egg weights (g) are normal, with mean <<ma>> and SD <<sa>> for breed A and mean <<mb>> and SD <<sb>> for breed B. One of each is chosen independently. What is the probability that the A egg is at least <<c>> g heavier?
given:
  mb: integer(45, 60)
  ma: mb + integer(2, 10)
  sa: integer(3, 8)
  sb: integer(3, 8)
  c: integer(2, 14)
steps:
  v: sa^2 + sb^2
  s: sqrt(v)
  gap: c - ma + mb
  z: gap / s
  prob: table_sf(normal(), z)
  tail: table_sf(normal(), abs(z))
require:
  - abs(z) > 0.35 and abs(z) < 1.5
  - abs(abs(z) - abs(round(z, 2))) < 0.0045
text:
  ja: <<setup>>確率はいくらか。最も適切なものを一つ選べ。
  en: <<setup>>
answer:
  number: prob
  digits: 2
  range: [0, 1]
mistakes:
  wrong-tail:
    value: 1 - prob
    why:
      ja: $1 - <<prob>> = <<this>>$ は差が <<c>> を下回る確率である。求めるのは上側である。
      en: $1 - <<prob>> = <<this>>$ is the chance that the difference is below <<c>>. The upper side is asked for.
  sds-added:
    value: table_sf(normal(), gap / (sa + sb))
    why:
      ja: 標準偏差どうしを足している。分散を足してから平方根をとる。
      en: This adds the SDs. Add the variances and take the root.
      work: $$P(Z > <<gap>> / (<<sa>> + <<sb>>)) = <<this>>$$
  variances-subtracted:
    value: table_sf(normal(), gap / sqrt(abs(sa^2 - sb^2)))
    when: gap^2 < 6 * abs(sa^2 - sb^2)
    why:
      ja: 分散を引いている。独立な変数の差でも、分散は和になる。
      en: This subtracts the variances. They add, even for a difference.
      work: $$P(Z > <<gap>> / \sqrt{<<max(sa, sb)^2>> - <<min(sa, sb)^2>>}) = <<this>>$$
  variance-for-sd:
    value: table_sf(normal(), gap / v)
    why:
      ja: 差の分散 <<v>> の平方根をとらずに割っている。
      en: This divides by the variance of the difference, <<v>>, not its root.
      work: $$P(Z > <<gap>> / <<v>>) = <<this>>$$
  one-variance-only:
    value: table_sf(normal(), gap / sa)
    when: abs(gap / sa) < 2.5
    why:
      ja: A のばらつきだけを使っている。B の分散も足す。
      en: This uses the spread of A alone. Add the variance of B.
      work: $$P(Z > <<gap>> / <<sa>>) = <<this>>$$
  not-centred:
    value: table_sf(normal(), c / s)
    when: abs(c / s) < 2.5
    why:
      ja: 差の平均 <<ma - mb>> を引かずに標準化している。
      en: The mean difference, <<ma - mb>>, has not been subtracted.
      work: $$P(Z > <<c>> / <<s>>) = <<this>>$$
  term-dropped:
    value: table_sf(normal(), (mb - ma) / s)
    when: abs((mb - ma) / s) < 2.5
    why:
      ja: これは A が B を少しでも上回る確率である。境界は 0 ではなく <<c>> である。
      en: That is the chance that A exceeds B at all. The boundary is <<c>>, not 0.
      work: $$P(Z > (0 - <<ma - mb>>) / <<s>>) = <<this>>$$
  square-forgotten:
    value: table_sf(normal(), gap / sqrt(sa + sb))
    when: abs(gap / sqrt(sa + sb)) < 2.5
    why:
      ja: 標準偏差を2乗せずに足し、その平方根をとっている。
      en: This takes the root of the summed SDs, without squaring them.
      work: $$P(Z > <<gap>> / \sqrt{<<sa>> + <<sb>>}) = <<this>>$$
  wrong-region:
    value: abs(0.5 - prob)
    why:
      ja: $0.5 - <<tail>> = <<this>>$ は、差の平均と <<c>> の間の面積である。求めるのは <<c>> より右の全体である。
      en: $0.5 - <<tail>> = <<this>>$ is the area between the mean difference and <<c>>. All the area right of <<c>> is wanted.
  two-tails-for-one:
    value: 2 * tail if z > 0 else 1 - 2 * tail
    why:
      ja: 裾の確率 <<tail>> を両側の分として 2 倍して使うと <<this>> になる。境界は 1 つなので、裾も片側だけである。
      en: Using the tail of <<tail>> twice, once for each side, gives <<this>>. There is one boundary, so one tail.
  factor-of-two:
    value: tail / 2 if z > 0 else 1 - tail / 2
    why:
      ja: 表の <<tail>> を半分にして使うと <<this>> になる。表の値はすでに片側の確率である。
      en: Halving the table's <<tail>> leads to <<this>>. The table already gives one tail.
solution:
  - ja: 2 つの変数を比べるには、A から B を引いた差 $D$ を 1 つの変数として考える。独立な正規変数の差は正規分布に従うので、その平均と分散を求めて標準化する。
    en: To compare two variables, treat the difference $D$, A less B, as one. A difference of independent normals is normal, so find its mean and variance and standardise.
  - ask: {ja: 差の平均と分散はいくらか。, en: 'What are the mean and variance of the difference?'}
    ja: 平均は引き算になるが、どちらのばらつきも差をばらつかせるので、分散は足し算になる。
    en: The means subtract, but both variables add to the spread, so the variances add.
    work: |
      $$E[D] = <<ma>> - <<mb>> = <<ma - mb>>$$
      $$V[D] = <<sa>>^2 + <<sb>>^2 = <<v>>$$
  - ask: {ja: '境界の <<c>> を標準化するといくらか。', en: 'What is the boundary, <<c>>, standardised?'}
    ja: 差の平均を引いて差の標準偏差で割り、標準正規分布に従う $Z$ の目盛りに直す。
    en: Subtract the mean of $D$ and divide by its SD, to reach the scale of the standard normal $Z$.
    work: |
      $$\frac{<<c>> - <<ma - mb>>}{\sqrt{<<v>>}} = <<z:.2f>>$$
      <<shaded_density(normal(ma - mb, v), [c], "right", x_label="D")>>
  - ja: <<read_area(z)>><<"境界は平均より下なので、対称性によりこれは左の裾の面積に等しく、1 から引く。" if z < 0 else "">>A が B を <<c>> 以上上回る確率は、約 <<answer>> である。
    en: <<read_area(z)>> <<"The boundary is below the mean, so by symmetry this is the left tail; take it from 1. " if z < 0 else "">>A exceeds B by <<c>> or more with probability about <<answer>>.
