# {blanks style}
# {languages}
# {markup}
title: {ja: 母平均の t 検定, en: t test of a mean}    # {title}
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
  options: 5                    # {options}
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
solution:                       # {solution}
  - ja: 標本平均と 100 の差を標準誤差で割り、t 分布の点と比べる。
    en: Divide the gap between the sample mean and 100 by the standard error, and compare that with a t point.
  - ask: {ja: t 値はいくらか。, en: 'What is t?'}    # {step}
    ja: 差を標準誤差で割る。
    en: Divide the gap by the standard error.
    work: $$t = \frac{<<m>> - 100}{<<se>>} = <<answer[0]>>$$    # {first blank}
  - ja: 自由度は標本サイズより 1 小さい。<<read_point(t(n - 1), 0.025)>>t 値と比べて、帰無仮説を<<answer[2]>>。
    en: The degrees of freedom are one fewer than the sample size. <<read_point(t(n - 1), 0.025)>> Comparing t with this, we <<answer[2]>> the null.
