title: {ja: 分散分析の仮説と前提, en: Hypotheses and assumptions of ANOVA}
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
    - right: {ja: 対立仮説は「母平均の異なる群の組がある」である。, en: The alternative is that some pair of population means differ.}
      wrong: {ja: 対立仮説は「どの群の組でも母平均が異なる」である。, en: The alternative is that each pair of population means differ.}
      mistake: all-differ
      why: {ja: 「すべて等しい」の否定は「等しくない組が 1 つ以上ある」である。, en: The negation of "all equal" is that one pair or more is unequal.}
      feedback: {ja: 1 つの群だけが他と違う場合も、帰無仮説は成り立たない。対立仮説はこの場合を含む。, en: The null also fails when just one group differs. The alternative must cover that case.}
    - right: {ja: 帰無仮説は「各群の母平均はすべて等しい」である。, en: The null hypothesis is that the population means are all equal.}
      wrong: {ja: 帰無仮説は「各群の母分散はすべて等しい」である。, en: The null hypothesis is that the population variances are all equal.}
      mistake: anova-tests-variances
      why: {ja: 検定するのは母平均の差である。等分散は仮説ではなく前提である。, en: The test is about means. Equal variance is an assumption and not what is tested.}
      feedback: {ja: 分散分析という名前は、ばらつきを分解するという方法に由来する。, en: The name comes from the method of splitting up the variation.}
    - right: {ja: 棄却域は、F 分布の上側だけにとる。, en: The rejection region lies only in the upper tail of the F distribution.}
      wrong: {ja: 棄却域は、F 分布の上側と下側にとる。, en: The rejection region lies in both tails of the F distribution.}
      mistake: two-tails-for-one
      why: {ja: 母平均の差は、向きによらず F 比を大きくする方向に働く。, en: Differences among the means in either direction tend to make F large.}
      feedback: {ja: 等分散の F 検定と混同しやすい。分散分析で F 比が小さいのは、標本平均がそろっているときである。, en: This is not the F test of two variances. Here a small F shows that the sample means are close.}
    - right: {ja: 各群の標本サイズが異なっていても、帰無仮説のもとで F 比は F 分布に従う。, en: Even if the groups differ in size F has an F distribution under the null.}
      wrong: {ja: 各群の母平均が異なっていても、F 比は帰無仮説のもとと同じ分布に従う。, en: Even if the groups differ in population mean F has the same distribution as under the null.}
      mistake: unneeded-condition
      why: {ja: 平方和は標本サイズで重みを付けるので、サイズは異なってよい。母平均が異なると、分布は大きいほうへずれる。, en: The sums of squares weight groups by size and so sizes may differ. Unequal means shift the distribution upwards.}
      feedback: {ja: F 分布の表を使える条件は、独立、正規、等分散、そして帰無仮説である。, en: The F table needs independence and normality with equal variances and a true null.}
    - right: {ja: 残差の平均平方は、母平均に差があっても誤差分散の不偏推定量である。, en: The residual mean square is unbiased for the error variance even if the means differ.}
      wrong: {ja: 水準間の平均平方は、母平均に差があっても誤差分散の不偏推定量である。, en: The between-groups mean square is unbiased for the error variance even if the means differ.}
      mistake: sums-of-squares-confused
      why: {ja: 残差は母平均の差の影響を受けない。水準間の平均平方の期待値は、差があると誤差分散より大きい。, en: Residuals are unaffected by differences in means. Such differences push the expected between-groups mean square above the error variance.}
      feedback: {ja: 1 つの群の値すべてに同じ数を足したとき、動かないほうの平均平方を考える。, en: Add a constant to one group and ask which mean square stays put.}
    - right: {ja: 帰無仮説が棄却されれば、少なくとも 1 組の母平均に差があると判断する。, en: If the null is rejected we conclude that at least two population means differ.}
      wrong: {ja: 帰無仮説が棄却されないとき、母平均は等しいと示される。, en: If the null is not rejected the population means are shown equal.}
      mistake: not-rejected-as-true
      why: {ja: 棄却すれば差があると判断する。棄却されないのは証拠が足りないということで、差を見逃している可能性がある。, en: Rejection is evidence of a difference. Not rejecting means too little evidence; a real difference may have been missed.}
      feedback: {ja: 検定で積極的に主張できるのは、対立仮説の側である。, en: A test can give positive support to the alternative alone.}
    - right: {ja: 母平均がすべて等しくても、F 比は 1 より大きくなることがある。, en: F can be above 1 even when the population means are all equal.}
      wrong: {ja: 母平均がすべて等しくても、F 比は 0 より小さくなることがある。, en: F can be below 0 even when the population means are all equal.}
      mistake: wrong-distribution
      why: {ja: F 比は 2乗の和から作った値の比なので 0 以上であり、帰無仮説のもとでも 1 の上下にばらつく。, en: F is a ratio of squares and so at least 0. Under the null it varies on both sides of 1.}
      feedback: {ja: F 分布は 0 から始まり、右に長い裾をもつ。t 分布とは形が違う。, en: 'Unlike t, the F distribution starts at 0 and has a long right tail.'}
    - right: {ja: 各群の標本サイズと水準間平方和（正の値）が同じなら、残差平方和が大きいほど p 値は大きい。, en: 'For fixed group sizes and a fixed positive between-groups sum, a larger residual sum of squares gives a larger p-value.'}
      wrong: {ja: 各群の標本サイズと水準間平方和（正の値）が同じなら、残差平方和が大きいほど p 値は小さい。, en: 'For fixed group sizes and a fixed positive between-groups sum, a larger residual sum of squares gives a smaller p-value.'}
      mistake: direction-reversed
      why: {ja: 分母が大きくなって F 比が小さくなるので、上側確率である p 値は大きくなる。, en: A larger denominator lowers F and so raises its upper-tail probability.}
      feedback: {ja: 群の中のばらつきが大きいほど、同じ平均の差も偶然で説明しやすい。, en: 'The noisier the groups, the more easily chance explains the same gaps.'}
    - right: {ja: 帰無仮説のもとで、F 比は分子の自由度が <<k - 1>> の F 分布に従う。, en: Under the null hypothesis F has <<k - 1>> numerator degrees of freedom.}
      wrong: {ja: 帰無仮説のもとで、F 比は分子の自由度が <<k>> の F 分布に従う。, en: Under the null hypothesis F has <<k>> numerator degrees of freedom.}
      mistake: n-for-n-minus-1
      why: {ja: 分子の自由度は、群の数から 1 を引いた <<k - 1>> である。, en: The numerator has the number of groups less 1. That is <<k - 1>>.}
      feedback: {ja: 群の平均を全体の平均と比べるので、自由に動ける平均は 1 つ減る。, en: The group means are measured from the grand mean. That ties one of them down.}
    - right: {ja: p 値は、帰無仮説のもとで観測値以上の F 比が出る確率である。, en: The p-value is the probability under the null of the observed F or more.}
      wrong: {ja: p 値は、観測された F 比のもとで帰無仮説が正しい確率である。, en: The p-value is the probability of the null hypothesis given the observed F.}
      mistake: p-as-hypothesis-probability
      why: {ja: p 値は、帰無仮説のもとで観測値以上の F 比が出る確率である。仮説が正しい確率ではない。, en: The p-value is the chance under the null of the observed F or more. It is not the probability of a hypothesis.}
      feedback: {ja: 何を仮定した上での確率かを見る。p 値の計算は、帰無仮説を仮定して始まる。, en: Ask what is being assumed. Working out a p-value starts by assuming the null.}
solution:
  - ja: 一元配置分散分析は、群の平均どうしのばらつき（水準間の平均平方）を、群の中のばらつき（残差の平均平方）で割った F 比を使う。何が違うと分子や分母が動くのかを、記述ごとに考える。
    en: One-way ANOVA uses F, the spread among group means (the between-groups mean square) over the spread within groups (the residual mean square). For each statement, ask what makes the top or the bottom move.
