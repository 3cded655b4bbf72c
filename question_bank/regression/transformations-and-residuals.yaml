title: {ja: 残差の形と変数変換, en: Residual patterns and transformations}
topic: regression.residuals
level: 2
terms: [変数変換, 対数変換, 不等分散, 残差プロット]
given:
  p: integer(2, 5)
  e: decimal(0.4, 0.8, 0.1)
text:
  ja: 正の値をとる $x$、$y$ の回帰分析で、残差プロットを見て変数変換を検討する。$\log$ は自然対数とする。残差と変数変換について、最も適切なものを一つ選べ。
  en: In a regression with positive $x$ and $y$, residual plots are used to choose a transformation; $\log$ is the natural logarithm. Which statement is the most appropriate?
answer:
  sentence:
    - right:
        ja: $\log y = a + <<p / 100>>x$ では、$x$ が 1 増えると $y$ は約 <<p>>% 増える。
        en: If $\log y = a + <<p / 100>>x$, one more unit of $x$ raises $y$ by about <<p>>%.
      wrong:
        ja: $\log y = a + <<p / 100>>x$ では、$x$ が 1 増えると $y$ は約 <<p / 100>>% 増える。
        en: If $\log y = a + <<p / 100>>x$, one more unit of $x$ raises $y$ by about <<p / 100>>%.
      mistake: log-coefficient-misread
      why:
        ja: $y$ は $e^{<<p / 100>>}$ 倍、つまり約 <<1 + p / 100>> 倍になる。
        en: $y$ is multiplied by $e^{<<p / 100>>}$, which is about <<1 + p / 100>>.
      feedback: {ja: 自然対数の小さな差は、変化の割合にほぼ等しい。% で表すには 100 倍する。, en: A small difference in natural logs is close to the proportional change. Multiply it by 100 for per cent.}
    - right:
        ja: $\log y = a + <<e>>\log x$ では、$x$ が 1% 増えると $y$ は約 <<e>>% 増える。
        en: If $\log y = a + <<e>>\log x$, 1% more $x$ raises $y$ by about <<e>>%.
      wrong:
        ja: $\log y = a + <<e>>\log x$ では、$x$ が 1% 増えると $y$ は約 <<100 * e>>% 増える。
        en: If $\log y = a + <<e>>\log x$, 1% more $x$ raises $y$ by about <<100 * e>>%.
      mistake: log-coefficient-misread
      why:
        ja: 両対数モデルの傾きは、$y$ の変化率と $x$ の変化率の比（弾力性）である。
        en: A log-log slope is the ratio of the two percentage changes (the elasticity).
      feedback: {ja: 両方が対数なら、両方の変化を % で測るので、係数を 100 倍する必要はない。, en: With both logged both changes are in per cent and no factor of 100 arises.}
    - right:
        ja: $y = ab^x$ の関係は、$x$ と $\log y$ の散布図で直線になる。
        en: The relation $y = ab^x$ is straight in a plot of $\log y$ against $x$.
      wrong:
        ja: $y = ab^x$ の関係は、$\log x$ と $y$ の散布図で直線になる。
        en: The relation $y = ab^x$ is straight in a plot of $y$ against $\log x$.
      mistake: x-y-swapped
      why:
        ja: 両辺の対数をとると $\log y = \log a + x\log b$ である。
        en: Taking logs gives $\log y = \log a + x\log b$.
      feedback: {ja: 対数をとると指数が前に下りる。指数の位置にある $x$ は、対数をとらない形で残る。, en: A logarithm brings the exponent down. An $x$ in the exponent is left unlogged.}
    - right:
        ja: $y = ax^b$ の関係は、$\log x$ と $\log y$ の散布図で傾き $b$ の直線になる。
        en: The relation $y = ax^b$ is a line of slope $b$ in a plot of $\log y$ against $\log x$.
      wrong:
        ja: $y = ax^b$ の関係は、$\log x$ と $\log y$ の散布図で傾き $\log b$ の直線になる。
        en: The relation $y = ax^b$ is a line of slope $\log b$ in a plot of $\log y$ against $\log x$.
      mistake: log-coefficient-misread
      why:
        ja: 両辺の対数をとると $\log y = \log a + b\log x$ である。
        en: Taking logs gives $\log y = \log a + b\log x$.
      feedback: {ja: $b$ が底か指数かを見る。指数は、そのままの値で前に下りて傾きになる。, en: See whether $b$ is the base or the exponent. An exponent comes down as it is and becomes the slope.}
    - right:
        ja: 残差の散らばりが予測値に比例して広がるとき、$y$ の対数変換で改善することがある。
        en: Residual spread that grows in proportion to the fitted value may be cured by taking $\log y$.
      wrong:
        ja: 残差の散らばりが予測値に比例して広がるとき、$y$ の標準化で改善することがある。
        en: Residual spread that grows in proportion to the fitted value may be cured by standardising $y$.
      mistake: invariance-overlooked
      why:
        ja: 予測値に比例する誤差を一定の幅に直すには、対数のような曲線的な変換が要る。原点と目盛りを変えるだけの変換では、残差の形は変わらない。
        en: Evening out errors that are proportional to the fit takes a curved transformation such as the logarithm. A change of origin and scale leaves the pattern as it is.
      feedback: {ja: 大きい値ほど強く縮める変換かどうかで見分ける。標準化は、どの値も同じ倍率で縮める。, en: Ask whether large values are shrunk more. Standardising shrinks all alike.}
    - right:
        ja: 残差が $x$ に対して U 字型に並ぶことは、関係が直線でないことを示唆する。
        en: A U shape in the residuals against $x$ suggests that the relation is not linear.
      wrong:
        ja: 残差が $x$ に対して U 字型に並ぶことは、誤差の分散が一定でないことを示唆する。
        en: A U shape in the residuals against $x$ suggests that the error variance is not constant.
      mistake: residual-pattern-misread
      why:
        ja: U 字型は平均のずれで、2 次の項などを検討する。不等分散は散らばりの幅の変化に現れる。
        en: A U is a pattern in the mean, calling for a squared term or the like. Unequal variance shows as changing spread.
      feedback: {ja: 残差の帯の中心が曲がっているのか、帯の幅が変わっているのかを分けて見る。, en: Look separately at whether the band of residuals bends and whether its width changes.}
    - right:
        ja: 切片のある最小二乗法では、曲がった関係に直線を当てはめたときの残差の和は必ず 0 になる。
        en: With an intercept, a line fitted to a curved relation always has residuals that sum to 0.
      wrong:
        ja: 切片のある最小二乗法でも、曲がった関係に直線を当てはめたときの残差の和は 0 とは限らない。
        en: Even with an intercept, a line fitted to a curved relation may have residuals that do not sum to 0.
      mistake: least-squares-misread
      why: {ja: 切片は残差の和が 0 になるように決まる。これは当てはまりの良さとは関係がない。, en: 'The intercept is chosen so that the residuals sum to 0, however poor the fit.'}
      feedback: {ja: モデルの不備は残差の和ではなく、残差の並び方に現れる。, en: 'A poor model shows in the pattern of the residuals, not in their sum.'}
    - right: {ja: 誤差の分散が一定でないと、それが原因で係数の標準誤差が不正確になることがある。, en: Unequal error variance can in itself make the usual standard errors misleading.}
      wrong: {ja: 誤差の分散が一定でないと、それが原因で係数の最小二乗推定量に偏りが生じることがある。, en: Unequal error variance can in itself bias the least-squares coefficients.}
      mistake: bias-misjudged
      why: {ja: 不偏性に等分散は要らない。等分散を前提とするのは、標準誤差や検定の式である。, en: Unbiasedness does not need equal variance; the usual standard errors and tests do.}
      feedback: {ja: 散らばりの幅が変わっても、誤差が上下どちらかに偏るわけではない。狂うのは精度の見積もりである。, en: A changing spread pushes the errors neither up nor down. What goes wrong is the estimate of precision.}
    - right: {ja: $y$ を $x$ に回帰した式と $y$ を $\log x$ に回帰した式の当てはまりは、残差平方和の大小で比べられる。, en: Residual sums of squares can be used to compare the fit of $y$ on $x$ with that of $y$ on $\log x$.}
      wrong: {ja: $y$ を $x$ に回帰した式と $\log y$ を $x$ に回帰した式の当てはまりは、残差平方和の大小で比べられる。, en: Residual sums of squares can be used to compare the fit of $y$ on $x$ with that of $\log y$ on $x$.}
      mistake: rescaling-ignored
      why: {ja: 残差は目的変数の尺度で測る。目的変数が同じなら比べられるが、$y$ と $\log y$ では比べられない。, en: 'Residuals are on the scale of the response. They are comparable for one response, but not between $y$ and $\log y$.'}
      feedback: {ja: 変換したのが説明変数か目的変数かを見る。目的変数の対数をとると、残差の単位そのものが変わる。, en: See which variable was transformed. Logging the response changes the very units of the residuals.}
solution:
  - {ja: 対数は積を和に、指数を係数に変えるので、対数の差は比（変化率）を表す。残差プロットでは、中心の曲がり方と散らばりの幅を別々に見る。, en: 'Logarithms turn products into sums and exponents into factors, so a difference in logs is a ratio. In a residual plot, look at the bend and at the spread separately.'}
