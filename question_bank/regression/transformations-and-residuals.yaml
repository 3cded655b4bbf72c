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
    - right:
        ja: $y = ax^b$ の関係は、$\log x$ と $\log y$ の散布図で傾き $b$ の直線になる。
        en: The relation $y = ax^b$ is a line of slope $b$ in a log-log plot.
      wrong:
        ja: $y = ax^b$ の関係は、$\log x$ と $\log y$ の散布図で傾き $\log b$ の直線になる。
        en: The relation $y = ax^b$ is a line of slope $\log b$ in a log-log plot.
      mistake: log-coefficient-misread
      why:
        ja: 両辺の対数をとると $\log y = \log a + b\log x$ である。
        en: Taking logs gives $\log y = \log a + b\log x$.
    - right:
        ja: 残差の散らばりが予測値に比例して広がるとき、$y$ の対数変換で改善することがある。
        en: Residual spread that grows in proportion to the fitted value may be cured by taking $\log y$.
      wrong:
        ja: 残差の散らばりが予測値に比例して広がるとき、$y$ の標準化で改善することがある。
        en: Residual spread that grows in proportion to the fitted value may be cured by standardising $y$.
      mistake: standardising-normalises
      why:
        ja: 予測値に比例する誤差を一定の幅に直すには、対数のような曲線的な変換が要る。原点と目盛りを変えるだけの変換では、残差の形は変わらない。
        en: Evening out errors that are proportional to the fit takes a curved transformation such as the logarithm. A change of origin and scale leaves the pattern as it is.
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
    - right:
        ja: 切片のある最小二乗法では、モデルが不適切でも残差の和は必ず 0 になる。
        en: With an intercept, least-squares residuals always sum to 0, even for a poor model.
      wrong:
        ja: 切片のある最小二乗法で残差の和が 0 になれば、モデルは適切といえる。
        en: With an intercept, least-squares residuals that sum to 0 show that the model is suitable.
      mistake: least-squares-misread
      why:
        ja: 和が 0 になるのは最小二乗法の性質で、当てはまりの良さとは関係がない。
        en: The zero sum is built into least squares and says nothing about fit.
    - right:
        ja: 誤差の分散が一定でないと、通常の式による係数の標準誤差は不正確になることがある。
        en: Unequal error variance can make the usual standard errors misleading.
      wrong:
        ja: 誤差の分散が一定でないと、それが原因で係数の最小二乗推定量に偏りが生じることがある。
        en: Unequal error variance can in itself bias the least-squares coefficients.
      mistake: bias-misjudged
      why:
        ja: 不偏性に等分散は要らない。等分散を前提とするのは、標準誤差や検定の式である。
        en: Unbiasedness does not need equal variance; the usual standard errors and tests do.
    - right:
        ja: $y$ の回帰と $\log y$ の回帰の優劣は、残差平方和の大小では決められない。
        en: Residual sums of squares cannot rank a model for $y$ against one for $\log y$.
      wrong:
        ja: $y$ の回帰と $\log y$ の回帰では、残差平方和の小さい方が必ず優れている。
        en: Of models for $y$ and $\log y$, the smaller residual sum of squares always marks the better.
      mistake: rescaling-ignored
      why:
        ja: 目的変数の尺度が違うので、平方和はそのまま比べられない。
        en: The responses are on different scales, so their sums of squares are not comparable.
