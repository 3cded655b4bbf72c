title: {ja: 下側の棄却域をもつ F 検定, en: An F test in the lower tail}
topic: testing.variance-ratio
level: 3
terms: [母分散の比の検定, F検定]
given:
  n1: choice([6, 11, 16, 21, 26, 31])
  n2: choice([6, 11, 16, 21])
  s2: decimal(4.0, 9.0, 0.1)
  s1: round(s2 * sqrt(table_lower(f(n1 - 1, n2 - 1), 0.05) * decimal(0.5, 1.5, 0.01)), 1)
steps:
  ratio: s1^2 / s2^2
  top: table_upper(f(n2 - 1, n1 - 1), 0.05)
  point: 1 / top
  reject: ratio < point
require:
  - n1 != n2 and abs(ratio - point) > 0.015
text:
  ja: |
    新旧の製法による製品の強度は正規分布に従う。独立に無作為抽出した新製法の <<n1>> 個と旧製法の <<n2>> 個で、標準偏差（不偏分散の平方根）は順に <<s1>>、<<s2>> であった（架空のデータ）。
    新製法の方が母分散が小さいといえるかを、有意水準 5% で片側検定する。新製法を分子とする F 統計量は（ア）、棄却限界値は（イ）であり、帰無仮説を（ウ）。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    Strengths under a new and an old process are normal. Independent random samples of <<n1>> new and <<n2>> old items have SDs (roots of the unbiased variances) <<s1>> and <<s2>> (fictitious data).
    We test one-sidedly at 5% whether the new process has the smaller variance. The F statistic with the new process on top is (a) and its critical value is (b), so we (c) the null hypothesis.
    Which combination fills the blanks?
answer:
  blanks:
    - number: ratio
      digits: 3
      range: [0, inf]
      mistakes:
        sd-for-variance:
          value: s1 / s2
          why: '[[標準偏差の比である。2乗して分散の比にする。|This is the ratio of SDs. Square them to get variances.]] $<<s1>> / <<s2>> = <<this>>$'
        ss-for-ms:
          value: ratio * (n1 - 1) / (n2 - 1)
          why: '[[偏差平方和の比である。不偏分散の比に自由度は掛けない。|This is the ratio of sums of squares. Do not multiply the variances by their degrees of freedom.]] $(<<n1 - 1>> \times <<s1>>^2) / (<<n2 - 1>> \times <<s2>>^2) = <<this>>$'
        extra-division:
          value: ratio * n2 / n1
          why: '[[分散を標本サイズで割っている。不偏分散をそのまま比べる。|Each variance was divided by its sample size. Compare the variances themselves.]] $(<<s1>>^2 / <<n1>>) / (<<s2>>^2 / <<n2>>) = <<this>>$'
    - number: point
      digits: 3
      range: [0, inf]
      mistakes:
        f-lower-point-wrong:
          value: 1 / upper(f(n1 - 1, n2 - 1), 0.05)
          why: '[[$F(<<n1 - 1>>, <<n2 - 1>>)$ の上側 5% 点の逆数である。逆数をとるときは自由度も入れ替える。|This inverts the upper 5% point of $F(<<n1 - 1>>, <<n2 - 1>>)$. Swap the degrees of freedom too.]] $1 / <<upper(f(n1 - 1, n2 - 1), 0.05)>> = <<this>>$'
        two-tails-for-one:
          value: 1 / table_upper(f(n2 - 1, n1 - 1), 0.025)
          why: '[[両側検定の 2.5% の表を使っている。片側なので 5% の表を使う。|This uses the 2.5% table, for two sides. Use the 5% table.]] $1 / <<table_upper(f(n2 - 1, n1 - 1), 0.025)>> = <<this>>$'
        wrong-tail:
          value: upper(f(n1 - 1, n2 - 1), 0.05)
          why: '[[<<this>> は上側 5% 点である。「小さい」を示すには下側の点を使う。|<<this>> is the upper 5% point. To show "smaller", use the lower one.]]'
    - verdict: ratio < point
      why: '[[棄却域は下側にあり、統計量 <<ratio:.3f>> は <<point:.3f>> を<<"下回る" if reject else "下回らない">>。|The region is the lower tail, and the statistic <<ratio:.3f>> is <<"below" if reject else "above">> <<point:.3f>>.]]'
solution:
  - ja: 2 つの母分散は、不偏分散の比 $F$ で比べる。分子の新製法の分散が小さいほど $F$ は 0 に近づくので、棄却域は F 分布の下側にとる。
    en: Two variances are compared by the ratio $F$ of their unbiased estimates. A smaller variance on top pulls $F$ towards 0, so the region is the lower tail.
  - ask: '[[統計量はいくらか。|What is the statistic?]]'
    ja: 標準偏差を 2乗して分散にし、比をとる。自由度は標本サイズから 1 を引いて、分子が <<n1 - 1>>、分母が <<n2 - 1>> である。
    en: Square the SDs and divide. The degrees of freedom, one less than each size, are <<n1 - 1>> on top and <<n2 - 1>> below.
    work: $$F = <<s1>>^2 / <<s2>>^2 = <<ratio:.3f>>$$
  - ask: '[[表にない下側 5% 点は、どう求めるか。|The table has no lower 5% point, so how is it found?]]'
    ja: 分子と分母を入れ替えた $1/F$ は $F(<<n2 - 1>>, <<n1 - 1>>)$ に従うので、その上側 5% 点の逆数をとる。<<read_point(f(n2 - 1, n1 - 1), 0.05)>>
    en: Turned over, $1/F$ follows $F(<<n2 - 1>>, <<n1 - 1>>)$, so invert that distribution's upper 5% point. <<read_point(f(n2 - 1, n1 - 1), 0.05)>>
    work: $$1 / <<top>> = <<point:.3f>>$$
  - ja: 統計量はこの値を<<"下回る" if reject else "下回らない">>ので、帰無仮説を<<answer[2]>>。新製法の母分散の方が小さいと<<"いえる" if reject else "はいえない">>。
    en: The statistic is <<"below" if reject else "above">> this, so we <<answer[2]>> the null; the new variance is <<"shown" if reject else "not shown">> to be smaller.
    work: <<shaded_density(f(n1 - 1, n2 - 1), [round(point, 3)], "left")>>
