title: {ja: 検定統計量とその分布, en: Test statistics and their distributions}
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
      feedback: "[[根号の中は標本サイズだが、自由度は平均を推定した分だけ 1 少ない。|The sample size is under the root, but estimating the mean costs one degree of freedom.]]"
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
      feedback: "[[分母が母標準偏差か、標本から求めた標準偏差かを見る。t 分布になるのは後者である。|See whether the denominator is the population SD or the sample SD. The second leads to t.]]"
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
      feedback: "[[平均で確かめる。不偏分散と母分散の比の平均は 1、カイ二乗分布の平均は自由度である。|Check the mean. The variance ratio averages 1, and a chi-square averages its degrees of freedom.]]"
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
      feedback: "[[自由度の順序は A、B の順ではなく、分子、分母の順である。|The order is numerator then denominator, not A then B.]]"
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
      feedback: "[[合計から 1 を引くのではなく、各群の自由度を求めてから足す。|Do not take 1 from the total. Find the degrees of freedom of each group and add.]]"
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
      feedback: "[[平均は引き算になるが、ばらつきは打ち消し合わずに積み重なる。|The means subtract, but independent errors pile up and do not cancel.]]"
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
      feedback: "[[2乗ならカイ二乗分布とは限らない。分母も標本から求めた分散なら、分散の比になる。|A square need not be chi-square. With an estimated variance below, it is a ratio of variances.]]"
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
      feedback: "[[2 つのカイ二乗変数を足しているのか、割っているのかを見る。F 分布は比から生じる。|See whether the two chi-squares are added or divided. F comes from a ratio.]]"
solution:
  - ja: 統計量の形から分布を見分ける。平均を標準化したものか、偏差平方和か、分散の比かを見て、次に分母が母数か推定値か、平均をいくつ推定したかを確かめる。
    en: The form of a statistic tells its distribution. See whether it is a standardised mean, a sum of squares or a ratio of variances; then whether its denominator is a parameter or an estimate, and how many means are estimated.
