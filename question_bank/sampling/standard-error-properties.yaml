topic: sampling.sample-mean
level: 1
terms: [母数, 母平均, 母分散, 標準誤差, 標本比率, 標本平均の期待値・分散]
text:
  ja: 母分散が正で有限の無限母集団から、サイズ $n$（2 以上）の無作為標本をとる。標本平均や標本比率について、最も適切なものを一つ選べ。
  en: A random sample of size $n$ (at least 2) is drawn from an infinite population with a finite, positive variance. Which statement about sample means and proportions is the most appropriate?
answer:
  sentence:
    - right:
        ja: 母平均は定数であり、標本平均は確率変数である。
        en: The population mean is a constant, and the sample mean is a random variable.
      wrong:
        ja: 母平均は確率変数であり、標本ごとに値が変わる。
        en: The population mean is a random variable that changes from sample to sample.
      mistake: parameter-for-statistic
      why:
        ja: 母平均は母集団で決まる母数である。標本ごとに変わるのは、統計量である標本平均である。
        en: The population mean is a parameter, fixed by the population. It is the sample mean, a statistic, that varies.
    - right:
        ja: $n$ を 4 倍にすると、標本平均の標準誤差は半分になる。
        en: Multiplying $n$ by 4 divides the standard error of the mean by 2.
      wrong:
        ja: $n$ を 2 倍にすると、標本平均の標準誤差は半分になる。
        en: Multiplying $n$ by 2 divides the standard error of the mean by 2.
      group: rate
      mistake: n-for-sqrt-n
      why:
        ja: 標準誤差 $\sigma/\sqrt{n}$ は $\sqrt{n}$ に反比例する。
        en: The standard error $\sigma/\sqrt{n}$ is inversely proportional to $\sqrt{n}$.
    - right:
        ja: 標本平均の分散は、$n$ に反比例する。
        en: The variance of the sample mean is inversely proportional to $n$.
      wrong:
        ja: 標本平均の分散は、$\sqrt{n}$ に反比例する。
        en: The variance of the sample mean is inversely proportional to $\sqrt{n}$.
      group: rate
      mistake: sd-for-variance
      why:
        ja: 分散は $\sigma^2/n$ である。$\sqrt{n}$ に反比例するのは標準誤差である。
        en: The variance is $\sigma^2/n$. It is the standard error that goes with $\sqrt{n}$.
    - right:
        ja: 母集団分布が非対称でも、標本平均の期待値は必ず母平均に等しい。
        en: Even for a skewed population, the sample mean's expectation always equals the population mean.
      wrong:
        ja: 母集団分布が非対称なら、標本平均の期待値は母平均からずれることがある。
        en: For a skewed population, the sample mean's expectation can differ from the population mean.
      mistake: unneeded-condition
      why:
        ja: 期待値の線形性から、分布の形や $n$ によらず $E[\bar{X}] = \mu$ である。
        en: By linearity, $E[\bar{X}] = \mu$ whatever the shape and the sample size.
    - right:
        ja: 標本平均の標準誤差は、標本平均の標本ごとのばらつきを表す。
        en: The standard error of the mean measures how the mean varies between samples.
      wrong:
        ja: 標本平均の標準誤差は、個々の観測値の標本内のばらつきを表す。
        en: The standard error of the mean measures how the values vary within a sample.
      mistake: se-for-sd
      why:
        ja: 標準誤差は統計量の標準偏差である。個々の観測値のばらつきは、観測値の標準偏差で表す。
        en: A standard error is the SD of a statistic. The spread of single values is their own SD.
    - right:
        ja: $n$ が同じなら、標本比率の分散は母比率が 0.5 のとき最大になる。
        en: For a given $n$, a sample proportion varies most when the population proportion is 0.5.
      wrong:
        ja: $n$ が同じなら、標本比率の分散は母比率が 0.5 のとき最小になる。
        en: For a given $n$, a sample proportion varies least when the population proportion is 0.5.
      group: proportion
      mistake: direction-reversed
      why:
        ja: 分散 $p(1 - p)/n$ は $p = 0.5$ で最大になる。
        en: The variance $p(1 - p)/n$ peaks at $p = 0.5$.
    - right:
        ja: $n$ が同じなら、母比率が 0.2 でも 0.8 でも標本比率の標準誤差は等しい。
        en: For a given $n$, population proportions of 0.2 and 0.8 give the same standard error.
      wrong:
        ja: $n$ が同じなら、母比率が 0.8 のときの標本比率の標準誤差は 0.2 のときの 2 倍である。
        en: For a given $n$, a population proportion of 0.8 gives twice the standard error of 0.2.
      group: proportion
      mistake: factor-dropped
      why:
        ja: 標準誤差は $\sqrt{p(1 - p)/n}$ で、どちらも $p(1 - p) = 0.16$ である。
        en: The standard error is $\sqrt{p(1 - p)/n}$, and both have $p(1 - p) = 0.16$.
    - right:
        ja: $n$ を大きくしても、母分散は変わらない。
        en: The population variance stays the same as $n$ grows.
      wrong:
        ja: $n$ を大きくすると、母分散は小さくなる。
        en: The population variance gets smaller as $n$ grows.
      mistake: parameter-for-statistic
      why:
        ja: 母分散は母数で、標本のとり方によらない。小さくなるのは標本平均の分散である。
        en: The population variance is a parameter. What shrinks is the variance of the sample mean.
    - right:
        ja: 正規母集団なら、$n$ が小さくても標本平均は必ず正規分布に従う。
        en: With a normal population the sample mean is always normal, even for small $n$.
      wrong:
        ja: 正規母集団でも、$n$ が小さいと標本平均は正規分布に従わないことがある。
        en: With a normal population the sample mean can fail to be normal for small $n$.
      mistake: closure-misjudged
      why:
        ja: 独立な正規変数の和は正規分布に従う。t 分布が現れるのは、不偏分散を使って標準化したときである。
        en: A sum of independent normals is normal. The t distribution arises only on standardising with the sample's variance.
    - right:
        ja: 標本平均と母平均の差は、標準誤差の 2 倍を超えることがある。
        en: The sample mean can be more than two standard errors from the population mean.
      wrong:
        ja: 標本平均と母平均の差は、必ず標準誤差の 2 倍以内に収まる。
        en: The sample mean is always within two standard errors of the population mean.
      mistake: overgeneralised
      why:
        ja: 標準誤差は誤差の上限ではない。正規母集団なら、約 5% の確率で 2 倍を超える。
        en: A standard error is no limit. With a normal population, this happens about 5% of the time.
    - right:
        ja: 母標準偏差が 2 倍の母集団で同じ標準誤差を得るには、4 倍の $n$ が要る。
        en: If the population SD doubles, the same standard error needs four times the $n$.
      wrong:
        ja: 母標準偏差が 2 倍の母集団で同じ標準誤差を得るには、2 倍の $n$ で足りる。
        en: If the population SD doubles, twice the $n$ is enough for the same standard error.
      group: rate
      mistake: n-for-sqrt-n
      why:
        ja: $\sigma/\sqrt{n}$ を保つには、$\sqrt{n}$ を 2 倍にする必要がある。
        en: To keep $\sigma/\sqrt{n}$ the same, $\sqrt{n}$ must double.
