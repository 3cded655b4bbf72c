topic: randvar.density
level: 2
terms: [確率密度関数, 正規化定数, 多項式の積分]
words:
  work: |
    $$E[X] = c \times \frac{<<a>>^{<<k + 2>>}}{<<k + 2>>} = \frac{<<k + 1>>}{<<k + 2>>} \times <<a>>, \quad E[X^2] = c \times \frac{<<a>>^{<<k + 3>>}}{<<k + 3>>} = \frac{<<k + 1>>}{<<k + 3>>} \times <<a>>^2$$
given:
  k: integer(2, 5)
  a: integer(2, 6)
  b: integer(2, 3)
  d: integer(10, 50, 5)
steps:
  v: b^2 * ((k + 1) / (k + 3) * a^2 - ((k + 1) / (k + 2) * a)^2)
text:
  ja: 確率変数 $X$ の確率密度関数は、$c$ を定数として $0 \le x \le <<a>>$ で $f(x) = cx^{<<k>>}$、それ以外で 0 である。$Y = <<b>>X + <<d>>$ の分散を求める式として、最も適切なものを一つ選べ。
  en: $X$ has density $f(x) = cx^{<<k>>}$ for $0 \le x \le <<a>>$ and 0 elsewhere, where $c$ is a constant. Which is the variance of $Y = <<b>>X + <<d>>$?
answer:
  formula: <<scale>> \times \left(<<second>> - <<first>>\right)
  equals: v
  pieces:
    scale:
      right: <<b^2>>
      mistakes:
        scale-not-squared: <<b>>
    second:
      right: \frac{<<k + 1>>}{<<k + 3>>} \times <<a>>^2
      mistakes:
        integration-slip:
          value: \frac{<<k + 1>>}{<<k + 2>>} \times <<a>>^2
          why:
            ja: $x^{<<k + 2>>}$ の積分では <<k + 3>> で割る。
            en: Integrating $x^{<<k + 2>>}$ divides by <<k + 3>>.
        not-normalised:
          value: \frac{<<k + 2>>}{<<k + 3>>} \times <<a>>^2
          why:
            ja: $E[X^2]$ で使う定数が違う。$c = <<k + 1>>/<<a>>^{<<k + 1>>}$ である。
            en: $E[X^2]$ has the wrong constant; $c = <<k + 1>>/<<a>>^{<<k + 1>>}$.
    first:
      right: \left(\frac{<<k + 1>>}{<<k + 2>>} \times <<a>>\right)^2
      mistakes:
        midrange-for-centre:
          value: \left(\frac{1}{2} \times <<a>>\right)^2
          why:
            ja: 範囲の中点を期待値としている。この密度は左右対称でない。
            en: This takes the middle of the range as the mean, but the density is not symmetric.
        integration-slip#2:
          value: \left(\frac{<<k>>}{<<k + 1>>} \times <<a>>\right)^2
          why:
            ja: $c$ と $E[X]$ の積分で、割る数がどちらも 1 小さい。
            en: The integrals for $c$ and $E[X]$ each divide by one too few.
solution:
  ja: |
    全範囲の積分 $c \times <<a>>^{<<k + 1>>}/<<k + 1>>$ が 1 だから、$c = <<k + 1>>/<<a>>^{<<k + 1>>}$ である。密度に $x$、$x^2$ を掛けて積分すると
    <<work>>
    定数 <<d>> は分散を変えず、倍率は2乗で効くので
    $$V[Y] = <<answer>> = <<v>>$$
  en: |
    The whole integral $c \times <<a>>^{<<k + 1>>}/<<k + 1>>$ is 1, so $c = <<k + 1>>/<<a>>^{<<k + 1>>}$. Integrating $x$ and $x^2$ times the density gives
    <<work>>
    Adding <<d>> leaves the variance alone, and the multiplier is squared, so
    $$V[Y] = <<answer>> = <<v>>$$
