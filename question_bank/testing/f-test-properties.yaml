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
    - right:
        ja: 2 つの母平均が異なっていても、この検定は使える。
        en: The test can be used when the population means differ.
      wrong:
        ja: 2 つの母平均が等しいときにしか、この検定は使えない。
        en: The test can be used only when the population means are equal.
      group: location
      mistake: unneeded-condition
      why:
        ja: 不偏分散は各群の平均からの偏差で計算するので、母平均の違いは影響しない。
        en: Each variance is taken about its own group's mean, so the means do not matter.
    - right:
        ja: $F$ が 1 より小さくても、帰無仮説を棄却することがある。
        en: The null may be rejected when $F$ is below 1.
      wrong:
        ja: $F$ が 1 より小さければ、その値によらず帰無仮説は棄却されない。
        en: The null is never rejected when $F$ is below 1.
      mistake: one-tail-for-two
      why:
        ja: 両側検定では、0 に近い側にも棄却域がある。
        en: A two-sided test also rejects for values near 0.
    - right:
        ja: 両裾の確率を等しくとれば、分子と分母の群を入れ替えても結論は必ず同じになる。
        en: With equal tails, swapping the groups always gives the same verdict.
      wrong:
        ja: 両裾の確率を等しくとっても、分子と分母の群を入れ替えると結論が変わることがある。
        en: Even with equal tails, swapping the groups may change the verdict.
      mistake: invariance-overlooked
      why:
        ja: 統計量も棄却限界値も逆数になり、上側と下側が入れ替わるだけである。
        en: The statistic and the critical values all become reciprocals, and the tails merely change places.
    - right:
        ja: 母集団が正規分布でないと、標本が大きくても有意水準が保たれないことがある。
        en: With non-normal populations the level may be wrong even in large samples.
      wrong:
        ja: 母集団が正規分布でなくても、標本が大きければ有意水準は必ずほぼ保たれる。
        en: With non-normal populations the level is always about right in large samples.
      mistake: condition-overlooked
      why:
        ja: 不偏分散のばらつきは母集団の尖度によるので、正規性からのずれの影響は大標本でも消えない。
        en: The spread of a sample variance depends on the kurtosis, and that effect does not fade as the sample grows.
    - right:
        ja: 一方の群の値だけをすべて 2 倍すると、$F$ は 4 倍または 1/4 倍になる。
        en: Doubling the values of just one group multiplies $F$ by 4 or by 1/4.
      wrong:
        ja: 一方の群の値だけをすべて 2 倍すると、$F$ は 2 倍または 1/2 倍になる。
        en: Doubling the values of just one group multiplies $F$ by 2 or by 1/2.
      mistake: scale-not-squared
      why:
        ja: 値を 2 倍すると、その群の分散は 4 倍になる。
        en: Doubling the values multiplies that group's variance by 4.
    - right:
        ja: 一方の群の値だけに同じ定数を足しても、$F$ は必ず同じ値になる。
        en: Adding a constant to the values of just one group never changes $F$.
      wrong:
        ja: 一方の群の値だけに同じ定数を足すと、$F$ は変わることがある。
        en: Adding a constant to the values of just one group may change $F$.
      group: location
      mistake: shift-changes-spread
      why: {ja: 平行移動しても分散は変わらない。, en: A shift leaves a variance unchanged.}
    - right:
        ja: 帰無仮説が棄却されなくても、母分散が等しいと示されたわけではない。
        en: If the null is not rejected, the population variances have still not been shown to be equal.
      wrong:
        ja: 帰無仮説が棄却されなければ、母分散が等しいと示されたことになる。
        en: If the null is not rejected, the population variances have thereby been shown to be equal.
      mistake: not-rejected-as-true
      why:
        ja: 小さな標本では、母分散が数倍違っても棄却されないことが多い。
        en: Small samples often miss a variance ratio of several times.
    - right:
        ja: $F(5, 10)$ の下側 2.5% 点は、$F(10, 5)$ の上側 2.5% 点の逆数である。
        en: The lower 2.5% point of $F(5, 10)$ is the reciprocal of the upper 2.5% point of $F(10, 5)$.
      wrong:
        ja: $F(5, 10)$ の下側 2.5% 点は、$F(5, 10)$ の上側 2.5% 点の逆数である。
        en: The lower 2.5% point of $F(5, 10)$ is the reciprocal of the upper 2.5% point of $F(5, 10)$.
      mistake: f-lower-point-wrong
      why:
        ja: 逆数をとると分子と分母が入れ替わるので、自由度も入れ替わる。
        en: Taking a reciprocal swaps numerator and denominator, and so their degrees of freedom.
solution:
  ja: 正規母集団で母分散が等しければ、$F$ は $F(n_1 - 1, n_2 - 1)$ に従う。1 から大きく離れたときに棄却する。
  en: For normal populations with equal variances, $F$ follows $F(n_1 - 1, n_2 - 1)$. We reject when it is far from 1.
