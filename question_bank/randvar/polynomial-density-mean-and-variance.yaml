topic: randvar.density
level: 2
terms: [連続型確率変数, 確率密度関数, 正規化定数, 多項式の積分]
words:
  densities:
    - $$f(x) = cx(<<b>> + <<s:coef>>x) \quad (0 \le x \le <<a>>)$$
    - $$f(x) = cx^2(<<b>> + <<s:coef>>x) \quad (0 \le x \le <<a>>)$$
  areas:
    - $$\int_0^{<<a>>} x(<<b>> + <<s:coef>>x)\,dx = \frac{<<b>> \times <<a>>^{<<k + 1>>}}{<<k + 1>>} <<op>> \frac{<<a>>^{<<k + 2>>}}{<<k + 2>>} = <<i0:frac>>$$
    - $$\int_0^{<<a>>} x^2(<<b>> + <<s:coef>>x)\,dx = \frac{<<b>> \times <<a>>^{<<k + 1>>}}{<<k + 1>>} <<op>> \frac{<<a>>^{<<k + 2>>}}{<<k + 2>>} = <<i0:frac>>$$
  first: $$E[X] = \int_0^{<<a>>} x f(x)\,dx = <<c:frac>> \left(\frac{<<b>> \times <<a>>^{<<k + 2>>}}{<<k + 2>>} <<op>> \frac{<<a>>^{<<k + 3>>}}{<<k + 3>>}\right) = <<m:.5g>>$$
  second: |
    $$E[X^2] = \int_0^{<<a>>} x^2 f(x)\,dx = <<c:frac>> \left(\frac{<<b>> \times <<a>>^{<<k + 3>>}}{<<k + 3>>} <<op>> \frac{<<a>>^{<<k + 4>>}}{<<k + 4>>}\right) = <<m2:.5g>>$$
    $$V[X] = E[X^2] - (E[X])^2 = <<m2:.5g>> - <<m:.5g>>^2 = <<v:.2f>>$$
given:
  k: integer(1, 2)
  s: choice([-1, 1])
  a: integer(2, 4)
  b: a + integer(0, 10)
steps:
  op: '"+" if s > 0 else "-"'
  i0: b * a^(k + 1) / (k + 1) + s * a^(k + 2) / (k + 2)
  i1: b * a^(k + 2) / (k + 2) + s * a^(k + 3) / (k + 3)
  i2: b * a^(k + 3) / (k + 3) + s * a^(k + 4) / (k + 4)
  c: 1 / i0
  m: i1 / i0
  m2: i2 / i0
  v: m2 - m^2
text:
  ja: |
    連続型確率変数 $X$ の確率密度関数は、$c$ を定数として次のとおりであり、この範囲の外では 0 である。
    <<densities[k - 1]>>
  en: |
    The continuous random variable $X$ has this density, where $c$ is a constant. It is 0 elsewhere.
    <<densities[k - 1]>>
parts:
  - level: 1
    text:
      ja: 定数 $c$ はいくらか。最も適切なものを一つ選べ。
      en: What is the constant $c$?
    answer: {number: c, fraction: true, range: [0, inf]}
    mistakes:
      ratio-inverted:
        value: i0
        why:
          ja: これは $c$ を除いた部分の積分である。$c$ はその逆数である。
          en: That is the integral without $c$, of which $c$ is the reciprocal.
      integration-slip:
        value: 1 / (b * a^(k + 1) + s * a^(k + 2))
        why:
          ja: $x^n$ の積分で $n + 1$ で割っていない。
          en: Integrating $x^n$ also divides by $n + 1$.
      density-for-probability:
        value: 1 / (a^k * (b + s * a))
        why:
          ja: $f(<<a>>) = 1$ としている。1 になるのは高さではなく面積である。
          en: This sets $f(<<a>>) = 1$. It is the area that is 1, not the height.
      wrong-quantity:
        value: 1 / i1
        why:
          ja: $x f(x)$ の積分を 1 としている。
          en: This sets the integral of $x f(x)$ to 1.
      equally-likely-assumed:
        value: 1 / a
        why:
          ja: これは一様分布の密度である。
          en: That is the density of a uniform distribution.
      wrong-region:
        value: 1 / (b / (k + 1) + s / (k + 2))
        why:
          ja: 0 から 1 までしか積分していない。
          en: This integrates from 0 to 1 only.
      sign-ignored:
        value: 1 / (b * a^(k + 1) / (k + 1) - s * a^(k + 2) / (k + 2))
        why:
          ja: 第2項の符号が逆である。
          en: The second term has the wrong sign.
    solution:
      ja: |
        密度を全範囲で積分すると 1 になる。$c$ を除いた部分を展開して積分すると
        <<areas[k - 1]>>
        $c$ はこの逆数で、$c = <<c:frac>>$ である。
      en: |
        A density integrates to 1. Expand the part without $c$ and integrate it.
        <<areas[k - 1]>>
        Its reciprocal is $c = <<c:frac>>$.
  - text:
      ja: 期待値 $E[X]$ はいくらか。最も適切なものを一つ選べ。
      en: What is the mean $E[X]$?
    answer: {number: m, digits: 2, range: [0, inf]}
    mistakes:
      midrange-for-centre:
        value: a / 2
        why:
          ja: これは範囲の中点である。この密度は左右対称でない。
          en: That is the middle of the range, but this density is not symmetric.
      not-normalised:
        value: i1
        why:
          ja: 定数 $c$ を掛けていない。
          en: The constant $c$ has been left out.
      factor-dropped:
        value: 1
        why:
          ja: $x$ を掛けずに $f(x)$ を積分している。
          en: This integrates $f(x)$ without multiplying by $x$.
      extra-square:
        value: m2
        why:
          ja: これは $E[X^2]$ である。
          en: That is $E[X^2]$.
      integration-slip:
        value: a
        why:
          ja: $x$ を掛けて次数が上がったのに、積分で割る数を変えていない。
          en: Multiplying by $x$ raises each power, but the integral's divisors were left unchanged.
      extra-division:
        value: m / a
        why:
          ja: 積分をさらに区間の幅で割っている。
          en: The integral has been divided by the width of the range.
      term-dropped:
        value: c * b * a^(k + 2) / (k + 2)
        why:
          ja: 展開した第2項を落としている。
          en: The second term of the expansion is missing.
    solution:
      ja: |
        全範囲の積分が 1 となることから $c = <<c:frac>>$ である。密度に $x$ を掛けて積分する。
        <<first>>
      en: |
        The density integrates to 1, so $c = <<c:frac>>$. Multiply it by $x$ and integrate.
        <<first>>
  - text:
      ja: 分散 $V[X]$ はいくらか。最も適切なものを一つ選べ。
      en: What is the variance $V[X]$?
    answer: {number: v, digits: 2, range: [0, inf]}
    mistakes:
      not-centred: m2
      square-forgotten:
        value: m2 - m
        why:
          ja: $E[X^2]$ から引くのは $E[X]$ の2乗である。
          en: Subtract the square of $E[X]$ from $E[X^2]$.
      sd-for-variance:
        value: sqrt(v)
        why:
          ja: これは標準偏差である。
          en: That is the standard deviation.
      wrong-distribution:
        value: a^2 / 12
        why:
          ja: これは同じ範囲の一様分布の分散である。
          en: That is the variance of a uniform distribution on this range.
      extra-division:
        value: v / a
        why:
          ja: 偏差の2乗の積分を、さらに区間の幅で割っている。
          en: The integral of the squared deviation has been divided by the width of the range.
      extra-square:
        value: v^2
        why:
          ja: $E[X^2] - (E[X])^2$ がすでに分散であり、2乗しない。
          en: $E[X^2] - (E[X])^2$ is already the variance; do not square it.
    solution:
      ja: |
        全範囲の積分が 1 となることから $c = <<c:frac>>$ である。近い値どうしを引くので、途中の桁を多めに残す。
        <<first>>
        <<second>>
      en: |
        The density integrates to 1, so $c = <<c:frac>>$. Keep extra digits, as close values will be subtracted.
        <<first>>
        <<second>>
