values:
  xs: '[2, 3, 7]'
  ys: '[4, 1, 2]'
question:
  ja: 統計の式によく出てくる記号 $\sum$ は、どう読み、どう計算すればよいのだろうか。
  en: Formulas in statistics are full of the sign $\sum$. How is it read, and how is it worked out?
idea:
  - ja: |
      レシートの合計は、品物の値段を上から順にすべて足したものである。$\sum$（シグマ）は、この「すべて足す」を 1 文字で表す記号である。
      3 つの品物の値段を $x_1, x_2, x_3$ と書こう。右下の小さな数字は「何番目か」を示す番号で、添字という。$i$ 番目の値は $x_i$ である。
    en: |
      The total on a receipt is all the prices added, from top to bottom. The sign $\sum$ (sigma) says "add them all" in one letter.
      Write three prices as $x_1, x_2, x_3$. The small number, the subscript, only says which one is meant. The value in place $i$ is $x_i$.
  - <<bars(["x₁", "x₂", "x₃", "Σx"], concat(xs, [sum(xs)]))>>
  - ja: いちばん下の棒は、上の 3 本をつないだ長さである。値が 1000 個あっても、$\sum$ なら同じ短さで書ける。
    en: The last bar is the other three laid end to end. With $\sum$, a total of 1,000 values is just as short to write.
formula:
  - $$\sum_{i=1}^{n} x_i = x_1 + x_2 + \cdots + x_n$$
  - ja: |
      $n$ は値の個数である。「$i$ を 1 から $n$ まで 1 ずつ変えて、右の式を足す」と読む。全部を足すことが明らかなら、上下を省いて $\sum x_i$ と書く。
      $c$ を、$i$ によらない一定の数（定数）とすると、次の 3 つが成り立つ。
    en: |
      Here $n$ is the number of values. Read it as "let $i$ run from 1 to $n$, and add up what stands on the right". When plainly all are added, it is shortened to $\sum x_i$.
      If $c$ is a constant, the same for every $i$, three rules hold.
    work: |
      $$\sum (x_i + y_i) = \sum x_i + \sum y_i$$
      $$\sum c x_i = c \sum x_i$$
      $$\sum_{i=1}^{n} c = nc$$
  - ja: 1 つ目は、足す順序を変えても合計は同じということである。2 つ目は、共通の数 $c$ をくくり出している。3 つ目は、同じ数 $c$ を $n$ 回足している。
    en: The first says that the order of adding does not matter. The second takes out the common factor $c$. The third adds the same number $n$ times.
example:
  - ja: 迷ったら表を作る。$\sum$ の右の式を 1 行ずつ計算し、最後に縦に足せばよい。
    en: When in doubt, make a table. Work out what follows $\sum$ for each row, and add down the column last.
  - |
    | $i$ | $x_i$ | $y_i$ | $x_i^2$ | $x_i y_i$ |
    | <<[1, 2, 3]>> | <<xs>> | <<ys>> | <<[x^2 for x in xs]>> | <<[x * y for x, y in zip(xs, ys)]>> |
    $$\sum x_i = <<xs:sum>> = <<sum(xs)>>$$
    $$\sum x_i^2 = <<[x^2 for x in xs]:sum>> = <<dot(xs, xs)>>$$
    $$\sum x_i y_i = <<[x * y for x, y in zip(xs, ys)]:sum>> = <<dot(xs, ys)>>$$
  - ja: 各値を 2 倍して 1 を加えたものの合計は、規則を使えば表なしで求められる。1 は 3 回足される。
    en: The rules give the total of "twice each value, plus 1" with no table. The 1 is added three times.
    work: $$\sum (2x_i + 1) = 2 \times <<sum(xs)>> + 3 \times 1 = <<sum(2 * x + 1 for x in xs)>>$$
trap:
  ja: 「2乗してから足す」$\sum x_i^2$ と、「足してから2乗する」$(\sum x_i)^2$ は違う。上の例では <<dot(xs, xs)>> と <<sum(xs)^2>> である。積の合計 <<dot(xs, ys)>> も、合計どうしの積 <<sum(xs) * sum(ys)>> とは違う。
  en: |
    Squaring and then adding, $\sum x_i^2$, is not adding and then squaring, $(\sum x_i)^2$: above they are <<dot(xs, xs)>> and <<sum(xs)^2>>. Nor is the total of the products, <<dot(xs, ys)>>, the product of the totals, <<sum(xs) * sum(ys)>>.
summary:
  ja: |
    - $\sum$ は「右の式を 1 つずつ計算して、すべて足す」という意味である。
    - 和は分けられ、定数倍は外に出せる。定数の合計は、その $n$ 倍である。
    - 2乗や積は、足す前に計算する。
  en: |
    - $\sum$ means "work out what follows for each value, and add them all".
    - Sums split, and a constant factor comes outside. A constant adds up to $n$ times itself.
    - Squares and products are worked out before adding.
terms:
  - ja: 総和記号
    en: summation sign
    reading: そうわきごう
    also: [Σ, シグマ, sigma]
    everyday: true
    means:
      ja: 右に書いた式を、添字を 1 ずつ変えながらすべて足すことを表す記号 $\sum$。
      en: The sign $\sum$, which adds up the expression after it over every value of the subscript.
