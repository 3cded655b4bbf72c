title: {ja: 2乗した変数の相関と独立性, en: Correlation and independence of squared variables}
topic: randvar.joint
level: 3
terms: [同時分布, 2変数の共分散・相関, 独立と無相関]
draw:
  pu: choice([0.4, 0.6, 0.8])
  pw: choice([0.4, 0.6, 0.8])
  both: pu * pw + choice([0, 0, 0, -0.08, 0.08, 0.12, -0.04])
  tilt: choice([0, 0, 0, 0.02, -0.02, 0.03, -0.03])
given:
  top: '[both / 4 + tilt, (pu - both) / 2, both / 4 - tilt]'
  middle: '[(pw - both) / 2, 1 - pu - pw + both, (pw - both) / 2]'
  bottom: '[both / 4 - tilt, (pu - both) / 2, both / 4 + tilt]'
steps:
  p: sum(top) + sum(bottom)
  q: 1 - top[1] - middle[1] - bottom[1]
  corner: top[0] + top[2] + bottom[0] + bottom[2]
  cxy: top[0] - top[2] - bottom[0] + bottom[2]
  c: corner - p * q
  r: c / sqrt(p * (1 - p) * q * (1 - q))
require:
  - min(concat(top, middle, bottom)) > 0
text:
  - {ja: 確率変数 $X$、$Y$ の同時分布は次の表のとおりである。, en: The table gives the joint distribution of $X$ and $Y$.}
  - |
    | | $Y = -1$ | $Y = 0$ | $Y = 1$ |
    | $X = -1$ | <<top:.2f>> |
    | $X = 0$ | <<middle:.2f>> |
    | $X = 1$ | <<bottom:.2f>> |
  - {ja: 記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。, en: 'Which of the statements are correct?'}
answer:
  statements:
    - claim: {ja: $X$ と $Y$ は無相関である。, en: $X$ and $Y$ are uncorrelated.}
      opposite: {ja: $X$ と $Y$ には相関がある。, en: $X$ and $Y$ are correlated.}
      holds: cxy == 0
      mistake: sign-ignored
      why:
        ja: $E[X] = E[Y] = 0$ なので、共分散は四隅から $E[XY] = <<top[0]>> - <<top[2]>> - <<bottom[0]>> + <<bottom[2]>> = <<cxy>>$ である。
        en: As $E[X] = E[Y] = 0$, the corners give a covariance of $E[XY] = <<top[0]>> - <<top[2]>> - <<bottom[0]>> + <<bottom[2]>> = <<cxy>>$.
      feedback: {ja: $XY$ は左上と右下で 1、右上と左下で $-1$、他のセルでは 0 である。この符号を付けて、四隅の確率を足す。, en: '$XY$ is 1 at top left and bottom right, $-1$ at the other two corners, and 0 elsewhere. Add the four corners with these signs.'}
    - claim: {ja: $X^2$ と $Y^2$ は独立である。, en: $X^2$ and $Y^2$ are independent.}
      opposite: {ja: $X^2$ と $Y^2$ は独立でない。, en: $X^2$ and $Y^2$ are not independent.}
      holds: c == 0
      group: squares
      mistake: independence-assumed
      why:
        ja: ともに 1 となる確率は <<corner>>、周辺確率の積は $<<p>> \times <<q>> = <<p * q>>$ である。2 × 2 の表では、この 2 つが等しいことと独立であることは同じである。
        en: Both are 1 with probability <<corner>>, and the product of the marginals is $<<p>> \times <<q>> = <<p * q>>$. A 2 × 2 table is independent exactly when these agree.
      feedback: {ja: $X$ と $Y$ の相関の有無からは決まらない。2乗すると符号の情報が消えるので、表を作り直して調べる。, en: 'Whether $X$ and $Y$ are correlated does not decide it. Squaring loses the signs, so make the new table.'}
    - right: {ja: $X^2$ と $Y^2$ の相関係数は約 <<r:.2f>> である。, en: The correlation of $X^2$ and $Y^2$ is about <<r:.2f>>.}
      wrong: {ja: $X^2$ と $Y^2$ の相関係数は約 <<c:.2f>> である。, en: The correlation of $X^2$ and $Y^2$ is about <<c:.2f>>.}
      when: c != 0
      group: squares
      mistake: covariance-for-correlation
      why:
        ja: 共分散は $<<corner>> - <<p>> \times <<q>> = <<c>>$ で、相関係数は $<<c>>/\sqrt{<<p * (1 - p)>> \times <<q * (1 - q)>>} = <<r:.2f>>$ である。
        en: The covariance is $<<corner>> - <<p>> \times <<q>> = <<c>>$, so the correlation is $<<c>>/\sqrt{<<p * (1 - p)>> \times <<q * (1 - q)>>} = <<r:.2f>>$.
      feedback: {ja: 共分散で止めず、標準偏差で割る。確率 $p$ で 1、それ以外で 0 となる変数の分散は $p(1 - p)$ である。, en: Go on to divide by the SDs. A variable that is 1 with probability $p$ and otherwise 0 has variance $p(1 - p)$.}
    - right: {ja: $X$ と $X^2$ は無相関である。, en: $X$ and $X^2$ are uncorrelated.}
      wrong: {ja: $X$ と $X^2$ は独立である。, en: $X$ and $X^2$ are independent.}
      mistake: zero-correlation-as-unrelated
      why:
        ja: 分布が左右対称なので、共分散は $E[X^3] - E[X]E[X^2] = 0$ である。しかし $X$ が決まれば $X^2$ も決まるので、独立ではない。
        en: By symmetry the covariance is $E[X^3] - E[X]E[X^2] = 0$. Yet $X$ fixes $X^2$, so they are not independent.
      feedback: {ja: 相関が測るのは直線的な関係だけである。左右対称な放物線の関係は、相関に現れない。, en: Correlation measures straight-line relations alone. A symmetric parabola does not show in it.}
    - right:
        ja: $P(X^2 = Y^2)$ は <<corner + middle[1]:.2f>> である。
        en: $P(X^2 = Y^2)$ is <<corner + middle[1]:.2f>>.
      wrong:
        ja: $P(X^2 = Y^2)$ は <<top[0] + middle[1] + bottom[2]:.2f>> である。
        en: $P(X^2 = Y^2)$ is <<top[0] + middle[1] + bottom[2]:.2f>>.
      mistake: case-missed
      why:
        ja: 四隅と中央のセルを足して $<<corner>> + <<middle[1]>> = <<corner + middle[1]>>$ である。
        en: The four corners and the centre give $<<corner>> + <<middle[1]>> = <<corner + middle[1]>>$.
      feedback: {ja: $X = Y$ のセルだけでは足りない。$X = -Y$ でも2乗は等しい。, en: The cells with $X = Y$ are not all. The squares also agree when $X = -Y$.}
solution:
  - ja: 確率変数の関数について調べるには、同じ値になるセルをまとめて、新しい同時分布の表を作る。無相関は共分散が 0 であること、独立はどのセルも周辺確率の積に等しいことである。
    en: To study functions of random variables, pool the cells that give the same values into a new joint table. Uncorrelated means a covariance of 0; independent means that every cell is the product of its marginals.
  - ja: 2乗すると $-1$ と 1 はどちらも 1 になる。四隅は、ともに 1 となるセルにまとまる。
    en: Both $-1$ and 1 square to 1, so the four corners pool into the cell where both squares are 1.
    work: |
      | | $Y^2 = 0$ | $Y^2 = 1$ | [[計|total]] |
      | $X^2 = 0$ | <<[middle[1], q - corner, 1 - p]:.2f>> |
      | $X^2 = 1$ | <<[p - corner, corner, p]:.2f>> |
      | [[計|total]] | <<[1 - q, q, 1]:.2f>> |
