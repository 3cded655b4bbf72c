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
  point: table_upper(t(n - 1), 0.05)
  reject: t > point
require:
  - max([abs(e) for e in deviations(ds)]) < 8 and t < 5 and abs(t - point) > 0.05
text:
  ja: |
    次の表は、<<setting>>である（架空のデータ）。前後の差は正規分布に従うとする。
    | 番号 | <<range(1, n + 1)>> |
    | 前 | <<xs>> |
    | 後 | <<ys>> |
    母平均が増えたといえるかを有意水準 5% で片側検定する。t 統計量（後 − 前）は（ア）、自由度は（イ）であり、帰無仮説を（ウ）。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    The table shows <<setting>> (fictitious data). The changes are normally distributed.
    | no. | <<range(1, n + 1)>> |
    | before | <<xs>> |
    | after | <<ys>> |
    In a one-sided test at 5% for a rise in the mean, the t statistic (after − before) is (a) on (b) degrees of freedom, and we (c) the null hypothesis.
    Which combination fills the blanks?
answer:
  blanks:
    - number: t
      digits: 2
      mistakes:
        paired-as-independent: t_test(ys, xs).statistic
        n-for-n-minus-1: m / sqrt(ss / n / n)
        sd-for-se: m / sqrt(v)
        n-for-sqrt-n: t * sqrt(n)
    - number: n - 1
      digits: 0
      mistakes:
        paired-as-independent: 2 * n - 2
        df-off:
          value: n - 2
          why:
            ja: 推定する平均は差の平均 1 つなので、引くのは 1 である。
            en: Only one mean, that of the differences, is estimated, so subtract 1.
    - verdict: reject
      why:
        ja: 正しい統計量 <<t:.2f>> は、上側 5% 点 <<point>> を<<"超えるので、棄却する" if reject else "超えないので、棄却しない">>。
        en: The right statistic, <<t:.2f>>, <<"exceeds" if reject else "does not exceed">> the upper 5% point, <<point>>, so we <<"reject" if reject else "do not reject">>.
solution:
  ja: |
    対応のあるデータなので、差（後 − 前）<<ds>> を 1 つの標本とみる。差の平均は <<m>>、不偏分散は
    $$s_d^2 = \frac{<<[e^2 for e in deviations(ds)]:sum>>}{<<n - 1>>} = <<v>>$$
    $$t = \frac{<<m>>}{\sqrt{<<v>>/<<n>>}} = \frac{<<m>>}{<<se>>} = <<answer[0]>>$$
    自由度は <<n - 1>> で、表より $t_{0.05}(<<n - 1>>) = <<point>>$ である。$<<answer[0]>> <<">" if reject else "<">> <<point>>$ だから帰無仮説を<<answer[2]>>。母平均は増えたと<<"いえる" if reject else "はいえない">>。
  en: |
    The data are paired, so the differences <<ds>> form one sample. Their mean is <<m>>, and their unbiased variance is
    $$s_d^2 = \frac{<<[e^2 for e in deviations(ds)]:sum>>}{<<n - 1>>} = <<v>>$$
    $$t = \frac{<<m>>}{\sqrt{<<v>>/<<n>>}} = \frac{<<m>>}{<<se>>} = <<answer[0]>>$$
    The table gives $t_{0.05}(<<n - 1>>) = <<point>>$. As $<<answer[0]>> <<">" if reject else "<">> <<point>>$, we <<answer[2]>> the null: a rise is <<"shown" if reject else "not shown">>.
