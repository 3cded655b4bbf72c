title: {ja: 非復元抽出での個数の共分散, en: Covariance of two counts drawn without replacement}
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
answer: {number: link, digits: 3, range: [-1, 1]}
mistakes:
  replacement-confused:
    value: '-2 * a * b / n^2'
    why:
      ja: 復元抽出として $E[XY]$ を求めると $2 \times <<a * b>>/<<n>>^2 - <<mx * my>> = <<this>>$ になる。同じものは 2 回選ばれない。
      en: Finding $E[XY]$ with replacement gives $2 \times <<a * b>>/<<n>>^2 - <<mx * my>> = <<this>>$. Nothing is picked twice here.
  order-confused:
    value: mxy / 2 - mx * my
    why:
      ja: 2 通りの順序の一方だけを数えると $<<a * b>>/<<n * (n - 1)>> - <<mx * my>> = <<this>>$ になる。逆の順序も数える。
      en: Counting only one of the two orders gives $<<a * b>>/<<n * (n - 1)>> - <<mx * my>> = <<this>>$. Count the other as well.
  term-dropped:
    value: '-mx * my'
    why:
      ja: $E[XY]$ を 0 とすると $0 - <<mx>> \times <<my>> = <<this>>$ になる。$X = Y = 1$ は起こりうる。
      en: Taking $E[XY]$ as 0 gives $0 - <<mx>> \times <<my>> = <<this>>$. But $X = Y = 1$ can happen.
  covariance-for-correlation:
    value: '-sqrt(a * b / ((n - a) * (n - b)))'
    why:
      ja: 共分散をさらに 2 つの標準偏差で割った <<this>> は相関係数である。共分散は割らない。
      en: Dividing the covariance by both SDs gives the correlation, <<this>>. Do not divide.
  not-centred:
    value: mxy
    why:
      ja: $<<a * b>>/<<comb(n, 2)>> = <<this>>$ は $E[XY]$ である。ここから $E[X]E[Y]$ を引く。
      en: $<<a * b>>/<<comb(n, 2)>> = <<this>>$ is $E[XY]$. Subtract $E[X]E[Y]$ from it.
  independence-assumed:
    value: 0
    why:
      ja: 独立なら <<this>> になるが、一方が多いと他方は少なくなるので独立でない。
      en: Independence would give <<this>>, but more of one kind leaves room for fewer of the other.
  sign-reversed:
    value: '-link'
    why:
      ja: 逆に引くと $<<mx * my>> - <<mxy>> = <<this>>$ になる。$E[XY]$ から $E[X]E[Y]$ を引く。
      en: Subtracting backwards gives $<<mx * my>> - <<mxy>> = <<this>>$. Take $E[X]E[Y]$ from $E[XY]$.
  wrong-n:
    value: '-a * b / n^2'
    why:
      ja: $0 - (<<a>>/<<n>>) \times (<<b>>/<<n>>) = <<this>>$ は 1 回だけ選ぶ場合の値である。選ぶのは 2 つである。
      en: $0 - (<<a>>/<<n>>) \times (<<b>>/<<n>>) = <<this>>$ is the value for a single draw. Two are drawn.
solution:
  - ja: 共分散は $E[XY] - E[X]E[Y]$ である。同時分布の表をすべて作らなくても、積 $XY$ が 0 でない場合だけを調べればよい。
    en: The covariance is $E[XY] - E[X]E[Y]$. There is no need for the whole joint table; look only at the cases where $XY$ is not 0.
  - ask: {ja: 積の期待値はいくらか。, en: 'What is the mean of the product?'}
    ja: $X + Y \le 2$ なので、$XY$ が 0 でないのは $X = Y = 1$ のときだけである。<<n>> から 2 つを選ぶ組合せのうち、1 つずつになるものを数える。
    en: As $X + Y \le 2$, the product is 0 unless $X = Y = 1$. Among the ways to choose 2 of <<n>>, count those with one of each.
    work: $$E[XY] = P(X = 1, Y = 1) = \frac{<<a>> \times <<b>>}{{}_{<<n>>}C_2} = \frac{<<a * b>>}{<<comb(n, 2)>>} = <<mxy>>$$
  - ask: {ja: それぞれの期待値はいくらか。, en: 'What are the two means?'}
    ja: 1 つ目も 2 つ目も、ある種類になる確率は全体での割合に等しい。期待値はその 2 倍である。
    en: Each of the two is of a given kind with probability equal to that kind's share. The mean is twice the share.
    work: $$E[X] = 2 \times \frac{<<a>>}{<<n>>} = <<mx>>, \quad E[Y] = 2 \times \frac{<<b>>}{<<n>>} = <<my>>$$
  - ja: 期待値の積を引く。一方が多いと他方は少なくなるので、共分散は負になる。
    en: Subtract the product of the means. It is negative because more of one kind leaves room for fewer of the other.
    work: $$\mathrm{Cov}(X, Y) = <<mxy>> - <<mx * my>> = <<answer>>$$
