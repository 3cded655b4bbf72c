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
answer: {number: within + between, digits: 1}
mistakes:
  between-spread-dropped:
    value: within
    why: {ja: 組の中の共分散を平均しただけで、組の平均どうしのずれの分を落としている。, en: This averages the covariances within classes and drops the part due to the class means.}
  weights-ignored:
    value: (c1 + c2) / 2 + between
    why: {ja: 組の中の共分散を、人数で重み付けせずに平均している。, en: The covariances within classes have been averaged without weighting by size.}
  weights-ignored#2:
    value: within + (x1 - x2) * (y1 - y2) / 4
    why: {ja: 組の平均のずれの分を、2 つの組の人数が同じであるかのように求めている。, en: The part due to the class means has been worked as if the classes were the same size.}
  term-dropped:
    value: between
    why: {ja: 組の平均のずれの分だけで、組の中の共分散を落としている。, en: That is the part due to the class means alone; the covariance within classes is missing.}
  sign-reversed:
    value: within - between
    why: {ja: 組の平均のずれの分 <<between>> は、符号を付けたまま足す。, en: 'The part due to the class means, <<between>>, is added with its own sign.'}
  wrong-centre:
    value: within + (x1 - x2) * (y1 - y2)
    why: {ja: 2 つの組の平均の差をそのまま掛けている。ずれは全体の平均から測る。, en: This multiplies the gaps between the two classes. Measure each class from the overall means.}
  division-forgotten:
    value: c1 + c2 + between
    why: {ja: 組の中の共分散を、加重平均せずに足している。, en: The covariances within classes have been added instead of averaged by size.}
  wrong-weights:
    value: (n2 * c1 + n1 * c2) / 50 + between
    why: {ja: 組の中の共分散に掛ける人数が逆である。, en: Each covariance has been weighted by the other class's size.}
solution:
  ja: |
    全体の平均は $\bar{x} = (<<n1>> \times <<x1>> + <<n2>> \times <<x2>>)/50 = <<mx>>$、同様に $\bar{y} = <<my>>$ である。全体の共分散は、組の中の分と、組の平均のずれの分の和になる。
    組の中の分は、共分散の加重平均である。
    $$\frac{<<n1>> \times <<c1>> + <<n2>> \times <<c2>>}{50} = <<within>>$$
    組の平均のずれの分は、全体の平均からの差の積の加重平均である。
    $$\frac{<<n1>> \times <<x1 - mx>> \times <<y1 - my>> + <<n2>> \times <<x2 - mx>> \times <<y2 - my>>}{50} = <<between>>$$
    よって $<<within>> + <<between>> = <<answer>>$ である。組を合わせると、共分散は組の平均の位置関係にも左右される。
  en: |
    The overall means are $\bar{x} = (<<n1>> \times <<x1>> + <<n2>> \times <<x2>>)/50 = <<mx>>$ and likewise $\bar{y} = <<my>>$. The overall covariance is a part within classes plus a part between them.
    The part within is the weighted mean of the covariances.
    $$\frac{<<n1>> \times <<c1>> + <<n2>> \times <<c2>>}{50} = <<within>>$$
    The part between is the weighted mean of the products of the class means' deviations.
    $$\frac{<<n1>> \times <<x1 - mx>> \times <<y1 - my>> + <<n2>> \times <<x2 - mx>> \times <<y2 - my>>}{50} = <<between>>$$
    So the covariance is $<<within>> + <<between>> = <<answer>>$. Once groups are merged, it also depends on where their means lie.
