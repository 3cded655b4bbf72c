title: {ja: 密度関数を積分して尖度を求める, en: Kurtosis by integration}
topic: randvar.moments
level: 3
terms: [尖度, 中心モーメント]
given:
  a: integer(1, 5)
  b: a + integer(0, 11)
  s: choice([-1, 1])
steps:
  op: '"+" if s > 0 else "-"'
  i0: b * a + s * a^2 / 2
  i2: b * a^3 / 3 + s * a^4 / 4
  i4: b * a^5 / 5 + s * a^6 / 6
  v: i2 / i0
  m4: i4 / i0
  ratio: m4 / v^2
text:
  ja: 確率変数 $X$ の確率密度関数は、$c$ を定数として $-<<a>> \le x \le <<a>>$ で $f(x) = c(<<b>> + <<s:coef>>|x|)$、それ以外で 0 である。期待値を $\mu$、標準偏差を $\sigma$ とするとき、尖度 $E[(X - \mu)^4]/\sigma^4 - 3$ はいくらか。最も適切なものを一つ選べ。
  en: $X$ has density $f(x) = c(<<b>> + <<s:coef>>|x|)$ for $-<<a>> \le x \le <<a>>$ and 0 elsewhere, where $c$ is a constant. With mean $\mu$ and SD $\sigma$, what is its kurtosis $E[(X - \mu)^4]/\sigma^4 - 3$?
answer: {number: ratio - 3, digits: 2, range: [-2, inf]}
mistakes:
  factor-of-two#2:
    value: 2 * ratio - 3
    why: {ja: '正の側だけ積分して 2 倍し忘れると $<<m4 / 2:.5g>>/<<v / 2:.5g>>^2 - 3 = <<this>>$ になる。負の側も同じだけある。', en: 'Integrating the positive half without doubling gives $<<m4 / 2:.5g>>/<<v / 2:.5g>>^2 - 3 = <<this>>$. The negative half adds as much.'}
  kurtosis-baseline:
    value: ratio
    why: {ja: '$<<m4:.5g>>/<<v:.5g>>^2 = <<this>>$ は 3 を引く前の値である。', en: '$<<m4:.5g>>/<<v:.5g>>^2 = <<this>>$ is the value before 3 is subtracted.'}
  wrong-distribution:
    value: -1.2
    why: {ja: $1.8 - 3 = <<this>>$ は一様分布の尖度である。この密度は一定でないので、積分して求める。, en: "$1.8 - 3 = <<this>>$ is the kurtosis of a uniform distribution. This density is not constant, so integrate."}
  wrong-power:
    value: m4 / v - 3
    when: m4 / v < 3
    why: {ja: '分散で割ると $<<m4:.5g>>/<<v:.5g>> - 3 = <<this>>$ になる。$\sigma^4$ は分散の2乗である。', en: 'Dividing by the variance gives $<<m4:.5g>>/<<v:.5g>> - 3 = <<this>>$. $\sigma^4$ is its square.'}
  variance-for-sd:
    value: m4 / v^4 - 3
    when: v > 0.8
    why: {ja: '分散の4乗で割ると $<<m4:.5g>>/<<v:.5g>>^4 - 3 = <<this>>$ になる。4乗するのは標準偏差である。', en: 'The fourth power of the variance gives $<<m4:.5g>>/<<v:.5g>>^4 - 3 = <<this>>$. Raise the SD to the fourth.'}
  factor-of-two:
    value: ratio / 2 - 3
    why: {ja: '正の側だけで面積を 1 として $c$ を 2 倍にすると $<<m4 * 2:.5g>>/<<v * 2:.5g>>^2 - 3 = <<this>>$ になる。面積は両側で 1 である。', en: 'Making the positive half alone have area 1 doubles $c$, and gives $<<m4 * 2:.5g>>/<<v * 2:.5g>>^2 - 3 = <<this>>$. Both halves together have area 1.'}
  extra-sqrt:
    value: sqrt(ratio) - 3
    why: {ja: '比の平方根をとると $\sqrt{<<m4:.5g>>/<<v:.5g>>^2} - 3 = <<this>>$ になる。標準偏差と違い、尖度では平方根をとらない。', en: 'The root of the ratio gives $\sqrt{<<m4:.5g>>/<<v:.5g>>^2} - 3 = <<this>>$. Unlike an SD, kurtosis takes no root.'}
  wrong-distribution#2:
    value: m4 / (a^2 / 3)^2 - 3
    why: {ja: '分散に一様分布の公式を使うと $<<m4:.5g>>/(<<a>>^2/3)^2 - 3 = <<this>>$ になる。分散もこの密度から積分して求める。', en: 'The variance of a uniform distribution gives $<<m4:.5g>>/(<<a>>^2/3)^2 - 3 = <<this>>$. Integrate this density for the variance too.'}
  function-of-mean:
    value: -2
    why: {ja: '$E[X^4]$ を $(E[X^2])^2$ とすると $1 - 3 = <<this>>$ になる。$x^4 f(x)$ を別に積分する。', en: 'Taking $E[X^4]$ as $(E[X^2])^2$ gives $1 - 3 = <<this>>$. Integrate $x^4 f(x)$ separately.'}
  wrong-power#2:
    value: m4 / (v * sqrt(v)) - 3
    when: m4 / (v * sqrt(v)) < 3
    why:
      ja: 歪度のように $\sigma^3$ で割ると $<<m4:.5g>>/<<v * sqrt(v):.5g>> - 3 = <<this>>$ になる。$\sigma^4$ で割る。
      en: Dividing by $\sigma^3$, as for skewness, gives $<<m4:.5g>>/<<v * sqrt(v):.5g>> - 3 = <<this>>$. Divide by $\sigma^4$.
solution:
  - ja: 密度は 0 について左右対称なので $\mu = 0$ で、尖度は $E[X^4]/(E[X^2])^2 - 3$ になる。どの積分も、正の側だけ計算して 2 倍すればよい。
    en: The density is symmetric about 0, so $\mu = 0$ and the kurtosis is $E[X^4]/(E[X^2])^2 - 3$. Each integral is twice that over the positive half.
    work: <<density([-a, -a, 0, a, a], [h / (2 * i0) for h in [0, b + s * a, b, b + s * a, 0]], x_label="x", y_label="f(x)")>>
  - ask: {ja: $c$ はいくらか。, en: 'What is $c$?'}
    ja: 全体の面積は 1 である。
    en: The whole area is 1.
    work: $$2c\left(<<b>> \times <<a>> <<op>> \frac{<<a>>^2}{2}\right) = 1, \quad c = <<1 / (2 * i0):frac>>$$
  - ask: {ja: 2 次と 4 次のモーメントはいくらか。, en: 'What are the second and fourth moments?'}
    ja: 密度に $x^2$、$x^4$ を掛けて 0 から <<a>> まで積分し、2 倍する。
    en: Integrate $x^2$ and $x^4$ times the density from 0 to <<a>>, and double.
    work: |
      $$E[X^2] = \frac{2}{<<2 * i0>>}\left(\frac{<<b>> \times <<a>>^3}{3} <<op>> \frac{<<a>>^4}{4}\right) = <<v:.5g>>$$
      $$E[X^4] = \frac{2}{<<2 * i0>>}\left(\frac{<<b>> \times <<a>>^5}{5} <<op>> \frac{<<a>>^6}{6}\right) = <<m4:.5g>>$$
  - ja: 分散の2乗で割って 3 を引く。負になるのは、正規分布より裾が軽いことを表す。
    en: Divide by the squared variance and subtract 3. The negative result shows lighter tails than a normal's.
    work: $$\frac{<<m4:.5g>>}{<<v:.5g>>^2} - 3 = <<answer>>$$
