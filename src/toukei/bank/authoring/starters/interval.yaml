# {interval style}
# {languages}
# {markup}
title: {ja: 母平均の信頼区間, en: Confidence interval for a mean}    # {title}
topic: estimation.mean          # {topic}
level: 2                        # {level}
given:                          # {given}
  n: integer(6, 16)
  m: decimal(48.0, 62.0, 0.1)
  s: decimal(2.0, 5.0, 0.1)
steps:                          # {steps with a table}
  se: s / sqrt(n)
  point: table_upper(t(n - 1), 0.025)
text:                           # {text}
  ja: 正規母集団からのサイズ <<n>> の無作為標本で、平均は <<m>>、不偏分散の平方根は <<s>> であった。母平均の 95% 信頼区間はどれか。
  en: A random sample of <<n>> from a normal population has mean <<m>> and standard deviation <<s>> (divisor $n - 1$). Which is the 95% confidence interval for the mean?
answer:
  options: 5                    # {options}
  interval: {centre: m, margin: point * se}    # {limits}
  digits: 2
mistakes:                       # {wrong margins}
  z-for-t: 1.96 * se
  sd-for-se: point * s
  n-for-sqrt-n: point * s / n
  variance-for-sd: point * s^2 / sqrt(n)
  critical-value-dropped: se
  wrong-table-column: table_upper(t(n - 1), 0.005) * se
solution:                       # {solution}
  - ja: 母分散が未知なので、区間は 標本平均 ± t 分布の点 × 標準誤差 である。
    en: The population variance is unknown, so the interval is the sample mean ± a t point × the standard error.
  - ask: {ja: 標準誤差はいくらか。, en: 'What is the standard error?'}    # {step}
    ja: 標準偏差を標本サイズの平方根で割る。
    en: Divide the SD by the root of the sample size.
    work: $$<<s>> / \sqrt{<<n>>} = <<se>>$$    # {rounding}
  - ja: <<read_point(t(n - 1), 0.025)>>
    en: <<read_point(t(n - 1), 0.025)>>
    work: $$<<m>> \pm <<point>> \times <<se>> = [<<answer>>]$$
