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
mistakes:
  one-tail-for-two:
    value: tail
    when: two
  two-tails-for-one:
    value: 2 * tail
    when: not two
  factor-of-two:
    value: tail / 2
    why:
      ja: 表の値はすでに片側の確率なので、半分にしない。
      en: The table already gives one tail, so it is not halved.
  sd-for-se: k * table_sf(normal(), abs(m - m0) / s)
  n-minus-1-for-n:
    value: k * table_sf(normal(), abs(m - m0) / s * sqrt(n - 1))
    why:
      ja: 標準誤差を $\sigma/\sqrt{n - 1}$ としている。母標準偏差は $\sqrt{n}$ で割る。
      en: This takes $\sigma/\sqrt{n - 1}$ as the standard error. The population SD is divided by $\sqrt{n}$.
  complement-forgotten: 1 - k * tail
  wrong-region:
    value: k * (0.5 - tail)
    why:
      ja: 中心から観測値までの面積を使っている。p 値は観測値より外側の面積である。
      en: This uses the area from the centre to the observed value. The p-value is the area beyond it.
  n-for-sqrt-n:
    value: k * sf(normal(), a * sqrt(n))
    when: a * sqrt(n) < 3
  extra-sqrt:
    value: k * table_sf(normal(), a * sqrt(s))
    when: a * sqrt(s) < 3
    why:
      ja: <<s>> を分散として扱い、平方根をとっている。
      en: This treats <<s>> as a variance and takes its root.
  extra-square:
    value: k * table_sf(normal(), z^2)
    when: z^2 < 3
    why:
      ja: $z$ を 2乗して正規分布表を引いている。
      en: This looks up the square of $z$ in the normal table.
solution:
  ja: |
    母標準偏差が既知なので、標準誤差 $<<s>>/\sqrt{<<n>>} = <<se>>$ で標準化する。
    $$z = \frac{<<m>> - <<m0>>}{<<s>>/\sqrt{<<n>>}} \approx <<z>>$$
    正規分布表より、<<a:.2f>> の上側確率は <<tail>> である。<<"両側検定なので 2 倍して" if two else "片側検定で、ずれは対立仮説の向きなので">>、p 値は約 <<answer>> となる。帰無仮説の下で、これ以上に極端な結果が出る確率である。
  en: |
    The population SD is known, so standardise by the standard error $<<s>>/\sqrt{<<n>>} = <<se>>$.
    $$z = \frac{<<m>> - <<m0>>}{<<s>>/\sqrt{<<n>>}} \approx <<z>>$$
    The table gives <<tail>> above <<a:.2f>>. <<"The test is two-sided, so this is doubled" if two else "The test is one-sided and the gap is in the direction of the alternative">>: the p-value is about <<answer>>. It is the chance under the null of a result at least this extreme.
