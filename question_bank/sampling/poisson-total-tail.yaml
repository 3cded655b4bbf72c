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
    why:
      ja: 境界を <<k - 0.5>> としている。<<k>> 件を含むので <<k + 0.5>> である。
      en: This puts the limit at <<k - 0.5>>. As <<k>> is included, it is <<k + 0.5>>.
  continuity-ignored:
    value: table_cdf(normal(), (d - 0.5) / spread)
    why:
      ja: 連続修正をせず、<<k>> をそのまま標準化している。
      en: This standardises <<k>> itself, with no correction.
  variance-for-sd:
    value: table_cdf(normal(), d / m)
    why:
      ja: 分散 <<m>> で割っている。標準偏差はその平方根である。
      en: This divides by the variance, <<m>>, not by its square root.
  rate-not-rescaled:
    value: table_cdf(normal(), d / sqrt(rate))
    when: abs(d) < 3 * sqrt(rate)
    why:
      ja: 分散を 1 日分の <<rate>> のままにしている。分散も <<days>> 倍になる。
      en: The variance was left at one day's <<rate>>. It too is multiplied by <<days>>.
  multiple-for-sum:
    value: table_cdf(normal(), d / (days * sqrt(rate)))
    why:
      ja: 1 日分の標準偏差を <<days>> 倍している。<<days>> 倍になるのは分散である。
      en: One day's SD was multiplied by <<days>>. Multiply the variance instead.
  complement-forgotten:
    value: table_sf(normal(), z)
    why:
      ja: これは合計が <<k>> 件を超える確率である。
      en: That is the probability of more than <<k>>.
  two-tails-for-one:
    value: 2 * tail if z < 0 else 1 - 2 * tail
    why:
      ja: 裾の確率を両側の分だけ数えている。境界は 1 つだけである。
      en: Both tails were counted, but there is only one limit.
  boundary-miscounted:
    value: table_cdf(normal(), (d + 1) / spread)
    why:
      ja: 「<<k + 1>> 件未満」と読み替えた後で 0.5 を足し、<<k + 1>> 件まで含めている。
      en: This rewrites the event as fewer than <<k + 1>> and then adds 0.5, which takes in <<k + 1>>.
solution:
  ja: |
    合計は平均 $<<rate>> \times <<days>> = <<m>>$ のポアソン分布に従う。分散も <<m>> なので、標準偏差は $\sqrt{<<m>>} = <<spread>>$ である。<<k>> 件を含むように境界を <<k + 0.5>> とすると
    $$z = \frac{<<k + 0.5>> - <<m>>}{<<spread>>} \approx <<z>>$$
    正規分布表より <<abs(z):.2f>> の上側確率は <<tail>> だから、$P(Z \le <<z>>) = <<answer>>$ である。
  en: |
    The total is Poisson with mean $<<rate>> \times <<days>> = <<m>>$. Its variance is also <<m>>, so its SD is $\sqrt{<<m>>} = <<spread>>$. To include <<k>>, put the limit at <<k + 0.5>>.
    $$z = \frac{<<k + 0.5>> - <<m>>}{<<spread>>} \approx <<z>>$$
    The normal table gives <<tail>> above <<abs(z):.2f>>, so $P(Z \le <<z>>) = <<answer>>$.
