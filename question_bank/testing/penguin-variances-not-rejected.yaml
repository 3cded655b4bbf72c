title: {ja: 等分散が棄却されない分散の範囲, en: The variances for which equality is not rejected}
topic: testing.variance-ratio
level: 3
terms: [母分散の比の検定, F検定]
reading: true
data: {birds: penguins.csv}
stories:
  - {sex: female, who: {ja: 雌, en: female}}
  - {sex: male, who: {ja: 雄, en: male}}
words:
  kinds: [{ja: アデリー, en: Adelie}, {ja: ヒゲ, en: Chinstrap}, {ja: ジェンツー, en: Gentoo}]
draw:
  sizes: sample([6, 11, 16, 21], 3)
  groups: '[sample([r for r in birds if r.species == s and r.sex == sex], n) for s, n in zip(["adelie", "chinstrap", "gentoo"], sizes)]'
  pick: integer(0, 1)
given:
  ns: sizes
  bill_means: '[round(mean(column(g, "bill_length")), 1) for g in groups[:2]]'
  bill_sds: '[round(sd(column(g, "bill_length")), 2) for g in groups[:2]]'
  wing_means: '[round(mean(column(g, "flipper_length")), 1) for g in groups[:2]]'
  wing_sds: '[round(sd(column(g, "flipper_length")), 2) for g in groups[:2]]'
  base: kinds[pick]
steps:
  b: index(kinds, base)
  v: wing_sds[b]^2
  top: ns[2] - 1
  bottom: ns[b] - 1
  high: table_upper(f(top, bottom), 0.025)
  swapped: table_upper(f(bottom, top), 0.025)
text:
  - ja: 南極のパーマー基地周辺で測定された<<who>>のペンギンから、種ごとに何羽かを無作為に選んだ。次の表はその要約（mm）で、標準偏差は不偏分散の平方根である。ジェンツーペンギンの値は伏せてある。
    en: From <<who>> penguins measured near Palmer Station, Antarctica, some of each species were picked at random. The table summarises them (mm); each SD is the root of the unbiased variance. The Gentoo figures are hidden.
  - |
    | [[種|Species]] | <<kinds>> |
    | [[羽数|Birds]] | <<ns>> |
    | [[くちばしの長さの平均|Mean bill length]] | <<bill_means>> | * |
    | [[くちばしの長さの標準偏差|SD of bill length]] | <<bill_sds>> | * |
    | [[翼の長さの平均|Mean flipper length]] | <<wing_means>> | * |
    | [[翼の長さの標準偏差|SD of flipper length]] | <<wing_sds>> | * |
  - ja: 正規母集団からの独立な無作為標本とみなし、ジェンツーペンギンと<<base>>ペンギンで翼の長さの母分散が等しいかを、有意水準 5%（両裾に 2.5% ずつ）で両側検定する。帰無仮説が棄却されないような、ジェンツーペンギンの不偏分散の範囲として、最も適切なものを一つ選べ。
    en: Regard them as independent random samples from normal populations. Equal variances of flipper length in Gentoos and <<base>>s are tested at 5%, with 2.5% in each tail. Which is the range of the Gentoo unbiased variance for which the null is not rejected?
answer:
  interval: {lower: v / swapped, upper: v * high}
  digits: 1
  range: [0, inf]
mistakes:
  f-lower-point-wrong:
    lower: v / high
    why: '[[自由度を入れ替えずに逆数をとっている。$F(<<bottom>>, <<top>>)$ の点で割る。|This inverts the point without swapping the degrees of freedom. Divide by that of $F(<<bottom>>, <<top>>)$.]] $<<v>> / <<high>> = <<this>>$'
  one-tail-for-two:
    lower: 'v / table_upper(f(bottom, top), 0.05)'
    why: '[[5% の表を使っている。2.5% の表を使う。|This uses the 5% table, not the 2.5% one.]] $<<v>> / <<table_upper(f(bottom, top), 0.05)>> = <<this>>$'
  df-swapped:
    upper: v * swapped
    why: '[[自由度が逆である。分子のジェンツーペンギンの <<top>> を先にする。|This has the degrees of freedom swapped. The Gentoos'' <<top>>, on top, comes first.]] $<<v>> \times <<swapped>> = <<this>>$'
  one-tail-for-two#2:
    upper: 'v * table_upper(f(top, bottom), 0.05)'
    why: '[[5% の表を使っている。2.5% の表を使う。|This uses the 5% table, not the 2.5% one.]] $<<v>> \times <<table_upper(f(top, bottom), 0.05)>> = <<this>>$'
solution:
  - ja: 統計量 $F$ を「ジェンツーペンギンの不偏分散 ÷ <<base>>ペンギンの不偏分散」とする。$F$ が下側と上側の 2.5% 点の間にあれば棄却されないので、その範囲に分母を掛けて分散の範囲に直す。
    en: Let $F$ be the Gentoo unbiased variance over the <<base>> one. The null stands while $F$ is between its lower and upper 2.5% points, so multiply that range by the denominator.
  - ask: '[[分母の不偏分散はいくらか。|What is the variance in the denominator?]]'
    ja: <<base>>ペンギンの翼の長さの標準偏差を 2乗する。
    en: Square the <<base>> SD of flipper length.
    work: $$<<wing_sds[b]>>^2 = <<v>>$$
  - ask: '[[上側と下側の 2.5% 点は、どう求めるか。|How are the upper and lower 2.5% points found?]]'
    ja: 自由度は羽数から 1 を引いて、分子が <<top>>、分母が <<bottom>> である。<<read_point(f(top, bottom), 0.025)>>下側の点は、自由度を入れ替えた上側の点の逆数である。<<read_point(f(bottom, top), 0.025)>>
    en: The degrees of freedom, one less than the counts, are <<top>> on top and <<bottom>> below. <<read_point(f(top, bottom), 0.025)>> The lower point is the reciprocal of the upper point with them swapped. <<read_point(f(bottom, top), 0.025)>>
  - ja: 図の斜線部が $F$ の棄却域である。その 2 つの境界に分母の分散を掛ける。この程度の標本では、分散が 2 倍ほど違っても棄却されない。
    en: The hatched tails are the rejection region of $F$. Multiply both their boundaries by that variance. In samples this small, even a twofold difference of variances is not rejected.
    work: |
      $$<<v>> / <<swapped>> = <<v / swapped:.1f>>, \quad <<v>> \times <<high>> = <<v * high:.1f>>$$
      <<shaded_density(f(top, bottom), [round(1 / swapped, 3), high], "outside")>>
