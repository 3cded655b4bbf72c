title: {ja: 平方和から傾きの t 値を求める, en: The t value of a slope from sums of squares}
topic: regression.coefficient-test
level: 3
terms: [回帰直線の傾きの推定と検定, 標準誤差, t値]
draw:
  slope: decimal(1.2, 2.8, 0.1)
  noise: decimal(3, 8, 0.1)
given:
  n: integer(8, 18)
  sxx: integer(40, 120, 10)
  sxy: slope * sxx
  syy: round(slope^2 * sxx + noise^2 * (n - 2))
steps:
  b: sxy / sxx
  rss: syy - b * sxy
  ms: rss / (n - 2)
  se: sqrt(ms / sxx)
text:
  ja: |
    <<n>> 区画の肥料の量 $x$ と収穫量 $y$（架空のデータ）について、$x$ の偏差平方和は <<sxx>>、$y$ の偏差平方和は <<syy>>、偏差積和は <<sxy>> であった。誤差が互いに独立に同じ正規分布に従う単回帰モデル $y = \beta_0 + \beta_1 x + \varepsilon$ を当てはめる。
    帰無仮説 $\beta_1 = 0$ を検定する t 統計量の値はいくらか。最も適切なものを一つ選べ。
  en: |
    For fertiliser $x$ and yield $y$ on <<n>> plots (fictitious data), the sums of squared deviations are <<sxx>> for $x$ and <<syy>> for $y$, and the sum of products of deviations is <<sxy>>. The model is $y = \beta_0 + \beta_1 x + \varepsilon$, with independent normal errors of equal variance.
    What is the t statistic for the null hypothesis $\beta_1 = 0$?
answer:
  number: b / se
  digits: 2
  range: [0, inf]
mistakes:
  intercept-df-forgotten: {value: b / sqrt(rss / (n - 1) / sxx), why: {ja: 残差の自由度は <<n - 1>> ではなく <<n - 2>> である。, en: 'The residuals have <<n - 2>> degrees of freedom, not <<n - 1>>.', work: '$$<<b>> / \sqrt{<<rss>> / <<n - 1>> / <<sxx>>} = <<this>>$$'}}
  sqrt-forgotten: {value: b / se^2, why: {ja: 傾きの分散で割っている。その平方根で割る。, en: This divides by the variance of the slope. Use its root., work: '$$<<b>> / (<<ms>> / <<sxx>>) = <<this>>$$'}}
  extra-division: {value: b / se * sqrt(n), why: {ja: 標準誤差には標本サイズが反映済みなので、さらに割らない。, en: The standard error already allows for the sample size., work: '$$\frac{<<b>>}{<<se>> / \sqrt{<<n>>}} = <<this>>$$'}}
  wrong-quantity: {value: (b / se)^2, why: {ja: これは F 統計量である。t 統計量はその平方根である。, en: This is the F statistic. Its root is t., work: '$$<<b * sxy>> / <<ms>> = <<this>>$$'}}
  sums-of-squares-confused: {value: b / sqrt(syy / (n - 2) / sxx), why: {ja: 総平方和ではなく、残差平方和 <<rss>> を使う。, en: 'Use the residual sum, <<rss>>, not the total.', work: '$$<<b>> / \sqrt{<<syy>> / <<n - 2>> / <<sxx>>} = <<this>>$$'}}
  ss-for-ms: {value: b / sqrt(rss / sxx), why: {ja: 残差平方和は、先に自由度 <<n - 2>> で割る。, en: First divide the residual sum by <<n - 2>>., work: '$$<<b>> / \sqrt{<<rss>> / <<sxx>>} = <<this>>$$'}}
  wrong-denominator: {value: b / sqrt(ms / n), why: {ja: 傾きの分散の分母は、標本サイズではなく $x$ の偏差平方和である。, en: 'The variance of a slope divides by the sum of squares of $x$, not the sample size.', work: '$$<<b>> / \sqrt{<<ms>> / <<n>>} = <<this>>$$'}}
  sd-for-se: {value: b / sqrt(ms), why: {ja: 残差の標準誤差ではなく、傾きの標準誤差 <<se>> で割る。, en: 'Divide by the standard error of the slope, <<se>>, not that of the residuals.', work: '$$<<b>> / \sqrt{<<ms>>} = <<this>>$$'}}
solution:
  - {ja: t 統計量は、傾きの推定値 ÷ その標準誤差 である。傾き、誤差の分散、標準誤差の順に求める。, en: 'The t statistic is the estimated slope over its standard error. Find the slope, the error variance and the standard error in turn.'}
  - {ask: {ja: 傾きの推定値はいくらか。, en: 'What is the slope?'}, ja: 偏差積和を $x$ の偏差平方和で割る。, en: Divide the sum of products by the sum of squares of $x$., work: '$$<<sxy>> / <<sxx>> = <<b>>$$'}
  - {ask: {ja: 誤差の分散の推定値はいくらか。, en: 'What is the estimated error variance?'}, ja: $y$ の偏差平方和から回帰平方和（傾き × 偏差積和）を引くと残差平方和になる。これを自由度（区画数 − 2）で割る。, en: 'The sum of squares of $y$ less the explained part (slope × sum of products) is the residual sum. Divide it by the count less 2.', work: '$$\frac{<<syy>> - <<b>> \times <<sxy>>}{<<n>> - 2} = \frac{<<rss>>}{<<n - 2>>} = <<ms>>$$'}
  - {ask: {ja: 傾きの標準誤差はいくらか。, en: 'What is the standard error of the slope?'}, ja: $x$ の偏差平方和で割って平方根をとる。, en: Divide by the sum of squares of $x$ and take the root., work: '$$\sqrt{<<ms>> / <<sxx>>} = <<se>>$$'}
  - {ja: 傾きは 0 から標準誤差の <<answer>> 倍離れている。これを自由度 <<n - 2>> の t 分布と比べる。, en: 'The slope is <<answer>> standard errors from 0, to be compared with t on <<n - 2>> degrees of freedom.', work: '$$t = <<b>> / <<se>> = <<answer>>$$'}
