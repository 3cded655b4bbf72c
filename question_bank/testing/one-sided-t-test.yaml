title: {ja: 母平均の片側 t 検定, en: A one-sided t test of a mean}
method: up
topic: testing.mean
level: 2
terms: [母平均の検定, 1標本t検定]
stories:
  - item: {ja: 改良したろうそくの燃焼時間（分）, en: The burning time of an improved candle (minutes)}
    aim: {ja: より大きい, en: is above}
    up: true
  - item: {ja: 袋詰めの豆の内容量（g）, en: The weight of a bag of beans (g)}
    aim: {ja: より小さい, en: is below}
    up: false
given:
  m0: integer(150, 400, 10)
  n: integer(6, 20)
  v: integer(20, 90)
  m: round(m0 + (1 if up else -1) * decimal(1.0, 2.7, 0.01) * sqrt(v / n), 1)
steps:
  se: sqrt(v / n)
  t: (m - m0) / se
  sg: 1 if up else -1
  point: table_upper(t(n - 1), 0.05)
  critical: sg * point
  reject: t > critical if up else t < critical
require:
  - abs(abs(t) - point) > 0.05
text:
  ja: |
    <<item>>は正規分布に従う。無作為に選んだ <<n>> 個の平均は <<m>>、不偏分散は <<v>> であった（架空のデータ）。母平均が <<m0>> <<aim>>といえるかを有意水準 5% で検定する。
    検定統計量の値は（ア）、棄却限界値は（イ）であり、帰無仮説を（ウ）。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    <<item>> is normal. A random sample of <<n>> has mean <<m>> and unbiased variance <<v>> (fictitious data). We test at the 5% level whether the population mean <<aim>> <<m0>>.
    The statistic is (a) and the critical value is (b), so we (c) the null hypothesis.
    Which combination fills the blanks?
answer:
  blanks:
    - number: t
      digits: 2
      range: [-inf, inf]
      mistakes:
        sd-for-se:
          value: (m - m0) / sqrt(v)
          why: '[[標準偏差で割っている。標準誤差 <<se>> で割る。|This divides by the SD. Divide by the standard error, <<se>>.]] $<<m - m0>> / \sqrt{<<v>>} = <<this>>$'
        n-for-sqrt-n:
          value: t * sqrt(n)
          why: '[[標準偏差を <<n>> で割っている。$\sqrt{<<n>>}$ で割る。|The SD was divided by <<n>>, not $\sqrt{<<n>>}$.]] $<<m - m0>> / (\sqrt{<<v>>} / <<n>>) = <<this>>$'
        sqrt-forgotten:
          value: (m - m0) / (v / n)
          why: '[[分母の平方根をとり忘れている。|The denominator needs a square root.]] $<<m - m0>> / (<<v>> / <<n>>) = <<this>>$'
        n-minus-1-for-n:
          value: (m - m0) / sqrt(v / (n - 1))
          why: '[[不偏分散を <<n - 1>> で割っている。標準誤差では <<n>> で割る。|The unbiased variance was divided by <<n - 1>>. The standard error uses <<n>>.]] $<<m - m0>> / \sqrt{<<v>> / <<n - 1>>} = <<this>>$'
    - number: critical
      digits: 3
      range: [-inf, inf]
      mistakes:
        wrong-table-column:
          value: sg * table_upper(t(n - 1), 0.1)
          why: '[[<<this>> は 0.10 の列から得た値である。片側 5% なので 0.05 の列を見る。|<<this>> comes from the 0.10 column. One-sided at 5%, read the 0.05 column.]]'
        wrong-table-column#2:
          value: sg * table_upper(t(n - 1), 0.01)
          why: '[[<<this>> は 0.01 の列から得た値である。片側 5% なので 0.05 の列を見る。|<<this>> comes from the 0.01 column. One-sided at 5%, read the 0.05 column.]]'
        z-for-t:
          value: sg * 1.645
          why: '[[<<this>> は標準正規分布の点である。母分散が未知なので t 分布を使う。|<<this>> is the normal point. The variance is unknown, so use t.]]'
        two-tails-for-one:
          value: sg * table_upper(t(n - 1), 0.025)
          why: '[[<<this>> は両側検定に使う 2.5% 点である。片側なので 0.05 の列を見る。|<<this>> is the 2.5% point, for two sides. One-sided, read the 0.05 column.]]'
    - verdict: t > critical if up else t < critical
      why: '[[棄却域は<<"上側" if up else "下側">>にあり、統計量 <<t:.2f>> は <<critical:.3f>> より<<"大きい" if t > critical else "小さい">>。|The region is the <<"upper" if up else "lower">> tail, and the statistic <<t:.2f>> is <<"above" if t > critical else "below">> <<critical:.3f>>.]]'
solution:
  - ja: 母分散が未知で不偏分散を代わりに使うので、t 検定である。「母平均が <<m0>> <<aim>>」を対立仮説とする片側検定を行う。
    en: The unbiased variance stands in for an unknown variance, so use a t test. It is one-sided, with the alternative that the mean <<aim>> <<m0>>.
  - ask: '[[標準誤差はいくらか。|What is the standard error?]]'
    ja: 不偏分散を標本サイズで割って平方根をとる。
    en: Divide the unbiased variance by the sample size and take the root.
    work: $$\sqrt{<<v>> / <<n>>} = <<se>>$$
  - ask: '[[統計量はいくらか。|What is the statistic?]]'
    ja: 標本平均と帰無仮説の値の差が、標準誤差の何倍かを求める。
    en: Measure the gap between the sample mean and the null value in standard errors.
    work: $$t = (<<m>> - <<m0>>) / <<se>> = <<t:.2f>>$$
  - ask: '[[棄却限界値はいくらか。|What is the critical value?]]'
    ja: 自由度は $<<n>> - 1 = <<n - 1>>$ である。<<read_point(t(n - 1), 0.05)>>棄却域は<<"上側" if up else "下側">>なので、棄却限界値は <<answer[1]>> である。
    en: There are $<<n>> - 1 = <<n - 1>>$ degrees of freedom. <<read_point(t(n - 1), 0.05)>> The region is the <<"upper" if up else "lower">> tail, so the critical value is <<answer[1]>>.
    work: <<shaded_density(t(n - 1), [critical], "right" if up else "left")>>
  - ja: 統計量は棄却域に<<"入る" if reject else "入らない">>ので、帰無仮説を<<answer[2]>>。母平均は <<m0>> <<aim>>と<<"いえる" if reject else "はいえない">>。
    en: The statistic is <<"inside" if reject else "outside">> the region, so we <<answer[2]>> the null; it is <<"shown" if reject else "not shown">> that the mean <<aim>> <<m0>>.
