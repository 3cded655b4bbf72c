topic: testing.two-means
level: 3
terms: [母平均の差の検定, 分散未知であるが等分散, プールした分散]
given:
  n: integer(6, 16)
  v1: integer(20, 50)
  v2: integer(20, 50)
  gain: integer(3, 10)
  m2: decimal(80.0, 120.0, 0.1)
  m1: round(m2 + gain + decimal(0.8, 2.7, 0.05) * sqrt((v1 + v2) / n), 1)
steps:
  df: 2 * n - 2
  v: (v1 + v2) / 2
  se: sqrt(2 * v / n)
  d: m1 - m2 - gain
  t: d / se
  point: table_upper(t(df), 0.05)
  reject: t > point
require:
  - abs(t - point) > 0.05
text:
  ja: |
    新旧の電池を <<n>> 個ずつ独立に無作為抽出し、寿命（時間）を測った。新型は平均 <<m1>>、不偏分散 <<v1>>、旧型は平均 <<m2>>、不偏分散 <<v2>> であった（架空のデータ）。寿命は母分散の等しい正規分布に従うとする。
    母平均の差（新型 − 旧型）が <<gain>> 時間を超えるといえるかを有意水準 5% で検定する。統計量は（ア）、棄却限界値は（イ）であり、帰無仮説を（ウ）。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    Independent random samples of <<n>> new and <<n>> old batteries were run down. The new had mean life <<m1>> hours and unbiased variance <<v1>>; the old, <<m2>> and <<v2>> (fictitious data). Lives are normal with equal variances.
    We test at 5% whether the new mean exceeds the old by more than <<gain>> hours. The statistic is (a) and the critical value is (b), so we (c) the null hypothesis.
    Which combination fills the blanks?
answer:
  blanks:
    - number: t
      digits: 2
      mistakes:
        null-value-ignored: (m1 - m2) / se
        one-variance-only: d / sqrt(v / n)
        sd-for-se: d / sqrt(v)
        sds-added: d / (sqrt(v1 / n) + sqrt(v2 / n))
    - number: point
      digits: 3
      mistakes:
        two-tails-for-one: table_upper(t(df), 0.025)
        z-for-t: 1.645
        independent-as-paired:
          value: table_upper(t(n - 1), 0.05)
          why:
            ja: 自由度は <<n - 1>> ではなく、2 群を合わせた <<df>> である。
            en: The two groups together have <<df>> degrees of freedom, not <<n - 1>>.
    - verdict: reject
      why:
        ja: 正しい統計量 <<t:.2f>> は、上側 5% 点 <<point>> を<<"超えるので、棄却する" if reject else "超えないので、棄却しない">>。
        en: The right statistic, <<t:.2f>>, <<"exceeds" if reject else "does not exceed">> the upper 5% point, <<point>>, so we <<"reject" if reject else "do not reject">>.
solution:
  ja: |
    帰無仮説は「差は <<gain>>」で、片側検定である。標本サイズが等しいので、プールした分散は $(<<v1>> + <<v2>>)/2 = <<v>>$ である。
    $$t = \frac{<<m1>> - <<m2>> - <<gain>>}{\sqrt{<<v>> \times (1/<<n>> + 1/<<n>>)}} = \frac{<<d>>}{<<se>>} = <<answer[0]>>$$
    自由度は <<df>> で、表より $t_{0.05}(<<df>>) = <<point>>$ である。$<<answer[0]>> <<">" if reject else "<">> <<point>>$ だから帰無仮説を<<answer[2]>>。差が <<gain>> 時間を超えると<<"いえる" if reject else "はいえない">>。
  en: |
    The null is a difference of <<gain>>, and the test is one-sided. With equal sizes the pooled variance is $(<<v1>> + <<v2>>)/2 = <<v>>$.
    $$t = \frac{<<m1>> - <<m2>> - <<gain>>}{\sqrt{<<v>> \times (1/<<n>> + 1/<<n>>)}} = \frac{<<d>>}{<<se>>} = <<answer[0]>>$$
    The table gives $t_{0.05}(<<df>>) = <<point>>$. As $<<answer[0]>> <<">" if reject else "<">> <<point>>$, we <<answer[2]>> the null: a gain of over <<gain>> hours is <<"shown" if reject else "not shown">>.
