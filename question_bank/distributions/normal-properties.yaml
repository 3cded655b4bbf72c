title: {ja: 正規分布の性質, en: Properties of the normal}
topic: distributions.normal
level: 2
terms: [正規分布, 標準正規分布, 上側確率点, パーセント点]
given:
  m: integer(40, 80, 5)
  v: choice([16, 25, 36, 64, 100])
steps:
  s: sqrt(v)
  point: table_upper(normal(), 0.05)  # brings the table into a printed paper
text:
  ja: 確率変数 $X$ は正規分布 $N(<<m>>, <<v>>)$ に従う。$X$ について、最も適切なものを一つ選べ。
  en: $X$ has the normal distribution $N(<<m>>, <<v>>)$. Which statement is the most appropriate?
answer:
  sentence:
    - right:
        ja: $(X - <<m>>) / <<s>>$ は標準正規分布に従う。
        en: $(X - <<m>>) / <<s>>$ is standard normal.
      wrong:
        ja: $(X - <<m>>) / <<v>>$ は標準正規分布に従う。
        en: $(X - <<m>>) / <<v>>$ is standard normal.
      mistake: variance-for-sd
      feedback:
        ja: 括弧の中の 2 つ目の数を、標準偏差と読みやすい。割る前に平方根をとる。
        en: The second number in the brackets is easily read as the SD. Take its root before dividing.
      why:
        ja: <<v>> は分散であり、標準化では標準偏差 <<s>> で割る。
        en: <<v>> is the variance. Standardising divides by the SD, <<s>>.
    - right:
        ja: 上側 5% 点は約 <<m + 1.645 * s:.1f>> である。
        en: The upper 5% point is about <<m + 1.645 * s:.1f>>.
      wrong:
        ja: 上側 5% 点は約 <<m + 1.96 * s:.1f>> である。
        en: The upper 5% point is about <<m + 1.96 * s:.1f>>.
      mistake: two-tails-for-one
      feedback:
        ja: よく使う 1.96 は、両側を合わせて 5% となる点である。上側だけで 5% となる点は、それより平均に近い。
        en: The familiar 1.96 leaves 5% in both tails together. The point with 5% above it is nearer the mean.
      why:
        ja: 標準正規分布の上側 5% 点は <<point>>（表の 1.6 の行、.04 と .05 の列の中間）なので、$<<m>> + 1.645 \times <<s>> = <<m + 1.645 * s:.1f>>$ である。
        en: The standard normal's upper 5% point is 1.645 (row 1.6, midway between columns .04 and .05), which gives $<<m>> + 1.645 \times <<s>> = <<m + 1.645 * s:.1f>>$.
    - right:
        ja: 四分位範囲は約 <<1.349 * s:.1f>> である。
        en: The interquartile range is about <<1.349 * s:.1f>>.
      wrong:
        ja: 四分位範囲は約 <<0.6745 * s:.1f>> である。
        en: The interquartile range is about <<0.6745 * s:.1f>>.
      mistake: half-width-for-width
      feedback:
        ja: <<0.6745 * s:.1f>> は、平均から片方の四分位数までの距離である。四分位範囲は第1四分位数から第3四分位数までを測る。
        en: <<0.6745 * s:.1f>> is the distance from the mean to one quartile. The range runs from the first quartile to the third.
      why:
        ja: 表で上側確率 0.25 は 0.6 の行の .07 と .08 の列の間にあり、四分位数は平均から標準偏差の約 0.6745 倍ずつ離れる。よって $2 \times 0.6745 \times <<s>> = <<1.349 * s:.1f>>$ である。
        en: In the table a tail of 0.25 is in row 0.6, between columns .07 and .08. Each quartile is about 0.6745 SDs from the mean, so the range is $2 \times 0.6745 \times <<s>> = <<1.349 * s:.1f>>$.
    - right:
        ja: $X$ が <<m + s>> を超える確率は約 0.16 である。
        en: $X$ exceeds <<m + s>> with probability about 0.16.
      wrong:
        ja: $X$ が <<m + s>> を超える確率は約 0.32 である。
        en: $X$ exceeds <<m + s>> with probability about 0.32.
      mistake: two-tails-for-one
      feedback:
        ja: 約 0.32 は、平均から標準偏差 1 つ分より外にある両側の合計である。記述は上側だけを指している。
        en: About 0.32 lies beyond one SD on both sides together. The statement is about the upper side.
      why:
        ja: <<m + s>> は $z = 1$ にあたり、その上側（片側だけ）の確率は、表の 1.0 の行、.00 の列から 0.1587 である。
        en: <<m + s>> is at $z = 1$, and the one tail above it holds 0.1587 (row 1.0, column .00).
    - right:
        ja: $X$ が <<m - 2 * s>> 以上となる確率は約 0.98 である。
        en: $X$ is at least <<m - 2 * s>> with probability about 0.98.
      wrong:
        ja: $X$ が <<m - 2 * s>> 以上となる確率は約 0.95 である。
        en: $X$ is at least <<m - 2 * s>> with probability about 0.95.
      mistake: two-tails-for-one
      feedback:
        ja: 約 0.95 は、平均の上下に標準偏差 2 つ分をとった範囲の確率である。「以上」には上側の裾も入る。
        en: About 0.95 lies within two SDs on both sides. "At least" includes the upper tail too.
      why:
        ja: $z = -2$ より下の裾（対称性により、表の 2.0 の行、.00 の列の値）だけを除くので、$1 - 0.0228 = 0.9772$ である。
        en: Only the tail below $z = -2$ (by symmetry, row 2.0, column .00) is left out, so it is $1 - 0.0228 = 0.9772$.
    - right:
        ja: $<<2 * m>> - X$ は $X$ と同じ分布に従う。
        en: $<<2 * m>> - X$ has the same distribution as $X$.
      wrong:
        ja: $-X$ は $X$ と同じ分布に従う。
        en: $-X$ has the same distribution as $X$.
      mistake: wrong-centre
      feedback:
        ja: 左右対称の軸は、0 ではなく平均 <<m>> である。変換した後の平均を計算すると見分けられる。
        en: The axis of symmetry is the mean, <<m>>, not 0. Work out the mean after the change to tell.
      why:
        ja: 定数 $c$ について、$c - X$ は平均 $c - <<m>>$、分散 <<v>> の正規分布に従う。$X$ と同じ分布になるのは $c = <<2 * m>>$ のときだけである。
        en: For a constant $c$, $c - X$ is normal with mean $c - <<m>>$ and variance <<v>>. It has the distribution of $X$ only when $c = <<2 * m>>$.
    - right:
        ja: $2X$ は $N(<<2 * m>>, <<4 * v>>)$ に従う。
        en: $2X$ is $N(<<2 * m>>, <<4 * v>>)$.
      wrong:
        ja: $2X$ は $N(<<2 * m>>, <<2 * v>>)$ に従う。
        en: $2X$ is $N(<<2 * m>>, <<2 * v>>)$.
      mistake: scale-not-squared
      feedback:
        ja: 2 倍になるのは平均と標準偏差である。括弧の中の 2 つ目には、新しい標準偏差 <<2 * s>> の2乗を書く。
        en: It is the mean and the SD that double. The second number is the square of the new SD, <<2 * s>>.
      why:
        ja: 分散は $2^2 \times <<v>> = <<4 * v>>$ になる。
        en: The variance becomes $2^2 \times <<v>> = <<4 * v>>$.
    - right:
        ja: $X$ がちょうど <<m>> となる確率は 0 である。
        en: $X$ is exactly <<m>> with probability 0.
      wrong:
        ja: $X$ がちょうど <<m>> となる確率は約 <<0.3989 / s:.2f>> である。
        en: $X$ is exactly <<m>> with probability about <<0.3989 / s:.2f>>.
      mistake: density-for-probability
      feedback:
        ja: 曲線の高さは確率ではない。確率は面積であり、幅のない 1 点には面積がない。
        en: The height of the curve is not a probability. Probability is area, and a point has no width.
      why:
        ja: 連続型では、密度の高さ（ここでは約 <<0.3989 / s:.2f>>）によらず、1 点の確率は 0 である。
        en: For a continuous variable a single point has probability 0, whatever the height of the density (here about <<0.3989 / s:.2f>>).
    - right:
        ja: 小さい方から 10% の点は約 <<m - 1.28 * s:.0f>> である。
        en: The 10th percentile is about <<m - 1.28 * s:.0f>>.
      wrong:
        ja: 小さい方から 10% の点は約 <<m - 0.25 * s:.0f>> である。
        en: The 10th percentile is about <<m - 0.25 * s:.0f>>.
      mistake: wrong-region
      feedback:
        ja: $z = -0.25$ は、平均との間の面積が 10% となる点である。パーセント点は、左端からの面積で決める。
        en: $z = -0.25$ has 10% between it and the mean. A percentile is fixed by the area from the far left.
      why:
        ja: 下側の裾が 0.10 となるのは $z = -1.28$（表の 1.2 の行、.08 の列を左右逆に使う）で、$<<m>> - 1.28 \times <<s>> = <<m - 1.28 * s>>$ である。
        en: The lower tail is 0.10 at $z = -1.28$ (by symmetry, row 1.2, column .08), giving $<<m>> - 1.28 \times <<s>> = <<m - 1.28 * s>>$.
    - right:
        ja: $E[X^2]$ は <<m^2 + v>> である。
        en: $E[X^2]$ is <<m^2 + v>>.
      wrong:
        ja: $E[X^2]$ は <<m^2>> である。
        en: $E[X^2]$ is <<m^2>>.
      mistake: function-of-mean
      feedback:
        ja: 2乗の平均と平均の2乗は、分散の分だけ異なる。$V[X] = E[X^2] - (E[X])^2$ を移項する。
        en: The mean square and the squared mean differ by the variance. Rearrange $V[X] = E[X^2] - (E[X])^2$.
      why:
        ja: 平均の2乗に分散を足して $<<m>>^2 + <<v>> = <<m^2 + v>>$ である。
        en: It is the squared mean plus the variance, $<<m>>^2 + <<v>> = <<m^2 + v>>$.
solution:
  - ja: $N(\mu, \sigma^2)$ は、平均 $\mu$、分散 $\sigma^2$ の正規分布を表す。確率やパーセント点の記述は、値が平均から標準偏差の何倍離れているか（z 得点）に直し、どの部分の面積かを図で考える。
    en: $N(\mu, \sigma^2)$ is the normal with mean $\mu$ and variance $\sigma^2$. For a probability or percentile, find how many SDs the value is from the mean (its z-score) and picture which area is meant.
  - ja: 標準偏差は $\sqrt{<<v>>} = <<s>>$ である。図の斜線部は平均から標準偏差 1 つ分以内の範囲で、約 68% を占める。
    en: The SD is $\sqrt{<<v>>} = <<s>>$. The shaded part lies within one SD of the mean and holds about 68%.
    work: <<shaded_density(normal(m, v), [m - s, m + s], "between", x_label="x")>>
