# {number style}
# {languages}
# {markup}
title: {ja: 標本平均の標準誤差, en: Standard error of a mean}    # {title}
topic: sampling.sample-mean     # {topic}
level: 1                        # {level}
given:                          # {given}
  n: choice([9, 16, 25, 36, 49, 64])
  s: decimal(4.0, 12.0, 0.1)    # {decimal}
steps:                          # {steps}
  se: s / sqrt(n)
require:                        # {require}
  - se > 0.6
text:                           # {text}
  ja: 母標準偏差が <<s>> の母集団から、サイズ <<n>> の標本を無作為に抽出する。標本平均の標準誤差はいくらか。
  en: A random sample of <<n>> is taken from a population with standard deviation <<s>>. What is the standard error of the mean?
answer:
  options: 5                    # {options}
  number: se
  digits: 2
mistakes:                       # {wrong numbers}
  sd-for-se: s                  # {bundled mistake}
  n-for-sqrt-n: s / n
  variance-for-sd: s^2 / sqrt(n)
  n-minus-1-for-n: s / sqrt(n - 1)
  root-of-everything:           # {own mistake}
    value: sqrt(s / n)
    why:
      ja: <<s>> はすでに標準偏差なので、平方根をとらない。
      en: <<s>> is already a standard deviation, so it does not go under the root.
      work: $$\sqrt{<<s>> / <<n>>} = <<this>>$$    # {this}
solution:                       # {solution}
  - ja: 標準誤差は、母標準偏差 $\sigma$ を標本サイズ $n$ の平方根で割ったものである。
    en: The standard error is the population SD $\sigma$ over the root of the sample size $n$.
  - ask: {ja: 標本サイズの平方根はいくらか。, en: 'What is the root of the sample size?'}    # {step}
    ja: まず平方根を求める。
    en: First take the root.
    work: $$\sqrt{<<n>>} = <<sqrt(n)>>$$
  - ja: 母標準偏差をこれで割る。
    en: Divide the population SD by it.
    work: $$\frac{<<s>>}{<<sqrt(n)>>} = <<answer>>$$    # {rounding}
