title: {ja: 合計と2乗の合計から分散, en: Variance from the sum and the sum of squares}
topic: descriptive.spread
level: 2
method: n - d
terms: [分散（n-1で割る）, nで割る分散, 偏差平方和]
stories:
  - less: 1
    kind:
      ja: 不偏分散（$n - 1$ で割る分散）
      en: unbiased variance (divisor $n - 1$)
  - less: 0
    kind:
      ja: 分散（$n$ で割る分散）
      en: variance (divisor $n$)
draw:
  size: integer(8, 25)
  xs: gausses(size, integer(12, 30), 3, 0)
given:
  n: size
  total: sum(xs)
  squares: dot(xs, xs)
  d: size - less
steps:
  ss: squares - total^2 / n
  v: ss / d
text:
  ja: 架空の $n = <<n>>$ 個の測定値の合計は <<total>>、2乗の合計は <<squares>> である。<<kind>>を求める式として、最も適切なものを一つ選べ。
  en: For $n = <<n>>$ fictitious measurements the sum is <<total>> and the sum of the squares is <<squares>>. Which is their <<kind>>?
answer:
  formula: \frac{1}{<<bottom>>}\left(<<squares>> - <<correction>>\right)
  equals: v
  pieces:
    bottom:
      right: <<d>>
      mistakes:
        wrong-denominator:
          value: <<2 * n - 1 - d>>
          why:
            ja: $n$ と $n - 1$ を取り違えている。この分散は <<d>> で割る。
            en: This mixes up $n$ and $n - 1$. The variance asked for divides by <<d>>.
    correction:
      right: \frac{<<total>>^2}{<<n>>}
      mistakes:
        factor-dropped:
          value: \left(\frac{<<total>>}{<<n>>}\right)^2
          why:
            ja: 平均値の2乗を 1 回しか引いていない。2乗の合計から引くのは、その $n$ 倍である。
            en: The squared mean is subtracted once; it must be subtracted $n$ times.
        square-forgotten:
          value: \frac{<<total>>}{<<n>>}
          why:
            ja: 平均値そのものを引いている。引くのは $n\bar{x}^2$ である。
            en: This subtracts the mean itself, not $n\bar{x}^2$.
        n-minus-1-for-n:
          value: \frac{<<total>>^2}{<<n - 1>>}
          why:
            ja: （合計）² を $n - 1$ で割っている。2乗の合計から引く項は $n\bar{x}^2$、つまり（合計）² ÷ $n$ で、分散の分母が何であっても変わらない。
            en: The squared total was divided by $n - 1$. The term to subtract is $n\bar{x}^2$, the squared total over $n$, for either variance.
solution:
  - ja: 分散は、偏差平方和（平均値からの差の2乗の合計）を $n$ または $n - 1$ で割った値である。個々の値がなくても、偏差平方和は合計と2乗の合計から求められる。
    en: A variance is the sum of squared deviations from the mean over $n$ or $n - 1$. That sum can be found from the two totals, without the single values.
  - ask: {ja: 偏差平方和は、合計と2乗の合計でどう表せるか。, en: 'How is the sum of squared deviations written with the two totals?'}
    ja: 測定値を $x_i$、平均値を $\bar{x}$ とする。2乗を展開して $\sum x_i = n\bar{x}$ を使うと、次のようになる。
    en: Call the values $x_i$ and their mean $\bar{x}$. Expand the square and use $\sum x_i = n\bar{x}$.
    work: $$\sum (x_i - \bar{x})^2 = \sum x_i^2 - n\bar{x}^2 = \sum x_i^2 - \frac{(\sum x_i)^2}{n}$$
  - ja: 数値を入れ、問題の指定どおり <<d>> で割る。かっこの中で合計の2乗を割るのは、どちらの分散でも $n$ である。
    en: Put in the numbers and divide by <<d>>, as asked. Inside the bracket the squared total is divided by $n$, for either variance.
    work: $$<<answer>> = <<v>>$$
