title: {ja: 平均の差が一定の幅を超えるかの検定, en: Testing whether a difference exceeds a margin}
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
      range: [0, inf]
      mistakes:
        null-value-ignored:
          value: (m1 - m2) / se
          why: '[[差を 0 と比べている。分子では帰無仮説の差 <<gain>> も引く。|This compares the difference with 0. Subtract the null difference, <<gain>>, too.]] $<<m1 - m2>> / <<se>> = <<this>>$'
        one-variance-only:
          value: d / sqrt(v / n)
          why: '[[1 群分の分散しか使っていない。差の分散は 2 群分の和である。|This counts one mean''s variance. A difference has the sum of both.]] $<<d>> / \sqrt{<<v>> / <<n>>} = <<this>>$'
        sd-for-se:
          value: d / sqrt(v)
          why: '[[標準偏差で割っている。標準誤差 <<se>> で割る。|This divides by the SD. Divide by the standard error, <<se>>.]] $<<d>> / \sqrt{<<v>>} = <<this>>$'
        sds-added:
          value: d / (sqrt(v1 / n) + sqrt(v2 / n))
          why: '[[標準誤差どうしを足している。分散を足してから平方根をとる。|The standard errors were added. Add the variances, then take the root.]] $<<d>> / (\sqrt{<<v1>> / <<n>>} + \sqrt{<<v2>> / <<n>>}) = <<this>>$'
    - number: point
      digits: 3
      range: [0, inf]
      mistakes:
        two-tails-for-one:
          value: table_upper(t(df), 0.025)
          why: '[[<<this>> は両側検定に使う上側 2.5% 点である。片側なので 0.05 の列を見る。|<<this>> is the upper 2.5% point, for two sides. One-sided, read the 0.05 column.]]'
        wrong-table-column:
          value: table_upper(t(df), 0.1)
          why: '[[<<this>> は 0.10 の列の値である。片側 5% なので 0.05 の列を見る。|<<this>> is from the 0.10 column. One-sided at 5%, read the 0.05 column.]]'
        z-for-t:
          value: 1.645
          why: '[[<<this>> は標準正規分布の点である。分散を推定したので t 分布を使う。|<<this>> is the normal point. The variance is estimated, so use t.]]'
        independent-as-paired:
          value: table_upper(t(n - 1), 0.05)
          why: '[[<<this>> は自由度 <<n - 1>> の点である。独立な 2 群の自由度は <<df>> である。|<<this>> is for <<n - 1>> degrees of freedom. Two independent groups have <<df>>.]]'
    - verdict: t > point
      why: '[[統計量 <<t:.2f>> は棄却限界値 <<point>> を<<"超える" if reject else "超えない">>。|The statistic <<t:.2f>> <<"exceeds" if reject else "does not exceed">> the critical value <<point>>.]]'
solution:
  - ja: 独立な 2 群で、母分散は等しいが未知なので、プールした分散による t 検定を使う。帰無仮説は「差は 0」ではなく「差は <<gain>>」で、対立仮説は「差は <<gain>> より大きい」の片側である。
    en: Two independent groups with one unknown variance call for the pooled t test. The null is a difference of <<gain>>, not 0, and the one-sided alternative is a larger one.
  - ask: '[[平均の差の標準誤差はいくらか。|What is the standard error of the difference?]]'
    ja: 標本サイズが等しいので、プールした分散は単純平均 $(<<v1>> + <<v2>>)/2 = <<v>>$ である。これを各群の標本サイズで割って足し、平方根をとる。
    en: With equal sizes the pooled variance is the plain mean, $(<<v1>> + <<v2>>)/2 = <<v>>$. Divide it by each sample size, add, and take the root.
    work: $$\sqrt{<<v>>/<<n>> + <<v>>/<<n>>} = <<se>>$$
  - ask: '[[統計量はいくらか。|What is the statistic?]]'
    ja: 観測した差から帰無仮説の差を引き、標準誤差で割る。
    en: Take the null difference from the observed one, and divide by the standard error.
    work: $$t = \frac{<<m1>> - <<m2>> - <<gain>>}{<<se>>} = <<t:.2f>>$$
  - ja: 自由度は $<<n>> + <<n>> - 2 = <<df>>$ である。<<read_point(t(df), 0.05)>>統計量はこれを<<"超える" if reject else "超えない">>ので、帰無仮説を<<answer[2]>>。差が <<gain>> 時間を超えると<<"いえる" if reject else "はいえない">>。
    en: There are $<<n>> + <<n>> - 2 = <<df>>$ degrees of freedom. <<read_point(t(df), 0.05)>> The statistic is <<"above" if reject else "below">> it, so we <<answer[2]>> the null; a gain of over <<gain>> hours is <<"shown" if reject else "not shown">>.
    work: <<shaded_density(t(df), [point], "right")>>
