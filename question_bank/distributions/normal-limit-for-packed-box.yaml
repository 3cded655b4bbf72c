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
mistakes:
  multiple-for-sum: mu + z * sqrt(n^2 * s^2 + sb^2)
  sds-added:
    value: mu + z * (sqrt(n) * s + sb)
    why:
      ja: 菓子の合計の標準偏差と箱の標準偏差を、そのまま足している。
      en: This adds the SD of the cakes' total to the SD of the box.
  two-tails-for-one:
    value: mu + table_upper(normal(), pct / 200) * spread
    why:
      ja: 上側 <<pct / 2>>% 点を使っている。
      en: This uses the upper <<pct / 2>>% point.
  one-variance-only:
    value: mu + z * sqrt(n) * s
    why:
      ja: 箱のばらつきを含めていない。
      en: The spread of the box is left out.
  factor-dropped:
    value: mu + z * sqrt(s^2 + sb^2)
    why:
      ja: 菓子の分散を 1 個分しか足していない。
      en: This adds the variance of only one cake.
  wrong-tail:
    value: mu - z * spread
    why:
      ja: これは下側 <<pct>>% 点である。
      en: That is the lower <<pct>>% point.
solution:
  ja: |
    独立な正規変数の和は正規分布に従う。平均は $<<n>> \times <<m>> + <<mb>> = <<mu>>$、分散は $<<n>> \times <<s>>^2 + <<sb>>^2 = <<v>>$ である。表より上側 <<pct>>% 点は <<z>> だから
    $$w = <<mu>> + <<z>> \times \sqrt{<<v>>} = <<answer>>$$
  en: |
    A sum of independent normals is normal. Its mean is $<<n>> \times <<m>> + <<mb>> = <<mu>>$ and its variance $<<n>> \times <<s>>^2 + <<sb>>^2 = <<v>>$. The table's upper <<pct>>% point is <<z>>, so
    $$w = <<mu>> + <<z>> \times \sqrt{<<v>>} = <<answer>>$$
