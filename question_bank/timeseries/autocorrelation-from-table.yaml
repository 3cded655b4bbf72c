title: {ja: 表から自己相関係数を求める, en: Autocorrelation from a short series}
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
      ja: <<k + 1>> 期離れた偏差を組にした値である。ラグ <<k>> では、$t$ が <<k>> だけ違うものを組にする。
      en: This pairs deviations <<k + 1>> periods apart. At lag <<k>>, pair those whose $t$ differs by <<k>>.
      work: $$\frac{<<[a * b for a, b in zip(d[:5 - k], d[k + 1:])]:sum>>}{<<ss>>} = <<this>>$$
  wrong-lag#2:
    value: acf(xs, 1)
    when: k == 2
    why:
      ja: 隣り合う期を組にした、ラグ 1 の値である。ラグ 2 では、1 期おいた先の値と組にする。
      en: This pairs neighbours, which is lag 1. At lag 2, skip one period.
      work: $$\frac{<<[a * b for a, b in zip(d[:5], d[1:])]:sum>>}{<<ss>>} = <<this>>$$
  sign-ignored:
    value: sum([abs(p) for p in ps]) / ss
    why:
      ja: 偏差の積を、符号を無視して足している。負の積は負のまま足す。
      en: The products were added without their signs. Keep negative products negative.
      work: $$\frac{<<[abs(p) for p in ps]:sum>>}{<<ss>>} = <<this>>$$
  wrong-denominator:
    value: top / sum([e^2 for e in d[k:]])
    why:
      ja: 分母を第 <<k + 1>> 期以降の偏差だけで作っている。分母には 6 期すべてを使う。
      en: The denominator starts at period <<k + 1>>. It should use all 6 periods.
      work: $$\frac{<<top>>}{<<[e^2 for e in d[k:]]:sum>>} = <<this>>$$
  wrong-denominator#2:
    value: top / sum([e^2 for e in d[:6 - k]])
    why:
      ja: 分母を第 <<6 - k>> 期までの偏差だけで作っている。分母には 6 期すべてを使う。
      en: The denominator stops at period <<6 - k>>. It should use all 6 periods.
      work: $$\frac{<<top>>}{<<[e^2 for e in d[:6 - k]]:sum>>} = <<this>>$$
  wrong-n:
    value: r * 6 / (6 - k)
    why:
      ja: 分子を組の数で、分母を期の数で割っている。和のまま比をとる。
      en: The top was divided by the number of pairs and the bottom by the number of periods. Take the ratio of the sums.
      work: $$\frac{<<top>> / <<6 - k>>}{<<ss>> / 6} = <<this>>$$
  autocorrelation-misread:
    value: cor(xs[:6 - k], xs[k:])
    why:
      ja: 最初の <<6 - k>> 個と最後の <<6 - k>> 個を別の変数とみて、ふつうの相関係数を求めると <<this>> になる。ここでは全期間の平均と偏差平方和を使う。
      en: The ordinary correlation of the first <<6 - k>> values with the last <<6 - k>> is <<this>>. Here use the whole series' mean and sum of squares.
  term-dropped:
    value: sum(ps[:5 - k]) / ss
    why:
      ja: 最後の組の積が抜けている。組は全部で <<6 - k>> 個ある。
      en: The last product is missing. There are <<6 - k>> pairs.
      work: $$\frac{<<ps[:5 - k]:sum>>}{<<ss>>} = <<this>>$$
  extra-division:
    value: r / (6 - k)
    why:
      ja: 分子だけを組の数で割っている。分子も和のまま使う。
      en: The top alone was divided by the number of pairs. Leave it as a sum.
      work: $$\frac{<<top>> / <<6 - k>>}{<<ss>>} = <<this>>$$
  not-centred:
    value: dot(xs[:6 - k], xs[k:]) / dot(xs, xs)
    why:
      ja: 元の値のまま、積の和を2乗の和で割っている。先に平均 <<mean(xs)>> を引く。
      en: This uses products and squares of the raw values. Subtract the mean, <<mean(xs)>>, first.
      work: $$\frac{<<dot(xs[:6 - k], xs[k:])>>}{<<dot(xs, xs)>>} = <<this>>$$
solution:
  - ja: 自己相関係数は、系列とそれを何期かずらしたものとの相関で、ずらす期数をラグという。ラグの分だけ離れた偏差どうしの積を足し、偏差平方和で割って求める。
    en: An autocorrelation is the correlation of a series with a shifted copy of itself; the shift is the lag. Add the products of deviations that far apart, and divide by the sum of squared deviations.
  - ask: {ja: 各期の偏差はいくらか。, en: 'What are the deviations?'}
    ja: 平均 $\bar{x}$ を求め、各期の値から引く。
    en: Find the mean $\bar{x}$ and subtract it from each value.
    work: |
      $$\bar{x} = \frac{<<sum(xs)>>}{6} = <<mean(xs)>>$$
      | $t$ | <<range(1, 7)>> |
      | [[偏差|deviation]] | <<d>> |
  - ask: {ja: 分子になる偏差の積の和はいくらか。, en: 'What is the sum of products for the numerator?'}
    ja: 第 1 期と第 <<1 + k>> 期、第 2 期と第 <<2 + k>> 期、…と <<6 - k>> 組を作り、偏差の積を足す。
    en: Pair period 1 with <<1 + k>>, 2 with <<2 + k>> and so on, and add the <<6 - k>> products of deviations.
    work: $$<<ps:sum>> = <<top>>$$
  - ask: {ja: 分母になる偏差平方和はいくらか。, en: 'What is the sum of squares for the denominator?'}
    ja: 6 期すべての偏差を2乗して足す。
    en: Square all 6 deviations and add them.
    work: $$<<[e^2 for e in d]:sum>> = <<ss>>$$
  - ja: 比をとると <<answer>> である。符号が<<"正" if r > 0 else "負">>なのは、平均の<<"同じ側" if r > 0 else "反対側">>にある組の影響のほうが大きいためである。ただし、6 期では系列の一般的な傾向までは判断できない。
    en: The ratio is <<answer>>. It is <<"positive" if r > 0 else "negative">> because pairs on <<"the same side" if r > 0 else "opposite sides">> of the mean outweigh the rest, though 6 periods are too few to show a general tendency.
    work: $$\frac{<<top>>}{<<ss>>} = <<answer>>$$
