topic: sampling.chebyshev-lln
level: 2
terms: [チェビシェフの不等式, 大数の法則, 確率の上界]
given:
  mu: integer(40, 80, 5)
  s: integer(2, 8)
  k: integer(2, 5)
steps:
  d: k * s
text:
  ja: $X_1, X_2, \ldots$ は互いに独立に、平均 <<mu>>、分散 <<s^2>> の同じ分布に従う。分布の形は分からない。最初の $n$ 個の標本平均を $\bar{X}$ とする。次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: $X_1, X_2, \ldots$ are independent, with one distribution of unknown shape, mean <<mu>> and variance <<s^2>>. The sample mean of the first $n$ is $\bar{X}$. Which of the statements are correct?
answer:
  statements:
    - right:
        ja: どんな分布でも、$P(|X_1 - <<mu>>| \ge <<d>>)$ は $1/<<k^2>>$ 以下である。
        en: For any distribution, $P(|X_1 - <<mu>>| \ge <<d>>)$ is at most $1/<<k^2>>$.
      wrong:
        ja: どんな分布でも、$P(|X_1 - <<mu>>| \ge <<d>>)$ は $1/<<k^2>>$ 以上である。
        en: For any distribution, $P(|X_1 - <<mu>>| \ge <<d>>)$ is at least $1/<<k^2>>$.
      group: single
      mistake: bound-as-exact
      why:
        ja: <<d>> は標準偏差の <<k>> 倍で、チェビシェフの不等式は上界 $1/<<k>>^2$ を与える。実際の確率はもっと小さくてもよい。
        en: <<d>> is <<k>> SDs, so Chebyshev's upper bound is $1/<<k>>^2$. The real probability may be smaller.
    - right:
        ja: $P(<<mu - d>> < X_1 < <<mu + d>>)$ は、$<<k^2 - 1>>/<<k^2>>$ より大きいことがある。
        en: $P(<<mu - d>> < X_1 < <<mu + d>>)$ can be above $<<k^2 - 1>>/<<k^2>>$.
      wrong:
        ja: $P(<<mu - d>> < X_1 < <<mu + d>>)$ は、$<<k^2 - 1>>/<<k^2>>$ より小さいことがある。
        en: $P(<<mu - d>> < X_1 < <<mu + d>>)$ can be below $<<k^2 - 1>>/<<k^2>>$.
      group: single
      mistake: bound-as-exact
      why:
        ja: 平均 ± <<k>> × 標準偏差の内側の確率は、$1 - 1/<<k>>^2$ 以上である。正規分布などではこれより大きい。
        en: At least $1 - 1/<<k>>^2$ lies within <<k>> SDs of the mean. For a normal, say, it is more.
    - right:
        ja: $n = <<4 * k^2>>$ のとき、チェビシェフの不等式による $P(|\bar{X} - <<mu>>| \ge <<s>>)$ の上界は $1/<<4 * k^2>>$ である。
        en: For $n = <<4 * k^2>>$, Chebyshev's bound on $P(|\bar{X} - <<mu>>| \ge <<s>>)$ is $1/<<4 * k^2>>$.
      wrong:
        ja: $n = <<4 * k^2>>$ のとき、チェビシェフの不等式による $P(|\bar{X} - <<mu>>| \ge <<s>>)$ の上界は $1/<<2 * k>>$ である。
        en: For $n = <<4 * k^2>>$, Chebyshev's bound on $P(|\bar{X} - <<mu>>| \ge <<s>>)$ is $1/<<2 * k>>$.
      mistake: square-forgotten
      why:
        ja: 上界は、標本平均の分散を距離の 2乗で割った $(<<s^2>>/<<4 * k^2>>)/<<s>>^2 = 1/<<4 * k^2>>$ である。
        en: The bound is the mean's variance over the squared distance, $(<<s^2>>/<<4 * k^2>>)/<<s>>^2 = 1/<<4 * k^2>>$.
    - right:
        ja: $n$ を限りなく大きくすると、$P(|\bar{X} - <<mu>>| < 0.01)$ は 1 に近づく。
        en: As $n$ grows without limit, $P(|\bar{X} - <<mu>>| < 0.01)$ tends to 1.
      wrong:
        ja: $n$ を限りなく大きくすると、$P(\bar{X} = <<mu>>)$ は 1 に近づく。
        en: As $n$ grows without limit, $P(\bar{X} = <<mu>>)$ tends to 1.
      group: limit
      mistake: overgeneralised
      why:
        ja: 大数の法則により、標本平均と母平均の差が一定の幅に収まる確率は 1 に近づく。この幅はどれだけ狭くてもよいが、0 であってはならない。
        en: By the law of large numbers, the chance that the sample mean is within a fixed distance of the population mean tends to 1. The distance may be as small as we like, but not 0.
    - right:
        ja: 最初の 10 個がすべて <<mu>> を下回っても、$X_{11}$ の条件付き期待値は <<mu>> である。
        en: If the first ten are all below <<mu>>, the conditional expectation of $X_{11}$ is still <<mu>>.
      wrong:
        ja: 最初の 10 個がすべて <<mu>> を下回ると、$X_{11}$ の条件付き期待値は <<mu>> を上回る。
        en: If the first ten are all below <<mu>>, the conditional expectation of $X_{11}$ is above <<mu>>.
      mistake: gamblers-fallacy
      why:
        ja: 独立なので過去の値は影響しない。初めの偏りは埋め合わされるのではなく、多数の値で薄められる。
        en: By independence the past has no effect. An early run is diluted, not made up for.
    - right:
        ja: $n$ を大きくすると、合計と $<<mu>>n$ の差の分散は大きくなる。
        en: As $n$ grows, the variance of $X_1 + \cdots + X_n - <<mu>>n$ increases.
      wrong:
        ja: $n$ を大きくすると、合計と $<<mu>>n$ の差の分散は 0 に近づく。
        en: As $n$ grows, the variance of $X_1 + \cdots + X_n - <<mu>>n$ tends to 0.
      mistake: sum-for-mean
      why:
        ja: 合計の分散は $<<s^2>>n$ で増えていく。0 に近づくのは標本平均の分散である。
        en: The total has variance $<<s^2>>n$, which grows. It is the mean's variance that tends to 0.
    - right:
        ja: 分布が非対称でも、標本平均 $\bar{X}$ は必ず <<mu>> に確率収束する。
        en: Even if the distribution is skewed, $\bar{X}$ always converges in probability to <<mu>>.
      wrong:
        ja: 分布が非対称なら、標本平均 $\bar{X}$ は <<mu>> に確率収束しないことがある。
        en: If the distribution is skewed, $\bar{X}$ may fail to converge in probability to <<mu>>.
      group: limit
      mistake: unneeded-condition
      why:
        ja: 大数の法則に対称性は要らない。分散が有限なら、チェビシェフの不等式から導かれる。
        en: The law of large numbers needs no symmetry. With a finite variance it follows from Chebyshev's inequality.
    - right:
        ja: $n$ を大きくすると、$n$ 個のうち <<mu + s>> を超える値の割合は $P(X_1 > <<mu + s>>)$ に確率収束する。
        en: As $n$ grows, the share of the $n$ values above <<mu + s>> converges in probability to $P(X_1 > <<mu + s>>)$.
      wrong:
        ja: $n$ を大きくすると、$n$ 個のうち <<mu + s>> を超える値の割合は、どんな分布でも 0 に確率収束する。
        en: As $n$ grows, the share of the $n$ values above <<mu + s>> converges in probability to 0 for any distribution.
      mistake: se-for-sd
      why:
        ja: 割合は 0 と 1 の値の平均なので、その事象の確率に近づく。個々の値が母平均に集まるのではない。
        en: A share is a mean of zeros and ones, so it approaches the event's probability. Single values do not close in on the mean.
    - right:
        ja: チェビシェフの不等式は、分布が離散型でも連続型でも $X_1$ に適用できる。
        en: Chebyshev's inequality applies to $X_1$ whether it is discrete or continuous.
      wrong:
        ja: チェビシェフの不等式を $X_1$ に適用するには、分布が正規分布に近い必要がある。
        en: Chebyshev's inequality applies to $X_1$ only if it is close to normal.
      group: single
      mistake: unneeded-condition
      why:
        ja: 必要なのは、平均と有限の分散があることだけである。
        en: It needs only a mean and a finite variance.
