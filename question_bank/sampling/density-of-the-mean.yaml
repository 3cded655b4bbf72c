title: {ja: 標本平均の分布のグラフ, en: The graph of the distribution of the mean}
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
    why: {ja: 中心が中央値 <<mid>> にある。標本平均の期待値は母平均 <<mu>> である。, en: 'This is centred on the median, <<mid>>. The sample mean has expectation <<mu>>.'}
  variance-for-sd:
    value: density(xs, bells[2], x_range=span, y_range=heights)
    why: {ja: 標準偏差が <<se^2>> の曲線である。<<se^2>> は標本平均の分散で、標準偏差は <<se>> である。, en: 'This curve has SD <<se^2>>. That is the variance of the mean; its SD is <<se>>.'}
  centres-confused#2:
    value: density(xs, bells[3], x_range=span, y_range=heights)
    why: {ja: 中心が母平均 <<mu>> ではなく中央値にあり、標準偏差も <<se>> ではなく <<se^2>> になっている。, en: 'This is centred on the median instead of <<mu>>, and its SD is <<se^2>> instead of <<se>>.'}
  wrong-distribution:
    value: density(xs, skewed, x_range=span, y_range=heights)
    why: {ja: 母集団と同じく右に裾が長い曲線である。歪みは <<n>> 個の平均ではほとんど消え、左右対称に近くなる。, en: 'This curve is right-skewed like the population. Little of that skew is left in a mean of <<n>> values.'}
solution:
  - ja: 中心極限定理により、標本サイズが大きければ、母集団が歪んでいても標本平均の分布は正規分布に近い。あとは、その中心と広がりを求めてグラフと比べる。
    en: By the central limit theorem, the mean of a large sample is nearly normal even from a skewed population. Find its centre and spread, and compare them with the graphs.
  - ask: {ja: 分布の中心はどこか。, en: 'Where is the centre?'}
    ja: 標本平均の期待値は母平均 <<mu>> である。中央値は使わない。
    en: The sample mean's expectation is the population mean, <<mu>>. The median plays no part.
  - ask: {ja: 標本平均の標準偏差はいくらか。, en: 'What is the SD of the sample mean?'}
    ja: 標本平均の標準偏差は、母標準偏差を標本サイズの平方根で割って求める。
    en: For the SD of the sample mean, divide the population SD by the root of the sample size.
    work: $$\frac{<<s>>}{\sqrt{<<n>>}} = <<se>>$$
  - ja: 正規分布では中心 ± 標準偏差の 2 倍に約 95% が入る。<<mu>> について対称で、面積の大半が <<mu - 2 * se>> から <<mu + 2 * se>> までにある曲線を選ぶ。山の高さは「0.4 ÷ 標準偏差」で約 <<0.4 / se>> である。
    en: A normal has about 95% within two SDs of its centre. Choose the curve that is symmetric about <<mu>>, with most of its area between <<mu - 2 * se>> and <<mu + 2 * se>>. Its peak is 0.4 over the SD, about <<0.4 / se>>.
