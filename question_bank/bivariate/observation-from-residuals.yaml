title: {ja: 残差の性質から観測値を復元する, en: Recovering an observation from the residuals}
topic: bivariate.least-squares
level: 3
terms: [残差の和, 観測値と予測値, 切片, 最小二乗法]
draw:
  grid: sorted(sample(range(1, 11), 5))
  start: integer(15, 35)
  rise: decimal(1.5, 3.5, 0.5)
  noise: '[integer(-5, 5) for k in range(3)]'
  # The last two residuals follow from the normal equations.
  last: (grid[3] * sum(noise) - dot(grid[:3], noise)) / (grid[4] - grid[3])
given:
  xs: grid
  a: start
  b: rise
  es: noise
steps:
  total: sum(es)
  moment: dot(xs[:3], es)
  e5: (xs[3] * total - moment) / (xs[4] - xs[3])
  e4: -total - e5
  fitted: a + b * xs[4]
require:
  - 2 <= abs(last) <= 8 and last * 2 == round(last * 2) and total != 0 and abs(e4) < 10
text:
  ja: |
    5 組の架空のデータに最小二乗法で回帰直線を当てはめ、$\hat{y} = <<a>> + <<b>>x$ を得た。残差（観測値 − 予測値）は次のとおりだが、2 つは記録が失われている。
    | $x$ | <<xs>> |
    | 残差 | <<es>> | ? | ? |
    $x = <<xs[4]>>$ での $y$ の観測値はいくらか。最も適切なものを一つ選べ。
  en: |
    Least squares on five fictitious points gave $\hat{y} = <<a>> + <<b>>x$. The residuals (observed − fitted) are below, but two have been lost.
    | $x$ | <<xs>> |
    | Residual | <<es>> | ? | ? |
    What is the observed $y$ at $x = <<xs[4]>>$?
answer: {number: fitted + e5, digits: 1, range: [0, inf]}
mistakes:
  term-dropped#2:
    value: fitted - moment / xs[4]
    why: {ja: 'もう 1 つの残差を 0 とみて $\sum xe = 0$ だけを使うと $<<fitted>> + <<-moment>> / <<xs[4]>> = <<this>>$ になる。残差の和の式と連立させる。', en: 'Taking the other lost residual as 0 in $\sum xe = 0$ gives $<<fitted>> + <<-moment>> / <<xs[4]>> = <<this>>$. Solve it together with the zero sum.'}
  wrong-cell:
    value: a + b * xs[3] + e4
    why: {ja: '$<<a + b * xs[3]>> + <<e4>> = <<this>>$ は、隣の $x = <<xs[3]>>$ の観測値である。', en: '$<<a + b * xs[3]>> + <<e4>> = <<this>>$ is the neighbouring observation, at $x = <<xs[3]>>$.'}
  sign-reversed#2:
    value: fitted + (-moment - xs[3] * total) / (xs[4] - xs[3])
    why: {ja: '第1式の右辺の符号を逆にすると $<<fitted>> + <<-moment - xs[3] * total>> / <<xs[4] - xs[3]>> = <<this>>$ になる。失われた残差の和は <<-total>> である。', en: 'The wrong sign in the first equation gives $<<fitted>> + <<-moment - xs[3] * total>> / <<xs[4] - xs[3]>> = <<this>>$. The lost residuals add up to <<-total>>.'}
  sign-reversed#3:
    value: fitted + (moment + xs[3] * total) / (xs[4] - xs[3])
    why: {ja: '第2式の右辺の符号を逆にすると $<<fitted>> + <<moment + xs[3] * total>> / <<xs[4] - xs[3]>> = <<this>>$ になる。右辺は <<-moment>> である。', en: 'The wrong sign in the second equation gives $<<fitted>> + <<moment + xs[3] * total>> / <<xs[4] - xs[3]>> = <<this>>$. Its right side is <<-moment>>.'}
  fitted-for-observed:
    value: fitted
    why:
      ja: $<<a>> + <<b>> \times <<xs[4]>> = <<this>>$ は予測値である。観測値はこれに残差を足す。
      en: $<<a>> + <<b>> \times <<xs[4]>> = <<this>>$ is the fitted value. Add the residual to get the observation.
  sign-reversed:
    value: fitted - e5
    why:
      ja: 予測値から残差を引くと $<<fitted>> - (<<e5>>) = <<this>>$ になる。観測値は予測値 + 残差である。
      en: Subtracting the residual gives $<<fitted>> - (<<e5>>) = <<this>>$. Observed is fitted plus residual.
  term-dropped:
    value: fitted - total
    why:
      ja: もう 1 つの残差を 0 とみて和を 0 に合わせると $<<fitted>> + <<-total>> = <<this>>$ になる。未知の残差は 2 つあるので、$\sum xe = 0$ も使う。
      en: Taking the other lost residual as 0 and making the sum 0 gives $<<fitted>> + <<-total>> = <<this>>$. There are two unknowns, so use $\sum xe = 0$ too.
  least-squares-misread:
    value: fitted - total / 2
    why:
      ja: 失われた 2 つの残差を等しいとすると $<<fitted>> + <<-total>> / 2 = <<this>>$ になる。$\sum xe = 0$ も満たす必要がある。
      en: Taking the two lost residuals as equal gives $<<fitted>> + <<-total>> / 2 = <<this>>$. They must also satisfy $\sum xe = 0$.
  roles-swapped:
    value: fitted + e4
    why:
      ja: $<<fitted>> + <<e4>> = <<this>>$ は、隣の $x = <<xs[3]>>$ の残差を足している。
      en: $<<fitted>> + <<e4>> = <<this>>$ adds the neighbouring residual, at $x = <<xs[3]>>$.
  intercept-dropped:
    value: b * xs[4] + e5
    why:
      ja: $<<b>> \times <<xs[4]>> + <<e5>> = <<this>>$ には、切片 <<a>> が足されていない。
      en: $<<b>> \times <<xs[4]>> + <<e5>> = <<this>>$ lacks the intercept, <<a>>.
  division-forgotten:
    value: fitted + xs[3] * total - moment
    why:
      ja: 連立方程式を解くときに $x$ の差 <<xs[4] - xs[3]>> で割り忘れると、$<<fitted>> + <<xs[3] * total - moment>> = <<this>>$ になる。
      en: Forgetting to divide by the gap in $x$, <<xs[4] - xs[3]>>, when solving gives $<<fitted>> + <<xs[3] * total - moment>> = <<this>>$.
solution:
  - ja: 切片のある最小二乗法では、残差 $e$ の和も、$x$ と残差の積の和も 0 になる。この 2 つの式から、失われた残差（左から $e_4$、$e_5$）が求まる。
    en: With an intercept, the least-squares residuals $e$ add up to 0, and so do their products with $x$. These two equations give the two lost residuals, $e_4$ and $e_5$ from the left.
  - ask: {ja: 残差の和が 0 であることから、どんな式が得られるか。, en: 'What does the zero sum of residuals give?'}
    ja: わかっている残差の和は $<<es:sum>> = <<total>>$ で、残りの 2 つがこれを打ち消す。
    en: The known residuals add up to $<<es:sum>> = <<total>>$, which the other two must cancel.
    work: $$e_4 + e_5 = <<-total>>$$
  - ask: {ja: 積の和が 0 であることから、どんな式が得られるか。, en: 'What does the zero sum of products give?'}
    ja: わかっている 3 点の $xe$ の和は $<<[x * e for x, e in zip(xs[:3], es)]:sum>> = <<moment>>$ である。
    en: For the three known points, $xe$ adds up to $<<[x * e for x, e in zip(xs[:3], es)]:sum>> = <<moment>>$.
    work: $$<<xs[3]>>e_4 + <<xs[4]>>e_5 = <<-moment>>$$
  - ask: {ja: 右端の残差はいくらか。, en: 'What is the last residual?'}
    ja: 第1式の <<xs[3]>> 倍を第2式から引くと、$e_4$ が消える。
    en: Subtracting <<xs[3]>> times the first equation from the second removes $e_4$.
    work: $$e_5 = \frac{<<-moment>> - <<xs[3]>> \times <<-total>>}{<<xs[4]>> - <<xs[3]>>} = <<e5>>$$
  - ja: 観測値は、直線による予測値に残差を足したものである。
    en: The observation is the line's fitted value plus the residual.
    work: |
      $$(<<a>> + <<b>> \times <<xs[4]>>) + <<e5>> = <<answer>>$$
      <<scatter(xs, [a + b * x + e for x, e in zip(xs, concat(es, [e4, e5]))], line=[a, b], x_label="x", y_label="y")>>
