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
  range: [0, inf]
mistakes:
  midrange-for-centre:
    value: (a + b) / 2
    why:
      ja: 両側の割合が異なるので、平均は 2 つの値の真ん中ではない。
      en: The two tails differ, so the mean is not halfway between the weights.
  roles-swapped:
    value: a + zb * s
    why:
      ja: 2 つの z の値を逆に対応させている。
      en: The two z values are attached to the wrong weights.
  sign-reversed:
    value: a - za * s
    why:
      ja: <<a>> g は平均より下なので、平均は <<a>> に足して求める。
      en: <<a>> g is below the mean, so add to it.
  sign-reversed#2:
    value: b + zb * s
    why:
      ja: <<b>> g は平均より上なので、平均は <<b>> から引いて求める。
      en: <<b>> g is above the mean, so subtract from it.
  point-for-probability:
    value: a + (b - a) * (50 - pa) / (100 - pa - pb)
    why:
      ja: z の値ではなく、確率に比例させて内分している。
      en: This interpolates in the probabilities, not in z.
  factor-dropped:
    value: a + s
    why:
      ja: 標準偏差に <<za>> を掛けずに <<a>> に足している。
      en: The SD is added to <<a>> without its multiplier <<za>>.
  factor-dropped#2:
    value: b - s
    why:
      ja: 標準偏差に <<zb>> を掛けずに <<b>> から引いている。
      en: The SD is taken from <<b>> without its multiplier <<zb>>.
solution:
  ja: |
    表を逆に引くと、上側確率 <<pa / 100:.4f>>、<<pb / 100:.4f>> の点は <<za>>、<<zb>> である。<<a>> g は平均より下だから、$\mu - <<za>>\sigma = <<a>>$、$\mu + <<zb>>\sigma = <<b>>$ となる。差をとって
    $$\sigma = \frac{<<b>> - <<a>>}{<<za>> + <<zb>>} = <<s>>$$
    $$\mu = <<a>> + <<za>> \times <<s>> = <<answer>>$$
  en: |
    Read backwards, the table gives <<za>> and <<zb>> for upper tails of <<pa / 100:.4f>> and <<pb / 100:.4f>>. As <<a>> g is below the mean, $\mu - <<za>>\sigma = <<a>>$ and $\mu + <<zb>>\sigma = <<b>>$. Subtracting,
    $$\sigma = \frac{<<b>> - <<a>>}{<<za>> + <<zb>>} = <<s>>$$
    $$\mu = <<a>> + <<za>> \times <<s>> = <<answer>>$$
