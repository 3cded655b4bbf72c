# Several blanks answered together. Any text may be a plain string, or a pair of `ja:` and `en:`.
topic: testing.mean             # a topic from `toukei list`, or a name of your own
level: 2                        # 1 basic, 2 as in the exam, 3 hard
given:                          # drawn at random; the question must print each one
  n: choice([9, 16, 25])
  se: decimal(1.2, 2.0, 0.1)
  m: round(100 + se * decimal(1.0, 3.3, 0.1), 1)
steps:                          # the working; table_upper reads the printed t table
  t: (m - 100) / se
  critical: table_upper(t(n - 1), 0.025)
require:                        # keep clear of the boundary
  - abs(t - critical) > 0.05
text:
  ja: 正規母集団からのサイズ <<n>> の無作為標本で、平均は <<m>>、その標準誤差は <<se>> であった。「母平均は 100」を有意水準 5% で両側検定すると、t 値は（ア）、自由度は（イ）で、帰無仮説を（ウ）。
  en: A random sample of <<n>> from a normal population has mean <<m>> with standard error <<se>>. In a two-sided 5% test that the mean is 100, t is (a) on (b) degrees of freedom, and we (c) the null hypothesis.
answer:
  blanks:                       # each has its own mistakes; the options cross them
    - number: t
      digits: 2
      mistakes:
        extra-division: t * sqrt(n)
        sd-for-se: t / sqrt(n)
    - number: n - 1
      mistakes:
        n-for-n-minus-1: n
        df-off: n - 2
    - verdict: t > critical     # 棄却する or 棄却しない
solution: |                     # answer[0] is the first blank
  $$t = \frac{<<m>> - 100}{<<se>>} = <<answer[0]>> <<">" if t > critical else "<">> <<critical>> = t_{0.025}(<<n - 1>>)$$
