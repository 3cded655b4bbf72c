topic: randvar.joint
level: 3
terms: [2変数の共分散・相関]
words:
  work: |
    $$\mathrm{Cov}(U, W) = <<a>> \times <<c>> \times <<vx>> + <<b>> \times <<d>> \times <<vy>> = <<link>>$$
    $$V[U] = <<a>>^2 \times <<vx>> + <<b>>^2 \times <<vy>> = <<vu>>$$
    $$V[W] = <<c>>^2 \times <<vx>> + <<d>>^2 \times <<vy>> + <<vz>> = <<vw>>$$
    $$\rho = \frac{<<link>>}{\sqrt{<<vu>> \times <<vw>>}} = <<r:.2f>>$$
given:
  vx: integer(2, 9)
  vy: integer(2, 9)
  vz: integer(4, 20)
  a: integer(1, 3)
  b: integer(1, 3)
  c: integer(1, 3)
  d: -integer(1, 3)
  k: integer(2, 9)
steps:
  link: a * c * vx + b * d * vy
  vu: a^2 * vx + b^2 * vy
  vw: c^2 * vx + d^2 * vy + vz
  r: link / sqrt(vu * vw)
require:
  - vx != vy and a != b and abs(r) > 0.2
text:
  ja: |
    確率変数 $X$、$Y$、$Z$ は互いに独立で、分散は順に <<vx>>、<<vy>>、<<vz>> である。
    $$U = <<a:coef>>X + <<b:coef>>Y + <<k>>, \quad W = <<c:coef>>X + <<d:coef>>Y + Z$$
    とするとき、$U$ と $W$ の相関係数はいくらか。最も適切なものを一つ選べ。
  en: |
    $X$, $Y$ and $Z$ are independent, with variances <<vx>>, <<vy>> and <<vz>>. Let
    $$U = <<a:coef>>X + <<b:coef>>Y + <<k>>, \quad W = <<c:coef>>X + <<d:coef>>Y + Z$$
    What is the correlation of $U$ and $W$?
answer: {number: r, digits: 2, range: [-1, 1]}
mistakes:
  independence-assumed:
    value: 0
    why:
      ja: $U$ と $W$ は $X$、$Y$ を共有するので、独立でない。
      en: $U$ and $W$ share $X$ and $Y$, so they are not independent.
  sign-ignored:
    value: (a * c * vx - b * d * vy) / sqrt(vu * vw)
    when: abs((a * c * vx - b * d * vy) / sqrt(vu * vw)) < 0.99
    why:
      ja: 共分散では係数を2乗しないので、$Y$ の項は負になる。
      en: A covariance does not square the coefficients, so the term in $Y$ is negative.
  term-dropped:
    value: link / sqrt(vu * (vw - vz))
    when: abs(link / sqrt(vu * (vw - vz))) < 0.99
    why:
      ja: $Z$ は共分散には寄与しないが、$V[W]$ には加わる。
      en: $Z$ adds nothing to the covariance, but does add to $V[W]$.
  term-dropped#2:
    value: a * c * vx / sqrt(vu * vw)
    why:
      ja: 共分散から $Y$ の項を落としている。
      en: The term in $Y$ is missing from the covariance.
  term-dropped#3:
    value: b * d * vy / sqrt(vu * vw)
    why:
      ja: 共分散から $X$ の項を落としている。
      en: The term in $X$ is missing from the covariance.
  scale-not-squared:
    value: link / sqrt((a * vx + b * vy) * (c * vx - d * vy + vz))
    when: abs(link / sqrt((a * vx + b * vy) * (c * vx - d * vy + vz))) < 0.99
  variances-subtracted:
    value: link / sqrt(vu * (vw - 2 * d^2 * vy))
    when: abs(link / sqrt(vu * (vw - 2 * d^2 * vy))) < 0.99
  sds-added: link / ((a * sqrt(vx) + b * sqrt(vy)) * (c * sqrt(vx) - d * sqrt(vy) + sqrt(vz)))
  variance-for-sd: link / (vu * vw)
solution:
  ja: |
    共分散を展開すると、独立な変数どうしの項と定数の項は 0 で、$\mathrm{Cov}(X, X) = V[X]$ と $\mathrm{Cov}(Y, Y) = V[Y]$ の項だけが残る。
    <<work>>
    もとの変数が独立でも、同じ変数を含む一次結合は相関をもちうる。
  en: |
    Expand the covariance. Constants and independent pairs give 0, leaving the terms in $\mathrm{Cov}(X, X) = V[X]$ and $\mathrm{Cov}(Y, Y) = V[Y]$.
    <<work>>
    Combinations that share a variable can be correlated, though the variables are independent.
