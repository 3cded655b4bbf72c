title: {ja: 適合度検定の性質, en: Properties of the goodness-of-fit test}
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
      feedback: {ja: 正規分布の母数は平均と分散の 2 個である。合計の制約の 1 とは別に数える。, en: "A normal has two parameters, mean and variance. Count them apart from the 1 for the total."}
    - right: {ja: 平均を度数から推定してポアソン分布を当てはめるとき、自由度は <<k - 2>> である。, en: Fitting a Poisson distribution with its mean estimated from the counts leaves <<k - 2>> degrees of freedom.}
      wrong: {ja: 平均を度数から推定してポアソン分布を当てはめるとき、自由度は <<k - 1>> である。, en: Fitting a Poisson distribution with its mean estimated from the counts leaves <<k - 1>> degrees of freedom.}
      group: df
      mistake: estimated-parameters-ignored
      why:
        ja: 合計の制約で 1、推定した母数で 1 を引き、$<<k>> - 1 - 1 = <<k - 2>>$ である。
        en: Take 1 for the fixed total and 1 for the estimate, $<<k>> - 1 - 1 = <<k - 2>>$.
      feedback: {ja: 「区分の数 − 1」は確率があらかじめ決まっている場合である。データに合わせた母数の分だけさらに減る。, en: Classes less 1 is for probabilities fixed in advance. Each parameter fitted to the data costs one more.}
    - right: {ja: 有意水準が同じなら、棄却限界値は自由度が大きいほど大きい。, en: "At a given level, the critical value grows with the degrees of freedom."}
      wrong: {ja: 有意水準が同じなら、棄却限界値は標本サイズが大きいほど大きい。, en: "At a given level, the critical value grows with the sample size."}
      mistake: df-from-sample-size
      why:
        ja: 棄却限界値は自由度とともに大きくなる。自由度は区分の数と推定した母数の数で決まり、標本サイズによらない。
        en: The critical value grows with the degrees of freedom, which depend on the classes and the estimated parameters, not on the sample size.
      feedback: {ja: t 検定の自由度 $n - 1$ と混同しやすい。ここで数えるのは個体ではなく区分である。, en: "The $n - 1$ of a t test misleads. Here it is classes that are counted, not individuals."}
    - right: {ja: 帰無仮説の確率が同じまま観測度数がすべて 2 倍になると、カイ二乗値は 2 倍になる。, en: 'With the null probabilities fixed, doubling every observed count doubles the statistic.'}
      wrong: {ja: 帰無仮説の確率が同じまま観測度数がすべて 2 倍になると、カイ二乗値は 4 倍になる。, en: 'With the null probabilities fixed, doubling every observed count quadruples the statistic.'}
      mistake: extra-square
      why:
        ja: 各項の分子は 4 倍、分母の期待度数は 2 倍になるので、全体は 2 倍になる。
        en: Each numerator is multiplied by 4 and each expected count by 2, so the sum doubles.
      feedback: {ja: 分子の2乗だけに目が行きやすい。総数が増えると、分母の期待度数も増える。, en: "It is easy to see just the squared numerator. The expected counts below grow with the total too."}
    - right: {ja: 棄却域は分布の上側にとる。, en: 'The rejection region is in the upper tail of the distribution.'}
      wrong: {ja: 棄却域は分布の両側にとる。, en: 'The rejection region is in both tails of the distribution.'}
      mistake: two-tails-for-one
      why:
        ja: 差を2乗するので、どちら向きのずれもカイ二乗値を大きくする。棄却域は上側だけである。
        en: The differences are squared, so a gap in either direction raises the statistic. Only the upper tail rejects.
      feedback: {ja: 平均の両側検定とは違う。カイ二乗値が 0 に近いのは、よく当てはまっているときである。, en: This is unlike a two-sided test of a mean. A statistic near 0 shows a good fit.}
    - right: {ja: 帰無仮説が棄却されないことは、想定した分布が誤りだという証拠が足りないことを意味する。, en: 'Not rejecting means that there is too little evidence against the stated distribution.'}
      wrong: {ja: 帰無仮説が棄却されないことは、想定した分布が正しいという証拠が十分あることを意味する。, en: 'Not rejecting means that there is enough evidence to establish the stated distribution.'}
      mistake: not-rejected-as-true
      why:
        ja: 棄却されないのは、ずれの証拠が足りないというだけである。標本が小さいと、ずれを見逃しやすい。
        en: Not rejecting means only that evidence of a departure is lacking. A small sample easily misses one.
      feedback: {ja: 「適合度」という名前でも、検定が示せるのは当てはまらないことのほうである。, en: "Despite its name, the test can show misfit but cannot establish fit."}
    - right: {ja: 近似がよいかどうかの目安は、各区分の期待度数が 5 程度以上あることである。, en: The usual guide to a good approximation is an expected count of about 5 or more in each class.}
      wrong: {ja: 近似がよいかどうかの目安は、各区分の観測度数が 5 程度以上あることである。, en: The usual guide to a good approximation is an observed count of about 5 or more in each class.}
      mistake: terms-confused
      why:
        ja: 目安は期待度数についてのものである。期待度数が小さい区分は、隣の区分とまとめる。
        en: The guide concerns expected counts. A class that expects too few is merged with a neighbour.
      feedback: {ja: 観測度数が 0 でも検定はできる。問題になるのは、式の分母が小さい場合である。, en: An observed count of 0 does no harm. The trouble comes from a small denominator.}
    - right: {ja: 観測度数から期待度数を引いた差を全区分で合計すると、必ず 0 になる。, en: Observed minus expected counts always add up to 0 over the classes.}
      wrong: {ja: 観測度数から期待度数を引いた差を全区分で合計すると、必ず正になる。, en: Observed minus expected counts always add up to a positive number over the classes.}
      mistake: expected-counts-wrong
      why:
        ja: 観測度数の合計も期待度数の合計も標本サイズに等しいので、差の合計は 0 である。
        en: Observed and expected counts both add up to the sample size, so the differences add up to 0.
      feedback: {ja: 差そのものは打ち消し合う。だからこそ、カイ二乗値では2乗してから足す。, en: "The plain differences cancel, which is why the statistic squares them."}
    - right: {ja: 度数の差が同じ（0 でない）なら、期待度数が小さい区分ほどカイ二乗値への寄与は大きい。, en: 'For the same non-zero gap in counts, a class with a smaller expected count adds more to the statistic.'}
      wrong: {ja: 度数の差が同じ（0 でない）なら、期待度数が大きい区分ほどカイ二乗値への寄与は大きい。, en: 'For the same non-zero gap in counts, a class with a larger expected count adds more to the statistic.'}
      mistake: direction-reversed
      why:
        ja: 寄与は $(O - E)^2 / E$ なので、分子が同じなら $E$ が小さいほど大きい。
        en: A class adds $(O - E)^2 / E$, which for the same numerator is larger when $E$ is smaller.
      feedback: {ja: 同じ 5 のずれでも、10 のはずの区分では大きく、1000 のはずの区分ではわずかである。, en: A gap of 5 is large where 10 are expected and slight where 1000 are.}
    - right: {ja: 対立仮説は「少なくとも 1 つの区分で、確率が想定と異なる」である。, en: The alternative is that some class has a probability other than the stated one.}
      wrong: {ja: 対立仮説は「どの区分についても、確率が想定と異なる」である。, en: The alternative is that each class has a probability other than the stated one.}
      mistake: all-differ
      why:
        ja: 「すべての区分で想定どおり」の否定は「どこかの区分で異なる」である。
        en: The negation of "all are as stated" is "at least one is not".
      feedback: {ja: 帰無仮説を棄却しても、想定どおりの区分は残っていてよい。, en: Rejecting the null hypothesis leaves room for some classes to be as stated.}
    - right: {ja: どの 2 つの区分を入れ替えても、カイ二乗値は変わらない。, en: Swapping two classes never changes the statistic.}
      wrong: {ja: どの 2 つの区分をまとめても、カイ二乗値は変わらない。, en: Merging two classes never changes the statistic.}
      mistake: dependence-overlooked
      why:
        ja: カイ二乗値は区分ごとの項の和なので、足す順序によらない。区分をまとめると、逆向きのずれが打ち消し合って小さくなりうる。
        en: The statistic is a sum of one term for each class, so the order does not matter. Merging can cancel opposite gaps and lower it.
      feedback: {ja: 並べ替えは項の順序を変えるだけだが、区分をまとめると項そのものが別のものになる。, en: "Reordering only moves the terms about, whereas merging replaces them with others."}
solution:
  - ja: カイ二乗値は、観測度数 $O$ と、帰無仮説の下での期待度数 $E$ のずれを区分ごとに測って足したものである。式の形と、自由度が何で決まるかを思い出して、各記述を確かめる。
    en: The statistic adds up, class by class, the gap between the observed count $O$ and the count $E$ expected under the null hypothesis. Check each statement against the formula, and against what sets the degrees of freedom.
    work: $$\chi^2 = \sum \frac{(O - E)^2}{E}$$
