title: {ja: 確率関数から標準偏差を求める, en: The SD from a probability function}
topic: randvar.discrete
level: 1
terms: [確率関数, 2乗の期待値, 確率変数の期待値・分散・標準偏差]
words:
  pmf: $$P(X = x) = c(<<b>> + <<a:coef>>x) \quad (x = <<xs>>)$$
given:
  xs: choice([[0, 1, 2, 3], [1, 2, 3, 4], [0, 2, 4], [1, 3, 5], [0, 1, 4], [1, 2, 5]])
  a: choice([-2, -1, 1, 2, 3])
  b: integer(1, 12)
steps:
  ws: '[b + a * x for x in xs]'
  total: sum(ws)
  m: dot(xs, ws) / total
  m2: dot([x^2 for x in xs], ws) / total
  v: m2 - m^2
require:
  - min(ws) > 0
text:
  ja: |
    確率変数 $X$ の確率関数は、$c$ を定数として次のとおりであり、他の値はとらない。
    <<pmf>>
    このとき $E[X^2]$ は（ア）、$X$ の標準偏差は（イ）である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    $X$ has this probability function, where $c$ is a constant, and takes no other value.
    <<pmf>>
    Then $E[X^2]$ is (a) and the standard deviation of $X$ is (b). Which combination fills the blanks?
answer:
  blanks:
    - number: m2
      digits: 2
      range: [min(xs)^2, max(xs)^2]
      mistakes:
        function-of-mean:
          value: m^2
          why:
            ja: $<<m>>^2 = <<this>>$ は期待値の2乗である。$E[X^2]$ では、値を2乗してから確率を掛けて足す。
            en: $<<m>>^2 = <<this>>$ is the square of the mean. For $E[X^2]$, square the values first and then average.
        weights-ignored:
          value: mean([x^2 for x in xs])
          why:
            ja: 値の2乗を単純に平均すると $(<<[x^2 for x in xs]:sum>>)/<<len(xs)>> = <<this>>$ になる。確率の重みを付ける。
            en: The plain average of the squares is $(<<[x^2 for x in xs]:sum>>)/<<len(xs)>> = <<this>>$. Weight them by their probabilities.
        square-forgotten:
          value: m
          why:
            ja: $<<dot(xs, ws)>>/<<total>> = <<this>>$ は $E[X]$ である。値を2乗してから確率を掛ける。
            en: $<<dot(xs, ws)>>/<<total>> = <<this>>$ is $E[X]$. Square each value before weighting it.
    - number: sqrt(v)
      digits: 2
      range: [0, data_range(xs)]
      mistakes:
        sqrt-forgotten:
          value: v
          why:
            ja: $<<m2>> - <<m^2>> = <<this>>$ は分散である。標準偏差はその平方根である。
            en: $<<m2>> - <<m^2>> = <<this>>$ is the variance. The SD is its root.
        not-centred:
          value: sqrt(m2)
          why:
            ja: $\sqrt{<<m2>>} = <<this>>$ は、$E[X^2]$ から期待値の2乗を引く前に平方根をとった値である。
            en: $\sqrt{<<m2>>} = <<this>>$ takes the root before subtracting the squared mean from $E[X^2]$.
        square-forgotten#2:
          value: sqrt(m2 - m)
          why:
            ja: $E[X]$ をそのまま引くと $\sqrt{<<m2>> - <<m>>} = <<this>>$ になる。引くのは $E[X]$ の2乗である。
            en: Subtracting $E[X]$ itself gives $\sqrt{<<m2>> - <<m>>} = <<this>>$. Subtract its square.
        absolute-for-squared:
          value: dot([abs(x - m) for x in xs], ws) / total
          why:
            ja: 偏差の絶対値に確率を掛けて足すと <<this>> になる。標準偏差は、偏差の2乗の期待値の平方根である。
            en: Weighting the absolute deviations by their probabilities gives <<this>>. The SD is the root of the mean squared deviation.
solution:
  - ja: まず、確率の合計が 1 であることから $c$ を決める。期待値は「値 × 確率」の合計で、分散は $V[X] = E[X^2] - (E[X])^2$ で求める。
    en: First fix $c$ from the fact that probabilities add up to 1. A mean is the sum of value times probability, and the variance is $V[X] = E[X^2] - (E[X])^2$.
  - ask: {ja: $c$ はいくらか。, en: 'What is $c$?'}
    ja: $x$ の値を順に代入すると、確率は $c$ の <<ws>> 倍である。
    en: Putting in each $x$, the probabilities are $c$ times <<ws>>.
    work: $$c(<<ws:sum>>) = 1, \quad c = \frac{1}{<<total>>}$$
  - ask: {ja: 期待値はいくらか。, en: 'What is $E[X]$?'}
    ja: 値に確率を掛けて足す。
    en: Multiply each value by its probability and add.
    work: $$E[X] = \frac{<<[x * w for x, w in zip(xs, ws)]:sum>>}{<<total>>} = <<m>>$$
  - ask: {ja: '$E[X^2]$ はいくらか。', en: 'What is $E[X^2]$?'}
    ja: 値の2乗 <<[x^2 for x in xs]>> に同じ確率を掛けて足す。
    en: Do the same with the squared values, <<[x^2 for x in xs]>>.
    work: $$E[X^2] = \frac{<<[x^2 * w for x, w in zip(xs, ws)]:sum>>}{<<total>>} = <<m2>>$$
  - ja: 分散の平方根が標準偏差で、$X$ が期待値からどの程度離れるかの目安になる。
    en: The root of the variance is the SD, a guide to how far $X$ falls from its mean.
    work: $$\sqrt{V[X]} = \sqrt{<<m2>> - <<m>>^2} = \sqrt{<<v>>} = <<answer[1]>>$$
