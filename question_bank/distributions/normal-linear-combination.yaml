topic: distributions.normal-sums
level: 1
terms: [正規分布, 再生性, 一次式の分布]
given:
  mx: integer(4, 15)
  my: integer(2, 9)
  vx: integer(4, 12)
  vy: integer(2, 6)
  a: integer(2, 4)
  b: integer(2, 3)
  c: integer(2, 9)
steps:
  m: a * mx - b * my + c
  v: a^2 * vx + b^2 * vy
text:
  ja: |
    $X$ と $Y$ は互いに独立で、それぞれ $N(<<mx>>, <<vx>>)$、$N(<<my>>, <<vy>>)$ に従う。$W = <<a>>X - <<b>>Y + <<c>>$ は、平均（ア）、標準偏差（イ）の正規分布に従う。
    （ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    $X$ and $Y$ are independent, with distributions $N(<<mx>>, <<vx>>)$ and $N(<<my>>, <<vy>>)$. Then $W = <<a>>X - <<b>>Y + <<c>>$ is normal with mean (a) and standard deviation (b).
    Which combination fills the blanks?
answer:
  blanks:
    - number: m
      digits: 0
      mistakes:
        term-dropped:
          value: m - c
          why:
            ja: 定数 <<c>> は平均には加わる。
            en: The constant <<c>> does add to the mean.
        sign-ignored:
          value: m + 2 * b * my
          why:
            ja: 平均では、$Y$ の係数の負号がそのまま残る。
            en: In the mean, the coefficient of $Y$ keeps its minus sign.
    - number: sqrt(v)
      digits: 2
      mistakes:
        variances-subtracted: sqrt(a^2 * vx - b^2 * vy)
        scale-not-squared: sqrt(a * vx + b * vy)
        sds-added: a * sqrt(vx) + b * sqrt(vy)
        variance-for-sd:
          value: sqrt(a^2 * vx^2 + b^2 * vy^2)
          why:
            ja: <<vx>> と <<vy>> は分散なので、さらに2乗しない。
            en: <<vx>> and <<vy>> are variances already, so do not square them.
solution:
  ja: |
    独立な正規変数の一次式は正規分布に従う。平均には係数と定数がそのまま効く。
    $$E[W] = <<a>> \times <<mx>> - <<b>> \times <<my>> + <<c>> = <<m>>$$
    分散には係数が2乗で効き、定数は効かない。
    $$V[W] = <<a>>^2 \times <<vx>> + <<-b>>^2 \times <<vy>> = <<v>>$$
    標準偏差は $\sqrt{<<v>>} = <<answer[1]>>$ である。
  en: |
    A linear combination of independent normals is normal. Its mean takes the coefficients and the constant as they are.
    $$E[W] = <<a>> \times <<mx>> - <<b>> \times <<my>> + <<c>> = <<m>>$$
    Its variance takes the squared coefficients, and not the constant.
    $$V[W] = <<a>>^2 \times <<vx>> + <<-b>>^2 \times <<vy>> = <<v>>$$
    The standard deviation is $\sqrt{<<v>>} = <<answer[1]>>$.
