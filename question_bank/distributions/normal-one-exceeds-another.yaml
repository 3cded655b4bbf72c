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
require:
  - abs(z) > 0.35 and abs(z) < 1.5
text:
  ja: <<setup>>確率はいくらか。最も適切なものを一つ選べ。
  en: <<setup>>
answer:
  number: prob
  digits: 2
  range: [0, 1]
mistakes:
  wrong-tail: 1 - prob
  sds-added: table_sf(normal(), gap / (sa + sb))
  variances-subtracted:
    value: table_sf(normal(), gap / sqrt(abs(sa^2 - sb^2)))
    when: gap^2 < 6 * abs(sa^2 - sb^2)
  variance-for-sd:
    value: table_sf(normal(), gap / v)
    why:
      ja: 差の分散 <<v>> の平方根をとらずに割っている。
      en: This divides by the variance of the difference, <<v>>, not its root.
  one-variance-only:
    value: table_sf(normal(), gap / sa)
    when: abs(gap / sa) < 2.5
    why:
      ja: A のばらつきだけを使っている。
      en: This uses the spread of A alone.
  not-centred:
    value: table_sf(normal(), c / s)
    when: abs(c / s) < 2.5
    why:
      ja: 差の平均 <<ma - mb>> を引いていない。
      en: The mean difference, <<ma - mb>>, has not been subtracted.
  term-dropped:
    value: table_sf(normal(), (mb - ma) / s)
    when: abs((mb - ma) / s) < 2.5
    why:
      ja: これは A が B を少しでも上回る確率である。
      en: That is the chance that A exceeds B at all.
  square-forgotten:
    value: table_sf(normal(), gap / sqrt(sa + sb))
    when: abs(gap / sqrt(sa + sb)) < 2.5
    why:
      ja: 標準偏差を2乗せずに足し、その平方根をとっている。
      en: This takes the root of the summed SDs, without squaring them.
solution:
  ja: |
    A から B を引いた差も正規分布に従い、平均は $<<ma>> - <<mb>> = <<ma - mb>>$、分散は和の $<<sa>>^2 + <<sb>>^2 = <<v>>$ である。
    $$z = \frac{<<c>> - <<ma - mb>>}{\sqrt{<<v>>}} = <<z:.2f>>$$
    表より <<abs(z):.2f>> の上側確率は <<table_sf(normal(), abs(z))>> で、求める確率は<<"これを 1 から引いた" if z < 0 else "">>約 <<answer>> である。
  en: |
    The difference A − B is normal with mean $<<ma>> - <<mb>> = <<ma - mb>>$. The variances add, $<<sa>>^2 + <<sb>>^2 = <<v>>$.
    $$z = \frac{<<c>> - <<ma - mb>>}{\sqrt{<<v>>}} = <<z:.2f>>$$
    The table's upper tail at <<abs(z):.2f>> is <<table_sf(normal(), abs(z))>>, so the probability is <<"1 minus this, " if z < 0 else "">>about <<answer>>.
