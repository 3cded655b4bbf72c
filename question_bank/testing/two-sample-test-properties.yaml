title: {ja: 2 標本 t 検定の性質, en: Properties of the two-sample t test}
topic: testing.two-means
level: 2
terms: [母平均の差の検定, 分散未知であるが等分散, プールした分散]
text:
  ja: 2 つの正規母集団から独立に無作為標本をとり、プールした分散による t 検定で、母平均が等しいかを両側検定する。標本平均の差は 0 でないとする。この検定について、最も適切なものを一つ選べ。
  en: Independent random samples from two normal populations are used in a two-sided pooled t test of equal means. The two sample means differ. Which statement is the most appropriate?
answer:
  sentence:
    - right: {ja: 他の前提が満たされていれば、2 群の標本サイズが異なっていても、第1種の過誤の確率は有意水準に一致する。, en: 'Even with unequal sample sizes, the Type I error rate equals the level, given the other assumptions.'}
      wrong: {ja: 他の前提が満たされていれば、2 群の母分散が異なっていても、第1種の過誤の確率は有意水準に一致する。, en: 'Even with unequal population variances, the Type I error rate equals the level, given the other assumptions.'}
      group: sizes
      mistake: pooling-misapplied
      why: '[[標本サイズの違いは式に織り込まれている。等分散は前提で、崩れると過誤の確率がずれる。|The formula allows for unequal sizes. Equal variances are assumed, and without them the error rate drifts.]]'
      feedback: '[[分散を 1 つにまとめてよい理由を考えると、何が等しくなければならないかが分かる。|Ask why one variance may serve for both groups; that shows what has to be equal.]]'
    - right: {ja: プールした分散は、必ず 2 つの不偏分散の小さい方以上になる。, en: The pooled variance is always at least the smaller of the two unbiased variances.}
      wrong: {ja: プールした分散は、必ず 2 つの不偏分散の大きい方以上になる。, en: The pooled variance is always at least the larger of the two unbiased variances.}
      group: pooled
      mistake: wrong-weights
      why: '[[プールした分散は 2 つの不偏分散の加重平均なので、両者の間にある。|The pooled variance is a weighted mean of the two, so it lies between them.]]'
      feedback: '[[「プールする」は足すことではなく、平均することである。|To pool is to average, not to add.]]'
    - right: {ja: プールした分散は、各群の平均からの偏差をもとに計算する。, en: The pooled variance uses deviations from each group's own mean.}
      wrong: {ja: プールした分散は、2 群を合わせた平均からの偏差をもとに計算する。, en: The pooled variance uses deviations from the mean of both groups together.}
      group: pooled
      mistake: sums-of-squares-confused
      why: '[[群内のばらつきを推定するので、偏差は各群の平均から測る。|It estimates the spread within groups, so deviations are from each group''s own mean.]]'
      feedback: '[[データを混ぜてから分散を求めると、調べたい平均の差までばらつきに入ってしまう。|Mixing the data first would count the very difference being tested as spread.]]'
    - right: {ja: 2 つの母分散は、未知で互いに等しいと仮定する。, en: The population variances are assumed unknown and equal.}
      wrong: {ja: 2 つの母分散は、既知で互いに異なると仮定する。, en: The population variances are assumed known and unequal.}
      group: sizes
      mistake: pooling-misapplied
      why: '[[共通の未知の母分散を、プールした分散で推定する。|The pooled variance estimates one common, unknown variance.]]'
      feedback: '[[母分散が既知なら z 検定、未知で等しいとは限らないならウェルチの検定になる。|Known variances lead to a z test, and unknown, possibly unequal ones to Welch''s.]]'
    - right: {ja: 全データの単位を cm から mm に変えると、標準誤差は 10 倍になる。, en: Changing all the data from cm to mm multiplies the standard error by 10.}
      wrong: {ja: 全データの単位を cm から mm に変えると、t 値は 10 倍になる。, en: Changing all the data from cm to mm multiplies t by 10.}
      mistake: invariance-overlooked
      why: '[[平均の差と標準誤差がともに 10 倍になり、その比である t 値は変わらない。|The difference and its standard error both grow tenfold, so their ratio t stays the same.]]'
      feedback: '[[その量に cm の単位が付くかどうかを考える。|Ask whether the quantity is measured in cm.]]'
    - right: {ja: 2 群の順序を入れ替えても、p 値は同じ値になる。, en: Swapping the two groups leaves the p-value the same.}
      wrong: {ja: 2 群の順序を入れ替えても、t 値は同じ値になる。, en: Swapping the two groups leaves t the same.}
      mistake: sign-ignored
      why: '[[t 値は符号が変わる。両側 p 値は絶対値で決まるので変わらない。|The sign of t changes. A two-sided p-value depends on its size, and stays.]]'
      feedback: '[[引き算の順序が効く量と、両方の裾を数える量を区別する。|Separate what depends on the order of subtraction from what counts both tails.]]'
    - right: {ja: 平均の差とプールした分散が同じで、各群のサイズが 4 倍なら、t 値は 2 倍になる。, en: 'With the same difference and pooled variance, making both samples four times as large doubles t.'}
      wrong: {ja: 平均の差とプールした分散が同じで、各群のサイズが 4 倍なら、t 値は 4 倍になる。, en: 'With the same difference and pooled variance, making both samples four times as large quadruples t.'}
      mistake: n-for-sqrt-n
      why: '[[標準誤差は $1/\sqrt{4}$ 倍、すなわち半分になるので、t 値は 2 倍になる。|The standard error is multiplied by $1/\sqrt{4}$, a half, so t doubles.]]'
      feedback: '[[標本サイズは根号の中に入っている。|The sample sizes are under the root.]]'
    - right: {ja: 母平均の差の 95% 信頼区間が 0 を含んでいれば、5% 水準で有意にならない。, en: 'If the 95% interval for the difference contains 0, the test is not significant at 5%.'}
      wrong: {ja: 各群の母平均の 95% 信頼区間が少しでも重なっていれば、5% 水準で有意にならない。, en: 'If the two means'' 95% intervals overlap at all, the test is not significant at 5%.'}
      mistake: ci-test-link-missed
      why: '[[検定に対応するのは、同じ標準誤差で作った差の信頼区間である。各群の区間が少し重なっても有意になりうる。|The test matches the interval for the difference, built on the same standard error. The groups'' own intervals can overlap a little and yet differ significantly.]]'
      feedback: '[[重なりを見るのは標準誤差を足すことに当たるが、差の標準誤差はその和より小さい。|Judging by overlap adds the standard errors, but the difference''s is less than their sum.]]'
    - right: {ja: 母分散が等しく合計 40 人なら、20 人ずつに分ける方が、10 人と 30 人より検出力は高い。, en: 'With equal variances and 40 people in all, groups of 20 and 20 have more power than 10 and 30.'}
      wrong: {ja: 母分散が等しく合計 40 人なら、20 人ずつに分ける方が、10 人と 30 人より検出力は低い。, en: 'With equal variances and 40 people in all, groups of 20 and 20 have less power than 10 and 30.'}
      mistake: power-factors-misjudged
      why: '[[$1/20 + 1/20 < 1/10 + 1/30$ で、等分する方が標準誤差は小さく、検出力は高い。|As $1/20 + 1/20 < 1/10 + 1/30$, the even split has the smaller standard error and more power.]]'
      feedback: '[[差の精度は、小さい方の群に強く左右される。|The smaller group does most to limit the precision of a difference.]]'
solution:
  - ja: 統計量は、平均の差を標準誤差 $\sqrt{s_p^2(1/n_1 + 1/n_2)}$ で割った値である。$s_p^2$ はプールした分散、$n_1$、$n_2$ は標本サイズである。各記述が式のどの部分に関わるかを考える。
    en: The statistic is the difference of means over the standard error $\sqrt{s_p^2(1/n_1 + 1/n_2)}$, with pooled variance $s_p^2$ and sample sizes $n_1$, $n_2$. Ask which part of it each statement concerns.
