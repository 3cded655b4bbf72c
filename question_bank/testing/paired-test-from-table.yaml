title: {ja: 前後の表からの対応のある t 検定, en: A paired t test from a before-and-after table}
topic: testing.paired
level: 2
terms: [母平均の差の検定, 差の平均, 差の分散]
stories:
  - setting:
      ja: 無作為に選んだ <<n>> 人の、講習の前後の得点
      en: the marks of <<n>> randomly chosen people before and after a course
  - setting:
      ja: 無作為に選んだ <<n>> 店の、改装の前後の 1 日の来客数
      en: a day's customers at <<n>> randomly chosen shops before and after a refit
draw:
  size: choice([5, 6])
  shift: integer(2, 5)
  noise: '[integer(-5, 5) for i in range(size - 1)]'
  base: '[integer(50, 85) for i in range(size)]'
given:
  n: size
  xs: base
  ys: '[x + shift + e for x, e in zip(base, shuffle(concat(noise, [-sum(noise)])))]'
steps:
  ds: '[y - x for x, y in zip(xs, ys)]'
  m: mean(ds)
  ss: sum_squares(ds)
  v: ss / (n - 1)
  se: sqrt(v / n)
  t: m / se
  df: n - 1
  point: table_upper(t(df), 0.05)
  reject: t > point
require:
  - max([abs(e) for e in deviations(ds)]) < 8 and t < 5 and abs(t - point) > 0.05
text:
  - ja: 次の表は、<<setting>>である（架空のデータ）。前後の差は正規分布に従うとする。
    en: The table shows <<setting>> (fictitious data). The changes are normally distributed.
  - |
    | [[番号|no.]] | <<range(1, n + 1)>> |
    | [[前|before]] | <<xs>> |
    | [[後|after]] | <<ys>> |
  - ja: 母平均が増えたといえるかを有意水準 5% で片側検定する。t 統計量（後 − 前）は（ア）、自由度は（イ）であり、帰無仮説を（ウ）。（ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
    en: In a one-sided test at 5% for a rise in the mean, the t statistic (after − before) is (a) on (b) degrees of freedom, and we (c) the null hypothesis. Which combination fills the blanks?
answer:
  blanks:
    - number: t
      digits: 2
      range: [0, inf]
      mistakes:
        paired-as-independent:
          value: t_test(ys, xs).statistic
          why: '[[前と後を独立な 2 群とみて、各行の不偏分散を使っている。差の不偏分散を使う。|This treats the rows as independent, with each row''s variance. Use the variance of the differences.]] $<<m>> / \sqrt{(<<var(xs)>> + <<var(ys)>>) / <<n>>} = <<this>>$'
        n-for-n-minus-1:
          value: m / sqrt(ss / n / n)
          why: '[[偏差平方和 <<ss>> を <<n>> で割って分散としている。<<df>> で割る。|The sum of squares <<ss>> was divided by <<n>>, not <<df>>.]] $<<m>> / \sqrt{<<ss / n>> / <<n>>} = <<this>>$'
        sd-for-se:
          value: m / sqrt(v)
          why: '[[差の標準偏差で割っている。標準誤差 <<se>> で割る。|This divides by the SD of the differences, not the standard error <<se>>.]] $<<m>> / \sqrt{<<v>>} = <<this>>$'
        n-for-sqrt-n:
          value: t * sqrt(n)
          why: '[[標準偏差を <<n>> で割っている。$\sqrt{<<n>>}$ で割る。|The SD was divided by <<n>>, not $\sqrt{<<n>>}$.]] $<<m>> / (\sqrt{<<v>>} / <<n>>) = <<this>>$'
    - number: df
      digits: 0
      range: [n - 2, 2 * n]
      mistakes:
        paired-as-independent:
          value: 2 * n - 2
          why: '[[$<<2 * n>> - 2 = <<this>>$ は独立な 2 群の自由度である。分析するのは <<n>> 個の差である。|$<<2 * n>> - 2 = <<this>>$ is for independent groups. We analyse <<n>> differences.]]'
        n-for-n-minus-1:
          value: n
          why: '[[<<this>> は組の数である。差の平均を推定したので 1 を引く。|<<this>> is the number of pairs. The mean difference is estimated, so subtract 1.]]'
        wrong-n:
          value: 2 * n - 1
          why: '[[$<<2 * n>> - 1 = <<this>>$ は測定値の個数から 1 を引いた値である。差の個数 <<n>> から 1 を引く。|$<<2 * n>> - 1 = <<this>>$ counts readings. Take 1 from the <<n>> differences.]]'
        df-off:
          value: n - 2
          why: '[[$<<n>> - 2 = <<this>>$ としている。推定するのは差の平均 1 つなので、1 を引く。|This is $<<n>> - 2 = <<this>>$. Only the mean difference is estimated, so subtract 1.]]'
    - verdict: t > point
      why: '[[統計量 <<t:.2f>> は上側 5% 点 <<point>> を<<"超える" if reject else "超えない">>。|The statistic <<t:.2f>> <<"exceeds" if reject else "does not exceed">> the upper 5% point <<point>>.]]'
solution:
  - ja: 同じ対象を 2 回測った、対応のあるデータである。対象ごとに差をとり、差の母平均が 0 かを 1 標本の t 検定で調べる。
    en: Each unit is measured twice, so the data are paired. Take each unit's difference and use a one-sample t test of a zero mean.
  - ask: '[[差とその平均はいくらか。|What are the differences and their mean?]]'
    ja: 差（後 − 前）は <<ds>> で、平均は $<<sum(ds)>> / <<n>> = <<m>>$ である。
    en: The differences (after − before) are <<ds>>, with mean $<<sum(ds)>> / <<n>> = <<m>>$.
  - ask: '[[差の不偏分散はいくらか。|What is their unbiased variance?]]'
    ja: 各差から平均を引いて 2乗し、合計を個数 − 1 で割る。
    en: Square each difference's deviation from the mean, and divide the total by one less than their number.
    work: $$\frac{<<[e^2 for e in deviations(ds)]:sum>>}{<<n>> - 1} = <<v>>$$
  - ask: '[[統計量はいくらか。|What is the statistic?]]'
    ja: 差の平均を、その標準誤差で割る。
    en: Divide the mean difference by its standard error.
    work: $$t = <<m>> / \sqrt{<<v>> / <<n>>} = <<t:.2f>>$$
  - ja: 自由度は $<<n>> - 1 = <<df>>$ である。<<read_point(t(df), 0.05)>>統計量はこれを<<"超える" if reject else "超えない">>ので、帰無仮説を<<answer[2]>>。母平均は増えたと<<"いえる" if reject else "はいえない">>。
    en: There are $<<n>> - 1 = <<df>>$ degrees of freedom. <<read_point(t(df), 0.05)>> The statistic is <<"above" if reject else "below">> it, so we <<answer[2]>> the null; a rise is <<"shown" if reject else "not shown">>.
    work: <<shaded_density(t(df), [point], "right")>>
