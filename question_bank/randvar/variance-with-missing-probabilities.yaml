title: {ja: 期待値から確率を補って分散を求める, en: Variance with two missing probabilities}
topic: randvar.discrete
level: 2
terms: [離散型確率変数, 確率変数の期待値・分散・標準偏差, 2乗の期待値]
words:
  data: |
    | $x$ | <<xs>> |
    | $P(X = x)$ | <<p0:.2f>> | $a$ | <<p2:.2f>> | $b$ |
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
answer: {number: v, digits: 2, range: [0, data_range(xs)^2]}
mistakes:
  not-centred:
    value: m2
    why:
      ja: $<<[x^2 * p for x, p in zip(xs, ps)]:sum>> = <<this>>$ は $E[X^2]$ である。期待値の2乗を引く。
      en: $<<[x^2 * p for x, p in zip(xs, ps)]:sum>> = <<this>>$ is $E[X^2]$. Subtract the squared mean.
  square-forgotten:
    value: m2 - m
    why:
      ja: $E[X]$ をそのまま引くと $<<m2>> - <<m>> = <<this>>$ になる。引くのはその2乗である。
      en: Subtracting $E[X]$ itself gives $<<m2>> - <<m>> = <<this>>$. Subtract its square.
  sd-for-variance:
    value: sqrt(v)
    why:
      ja: $\sqrt{<<v>>} = <<this>>$ は標準偏差である。分散では平方根をとらない。
      en: $\sqrt{<<v>>} = <<this>>$ is the SD. Take no root for the variance.
  equally-likely-assumed:
    value: discrete(xs, [p0, rest / 2, p2, rest / 2]).variance
    why:
      ja: 残りを等分して $a = b = <<rest / 2>>$ とした分布の分散が <<this>> である。$a$、$b$ は期待値の条件も使って決める。
      en: Splitting the rest equally, $a = b = <<rest / 2>>$, makes a distribution of variance <<this>>. Use the mean to fix $a$ and $b$.
  weights-ignored:
    value: var_n(xs)
    why:
      ja: 4 つの値を等確率とすると $<<mean([x^2 for x in xs])>> - <<mean(xs)>>^2 = <<this>>$ になる。確率で重みを付ける。
      en: Four equally likely values give $<<mean([x^2 for x in xs])>> - <<mean(xs)>>^2 = <<this>>$. Weight them by their probabilities.
  absolute-for-squared:
    value: dot([abs(x - m) for x in xs], ps)
    why:
      ja: 偏差の絶対値に確率を掛けて足すと $<<[abs(x - m) * p for x, p in zip(xs, ps)]:sum>> = <<this>>$ になる。分散では偏差を2乗する。
      en: Absolute deviations times probabilities give $<<[abs(x - m) * p for x, p in zip(xs, ps)]:sum>> = <<this>>$. A variance squares them.
  term-dropped:
    value: p0 * (xs[0] - m)^2 + p2 * (xs[2] - m)^2
    why:
      ja: 確率が既知の 2 項だけでは $<<p0>> \times <<xs[0] - m>>^2 + <<p2>> \times <<xs[2] - m>>^2 = <<this>>$ になる。$a$、$b$ の項も足す。
      en: The two known terms alone give $<<p0>> \times <<xs[0] - m>>^2 + <<p2>> \times <<xs[2] - m>>^2 = <<this>>$. Add those of $a$ and $b$.
  sign-reversed:
    value: m2 + m^2
    why:
      ja: 期待値の2乗を足すと $<<m2>> + <<m>>^2 = <<this>>$ になる。足すのではなく引く。
      en: Adding the squared mean gives $<<m2>> + <<m>>^2 = <<this>>$. Subtract it.
solution:
  - ja: 未知数が 2 つあるので、「確率の合計は 1」と「期待値は <<m>>」の 2 つの条件で決める。そのあと $V[X] = E[X^2] - (E[X])^2$ を使う。
    en: Two unknowns need two conditions, that the probabilities add up to 1 and that the mean is <<m>>. Then use $V[X] = E[X^2] - (E[X])^2$.
  - ask: {ja: $a$ と $b$ はいくらか。, en: 'What are $a$ and $b$?'}
    ja: 既知の項を右辺に移し、1 つ目の式から $a = <<rest>> - b$ を 2 つ目に代入する。
    en: Move the known terms to the right, and put $a = <<rest>> - b$ from the first equation into the second.
    work: |
      $$a + b = <<rest>>, \quad <<xs[1]:coef>>a + <<xs[3]>>b = <<m>> - <<xs[0] * p0>> - <<xs[2] * p2>> = <<owed>>$$
      $$b = \frac{<<owed>> - <<xs[1] * rest>>}{<<xs[3] - xs[1]>>} = <<b>>, \quad a = <<a>>$$
  - ask: {ja: 2乗の期待値はいくらか。, en: 'What is the mean of the square?'}
    ja: 値の2乗に確率を掛けて足す。
    en: Add each squared value times its probability.
    work: $$E[X^2] = <<[x^2 * p for x, p in zip(xs, ps)]:sum>> = <<m2>>$$
  - ja: 期待値の2乗を引くと、期待値からの偏差の2乗の平均、つまり分散になる。
    en: Subtracting the squared mean leaves the mean squared deviation, which is the variance.
    work: $$V[X] = <<m2>> - <<m>>^2 = <<answer>>$$
