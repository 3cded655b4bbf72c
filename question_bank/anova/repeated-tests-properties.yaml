topic: anova.multiplicity
level: 2
terms: [第1種の過誤, 多重比較, ボンフェローニの不等式]
given:
  m: choice([4, 5, 8, 10])
steps:
  cut: 0.05 / m
text:
  ja: <<m>> 個の帰無仮説をそれぞれ検定する。正しい帰無仮説を各検定が棄却する確率は、その有意水準にちょうど等しい。第1種の過誤を 1 回以上犯す確率を「全体の過誤率」とよぶ。補正せずにそれぞれを有意水準 5% で行う「各 5% の検定」と、全体の有意水準を 0.05 と設定したボンフェローニ法について、最も適切なものを一つ選べ。
  en: Each of <<m>> null hypotheses is tested, and each test rejects a true null with probability exactly equal to its level. Call the chance of one or more Type I errors the overall rate. Consider plain 5% tests, with no correction, and Bonferroni's method with a nominal overall level of 0.05. Which statement is the most appropriate?
answer:
  sentence:
    - right: {ja: '帰無仮説がすべて正しく検定が独立なら、各 5% の検定の全体の過誤率は $1 - 0.95^{<<m>>}$ である。', en: 'With all nulls true, independent 5% tests have an overall rate of $1 - 0.95^{<<m>>}$.'}
      wrong: {ja: 帰無仮説がすべて正しく検定が独立なら、各 5% の検定の全体の過誤率は $0.05 \times <<m>>$ である。, en: 'With all nulls true, independent 5% tests have an overall rate of $0.05 \times <<m>>$.'}
      group: rate
      mistake: bound-as-exact
      why: {ja: '全体の過誤率は、1 回も誤らない確率 $0.95^{<<m>>}$ を 1 から引いた値で、各回の過誤の確率の和より小さい。', en: 'The overall rate is 1 less the chance of no error, $0.95^{<<m>>}$, and is below the sum of the separate error rates.'}
    - right: {ja: ボンフェローニ法の保証は、検定が互いに独立でなくても成り立つ。, en: Bonferroni's guarantee holds even if the tests are dependent.}
      wrong: {ja: ボンフェローニ法の保証には、検定が互いに独立であることが必要である。, en: Bonferroni's guarantee requires the tests to be independent.}
      group: guarantee
      mistake: unneeded-condition
      why: {ja: 和事象の確率が各確率の和以下であることは、どんな事象でも成り立つ。, en: For any events the probability of their union is at most the sum of their probabilities.}
    - right: {ja: ボンフェローニ法では、各 p 値を <<m>> 倍して 0.05 と比べればよい。, en: Bonferroni's method multiplies each p-value by <<m>> and compares it with 0.05.}
      wrong: {ja: ボンフェローニ法では、各 p 値を <<m>> で割って 0.05 と比べればよい。, en: Bonferroni's method divides each p-value by <<m>> and compares it with 0.05.}
      group: rule
      mistake: multiplied-for-divided
      why: {ja: 有意水準を <<m>> で割ることは、p 値を <<m>> 倍することと同じである。, en: Dividing the level by <<m>> is the same as multiplying the p-value by <<m>>.}
    - right: {ja: ボンフェローニ法では、p 値が <<0.8 * cut>> の帰無仮説は棄却される。, en: Bonferroni's method rejects a null whose p-value is <<0.8 * cut>>.}
      wrong: {ja: ボンフェローニ法では、p 値が <<1.6 * cut>> の帰無仮説は棄却される。, en: Bonferroni's method rejects a null whose p-value is <<1.6 * cut>>.}
      group: rule
      mistake: multiplicity-ignored
      why: {ja: 棄却されるのは、p 値が $0.05 / <<m>> = <<cut>>$ を下回る帰無仮説である。, en: A null hypothesis is rejected when its p-value is below $0.05 / <<m>> = <<cut>>$.}
    - right: {ja: ボンフェローニ法を使うと、各 5% の検定より個々の検出力は下がる。, en: Bonferroni's method gives each test less power than testing at 5%.}
      wrong: {ja: ボンフェローニ法を使うと、各 5% の検定より第2種の過誤は減る。, en: Bonferroni's method gives fewer Type II errors than testing at 5%.}
      mistake: power-factors-misjudged
      why: {ja: 棄却域が狭くなるので、本当の差を見逃しやすくなる。, en: The rejection region shrinks and real differences are missed more often.}
    - right: {ja: ボンフェローニ法の全体の過誤率は、0.05 より小さくなることがある。, en: The overall rate under Bonferroni's method can be below 0.05.}
      wrong: {ja: ボンフェローニ法の全体の過誤率は、検定が従属だと 0.05 を超えることがある。, en: The overall rate under Bonferroni's method can exceed 0.05 if the tests are dependent.}
      group: guarantee
      mistake: bound-as-exact
      why: {ja: 0.05 は、検定が従属でも成り立つ上限である。複数の過誤が同時に起こりうるなら、実際の値はそれより小さい。, en: The 0.05 is an upper bound even for dependent tests. If errors can happen together the real rate is lower.}
    - right: {ja: 帰無仮説がすべて正しいとき、各 5% の検定で棄却される個数の期待値は <<0.05 * m>> である。, en: 'With all nulls true, the expected number of rejections in 5% tests is <<0.05 * m>>.'}
      wrong: {ja: 帰無仮説がすべて正しいとき、各 5% の検定で棄却される個数の期待値は 0.05 である。, en: 'With all nulls true, the expected number of rejections in 5% tests is 0.05.'}
      mistake: multiplicity-ignored
      why: {ja: 期待値は独立でなくても足せるので、$<<m>> \times 0.05 = <<0.05 * m>>$ である。, en: Expectations add with or without independence and give $<<m>> \times 0.05 = <<0.05 * m>>$.}
    - right: {ja: p 値が最小の検定だけを選んで 5% で判定すると、全体の過誤率が 0.05 以下になる保証はない。, en: Judging only the smallest p-value at 5% does not guarantee an overall rate within 0.05.}
      wrong: {ja: p 値が最小の検定だけを選んで 5% で判定すれば、全体の過誤率は 0.05 以下になると保証される。, en: Judging only the smallest p-value at 5% guarantees an overall rate within 0.05.}
      mistake: chosen-after-data
      why: {ja: 最小の p 値が 0.05 を下回ることは、どれか 1 つが下回ることと同じで、多重性は残る。, en: The smallest p-value is below 0.05 whenever any one is; the multiplicity remains.}
    - right: {ja: ボンフェローニ法で棄却される仮説は、各 5% の検定でも必ず棄却される。, en: A null rejected by Bonferroni's method is always rejected by a plain 5% test.}
      wrong: {ja: 各 5% の検定で棄却される仮説は、ボンフェローニ法でも必ず棄却される。, en: A null rejected by a plain 5% test is always rejected by Bonferroni's method.}
      mistake: direction-reversed
      why: {ja: p 値が <<cut>> 未満なら 0.05 未満でもあるが、逆は成り立たない。, en: A p-value below <<cut>> is also below 0.05 but not the other way round.}
    - right: {ja: 有意水準が検定ごとに違っても、合計が 0.05 なら全体の過誤率は必ず 0.05 以下である。, en: Unequal levels that add up to 0.05 always keep the overall rate within 0.05.}
      wrong: {ja: 有意水準が検定ごとに違っても、平均が 0.05 なら全体の過誤率は必ず 0.05 以下である。, en: Unequal levels that average 0.05 always keep the overall rate within 0.05.}
      mistake: multiplicity-ignored
      why: {ja: ボンフェローニの不等式が与える全体の過誤率の上限は、各検定の有意水準の合計である。, en: Bonferroni's inequality bounds the overall rate by the sum of the tests' levels.}
