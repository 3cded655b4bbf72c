title: {ja: 賃上げ後の変動係数, en: Coefficient of variation after a pay rise}
topic: descriptive.cv
level: 2
terms: [変動係数, 相対的なばらつき]
given:
  m: integer(24, 36)
  c: decimal(0.15, 0.36, 0.01)
  rise: choice([10, 15, 20, 25])
  b: integer(3, 7)
steps:
  a: 1 + rise / 100
  s: c * m
  s2: a * s
  m2: a * m + b
text:
  ja: ある会社の社員の月給は、平均値が <<m>> 万円、変動係数が <<c>> である（架空のデータ）。全員の月給を <<rise>>% 引き上げ、さらに一律 <<b>> 万円を加える。改定後の月給の変動係数はいくらか。最も適切なものを一つ選べ。
  en: Monthly pay at a firm has mean <<m>> (in units of 10,000 yen) and coefficient of variation <<c>> (fictitious data). Everyone's pay is raised by <<rise>>%, and then a flat <<b>> units are added. What is the new coefficient of variation?
answer: {number: s2 / m2, digits: 3, range: [0, inf]}
mistakes:
  dependence-overlooked:
    value: c
    why:
      ja: <<this>> は改定前の値である。定数倍では変わらないが、定額を加えると平均値だけが増えて変動係数は下がる。
      en: <<this>> is the old value. Scaling leaves it alone, but a flat addition raises only the mean and so lowers it.
  rescaling-ignored:
    value: s / m2
    why:
      ja: 標準偏差を元のままにすると $<<s>> / <<m2>> = <<this>>$ になる。標準偏差も <<a>> 倍になる。
      en: Keeping the old SD gives $<<s>> / <<m2>> = <<this>>$. The SD is multiplied by <<a>> too.
  shift-changes-spread:
    value: (s2 + b) / m2
    why:
      ja: 標準偏差にも <<b>> を加えると $(<<s2>> + <<b>>) / <<m2>> = <<this>>$ になる。全員に同額を加えても、散らばりは変わらない。
      en: Adding <<b>> to the SD too gives $(<<s2>> + <<b>>) / <<m2>> = <<this>>$. A flat addition does not change the spread.
  extra-square:
    value: a * s2 / m2
    why:
      ja: 標準偏差に倍率の2乗を掛けると $<<a>>^2 \times <<s>> / <<m2>> = <<this>>$ になる。2乗が掛かるのは分散である。
      en: Squaring the factor gives $<<a>>^2 \times <<s>> / <<m2>> = <<this>>$. It is the variance that takes the square.
  scale-not-squared:
    value: sqrt(a) * s / m2
    why:
      ja: 分散を <<a>> 倍すると $\sqrt{<<a>>} \times <<s>> / <<m2>> = <<this>>$ になる。<<a>> 倍になるのは標準偏差である。
      en: Multiplying the variance by <<a>> gives $\sqrt{<<a>>} \times <<s>> / <<m2>> = <<this>>$. It is the SD that grows so.
  wrong-denominator:
    value: s2 / m
    why:
      ja: 改定前の平均値で割ると $<<s2>> / <<m>> = <<this>>$ になる。分母も改定後の <<m2>> にする。
      en: Dividing by the old mean gives $<<s2>> / <<m>> = <<this>>$. Use the new mean, <<m2>>.
  sd-for-variance:
    value: sqrt(s2) / m2
    why:
      ja: <<s2>> を分散とみて平方根をとると $\sqrt{<<s2>>} / <<m2>> = <<this>>$ になる。変動係数 × 平均値は、すでに標準偏差である。
      en: Taking <<s2>> for a variance gives $\sqrt{<<s2>>} / <<m2>> = <<this>>$. The coefficient times the mean is already an SD.
  wrong-quantity:
    value: a * c / m2
    why:
      ja: <<c>> を標準偏差とみると $<<a>> \times <<c>> / <<m2>> = <<this>>$ になる。標準偏差は、これに平均値を掛けた <<s>> である。
      en: Taking <<c>> for the SD gives $<<a>> \times <<c>> / <<m2>> = <<this>>$. The SD is that times the mean, <<s>>.
solution:
  - ja: 変動係数は、標準偏差 ÷ 平均値である。改定は分子と分母に違う効き方をするので、改定後の標準偏差と平均値を別々に求めてから割る。
    en: The coefficient of variation is the SD over the mean. The change affects the two differently, so find the new SD and the new mean separately, then divide.
  - ask: {ja: 改定前の標準偏差はいくらか。, en: 'What is the old SD?'}
    ja: 変動係数に平均値を掛けると、標準偏差に戻る。
    en: The coefficient times the mean gives back the SD.
    work: $$<<c>> \times <<m>> = <<s>>$$
  - ask: {ja: 改定後の平均値はいくらか。, en: 'What is the new mean?'}
    ja: 平均値は、一人ひとりの月給と同じ式で変わる。
    en: The mean changes by the same rule as each person's pay.
    work: $$<<a>> \times <<m>> + <<b>> = <<m2>>$$
  - ask: {ja: 改定後の標準偏差はいくらか。, en: 'What is the new SD?'}
    ja: <<a>> 倍すると社員どうしの差も <<a>> 倍になるが、同額を加えても差は変わらない。
    en: Multiplying by <<a>> multiplies the gaps between people, but a flat addition leaves them alone.
    work: $$<<a>> \times <<s>> = <<s2>>$$
  - ja: 変動係数は <<answer>> になる。標準偏差は増えるが、平均値に比べたばらつきは小さくなる。
    en: The coefficient becomes <<answer>>. The SD grows, yet the spread relative to the mean falls.
    work: $$<<s2>> / <<m2>> = <<answer>>$$
