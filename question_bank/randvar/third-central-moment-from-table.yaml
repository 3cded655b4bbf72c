title: {ja: 3 次の中心モーメントを求める, en: The third central moment of a small distribution}
topic: randvar.moments
level: 1
terms: [中心モーメント, 歪度]
draw:
  pick: choice([[[-1, 0, 2], [2, 1]], [[-1, 0, 3], [3, 1]], [[-2, 0, 3], [3, 2]], [[-1, 0, 4], [4, 1]], [[-2, 0, 4], [2, 1]]])
  flip: coin()
  unit: integer(1, floor(9 / sum(pick[1]))) / 10
  centre: integer(1, 12)
  probs: '[pick[1][0] * unit, 1 - sum(pick[1]) * unit, pick[1][1] * unit]'
given:
  xs: 'reversed([centre - d for d in pick[0]]) if flip else [centre + d for d in pick[0]]'
  ps: reversed(probs) if flip else probs
  m: centre
steps:
  ds: '[x - m for x in xs]'
  third: dot([d^3 for d in ds], ps)
  v: dot([d^2 for d in ds], ps)
  raw: dot([x^3 for x in xs], ps)
text:
  - {ja: 確率変数 $X$ は次の分布に従い、期待値は $\mu = <<m>>$ である。, en: 'The random variable $X$ has this distribution, with mean $\mu = <<m>>$.'}
  - |
    | $x$ | <<xs>> |
    | $P(X = x)$ | <<ps:.1f>> |
  - ja: 3 次の中心モーメント $E[(X - \mu)^3]$ はいくらか。最も適切なものを一つ選べ。
    en: What is the third central moment, $E[(X - \mu)^3]$?
answer: {number: third, digits: 1, range: [min(ds)^3, max(ds)^3]}
mistakes:
  sign-reversed:
    value: '-third'
    why:
      ja: 偏差を $\mu - x$ とすると $<<[-d^3 * p for d, p in zip(ds, ps)]:sum>> = <<this>>$ になる。値から期待値を引く。
      en: Deviations $\mu - x$ give $<<[-d^3 * p for d, p in zip(ds, ps)]:sum>> = <<this>>$. Take the mean from the value.
  sign-ignored:
    value: dot([abs(d)^3 for d in ds], ps)
    why:
      ja: 3乗をすべて正にすると $<<[abs(d)^3 * p for d, p in zip(ds, ps)]:sum>> = <<this>>$ になる。負の数の3乗は負である。
      en: Making every cube positive gives $<<[abs(d)^3 * p for d, p in zip(ds, ps)]:sum>> = <<this>>$. The cube of a negative number is negative.
  wrong-power:
    value: v
    why:
      ja: 偏差を2乗した $<<[d^2 * p for d, p in zip(ds, ps)]:sum>> = <<this>>$ は分散である。3乗する。
      en: Squared deviations give $<<[d^2 * p for d, p in zip(ds, ps)]:sum>> = <<this>>$, the variance. Cube them.
  function-of-mean:
    value: 0
    why: {ja: 偏差の期待値を先に求めて3乗すると <<this>> になる。3乗してから期待値をとる。, en: 'Averaging the deviations and then cubing gives <<this>>. Cube first, then average.'}
  weights-ignored:
    value: mean([d^3 for d in ds])
    why:
      ja: 3乗を単純に平均すると $(<<[d^3 for d in ds]:sum>>)/3 = <<this>>$ になる。確率で重みを付ける。
      en: The plain average of the cubes is $(<<[d^3 for d in ds]:sum>>)/3 = <<this>>$. Weight them by their probabilities.
  weights-ignored#2:
    value: sum(d^3 for d in ds)
    why:
      ja: 3乗をそのまま足すと $<<[d^3 for d in ds]:sum>> = <<this>>$ になる。確率を掛けてから足す。
      en: The cubes alone add up to $<<[d^3 for d in ds]:sum>> = <<this>>$. Multiply each by its probability.
  extra-division:
    value: third / 3
    why: {ja: さらに値の個数で割ると $<<third>>/3 = <<this>>$ になる。確率を掛けた時点で平均になっている。, en: Dividing by the number of values gives $<<third>>/3 = <<this>>$. The probabilities already do the averaging.}
  wrong-quantity:
    value: third / (v * sqrt(v))
    why: {ja: 標準偏差の3乗で割った $<<third>>/<<v * sqrt(v)>> = <<this>>$ は歪度である。中心モーメントでは割らない。, en: '$<<third>>/<<v * sqrt(v)>> = <<this>>$, over the cubed SD, is the skewness. A central moment is not divided.'}
  term-dropped:
    value: ds[0]^3 * ps[0]
    why:
      ja: 期待値より小さい側だけでは $<<ds[0]>>^3 \times <<ps[0]>> = <<this>>$ になる。大きい側の項も足す。
      en: The value below the mean alone gives $<<ds[0]>>^3 \times <<ps[0]>> = <<this>>$. Add the one above.
solution:
  - ja: 中心モーメントは、期待値からの偏差を累乗したものの期待値である。分散と同じ手順で、2乗を3乗に替えればよい。
    en: A central moment is the mean of a power of the deviation from the mean. Work as for a variance, with cubes in place of squares.
  - ask: {ja: 偏差の3乗はそれぞれいくらか。, en: 'What are the cubed deviations?'}
    ja: 値から <<m>> を引いて3乗する。負の偏差は3乗しても負である。中央の値の偏差は 0 である。
    en: Subtract <<m>> and cube. A negative deviation stays negative. The middle value has deviation 0.
    work: |
      $$(<<xs[0]>> - <<m>>)^3 = <<ds[0]^3>>, \quad (<<xs[2]>> - <<m>>)^3 = <<ds[2]^3>>$$
  - ja: 確率を掛けて足す。結果が<<"正" if third > 0 else "負">>なのは、期待値から遠く離れた値が<<"右" if third > 0 else "左">>側にあるからである。
    en: Multiply by the probabilities and add. The result is <<"positive" if third > 0 else "negative">> because the far-off value lies to the <<"right" if third > 0 else "left">>.
    work: |
      $$<<[d^3 * p for d, p in zip(ds, ps)]:sum>> = <<answer>>$$
      <<spikes(xs, ps, x_label="x")>>
