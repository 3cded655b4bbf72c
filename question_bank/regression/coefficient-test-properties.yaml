topic: regression.coefficient-test
level: 2
terms: [回帰直線の傾きの推定と検定, 回帰係数の検定, 標準誤差, t値]
text:
  ja: 誤差が互いに独立に同じ正規分布に従う単回帰モデル $y = \beta_0 + \beta_1 x + \varepsilon$ を最小二乗法で当てはめ、帰無仮説 $\beta_1 = 0$ を両側 t 検定する。この推定と検定について、最も適切なものを一つ選べ。
  en: The model $y = \beta_0 + \beta_1 x + \varepsilon$, with independent normal errors of equal variance, is fitted by least squares, and $\beta_1 = 0$ is tested by a two-sided t test. Which statement is the most appropriate?
answer:
  sentence:
    - right:
        ja: 傾きの t 値を2乗した値は、回帰の分散分析表の F 値に必ず等しい。
        en: The square of the slope's t value always equals the regression's F value.
      wrong:
        ja: 傾きの t 値の絶対値は、回帰の分散分析表の F 値に必ず等しい。
        en: The slope's absolute t value always equals the regression's F value.
      mistake: square-forgotten
      why:
        ja: 単回帰では $F = t^2$ で、2 つの検定の p 値は一致する。
        en: In simple regression $F = t^2$, and the two tests have the same p-value.
    - right:
        ja: 誤差の分散が同じなら、$x$ の偏差平方和が大きいほど傾きの推定量の分散は小さい。
        en: For a given error variance, a larger sum of squared deviations of $x$ makes the estimated slope's variance smaller.
      wrong:
        ja: 誤差の分散が同じなら、$x$ の偏差平方和が大きいほど傾きの推定量の分散は大きい。
        en: For a given error variance, a larger sum of squared deviations of $x$ makes the estimated slope's variance larger.
      mistake: direction-reversed
      why:
        ja: 傾きの推定量の分散は $\sigma^2/S_{xx}$ である。$x$ を広くとるほど傾きはよく決まる。
        en: The slope's variance is $\sigma^2/S_{xx}$. Widely spread $x$ values pin it down better.
    - right:
        ja: p 値は、$\beta_1 = 0$ のもとで $|t|$ が観測された値以上になる確率である。
        en: The p-value is the probability of a $|t|$ at least as large as that observed, given $\beta_1 = 0$.
      wrong:
        ja: p 値は、観測された $|t|$ の値のもとで $\beta_1 = 0$ が成り立つ確率である。
        en: The p-value is the probability that $\beta_1 = 0$ is true, given the value of $|t|$ that was observed.
      mistake: p-as-hypothesis-probability
      why:
        ja: p 値は帰無仮説を仮定したときのデータについての確率で、仮説が正しい確率ではない。
        en: A p-value is a probability about data under the null hypothesis, not about the hypothesis.
    - right:
        ja: 帰無仮説が棄却されなかった場合でも、真の傾きが 0 でないことがある。
        en: The true slope may differ from 0 even when the null hypothesis is not rejected.
      wrong:
        ja: 帰無仮説が棄却されなければ、真の傾きは 0 であると示されたことになる。
        en: The true slope is shown to be 0 when the null hypothesis is not rejected.
      mistake: not-rejected-as-true
      why:
        ja: 標本が小さければ、0 でない傾きも見逃される（第2種の過誤）。
        en: A small sample can miss a slope that is not 0 (a Type II error).
    - right:
        ja: 5% 水準で棄却されるとき、0 は必ず傾きの 95% 信頼区間の外にある。
        en: After rejection at 5%, the slope's 95% confidence interval never includes 0.
      wrong:
        ja: 5% 水準で棄却されても、傾きの 95% 信頼区間が 0 を含むことがある。
        en: After rejection at 5%, the slope's 95% confidence interval may still include 0.
      mistake: ci-test-link-missed
      why:
        ja: どちらも、推定値の絶対値が t 分布の点 × 標準誤差 を超えるかどうかで決まる。
        en: Both depend on whether the estimate's size exceeds the t point times the standard error.
    - right:
        ja: $x$ の単位を m から cm に変えても、傾きの t 値は元の値から変わらない。
        en: Changing $x$ from metres to centimetres leaves the slope's t value unchanged.
      wrong:
        ja: $x$ の単位を m から cm に変えると、傾きの t 値は 100 分の 1 になる。
        en: Changing $x$ from metres to centimetres divides the slope's t value by 100.
      mistake: invariance-overlooked
      why:
        ja: 推定値と標準誤差がともに 100 分の 1 になり、その比は変わらない。
        en: The estimate and its standard error are both divided by 100, so their ratio is unchanged.
    - right:
        ja: 決定係数が 0.1 未満でも、傾きが 1% 水準で有意になることがある。
        en: A slope can be significant at 1% with an R-squared below 0.1.
      wrong:
        ja: 決定係数が 0.1 未満なら、標本サイズによらず傾きは 1% 水準で有意でない。
        en: A slope is never significant at 1% with an R-squared below 0.1.
      mistake: significance-as-size
      why:
        ja: $t^2 = (n - 2)R^2/(1 - R^2)$ なので、$n$ が大きければ弱い関係も有意になる。
        en: Since $t^2 = (n - 2)R^2/(1 - R^2)$, a weak relation is significant when $n$ is large.
    - right:
        ja: 傾きの t 値は、$x$ と $y$ の無相関の検定の t 値と必ず同じ値になる。
        en: The slope's t value always equals that of the test of zero correlation.
      wrong:
        ja: 傾きの t 値は、$x$ と $y$ の無相関の検定の t 値と異なることがある。
        en: The slope's t value can differ from that of the test of zero correlation.
      mistake: invariance-overlooked
      why:
        ja: どちらも $r\sqrt{n - 2}/\sqrt{1 - r^2}$ に等しい。
        en: Both equal $r\sqrt{n - 2}/\sqrt{1 - r^2}$.
    - right:
        ja: 検定に用いる t 分布の自由度は、標本サイズから 2 を引いた値である。
        en: The t distribution's degrees of freedom are the sample size minus 2.
      wrong:
        ja: 検定に用いる t 分布の自由度は、標本サイズから 1 を引いた値である。
        en: The t distribution's degrees of freedom are the sample size minus 1.
      mistake: intercept-df-forgotten
      why:
        ja: 切片と傾きの 2 つを推定するので、自由度は $n - 2$ である。
        en: An intercept and a slope are estimated, leaving $n - 2$.
