topic: testing.errors-power
level: 2
terms: [第1種の過誤, 第2種の過誤, 検出力]
text:
  ja: 母分散が既知の正規母集団で、母平均の両側検定を行う。第1種の過誤の確率を $\alpha$、第2種の過誤の確率を $\beta$ とし、述べた以外の条件は変えない。最も適切なものを一つ選べ。
  en: The mean of a normal population with known variance is tested two-sidedly. The Type I and Type II error rates are $\alpha$ and $\beta$, and whatever is not mentioned stays fixed. Which statement is the most appropriate?
answer:
  sentence:
    - right:
        ja: 第1種の過誤は、帰無仮説が正しいときにしか起こらない。
        en: A Type I error happens only when the null hypothesis is true.
      wrong:
        ja: 第1種の過誤は、対立仮説が正しいときにしか起こらない。
        en: A Type I error happens only when the alternative is true.
      mistake: errors-swapped
      why:
        ja: 第1種の過誤は、正しい帰無仮説を棄却する誤りである。
        en: A Type I error is the rejection of a true null hypothesis.
    - right:
        ja: 検出力は、対立仮説が正しいときに帰無仮説を棄却する確率である。
        en: Power is the probability of rejecting the null when the alternative is true.
      wrong:
        ja: 検出力は、帰無仮説を棄却したときに対立仮説が正しい確率である。
        en: Power is the probability that the alternative is true when the null is rejected.
      mistake: condition-reversed
      why:
        ja: 検出力 $1 - \beta$ は、対立仮説が正しいことを条件とする確率である。
        en: Power, $1 - \beta$, is conditional on the alternative being true.
    - right:
        ja: 有意水準を小さくすると、$\beta$ は必ず大きくなる。
        en: Lowering the significance level always raises $\beta$.
      wrong:
        ja: 有意水準を小さくすると、$\beta$ も必ず小さくなる。
        en: Lowering the significance level always lowers $\beta$.
      mistake: power-factors-misjudged
      why:
        ja: 棄却域が狭くなるので、対立仮説が正しいときにも棄却しにくくなる。
        en: The rejection region shrinks, so a false null is also rejected less often.
    - right:
        ja: 有意水準を固定して標本サイズを大きくすると、$\beta$ が小さくなる。
        en: At a fixed significance level, a larger sample lowers $\beta$.
      wrong:
        ja: 有意水準を固定して標本サイズを大きくすると、$\alpha$ が小さくなる。
        en: At a fixed significance level, a larger sample lowers $\alpha$.
      mistake: power-factors-misjudged
      why:
        ja: $\alpha$ は有意水準のままである。標準誤差が小さくなる分、$\beta$ が減る。
        en: $\alpha$ stays at the level. The smaller standard error lowers $\beta$.
    - right:
        ja: 真の母平均が帰無仮説の値に近いほど、$\beta$ は大きい。
        en: The nearer the true mean is to the null value, the larger $\beta$ is.
      wrong:
        ja: 真の母平均が帰無仮説の値に近いほど、$\beta$ は小さい。
        en: The nearer the true mean is to the null value, the smaller $\beta$ is.
      group: truth
      mistake: beta-for-power
      why:
        ja: 小さなずれほど見逃しやすく、$\beta$ は $1 - \alpha$ に近づく。
        en: A small shift is easily missed, and $\beta$ approaches $1 - \alpha$.
    - right:
        ja: 母分散が大きいほど、検出力は低い。
        en: The larger the population variance, the lower the power.
      wrong:
        ja: 母分散が大きいほど、検出力は高い。
        en: The larger the population variance, the higher the power.
      mistake: power-factors-misjudged
      why:
        ja: 標準誤差が大きくなり、同じずれがばらつきに埋もれる。
        en: The standard error grows, so the same shift is lost in the noise.
    - right:
        ja: $\alpha$ と $\beta$ が、ともに 0.05 以下になることがある。
        en: $\alpha$ and $\beta$ can both be 0.05 or less.
      wrong:
        ja: $\alpha$ と $\beta$ の和は、標本サイズによらず 1 である。
        en: $\alpha$ and $\beta$ add up to 1 at any sample size.
      mistake: wrong-hypothesis-assumed
      why:
        ja: 2 つは別々の仮説の下での確率で、余事象の関係にない。標本が十分大きければ両方とも小さくできる。
        en: They are probabilities under different hypotheses, not complements. A large enough sample makes both small.
    - right:
        ja: 帰無仮説を棄却したとき、第2種の過誤を犯していることはない。
        en: Rejecting the null is never a Type II error.
      wrong:
        ja: 帰無仮説を棄却したとき、第2種の過誤を犯していることがある。
        en: Rejecting the null may be a Type II error.
      mistake: errors-swapped
      why:
        ja: 第2種の過誤は、誤った帰無仮説を棄却しない誤りである。
        en: A Type II error is the failure to reject a false null hypothesis.
    - right:
        ja: 同じ有意水準の片側検定に変えると、検出力が下がることがある。
        en: Changing to a one-sided test at the same level may lower the power.
      wrong:
        ja: 同じ有意水準の片側検定に変えると、検出力は必ず上がる。
        en: Changing to a one-sided test at the same level always raises the power.
      mistake: overgeneralised
      why:
        ja: 真の母平均が対立仮説の向きにあれば上がるが、逆の向きにあれば下がる。
        en: It rises if the true mean is on the side tested, and falls if it is on the other side.
    - right:
        ja: $\beta$ の値を求めるには、真の母平均の値を指定する必要がある。
        en: Finding $\beta$ requires a value for the true mean.
      wrong:
        ja: $\beta$ の値は、真の母平均がいくらであっても同じである。
        en: $\beta$ is the same whatever the true mean is.
      group: truth
      mistake: dependence-overlooked
      why:
        ja: $\beta$ は、真の母平均が帰無仮説の値からどれだけ離れているかで変わる。
        en: $\beta$ changes with the distance of the true mean from the null value.
solution:
  ja: $\alpha$ は帰無仮説の下で棄却する確率、$\beta$ は対立仮説の下で棄却しない確率で、検出力は $1 - \beta$ である。
  en: $\alpha$ is the chance of rejecting under the null, $\beta$ that of not rejecting under the alternative, and the power is $1 - \beta$.
