title: {ja: 等分散の F 検定の性質, en: Properties of the F test of equal variances}
topic: testing.variance-ratio
level: 1
terms: [母分散の比の検定, F検定]
text:
  ja: |
    2 つの母集団からの独立な無作為標本で、不偏分散の比 $F = s_1^2/s_2^2$ により、母分散が等しいかを両側検定する。
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    Two independent random samples are used in a two-sided test of equal population variances, based on the ratio of unbiased variances $F = s_1^2/s_2^2$.
    Which of the statements are correct?
answer:
  statements:
    - right: {ja: 2 つの母平均が異なっていても、$F$ の分布は母平均が等しい場合と同じである。, en: '$F$ has the same distribution even when the population means differ.'}
      wrong: {ja: 2 つの母分散が異なっていても、$F$ の分布は母分散が等しい場合と同じである。, en: '$F$ has the same distribution even when the population variances differ.'}
      group: location
      mistake: terms-confused
      why: '[[不偏分散は各群の平均からの偏差で計算するので、母平均は影響しない。母分散が違えば、$F$ は母分散の比の分だけ伸び縮みする。|Each variance is taken about its own mean, so the means do not matter. Unequal variances stretch $F$ by their ratio.]]'
      feedback: '[[$F$ の式に入っているのは散らばりだけで、位置の情報は入っていない。|The formula for $F$ holds only spreads, and nothing about location.]]'
    - right: {ja: $F$ が 0 に十分近ければ、帰無仮説は棄却される。, en: 'If $F$ is close enough to 0, the null is rejected.'}
      wrong: {ja: $F$ が 1 に十分近ければ、帰無仮説は棄却される。, en: 'If $F$ is close enough to 1, the null is rejected.'}
      mistake: wrong-region
      why: '[[母分散が等しいとき $F$ は 1 の近くに出る。両側検定の棄却域は、0 に近い側と大きい側にある。|Equal variances put $F$ near 1. A two-sided test rejects near 0 and for large values.]]'
      feedback: '[[t 統計量は差なので 0 が「違いなし」だが、$F$ は比なので 1 が「違いなし」である。|For t, a difference, "no difference" is 0. For $F$, a ratio, it is 1.]]'
    - right: {ja: 両裾の確率を等しくとるとき、分子と分母の群を入れ替えても、検定の結論は変わらない。, en: 'With equal tails, swapping the groups never changes the verdict.'}
      wrong: {ja: 両裾の確率を等しくとるとき、分子と分母の群を入れ替えても、統計量の値は変わらない。, en: 'With equal tails, swapping the groups never changes the statistic.'}
      mistake: invariance-overlooked
      why: '[[統計量は逆数になる。棄却限界値も逆数になって上下が入れ替わるので、結論は同じである。|The statistic becomes its reciprocal. So do the critical values, which change places, and the verdict stays.]]'
      feedback: '[[$F = 4$ の例で考える。入れ替えると 1/4 になるが、「4 倍違う」という証拠の強さは同じである。|Try $F = 4$. Swapping gives 1/4, but the evidence of a fourfold gap is as strong.]]'
    - right: {ja: この検定は、2 つの母集団が正規分布に従うことを前提とする。, en: The test assumes that the two populations are normal.}
      wrong: {ja: この検定は、2 つの母集団が F 分布に従うことを前提とする。, en: The test assumes that the two populations follow F distributions.}
      mistake: wrong-distribution
      why: '[[前提は正規母集団である。正規分布から外れると、標本が大きくても有意水準が保たれないことがある。|It assumes normal populations. Without them the level may be wrong even in large samples.]]'
      feedback: '[[検定の名前は統計量の分布から来ている。データの分布と区別する。|The test is named for the distribution of its statistic, not of the data.]]'
    - right: {ja: 一方の群の値だけをすべて 2 倍すると、$F$ は 4 倍または 1/4 倍になる。, en: Doubling the values of just one group multiplies $F$ by 4 or by 1/4.}
      wrong: {ja: 一方の群の値だけをすべて 2 倍すると、$F$ は 2 倍または 1/2 倍になる。, en: Doubling the values of just one group multiplies $F$ by 2 or by 1/2.}
      mistake: scale-not-squared
      why: '[[値を 2 倍すると、その群の分散は $2^2 = 4$ 倍になる。|Doubling the values multiplies that group''s variance by $2^2 = 4$.]]'
      feedback: '[[値と同じ倍率で変わるのは標準偏差である。$F$ は分散の比である。|It is the SD that scales with the values. $F$ is a ratio of variances.]]'
    - right: {ja: 一方の群の値に 10 を足しても、$F$ は同じ値になる。, en: Adding 10 to the values of one group leaves $F$ the same.}
      wrong: {ja: 一方の群の値に 10 を掛けても、$F$ は同じ値になる。, en: Multiplying the values of one group by 10 leaves $F$ the same.}
      group: location
      mistake: shift-changes-spread
      why: '[[定数を足しても分散は変わらないが、10 を掛けると分散は 100 倍になる。|Adding a constant leaves a variance alone; multiplying by 10 makes it 100 times as large.]]'
      feedback: '[[その操作で、平均からの偏差が変わるかどうかを確かめる。|Check whether the operation changes the deviations from the mean.]]'
    - right: {ja: 帰無仮説が棄却されれば、母分散は異なると判断する。, en: 'If the null is rejected, we conclude that the population variances differ.'}
      wrong: {ja: 帰無仮説が棄却されれば、母分散は等しいと判断する。, en: 'If the null is rejected, we conclude that the population variances are equal.'}
      mistake: hypotheses-swapped
      why: '[[帰無仮説は「母分散は等しい」なので、棄却は「異なる」という判断である。|The null is equal variances, so a rejection concludes that they differ.]]'
      feedback: '[[「等分散の検定」という名前でも、等しいことを示す検定ではない。|Despite its name, a test of equal variances cannot show that they are equal.]]'
    - right: {ja: '$F(5, 10)$ の下側 2.5% 点は、$F(10, 5)$ の上側 2.5% 点の逆数である。', en: 'The lower 2.5% point of $F(5, 10)$ is the reciprocal of the upper 2.5% point of $F(10, 5)$.'}
      wrong: {ja: '$F(5, 10)$ の下側 2.5% 点は、$F(5, 10)$ の上側 2.5% 点の逆数である。', en: 'The lower 2.5% point of $F(5, 10)$ is the reciprocal of the upper 2.5% point of $F(5, 10)$.'}
      mistake: f-lower-point-wrong
      why: '[[逆数をとると分子と分母が入れ替わるので、自由度も入れ替わって $F(10, 5)$ になる。|A reciprocal swaps numerator and denominator, and so their degrees of freedom, giving $F(10, 5)$.]]'
      feedback: '[[「逆数」と「自由度の入れ替え」は 2 つで 1 組である。自由度の順序まで確かめる。|Inverting and swapping the degrees of freedom go together. Check their order.]]'
solution:
  - ja: 統計量 $F$ は、2 つの標本の不偏分散 $s_1^2$ と $s_2^2$ の比である。データへの操作で各分散がどうなるか、帰無仮説が何で、その下で比がどのあたりに出るかを考える。
    en: The statistic $F$ is the ratio of the samples' unbiased variances $s_1^2$ and $s_2^2$. Ask what an operation does to each variance, what the null says, and where the ratio tends to fall under it.
