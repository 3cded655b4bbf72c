title: {ja: 和と差の分散から共分散を求める, en: Covariance from the variances of a sum and a difference}
topic: randvar.linear-combination
level: 2
terms: [確率変数の和と差, 和の期待値・分散, 一次結合]
draw:
  second: integer(6, 30)
  link: choice([-1, 1]) * integer(2, 8)
given:
  vx: integer(6, 25)
  plus: vx + second + 2 * link
  minus: vx + second - 2 * link
  a: integer(2, 4)
steps:
  c: (plus - minus) / 4
  vy: (plus + minus) / 2 - vx
  v: a^2 * vx + vy - 2 * a * c
require:
  - c^2 < 0.5 * vx * vy
text:
  ja: 確率変数 $X$、$Y$ について、$V[X] = <<vx>>$、$V[X + Y] = <<plus>>$、$V[X - Y] = <<minus>>$ である。このとき $X$ と $Y$ の共分散は（ア）、$V[<<a>>X - Y]$ は（イ）である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: For random variables $X$ and $Y$, $V[X] = <<vx>>$, $V[X + Y] = <<plus>>$ and $V[X - Y] = <<minus>>$. Then the covariance of $X$ and $Y$ is (a), and $V[<<a>>X - Y]$ is (b). Which combination fills the blanks?
answer:
  blanks:
    - number: c
      digits: 0
      range: [-max(plus, minus), max(plus, minus)]
      mistakes:
        factor-of-two:
          value: 2 * c
          why:
            ja: 2 式の差を 2 で割ると $(<<plus>> - <<minus>>)/2 = <<this>>$ になる。差は共分散の 4 倍である。
            en: Halving the difference gives $(<<plus>> - <<minus>>)/2 = <<this>>$. It is 4 times the covariance.
        sign-reversed:
          value: '-c'
          why:
            ja: 逆に引くと $(<<minus>> - <<plus>>)/4 = <<this>>$ になる。和の分散から差の分散を引く。
            en: Subtracting backwards gives $(<<minus>> - <<plus>>)/4 = <<this>>$. Take the difference's variance from the sum's.
        division-forgotten:
          value: 4 * c
          why:
            ja: $<<plus>> - <<minus>> = <<this>>$ は共分散の 4 倍である。4 で割る。
            en: $<<plus>> - <<minus>> = <<this>>$ is 4 times the covariance. Divide by 4.
    - number: v
      digits: 0
      range: [0, inf]
      mistakes:
        covariance-dropped:
          value: a^2 * vx + vy
          why:
            ja: $<<a^2 * vx>> + <<vy>> = <<this>>$ は無相関のときの分散である。共分散の項も加える。
            en: $<<a^2 * vx>> + <<vy>> = <<this>>$ holds for uncorrelated variables. Include the covariance term.
        sign-ignored:
          value: a^2 * vx + vy + 2 * a * c
          why:
            ja: 和の公式を使うと $<<a^2 * vx + vy>> + <<2 * a>> \times <<c>> = <<this>>$ になる。差なので、共分散の係数は $-<<2 * a>>$ である。
            en: The rule for a sum gives $<<a^2 * vx + vy>> + <<2 * a>> \times <<c>> = <<this>>$. In this difference the multiplier is $-<<2 * a>>$.
        factor-dropped:
          value: a^2 * vx + vy - 2 * c
          why:
            ja: 共分散の項に $X$ の係数 <<a>> を掛け忘れると $<<a^2 * vx + vy>> - 2 \times <<c>> = <<this>>$ になる。
            en: Leaving the coefficient <<a>> out of the covariance term gives $<<a^2 * vx + vy>> - 2 \times <<c>> = <<this>>$.
        variances-subtracted:
          value: v - 2 * vy
          when: v > 2 * vy
          why:
            ja: $V[Y]$ を引くと $<<a^2 * vx>> - <<vy>> - <<2 * a>> \times <<c>> = <<this>>$ になる。係数は $(-1)^2 = 1$ なので足す。
            en: Subtracting $V[Y]$ gives $<<a^2 * vx>> - <<vy>> - <<2 * a>> \times <<c>> = <<this>>$. Its multiplier is $(-1)^2 = 1$, so add it.
solution:
  - ja: 和の分散と差の分散は、共分散の項の符号だけが違う。この 2 式を連立させて、未知の共分散と $V[Y]$ を求める。
    en: The variances of a sum and a difference differ only in the sign of the covariance term. Solve the two equations for the covariance and $V[Y]$.
    work: $$V[X \pm Y] = V[X] + V[Y] \pm 2\mathrm{Cov}(X, Y)$$
  - ask: {ja: 2 式を足すと何が分かるか。, en: 'What does adding the equations give?'}
    ja: 2 式を足すと共分散が消え、$V[X] + V[Y]$ の 2 倍になる。
    en: Adding them removes the covariance and leaves twice $V[X] + V[Y]$.
    work: $$V[Y] = \frac{<<plus>> + <<minus>>}{2} - <<vx>> = <<vy>>$$
  - ask: {ja: 2 式を引くと何が分かるか。, en: 'What does subtracting them give?'}
    ja: 2 式を引くと分散が消え、共分散の 4 倍が残る。
    en: Subtracting them removes the variances and leaves 4 times the covariance.
    work: $$\mathrm{Cov}(X, Y) = \frac{<<plus>> - <<minus>>}{4} = <<answer[0]>>$$
  - ja: 分散には係数の2乗を、共分散には係数の積の 2 倍を掛けて足す。
    en: Multiply each variance by its squared coefficient, and the covariance by twice the product of the coefficients.
    work: $$V[<<a>>X - Y] = <<a>>^2 \times <<vx>> + <<vy>> - <<2 * a>> \times <<c>> = <<answer[1]>>$$
