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
      ja: 定数倍では変わらないが、定数を加えると平均値だけが増えて変動係数は下がる。
      en: Scaling leaves it alone, but a flat addition raises only the mean and so lowers it.
  rescaling-ignored:
    value: s / m2
    why:
      ja: 標準偏差を <<a>> 倍していない。
      en: The SD was not multiplied by <<a>>.
  shift-changes-spread:
    value: (s2 + b) / m2
    why:
      ja: 標準偏差にも <<b>> を加えている。
      en: This adds <<b>> to the SD as well.
  extra-square:
    value: a * s2 / m2
    why:
      ja: 標準偏差に倍率の2乗を掛けている。
      en: The SD was multiplied by the square of the factor.
  scale-not-squared:
    value: sqrt(a) * s / m2
    why:
      ja: 分散を <<a>> 倍している。<<a>> 倍になるのは標準偏差である。
      en: This multiplies the variance by <<a>>; it is the SD that grows so.
  wrong-denominator:
    value: s2 / m
    why:
      ja: 改定前の平均値で割っている。
      en: This divides by the old mean.
  term-dropped:
    value: s / (m + b)
    why:
      ja: <<rise>>% の引き上げを考えずに、<<b>> 万円だけを加えている。
      en: This adds the flat <<b>> and leaves out the <<rise>>% rise.
solution:
  ja: |
    改定前の標準偏差は $<<c>> \times <<m>> = <<s>>$ である。改定後の平均値は $<<a>> \times <<m>> + <<b>> = <<m2>>$、標準偏差には倍率だけが効いて $<<a>> \times <<s>> = <<s2>>$ となる。
    $$\frac{<<s2>>}{<<m2>>} = <<answer>>$$
    標準偏差は増えるが、相対的なばらつきは小さくなる。
  en: |
    The old SD is $<<c>> \times <<m>> = <<s>>$. The new mean is $<<a>> \times <<m>> + <<b>> = <<m2>>$, and the SD takes only the factor, $<<a>> \times <<s>> = <<s2>>$.
    $$\frac{<<s2>>}{<<m2>>} = <<answer>>$$
    The SD grows, yet the relative spread falls.
