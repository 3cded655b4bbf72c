topic: randvar.joint
level: 3
terms: [同時分布, 2変数の共分散・相関]
stories:
  - setting:
      ja: 赤玉 <<a>> 個、白玉 <<b>> 個、青玉 <<c>> 個が入った袋から、無作為に 2 個を同時に取り出す。そのうちの赤玉の個数を $X$、白玉の個数を $Y$ とする。
      en: Two balls are drawn together at random from a bag of <<a>> red, <<b>> white and <<c>> blue. Of the two, $X$ are red and $Y$ are white.
  - setting:
      ja: 1 年生 <<a>> 人、2 年生 <<b>> 人、3 年生 <<c>> 人の中から、異なる 2 人を無作為に選ぶ。そのうちの 1 年生の人数を $X$、2 年生の人数を $Y$ とする。
      en: Two different pupils are picked at random from <<a>> first-years, <<b>> second-years and <<c>> third-years. Of the two, $X$ are first-years and $Y$ are second-years.
words:
  product: $$E[XY] = P(X = 1, Y = 1) = \frac{<<a>> \times <<b>>}{{}_{<<n>>}C_2} = \frac{<<a * b>>}{<<comb(n, 2)>>} = <<mxy>>$$
  work: |
    $$E[X] = 2 \times \frac{<<a>>}{<<n>>} = <<mx>>, \quad E[Y] = 2 \times \frac{<<b>>}{<<n>>} = <<my>>$$
    $$\mathrm{Cov}(X, Y) = E[XY] - E[X]E[Y] = <<mxy>> - <<mx * my>> = <<link:.3f>>$$
given:
  a: integer(2, 7)
  b: integer(2, 7)
  c: integer(2, 6)
steps:
  n: a + b + c
  mx: 2 * a / n
  my: 2 * b / n
  mxy: a * b / comb(n, 2)
  link: mxy - mx * my
text:
  ja: <<setting>>$X$ と $Y$ の共分散はいくらか。最も適切なものを一つ選べ。
  en: <<setting>> What is the covariance of $X$ and $Y$?
answer: {number: link, digits: 3}
mistakes:
  replacement-confused:
    value: '-2 * a * b / n^2'
    why:
      ja: これは復元抽出の場合の値である。
      en: That is the value for drawing with replacement.
  order-confused:
    value: mxy / 2 - mx * my
    why:
      ja: $P(X = 1, Y = 1)$ で、2 通りの順序の一方しか数えていない。
      en: Only one of the two orders is counted in $P(X = 1, Y = 1)$.
  term-dropped:
    value: '-mx * my'
    why:
      ja: $E[XY]$ を 0 としている。$X = Y = 1$ は起こりうる。
      en: This takes $E[XY]$ as 0, but $X = Y = 1$ can happen.
  covariance-for-correlation:
    value: '-sqrt(a * b / ((n - a) * (n - b)))'
    why:
      ja: これは相関係数である。
      en: That is the correlation.
  not-centred:
    value: mxy
    why:
      ja: $E[XY]$ から $E[X]E[Y]$ を引いていない。
      en: $E[X]E[Y]$ has not been subtracted from $E[XY]$.
  independence-assumed:
    value: 0
    why:
      ja: 一方が多いと他方は少なくなるので、独立でない。
      en: More of one kind leaves room for fewer of the other, so they are not independent.
  extra-division:
    value: link / (n - 1)
    why:
      ja: データの不偏共分散のように、さらに $<<n>> - 1$ で割っている。期待値はすでに平均である。
      en: This divides again by $<<n>> - 1$, as for a sample covariance. An expectation is an average already.
  wrong-n:
    value: '-a * b / n^2'
    why:
      ja: これは 1 回だけ選ぶ場合の値である。
      en: That is the value for a single draw.
solution:
  ja: |
    $X + Y \le 2$ なので、$XY$ が 0 でないのは $X = Y = 1$ のときだけである。
    <<product>>
    期待値は、選ぶ数 2 に全体での割合を掛けた値である。
    <<work>>
    一方が多いと他方は少なくなるので、共分散は負になる。
  en: |
    As $X + Y \le 2$, the product $XY$ is 0 unless $X = Y = 1$.
    <<product>>
    Each mean is the 2 draws times that kind's share of the whole.
    <<work>>
    It is negative because more of one kind leaves room for fewer of the other.
