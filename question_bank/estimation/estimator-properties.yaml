topic: estimation.estimators
level: 1
terms: [点推定, 推定量と推定値, 一致性, 不偏性]
text:
  ja: 平均 $\mu$、分散 $\sigma^2$（$0 < \sigma^2 < \infty$）の母集団から、大きさ $n$（2 以上）の無作為標本を独立にとる。点推定について、最も適切なものを一つ選べ。
  en: An independent random sample of size $n$ (at least 2) is taken from a population with mean $\mu$ and variance $\sigma^2$, where $0 < \sigma^2 < \infty$. Which statement about point estimation is the most appropriate?
answer:
  sentence:
    - right:
        ja: 推定量は確率変数であり、推定値はその実現値である。
        en: An estimator is a random variable, and an estimate is its realised value.
      wrong:
        ja: 推定値は確率変数であり、推定量はその実現値である。
        en: An estimate is a random variable, and an estimator is its realised value.
      mistake: terms-confused
      why:
        ja: 標本の関数が推定量で、そこに観測値を代入した数が推定値である。
        en: The estimator is a function of the sample; putting in the observed values gives the estimate.
    - right:
        ja: 不偏推定量の期待値は、必ず母数に等しい。
        en: The expectation of an unbiased estimator always equals the parameter.
      wrong:
        ja: 不偏推定量の期待値は、$n$ が小さいと母数からずれることがある。
        en: The expectation of an unbiased estimator may miss the parameter for small $n$.
      mistake: estimator-properties-confused
      why:
        ja: 不偏性は、$n$ の大小によらず期待値が母数に等しいことである。
        en: Unbiased means that the expectation equals the parameter, however small the sample.
    - right:
        ja: 一致推定量は、不偏でないことがある。
        en: A consistent estimator may be biased.
      wrong:
        ja: 一致推定量は、必ず不偏である。
        en: A consistent estimator is always unbiased.
      group: consistent-biased
      mistake: estimator-properties-confused
      why:
        ja: 標本平均に $1/n$ を足した量は、偏りをもつが $\mu$ に確率収束する。
        en: The sample mean plus $1/n$ is biased, yet converges in probability to $\mu$.
    - right:
        ja: 最初の観測値 $X_1$ は、$\mu$ の不偏推定量だが一致推定量ではない。
        en: The first observation $X_1$ is unbiased for $\mu$ but not consistent.
      wrong:
        ja: 最初の観測値 $X_1$ は、$\mu$ の一致推定量だが不偏推定量ではない。
        en: The first observation $X_1$ is consistent for $\mu$ but not unbiased.
      mistake: estimator-properties-confused
      why:
        ja: $E[X_1] = \mu$ だが、$n$ を増やしても分布は変わらず、$\mu$ に集中しない。
        en: $E[X_1] = \mu$, but its distribution does not close in on $\mu$ as $n$ grows.
    - right:
        ja: 偏差平方和を $n$ で割った量は、$\sigma^2$ の一致推定量である。
        en: The sum of squared deviations over $n$ is consistent for $\sigma^2$.
      wrong:
        ja: 偏差平方和を $n$ で割った量は、$\sigma^2$ の不偏推定量である。
        en: The sum of squared deviations over $n$ is unbiased for $\sigma^2$.
      group: consistent-biased
      mistake: bias-misjudged
      why:
        ja: 期待値は $(n - 1)\sigma^2/n$ で偏りがあるが、$n$ を増やせば $\sigma^2$ に確率収束する。
        en: Its expectation is $(n - 1)\sigma^2/n$, so it is biased, but it converges in probability to $\sigma^2$.
    - right:
        ja: 正規母集団では、不偏分散の平方根の期待値は $\sigma$ より小さい。
        en: For a normal population, the root of the unbiased variance has expectation below $\sigma$.
      wrong:
        ja: 正規母集団では、不偏分散の平方根の期待値は $\sigma$ に等しい。
        en: For a normal population, the root of the unbiased variance has expectation equal to $\sigma$.
      mistake: function-of-mean
      why:
        ja: $E[s]^2 = \sigma^2 - V[s] < \sigma^2$ である。不偏性は平方根をとると保たれない。
        en: $E[s]^2 = \sigma^2 - V[s] < \sigma^2$. A square root does not preserve unbiasedness.
    - right:
        ja: 標本平均は、母集団分布の形によらず必ず $\mu$ の不偏推定量である。
        en: The sample mean is always unbiased for $\mu$, whatever the population's shape.
      wrong:
        ja: 標本平均は、母集団分布が歪んでいると $\mu$ の不偏推定量でないことがある。
        en: The sample mean may be biased for $\mu$ when the population is skewed.
      mistake: unneeded-condition
      why:
        ja: 期待値の線形性だけから $E[\bar{X}] = \mu$ が従う。
        en: $E[\bar{X}] = \mu$ follows from the linearity of expectation alone.
    - right:
        ja: 2 つの不偏推定量では、分散の小さいほうが平均2乗誤差も小さい。
        en: Of two unbiased estimators, the one with less variance has the smaller mean squared error.
      wrong:
        ja: 2 つの不偏推定量では、分散が違っても平均2乗誤差は等しい。
        en: Two unbiased estimators have the same mean squared error even if their variances differ.
      mistake: estimator-properties-confused
      why:
        ja: 平均2乗誤差は分散と偏りの2乗の和なので、不偏なら分散に等しい。
        en: Mean squared error is variance plus squared bias, so without bias it is the variance.
    - right:
        ja: 正規母集団で $n$ が大きいとき、標本平均の分散は標本中央値の分散より小さい。
        en: In large normal samples, the mean has a smaller variance than the median.
      wrong:
        ja: 正規母集団で $n$ が大きいとき、標本中央値の分散は標本平均の分散より小さい。
        en: In large normal samples, the median has a smaller variance than the mean.
      mistake: direction-reversed
      why:
        ja: 正規母集団では、中央値の分散は平均の分散の約 1.57 倍になる。
        en: For a normal population the median's variance is about 1.57 times the mean's.
    - right:
        ja: 標本平均の2乗は、$\mu^2$ を平均的に過大に推定する。
        en: On average, the squared sample mean overestimates $\mu^2$.
      wrong:
        ja: 標本平均の2乗は、$\mu^2$ を平均的に偏りなく推定する。
        en: On average, the squared sample mean estimates $\mu^2$ without bias.
      mistake: function-of-mean
      why:
        ja: $E[\bar{X}^2] = \mu^2 + \sigma^2/n$ である。
        en: $E[\bar{X}^2] = \mu^2 + \sigma^2/n$.
solution:
  ja: 不偏性は期待値が母数に等しいこと、一致性は $n$ を増やすと母数に確率収束することで、別の性質である。
  en: Unbiasedness (the expectation is the parameter) and consistency (convergence in probability as $n$ grows) are separate properties.
