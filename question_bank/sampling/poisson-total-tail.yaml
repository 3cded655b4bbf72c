title: {ja: ポアソン分布の合計の正規近似, en: A normal approximation to a Poisson total}
topic: sampling.normal-approximation
level: 2
terms: [ポアソン分布の正規近似, 連続修正]
stories:
  - what:
      ja: ある窓口に届く問合せ
      en: enquiries that reach a help desk
  - what:
      ja: ある店に入る修理の依頼
      en: repair jobs that a shop receives
given:
  rate: decimal(2.0, 6.0, 0.5)
  days: integer(8, 20, 2)
  k: rate * days + choice([-1, 1]) * integer(4, 11)
steps:
  m: rate * days
  spread: sqrt(m)
  d: k + 0.5 - m
  score: d / spread
  z: round(score, 2)
  tail: table_sf(normal(), abs(z))
require:
  - abs(score - z) < 0.0045  # clear of the edge between two entries of the table
  - m >= 25 and 0.5 < abs(z) < 1.7
text:
  ja: <<what>>の 1 日の件数は、日ごとに独立に平均 <<rate>> のポアソン分布に従う（架空の設定）。<<days>> 日間の合計が <<k>> 件以下となる確率は、連続修正を行った正規近似でいくらか。最も適切なものを一つ選べ。
  en: The daily number of <<what>> is Poisson with mean <<rate>>, independently each day (a fictitious setting). By the normal approximation with the continuity correction, what is the probability of at most <<k>> in <<days>> days?
answer:
  number: table_cdf(normal(), score)
  digits: 3
  range: [0, 1]
mistakes:
  continuity-reversed:
    value: table_cdf(normal(), (d - 1) / spread)
    why: {ja: '境界を <<k - 0.5>> とすると $P(Z \le <<(d - 1) / spread:.2f>>) = <<this>>$ になる。<<k>> 件を含むので、境界は <<k + 0.5>> である。', en: 'A limit of <<k - 0.5>> gives $P(Z \le <<(d - 1) / spread:.2f>>) = <<this>>$. As <<k>> is included, use <<k + 0.5>>.'}
  continuity-ignored:
    value: table_cdf(normal(), (d - 0.5) / spread)
    why: {ja: '<<k>> をそのまま標準化すると $P(Z \le <<(d - 0.5) / spread:.2f>>) = <<this>>$ になる。連続修正で 0.5 を足す。', en: 'Standardising <<k>> itself gives $P(Z \le <<(d - 0.5) / spread:.2f>>) = <<this>>$. Add 0.5 for the correction.'}
  variance-for-sd:
    value: table_cdf(normal(), d / m)
    why: {ja: 分散で割ると $P(Z \le <<d>>/<<m>>) = <<this>>$ になる。その平方根で割る。, en: 'Dividing by the variance gives $P(Z \le <<d>>/<<m>>) = <<this>>$. Divide by its root.'}
  rate-not-rescaled:
    value: table_cdf(normal(), d / sqrt(rate))
    when: abs(d) < 3 * sqrt(rate)
    why: {ja: '分散を 1 日分のままにすると $P(Z \le <<d>>/\sqrt{<<rate>>}) = <<this>>$ になる。分散も <<days>> 倍になる。', en: 'The variance for one day gives $P(Z \le <<d>>/\sqrt{<<rate>>}) = <<this>>$. It too is multiplied by <<days>>.'}
  multiple-for-sum:
    value: table_cdf(normal(), d / (days * sqrt(rate)))
    why: {ja: '標準偏差を $<<days>>\sqrt{<<rate>>}$ とすると <<this>> になる。<<days>> 倍になるのは分散である。', en: 'An SD of $<<days>>\sqrt{<<rate>>}$ gives <<this>>. It is the variance that is multiplied by <<days>>.'}
  complement-forgotten:
    value: table_sf(normal(), z)
    why: {ja: $P(Z > <<z>>) = <<this>>$ は、合計が <<k>> 件を超える確率である。1 から引く。, en: '$P(Z > <<z>>) = <<this>>$ is the chance of more than <<k>>. Subtract it from 1.'}
  two-tails-for-one:
    value: 2 * tail if z < 0 else 1 - 2 * tail
    why: {ja: 裾の確率を $2 \times <<tail>>$ とすると <<this>> になる。境界は 1 つなので、2 倍しない。, en: 'Taking the tail as $2 \times <<tail>>$ gives <<this>>. There is only one limit, so do not double.'}
  boundary-miscounted:
    value: table_cdf(normal(), (d + 1) / spread)
    why: {ja: '境界を <<k + 1.5>> とすると $P(Z \le <<(d + 1) / spread:.2f>>) = <<this>>$ になる。これでは <<k + 1>> 件まで含んでしまう。', en: 'A limit of <<k + 1.5>> gives $P(Z \le <<(d + 1) / spread:.2f>>) = <<this>>$. That takes in <<k + 1>> as well.'}
solution:
  - ja: 独立なポアソン変数の合計もポアソン分布に従い、平均が大きければ正規分布で近似できる。合計の平均と標準偏差を求め、整数の境界を 0.5 ずらしてから標準化する。
    en: A total of independent Poisson counts is Poisson, and nearly normal when its mean is large. Find its mean and SD, move the whole-number limit by 0.5, and standardise.
  - ask: {ja: 合計の平均と標準偏差はいくらか。, en: 'What are the mean and SD of the total?'}
    ja: 合計の平均は $<<rate>> \times <<days>> = <<m>>$ である。ポアソン分布の分散は平均に等しいので、標準偏差は $\sqrt{<<m>>} = <<spread>>$ である。
    en: The total's mean is $<<rate>> \times <<days>> = <<m>>$. A Poisson's variance equals its mean, so the SD is $\sqrt{<<m>>} = <<spread>>$.
  - ask: {ja: 境界を標準化するといくらか。, en: 'What is the limit, standardised?'}
    ja: <<k>> 件を含み <<k + 1>> 件を含まないので、境界はその中間である。標準正規分布に従う $Z$ の目盛りに直す。
    en: The event includes <<k>> but not <<k + 1>>, so the limit is midway. Put it on the scale of the standard normal $Z$.
    work: |
      $$\frac{<<k + 0.5>> - <<m>>}{<<spread>>} \approx <<z>>$$
      <<shaded_density(normal(), [z], "left")>>
  - when: z < 0
    ja: <<read_area(z)>>左右対称なので、<<z>> より下側の確率も同じである。合計が <<k>> 件以下となる確率は約 <<answer>> である。
    en: <<read_area(z)>> By symmetry the area below <<z>> is the same. The chance of at most <<k>> is about <<answer>>.
  - when: z > 0
    ja: <<read_area(z)>>合計が <<k>> 件以下となるのはその反対側なので、確率は $1 - <<tail>> = <<answer>>$ である。
    en: <<read_area(z)>> At most <<k>> is the other side, so its chance is $1 - <<tail>> = <<answer>>$.
