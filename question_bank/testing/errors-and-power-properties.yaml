title: {ja: 2 種類の過誤と検出力の性質, en: Properties of the two errors and power}
topic: testing.errors-power
level: 2
terms: [第1種の過誤, 第2種の過誤, 検出力]
text:
  ja: 母分散が既知の正規母集団で、母平均の両側検定を行う。第1種の過誤の確率を $\alpha$、第2種の過誤の確率を $\beta$ とし、述べた以外の条件は変えない。最も適切なものを一つ選べ。
  en: The mean of a normal population with known variance is tested two-sidedly. The Type I and Type II error rates are $\alpha$ and $\beta$, and whatever is not mentioned stays fixed. Which statement is the most appropriate?
answer:
  sentence:
    - right: {ja: 第1種の過誤は、帰無仮説が正しいときにしか起こらない。, en: A Type I error happens only when the null hypothesis is true.}
      wrong: {ja: 第1種の過誤は、対立仮説が正しいときにしか起こらない。, en: A Type I error happens only when the alternative is true.}
      mistake: errors-swapped
      why: '[[第1種の過誤は、正しい帰無仮説を棄却する誤りである。|A Type I error is the rejection of a true null hypothesis.]]'
      feedback: '[[第1種は「ない差をあるとする」、第2種は「ある差を見逃す」と区別する。|Tell them apart as a false alarm (Type I) and a miss (Type II).]]'
    - right: {ja: 検出力は、対立仮説が正しいときに帰無仮説を棄却する確率である。, en: Power is the probability of rejecting the null when the alternative is true.}
      wrong: {ja: 検出力は、帰無仮説を棄却したときに対立仮説が正しい確率である。, en: Power is the probability that the alternative is true when the null is rejected.}
      mistake: condition-reversed
      why: '[[検出力 $1 - \beta$ は、対立仮説が正しいことを条件とする、棄却の確率である。|Power, $1 - \beta$, is the chance of rejecting, given that the alternative is true.]]'
      feedback: '[[「〜のときに」の前が条件である。検定の確率はどれも、仮説を条件として結果の確率を述べる。|Look at what follows "when". Every probability in a test takes a hypothesis as given, and is about the result.]]'
    - right: {ja: 有意水準を小さくすると、$\beta$ は必ず大きくなる。, en: Lowering the significance level always raises $\beta$.}
      wrong: {ja: 有意水準を小さくすると、$\beta$ は必ず小さくなる。, en: Lowering the significance level always lowers $\beta$.}
      mistake: power-factors-misjudged
      why: '[[棄却域が狭くなるので、対立仮説が正しいときにも棄却しにくくなり、$\beta$ は増える。|The region shrinks, so a false null is also rejected less often and $\beta$ rises.]]'
      feedback: '[[基準を厳しくすると誤りが両方減るように思えるが、減るのは誤って棄却する方だけである。|A stricter rule sounds as if it cut both errors, but it cuts only false rejections.]]'
    - right: {ja: 有意水準を固定して標本サイズを大きくすると、$\beta$ が小さくなる。, en: 'At a fixed significance level, a larger sample lowers $\beta$.'}
      wrong: {ja: 有意水準を固定して標本サイズを大きくすると、$\alpha$ が小さくなる。, en: 'At a fixed significance level, a larger sample lowers $\alpha$.'}
      mistake: power-factors-misjudged
      why: '[[$\alpha$ は有意水準のままである。標準誤差が小さくなる分、$\beta$ が減る。|$\alpha$ stays at the level. The smaller standard error lowers $\beta$.]]'
      feedback: '[[$\alpha$ は検定する人が決める値で、標本サイズが変わると棄却限界値の方がそれに合わせて動く。|The tester sets $\alpha$; when the sample size changes, the cut-off moves to keep it.]]'
    - right: {ja: 真の母平均が帰無仮説の値に近いほど、$\beta$ は大きい。, en: 'The nearer the true mean is to the null value, the larger $\beta$ is.'}
      wrong: {ja: 真の母平均が帰無仮説の値に近いほど、$\beta$ は小さい。, en: 'The nearer the true mean is to the null value, the smaller $\beta$ is.'}
      group: truth
      mistake: beta-for-power
      why: '[[小さなずれほど見逃しやすく、$\beta$ は $1 - \alpha$ に近づく。|A small shift is easily missed, and $\beta$ approaches $1 - \alpha$.]]'
      feedback: '[[$\beta$ は見つける確率ではなく、見逃す確率である。検出力とは逆に動く。|$\beta$ is the chance of missing, not of finding. It moves against the power.]]'
    - right: {ja: 母分散が大きいほど、検出力は低い。, en: 'The larger the population variance, the lower the power.'}
      wrong: {ja: 母分散が大きいほど、検出力は高い。, en: 'The larger the population variance, the higher the power.'}
      mistake: power-factors-misjudged
      why: '[[標準誤差が大きくなり、同じずれがばらつきに埋もれるので、検出力は下がる。|The standard error grows, so the same shift is lost in the noise and power falls.]]'
      feedback: '[[分散が大きいと極端な標本平均は出やすいが、棄却限界値も遠くなる。「ずれ ÷ 標準誤差」で考える。|More variance gives more extreme means, but moves the cut-off out too. Think of the shift over the standard error.]]'
    - right: {ja: 検出力と $\beta$ の和は、標本サイズによらず 1 である。, en: The power and $\beta$ add up to 1 at any sample size.}
      wrong: {ja: $\alpha$ と $\beta$ の和は、標本サイズによらず 1 である。, en: $\alpha$ and $\beta$ add up to 1 at any sample size.}
      mistake: wrong-hypothesis-assumed
      why: '[[$\beta$ の余事象の確率は検出力である。$\alpha$ と $\beta$ は、大きな標本では両方とも小さくできる。|The complement of $\beta$ is the power. A large sample can make $\alpha$ and $\beta$ both small.]]'
      feedback: '[[足して 1 になるのは、同じ仮説の下での「棄却する」と「棄却しない」である。どの仮説の下の確率かを確かめる。|Rejecting and not rejecting add to 1 under one and the same hypothesis. Check which each assumes.]]'
    - right: {ja: 帰無仮説を棄却したとき、第1種の過誤を犯していることがある。, en: Rejecting the null may be a Type I error.}
      wrong: {ja: 帰無仮説を棄却したとき、第2種の過誤を犯していることがある。, en: Rejecting the null may be a Type II error.}
      mistake: errors-swapped
      why: '[[棄却して誤るのが第1種の過誤、棄却せずに誤るのが第2種の過誤である。|A wrong rejection is Type I; a wrong failure to reject is Type II.]]'
      feedback: '[[結論が出た後に可能性が残る過誤は 1 種類である。その結論が誤りだとしたら、どちらの仮説が正しいのかを考える。|Each verdict leaves one kind of error open. Ask which hypothesis is true if the verdict is wrong.]]'
    - right: {ja: 同じ有意水準で、真の母平均の側に棄却域をとる片側検定に変えれば、検出力は上がる。, en: 'If the test is made one-sided towards the true mean, at the same level, the power rises.'}
      wrong: {ja: 同じ有意水準で、真の母平均と逆の側に棄却域をとる片側検定に変えれば、検出力は上がる。, en: 'If the test is made one-sided away from the true mean, at the same level, the power rises.'}
      mistake: overgeneralised
      why: '[[棄却域が真の母平均の側にあれば検出力は上がり、逆の側にあれば有意水準より低くなる。|Power rises if the region is on the side of the true mean, and falls below the level if it is on the other.]]'
      feedback: '[[「片側の方が棄却しやすい」のは、選んだ向きのずれについてだけである。|A one-sided test rejects more easily only for shifts in the chosen direction.]]'
    - right: {ja: $\alpha$ の値は、想定する対立仮説の母平均を変えても変わらない。, en: $\alpha$ stays the same even when another mean is assumed under the alternative.}
      wrong: {ja: $\beta$ の値は、想定する対立仮説の母平均を変えても変わらない。, en: $\beta$ stays the same even when another mean is assumed under the alternative.}
      group: truth
      mistake: dependence-overlooked
      why: '[[$\alpha$ は帰無仮説だけで決まる。$\beta$ は、真の母平均が帰無仮説の値からどれだけ離れているかで変わる。|The null alone fixes $\alpha$. $\beta$ changes with the distance of the true mean from the null value.]]'
      feedback: '[[その確率を計算するときに、どの母平均を中心とする分布を使うかを考える。|Ask on which mean the distribution is centred when that probability is worked out.]]'
solution:
  - ja: 帰無仮説の下と対立仮説の下の、2 つの標本平均の分布を思い浮かべる。それぞれの確率がどちらの分布のどの部分の面積かを確かめ、条件を変えたときに分布と棄却限界値がどう動くかを考える。
    en: Picture two distributions of the sample mean, one under the null and one under the alternative. Find which area under which curve each probability is, and how the curves and cut-offs move when a condition changes.
  - ja: 図は標準誤差を単位とした例である。2 本の線が棄却限界値で、その外側が棄却域である。
    en: The figure is an example, in standard errors. The two lines are the cut-offs, and the region lies outside them.
    work: <<two_densities(normal(), normal(2.5, 1), ["H₀", "H₁"], [-1.96, 1.96], ["outside", "between"], ["α", "β"])>>
