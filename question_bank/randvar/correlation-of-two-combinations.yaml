title: {ja: 2 つの一次結合の相関係数, en: Correlation of two linear combinations}
topic: randvar.joint
level: 3
terms: [2変数の共分散・相関]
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
      ja: $U$ と $W$ も独立とみなすと <<this>> になる。どちらも $X$、$Y$ を含むので、共分散を展開して確かめる。
      en: Taking $U$ and $W$ to be independent too gives <<this>>. Both contain $X$ and $Y$, so expand the covariance.
  sign-ignored:
    value: (a * c * vx - b * d * vy) / sqrt(vu * vw)
    when: abs((a * c * vx - b * d * vy) / sqrt(vu * vw)) < 0.99
    why:
      ja: $Y$ の項も足すと $(<<a * c * vx>> + <<-b * d * vy>>)/\sqrt{<<vu * vw>>} = <<this>>$ になる。共分散では係数を2乗しないので、この項は負である。
      en: Adding the term in $Y$ gives $(<<a * c * vx>> + <<-b * d * vy>>)/\sqrt{<<vu * vw>>} = <<this>>$. A covariance does not square the coefficients, so that term is negative.
  term-dropped:
    value: link / sqrt(vu * (vw - vz))
    when: abs(link / sqrt(vu * (vw - vz))) < 0.99
    why:
      ja: $V[W]$ から $Z$ の分を落とすと $<<link>>/\sqrt{<<vu>> \times <<vw - vz>>} = <<this>>$ になる。$Z$ は分散には加わる。
      en: Leaving $Z$ out of $V[W]$ gives $<<link>>/\sqrt{<<vu>> \times <<vw - vz>>} = <<this>>$. $Z$ does add to the variance.
  term-dropped#2:
    value: a * c * vx / sqrt(vu * vw)
    why:
      ja: 共分散を $X$ の項だけにすると $<<a * c * vx>>/\sqrt{<<vu * vw>>} = <<this>>$ になる。$Y$ も両方に含まれる。
      en: With only the term in $X$ as covariance, $<<a * c * vx>>/\sqrt{<<vu * vw>>} = <<this>>$. $Y$ is shared too.
  term-dropped#3:
    value: b * d * vy / sqrt(vu * vw)
    why:
      ja: 共分散を $Y$ の項だけにすると $<<b * d * vy>>/\sqrt{<<vu * vw>>} = <<this>>$ になる。$X$ も両方に含まれる。
      en: With only the term in $Y$ as covariance, $<<b * d * vy>>/\sqrt{<<vu * vw>>} = <<this>>$. $X$ is shared too.
  scale-not-squared:
    value: link / sqrt((a * vx + b * vy) * (c * vx - d * vy + vz))
    when: abs(link / sqrt((a * vx + b * vy) * (c * vx - d * vy + vz))) < 0.99
    why:
      ja: 分散に係数の大きさをそのまま掛けると $<<link>>/\sqrt{<<a * vx + b * vy>> \times <<c * vx - d * vy + vz>>} = <<this>>$ になる。係数は2乗する。
      en: Multiplying the variances by the coefficients' sizes gives $<<link>>/\sqrt{<<a * vx + b * vy>> \times <<c * vx - d * vy + vz>>} = <<this>>$. Square the coefficients.
  variances-subtracted:
    value: link / sqrt(vu * (vw - 2 * d^2 * vy))
    when: abs(link / sqrt(vu * (vw - 2 * d^2 * vy))) < 0.99
    why:
      ja: $V[W]$ で $Y$ の項を引くと $<<link>>/\sqrt{<<vu>> \times <<vw - 2 * d^2 * vy>>} = <<this>>$ になる。係数が負でも分散は足す。
      en: Subtracting the term in $Y$ in $V[W]$ gives $<<link>>/\sqrt{<<vu>> \times <<vw - 2 * d^2 * vy>>} = <<this>>$. Variances add, whatever the sign.
  sds-added:
    value: link / ((a * sqrt(vx) + b * sqrt(vy)) * (c * sqrt(vx) - d * sqrt(vy) + sqrt(vz)))
    why:
      ja: 各項の標準偏差を足して分母を作ると $<<link>>/(<<a * sqrt(vx) + b * sqrt(vy)>> \times <<c * sqrt(vx) - d * sqrt(vy) + sqrt(vz)>>) = <<this>>$ になる。足せるのは分散である。
      en: Adding the terms' SDs for the denominator gives $<<link>>/(<<a * sqrt(vx) + b * sqrt(vy)>> \times <<c * sqrt(vx) - d * sqrt(vy) + sqrt(vz)>>) = <<this>>$. It is variances that add.
  variance-for-sd:
    value: link / (vu * vw)
    why:
      ja: 分散の積で割ると $<<link>>/(<<vu>> \times <<vw>>) = <<this>>$ になる。分母は平方根をとる。
      en: Dividing by the variances gives $<<link>>/(<<vu>> \times <<vw>>) = <<this>>$. Take the root of the denominator.
solution:
  - ja: 相関係数は、共分散を 2 つの標準偏差で割った値である。一次結合の共分散は、式の掛け算と同じように項ごとに展開できる。
    en: A correlation is the covariance over both SDs. The covariance of linear combinations expands term by term, like a product.
  - ask: {ja: $U$ と $W$ の共分散はいくらか。, en: 'What is the covariance of $U$ and $W$?'}
    ja: 独立な変数どうしの項と定数の項は 0 である。同じ変数どうしの共分散は分散なので、$X$ と $Y$ について「係数の積 × 分散」が残る。
    en: Constants and independent pairs give 0. A variable's covariance with itself is its variance, so $X$ and $Y$ each leave the product of their coefficients times their variance.
    work: $$\mathrm{Cov}(U, W) = <<a>> \times <<c>> \times <<vx>> + <<b>> \times <<d>> \times <<vy>> = <<link>>$$
  - ask: {ja: $U$ と $W$ の分散はいくらか。, en: 'What are their variances?'}
    ja: 独立なので、「係数の2乗 × 分散」を足す。
    en: By independence, add each variance times its squared coefficient.
    work: |
      $$V[U] = <<a>>^2 \times <<vx>> + <<b>>^2 \times <<vy>> = <<vu>>$$
      $$V[W] = <<c>>^2 \times <<vx>> + <<d>>^2 \times <<vy>> + <<vz>> = <<vw>>$$
  - ja: 共分散を標準偏差の積で割る。もとの変数が独立でも、同じ変数を含む一次結合は相関をもちうる。
    en: Divide by the product of the SDs. Combinations that share a variable can be correlated, though the variables are independent.
    work: $$\frac{<<link>>}{\sqrt{<<vu>> \times <<vw>>}} = <<answer>>$$
