topic: sampling.clt
level: 2
terms: [中心極限定理, 合計の分布]
stories:
  - flat: false
    what:
      ja: ある窓口で 1 件の処理にかかる時間は、平均 <<m>> 分の指数分布に従う
      en: The time to serve one customer at a counter is exponential with mean <<m>> minutes
    variance:
      ja: 指数分布の分散は平均の 2乗で、$\sigma^2 = <<m>>^2 = <<v>>$
      en: An exponential's variance is its mean squared, $\sigma^2 = <<m>>^2 = <<v>>$
  - flat: true
    what:
      ja: ある停留所でバスを 1 回待つ時間は、0 分から <<2 * m>> 分までの連続一様分布に従う
      en: One wait for a bus is uniform from 0 to <<2 * m>> minutes
    variance:
      ja: 一様分布の分散は幅の 2乗の $1/12$ で、$\sigma^2 = <<2 * m>>^2/12 = <<v>>$
      en: A uniform's variance is its width squared over 12, $\sigma^2 = <<2 * m>>^2/12 = <<v>>$
given:
  m: integer(3, 10)
  n: integer(40, 120, 5)
  c: 5 * round((n * m + choice([-1, 1]) * decimal(0.5, 1.6, 0.1) * m * sqrt(n / 3 if flat else n)) / 5)
steps:
  v: m^2 / 3 if flat else m^2
  spread: sqrt(n * v)
  d: c - n * m
  score: d / spread
  z: round(score, 2)
  tail: table_sf(normal(), abs(z))
require:
  - abs(score - z) < 0.0045  # clear of the edge between two entries of the table
  - abs(z) > 0.4
text:
  ja: <<what>>（架空の設定）。互いに独立な <<n>> 回分の時間の合計が <<c>> 分を超える確率は、正規分布で近似するといくらか。最も適切なものを一つ選べ。
  en: <<what>> (a fictitious setting). By a normal approximation, what is the probability that <<n>> independent such times total more than <<c>> minutes?
answer:
  number: table_sf(normal(), score)
  digits: 3
  range: [0, 1]
mistakes:
  multiple-for-sum:
    value: table_sf(normal(), d / (n * sqrt(v)))
    why:
      ja: 合計の標準偏差を $n\sigma$ としている。独立な和では $\sqrt{n}\sigma$ である。
      en: This takes the total's SD as $n\sigma$. For an independent sum it is $\sqrt{n}\sigma$.
  complement-forgotten:
    value: table_cdf(normal(), z)
    why:
      ja: これは合計が <<c>> 分以下となる確率である。
      en: That is the probability of a total of <<c>> minutes or less.
  mean-for-variance:
    value: table_sf(normal(), d / sqrt(n * m))
    when: abs(d) < 3 * sqrt(n * m)
    why:
      ja: 1 回分の分散を、平均と同じ <<m>> としている。正しくは <<v>> である。
      en: This takes one time's variance to be its mean, <<m>>. It is <<v>>.
  variance-for-sd:
    value: table_sf(normal(), d / (sqrt(n) * v))
    why:
      ja: 合計の標準偏差を $\sqrt{n}\sigma^2$ としている。$\sqrt{n}$ を掛けるのは標準偏差である。
      en: This takes the total's SD as $\sqrt{n}\sigma^2$. It is the SD that is multiplied by $\sqrt{n}$.
  wrong-region:
    value: 0.5 - tail
    why:
      ja: これは合計が期待値と <<c>> 分の間に入る確率である。
      en: That is the probability of a total between its mean and <<c>> minutes.
  two-tails-for-one:
    value: 2 * tail if z > 0 else 1 - 2 * tail
    why:
      ja: 裾の確率を両側の分だけ数えている。境界は <<c>> 分の 1 つだけである。
      en: Both tails were counted, but there is only one limit, <<c>> minutes.
  factor-of-two:
    value: table_sf(normal(), 2 * d / spread)
    when: flat
    why:
      ja: 分散の式に、区間の幅ではなくその半分を入れている。
      en: Half the width was put in the variance formula, not the whole width.
  not-centred:
    value: table_sf(normal(), d / sqrt(n * (v + m^2)))
    why:
      ja: 1 回分の 2乗の期待値を分散としている。分散は、そこから平均の 2乗を引いた <<v>> である。
      en: This takes one time's mean square as its variance. Taking off the squared mean leaves <<v>>.
solution:
  ja: |
    1 回分の平均は <<m>> 分である。<<variance>> である。
    中心極限定理より、合計は近似的に正規分布に従い、期待値は $<<n>> \times <<m>> = <<n * m>>$、標準偏差は $\sqrt{<<n>> \times <<v>>} = <<spread>>$ である。
    $$z = \frac{<<c>> - <<n * m>>}{<<spread>>} \approx <<z>>$$
    正規分布表より <<abs(z):.2f>> の上側確率は <<tail>> だから、$P(Z > <<z>>) = <<answer>>$ である。
  en: |
    One time has mean <<m>> minutes. <<variance>>.
    By the central limit theorem the total is nearly normal, with mean $<<n>> \times <<m>> = <<n * m>>$ and SD $\sqrt{<<n>> \times <<v>>} = <<spread>>$.
    $$z = \frac{<<c>> - <<n * m>>}{<<spread>>} \approx <<z>>$$
    The normal table gives <<tail>> above <<abs(z):.2f>>, so $P(Z > <<z>>) = <<answer>>$.
