title: {ja: 独立な変数の差の期待値と分散, en: Mean and variance of a difference}
topic: randvar.linear-combination
level: 1
terms: [確率変数の和と差, 和の期待値・分散, 一次結合]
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
      range: [-inf, inf]
      mistakes:
        term-dropped:
          value: m - c
          why:
            ja: 定数を落とすと $<<a * mx>> - <<b * my>> = <<this>>$ になる。定数 <<c>> は分散を変えないが、期待値には加わる。
            en: Without the constant, $<<a * mx>> - <<b * my>> = <<this>>$. The <<c>> leaves the variance alone but does add to the mean.
        factor-dropped:
          value: mx - my + c
          why:
            ja: 係数を落とすと $<<mx>> - <<my>> + <<c>> = <<this>>$ になる。期待値にも係数を掛ける。
            en: Without the coefficients, $<<mx>> - <<my>> + <<c>> = <<this>>$. They multiply the means too.
        sign-ignored:
          value: a * mx + b * my + c
          why:
            ja: 分散のように足すと $<<a * mx>> + <<b * my>> + <<c>> = <<this>>$ になる。差の期待値は期待値の差である。
            en: Adding, as for variances, gives $<<a * mx>> + <<b * my>> + <<c>> = <<this>>$. The mean of a difference is the difference of the means.
    - number: v
      digits: 0
      range: [0, inf]
      mistakes:
        variances-subtracted:
          value: a^2 * vx - b^2 * vy
          why:
            ja: 分散も引くと $<<a^2 * vx>> - <<b^2 * vy>> = <<this>>$ になる。差をとってもばらつきは増えるので、足す。
            en: Subtracting the variances gives $<<a^2 * vx>> - <<b^2 * vy>> = <<this>>$. A difference gathers the spread of both, so add.
        scale-not-squared:
          value: a * vx + b * vy
          why:
            ja: 係数をそのまま掛けると $<<a>> \times <<vx>> + <<b>> \times <<vy>> = <<this>>$ になる。分散には係数の2乗を掛ける。
            en: The plain coefficients give $<<a>> \times <<vx>> + <<b>> \times <<vy>> = <<this>>$. Square them for a variance.
        shift-changes-spread:
          value: v + c
          why:
            ja: 定数も足すと $<<v>> + <<c>> = <<this>>$ になる。全体をずらしても、ばらつきは変わらない。
            en: Adding the constant gives $<<v>> + <<c>> = <<this>>$. A shift leaves the spread alone.
        not-centred:
          value: a^2 * x2 + b^2 * vy
          why:
            ja: $E[X^2]$ を分散とすると $<<a^2>> \times <<x2>> + <<b^2 * vy>> = <<this>>$ になる。先に期待値の2乗を引く。
            en: Taking $E[X^2]$ as the variance gives $<<a^2>> \times <<x2>> + <<b^2 * vy>> = <<this>>$. First subtract the squared mean.
solution:
  - ja: 期待値は、式の $X$、$Y$ にそれぞれの期待値を代入すればよい。分散は、独立なら「係数の2乗 × 分散」の和になる。
    en: For the mean, put each mean into the formula. For independent variables the variance is the sum of each variance times its squared coefficient.
  - ask: {ja: $X$ の分散はいくらか。, en: 'What is the variance of $X$?'}
    ja: $E[X^2]$ は分散ではないので、期待値の2乗を引いて分散に直す。
    en: $E[X^2]$ is not the variance, so subtract the squared mean.
    work: $$V[X] = <<x2>> - <<mx>>^2 = <<vx>>$$
  - ask: {ja: $W$ の期待値はいくらか。, en: 'What is the mean of $W$?'}
    ja: 係数も定数も、そのまま期待値に効く。
    en: The coefficients and the constant act on the mean as they stand.
    work: $$E[W] = <<a>> \times <<mx>> - <<b>> \times <<my>> + <<c>> = <<answer[0]>>$$
  - ja: 負の係数も2乗すると正になるので、差でも分散は足す。定数はばらつきを変えない。
    en: A negative coefficient has a positive square, so variances add even in a difference. The constant adds no spread.
    work: $$V[W] = <<a>>^2 \times <<vx>> + <<-b>>^2 \times <<vy>> = <<answer[1]>>$$
