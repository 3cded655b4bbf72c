topic: randvar.joint
level: 2
terms: [同時分布, 周辺分布, 2変数の共分散・相関]
words:
  data: |
    | | $Y = <<ys[0]>>$ | $Y = <<ys[1]>>$ | $Y = <<ys[2]>>$ |
    | $X = 0$ | <<top:.2f>> |
    | $X = <<h>>$ | <<bottom:.2f>> |
  covariance: |
    $$E[X] = <<h>> \times <<p>> = <<mx>>, \quad E[Y] = <<[y * q for y, q in zip(ys, qs)]:sum>> = <<my>>$$
    $$E[XY] = <<h>> \times (<<[y * q for y, q in zip(ys, bottom)]:sum>>) = <<mxy>>$$
    $$\mathrm{Cov}(X, Y) = E[XY] - E[X]E[Y] = <<mxy>> - <<mx>> \times <<my>> = <<c>>$$
  correlation: |
    $$V[X] = <<h>>^2 \times <<p>> - <<mx>>^2 = <<vx>>$$
    $$V[Y] = <<[y^2 * q for y, q in zip(ys, qs)]:sum>> - <<my>>^2 = <<vy>>$$
    $$\rho = \frac{\mathrm{Cov}(X, Y)}{\sqrt{V[X]V[Y]}} = \frac{<<c>>}{\sqrt{<<vx>> \times <<vy>>}} = <<r:.2f>>$$
  conditional: $$E[Y \mid X = <<h>>] = \frac{<<[y * q for y, q in zip(ys, bottom)]:sum>>}{<<p>>} = <<part / p:.2f>>$$
draw:
  cells: '[k / 20 for k in partition(20, 6, 1)]'
given:
  h: integer(1, 3)
  ys: choice([[0, 1, 2], [1, 2, 3], [0, 2, 4], [0, 1, 3], [1, 2, 4]])
  top: cells[:3]
  bottom: cells[3:]
steps:
  p: sum(bottom)
  qs: column_totals([top, bottom])
  part: dot(ys, bottom)
  mx: h * p
  my: dot(ys, qs)
  mxy: h * part
  c: mxy - mx * my
  vx: h^2 * p - mx^2
  y2: dot([y^2 for y in ys], qs)
  vy: y2 - my^2
  r: c / sqrt(vx * vy)
require:
  - 0.3 <= p <= 0.7 and abs(r) > 0.2
text:
  ja: |
    確率変数 $X$、$Y$ の同時分布は次の表のとおりである。
    <<data>>
  en: |
    The table gives the joint distribution of $X$ and $Y$.
    <<data>>
parts:
  - text:
      ja: $X = <<h>>$ という条件のもとでの $Y$ の期待値はいくらか。最も適切なものを一つ選べ。
      en: What is the mean of $Y$ given $X = <<h>>$?
    answer: {number: part / p, digits: 2}
    mistakes:
      joint-for-conditional:
        value: part
        why:
          ja: 同時確率を $P(X = <<h>>)$ で割っていない。
          en: The joint probabilities have not been divided by $P(X = <<h>>)$.
      conditioning-ignored:
        value: my
        why:
          ja: これは条件のない $E[Y]$ である。
          en: That is $E[Y]$ with no condition.
      wrong-cell:
        value: dot(ys, top) / (1 - p)
        why:
          ja: これは $X = 0$ のもとでの期待値である。
          en: That is the mean given $X = 0$.
      weights-ignored:
        value: mean(ys)
        why:
          ja: $Y$ の 3 つの値を等確率としている。
          en: This treats the three values of $Y$ as equally likely.
      condition-reversed:
        value: sum(y * b / q for y, b, q in zip(ys, bottom, qs))
        why:
          ja: 行の合計ではなく、列の合計で割っている。
          en: This divides by the column totals, not by the row total.
      marginal-for-joint:
        value: my / p
        why:
          ja: 行の同時確率ではなく、$Y$ の周辺確率を行の合計で割っている。
          en: This divides the marginal probabilities of $Y$, not the row's, by the row total.
      wrong-denominator:
        value: part / (1 - p)
        why:
          ja: $P(X = 0)$ で割っている。
          en: This divides by $P(X = 0)$.
    solution:
      ja: |
        $P(X = <<h>>) = <<bottom:sum>> = <<p>>$ である。この行の確率をその合計で割ると条件付き分布になる。
        <<conditional>>
      en: |
        $P(X = <<h>>) = <<bottom:sum>> = <<p>>$. Dividing that row by its total gives the conditional distribution.
        <<conditional>>
  - text:
      ja: $X$ と $Y$ の共分散はいくらか。最も適切なものを一つ選べ。
      en: What is the covariance of $X$ and $Y$?
    answer: {number: c, digits: 3}
    mistakes:
      not-centred:
        value: mxy
        why:
          ja: $E[XY]$ から $E[X]E[Y]$ を引いていない。
          en: $E[X]E[Y]$ has not been subtracted from $E[XY]$.
      sign-reversed:
        value: '-c'
        why:
          ja: $E[XY]$ から $E[X]E[Y]$ を引く。順序が逆である。
          en: Subtract $E[X]E[Y]$ from $E[XY]$, not the reverse.
      independence-assumed:
        value: 0
        why:
          ja: 周辺確率の積を同時確率としている。
          en: This takes products of the marginals as the joint probabilities.
      covariance-for-correlation:
        value: r
        why:
          ja: これは相関係数である。
          en: That is the correlation.
      weights-ignored:
        value: mxy - h / 2 * mean(ys)
        why:
          ja: $E[X]$ と $E[Y]$ を、値の単純平均としている。
          en: This takes $E[X]$ and $E[Y]$ as plain averages of the values.
      added-for-multiplied:
        value: mxy - mx - my
        why:
          ja: 引くのは期待値の和ではなく積である。
          en: Subtract the product of the means, not their sum.
      factor-dropped:
        value: part - mx * my
        why:
          ja: $E[XY]$ で $X$ の値 <<h>> を掛けていない。
          en: The value <<h>> of $X$ is missing from $E[XY]$.
      factor-dropped#2:
        value: mxy - my
        why:
          ja: $E[Y]$ に $E[X]$ を掛けずに引いている。
          en: $E[Y]$ has been subtracted without multiplying it by $E[X]$.
    solution:
      ja: |
        行の合計から $P(X = <<h>>) = <<p>>$、列の合計から $Y$ の周辺確率は順に <<qs>> である。$X = 0$ の行は $E[XY]$ に寄与しない。
        <<covariance>>
      en: |
        The row total gives $P(X = <<h>>) = <<p>>$, and the column totals give $Y$ the probabilities <<qs>>. The row $X = 0$ adds nothing to $E[XY]$.
        <<covariance>>
  - text:
      ja: $X$ と $Y$ の相関係数はいくらか。最も適切なものを一つ選べ。
      en: What is the correlation of $X$ and $Y$?
    answer: {number: r, digits: 2, range: [-1, 1]}
    mistakes:
      covariance-for-correlation:
        value: c
        why:
          ja: これは共分散である。2 つの標準偏差で割る。
          en: That is the covariance. Divide it by both SDs.
      variance-for-sd:
        value: c / (vx * vy)
        when: abs(c / (vx * vy)) < 0.99
      sign-reversed:
        value: '-r'
        why:
          ja: 共分散の引き算の順序が逆である。
          en: The subtraction in the covariance is the wrong way round.
      not-centred:
        value: c / sqrt(h^2 * p * y2)
        why:
          ja: 分散の代わりに $E[X^2]$、$E[Y^2]$ を使っている。
          en: This uses $E[X^2]$ and $E[Y^2]$ in place of the variances.
      not-centred#2:
        value: mxy / sqrt(h^2 * p * y2)
        why:
          ja: 分子でも分母でも平均を引いていない。
          en: The means have not been subtracted, above or below.
      factor-dropped:
        value: c / sqrt(vx)
        when: abs(c / sqrt(vx)) < 0.99
        why:
          ja: $X$ の標準偏差だけで割っている。
          en: This divides by the SD of $X$ alone.
      factor-dropped#2:
        value: c / sqrt(vy)
        when: abs(c / sqrt(vy)) < 0.99
        why:
          ja: $Y$ の標準偏差だけで割っている。
          en: This divides by the SD of $Y$ alone.
      slope-for-correlation:
        value: c / vx
        when: abs(c / vx) < 0.99
        why:
          ja: $X$ の分散で割ると回帰直線の傾きになる。
          en: Dividing by the variance of $X$ gives a regression slope.
    solution:
      ja: |
        周辺分布は $P(X = <<h>>) = <<p>>$、$Y$ は順に <<qs>> である。
        <<covariance>>
        <<correlation>>
      en: |
        The marginals are $P(X = <<h>>) = <<p>>$ and, for $Y$, <<qs>>.
        <<covariance>>
        <<correlation>>
