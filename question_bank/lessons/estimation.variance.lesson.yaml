values:
  hi: table_upper(chi2(9), 0.025)
  lo: table_upper(chi2(9), 0.975)
  ss: 9 * 4
  a: round(ss / hi, 2)
  b: round(ss / lo, 1)
  grid: '[i / 4 for i in range(6, 81)]'
question:
  ja: 10 袋の重さの不偏分散が 4 だった。機械の本当のばらつき（母分散）は、どの範囲にあると言えるだろうか。
  en: Ten bags have an unbiased variance of 4. In what range is the machine's true variance likely to be?
idea:
  - ja: 品質の管理では、平均だけでなく、ばらつきの大きさも知りたい。正規母集団なら、偏差平方和を母分散で割った値はカイ二乗分布に従うのだった。10 袋なら自由度は 9 で、この値は確率 95% で図の影の範囲に入る。
    en: In quality control the spread matters as well as the mean. For a normal population, the sum of squared deviations over the population variance is chi-square. Ten bags give 9 degrees of freedom, and with probability 95% the value falls in the shaded range.
  - <<shaded_density(chi2(9), [lo, hi], "between", "95%", x_label="χ²(9)")>>
  - ja: 手元の偏差平方和は $9 \times 4 = <<ss>>$ である。母分散の候補を当てはめてみよう。候補が 1 なら $<<ss>>/1 = <<ss>>$ で右にはみ出し、20 なら $<<ss>>/20 = <<ss / 20>>$ で左にはみ出す。6 なら $<<ss>>/6 = <<ss / 6>>$ で影に入る。影に入る候補をすべて集めたものが、信頼区間である。
    en: Our sum of squared deviations is $9 \times 4 = <<ss>>$. Try some candidates for the population variance. For 1, $<<ss>>/1 = <<ss>>$ is too far right. For 20, $<<ss>>/20 = <<ss / 20>>$ is too far left. For 6, $<<ss>>/6 = <<ss / 6>>$ is in the shade. The confidence interval is all the candidates that land in the shade.
slider:
  text:
    ja: 2 本の横線は、上の図の影の両端 <<lo>> と <<hi>> である。母分散の候補を動かし、曲線上の点が 2 本の間に入る範囲を探そう。候補を大きくすると、点は下がる。
    en: The two level lines are the ends of the shade above, <<lo>> and <<hi>>. Move the candidate, and find when the dot on the curve lies between them. A larger candidate lowers the dot.
  name: v
  label: {ja: 母分散の候補, en: Candidate variance}
  values: [1.5, 1.8, 2, 3, 4, 6, 9, 12, 15, 20]
  start: 6
  show:
    - <<scatter([v], [ss / v], curve_xs=grid, curves=[[ss / x for x in grid], [hi for x in grid], [lo for x in grid]], x_label=candidate, y_label=ratio, x_range=[0, 20], y_range=[0, 25])>>
    - '$<<ss>> / <<v>> = <<ss / v>>$: <<place[lo <= ss / v and ss / v <= hi]>>'
words:
  place: ['[[この候補は信頼区間の外|this candidate is outside the interval]]', '[[この候補は信頼区間の中|this candidate is inside the interval]]']
  candidate: {ja: 母分散の候補, en: candidate variance}
  ratio: {ja: 偏差平方和 ÷ 候補, en: sum of squares over candidate}
formula:
  - ja: 標本サイズを $n$、不偏分散を $s^2$、母分散を $\sigma^2$ とする。$\chi^2(n - 1)$ の上側 2.5% 点を $\chi^2_{0.025}$、上側 97.5% 点を $\chi^2_{0.975}$ と書くと、確率 0.95 で次が成り立つ。
    en: Let $n$ be the sample size, $s^2$ the unbiased variance and $\sigma^2$ the population variance. Write $\chi^2_{0.025}$ and $\chi^2_{0.975}$ for the upper 2.5% and 97.5% points of $\chi^2(n - 1)$. With probability 0.95,
    work: $$\chi^2_{0.975} \le \frac{(n - 1)s^2}{\sigma^2} \le \chi^2_{0.025}$$
  - ja: これを $\sigma^2$ について解く。$\sigma^2$ は分母にあるので、2 つの点の位置が入れ替わる。
    en: Solve for $\sigma^2$. It is in the denominator, so the two points change places.
    work: $$\frac{(n - 1)s^2}{\chi^2_{0.025}} \le \sigma^2 \le \frac{(n - 1)s^2}{\chi^2_{0.975}}$$
  - ja: 分子は偏差平方和である。$n$ で割った分散が与えられたら、$n$ を掛けて戻す（自由度は $n - 1$ のままである）。90% の区間には、上側 5% 点と 95% 点を使う。母標準偏差の区間は、両端の平方根をとればよい。
    en: The numerator is the sum of squared deviations. Given a variance with divisor $n$, multiply by $n$ to recover it; the degrees of freedom are still $n - 1$. A 90% interval takes the upper 5% and 95% points. For the population SD, take the root of each limit.
example:
  - ja: 上の 10 袋で 95% 信頼区間を作る。<<read_point(chi2(9), 0.025)>><<read_point(chi2(9), 0.975)>>偏差平方和をそれぞれで割る。
    en: Make the 95% interval for the ten bags. <<read_point(chi2(9), 0.025)>> <<read_point(chi2(9), 0.975)>> Divide the sum of squared deviations by each.
    work: $$\frac{<<ss>>}{<<hi>>} \approx <<a>>, \quad \frac{<<ss>>}{<<lo>>} \approx <<b>>$$
  - ja: 母分散の区間は <<a>> から <<b>>、母標準偏差の区間は <<sqrt(ss / hi):.2f>> から <<sqrt(ss / lo):.2f>> である。推定値 4 は区間の中央になく、区間は上側にずっと長い。
    en: 'The interval for the variance runs from <<a>> to <<b>>, and for the SD from <<sqrt(ss / hi):.2f>> to <<sqrt(ss / lo):.2f>>. The estimate 4 is not in the middle: the interval reaches much further above it.'
trap:
  ja: 大きい点で割ったほうが下限である。「推定値 ± 何か」の形にはならない。また、標準偏差が与えられたら、2乗してから $n - 1$ を掛ける。
  en: The larger point gives the lower limit, and the interval is not "estimate ± something". If you are given an SD, square it before multiplying by $n - 1$.
summary:
  ja: |
    - 母分散の区間は、偏差平方和を $\chi^2(n - 1)$ の上下の点で割って作る。
    - 区間は左右非対称で、上側に長い。
    - 母標準偏差の区間は、両端の平方根である。
  en: |
    - For a variance, divide the sum of squared deviations by the upper and lower points of $\chi^2(n - 1)$.
    - The interval is not symmetric, and is longer above.
    - For the SD, take the root of each limit.
terms:
  - ja: 母分散の区間推定
    en: interval estimation of a variance
    reading: ぼぶんさんのくかんすいてい
    covers: [左右非対称な区間]
    means:
      ja: 正規母集団で、偏差平方和を $\chi^2(n - 1)$ の上下の点で割って区間を作ること。区間は不偏分散の上側に長い。
      en: For a normal population, dividing the sum of squared deviations by two points of $\chi^2(n - 1)$. The interval is longer above the unbiased variance than below.
