values:
  n: 23
  k: 2
  reg: 120
  total: 300
  res: total - reg
  df: n - k - 1
  ratio: (reg / k) / (res / df)
  point: table_upper(f(k, df), 0.05)
question:
  ja: この回帰式は、全体として役に立っているのだろうか。すべての説明変数を、まとめて 1 回で検定したい。
  en: Is the equation of any use at all? We want one test of all the predictors together.
idea:
  - ja: |
      店の売上を、広告費と店員数で説明するとしよう。売上の総平方和は、式で説明できた回帰平方和と、残りの残差平方和に分かれる。ただし、まったく無関係な変数でも、偶然に少しは説明できてしまう。その量は、変数 1 個あたり平均して誤差項の分散 1 つ分である。
      そこで、「変数 1 個あたりの説明できた量」を「誤差項の分散の推定値」で割る。この比が F 値である。どの変数も無関係なら、F 値は 1 の前後になり、図のような F 分布に従う。右の裾に入るほど大きければ、偶然ではないと判断する。
    en: |
      Suppose that we explain shops' sales by advertising and staff. The total sum of squares splits into the regression part and the residual part. But even a useless predictor explains a little by luck: on average, an amount equal to the variance of the errors.
      So we divide the amount explained per predictor by an estimate of that variance. The ratio is the F value. If every predictor is useless, it is somewhere around 1, and follows an F distribution like the one below. If it reaches the right tail, we judge that it is more than luck.
  - <<shaded_density(f(k, df), [point], "right", "5%", x_label="F", x_range=[0, 8])>>
formula:
  - ja: 計算は分散分析表にまとめる。$n$ は標本サイズ、$k$ は説明変数の個数、$S_R$ は回帰平方和、$S_e$ は残差平方和である。平方和を自由度で割った値を平均平方という。
    en: The working is set out in an analysis of variance (ANOVA) table. Here $n$ is the sample size, $k$ the number of predictors, and $S_R$ and $S_e$ the regression and residual sums of squares (SS). A sum over its degrees of freedom (df) is a mean square.
  - |
    | [[要因|Source]] | [[平方和|SS]] | [[自由度|df]] | [[平均平方|Mean square]] |
    | [[回帰|Regression]] | $S_R$ | $k$ | $S_R / k$ |
    | [[残差|Residual]] | $S_e$ | $n - k - 1$ | $S_e / (n - k - 1)$ |
    | [[全体|Total]] | $S_R + S_e$ | $n - 1$ | |
    $$F = \frac{S_R / k}{S_e / (n - k - 1)} = \frac{R^2 / k}{(1 - R^2) / (n - k - 1)}$$
  - ja: |
      全体の自由度 $n - 1$ のうち、$k$ 個の傾きに $k$ を使い、残りが残差の自由度になる。分子と分母を総平方和で割ると、決定係数 $R^2$ で書いた右の式になる。
      - 帰無仮説は「偏回帰係数はすべて 0」で、切片は含まない。F 値が $F_{0.05}(k, n - k - 1)$ を超えたら、有意水準 5% で棄却する。関係があれば F 値は大きくなりやすいので、上側だけを使う。
      - 残差の平均平方は誤差項の分散（誤差分散）の不偏な推定値で、その平方根が残差の標準誤差である。
      - 説明変数が 1 つなら、F 値は傾きの t 値の2乗で、2 つの検定の結論は一致する。
    en: |
      Of the $n - 1$ degrees of freedom in all, the slopes take $k$ and the residuals keep the rest. Divide top and bottom by the total sum of squares to get the form in $R^2$.
      - The null hypothesis is that all the slopes are 0; it says nothing of the intercept. Reject at 5% if F exceeds $F_{0.05}(k, n - k - 1)$. A real relation tends to push F up, so only the upper tail counts.
      - The residual mean square is an unbiased estimate of the error variance, and its root is the residual standard error.
      - With one predictor F is the square of the slope's t value, and the two tests agree.
example:
  - ja: <<n>> 店の売上を <<k>> 個の変数で説明したら、総平方和が <<total>>、回帰平方和が <<reg>> だった（架空のデータ）。残差平方和は $<<total>> - <<reg>> = <<res>>$、その自由度は $<<n>> - <<k>> - 1 = <<df>>$ である。
    en: Sales at <<n>> shops, regressed on <<k>> predictors, have a total sum of squares of <<total>> and a regression sum of <<reg>> (fictitious data). That leaves $<<total>> - <<reg>> = <<res>>$ for the residual, on $<<n>> - <<k>> - 1 = <<df>>$ degrees of freedom.
  - |
    | [[要因|Source]] | [[平方和|SS]] | [[自由度|df]] | [[平均平方|Mean square]] | F |
    | [[回帰|Regression]] | <<reg>> | <<k>> | <<reg / k>> | <<ratio:.2f>> |
    | [[残差|Residual]] | <<res>> | <<df>> | <<res / df>> | |
    | [[全体|Total]] | <<total>> | <<n - 1>> | | |
  - ja: 残差の標準誤差は $\sqrt{<<res / df>>} = <<sqrt(res / df)>>$ である。$R^2 = <<reg>> / <<total>> = <<reg / total>>$ からも同じ F 値が出る。
    en: The residual standard error is $\sqrt{<<res / df>>} = <<sqrt(res / df)>>$. The same F comes from $R^2 = <<reg>> / <<total>> = <<reg / total>>$.
    work: $$F = \frac{<<reg / k>>}{<<res / df>>} = \frac{<<reg / total>> / <<k>>}{<<res / total>> / <<df>>} = <<ratio:.2f>>$$
  - ja: <<read_point(f(k, df), 0.05)>>F 値はこれを超えるので、帰無仮説を棄却する。統計ソフトの出力では、最後の行がこの検定で、DF の前の 2 つの数が分子と分母の自由度である。
    en: <<read_point(f(k, df), 0.05)>> Our F exceeds it, so we reject the null hypothesis. In a program's output this test is the last line, where the two numbers before DF are the top and bottom degrees of freedom.
  - |
    ```
    F-statistic: <<ratio:.3f>> on <<k>> and <<df>> DF,  p-value: <<sf(f(k, df), ratio):.5f>>
    ```
trap:
  ja: 棄却していえるのは「少なくとも 1 つの係数は 0 でない」ことだけで、すべての変数が役立つとはいえない。個々の係数は t 値で調べる。また、平方和のまま比をとらず、必ず自由度で割ってから比べる。
  en: Rejection says only that at least one slope is not 0, not that every predictor helps; for each one, look at its t value. And never take the ratio of the raw sums. Divide each by its degrees of freedom first.
summary:
  ja: |
    - 自由度は、回帰が $k$、残差が $n - k - 1$、全体が $n - 1$ である。
    - F 値は、回帰の平均平方 ÷ 残差の平均平方である。
    - F 値が上側の点を超えたら、「傾きはすべて 0」を棄却する。
  en: |
    - The degrees of freedom are $k$ for regression, $n - k - 1$ for the residual and $n - 1$ in all.
    - F is the regression mean square over the residual one.
    - If F exceeds the upper point, reject the hypothesis that all the slopes are 0.
terms:
  - ja: 回帰の分散分析表
    en: regression ANOVA table
    reading: かいきのぶんさんぶんせきひょう
    also: [F-statistic, 回帰の有意性の検定]
    covers: [F値]
    means:
      ja: 総平方和と自由度を、回帰と残差に分けた表。2 つの平均平方の比である F 値で、「偏回帰係数はすべて 0」を検定する。
      en: A table that splits the total sum of squares and its degrees of freedom into regression and residual. The ratio of their mean squares, F, tests whether all the slopes are 0.
