values:
  area: '[20, 22, 25, 28, 30, 32, 35, 38, 40, 45]'
  walk: '[5, 12, 3, 10, 15, 6, 9, 4, 14, 8]'
  rent: '[6.6, 5.3, 7.1, 7.6, 6.9, 8.0, 9.1, 10.3, 8.5, 10.7]'
  fit: ols(rent, area, walk)
  out: summary(fit, ["area", "walk"], "rent")
  masked: summary(fit, ["area", "walk"], ask=["coef1", "se2"], hide=["p"])
  b1: round(out.t[1] * out.se[1], 4)
  point: table_upper(t(7), 0.025)
question:
  ja: 統計ソフトの回帰の出力には、英語と数字がびっしり並ぶ。どこを見れば、何がわかるのだろうか。
  en: A program's regression output is a wall of numbers. Where should we look, and for what?
idea:
  - ja: 健康診断の結果が項目別の判定と総合判定に分かれているように、出力も「係数ごとの表」と「モデル全体についての 3 行」に分かれている。次は、家賃 rent（万円）を面積 area（m²）と駅からの徒歩時間 walk（分）で説明した、統計ソフト R の形式の出力である（架空のデータ）。1 行目の ~ の左が目的変数、右が説明変数である。
    en: A school report has a line for each subject and then an overall comment. Output is the same, with a row for each coefficient and then three lines on the whole model. Below, in the style of the program R, rent (10,000 yen) is regressed on area (m²) and the walk to the station (minutes). The data are fictitious. In the first line the response is left of the ~ and the predictors are right of it.
  - <<out>>
  - ja: Estimate の列を上から読めば回帰式になる。(Intercept) は切片である。各係数が 0 と違うといえるかは、t 値でわかる。図の 2 本の縦線は両側 5% の棄却限界値で、面積の <<out.t[1]>> も徒歩時間の <<out.t[2]>> もその外側にある。
    en: Read down the Estimate column for the equation; (Intercept) is its constant. The t value tells whether a coefficient differs from 0. The lines in the figure are the two-sided 5% critical values, and both <<out.t[1]>> for area and <<out.t[2]>> for walk lie outside them.
  - <<shaded_density(t(7), [-point, point], "outside", x_label="t")>>
formula:
  - |
    | [[表示|Label]] | [[意味|Meaning]] |
    | Estimate | [[係数の推定値|the estimated coefficient]] |
    | Std. Error | [[その標準誤差|its standard error]] |
    | t value | [[推定値 ÷ 標準誤差|estimate ÷ standard error]] |
    | Residual standard error | [[残差の標準誤差|estimated SD of the errors]] |
    | degrees of freedom | [[残差の自由度|those of the residuals]] |
    | Multiple R-squared | [[決定係数|share explained]] $R^2$ |
  - ja: 表の右端の Pr(>|t|) は、「その係数は 0」の両側の p 値である。係数が 0 ならその変数は式から消えるので、これは「他の変数に加えて、この変数も必要か」の検定である。e-05 は $\times 10^{-5}$ を表す。残差の標準誤差を2乗すると、誤差項の分散（誤差分散）の不偏な推定値になり、さらに自由度を掛けると残差平方和に戻る。標本サイズ $n$ は出力にないが、逆算できる。説明変数が $k$ 個なら、切片と合わせて $k + 1$ 個の係数を決めた分だけ、自由度が減っているからである。
    en: The last column, Pr(>|t|), is the two-sided p-value for that coefficient being 0; e-05 means $\times 10^{-5}$. A coefficient of 0 drops its variable, so this tests whether the variable is needed on top of the others. The square of the residual standard error is an unbiased estimate of the error variance; multiply that by the degrees of freedom for the residual sum of squares. The sample size $n$ is not printed, but can be recovered. With $k$ predictors and an intercept, $k + 1$ coefficients were fitted, and each used up one degree of freedom.
  - $$n = \text{[[残差の自由度|residual df]]} + k + 1$$
  - ja: 残る 2 つは後の課で詳しく学ぶ。Adjusted R-squared は、変数を増やすだけで上がってしまう $R^2$ を割り引いた値である。F-statistic は、説明できた割合とできなかった割合を自由度 1 つあたりで比べた値で、「切片以外の係数はすべて 0」を検定する。その p 値が右に続く。
    en: Two figures remain, and have lessons of their own. The one marked Adjusted discounts $R^2$, which rises merely from adding predictors. F-statistic compares the explained and unexplained shares, each per degree of freedom, and tests whether all the slopes are 0. Its p-value follows it.
  - |
    $$\text{Adjusted} = 1 - (1 - R^2) \times \frac{n - 1}{n - k - 1}$$
    $$F = \frac{R^2 / k}{(1 - R^2) / (n - k - 1)}$$
example:
  - ja: 試験では、出力の一部が隠される。
    en: In the exam, some cells are hidden.
  - <<masked>>
  - ja: t 値 = 推定値 ÷ 標準誤差なので、2 つがわかれば残りが求まる。面積の推定値は掛け算で、徒歩時間の標準誤差は割り算で出る。
    en: Since t = estimate ÷ standard error, any two give the third. Multiply for the estimate of area, and divide for the standard error of walk.
    work: |
      $$<<out.t[1]>> \times <<out.se[1]>> \approx <<b1>>$$
      $$\frac{<<out.coef[2]>>}{<<out.t[2]>>} = <<out.coef[2] / out.t[2]:.4f>>$$
  - ja: 自由度は <<out.df>>、表は 3 行なので、標本サイズは $<<out.df>> + 3 = <<fit.n>>$ である。30 m² で徒歩 10 分の部屋の予測家賃（万円）は、回帰式に代入して求める。
    en: With <<out.df>> degrees of freedom and 3 rows, the sample size is $<<out.df>> + 3 = <<fit.n>>$. For the predicted rent of a flat of 30 m² at 10 minutes, substitute in the equation.
    work: $$<<out.coef[0]:.3f>> + <<b1>> \times 30 + <<out.coef[2]:.4f>> \times 10 \approx <<predict(fit, [30, 10]):.1f>>$$
trap:
  ja: degrees of freedom を標本サイズと読まない。足し戻すときは、切片の行も数える。また、Residual standard error は標準偏差にあたる値なので、分散を聞かれたら2乗する。
  en: The degrees of freedom are not the sample size, and when you add back, the intercept's row counts too. The residual standard error is an SD, so square it if asked for a variance.
summary:
  ja: |
    - Estimate の列が回帰式で、t 値は Estimate ÷ Std. Error である。
    - p 値が有意水準より小さければ、その係数は 0 でないと判断する。
    - 標本サイズは、残差の自由度 + 係数の表の行数である。
  en: |
    - The Estimate column is the equation, and t is Estimate ÷ Std. Error.
    - A p-value below the significance level says that the coefficient is not 0.
    - The sample size is the residual degrees of freedom plus the table's rows.
terms:
  - ja: lmの要約
    en: summary of lm
    reading: えるえむのようやく
    also: [summary(lm), 回帰の出力, Estimate, Std. Error]
    covers: [残差の自由度, 標本サイズの逆算]
    means:
      ja: 統計ソフト R の回帰の出力。係数の表と、モデル全体についての 3 行からなる。残差の自由度は $n - k - 1$ なので、表の行数を足すと標本サイズになる。
      en: R's regression output, a table of coefficients and three lines on the whole model. The residuals have $n - k - 1$ degrees of freedom, so adding the table's rows gives the sample size.
