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
    - right:
        ja: 有意水準 5% の両側 t 検定では、左右の裾に 2.5% ずつの棄却域をとる。
        en: A two-sided t test at the 5% level rejects in 2.5% of each tail.
      wrong:
        ja: 有意水準 5% の両側 t 検定では、左右の裾に 5% ずつの棄却域をとる。
        en: A two-sided t test at the 5% level rejects in 5% of each tail.
      group: sides
      mistake: one-tail-for-two
      why: {ja: 2 つの裾の確率の合計が有意水準になる。, en: The two tails together make up the level.}
    - right:
        ja: 同じ有意水準の z 検定で、片側では棄却され、両側では棄却されないことがある。
        en: At the same level, a one-sided z test may reject where the two-sided test does not.
      wrong:
        ja: 同じ有意水準の z 検定で、片側で棄却されれば、両側でも必ず棄却される。
        en: At the same level, if a one-sided z test rejects, the two-sided test always does too.
      group: sides
      mistake: two-tails-for-one
      why:
        ja: 5% で $z = 1.8$ なら、上側の限界値 1.645 は超えるが、両側の 1.96 は超えない。
        en: At 5%, $z = 1.8$ passes the one-sided 1.645 but not the two-sided 1.96.
    - right:
        ja: 母平均の検定の仮説は、必ず母平均についての主張として書く。
        en: In a test of a mean, the hypotheses are always claims about the population mean.
      wrong:
        ja: 母平均の検定の仮説は、標本平均についての主張として書くこともある。
        en: In a test of a mean, the hypotheses may be claims about the sample mean.
      mistake: parameter-for-statistic
      why:
        ja: 標本平均は観測すれば分かる。仮説は未知の母数について立てる。
        en: The sample mean is simply observed. Hypotheses concern the unknown parameter.
    - right:
        ja: 統計量が棄却域に入らないときは、「帰無仮説が誤りとはいえない」と結論する。
        en: If the statistic is outside the rejection region, the null has not been shown to be false.
      wrong:
        ja: 統計量が棄却域に入らないときは、「対立仮説が誤りと示された」と結論する。
        en: If the statistic is outside the rejection region, the alternative has been shown to be false.
      mistake: not-rejected-as-true
      why:
        ja: 棄却しないのは証拠が足りないということで、どちらの仮説の証明でもない。
        en: Not rejecting means a lack of evidence, and proves neither hypothesis.
solution:
  ja: 示したいことを対立仮説とし、その向きの裾に、帰無仮説の下での確率が有意水準となる棄却域をとる。
  en: The claim to be shown is the alternative. The rejection region lies in its direction and has the level as its probability under the null.
