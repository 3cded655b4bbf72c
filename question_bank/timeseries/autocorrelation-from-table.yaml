topic: timeseries.autocorrelation
level: 2
terms: [系列相関, ラグ]
draw:
  centre: integer(10, 30)
  raw: '[integer(-4, 4) for i in range(5)]'
given:
  xs: '[centre + e for e in concat(raw, [-sum(raw)])]'
  k: integer(1, 2)
steps:
  d: deviations(xs)
  ps: '[a * b for a, b in zip(d[:6 - k], d[k:])]'
  top: sum(ps)
  ss: sum_squares(xs)
  r: top / ss
require:
  - abs(d[5]) <= 6 and ss >= 20 and abs(r) > 0.2 and abs(r) < 0.65
text:
  ja: |
    次の表は架空の時系列データである。
    | $t$ | <<range(1, 7)>> |
    | $x_t$ | <<xs>> |
    ラグ <<k>> の自己相関係数（系列相関係数）はいくらか。偏差は全期間の平均からとり、分母には全期間の偏差平方和を用いる。最も適切なものを一つ選べ。
  en: |
    The table shows a fictitious time series.
    | $t$ | <<range(1, 7)>> |
    | $x_t$ | <<xs>> |
    What is the autocorrelation (serial correlation) at lag <<k>>? Take deviations from the mean of the whole series, and use its whole sum of squared deviations as the denominator.
answer:
  number: r
  digits: 2
  range: [-1, 1]
mistakes:
  wrong-lag:
    value: acf(xs, k + 1)
    why:
      ja: これはラグ <<k + 1>> の値である。
      en: That is the value at lag <<k + 1>>.
  wrong-lag#2:
    value: acf(xs, k - 1)
    when: k == 2
    why:
      ja: これは隣り合う期を組にした、ラグ 1 の値である。
      en: That pairs neighbouring periods, which is lag 1.
  sign-ignored:
    value: sum([abs(p) for p in ps]) / ss
    why:
      ja: 偏差の積を、符号を無視して足している。
      en: The products of deviations were added without their signs.
  wrong-denominator:
    value: top / sum([e^2 for e in d[k:]])
    why:
      ja: 分母から最初の <<k>> 期の偏差の2乗が抜けている。
      en: The denominator leaves out the squared deviations before period <<k + 1>>.
  wrong-n:
    value: r * 6 / (6 - k)
    why:
      ja: 分子を組の数 <<6 - k>> で、分母を 6 で割っている。和のまま比をとる。
      en: The top was divided by the <<6 - k>> pairs and the bottom by 6. Take the ratio of the sums.
  autocorrelation-misread:
    value: cor(xs[:6 - k], xs[k:])
    why:
      ja: ずらした 2 列それぞれの平均と偏差平方和を使っており、指定の定義と違う。
      en: This gives each shifted column its own mean and sum of squares, unlike the stated definition.
  term-dropped:
    value: sum(ps[:5 - k]) / ss
    why:
      ja: 最後の組の積が抜けている。
      en: The last pair's product is missing.
  extra-division:
    value: r / (6 - k)
    why:
      ja: 分子だけを組の数で割っている。
      en: The numerator alone was divided by the number of pairs.
  not-centred:
    value: dot(xs[:6 - k], xs[k:]) / dot(xs, xs)
    why:
      ja: 平均を引かずに、積と2乗を足している。
      en: The products and squares were summed without subtracting the mean.
solution:
  ja: |
    平均は $<<sum(xs)>>/6 = <<mean(xs)>>$ で、偏差は次のとおりである。
    | $t$ | <<range(1, 7)>> |
    | $x_t - \bar{x}$ | <<d>> |
    <<k>> 期離れた <<6 - k>> 組の偏差の積の和を、偏差平方和で割る。
    $$r_{<<k>>} = \frac{<<ps:sum>>}{<<[e^2 for e in d]:sum>>} = \frac{<<top>>}{<<ss>>} = <<answer>>$$
    <<k>> 期離れた値は、平均の<<"同じ側" if r > 0 else "反対側">>に来る傾向がある。
  en: |
    The mean is $<<sum(xs)>>/6 = <<mean(xs)>>$, and the deviations are
    | $t$ | <<range(1, 7)>> |
    | $x_t - \bar{x}$ | <<d>> |
    Sum the products of the <<6 - k>> pairs at lag <<k>>, and divide by the sum of squares.
    $$r_{<<k>>} = \frac{<<ps:sum>>}{<<[e^2 for e in d]:sum>>} = \frac{<<top>>}{<<ss>>} = <<answer>>$$
    Values at this lag tend to lie on <<"the same side" if r > 0 else "opposite sides">> of the mean.
