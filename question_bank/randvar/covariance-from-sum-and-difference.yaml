topic: randvar.linear-combination
level: 2
terms: [確率変数の和と差, 和の期待値・分散, 一次結合]
words:
  work: |
    $$\mathrm{Cov}(X, Y) = \frac{<<plus>> - <<minus>>}{4} = <<c>>$$
    $$V[Y] = \frac{<<plus>> + <<minus>>}{2} - <<vx>> = <<vy>>$$
    $$V[<<a>>X - Y] = <<a>>^2 V[X] + V[Y] - <<2 * a>>\mathrm{Cov}(X, Y) = <<a^2 * vx>> + <<vy>> - <<2 * a * c>> = <<v>>$$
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
      mistakes:
        factor-of-two:
          value: 2 * c
          why:
            ja: 和と差の分散の差は、共分散の 2 倍ではなく 4 倍である。
            en: The two variances differ by 4 times the covariance, not twice.
        sign-reversed:
          value: '-c'
          why:
            ja: 和の分散から差の分散を引く。
            en: Subtract the variance of the difference from that of the sum.
        division-forgotten:
          value: 4 * c
          why:
            ja: 和と差の分散の差を 4 で割っていない。
            en: The difference of the two variances has not been divided by 4.
    - number: v
      digits: 0
      mistakes:
        covariance-dropped: a^2 * vx + vy
        sign-ignored:
          value: a^2 * vx + vy + 2 * a * c
          why:
            ja: 差なので、共分散の係数は $-<<2 * a>>$ である。
            en: In this difference the covariance is multiplied by $-<<2 * a>>$.
        factor-dropped:
          value: a^2 * vx + vy - 2 * c
          why:
            ja: 共分散の項に $X$ の係数 <<a>> を掛けていない。
            en: The covariance term lacks the coefficient <<a>> of $X$.
        variances-subtracted:
          value: v - 2 * vy
          when: v > 2 * vy
          why:
            ja: $V[Y]$ の係数は $(-1)^2 = 1$ で、引かずに足す。
            en: $V[Y]$ is multiplied by $(-1)^2 = 1$, so it is added.
solution:
  ja: |
    $V[X \pm Y] = V[X] + V[Y] \pm 2\mathrm{Cov}(X, Y)$ である。2 式の差は共分散の 4 倍、和は $V[X] + V[Y]$ の 2 倍になる。
    <<work>>
  en: |
    $V[X \pm Y] = V[X] + V[Y] \pm 2\mathrm{Cov}(X, Y)$. The two differ by 4 times the covariance, and add up to twice $V[X] + V[Y]$.
    <<work>>
