values:
  ss: 4500 - 198^2 / 9
  s2: ss / 8
  stat: (22 - 20) / sqrt(s2 / 9)
  cut: table_upper(t(8), 0.05)
question:
  ja: 母平均は、決められた値と違うといえるだろうか。母分散がわからないときは、どう調べればよいだろうか。
  en: Does a population mean differ from a stated value? How do we tell when the population variance is unknown?
idea:
  - ja: |
      「平均 20 分で届く」という店で 9 回注文したら、平均 22 分かかったとする。毎回の時間がほぼ一定なら、2 分の遅れは偶然とは思えない。10 分で届く日も 30 分かかる日もある店なら、偶然でも起こる。そこで、ずれが標準誤差の何倍かを測る。
      母分散が既知なら、この値を標準正規分布と比べる（z 検定）。未知なら標本から見積もるので、その誤差の分だけ裾の重い t 分布と比べる（1標本t検定）。図は自由度 8 の t 分布と、上側 5% の棄却域である。
    en: |
      A shop promises delivery in 20 minutes on average, and nine orders average 22. If the times hardly vary, two minutes is unlikely to be chance. If they run from 10 to 30, it easily could be. So we measure the gap in standard errors.
      With a known population variance we compare that with the standard normal: a z test. Otherwise we estimate the variance, and allow for the extra error with the heavier tails of the t distribution: a one-sample t test. The figure shows t on 8 degrees of freedom and its upper 5% rejection region.
  - <<shaded_density(t(8), [cut], "right", x_label="t")>>
slider:
  text:
    ja: ずれを 2 分、標準偏差を 4 分に固定して、標本サイズを変えてみよう。同じずれでも、標本が大きいほど t は大きく、片側の p 値は小さくなる。
    en: Keep the gap at 2 minutes and the SD at 4, and change the sample size. The larger the sample, the larger t is and the smaller the one-sided p-value.
  name: n
  label: {ja: 標本サイズ, en: Sample size}
  values: [4, 6, 9, 12, 16, 25, 36]
  start: 9
  steps:
    seen: sqrt(n) / 2
  show:
    - <<shaded_density(t(n - 1), [round(seen, 2)], "right", x_label="t", x_range=[-4, 4], y_range=[0, 0.45])>>
    - t <<seen:.2f>>[[、p 値|, p-value]] <<sf(t(n - 1), seen):.3f>>
formula:
  - ja: 正規母集団から大きさ $n$ の標本をとる。$\bar{x}$ は標本平均、$\mu_0$ は帰無仮説の母平均である。分子がずれ、分母が標準誤差である。
    en: Take a sample of $n$ from a normal population. $\bar{x}$ is the sample mean and $\mu_0$ the mean under the null. The numerator is the gap, and the denominator its standard error.
    work: $$z = \frac{\bar{x} - \mu_0}{\sigma/\sqrt{n}}, \quad t = \frac{\bar{x} - \mu_0}{s/\sqrt{n}}$$
  - ja: $\sigma$ は母標準偏差、$s$ は不偏分散の平方根である。$z$ は $N(0, 1)$ と、$t$ は $t(n - 1)$ と比べる。自由度は不偏分散のものを引き継ぐ。$n$ で割った分散の平方根 $s_n$ が与えられたら、分母を $s_n/\sqrt{n - 1}$ とする。これも $s/\sqrt{n}$ も、偏差平方和を $n(n - 1)$ で割った値の平方根だからである。
    en: '$\sigma$ is the population SD and $s$ the root of the unbiased variance. Compare $z$ with $N(0, 1)$, and $t$ with $t(n - 1)$, which inherits the unbiased variance''s degrees of freedom. Given the SD $s_n$ with divisor $n$, use $s_n/\sqrt{n - 1}$ as the denominator: it and $s/\sqrt{n}$ are both the root of the sum of squared deviations over $n(n - 1)$.'
  - ja: 式を $\bar{x}$ について解くと、もとの単位での棄却限界値が出る。母分散が既知で上側 5% なら次の値で、下側なら足す代わりに引く。
    en: Solving for $\bar{x}$ gives the critical value in the original units. With a known variance, the next formula gives the upper 5% one; for the lower one, subtract.
    work: $$\mu_0 + 1.645 \times \frac{\sigma}{\sqrt{n}}$$
  - ja: 信頼区間も同じ標準誤差から作る。そのため、5% の両側検定で棄却される $\mu_0$ は、ちょうど 95% 信頼区間の外の値である。
    en: A confidence interval uses the same standard error. So a two-sided 5% test rejects just those $\mu_0$ that lie outside the 95% interval.
example:
  - ja: 配達時間は正規分布に従い、9 回の時間の和が 198、2乗の和が 4500 だったとする。母平均は 20 分より長いといえるか、5% で片側検定する。標本平均は $198/9 = <<198 / 9>>$ である。偏差平方和は「2乗の和 − 和の 2乗 ÷ $n$」なので、不偏分散は次のとおりである。
    en: Suppose that delivery times are normal, and that the nine add up to 198, and their squares to 4500. Test at 5%, one-sided, whether the mean exceeds 20. The sample mean is $198/9 = <<198 / 9>>$. The sum of squared deviations is the sum of squares less the squared sum over $n$, so the unbiased variance is
    work: $$s^2 = \frac{4500 - 198^2/9}{9 - 1} = <<s2>>$$
  - ja: 母分散は未知なので t を求める。
    en: The population variance is unknown, so find t.
    work: $$t = \frac{22 - 20}{\sqrt{<<s2>>/9}} = <<stat:.2f>>$$
  - ja: <<read_point(t(8), 0.05)>><<stat:.2f>> はこれに届かないので棄却しない。20 分より長いとまではいえない。
    en: <<read_point(t(8), 0.05)>> As <<stat:.2f>> falls short of it, we do not reject. The data do not show that the mean exceeds 20 minutes.
trap:
  ja: 分母は標準偏差 $s$ ではなく、標準誤差 $s/\sqrt{n}$ である。また、t 分布表は上側確率で引く。有意水準 5% なら、片側は 0.05、両側は 0.025 の列である。「小さいか」の検定では、表の値にマイナスをつけたものが棄却限界値で、それ以下なら棄却する。
  en: 'Divide by the standard error $s/\sqrt{n}$, not by the SD $s$. And the t table goes by the upper tail: at 5%, use the 0.05 column for one side and the 0.025 column for two. To test for a smaller mean, the critical value is minus the table''s value, and we reject at or below it.'
summary:
  ja: |
    - 統計量は（標本平均 − 帰無仮説の値）÷ 標準誤差である。
    - 母分散が既知なら $N(0, 1)$、未知なら $t(n - 1)$ と比べる。
    - 95% 信頼区間の外の値は、両側 5% で棄却される。
  en: |
    - The statistic is (sample mean − null value) ÷ standard error.
    - Compare with $N(0, 1)$ if the variance is known, and otherwise with $t(n - 1)$.
    - Values outside the 95% interval are rejected at 5%, two-sided.
terms:
  - ja: 1標本t検定
    en: one-sample t test
    reading: いちひょうほんてぃーけんてい
    also: [t検定, t test]
    covers: [母平均の検定]
    means:
      ja: 母分散が未知の正規母集団で、母平均が決められた値かを $t(n - 1)$ で調べる検定。
      en: A test, on $t(n - 1)$, of whether a normal population with unknown variance has a stated mean.
