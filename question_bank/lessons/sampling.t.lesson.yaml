words:
  curves: ['t', '[[標準正規分布|standard normal]]']
values:
  pt: table_upper(t(8), 0.025)
question:
  ja: 標本平均を標準化するには、母標準偏差が要る。それが分からず、標本の標準偏差で代用すると何が変わるのだろうか。
  en: To standardise a sample mean we need the population SD. What changes if we do not know it, and use the sample's SD instead?
idea:
  - ja: 重さが正規分布に従うりんごを数個量って、標本平均と母平均のずれを「標準誤差の何倍か」で測るとしよう。母標準偏差 $\sigma$ はふつう分からないので、同じ数個から求めた標準偏差 $S$ で代用する。これは、伸び縮みする物差しで測るようなものである。たまたま $S$ が小さく出た回には、同じずれが何倍にも大きく見える。
    en: Weigh a few apples from a normal population, and measure the error of their mean in standard errors. We seldom know the population SD $\sigma$, so we use $S$, the SD of the same few apples. That is like measuring with a ruler that stretches and shrinks. When $S$ happens to be small, the same error looks far larger.
  - <<two_densities(t(2), normal(), curves, x_range=[-5, 5])>>
  - ja: そのため極端な値が出やすくなる。こうして測ったずれ $T$ の分布を、t 分布という（図はりんごが 3 個の場合）。標準正規分布と同じく 0 について左右対称だが、山が低く、裾が重い（遠くの値の確率が大きい）。
    en: So extreme values become more common. The error measured in this way, $T$, follows the t distribution, drawn here for three apples. Like the standard normal it is symmetric about 0, but it has a lower peak and heavier tails.
slider:
  text:
    ja: 自由度（標本サイズ − 1）を増やそう。$S$ が $\sigma$ に近くなるので、t 分布は標準正規分布に近づき、上側 2.5% 点は 1.96 に向かって小さくなる。
    en: Raise the degrees of freedom, the sample size less 1. As $S$ settles near $\sigma$, t approaches the standard normal, and its upper 2.5% point falls towards 1.96.
  name: k
  label: {ja: 自由度, en: Degrees of freedom}
  values: [1, 2, 3, 5, 8, 10, 20, 30, 60]
  start: 5
  show:
    - <<two_densities(t(k), normal(), curves, x_range=[-5, 5], y_range=[0, 0.4])>>
    - $t_{0.025}(<<k>>) = <<table_upper(t(k), 0.025)>>, \quad P(|T| > 1.96) = <<2 * sf(t(k), 1.96):.3f>>$
formula:
  - ja: 母平均 $\mu$ の正規母集団から $n$ 個を無作為にとり、標本平均を $\bar{X}$、不偏分散の平方根を $S$ とする。次の $T$ は、自由度 $n - 1$ の t 分布 $t(n - 1)$ に従う。
    en: Draw $n$ values at random from a normal population with mean $\mu$. Let $\bar{X}$ be their mean and $S$ the root of their unbiased variance. Then $T$ follows $t(n - 1)$, the t distribution on $n - 1$ degrees of freedom.
    work: $$T = \frac{\bar{X} - \mu}{S/\sqrt{n}}$$
  - ja: 一般には、標準正規分布に従う $Z$ と、それと独立に $\chi^2(\nu)$ に従う $W$ から作った次の量の分布を、$t(\nu)$ と定める。
    en: In general, $t(\nu)$ is defined from a standard normal $Z$ and an independent $W$ that is $\chi^2(\nu)$.
    work: $$T = \frac{Z}{\sqrt{W/\nu}}$$
  - ja: |
      最初の式は、$Z = (\bar{X} - \mu)/(\sigma/\sqrt{n})$、$W = (n - 1)S^2/\sigma^2$ とした場合に当たる（正規母集団では、$\bar{X}$ と $S^2$ は独立であることが知られている）。分母は物差しの伸び縮み $S/\sigma$ になり、未知の $\sigma$ が約分で消える。自由度 $n - 1$ は、$S^2$ から受け継いだものである。
      $\nu > 2$ のとき、$t(\nu)$ の期待値は 0 である。分散は $\nu/(\nu - 2)$ で、1 より大きい。上側 $\alpha$ 点を $t_{\alpha}(\nu)$ と書く。下側の点は、その符号を変えた値である。
    en: |
      The first formula is the case $Z = (\bar{X} - \mu)/(\sigma/\sqrt{n})$ and $W = (n - 1)S^2/\sigma^2$ (for a normal population, $\bar{X}$ and $S^2$ are known to be independent). The denominator is then $S/\sigma$, the stretch of the ruler, and the unknown $\sigma$ cancels. The $n - 1$ comes from $S^2$.
      For $\nu > 2$, $t(\nu)$ has mean 0 and variance $\nu/(\nu - 2)$, more than 1. Its upper $\alpha$ point is written $t_{\alpha}(\nu)$, and the lower point is minus that.
example:
  - ja: 9 個のりんごで、$P(|\bar{X} - \mu| \le cS) = 0.95$ となる $c$ を求める。自由度は 8 で、外側の 0.05 は左右に 0.025 ずつ分かれる。<<read_point(t(8), 0.025)>>確率 0.95 で $|T| \le <<pt>>$、つまりずれは $<<pt>> \times S/\sqrt{9}$ 以下である。
    en: For nine apples, find $c$ such that $P(|\bar{X} - \mu| \le cS) = 0.95$. There are 8 degrees of freedom, and the 0.05 outside splits into 0.025 on each side. <<read_point(t(8), 0.025)>> With probability 0.95, $|T| \le <<pt>>$, so the error is at most $<<pt>> \times S/\sqrt{9}$.
    work: $$c = \frac{<<pt>>}{\sqrt{9}} = <<pt / 3:.3f>>$$
  - ja: $\sigma$ が分かっていれば $\sigma/\sqrt{9}$ の 1.96 倍で済む幅が、$S/\sqrt{9}$ の <<pt>> 倍になる。これが $\sigma$ を知らないことの代償である。
    en: With $\sigma$ known, 1.96 standard errors would do. Needing <<pt>> is the price of not knowing it.
trap:
  ja: t 分布になるのは、標本が小さいからではなく、$S$ で代用するからである。正規母集団で $\sigma$ を使えば、小さな標本でも標準正規分布に従う。また、表は上側確率で引くので、両側で 5% なら 0.025 の列を読む。
  en: We get t because $S$ stands in for $\sigma$, not because the sample is small. With $\sigma$ itself, even a small normal sample gives the standard normal. And the table is by upper tail, so 5% in two tails is the 0.025 column.
summary:
  ja: |
    - 正規母集団では、$(\bar{X} - \mu)/(S/\sqrt{n})$ が $t(n - 1)$ に従う。
    - t 分布は 0 について対称で、標準正規分布より裾が重い。
    - 自由度が大きいほど、標準正規分布に近い。
  en: |
    - For a normal population, $(\bar{X} - \mu)/(S/\sqrt{n})$ is $t(n - 1)$.
    - The t distribution is symmetric about 0, with heavier tails than the standard normal.
    - With more degrees of freedom it approaches the standard normal.
terms:
  - ja: t 分布
    en: t distribution
    reading: てぃーぶんぷ
    also: [t分布, スチューデントのt分布, Student's t]
    covers: [正規分布との比較]
    means:
      ja: 正規母集団の標本平均を、不偏分散を使って標準化した量の分布。標準正規分布より裾が重く、自由度が増えるとそれに近づく。
      en: The distribution of a normal sample's mean, standardised with the unbiased variance. Its tails are heavier than the standard normal's, which it approaches as the degrees of freedom grow.
