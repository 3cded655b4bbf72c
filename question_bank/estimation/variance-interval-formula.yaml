topic: estimation.variance
level: 1
terms: [正規母集団の母平均・母分散の区間推定, 左右非対称な区間]
stories:
  - top: true
    side:
      ja: 上限
      en: upper limit
  - top: false
    side:
      ja: 下限
      en: lower limit
given:
  n: integer(7, 20)
  s: decimal(1.3, 4.8, 0.1)
steps:
  big: table_upper(chi2(n - 1), 0.025)
  small: table_upper(chi2(n - 1), 0.975)
  point: small if top else big
text:
  ja: ある部品の重さ（g）は正規分布に従う。無作為に選んだ <<n>> 個の標準偏差（不偏分散の平方根）は <<s>> であった（架空のデータ）。母平均は未知である。母分散の 95% 信頼区間（両側の確率を等しくとる）の<<side>>を求める式として、最も適切なものを一つ選べ。
  en: A random sample of <<n>> parts has weights (g) with SD <<s>>, the root of the unbiased variance (fictitious data). Weights are normal with unknown mean. Which is the <<side>> of the equal-tailed 95% confidence interval for the population variance?
answer:
  formula: \frac{<<size>> \times <<spread>>}{<<bottom>>}
  equals: (n - 1) * s^2 / point
  pieces:
    size:
      right: <<n - 1>>
      mistakes:
        n-for-n-minus-1: <<n>>
    spread:
      right: <<s>>^2
      mistakes:
        sd-for-variance: <<s>>
        extra-square:
          value: <<s^2>>^2
          why:
            ja: <<s^2>> はすでに分散なので、さらに2乗しない。
            en: <<s^2>> is already the variance, so it is not squared again.
    bottom:
      right: <<point>>
      mistakes:
        limits-swapped: <<big if top else small>>
        one-tail-for-two: <<table_upper(chi2(n - 1), 0.95 if top else 0.05)>>
solution:
  ja: |
    $(n - 1)s^2/\sigma^2$ は自由度 <<n - 1>> のカイ二乗分布に従い、表より確率 95% で <<small>> と <<big>> の間に入る。$\sigma^2$ について解くと、大きい点で割った値が下限、小さい点で割った値が上限になる。<<side>>は
    $$<<answer>> = <<(n - 1) * s^2 / point:.2f>>$$
    区間は $s^2 = <<s^2>>$ に関して対称ではなく、上側に長い。
  en: |
    $(n - 1)s^2/\sigma^2$ is chi-square on <<n - 1>> degrees of freedom, so by the table it lies between <<small>> and <<big>> with probability 95%. Solving for $\sigma^2$, the larger point gives the lower limit and the smaller the upper. The <<side>> is
    $$<<answer>> = <<(n - 1) * s^2 / point:.2f>>$$
    The interval is not symmetric about $s^2 = <<s^2>>$; it is longer above.
