title: {ja: 平均と分散から一様分布を決める, en: A uniform from its mean and variance}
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
      ja: $(<<c>> - <<lo>>) / <<w>> = <<this>>$ は <<c>> 分以下の確率である。上端までの長さを使う。
      en: $(<<c>> - <<lo>>) / <<w>> = <<this>>$ is the chance of at most <<c>> minutes. Use the length up to the top end.
  half-width-for-width:
    value: 0.5 + (m - c) / (2 * w)
    why:
      ja: 幅 <<w>> を平均から端までの距離とすると $(<<m + w>> - <<c>>) / <<2 * w>> = <<this>>$ になる。端までは幅の半分である。
      en: Taking the width, <<w>>, as the distance to each end gives $(<<m + w>> - <<c>>) / <<2 * w>> = <<this>>$. That distance is half the width.
  wrong-distribution:
    value: sf(normal(m, v), c)
    why:
      ja: 正規分布とみて $(<<c>> - <<m>>) / \sqrt{<<v>>}$ の上側確率を求めると <<this>> になる。一様分布では長さの比をとる。
      en: Treating the time as normal, the tail at $(<<c>> - <<m>>) / \sqrt{<<v>>}$ is <<this>>. For a uniform compare lengths.
  support-ignored:
    value: (hi - c) / hi
    why:
      ja: 下端を 0 とすると $(<<hi>> - <<c>>) / <<hi>> = <<this>>$ になる。下端は <<lo>> である。
      en: Starting the interval at 0, not <<lo>>, gives $(<<hi>> - <<c>>) / <<hi>> = <<this>>$.
  wrong-constant:
    value: 0.5 + (m - c) / (2 * sqrt(v))
    why:
      ja: 平均から端までを標準偏差 1 つ分としている。幅は $\sqrt{12V[X]}$ である。
      en: This takes the interval as mean ± SD. Its width is $\sqrt{12V[X]}$.
      work: $$(<<m>> + \sqrt{<<v>>} - <<c>>) / (2 \times \sqrt{<<v>>}) = <<this>>$$
  discrete-for-continuous:
    value: (hi - c + 1) / (w + 1)
    why:
      ja: <<c>> 以上の整数の個数を数えると $<<hi - c + 1>> / <<w + 1>> = <<this>>$ になる。連続型では長さの比をとる。
      en: Counting the whole numbers from <<c>> up gives $<<hi - c + 1>> / <<w + 1>> = <<this>>$. For a continuous variable compare lengths.
  wrong-denominator:
    value: 2 * (hi - c) / w
    why:
      ja: 幅の半分で割ると $<<hi - c>> / <<w / 2>> = <<this>>$ になる。区間全体の幅 <<w>> で割る。
      en: Dividing by half the width gives $<<hi - c>> / <<w / 2>> = <<this>>$. Divide by all of it, <<w>>.
  wrong-region:
    value: abs(c - m) / w
    why:
      ja: $<<abs(c - m)>> / <<w>> = <<this>>$ は平均と <<c>> の間の確率である。<<c>> から上端までの長さを使う。
      en: $<<abs(c - m)>> / <<w>> = <<this>>$ is the chance between the mean and <<c>>. Use the length from <<c>> to the top end.
  density-for-probability:
    value: 1 / w
    why:
      ja: $1 / <<w>> = <<this>>$ は密度の高さである。確率は、これに長さを掛けた面積である。
      en: $1 / <<w>> = <<this>>$ is the height of the density. Multiply by the length to get an area.
  support-ignored#2:
    value: 1 - (c - lo) / hi
    why:
      ja: <<c>> 分以下の長さを上端の値で割ると $1 - <<c - lo>> / <<hi>> = <<this>>$ になる。割るのは幅 <<w>> である。
      en: Dividing the length below <<c>> by the top end gives $1 - <<c - lo>> / <<hi>> = <<this>>$. Divide by the width, <<w>>.
solution:
  - ja: 区間 $[a, b]$ の一様分布では、平均は中点 $(a + b)/2$、分散は $(b - a)^2/12$ である。ここから区間を決めれば、確率は長さの比で求まる。
    en: The uniform on $[a, b]$ has mean $(a + b)/2$, its midpoint, and variance $(b - a)^2/12$. Once these fix the interval, a probability is a ratio of lengths.
  - ask: {ja: 区間の幅はいくらか。, en: 'How wide is the interval?'}
    ja: 分散の式を幅について解く。
    en: Solve the variance formula for the width.
    work: $$b - a = \sqrt{12 \times <<v>>} = <<w>>$$
  - ask: {ja: 区間の両端はいくらか。, en: 'What are its ends?'}
    ja: 中点 <<m>> から幅の半分ずつ離れた $a = <<lo>>$、$b = <<hi>>$ である。
    en: They lie half the width from the midpoint <<m>>, at $a = <<lo>>$ and $b = <<hi>>$.
    work: <<shaded_density(continuous_uniform(lo, hi), [c], "right", x_label="x")>>
  - ja: <<c>> 分を超える部分の長さを、全体の幅で割る。
    en: Divide the length above <<c>> minutes by the whole width.
    work: $$P(X > <<c>>) = \frac{<<hi>> - <<c>>}{<<w>>} = <<answer>>$$
