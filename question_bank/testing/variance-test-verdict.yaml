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
      mistakes:
        sd-for-variance: df * s / s0
        n-for-n-minus-1: n * s^2 / s0^2
        ratio-inverted: df * s0^2 / s^2
        factor-dropped:
          value: s^2 / s0^2
          why:
            ja: 分散の比に自由度 <<df>> を掛けていない。
            en: The ratio of variances has not been multiplied by the <<df>> degrees of freedom.
    - number: point
      digits: 2
      mistakes:
        two-tails-for-one: table_upper(chi2(df), 0.025 if up else 0.975)
        wrong-tail: table_upper(chi2(df), 0.95 if up else 0.05)
        n-for-n-minus-1: table_upper(chi2(n), 0.05 if up else 0.95)
    - verdict: reject
      why:
        ja: 正しい統計量 <<x:.2f>> は、棄却限界値 <<point>> より<<"大きい" if x > point else "小さい">>。棄却域は<<"上側" if up else "下側">>なので、<<"棄却する" if reject else "棄却しない">>。
        en: The right statistic, <<x:.2f>>, is <<"above" if x > point else "below">> the critical value, <<point>>. This is <<"an upper" if up else "a lower">>-tail test, so we <<"reject" if reject else "do not reject">>.
solution:
  ja: |
    $$\chi^2 = \frac{(n - 1)s^2}{\sigma_0^2} = \frac{<<df>> \times <<s>>^2}{<<s0>>^2} = <<answer[0]>>$$
    棄却域は自由度 <<df>> のカイ二乗分布の<<"上" if up else "下">>側 5% で、表より境界は $\chi^2_{<<0.05 if up else 0.95>>}(<<df>>) = <<point>>$ である。
    $<<answer[0]>> <<">" if x > point else "<">> <<point>>$ なので帰無仮説を<<answer[2]>>。<<aim>>と<<"いえる" if reject else "はいえない">>。
  en: |
    $$\chi^2 = \frac{(n - 1)s^2}{\sigma_0^2} = \frac{<<df>> \times <<s>>^2}{<<s0>>^2} = <<answer[0]>>$$
    The region is the <<"upper" if up else "lower">> 5% of chi-square on <<df>> degrees of freedom, and the table gives $\chi^2_{<<0.05 if up else 0.95>>}(<<df>>) = <<point>>$.
    As $<<answer[0]>> <<">" if x > point else "<">> <<point>>$, we <<answer[2]>> the null: it is <<"shown" if reject else "not shown">> that <<aim>>.
