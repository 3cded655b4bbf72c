title: {ja: べき乗の密度と一次変換の分散の式, en: Variance of a rescaled power density}
topic: randvar.density
level: 2
terms: [確率密度関数, 正規化定数, 多項式の積分]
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
  formula: <<scale>> \times \left(<<second>> - \left(<<(k + 1) * a / (k + 2):frac>>\right)^2\right)
  equals: v
  pieces:
    scale:
      right: <<b^2>>
      mistakes:
        scale-not-squared:
          value: <<b>>
          why: {ja: 倍率 <<b>> をそのまま掛けている。分散には2乗の <<b^2>> を掛ける。, en: 'The multiplier <<b>> is unsquared. A variance takes its square, <<b^2>>.'}
        shift-changes-spread:
          value: <<b^2 + d>>
          why: {ja: 倍率の2乗に定数 <<d>> を足している。定数は分散に影響しない。, en: The constant <<d>> was added to the squared multiplier. It has no effect on a variance.}
    second:
      right: \frac{<<(k + 1) * a^2>>}{<<k + 3>>}
      mistakes:
        integration-slip:
          value: \frac{<<(k + 1) * a^2>>}{<<k + 2>>}
          why:
            ja: $E[X^2]$ を $<<k + 1>> \times <<a>>^2/<<k + 2>>$ としている。$x^{<<k + 2>>}$ の積分では <<k + 3>> で割る。
            en: $E[X^2]$ is taken as $<<k + 1>> \times <<a>>^2/<<k + 2>>$. Integrating $x^{<<k + 2>>}$ divides by <<k + 3>>.
solution:
  - ja: 定数を足しても分散は変わらず、倍率は2乗で効く。そこで、$X$ の分散 $E[X^2] - (E[X])^2$ を積分で求めてから、倍率の2乗を掛ける。
    en: A shift leaves a variance alone and a multiplier is squared. So find the variance of $X$, $E[X^2] - (E[X])^2$, by integration, and then rescale it.
  - ask: {ja: $c$ はいくらか。, en: 'What is $c$?'}
    ja: 密度を全範囲で積分すると 1 になる。
    en: The density integrates to 1.
    work: $$c \times \frac{<<a>>^{<<k + 1>>}}{<<k + 1>>} = 1, \quad c = \frac{<<k + 1>>}{<<a>>^{<<k + 1>>}}$$
  - ask: {ja: 期待値と、2乗の期待値はいくらか。, en: 'What are the mean and the mean of the square?'}
    ja: 密度に $x$、$x^2$ を掛けて積分し、$c$ を代入する。
    en: Integrate $x$ and $x^2$ times the density, and put in $c$.
    work: |
      $$E[X] = c \times \frac{<<a>>^{<<k + 2>>}}{<<k + 2>>} = \frac{<<k + 1>>}{<<k + 2>>} \times <<a>> = <<(k + 1) * a / (k + 2):frac>>$$
      $$E[X^2] = c \times \frac{<<a>>^{<<k + 3>>}}{<<k + 3>>} = \frac{<<k + 1>>}{<<k + 3>>} \times <<a>>^2 = \frac{<<(k + 1) * a^2>>}{<<k + 3>>}$$
  - ja: $X$ の分散に $<<b>>^2$ を掛ける。定数 <<d>> は式に現れない。
    en: Multiply the variance of $X$ by $<<b>>^2$. The constant <<d>> does not appear.
    work: $$V[Y] = <<answer>> = <<v>>$$
