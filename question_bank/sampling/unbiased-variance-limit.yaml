title: {ja: 不偏分散の分布の点, en: A point of the distribution of the unbiased variance}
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
method: above
mistakes:
  wrong-tail:
    value: s^2 * table_upper(chi2(df), 1 - area) / df
    why: {ja: '反対側の裾の点を使うと $<<s^2>> \times <<table_upper(chi2(df), 1 - area)>>/<<df>> = <<this>>$ になる。引くのは上側確率 <<area>> の列である。', en: 'The opposite tail gives $<<s^2>> \times <<table_upper(chi2(df), 1 - area)>>/<<df>> = <<this>>$. Use the column for an upper area of <<area>>.'}
  sd-for-variance:
    value: s * point / df
    why: {ja: 標準偏差を掛けると $<<s>> \times <<point>>/<<df>> = <<this>>$ になる。母分散 <<s^2>> を掛ける。, en: 'Multiplying by the SD gives $<<s>> \times <<point>>/<<df>> = <<this>>$. Use the variance, <<s^2>>.'}
  stopped-early:
    value: point
    why: {ja: <<this>> はカイ二乗分布の点である。$<<s^2>>/<<df>>$ を掛けて不偏分散の目盛りに戻す。, en: '<<this>> is the chi-square point. Multiply it by $<<s^2>>/<<df>>$ to return to the scale of the variance.'}
  n-for-n-minus-1:
    value: s^2 * table_upper(chi2(n), area) / df
    why: {ja: '自由度 <<n>> の行を引くと $<<s^2>> \times <<table_upper(chi2(n), area)>>/<<df>> = <<this>>$ になる。自由度は <<df>> である。', en: 'The row for <<n>> gives $<<s^2>> \times <<table_upper(chi2(n), area)>>/<<df>> = <<this>>$. There are <<df>> degrees of freedom.'}
  wrong-denominator:
    value: s^2 * point / n
    why: {ja: 標本サイズで割ると $<<s^2>> \times <<point>>/<<n>> = <<this>>$ になる。不偏分散では <<df>> で割る。, en: 'Dividing by the sample size gives $<<s^2>> \times <<point>>/<<n>> = <<this>>$. The unbiased variance divides by <<df>>.'}
  ratio-inverted:
    value: s^2 * df / point
    why: {ja: 信頼区間の式のように表の点で割ると $<<s^2>> \times <<df>>/<<point>> = <<this>>$ になる。ここでは母分散が既知で、表の点は掛ける。, en: 'Dividing by the point, as in a confidence interval, gives $<<s^2>> \times <<df>>/<<point>> = <<this>>$. Here the population variance is known, and the point multiplies.'}
  division-forgotten:
    value: s^2 * point
    why: {ja: $<<s^2>> \times <<point>> = <<this>>$ は偏差平方和の境界である。さらに <<df>> で割る。, en: '$<<s^2>> \times <<point>> = <<this>>$ is the limit for the sum of squares. Divide it by <<df>>.'}
  two-tails-for-one:
    value: s^2 * upper(chi2(df), alpha / 2 if above else 1 - alpha / 2) / df
    why: {ja: '裾の確率を <<alpha / 2>> とすると $<<s^2>> \times <<upper(chi2(df), alpha / 2 if above else 1 - alpha / 2)>>/<<df>> = <<this>>$ になる。片側の確率なので、半分にしない。', en: 'A tail of <<alpha / 2>> gives $<<s^2>> \times <<upper(chi2(df), alpha / 2 if above else 1 - alpha / 2)>>/<<df>> = <<this>>$. The probability is for one tail, so do not halve it.'}
solution:
  - ja: 正規母集団では、標本サイズを $n$、母分散を $\sigma^2$ とすると、$(n - 1)S^2/\sigma^2$ が自由度 $n - 1$ のカイ二乗分布に従う。表でその境界を求め、$S^2$ の目盛りに戻す。
    en: For a normal sample of size $n$ with population variance $\sigma^2$, the quantity $(n - 1)S^2/\sigma^2$ is chi-square on $n - 1$ degrees of freedom. Find its limit in the table, and convert back to $S^2$.
  - ask: {ja: カイ二乗分布のどの点を使うか。, en: 'Which chi-square point is needed?'}
    ja: 自由度は $<<n>> - 1 = <<df>>$ である。影の部分が <<alpha>> なので、境界より上側の確率は <<area>> である。<<read_point(chi2(df), area)>>
    en: There are $<<n>> - 1 = <<df>>$ degrees of freedom. The shaded tail holds <<alpha>>, so the area above the limit is <<area>>. <<read_point(chi2(df), area)>>
    work: <<shaded_density(chi2(df), [point], "right" if above else "left")>>
  - ja: $<<df>>c/<<s>>^2$ がこの点に等しいとして解く。母分散が <<s^2>> でも、不偏分散は確率 <<alpha>> でこの値<<"以上" if above else "以下">>になる。
    en: Set $<<df>>c/<<s>>^2$ equal to this point and solve. Though the population variance is <<s^2>>, the sample's is this value or <<"more" if above else "less">> with probability <<alpha>>.
    work: $$c = \frac{<<s>>^2 \times <<point>>}{<<df>>} = <<answer>>$$
