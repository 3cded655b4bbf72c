title: {ja: ウェルチの検定の結論, en: "The verdict of Welch’s test"}
topic: testing.welch
level: 2
terms: [分散未知で等しいとは限らない場合, ウェルチの検定, 近似自由度]
given:
  n1: integer(6, 10)
  n2: integer(14, 22)
  v1: integer(60, 120)
  v2: integer(10, 25)
  m2: decimal(30.0, 45.0, 0.1)
  m1: round(m2 + decimal(1.3, 3.4, 0.05) * sqrt(v1 / n1 + v2 / n2), 1)
  nu: round(welch_df(v1, n1, v2, n2), 1)
steps:
  d: m1 - m2
  se: sqrt(v1 / n1 + v2 / n2)
  t: d / se
  df: floor(nu)
  point: table_upper(t(df), 0.025)
  reject: t > point
require:
  - nu != df and abs(t - point) > 0.05
text:
  ja: |
    経路 A、B の所要時間（分）を独立に無作為に測ると、A は <<n1>> 回で平均 <<m1>>、不偏分散 <<v1>>、B は <<n2>> 回で平均 <<m2>>、不偏分散 <<v2>> であった（架空のデータ）。正規分布は仮定するが、等分散は仮定しない。近似自由度は <<nu>> で、小数点以下を切り捨てて使う。
    母平均が等しいかを有意水準 5% で両側検定する。統計量（A − B）は（ア）、上側の棄却限界値は（イ）であり、帰無仮説を（ウ）。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    In independent random samples, <<n1>> trips on route A have mean time <<m1>> minutes and unbiased variance <<v1>>; <<n2>> on route B have <<m2>> and <<v2>> (fictitious data). Times are normal, but equal variances are not assumed. The approximate degrees of freedom, <<nu>>, are to be rounded down.
    In a two-sided test of equal means at 5%, the statistic for A − B is (a) and the upper critical value is (b), so we (c) the null hypothesis.
    Which combination fills the blanks?
answer:
  blanks:
    - number: t
      digits: 2
      range: [0, inf]
      mistakes:
        pooling-misapplied:
          value: pooled_test(d, v1, n1, v2, n2).statistic
          why: '[[プールした分散を使っている。等分散を仮定しないので、各群の分散を別々に使う。|This uses the pooled variance. Without equal variances, keep each group''s own.]] $<<d>> / \sqrt{<<pooled_variance(v1, n1, v2, n2)>> \times (1/<<n1>> + 1/<<n2>>)} = <<this>>$'
        sds-added:
          value: d / (sqrt(v1 / n1) + sqrt(v2 / n2))
          why: '[[標準誤差どうしを足している。分散を足してから平方根をとる。|The standard errors were added. Add the variances, then take the root.]] $<<d>> / (\sqrt{<<v1>>/<<n1>>} + \sqrt{<<v2>>/<<n2>>}) = <<this>>$'
        sd-for-se:
          value: d / sqrt(v1 + v2)
          why: '[[各分散を標本サイズで割り忘れている。|Each variance should be divided by its sample size.]] $<<d>> / \sqrt{<<v1>> + <<v2>>} = <<this>>$'
        variances-subtracted:
          value: d / sqrt(v1 / n1 - v2 / n2)
          why: '[[分散を引いている。差の分散でも足す。|The variances were subtracted. They add, even for a difference.]] $<<d>> / \sqrt{<<v1>>/<<n1>> - <<v2>>/<<n2>>} = <<this>>$'
    - number: point
      digits: 3
      range: [0, inf]
      mistakes:
        one-tail-for-two:
          value: table_upper(t(df), 0.05)
          why: '[[<<this>> は上側 5% 点である。両側 5% では 0.025 の列を見る。|<<this>> is the upper 5% point. Two-sided at 5%, read the 0.025 column.]]'
        pooling-misapplied:
          value: table_upper(t(n1 + n2 - 2), 0.025)
          why: '[[<<this>> は等分散の場合の自由度 <<n1 + n2 - 2>> の点である。自由度 <<df>> の行を見る。|<<this>> is for the equal-variance test''s <<n1 + n2 - 2>> degrees of freedom. Read row <<df>>.]]'
        z-for-t:
          value: 1.96
          why: '[[<<this>> は標準正規分布の点である。分散を推定したので t 分布を使う。|<<this>> is the normal point. The variances are estimated, so use t.]]'
        wrong-table-column:
          value: table_upper(t(df), 0.01)
          why: '[[<<this>> は 0.01 の列の値である。0.025 の列を見る。|<<this>> is from the 0.01 column. Read the 0.025 column.]]'
        wrong-table-column#2:
          value: table_upper(t(df), 0.005)
          why: '[[<<this>> は 0.005 の列の値である。0.025 の列を見る。|<<this>> is from the 0.005 column. Read the 0.025 column.]]'
    - verdict: t > point
      why: '[[統計量 <<t:.2f>> は棄却限界値 <<point>> を<<"超える" if reject else "超えない">>。|The statistic <<t:.2f>> <<"exceeds" if reject else "does not exceed">> the critical value <<point>>.]]'
solution:
  - ja: 独立な 2 群で等分散を仮定しないので、ウェルチの検定を使う。分散はプールせず、統計量を近似自由度の t 分布と比べる。
    en: Two independent groups without equal variances call for Welch's test. The variances are not pooled, and the statistic is compared with t on the approximate degrees of freedom.
  - ask: '[[平均の差の標準誤差はいくらか。|What is the standard error of the difference?]]'
    ja: 各群の不偏分散をその群の標本サイズで割って足し、平方根をとる。
    en: Divide each unbiased variance by its own sample size, add, and take the root.
    work: $$\sqrt{<<v1>>/<<n1>> + <<v2>>/<<n2>>} = <<se>>$$
  - ask: '[[統計量はいくらか。|What is the statistic?]]'
    ja: 平均の差を標準誤差で割る。
    en: Divide the difference of the means by the standard error.
    work: $$t = (<<m1>> - <<m2>>) / <<se>> = <<t:.2f>>$$
  - ja: 自由度は切り捨てて <<df>>、両側 5% なので上側 2.5% 点を使う。<<read_point(t(df), 0.025)>>統計量はこれを<<"超える" if reject else "超えない">>ので、帰無仮説を<<answer[2]>>。母平均は異なると<<"いえる" if reject else "はいえない">>。
    en: Round down to <<df>> degrees of freedom, and for two sides take the upper 2.5% point. <<read_point(t(df), 0.025)>> The statistic is <<"above" if reject else "below">> it, so we <<answer[2]>> the null; the means are <<"shown" if reject else "not shown">> to differ.
    work: <<shaded_density(t(df), [-point, point], "outside")>>
