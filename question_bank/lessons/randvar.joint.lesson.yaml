values:
  j: joint([0, 1], [0, 1], [[0.4, 0.2], [0.1, 0.3]])
question:
  ja: 2 つの確率変数の結び付きは、どう表し、どう測ればよいのだろうか。
  en: How do we describe, and measure, the link between two random variables?
idea:
  - ja: 客がパンを買えば $X = 1$、コーヒーを買えば $Y = 1$、買わなければそれぞれ 0 とする。値の組ごとの確率を並べたものを同時分布という。次の表は架空の例である。
    en: Let $X = 1$ if a customer buys bread and $Y = 1$ if they buy coffee, and 0 otherwise. The probabilities of all pairs of values make up the joint distribution. The table is fictitious.
  - |
    | | $Y = 0$ | $Y = 1$ | [[計|Total]] |
    | $X = 0$ | 0.4 | 0.2 | 0.6 |
    | $X = 1$ | 0.1 | 0.3 | 0.4 |
    | [[計|Total]] | 0.5 | 0.5 | 1 |
  - ja: 表の縁の合計は、$X$ だけ、$Y$ だけの分布で、周辺分布という。1 つの行をその行の合計で割ると、$X$ の値が分かったときの $Y$ の分布、つまり条件付き分布になる。次の図では、パンを買う客のほうがコーヒーも買いやすい。どの行も同じ割合なら、$X$ と $Y$ は独立である。
    en: |
      The totals at the edges are the distributions of $X$ alone and $Y$ alone: the marginal distributions. One row divided by its total is the conditional distribution of $Y$ given that value of $X$. Below, those who buy bread are likelier to buy coffee. If every row split in the same way, $X$ and $Y$ would be independent.
  - <<stacked_bars(["X = 0", "X = 1"], [[0.4, 0.2], [0.1, 0.3]], ["Y = 0", "Y = 1"], percent=true)>>
formula:
  - ja: 独立とは、表のすべてのセル（ます目）で次の式が成り立つことである。左辺のコンマは「かつ」を表す。独立と分かっていれば、空欄もこの積で埋められる。
    en: Independence means that this holds in every cell; the comma reads "and". If you know that it does, the product fills in any blanks.
    work: $$P(X = x, Y = y) = P(X = x)\,P(Y = y)$$
  - ja: 共分散は偏差の積の期待値で、展開すると「積の期待値 − 期待値の積」になる。$E[XY]$ は、セルごとの「$xy$ × 同時確率」の合計である。2 つの標準偏差で割ると、単位によらない相関係数 $\rho$ になる。
    en: The covariance is the mean product of the deviations, which expands to the mean of the product less the product of the means. $E[XY]$ adds up $xy$ times the joint probability over the cells. Dividing by both SDs gives the correlation $\rho$, which has no unit.
    work: |
      $$\mathrm{Cov}(X, Y) = E[XY] - E[X]E[Y]$$
      $$\rho = \frac{\mathrm{Cov}(X, Y)}{\sqrt{V[X]V[Y]}}$$
  - ja: 共分散が 0 のとき、無相関であるという。一次結合どうしの共分散は、式の積と同じように展開し、$\mathrm{Cov}(X, X) = V[X]$ を使う。
    en: Variables with covariance 0 are uncorrelated. Expand the covariance of two combinations like a product, using $\mathrm{Cov}(X, X) = V[X]$.
    work: $$\mathrm{Cov}(X, aX + bY) = aV[X] + b\,\mathrm{Cov}(X, Y)$$
example:
  - ja: 上の表で $X = 1$ の行を 0.4 で割ると、$Y = 0, 1$ の確率は 0.25 と 0.75 になる。この分布での期待値が条件付き期待値である。
    en: Dividing the row $X = 1$ by 0.4 gives $Y = 0, 1$ the probabilities 0.25 and 0.75. The mean of this distribution is the conditional mean.
    work: $$E[Y \mid X = 1] = 0 \times 0.25 + 1 \times 0.75 = <<given_x(j, 1).mean>>$$
  - ja: 周辺分布から $E[X] = <<j.x.mean>>$、$E[Y] = <<j.y.mean>>$ である。値が 0 と 1 だけなので、2乗の期待値もこれに等しい。
    en: The marginals give $E[X] = <<j.x.mean>>$ and $E[Y] = <<j.y.mean>>$. As the only values are 0 and 1, the squares have the same means.
    work: |
      $$V[X] = 0.4 - 0.4^2 = <<j.x.variance>>$$
      $$V[Y] = 0.5 - 0.5^2 = <<j.y.variance>>$$
  - ja: $xy$ が 0 でないセルは $X = Y = 1$ だけなので、$E[XY] = <<j.mean_product>>$ である。正の相関があると分かる。
    en: Only the cell $X = Y = 1$ has $xy$ other than 0, so $E[XY] = <<j.mean_product>>$. The correlation is positive.
    work: |
      $$\mathrm{Cov}(X, Y) = <<j.mean_product>> - 0.4 \times 0.5 = <<j.cov>>$$
      $$\rho = \frac{<<j.cov>>}{\sqrt{<<j.x.variance>> \times <<j.y.variance>>}} = <<j.cor:.2f>>$$
trap:
  ja: 独立なら無相関だが、逆は成り立たない。$X$ が −1、0、1 を等確率でとり、$Y = X^2$ とすると、$E[XY]$ も $E[X]$ も 0 なので無相関である。しかし $Y$ は $X$ で完全に決まる。相関係数が測るのは、直線的な関係だけである。
  en: Independent variables are uncorrelated, but the reverse fails. Let $X$ be −1, 0 or 1 with equal chances, and $Y = X^2$. Both $E[XY]$ and $E[X]$ are 0, so they are uncorrelated; yet $X$ fixes $Y$ completely. Correlation measures only a straight-line link.
summary:
  ja: |
    - 行や列の合計が周辺分布、行や列をその合計で割ったものが条件付き分布である。
    - 共分散は $E[XY] - E[X]E[Y]$ である。
    - 積が合わないセルが 1 つでもあれば、独立ではない。
  en: |
    - Row and column totals are the marginals; a row or column over its total is a conditional distribution.
    - The covariance is $E[XY] - E[X]E[Y]$.
    - One cell that is not the product of its marginals rules out independence.
terms:
  - ja: 同時分布
    en: joint distribution
    reading: どうじぶんぷ
    also: [同時確率分布, 結合分布]
    covers: [2変数の共分散・相関]
    means:
      ja: 2 つの確率変数の、値の組ごとの確率。共分散 $E[XY] - E[X]E[Y]$ と相関係数はここから求める。
      en: The probabilities of all pairs of values of two variables. It gives their covariance, $E[XY] - E[X]E[Y]$, and correlation.
  - ja: 周辺分布
    en: marginal distribution
    reading: しゅうへんぶんぷ
    also: [周辺確率分布, 周辺確率]
    means:
      ja: 同時分布を行や列で合計して得られる、一方の変数だけの分布。
      en: The distribution of one variable alone, from the row or column totals of a joint distribution.
  - ja: 条件付き分布
    en: conditional distribution
    reading: じょうけんつきぶんぷ
    also: [条件付き確率分布]
    covers: [条件付き期待値]
    means:
      ja: 一方の変数の値が分かったときの、他方の分布。その期待値を条件付き期待値という。
      en: The distribution of one variable given the value of the other. Its mean is the conditional mean.
  - ja: 無相関
    en: uncorrelated
    reading: むそうかん
    covers: [独立と無相関]
    everyday: true
    means:
      ja: 共分散が 0 であること。独立なら無相関だが、無相関でも独立とは限らない。
      en: Having covariance 0. Independent variables are uncorrelated, but uncorrelated ones need not be independent.
