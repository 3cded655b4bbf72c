title: {ja: 信頼区間から読む検定の結論, en: Test verdicts from a confidence interval}
topic: testing.mean
level: 3
terms: [母平均の検定, 1標本t検定]
draw:
  centre: decimal(40.0, 80.0, 0.1)
  half: decimal(2.0, 6.0, 0.1)
given:
  n: integer(8, 25)
  lo: round(centre - half, 1)
  hi: round(centre + half, 1)
  a: round(centre + choice([-1, 1]) * half * decimal(0.6, 1.4, 0.05))
  b: round(centre - half * decimal(0.55, 1.1, 0.05))
  c: round(centre + half * decimal(1.05, 1.8, 0.05))
steps:
  m: (lo + hi) / 2
  point: table_upper(t(n - 1), 0.025)
  se: (hi - lo) / 2 / point
  tb: (m - b) / se
  tc: (m - c) / se
  one: table_upper(t(n - 1), 0.05)
  strict: table_upper(t(n - 1), 0.005)
require:
  - a != b and a != c and abs(a - lo) > 0.15 and abs(a - hi) > 0.15
  - abs(tb - one) > 0.08 and abs(abs(tc) - strict) > 0.08
text:
  ja: |
    正規母集団からのサイズ <<n>> の無作為標本で、t 分布による母平均 $\mu$ の 95% 信頼区間は [<<lo>>, <<hi>>] であった（架空のデータ）。同じデータで、帰無仮説の値を <<a>>、<<b>>、<<c>> のいずれかとする t 検定を考える。
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    A random sample of <<n>> from a normal population gives the 95% t interval [<<lo>>, <<hi>>] for the mean $\mu$ (fictitious data). Consider t tests on the same data with null value <<a>>, <<b>> or <<c>>.
    Which of the statements are correct?
answer:
  statements:
    - claim:
        ja: $\mu = <<a>>$ は、有意水準 5% の両側検定で棄却される。
        en: $\mu = <<a>>$ is rejected in a two-sided test at 5%.
      opposite:
        ja: $\mu = <<a>>$ は、有意水準 5% の両側検定で棄却されない。
        en: $\mu = <<a>>$ is not rejected in a two-sided test at 5%.
      holds: a < lo or a > hi
      mistake: ci-test-link-missed
      why:
        ja: 5% の両側検定で棄却されるのは 95% 信頼区間の外の値で、<<a>> は区間の<<"中" if lo < a < hi else "外">>にある。
        en: That test rejects the values outside the 95% interval, and <<a>> is <<"inside" if lo < a < hi else "outside">> it.
      feedback: "[[信頼区間は、棄却されない値の集まりである。棄却域と取り違えない。|The interval collects the values that are not rejected. It is not the rejection region.]]"
    - claim:
        ja: $\mu = <<b>>$ は、対立仮説 $\mu > <<b>>$ に対し、有意水準 5% で棄却される。
        en: $\mu = <<b>>$ is rejected against $\mu > <<b>>$ at 5%.
      opposite:
        ja: $\mu = <<b>>$ は、対立仮説 $\mu > <<b>>$ に対し、有意水準 5% で棄却されない。
        en: $\mu = <<b>>$ is not rejected against $\mu > <<b>>$ at 5%.
      holds: tb > one
      mistake: two-tails-for-one
      why:
        ja: $t = (<<m>> - <<b>>)/<<se>> = <<tb:.2f>>$ は、上側 5% 点 <<one>> を<<"超える" if tb > one else "超えない">>。
        en: $t = (<<m>> - <<b>>)/<<se>> = <<tb:.2f>>$ <<"exceeds" if tb > one else "does not exceed">> the upper 5% point, <<one>>.
      feedback: "[[95% 信頼区間に対応するのは両側検定である。片側検定は限界値が小さいので、t 値を求めて比べる。|The 95% interval matches a two-sided test. One side has a smaller critical value, so work out t.]]"
    - claim:
        ja: $\mu = <<c>>$ は、有意水準 1% の両側検定で棄却される。
        en: $\mu = <<c>>$ is rejected in a two-sided test at 1%.
      opposite:
        ja: $\mu = <<c>>$ は、有意水準 1% の両側検定で棄却されない。
        en: $\mu = <<c>>$ is not rejected in a two-sided test at 1%.
      holds: abs(tc) > strict
      mistake: wrong-table-column
      why:
        ja: $t = (<<m>> - <<c>>)/<<se>> = <<tc:.2f>>$ の絶対値は、上側 0.5% 点（自由度 <<n - 1>> の行、0.005 の列）の <<strict>> を<<"超える" if abs(tc) > strict else "超えない">>。
        en: The absolute value of $t = (<<m>> - <<c>>)/<<se>> = <<tc:.2f>>$ <<"exceeds" if abs(tc) > strict else "does not exceed">> the upper 0.5% point, <<strict>> (row <<n - 1>>, column 0.005).
      feedback: "[[95% 信頼区間の外にあっても、1% で棄却されるとは限らない。表の 0.005 の列と比べる。|Lying outside the 95% interval does not settle a 1% test. Compare with the 0.005 column.]]"
    - right:
        ja: 検定統計量の分母となる標準誤差は、約 <<se:.2f>> である。
        en: The standard error in the statistic's denominator is about <<se:.2f>>.
      wrong:
        ja: 検定統計量の分母となる標準誤差は、約 <<2 * se:.2f>> である。
        en: The standard error in the statistic's denominator is about <<2 * se:.2f>>.
      mistake: half-width-for-width
      why:
        ja: 標準誤差は、区間の幅の半分を t 分布の点 <<point>> で割った値で、約 <<se:.2f>> である。
        en: The standard error is half the interval's width divided by the t point, <<point>>, which is about <<se:.2f>>.
      feedback: "[[区間は中心の両側に広がるので、幅の全体は「t 分布の点 × 標準誤差」の 2 倍である。|The interval extends both ways, so its whole width is twice the t point times the standard error.]]"
solution:
  - ja: 信頼区間は「標本平均 ± t 分布の点 × 標準誤差」である。区間から標本平均と標準誤差を逆算すれば、どの帰無仮説についても t 値を計算できる。
    en: The interval is the sample mean ± a t point × the standard error. Recover the mean and standard error from it, and t can be found for any null value.
  - ask: '[[標本平均はいくらか。|What is the sample mean?]]'
    ja: 標本平均は区間の中点である。
    en: It is the midpoint of the interval.
    work: $$(<<lo>> + <<hi>>)/2 = <<m>>$$
  - ja: 自由度は <<n - 1>> である。<<read_point(t(n - 1), 0.025)>>幅の半分をこれで割ると標準誤差になる。
    en: There are <<n - 1>> degrees of freedom. <<read_point(t(n - 1), 0.025)>> Half the width over this is the standard error.
    work: $$<<(hi - lo) / 2>>/<<point>> = <<se>>$$
