topic: randvar.discrete
level: 1
terms: [確率関数, 2乗の期待値, 確率変数の期待値・分散・標準偏差]
words:
  pmf: $$P(X = x) = c(<<b>> + <<a:coef>>x) \quad (x = <<xs>>)$$
  work: |
    $$E[X] = \frac{<<[x * w for x, w in zip(xs, ws)]:sum>>}{<<total>>} = <<m>>$$
    $$E[X^2] = \frac{<<[x^2 * w for x, w in zip(xs, ws)]:sum>>}{<<total>>} = <<m2>>$$
    $$\sqrt{V[X]} = \sqrt{E[X^2] - (E[X])^2} = \sqrt{<<m2>> - <<m>>^2} = \sqrt{<<v>>} = <<sqrt(v):.2f>>$$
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
      mistakes:
        function-of-mean: m^2
        weights-ignored:
          value: mean([x^2 for x in xs])
          why:
            ja: 値の2乗を、確率の重みを付けずに平均している。
            en: This averages the squares without their probabilities.
        square-forgotten:
          value: m
          why:
            ja: これは $E[X]$ である。
            en: That is $E[X]$.
    - number: sqrt(v)
      digits: 2
      mistakes:
        sqrt-forgotten: v
        not-centred: sqrt(m2)
        square-forgotten#2:
          value: sqrt(m2 - m)
          why:
            ja: $E[X^2]$ から引くのは $E[X]$ の2乗である。
            en: Subtract the square of $E[X]$ from $E[X^2]$.
        absolute-for-squared:
          value: dot([abs(x - m) for x in xs], ws) / total
          why:
            ja: これは偏差の絶対値の期待値である。
            en: That is the mean absolute deviation.
solution:
  ja: |
    確率の合計は $c(<<ws:sum>>) = 1$ だから、$c = 1/<<total>>$ である。
    <<work>>
  en: |
    The probabilities add up to $c(<<ws:sum>>) = 1$, so $c = 1/<<total>>$.
    <<work>>
