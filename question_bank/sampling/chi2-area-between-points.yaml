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
  xs: '[i * (2 * k + 12) / 80 for i in range(81)]'
require:
  - pa + pb != 1
text:
  ja: |
    $Z_1, \ldots, Z_{<<k>>}$ は互いに独立に標準正規分布に従う。図は、それらの 2乗の和 $W$ の確率密度関数である。
    <<density(xs, [pdf(chi2(k), x) for x in xs], shade=[a, b], x_label="W")>>
    影をつけた部分の確率 $P(<<a>> \le W \le <<b>>)$ はいくらか。最も適切なものを一つ選べ。
  en: |
    $Z_1, \ldots, Z_{<<k>>}$ are independent standard normals. The figure shows the density of $W$, the sum of their squares.
    <<density(xs, [pdf(chi2(k), x) for x in xs], shade=[a, b], x_label="W")>>
    What is the shaded probability, $P(<<a>> \le W \le <<b>>)$?
answer:
  number: pa - pb
  digits: 3
  range: [0, 1]
mistakes:
  term-dropped:
    value: pa
    why:
      ja: <<b>> より上側の確率を引いていない。
      en: The area above <<b>> was not taken off.
  term-dropped#2:
    value: 1 - pb
    why:
      ja: <<a>> より下側の確率を引いていない。
      en: The area below <<a>> was not taken off.
  symmetry-assumed:
    value: 1 - 2 * pb
    why:
      ja: 下側の裾も上側と同じ <<pb>> としている。両端をそれぞれ表で調べる。
      en: This takes the lower tail to be <<pb>> like the upper. Look up each end.
  symmetry-assumed#2:
    value: 2 * pa - 1
    why:
      ja: 上側の裾も下側と同じ <<1 - pa>> としている。両端をそれぞれ表で調べる。
      en: This takes the upper tail to be <<1 - pa>> like the lower. Look up each end.
  complement-forgotten:
    value: 1 - pa + pb
    why:
      ja: これは影のない両側の裾の確率である。
      en: That is the area of the two unshaded tails.
  two-tails-for-one:
    value: 1 - 2 * (1 - pa + pb)
    why:
      ja: 裾の確率をそれぞれ 2 倍して引いている。表の値はそのまま片側の確率である。
      en: Each tail was doubled. The table's areas are used as they stand.
solution:
  ja: |
    独立な標準正規変数 <<k>> 個の 2乗和は、自由度 <<k>> のカイ二乗分布に従う。表のこの行で、<<a>> は上側確率 <<pa>>、<<b>> は上側確率 <<pb>> の点である。
    2 点の間の確率は、上側確率の差 $<<pa>> - <<pb>> = <<answer>>$ である。
  en: |
    The sum of <<k>> squared independent standard normals is chi-square on <<k>> degrees of freedom. In that row of the table, <<a>> has <<pa>> above it and <<b>> has <<pb>>.
    The area between them is the difference, $<<pa>> - <<pb>> = <<answer>>$.
