text:
  - ja: |
      帰無仮説の下の分布と統計量を比べ、p 値が有意水準 $\alpha$ 以下なら棄却する。両側検定は各裾に $\alpha/2$、片側検定は対立仮説の側に $\alpha$ をとる。添字の 0 は帰無仮説の値、$n$ は標本サイズ、$\mu$ は母平均、$\sigma^2$ は母分散、$s^2$ は不偏分散を表す。
      1 つの平均（正規母集団）。$\bar{x}$ は標本平均である。対応のある $n$ 組では、差の平均 $\bar{d}$ と、差の不偏分散の平方根 $s_d$ を使う。
    en: |
      Compare the statistic with its distribution under the null, and reject if the p-value is at most the level $\alpha$. A two-sided test has $\alpha/2$ in each tail; a one-sided test has $\alpha$ on the side of the alternative. A subscript 0 marks a null value; $n$ is the sample size, $\mu$ a population mean, $\sigma^2$ a population variance and $s^2$ an unbiased variance.
      One normal mean. $\bar{x}$ is the sample mean. For $n$ pairs, use the mean $\bar{d}$ of the differences and the root $s_d$ of their unbiased variance.
  - |
    | [[条件|When]] | [[統計量|Statistic]] | [[分布|Distribution]] |
    | [[分散既知|variance known]] | $(\bar{x} - \mu_0)/(\sigma/\sqrt{n})$ | $N(0, 1)$ |
    | [[分散未知|variance unknown]] | $(\bar{x} - \mu_0)/(s/\sqrt{n})$ | $t(n - 1)$ |
    | [[対応あり|paired]] | $\bar{d}/(s_d/\sqrt{n})$ | $t(n - 1)$ |
  - ja: 独立な 2 つの平均（正規母集団）。標本平均の差 $\bar{x} - \bar{y}$ を、次の標準誤差で割る。帰無仮説の差が 0 でなければ、先にそれを引く。
    en: Two independent normal means. Divide $\bar{x} - \bar{y}$, less any null difference, by the standard error.
  - |
    | [[条件|When]] | [[標準誤差|Standard error]] | [[分布|Distribution]] |
    | [[分散既知|variances known]] | $\sqrt{\sigma_1^2/n_1 + \sigma_2^2/n_2}$ | $N(0, 1)$ |
    | [[未知で等分散|unknown, equal]] | $\sqrt{s_p^2(1/n_1 + 1/n_2)}$ | $t(n_1 + n_2 - 2)$ |
    | [[ウェルチ|Welch]] | $\sqrt{s_1^2/n_1 + s_2^2/n_2}$ | [[ほぼ|about]] $t(\nu)$ |
  - ja: $s_p^2$ はプールした分散、$\nu$ は近似自由度で、$a = s_1^2/n_1$、$b = s_2^2/n_2$ である。
    en: $s_p^2$ is the pooled variance and $\nu$ the approximate degrees of freedom, with $a = s_1^2/n_1$ and $b = s_2^2/n_2$.
    work: |
      $$s_p^2 = \frac{(n_1 - 1)s_1^2 + (n_2 - 1)s_2^2}{n_1 + n_2 - 2}$$
      $$\nu = \frac{(a + b)^2}{a^2/(n_1 - 1) + b^2/(n_2 - 1)}$$
  - ja: 分散（正規母集団、2 群は独立）。カイ二乗分布の下側 $\alpha$ 点は表の $1 - \alpha$ の列にあり、$F(\nu_1, \nu_2)$ の下側 $\alpha$ 点は $1/F_\alpha(\nu_2, \nu_1)$ である。
    en: Variances of normal populations, from independent samples. The lower $\alpha$ point of chi-square is in the $1 - \alpha$ column; that of $F(\nu_1, \nu_2)$ is $1/F_\alpha(\nu_2, \nu_1)$.
  - |
    | [[帰無仮説|Null]] | [[統計量|Statistic]] | [[分布|Distribution]] |
    | $\sigma^2 = \sigma_0^2$ | $(n - 1)s^2/\sigma_0^2$ | $\chi^2(n - 1)$ |
    | $\sigma_1^2 = \sigma_2^2$ | $s_1^2/s_2^2$ | $F(n_1 - 1, n_2 - 1)$ |
  - ja: 比率（大きな標本、2 群は独立）。標本比率のずれ $\hat{p} - p_0$ または $\hat{p}_1 - \hat{p}_2$ を次の標準誤差で割り、$N(0, 1)$ と比べる。プールした比率は、該当する個数を $x_1$、$x_2$ として $\hat{p} = (x_1 + x_2)/(n_1 + n_2)$ である。小さな 1 標本では、$B(n, p_0)$ の裾の確率を足す。
    en: Proportions, from large independent samples. Divide $\hat{p} - p_0$ or $\hat{p}_1 - \hat{p}_2$ by the standard error, and compare with $N(0, 1)$. With counts $x_1$, $x_2$, the pooled proportion is $\hat{p} = (x_1 + x_2)/(n_1 + n_2)$. For one small sample, add the tail of $B(n, p_0)$.
  - |
    | [[条件|When]] | [[標準誤差|Standard error]] |
    | [[1 群|one group]] | $\sqrt{p_0(1 - p_0)/n}$ |
    | [[2 群、プールする|two, pooled]] | $\sqrt{\hat{p}(1 - \hat{p})(1/n_1 + 1/n_2)}$ |
    | [[2 群、プールしない|two, unpooled]] | $\sqrt{\hat{p}_1(1 - \hat{p}_1)/n_1 + \hat{p}_2(1 - \hat{p}_2)/n_2}$ |
  - ja: 度数。観測度数 $O$ と期待度数 $E$ から $\sum (O - E)^2/E$ を求め、上側だけで棄却する。$E$ は 5 程度以上が目安である。$p$ は帰無仮説の下での区分の確率、$k$ は区分の数、$m$ は推定した母数の個数で、分割表は $r$ 行 $c$ 列とする。
    en: Counts. From observed $O$ and expected $E$, find $\sum (O - E)^2/E$; only the upper tail rejects. Each $E$ should be about 5 or more. $p$ is a class's null probability. There are $k$ classes and $m$ estimated parameters, or $r$ rows and $c$ columns.
  - |
    | [[検定|Test]] | $E$ | [[分布|Distribution]] |
    | [[適合度|goodness of fit]] | $np$ | $\chi^2(k - 1 - m)$ |
    | [[独立性|independence]] | [[行の計 × 列の計|row total × column total]] ÷ $n$ | $\chi^2((r - 1)(c - 1))$ |
  - ja: 回帰（誤差は独立で等分散の正規分布）。$k$ は切片を除く説明変数の数、$b$ は係数の推定値、SE はその標準誤差、$R^2$ は決定係数、$r$ は標本の相関係数である。F は上側だけで棄却する。単回帰では、傾き 0 の検定について $F = t^2$ で、これは無相関の検定と同じである。
    en: Regression, with independent normal errors of equal variance. $k$ counts the predictors without the intercept, $b$ is an estimate with standard error SE, $R^2$ is R-squared, and $r$ the sample correlation. F rejects in the upper tail only. For a line, the test of zero slope has $F = t^2$, and is also the test of zero correlation.
  - |
    | [[帰無仮説|Null]] | [[統計量|Statistic]] | [[分布|Distribution]] |
    | [[係数が $c$|coefficient is $c$]] | $(b - c)/\mathrm{SE}$ | $t(n - k - 1)$ |
    | [[傾きがすべて 0|all slopes 0]] | $(R^2/k)/((1 - R^2)/(n - k - 1))$ | $F(k, n - k - 1)$ |
    | [[母相関係数が 0|correlation 0]] | $r\sqrt{n - 2}/\sqrt{1 - r^2}$ | $t(n - 2)$ |
  - ja: 分散分析（誤差の仮定は回帰と同じ）。帰無仮説は「$k$ 個の水準の母平均がすべて等しい」である。水準間の平均平方を残差の平均平方で割り、上側だけで棄却する。平均平方は、平方和 ÷ 自由度である。
    en: Analysis of variance, with errors as in regression. The null is that all $k$ group means are equal. Divide the between-groups mean square by the residual one; only the upper tail rejects. A mean square is a sum of squares over its degrees of freedom.
  - |
    | [[計画|Design]] | [[分布|Distribution]] |
    | [[一元配置（全部で $n$ 個）|one-way, $n$ values in all]] | $F(k - 1, n - k)$ |
    | [[乱塊法（$b$ ブロック）|$b$ randomised blocks]] | $F(k - 1, (k - 1)(b - 1))$ |
  - ja: |
      検定を $m$ 回行うときは、各回の有意水準を $\alpha/m$ にすれば、第1種の過誤を 1 回でも犯す確率は $\alpha$ 以下になる（ボンフェローニの方法）。
      1 つの平均の片側 z 検定で、母平均のずれ $\delta$ を検出力 $1 - \beta$ で見つける標本サイズは次のとおりである。$z_\alpha$ は標準正規分布の上側 $\alpha$ 点である。
    en: |
      With $m$ tests, each at level $\alpha/m$, the chance of any Type I error is at most $\alpha$ (Bonferroni).
      A one-sided z test of one mean finds a shift $\delta$ with power $1 - \beta$ at the sample size below, where $z_\alpha$ is the upper $\alpha$ point of the standard normal.
    work: $$n \ge \frac{(z_\alpha + z_\beta)^2 \times \sigma^2}{\delta^2}$$
