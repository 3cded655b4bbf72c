words:
  mins: {ja: 1 人の応対時間（分）, en: time for one customer (minutes)}
  axis: {ja: 標準化した標本平均, en: standardised sample mean}
  curves: ['[[標本平均|sample mean]]', '[[標準正規分布|standard normal]]']
values:
  xs: '[i / 4 for i in range(0, 65)]'
  zs: '[i / 10 for i in range(-30, 41)]'
  bell: '[pdf(normal(), z) for z in zs]'
  spread: 4 * sqrt(100)
  score: (460 - 100 * 4) / spread
question:
  ja: 母集団が正規分布でないとき、標本平均や合計についての確率は、どう求めればよいのだろうか。
  en: If the population is not normal, how can we find probabilities for a sample's mean or total?
idea:
  - ja: 窓口での 1 人の応対時間は、たいてい短く、たまにとても長い。平均も標準偏差も 4 分で、次のような右に裾が長い分布だとしよう。
    en: Serving one customer is usually quick, and now and then very slow. Suppose that the time has mean 4 minutes and SD 4, with this right-skewed shape.
  - <<density(xs, [exp(-x / 4) / 4 for x in xs], x_label=mins)>>
  - ja: |
      ところが 100 人を調べると、全員が短いことも全員が長いこともまずない。長短が混じって中ほどの値になる組合せが圧倒的に多いので、平均の分布は左右対称に近い山になる。
      驚くことに、この山は元の形によらず正規分布に近づく。元が離散型でも、山が 2 つでもよい。これが中心極限定理であり、正規分布が統計のいたるところに現れる理由である。
    en: |
      Among 100 customers, though, it hardly ever happens that all are quick or all slow. Nearly every sample mixes the two and has a middling mean, so the mean's distribution is a nearly symmetric hill.
      Remarkably, that hill approaches a normal distribution whatever the original shape, even a discrete one or one with two peaks. This is the central limit theorem, and it is why the normal turns up all over statistics.
slider:
  text:
    ja: 上の母集団からとった $n$ 人の平均の、正確な分布である。形を比べるために標準化してある。$n$ を増やすと標準正規分布に重なり、母平均を超える確率は 0.5 に近づく。
    en: This is the exact distribution of the mean of $n$ such customers, standardised so that shapes can be compared. As $n$ grows it settles on the standard normal, and the chance of exceeding the population mean nears 0.5.
  name: n
  label: {ja: 標本サイズ, en: Sample size}
  values: [1, 2, 3, 5, 10, 20, 30, 50, 100]
  start: 3
  steps:
    d: chi2(2 * n)
    k: round(2 * sqrt(n), 6)
  show:
    - <<density(zs, [k * pdf(d, 2 * n + k * z) if 2 * n + k * z > 0 else 0 for z in zs], [bell], curves, x_label=axis, x_range=[-3, 4], y_range=[0, 1])>>
    - $P(\bar{X} > \mu) = <<sf(d, 2 * n):.3f>>$
formula:
  - ja: 母平均 $\mu$、母分散 $\sigma^2$（正で有限）の母集団から独立に $n$ 個をとる。$n$ が大きければ、標本平均と合計の分布は、次の正規分布で近似できる。
    en: Draw $n$ independent values from a population with mean $\mu$ and finite, positive variance $\sigma^2$. For large $n$, their mean and total are close to these normal distributions.
    work: |
      | | [[近似する分布|Roughly]] | [[標準偏差|SD]] |
      | [[標本平均|Sample mean]] $\bar{X}$ | $N(\mu, \sigma^2/n)$ | $\sigma/\sqrt{n}$ |
      | [[合計|Total]] $T$ | $N(n\mu, n\sigma^2)$ | $\sqrt{n}\sigma$ |
  - ja: 独立な値を足すと期待値も分散も足されるので、合計ではどちらも $n$ 倍になる。定理が新しく教えるのは、形が正規分布だという点だけである。だから標準化すれば、正規分布表が使える。
    en: Adding independent values adds their means and their variances, so the total has $n$ times each. All that the theorem adds is the normal shape. So we can standardise and use the normal table.
    work: $$Z = \frac{\bar{X} - \mu}{\sigma/\sqrt{n}} = \frac{T - n\mu}{\sqrt{n}\sigma}$$
  - ja: たとえば、$\bar{X}$ が $\mu$ から標準誤差 1 つ分以内に入る確率は約 0.68 である。$n$ は 30 以上がよく使われる目安だが、母集団の歪み（左右の非対称さ）が強いほど大きな $n$ が要る。
    en: For instance, $\bar{X}$ is within one standard error of $\mu$ with probability about 0.68. A common guide is $n$ of 30 or more, but a more skewed (lopsided) population needs a larger $n$.
example:
  - ja: 独立な 100 人の応対時間の合計が 460 分を超える確率を求める。まず、1 人分の平均と標準偏差を、合計のものに直す。
    en: What is the chance that 100 independent customers take more than 460 minutes in all? First turn one customer's mean and SD into the total's.
    work: $$100 \times 4 = <<100 * 4>>, \quad \sqrt{100} \times 4 = <<spread>>$$
  - ja: 次に 460 を標準化する。
    en: Then standardise 460.
    work: $$z = \frac{460 - 400}{<<spread>>} = <<score>>$$
  - ja: <<read_area(score)>>確率は約 <<table_sf(normal(), score):.2f>> である。「平均が 4.6 分を超える」と言い換えて標準誤差 0.4 で標準化しても、同じ答えになる。
    en: <<read_area(score)>> The chance is about <<table_sf(normal(), score):.2f>>. Asking whether the mean exceeds 4.6, with standard error 0.4, gives the same answer.
trap:
  ja: 正規分布に近づくのは平均や合計であり、個々の観測値ではない。観測値のヒストグラムは、$n$ を増やすと母集団の形に近づく。また、合計の標準偏差は $n\sigma$ ではない。$n$ 倍になるのは分散である。
  en: 'It is the mean or total that becomes normal, not the observations: their histogram approaches the population''s own shape. And the total''s SD is not $n\sigma$. It is the variance that is multiplied by $n$.'
summary:
  ja: |
    - $n$ が大きければ、標本平均は $N(\mu, \sigma^2/n)$、合計は $N(n\mu, n\sigma^2)$ で近似できる。
    - 1 個分の平均と分散を求め、平均か合計のものに直し、標準化して表を引く。
    - 大数の法則は標本平均が近づく先を、中心極限定理はその周りの分布の形を述べる。
  en: |
    - For large $n$, the sample mean is about $N(\mu, \sigma^2/n)$ and the total about $N(n\mu, n\sigma^2)$.
    - Find one value's mean and variance, convert them, standardise, and use the table.
    - The law of large numbers says where the sample mean settles; the central limit theorem gives the shape around that point.
terms:
  - ja: 中心極限定理
    en: central limit theorem
    reading: ちゅうしんきょくげんていり
    also: [CLT]
    covers: [合計の分布]
    means:
      ja: 独立に同じ分布（分散は正で有限）に従う多数の値の平均や合計は、元の形によらず近似的に正規分布に従うという定理。
      en: The mean or total of many independent values from one distribution, with finite positive variance, is nearly normal whatever its shape.
