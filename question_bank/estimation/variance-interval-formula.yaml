title: {ja: 母分散の区間の式, en: Formula for the interval for a variance}
topic: estimation.variance
level: 1
terms: [正規母集団の母平均・母分散の区間推定, 左右非対称な区間]
method: top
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
        n-for-n-minus-1:
          value: <<n>>
          why:
            ja: 標本サイズ $<<this>>$ を掛けている。不偏分散を偏差平方和に戻すには <<n - 1>> を掛ける。
            en: This multiplies by the sample size, $<<this>>$. An unbiased variance times <<n - 1>> is the sum of squares.
    spread:
      right: <<s>>^2
      mistakes:
        sd-for-variance:
          value: <<s>>
          why:
            ja: $<<this>>$ は標準偏差である。2乗して分散にする。
            en: $<<this>>$ is the SD. Square it for the variance.
        extra-square:
          value: <<s^2>>^2
          why:
            ja: $<<this>>$ は分散をさらに2乗している。2乗するのは標準偏差 <<s>> である。
            en: $<<this>>$ squares the variance again. It is the SD, <<s>>, that is squared.
    bottom:
      right: <<point>>
      mistakes:
        limits-swapped:
          value: <<big if top else small>>
          why:
            ja: $<<this>>$ で割ると反対側の端になる。大きい点で割った値が下限、小さい点で割った値が上限である。
            en: Dividing by $<<this>>$ gives the other limit. The larger point gives the lower limit, and the smaller the upper.
        one-tail-for-two:
          value: <<table_upper(chi2(n - 1), 0.95 if top else 0.05)>>
          why:
            ja: $<<this>>$ は片側に 5% を残す点である。95% の区間では 2.5% ずつ残す。
            en: $<<this>>$ leaves 5% in its tail. A 95% interval leaves 2.5% in each.
solution:
  - ja: 偏差平方和を母分散で割った量は、自由度が「標本サイズ − 1」のカイ二乗分布に従う。この量が確率 95% で入る範囲を、母分散について解く。
    en: The sum of squared deviations over the population variance is chi-square, with the sample size less 1 as its degrees of freedom. Solve its central 95% range for the variance.
  - ask: {ja: 偏差平方和はいくらか。, en: 'What is the sum of squared deviations?'}
    ja: 標準偏差を2乗して不偏分散にし、自由度を掛ける。
    en: Square the SD and multiply by the degrees of freedom.
    work: $$<<n - 1>> \times <<s^2>> = <<(n - 1) * s^2>>$$
  - ask: {ja: カイ二乗分布の中央の 95% はどこからどこまでか。, en: 'Where does the central 95% of chi-square lie?'}
    ja: 左右対称でないので、2 つの点を読む。<<read_point(chi2(n - 1), 0.975)>><<read_point(chi2(n - 1), 0.025)>>
    en: It is not symmetric, so read two points. <<read_point(chi2(n - 1), 0.975)>> <<read_point(chi2(n - 1), 0.025)>>
    work: <<shaded_density(chi2(n - 1), [small, big], "between")>>
  - ja: 母分散を $\sigma^2$ とすると、「偏差平方和 ÷ $\sigma^2$」が 2 つの点の間に入る条件は次のとおりである。これを $\sigma^2$ について解く。
    en: With population variance $\sigma^2$, put the sum of squares over $\sigma^2$ between the two points, and solve for $\sigma^2$.
    work: $$<<small>> \le \frac{<<(n - 1) * s^2>>}{\sigma^2} \le <<big>>$$
  - ja: 偏差平方和を大きい点で割ると下限、小さい点で割ると上限になる。<<side>>は次のとおりで、区間は不偏分散 <<s^2>> の上側に長い。
    en: Dividing by the larger point gives the lower limit, and by the smaller the upper. Here is the <<side>>; the interval is longer above the unbiased variance, <<s^2>>.
    work: $$<<answer>> = <<(n - 1) * s^2 / point:.2f>>$$
