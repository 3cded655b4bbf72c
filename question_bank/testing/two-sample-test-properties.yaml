topic: testing.two-means
level: 2
terms: [母平均の差の検定, 分散未知であるが等分散, プールした分散]
text:
  ja: 2 つの正規母集団から独立に無作為標本をとり、プールした分散による t 検定で、母平均が等しいかを両側検定する。標本平均の差は 0 でないとする。この検定について、最も適切なものを一つ選べ。
  en: Independent random samples from two normal populations are used in a two-sided pooled t test of equal means. The two sample means differ. Which statement is the most appropriate?
answer:
  sentence:
    - right:
        ja: 2 群の標本サイズが異なっていても使える。
        en: It can be used when the two sample sizes differ.
      wrong:
        ja: 2 群の標本サイズが等しいときに限って使える。
        en: It can be used only when the sample sizes are equal.
      group: sizes
      mistake: unneeded-condition
      why:
        ja: 標本サイズの違いは、重みと $1/n_1 + 1/n_2$ に反映される。
        en: The weights and the factor $1/n_1 + 1/n_2$ allow for unequal sizes.
    - right:
        ja: プールした分散は、必ず 2 つの不偏分散の小さい方以上、大きい方以下になる。
        en: The pooled variance is never outside the range of the two unbiased variances.
      wrong:
        ja: プールした分散は、2 つの不偏分散のどちらよりも大きくなることがある。
        en: The pooled variance may be larger than both of the two unbiased variances.
      group: pooled
      mistake: wrong-weights
      why:
        ja: プールした分散は 2 つの不偏分散の加重平均である。
        en: The pooled variance is a weighted mean of the two.
    - right:
        ja: プールした分散は、各群の平均からの偏差をもとに計算する。
        en: The pooled variance uses deviations from each group's own mean.
      wrong:
        ja: プールした分散は、2 群を合わせた平均からの偏差をもとに計算する。
        en: The pooled variance uses deviations from the mean of both groups together.
      group: pooled
      mistake: sums-of-squares-confused
      why:
        ja: プールした分散は群内のばらつきを推定するものなので、群間の差が入らないよう、偏差は各群の平均から測る。
        en: The pooled variance estimates the spread within groups, so deviations are taken from each group's own mean to keep the gap between groups out.
    - right:
        ja: 2 つの母分散は等しいと仮定するが、その値は未知でよい。
        en: The population variances are assumed equal, but their value may be unknown.
      wrong:
        ja: 2 つの母分散は異なってよいが、その値は既知でなければならない。
        en: The population variances may differ, but their values must be known.
      mistake: pooling-misapplied
      why:
        ja: 共通の未知の母分散を、プールした分散で推定する。
        en: The pooled variance estimates one common, unknown variance.
    - right:
        ja: 全データの単位を cm から mm に変えても、t 値は必ず同じになる。
        en: Changing all the data from cm to mm never changes t.
      wrong:
        ja: 全データの単位を cm から mm に変えると、t 値は 10 倍になる。
        en: Changing all the data from cm to mm multiplies t by 10.
      mistake: invariance-overlooked
      why:
        ja: 平均の差と標準誤差がともに 10 倍になり、比は変わらない。
        en: The difference and its standard error both grow tenfold, so their ratio stays the same.
    - right:
        ja: 2 群の順序を入れ替えても、p 値は必ず同じになる。
        en: Swapping the two groups always leaves the p-value the same.
      wrong:
        ja: 2 群の順序を入れ替えると、p 値が変わることがある。
        en: Swapping the two groups may change the p-value.
      mistake: invariance-overlooked
      why:
        ja: t 値の符号が変わるだけで、両側 p 値は絶対値で決まる。
        en: Only the sign of t changes, and a two-sided p-value depends on its size.
    - right:
        ja: 平均の差とプールした分散が同じで、各群のサイズが 4 倍なら、t 値は 2 倍になる。
        en: With the same difference and pooled variance, samples four times as large double t.
      wrong:
        ja: 平均の差とプールした分散が同じで、各群のサイズが 4 倍なら、t 値は 4 倍になる。
        en: With the same difference and pooled variance, samples four times as large quadruple t.
      mistake: n-for-sqrt-n
      why:
        ja: 標準誤差は $1/\sqrt{4}$ 倍、すなわち半分になる。
        en: The standard error is multiplied by $1/\sqrt{4}$, a half.
    - right:
        ja: 各群の母平均の 95% 信頼区間が重なっていても、5% 水準で有意になることがある。
        en: The test may be significant at 5% even if the two means' 95% intervals overlap.
      wrong:
        ja: 各群の母平均の 95% 信頼区間が重なっていれば、重なりの程度によらず 5% 水準で有意にならない。
        en: The test is never significant at 5% if the two means' 95% intervals overlap.
      mistake: ci-test-link-missed
      why:
        ja: 差の標準誤差は 2 つの標準誤差の和より小さくなりうる。検定に対応するのは差の信頼区間である。
        en: The difference's standard error can be less than the sum of the two. It is the interval for the difference that matches the test.
    - right:
        ja: 合計 40 人なら、20 人ずつに分ける方が、10 人と 30 人より検出力は高い。
        en: With 40 people in all, groups of 20 and 20 have more power than 10 and 30.
      wrong:
        ja: 合計 40 人なら、20 人ずつに分けても、10 人と 30 人でも検出力は同じである。
        en: With 40 people in all, groups of 20 and 20 have the same power as 10 and 30.
      group: sizes
      mistake: power-factors-misjudged
      why:
        ja: $1/20 + 1/20 < 1/10 + 1/30$ で、等分する方が標準誤差は小さい。
        en: As $1/20 + 1/20 < 1/10 + 1/30$, the even split has the smaller standard error.
solution:
  ja: 統計量は、平均の差を $\sqrt{s_p^2(1/n_1 + 1/n_2)}$ で割った値である。$s_p^2$ は、不偏分散を自由度で加重平均したプールした分散である。
  en: The statistic is the difference of means over $\sqrt{s_p^2(1/n_1 + 1/n_2)}$, where $s_p^2$ averages the unbiased variances by their degrees of freedom.
