title: {ja: 検定の繰り返しとボンフェローニ法, en: Repeated tests and Bonferroni's method}
topic: anova.multiplicity
level: 2
terms: [第1種の過誤, 多重比較, ボンフェローニの不等式]
given:
  m: choice([4, 5, 8, 10])
steps:
  cut: 0.05 / m
text:
  ja: <<m>> 個の帰無仮説をそれぞれ検定する。正しい帰無仮説を各検定が棄却する確率は、その有意水準にちょうど等しい。第1種の過誤を 1 回以上犯す確率を「全体の過誤率」とよぶ。補正せずにそれぞれを有意水準 5% で行う「各 5% の検定」と、全体の有意水準を 0.05 と設定したボンフェローニ法について、最も適切なものを一つ選べ。
  en: Each of <<m>> null hypotheses is tested, and each test rejects a true null with probability exactly equal to its level. Call the chance of one or more Type I errors the overall rate. Consider plain 5% tests, with no correction, and Bonferroni's method with a stated overall level of 0.05. Which statement is the most appropriate?
answer:
  sentence:
    - right: {ja: '帰無仮説がすべて正しく検定が独立なら、各 5% の検定の全体の過誤率は $1 - 0.95^{<<m>>}$ である。', en: 'With all nulls true, independent 5% tests have an overall rate of $1 - 0.95^{<<m>>}$.'}
      wrong: {ja: 帰無仮説がすべて正しく検定が独立なら、各 5% の検定の全体の過誤率は $0.05 \times <<m>>$ である。, en: 'With all nulls true, independent 5% tests have an overall rate of $0.05 \times <<m>>$.'}
      group: rate
      feedback: {ja: 確率を単純に足すと、2 回以上誤る場合を重ねて数えてしまう。, en: Adding the chances counts the cases with several errors more than once.}
      mistake: bound-as-exact
      why: {ja: '全体の過誤率は、1 回も誤らない確率 $0.95^{<<m>>}$ を 1 から引いた値で、各回の過誤の確率の和より小さい。', en: 'The overall rate is 1 less the chance of no error, $0.95^{<<m>>}$, and is below the sum of the separate error rates.'}
    - right: {ja: 検定が互いに独立でなくても、ボンフェローニ法の全体の過誤率は 0.05 以下である。, en: Even if the tests are dependent the overall rate under Bonferroni's method is at most 0.05.}
      wrong: {ja: 検定が互いに独立でなくても、ボンフェローニ法の全体の過誤率は 0.05 ちょうどである。, en: Even if the tests are dependent the overall rate under Bonferroni's method is exactly 0.05.}
      group: guarantee
      mistake: bound-as-exact
      feedback: {ja: 不等式が与えるのは上限である。独立性は要らないが、実際の値までは決まらない。, en: The inequality gives a ceiling. It needs no independence but does not fix the actual rate.}
      why: {ja: 和事象の確率が各確率の和以下であることは、どんな事象でも成り立つ。, en: For any events the probability of their union is at most the sum of their probabilities.}
    - right: {ja: ボンフェローニ法では、各 p 値を <<m>> 倍して 0.05 と比べればよい。, en: Bonferroni's method multiplies each p-value by <<m>> and compares it with 0.05.}
      wrong: {ja: ボンフェローニ法では、各 p 値を <<m>> で割って 0.05 と比べればよい。, en: Bonferroni's method divides each p-value by <<m>> and compares it with 0.05.}
      group: rule
      mistake: multiplied-for-divided
      feedback: {ja: 補正は棄却しにくくするためのものである。p 値を小さくすると、逆に棄却しやすくなる。, en: The correction is there to make rejection harder. Shrinking a p-value would make it easier.}
      why: {ja: 有意水準を <<m>> で割ることは、p 値を <<m>> 倍することと同じである。, en: Dividing the level by <<m>> is the same as multiplying the p-value by <<m>>.}
    - right: {ja: ボンフェローニ法では、p 値が <<0.8 * cut>> の帰無仮説は棄却される。, en: Bonferroni's method rejects a null whose p-value is <<0.8 * cut>>.}
      wrong: {ja: ボンフェローニ法では、p 値が <<1.6 * cut>> の帰無仮説は棄却される。, en: Bonferroni's method rejects a null whose p-value is <<1.6 * cut>>.}
      feedback: {ja: 0.05 を下回るだけでは足りない。検定の回数で割った基準と比べる。, en: Being below 0.05 is not enough. Compare with the level divided by the number of tests.}
      group: rule
      mistake: multiplicity-ignored
      why: {ja: 棄却されるのは、p 値が $0.05 / <<m>> = <<cut>>$ を下回る帰無仮説である。, en: A null hypothesis is rejected when its p-value is below $0.05 / <<m>> = <<cut>>$.}
    - right: {ja: ボンフェローニ法を使うと、各 5% の検定より第2種の過誤の確率は大きくなる。, en: Bonferroni's method makes a Type II error more likely than testing at 5% does.}
      wrong: {ja: ボンフェローニ法を使うと、各 5% の検定より第2種の過誤の確率は小さくなる。, en: Bonferroni's method makes a Type II error less likely than testing at 5% does.}
      mistake: power-factors-misjudged
      feedback: {ja: 補正で減るのは第1種の過誤である。同じデータでは、2 つの過誤を同時には減らせない。, en: The correction cuts Type I errors. With the same data the two kinds cannot both fall.}
      why: {ja: 棄却域が狭くなるので、本当の差を見逃しやすくなる。, en: The rejection region shrinks and real differences are missed more often.}
    - right: {ja: ボンフェローニ法の全体の過誤率は、0.05 より小さくなることがある。, en: The overall rate under Bonferroni's method can be below 0.05.}
      feedback: {ja: ボンフェローニ法は安全側の方法で、設定した値は目標ではなく上限である。, en: The method errs on the safe side. The level that is set is a ceiling.}
      wrong: {ja: ボンフェローニ法の全体の過誤率は、0.05 より大きくなることがある。, en: The overall rate under Bonferroni's method can be above 0.05.}
      group: guarantee
      mistake: bound-as-exact
      why: {ja: 0.05 は、検定が従属でも成り立つ上限である。複数の過誤が同時に起こりうるなら、実際の値はそれより小さい。, en: The 0.05 is an upper bound even for dependent tests. If errors can happen together the real rate is lower.}
    - right: {ja: 帰無仮説がすべて正しいとき、各 5% の検定で棄却される個数の期待値は <<0.05 * m>> である。, en: 'With all nulls true, the expected number of rejections in 5% tests is <<0.05 * m>>.'}
      feedback: {ja: 0.05 は検定 1 回あたりの値である。個数の期待値は回数に比例する。, en: The 0.05 is for one test. The expected count grows with the number of tests.}
      wrong: {ja: 帰無仮説がすべて正しいとき、各 5% の検定で棄却される個数の期待値は 0.05 である。, en: 'With all nulls true, the expected number of rejections in 5% tests is 0.05.'}
      mistake: multiplicity-ignored
      why: {ja: 期待値は独立でなくても足せるので、$<<m>> \times 0.05 = <<0.05 * m>>$ である。, en: Expectations add with or without independence and give $<<m>> \times 0.05 = <<0.05 * m>>$.}
    - right: {ja: 最小の p 値だけを <<cut>> と比べて判定すれば、全体の過誤率は 0.05 以下に保たれる。, en: Judging only the smallest p-value against <<cut>> keeps the overall rate within 0.05.}
      wrong: {ja: 最小の p 値だけを 0.05 と比べて判定すれば、全体の過誤率は 0.05 以下に保たれる。, en: Judging only the smallest p-value against 0.05 keeps the overall rate within 0.05.}
      mistake: chosen-after-data
      feedback: {ja: 最小のものを選ぶ時点で、<<m>> 個すべてを見ている。検定が 1 回になったわけではない。, en: Picking the smallest means looking at all <<m>>. It does not make them one test.}
      why: {ja: 最小の p 値が 0.05 を下回ることは、どれか 1 つが下回ることと同じで、多重性は残る。基準は <<cut>> に下げる必要がある。, en: "The smallest p-value is below a cut-off whenever any one is, so this amounts to running all <<m>> tests. Bonferroni's cut-off, <<cut>>, keeps the overall rate within 0.05; a cut-off of 0.05 need not."}
    - right: {ja: ボンフェローニ法で棄却される仮説は、各 5% の検定でも必ず棄却される。, en: A null rejected by Bonferroni's method is always rejected by a plain 5% test.}
      wrong: {ja: 各 5% の検定で棄却される仮説は、ボンフェローニ法でも必ず棄却される。, en: A null rejected by a plain 5% test is always rejected by Bonferroni's method.}
      mistake: direction-reversed
      feedback: {ja: どちらの基準が厳しいかを考える。厳しい基準を通れば、緩い基準も通る。, en: Ask which cut-off is stricter. Passing the strict one implies passing the lax one.}
      why: {ja: p 値が <<cut>> 未満なら 0.05 未満でもあるが、逆は成り立たない。, en: A p-value below <<cut>> is also below 0.05 but not the other way round.}
    - right: {ja: 有意水準が検定ごとに違っても、合計が 0.05 なら全体の過誤率は必ず 0.05 以下である。, en: Unequal levels that add up to 0.05 always keep the overall rate within 0.05.}
      feedback: {ja: 平均が 0.05 というのは、補正をしない各 5% の検定でも成り立つ条件である。, en: Plain 5% tests also have levels that average 0.05.}
      wrong: {ja: 有意水準が検定ごとに違っても、平均が 0.05 なら全体の過誤率は必ず 0.05 以下である。, en: Unequal levels that average 0.05 always keep the overall rate within 0.05.}
      mistake: multiplicity-ignored
      why: {ja: ボンフェローニの不等式が与える全体の過誤率の上限は、各検定の有意水準の合計である。, en: Bonferroni's inequality bounds the overall rate by the sum of the tests' levels.}
solution:
  - ja: 検定を繰り返すほど、どれかで誤って棄却する機会が増える。ボンフェローニ法は、「どれかが起こる確率は、それぞれの確率の和以下」という不等式を使い、全体の有意水準を検定の回数で割って各検定に配る。
    en: Each extra test is another chance of a false rejection. Bonferroni's method rests on the fact that the chance of any of several events is at most the sum of their chances, and divides the overall level among the tests.
