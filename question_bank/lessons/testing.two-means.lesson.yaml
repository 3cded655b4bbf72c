values:
  vp: pooled_variance(11, 6, 20, 12)
  se: sqrt(vp * (1 / 6 + 1 / 12))
  cut: table_upper(t(16), 0.025)
question:
  ja: 別々に選んだ 2 つの群で、標本平均に差が出た。母平均にも差があるといえるだろうか。
  en: Two separately chosen groups have different sample means. Do their population means differ too?
idea:
  - ja: |
      肥料 A と B で別々の苗を育て、高さを比べるとしよう。肥料の効き目が同じでも、苗には個体差があるので、2 つの標本平均はぴったりとは一致しない。
      2 つの平均の差を 1 つの値とみれば、あとは 1 つの平均の検定と同じである。母平均が等しければ、差は 0 を中心にばらつく。観測した差がその標準誤差の何倍かを求め、0 から離れすぎていれば棄却する。図は、後の例でこの値が従う分布と、両側 5% の棄却域である。
    en: |
      Suppose that we grow separate seedlings with fertilisers A and B. Even if the two work equally well, plants vary, so the two sample means will not match exactly.
      Treat the difference of the means as one number, and the rest is like a test of one mean. If the population means are equal, the difference scatters about 0. We measure it in standard errors, and reject if it is too far from 0. The figure shows its distribution in the example below, with the two-sided 5% rejection region.
  - <<shaded_density(t(16), [-cut, cut], "outside", x_label="t")>>
formula:
  - ja: 独立な 2 群の標本平均を $\bar{x}$、$\bar{y}$、標本サイズを $n_1$、$n_2$ とする。どちらの平均の誤差も差を揺らすので、引き算でも分散は足す。母分散 $\sigma_1^2$、$\sigma_2^2$ が既知なら、次の $z$ を $N(0, 1)$ と比べる。
    en: 'Two independent groups have sample means $\bar{x}$, $\bar{y}$ and sizes $n_1$, $n_2$. An error in either mean moves the difference, so the variances add. If the population variances $\sigma_1^2$, $\sigma_2^2$ are known, compare this with $N(0, 1)$:'
    work: $$z = \frac{\bar{x} - \bar{y}}{\sqrt{\sigma_1^2/n_1 + \sigma_2^2/n_2}}$$
  - ja: 母分散が未知でも等しいとみなせるなら、不偏分散 $s_1^2$、$s_2^2$ を自由度で重みづけて平均し、プールした分散 $s_p^2$ を作る。分子は、各群の平均から測った偏差平方和の合計である。$s_p^2$ は必ず 2 つの不偏分散の間に入る。
    en: If they are unknown but equal, average the unbiased variances $s_1^2$, $s_2^2$, weighted by their degrees of freedom, into the pooled variance $s_p^2$. Its numerator adds the two sums of squared deviations, each about its own group's mean. It always lies between the two variances.
    work: |
      $$s_p^2 = \frac{(n_1 - 1)s_1^2 + (n_2 - 1)s_2^2}{n_1 + n_2 - 2}$$
      $$t = \frac{\bar{x} - \bar{y}}{\sqrt{s_p^2(1/n_1 + 1/n_2)}}$$
  - ja: |
      これを $t(n_1 + n_2 - 2)$ と比べるのが 2標本t検定である。平均を 2 つ推定したので、自由度は 2 減る。前提は正規母集団、独立、等分散で、標本サイズは違ってよい。ただし合計が同じなら、等分したときに $1/n_1 + 1/n_2$ が最小になり、検出力は最も高い。群を入れ替えても t の符号が変わるだけで、測定の単位を変えても t は変わらない。
      「差が $\delta$ を超えるか」のように帰無仮説の差が 0 でないときは、分子を $\bar{x} - \bar{y} - \delta$ とする。
    en: |
      The two-sample t test compares this with $t(n_1 + n_2 - 2)$; estimating two means costs two degrees of freedom. It assumes normal populations, independence and equal variances, but not equal sizes. For a given total, though, equal sizes make $1/n_1 + 1/n_2$ least and the power greatest. Swapping the groups changes only the sign of t, and changing the units does not change it.
      If the null difference is $\delta$ and not 0, the numerator is $\bar{x} - \bar{y} - \delta$.
example:
  - ja: A は 6 本で平均 35 cm、不偏分散 11、B は 12 本で平均 30 cm、不偏分散 20 だったとする。等分散を仮定し、5% で両側検定する。まず分散をプールする。
    en: Suppose that A's 6 plants have mean 35 cm and unbiased variance 11, and B's 12 have mean 30 cm and 20. Test at 5%, two-sided, assuming equal variances. First pool them.
    work: $$s_p^2 = \frac{5 \times 11 + 11 \times 20}{6 + 12 - 2} = <<vp>>$$
  - ja: 差を標準誤差で割る。
    en: Divide the difference by its standard error.
    work: $$t = \frac{35 - 30}{\sqrt{<<vp>> \times (1/6 + 1/12)}} = <<5 / se:.2f>>$$
  - ja: <<read_point(t(16), 0.025)>><<5 / se:.2f>> はこれを超えるので棄却し、母平均に差があると判断する。差の 95% 信頼区間も 0 を含まない。
    en: <<read_point(t(16), 0.025)>> As <<5 / se:.2f>> exceeds it, we reject, and conclude that the means differ. The 95% interval for the difference likewise excludes 0.
trap:
  ja: 足すのは分散であって、標準偏差や標準誤差ではない。標準偏差が与えられたら 2乗してから使う。偏差平方和が与えられたら、$n - 1$ を掛けずにそのまま足す。
  en: 'Add variances, never SDs or standard errors: square an SD first. Given sums of squared deviations, add them as they are, without multiplying by $n - 1$.'
summary:
  ja: |
    - 統計量は、平均の差 ÷ 差の標準誤差である。差でも分散は足す。
    - 母分散が既知なら $N(0, 1)$ と比べる。
    - 未知で等しいなら、分散をプールして $t(n_1 + n_2 - 2)$ と比べる。
  en: |
    - The statistic is the difference of the means over its standard error. Variances add.
    - With known variances, compare with $N(0, 1)$.
    - With unknown but equal ones, pool them and compare with $t(n_1 + n_2 - 2)$.
terms:
  - ja: 2標本t検定
    en: two-sample t test
    reading: にひょうほんてぃーけんてい
    also: [スチューデントのt検定, 対応のないt検定, independent-samples t test, pooled t test]
    covers: [母平均の差の検定, 分散既知, 分散未知であるが等分散]
    means:
      ja: 独立な 2 群の母平均が等しいかを、プールした分散と $t(n_1 + n_2 - 2)$ で調べる検定。母分散が既知なら、代わりに標準正規分布を使う。
      en: A test of equal means in two independent groups, with the pooled variance and $t(n_1 + n_2 - 2)$. With known variances the standard normal is used instead.
