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
      mistakes:
        pooling-misapplied: pooled_test(d, v1, n1, v2, n2).statistic
        sds-added: d / (sqrt(v1 / n1) + sqrt(v2 / n2))
        sd-for-se: d / sqrt(v1 + v2)
        variances-subtracted: d / sqrt(v1 / n1 - v2 / n2)
    - number: point
      digits: 3
      mistakes:
        one-tail-for-two: table_upper(t(df), 0.05)
        pooling-misapplied:
          value: table_upper(t(n1 + n2 - 2), 0.025)
          why:
            ja: 自由度 $n_1 + n_2 - 2$ は等分散を仮定する場合のものである。
            en: The $n_1 + n_2 - 2$ degrees of freedom belong to the equal-variance test.
        wrong-table-column:
          value: table_upper(t(df), 0.01)
          why:
            ja: 上側 1% 点を使っている。使うのは上側 2.5% 点である。
            en: This uses the upper 1% point in place of the upper 2.5% point.
        wrong-table-column#2:
          value: table_upper(t(df), 0.005)
          why:
            ja: 上側 0.5% 点を使っている。使うのは上側 2.5% 点である。
            en: This uses the upper 0.5% point in place of the upper 2.5% point.
    - verdict: reject
      why:
        ja: 正しい統計量 <<t:.2f>> は、上側 2.5% 点 <<point>> を<<"超えるので、棄却する" if reject else "超えないので、棄却しない">>。
        en: The right statistic, <<t:.2f>>, <<"exceeds" if reject else "does not exceed">> the upper 2.5% point, <<point>>, so we <<"reject" if reject else "do not reject">>.
solution:
  ja: |
    等分散を仮定しないので、分散をプールしないウェルチの検定を使う。
    $$t = \frac{<<m1>> - <<m2>>}{\sqrt{<<v1>>/<<n1>> + <<v2>>/<<n2>>}} = \frac{<<d>>}{<<se>>} = <<answer[0]>>$$
    表より $t_{0.025}(<<df>>) = <<point>>$ で、$<<answer[0]>> <<">" if reject else "<">> <<point>>$ だから帰無仮説を<<answer[2]>>。母平均は異なると<<"いえる" if reject else "はいえない">>。
  en: |
    Equal variances are not assumed, so use Welch's test, which does not pool them.
    $$t = \frac{<<m1>> - <<m2>>}{\sqrt{<<v1>>/<<n1>> + <<v2>>/<<n2>>}} = \frac{<<d>>}{<<se>>} = <<answer[0]>>$$
    The table gives $t_{0.025}(<<df>>) = <<point>>$. As $<<answer[0]>> <<">" if reject else "<">> <<point>>$, we <<answer[2]>> the null: the means are <<"shown" if reject else "not shown">> to differ.
