title: {ja: 信頼区間の意味, en: What a confidence interval means}
topic: estimation.ci-meaning
level: 1
terms: [信頼区間, 信頼係数]
given:
  lo: integer(260, 310)
  hi: lo + integer(6, 20, 2)
text:
  ja: ある農園のりんごの重さ（g）は正規分布に従う。無作為標本から t 分布を使って母平均 $\mu$ の 95% 信頼区間を求めると [<<lo>>, <<hi>>] であった（架空のデータ）。この区間について、最も適切なものを一つ選べ。
  en: The weights (g) of a farm's apples are normal. A random sample gave the 95% t interval [<<lo>>, <<hi>>] for the population mean $\mu$ (fictitious data). Which statement is the most appropriate?
answer:
  sentence:
    - right: {ja: 抽出を繰り返すと、約 95% の回で、その回に作った区間が $\mu$ を含む。, en: 'Over repeated samples, the interval made each time contains $\mu$ about 95% of the time.'}
      wrong: {ja: '抽出を繰り返すと、約 95% の回で、区間 [<<lo>>, <<hi>>] が $\mu$ を含む。', en: 'Over repeated samples, the interval [<<lo>>, <<hi>>] contains $\mu$ about 95% of the time.'}
      group: random
      mistake: ci-as-probability
      why: {ja: 95% は区間の作り方の性質である。定数 $\mu$ は、この区間に入っているかいないかのどちらかである。, en: The 95% belongs to the method. The constant $\mu$ is either in this interval or not.}
      feedback: {ja: 繰り返すたびに動くものがあるかを見る。数値の決まった区間と $\mu$ は、どちらも動かない。, en: Ask what moves between samples. Neither a stated interval nor $\mu$ does.}
    - right: {ja: 標本ごとに変わるのは区間の両端で、$\mu$ は定数である。, en: 'The limits vary from sample to sample, while $\mu$ is fixed.'}
      wrong: {ja: 標本ごとに変わるのは $\mu$ で、区間の両端は定数である。, en: '$\mu$ varies from sample to sample, while the limits are fixed.'}
      group: random
      mistake: parameter-for-statistic
      why: {ja: 両端は標本から計算する統計量で、母平均は未知の定数である。, en: The limits are statistics; the population mean is an unknown constant.}
      feedback: {ja: 未知であることと、変動することは違う。農園全体の平均は、どのりんごを選んでも同じである。, en: Unknown is not the same as varying. The farm's mean is the same whichever apples are picked.}
    - right: {ja: この区間は、農園全体の平均の重さがありそうな範囲を表す。, en: The interval is a plausible range for the farm's mean weight.}
      wrong: {ja: この区間は、農園全体の 95% のりんごの重さが入る範囲を表す。, en: The interval is the range holding 95% of the farm's weights.}
      mistake: ci-as-data-range
      why: {ja: 区間は母平均についてのもので、標本が大きければ個々の重さの散らばりよりずっと狭い。, en: The interval is for the mean; in a large sample it is far narrower than the spread of single weights.}
      feedback: {ja: 標本を増やすと区間は縮むが、りんごの重さのばらつきは縮まない。両者は別のものである。, en: 'More data shrink the interval, but not the spread of the apples. They are different things.'}
    - right: {ja: この方法で作る区間は、その標本の標本平均を必ず含む。, en: An interval made this way always contains its own sample mean.}
      wrong: {ja: この方法で作る区間は、その母集団の母平均を必ず含む。, en: An interval made this way always contains its own population mean.}
      mistake: parameter-for-statistic
      why: {ja: 標本平均は区間の中心である。母平均は、20 回に 1 回ほど区間から外れる。, en: The sample mean is the centre. The population mean is missed about one time in 20.}
      feedback: {ja: 2 つの平均を区別する。区間は、分かっている平均を中心にして、分からない平均を狙う。, en: Tell the two means apart. The interval is built round the known one to catch the unknown one.}
    - right: {ja: 同じ標本から求めた 99% 信頼区間は、必ずこの区間を含む。, en: The 99% interval from the same sample always contains this one.}
      wrong: {ja: 同じ標本から求めた 90% 信頼区間は、必ずこの区間を含む。, en: The 90% interval from the same sample always contains this one.}
      mistake: ci-width-misjudged
      why: {ja: 中心は同じで、信頼係数が高いほどパーセント点が大きく、区間は広い。, en: 'The centre is the same, and a higher level has a larger percentage point and a wider interval.'}
      feedback: {ja: 信頼係数が高いことを「精密で狭い」と考えやすい。外しにくくするには、網を広げるしかない。, en: 'A higher level sounds more precise, but to miss less often the net must be wider.'}
    - right: {ja: この区間から判断すると、$\mu$ は <<hi + 2>> と異なるといえる。, en: The interval lets us conclude that $\mu$ differs from <<hi + 2>>.}
      wrong: {ja: この区間から判断すると、$\mu$ は <<hi - 2>> と異なるといえる。, en: The interval lets us conclude that $\mu$ differs from <<hi - 2>>.}
      mistake: ci-test-link-missed
      why: {ja: 母平均と異なるといえるのは、信頼区間の外の値である。<<hi + 2>> は外、<<hi - 2>> は中にある。, en: 'Only values outside the interval are ruled out. <<hi + 2>> is outside and <<hi - 2>> inside.'}
      feedback: {ja: 区間の中心から離れていても、中にある値は否定できない。その値を上限 <<hi>> と比べる。, en: 'A value inside is not ruled out, even far from the centre. Compare it with the upper limit, <<hi>>.'}
    - right: {ja: 標本サイズを増やしても、この方法の区間が $\mu$ を含む確率は変わらない。, en: A larger sample leaves the method's chance of covering $\mu$ unchanged.}
      wrong: {ja: 標本サイズを増やしても、この方法の区間の平均的な幅は変わらない。, en: A larger sample leaves the method's average width unchanged.}
      mistake: ci-width-misjudged
      why: {ja: 標本サイズを増やすと幅は狭くなりやすいが、$\mu$ を含む確率は 95% のままである。, en: 'A larger sample tends to give a narrower interval, but the chance of covering $\mu$ stays at 95%.'}
      feedback: {ja: 当たる確率は先に決めておくものである。標本を増やした効果は幅に現れる。, en: The chance of covering is chosen in advance. More data show up in the width.}
    - right: {ja: 同じサイズの標本をとり直すと、区間の幅は変わることがある。, en: A new sample of the same size may give a different width.}
      wrong: {ja: 同じサイズの標本をとり直すと、t 分布の自由度は変わることがある。, en: A new sample of the same size may give different degrees of freedom.}
      mistake: dependence-overlooked
      why: {ja: 自由度は「標本サイズ − 1」で一定だが、幅は標本の標準偏差に比例し、標本ごとに変わる。, en: 'The degrees of freedom stay at the sample size less 1, but the width follows the sample SD, which varies.'}
      feedback: {ja: 観測した値から計算するものと、個数だけで決まるものを分けて考える。, en: Separate what is computed from the values from what their number alone fixes.}
    - right: {ja: 標本平均の標準誤差は、<<(hi - lo) / 2>> g より小さい。, en: The standard error of the mean is less than <<(hi - lo) / 2>> g.}
      wrong: {ja: 標本平均の標準誤差は、<<(hi - lo) / 2>> g より大きい。, en: The standard error of the mean is more than <<(hi - lo) / 2>> g.}
      mistake: critical-value-dropped
      why: {ja: 幅の半分 <<(hi - lo) / 2>> は、標準誤差に 1.96 より大きい t 分布の点を掛けた値である。, en: The half-width <<(hi - lo) / 2>> is the standard error times a t point above 1.96.}
      feedback: {ja: 幅の半分から標準誤差に戻すには、t 分布の点で割る。, en: 'To get from the half-width to the standard error, divide by the t point.'}
solution:
  - ja: この区間は「標本平均 ± t 分布の点 × 標準誤差」で作る。信頼係数は、同じ方法で区間を作り続けたときに母数を含む割合である。標本から計算する量と、母集団で決まっている量を区別して読む。
    en: The interval is the sample mean ± a t point × the standard error. The level is the long-run share of such intervals that contain the parameter. Keep apart what comes from the sample and what is fixed by the population.
