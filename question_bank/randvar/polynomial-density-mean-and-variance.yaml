title: {ja: 多項式の密度の定数・期待値・分散, en: "Constant, mean and variance of a polynomial density"}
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
    answer: {number: c, digits: 4, range: [0, inf]}
    mistakes:
      ratio-inverted:
        value: i0
        why:
          ja: $<<this>>$ は $c$ を除いた部分の積分である。$c$ はその逆数である。
          en: $<<this>>$ is the integral without $c$, of which $c$ is the reciprocal.
      integration-slip:
        value: 1 / (b * a^(k + 1) + s * a^(k + 2))
        why:
          ja: $x^n$ の積分で $n + 1$ で割り忘れると $1/(<<b * a^(k + 1)>> + <<s * a^(k + 2)>>) = <<this>>$ になる。
          en: Forgetting that integrating $x^n$ divides by $n + 1$ gives $1/(<<b * a^(k + 1)>> + <<s * a^(k + 2)>>) = <<this>>$.
      density-for-probability:
        value: 1 / (a^k * (b + s * a))
        why:
          ja: $f(<<a>>) = 1$ とおくと $1/(<<a^k>> \times <<b + s * a>>) = <<this>>$ になる。1 になるのは高さではなく面積である。
          en: Setting $f(<<a>>) = 1$ gives $1/(<<a^k>> \times <<b + s * a>>) = <<this>>$. It is the area that is 1, not the height.
      wrong-quantity:
        value: 1 / i1
        why:
          ja: $x f(x)$ の積分 $<<i1:frac>>c$ を 1 とおくと $<<this>>$ になる。1 になるのは $f(x)$ の積分である。
          en: Setting the integral of $x f(x)$, $<<i1:frac>>c$, to 1 gives $<<this>>$. It is $f(x)$ that integrates to 1.
      equally-likely-assumed:
        value: 1 / a
        why:
          ja: 範囲の幅の逆数 $<<this>>$ は、一様分布の密度である。この密度は一定でないので積分する。
          en: One over the width, $<<this>>$, is a uniform density. This one is not constant, so integrate.
      wrong-region:
        value: 1 / (b / (k + 1) + s / (k + 2))
        why:
          ja: 0 から 1 まで積分すると $1/(<<b>>/<<k + 1>> <<op>> 1/<<k + 2>>) = <<this>>$ になる。上端は <<a>> である。
          en: Integrating from 0 to 1 gives $1/(<<b>>/<<k + 1>> <<op>> 1/<<k + 2>>) = <<this>>$. The upper end is <<a>>.
      sign-ignored:
        value: 1 / (b * a^(k + 1) / (k + 1) - s * a^(k + 2) / (k + 2))
        why:
          ja: 第2項の符号を逆にすると、積分は $<<b * a^(k + 1) / (k + 1) - s * a^(k + 2) / (k + 2):frac>>$、その逆数は $<<this>>$ になる。
          en: With the second term's sign reversed the integral is $<<b * a^(k + 1) / (k + 1) - s * a^(k + 2) / (k + 2):frac>>$, whose reciprocal is $<<this>>$.
    solution:
      - ja: 確率の合計は 1 なので、密度を全範囲で積分すると 1 になる。この条件から $c$ を決める。
        en: The total probability is 1, so the density integrates to 1 over its range. That fixes $c$.
      - ask: {ja: $c$ を除いた部分の積分はいくらか。, en: 'What is the integral without $c$?'}
        ja: 展開して、$x^n$ の積分が $x^{n+1}/(n + 1)$ であることを項ごとに使う。
        en: Expand, and integrate each $x^n$ to $x^{n+1}/(n + 1)$.
        work: <<areas[k - 1]>>
      - ja: これに $c$ を掛けて 1 になるので、逆数をとって $c = <<c:frac>> = <<answer>>$ である。
        en: This times $c$ is 1, so $c$ is its reciprocal, $c = <<c:frac>> = <<answer>>$.
  - text:
      ja: 期待値 $E[X]$ はいくらか。最も適切なものを一つ選べ。
      en: What is the mean $E[X]$?
    answer: {number: m, digits: 2, range: [0, a]}
    mistakes:
      midrange-for-centre:
        value: a / 2
        why:
          ja: $<<a>>/2 = <<this>>$ は範囲の中点である。この密度は左右対称でないので、積分する。
          en: $<<a>>/2 = <<this>>$ is the middle of the range. This density is not symmetric, so integrate.
      factor-dropped:
        value: 1
        why:
          ja: $f(x)$ だけを積分すると、確率の合計 <<this>> になる。$x$ を掛けてから積分する。
          en: Integrating $f(x)$ alone gives the total probability, <<this>>. Multiply by $x$ first.
      integration-slip:
        value: a
        why:
          ja: $x$ を掛けたのに、割る数を <<k + 1>> と <<k + 2>> のままにすると <<this>> になる。次数が上がるので、割る数も 1 ずつ増える。
          en: Keeping the divisors <<k + 1>> and <<k + 2>> after multiplying by $x$ gives <<this>>. Each rises by 1 with its power.
      extra-division:
        value: m / a
        why:
          ja: 積分をさらに区間の幅で割ると $<<m>>/<<a>> = <<this>>$ になる。密度が重みなので、割る必要はない。
          en: Dividing the integral by the width gives $<<m>>/<<a>> = <<this>>$. The density already does the averaging.
      term-dropped:
        value: c * b * a^(k + 2) / (k + 2)
        why:
          ja: 展開した第1項だけでは $<<c:frac>> \times <<b * a^(k + 2)>>/<<k + 2>> = <<this>>$ になる。第2項も積分する。
          en: The first term alone gives $<<c:frac>> \times <<b * a^(k + 2)>>/<<k + 2>> = <<this>>$. Integrate the second too.
      sign-ignored:
        value: c * (b * a^(k + 2) / (k + 2) - s * a^(k + 3) / (k + 3))
        why:
          ja: 第2項の符号を逆にすると $<<c:frac>> \times (<<b * a^(k + 2)>>/<<k + 2>> + <<-s * a^(k + 3)>>/<<k + 3>>) = <<this>>$ になる。
          en: Reversing the second term's sign gives $<<c:frac>> \times (<<b * a^(k + 2)>>/<<k + 2>> + <<-s * a^(k + 3)>>/<<k + 3>>) = <<this>>$.
      centres-confused:
        value: min(a, k * b / (k + 1))
        when: s < 0 and k * b / (k + 1) < a
        why:
          ja: 密度が最大になる点 <<this>> は最頻値である。期待値は $x f(x)$ の積分である。
          en: The density peaks at <<this>>, the mode. The mean is the integral of $x f(x)$.
      wrong-quantity:
        value: polynomial_density([0, a], [concat(repeat(0, k), [c * b, c * s])]).median
        why:
          ja: 面積を二等分する点 <<this>> は中央値である。期待値は $x f(x)$ の積分である。
          en: The point that halves the area, <<this>>, is the median. The mean is the integral of $x f(x)$.
    solution:
      - ja: 離散型で「値 × 確率」を足すのと同じように、連続型では「値 × 密度」を積分する。
        en: A discrete mean adds value times probability; a continuous one integrates value times density.
      - ask: {ja: $c$ はいくらか。, en: 'What is $c$?'}
        ja: 前問のとおり、全範囲の積分が 1 となることから $c = <<c:frac>>$ である。
        en: As in the last part, the density integrates to 1, so $c = <<c:frac>>$.
      - ja: $x$ を掛けると各項の次数が 1 ずつ上がる。積分した値が、分布の重心である。
        en: Multiplying by $x$ raises each power by 1. The integral is the distribution's balance point.
        work: <<first>>
  - text:
      ja: 分散 $V[X]$ はいくらか。最も適切なものを一つ選べ。
      en: What is the variance $V[X]$?
    answer: {number: v, digits: 2, range: [0, a^2]}
    mistakes:
      not-centred:
        value: m2
        why:
          ja: $x^2 f(x)$ の積分 <<this>> は $E[X^2]$ である。期待値の2乗を引く。
          en: The integral of $x^2 f(x)$, <<this>>, is $E[X^2]$. Subtract the squared mean.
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
      wrong-distribution:
        value: a^2 / 12
        why:
          ja: $<<a>>^2/12 = <<this>>$ は一様分布の分散である。この密度は一定でない。
          en: $<<a>>^2/12 = <<this>>$ is a uniform distribution's variance. This density is not constant.
      extra-division:
        value: v / a
        why:
          ja: さらに区間の幅で割ると $<<v>>/<<a>> = <<this>>$ になる。密度が重みなので、割る必要はない。
          en: Dividing by the width gives $<<v>>/<<a>> = <<this>>$. The density already does the averaging.
      extra-square:
        value: v^2
        why:
          ja: 差をさらに2乗すると $<<v>>^2 = <<this>>$ になる。$E[X^2] - (E[X])^2$ がすでに分散である。
          en: Squaring the difference gives $<<v>>^2 = <<this>>$. $E[X^2] - (E[X])^2$ is already the variance.
    solution:
      - ja: 分散は $E[X^2] - (E[X])^2$ で求める。近い値どうしを引くので、途中の桁を多めに残す。
        en: The variance is $E[X^2] - (E[X])^2$. Keep extra digits, as close values will be subtracted.
      - ask: {ja: 2乗の期待値はいくらか。, en: 'What is the mean of the square?'}
        ja: 密度に $x^2$ を掛けて積分する。$c = <<c:frac>>$ である。
        en: Integrate $x^2$ times the density, with $c = <<c:frac>>$.
        work: $$E[X^2] = <<c:frac>> \left(\frac{<<b>> \times <<a>>^{<<k + 3>>}}{<<k + 3>>} <<op>> \frac{<<a>>^{<<k + 4>>}}{<<k + 4>>}\right) = <<m2:.5g>>$$
      - ja: 前問の期待値の2乗を引く。
        en: Subtract the square of the mean from the last part.
        work: $$V[X] = <<m2:.5g>> - <<m:.5g>>^2 = <<answer>>$$
