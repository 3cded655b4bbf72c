topic: sampling.clt
level: 2
terms: [中心極限定理]
draw:
  scale: choice([0.5, 2])
  root: choice([10, 12, 14, 16, 20])
given:
  n: root^2
  s: scale * root
  mu: 2 * scale * integer(10, 24)
  mid: mu - 4 * scale
steps:
  se: s / sqrt(n)
  span: '[mu - 10 * se, mu + 6 * se]'
  xs: '[mu + se * i / 6 for i in range(-60, 37)]'
  heights: '[0, 2] if se < 1 else [0, 0.25]'
  bells: '[[pdf(d, x) for x in xs] for d in [normal(m, v) for v in [se^2, se^4] for m in [mu, mid]]]'
  skewed: '[pdf(d, x - mu + 2 * se) for d in [exponential(1 / (2 * se))] for x in xs]'
require:
  - mu > 1.2 * s
text:
  ja: ある架空の母集団の分布は右に裾が長く、母平均は <<mu>>、中央値は <<mid>>、母標準偏差は <<s>> である。ここからサイズ <<n>> の無作為標本をとる。標本平均の分布を近似する確率密度関数のグラフとして、最も適切なものを一つ選べ。
  en: A fictitious population is right-skewed, with mean <<mu>>, median <<mid>> and SD <<s>>. A random sample of <<n>> is drawn. Which density best approximates the distribution of the sample mean?
answer:
  chart: density(xs, bells[0], x_range=span, y_range=heights)
mistakes:
  centres-confused:
    value: density(xs, bells[1], x_range=span, y_range=heights)
    why:
      ja: 中心が中央値 <<mid>> にある。標本平均の期待値は母平均 <<mu>> である。
      en: This is centred on the median, <<mid>>. The sample mean's expectation is <<mu>>.
  variance-for-sd:
    value: density(xs, bells[2], x_range=span, y_range=heights)
    why:
      ja: 標準偏差が <<se^2>> の曲線である。<<se^2>> は標本平均の分散で、標準偏差は <<se>> である。
      en: This curve has SD <<se^2>>. That is the mean's variance; its SD is <<se>>.
  centres-confused#2:
    value: density(xs, bells[3], x_range=span, y_range=heights)
    why:
      ja: 中心が中央値にあり、標準偏差も <<se>> ではなく <<se^2>> になっている。
      en: This is centred on the median, and its SD is <<se^2>>, not <<se>>.
  wrong-distribution:
    value: density(xs, skewed, x_range=span, y_range=heights)
    why:
      ja: 母集団の歪みは、<<n>> 個の平均ではほとんど消える。
      en: Little of the population's skew is left in a mean of <<n>> values.
solution:
  ja: |
    中心極限定理より、母集団が歪んでいても標本平均は近似的に正規分布に従う。中心は母平均 <<mu>>、標準偏差は $\sigma/\sqrt{n} = <<s>>/\sqrt{<<n>>} = <<se>>$ である。
    したがって、<<mu>> について対称で、<<mu - 2 * se>> から <<mu + 2 * se>> までに約 95% が入る曲線を選ぶ。山の高さは約 $0.4/<<se>> = <<0.4 / se>>$ である。
  en: |
    By the central limit theorem the sample mean is nearly normal, though the population is skewed. Its centre is <<mu>> and its SD is $\sigma/\sqrt{n} = <<s>>/\sqrt{<<n>>} = <<se>>$.
    So the curve is symmetric about <<mu>>, with about 95% between <<mu - 2 * se>> and <<mu + 2 * se>>. Its peak is about $0.4/<<se>> = <<0.4 / se>>$ high.
