topic: randvar.linear-combination
level: 1
terms: [確率変数の和と差, 和の期待値・分散, 一次結合]
words:
  work: |
    $$E[W] = <<a>> \times <<mx>> - <<b>> \times <<my>> + <<c>> = <<m>>$$
    $$V[W] = <<a>>^2 \times <<vx>> + <<b>>^2 \times <<vy>> = <<v>>$$
given:
  a: integer(2, 5)
  b: integer(2, 4)
  c: integer(1, 9)
  mx: integer(2, 5)
  my: integer(1, 5)
  x2: mx^2 + integer(3, 9)
  vy: integer(2, 6)
steps:
  vx: x2 - mx^2
  m: a * mx - b * my + c
  v: a^2 * vx + b^2 * vy
require:
  - 2 <= abs(m) <= 12 and a^2 * vx > b^2 * vy
text:
  ja: 確率変数 $X$、$Y$ は独立で、$E[X] = <<mx>>$、$E[X^2] = <<x2>>$、$E[Y] = <<my>>$、$V[Y] = <<vy>>$ である。$W = <<a>>X - <<b>>Y + <<c>>$ の期待値は（ア）、分散は（イ）である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: $X$ and $Y$ are independent, with $E[X] = <<mx>>$, $E[X^2] = <<x2>>$, $E[Y] = <<my>>$ and $V[Y] = <<vy>>$. Then $W = <<a>>X - <<b>>Y + <<c>>$ has mean (a) and variance (b). Which combination fills the blanks?
answer:
  blanks:
    - number: m
      digits: 0
      mistakes:
        term-dropped:
          value: m - c
          why:
            ja: 定数 <<c>> は分散を変えないが、期待値には加わる。
            en: The constant <<c>> leaves the variance alone but does add to the mean.
        factor-dropped:
          value: mx - my + c
          why:
            ja: 期待値にも係数を掛ける。
            en: The coefficients multiply the means too.
        sign-ignored:
          value: a * mx + b * my + c
          why:
            ja: 差の期待値は期待値の差である。
            en: The mean of a difference is the difference of the means.
    - number: v
      digits: 0
      mistakes:
        variances-subtracted: a^2 * vx - b^2 * vy
        scale-not-squared: a * vx + b * vy
        shift-changes-spread: v + c
        not-centred: a^2 * x2 + b^2 * vy
solution:
  ja: |
    まず $V[X] = E[X^2] - (E[X])^2 = <<x2>> - <<mx>>^2 = <<vx>>$ である。期待値は式のとおりに計算する。分散は、独立なので係数を2乗して足し、定数は加えない。
    <<work>>
  en: |
    First, $V[X] = E[X^2] - (E[X])^2 = <<x2>> - <<mx>>^2 = <<vx>>$. The mean follows the formula for $W$. By independence the variances add, each times its squared coefficient; the constant adds nothing.
    <<work>>
