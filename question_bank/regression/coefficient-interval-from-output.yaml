title: {ja: 出力から係数の信頼区間を作る, en: An interval for a coefficient from output}
topic: regression.coefficient-test
level: 2
terms: [回帰係数の検定, 標準誤差]
reading: true
draw:
  size: integer(10, 20)
  ads: gausses(size, 30, 6, 0)
  staff: gausses(size, 8, 2, 0)
  effect: decimal(4, 10, 0.5)
  sales: '[round(gauss(200 + 3 * a + effect * s, 22)) for a, s in zip(ads, staff)]'
given:
  out: summary(ols(sales, ads, staff), ["ads", "staff"], "sales", hide=["p", "r2", "adj_r2", "f", "f_p"])
  percent: choice([90, 95])
steps:
  b: out.coef[2]
  se: out.se[2]
  tail: (100 - percent) / 200
  point: table_upper(t(out.df), tail)
require:
  - b > 1 and abs(b - point * se) > 0.1
text:
  ja: |
    店舗の売上 sales（万円）を、広告費 ads（万円）と従業員数 staff（人）で説明する重回帰分析を行った（架空のデータ）。誤差は互いに独立に同じ正規分布に従うとする。
    <<out>>
    staff の係数の <<percent>>% 信頼区間として、最も適切なものを一つ選べ。
  en: |
    Shops' sales were regressed on advertising (both in 10,000 yen) and the number of staff. The data are fictitious, and the errors are independent and normal with equal variance.
    <<out>>
    Which is the <<percent>>% confidence interval for the coefficient of staff?
answer:
  interval: {centre: b, margin: point * se}
  range: [-inf, inf]
  digits: 2
mistakes:
  z-for-t: {margin: 'table_upper(normal(), tail) * se', why: {ja: 正規分布の点を使っている。誤差の分散を推定しているので、t 分布の点 <<point>> を使う。, en: 'This uses the normal point. The error variance is estimated, so use the t point, <<point>>.', work: '$$<<table_upper(normal(), tail)>> \times <<se>> = <<this>>$$'}}
  one-tail-for-two: {margin: 'table_upper(t(out.df), 2 * tail) * se', why: {ja: '上側 <<2 * tail:%>> 点を使っている。両側に分けるので上側 <<tail:%>> 点である。', en: 'This uses the upper <<2 * tail:%>> point. Two tails need the upper <<tail:%>> point.', work: '$$<<table_upper(t(out.df), 2 * tail)>> \times <<se>> = <<this>>$$'}}
  wrong-table-column: {margin: 'table_upper(t(out.df), 0.005) * se', why: {ja: 99% の区間に使う上側 0.5% 点を読んでいる。正しくは <<point>> である。, en: 'This reads the 0.5% point, for a 99% interval, not <<point>>.', work: '$$<<table_upper(t(out.df), 0.005)>> \times <<se>> = <<this>>$$'}}
  half-width-for-width: {margin: 2 * point * se, why: {ja: 区間全体の幅を両側にとっている。2 倍しない。, en: This puts the whole width on each side. Do not double it., work: '$$2 \times <<point>> \times <<se>> = <<this>>$$'}}
  output-misread: {margin: point * out.sigma / sqrt(out.df + 3), why: {ja: 残差の標準誤差から幅を作っている。係数の標準誤差は Std. Error の列にある。, en: This uses the residual standard error. That of the coefficient is under Std. Error., work: '$$<<point>> \times <<out.sigma>> / \sqrt{<<out.df + 3>>} = <<this>>$$'}}
  wrong-centre: {centre: 'out.t[2]', why: {ja: 中心の <<this>> は t 値である。中心には Estimate の <<b>> を置く。, en: 'The centre, <<this>>, is the t value. Use the Estimate, <<b>>.'}}
solution:
  - {ja: 係数の信頼区間は、推定値 ±（t 分布の点）×（標準誤差）である。誤差の分散をデータから推定しているので、残差の自由度の t 分布を使う。, en: 'The interval is the estimate ± a t point × the standard error. The error variance is estimated, so use t on the residual degrees of freedom.'}
  - {ask: {ja: 出力のどの 3 つの値を使うか。, en: 'Which three values of the output are needed?'}, ja: staff の行から推定値 <<b>> と標準誤差 <<se>> を、Residual standard error の行から自由度 <<out.df>> を読む。, en: 'The staff row gives the estimate, <<b>>, and its standard error, <<se>>. The Residual standard error line gives <<out.df>> degrees of freedom.'}
  - {ask: {ja: 区間の幅の半分はいくらか。, en: 'What is the half-width?'}, ja: '残りの <<100 - percent>>% を両側に等しく分ける。<<read_point(t(out.df), tail)>>これを標準誤差に掛ける。', en: 'Split the remaining <<100 - percent>>% between two tails. <<read_point(t(out.df), tail)>> Multiply the standard error by it.', work: '$$<<point>> \times <<se>> = <<point * se:.3f>>$$'}
  - {ja: 推定値の両側にこの幅をとる。広告費が同じとき、従業員 1 人あたりの平均的な売上の差（万円）を見積もった区間である。, en: Go this far on each side. The interval is for the mean difference in sales per member of staff at the same advertising., work: '$$<<b>> \pm <<point * se:.3f>> = [<<answer>>]$$'}
