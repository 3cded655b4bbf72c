title: {ja: 4 組のデータの共分散, en: Covariance of four pairs}
topic: bivariate.correlation
level: 1
terms: [共分散]
stories:
  - {way: 1, xn: {ja: 勉強時間（時間）, en: Study (hours)}, yn: {ja: 正解数（問）, en: Right answers}}
  - {way: -1, xn: {ja: 練習回数（回）, en: Practice sessions}, yn: {ja: 入力ミス（回）, en: Typing errors}}
draw:
  dx: choice([[-3, -1, 1, 3], [-2, -1, 0, 3], [-3, 0, 1, 2], [-4, -1, 2, 3], [-3, -2, 1, 4]])
  dy: shuffle(choice([[-4, -1, 2, 3], [-3, -2, 1, 4], [-5, 0, 2, 3], [-2, -2, 1, 3]]))
given:
  mx: integer(5, 8)
  my: integer(8, 14)
  xs: '[mx + d for d in dx]'
  ys: '[my + way * sign(dot(dx, dy)) * d for d in dy]'
steps:
  ps: '[(x - mx) * (y - my) for x, y in zip(xs, ys)]'
  total: sum(ps)
require:
  - abs(total) > 5 and min(ps) < 0 < max(ps)
text:
  - ja: 次の表は 4 人の記録である（架空のデータ）。平均値は $x$ が <<mx>>、$y$ が <<my>> である。
    en: The table shows four people's records (fictitious data). The mean of $x$ is <<mx>> and that of $y$ is <<my>>.
  - |
    | <<xn>> $x$ | <<xs>> |
    | <<yn>> $y$ | <<ys>> |
  - ja: $x$ と $y$ の共分散（$n$ で割る）はいくらか。最も適切なものを一つ選べ。
    en: What is the covariance of $x$ and $y$, with divisor $n$?
answer: {number: total / 4, digits: 2, range: [-inf, inf]}
mistakes:
  division-forgotten:
    value: total
    why: {ja: '$<<ps:sum>> = <<this>>$ は偏差の積の合計である。人数 4 で割る。', en: '$<<ps:sum>> = <<this>>$ is the total of the products. Divide by the 4 people.'}
  n-minus-1-for-n:
    value: total / 3
    why: {ja: $<<total>> / 3 = <<this>>$ は $n - 1$ で割っている。問題の指定は $n = 4$ である。, en: $<<total>> / 3 = <<this>>$ divides by $n - 1$. The question asks for $n = 4$.}
  sign-ignored:
    value: sum(abs(p) for p in ps) / 4
    why: {ja: '$(<<[abs(p) for p in ps]:sum>>) / 4 = <<this>>$ は積の符号を落としている。負の積は負のまま足す。', en: '$(<<[abs(p) for p in ps]:sum>>) / 4 = <<this>>$ drops the signs. Negative products stay negative.'}
  sign-reversed:
    value: -total / 4
    why: {ja: 一方の偏差だけ「平均値 − 値」とすると $<<-total>> / 4 = <<this>>$ になる。どちらも「値 − 平均値」にそろえる。, en: Taking mean − value for just one variable gives $<<-total>> / 4 = <<this>>$. Use value − mean for both.}
  not-centred:
    value: dot(xs, ys) / 4
    why: {ja: '$<<dot(xs, ys)>> / 4 = <<this>>$ は、値そのものの積の平均である。平均値を引いてから掛ける。', en: '$<<dot(xs, ys)>> / 4 = <<this>>$ is the mean product of the raw values. Subtract the means first.'}
  covariance-for-correlation:
    value: cor(xs, ys)
    why: {ja: <<this>> は、さらに 2 つの標準偏差で割った相関係数である。共分散はその手前の値である。, en: <<this>> is the correlation and has been divided by both SDs. The covariance comes before that.}
  extra-division:
    value: total / 16
    why: {ja: $<<total>> / 4 / 4 = <<this>>$ は人数で 2 回割っている。割るのは 1 回である。, en: $<<total>> / 4 / 4 = <<this>>$ divides by the count twice. Once is enough.}
  wrong-n:
    value: total / 8
    why: {ja: $<<total>> / 8 = <<this>>$ は表の数値の個数で割っている。$n$ は組の数 4 である。, en: $<<total>> / 8 = <<this>>$ divides by the count of entries in the table. Here $n$ counts the 4 pairs.}
solution:
  - ja: 共分散は、$x$ の偏差と $y$ の偏差の積の平均である。偏差とは「値 − 平均値」で、2 つが同じ側にずれていれば積は正、逆の側なら負になる。
    en: The covariance is the mean product of the deviations of $x$ and $y$. A deviation is value − mean; the product is positive when both lie on the same side, and negative otherwise.
  - ask: {ja: 1 人ずつの偏差の積はいくらか。, en: 'What is each person''s product of deviations?'}
    ja: 各値から平均値を引いて偏差にし、1 人ずつ $x$ と $y$ の偏差を掛ける。
    en: Subtract the means and multiply down each column.
    work: |
      | $x - <<mx>>$ | <<deviations(xs)>> |
      | $y - <<my>>$ | <<deviations(ys)>> |
      | [[積|Product]] | <<ps>> |
  - ask: {ja: 積の合計はいくらか。, en: 'What do the products add up to?'}
    ja: 4 つの積を、符号を付けたまま足す。
    en: Add the four products with their signs.
    work: $$<<ps:sum>> = <<total>>$$
  - ja: 人数で割ると共分散になる。<<"正" if total > 0 else "負">>なので、$x$ が大きい人ほど $y$ は<<"大きい" if total > 0 else "小さい">>傾向がある。
    en: Divide by the count to get the covariance. It is <<"positive" if total > 0 else "negative">>, so larger $x$ tends to go with <<"larger" if total > 0 else "smaller">> $y$.
    work: $$<<total>> / 4 = <<answer>>$$
