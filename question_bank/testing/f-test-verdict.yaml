title: {ja: 等分散の両側 F 検定, en: A two-sided F test of equal variances}
topic: testing.variance-ratio
level: 2
terms: [母分散の比の検定, F検定]
given:
  n1: choice([6, 7, 8, 9, 10, 11, 16, 21])
  n2: choice([11, 16, 21, 26, 31])
  v2: integer(8, 30)
  q1: round((n1 - 1) * v2 * table_upper(f(n1 - 1, n2 - 1), 0.025) * decimal(0.55, 1.35, 0.01))
steps:
  v1: q1 / (n1 - 1)
  ratio: v1 / v2
  point: table_upper(f(n1 - 1, n2 - 1), 0.025)
  reject: ratio > point
require:
  - n1 != n2 and ratio >= 1 and abs(ratio - point) > 0.08
text:
  ja: |
    機械 A、B の製品の重さは正規分布に従う。独立に無作為抽出すると、A の <<n1>> 個の偏差平方和は <<q1>>、B の <<n2>> 個の不偏分散は <<v2>> であった（架空のデータ）。
    母分散が等しいかを有意水準 5% で両側検定する。A を分子とする F 統計量は（ア）、上側の棄却限界値は（イ）であり、帰無仮説を（ウ）。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    Weights from machines A and B are normal. In independent random samples, <<n1>> items from A have a sum of squared deviations of <<q1>>, and <<n2>> from B an unbiased variance of <<v2>> (fictitious data).
    In a two-sided test of equal variances at 5%, the F statistic with A on top is (a) and the upper critical value is (b), so we (c) the null hypothesis.
    Which combination fills the blanks?
answer:
  blanks:
    - number: ratio
      digits: 2
      range: [0, inf]
      mistakes:
        extra-sqrt:
          value: sqrt(ratio)
          why: '[[標準偏差の比である。分散の比のまま使う。|This is the ratio of SDs. Keep the ratio of variances.]] $\sqrt{<<v1>> / <<v2>>} = <<this>>$'
        n-for-n-minus-1:
          value: q1 / n1 / v2
          why: '[[偏差平方和を <<n1>> で割っている。不偏分散は <<n1 - 1>> で割る。|The sum of squares was divided by <<n1>>, not <<n1 - 1>>.]] $(<<q1>> / <<n1>>) / <<v2>> = <<this>>$'
        wrong-n:
          value: q1 / (n2 - 1) / v2
          why: '[[A の偏差平方和を B の自由度で割っている。A の自由度 <<n1 - 1>> で割る。|A''s sum of squares was divided by B''s degrees of freedom, not its own <<n1 - 1>>.]] $(<<q1>> / <<n2 - 1>>) / <<v2>> = <<this>>$'
        extra-square:
          value: ratio^2
          why: '[[すでに分散の比なので、2乗する必要はない。|It is already a ratio of variances, so do not square it.]] $(<<v1>> / <<v2>>)^2 = <<this>>$'
    - number: point
      digits: 3
      range: [1, inf]
      mistakes:
        one-tail-for-two:
          value: table_upper(f(n1 - 1, n2 - 1), 0.05)
          why: '[[<<this>> は上側 5% 点である。両側 5% では 2.5% の表を使う。|<<this>> is the upper 5% point. Two-sided at 5%, use the 2.5% table.]]'
        df-swapped:
          value: upper(f(n2 - 1, n1 - 1), 0.025)
          why: '[[<<this>> は $F(<<n2 - 1>>, <<n1 - 1>>)$ の点である。分子 A の自由度 <<n1 - 1>> を先に書く。|<<this>> belongs to $F(<<n2 - 1>>, <<n1 - 1>>)$. The numerator A''s <<n1 - 1>> comes first.]]'
        n-for-n-minus-1:
          value: table_upper(f(n1, n2 - 1), 0.025)
          when: n1 <= 10
          why: '[[分子の自由度を <<n1>> として表を引くと <<this>> になる。1 を引いた <<n1 - 1>> の列を見る。|Column <<n1>> gives <<this>>. The numerator has one fewer, <<n1 - 1>>.]]'
    - verdict: ratio > point
      why: '[[統計量 <<ratio:.2f>> は棄却限界値 <<point>> を<<"超える" if reject else "超えない">>。|The statistic <<ratio:.2f>> <<"exceeds" if reject else "does not exceed">> the critical value <<point>>.]]'
solution:
  - ja: 母分散が等しければ、不偏分散の比 $F$ は 1 に近く、F 分布に従う。A は偏差平方和で与えられているので、まず不偏分散に直す。
    en: With equal population variances, the ratio $F$ of unbiased variances is near 1 and follows an F distribution. A is given as a sum of squares, so convert it first.
  - ask: '[[A の不偏分散はいくらか。|What is A''s unbiased variance?]]'
    ja: 偏差平方和を自由度（標本サイズ − 1）で割る。
    en: Divide the sum of squares by its degrees of freedom, one less than the sample size.
    work: $$<<q1>> / <<n1 - 1>> = <<v1>>$$
  - ask: '[[統計量はいくらか。|What is the statistic?]]'
    ja: B の不偏分散で割る。自由度は分子が <<n1 - 1>>、分母が <<n2 - 1>> である。
    en: Divide A's unbiased variance by B's. The degrees of freedom are <<n1 - 1>> on top and <<n2 - 1>> below.
    work: $$F = <<v1>> / <<v2>> = <<ratio:.2f>>$$
  - ja: 両側 5% なので上側には 2.5% を置く。<<read_point(f(n1 - 1, n2 - 1), 0.025)>>統計量はこれを<<"超える" if reject else "超えず、下側の棄却域（1 より小さい範囲にある）にも入らない">>ので、帰無仮説を<<answer[2]>>。母分散は異なると<<"いえる" if reject else "はいえない">>。
    en: Two-sided at 5%, the upper tail gets 2.5%. <<read_point(f(n1 - 1, n2 - 1), 0.025)>> The statistic is <<"above it" if reject else "below it, and not in the lower rejection region (which lies below 1)">>, so we <<answer[2]>> the null; the variances are <<"shown" if reject else "not shown">> to differ.
    work: <<shaded_density(f(n1 - 1, n2 - 1), [round(lower(f(n1 - 1, n2 - 1), 0.025), 3), point], "outside")>>
