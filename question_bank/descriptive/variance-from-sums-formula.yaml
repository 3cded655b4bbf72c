topic: descriptive.spread
level: 1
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
        square-forgotten#2:
          value: \frac{<<total>>}{<<n - 1>>}
          why:
            ja: 合計を2乗せず、$n$ ではなく $n - 1$ で割っている。引くのは（合計）² ÷ $n$ である。
            en: The sum is not squared, and is divided by $n - 1$. What is subtracted is (sum)² / $n$.
        n-minus-1-for-n:
          value: \frac{<<total>>^2}{<<n - 1>>}
          why:
            ja: （合計）² を $n - 1$ で割っている。2乗の合計から引く項は $n\bar{x}^2$、つまり（合計）² ÷ $n$ で、分散の分母が何であっても変わらない。
            en: The squared total was divided by $n - 1$. The term to subtract is $n\bar{x}^2$, the squared total over $n$, for either variance.
solution:
  ja: |
    偏差平方和は、2乗の合計から（合計）² ÷ $n$ を引いた値である。
    $$\sum (x_i - \bar{x})^2 = <<squares>> - \frac{<<total>>^2}{<<n>>} = <<ss>>$$
    これを <<d>> で割って
    $$<<answer>> = <<v>>$$
  en: |
    The sum of squared deviations is the sum of squares less (sum)² / $n$.
    $$\sum (x_i - \bar{x})^2 = <<squares>> - \frac{<<total>>^2}{<<n>>} = <<ss>>$$
    Divide it by <<d>>:
    $$<<answer>> = <<v>>$$
