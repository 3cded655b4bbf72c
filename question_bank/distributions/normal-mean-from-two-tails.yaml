title: {ja: 両側の割合から正規分布の平均を求める, en: A normal mean from two tails}
topic: distributions.normal
level: 3
terms: [正規分布, 表の逆引き, パーセント点]
draw:
  left: decimal(0.30, 2.00, 0.05)
  right: decimal(0.30, 2.00, 0.05)
given:
  a: integer(80, 140, 5)
  b: a + round((left + right) * integer(12, 22))
  pa: round(100 * table_sf(normal(), left), 2)
  pb: round(100 * table_sf(normal(), right), 2)
steps:
  za: table_upper(normal(), pa / 100)
  zb: table_upper(normal(), pb / 100)
  s: (b - a) / (za + zb)
require:
  - abs(za - zb) > 0.25 and abs(pa - 5) > 0.1 and abs(pb - 5) > 0.1
text:
  ja: ある農園の果実の重さは正規分布に従い、<<a>> g 未満のものが <<pa>>%、<<b>> g を超えるものが <<pb>>% である（架空のデータ）。重さの平均はいくらか。最も適切なものを一つ選べ。
  en: The weights of fruit from a farm are normal, with <<pa>>% below <<a>> g and <<pb>>% above <<b>> g (fictitious data). What is the mean weight?
answer:
  number: a + za * s
  digits: 1
  unit: g
  range: [a, b]
mistakes:
  midrange-for-centre:
    value: (a + b) / 2
    why:
      ja: $(<<a>> + <<b>>) / 2 = <<this>>$ は 2 つの値の真ん中である。両側の割合が異なるので、平均は真ん中からずれる。
      en: $(<<a>> + <<b>>) / 2 = <<this>>$ is halfway. The two tails differ, so the mean is off centre.
  roles-swapped:
    value: a + zb * s
    why:
      ja: 2 つの z の値を逆に使うと $<<a>> + <<zb>> \times <<s>> = <<this>>$ になる。<<a>> g に対応するのは <<za>> である。
      en: Swapping the z values gives $<<a>> + <<zb>> \times <<s>> = <<this>>$. The one for <<a>> g is <<za>>.
  point-for-probability:
    value: a + (b - a) * (50 - pa) / (100 - pa - pb)
    why:
      ja: 確率に比例させて内分している。重さの差に比例するのは、確率ではなく z の値である。
      en: This interpolates in the probabilities. It is z that is proportional to distance.
      work: $$<<a>> + <<b - a>> \times (50 - <<pa>>) / (100 - <<pa>> - <<pb>>) = <<this>>$$
  point-for-probability#2:
    value: a + (b - a) * pa / (pa + pb)
    why:
      ja: 裾の割合をそのまま z の値の代わりにしている。表を逆に引いて z に直す。
      en: This uses the tail percentages in place of z. Convert them with the table.
      work: $$<<a>> + <<b - a>> \times <<pa>> / (<<pa>> + <<pb>>) = <<this>>$$
  factor-dropped:
    value: a + s
    why:
      ja: $<<a>> + <<s>> = <<this>>$ では、標準偏差に <<za>> を掛けていない。
      en: $<<a>> + <<s>> = <<this>>$ leaves out the SD's multiplier, <<za>>.
  factor-dropped#2:
    value: b - s
    why:
      ja: $<<b>> - <<s>> = <<this>>$ では、標準偏差に <<zb>> を掛けていない。
      en: $<<b>> - <<s>> = <<this>>$ leaves out the SD's multiplier, <<zb>>.
  extra-sqrt:
    value: a + za * sqrt(s)
    why:
      ja: $<<a>> + <<za>> \times \sqrt{<<s>>} = <<this>>$ と平方根をとっている。<<s>> はすでに標準偏差である。
      en: $<<a>> + <<za>> \times \sqrt{<<s>>} = <<this>>$ takes a root, but <<s>> is already the SD.
  extra-sqrt#2:
    value: b - zb * sqrt(s)
    why:
      ja: $<<b>> - <<zb>> \times \sqrt{<<s>>} = <<this>>$ と平方根をとっている。<<s>> はすでに標準偏差である。
      en: $<<b>> - <<zb>> \times \sqrt{<<s>>} = <<this>>$ takes a root, but <<s>> is already the SD.
  point-for-probability#3:
    value: a + s * pa / 100
    when: abs(za - pa / 100) > 0.1
    why:
      ja: 最後に z の値 <<za>> ではなく確率を掛けると、$<<a>> + <<pa / 100:.4f>> \times <<s>> = <<this>>$ になる。
      en: Multiplying at the end by the probability, not by z = <<za>>, gives $<<a>> + <<pa / 100:.4f>> \times <<s>> = <<this>>$.
  point-for-probability#4:
    value: b - s * pb / 100
    when: abs(zb - pb / 100) > 0.1
    why:
      ja: 最後に z の値 <<zb>> ではなく確率を掛けると、$<<b>> - <<pb / 100:.4f>> \times <<s>> = <<this>>$ になる。
      en: Multiplying at the end by the probability, not by z = <<zb>>, gives $<<b>> - <<pb / 100:.4f>> \times <<s>> = <<this>>$.
solution:
  - ja: 平均 $\mu$ と標準偏差 $\sigma$ がどちらも未知である。表を逆に引いて、2 つの重さが平均から標準偏差の何倍離れているかを調べ、連立方程式を解く。
    en: Both the mean $\mu$ and the SD $\sigma$ are unknown. Read the table backwards to find how many SDs each weight is from the mean, and solve the two equations.
  - ask: {ja: '<<a>> g は、平均から標準偏差の何倍だけ下か。', en: 'How many SDs below the mean is <<a>> g?'}
    ja: 左右対称なので、下側の裾にも上側確率の表が使える。<<read_point(normal(), pa / 100)>>
    en: By symmetry the table of upper tails serves for a lower one. <<read_point(normal(), pa / 100)>>
    work: $$\mu - <<za>>\sigma = <<a>>$$
  - ask: {ja: '<<b>> g は、平均から標準偏差の何倍だけ上か。', en: 'How many SDs above the mean is <<b>> g?'}
    ja: <<read_point(normal(), pb / 100)>>
    en: <<read_point(normal(), pb / 100)>>
    work: $$\mu + <<zb>>\sigma = <<b>>$$
  - ask: {ja: 標準偏差はいくらか。, en: 'What is the SD?'}
    ja: 2 つの式の差をとると $\mu$ が消える。
    en: Subtracting the equations removes $\mu$.
    work: $$\sigma = \frac{<<b>> - <<a>>}{<<za>> + <<zb>>} = <<s>>$$
  - ja: 最初の式に代入する。平均は、裾の割合が大きい方の境界に寄る。
    en: Substitute in the first equation. The mean is nearer the boundary with the larger tail.
    work: |
      $$\mu = <<a>> + <<za>> \times <<s>> = <<a + za * s:.1f>>$$
      <<shaded_density(normal(a + za * s, s^2), [a, b], "outside", x_label="g")>>
