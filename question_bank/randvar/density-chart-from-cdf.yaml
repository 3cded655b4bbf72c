title: {ja: 分布関数のグラフから密度を選ぶ, en: The density from the graph of a distribution function}
topic: randvar.cdf
level: 1
terms: [連続型確率変数, 累積分布関数]
stories:
  - shape: rising
    feature:
      ja: 傾きは右へ行くほど急になるので、密度は右上がりである。
      en: The slope grows steadily, so the density rises.
  - shape: falling
    feature:
      ja: 傾きは右へ行くほど緩やかになるので、密度は右下がりである。
      en: The slope eases steadily, so the density falls.
  - shape: peak
    feature:
      ja: 傾きは中央で最も急で、両端で緩やかなので、密度は山型である。
      en: The curve is steepest in the middle and flat at the ends, so the density has a peak.
  - shape: valley
    feature:
      ja: 傾きは両端で急で、中央で緩やかなので、密度は谷型である。
      en: The curve is steep at the ends and flat in the middle, so the density has a valley.
  - shape: flat
    feature:
      ja: 傾きは一定なので、密度も一定である。
      en: The slope is constant, and so is the density.
given:
  low: integer(0, 12)
  width: choice([2, 4, 8, 10, 20])
steps:
  kind: index(["rising", "falling", "peak", "valley", "flat"], shape)
  us: '[i / 20 for i in range(21)]'
  xs: '[low + width * u for u in us]'
  ys: '[[u^2, 1 - (1 - u)^2, 2 * u^2 if u < 0.5 else 1 - 2 * (1 - u)^2, 2 * u * (1 - u) if u < 0.5 else 1 - 2 * u * (1 - u), u][kind] for u in us]'
  knots: '[low, low + width / 2, low + width]'
  heights: '[[h / width for h in hs] for hs in [[0, 1, 2], [2, 1, 0], [0, 2, 0], [2, 0, 2], [1, 1, 1]]]'
  scale: '[0, 2 / width]'
text:
  ja: |
    次の図は、<<low>> 以上 <<low + width>> 以下の値をとる連続型確率変数の累積分布関数である。
    <<density(xs, ys, x_label="x", y_label="F(x)", y_range=[0, 1])>>
    確率密度関数のグラフとして、最も適切なものを一つ選べ。
  en: |
    This is the distribution function of a continuous variable that lies between <<low>> and <<low + width>>.
    <<density(xs, ys, x_label="x", y_label="F(x)", y_range=[0, 1])>>
    Which is the graph of its density?
answer:
  chart: density(knots, heights[kind], y_range=scale)
mistakes:
  cumulative-confused:
    value: density(knots, heights[0], y_range=scale)
    when: kind != 0
    why:
      ja: $F(x)$ が増えても密度が増えるとは限らない。この密度なら $F(x)$ は右ほど急になる。
      en: A rising $F(x)$ need not have a rising density. This one would make $F(x)$ ever steeper.
  chart-misread:
    value: density(knots, heights[1], y_range=scale)
    when: kind != 1
    why:
      ja: この密度なら $F(x)$ は右ほど緩やかになる。
      en: This density would make $F(x)$ ever flatter.
  chart-misread#2:
    value: density(knots, heights[2], y_range=scale)
    when: kind != 2
    why:
      ja: この密度なら $F(x)$ は中央が最も急な S 字になる。
      en: This density would make $F(x)$ an S, steepest in the middle.
  chart-misread#3:
    value: density(knots, heights[3], y_range=scale)
    when: kind != 3
    why:
      ja: この密度なら $F(x)$ は中央で平らになる。
      en: This density would make $F(x)$ level off in the middle.
  chart-misread#4:
    value: density(knots, heights[4], y_range=scale)
    when: kind != 4
    why:
      ja: この密度なら $F(x)$ は直線になる。
      en: This density would make $F(x)$ a straight line.
solution:
  - ja: 累積分布関数 $F(x)$ は $x$ 以下となる確率で、密度 $f(x)$ はその増え方、つまりグラフの傾きである。高さではなく傾きを読む。
    en: The distribution function $F(x)$ is the probability of at most $x$, and the density $f(x)$ is how fast that grows. Read the graph's slope, not its height.
  - ask: {ja: 範囲を 4 等分すると、各区間で $F(x)$ はどれだけ増えるか。, en: 'How much does $F(x)$ rise in each quarter of the range?'}
    ja: 範囲を 4 等分すると、$F(x)$ の増加は左から順におよそ <<[round(ys[i + 5] - ys[i], 2) for i in [0, 5, 10, 15]]>> である。これが各区間に入る確率である。
    en: Over the four quarters of the range $F(x)$ rises by about <<[round(ys[i + 5] - ys[i], 2) for i in [0, 5, 10, 15]]>>. These are the quarters' probabilities.
  - ja: <<feature>>
    en: <<feature>>
