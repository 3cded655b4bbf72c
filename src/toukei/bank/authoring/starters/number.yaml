# Five numbers in ascending order. Any text may be a plain string, or a pair of `ja:` and `en:`.
topic: sampling.sample-mean     # a topic from `toukei list`, or a name of your own
level: 1                        # 1 basic, 2 as in the exam, 3 hard
given:                          # drawn at random; the question must print each one
  n: choice([9, 16, 25, 36, 49, 64])
  s: decimal(4.0, 12.0, 0.1)    # from 4.0 to 12.0 in steps of 0.1
steps:                          # the working, from what is printed
  se: s / sqrt(n)
require:                        # a draw that fails a condition is drawn again
  - se > 0.6
text:                           # <<…>> prints a value, and $…$ is a formula
  ja: 母標準偏差が <<s>> の母集団から、サイズ <<n>> の標本を無作為に抽出する。標本平均の標準誤差はいくらか。
  en: A random sample of <<n>> is taken from a population with standard deviation <<s>>. What is the standard error of the mean?
answer:
  number: se
  digits: 2
mistakes:                       # what each slip gives; best are three above the answer and three below
  sd-for-se: s                  # ids of the bundled mistakes.yaml bring their own advice
  n-for-sqrt-n: s / n
  variance-for-sd: s^2 / sqrt(n)
  n-minus-1-for-n: s / sqrt(n - 1)
  root-of-everything:           # a mistake of your own needs `why`
    value: sqrt(s / n)
    why:
      ja: <<s>> はすでに標準偏差なので、平方根をとらない。
      en: <<s>> is already a standard deviation, so it does not go under the root.
solution: |                     # = becomes ≈ where a number had to be rounded
  $$\frac{\sigma}{\sqrt{n}} = \frac{<<s>>}{\sqrt{<<n>>}} = <<answer>>$$
