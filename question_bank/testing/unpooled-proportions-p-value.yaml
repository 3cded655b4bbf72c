title: {ja: 2 つの比率の差の p 値, en: The p-value for a difference of proportions}
topic: testing.two-proportions
level: 2
terms: [母比率の差の検定, 群ごとの標準誤差]
given:
  n1: integer(200, 600, 100)
  n2: integer(200, 600, 100)
  b: integer(25, 55)
  a: b + integer(3, 9)
steps:
  p1: a / 100
  p2: b / 100
  d: p1 - p2
  v1: p1 * (1 - p1) / n1
  v2: p2 * (1 - p2) / n2
  se: sqrt(v1 + v2)
  score: d / se
  z: round(score, 2)
  tail: table_sf(normal(), score)
require:
  - abs(score - z) < 0.0045  # clear of the edge between two entries of the table
  - 0.8 < z < 2.5 and abs(z - 1.96) > 0.03
text:
  ja: ある政策の支持率は、昨年の <<n2>> 人の調査で <<b>>%、今年の <<n1>> 人の調査で <<a>>% であった（架空のデータ）。2 回の標本は独立な無作為標本である。支持率が変化したかを、正規近似（連続修正なし）で両側検定する。比率をプールせず、各年の標本比率から標準誤差を求めるとき、p 値はいくらか。最も適切なものを一つ選べ。
  en: Support for a policy was <<b>>% among <<n2>> people last year and <<a>>% among <<n1>> this year, in independent random samples (fictitious data). A change is tested two-sidedly by the normal approximation, with no continuity correction. If the standard error uses each year's own proportion, without pooling, what is the p-value?
answer:
  number: 2 * tail
  digits: 3
  range: [0, 1]
mistakes:
  one-tail-for-two:
    value: tail
    why: '[[<<this>> は上側だけの確率である。両側検定なので 2 倍する。|<<this>> is the upper tail alone. Double it for two sides.]]'
  one-variance-only:
    value: 2 * table_sf(normal(), d / sqrt(v1))
    when: d / sqrt(v1) < 3.2
    why: '[[今年の分散だけを使うと $z = <<d>>/<<sqrt(v1)>> = <<d / sqrt(v1):.2f>>$ で、両側の確率は <<this>> になる。昨年の分散も足す。|This year''s variance alone gives $z = <<d>>/<<sqrt(v1)>> = <<d / sqrt(v1):.2f>>$, with two tails of <<this>>. Add last year''s.]]'
  wrong-n:
    value: 2 * table_sf(normal(), d / sqrt((v1 * n1 + v2 * n2) / (n1 + n2)))
    when: z < 2.2
    why: '[[両年の分散を合計の <<n1 + n2>> 人で割ると $z$ は <<d / sqrt((v1 * n1 + v2 * n2) / (n1 + n2)):.2f>> で、両側の確率は <<this>> になる。各年の人数で割る。|Dividing both variances by the total, <<n1 + n2>>, gives a $z$ of <<d / sqrt((v1 * n1 + v2 * n2) / (n1 + n2)):.2f>>, with two tails of <<this>>. Use each year''s size.]]'
  wrong-n#2:
    value: 2 * table_sf(normal(), d / sqrt((v1 * n1 + v2 * n2) / min(n1, n2)))
    when: n1 != n2
    why: '[[両年の分散を <<min(n1, n2)>> で割ると $z$ は <<d / sqrt((v1 * n1 + v2 * n2) / min(n1, n2)):.2f>> で、両側の確率は <<this>> になる。各年の人数で割る。|Dividing both variances by <<min(n1, n2)>> gives a $z$ of <<d / sqrt((v1 * n1 + v2 * n2) / min(n1, n2)):.2f>>, with two tails of <<this>>. Use each year''s size.]]'
  sds-added:
    value: 2 * table_sf(normal(), d / (sqrt(v1) + sqrt(v2)))
    why: '[[標準誤差を足すと $z = <<d>>/(<<sqrt(v1)>> + <<sqrt(v2)>>) = <<d / (sqrt(v1) + sqrt(v2)):.2f>>$ で、両側の確率は <<this>> になる。足すのは分散である。|Adding standard errors gives $z = <<d>>/(<<sqrt(v1)>> + <<sqrt(v2)>>) = <<d / (sqrt(v1) + sqrt(v2)):.2f>>$, with two tails of <<this>>. Add the variances.]]'
  factor-dropped:
    value: 2 * table_sf(normal(), d / sqrt(p1 / n1 + p2 / n2))
    why: '[[分散に「1 − 比率」を掛け忘れると $z = <<d>>/\sqrt{<<p1>>/<<n1>> + <<p2>>/<<n2>>} = <<d / sqrt(p1 / n1 + p2 / n2):.2f>>$ で、両側の確率は <<this>> になる。|Without the factors "1 − proportion", $z = <<d>>/\sqrt{<<p1>>/<<n1>> + <<p2>>/<<n2>>} = <<d / sqrt(p1 / n1 + p2 / n2):.2f>>$, with two tails of <<this>>.]]'
  complement-forgotten:
    value: 1 - 2 * tail
    why: '[[両方の裾の間の確率である。p 値は外側の確率である。|This is the area between the tails. The p-value lies outside.]] $1 - 2 \times <<tail>> = <<this>>$'
  factor-of-two:
    value: tail / 2
    why: '[[両側 p 値は、上側確率の半分ではなく 2 倍である。|A two-sided p-value is twice the tail, not half.]] $<<tail>> / 2 = <<this>>$'
solution:
  - ja: 標本が大きいので、標本比率の差は正規分布で近似できる。差を標準誤差で割って $z$ を求め、両側の裾の確率を表から読む。
    en: In large samples a difference of proportions is nearly normal. Divide it by its standard error to get $z$, and read both tails from the table.
  - ask: '[[差の標準誤差はいくらか。|What is the standard error of the difference?]]'
    ja: 標本比率の分散は「比率 ×（1 − 比率）÷ 人数」である。独立な 2 回の分を足して平方根をとる。
    en: A sample proportion's variance is proportion × (1 − proportion) ÷ size. Add the two independent years and take the root.
    work: $$\sqrt{\frac{<<p1>> \times <<1 - p1>>}{<<n1>>} + \frac{<<p2>> \times <<1 - p2>>}{<<n2>>}} = <<se>>$$
  - ask: '[[$z$ とその上側確率はいくらか。|What are $z$ and the area above it?]]'
    ja: $z = (<<p1>> - <<p2>>)/<<se>> \approx <<z>>$ である。<<read_area(z)>>
    en: Here $z = (<<p1>> - <<p2>>)/<<se>> \approx <<z>>$. <<read_area(z)>>
  - ja: 両側検定なので 2 倍する。有意水準 5% では、支持率が変化したと<<"いえる" if tail < 0.025 else "はいえない">>。
    en: Double it for two sides. At 5% a change is <<"shown" if tail < 0.025 else "not shown">>.
    work: |
      $$2 \times <<tail>> = <<answer>>$$
      <<shaded_density(normal(), [-z, z], "outside")>>
