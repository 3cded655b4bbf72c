topic: distributions.uniform
level: 2
terms: [一様分布, 連続一様分布]
draw:
  half: choice([3, 6, 9, 12, 15])
given:
  m: half + integer(2, 25)
  v: half^2 / 3
  c: m + choice([-1, 1]) * integer(1, floor(half * 0.7))
steps:
  w: sqrt(12 * v)
  lo: m - w / 2
  hi: m + w / 2
text:
  ja: ある作業の所要時間 $X$（分）は連続一様分布に従い、平均は <<m>>、分散は <<v>> である。所要時間が <<c>> 分を超える確率はいくらか。最も適切なものを一つ選べ。
  en: The time $X$ (minutes) for a task has a continuous uniform distribution with mean <<m>> and variance <<v>>. What is the probability that it takes more than <<c>> minutes?
answer:
  number: (hi - c) / w
  digits: 3
  range: [0, 1]
mistakes:
  wrong-tail:
    value: (c - lo) / w
    why:
      ja: これは <<c>> 分以下の確率である。
      en: That is the chance of at most <<c>> minutes.
  half-width-for-width:
    value: 0.5 + (m - c) / (2 * w)
    why:
      ja: 区間の幅 <<w>> を、平均から端までの距離としている。
      en: This takes the whole width, <<w>>, as the distance from the mean to each end.
  wrong-distribution:
    value: table_sf(normal(m, v), c)
    why:
      ja: 正規分布として計算している。
      en: This treats the time as normal.
  support-ignored:
    value: (hi - c) / hi
    why:
      ja: 区間の下端を 0 としている。下端は <<lo>> である。
      en: This starts the interval at 0, not at <<lo>>.
  wrong-constant:
    value: 0.5 + (m - c) / (2 * sqrt(v))
    why:
      ja: 区間を 平均 ± 標準偏差 としている。幅は $\sqrt{12V[X]}$ である。
      en: This takes the interval as mean ± SD. Its width is $\sqrt{12V[X]}$.
  discrete-for-continuous:
    value: (hi - c + 1) / (w + 1)
    why:
      ja: <<c>> 以上の整数の個数を数えている。連続型では長さの比をとる。
      en: This counts the whole numbers from <<c>> up. For a continuous variable compare lengths.
  wrong-denominator:
    value: 2 * (hi - c) / w
    why:
      ja: 区間の幅ではなく、その半分で割っている。
      en: This divides by half the width.
  wrong-region:
    value: abs(c - m) / w
    why:
      ja: これは平均と <<c>> の間の確率である。
      en: That is the probability between the mean and <<c>>.
solution:
  ja: |
    区間 $[a, b]$ の一様分布の平均は $(a + b)/2$、分散は $(b - a)^2/12$ である。よって幅は
    $$b - a = \sqrt{12 \times <<v>>} = <<w>>$$
    中点が <<m>> なので $a = <<lo>>$、$b = <<hi>>$ である。確率は長さの比で
    $$P(X > <<c>>) = \frac{<<hi>> - <<c>>}{<<w>>} = <<answer>>$$
  en: |
    The uniform distribution on $[a, b]$ has mean $(a + b)/2$ and variance $(b - a)^2/12$. So its width is
    $$b - a = \sqrt{12 \times <<v>>} = <<w>>$$
    The midpoint is <<m>>, so $a = <<lo>>$ and $b = <<hi>>$. A probability is a ratio of lengths.
    $$P(X > <<c>>) = \frac{<<hi>> - <<c>>}{<<w>>} = <<answer>>$$
