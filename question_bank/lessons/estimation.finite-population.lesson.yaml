words:
  size: {ja: 標本サイズ, en: sample size}
  err: {ja: 標準誤差（分）, en: standard error (minutes)}
  ways: ['[[復元|with replacement]]', '[[非復元|without replacement]]']
values:
  ns: range(10, 101, 2)
  back: '[round(20 / sqrt(k), 3) for k in ns]'
  kept: '[round(20 * sqrt((100 - k) / (99 * k)), 3) for k in ns]'
  c: round((100 - 25) / 99, 4)
  se: sqrt(c * 20^2 / 25)
  m: 0.8 * 30 + 0.2 * 50
  v: 0.8^2 * 10^2 / 20 + 0.2^2 * 20^2 / 20
question:
  ja: 社員 100 人のうち 80 人を調べれば、平均はほとんど分かったも同然である。このことは、標準誤差にどう表れるのだろうか。
  en: Ask 80 of a firm's 100 staff, and we all but know the mean. How does that show in the standard error?
idea:
  - ja: |
      標準誤差 $\sigma/\sqrt{n}$ は、母集団が限りなく大きいか、選んだ人を戻して引く（復元抽出）ときの式である。大きさに限りのある母集団（有限母集団）から戻さずに引く（非復元抽出）と、同じ人が重ならず、調べていない人が着実に減る。全員を調べれば、誤差は 0 である。
      図は、社員 100 人の通勤時間の標準偏差が 20 分の場合である（架空の設定）。
    en: |
      The standard error $\sigma/\sqrt{n}$ is for an endless population, or for drawing with replacement. Drawing without replacement from a finite population never repeats anyone, and steadily leaves fewer unknown. Ask everyone, and the error is 0.
      The figure is for a fictitious 100 staff whose journey times have SD 20 minutes.
  - <<density(ns, back, [kept], ways, x_label=size, y_label=err, y_range=[0, 7])>>
  - ja: 調べる割合（抽出率）が小さいうちは、2 本の線はほぼ同じである。割合が大きくなるほど、非復元抽出のほうが正確になる。
    en: While the share sampled is small, the two curves nearly agree. The larger it grows, the more we gain by not replacing.
formula:
  - ja: 母集団の大きさを $N$、母分散（$N$ で割る）を $\sigma^2$ とする。非復元で $n$ 個を単純無作為抽出すると、標本平均 $\bar{X}$ は不偏のままで、分散は次のようになる。
    en: Let the population have size $N$ and variance $\sigma^2$, with divisor $N$. For a simple random sample of $n$ without replacement, the mean $\bar{X}$ is still unbiased, and its variance is
    work: $$V[\bar{X}] = \frac{N - n}{N - 1} \times \frac{\sigma^2}{n}$$
  - ja: |
      前の分数を有限母集団修正という。およそ「まだ調べていない割合」である。$n = 1$ なら戻しても戻さなくても同じなので 1、$n = N$ なら 0 になる。抽出率 $n/N$ が小さければ、ほぼ 1 なので無視してよい。標本比率の分散にも、同じ修正を掛ける。
      母集団を層に分けて別々に抽出したときは、層 $h$ の標本平均 $\bar{x}_h$ を、母集団での構成比 $W_h$ で重みづけする。抽出は層ごとに独立なので、各層の標本平均の分散に、重みの2乗を掛けて足す。$\sigma_h^2$ と $n_h$ は層の母分散と標本サイズで、修正は省いた。
    en: |
      The first fraction is the finite population correction, roughly the share not yet seen. It is 1 for $n = 1$, where replacing makes no difference, and 0 for $n = N$. When $n/N$ is small it is near 1, and can be ignored. A proportion's variance takes the same correction.
      If strata are sampled separately, weight the mean $\bar{x}_h$ of stratum $h$ by its share $W_h$ of the population. The strata are independent, so their variances add with squared weights. Here $\sigma_h^2$ and $n_h$ are a stratum's variance and sample size, and the correction is left out.
    work: |
      $$\text{[[推定値|estimate]]} = \sum W_h \times \bar{x}_h$$
      $$\text{[[分散|variance]]} = \sum W_h^2 \times \frac{\sigma_h^2}{n_h}$$
  - ja: 式には層の中のばらつきしか現れないので、似た者どうしを層にするほど正確になる。標本サイズの合計が同じなら、$n_h$ を $W_h\sigma_h$ に比例させると分散は最小になる。
    en: Only the spread within strata appears, so the more alike each stratum is, the better. For a given total sample size, the variance is least with $n_h$ in proportion to $W_h\sigma_h$.
example:
  - ja: 上の 100 人から、非復元で 25 人を選ぶ。修正を分散に掛けてから、平方根をとる。
    en: Draw 25 of the 100 staff without replacement. Apply the correction to the variance, and then take the root.
    work: |
      $$\frac{100 - 25}{100 - 1} \approx <<c>>$$
      $$\sqrt{<<c>> \times \frac{20^2}{25}} = <<se:.2f>>$$
  - ja: |
      標準誤差は <<se:.2f>> 分で、復元抽出の 4 分より小さい。
      次に、ある大企業の社員の 8 割が本社、2 割が工場にいるとする。20 人ずつ選ぶと平均は 30 分と 50 分で、母標準偏差は 10 分と 20 分である。推定値と分散は次のとおりで、標準誤差は <<sqrt(v)>> 分である。
    en: |
      The standard error is <<se:.2f>> minutes, against 4 with replacement.
      Next, a large firm has 80% of its staff at head office and 20% at a factory. Samples of 20 from each have means 30 and 50, and the population SDs are 10 and 20. The estimate and its variance follow; the standard error is <<sqrt(v)>> minutes.
    work: |
      $$0.8 \times 30 + 0.2 \times 50 = <<m>>$$
      $$0.8^2 \times \frac{10^2}{20} + 0.2^2 \times \frac{20^2}{20} = <<v>>$$
trap:
  ja: 修正は分散に掛ける。標準誤差に掛けるなら、その平方根である。また、層の重みは標本ではなく母集団の構成比である。上の 40 人をそのまま平均した 40 分は、工場を重く見すぎている。
  en: The correction multiplies the variance; the standard error takes its root. And weight strata by their shares of the population, not of the sample. The plain mean of the 40 people above, 40 minutes, gives the factory too much weight.
summary:
  ja: |
    - 非復元抽出では、標本平均の分散に $(N - n)/(N - 1)$ を掛ける。
    - 抽出率が小さければ、修正は無視できる。
    - 層別の平均は母集団の構成比で、分散はその2乗で重みづけする。
  en: |
    - Without replacement, multiply the sample mean's variance by $(N - n)/(N - 1)$.
    - Ignore this when the share sampled is small.
    - Weight strata's means by population shares, and their variances by the squares of those.
terms:
  - ja: 有限母集団
    en: finite population
    reading: ゆうげんぼしゅうだん
    everyday: true
    means:
      ja: 大きさ $N$ に限りのある母集団。限りなく大きいとみなすものは、無限母集団という。
      en: A population of limited size $N$, as opposed to one treated as endless.
  - ja: 有限母集団修正
    en: finite population correction
    reading: ゆうげんぼしゅうだんしゅうせい
    also: [有限修正, 有限母集団補正, fpc]
    means:
      ja: 非復元抽出のとき、標本平均の分散に掛ける係数 $(N - n)/(N - 1)$。
      en: The factor $(N - n)/(N - 1)$ on the variance of a mean drawn without replacement.
  - ja: 層別の推定量
    en: stratified estimator
    reading: そうべつのすいていりょう
    also: [層化推定量]
    covers: [ネイマン配分]
    means:
      ja: 各層の標本平均を、母集団の構成比で重みづけして足した推定量。構成比と標準偏差の積に比例して標本を配る（ネイマン配分）と、分散が最小になる。
      en: The strata's sample means, weighted by their population shares. Its variance is least when the sample is shared in proportion to share times SD (Neyman allocation).
