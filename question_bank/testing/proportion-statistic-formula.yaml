title: {ja: 母比率の検定統計量の式, en: The statistic for testing a proportion}
topic: testing.proportion
level: 1
terms: [母比率の検定, 帰無仮説の下の標準誤差]
given:
  n: integer(500, 900, 100)
  pct: integer(20, 40, 5)
  x: n * (pct + integer(2, 7)) / 100
steps:
  p0: pct / 100
  p: x / n
  z: (p - p0) / sqrt(p0 * (1 - p0) / n)
text:
  ja: ある商品の認知率は従来 <<pct>>% であった。広告の後に無作為に選んだ <<n>> 人では、<<x>> 人が商品を知っていた（架空のデータ）。認知率が変わったかを検定する。帰無仮説の下での平均と分散で標本比率を標準化した検定統計量の式（連続修正なし）として、最も適切なものを一つ選べ。
  en: Awareness of a product used to be <<pct>>%. After a campaign, <<x>> of <<n>> people chosen at random knew it (fictitious data). To test for a change, the sample proportion is standardised by its mean and variance under the null, with no continuity correction. Which is the statistic?
answer:
  formula: \frac{<<p:.2f>> - <<p0:.2f>>}{\sqrt{<<spread>> / <<size>>}}
  equals: z
  pieces:
    spread:
      right: <<p0:.2f>> \times <<1 - p0:.2f>>
      mistakes:
        wrong-proportion-in-se:
          value: <<p:.2f>> \times <<1 - p:.2f>>
          why: '[[分散に標本比率 <<p:.2f>> を使うのは信頼区間の場合である。検定では帰無仮説の <<p0:.2f>> を使う。|The sample proportion <<p:.2f>> goes in the variance for an interval. A test uses the null''s <<p0:.2f>>.]]'
        wrong-proportion-in-se#2:
          value: 0.50 \times 0.50
          why: '[[0.50 は比率の見当がつかないときに使う値である。ここでは帰無仮説の <<p0:.2f>> を使う。|0.50 is for when nothing is known of the proportion. Here use the null''s <<p0:.2f>>.]]'
    size:
      right: <<n>>
      mistakes:
        wrong-n:
          value: <<x>>
          why: '[[<<x>> は商品を知っていた人数である。標本サイズ <<n>> で割る。|<<x>> is the number who knew the product. Divide by the sample size, <<n>>.]]'
solution:
  - ja: 標準化とは、平均を引いて標準偏差で割ることである。検定では帰無仮説が正しいと仮定するので、平均も標準偏差も帰無仮説の比率から求める。
    en: To standardise is to subtract the mean and divide by the SD. A test assumes the null, so both come from the null proportion.
  - ask: '[[標本比率はいくらか。|What is the sample proportion?]]'
    ja: 知っていた人数を標本サイズで割る。
    en: Divide the number who knew it by the sample size.
    work: $$<<x>> / <<n>> = <<p>>$$
  - ja: 母比率が $p_0 = <<p0>>$、標本サイズが $n$ のとき、標本比率の平均は $p_0$、分散は $p_0(1 - p_0)/n$ である。これで標準化した値を、標準正規分布と比べる。
    en: With proportion $p_0 = <<p0>>$ and sample size $n$, the sample proportion has mean $p_0$ and variance $p_0(1 - p_0)/n$. Standardise with these, and compare with the standard normal.
    work: $$z = <<answer>> = <<z>>$$
