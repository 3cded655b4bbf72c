title: {ja: 層別した散布図を読む, en: Reading a scatter plot of two groups}
topic: bivariate.scatterplot
level: 2
terms: [層別した散布図, 散布図]
words:
  names: [A, B]
draw:
  side: choice([-1, 1])
  up: choice([-1, 1])
  widths: shuffle([2, 3.6])
  slopes: '[choice([-1, 1]) * decimal(2.0, 2.6, 0.1) for g in range(2)]'
  across: '[[round(50 + side * (2 * g - 1) * 24 + widths[g] * (k - 5.5 + decimal(-0.3, 0.3, 0.1))) for k in range(12)] for g in range(2)]'
  along: '[[round(gauss(50 + up * (2 * g - 1) * 25 + slopes[g] * (k - 5.5), 3)) for k in range(12)] for g in range(2)]'
given:
  x: concat(across[0], across[1])
  y: concat(along[0], along[1])
steps:
  xs: '[x[:12], x[12:]]'
  ys: '[y[:12], y[12:]]'
  rs: '[cor(xs[g], ys[g]) for g in range(2)]'
  r: cor(x, y)
  centred: cor(concat(deviations(xs[0]), deviations(xs[1])), concat(deviations(ys[0]), deviations(ys[1])))
require:
  - min(abs(rs[0]), abs(rs[1])) > 0.85 and abs(r) > 0.55
  - min(y) > 0 and max(y) < 100
text:
  ja: |
    次の図は、工場 A、B の製品 12 個ずつの特性値 $x$、$y$ を、工場で層別した散布図である（架空のデータ）。
    <<scatter(x, y, groups=concat(repeat("A", 12), repeat("B", 12)), x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")>>
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    The plot shows two properties, $x$ and $y$, of 12 products from each of factories A and B (fictitious data).
    <<scatter(x, y, groups=concat(repeat("A", 12), repeat("B", 12)), x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")>>
    Which of the statements are correct?
answer:
  statements:
    - each: g in range(2)
      group: within
      claim: {ja: '<<names[g]>> 工場だけで求めた相関係数は正である。', en: 'The correlation within factory <<names[g]>> is positive.'}
      opposite: {ja: '<<names[g]>> 工場だけで求めた相関係数は負である。', en: 'The correlation within factory <<names[g]>> is negative.'}
      holds: rs[g] > 0
      feedback: {ja: 2 つの集まりの並び方に引きずられやすい。もう一方の工場の点を隠して見る。, en: The placing of the two clusters misleads. Cover the other factory and look again.}
      mistake: groups-for-whole
      why:
        ja: <<names[g]>> 工場の点だけを見ると<<"右上がり" if rs[g] > 0 else "右下がり">>で、相関係数は <<rs[g]:.2f>> である。
        en: Taken alone, factory <<names[g]>> <<"rises" if rs[g] > 0 else "falls">> to the right, with correlation <<rs[g]:.2f>>.
    - claim: {ja: 24 個全体に当てはめた回帰直線の傾きは正である。, en: The regression line for all 24 has a positive slope.}
      opposite: {ja: 24 個全体に当てはめた回帰直線の傾きは負である。, en: The regression line for all 24 has a negative slope.}
      holds: r > 0
      feedback: {ja: 工場の中の傾きは、全体の傾きと一致するとは限らない。2 つの集まりの中心を結んでみる。, en: The slope within a factory need not be the overall one. Join the centres of the two clusters.}
      mistake: groups-for-whole
      why:
        ja: 全体の傾向は、離れた 2 つの工場の位置で決まる。全体の相関係数は <<r:.2f>> で、傾きの符号はこれと同じである。
        en: The positions of the two distant factories set the overall trend. The overall correlation is <<r:.2f>>, and the slope has its sign.
    - claim: {ja: $x$ の標準偏差は、A 工場のほうが B 工場より大きい。, en: The standard deviation of $x$ is larger in A than in B.}
      opposite: {ja: $x$ の標準偏差は、B 工場のほうが A 工場より大きい。, en: The standard deviation of $x$ is larger in B than in A.}
      holds: sd(xs[0]) > sd(xs[1])
      mistake: chart-misread
      feedback: {ja: 右にある集まりは、平均値が大きいだけである。標準偏差は左右の幅に現れる。, en: Lying further right shows a larger mean. The SD shows as width.}
      why:
        ja: 位置ではなく横方向の広がりを比べる。標準偏差（$n$ で割る）は A 工場が <<sd_n(xs[0]):.1f>>、B 工場が <<sd_n(xs[1]):.1f>> である。
        en: Compare horizontal spread, not position. The standard deviations (divisor $n$) are <<sd_n(xs[0]):.1f>> in A and <<sd_n(xs[1]):.1f>> in B.
    - right: {ja: 24 個全体の $y$ の分散は、2 つの工場の分散の平均より大きい。, en: The variance of $y$ over all 24 is above the mean of the two factory variances.}
      wrong: {ja: 24 個全体の $y$ の分散は、2 つの工場の分散の平均より小さい。, en: The variance of $y$ over all 24 is below the mean of the two factory variances.}
      mistake: between-spread-dropped
      feedback: {ja: 縦方向の広がりを、1 つの集まりと 24 個全体とで見比べる。集まりどうしの隔たりも散らばりのうちである。, en: Compare the height of one cluster with that of all 24. The gap between clusters is spread too.}
      why:
        ja: 全体の分散には工場の平均の差も加わる。分散（$n$ で割る）は A 工場 <<var_n(ys[0]):.0f>>、B 工場 <<var_n(ys[1]):.0f>>、全体 <<var_n(y):.0f>> である。
        en: The gap between the factory means adds to the overall variance. With divisor $n$ it is <<var_n(ys[0]):.0f>> in A, <<var_n(ys[1]):.0f>> in B and <<var_n(y):.0f>> overall.
    - claim: {ja: $x$、$y$ からそれぞれ自分の工場の平均を引くと、24 個の相関係数は正になる。, en: 'With each factory''s own means subtracted from $x$ and $y$, the correlation of all 24 is positive.'}
      opposite: {ja: $x$、$y$ からそれぞれ自分の工場の平均を引くと、24 個の相関係数は負になる。, en: 'With each factory''s own means subtracted from $x$ and $y$, the correlation of all 24 is negative.'}
      holds: centred > 0
      when: rs[0] * rs[1] > 0
      group: within
      mistake: partial-for-simple
      feedback: {ja: 平均を引くことは、2 つの集まりを形を変えずに原点へ動かすことである。元の位置関係は消える。, en: Subtracting the means slides both clusters to the origin. Their old positions no longer count.}
      why:
        ja: 2 つの工場の中心が重なって工場の中の傾向だけが残り、相関係数は <<centred:.2f>> になる。
        en: The two centres then coincide and only the trend within factories is left, giving <<centred:.2f>>.
    - claim: {ja: $y$ の中央値は、A 工場のほうが B 工場より大きい。, en: The median of $y$ is larger in A than in B.}
      opposite: {ja: $y$ の中央値は、B 工場のほうが A 工場より大きい。, en: The median of $y$ is larger in B than in A.}
      holds: median(ys[0]) > median(ys[1])
      mistake: x-y-swapped
      feedback: {ja: $y$ は縦軸である。右にあるかではなく、上にあるかを見る。, en: $y$ is the vertical axis. Look for the higher cluster and not the one further right.}
      why:
        ja: 縦方向の位置を比べる。中央値は A 工場が <<median(ys[0])>>、B 工場が <<median(ys[1])>> である。
        en: Compare vertical positions. The medians are <<median(ys[0])>> in A and <<median(ys[1])>> in B.
solution:
  - ja: 層別した散布図では、1 つの集まりの中の形と、集まりどうしの位置関係を分けて見る。中心の位置は平均値や中央値を、幅は標準偏差を、傾きは相関の符号を表す。
    en: In a plot of groups, look separately at the shape within a cluster and at how the clusters are placed. Position shows the mean or median, width the SD, and tilt the sign of the correlation.
