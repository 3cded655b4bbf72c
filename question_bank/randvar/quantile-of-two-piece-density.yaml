topic: randvar.cdf
level: 2
terms: [連続型確率変数, 累積分布関数, 中央値]
words:
  pieces: $$f(x) = \begin{cases} <<up:frac>> x & (0 \le x \le <<m>>) \\ <<down:frac>> (<<b>> - x) & (<<m>> < x \le <<b>>) \end{cases}$$
  asked:
    - {ja: $F(q) = <<p>>$ となる $q$, en: the value $q$ at which $F(q) = <<p>>$}
    - {ja: $X$ の中央値 $q$, en: the median $q$ of $X$}
  work: |
    $$1 - F(q) = \frac{(<<b>> - q)^2}{<<b * (b - m)>>} = <<1 - p>>$$
    $$q = <<b>> - \sqrt{<<1 - p>> \times <<b * (b - m)>>} = <<b>> - <<gap>> = <<b - gap:.2f>>$$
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
answer: {number: b - gap, digits: 2, range: [0, inf]}
mistakes:
  support-ignored:
    value: sqrt(p * b * m)
    why:
      ja: $x \le <<m>>$ の式を、その範囲の外まで使っている。
      en: This uses the formula for $x \le <<m>>$ beyond its range.
  wrong-tail:
    value: b - sqrt(p * b * (b - m))
    why:
      ja: 右側の面積の式を <<p>> とおいている。
      en: This sets the formula for the area on the right to <<p>>.
  centres-confused:
    value: (b + m) / 3
    when: p == 0.5
    why:
      ja: これは期待値である。
      en: That is the mean.
  centres-confused#2:
    value: m
    when: p == 0.5
    why:
      ja: これは密度が最大になる点（最頻値）である。
      en: That is the mode, where the density peaks.
  equally-likely-assumed:
    value: p * b
    why:
      ja: 範囲の長さを比例配分している。密度は一定でない。
      en: This divides the range in proportion, but the density is not constant.
  stopped-early:
    value: gap
    why:
      ja: これは右端 <<b>> からの距離である。
      en: That is the distance from the right end, <<b>>.
  integration-slip:
    value: b - gap / sqrt(2)
    why:
      ja: 三角形の面積の 1/2 を落としている。
      en: The 1/2 in the triangle's area is missing.
  term-dropped:
    value: b - sqrt((1 - p - m / b) * b * (b - m))
    why:
      ja: $F(<<m>>)$ を足さず、<<m>> からの面積だけを <<p>> としている。
      en: This makes the area from <<m>> onwards <<p>>, leaving out $F(<<m>>)$.
  factor-of-two:
    value: b - gap * sqrt(2)
    why:
      ja: 三角形の面積で 1/2 を 2 回掛けている。
      en: The 1/2 in the triangle's area has been applied twice.
solution:
  ja: |
    $F(q) = <<p>>$ を解く。左の三角形の面積は $F(<<m>>) = <<m / b:frac>> < <<p>>$ なので、$q$ は <<m>> より右にある。$q$ より右の部分は、底辺 $<<b>> - q$、高さ $f(q)$ の三角形だから
    <<work>>
  en: |
    Solve $F(q) = <<p>>$. The left triangle has area $F(<<m>>) = <<m / b:frac>> < <<p>>$, so $q$ is above <<m>>. To the right of $q$ lies a triangle of base $<<b>> - q$ and height $f(q)$, so
    <<work>>
