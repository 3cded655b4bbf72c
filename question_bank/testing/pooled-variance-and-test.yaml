title: {ja: プールした分散と 2 標本 t 検定, en: The pooled variance and its t test}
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
  - ja: 品種 A、B の苗を独立に無作為抽出し、高さ（cm）を測った（架空のデータ）。高さは母分散の等しい正規分布に従うとする。標準偏差は不偏分散の平方根である。
    en: Seedlings of varieties A and B were sampled independently at random and their heights (cm) measured (fictitious data). Heights are normal with equal variances. Each SD is the root of the unbiased variance.
  - |
    | [[品種|variety]] | [[標本サイズ|size]] | [[平均|mean]] | [[標準偏差|SD]] |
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
      weights-ignored:
        value: (s1^2 + s2^2) / 2
        why: '[[単純平均である。標本サイズが違うので、自由度で重みを付ける。|This is the plain mean. The sizes differ, so weight by degrees of freedom.]] $(<<s1>>^2 + <<s2>>^2)/2 = <<this>>$'
      extra-square:
        value: (((n1 - 1) * s1 + (n2 - 1) * s2) / df)^2
        why: '[[標準偏差を平均してから 2乗している。先に 2乗して分散を平均する。|The SDs were averaged and then squared. Square first.]] $((<<n1 - 1>> \times <<s1>> + <<n2 - 1>> \times <<s2>>)/<<df>>)^2 = <<this>>$'
      wrong-denominator:
        value: ss / (n1 + n2)
        why: '[[偏差平方和の合計を本数の合計で割っている。自由度 <<df>> で割る。|The total sum of squares was divided by the total size, not the <<df>> degrees of freedom.]] $<<ss>> / <<n1 + n2>> = <<this>>$'
      df-off:
        value: ss / (df + 1)
        why: '[[本数の合計から 1 しか引いていない。平均を 2 つ推定したので 2 を引く。|Only 1 was taken from the total size. Two means are estimated, so take 2.]] $<<ss>> / <<df + 1>> = <<this>>$'
      n-for-n-minus-1:
        value: (n1 * s1^2 + n2 * s2^2) / df
        why: '[[不偏分散に標本サイズを掛けている。1 を引いた自由度を掛ける。|Each variance was multiplied by its sample size. Use one less.]] $(<<n1>> \times <<s1>>^2 + <<n2>> \times <<s2>>^2)/<<df>> = <<this>>$'
      division-forgotten:
        value: s1^2 + s2^2
        why: '[[分散を足しただけである。自由度を重みとして平均する。|The variances were just added. Average them, weighted by degrees of freedom.]] $<<s1>>^2 + <<s2>>^2 = <<this>>$'
      wrong-weights:
        value: ((n2 - 1) * s1^2 + (n1 - 1) * s2^2) / df
        why: '[[重みが逆である。各分散には、その群の自由度を掛ける。|The weights are swapped. Each variance takes its own degrees of freedom.]] $(<<n2 - 1>> \times <<s1>>^2 + <<n1 - 1>> \times <<s2>>^2)/<<df>> = <<this>>$'
      one-variance-only:
        value: s2^2
        why: '[[B だけの分散である。A の情報も合わせる。|This is B''s variance alone. Bring in A too.]] $<<s2>>^2 = <<this>>$'
    solution:
      - ja: 2 群の不偏分散は同じ母分散の推定値なので、情報の多い群を重くして平均する。重みは自由度（標本サイズ − 1）である。
        en: Both unbiased variances estimate the same thing, so average them, giving more weight to the group with more information. The weights are the degrees of freedom, one less than each size.
      - ask: '[[偏差平方和の合計はいくらか。|What is the total sum of squares?]]'
        ja: 標準偏差を 2乗して自由度を掛けると、各群の偏差平方和に戻る。
        en: A squared SD times its degrees of freedom is that group's sum of squares.
        work: $$<<n1 - 1>> \times <<s1>>^2 + <<n2 - 1>> \times <<s2>>^2 = <<ss>>$$
      - ja: 自由度の合計で割る。結果は 2 つの分散の間にあり、標本の大きい B の方に近い。
        en: Divide by the total degrees of freedom. The result lies between the two variances, nearer that of the larger sample, B.
        work: $$<<ss>> / (<<n1 - 1>> + <<n2 - 1>>) = <<answer>>$$
  - text:
      ja: 母平均が等しいという帰無仮説を、有意水準 5% で両側検定する。A − B の t 統計量は（ア）、自由度は（イ）であり、帰無仮説を（ウ）。（ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
      en: In a two-sided test of equal means at the 5% level, the t statistic for A − B is (a) on (b) degrees of freedom, and we (c) the null hypothesis. Which combination fills the blanks?
    answer:
      blanks:
        - number: t
          digits: 2
          range: [0, inf]
          mistakes:
            sd-for-se:
              value: (m1 - m2) / sqrt(v)
              why: '[[標準偏差で割っている。標準誤差 <<se>> で割る。|This divides by the SD, not the standard error <<se>>.]] $<<m1 - m2>> / \sqrt{<<v>>} = <<this>>$'
            wrong-n:
              value: (m1 - m2) / sqrt(v / (n1 + n2))
              why: '[[分散を本数の合計で割っている。$1/<<n1>> + 1/<<n2>>$ を掛ける。|The variance was divided by the total size. Multiply by $1/<<n1>> + 1/<<n2>>$.]] $<<m1 - m2>> / \sqrt{<<v>>/<<n1 + n2>>} = <<this>>$'
            pooling-misapplied:
              value: (m1 - m2) / sqrt(s1^2 / n1 + s2^2 / n2)
              why: '[[ウェルチの統計量である。等分散を仮定するので、プールした分散を使う。|This is Welch''s statistic. With equal variances assumed, pool them.]] $<<m1 - m2>> / \sqrt{<<s1>>^2/<<n1>> + <<s2>>^2/<<n2>>} = <<this>>$'
            sqrt-forgotten:
              value: (m1 - m2) / se^2
              why: '[[分母の平方根をとり忘れている。|The denominator needs a square root.]] $<<m1 - m2>> / (<<v>> \times (1/<<n1>> + 1/<<n2>>)) = <<this>>$'
        - number: df
          digits: 0
          range: [1, n1 + n2]
          mistakes:
            df-off:
              value: df + 1
              why: '[[$<<n1 + n2>> - 1 = <<this>>$ としている。平均を 2 つ推定したので 2 を引く。|This is $<<n1 + n2>> - 1 = <<this>>$. Two means are estimated, so subtract 2.]]'
            n-for-n-minus-1:
              value: n1 + n2
              why: '[[<<this>> は本数の合計である。平均を 2 つ推定したので 2 を引く。|<<this>> is the total size. Two means are estimated, so subtract 2.]]'
            df-off#3:
              value: n1 - 1
              why: '[[<<this>> は A だけの自由度である。2 群の自由度を足す。|<<this>> is for A alone. Add both groups'' degrees of freedom.]]'
            df-off#2:
              value: n2 - 1
              why: '[[<<this>> は B だけの自由度である。2 群の自由度を足す。|<<this>> is for B alone. Add both groups'' degrees of freedom.]]'
        - verdict: t > point
          why: '[[統計量 <<t:.2f>> は上側 2.5% 点 <<point>> を<<"超える" if reject else "超えない">>。|The statistic <<t:.2f>> <<"exceeds" if reject else "does not exceed">> the upper 2.5% point <<point>>.]]'
    solution:
      - ja: 独立な 2 群で母分散が等しいので、プールした分散による t 検定を使う。
        en: Two independent groups with equal variances call for the pooled t test.
      - ask: '[[平均の差の標準誤差はいくらか。|What is the standard error of the difference?]]'
        ja: プールした分散 <<v>> を各群の標本サイズで割って足し、平方根をとる。
        en: Divide the pooled variance, <<v>>, by each sample size, add, and take the root.
        work: $$\sqrt{<<v>> \times (1/<<n1>> + 1/<<n2>>)} = <<se>>$$
      - ask: '[[統計量はいくらか。|What is the statistic?]]'
        ja: 平均の差を標準誤差で割る。
        en: Divide the difference of the means by the standard error.
        work: $$t = (<<m1>> - <<m2>>) / <<se>> = <<t:.2f>>$$
      - ja: 自由度は $<<n1>> + <<n2>> - 2 = <<df>>$ で、両側 5% なので上側 2.5% 点を使う。<<read_point(t(df), 0.025)>>統計量はこれを<<"超える" if reject else "超えない">>ので、帰無仮説を<<answer[2]>>。母平均は異なると<<"いえる" if reject else "はいえない">>。
        en: There are $<<n1>> + <<n2>> - 2 = <<df>>$ degrees of freedom, and two sides need the upper 2.5% point. <<read_point(t(df), 0.025)>> The statistic is <<"above" if reject else "below">> it, so we <<answer[2]>> the null; the means are <<"shown" if reject else "not shown">> to differ.
        work: <<shaded_density(t(df), [-point, point], "outside")>>
