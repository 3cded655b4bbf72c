title: {ja: 5個の値の分散, en: Variance of five values}
topic: descriptive.spread
level: 1
terms: [偏差, 偏差平方和, 分散（n-1で割る）]
draw:
  four: sample(range(-7, 8), 4)
  centre: integer(15, 40)
given:
  xs: '[centre + d for d in concat(four, [-sum(four)])]'
steps:
  m: mean(xs)
  ds: '[x - m for x in xs]'
  ss: dot(ds, ds)
  far: sum([abs(d) for d in ds])
require:
  - abs(sum(four)) <= 8 and ss >= 30
text:
  ja: 5 日間の通学時間（分）は <<xs>> であった（架空のデータ）。この 5 個の値の分散（$n - 1$ で割るもの）はいくらか。最も適切なものを一つ選べ。
  en: A journey to school took <<xs>> minutes on five days (fictitious data). What is the variance (divisor $n - 1$) of these five values?
answer: {number: ss / 4, digits: 1, range: [0, inf]}
mistakes:
  n-for-n-minus-1:
    value: ss / 5
    why:
      ja: 5 で割ると $<<ss>> / 5 = <<this>>$ になる。指定は $n - 1 = 4$ である。
      en: Dividing by 5 gives $<<ss>> / 5 = <<this>>$. The divisor asked for is $n - 1 = 4$.
  extra-sqrt:
    value: sqrt(ss / 4)
    why:
      ja: $\sqrt{<<ss>> / 4} = <<this>>$ は標準偏差である。分散では平方根をとらない。
      en: $\sqrt{<<ss>> / 4} = <<this>>$ is the standard deviation. A variance takes no root.
  absolute-for-squared:
    value: far / 4
    why:
      ja: 偏差の絶対値を足して割ると $<<far>> / 4 = <<this>>$ になる。分散では偏差を2乗する。
      en: The absolute deviations give $<<far>> / 4 = <<this>>$. A variance squares the deviations.
  term-dropped:
    value: (ss - ds[4]^2) / 4
    why:
      ja: 偏差の2乗を 4 個しか足さないと $<<ss - ds[4]^2>> / 4 = <<this>>$ になる。割るのは 4 でも、足すのは 5 個すべてである。
      en: Adding only the first four squares gives $<<ss - ds[4]^2>> / 4 = <<this>>$. The divisor is 4, but all five are added.
  division-forgotten:
    value: ss
    why:
      ja: <<this>> は偏差平方和である。これを $n - 1 = 4$ で割る。
      en: <<this>> is the sum of squared deviations. Divide it by $n - 1 = 4$.
  extra-square:
    value: far^2 / 4
    why:
      ja: 偏差の絶対値を足してから2乗すると $<<far>>^2 / 4 = <<this>>$ になる。1 個ずつ2乗してから足す。
      en: Squaring after adding the absolute deviations gives $<<far>>^2 / 4 = <<this>>$. Square each one first.
  wrong-n:
    value: ss / 3
    why:
      ja: $n - 2 = 3$ で割ると $<<ss>> / 3 = <<this>>$ になる。割るのは $n - 1 = 4$ である。
      en: Dividing by $n - 2 = 3$ gives $<<ss>> / 3 = <<this>>$. The divisor is $n - 1 = 4$.
solution:
  - ja: 分散は、値が平均値からどれだけ離れているかを表す。平均値、偏差、偏差の2乗の和の順に求め、最後に割る。
    en: A variance shows how far the values lie from their mean. Find the mean, the deviations and the sum of their squares, and divide last.
  - ask: {ja: 平均値はいくらか。, en: 'What is the mean?'}
    ja: 平均値は、合計を個数で割ったものである。
    en: The mean is the total over the number of values.
    work: $$(<<xs:sum>>) / 5 = <<m>>$$
  - ask: {ja: 偏差平方和はいくらか。, en: 'What is the sum of squared deviations?'}
    ja: 各値から平均値を引いた偏差は <<ds>> である。そのまま足すと 0 になるので、2乗してから足す。これが偏差平方和である。
    en: Each value less the mean is its deviation, here <<ds>>. These add up to 0, so square them before adding.
    work: $$<<[d^2 for d in ds]:sum>> = <<ss>>$$
  - ja: 偏差平方和を $n - 1 = 4$ で割ると、分散は <<answer>> である。単位は「分の2乗」で、平方根をとれば、分を単位とする標準偏差になる。
    en: Dividing by $n - 1 = 4$ gives the variance, <<answer>>. Its unit is minutes squared; its root, the standard deviation, is in minutes.
    work: $$<<ss>> / 4 = <<answer>>$$
