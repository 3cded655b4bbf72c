words:
  axis: {ja: 標本平均, en: sample mean}
  curves: ['[[標本平均|sample mean]]', '[[1 個の重さ|one weight]]']
values:
  means: '[(a + b) / 2 for a in [2, 4, 6] for b in [2, 4, 6]]'
  se: 10 / sqrt(25)
  z: (103 - 100) / se
question:
  ja: 標本の平均は、標本をとり直すたびに変わる。母集団の平均から、どのくらいずれるものなのだろうか。
  en: The mean of a sample changes each time that we draw one. How far does it tend to stray from the mean of the population?
idea:
  - ja: |
      母集団の平均（母平均）、分散（母分散）、標準偏差（母標準偏差）のように、母集団の特徴を表す定数を母数という。一方、標本の平均（標本平均）のように標本から計算する量（統計量）は、どれが選ばれるかで変わる確率変数である。
      2、4、6 の 3 枚のカードから 1 枚引いて戻し、もう 1 枚引く。引き方は (2, 2)、(2, 4)、…、(6, 6) の 9 通りで、どれも同じ確率である。すべて書き出して標本平均を求め、値ごとに数えると次の図になる。
    en: |
      A constant that describes a population, such as the population mean, variance or SD, is a parameter. A statistic, such as the sample mean, is worked out from a sample: it depends on what is drawn, so it is a random variable.
      Draw one of three cards marked 2, 4 and 6, put it back, and draw again. There are nine equally likely samples: (2, 2), (2, 4), …, (6, 6). List them all, find each mean, and count the samples that give each value.
  - <<spikes([2, 3, 4, 5, 6], [count(means, m) for m in range(2, 7)], values=true, x_label=axis)>>
  - ja: 大きい値と小さい値が打ち消し合うので、標本平均は母平均 4 の近くに集まる。このような統計量の分布を標本分布といい、その標準偏差を標準誤差という。標準誤差は「標本平均のふつうのずれ幅」である。
    en: 'High and low values cancel, so the sample means gather near the population mean, 4. The distribution of a statistic is its sampling distribution, and its SD is the standard error: the typical size of the sample mean''s error.'
slider:
  text:
    ja: 母平均 100 g、母標準偏差 10 g の正規母集団（正規分布に従う母集団）で、標本サイズ（標本に含まれる個数）$n$ を増やそう。標本平均の山だけが細くなる。$n$ を 4 倍にすると、標準誤差は半分になる。
    en: Take a normal population with mean 100 g and SD 10 g, and raise the sample size $n$, the number of values drawn. Only the sample mean's curve narrows. Four times the $n$ halves the standard error.
  name: n
  label: {ja: 標本サイズ, en: Sample size}
  values: [1, 2, 4, 9, 16, 25, 36]
  start: 4
  show:
    - <<two_densities(normal(100, 100 / n), normal(100, 100), curves, x_label="g", x_range=[70, 130], y_range=[0, 0.25])>>
    - $\mathrm{SE} = 10 / \sqrt{<<n>>} = <<10 / sqrt(n):.2f>>$
formula:
  - ja: |
      無作為抽出した標本を無作為標本という。戻しながら引くときや、母集団が限りなく大きい（無限母集団）とみなせるとき、$n$ 個の値は独立に、母集団と同じ分布に従う。母平均を $\mu$、母分散を $\sigma^2$、標本平均を $\bar{X}$、その標準誤差を SE と書く。
    en: If each draw is put back, or the population is so large as to count as infinite, the $n$ values of a random sample are independent, and each has the population's distribution. Write $\mu$ and $\sigma^2$ for the population mean and variance, $\bar{X}$ for the sample mean, and SE for its standard error.
    work: $$E[\bar{X}] = \mu, \quad V[\bar{X}] = \frac{\sigma^2}{n}, \quad \mathrm{SE} = \frac{\sigma}{\sqrt{n}}$$
  - ja: |
      $n$ 個の合計は、期待値が $n\mu$、分散が $n\sigma^2$ である。合計を $n$ で割ると、期待値は $n$ で、分散は $n^2$ で割られる。この式は母集団の形によらない。正規母集団なら、$n$ が小さくても $\bar{X}$ は正規分布に従う。
      賛成を 1、それ以外を 0 とすると、標本の賛成の割合（標本比率）$\hat{p}$（ピーハット）も標本平均である。母集団での割合（母比率）を $p$ とすると 1 人分の分散は $p(1 - p)$ で、これは $p = 0.5$ のとき最大になる。
    en: |
      The total of $n$ values has expectation $n\mu$ and variance $n\sigma^2$. Dividing it by $n$ divides the expectation by $n$ and the variance by $n^2$. This holds for any shape of population. If the population is normal, so is $\bar{X}$, even for small $n$.
      Score 1 for "yes" and 0 otherwise, and the sample proportion $\hat{p}$ ("p hat") is a sample mean too. If the population proportion is $p$, one score has variance $p(1 - p)$, which is greatest at $p = 0.5$.
    work: $$E[\hat{p}] = p, \quad V[\hat{p}] = \frac{p(1 - p)}{n}$$
  - ja: |
      - 独立な 2 つの標本平均の差の分散は、和 $\sigma_1^2/n_1 + \sigma_2^2/n_2$ である（添字は標本の番号）。
      - 独立な 2 つの標本を合わせた比率の分散は、賛成の人数の分散 $n_1p_1(1 - p_1)$ と $n_2p_2(1 - p_2)$ の和を、総人数の2乗で割って求める。
      - $N$ 個の母集団から戻さずに引くと、標本平均の分散は $(N - n)/(N - 1)$ 倍に減る。母集団が十分に大きければ無視してよい。
    en: |
      - The difference of two independent sample means has variance $\sigma_1^2/n_1 + \sigma_2^2/n_2$, a sum (the subscripts number the samples).
      - For the proportion in two independent samples together, add the variances of the "yes" counts, $n_1p_1(1 - p_1)$ and $n_2p_2(1 - p_2)$, and divide by the square of the total size.
      - Drawing from $N$ units without putting them back multiplies the sample mean's variance by $(N - n)/(N - 1)$. Ignore this for a large population.
example:
  - ja: 上の正規母集団から 25 個をとる。標本平均が 103 g を超える確率はいくらか。標準誤差を求め、それで標準化する。
    en: Draw 25 from the normal population above. What is the chance that their mean exceeds 103 g? Find the standard error, and standardise by it.
    work: $$\mathrm{SE} = \frac{10}{\sqrt{25}} = <<se>>, \quad z = \frac{103 - 100}{<<se>>} = <<z>>$$
  - ja: <<read_area(z)>>1 個なら 103 g を超えるのは珍しくないが、25 個の平均では約 <<table_sf(normal(), z):.0%>> しか起こらない。逆に、標準誤差を 0.5 g にしたいなら、$\sqrt{n} = 10/0.5 = 20$ から 400 個が要る。
    en: <<read_area(z)>> One weight over 103 g is common, but the mean of 25 weights is that high only about <<table_sf(normal(), z):.0%>> of the time. Conversely, a standard error of 0.5 g needs $\sqrt{n} = 10/0.5 = 20$, or 400 values.
trap:
  ja: 標本平均を $\sigma$ で標準化してはいけない。$\sigma$ は 1 個ずつの散らばりで、$n$ を増やしても変わらない。小さくなるのは標準誤差 $\sigma/\sqrt{n}$ である。
  en: Do not standardise a mean by $\sigma$. That is the spread of single values, and stays the same as $n$ grows. What shrinks is the standard error, $\sigma/\sqrt{n}$.
summary:
  ja: |
    - 母数は定数、標本平均と標本比率は確率変数である。
    - 標本平均の期待値は $\mu$、標準誤差は $\sigma/\sqrt{n}$ である。
    - 標本比率の期待値は $p$、標準誤差は $\sqrt{p(1 - p)/n}$ である。
  en: |
    - Parameters are constants; the sample mean and proportion are random variables.
    - The sample mean has expectation $\mu$ and standard error $\sigma/\sqrt{n}$.
    - The sample proportion has expectation $p$ and standard error $\sqrt{p(1 - p)/n}$.
terms:
  - ja: 母数
    en: parameter
    reading: ぼすう
    also: [パラメータ]
    everyday: true
    means:
      ja: 母平均や母分散など、母集団の特徴を表す定数。分母や母集団の大きさのことではない。
      en: A constant that describes a population, such as its mean or variance.
  - ja: 母平均
    en: population mean
    reading: ぼへいきん
    everyday: true
    means:
      ja: 母集団全体の平均。$\mu$ と書く。
      en: The mean of the whole population, written $\mu$.
  - ja: 母分散
    en: population variance
    reading: ぼぶんさん
    covers: [母標準偏差]
    means:
      ja: 母集団全体の分散 $\sigma^2$。その平方根 $\sigma$ が母標準偏差である。
      en: The variance $\sigma^2$ of the whole population. Its root $\sigma$ is the population SD.
  - ja: 標本平均
    en: sample mean
    reading: ひょうほんへいきん
    covers: [標本平均の期待値・分散]
    everyday: true
    means:
      ja: 標本の平均 $\bar{X}$。独立な $n$ 個なら、期待値は $\mu$、分散は $\sigma^2/n$ である。
      en: The mean $\bar{X}$ of a sample. For $n$ independent values it has expectation $\mu$ and variance $\sigma^2/n$.
  - ja: 統計量
    en: statistic
    reading: とうけいりょう
    everyday: true
    means:
      ja: 標本平均など、標本から計算する量。標本をとり直すたびに変わる確率変数である。
      en: A quantity worked out from a sample, such as its mean. It is a random variable, and changes from sample to sample.
  - ja: 標本分布
    en: sampling distribution
    reading: ひょうほんぶんぷ
    covers: [全標本の列挙]
    means:
      ja: 標本から計算する量の確率分布。母集団が小さければ、すべての標本を書き出して求められる。
      en: The distribution of a quantity worked out from a sample. For a tiny population, find it by listing every sample.
  - ja: 標準誤差
    en: standard error
    reading: ひょうじゅんごさ
    also: [SE]
    means:
      ja: 標本から計算する量の標準偏差。標本平均では $\sigma/\sqrt{n}$ である。
      en: The SD of a quantity worked out from a sample. For the sample mean it is $\sigma/\sqrt{n}$.
  - ja: 標本比率
    en: sample proportion
    reading: ひょうほんひりつ
    also: [標本割合]
    means:
      ja: 標本のうち、ある性質をもつものの割合 $\hat{p}$。
      en: The share $\hat{p}$ of a sample that has some property.
  - ja: 母比率
    en: population proportion
    reading: ぼひりつ
    also: [母割合]
    means:
      ja: 母集団のうち、ある性質をもつものの割合 $p$。
      en: The share $p$ of a population that has some property.
  - ja: 正規母集団
    en: normal population
    reading: せいきぼしゅうだん
    means:
      ja: 値が正規分布に従う母集団。
      en: A population whose values follow a normal distribution.
