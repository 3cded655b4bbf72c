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
    - claim:
        ja: $\mu = <<c>>$ は、有意水準 1% の両側検定で棄却される。
        en: $\mu = <<c>>$ is rejected in a two-sided test at 1%.
      opposite:
        ja: $\mu = <<c>>$ は、有意水準 1% の両側検定で棄却されない。
        en: $\mu = <<c>>$ is not rejected in a two-sided test at 1%.
      holds: abs(tc) > strict
      mistake: wrong-table-column
      why:
        ja: $t = (<<m>> - <<c>>)/<<se>> = <<tc:.2f>>$ の絶対値は、上側 0.5% 点 <<strict>> を<<"超える" if abs(tc) > strict else "超えない">>。
        en: The absolute value of $t = (<<m>> - <<c>>)/<<se>> = <<tc:.2f>>$ <<"exceeds" if abs(tc) > strict else "does not exceed">> the upper 0.5% point, <<strict>>.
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
solution:
  ja: |
    標本平均は区間の中点 <<m>> である。幅の半分は標準誤差の $t_{0.025}(<<n - 1>>) = <<point>>$ 倍なので、標準誤差は $<<(hi - lo) / 2>>/<<point>> = <<se>>$ である。
  en: |
    The sample mean is the midpoint, <<m>>. The half-width is $t_{0.025}(<<n - 1>>) = <<point>>$ standard errors, so the standard error is $<<(hi - lo) / 2>>/<<point>> = <<se>>$.
