# {blanks style}
# {languages}
topic: testing.mean             # {topic}
level: 2                        # {level}
given:                          # {given}
  n: choice([9, 16, 25])
  se: decimal(1.2, 2.0, 0.1)
  m: round(100 + se * decimal(1.0, 3.3, 0.1), 1)
steps:                          # {steps with a table}
  t: (m - 100) / se
  critical: table_upper(t(n - 1), 0.025)
require:                        # {boundary}
  - abs(t - critical) > 0.05
text:
  ja: 正規母集団からのサイズ <<n>> の無作為標本で、平均は <<m>>、その標準誤差は <<se>> であった。「母平均は 100」を有意水準 5% で両側検定すると、t 値は（ア）、自由度は（イ）で、帰無仮説を（ウ）。
  en: A random sample of <<n>> from a normal population has mean <<m>> with standard error <<se>>. In a two-sided 5% test that the mean is 100, t is (a) on (b) degrees of freedom, and we (c) the null hypothesis.
answer:
  blanks:                       # {blanks}
    - number: t
      digits: 2
      mistakes:
        extra-division: t * sqrt(n)
        sd-for-se: t / sqrt(n)
    - number: n - 1
      mistakes:
        n-for-n-minus-1: n
        df-off: n - 2
    - verdict: t > critical     # {verdict}
solution: |                     # {first blank}
  $$t = \frac{<<m>> - 100}{<<se>>} = <<answer[0]>> <<">" if t > critical else "<">> <<critical>> = t_{0.025}(<<n - 1>>)$$
