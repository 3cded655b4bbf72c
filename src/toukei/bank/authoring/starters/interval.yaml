# Five intervals. Any text may be a plain string, or a pair of `ja:` and `en:`.
topic: estimation.mean          # a topic from `toukei list`, or a name of your own
level: 2                        # 1 basic, 2 as in the exam, 3 hard
given:                          # drawn at random; the question must print each one
  n: integer(6, 16)
  m: decimal(48.0, 62.0, 0.1)
  s: decimal(2.0, 5.0, 0.1)
steps:                          # the working; table_upper reads the printed t table
  se: s / sqrt(n)
  point: table_upper(t(n - 1), 0.025)
text:                           # <<…>> prints a value, and $…$ is a formula
  ja: 正規母集団からのサイズ <<n>> の無作為標本で、平均は <<m>>、不偏分散の平方根は <<s>> であった。母平均の 95% 信頼区間はどれか。
  en: A random sample of <<n>> from a normal population has mean <<m>> and standard deviation <<s>> (divisor $n - 1$). Which is the 95% confidence interval for the mean?
answer:
  interval: {centre: m, margin: point * se}    # or `lower` and `upper`
  digits: 2
mistakes:                       # the margin that each slip gives; the ids are in mistakes.yaml
  z-for-t: 1.96 * se
  sd-for-se: point * s
  n-for-sqrt-n: point * s / n
  variance-for-sd: point * s^2 / sqrt(n)
  critical-value-dropped: se
  wrong-table-column: table_upper(t(n - 1), 0.005) * se
solution: |                     # = becomes ≈ where a number had to be rounded
  $$<<m>> \pm <<point>> \times \frac{<<s>>}{\sqrt{<<n>>}} = [<<answer>>]$$
