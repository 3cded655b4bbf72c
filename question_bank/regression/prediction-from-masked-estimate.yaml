topic: regression.read-output
level: 2
terms: [lmの要約]
draw:
  size: integer(18, 28)
  area: gausses(size, 35, 7, 0)
  age: gausses(size, 18, 5, 0)
  level: decimal(2.0, 5.0, 0.1)
  slope: decimal(0.24, 0.34, 0.01)
  rent: '[round(gauss(level + slope * a - 0.12 * g, 0.8), 1) for a, g in zip(area, age)]'
given:
  out: summary(ols(rent, area, age), ["area", "age"], "rent", hide=["coef2", "p", "r2", "adj_r2", "f", "f_p"])
  x1: integer(25, 45, 5)
  x2: integer(10, 25)
steps:
  b0: out.coef[0]
  b1: out.coef[1]
  b2: out.t[2] * out.se[2]
  base: b0 + b1 * x1
require:
  - b2 < -0.05 and b0 > 1.5
text:
  ja: |
    家賃 rent（万円）を、面積 area（m²）と築年数 age（年）で説明する重回帰分析を行った（架空のデータ）。出力の一部は *** で隠してある。
    <<out>>
    面積 <<x1>> m²、築 <<x2>> 年の物件の家賃の予測値（万円）はいくらか。最も適切なものを一つ選べ。
  en: |
    Rent (10,000 yen) was regressed on floor area (m²) and age (years). The data are fictitious, and *** hides a cell.
    <<out>>
    What is the predicted rent, in 10,000 yen, of a flat of <<x1>> m² that is <<x2>> years old?
answer:
  number: base + b2 * x2
  digits: 1
  range: [0, inf]
mistakes:
  term-dropped:
    value: base
    why:
      ja: age の項を落としている。隠れた係数は t 値と標準誤差から求まる。
      en: This drops the age term. Its coefficient follows from the t value and standard error.
  sign-ignored:
    value: base - b2 * x2
    why:
      ja: t 値が負なので、age の係数も負である。
      en: The t value is negative, so the coefficient of age is negative too.
  output-misread:
    value: base + out.se[2] * x2
    why:
      ja: age の標準誤差を係数として使っている。
      en: This uses the standard error of age as its coefficient.
  intercept-dropped:
    value: b1 * x1 + b2 * x2
    why:
      ja: 切片 <<b0>> を足していない。
      en: The intercept, <<b0>>, has not been added.
  wrong-cell:
    value: b0 + out.se[1] * x1 + b2 * x2
    why:
      ja: area の係数を Std. Error の列から読んでいる。
      en: The coefficient of area was read from the Std. Error column.
  wrong-cell#2:
    value: out.se[0] + b1 * x1 + b2 * x2
    why:
      ja: 切片を Std. Error の列から読んでいる。
      en: The intercept was read from the Std. Error column.
  roles-swapped:
    value: b0 + b1 * x2 + b2 * x1
    why:
      ja: 面積と築年数を逆に代入している。
      en: The area and the age have been put in each other's place.
solution:
  ja: |
    t 値 = 推定値 ÷ 標準誤差 なので、age の係数は $<<out.t[2]>> \times <<out.se[2]>> = <<b2:.4g>>$ である。予測値は
    $$<<b0>> + <<b1>> \times <<x1>> + <<b2:.4g>> \times <<x2>> = <<answer>>$$
    この条件の物件の平均的な家賃は、約 <<answer>> 万円と推定される。
  en: |
    Since t is the estimate over its standard error, the coefficient of age is $<<out.t[2]>> \times <<out.se[2]>> = <<b2:.4g>>$. The prediction is
    $$<<b0>> + <<b1>> \times <<x1>> + <<b2:.4g>> \times <<x2>> = <<answer>>$$
    This estimates the mean rent of such flats, in 10,000 yen.
