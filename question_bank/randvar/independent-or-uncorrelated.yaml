topic: randvar.joint
level: 2
terms: [独立と無相関, 同時分布, 周辺分布]
words:
  data: |
    | | $Y = <<ys[0]>>$ | $Y = <<ys[1]>>$ | $Y = <<ys[2]>>$ |
    | $X = 0$ | <<top:.2f>> |
    | $X = 1$ | <<bottom:.2f>> |
  moments: $E[XY] - E[X]E[Y] = <<j.mean_product>> - <<j.x.mean>> \times <<j.y.mean>> = <<j.cov>>$
draw:
  share: choice([0.2, 0.3, 0.4, 0.6, 0.7, 0.8])
  base: partition(10, 3, 1)
  tilt: choice([[0, 0, 0], [0, 0, 0], [1, -2, 1], [-1, 2, -1], [1, -2, 1], [1, 0, -1], [-1, 0, 1], [2, -1, -1], [-1, -1, 2]])
given:
  ys: choice([[-1, 0, 1], [0, 1, 2], [1, 2, 3]])
  top: '[(1 - share) * k / 10 for k in base]'
  bottom: '[share * (k + e) / 10 for k, e in zip(base, tilt)]'
steps:
  j: joint([0, 1], ys, [top, bottom])
  p: sum(bottom)
  qs: column_totals([top, bottom])
require:
  - min(bottom) > 0
text:
  ja: |
    確率変数 $X$、$Y$ の同時分布は次の表のとおりである。
    <<data>>
    記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    The table gives the joint distribution of $X$ and $Y$.
    <<data>>
    Which of the statements are correct?
answer:
  statements:
    - claim:
        ja: $X$ と $Y$ は独立である。
        en: $X$ and $Y$ are independent.
      opposite:
        ja: $X$ と $Y$ は独立でない。
        en: $X$ and $Y$ are not independent.
      holds: j.independent
      mistake: zero-correlation-as-unrelated
      why:
        ja: $X = 1$ の行で周辺確率の積は <<[p * q for q in qs]>> となり、表と<<"一致する。X = 0 の行も同様である" if j.independent else "一致しない。共分散の値にかかわらず独立でない">>。
        en: In the row $X = 1$ the products of the marginals are <<[p * q for q in qs]>>, which <<"match the table, as do those of the other row" if j.independent else "do not match the table, whatever the covariance is">>.
    - claim:
        ja: $X$ と $Y$ は無相関である。
        en: $X$ and $Y$ are uncorrelated.
      opposite:
        ja: $X$ と $Y$ の相関係数は 0 でない。
        en: The correlation of $X$ and $Y$ is not 0.
      holds: j.cov == 0
      group: covariance
      mistake: zero-correlation-as-unrelated
      why:
        ja: 無相関かどうかは共分散で決まり、<<moments>> である。
        en: The covariance decides this, and it is <<moments>>.
    - claim:
        ja: $V[X + Y]$ と $V[X - Y]$ は等しい。
        en: $V[X + Y]$ equals $V[X - Y]$.
      opposite:
        ja: $V[X + Y]$ と $V[X - Y]$ は異なる。
        en: $V[X + Y]$ differs from $V[X - Y]$.
      holds: j.cov == 0
      group: covariance
      mistake: covariance-dropped
      why:
        ja: 両者の差は共分散の 4 倍で、共分散は <<moments>> である。
        en: They differ by 4 times the covariance, which is <<moments>>.
    - right:
        ja: $P(X = 1 \mid Y = <<ys[2]>>)$ は $<<bottom[2] / qs[2]:frac>>$ である。
        en: $P(X = 1 \mid Y = <<ys[2]>>)$ is $<<bottom[2] / qs[2]:frac>>$.
      wrong:
        ja: $P(X = 1 \mid Y = <<ys[2]>>)$ は $<<bottom[2] / p:frac>>$ である。
        en: $P(X = 1 \mid Y = <<ys[2]>>)$ is $<<bottom[2] / p:frac>>$.
      when: p != qs[2]
      mistake: condition-reversed
      why:
        ja: 条件 $Y = <<ys[2]>>$ の列の合計で割って、$<<bottom[2]>>/<<qs[2]>> = <<bottom[2] / qs[2]:frac>>$ である。
        en: Divide by the total of the column $Y = <<ys[2]>>$ to get $<<bottom[2]>>/<<qs[2]>> = <<bottom[2] / qs[2]:frac>>$.
    - right:
        ja: $P(X + Y \le <<ys[1]>>)$ は <<qs[0] + top[1]:.2f>> である。
        en: $P(X + Y \le <<ys[1]>>)$ is <<qs[0] + top[1]:.2f>>.
      wrong:
        ja: $P(X + Y \le <<ys[1]>>)$ は <<bottom[0] + top[1]:.2f>> である。
        en: $P(X + Y \le <<ys[1]>>)$ is <<bottom[0] + top[1]:.2f>>.
      mistake: exactly-for-at-least
      why:
        ja: 和が <<ys[1]>> 以下のセルは 3 つで、$<<top[0]>> + <<top[1]>> + <<bottom[0]>> = <<qs[0] + top[1]>>$ である。
        en: Three cells have a sum of at most <<ys[1]>>, giving $<<top[0]>> + <<top[1]>> + <<bottom[0]>> = <<qs[0] + top[1]>>$.
