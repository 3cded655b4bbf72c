title: {ja: 不偏性と一致性, en: Unbiasedness and consistency}
topic: estimation.estimators
level: 1
terms: [点推定, 推定量と推定値, 一致性, 不偏性]
text:
  ja: 平均 $\mu$、分散 $\sigma^2$（$0 < \sigma^2 < \infty$）の母集団から、大きさ $n$（2 以上）の無作為標本を独立にとる。点推定について、最も適切なものを一つ選べ。
  en: An independent random sample of size $n$ (at least 2) is taken from a population with mean $\mu$ and variance $\sigma^2$, where $0 < \sigma^2 < \infty$. Which statement about point estimation is the most appropriate?
answer:
  sentence:
    - right: {ja: 推定量は確率変数であり、推定値はその実現値である。, en: 'An estimator is a random variable, and an estimate is its realised value.'}
      wrong: {ja: 推定値は確率変数であり、推定量はその実現値である。, en: 'An estimate is a random variable, and an estimator is its realised value.'}
      mistake: terms-confused
      why: {ja: 標本の関数が推定量で、そこに観測値を代入した数が推定値である。, en: The estimator is a function of the sample; putting in the observed values gives the estimate.}
      feedback: {ja: 名前が似ている。「値」は計算し終えた 1 つの数、「量」は計算の規則と覚える。, en: 'The names are alike. An estimate is one finished number; an estimator is the rule.'}
    - right: {ja: 不偏推定量の期待値は、必ず母数に等しい。, en: The expectation of an unbiased estimator always equals the parameter.}
      wrong: {ja: 不偏推定量の中央値は、必ず母数に等しい。, en: The median of an unbiased estimator always equals the parameter.}
      mistake: estimator-properties-confused
      why: {ja: 不偏性は、期待値が母数に等しいことである。分布が歪んでいれば、中央値は母数からずれうる。, en: Unbiased means that the expectation is the parameter. A skewed estimator's median can differ from it.}
      feedback: {ja: 「偏りがない」は、過大と過小が半々という意味ではなく、誤差が平均して 0 という意味である。, en: 'No bias means that errors average 0, not that half fall on each side.'}
    - right: {ja: 標本平均に $1/n$ を足しても、$\mu$ の一致推定量である。, en: 'Even with $1/n$ added, the sample mean is consistent for $\mu$.'}
      wrong: {ja: 標本平均に $1/n$ を足しても、$\mu$ の不偏推定量である。, en: 'Even with $1/n$ added, the sample mean is unbiased for $\mu$.'}
      group: consistent-biased
      mistake: estimator-properties-confused
      why: {ja: 期待値は $\mu + 1/n$ で偏りがあるが、$n$ を増やすと $\mu$ に確率収束する。, en: 'Its expectation is $\mu + 1/n$, so it is biased, yet it converges in probability to $\mu$.'}
      feedback: {ja: $n$ とともに消えるずれは、一致性を損なわないが、不偏性は損なう。, en: An offset that fades with $n$ spoils unbiasedness but not consistency.}
    - right: {ja: 最初の観測値 $X_1$ は、$\mu$ の不偏推定量だが一致推定量ではない。, en: The first observation $X_1$ is unbiased for $\mu$ but not consistent.}
      wrong: {ja: 最初の観測値 $X_1$ は、$\mu$ の一致推定量だが不偏推定量ではない。, en: The first observation $X_1$ is consistent for $\mu$ but not unbiased.}
      mistake: estimator-properties-confused
      why: {ja: $X_1$ の期待値は $\mu$ だが、$n$ を増やしても分布は変わらず、$\mu$ に集中しない。, en: 'Its expectation is $\mu$, but its distribution does not close in on $\mu$ as $n$ grows.'}
      feedback: {ja: 1 個しか使わない推定量の欠点は、中心のずれではなく、ばらつきが減らないことである。, en: 'The fault of using one value is not an offset, but a spread that never shrinks.'}
    - right: {ja: 偏差平方和を $n$ で割った量は、$\sigma^2$ の一致推定量である。, en: The sum of squared deviations over $n$ is consistent for $\sigma^2$.}
      wrong: {ja: 偏差平方和を $n$ で割った量は、$\sigma^2$ の不偏推定量である。, en: The sum of squared deviations over $n$ is unbiased for $\sigma^2$.}
      group: consistent-biased
      mistake: bias-misjudged
      why: {ja: 期待値は $(n - 1)\sigma^2/n$ で偏りがあるが、$n$ を増やせば $\sigma^2$ に確率収束する。, en: 'Its expectation is $(n - 1)\sigma^2/n$, so it is biased, but it converges in probability to $\sigma^2$.'}
      feedback: {ja: 不偏になるのは $n - 1$ で割ったときである。$n$ が大きくなると、両者の違いは消える。, en: The unbiased divisor is $n - 1$. The difference between the two fades as $n$ grows.}
    - right: {ja: 正規母集団では、不偏分散の平方根の期待値は $\sigma$ より小さい。, en: 'For a normal population, the root of the unbiased variance has expectation below $\sigma$.'}
      wrong: {ja: 正規母集団では、不偏分散の平方根の期待値は $\sigma$ より大きい。, en: 'For a normal population, the root of the unbiased variance has expectation above $\sigma$.'}
      mistake: function-of-mean
      why:
        ja: 不偏分散の平方根を $s$ とすると、$E[s]^2 = \sigma^2 - V[s] < \sigma^2$ である。
        en: For the root $s$ of the unbiased variance, $E[s]^2 = \sigma^2 - V[s] < \sigma^2$.
      feedback: {ja: 平方根は大きい値ほど強く縮めるので、平均は下にずれる。, en: 'A root shrinks large values most, which pulls the average down.'}
    - right: {ja: 母集団分布が歪んでいれば、標本平均の期待値は母平均に等しいが、母集団の中央値とは異なりうる。, en: 'In a skewed population, the sample mean is unbiased for the mean but may be biased for the median.'}
      wrong: {ja: 母集団分布が歪んでいれば、標本平均の期待値は母集団の中央値に等しいが、母平均とは異なりうる。, en: 'In a skewed population, the sample mean is unbiased for the median but may be biased for the mean.'}
      mistake: bias-misjudged
      why: {ja: 各観測値の期待値が $\mu$ なので、分布の形によらず標本平均の期待値も $\mu$ である。, en: 'Each observation has expectation $\mu$, and so has their mean, whatever the shape.'}
      feedback: {ja: 標本平均は長い裾に引かれるが、母平均も同じだけ引かれている。, en: 'The sample mean is pulled by a long tail, but so is the population mean.'}
    - right: {ja: 2 つの不偏推定量では、分散の小さいほうが平均2乗誤差は小さい。, en: 'Of two unbiased estimators, the one with less variance has the smaller mean squared error.'}
      wrong: {ja: 2 つの不偏推定量では、分散の大きいほうが平均2乗誤差は小さい。, en: 'Of two unbiased estimators, the one with more variance has the smaller mean squared error.'}
      mistake: estimator-properties-confused
      why: {ja: 平均2乗誤差は分散と偏りの2乗の和なので、不偏なら分散に等しい。, en: 'Mean squared error is variance plus squared bias, so without bias it is the variance.'}
      feedback: {ja: 分散と引き換えに減らせるのは偏りだが、ここではどちらも偏りが 0 である。, en: 'Variance can be traded against bias, but here neither has any bias.'}
    - right: {ja: 正規母集団で $n$ が大きいとき、標本平均の分散は標本中央値の分散より小さい。, en: 'In large normal samples, the mean has a smaller variance than the median.'}
      wrong: {ja: 正規母集団で $n$ が大きいとき、標本中央値の分散は標本平均の分散より小さい。, en: 'In large normal samples, the median has a smaller variance than the mean.'}
      mistake: direction-reversed
      why: {ja: 正規母集団では、中央値の分散は平均の分散の約 1.57 倍になる。, en: For a normal population the median's variance is about 1.57 times the mean's.}
      feedback: {ja: 中央値は外れ値に強いが、正規分布では極端な値がまれで、その利点が生きない。, en: 'The median resists outliers, but a normal population has too few for that to pay.'}
    - right: {ja: 標本平均の2乗は、$\mu^2$ を平均的に過大に推定する。, en: 'On average, the squared sample mean overestimates $\mu^2$.'}
      wrong: {ja: 標本平均の2乗は、$\mu^2$ を平均的に過小に推定する。, en: 'On average, the squared sample mean underestimates $\mu^2$.'}
      mistake: function-of-mean
      why: {ja: 2乗の期待値は「期待値の2乗 + 分散」なので、$\mu^2 + \sigma^2/n$ である。, en: 'A square has expectation the squared expectation plus the variance, $\mu^2 + \sigma^2/n$.'}
      feedback: {ja: $\mu = 0$ の場合を考えるとよい。標本平均がどちらにずれても、2乗は正になる。, en: 'Try $\mu = 0$. Whichever way the mean errs, its square is positive.'}
solution:
  - ja: 不偏性は、推定量の期待値が母数（推定したい値）に等しいことである。一致性は、$n$ を増やすと推定量が母数の近くに集中する（確率収束する）ことである。この 2 つは別の性質なので、分けて確かめる。
    en: An estimator is unbiased if its expectation is the parameter, and consistent if it closes in on the parameter (converges in probability) as $n$ grows. Check the two separately.
