title: {ja: p 値の意味, en: What a p-value means}
topic: testing.logic
level: 1
terms: [仮説検定の理論, p値, 有意水準]
text:
  ja: 仮説検定の p 値について、最も適切なものを一つ選べ。
  en: Which statement about the p-value of a test is the most appropriate?
answer:
  sentence:
    - right: {ja: p 値は、帰無仮説の下で、観測値以上に極端な結果が得られる確率である。, en: 'It is the probability, under the null, of a result at least as extreme as the one observed.'}
      wrong: {ja: p 値は、観測値が得られたという条件の下で、帰無仮説が正しい確率である。, en: 'It is the probability, given the result that was observed, that the null hypothesis is true.'}
      group: definition
      mistake: p-as-hypothesis-probability
      why: '[[p 値は帰無仮説を仮定して計算するデータについての確率で、仮説についての確率ではない。|It is a probability about data, worked out by assuming the null, and not a probability of a hypothesis.]]'
      feedback: '[[条件と結果を入れ替えると別の確率になる。何を仮定しているかを確かめる。|Swapping condition and outcome gives another probability. Check what is being assumed.]]'
    - right: {ja: 有意水準 1% で棄却されるなら、同じ検定は 5% でも必ず棄却される。, en: A test that rejects at the 1% level always rejects at 5% too.}
      wrong: {ja: 有意水準 5% で棄却されるなら、同じ検定は 1% でも必ず棄却される。, en: A test that rejects at the 5% level always rejects at 1% too.}
      mistake: direction-reversed
      why: '[[p 値が 0.01 以下なら 0.05 以下でもあるが、逆は成り立たない。|A p-value of at most 0.01 is also at most 0.05, but not the other way round.]]'
      feedback: '[[有意水準は小さいほど厳しい。p 値が 0.005 と 0.03 の場合で試すとよい。|A smaller level is stricter. Try p-values of 0.005 and 0.03.]]'
    - right: {ja: p 値が 0.6 であれば、帰無仮説が誤りだという証拠は不十分だと結論する。, en: 'If the p-value is 0.6, we conclude that the evidence against the null is insufficient.'}
      wrong: {ja: p 値が 0.6 であれば、帰無仮説が正しいという証拠は十分だと結論する。, en: 'If the p-value is 0.6, we conclude that the evidence for the null is sufficient.'}
      mistake: not-rejected-as-true
      why: '[[大きな p 値は、帰無仮説を否定する証拠が足りないことを表すだけである。|A large p-value says only that there is too little evidence against the null.]]'
      feedback: '[[標本が小さいと、本当は差があっても p 値は大きくなりやすい。証拠がないことと、ないことの証拠は違う。|A small sample often gives a large p-value despite a real difference. No evidence of one is not evidence of none.]]'
    - right: {ja: 標本平均の差（0 でない）と分散が同じ 2 つの両側 t 検定では、各群の標本が大きい方が p 値は小さい。, en: 'Of two two-sided t tests with the same nonzero difference and variances, the one with larger groups has the smaller p-value.'}
      wrong: {ja: 標本平均の差（0 でない）と分散が同じ 2 つの両側 t 検定では、各群の標本が小さい方が p 値は小さい。, en: 'Of two two-sided t tests with the same nonzero difference and variances, the one with smaller groups has the smaller p-value.'}
      mistake: significance-as-size
      why: '[[標本が大きいほど標準誤差が小さく、同じ差でも t 値の絶対値は大きく、p 値は小さくなる。|Larger samples have a smaller standard error, so the same difference gives a larger absolute t and a smaller p-value.]]'
      feedback: '[[p 値は差の大きさそのものではなく、差が標準誤差の何倍かで決まる。|The p-value reflects the difference in standard errors, not its size alone.]]'
    - right: {ja: 有意水準を 5% から 1% に変えても、同じデータの p 値は変わらない。, en: Changing the level from 5% to 1% never changes the p-value of the same data.}
      wrong: {ja: 片側検定を両側検定に変えても、同じデータの p 値は変わらない。, en: Changing from a one-sided to a two-sided test never changes the p-value of the same data.}
      mistake: p-for-alpha
      why: '[[p 値はデータと仮説から決まるので、対立仮説を変えれば変わる。有意水準は、それと比べる基準にすぎない。|The data and the hypotheses fix the p-value, so a new alternative changes it. The level is only what it is compared with.]]'
      feedback: '[[p 値を計算する手順のどこで、その条件を使うかを考える。|Ask at what point in working out the p-value that setting is used.]]'
    - right: {ja: t 検定の両側 p 値は、観測された向きの片側 p 値の 2 倍である。, en: A t test's two-sided p-value is twice the one-sided value in the observed direction.}
      wrong: {ja: t 検定の両側 p 値は、観測された向きの片側 p 値の半分である。, en: A t test's two-sided p-value is half the one-sided value in the observed direction.}
      mistake: one-tail-for-two
      why: '[[t 分布は左右対称で、両側 p 値は同じ面積の 2 つの裾を合わせたものである。|The t distribution is symmetric, and the two-sided value adds two tails of equal area.]]'
      feedback: '[[両側検定で半分にするのは、表を引くときの有意水準である。p 値とは操作が逆になる。|What is halved for two sides is the level, when reading the table. The p-value goes the other way.]]'
    - right: {ja: 自由度が同じ両側 t 検定では、t 値の絶対値が大きいほど p 値は小さい。, en: 'In two-sided t tests on equal degrees of freedom, a larger absolute t has a smaller p-value.'}
      wrong: {ja: 自由度が同じ両側 t 検定では、t 値の絶対値が大きいほど p 値は大きい。, en: 'In two-sided t tests on equal degrees of freedom, a larger absolute t has a larger p-value.'}
      mistake: direction-reversed
      why: '[[p 値は観測値より外側の面積なので、観測値が 0 から離れるほど小さい。|The p-value is the area beyond the observed value, which shrinks as that value moves away from 0.]]'
      feedback: '[[強い証拠は、統計量では大きな値、p 値では小さな値として現れる。|Strong evidence shows as a large statistic but a small p-value.]]'
    - right: {ja: 帰無仮説が正しければ、t 検定の p 値が 0.01 を下回る確率は 0.01 である。, en: 'If the null is true, a t test''s p-value falls below 0.01 with probability 0.01.'}
      wrong: {ja: 帰無仮説が正しければ、t 検定の p 値が 0.01 を下回る確率は 0 である。, en: 'If the null is true, a t test''s p-value falls below 0.01 with probability 0.'}
      mistake: rejected-as-proof
      why: '[[p 値が 0.01 を下回るのは有意水準 1% で棄却するときで、帰無仮説の下での確率は 0.01 である。|A p-value below 0.01 is a rejection at 1%, which has probability 0.01 under the null.]]'
      feedback: '[[まれな結果も起こりうる。小さな p 値は、帰無仮説が誤りであることの証明ではない。|Rare results do happen. A small p-value is no proof that the null is false.]]'
    - right: {ja: 上側の片側 z 検定で $z$ が負のとき、p 値は 0.5 より大きい。, en: 'In an upper-tailed z test with a negative $z$, the p-value is above 0.5.'}
      wrong: {ja: 上側の片側 z 検定で $z$ が負のとき、p 値は 0.5 より小さい。, en: 'In an upper-tailed z test with a negative $z$, the p-value is below 0.5.'}
      mistake: wrong-tail
      why: '[[p 値は $z$ より上側の面積なので 0.5 を超える。$z = -1$ なら約 0.84 である。|The p-value is the area above $z$, which exceeds 0.5. For $z = -1$ it is about 0.84.]]'
      feedback: '[[面積をとる側は、観測値の符号ではなく対立仮説の向きで決まる。|The alternative, not the sign of the observed value, decides which side''s area is taken.]]'
    - right: {ja: p 値が 0.03 のとき、帰無仮説を棄却できる有意水準の下限は 3% である。, en: 'With a p-value of 0.03, the lowest level that rejects the null is 3%.'}
      wrong: {ja: p 値が 0.03 のとき、帰無仮説が正しい確率は 3% である。, en: 'With a p-value of 0.03, the probability that the null is true is 3%.'}
      group: definition
      mistake: p-as-hypothesis-probability
      why: '[[p 値は、帰無仮説を棄却できる有意水準の下限である。仮説が正しい確率は p 値からは分からない。|A p-value is the lowest level at which the null is rejected. It does not give the probability of a hypothesis.]]'
      feedback: '[[p 値は帰無仮説を正しいと仮定して計算した値で、有意水準と比べて使う。|The p-value is computed by assuming the null, and is used by comparing it with the level.]]'
solution:
  - ja: p 値を、統計量の分布の図の中の面積として思い浮かべる。どの仮説の下の分布か、どこから外側の面積か、それを何と比べるのかを確かめる。
    en: Picture the p-value as an area under the statistic's distribution. Check under which hypothesis the curve is drawn, where the area starts, and what it is compared with.
  - ja: 図は、帰無仮説の下での z の分布である。両側検定で $z = 1.5$ を観測した場合、p 値は斜線部の面積である。
    en: The figure is the distribution of z under the null. If a two-sided test observes $z = 1.5$, the p-value is the hatched area.
    work: <<shaded_density(normal(), [-1.5, 1.5], "outside")>>
