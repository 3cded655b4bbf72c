title: {ja: 分散を最小にする配分, en: The split that minimises the variance}
topic: randvar.linear-combination
level: 2
terms: [一次結合, 和の期待値・分散]
reading: true
given:
  fund: integer(2, 9)
  ma: integer(5, 8)
  mb: integer(2, 4)
  a: integer(11, 18)
  b: integer(6, 10)
  c: integer(19, 25)
  r: choice([-0.4, -0.3, -0.2, 0.2, 0.3])
  rc: decimal(0.4, 0.6, 0.1)
steps:
  link: r * a * b
  bottom: a^2 + b^2 - 2 * link
  w: (b^2 - link) / bottom
require:
  - w > 0.08
text:
  ja: |
    資金 <<fund>> 億円を 1 年間運用する（架空の設定）。候補は 3 つあり、収益率の期待値は商品 A が <<ma>>%、商品 B が <<mb>>% で、商品 C は公表されていない。収益率の標準偏差は、A が <<a>>%、B が <<b>>%、C が <<c>>% である。収益率の相関係数は、A と C の間が <<rc>>、A と B の間が <<r>> である。
    検討の結果、C は使わず、資金の割合 $w$ を A に、残りを B に配分することにした。全体の収益率の分散を最小にする $w$ はいくらか。最も適切なものを一つ選べ。
  en: |
    A fund of <<fund>> hundred million yen is to be invested for a year (a fictitious setting). Of three products, A has an expected return of <<ma>>% and B of <<mb>>%; that of C is unpublished. The SDs of the returns are <<a>>% for A, <<b>>% for B and <<c>>% for C. The correlation is <<rc>> between A and C, and <<r>> between A and B.
    It is decided to leave C out, and to put a share $w$ in A and the rest in B. Which $w$ minimises the variance of the whole return?
answer: {number: w, digits: 2, range: [0, 1]}
mistakes:
  covariance-dropped:
    value: b^2 / (a^2 + b^2)
    why: {ja: $<<b^2>>/(<<a^2>> + <<b^2>>) = <<this>>$ は無相関のときの配分である。共分散の項も入れる。, en: $<<b^2>>/(<<a^2>> + <<b^2>>) = <<this>>$ is the split with no correlation. Include the covariance term.}
  roles-swapped:
    value: 1 - w
    why: {ja: $<<a^2 - link>>/<<bottom>> = <<this>>$ は B に配分する割合である。1 から引く。, en: $<<a^2 - link>>/<<bottom>> = <<this>>$ is the share in B. Subtract it from 1.}
  sd-for-variance:
    value: b / (a + b)
    why: {ja: 標準偏差の逆比で分けると $<<b>>/(<<a>> + <<b>>) = <<this>>$ になる。分散の式を立てて最小にする。, en: Splitting inversely to the SDs gives $<<b>>/(<<a>> + <<b>>) = <<this>>$. Write out the variance and minimise it.}
  sign-reversed:
    value: (b^2 + link) / (a^2 + b^2 + 2 * link)
    why: {ja: 共分散の符号を逆にすると $<<b^2 + link>>/<<a^2 + b^2 + 2 * link>> = <<this>>$ になる。和の分散では共分散の項を足す。, en: Reversing the covariance's sign gives $<<b^2 + link>>/<<a^2 + b^2 + 2 * link>> = <<this>>$. The variance of a sum adds that term.}
  weights-ignored:
    value: 0.5
    why: {ja: 半分ずつの <<this>> が最適なのは、分散が等しいときである。ここでは A のほうがばらつきが大きい。, en: 'An even split, <<this>>, is best when the variances are equal. Here A varies more.'}
  overgeneralised:
    value: 0
    why: {ja: ばらつきの小さい B だけにすると <<this>> になる。A を少し混ぜると変動が打ち消し合い、分散はさらに下がる。, en: 'Holding only the steadier B gives <<this>>. The two do not move in step, so a little of A lowers the variance further.'}
  wrong-cell:
    value: (b^2 - rc * a * b) / (a^2 + b^2 - 2 * rc * a * b)
    why: {ja: A と C の相関係数を使うと $<<b^2 - rc * a * b>>/<<a^2 + b^2 - 2 * rc * a * b>> = <<this>>$ になる。A と B の <<r>> を使う。, en: 'The correlation of A and C gives $<<b^2 - rc * a * b>>/<<a^2 + b^2 - 2 * rc * a * b>> = <<this>>$. Use that of A and B, <<r>>.'}
  factor-of-two:
    value: 2 * w
    why: {ja: 頂点の式で分母の 2 を落とすと $<<2 * (b^2 - link)>>/<<bottom>> = <<this>>$ になる。, en: Dropping the 2 below in the vertex formula gives $<<2 * (b^2 - link)>>/<<bottom>> = <<this>>$.}
  factor-of-two#2:
    value: w / 2
    why: {ja: 展開で 1 次の項の 2 を落とすと $<<b^2 - link>>/(2 \times <<bottom>>) = <<this>>$ になる。, en: Losing the 2 in the term in $w$ when expanding gives $<<b^2 - link>>/(2 \times <<bottom>>) = <<this>>$.}
solution:
  - ja: A、B の収益率（%）を $X$、$Y$ とすると、全体の収益率は $wX + (1 - w)Y$ である。その分散は $w$ の 2 次式になるので、頂点を求める。資金の額、期待値、C の情報は使わない。
    en: With returns $X$ and $Y$ (%) for A and B, the whole return is $wX + (1 - w)Y$. Its variance is a quadratic in $w$, so find the vertex. The fund's size, the means and C play no part.
  - ask: {ja: A と B の共分散はいくらか。, en: 'What is the covariance of A and B?'}
    ja: 共分散は、相関係数に 2 つの標準偏差を掛けた値である。
    en: The covariance is the correlation times both SDs.
    work: $$\mathrm{Cov}(X, Y) = <<r>> \times <<a>> \times <<b>> = <<link>>$$
  - ask: {ja: 分散を $w$ の式で表すとどうなるか。, en: 'What is the variance in terms of $w$?'}
    ja: 分散には係数の2乗を、共分散には係数の積の 2 倍を掛けて足し、展開する。
    en: Weight the variances by the squared coefficients and the covariance by twice their product, then expand.
    work: $$<<a^2>>w^2 + <<b^2>>(1 - w)^2 + <<2 * link>>w(1 - w) = <<bottom>>w^2 - <<2 * (b^2 - link)>>w + <<b^2>>$$
  - ja: $pw^2 - qw + r$（$p > 0$）は下に凸の放物線で、頂点 $w = q/(2p)$ で最小になる。資金の約 <<100 * w:.0f>>% を A に配分すると、収益率が最も安定する。
    en: A parabola $pw^2 - qw + r$ with $p > 0$ is least at its vertex, $w = q/(2p)$. The return is steadiest with about <<100 * w:.0f>>% in A.
    work: $$w = \frac{<<2 * (b^2 - link)>>}{2 \times <<bottom>>} = <<answer>>$$
