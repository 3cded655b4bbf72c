topic: randvar.discrete
level: 2
terms: [離散型確率変数, 確率変数の期待値・分散・標準偏差, 2乗の期待値]
words:
  data: |
    | $x$ | <<xs>> |
    | $P(X = x)$ | <<p0:.2f>> | $a$ | <<p2:.2f>> | $b$ |
  equations: $$a + b = <<rest>>, \quad <<xs[1]:coef>>a + <<xs[3]>>b = <<owed>>$$
  work: |
    $$E[X^2] = <<[x^2 * p for x, p in zip(xs, ps)]:sum>> = <<m2>>$$
    $$V[X] = E[X^2] - (E[X])^2 = <<m2>> - <<m>>^2 = <<v>>$$
draw:
  hidden: '[k / 20 for k in partition(20, 4, 2)]'
given:
  xs: sorted(sample(range(-2, 7), 4))
  p0: hidden[0]
  p2: hidden[2]
  m: dot(xs, hidden)
steps:
  rest: 1 - p0 - p2
  owed: m - xs[0] * p0 - xs[2] * p2
  b: (owed - xs[1] * rest) / (xs[3] - xs[1])
  a: rest - b
  ps: '[p0, a, p2, b]'
  m2: dot([x^2 for x in xs], ps)
  v: m2 - m^2
require:
  - a != b and xs[1] != 0 and 0.5 < m < 3.5
text:
  ja: |
    離散型確率変数 $X$ は次の分布に従い、期待値は $E[X] = <<m>>$ である。$a$、$b$ は定数である。
    <<data>>
    分散 $V[X]$ はいくらか。最も適切なものを一つ選べ。
  en: |
    The discrete random variable $X$ has this distribution, where $a$ and $b$ are constants, and $E[X] = <<m>>$.
    <<data>>
    What is the variance $V[X]$?
answer: {number: v, digits: 2, range: [0, inf]}
mistakes:
  not-centred: m2
  square-forgotten:
    value: m2 - m
    why:
      ja: $E[X^2]$ から引くのは $E[X]$ ではなく、その2乗である。
      en: Subtract the square of $E[X]$ from $E[X^2]$, not $E[X]$ itself.
  sd-for-variance:
    value: sqrt(v)
    why:
      ja: これは標準偏差である。
      en: That is the standard deviation.
  equally-likely-assumed:
    value: discrete(xs, [p0, rest / 2, p2, rest / 2]).variance
    why:
      ja: $a = b$ としている。期待値の条件も使って決める。
      en: This takes $a = b$. The mean is needed to fix them.
  weights-ignored:
    value: var_n(xs)
    why:
      ja: 4 つの値を等確率として扱っている。
      en: This treats the four values as equally likely.
  absolute-for-squared:
    value: dot([abs(x - m) for x in xs], ps)
    why:
      ja: 偏差の2乗ではなく、絶対値の期待値を求めている。
      en: This averages the absolute deviations, not their squares.
  term-dropped:
    value: p0 * (xs[0] - m)^2 + p2 * (xs[2] - m)^2
    why:
      ja: 確率が $a$、$b$ の 2 項を落としている。
      en: The two terms with probabilities $a$ and $b$ are missing.
  sign-reversed:
    value: m2 + m^2
    why:
      ja: $(E[X])^2$ は足すのではなく引く。
      en: $(E[X])^2$ is subtracted, not added.
solution:
  ja: |
    確率の合計が 1、期待値が <<m>> という条件で、既知の項を右辺に移すと
    <<equations>>
    これを解いて $a = <<a>>$、$b = <<b>>$ である。値の2乗に確率を掛けて足し、期待値の2乗を引く。
    <<work>>
  en: |
    The probabilities add up to 1 and the mean is <<m>>. Moving the known terms to the right gives
    <<equations>>
    So $a = <<a>>$ and $b = <<b>>$. Add each squared value times its probability, then subtract the squared mean.
    <<work>>
