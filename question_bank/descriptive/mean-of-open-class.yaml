title: {ja: 上端のない階級の平均値, en: Mean of an open-ended class}
topic: descriptive.frequency-table
level: 3
terms: [度数分布表, 階級値, 相対度数]
draw:
  rich: integer(1500, 2200)
given:
  r: '[integer(16, 28), integer(28, 38), integer(14, 22), integer(8, 14)]'
  m: round((dot(r, [100, 300, 500, 800]) + (100 - sum(r)) * rich) / 100)
steps:
  p: (100 - sum(r)) / 100
  known: dot(r, [100, 300, 500, 800]) / 100
  top: (m - known) / p
require:
  - 0.08 <= p <= 0.16
text:
  - ja: 次の表は、ある地域の世帯の年間所得（万円）の分布である（架空のデータ）。階級は下端を含み、上端を含まない。
    en: The table gives household incomes in a region, in units of 10,000 yen (fictitious data). A class holds its lower limit and not its upper.
  - |
    | [[階級|Class]] | 0–200 | 200–400 | 400–600 | 600–1000 | 1000– |
    | [[相対度数（%）|Share (%)]] | <<r>> | <<100 - sum(r)>> |
  - ja: 全世帯の平均値は <<m>> 万円である。1000 万円未満の各階級では、階級内の平均値が階級値に等しいとする。1000 万円以上の世帯の平均値（万円）はいくらか。最も適切なものを一つ選べ。
    en: The mean of all households is <<m>>. Take the mean of each class below 1000 to be its midpoint. What is the mean of the households with 1000 or more?
answer: {number: top, digits: 0, range: [1000, inf]}
mistakes:
  class-limit-for-midpoint:
    value: (m - dot(r, [0, 200, 400, 600]) / 100) / p
    why:
      ja: 各階級の下端を使うと $(<<m>> - <<dot(r, [0, 200, 400, 600]) / 100>>) / <<p>> = <<this>>$ になる。階級値は階級の中央の値である。
      en: The lower limits give $(<<m>> - <<dot(r, [0, 200, 400, 600]) / 100>>) / <<p>> = <<this>>$. Use the midpoints.
  class-limit-for-midpoint#2:
    value: (m - dot(r, [200, 400, 600, 1000]) / 100) / p
    why:
      ja: 各階級の上端を使うと $(<<m>> - <<dot(r, [200, 400, 600, 1000]) / 100>>) / <<p>> = <<this>>$ になる。階級値は階級の中央の値である。
      en: The upper limits give $(<<m>> - <<dot(r, [200, 400, 600, 1000]) / 100>>) / <<p>> = <<this>>$. Use the midpoints.
  class-width-ignored:
    value: top + r[3] / p
    why:
      ja: 600〜1000 の階級値を 700 とすると $(<<m>> - <<known - r[3]>>) / <<p>> = <<this>>$ になる。この階級は幅が 400 で、階級値は 800 である。
      en: A midpoint of 700 for 600–1000 gives $(<<m>> - <<known - r[3]>>) / <<p>> = <<this>>$. That class is 400 wide, with midpoint 800.
  term-dropped:
    value: top + r[0] / p
    why:
      ja: 最初の階級の分を落とすと $(<<m>> - <<known - r[0]>>) / <<p>> = <<this>>$ になる。0〜200 の階級値は 100 である。
      en: Dropping the first class gives $(<<m>> - <<known - r[0]>>) / <<p>> = <<this>>$. Its midpoint is 100.
  weights-ignored:
    value: 5 * m - 1700
    why:
      ja: 5 つの階級の単純平均を <<m>> とおくと $5 \times <<m>> - (100 + 300 + 500 + 800) = <<this>>$ になる。相対度数で重みを付ける。
      en: Setting the plain mean of the five classes to <<m>> gives $5 \times <<m>> - (100 + 300 + 500 + 800) = <<this>>$. Weight by the shares.
  wrong-weights:
    value: (m - known / (1 - p)) / p
    why:
      ja: 1000 万円未満の世帯の平均値をそのまま引くと $(<<m>> - <<known>> / <<1 - p>>) / <<p>> = <<this>>$ になる。引くのは、それに割合 <<1 - p>> を掛けた <<known>> である。
      en: Subtracting the mean of those below 1000 gives $(<<m>> - <<known>> / <<1 - p>>) / <<p>> = <<this>>$. Subtract it times their share, which is <<known>>.
  class-limit-for-midpoint#3:
    value: 1200
    why:
      ja: 最後の階級の幅も 400 とみると、階級値は $1000 + 200 = <<this>>$ になる。上端のない階級は、全体の平均値から逆算する。
      en: If the last class were 400 wide too, its midpoint would be $1000 + 200 = <<this>>$. It has no upper limit, so work back from the overall mean.
  class-limit-for-midpoint#4:
    value: 1000
    why:
      ja: <<this>> は階級の下端である。この階級の平均値はそれより大きく、全体の平均値から逆算する。
      en: <<this>> is the class's lower limit. Its mean is higher; work back from the overall mean.
  term-dropped#2:
    value: m / p
    why:
      ja: ほかの階級の分を引かないと $<<m>> / <<p>> = <<this>>$ になる。先に <<known>> を引く。
      en: Without subtracting the other classes, $<<m>> / <<p>> = <<this>>$. Take off <<known>> first.
solution:
  - ja: 全体の平均値は、「階級の平均値 × 相対度数」の合計である。わからないのは最後の階級の平均値だけなので、これを $x$ とおいて方程式を作る。
    en: The overall mean is the sum of class mean × share. Only the last class's mean is unknown, so call it $x$ and form an equation.
  - ask: {ja: 1000 万円未満の 4 階級の分を合計すると、いくらか。, en: 'What do the four closed classes contribute?'}
    ja: 階級値（階級の中央の値）は 100、300、500、800 である。それぞれに相対度数を掛けて足す。
    en: The midpoints are 100, 300, 500 and 800. Multiply each by its share, and add.
    work: $$100 \times <<r[0] / 100>> + 300 \times <<r[1] / 100>> + 500 \times <<r[2] / 100>> + 800 \times <<r[3] / 100>> = <<known>>$$
  - ask: {ja: $x$ はどんな方程式を満たすか。, en: 'What equation does $x$ satisfy?'}
    ja: 最後の階級の分を足すと、全体の平均値になる。
    en: Adding the last class's part gives the overall mean.
    work: $$<<known>> + <<p>>x = <<m>>$$
  - ja: これを解くと約 <<answer>> 万円である。少数の高所得の世帯が、全体の平均値を大きく引き上げている。
    en: Solving gives about <<answer>>. A few high incomes pull the overall mean well up.
    work: $$x = \frac{<<m>> - <<known>>}{<<p>>} = <<answer>>$$
