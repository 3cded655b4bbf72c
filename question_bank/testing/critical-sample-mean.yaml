title: {ja: 標本平均の棄却限界値, en: The critical value of a sample mean}
method: up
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
answer: {number: m0 + sg * gap, digits: 1, range: [0, inf]}
mistakes:
  two-tails-for-one:
    value: m0 + sg * 1.96 * se
    why: '[[両側検定の 1.96 を使っている。片側 5% では <<point>> を使う。|This uses the two-sided 1.96. One-sided at 5%, use <<point>>.]] $<<m0>> + <<sg * 1.96>> \times <<se>> = <<this>>$'
  sd-for-se:
    value: m0 + sg * point * sqrt(v)
    why: '[[1 本の標準偏差を使っている。平均の標準誤差は、これを $\sqrt{<<n>>}$ で割った値である。|This uses the SD of one bottle. For the mean, divide it by $\sqrt{<<n>>}$.]] $<<m0>> + <<sg * point>> \times <<sqrt(v)>> = <<this>>$'
  n-for-sqrt-n:
    value: m0 + sg * point * sqrt(v) / n
    why: '[[標準偏差を <<n>> で割っている。$\sqrt{<<n>>}$ で割る。|The SD was divided by <<n>>. Divide by $\sqrt{<<n>>}$.]] $<<m0>> + <<sg * point>> \times <<sqrt(v)>> / <<n>> = <<this>>$'
  wrong-tail:
    value: m0 - sg * gap
    why: '[[境界を逆の側にとっている。棄却域は対立仮説の向きにとる。|The boundary is on the wrong side. It goes in the direction of the alternative.]] $<<m0>> + <<-sg * point>> \times <<se>> = <<this>>$'
  critical-value-dropped:
    value: m0 + sg * se
    why: '[[標準誤差に <<point>> を掛け忘れている。|The standard error should be multiplied by <<point>>.]] $<<m0>> + <<sg * se>> = <<this>>$'
  variance-for-sd:
    value: m0 + sg * point * v / sqrt(n)
    why: '[[分散 <<v>> を標準偏差として使っている。まず平方根をとる。|The variance <<v>> was used as the SD. Take its root first.]] $<<m0>> + <<sg * point>> \times <<v>> / \sqrt{<<n>>} = <<this>>$'
  wrong-table-column:
    value: m0 + sg * 2.33 * se
    why: '[[上側 1% 点の 2.33 を使っている。5% 点は <<point>> である。|This uses the 1% point, 2.33. The 5% point is <<point>>.]] $<<m0>> + <<sg * 2.33>> \times <<se>> = <<this>>$'
  wrong-table-column#2:
    value: m0 + sg * 1.28 * se
    why: '[[上側 10% 点の 1.28 を使っている。5% 点は <<point>> である。|This uses the 10% point, 1.28. The 5% point is <<point>>.]] $<<m0>> + <<sg * 1.28>> \times <<se>> = <<this>>$'
solution:
  - ja: 母分散が既知なので z 検定である。帰無仮説の下で標本平均は <<m0>> を中心とする正規分布に従うので、対立仮説の側の端 5% を切り取る値を求める。
    en: The variance is known, so this is a z test. Under the null the sample mean is normal about <<m0>>; find the value that cuts off 5% on the side of the alternative.
  - ask: '[[標本平均の標準誤差はいくらか。|What is the standard error of the mean?]]'
    ja: 標準誤差（標本平均の標準偏差）は、母分散を標本サイズで割って平方根をとった値である。
    en: The standard error, the SD of the sample mean, is the root of the variance over the sample size.
    work: $$\sqrt{<<v>> / <<n>>} = <<se>>$$
  - ask: '[[境界は、中心から標準誤差の何倍離れるか。|How many standard errors from the centre is the boundary?]]'
    ja: 片側検定なので 5% を一方の裾に置く。<<read_point(normal(), 0.05)>>
    en: A one-sided test puts the 5% in one tail. <<read_point(normal(), 0.05)>>
  - ja: <<aim>>かを調べるので、<<m0>> <<"に足す" if up else "から引く">>。帰無仮説が正しいとき、標本平均が <<answer>> を<<aim>>確率は 5% である。
    en: We ask whether the mean is <<aim>> <<m0>>, so <<"add" if up else "subtract">>. Under the null the sample mean falls <<aim>> <<answer>> with probability 5%.
    work: |
      $$<<m0>> + <<sg * point>> \times <<se>> = <<answer>>$$
      <<shaded_density(normal(m0, v / n), [round(m0 + sg * gap, 1)], "right" if up else "left")>>
