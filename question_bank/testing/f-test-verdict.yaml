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
  - n1 != n2 and abs(ratio - point) > 0.08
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
      mistakes:
        extra-sqrt:
          value: sqrt(ratio)
          why:
            ja: これは標準偏差の比である。F 統計量は不偏分散の比である。
            en: That is the ratio of SDs. F is the ratio of unbiased variances.
        n-for-n-minus-1: q1 / n1 / v2
        wrong-n:
          value: q1 / (n2 - 1) / v2
          why:
            ja: A の偏差平方和を、B の自由度 <<n2 - 1>> で割っている。A の自由度 <<n1 - 1>> で割る。
            en: A's sum of squares was divided by B's degrees of freedom, <<n2 - 1>>, and not by its own, <<n1 - 1>>.
        extra-square:
          value: ratio^2
          why:
            ja: すでに分散の比なので、2乗しない。
            en: It is already a ratio of variances, so it is not squared.
    - number: point
      digits: 3
      mistakes:
        one-tail-for-two: table_upper(f(n1 - 1, n2 - 1), 0.05)
        df-swapped: upper(f(n2 - 1, n1 - 1), 0.025)
        wrong-table-column:
          value: upper(f(n1 - 1, n2 - 1), 0.01)
          why:
            ja: これは上側 1% 点である。両側 5% では 2.5% 点を使う。
            en: That is the upper 1% point. A two-sided 5% test uses the 2.5% point.
    - verdict: reject
      why:
        ja: 正しい統計量 <<ratio:.2f>> は、上側 2.5% 点 <<point>> を<<"超えるので、棄却する" if reject else "超えないので、棄却しない">>。
        en: The right statistic, <<ratio:.2f>>, <<"exceeds" if reject else "does not exceed">> the upper 2.5% point, <<point>>, so we <<"reject" if reject else "do not reject">>.
solution:
  ja: |
    A の不偏分散は $<<q1>>/<<n1 - 1>> = <<v1>>$ なので、$F = <<v1>>/<<v2>> = <<answer[0]>>$ である。
    両側 5% なので上側 2.5% 点を使い、表より $F_{0.025}(<<n1 - 1>>, <<n2 - 1>>) = <<point>>$ である。下側の限界値は 1 より小さいので、ここでは関係しない。
    $<<answer[0]>> <<">" if reject else "<">> <<point>>$ だから帰無仮説を<<answer[2]>>。母分散は異なると<<"いえる" if reject else "はいえない">>。
  en: |
    A's unbiased variance is $<<q1>>/<<n1 - 1>> = <<v1>>$, so $F = <<v1>>/<<v2>> = <<answer[0]>>$.
    A two-sided 5% test uses the upper 2.5% point, $F_{0.025}(<<n1 - 1>>, <<n2 - 1>>) = <<point>>$ in the table. The lower critical value is below 1 and plays no part here.
    As $<<answer[0]>> <<">" if reject else "<">> <<point>>$, we <<answer[2]>> the null: the variances are <<"shown" if reject else "not shown">> to differ.
