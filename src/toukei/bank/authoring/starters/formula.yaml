# {formula style}
# {languages}
# {markup}
title: {ja: t 値の式, en: Formula for t}    # {title}
topic: testing.mean             # {topic}
level: 1                        # {level}
given:                          # {given}
  n: integer(10, 30)
  m: decimal(50.5, 54.9, 0.1)
  v: integer(11, 40)
text:
  ja: 正規母集団からのサイズ <<n>> の無作為標本で、平均は <<m>>、不偏分散は <<v>> であった。「母平均は 50」を検定する t 値はどれか。
  en: A random sample of <<n>> from a normal population has mean <<m>> and unbiased variance <<v>>. Which is the t value for a mean of 50?
answer:
  options: 5                    # {options}
  formula: \frac{<<m>> - 50}{\sqrt{<<spread>> / <<size>>}}     # {latex}
  equals: (m - 50) / sqrt(v / n)                               # {equals}
  pieces:                       # {pieces}
    spread:
      right: <<v>>
      mistakes:
        variance-for-sd: <<v>>^2
    size:
      right: <<n>>
      mistakes:
        n-minus-1-for-n: <<n - 1>>
        sd-for-se: 1
solution:                       # {solution}
  - ja: t 値は、標本平均と帰無仮説の値の差を、標準誤差で割ったものである。
    en: The t value is the gap between the sample mean and the null value, over the standard error.
  - ja: 標準誤差は、不偏分散を標本サイズで割って平方根をとったものである。
    en: The standard error is the root of the unbiased variance over the sample size.
    work: $$t = <<answer>>$$
