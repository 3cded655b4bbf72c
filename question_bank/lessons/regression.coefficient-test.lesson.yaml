words:
  hours: {ja: 勉強時間, en: hours of study}
  score: {ja: 得点, en: score}
values:
  xs: '[1, 2, 3, 4, 5]'
  ys: '[14, 14, 19, 24, 24]'
  fit: ols(ys, xs)
  out: summary(fit, ["hours"], "score", hide=["r2", "adj_r2", "f", "k", "f_p"])
  b: fit.coef[1]
  se: round(fit.se[1], 4)
  point: table_upper(t(3), 0.025)
  margin: round(point * se, 2)
question:
  ja: 回帰直線が右上がりになった。本当に関係があるのだろうか、それとも、たまたまそう見えただけだろうか。
  en: The fitted line slopes upwards. Is there really a relation, or did the sample just fall that way?
idea:
  - ja: 図は 5 人の勉強時間と小テストの得点で（架空のデータ）、傾きは <<b>> である。別の 5 人を調べれば、傾きは少し違うだろう。標本平均と同じく、傾きも標本ごとにぶれる。
    en: The figure shows five pupils' hours of study and quiz scores (fictitious data), with a slope of <<b>>. Fitting such a line is called regressing the score on the hours. Five other pupils would give a slightly different slope. Like a sample mean, a slope varies from sample to sample.
  - <<scatter(xs, ys, line=fit.coef, x_label=hours, y_label=score, x_range=[0, 6], y_range=[5, 30])>>
  - ja: そこで、母集団には真の直線があり、各点はそこから偶然の誤差だけずれていると考える。真の傾きが 0 なら直線の関係はない。求めた傾きが 0 から標準誤差の何倍離れているかを測り、偶然にしては遠すぎれば「傾きは 0」を棄却する。
    en: So picture a true line in the population, with each point thrown off it by a chance error. A true slope of 0 means no straight-line relation. We measure how many standard errors the fitted slope lies from 0, and reject a slope of 0 if that is too far for chance.
formula:
  - |
    $$y = \beta_0 + \beta_1 x + \varepsilon$$
    $$s = \sqrt{\frac{\text{[[残差平方和|residual sum of squares]]}}{n - 2}}, \quad \mathrm{SE} = \frac{s}{\sqrt{S_{xx}}}$$
  - ja: |
      $\beta_0$、$\beta_1$ は真の切片と傾きである。誤差項 $\varepsilon$ は互いに独立で、平均 0、同じ分散の正規分布に従うとする。その標準偏差の推定値 $s$ を残差の標準誤差という。$n$ 個の点から係数を 2 つ決めたので、自由度 $n - 2$ で割る。
      SE は求めた傾き $b$ の標準誤差、$S_{xx}$ は $x$ の偏差平方和である。棒を両手で持つとき、手の間が広いほど傾きが安定するように、$x$ が広く散らばるほど SE は小さい。
    en: |
      $\beta_0$ and $\beta_1$ are the true intercept and slope. The error terms $\varepsilon$ are taken to be independent and normal, with mean 0 and one variance. The estimate $s$ of their SD is the residual standard error. Two coefficients were fitted to the $n$ points, which leaves $n - 2$ degrees of freedom to divide by.
      SE is the standard error of the fitted slope $b$, and $S_{xx}$ the sum of squared deviations of $x$. A pole is steadier with your hands far apart; likewise, widely spread $x$ values make SE small.
  - $$t = \frac{b - c}{\mathrm{SE}}, \quad b \pm t_{0.025}(n - 2) \times \mathrm{SE}$$
  - ja: |
      左は帰無仮説 $\beta_1 = c$ の検定統計量、右は 95% 信頼区間で、母平均のときと同じ形である。区間の外の $c$ は両側 5% で棄却される。片側 5% の検定では $t_{0.05}$ と比べる。
      - 説明変数が 1 つの回帰を単回帰、2 つ以上の回帰を重回帰という。説明変数が $k$ 個でも、係数ごとの推定値と標準誤差で同じように検定し、区間を作る。自由度は $n - k - 1$ になる。
      - 単位を変えると $b$ と SE が同じ倍率で変わるので、$c = 0$ の $t$ は変わらない。
      - 単回帰では、この $t$ は相関係数 $r$ を使って $r\sqrt{n - 2}/\sqrt{1 - r^2}$ と書け、「相関は 0」の検定と一致する。また $t^2$ は、後の課で学ぶ、式全体を検定する統計量 $F$ に等しい。
    en: |
      On the left is the statistic for the null hypothesis $\beta_1 = c$, and on the right the 95% confidence interval, in the same forms as for a mean. Any $c$ outside the interval is rejected at 5%, two-sided. A one-sided 5% test uses $t_{0.05}$.
      - Regression on one predictor is simple regression; on two or more, multiple regression. With $k$ predictors, each coefficient's estimate and standard error give its test and interval in the same way, on $n - k - 1$ degrees of freedom.
      - New units scale $b$ and SE together, so $t$ for $c = 0$ is unchanged.
      - With one predictor that $t$ equals $r\sqrt{n - 2}/\sqrt{1 - r^2}$ for correlation $r$, and is also the test of zero correlation. Its square is the statistic $F$ that a later lesson uses to test the whole equation.
example:
  - ja: 図のデータを統計ソフトにかけると、次のように出力される。1 行目は、得点 score を勉強時間 hours で説明したという意味である。(Intercept) は切片、hours は傾きの行である。列は左から、推定値、標準誤差、$c = 0$ の $t$、その両側の p 値である。最後の行は、残差の標準誤差 $s$ と自由度（degrees of freedom）である。なお、2e-05 のような表示は $2 \times 10^{-5}$ を表す。
    en: A statistics program prints this for the data above. The first line says that score is explained by hours. The (Intercept) row is the intercept and the hours row the slope. The columns are the estimate, its standard error, $t$ for $c = 0$, and its two-sided p-value. The last line gives $s$ and the degrees of freedom. A figure such as 2e-05 would mean $2 \times 10^{-5}$.
  - <<out>>
  - ja: 残差平方和は <<fit.ss_residual>>、$S_{xx}$ は <<sum_squares(xs)>> なので、傾きの行は次のように計算されている。
    en: The residual sum of squares is <<fit.ss_residual>> and $S_{xx}$ is <<sum_squares(xs)>>, so the slope's row comes from
    work: $$\mathrm{SE} = \frac{\sqrt{<<fit.ss_residual>> / 3}}{\sqrt{<<sum_squares(xs)>>}} \approx <<se>>, \quad t = \frac{<<b>>}{<<se>>} = <<b / se:.2f>>$$
  - ja: <<read_point(t(3), 0.025)>>$t$ はこれを超え、p 値も 0.05 より小さいので、「傾きは 0」を棄却する。95% 信頼区間は次のとおりである。
    en: <<read_point(t(3), 0.025)>> Our $t$ exceeds it, and the p-value is below 0.05, so we reject a slope of 0. The 95% confidence interval is
    work: $$<<b>> \pm <<point>> \times <<se>> \approx <<b>> \pm <<margin>>$$
  - ja: 一方、「傾きは 2」の検定では $t = (<<b>> - 2)/<<se>> = <<(b - 2) / se:.2f>>$ となり、棄却しない。確かに 2 は区間の中にある。
    en: For a slope of 2, however, $t = (<<b>> - 2)/<<se>> = <<(b - 2) / se:.2f>>$, and we do not reject. Indeed 2 lies inside the interval.
trap:
  ja: 出力の $t$ と p 値は $c = 0$ 専用である。ほかの値を検定するときは、自分で引き算する。また、標準誤差には標本サイズがすでに反映されているので、さらに $\sqrt{n}$ で割らない。
  en: The printed $t$ and p-value are for $c = 0$ only; for any other value, do the subtraction yourself. The standard error already allows for the sample size, so do not divide it by $\sqrt{n}$ again.
summary:
  ja: |
    - 統計量は（推定値 − 帰無仮説の値）÷ 標準誤差である。
    - 自由度は $n - k - 1$ で、説明変数が 1 つなら $n - 2$ である。
    - 信頼区間は、推定値 ± t 分布の点 × 標準誤差である。
  en: |
    - The statistic is (estimate − null value) ÷ standard error.
    - It has $n - k - 1$ degrees of freedom, so $n - 2$ with one predictor.
    - The interval is the estimate ± a t point × the standard error.
terms:
  - ja: 回帰係数の検定
    en: test of a regression coefficient
    reading: かいきけいすうのけんてい
    also: [傾きの検定, t値, t value]
    covers: [回帰直線の傾きの推定と検定, 0以外の帰無値]
    means:
      ja: 推定値と帰無仮説の値の差を標準誤差で割った t 値を、残差の自由度の t 分布と比べる検定。帰無仮説の値は 0 でなくてもよい。
      en: The estimate less the null value, over its standard error, is compared with t on the residual degrees of freedom. The null value need not be 0.
  - ja: 重回帰
    en: multiple regression
    reading: じゅうかいき
    also: [重回帰モデル, 重回帰分析]
    covers: [単回帰との違い]
    means: {ja: 2 つ以上の説明変数で目的変数を予測する回帰。説明変数が 1 つなら単回帰という。, en: 'Regression on two or more predictors. With one, it is simple regression.'}
  - ja: 誤差項
    en: error term
    reading: ごさこう
    also: [撹乱項, disturbance]
    means: {ja: 観測値の、真の回帰式からのずれ。求めた式からのずれである残差と違い、観測できない。, en: 'How far an observation lies from the true equation. Unlike a residual, it cannot be observed.'}
  - ja: 残差の標準誤差
    en: residual standard error
    reading: ざんさのひょうじゅんごさ
    also: [回帰の標準誤差, 残差標準偏差]
    means: {ja: 残差平方和をその自由度で割った値の平方根。誤差項の標準偏差の推定値である。, en: The root of the residual sum of squares over its degrees of freedom. It estimates the SD of the errors.}
