topic: randvar.linear-combination
level: 3
terms: [一次結合, 和の期待値・分散]
stories:
  - setting:
      ja: <<n>> 人の審査員が同じ演技を採点する。つける点数は互いに独立で、標準偏差は新人の 1 人が <<a>>、他の <<k>> 人がいずれも <<b>> である（架空の設定）。新人がつける点数を $X$、新人を含む <<n>> 人がつける点数の平均を $M$ とする。
      en: One performance is scored independently by <<n>> judges. The SD of the score is <<a>> for one new judge and <<b>> for each of the other <<k>> (fictitious values). Let $X$ be the new judge's score and $M$ the mean of all <<n>> scores, $X$ included.
  - setting:
      ja: <<n>> 台の計器で同じ試料を測る。測定値は互いに独立で、標準偏差は旧型の 1 台が <<a>>、他の <<k>> 台がいずれも <<b>> である（架空の設定）。旧型の測定値を $X$、旧型を含む <<n>> 台の測定値の平均を $M$ とする。
      en: One specimen is measured independently on <<n>> gauges. The SD of the reading is <<a>> for one old gauge and <<b>> for each of the other <<k>> (fictitious values). Let $X$ be the old gauge's reading and $M$ the mean of all <<n>> readings, $X$ included.
words:
  split: $$X - M = X - \frac{X + S}{<<n>>} = \frac{<<k>>X - S}{<<n>>}$$
  work: $$V[X - M] = \frac{<<k>>^2 \times <<a>>^2 + <<vs>>}{<<n>>^2} = <<v>>$$
given:
  n: integer(3, 6)
  b: decimal(2.0, 6.0, 0.5)
  a: b + decimal(0.5, 4.0, 0.5)
steps:
  k: n - 1
  vs: k * b^2
  v: (k^2 * a^2 + vs) / n^2
text:
  ja: |
    <<setting>>
    $X - M$ の標準偏差はいくらか。最も適切なものを一つ選べ。
  en: |
    <<setting>>
    What is the standard deviation of $X - M$?
answer: {number: sqrt(v), digits: 2, range: [0, inf]}
mistakes:
  covariance-dropped:
    value: sqrt(a^2 + (a^2 + vs) / n^2)
    why:
      ja: $V[X] + V[M]$ を使っている。$M$ は $X$ を含むので、2 つは独立でない。
      en: This uses $V[X] + V[M]$. But $M$ contains $X$, so the two are not independent.
  wrong-quantity:
    value: sqrt(a^2 + b^2 / k)
    why:
      ja: これは、$X$ を除いた平均と $X$ との差の標準偏差である。
      en: That is the SD of $X$ less the mean of the others only.
  multiple-for-sum:
    value: k * sqrt(a^2 + b^2) / n
    why:
      ja: 他の <<k>> 個の値の和を、1 個の値の <<k>> 倍として扱っている。
      en: This treats the sum of the other <<k>> values as <<k>> times one value.
  scale-not-squared:
    value: sqrt((k * a^2 + vs) / n)
    why:
      ja: 各値に掛かる係数を、2乗せずに分散に掛けている。
      en: The variances were multiplied by the sizes of the coefficients, not by their squares.
  variances-subtracted:
    value: sqrt(k^2 * a^2 - vs) / n
    why:
      ja: 他の値の和の分散を引いている。独立なら、差でも分散は足す。
      en: The variance of the others' sum was subtracted. Independent variances add, even in a difference.
  term-dropped:
    value: k * a / n
    why:
      ja: 他の <<k>> 個の値のばらつきを落としている。
      en: The variation of the other <<k>> values is missing.
  stopped-early:
    value: sqrt(a^2 + vs) / n
    why:
      ja: これは $M$ の標準偏差である。
      en: That is the SD of $M$.
  sqrt-forgotten: v
solution:
  ja: |
    $M$ は $X$ を含むので、独立な項に整理し直す。他の <<k>> 個の値の和を $S$ とすると
    <<split>>
    $S$ は $X$ と独立で、$V[S] = <<k>> \times <<b>>^2 = <<vs>>$ だから
    <<work>>
    標準偏差は $\sqrt{<<v>>} = <<answer>>$ である。$M$ は $X$ につられて動くので、独立とみなした場合より小さい。
  en: |
    Since $M$ contains $X$, regroup into independent terms. With $S$ the sum of the other <<k>> values,
    <<split>>
    $S$ is independent of $X$, and $V[S] = <<k>> \times <<b>>^2 = <<vs>>$, so
    <<work>>
    The SD is $\sqrt{<<v>>} = <<answer>>$. It is smaller than independence would give, because $M$ moves with $X$.
