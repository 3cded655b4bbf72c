topic: testing.choose-test
level: 2
terms: [統計量と分布と自由度の対応]
given:
  m: integer(6, 14)
  n: integer(16, 25)
text:
  ja: |
    2 つの正規母集団 A、B から、サイズ <<m>>、<<n>> の無作為標本を独立にとる。A、B の順に、標本平均を $\bar{x}$、$\bar{y}$、不偏分散を $s_A^2$、$s_B^2$、母分散を $\sigma_A^2$、$\sigma_B^2$ とする。検定に使う統計量の分布を考える。
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    Independent random samples of <<m>> and <<n>> come from normal populations A and B. They have means $\bar{x}$, $\bar{y}$ and unbiased variances $s_A^2$, $s_B^2$; the population variances are $\sigma_A^2$, $\sigma_B^2$. Consider the distributions of test statistics.
    Which of the statements are correct?
answer:
  statements:
    - right:
        ja: A の母平均が 0 なら、$\sqrt{<<m>>}\bar{x}/s_A$ は $t(<<m - 1>>)$ に従う。
        en: If A has population mean 0, $\sqrt{<<m>>}\bar{x}/s_A$ follows $t(<<m - 1>>)$.
      wrong:
        ja: A の母平均が 0 なら、$\sqrt{<<m>>}\bar{x}/s_A$ は $t(<<m>>)$ に従う。
        en: If A has population mean 0, $\sqrt{<<m>>}\bar{x}/s_A$ follows $t(<<m>>)$.
      group: square
      mistake: n-for-n-minus-1
      why:
        ja: 自由度は不偏分散の自由度 $<<m>> - 1 = <<m - 1>>$ である。
        en: It takes the unbiased variance's $<<m>> - 1 = <<m - 1>>$ degrees of freedom.
    - right:
        ja: B の母平均が 0 なら、$\sqrt{<<n>>}\bar{y}/\sigma_B$ は $N(0, 1)$ に従う。
        en: If B has population mean 0, $\sqrt{<<n>>}\bar{y}/\sigma_B$ follows $N(0, 1)$.
      wrong:
        ja: B の母平均が 0 なら、$\sqrt{<<n>>}\bar{y}/\sigma_B$ は $t(<<n - 1>>)$ に従う。
        en: If B has population mean 0, $\sqrt{<<n>>}\bar{y}/\sigma_B$ follows $t(<<n - 1>>)$.
      mistake: t-for-z
      why:
        ja: 母標準偏差で標準化すれば、標準正規分布に従う。
        en: Standardising by the population SD gives the standard normal.
    - right:
        ja: $<<n - 1>>s_B^2/\sigma_B^2$ は $\chi^2(<<n - 1>>)$ に従う。
        en: $<<n - 1>>s_B^2/\sigma_B^2$ follows $\chi^2(<<n - 1>>)$.
      wrong:
        ja: $s_B^2/\sigma_B^2$ は $\chi^2(<<n - 1>>)$ に従う。
        en: $s_B^2/\sigma_B^2$ follows $\chi^2(<<n - 1>>)$.
      mistake: factor-dropped
      why:
        ja: カイ二乗分布に従うのは、偏差平方和 $<<n - 1>>s_B^2$ を母分散で割った量である。
        en: It is the sum of squared deviations, $<<n - 1>>s_B^2$, over the population variance that is chi-square.
    - right:
        ja: 母分散が等しいなら、$s_B^2/s_A^2$ は $F(<<n - 1>>, <<m - 1>>)$ に従う。
        en: With equal population variances, $s_B^2/s_A^2$ follows $F(<<n - 1>>, <<m - 1>>)$.
      wrong:
        ja: 母分散が等しいなら、$s_B^2/s_A^2$ は $F(<<m - 1>>, <<n - 1>>)$ に従う。
        en: With equal population variances, $s_B^2/s_A^2$ follows $F(<<m - 1>>, <<n - 1>>)$.
      mistake: df-swapped
      why:
        ja: 分子 B の自由度 <<n - 1>> を先に書く。
        en: The numerator B's <<n - 1>> degrees of freedom come first.
    - right:
        ja: 母平均も母分散も等しいなら、プールした分散による t 統計量は $t(<<m + n - 2>>)$ に従う。
        en: With equal population means and variances, the pooled t statistic follows $t(<<m + n - 2>>)$.
      wrong:
        ja: 母平均も母分散も等しいなら、プールした分散による t 統計量は $t(<<m + n - 1>>)$ に従う。
        en: With equal population means and variances, the pooled t statistic follows $t(<<m + n - 1>>)$.
      group: pooled
      mistake: df-off
      why:
        ja: 平均を 2 つ推定するので $<<m>> + <<n>> - 2 = <<m + n - 2>>$ である。
        en: Two means are estimated, leaving $<<m>> + <<n>> - 2 = <<m + n - 2>>$.
    - right:
        ja: 母平均が等しいなら、$\bar{x} - \bar{y}$ は $N(0, \sigma_A^2/<<m>> + \sigma_B^2/<<n>>)$ に従う。
        en: With equal population means, $\bar{x} - \bar{y}$ follows $N(0, \sigma_A^2/<<m>> + \sigma_B^2/<<n>>)$.
      wrong:
        ja: 母平均が等しいなら、$\bar{x} - \bar{y}$ は $N(0, \sigma_A^2/<<m>> - \sigma_B^2/<<n>>)$ に従う。
        en: With equal population means, $\bar{x} - \bar{y}$ follows $N(0, \sigma_A^2/<<m>> - \sigma_B^2/<<n>>)$.
      mistake: variances-subtracted
      why:
        ja: 独立な量の差の分散は、分散の和である。
        en: The variance of a difference of independent quantities is the sum of their variances.
    - right:
        ja: A の母平均が 0 なら、$<<m>>\bar{x}^2/s_A^2$ は $F(1, <<m - 1>>)$ に従う。
        en: If A has population mean 0, $<<m>>\bar{x}^2/s_A^2$ follows $F(1, <<m - 1>>)$.
      wrong:
        ja: A の母平均が 0 なら、$<<m>>\bar{x}^2/s_A^2$ は $\chi^2(<<m - 1>>)$ に従う。
        en: If A has population mean 0, $<<m>>\bar{x}^2/s_A^2$ follows $\chi^2(<<m - 1>>)$.
      group: square
      mistake: wrong-distribution
      why:
        ja: これは t 統計量の 2乗で、$t(\nu)$ に従う変数の 2乗は $F(1, \nu)$ に従う。
        en: It is a squared t statistic, and the square of $t(\nu)$ is $F(1, \nu)$.
    - right:
        ja: 母分散がともに 1 なら、$<<m - 1>>s_A^2 + <<n - 1>>s_B^2$ は $\chi^2(<<m + n - 2>>)$ に従う。
        en: If both population variances are 1, $<<m - 1>>s_A^2 + <<n - 1>>s_B^2$ follows $\chi^2(<<m + n - 2>>)$.
      wrong:
        ja: 母分散がともに 1 なら、$<<m - 1>>s_A^2 + <<n - 1>>s_B^2$ は $F(<<m - 1>>, <<n - 1>>)$ に従う。
        en: If both population variances are 1, $<<m - 1>>s_A^2 + <<n - 1>>s_B^2$ follows $F(<<m - 1>>, <<n - 1>>)$.
      group: pooled
      mistake: closure-misjudged
      why:
        ja: 2 つの項は独立に $\chi^2(<<m - 1>>)$、$\chi^2(<<n - 1>>)$ に従うので、その和は、自由度を足した $\chi^2(<<m + n - 2>>)$ に従う。
        en: The two terms are independent $\chi^2(<<m - 1>>)$ and $\chi^2(<<n - 1>>)$ variables, so their sum is $\chi^2(<<m + n - 2>>)$.
solution:
  ja: 平均を母標準偏差で標準化すれば正規分布、推定した標準偏差なら t 分布になる。偏差平方和にはカイ二乗分布、分散の比には F 分布を使う。
  en: A mean standardised by the population SD is normal, and by an estimated SD it is t. A sum of squares leads to chi-square, and a ratio of variances to F.
