values:
  xs: '[i / 2 for i in range(0, 81)]'
  hi: table_upper(chi2(9), 0.05)
  lo: table_upper(chi2(9), 0.95)
question:
  ja: 標本平均と同じく、標本の分散もとり直すたびに変わる。それはどんな分布に従うのだろうか。
  en: Like its mean, a sample's variance changes each time that we draw. What distribution does it follow?
idea:
  - ja: 袋詰めの機械のばらつきを、10 袋の分散で調べるとしよう。分散の材料は「ずれの2乗の和」である。そこで基本の形として、標準正規分布に従う独立な値をいくつか2乗して足したものを考える。その分布をカイ二乗分布といい、足した個数を自由度という。
    en: 'Suppose that we judge a filling machine by the variance of 10 bags. A variance is made from a sum of squared gaps. So take the simplest such sum: square some independent standard normal values and add them. Its distribution is the chi-square distribution, and the number of squares is its degrees of freedom.'
  - <<shaded_density(chi2(9), [lo, hi], "outside", x_label="χ²(9)")>>
  - ja: 図は自由度 9 の場合で、影は両端の 5% ずつである。2乗の和なので負にならず、たまに大きな値が出るので右に裾が長い。
    en: The figure has 9 degrees of freedom, with 5% shaded at each end. A sum of squares is never negative and is now and then large, so it is right-skewed.
slider:
  text:
    ja: 自由度を増やそう。足す個数が増えるので、山は右へ動いて広がり、左右対称に近づく。
    en: Raise the degrees of freedom. With more squares in the sum, the hill moves right, spreads, and grows more symmetric.
  name: k
  label: {ja: 自由度, en: Degrees of freedom}
  values: [3, 4, 5, 7, 9, 12, 15, 20]
  start: 5
  show:
    - <<density(xs, [pdf(chi2(k), x) for x in xs], x_label="χ²", x_range=[0, 40], y_range=[0, 0.25])>>
    - '[[期待値|Mean]] <<k>>, [[分散|variance]] <<2 * k>>, [[上側 5% 点|upper 5% point]] <<table_upper(chi2(k), 0.05)>>'
formula:
  - ja: 自由度を $\nu$（ニュー）とし、この分布を $\chi^2(\nu)$ と書く。$Z_1$ から $Z_\nu$ は、独立に標準正規分布に従う。
    en: Write $\nu$ (nu) for the degrees of freedom and $\chi^2(\nu)$ for the distribution. $Z_1$ to $Z_\nu$ are independent standard normals.
    work: |
      $$W = Z_1^2 + \cdots + Z_\nu^2$$
      $$E[W] = \nu, \quad V[W] = 2\nu$$
  - ja: |
      $Z^2$ は 1 個あたり期待値が 1、分散が 2 なので、その $\nu$ 倍になる。独立にカイ二乗分布に従う変数の和は、自由度を足したカイ二乗分布に従う。
      母平均 $\mu$、母分散 $\sigma^2$ の正規母集団から、無作為標本 $X_1, \ldots, X_n$ をとる。$(X_i - \mu)/\sigma$ は標準正規分布に従うので、その2乗の和は $\chi^2(n)$ に従う。$\mu$ の代わりに標本平均 $\bar{X}$ を使うと、偏差の和が必ず 0 になり、最後の 1 個は残りから決まる。自由に動ける個数が 1 減るので、自由度は $n - 1$ になる。
    en: |
      Each $Z^2$ has mean 1 and variance 2, and there are $\nu$ of them. A sum of independent chi-squares is chi-square too, and the degrees of freedom add.
      Draw a random sample $X_1, \ldots, X_n$ from a normal population with mean $\mu$ and variance $\sigma^2$. Each $(X_i - \mu)/\sigma$ is standard normal, so their squares add to a $\chi^2(n)$. With the sample mean $\bar{X}$ in place of $\mu$, the deviations must add to 0, so the last is fixed by the rest. Only $n - 1$ are free to vary.
    work: |
      | [[量|Quantity]] | [[分布|Distribution]] |
      | $\sum (X_i - \mu)^2 / \sigma^2$ | $\chi^2(n)$ |
      | $\sum (X_i - \bar{X})^2 / \sigma^2$ | $\chi^2(n - 1)$ |
  - ja: 不偏分散 $S^2$（値は $s^2$ とも書く）は偏差平方和を $n - 1$ で割ったものなので、下の行は $(n - 1)S^2/\sigma^2$ と書ける。また、表の量を $W$、その自由度を $\nu$ とすると、$\sigma^2$ で割る前の平方和は $\sigma^2 W$ なので、期待値は $\nu\sigma^2$、分散は $2\nu\sigma^4$ である。
    en: The unbiased variance $S^2$ (or $s^2$) is the sum of squared deviations over $n - 1$, so the second row is $(n - 1)S^2/\sigma^2$. If $W$ is either quantity and $\nu$ its degrees of freedom, the sum of squares itself is $\sigma^2 W$, with mean $\nu\sigma^2$ and variance $2\nu\sigma^4$.
example:
  - ja: 母分散 4 の正規母集団から 10 袋をとる。不偏分散が $c$ を超える確率が 0.05 になるのは、$c$ がいくらのときか。$9S^2/4$ が $\chi^2(9)$ に従う。<<read_point(chi2(9), 0.05)>>$9c/4$ がこの値になればよい。
    en: Draw 10 bags from a normal population with variance 4. Which value $c$ does the unbiased variance exceed with probability 0.05? Here $9S^2/4$ is $\chi^2(9)$. <<read_point(chi2(9), 0.05)>> Set $9c/4$ equal to it.
    work: $$c = \frac{4 \times <<hi>>}{9} = <<4 * hi / 9:.2f>>$$
  - ja: 下側 5% 点は、それより上の確率が 0.95 の点である。<<read_point(chi2(9), 0.95)>>2 つの点の間の確率は、上側確率の差 $0.95 - 0.05 = 0.90$ である。下側の点も $4/9$ 倍すると、不偏分散は確率 0.90 で <<4 * lo / 9:.2f>> から <<4 * hi / 9:.2f>> の間に入る。10 袋から求めた分散は、これほど大きく揺れる。
    en: The lower 5% point has 0.95 above it. <<read_point(chi2(9), 0.95)>> The area between two points is the difference of their upper tails, $0.95 - 0.05 = 0.90$. Multiply the lower point by $4/9$ too, and the unbiased variance lies between <<4 * lo / 9:.2f>> and <<4 * hi / 9:.2f>> with probability 0.90. The variance of 10 values wobbles that much.
trap:
  ja: 左右対称でないので、下側の点は上側の点の符号を変えても得られない。表の 0.95 や 0.975 の列を読む。不偏分散の自由度は $n$ ではなく $n - 1$ である。
  en: 'There is no symmetry, so a lower point is not minus the upper one: read the 0.95 or 0.975 column. And the unbiased variance has $n - 1$ degrees of freedom, not $n$.'
summary:
  ja: |
    - 独立な標準正規変数 $\nu$ 個の2乗の和は $\chi^2(\nu)$ に従い、期待値は $\nu$、分散は $2\nu$ である。
    - 正規母集団では、$(n - 1)S^2/\sigma^2$ が $\chi^2(n - 1)$ に従う。
    - 表は、行が自由度、列が上側確率である。
  en: |
    - The sum of $\nu$ squared independent standard normals is $\chi^2(\nu)$, with mean $\nu$ and variance $2\nu$.
    - For a normal population, $(n - 1)S^2/\sigma^2$ is $\chi^2(n - 1)$.
    - The table's rows are degrees of freedom, and its columns upper-tail areas.
terms:
  - ja: カイ二乗分布
    en: chi-square distribution
    reading: かいにじょうぶんぷ
    also: [カイ2乗分布, χ²分布, chi-squared]
    covers: [分布表の活用, 不偏分散の分布]
    means:
      ja: 独立な標準正規変数の2乗の和の分布。正規母集団の $(n - 1)S^2/\sigma^2$ がこれに従う。表は自由度と上側確率で引く。
      en: The distribution of a sum of squared independent standard normals, and of $(n - 1)S^2/\sigma^2$ for a normal sample. Its table is read by degrees of freedom and upper-tail area.
  - ja: 自由度
    en: degrees of freedom
    reading: じゆうど
    also: [df]
    means:
      ja: 自由に動ける値の個数。標本平均からの偏差 $n$ 個は和が 0 なので、自由度は $n - 1$ である。
      en: The number of values that are free to vary. The $n$ deviations from a sample mean add to 0, so they have $n - 1$.
