title: {ja: 隠れた係数を復元して予測する, en: Predicting with a hidden coefficient}
topic: regression.read-output
level: 2
terms: [lmの要約]
reading: true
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
  term-dropped: {value: base, why: {ja: age の項を落としている。その係数は t 値 × 標準誤差 で求まる。, en: 'This drops age, whose coefficient is t × its standard error.', work: '$$<<b0>> + <<b1>> \times <<x1>> = <<this>>$$'}}
  sign-ignored: {value: base - b2 * x2, why: {ja: t 値が負なので、age の係数も負である。, en: 'The t value is negative, so the coefficient of age is too.', work: '$$<<base>> + <<-b2:.4g>> \times <<x2>> = <<this>>$$'}}
  output-misread: {value: 'base + out.se[2] * x2', why: {ja: age の標準誤差を係数としている。これに t 値を掛けたものが係数である。, en: This takes the standard error of age as its coefficient. Multiply it by t first., work: '$$<<base>> + <<out.se[2]>> \times <<x2>> = <<this>>$$'}}
  intercept-dropped: {value: b1 * x1 + b2 * x2, why: {ja: 切片 <<b0>> も足す。, en: 'Add the intercept, <<b0>>, too.', work: '$$<<b1>> \times <<x1>> + <<b2:.4g>> \times <<x2>> = <<this>>$$'}}
  wrong-cell: {value: 'b0 + out.se[1] * x1 + b2 * x2', why: {ja: area の係数は、Std. Error ではなく Estimate の列から読む。, en: 'Read the coefficient of area under Estimate, not Std. Error.', work: '$$<<b0>> + <<out.se[1]>> \times <<x1>> + <<b2:.4g>> \times <<x2>> = <<this>>$$'}}
  wrong-cell#2: {value: 'out.se[0] + b1 * x1 + b2 * x2', why: {ja: 切片は、Std. Error ではなく Estimate の列から読む。, en: 'Read the intercept under Estimate, not Std. Error.', work: '$$<<out.se[0]>> + <<b1>> \times <<x1>> + <<b2:.4g>> \times <<x2>> = <<this>>$$'}}
  roles-swapped: {value: b0 + b1 * x2 + b2 * x1, why: {ja: 代入が逆である。area が <<x1>>、age が <<x2>> である。, en: These are swapped. The area is <<x1>> and the age <<x2>>., work: '$$<<b0>> + <<b1>> \times <<x2>> + <<b2:.4g>> \times <<x1>> = <<this>>$$'}}
  factor-dropped: {value: base + b2, why: {ja: age の係数は 1 年あたりなので、<<x2>> を掛ける。, en: The coefficient of age is per year. Multiply it by <<x2>>., work: '$$<<base>> + <<b2:.4g>> = <<this>>$$'}}
solution:
  - {ja: 予測値は、切片に「係数 × 変数の値」を足したものである。隠れた係数は、t 値 = 推定値 ÷ 標準誤差 の関係から復元する。, en: A prediction is the intercept plus each coefficient times its value. Recover the hidden coefficient from t = estimate ÷ standard error.}
  - {ask: {ja: age の係数はいくらか。, en: 'What is the coefficient of age?'}, ja: age の行の t 値に標準誤差を掛ける。, en: 'In its row, multiply t by the standard error.', work: '$$<<out.t[2]>> \times <<out.se[2]>> = <<b2:.4g>>$$'}
  - {ask: {ja: 切片と面積の項の和はいくらか。, en: 'What do the intercept and area give?'}, ja: Estimate の列の値を使う。, en: Use the Estimate column., work: '$$<<b0>> + <<b1>> \times <<x1>> = <<base>>$$'}
  - {ja: 築年数の項を加える。この条件の物件の平均的な家賃（万円）の推定値である。, en: Add the term for age. This estimates the mean rent of such flats., work: '$$<<base>> + <<b2:.4g>> \times <<x2>> = <<answer>>$$'}
