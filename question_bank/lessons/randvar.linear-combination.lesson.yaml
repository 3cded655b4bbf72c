words:
  titles: ['[[和 X + Y|sum X + Y]]', '[[差 X − Y|difference X − Y]]']
values:
  ps: '[(6 - abs(k)) / 36 for k in range(-5, 6)]'
  v: linear_variance(1, 16, -1, 9)
  c: 0.5 * 4 * 3
question:
  ja: ばらつく量どうしを足したり引いたりすると、期待値とばらつきはどうなるのだろうか。
  en: When we add or subtract quantities that vary, what happens to the mean and the spread?
idea:
  - ja: 2 個のさいころの目を $X$、$Y$ とする。どちらも期待値は 3.5 なので、和の期待値は 7、差の期待値は 0 である。では、ばらつきはどうか。
    en: Roll two dice, $X$ and $Y$. Each has mean 3.5, so the sum has mean 7 and the difference has mean 0. What about the spread?
  - <<side_by_side(spikes(range(2, 13), ps), spikes(range(-5, 6), ps), titles=titles)>>
  - ja: 和も差も同じ形で、1 個のときより広がっている。引き算をしても、偶然の要素が 2 つになることに変わりはないからである。ただし $X$ が大きいときに $Y$ も大きい傾向があれば、和はもっと広がり、差では打ち消し合う。
    en: The two have the same shape, wider than that of one die. Subtracting still leaves two sources of chance. But if $Y$ tended to be large when $X$ is, the sum would spread further, while in the difference they would partly cancel.
formula:
  - ja: $a$、$b$、$c$ を定数として、$aX + bY + c$ の形の式を一次結合という。期待値は、独立かどうかによらず、そのまま代入できる。
    en: With constants $a$, $b$ and $c$, the expression $aX + bY + c$ is a linear combination. For its mean, simply put in the means, whether or not the variables are independent.
    work: $$E[aX + bY + c] = aE[X] + bE[Y] + c$$
  - ja: $X$、$Y$ の偏差を $u$、$v$ とすると、一次結合の偏差は $au + bv$ で、2乗すると $a^2u^2 + b^2v^2 + 2abuv$ になる。その期待値が分散である。
    en: If $X$ and $Y$ have deviations $u$ and $v$, the combination has deviation $au + bv$, whose square is $a^2u^2 + b^2v^2 + 2abuv$. The mean of that is the variance.
    work: |
      $$V[aX + bY + c]$$
      $$= a^2 V[X] + b^2 V[Y] + 2ab\,\mathrm{Cov}(X, Y)$$
  - ja: 共分散 $\mathrm{Cov}(X, Y)$ は偏差の積 $uv$ の期待値で、2 つがどれだけ連動するかを表す。同じ向きに動きやすければ正、逆向きなら負、独立なら 0 である。0 のとき無相関というが、曲線的な関係は残りうるので、独立とは限らない。共分散を標準偏差 $\sigma_X$、$\sigma_Y$ の積で割った $\rho$（ロー）が相関係数で、−1 から 1 の値をとる。
    en: The covariance $\mathrm{Cov}(X, Y)$ measures how the two vary together, and is the mean of the product $uv$. It is positive if the two tend to move together, negative if they move oppositely, and 0 if they are independent. With covariance 0 they are uncorrelated, but need not be independent, since a curved relation may remain. Dividing the covariance by the product of the SDs $\sigma_X$ and $\sigma_Y$ gives the correlation $\rho$ (rho), between −1 and 1.
    work: $$\mathrm{Cov}(X, Y) = \rho \times \sigma_X \times \sigma_Y$$
  - ja: 分散がどれも $\sigma^2$ の独立な変数では、次のようになる。別々の $n$ 個は偏差が打ち消し合うが、同じ 1 個の $n$ 倍は打ち消し合わない。
    en: For independent variables, each with variance $\sigma^2$, this gives the table. The deviations of $n$ separate values partly cancel; those of one value times $n$ cannot.
  - |
    | [[式|Combination]] | [[分散|Variance]] |
    | $X + Y$, $X - Y$ | $2\sigma^2$ |
    | $X_1 + \cdots + X_n$ | $n\sigma^2$ |
    | $nX$ | $n^2\sigma^2$ |
example:
  - ja: 行きの時間 $X$ は期待値 30 分、標準偏差 4 分、帰りの時間 $Y$ は期待値 25 分、標準偏差 3 分とする。差 $X - Y$ の期待値は <<30 - 25>> 分である。独立なら、$a = 1$、$b = -1$ として分散は次のとおりで、標準偏差は <<sqrt(v)>> 分になる。
    en: The journey out, $X$, has mean 30 minutes and SD 4; the journey back, $Y$, has mean 25 and SD 3. The difference $X - Y$ has mean <<30 - 25>>. If they are independent, $a = 1$ and $b = -1$ give this variance, and an SD of <<sqrt(v)>> minutes.
    work: $$4^2 + (-1)^2 \times 3^2 = <<v>>$$
  - ja: $\rho = 0.5$ なら、$\mathrm{Cov}(X, Y) = 0.5 \times 4 \times 3 = <<c>>$ の 2 倍が効いてくる。逆に、和の分散から差の分散を引いて 4 で割れば、この <<c>> が求められる。
    en: If $\rho = 0.5$, then $\mathrm{Cov}(X, Y) = 0.5 \times 4 \times 3 = <<c>>$, and twice this is added or subtracted. Conversely, the gap between the two variances below, divided by 4, recovers the <<c>>.
    work: |
      $$V[X + Y] = <<v>> + 2 \times <<c>> = <<v + 2 * c>>$$
      $$V[X - Y] = <<v>> - 2 \times <<c>> = <<v - 2 * c>>$$
  - ja: 独立な場合に、重み $w$ で混ぜた $wX + (1 - w)Y$ の分散を最小にしてみよう。分散は $w$ の 2 次式なので、放物線の頂点を求めればよい。$Aw^2 - Bw + C$ の頂点は $w = B/(2A)$ にある。
    en: Back in the independent case, which weight $w$ gives $wX + (1 - w)Y$ the least variance? The variance is a quadratic in $w$, so find its vertex. That of $Aw^2 - Bw + C$ is at $w = B/(2A)$.
    work: |
      $$16w^2 + 9(1 - w)^2 = 25w^2 - 18w + 9$$
      $$w = \frac{18}{2 \times 25} = <<9 / v>>$$
trap:
  ja: 差だからといって分散を引いたり、標準偏差をそのまま足したりしてはいけない。また $(X + Y) + (Y + Z)$ のように同じ変数が重なるときは、$X + 2Y + Z$ と整理してから係数を2乗する。
  en: Do not subtract variances for a difference, and do not add SDs. When a variable appears twice, as in $(X + Y) + (Y + Z)$, collect it into $X + 2Y + Z$ before squaring the multipliers.
summary:
  ja: |
    - 期待値は、いつでもそのまま足し引きできる。
    - 分散には係数の2乗が掛かる。独立なら、和でも差でも足す。
    - 独立でなければ $2ab\,\mathrm{Cov}(X, Y)$ を加える。平方根は最後にとる。
  en: |
    - Means always add and subtract as they stand.
    - Variances take squared multipliers. Independent ones add, even in a difference.
    - Without independence, add $2ab\,\mathrm{Cov}(X, Y)$. Take the root last.
terms:
  - ja: 一次結合
    en: linear combination
    reading: いちじけつごう
    also: [線形結合, 線形和]
    covers: [確率変数の和と差, 和の期待値・分散]
    means:
      ja: 確率変数を定数倍して足した $aX + bY + c$ の形の式。独立なら、分散は $a^2 V[X] + b^2 V[Y]$ である。
      en: A sum of multiples of random variables, $aX + bY + c$. If they are independent, its variance is $a^2 V[X] + b^2 V[Y]$.
