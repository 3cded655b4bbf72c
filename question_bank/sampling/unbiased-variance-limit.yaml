topic: sampling.chi2
level: 2
terms: [カイ二乗分布, 不偏分散の分布, 自由度, 分布表の活用]
given:
  mu: integer(100, 500, 50)
  s: integer(3, 9)
  n: integer(6, 19)
  alpha: choice([0.025, 0.05, 0.10])
  above: coin()
steps:
  df: n - 1
  area: alpha if above else 1 - alpha
  point: table_upper(chi2(df), area)
text:
  ja: ある製品の重さは、平均 <<mu>> g、標準偏差 <<s>> g の正規分布に従う（架空の設定）。<<n>> 個を無作為抽出し、重さの不偏分散を $S^2$ とする。$P(S^2 <<"≥" if above else "≤">> c) = <<alpha>>$ となる $c$ はいくらか。最も適切なものを一つ選べ。
  en: A fictitious product's weight is normal with mean <<mu>> g and SD <<s>> g. A random sample of <<n>> has unbiased variance $S^2$. For what $c$ is $P(S^2 <<"≥" if above else "≤">> c) = <<alpha>>$?
answer:
  number: s^2 * point / df
  digits: 1
  range: [0, inf]
mistakes:
  wrong-tail:
    value: s^2 * table_upper(chi2(df), 1 - area) / df
    why:
      ja: 反対側の裾の点を使っている。表で引くのは上側確率 <<area>> の点である。
      en: This uses the opposite tail. Look up the point with <<area>> above it.
  sd-for-variance:
    value: s * point / df
    why:
      ja: 母分散 <<s^2>> ではなく、標準偏差 <<s>> を掛けている。
      en: This multiplies by the SD, <<s>>, not the variance, <<s^2>>.
  stopped-early:
    value: point
    why:
      ja: これはカイ二乗分布の点である。$\sigma^2/(n - 1)$ を掛けて不偏分散の尺度に戻す。
      en: That is the chi-square point. Multiply it by $\sigma^2/(n - 1)$.
  n-for-n-minus-1:
    value: s^2 * table_upper(chi2(n), area) / df
    why:
      ja: 自由度 <<n>> の行を引いている。自由度は $n - 1 = <<df>>$ である。
      en: This reads the row for <<n>> degrees of freedom. There are $n - 1 = <<df>>$.
  wrong-denominator:
    value: s^2 * point / n
    why:
      ja: $n$ で割っている。不偏分散は偏差平方和を $n - 1$ で割る。
      en: This divides by $n$. The unbiased variance has divisor $n - 1$.
  ratio-inverted:
    value: s^2 * df / point
    why:
      ja: 信頼区間の式のように、カイ二乗分布の点で割っている。ここでは掛ける。
      en: This divides by the chi-square point, as in a confidence interval. Here it multiplies.
  division-forgotten:
    value: s^2 * point
    why:
      ja: これは偏差平方和の境界である。さらに $n - 1$ で割る。
      en: That is the limit for the sum of squares. Divide it by $n - 1$.
  two-tails-for-one:
    value: s^2 * upper(chi2(df), alpha / 2 if above else 1 - alpha / 2) / df
    why:
      ja: 確率 <<alpha>> を半分にしている。問われているのは片側の確率である。
      en: This halves <<alpha>>, but the probability is for one tail.
solution:
  ja: |
    正規母集団では、$(n - 1)S^2/\sigma^2$ が自由度 $n - 1 = <<df>>$ のカイ二乗分布に従う。
    $c$ より上側の確率は <<area>> で、表より $\chi^2_{<<area>>}(<<df>>) = <<point>>$ である。$(n - 1)c/\sigma^2$ がこの点に等しいので
    $$c = \frac{<<s>>^2 \times <<point>>}{<<df>>} = <<answer>>$$
    母分散が <<s^2>> でも、不偏分散は確率 <<alpha>> でこの値<<"以上" if above else "以下">>になる。
  en: |
    For a normal population, $(n - 1)S^2/\sigma^2$ is chi-square on $n - 1 = <<df>>$ degrees of freedom.
    The probability above $c$ is <<area>>, and the table gives $\chi^2_{<<area>>}(<<df>>) = <<point>>$. Setting $(n - 1)c/\sigma^2$ equal to it,
    $$c = \frac{<<s>>^2 \times <<point>>}{<<df>>} = <<answer>>$$
    Though the population variance is <<s^2>>, the sample's is this value or <<"more" if above else "less">> with probability <<alpha>>.
