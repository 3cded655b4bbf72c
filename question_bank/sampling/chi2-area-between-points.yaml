title: {ja: カイ二乗分布の2点間の確率, en: Chi-square probability between two points}
topic: sampling.chi2
level: 1
terms: [カイ二乗分布, 分布表の活用, 自由度]
given:
  k: integer(5, 20)
  a: table_upper(chi2(k), choice([0.99, 0.975, 0.95, 0.90]))
  b: table_upper(chi2(k), choice([0.10, 0.05, 0.025, 0.01]))
steps:
  pa: table_sf(chi2(k), a)
  pb: table_sf(chi2(k), b)
require:
  - pa + pb != 1
text:
  ja: |
    $Z_1, \ldots, Z_{<<k>>}$ は互いに独立に標準正規分布に従う。図は、それらの 2乗の和 $W$ の確率密度関数である。
    <<shaded_density(chi2(k), [a, b], "between", x_label="W")>>
    影をつけた部分の確率 $P(<<a>> \le W \le <<b>>)$ はいくらか。最も適切なものを一つ選べ。
  en: |
    $Z_1, \ldots, Z_{<<k>>}$ are independent standard normals. The figure shows the density of $W$, the sum of their squares.
    <<shaded_density(chi2(k), [a, b], "between", x_label="W")>>
    What is the shaded probability, $P(<<a>> \le W \le <<b>>)$?
answer:
  number: pa - pb
  digits: 3
  range: [0, 1]
mistakes:
  term-dropped:
    value: pa
    why: {ja: <<this>> は <<a>> より上側の全体である。<<b>> より上側の <<pb>> を引く。, en: '<<this>> is everything above <<a>>. Take off the <<pb>> above <<b>>.'}
  term-dropped#2:
    value: 1 - pb
    why: {ja: $1 - <<pb>> = <<this>>$ は <<b>> より下側の全体である。<<a>> より下側の <<1 - pa>> も引く。, en: '$1 - <<pb>> = <<this>>$ is everything below <<b>>. Take off the <<1 - pa>> below <<a>> too.'}
  symmetry-assumed:
    value: 1 - 2 * pb
    why: {ja: 下側の裾も上側と同じとみると $1 - 2 \times <<pb>> = <<this>>$ になる。両端をそれぞれ表で調べる。, en: 'Taking the lower tail to match the upper gives $1 - 2 \times <<pb>> = <<this>>$. Look up each end.'}
  symmetry-assumed#2:
    value: 2 * pa - 1
    why: {ja: 上側の裾も下側と同じとみると $1 - 2 \times <<1 - pa>> = <<this>>$ になる。両端をそれぞれ表で調べる。, en: 'Taking the upper tail to match the lower gives $1 - 2 \times <<1 - pa>> = <<this>>$. Look up each end.'}
  complement-forgotten:
    value: 1 - pa + pb
    why: {ja: $<<1 - pa>> + <<pb>> = <<this>>$ は、影のない両側の裾の確率である。1 から引く。, en: '$<<1 - pa>> + <<pb>> = <<this>>$ is the two unshaded tails. Subtract it from 1.'}
  two-tails-for-one:
    value: 1 - 2 * (1 - pa + pb)
    why: {ja: 裾をそれぞれ 2 倍すると $1 - 2 \times (<<1 - pa>> + <<pb>>) = <<this>>$ になる。表の確率はそのまま使う。, en: 'Doubling each tail gives $1 - 2 \times (<<1 - pa>> + <<pb>>) = <<this>>$. Use the areas as they stand.'}
  factor-of-two:
    value: 1 - (1 - pa + pb) / 2
    why: {ja: 表の確率を両側の合計とみて半分にすると $1 - (<<1 - pa>> + <<pb>>)/2 = <<this>>$ になる。表の確率は片側のものである。, en: 'Halving the areas, as if they were two-sided, gives $1 - (<<1 - pa>> + <<pb>>)/2 = <<this>>$. They are already one-sided.'}
  sign-reversed:
    value: pa + pb
    why: {ja: 上側確率を足すと $<<pa>> + <<pb>> = <<this>>$ になる。2 点の間は上側確率の差である。, en: 'Adding the upper areas gives $<<pa>> + <<pb>> = <<this>>$. The area between is their difference.'}
solution:
  - ja: 独立な標準正規変数の 2乗の和はカイ二乗分布に従い、足した個数が自由度になる。表には各点より上側の確率が載っているので、2 点の間の確率はその差で求める。
    en: A sum of squared independent standard normals is chi-square, with one degree of freedom for each. The table gives the area above each point, so the area between two is a difference.
  - ask: {ja: <<a>> より上側の確率はいくらか。, en: 'What is the area above <<a>>?'}
    ja: 自由度は <<k>> である。<<read_point(chi2(k), pa)>>よって <<a>> より上側の確率は <<pa>> である。
    en: There are <<k>> degrees of freedom. <<read_point(chi2(k), pa)>> So the area above <<a>> is <<pa>>.
  - ask: {ja: <<b>> より上側の確率はいくらか。, en: 'What is the area above <<b>>?'}
    ja: <<read_point(chi2(k), pb)>>よって <<b>> より上側の確率は <<pb>> である。
    en: <<read_point(chi2(k), pb)>> So the area above <<b>> is <<pb>>.
  - ja: 差をとると、$W$ が 2 点の間に入る確率、つまり影の部分の面積が残る。
    en: The difference leaves the shaded area, the chance that $W$ lies between the two.
    work: $$<<pa>> - <<pb>> = <<answer>>$$
