title: {ja: 時間の合計の正規近似, en: A normal approximation to a total time}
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
method: flat
mistakes:
  multiple-for-sum:
    value: table_sf(normal(), d / (n * sqrt(v)))
    why: {ja: '合計の標準偏差を $<<n>> \times \sqrt{<<v>>}$ とすると <<this>> になる。独立な和で <<n>> 倍になるのは分散である。', en: 'An SD of $<<n>> \times \sqrt{<<v>>}$ for the total gives <<this>>. In an independent sum it is the variance that is multiplied by <<n>>.'}
  complement-forgotten:
    value: table_cdf(normal(), z)
    why: {ja: $P(Z \le <<z>>) = <<this>>$ は、合計が <<c>> 分以下となる確率である。1 から引く。, en: '$P(Z \le <<z>>) = <<this>>$ is the chance of <<c>> minutes or less. Subtract it from 1.'}
  mean-for-variance:
    value: table_sf(normal(), d / sqrt(n * m))
    when: abs(d) < 3 * sqrt(n * m)
    why: {ja: '1 回分の分散を平均と同じとみると $P(Z > <<d>>/\sqrt{<<n * m>>}) = <<this>>$ になる。1 回分の分散は <<v>> である。', en: 'Taking the mean of one time as its variance gives $P(Z > <<d>>/\sqrt{<<n * m>>}) = <<this>>$. That variance is <<v>>.'}
  variance-for-sd:
    value: table_sf(normal(), d / (sqrt(n) * v))
    why: {ja: '合計の標準偏差を $\sqrt{<<n>>} \times <<v>>$ とすると <<this>> になる。分散 <<v>> も根号の中に入れる。', en: 'An SD of $\sqrt{<<n>>} \times <<v>>$ for the total gives <<this>>. The variance <<v>> goes under the root too.'}
  wrong-region:
    value: 0.5 - tail
    why: {ja: $0.5 - <<tail>> = <<this>>$ は、合計が期待値と <<c>> 分の間に入る確率である。求めるのは <<c>> 分より上側である。, en: '$0.5 - <<tail>> = <<this>>$ is the area between the mean and <<c>> minutes. We want the area above <<c>>.'}
  two-tails-for-one:
    value: 2 * tail if z > 0 else 1 - 2 * tail
    why: {ja: 裾の確率を $2 \times <<tail>>$ とすると <<this>> になる。境界は 1 つなので、2 倍しない。, en: 'Taking the tail as $2 \times <<tail>>$ gives <<this>>. There is only one limit, so do not double.'}
  factor-of-two:
    value: table_sf(normal(), 2 * d / spread)
    when: flat
    why: {ja: 1 回分の分散を $<<m>>^2/12$ とすると <<this>> になる。式に入れるのは区間の幅 <<2 * m>> である。, en: 'A variance of $<<m>>^2/12$ for one wait gives <<this>>. The formula takes the whole width, <<2 * m>>.'}
  not-centred:
    value: table_sf(normal(), d / sqrt(n * (v + m^2)))
    why: {ja: 1 回分の 2乗の期待値 <<v + m^2>> を分散とすると <<this>> になる。分散は、そこから平均の 2乗を引いた <<v>> である。, en: 'Using the mean square of one time, <<v + m^2>>, as its variance gives <<this>>. Taking off the squared mean leaves <<v>>.'}
  factor-of-two#2:
    value: tail / 2 if z > 0 else 1 - tail / 2
    why: {ja: 表の値を両側の確率とみて、裾を $<<tail>>/2$ とすると <<this>> になる。表の値はすでに片側である。, en: 'Reading the table as two-sided, and taking the tail as $<<tail>>/2$, gives <<this>>. It is already one-sided.'}
solution:
  - ja: 1 回分の時間は正規分布に従わないが、中心極限定理により、独立な多数の合計は正規分布で近似できる。合計の期待値と標準偏差を求めて標準化する。
    en: One time is not normal, but by the central limit theorem a total of many independent ones nearly is. Find the total's mean and SD, and standardise.
  - ask: {ja: 1 回分の平均と分散はいくらか。, en: 'What are the mean and variance of one time?'}
    ja: 1 回分の平均は <<m>> 分である。<<variance>> である。
    en: One time has mean <<m>> minutes. <<variance>>.
  - ask: {ja: 合計の期待値と標準偏差はいくらか。, en: 'What are the mean and SD of the total?'}
    ja: 独立な和では、期待値も分散も <<n>> 倍になる。期待値は $<<n>> \times <<m>> = <<n * m>>$、標準偏差は $\sqrt{<<n>> \times <<v>>} = <<spread>>$ である。
    en: In an independent sum, both mean and variance are multiplied by <<n>>. The mean is $<<n>> \times <<m>> = <<n * m>>$ and the SD $\sqrt{<<n>> \times <<v>>} = <<spread>>$.
  - ask: {ja: <<c>> 分を標準化するといくらか。, en: 'What is <<c>> minutes, standardised?'}
    ja: 期待値を引いて標準偏差で割り、標準正規分布に従う $Z$ の目盛りに直す。
    en: Subtract the mean and divide by the SD, to put it on the scale of the standard normal $Z$.
    work: |
      $$\frac{<<c>> - <<n * m>>}{<<spread>>} \approx <<z>>$$
      <<shaded_density(normal(), [z], "right")>>
  - when: z > 0
    ja: <<read_area(z)>>合計が <<c>> 分を超える確率は約 <<answer>> である。
    en: <<read_area(z)>> The total exceeds <<c>> minutes with probability about <<answer>>.
  - when: z < 0
    ja: <<read_area(z)>>左右対称なので <<z>> より下側も同じで、合計が <<c>> 分を超える確率は $1 - <<tail>> = <<answer>>$ である。
    en: <<read_area(z)>> By symmetry the area below <<z>> is the same, so the total exceeds <<c>> minutes with probability $1 - <<tail>> = <<answer>>$.
