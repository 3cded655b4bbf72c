text:
  - ja: 多くの信頼区間は次の形である。以下は信頼係数 95% の場合で、上側 2.5% 点を使う。標準正規分布の点は、90% なら 1.645、95% なら 1.96、99% なら 2.58 である。
    en: Most intervals have the form below. All here are at 95%, and use upper 2.5% points. The standard normal point is 1.645 for 90%, 1.96 for 95% and 2.58 for 99%.
    work: $$\text{[[推定値|estimate]]} \pm \text{[[上側の点|upper point]]} \times \text{[[標準誤差|standard error]]}$$
  - ja: 母平均（正規母集団）。推定値は標本平均 $\bar{x}$ である。$n$ は標本サイズ、$\sigma^2$ は母分散、$s^2$ は不偏分散である。
    en: One mean, of a normal population. The estimate is the sample mean $\bar{x}$. $n$ is the sample size, $\sigma^2$ the population variance and $s^2$ the unbiased variance.
  - |
    | [[母分散|Variance]] | [[標準誤差|Standard error]] | [[上側の点|Point]] |
    | [[既知|known]] | $\sigma/\sqrt{n}$ | $z_{0.025} = 1.96$ |
    | [[未知|unknown]] | $s/\sqrt{n}$ | $t_{0.025}(n - 1)$ |
  - ja: 母平均の差（正規母集団）。推定値は標本平均の差 $\bar{x} - \bar{y}$ である。対応があるときは、$n$ が組の数、$s_d$ が差の不偏分散の平方根である。ほかの 3 つは独立な 2 群に使う。
    en: A difference of normal means. The estimate is $\bar{x} - \bar{y}$. For $n$ pairs, $s_d$ is the root of the unbiased variance of the differences. The other three rows are for independent groups.
  - |
    | [[条件|When]] | [[標準誤差|Standard error]] | [[上側の点|Point]] |
    | [[対応あり|paired]] | $s_d/\sqrt{n}$ | $t_{0.025}(n - 1)$ |
    | [[分散既知|variances known]] | $\sqrt{\sigma_1^2/n_1 + \sigma_2^2/n_2}$ | $z_{0.025} = 1.96$ |
    | [[未知で等分散|unknown, equal]] | $\sqrt{s_p^2(1/n_1 + 1/n_2)}$ | $t_{0.025}(n_1 + n_2 - 2)$ |
    | [[未知（ウェルチ）|unknown (Welch)]] | $\sqrt{s_1^2/n_1 + s_2^2/n_2}$ | $t_{0.025}(\nu)$ |
  - ja: $s_p^2$ はプールした分散、$\nu$ は近似自由度で、$a = s_1^2/n_1$、$b = s_2^2/n_2$ である。ウェルチの方法は等分散を仮定しない。2 群とも大きければ、その点は 1.96 としてよい。
    en: $s_p^2$ is the pooled variance and $\nu$ the approximate degrees of freedom, with $a = s_1^2/n_1$ and $b = s_2^2/n_2$. Welch's method does not assume equal variances; if both groups are large, its point may be taken as 1.96.
    work: |
      $$s_p^2 = \frac{(n_1 - 1)s_1^2 + (n_2 - 1)s_2^2}{n_1 + n_2 - 2}$$
      $$\nu = \frac{(a + b)^2}{a^2/(n_1 - 1) + b^2/(n_2 - 1)}$$
  - ja: 母比率とその差（大きな標本、2 群は独立）。上側の点は 1.96 で、標準誤差には標本比率 $\hat{p}$ を使う。
    en: Proportions, from large independent samples. The point is 1.96, and the standard error uses the sample proportion $\hat{p}$.
  - |
    | [[推定値|Estimate]] | [[標準誤差|Standard error]] |
    | $\hat{p}$ | $\sqrt{\hat{p}(1 - \hat{p})/n}$ |
    | $\hat{p}_1 - \hat{p}_2$ | $\sqrt{\hat{p}_1(1 - \hat{p}_1)/n_1 + \hat{p}_2(1 - \hat{p}_2)/n_2}$ |
  - ja: 母分散とその比（正規母集団、2 群は独立）。区間は左右非対称である。$S = (n - 1)s^2$ は偏差平方和、$R = s_1^2/s_2^2$、$\nu_1 = n_1 - 1$、$\nu_2 = n_2 - 1$ とする。標準偏差の区間は、両端の平方根である。
    en: Variances of normal populations, from independent samples. The intervals are not symmetric. Let $S = (n - 1)s^2$, $R = s_1^2/s_2^2$, $\nu_1 = n_1 - 1$ and $\nu_2 = n_2 - 1$. For an SD, take the root of each limit.
  - |
    | [[母数|For]] | [[下限|Lower limit]] | [[上限|Upper limit]] |
    | $\sigma^2$ | $S/\chi^2_{0.025}(n - 1)$ | $S/\chi^2_{0.975}(n - 1)$ |
    | $\sigma_1^2/\sigma_2^2$ | $R/F_{0.025}(\nu_1, \nu_2)$ | $R \times F_{0.025}(\nu_2, \nu_1)$ |
  - ja: 母相関係数（2変量正規母集団）。標本の相関係数 $r$ をフィッシャーの z 変換で $z$ に直して区間を作り、両端を最後の式で戻す。
    en: A correlation, in a bivariate normal population. Turn the sample's $r$ into Fisher's $z$, make the interval, and turn each limit back by the last formula.
    work: |
      $$z = \frac{1}{2}\log\frac{1 + r}{1 - r}, \quad z \pm \frac{1.96}{\sqrt{n - 3}}$$
      $$r = \frac{e^{2z} - 1}{e^{2z} + 1}$$
  - ja: 回帰。$s$ は残差の標準誤差、$k$ は説明変数の数、$S_{xx}$ は $x$ の偏差平方和である。下の 3 行は単回帰の式で、$x_0$ での予測には $h = 1/n + (x_0 - \bar{x})^2/S_{xx}$ を使う。
    en: Regression. $s$ is the residual standard error, $k$ the number of predictors and $S_{xx}$ the sum of squared deviations of $x$. The last three rows are for a line, with $h = 1/n + (x_0 - \bar{x})^2/S_{xx}$ at $x_0$.
  - |
    | [[対象|For]] | [[標準誤差|Standard error]] | [[t の自由度|df of t]] |
    | [[回帰係数|a coefficient]] | [[出力の|printed]] Std. Error | $n - k - 1$ |
    | [[傾き|the slope]] | $s/\sqrt{S_{xx}}$ | $n - 2$ |
    | [[目的変数の平均|the mean response]] | $s\sqrt{h}$ | $n - 2$ |
    | [[新しい 1 個（予測区間）|one new value (prediction)]] | $s\sqrt{1 + h}$ | $n - 2$ |
  - ja: 一元配置。水準の数を $k$、全体の個数を $n$、水準 $i$ の個数を $n_i$、残差の平均平方を $V$ とする。
    en: A one-way layout, with $k$ groups, $n$ values in all, $n_i$ in group $i$, and residual mean square $V$.
  - |
    | [[対象|For]] | [[標準誤差|Standard error]] | [[t の自由度|df of t]] |
    | [[水準の平均|a group mean]] | $\sqrt{V/n_i}$ | $n - k$ |
    | [[2 水準の差|a difference of two]] | $\sqrt{V(1/n_i + 1/n_j)}$ | $n - k$ |
  - ja: 区間の半幅を $d$ 以下にする標本サイズは、平均と比率でそれぞれ次のとおりである。端数は切り上げる。$p$ の見当がなければ 0.5 とする。
    en: The sample size for a half-width of at most $d$, for a mean and for a proportion, is below. Round up, and use 0.5 if $p$ is unknown.
    work: $$n \ge \frac{1.96^2 \times \sigma^2}{d^2}, \quad n \ge \frac{1.96^2 \times p(1 - p)}{d^2}$$
  - ja: 大きさ $N$ の有限母集団から戻さずに抽出するときは、標本平均や標本比率の標準誤差に $\sqrt{(N - n)/(N - 1)}$ を掛ける。
    en: When sampling without replacement from a finite population of $N$, multiply the standard error of a mean or proportion by $\sqrt{(N - n)/(N - 1)}$.
