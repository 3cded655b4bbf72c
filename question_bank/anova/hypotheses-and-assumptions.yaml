topic: anova.test
level: 1
terms: [分散分析, 対立仮説の形, 3群以上の平均値の差]
given:
  k: integer(3, 6)
text:
  ja: <<k>> 個の群について一元配置分散分析の F 検定を行う。誤差は互いに独立に同じ正規分布に従うとする。この検定について、最も適切なものを一つ選べ。
  en: The F test of a one-way analysis of variance is applied to <<k>> groups. The errors are independent and normal with equal variance. Which statement about the test is the most appropriate?
answer:
  sentence:
    - right: {ja: 対立仮説は「少なくとも 1 組の群で母平均が異なる」である。, en: The alternative is that at least one pair of population means differ.}
      wrong: {ja: 対立仮説は「各群の母平均はすべて互いに異なる」である。, en: The alternative is that the population means all differ from one another.}
      mistake: all-differ
      why: {ja: 「すべて等しい」の否定は「等しくない組が 1 つ以上ある」である。, en: The negation of "all equal" is that one pair or more is unequal.}
    - right: {ja: 帰無仮説は「各群の母平均はすべて等しい」である。, en: The null hypothesis is that the population means are all equal.}
      wrong: {ja: 帰無仮説は「各群の母分散はすべて等しい」である。, en: The null hypothesis is that the population variances are all equal.}
      mistake: anova-tests-variances
      why: {ja: 検定するのは母平均の差である。等分散は仮説ではなく前提である。, en: The test is about means. Equal variance is an assumption and not what is tested.}
    - right: {ja: 棄却域は、F 分布の上側だけにとる。, en: The rejection region lies in the upper tail of the F distribution alone.}
      wrong: {ja: 棄却域は、F 分布の両側に半分ずつとる。, en: The rejection region is split between the two tails of the F distribution.}
      mistake: two-tails-for-one
      why: {ja: 母平均の差は、向きによらず F 比を大きくする方向に働く。, en: Differences among the means in either direction tend to make F large.}
    - right: {ja: 各群の標本サイズが異なっていても、この検定を使える。, en: The test is valid when the groups differ in size.}
      wrong: {ja: 各群の標本サイズが等しくないと、この検定は使えない。, en: The test is invalid when the groups differ in size.}
      mistake: unneeded-condition
      why: {ja: 水準間平方和は各群の標本サイズで重みを付けるので、サイズは異なってよい。, en: The between-groups sum of squares weights each group by its size; the sizes may differ.}
    - right: {ja: 残差の平均平方は、母平均に差があっても誤差分散の不偏推定量である。, en: The residual mean square is unbiased for the error variance even if the means differ.}
      wrong: {ja: 水準間の平均平方は、母平均に差があっても誤差分散の不偏推定量である。, en: The between-groups mean square is unbiased for the error variance even if the means differ.}
      mistake: sums-of-squares-confused
      why: {ja: 残差は母平均の差の影響を受けない。水準間の平均平方の期待値は、差があると誤差分散より大きい。, en: Residuals are unaffected by differences in means. These push the expected between-groups mean square above the error variance.}
    - right: {ja: 帰無仮説が棄却されなくても、母平均が等しいと示されたことにはならない。, en: Failing to reject the null hypothesis does not show the population means to be equal.}
      wrong: {ja: 帰無仮説が棄却されなければ、母平均は等しいと示されたことになる。, en: Failing to reject the null hypothesis shows the population means to be equal.}
      mistake: not-rejected-as-true
      why: {ja: 棄却されないのは証拠が足りないということで、差を見逃している可能性がある。, en: Not rejecting means too little evidence; a real difference may have been missed.}
    - right: {ja: F 比は、標本平均の大小の順によらず 0 以上である。, en: The F ratio is at least 0 whatever the order of the sample means.}
      wrong: {ja: F 比は、標本平均の大小の順によっては負になることがある。, en: The F ratio can be negative for some orders of the sample means.}
      mistake: wrong-distribution
      why: {ja: F 比は、2乗の和から作った 2 つの平均平方の比なので、負にはならない。, en: 'F is a ratio of two mean squares, each made of squares, so it is never negative.'}
    - right: {ja: 各群の標本サイズと水準間平方和（正の値）が同じなら、残差平方和が大きいほど p 値は大きい。, en: 'For fixed group sizes and a fixed positive between-groups sum, a larger residual sum of squares gives a larger p-value.'}
      wrong: {ja: 各群の標本サイズと水準間平方和（正の値）が同じなら、残差平方和が大きいほど p 値は小さい。, en: 'For fixed group sizes and a fixed positive between-groups sum, a larger residual sum of squares gives a smaller p-value.'}
      mistake: direction-reversed
      why: {ja: 分母が大きくなって F 比が小さくなるので、上側確率である p 値は大きくなる。, en: A larger denominator lowers F and so raises its upper-tail probability.}
    - right: {ja: 帰無仮説のもとで、F 比は分子の自由度が <<k - 1>> の F 分布に従う。, en: Under the null hypothesis F has <<k - 1>> numerator degrees of freedom.}
      wrong: {ja: 帰無仮説のもとで、F 比は分子の自由度が <<k>> の F 分布に従う。, en: Under the null hypothesis F has <<k>> numerator degrees of freedom.}
      mistake: n-for-n-minus-1
      why: {ja: 分子の自由度は、群の数から 1 を引いた値である。, en: The numerator's degrees of freedom are the number of groups less 1.}
    - right: {ja: p 値は、帰無仮説のもとで観測された値以上の F 比が得られる確率を表す。, en: The p-value is the probability under the null of the observed F or more.}
      wrong: {ja: p 値は、得られたデータのもとで帰無仮説が正しい確率を表す。, en: The p-value is the probability of the null hypothesis given the data.}
      mistake: p-as-hypothesis-probability
      why: {ja: p 値は、帰無仮説のもとで観測値以上の F 比が出る確率である。仮説が正しい確率ではない。, en: The p-value is the chance under the null of the observed F or more. It is not the probability of a hypothesis.}
