# {interval style}
# {languages}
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
  interval: {centre: m, margin: point * se}    # {limits}
  digits: 2
mistakes:                       # {wrong margins}
  z-for-t: 1.96 * se
  sd-for-se: point * s
  n-for-sqrt-n: point * s / n
  variance-for-sd: point * s^2 / sqrt(n)
  critical-value-dropped: se
  wrong-table-column: table_upper(t(n - 1), 0.005) * se
solution: |                     # {rounding}
  $$<<m>> \pm <<point>> \times \frac{<<s>>}{\sqrt{<<n>>}} = [<<answer>>]$$
