title: {ja: 仮説の立て方と棄却域, en: Setting up hypotheses and rejection regions}
topic: testing.logic
level: 1
terms: [帰無仮説, 対立仮説, 両側検定と片側検定, 有意水準, 棄却域]
text:
  ja: |
    仮説の立て方と棄却域について考える。
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    Consider how hypotheses and rejection regions are set up.
    Which of the statements are correct?
answer:
  statements:
    - right:
        ja: 新製法で平均寿命が延びたことを示したいときは、「延びた」を対立仮説とする。
        en: To show that a new process lengthens mean life, make "it is longer" the alternative.
      wrong:
        ja: 新製法で平均寿命が延びたことを示したいときは、「延びた」を帰無仮説とする。
        en: To show that a new process lengthens mean life, make "it is longer" the null.
      mistake: hypotheses-swapped
      why:
        ja: 積極的に結論できるのは棄却したときだけなので、示したいことを対立仮説に置く。
        en: Only a rejection gives a positive conclusion, so the claim to be shown is the alternative.
      feedback: "[[帰無仮説は、否定するために立てる「変化なし」の仮説である。示したい主張がどちらに置かれているかを見る。|The null is the no-change claim, set up to be refuted. See where the claim to be shown has been put.]]"
    - right:
        ja: 片側検定の向きは、データを見る前に、調べる目的に基づいて決める。
        en: The direction of a one-sided test is chosen from the study's aim, before seeing the data.
      wrong:
        ja: 片側検定の向きは、データを見た後に、標本平均のずれに合わせて決める。
        en: The direction of a one-sided test is chosen from the sample mean, after seeing the data.
      mistake: chosen-after-data
      why:
        ja: データに合わせて向きを選ぶと、第1種の過誤の確率が有意水準の 2 倍になる。
        en: Picking the side to suit the data makes the Type I error rate twice the stated level.
      feedback: "[[出た側に合わせて向きを選ぶと、実際には両方の裾で棄却していることになる。|Choosing the side that came up amounts to rejecting in both tails.]]"
    - right:
        ja: 棄却限界値は、帰無仮説の下での検定統計量の分布から求める。
        en: The critical value comes from the statistic's distribution under the null.
      wrong:
        ja: 棄却限界値は、対立仮説の下での検定統計量の分布から求める。
        en: The critical value comes from the statistic's distribution under the alternative.
      mistake: wrong-hypothesis-assumed
      why:
        ja: 帰無仮説の下で棄却域に入る確率が有意水準以下になるように決める。
        en: It is set so that, under the null, the region's probability is at most the level.
      feedback: "[[対立仮説が決めるのは棄却域の向きである。境界の位置は、誤って棄却する確率から決まる。|The alternative sets the direction of the region. The chance of a false rejection sets its boundary.]]"
    - right:
        ja: z 検定で有意水準を 5% から 1% に変えると、棄却域は狭くなる。
        en: Changing a z test's level from 5% to 1% shrinks its rejection region.
      wrong:
        ja: z 検定で有意水準を 5% から 1% に変えると、棄却域は広くなる。
        en: Changing a z test's level from 5% to 1% widens its rejection region.
      mistake: direction-reversed
      why:
        ja: 両側なら棄却域は $|z| > 1.96$ から $|z| > 2.58$ に変わる。
        en: A two-sided region changes from $|z| > 1.96$ to $|z| > 2.58$.
      feedback: "[[棄却限界値が大きくなることと、棄却域が広くなることを混同しやすい。有意水準は棄却域の確率である。|A larger critical value is easily mistaken for a larger region. The level is the probability of the region.]]"
    - right:
        ja: 対立仮説が $\mu < \mu_0$ の t 検定では、棄却域を分布の下側にとる。
        en: A t test with alternative $\mu < \mu_0$ rejects in the lower tail.
      wrong:
        ja: 対立仮説が $\mu < \mu_0$ の t 検定では、棄却域を分布の上側にとる。
        en: A t test with alternative $\mu < \mu_0$ rejects in the upper tail.
      mistake: wrong-tail
      why:
        ja: 対立仮説が正しいと $\bar{x} - \mu_0$ は負になりやすいので、下側で棄却する。
        en: Under that alternative $\bar{x} - \mu_0$ tends to be negative, so the lower tail rejects.
      feedback: "[[数表が上側の点を載せていても、棄却域の側は対立仮説の不等号の向きで決まる。|The tables list upper points, but the inequality in the alternative decides the tail.]]"
    - right:
        ja: 有意水準 5% の両側 t 検定では、左右の裾に 2.5% ずつの棄却域をとる。
        en: A two-sided t test at the 5% level rejects in both tails, 2.5% each.
      wrong:
        ja: 有意水準 5% の両側 t 検定では、左右の裾に 5% ずつの棄却域をとる。
        en: A two-sided t test at the 5% level rejects in both tails, 5% each.
      group: sides
      mistake: one-tail-for-two
      why: {ja: 2 つの裾の確率の合計が有意水準になる。, en: The two tails together make up the level.}
      feedback: "[[左右の確率を足して 5% になるかを確かめる。|Check whether the two tails add up to 5%.]]"
    - right: {ja: 同じ有意水準の z 検定で、両側で棄却されれば、ずれの向きの片側でも必ず棄却される。, en: 'At the same level, if a two-sided z test rejects, the one-sided test in the observed direction always does too.'}
      wrong: {ja: 同じ有意水準の z 検定で、ずれの向きの片側で棄却されれば、両側でも必ず棄却される。, en: 'At the same level, if a one-sided z test in the observed direction rejects, the two-sided test always does too.'}
      group: sides
      mistake: two-tails-for-one
      why: '[[5% の棄却限界値は片側が 1.645、両側が 1.96 である。$z = 1.8$ は片側でだけ棄却される。|At 5% the critical value is 1.645 for one side and 1.96 for two. $z = 1.8$ rejects only one-sidedly.]]'
      feedback: '[[両側検定は棄却域が 2 つある分、それぞれは狭い。どちらの限界値が遠いかを比べる。|A two-sided test has two regions, but each is smaller. Compare which cut-off is further out.]]'
    - right: {ja: 平均の検定の仮説は、母平均についての主張として書く。, en: 'In a test of a mean, the hypotheses are claims about the population mean.'}
      wrong: {ja: 平均の検定の仮説は、標本平均についての主張として書く。, en: 'In a test of a mean, the hypotheses are claims about the sample mean.'}
      mistake: parameter-for-statistic
      why: '[[標本平均は観測すれば分かる。仮説は未知の母平均について立てる。|The sample mean is simply observed. Hypotheses concern the unknown population mean.]]'
      feedback: '[[計算に使う値と、知りたい値を区別する。標本の値は判断の材料である。|Separate the value you compute with from the one you want to know. The sample is the evidence.]]'
    - right: {ja: 統計量が棄却域に入らないときは、「帰無仮説が誤りとはいえない」と結論する。, en: 'When the statistic is outside the rejection region, we conclude "the null has not been shown to be false".'}
      wrong: {ja: 統計量が棄却域に入ったときは、「帰無仮説が誤りとはいえない」と結論する。, en: 'When the statistic is inside the rejection region, we conclude "the null has not been shown to be false".'}
      mistake: verdict-reversed
      why: '[[棄却域に入れば帰無仮説を棄却する。入らなければ証拠不足で、「誤りとはいえない」にとどまる。|Inside the region we reject the null. Outside it the evidence is lacking, and the null is merely not shown false.]]'
      feedback: '[[棄却域は信頼区間のような「もっともらしい範囲」ではなく、帰無仮説の下でまれな範囲である。|The region is not a plausible range like a confidence interval. It holds what is rare under the null.]]'
solution:
  - ja: 検定は背理法に似ている。仮説を 1 つ仮定し、その下でめったに起こらない結果が出たら仮定を捨てる。何を仮定し、「めったに起こらない範囲」をどこにどれだけとるかを考える。
    en: A test resembles proof by contradiction. Assume one hypothesis, and drop it if the result would be rare under it. Think about what is assumed, and where and how large the rare range is.
