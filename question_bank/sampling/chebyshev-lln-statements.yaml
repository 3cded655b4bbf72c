title: {ja: チェビシェフの不等式と大数の法則の意味, en: What Chebyshev and the law of large numbers say}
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
      why: {ja: <<d>> は標準偏差の <<k>> 倍なので、確率は $1/<<k>>^2$ 以下である。実際にはもっと小さくてもよい。, en: '<<d>> is <<k>> SDs, so the probability is at most $1/<<k>>^2$. It may be smaller.'}
      feedback: {ja: この不等式は「平均から大きく離れることは少ない」と述べる。外側の確率には上限を与える。, en: 'The inequality says that values far from the mean are rare, so it puts a ceiling on the probability outside.'}
    - right:
        ja: $P(<<mu - d>> < X_1 < <<mu + d>>)$ は、$<<k^2 - 1>>/<<k^2>>$ より大きいことがある。
        en: $P(<<mu - d>> < X_1 < <<mu + d>>)$ can be above $<<k^2 - 1>>/<<k^2>>$.
      wrong:
        ja: $P(<<mu - d>> < X_1 < <<mu + d>>)$ は、$<<k^2 - 1>>/<<k^2>>$ より小さいことがある。
        en: $P(<<mu - d>> < X_1 < <<mu + d>>)$ can be below $<<k^2 - 1>>/<<k^2>>$.
      group: single
      mistake: bound-as-exact
      why: {ja: 平均 ± <<k>> × 標準偏差の内側の確率は、$1 - 1/<<k>>^2$ 以上である。正規分布などではこれより大きい。, en: 'At least $1 - 1/<<k>>^2$ lies within <<k>> SDs of the mean. For a normal, say, it is more.'}
      feedback: {ja: 外側の確率の上限を 1 から引くと、不等号の向きが変わり、内側の確率の下限になる。, en: 'Subtracting a ceiling from 1 turns the inequality round, and gives a floor for the probability inside.'}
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
      feedback: {ja: 距離 <<s>> は標準誤差の <<2 * k>> 倍である。上界はその倍率の逆数ではなく、2乗の逆数である。, en: 'The distance <<s>> is <<2 * k>> standard errors. The bound is 1 over the square of that multiple.'}
    - right:
        ja: $n$ を限りなく大きくすると、$P(|\bar{X} - <<mu>>| < 0.01)$ は必ず 1 に近づく。
        en: As $n$ grows without limit, $P(|\bar{X} - <<mu>>| < 0.01)$ always tends to 1.
      wrong:
        ja: $n$ を限りなく大きくすると、$P(\bar{X} = <<mu>>)$ は必ず 1 に近づく。
        en: As $n$ grows without limit, $P(\bar{X} = <<mu>>)$ always tends to 1.
      group: limit
      mistake: overgeneralised
      why: {ja: 大数の法則により、標本平均と母平均の差が一定の幅に収まる確率は 1 に近づく。この幅はどれだけ狭くてもよいが、0 であってはならない。, en: 'By the law of large numbers, the chance that the sample mean is within a fixed distance of the population mean tends to 1. The distance may be tiny, but not 0.'}
      feedback: {ja: 「近づく」と「一致する」は違う。連続型の分布では、ちょうど一致する確率はどの $n$ でも 0 である。, en: 'Coming close is not being equal. For a continuous distribution, exact equality has probability 0 at every $n$.'}
    - right:
        ja: 最初の 10 個がすべて <<mu>> を下回ったとき、$X_{11}$ の条件付き期待値は <<mu>> に等しい。
        en: If the first ten are all below <<mu>>, the conditional expectation of $X_{11}$ equals <<mu>>.
      wrong:
        ja: 最初の 10 個がすべて <<mu>> を下回ったとき、$X_{11}$ の条件付き期待値は <<mu>> を上回る。
        en: If the first ten are all below <<mu>>, the conditional expectation of $X_{11}$ exceeds <<mu>>.
      mistake: gamblers-fallacy
      why: {ja: 独立なので過去の値は影響せず、期待値は <<mu>> のままである。, en: 'By independence the past has no effect, and the expectation stays <<mu>>.'}
      feedback: {ja: 平均が母平均に近づくのは、初めの偏りが埋め合わされるからではなく、多数の値で薄められるからである。, en: 'The mean settles because an early run is diluted by many values, not because it is made up for.'}
    - right:
        ja: $n$ を大きくすると、合計と $<<mu>>n$ の差の分散は大きくなる。
        en: As $n$ grows, the variance of $X_1 + \cdots + X_n - <<mu>>n$ increases.
      wrong:
        ja: $n$ を大きくすると、合計と $<<mu>>n$ の差の分散は小さくなる。
        en: As $n$ grows, the variance of $X_1 + \cdots + X_n - <<mu>>n$ decreases.
      mistake: sum-for-mean
      why: {ja: 合計の分散は $<<s^2>>n$ で増えていく。定数を引いても分散は変わらない。, en: 'The total has variance $<<s^2>>n$, which grows. Subtracting a constant does not change it.'}
      feedback: {ja: 大数の法則で安定するのは、合計を $n$ で割った標本平均である。合計そのものではない。, en: 'What settles down is the sample mean, the total over $n$, and not the total itself.'}
    - right:
        ja: 分布が非対称でも、標本平均 $\bar{X}$ は必ず <<mu>> に確率収束する。
        en: Even if the distribution is skewed, $\bar{X}$ always converges in probability to <<mu>>.
      wrong:
        ja: 分布が非対称でも、標本平均 $\bar{X}$ は必ず分布の中央値に確率収束する。
        en: Even if the distribution is skewed, $\bar{X}$ always converges in probability to its median.
      group: limit
      mistake: centres-confused
      why: {ja: 分布の形によらず、標本平均が母平均 <<mu>> から一定以上離れる確率は 0 に近づく（確率収束）。非対称な分布では、中央値は一般にこれと異なる。, en: 'Whatever the shape, the chance that the sample mean is any fixed distance from <<mu>> tends to 0, which is convergence in probability. A skewed distribution generally has a different median.'}
      feedback: {ja: 裾の大きな値もその確率どおりに標本に入るので、標本平均の行き先は歪みがあっても変わらない。, en: 'Values in the long tail enter the sample at their proper rate, so skew does not move the limit.'}
    - right:
        ja: $n$ を大きくすると、$n$ 個のうち <<mu + s>> を超える値の割合は $P(X_1 > <<mu + s>>)$ に確率収束する。
        en: As $n$ grows, the share of the $n$ values above <<mu + s>> converges in probability to $P(X_1 > <<mu + s>>)$.
      wrong:
        ja: $n$ を大きくすると、$n$ 個のうち <<mu + s>> を超える値の割合は $P(X_1 > <<mu + s>>)$ によらず 0 に確率収束する。
        en: As $n$ grows, the share of the $n$ values above <<mu + s>> converges in probability to 0, whatever $P(X_1 > <<mu + s>>)$ is.
      mistake: se-for-sd
      why: {ja: 割合は 0 と 1 の値の平均なので、大数の法則によりその事象の確率に近づく。, en: 'A share is a mean of zeros and ones, so it approaches the probability of the event.'}
      feedback: {ja: 母平均の近くに集まるのは標本平均である。個々の値のばらつきは、$n$ を増やしても減らない。, en: 'It is the sample mean that closes in on the population mean. Single values spread as widely as ever.'}
    - right:
        ja: チェビシェフの不等式の上界は、分散と、平均からの距離だけで決まる。
        en: Chebyshev's bound depends only on the variance and the distance from the mean.
      wrong:
        ja: チェビシェフの不等式の上界は、歪度と、平均からの距離だけで決まる。
        en: Chebyshev's bound depends only on the skewness and the distance from the mean.
      group: single
      mistake: unneeded-condition
      why: {ja: 上界は、分散を距離の 2乗で割った値である。, en: 'The bound is the variance over the squared distance.'}
      feedback: {ja: 分布の形の情報を使わないので、どんな形の分布にも適用できる。, en: 'It uses nothing about shape, which is why it applies to a distribution of any shape.'}
solution:
  - ja: チェビシェフの不等式は、平均から距離 $\varepsilon$ 以上離れる確率を、分散と $\varepsilon$ で評価する式である。大数の法則は、これを標本平均に当てはめて得られる。各記述が、1 個の値、合計、標本平均のどれについてのものかを区別する。
    en: Chebyshev's inequality limits the chance of being $\varepsilon$ or more from the mean, using the variance. Applying it to the sample mean gives the law of large numbers. Note whether each statement is about one value, the total or the sample mean.
  - ja: 1 個の値の分散は <<s^2>>（標準偏差は <<s>>）、標本平均の分散は $<<s^2>>/n$ である。どちらも次の式の $Y$ に当てはめられる。
    en: One value has variance <<s^2>> (SD <<s>>), and the sample mean has variance $<<s^2>>/n$. Either can be the $Y$ below.
    work: $$P(|Y - E[Y]| \ge \varepsilon) \le \frac{V[Y]}{\varepsilon^2}$$
