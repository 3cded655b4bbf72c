title: {ja: 説明変数の差に対応する平均の差の区間, en: An interval for the effect of several units}
topic: regression.multiple
level: 2
terms: [偏回帰係数, 他の変数を固定した効果]
reading: true
data: {birds: penguins.csv}
draw:
  rows: sample([r for r in birds if r.species == "gentoo" and r.sex == "female"], integer(22, 33))
given:
  out: summary(ols(column(rows, "mass"), column(rows, "flipper_length"), column(rows, "bill_length")), ["flipper", "bill"], "mass", hide=["p", "f", "f_p"])
  d: choice([4, 5, 6, 8])
steps:
  b: out.coef[1]
  se: out.se[1]
  point: table_upper(t(out.df), 0.025)
require:
  - b > 10
text:
  - ja: 南極のパーマー基地周辺で測定されたジェンツーペンギンの雌から一部を選び、体重 mass（g）を、翼の長さ flipper とくちばしの長さ bill（ともに mm）で説明した。無作為標本とみなし、誤差は互いに独立に同じ正規分布に従うとする。
    en: For some of the female Gentoo penguins measured near Palmer Station, Antarctica, body mass (g) was regressed on flipper length and bill length (mm). Regard them as a random sample, with independent normal errors of equal variance.
  - <<out>>
  - ja: くちばしの長さが同じで翼が <<d>> mm 長いときの、体重の母平均の差（g）を考える。その 95% 信頼区間として、最も適切なものを一つ選べ。
    en: At the same bill length, by how many grams is the population mean mass greater for flippers <<d>> mm longer? Which is the 95% confidence interval?
answer:
  interval: {centre: d * b, margin: point * d * se}
  digits: 0
  plus-minus: true
  range: [-inf, inf]
mistakes:
  factor-dropped: {margin: point * se, why: {ja: これは 1 mm あたりの幅である。標準誤差も <<d>> 倍する。, en: This margin is for 1 mm. Multiply the standard error by <<d>> too., work: '$$<<point>> \times <<se>> = <<this>>$$'}}
  multiple-for-sum: {margin: point * sqrt(d) * se, why: {ja: 独立な <<d>> 個の和のように扱っている。1 つの推定値の <<d>> 倍なので、標準誤差も <<d>> 倍である。, en: 'This treats it as a sum of <<d>> independent terms. It is <<d>> times one estimate, and so is its standard error.', work: '$$<<point>> \times \sqrt{<<d>>} \times <<se>> = <<this>>$$'}}
  critical-value-dropped: {margin: d * se, why: {ja: これは標準誤差である。t 分布の点 <<point>> を掛ける。, en: 'This is the standard error. Multiply it by the t point, <<point>>.', work: '$$<<d>> \times <<se>> = <<this>>$$'}}
  half-width-for-width: {margin: 2 * point * d * se, why: {ja: 区間全体の幅を両側にとっている。2 倍しない。, en: This puts the whole width on each side. Do not double it., work: '$$2 \times <<point>> \times <<d * se>> = <<this>>$$'}}
  wrong-cell: {margin: 'point * d * out.se[2]', why: {ja: bill の行の標準誤差を使っている。flipper の行を読む。, en: This uses the standard error of bill. Read the row of flipper., work: '$$<<point>> \times <<d>> \times <<out.se[2]>> = <<this>>$$'}}
  wrong-table-column: {margin: 'table_upper(t(out.df), 0.005) * d * se', why: {ja: 99% の区間に使う上側 0.5% 点を読んでいる。正しくは <<point>> である。, en: 'This reads the 0.5% point, for a 99% interval, not <<point>>.', work: '$$<<table_upper(t(out.df), 0.005)>> \times <<d * se>> = <<this>>$$'}}
  wrong-centre: {centre: b, why: {ja: 中心の <<this>> は 1 mm あたりの差である。<<d>> 倍する。, en: 'The centre, <<this>>, is the difference per millimetre. Multiply it by <<d>>.'}}
  wrong-cell#2: {centre: 'd * out.coef[2]', why: {ja: bill の行の係数を使っている。flipper の行を読む。, en: This uses the coefficient of bill. Read the row of flipper., work: '$$<<d>> \times <<out.coef[2]>> = <<this>>$$'}}
  extra-term: {centre: 'd * (b + out.coef[2])', when: 'out.coef[2] > 0', why: {ja: bill の係数も加えている。くちばしの長さは同じなので、その項は差をとると消える。, en: 'This adds the coefficient of bill. Bill length is the same, so its term cancels.', work: '$$<<d>> \times (<<b>> + <<out.coef[2]>>) = <<this>>$$'}}
  extra-term#2: {centre: 'out.coef[0] + d * b', why: {ja: 中心に切片を足している。切片は差をとると消える。, en: 'The centre includes the intercept, which cancels in a difference.', work: '$$<<out.coef[0]>> + <<d * b>> = <<this>>$$'}}
solution:
  - {ja: 求める差は、flipper の偏回帰係数の <<d>> 倍である。推定値を定数倍すると標準誤差も同じ倍率になるので、両方を <<d>> 倍して t 分布で区間を作る。, en: 'The difference is <<d>> times the coefficient of flipper. A multiple of an estimate has the same multiple of its standard error, so scale both and form a t interval.'}
  - {ask: {ja: 差の推定値はいくらか。, en: 'What is the estimated difference?'}, ja: flipper の行の Estimate を使う。, en: Use the Estimate in the row of flipper., work: '$$<<d>> \times <<b>> = <<d * b>>$$'}
  - {ask: {ja: その標準誤差はいくらか。, en: 'What is its standard error?'}, ja: 同じ行の Std. Error を使う。, en: Use the Std. Error in the same row., work: '$$<<d>> \times <<se>> = <<d * se>>$$'}
  - {ask: {ja: 幅の半分はいくらか。, en: 'What is the half-width?'}, ja: '残差の自由度は <<out.df>> である。<<read_point(t(out.df), 0.025)>>', en: 'There are <<out.df>> residual degrees of freedom. <<read_point(t(out.df), 0.025)>>', work: '$$<<point>> \times <<d * se>> = <<point * d * se:.1f>>$$'}
  - {ja: '区間は <<d * b:.0f>> ± <<point * d * se:.0f>> g である。これは平均の差の区間で、個々の 2 羽の差はもっと大きくばらつく。', en: 'The interval is <<d * b:.0f>> ± <<point * d * se:.0f>> g. It is for the difference in means; two single birds differ far more widely.'}
