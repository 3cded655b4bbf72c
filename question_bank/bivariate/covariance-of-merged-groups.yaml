title: {ja: 2 つの組を合わせた共分散, en: Covariance of two groups merged}
topic: bivariate.correlation
level: 3
terms: [共分散]
given:
  n1: choice([10, 15, 20, 30, 35, 40])
  n2: 50 - n1
  x1: integer(52, 68)
  y1: integer(52, 68)
  x2: x1 + choice([-15, -10, -5, 5, 10, 15])
  y2: y1 + choice([-15, -10, 10, 15])
  c1: integer(25, 65)
  c2: integer(25, 65)
steps:
  mx: (n1 * x1 + n2 * x2) / 50
  my: (n1 * y1 + n2 * y2) / 50
  within: (n1 * c1 + n2 * c2) / 50
  between: (n1 * (x1 - mx) * (y1 - my) + n2 * (x2 - mx) * (y2 - my)) / 50
require:
  - abs(c1 - c2) > 12
text:
  ja: |
    次の表は、2 つの組の数学の得点 $x$ と英語の得点 $y$ の要約である（架空のデータ）。共分散は、偏差の積の和を人数で割った値とする。
    | 組 | 人数 | $x$ の平均 | $y$ の平均 | 共分散 |
    | A | <<n1>> | <<x1>> | <<y1>> | <<c1>> |
    | B | <<n2>> | <<x2>> | <<y2>> | <<c2>> |
    2 つの組を合わせた 50 人の $x$ と $y$ の共分散はいくらか。最も適切なものを一つ選べ。
  en: |
    The table summarises two classes' scores in mathematics, $x$, and English, $y$ (fictitious data). Covariances have divisor $n$.
    | Class | Pupils | Mean of $x$ | Mean of $y$ | Covariance |
    | A | <<n1>> | <<x1>> | <<y1>> | <<c1>> |
    | B | <<n2>> | <<x2>> | <<y2>> | <<c2>> |
    What is the covariance of $x$ and $y$ for all 50 pupils together?
answer: {number: within + between, digits: 1, range: [-inf, inf]}
mistakes:
  between-spread-dropped:
    value: within
    why:
      ja: <<this>> は、組の中の共分散の加重平均である。組の平均のずれの分 <<between>> も足す。
      en: <<this>> is the weighted mean of the covariances within classes. Add the part due to the class means, <<between>>.
  weights-ignored:
    value: (c1 + c2) / 2 + between
    why:
      ja: 組の中の共分散を単純に平均している。人数で重みを付ける。
      en: The covariances within classes have been averaged equally. Weight them by size.
      work: $$(<<c1>> + <<c2>>) / 2 + <<between>> = <<this>>$$
  weights-ignored#2:
    value: within + (x1 - x2) * (y1 - y2) / 4
    why:
      ja: 組の平均のずれを、2 つの組の真ん中から測っている。人数で重みを付けた全体の平均から測る。
      en: The class means have been measured from their midpoint. Measure from the overall means, weighted by size.
      work: $$<<within>> + <<(x1 - x2) / 2>> \times <<(y1 - y2) / 2>> = <<this>>$$
  term-dropped:
    value: between
    why:
      ja: <<this>> は、組の平均のずれの分だけである。組の中の分 <<within>> も足す。
      en: <<this>> is the part due to the class means alone. Add the part within classes, <<within>>.
  sign-reversed:
    value: within - between
    why:
      ja: 組の平均のずれの分を引いている。符号を付けたまま足す。
      en: The part due to the class means has been subtracted. Add it with its own sign.
      work: $$<<within>> - (<<between>>) = <<this>>$$
  wrong-centre:
    value: within + (x1 - x2) * (y1 - y2)
    why:
      ja: 2 つの組の平均の差をそのまま掛けている。ずれは全体の平均から測る。
      en: This multiplies the gaps between the two classes. Measure each class from the overall means.
      work: $$<<within>> + <<x1 - x2>> \times <<y1 - y2>> = <<this>>$$
  division-forgotten:
    value: c1 + c2 + between
    why:
      ja: 組の中の共分散をそのまま足している。人数で加重平均する。
      en: The covariances within classes have been added. Average them by size.
      work: $$<<c1>> + <<c2>> + <<between>> = <<this>>$$
  wrong-weights:
    value: (n2 * c1 + n1 * c2) / 50 + between
    why:
      ja: 共分散に掛ける人数が、A 組と B 組で逆である。
      en: Each covariance has been weighted by the other class's size.
      work: $$(<<n2>> \times <<c1>> + <<n1>> \times <<c2>>) / 50 + <<between>> = <<this>>$$
solution:
  - ja: 各人の全体の平均からの偏差は、「組の平均からの偏差」と「組の平均の、全体の平均からのずれ」の和である。このため全体の共分散も、組の中の分と、組の平均のずれの分の和になる。
    en: A pupil's deviation from the overall mean is the deviation from the class mean plus the class mean's own deviation. So the overall covariance is a part within classes plus a part between them.
  - ask: {ja: 全体の平均はそれぞれいくらか。, en: 'What are the overall means?'}
    ja: 全体の平均 $\bar{x}$、$\bar{y}$ は、組の平均を人数で重み付けして求める。
    en: The overall means $\bar{x}$ and $\bar{y}$ weight the class means by size.
    work: |
      $$\bar{x} = (<<n1>> \times <<x1>> + <<n2>> \times <<x2>>)/50 = <<mx>>$$
      $$\bar{y} = (<<n1>> \times <<y1>> + <<n2>> \times <<y2>>)/50 = <<my>>$$
  - ask: {ja: 組の中の分はいくらか。, en: 'What is the part within classes?'}
    ja: 組の中の分は、各組の共分散の加重平均である。
    en: The part within is the weighted mean of the two covariances.
    work: $$\frac{<<n1>> \times <<c1>> + <<n2>> \times <<c2>>}{50} = <<within>>$$
  - ask: {ja: 組の平均のずれの分はいくらか。, en: 'What is the part between classes?'}
    ja: 組の平均のずれの分は、組ごとに「組の平均 − 全体の平均」を $x$ と $y$ で求めて掛け、加重平均したものである。
    en: For the part between, multiply each class's (class mean − overall mean) of $x$ by that of $y$, and average by size.
    work: $$\frac{<<n1>> \times <<x1 - mx>> \times <<y1 - my>> + <<n2>> \times <<x2 - mx>> \times <<y2 - my>>}{50} = <<between>>$$
  - ja: 2 つを足す。組を合わせると、共分散は組の平均の位置関係にも左右される。
    en: Add the two. Once groups are merged, the covariance also depends on where their means lie.
    work: $$<<within>> + <<between>> = <<answer>>$$
