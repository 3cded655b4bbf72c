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
answer: {number: fitted + e5, digits: 1}
mistakes:
  fitted-for-observed:
    value: fitted
    why: {ja: これは予測値である。観測値はこれに残差を足す。, en: That is the fitted value. Add the residual to get the observation.}
  sign-reversed:
    value: fitted - e5
    why: {ja: 予測値から残差を引いている。観測値 = 予測値 + 残差である。, en: The residual has been subtracted. Observed is fitted plus residual.}
  term-dropped:
    value: fitted - total
    why: {ja: 残差の和が 0 であることだけを使い、失われたもう 1 つの残差を 0 としている。, en: This uses only the zero sum of residuals and takes the other lost one as 0.}
  least-squares-misread:
    value: fitted - total / 2
    why: {ja: 失われた 2 つの残差を等しいとしている。$\sum xe = 0$ も満たす必要がある。, en: This takes the two lost residuals as equal. They must also satisfy $\sum xe = 0$.}
  roles-swapped:
    value: fitted + e4
    why: {ja: '$x = <<xs[3]>>$ の残差を足している。', en: 'This adds the residual at $x = <<xs[3]>>$.'}
  intercept-dropped:
    value: b * xs[4] + e5
    why: {ja: 予測値に切片を足していない。, en: The intercept is missing from the fitted value.}
  division-forgotten:
    value: fitted + xs[3] * total - moment
    why: {ja: '連立方程式を解くとき、$x$ の差 <<xs[4] - xs[3]>> で割っていない。', en: 'In solving the equations, the gap in $x$, <<xs[4] - xs[3]>>, has not been divided out.'}
solution:
  ja: |
    切片のある最小二乗法では、残差 $e$ は $\sum e = 0$ と $\sum xe = 0$ を満たす。わかっている 3 点では、$e$ の和が $<<es:sum>> = <<total>>$、$xe$ の和が $<<[x * e for x, e in zip(xs[:3], es)]:sum>> = <<moment>>$ だから
    $$e_4 + e_5 = <<-total>>, \quad <<xs[3]>>e_4 + <<xs[4]>>e_5 = <<-moment>>$$
    第1式の <<xs[3]>> 倍を第2式から引いて
    $$e_5 = \frac{<<-moment>> - <<xs[3]>> \times <<-total>>}{<<xs[4]>> - <<xs[3]>>} = <<e5>>$$
    予測値は $<<a>> + <<b>> \times <<xs[4]>> = <<fitted>>$ で、観測値は $<<fitted>> + <<e5>> = <<answer>>$ である。
  en: |
    With an intercept, least-squares residuals satisfy $\sum e = 0$ and $\sum xe = 0$. For the three known points, $e$ adds up to $<<es:sum>> = <<total>>$ and $xe$ to $<<[x * e for x, e in zip(xs[:3], es)]:sum>> = <<moment>>$, so
    $$e_4 + e_5 = <<-total>>, \quad <<xs[3]>>e_4 + <<xs[4]>>e_5 = <<-moment>>$$
    Subtracting <<xs[3]>> times the first equation from the second,
    $$e_5 = \frac{<<-moment>> - <<xs[3]>> \times <<-total>>}{<<xs[4]>> - <<xs[3]>>} = <<e5>>$$
    The fitted value is $<<a>> + <<b>> \times <<xs[4]>> = <<fitted>>$, so the observation is $<<fitted>> + <<e5>> = <<answer>>$.
