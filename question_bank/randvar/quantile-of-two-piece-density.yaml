title: {ja: 三角形の密度の分位点, en: A quantile of a triangular density}
topic: randvar.cdf
level: 2
terms: [連続型確率変数, 累積分布関数, 中央値]
words:
  pieces: $$f(x) = \begin{cases} <<up:frac>> x & (0 \le x \le <<m>>) \\ <<down:frac>> (<<b>> - x) & (<<m>> < x \le <<b>>) \end{cases}$$
  asked:
    - {ja: $F(q) = <<p>>$ となる $q$, en: the value $q$ at which $F(q) = <<p>>$}
    - {ja: $X$ の中央値 $q$, en: the median $q$ of $X$}
given:
  b: integer(5, 15)
  m: integer(1, floor((b - 1) / 2))
  p: choice([0.5, 0.5, 0.5, 0.6, 0.7, 0.75, 0.8, 0.9])
steps:
  up: 2 / (b * m)
  down: 2 / (b * (b - m))
  gap: sqrt((1 - p) * b * (b - m))
require:
  - m / b < p - 0.12
text:
  ja: |
    連続型確率変数 $X$ の確率密度関数は次のとおりで、この範囲の外では 0 である。累積分布関数を $F(x)$ とする。
    <<pieces>>
    <<asked[p == 0.5]>> はいくらか。最も適切なものを一つ選べ。
  en: |
    The continuous random variable $X$ has this density, which is 0 elsewhere, and distribution function $F(x)$.
    <<pieces>>
    What is <<asked[p == 0.5]>>?
answer: {number: b - gap, digits: 2, range: [0, b]}
mistakes:
  support-ignored:
    value: sqrt(p * b * m)
    why:
      ja: 左側の式の面積 $q^2/<<b * m>>$ を使うと $\sqrt{<<p>> \times <<b * m>>} = <<this>>$ になる。この式は $x \le <<m>>$ でしか使えない。
      en: The left piece's area, $q^2/<<b * m>>$, gives $\sqrt{<<p>> \times <<b * m>>} = <<this>>$. It holds only for $x \le <<m>>$.
  wrong-tail:
    value: b - sqrt(p * b * (b - m))
    why:
      ja: 右側の面積を <<p>> とおくと $<<b>> - \sqrt{<<p>> \times <<b * (b - m)>>} = <<this>>$ になる。$F(q)$ は左側の面積である。
      en: Setting the area on the right to <<p>> gives $<<b>> - \sqrt{<<p>> \times <<b * (b - m)>>} = <<this>>$. $F(q)$ is the area on the left.
  centres-confused:
    value: (b + m) / 3
    when: p == 0.5
    why:
      ja: 三角形の重心 $(0 + <<m>> + <<b>>)/3 = <<this>>$ は期待値である。中央値は面積を二等分する点である。
      en: The triangle's balance point, $(0 + <<m>> + <<b>>)/3 = <<this>>$, is the mean. The median halves the area.
  centres-confused#2:
    value: m
    when: p == 0.5
    why:
      ja: 密度が最大になる <<this>> は最頻値である。中央値は面積を二等分する点である。
      en: The peak, <<this>>, is the mode. The median halves the area.
  equally-likely-assumed:
    value: p * b
    why:
      ja: 長さで配分すると $<<p>> \times <<b>> = <<this>>$ になる。密度は一定でないので、面積で考える。
      en: Sharing out the length gives $<<p>> \times <<b>> = <<this>>$. The density is not constant, so use area.
  stopped-early:
    value: gap
    why:
      ja: $\sqrt{<<1 - p>> \times <<b * (b - m)>>} = <<this>>$ は右端からの距離である。<<b>> から引く。
      en: $\sqrt{<<1 - p>> \times <<b * (b - m)>>} = <<this>>$ is the distance from the right end. Subtract it from <<b>>.
  integration-slip:
    value: b - gap / sqrt(2)
    why:
      ja: 三角形の面積の 1/2 を落とすと $<<b>> - \sqrt{<<1 - p>> \times <<b * (b - m) / 2>>} = <<this>>$ になる。
      en: Dropping the 1/2 in the triangle's area gives $<<b>> - \sqrt{<<1 - p>> \times <<b * (b - m) / 2>>} = <<this>>$.
  term-dropped:
    value: b - sqrt((1 - p - m / b) * b * (b - m))
    why:
      ja: <<m>> から $q$ までの面積だけを <<p>> とすると $<<b>> - \sqrt{<<1 - p - m / b>> \times <<b * (b - m)>>} = <<this>>$ になる。左の三角形の面積も含める。
      en: Making the area from <<m>> to $q$ equal <<p>> gives $<<b>> - \sqrt{<<1 - p - m / b>> \times <<b * (b - m)>>} = <<this>>$. Include the left triangle.
  factor-of-two:
    value: b - gap * sqrt(2)
    why:
      ja: 三角形の面積で 1/2 を 2 回掛けると $<<b>> - \sqrt{<<1 - p>> \times <<2 * b * (b - m)>>} = <<this>>$ になる。
      en: Applying the triangle's 1/2 twice gives $<<b>> - \sqrt{<<1 - p>> \times <<2 * b * (b - m)>>} = <<this>>$.
  wrong-region:
    value: m + gap
    why:
      ja: 三角形の底辺を山の位置から測ると $<<m>> + <<gap>> = <<this>>$ になる。底辺は右端 <<b>> から測る。
      en: Measuring the triangle's base from the peak gives $<<m>> + <<gap>> = <<this>>$. It is measured from the right end, <<b>>.
solution:
  - ja: $q$ より左の面積が <<p>> になる点を探す。密度の式が途中で変わるので、まず $q$ がどちらの区間にあるかを調べる。
    en: Look for the point $q$ with area <<p>> to its left. The formula changes on the way, so first find which piece holds $q$.
  - ask: {ja: $q$ は山の左と右のどちらにあるか。, en: 'Is $q$ left or right of the peak?'}
    ja: 山より左の三角形の面積は <<p>> に届かないので、$q$ は <<m>> より右にある。
    en: The triangle left of the peak has area below <<p>>, so $q$ is above <<m>>.
    work: $$F(<<m>>) = \frac{1}{2} \times <<m>> \times <<2 / b:frac>> = <<m / b:frac>>$$
  - ask: {ja: $q$ より右の面積を式で表すとどうなるか。, en: 'What is the area to the right of $q$?'}
    ja: $q$ より右は底辺 $<<b>> - q$、高さ $f(q)$ の三角形で、その面積が残りの <<1 - p>> になる。
    en: To the right of $q$ is a triangle of base $<<b>> - q$ and height $f(q)$, which must hold the remaining <<1 - p>>.
    work: $$\frac{1}{2}(<<b>> - q) \times <<down:frac>>(<<b>> - q) = \frac{(<<b>> - q)^2}{<<b * (b - m)>>} = <<1 - p>>$$
  - ja: これを解く。図の斜線部の面積が <<p>> である。
    en: Solve this. The shaded area is <<p>>.
    work: |
      $$q = <<b>> - \sqrt{<<1 - p>> \times <<b * (b - m)>>} = <<answer>>$$
      <<density([0, m, b], [0, 2 / b, 0], shade=[0, b - gap], x_label="x", y_label="f(x)")>>
