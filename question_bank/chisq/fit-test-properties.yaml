topic: chisq.goodness-of-fit
level: 2
terms: [適合度検定, カイ二乗値, 期待度数, 推定した母数と自由度]
given:
  k: integer(6, 12)
text:
  ja: 無作為標本を <<k>> 個の区分に分けて度数を数え、カイ二乗分布による近似を用いて適合度検定を行う。この検定について、最も適切なものを一つ選べ。
  en: A random sample is counted into <<k>> classes, and a goodness-of-fit test is made with the chi-square approximation. Which statement about the test is the most appropriate?
answer:
  sentence:
    - right: {ja: 平均と分散を度数から推定して正規分布を当てはめるとき、自由度は <<k - 3>> である。, en: Fitting a normal distribution with mean and variance estimated from the counts leaves <<k - 3>> degrees of freedom.}
      wrong: {ja: 平均と分散を度数から推定して正規分布を当てはめるとき、自由度は <<k - 2>> である。, en: Fitting a normal distribution with mean and variance estimated from the counts leaves <<k - 2>> degrees of freedom.}
      group: df
      mistake: df-off
      why:
        ja: 合計の制約で 1、推定した母数で 2 を引き、$<<k>> - 1 - 2 = <<k - 3>>$ である。
        en: Take 1 for the fixed total and 2 for the estimates, $<<k>> - 1 - 2 = <<k - 3>>$.
    - right: {ja: 平均を度数から推定してポアソン分布を当てはめるとき、自由度は <<k - 2>> である。, en: Fitting a Poisson distribution with its mean estimated from the counts leaves <<k - 2>> degrees of freedom.}
      wrong: {ja: 平均を度数から推定してポアソン分布を当てはめるとき、自由度は <<k - 1>> である。, en: Fitting a Poisson distribution with its mean estimated from the counts leaves <<k - 1>> degrees of freedom.}
      group: df
      mistake: estimated-parameters-ignored
      why:
        ja: 合計の制約で 1、推定した母数で 1 を引き、$<<k>> - 1 - 1 = <<k - 2>>$ である。
        en: Take 1 for the fixed total and 1 for the estimate, $<<k>> - 1 - 1 = <<k - 2>>$.
    - right: {ja: 区分、帰無仮説、有意水準が同じなら、標本サイズを増やしても棄却限界値は変わらない。, en: 'With the same classes, null hypothesis and level, a larger sample has the same critical value.'}
      wrong: {ja: 区分、帰無仮説、有意水準が同じなら、標本サイズを増やすと棄却限界値は大きくなる。, en: 'With the same classes, null hypothesis and level, a larger sample has a larger critical value.'}
      mistake: df-from-sample-size
      why:
        ja: 自由度は区分の数と推定した母数の数で決まるので、同じ有意水準での棄却限界値は標本サイズによらない。
        en: The degrees of freedom depend on the classes and the estimated parameters, so at a given level the critical value does not depend on the sample size.
    - right: {ja: 帰無仮説の確率が同じまま観測度数がすべて 2 倍になると、カイ二乗値は 2 倍になる。, en: 'With the null probabilities fixed, doubling every observed count doubles the statistic.'}
      wrong: {ja: 帰無仮説の確率が同じまま観測度数がすべて 2 倍になると、カイ二乗値は 4 倍になる。, en: 'With the null probabilities fixed, doubling every observed count quadruples the statistic.'}
      mistake: extra-square
      why:
        ja: 各項の分子は 4 倍、分母の期待度数は 2 倍になるので、全体は 2 倍になる。
        en: Each numerator is multiplied by 4 and each expected count by 2, so the sum doubles.
    - right: {ja: 度数のずれには正も負もあるが、棄却域は分布の上側にとる。, en: 'Although counts can stray either way, the rejection region is in the upper tail.'}
      wrong: {ja: 度数のずれには正も負もあるので、棄却域は分布の両側にとる。, en: 'Because counts can stray either way, the rejection region is in both tails.'}
      mistake: two-tails-for-one
      why:
        ja: 差を2乗するので、どちら向きのずれもカイ二乗値を大きくする。棄却域は上側だけである。
        en: The differences are squared, so a gap in either direction raises the statistic. Only the upper tail rejects.
    - right: {ja: 帰無仮説が棄却されないことは、想定した分布が誤りだという証拠が足りないことを意味する。, en: 'Not rejecting means that there is too little evidence against the stated distribution.'}
      wrong: {ja: 帰無仮説が棄却されないことは、想定した分布が正しいという証拠が十分あることを意味する。, en: 'Not rejecting means that there is enough evidence to establish the stated distribution.'}
      mistake: not-rejected-as-true
      why:
        ja: 棄却されないのは、ずれの証拠が足りないというだけである。標本が小さいと、ずれを見逃しやすい。
        en: Not rejecting means only that evidence of a departure is lacking. A small sample easily misses one.
    - right: {ja: 近似がよいかどうかの目安は、各区分の期待度数が 5 程度以上あることである。, en: The usual guide to a good approximation is an expected count of about 5 or more in each class.}
      wrong: {ja: 近似がよいかどうかの目安は、各区分の観測度数が 5 程度以上あることである。, en: The usual guide to a good approximation is an observed count of about 5 or more in each class.}
      mistake: terms-confused
      why:
        ja: 目安は期待度数についてのものである。期待度数が小さい区分は、隣の区分とまとめる。
        en: The guide concerns expected counts. A class that expects too few is merged with a neighbour.
    - right: {ja: 観測度数から期待度数を引いた差を全区分で合計すると、必ず 0 になる。, en: Observed minus expected counts always add up to 0 over the classes.}
      wrong: {ja: 観測度数から期待度数を引いた差を全区分で合計すると、正になることがある。, en: Observed minus expected counts can add up to a positive number over the classes.}
      mistake: expected-counts-wrong
      why:
        ja: 観測度数の合計も期待度数の合計も標本サイズに等しいので、差の合計は 0 である。
        en: Observed and expected counts both add up to the sample size, so the differences add up to 0.
    - right: {ja: 度数の差が同じ（0 でない）なら、期待度数が小さい区分ほどカイ二乗値への寄与は大きい。, en: 'For the same non-zero gap in counts, a class with a smaller expected count adds more to the statistic.'}
      wrong: {ja: 度数の差が同じ（0 でない）なら、期待度数が大きい区分ほどカイ二乗値への寄与は大きい。, en: 'For the same non-zero gap in counts, a class with a larger expected count adds more to the statistic.'}
      mistake: direction-reversed
      why:
        ja: 寄与は $(O - E)^2 / E$ なので、分子が同じなら $E$ が小さいほど大きい。
        en: A class adds $(O - E)^2 / E$, which for the same numerator is larger when $E$ is smaller.
    - right: {ja: 対立仮説は「少なくとも 1 つの区分で、確率が想定と異なる」である。, en: The alternative is that some class has a probability other than the stated one.}
      wrong: {ja: 対立仮説は「どの区分についても、確率が想定と異なる」である。, en: The alternative is that each class has a probability other than the stated one.}
      mistake: all-differ
      why:
        ja: 「すべての区分で想定どおり」の否定は「どこかの区分で異なる」である。
        en: The negation of "all are as stated" is "at least one is not".
    - right: {ja: 区分を並べる順序を入れ替えても、カイ二乗値は同じ値になる。, en: Listing the classes in another order gives the same statistic.}
      wrong: {ja: 区分を並べる順序を入れ替えると、カイ二乗値が変わることがある。, en: Listing the classes in another order can give a different statistic.}
      mistake: invariance-overlooked
      why:
        ja: カイ二乗値は区分ごとの項の和なので、足す順序によらない。
        en: The statistic is a sum of one term for each class, so the order does not matter.
