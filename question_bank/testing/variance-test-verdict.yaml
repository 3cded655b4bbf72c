title: {ja: 母分散の片側検定, en: A one-sided test of a variance}
method: up
topic: testing.variance
level: 2
terms: [母分散の検定, カイ二乗統計量]
stories:
  - aim: {ja: 以前よりばらつきが大きくなった, en: the spread has increased}
    up: true
  - aim: {ja: 以前よりばらつきが小さくなった, en: the spread has decreased}
    up: false
given:
  n: integer(10, 20)
  s0: decimal(2.0, 6.0, 0.5)
  s: round(s0 * (decimal(1.12, 1.50, 0.01) if up else decimal(0.52, 0.84, 0.01)), 1)
steps:
  df: n - 1
  x: df * s^2 / s0^2
  point: table_upper(chi2(df), 0.05 if up else 0.95)
  reject: x > point if up else x < point
require:
  - abs(x - point) > 0.2
text:
  ja: |
    製品の重さ（g）は正規分布に従い、母標準偏差は従来 <<s0>> であった。無作為に選んだ <<n>> 個の標準偏差（不偏分散の平方根）は <<s>> であった（架空のデータ）。<<aim>>といえるかを、有意水準 5% で片側検定する。
    カイ二乗統計量の値は（ア）、棄却限界値は（イ）であり、帰無仮説を（ウ）。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    A product's weight (g) is normal, and its standard deviation used to be <<s0>>. A random sample of <<n>> has SD <<s>>, the root of the unbiased variance (fictitious data). We test one-sidedly at 5% whether <<aim>>.
    The chi-square statistic is (a) and the critical value is (b), so we (c) the null hypothesis.
    Which combination fills the blanks?
answer:
  blanks:
    - number: x
      digits: 2
      range: [0, inf]
      mistakes:
        sd-for-variance:
          value: df * s / s0
          why: '[[標準偏差のまま比をとっている。2乗して分散にする。|This uses the SDs. Square them to get variances.]] $<<df>> \times <<s>> / <<s0>> = <<this>>$'
        n-for-n-minus-1:
          value: n * s^2 / s0^2
          why: '[[不偏分散に <<n>> を掛けている。偏差平方和に戻すには <<df>> を掛ける。|The unbiased variance was multiplied by <<n>>. The sum of squares needs <<df>>.]] $<<n>> \times <<s>>^2 / <<s0>>^2 = <<this>>$'
        ratio-inverted:
          value: df * s0^2 / s^2
          why: '[[比が逆である。帰無仮説の分散を分母に置く。|The ratio is upside down. The null variance goes below.]] $<<df>> \times <<s0>>^2 / <<s>>^2 = <<this>>$'
        factor-dropped:
          value: s^2 / s0^2
          why: '[[分散の比に自由度 <<df>> を掛け忘れている。|The ratio should be multiplied by the <<df>> degrees of freedom.]] $<<s>>^2 / <<s0>>^2 = <<this>>$'
    - number: point
      digits: 2
      range: [0, inf]
      mistakes:
        two-tails-for-one:
          value: table_upper(chi2(df), 0.025 if up else 0.975)
          why: '[[<<this>> は裾の確率が 2.5% の点である。片側検定では 5% を一方の裾に置く。|<<this>> cuts off 2.5%. A one-sided test puts the 5% in one tail.]]'
        wrong-tail:
          value: table_upper(chi2(df), 0.95 if up else 0.05)
          why: '[[<<this>> は反対側の裾の 5% 点である。棄却域は<<"上側" if up else "下側">>にとる。|<<this>> cuts off 5% at the other end. The region is the <<"upper" if up else "lower">> tail.]]'
        n-for-n-minus-1:
          value: table_upper(chi2(n), 0.05 if up else 0.95)
          why: '[[<<this>> は自由度 <<n>> の行の値である。自由度は <<df>> である。|<<this>> is from row <<n>>. There are <<df>> degrees of freedom.]]'
    - verdict: x > point if up else x < point
      why: '[[棄却域は<<"上側" if up else "下側">>にあり、統計量 <<x:.2f>> は <<point>> より<<"大きい" if x > point else "小さい">>。|The region is the <<"upper" if up else "lower">> tail, and the statistic <<x:.2f>> is <<"above" if x > point else "below">> <<point>>.]]'
solution:
  - ja: 1 つの母分散の検定には、偏差平方和を帰無仮説の分散で割った統計量を使う。帰無仮説の下で、これは自由度が標本サイズ − 1 のカイ二乗分布に従う。
    en: One variance is tested by the sum of squared deviations over the null variance. Under the null this is chi-square, with one degree of freedom fewer than the sample size.
  - ask: '[[統計量はいくらか。|What is the statistic?]]'
    ja: 偏差平方和は、不偏分散 $<<s>>^2$ に自由度 <<df>> を掛けた値である。
    en: The sum of squares is the unbiased variance $<<s>>^2$ times its <<df>> degrees of freedom.
    work: $$\chi^2 = <<df>> \times <<s>>^2 / <<s0>>^2 = <<x:.2f>>$$
  - ask: '[[棄却域はどちら側で、境界はいくらか。|Which tail rejects, and from what value?]]'
    ja: <<"ばらつきが大きいと統計量も大きくなるので、上側 5% を棄却域とする。" if up else "ばらつきが小さいと統計量も小さくなるので、下側 5% を棄却域とする。その境界は上側 95% 点である。">><<read_point(chi2(df), 0.05 if up else 0.95)>>
    en: <<"More spread raises the statistic, so the upper 5% rejects." if up else "Less spread lowers the statistic, so the lower 5% rejects; its boundary is the upper 95% point.">> <<read_point(chi2(df), 0.05 if up else 0.95)>>
    work: <<shaded_density(chi2(df), [point], "right" if up else "left")>>
  - ja: 統計量は棄却域に<<"入る" if reject else "入らない">>ので、帰無仮説を<<answer[2]>>。<<aim>>と<<"いえる" if reject else "はいえない">>。
    en: The statistic is <<"inside" if reject else "outside">> the region, so we <<answer[2]>> the null; it is <<"shown" if reject else "not shown">> that <<aim>>.
