title: {ja: 標本平均から求める p 値, en: A p-value from a sample mean}
method: two
topic: testing.logic
level: 2
terms: [p値, 両側検定と片側検定, 対立仮説]
stories:
  - item: {ja: 菓子の内容量（g）, en: The weight of a pack of sweets (g)}
    aim:
      ja: 母平均が <<m0>> からずれているかどうか
      en: whether the population mean differs from <<m0>>
    two: true
    up: true
  - item: {ja: 金具の強度（MPa）, en: The strength of a bracket (MPa)}
    aim: {ja: 母平均が <<m0>> より大きいかどうか, en: whether the population mean is above <<m0>>}
    two: false
    up: true
  - item: {ja: 缶飲料の内容量（mL）, en: The volume in a can (mL)}
    aim: {ja: 母平均が <<m0>> より小さいかどうか, en: whether the population mean is below <<m0>>}
    two: false
    up: false
  - item: {ja: 部品の長さ（mm）, en: The length of a part (mm)}
    aim:
      ja: 母平均が <<m0>> と異なるかどうか
      en: whether the population mean differs from <<m0>>
    two: true
    up: false
given:
  m0: integer(200, 500, 50)
  n: choice([4, 9, 16, 25, 36])
  s: integer(2, 6)
  m: round(m0 + (1 if up else -1) * decimal(1.05, 2.0, 0.01) * s / sqrt(n), 1)
steps:
  se: s / sqrt(n)
  score: (m - m0) / se
  z: round(score, 2)
  a: abs(z)
  tail: table_sf(normal(), abs(score))
  k: 2 if two else 1
require:
  - abs(score - z) < 0.0045  # clear of the edge between two entries of the table
text:
  ja: <<item>>は、標準偏差 <<s>>（既知）の正規分布に従う。無作為に選んだ <<n>> 個の平均は <<m>> であった（架空のデータ）。<<aim>>を、帰無仮説 $\mu = <<m0>>$ として検定する。p 値はいくらか。最も適切なものを一つ選べ。
  en: <<item>> is normal with a known standard deviation of <<s>>. A random sample of <<n>> has mean <<m>> (fictitious data). We test <<aim>>, with null hypothesis $\mu = <<m0>>$. What is the p-value?
answer:
  number: k * tail
  digits: 3
  range: [0, 1]
words:
  doubled: '[[<<"その上側確率の 2 倍は" if two else "その上側確率は">>|<<"twice the area above it is" if two else "the area above it is">>]]'
mistakes:
  one-tail-for-two:
    value: tail
    when: two
    why: '[[<<this>> は片側の裾だけの確率である。両側検定なので 2 倍する。|<<this>> is one tail alone. Double it for two sides.]]'
  two-tails-for-one:
    value: 2 * tail
    when: not two
    why: '[[片側検定なので 2 倍しない。|The test is one-sided, so do not double.]] $2 \times <<tail>> = <<this>>$'
  factor-of-two:
    value: tail / 2
    why: '[[表の値はすでに片側の確率なので、半分にしない。|The table already gives one tail, so do not halve it.]] $<<tail>> / 2 = <<this>>$'
  sd-for-se:
    value: k * table_sf(normal(), abs(m - m0) / s)
    why: '[[標準偏差で割ると $<<abs(m - m0)>> / <<s>> = <<abs(m - m0) / s:.2f>>$ で、<<doubled>> <<this>> になる。標準誤差 <<se>> で割る。|Dividing by the SD gives $<<abs(m - m0)>> / <<s>> = <<abs(m - m0) / s:.2f>>$, and <<doubled>> <<this>>. Divide by the standard error, <<se>>.]]'
  n-minus-1-for-n:
    value: k * table_sf(normal(), abs(m - m0) / s * sqrt(n - 1))
    why: '[[標準誤差を $<<s>>/\sqrt{<<n - 1>>}$ とすると $z$ の大きさは <<abs(m - m0) / s * sqrt(n - 1):.2f>> で、<<doubled>> <<this>> になる。$\sqrt{<<n>>}$ で割る。|With standard error $<<s>>/\sqrt{<<n - 1>>}$, $z$ has size <<abs(m - m0) / s * sqrt(n - 1):.2f>>, and <<doubled>> <<this>>. Use $\sqrt{<<n>>}$.]]'
  complement-forgotten:
    value: 1 - k * tail
    why: '[[表の値がそのまま裾の確率なので、1 から引かない。|The table gives the tail itself, so do not subtract from 1.]] $1 - <<k * tail>> = <<this>>$'
  wrong-region:
    value: k * (0.5 - tail)
    why: '[[中心から観測値までの面積を使っている。p 値は観測値より外側の面積である。|This is the area between the centre and the observed value. The p-value lies beyond it.]] $<<0.5 * k>> - <<k * tail>> = <<this>>$'
  n-for-sqrt-n:
    value: k * table_sf(normal(), abs(score) * sqrt(n))
    when: a * sqrt(n) < 3.2
    why: '[[標準誤差を $<<s>>/<<n>>$ とすると $z$ の大きさは <<abs(score) * sqrt(n):.2f>> で、<<doubled>> <<this>> になる。$\sqrt{<<n>>}$ で割る。|With standard error $<<s>>/<<n>>$, $z$ has size <<abs(score) * sqrt(n):.2f>>, and <<doubled>> <<this>>. Use $\sqrt{<<n>>}$.]]'
  extra-sqrt:
    value: k * table_sf(normal(), abs(score) * sqrt(s))
    when: a * sqrt(s) < 3.2
    why: '[[<<s>> を分散とみて標準誤差を $\sqrt{<<s>>/<<n>>}$ とすると $z$ の大きさは <<abs(score) * sqrt(s):.2f>> で、<<doubled>> <<this>> になる。<<s>> は標準偏差である。|Taking <<s>> as a variance, with standard error $\sqrt{<<s>>/<<n>>}$, gives $z$ of size <<abs(score) * sqrt(s):.2f>>, and <<doubled>> <<this>>. It is an SD.]]'
  extra-square:
    value: k * table_sf(normal(), z^2)
    when: z^2 < 3.2
    why: '[[$z$ を 2乗すると <<z^2:.2f>> で、<<doubled>> <<this>> になる。表は $z$ のまま引く。|The square of $z$ is <<z^2:.2f>>, and <<doubled>> <<this>>. Look up $z$ itself.]]'
  wrong-cell:
    value: k * table_sf(normal(), a + 0.1)
    why: '[[表の 1 行下を読むと <<a + 0.1:.2f>> の値になり、<<doubled>> <<this>> である。<<a:.2f>> の行と列を見る。|The next row down in the table is for <<a + 0.1:.2f>>, and <<doubled>> <<this>>. Read <<a:.2f>>.]]'
solution:
  - ja: p 値は、帰無仮説の下で、観測値以上に極端な標本平均が出る確率である。母標準偏差が既知なので、標準化して正規分布表を引く。「極端」が片側か両側かは対立仮説で決まる。
    en: The p-value is the chance under the null of a sample mean at least as extreme as this one. The SD is known, so standardise and use the normal table. The alternative says whether one side counts or both.
  - ask: '[[標本平均を標準化するといくらか。|What is the standardised sample mean?]]'
    ja: 帰無仮説の値を引き、標準誤差（標準偏差を標本サイズの平方根で割った値）で割る。
    en: Subtract the null value and divide by the standard error, the SD over the root of the sample size.
    work: $$z = \frac{<<m>> - <<m0>>}{<<s>>/\sqrt{<<n>>}} \approx <<z>>$$
  - ask: '[[その値より外側の確率はいくらか。|What is the area beyond that value?]]'
    ja: <<"" if up else "分布は左右対称なので、絶対値で表を引く。">><<read_area(a)>>
    en: <<"" if up else "By symmetry, look up the absolute value. ">><<read_area(a)>>
  - ja: <<"両側検定なので 2 倍して" if two else "片側検定で、ずれは対立仮説の向きなので、そのまま">> p 値は約 <<answer>> である。帰無仮説が正しくても、これほどのずれは 100 回に <<100 * k * tail:.0f>> 回ほど起こる。
    en: <<"A two-sided test doubles that area" if two else "The test is one-sided and the gap is on that side">>, so the p-value is about <<answer>>. A true null gives such a gap about <<100 * k * tail:.0f>> times in 100.
    work: <<shaded_density(normal(), [-a, a] if two else [z], "outside" if two else "right" if up else "left")>>
