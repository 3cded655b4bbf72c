topic: testing.variance
level: 3
terms: [母分散の検定, カイ二乗統計量]
given:
  n: integer(6, 20)
  s0: decimal(2.0, 9.0, 0.5)
steps:
  df: n - 1
  point: table_upper(chi2(df), 0.025)
  v: s0^2 * point / df
text:
  ja: 測定器の誤差は、平均が未知の正規分布に従う。独立な <<n>> 回の測定から、帰無仮説「母標準偏差は <<s0>> である」を有意水準 5% で両側検定する（両裾の確率は等しくとる）。不偏分散の平方根 $s$ による棄却域を「$s < a$ または $s > b$」と書くとき、$b$ はいくらか。最も適切なものを一つ選べ。
  en: An instrument's errors are normal with unknown mean. From <<n>> independent readings we test the null hypothesis that the population SD is <<s0>>, two-sidedly at 5% with equal tails. With $s$ the root of the unbiased variance, we reject when $s < a$ or $s > b$. What is $b$?
answer:
  number: sqrt(v)
  digits: 2
  range: [0, inf]
mistakes:
  one-tail-for-two: s0 * sqrt(table_upper(chi2(df), 0.05) / df)
  n-for-n-minus-1: s0 * sqrt(point / n)
  wrong-tail:
    value: s0 * sqrt(table_upper(chi2(df), 0.975) / df)
    why: {ja: これは下側の境界 $a$ である。, en: 'That is the lower boundary, $a$.'}
  sqrt-forgotten: v
  sd-for-variance: s0 * point / df
  division-forgotten:
    value: s0 * sqrt(point)
    why:
      ja: 自由度 <<df>> で割っていない。
      en: It has not been divided by the <<df>> degrees of freedom.
  wrong-table-column: s0 * sqrt(table_upper(chi2(df), 0.01) / df)
solution:
  ja: |
    統計量 $(n - 1)s^2/\sigma_0^2$ は自由度 <<df>> のカイ二乗分布に従い、表より上側 2.5% 点は <<point>> である。統計量がこの値になる $s$ を求める。
    $$b = \sqrt{\frac{<<s0>>^2 \times <<point>>}{<<df>>}} = \sqrt{<<v>>} = <<answer>>$$
    $s$ がこれを超えれば、母標準偏差は <<s0>> と異なると判断する。
  en: |
    The statistic $(n - 1)s^2/\sigma_0^2$ is chi-square on <<df>> degrees of freedom, and the table's upper 2.5% point is <<point>>. Find the $s$ that gives this value.
    $$b = \sqrt{\frac{<<s0>>^2 \times <<point>>}{<<df>>}} = \sqrt{<<v>>} = <<answer>>$$
    If $s$ exceeds this, we conclude that the population SD is not <<s0>>.
