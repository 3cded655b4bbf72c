title: {ja: 自分を含む平均との差の標準偏差, en: SD of the gap from a mean that includes it}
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
      ja: $V[X] + V[M]$ を使うと $\sqrt{<<a^2>> + <<(a^2 + vs) / n^2>>} = <<this>>$ になる。$M$ は $X$ を含むので、2 つは独立でない。
      en: $V[X] + V[M]$ gives $\sqrt{<<a^2>> + <<(a^2 + vs) / n^2>>} = <<this>>$. But $M$ contains $X$, so they are not independent.
  wrong-quantity:
    value: sqrt(a^2 + b^2 / k)
    why:
      ja: $\sqrt{<<a>>^2 + <<b>>^2/<<k>>} = <<this>>$ は、$X$ を除いた平均との差の標準偏差である。$M$ は $X$ を含む。
      en: $\sqrt{<<a>>^2 + <<b>>^2/<<k>>} = <<this>>$ is for the gap from the mean of the others. $M$ includes $X$.
  multiple-for-sum:
    value: k * sqrt(a^2 + b^2) / n
    why:
      ja: 他の値の和を 1 個の値の <<k>> 倍とすると $\sqrt{<<k^2 * a^2>> + <<k>>^2 \times <<b>>^2}/<<n>> = <<this>>$ になる。独立な和の分散は <<k>> 倍である。
      en: Taking the others' sum as <<k>> times one value gives $\sqrt{<<k^2 * a^2>> + <<k>>^2 \times <<b>>^2}/<<n>> = <<this>>$. An independent sum has <<k>> times the variance.
  scale-not-squared:
    value: sqrt((k * a^2 + vs) / n)
    why:
      ja: 係数を2乗しないと $\sqrt{(<<k>> \times <<a^2>> + <<vs>>)/<<n>>} = <<this>>$ になる。分散には係数の2乗を掛ける。
      en: Unsquared coefficients give $\sqrt{(<<k>> \times <<a^2>> + <<vs>>)/<<n>>} = <<this>>$. Square them for a variance.
  variances-subtracted:
    value: sqrt(k^2 * a^2 - vs) / n
    why:
      ja: 他の値の和の分散を引くと $\sqrt{<<k^2 * a^2>> - <<vs>>}/<<n>> = <<this>>$ になる。独立なら、差でも分散は足す。
      en: Subtracting the others' variance gives $\sqrt{<<k^2 * a^2>> - <<vs>>}/<<n>> = <<this>>$. Independent variances add, even in a difference.
  term-dropped:
    value: k * a / n
    why:
      ja: $X$ の項だけでは $<<k>> \times <<a>>/<<n>> = <<this>>$ になる。他の値のばらつきも加える。
      en: The term in $X$ alone gives $<<k>> \times <<a>>/<<n>> = <<this>>$. The others vary too.
  stopped-early:
    value: sqrt(a^2 + vs) / n
    why:
      ja: $\sqrt{<<a^2>> + <<vs>>}/<<n>> = <<this>>$ は $M$ の標準偏差である。求めるのは $X - M$ についてである。
      en: $\sqrt{<<a^2>> + <<vs>>}/<<n>> = <<this>>$ is the SD of $M$, not of $X - M$.
  sqrt-forgotten:
    value: v
    why:
      ja: $<<k^2 * a^2 + vs>>/<<n^2>> = <<this>>$ は分散である。平方根をとる。
      en: $<<k^2 * a^2 + vs>>/<<n^2>> = <<this>>$ is the variance. Take its root.
  sds-added:
    value: a - sqrt(a^2 + vs) / n
    why:
      ja: $X$ と $M$ の標準偏差を引くと $<<a>> - <<sqrt(a^2 + vs) / n>> = <<this>>$ になる。標準偏差は直接足し引きできない。
      en: The SD of $X$ less that of $M$ is $<<a>> - <<sqrt(a^2 + vs) / n>> = <<this>>$. SDs cannot be added or subtracted directly.
solution:
  - ja: $M$ は $X$ を含むので、2 つの分散をそのまま足すことはできない。$X - M$ を独立な項の一次結合に整理し直す。
    en: Since $M$ contains $X$, their variances cannot simply be added. Regroup $X - M$ into independent terms.
  - ask: {ja: $X - M$ を独立な項で表すとどうなるか。, en: 'What is $X - M$ in independent terms?'}
    ja: 他の <<k>> 個の値の和を $S$ とする。$S$ は $X$ と独立である。
    en: Let $S$ be the sum of the other <<k>> values. It is independent of $X$.
    work: $$X - M = X - \frac{X + S}{<<n>>} = \frac{<<k>>X - S}{<<n>>}$$
  - ask: {ja: その分散はいくらか。, en: 'What is its variance?'}
    ja: 独立な和なので $V[S] = <<k>> \times <<b>>^2 = <<vs>>$ である。係数を2乗して分散を足す。
    en: As an independent sum, $V[S] = <<k>> \times <<b>>^2 = <<vs>>$. Square the coefficients and add the variances.
    work: $$V[X - M] = \frac{<<k>>^2 \times <<a>>^2 + <<vs>>}{<<n>>^2} = <<v>>$$
  - ja: 標準偏差は $\sqrt{<<v>>} = <<answer>>$ である。$M$ は $X$ につられて動くので、独立とみなした場合より小さい。
    en: The SD is $\sqrt{<<v>>} = <<answer>>$. It is smaller than independence would give, because $M$ moves with $X$.
