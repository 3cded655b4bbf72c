title: {ja: 箱詰めの総重量の上側の点, en: An upper limit for a packed box}
topic: distributions.normal-sums
level: 2
terms: [正規分布, 再生性]
given:
  n: integer(5, 16)
  m: integer(40, 120, 5)
  s: integer(3, 8)
  mb: integer(100, 250, 10)
  sb: integer(8, 20)
  pct: choice([1, 2.5, 5])
steps:
  mu: n * m + mb
  v: n * s^2 + sb^2
  spread: sqrt(v)
  z: table_upper(normal(), pct / 100)
text:
  ja: 菓子 1 個の重さは平均 <<m>> g、標準偏差 <<s>> g、空き箱の重さは平均 <<mb>> g、標準偏差 <<sb>> g の正規分布に従い、すべて互いに独立である。菓子を <<n>> 個詰めた箱の総重量が $w$ g を超える確率が <<pct>>% となる $w$ はいくらか。最も適切なものを一つ選べ。
  en: Cakes weigh <<m>> g on average with SD <<s>> g, and empty boxes <<mb>> g with SD <<sb>> g. All weights are normal and independent. A box packed with <<n>> cakes weighs more than $w$ g with probability <<pct>>%. What is $w$?
answer:
  number: mu + z * spread
  digits: 0
  range: [mu, inf]
mistakes:
  multiple-for-sum:
    value: mu + z * sqrt(n^2 * s^2 + sb^2)
    why:
      ja: 1 個の重さを <<n>> 倍したものとして、分散を $<<n>>^2$ 倍している。別々の <<n>> 個の和では <<n>> 倍である。
      en: This treats the cakes as one weight times <<n>>, multiplying the variance by $<<n>>^2$. For separate cakes the factor is <<n>>.
      work: $$<<mu>> + <<z>> \times \sqrt{<<n>>^2 \times <<s>>^2 + <<sb>>^2} = <<this>>$$
  sds-added:
    value: mu + z * (sqrt(n) * s + sb)
    why:
      ja: 菓子の合計の標準偏差と箱の標準偏差を足している。足せるのは分散である。
      en: This adds the SD of the cakes' total to the SD of the box. It is variances that add.
      work: $$<<mu>> + <<z>> \times (\sqrt{<<n>>} \times <<s>> + <<sb>>) = <<this>>$$
  sds-added#2:
    value: mu + z * (n * s + sb)
    why:
      ja: すべての標準偏差をそのまま足している。分散を足してから平方根をとる。
      en: This adds all the SDs. Add the variances and then take the root.
      work: $$<<mu>> + <<z>> \times (<<n>> \times <<s>> + <<sb>>) = <<this>>$$
  variance-for-sd:
    value: mu + z * v
    why:
      ja: 分散をそのまま使うと $<<mu>> + <<z>> \times <<v>> = <<this>>$ になる。平方根をとって標準偏差にする。
      en: Using the variance gives $<<mu>> + <<z>> \times <<v>> = <<this>>$. Take its root.
  two-tails-for-one:
    value: mu + table_upper(normal(), pct / 200) * spread
    why:
      ja: 上側 <<pct / 2>>% 点を使っている。超える側だけを考えるので、<<pct>>% を分けない。
      en: This uses the upper <<pct / 2>>% point. Only one side matters, so do not split the <<pct>>%.
      work: $$<<mu>> + <<table_upper(normal(), pct / 200)>> \times <<spread>> = <<this>>$$
  one-variance-only:
    value: mu + z * sqrt(n) * s
    why:
      ja: 箱の分散を足していない。
      en: The variance of the box is left out.
      work: $$<<mu>> + <<z>> \times \sqrt{<<n>> \times <<s>>^2} = <<this>>$$
  factor-dropped:
    value: mu + z * sqrt(s^2 + sb^2)
    why:
      ja: 菓子の分散を 1 個分しか足していない。<<n>> 個分を足す。
      en: This adds the variance of one cake, not of all <<n>>.
      work: $$<<mu>> + <<z>> \times \sqrt{<<s>>^2 + <<sb>>^2} = <<this>>$$
  critical-value-dropped:
    value: mu + spread
    why:
      ja: $<<mu>> + <<spread>> = <<this>>$ では、標準偏差に <<z>> を掛けていない。
      en: $<<mu>> + <<spread>> = <<this>>$ does not multiply the SD by <<z>>.
  square-forgotten:
    value: mu + z * sqrt(n * s + sb)
    why:
      ja: 標準偏差を2乗せずに、分散として足している。
      en: The SDs are added as if they were variances, without squaring.
      work: $$<<mu>> + <<z>> \times \sqrt{<<n>> \times <<s>> + <<sb>>} = <<this>>$$
solution:
  - ja: 独立な正規変数の和は正規分布に従う（再生性）。総重量の平均と分散をそれぞれ足し算で求め、上側の点を表から読む。
    en: A sum of independent normals is normal. Add up the means and the variances, and then read the upper point from the table.
  - ask: {ja: 総重量の平均はいくらか。, en: 'What is the mean total weight?'}
    ja: 菓子 <<n>> 個と箱の平均を足す。
    en: Add the means of the <<n>> cakes and the box.
    work: $$<<n>> \times <<m>> + <<mb>> = <<mu>>$$
  - ask: {ja: 総重量の標準偏差はいくらか。, en: 'What is the SD of the total?'}
    ja: 独立なので、分散（標準偏差の2乗）を足してから平方根をとる。
    en: The weights are independent, so add the variances (squared SDs) and take the root.
    work: $$\sqrt{<<n>> \times <<s>>^2 + <<sb>>^2} = \sqrt{<<v>>} = <<spread>>$$
  - ja: <<read_point(normal(), pct / 100)>>$w$ は平均から標準偏差のこの倍数だけ上にあり、これより重い箱が全体の <<pct>>% である。
    en: <<read_point(normal(), pct / 100)>> $w$ lies this many SDs above the mean, and <<pct>>% of boxes are heavier.
    work: |
      $$w = <<mu>> + <<z>> \times <<spread>> = <<answer>>$$
      <<shaded_density(normal(mu, v), [mu + z * spread], "right", cutoff_names=["w"])>>
