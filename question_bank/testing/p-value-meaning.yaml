topic: testing.logic
level: 1
terms: [仮説検定の理論, p値, 有意水準]
text:
  ja: 仮説検定の p 値について、最も適切なものを一つ選べ。
  en: Which statement about the p-value of a test is the most appropriate?
answer:
  sentence:
    - right:
        ja: p 値は、帰無仮説の下で、観測値以上に極端な結果が得られる確率である。
        en: It is the probability, under the null, of a result at least as extreme as the one observed.
      wrong:
        ja: p 値は、観測値が得られたという条件の下で、帰無仮説が正しい確率である。
        en: It is the probability, given the result that was observed, that the null hypothesis is true.
      group: definition
      mistake: p-as-hypothesis-probability
      why:
        ja: p 値は帰無仮説を仮定して計算するデータについての確率で、仮説についての確率ではない。
        en: It is a probability about data, worked out by assuming the null, and not a probability of a hypothesis.
    - right:
        ja: 有意水準 1% で棄却されるなら、同じ検定は 5% でも必ず棄却される。
        en: A test that rejects at the 1% level always rejects at 5% too.
      wrong:
        ja: 有意水準 1% で棄却されても、同じ検定が 5% では棄却されないことがある。
        en: A test that rejects at the 1% level may fail to reject at 5%.
      mistake: direction-reversed
      why:
        ja: p 値が 0.01 以下なら、0.05 以下でもある。
        en: A p-value of at most 0.01 is also at most 0.05.
    - right:
        ja: p 値が 0.6 であっても、帰無仮説が正しいと示されたわけではない。
        en: The null hypothesis has not been shown true by a p-value of 0.6.
      wrong:
        ja: p 値が 0.6 であれば、帰無仮説が正しいと示されたことになる。
        en: The null hypothesis has been shown true when the p-value is 0.6.
      mistake: not-rejected-as-true
      why:
        ja: 大きな p 値は否定する証拠が足りないことを表すだけで、標本が小さければ差があってもよく起こる。
        en: A large p-value means too little evidence against the null, which is common in a small sample even when it is false.
    - right:
        ja: 母平均の差がごく小さくても、標本が大きければ p 値は小さくなりうる。
        en: A tiny difference of population means can give a small p-value in a large sample.
      wrong:
        ja: 2 つの研究を比べると、p 値が小さい研究の方が母平均の差は大きい。
        en: Of two studies, the one with the smaller p-value has the larger difference of population means.
      mistake: significance-as-size
      why:
        ja: p 値は差の大きさだけでなく、標本サイズとばらつきにもよる。
        en: The p-value depends on the sample size and the spread as well as on the size of the difference.
    - right:
        ja: 同じデータの p 値は、有意水準が 5% か 1% かによらず同じ値である。
        en: Changing the level from 5% to 1% never changes the p-value of the same data.
      wrong:
        ja: 有意水準を 5% から 1% に変えると、同じデータの p 値が変わることがある。
        en: Changing the level from 5% to 1% may change the p-value of the same data.
      mistake: p-for-alpha
      why:
        ja: p 値はデータと仮説から決まる。有意水準は、それと比べる基準である。
        en: The data and the hypotheses fix the p-value. The level is only what it is compared with.
    - right:
        ja: t 検定の両側 p 値は、観測された向きの片側 p 値の 2 倍である。
        en: A t test's two-sided p-value is twice the one-sided value in the observed direction.
      wrong:
        ja: t 検定の両側 p 値は、観測された向きの片側 p 値の半分である。
        en: A t test's two-sided p-value is half the one-sided value in the observed direction.
      mistake: one-tail-for-two
      why:
        ja: t 分布は左右対称で、両側 p 値は同じ面積の 2 つの裾を合わせたものである。
        en: The t distribution is symmetric, and the two-sided value adds two tails of equal area.
    - right:
        ja: 自由度が同じ両側 t 検定では、t 値の絶対値が大きいほど p 値は小さい。
        en: In two-sided t tests on equal degrees of freedom, a larger absolute t has a smaller p-value.
      wrong:
        ja: 自由度が同じ両側 t 検定では、t 値の絶対値が大きい方が p 値も大きいことがある。
        en: In two-sided t tests on equal degrees of freedom, a larger absolute t may have a larger p-value.
      mistake: direction-reversed
      why:
        ja: p 値は観測値より外側の面積なので、観測値が 0 から離れるほど小さい。
        en: The p-value is the area beyond the observed value, which shrinks as that value moves away from 0.
    - right:
        ja: 帰無仮説が正しくても、p 値が 0.01 を下回ることがある。
        en: The p-value can fall below 0.01 even when the null hypothesis is true.
      wrong:
        ja: 帰無仮説が正しければ、p 値は必ず 0.01 を上回る。
        en: The p-value is always above 0.01 when the null hypothesis is true.
      mistake: rejected-as-proof
      why:
        ja: 連続型の統計量なら、帰無仮説が正しくても、p 値は確率 0.01 で 0.01 を下回る。
        en: With a continuous statistic, the p-value falls below 0.01 with probability 0.01 even when the null hypothesis is true.
    - right:
        ja: 片側検定の p 値は、0.5 を超えることがある。
        en: The p-value of a one-sided test can exceed 0.5.
      wrong:
        ja: 片側検定の p 値は、常に 0.5 以下である。
        en: The p-value of a one-sided test never exceeds 0.5.
      mistake: wrong-tail
      why:
        ja: 対立仮説と逆向きの結果なら 0.5 を超える。上側の z 検定で $z = -1$ なら p 値は約 0.84 である。
        en: It does when the result points away from the alternative. An upper-tail test with $z = -1$ has a p-value of about 0.84.
    - right:
        ja: p 値が 0.03 のとき、有意水準が 3% より大きければ帰無仮説は棄却される。
        en: With a p-value of 0.03, the null hypothesis is rejected at levels above 3%.
      wrong:
        ja: p 値が 0.03 のとき、対立仮説が正しい確率は 97% であるといえる。
        en: With a p-value of 0.03, the alternative hypothesis is true with probability 97%.
      group: definition
      mistake: p-as-hypothesis-probability
      why:
        ja: p 値が表すのは、帰無仮説を棄却できる有意水準の下限である。どちらの仮説についても、それが正しい確率は p 値からは分からない。
        en: A p-value is the lowest level at which the null hypothesis is rejected. It does not give the probability of either hypothesis.
solution:
  ja: p 値は、帰無仮説の下で観測値以上に極端な結果が出る確率で、有意水準以下なら帰無仮説を棄却する。
  en: The p-value is the probability under the null of a result at least as extreme as the one observed. We reject when it is at most the level.
