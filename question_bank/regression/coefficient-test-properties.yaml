title: {ja: 傾きの t 検定の性質, en: Properties of the t test of a slope}
topic: regression.coefficient-test
level: 2
terms: [回帰直線の傾きの推定と検定, 回帰係数の検定, 標準誤差, t値]
text:
  ja: 誤差が互いに独立に同じ正規分布に従う単回帰モデル $y = \beta_0 + \beta_1 x + \varepsilon$ を最小二乗法で当てはめ、帰無仮説 $\beta_1 = 0$ を両側 t 検定する。この推定と検定について、最も適切なものを一つ選べ。
  en: The model $y = \beta_0 + \beta_1 x + \varepsilon$, with independent normal errors of equal variance, is fitted by least squares, and $\beta_1 = 0$ is tested by a two-sided t test. Which statement is the most appropriate?
answer:
  sentence:
    - right: {ja: 傾きの t 値を2乗した値は、式全体を検定する統計量 $F$ に必ず等しい。, en: The square of the slope's t value always equals the regression's F value.}
      wrong: {ja: 傾きの t 値の絶対値は、式全体を検定する統計量 $F$ に必ず等しい。, en: The slope's absolute t value always equals the regression's F value.}
      mistake: square-forgotten
      why: {ja: 単回帰では $F = t^2$ で、2 つの検定の p 値は一致する。, en: 'In simple regression $F = t^2$, and the two tests have the same p-value.'}
      feedback: {ja: F は分散どうしの比、t は標準誤差に対する比である。分散は2乗の尺度をもつ。, en: 'F is a ratio of variances, and t a ratio to a standard error. Variances are on the squared scale.'}
    - right: {ja: 誤差の分散が同じなら、$x$ の偏差平方和が大きいほど傾きの推定量の分散は小さい。, en: 'For a given error variance, a larger sum of squared deviations of $x$ makes the variance of the estimated slope smaller.'}
      wrong: {ja: 誤差の分散が同じなら、$x$ の偏差平方和が大きいほど傾きの推定量の分散は大きい。, en: 'For a given error variance, a larger sum of squared deviations of $x$ makes the variance of the estimated slope larger.'}
      mistake: direction-reversed
      why: {ja: 傾きの推定量の分散は、誤差の分散を $x$ の偏差平方和で割った値である。, en: The variance of the slope is the error variance over the sum of squared deviations of $x$.}
      feedback: {ja: $x$ のばらつきは誤差ではない。離れた 2 点で支えた棒ほど、傾きがぶれにくいのと同じである。, en: Spread in $x$ is not noise. A rod held at two distant points wobbles less.}
    - right: {ja: p 値は、$\beta_1 = 0$ のもとで $|t|$ が観測された値以上になる確率である。, en: 'The p-value is the probability of a $|t|$ at least as large as that observed, given $\beta_1 = 0$.'}
      wrong: {ja: p 値は、観測された $|t|$ の値のもとで $\beta_1 = 0$ が成り立つ確率である。, en: 'The p-value is the probability that $\beta_1 = 0$ is true, given the value of $|t|$ that was observed.'}
      mistake: p-as-hypothesis-probability
      why: {ja: p 値は帰無仮説を仮定したときのデータについての確率で、仮説が正しい確率ではない。, en: 'A p-value is a probability about data under the null hypothesis, not about the hypothesis.'}
      feedback: {ja: 「のもとで」の前に何があるかを見る。検定で仮定するのは帰無仮説の方である。, en: See what follows "given". A test assumes the null hypothesis.}
    - right: {ja: 真の傾きが 0 でないのに帰無仮説を棄却しない誤りは、第2種の過誤である。, en: Not rejecting when the true slope is not 0 is a Type II error.}
      wrong: {ja: 真の傾きが 0 でないのに帰無仮説を棄却しない誤りは、第1種の過誤である。, en: Not rejecting when the true slope is not 0 is a Type I error.}
      mistake: errors-swapped
      why: {ja: 本当にある傾きを見逃すのが第2種の過誤である。だから、棄却されなくても傾きが 0 と示されたわけではない。, en: Missing a real slope is a Type II error. That is why not rejecting does not show the slope to be 0.}
      feedback: {ja: 第1種の過誤は、正しい帰無仮説を棄却したときに起こる。棄却したかどうかをまず見る。, en: A Type I error is the rejection of a true null. First see whether there was a rejection.}
    - right: {ja: 5% 水準で棄却されれば、0 は必ず傾きの 95% 信頼区間の外にある。, en: 'If the test rejects at 5%, then 0 is always outside the 95% confidence interval for the slope.'}
      wrong: {ja: 5% 水準で棄却されれば、0 は必ず傾きの 99% 信頼区間の外にある。, en: 'If the test rejects at 5%, then 0 is always outside the 99% confidence interval for the slope.'}
      mistake: ci-test-link-missed
      why: {ja: 5% の両側検定と 95% 信頼区間は同じ t 分布の点を使う。99% の区間はそれより広く、0 を含む場合がある。, en: 'A two-sided 5% test and a 95% interval use the same t point. The 99% interval is wider, and may include 0.'}
      feedback: {ja: 検定と区間が対応するのは、有意水準と信頼係数の和が 100% のときである。, en: A test matches the interval whose level adds to its own to make 100%.}
    - right: {ja: $x$ の単位を m から cm に変えても、傾きの t 値は変わらない。, en: Changing $x$ from metres to centimetres leaves the slope's t value the same.}
      wrong: {ja: $x$ の単位を m から cm に変えても、傾きの標準誤差は変わらない。, en: Changing $x$ from metres to centimetres leaves the slope's standard error the same.}
      mistake: rescaling-ignored
      why: {ja: 推定値と標準誤差がともに 100 分の 1 になり、その比である t 値は変わらない。, en: 'The estimate and its standard error are both divided by 100, so their ratio t is unchanged.'}
      feedback: {ja: その量に単位があるかを考える。標準誤差は傾きと同じ単位をもち、t 値は単位をもたない。, en: Ask whether the quantity has units. A standard error has those of the slope; t has none.}
    - right: {ja: 決定係数が同じ正の値なら、標本サイズが大きいほど傾きの p 値は小さい。, en: 'For the same positive R-squared, a larger sample means a smaller p-value for the slope.'}
      wrong: {ja: 決定係数が同じ正の値なら、標本サイズが大きくても傾きの p 値は変わらない。, en: 'For the same positive R-squared, even a larger sample has the same p-value for the slope.'}
      mistake: significance-as-size
      why: {ja: 標本サイズを $n$、決定係数を $R^2$ とすると $t^2 = (n - 2)R^2/(1 - R^2)$ なので、$n$ が大きいほど p 値は小さい。, en: 'With sample size $n$, $t^2 = (n - 2)R^2/(1 - R^2)$, so the p-value falls as $n$ grows.'}
      feedback: {ja: p 値は関係の強さそのものではない。弱い関係も、データが多ければ有意になる。, en: A p-value is not the strength of a relation. A weak one is significant with enough data.}
    - right: {ja: 傾きの t 値は、$x$ と $y$ の無相関の検定の t 値と必ず一致する。, en: The slope's t value always equals that of the test of zero correlation.}
      wrong: {ja: 傾きの t 値は、$x$ と $y$ の無相関の検定の t 値と一致するとは限らない。, en: The slope's t value may not equal that of the test of zero correlation.}
      mistake: invariance-overlooked
      why: {ja: '相関係数を $r$、標本サイズを $n$ とすると、どちらも $r\sqrt{n - 2}/\sqrt{1 - r^2}$ に等しい。', en: 'With correlation $r$ and sample size $n$, both equal $r\sqrt{n - 2}/\sqrt{1 - r^2}$.'}
      feedback: {ja: 傾きと相関係数は値が違うが、一方が 0 なら他方も 0 である。調べている仮説は同じである。, en: 'Slope and correlation differ in value, but one is 0 exactly when the other is. The hypothesis is the same.'}
    - right: {ja: 検定に用いる t 分布の自由度は、標本サイズから 2 を引いた値である。, en: The t distribution's degrees of freedom are the sample size minus 2.}
      wrong: {ja: 検定に用いる t 分布の自由度は、標本サイズから 1 を引いた値である。, en: The t distribution's degrees of freedom are the sample size minus 1.}
      mistake: intercept-df-forgotten
      why: {ja: 切片と傾きの 2 つを推定するので、標本サイズから 2 を引く。, en: 'An intercept and a slope are estimated, so 2 is subtracted.'}
      feedback: {ja: 1 を引くのは母平均の検定である。検定する係数ではなく、推定した係数の個数を引く。, en: 'Subtracting 1 is for a test of a mean. Count the coefficients estimated, not those tested.'}
solution:
  - {ja: t 値は、傾きの推定値をその標準誤差で割った値である。誤差の分散は残差から推定する。記述ごとに、この比の分子と分母がどうなるか、何を仮定した確率かを考える。, en: 'The t value is the estimated slope over its standard error, with the error variance estimated from the residuals. For each statement, ask what happens to the two parts of that ratio, and what is being assumed.'}
