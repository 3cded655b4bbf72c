topic: testing.two-means
level: 2
terms: [母平均の差の検定, 分散未知であるが等分散, プールした分散]
given:
  n1: integer(5, 9)
  n2: integer(12, 20)
  s1: decimal(3.0, 8.0, 0.1)
  s2: round(s1 * choice([0.7, 0.75, 0.8, 1.25, 1.3, 1.4]), 1)
  m2: decimal(50.0, 70.0, 0.1)
  m1: round(m2 + decimal(1.1, 3.1, 0.05) * s2 * sqrt(1 / n1 + 1 / n2), 1)
steps:
  df: n1 + n2 - 2
  ss: (n1 - 1) * s1^2 + (n2 - 1) * s2^2
  v: ss / df
  se: sqrt(v * (1 / n1 + 1 / n2))
  t: (m1 - m2) / se
  point: table_upper(t(df), 0.025)
  reject: t > point
require:
  - abs(t - point) > 0.05
text:
  ja: |
    品種 A、B の苗を独立に無作為抽出し、高さ（cm）を測った（架空のデータ）。高さは母分散の等しい正規分布に従うとする。標準偏差は不偏分散の平方根である。
    | 品種 | 標本サイズ | 平均 | 標準偏差 |
    | A | <<n1>> | <<m1>> | <<s1>> |
    | B | <<n2>> | <<m2>> | <<s2>> |
  en: |
    Seedlings of varieties A and B were sampled independently at random and their heights (cm) measured (fictitious data). Heights are normal with equal variances. Each SD is the root of the unbiased variance.
    | variety | size | mean | SD |
    | A | <<n1>> | <<m1>> | <<s1>> |
    | B | <<n2>> | <<m2>> | <<s2>> |
parts:
  - level: 1
    text:
      ja: 共通の母分散の不偏推定値（プールした分散）はいくらか。最も適切なものを一つ選べ。
      en: What is the pooled, unbiased estimate of the common variance?
    answer:
      number: v
      digits: 2
      range: [0, inf]
    mistakes:
      weights-ignored: (s1^2 + s2^2) / 2
      sd-for-variance: ((n1 - 1) * s1 + (n2 - 1) * s2) / df
      wrong-denominator:
        value: ss / (n1 + n2)
        why:
          ja: 偏差平方和の合計は、$n_1 + n_2$ ではなく $n_1 + n_2 - 2$ で割る。
          en: The total sum of squares is divided by $n_1 + n_2 - 2$, not $n_1 + n_2$.
      n-for-n-minus-1:
        value: (n1 * s1^2 + n2 * s2^2) / df
        why:
          ja: 不偏分散を偏差平方和に戻すには、$n$ ではなく $n - 1$ を掛ける。
          en: An unbiased variance times $n - 1$, not $n$, is the sum of squares.
      division-forgotten:
        value: s1^2 + s2^2
        why:
          ja: 2 つの分散を足すのではなく、自由度で加重平均する。
          en: The variances are averaged with their degrees of freedom as weights, not added.
      wrong-weights:
        value: ((n2 - 1) * s1^2 + (n1 - 1) * s2^2) / df
        why:
          ja: 2 群の自由度を逆に掛けている。
          en: Each variance has been given the other group's degrees of freedom.
    solution:
      ja: |
        2 つの不偏分散を、自由度を重みとして平均する。
        $$s_p^2 = \frac{<<n1 - 1>> \times <<s1>>^2 + <<n2 - 1>> \times <<s2>>^2}{<<n1>> + <<n2>> - 2} = \frac{<<ss>>}{<<df>>} = <<answer>>$$
        値は 2 つの分散の間で、標本の大きい B の方に近い。
      en: |
        Average the two unbiased variances, weighted by their degrees of freedom.
        $$s_p^2 = \frac{<<n1 - 1>> \times <<s1>>^2 + <<n2 - 1>> \times <<s2>>^2}{<<n1>> + <<n2>> - 2} = \frac{<<ss>>}{<<df>>} = <<answer>>$$
        It lies between the two variances, nearer to that of the larger sample, B.
  - text:
      ja: |
        母平均が等しいという帰無仮説を、有意水準 5% で両側検定する。A − B の t 統計量は（ア）、自由度は（イ）であり、帰無仮説を（ウ）。
        （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
      en: |
        In a two-sided test of equal means at the 5% level, the t statistic for A − B is (a) on (b) degrees of freedom, and we (c) the null hypothesis.
        Which combination fills the blanks?
    answer:
      blanks:
        - number: t
          digits: 2
          mistakes:
            sd-for-se: (m1 - m2) / sqrt(v)
            wrong-n:
              value: (m1 - m2) / sqrt(v / (n1 + n2))
              why:
                ja: 分散に掛けるのは $1/(n_1 + n_2)$ ではなく $1/n_1 + 1/n_2$ である。
                en: The variance is multiplied by $1/n_1 + 1/n_2$, not $1/(n_1 + n_2)$.
            pooling-misapplied: (m1 - m2) / sqrt(s1^2 / n1 + s2^2 / n2)
            sqrt-forgotten: (m1 - m2) / se^2
        - number: df
          digits: 0
          mistakes:
            df-off: df + 1
            df-off#2:
              value: n2 - 1
              why: {ja: 一方の群の自由度だけでなく、2 群の自由度を足す。, en: Add both groups' degrees of freedom.}
        - verdict: reject
          why:
            ja: 正しい統計量 <<t:.2f>> は、上側 2.5% 点 <<point>> を<<"超えるので、棄却する" if reject else "超えないので、棄却しない">>。
            en: The right statistic, <<t:.2f>>, <<"exceeds" if reject else "does not exceed">> the upper 2.5% point, <<point>>, so we <<"reject" if reject else "do not reject">>.
    solution:
      ja: |
        自由度は $<<n1>> + <<n2>> - 2 = <<df>>$、プールした分散は $(<<n1 - 1>> \times <<s1>>^2 + <<n2 - 1>> \times <<s2>>^2)/<<df>> = <<v>>$ である。
        $$t = \frac{<<m1>> - <<m2>>}{\sqrt{<<v>> \times (1/<<n1>> + 1/<<n2>>)}} = \frac{<<m1 - m2>>}{<<se>>} = <<answer[0]>>$$
        表より $t_{0.025}(<<df>>) = <<point>>$ で、$<<answer[0]>> <<">" if reject else "<">> <<point>>$ だから帰無仮説を<<answer[2]>>。母平均は異なると<<"いえる" if reject else "はいえない">>。
      en: |
        There are $<<n1>> + <<n2>> - 2 = <<df>>$ degrees of freedom, and the pooled variance is $(<<n1 - 1>> \times <<s1>>^2 + <<n2 - 1>> \times <<s2>>^2)/<<df>> = <<v>>$.
        $$t = \frac{<<m1>> - <<m2>>}{\sqrt{<<v>> \times (1/<<n1>> + 1/<<n2>>)}} = \frac{<<m1 - m2>>}{<<se>>} = <<answer[0]>>$$
        The table gives $t_{0.025}(<<df>>) = <<point>>$. As $<<answer[0]>> <<">" if reject else "<">> <<point>>$, we <<answer[2]>> the null: the means are <<"shown" if reject else "not shown">> to differ.
