topic: testing.mean
level: 1
terms: [母平均の検定, z検定]
stories:
  - aim: {ja: 下回る, en: below}
    up: false
  - aim: {ja: 上回る, en: above}
    up: true
given:
  m0: integer(200, 500, 50)
  v: choice([16, 25, 36, 49, 64, 81, 100])
  n: integer(5, 20)
steps:
  sg: 1 if up else -1
  se: sqrt(v / n)
  point: table_upper(normal(), 0.05)
  gap: point * se
text:
  ja: 飲料の内容量（mL）は、分散 <<v>>（既知）の正規分布に従う。<<n>> 本を無作為に選び、母平均が <<m0>> を<<aim>>といえるかを有意水準 5% で片側検定する。帰無仮説を棄却するのは、標本平均がある値を<<aim>>ときである。その値はいくらか。最も適切なものを一つ選べ。
  en: The volume in a bottle (mL) is normal with known variance <<v>>. A random sample of <<n>> is used in a one-sided test, at the 5% level, of whether the mean is <<aim>> <<m0>>. The null is rejected when the sample mean is <<aim>> a certain value. What is it?
answer:
  number: m0 + sg * gap
  digits: 1
mistakes:
  two-tails-for-one: m0 + sg * 1.96 * se
  sd-for-se: m0 + sg * point * sqrt(v)
  n-for-sqrt-n: m0 + sg * point * sqrt(v) / n
  wrong-tail:
    value: m0 - sg * gap
    why:
      ja: 棄却域は対立仮説の向きにとる。
      en: The rejection region lies in the direction of the alternative.
  critical-value-dropped:
    value: m0 + sg * se
    why:
      ja: 標準誤差に <<point>> を掛けていない。
      en: The standard error has not been multiplied by <<point>>.
  variance-for-sd: m0 + sg * point * v / sqrt(n)
  wrong-table-column:
    value: m0 + sg * 2.33 * se
    why:
      ja: 2.33 は上側 1% 点である。5% 点は 1.645 である。
      en: This uses the 1% point, 2.33, and not the 5% point, 1.645.
solution:
  ja: |
    母分散が既知なので z 検定である。標準誤差は $\sqrt{<<v>>/<<n>>} = <<se>>$、標準正規分布の上側 5% 点は <<point>> だから
    $$<<m0>> <<"+" if up else "-">> <<point>> \times <<se>> = <<m0>> + <<sg * gap>> = <<answer>>$$
    帰無仮説が正しいとき、標本平均がこの値を<<aim>>確率は 5% である。
  en: |
    The variance is known, so this is a z test. The standard error is $\sqrt{<<v>>/<<n>>} = <<se>>$ and the upper 5% normal point is <<point>>.
    $$<<m0>> <<"+" if up else "-">> <<point>> \times <<se>> = <<m0>> + <<sg * gap>> = <<answer>>$$
    Under the null the sample mean falls <<aim>> this value with probability 5%.
