title: {ja: 出力から予測値の式を作る, en: Writing a prediction from output}
topic: regression.prediction
level: 1
terms: [観測値と予測値]
data: {engel: engel-households.csv}
draw:
  rows: sample([r for r in engel if r.income < 2000], 30)
given:
  out: summary(ols(column(rows, "food"), column(rows, "income")), ["income"], "food", hide=["p", "f", "f_p"])
  x: integer(700, 1200, 100)
steps:
  a: out.coef[0]
  b: out.coef[1]
  y: a + b * x
require:
  - a > 20
text:
  - ja: 19 世紀のベルギーの労働者世帯のデータから、年間所得が 2000 フラン未満の 30 世帯を選び、年間の食費 food を所得 income（ともにフラン）で説明する単回帰分析を行った。出力の一部は省いてある。
    en: From data on 19th-century Belgian working-class households, 30 with a yearly income below 2000 francs were chosen, and food spending was regressed on income (both in francs). Part of the output is left out.
  - <<out>>
  - {ja: 所得が <<x>> フランの世帯の食費の予測値を求める式として、最も適切なものを一つ選べ。, en: 'Which gives the predicted food spending at an income of <<x>> francs?'}
answer:
  formula: <<start>> + <<rate>> \times <<x>>
  equals: y
  pieces:
    start:
      right: <<a>>
      mistakes:
        wrong-cell: {value: '<<out.se[0]>>', why: {ja: '<<out.se[0]>> は切片の標準誤差である。切片は Estimate の列の <<a>> である。', en: '<<out.se[0]>> is the standard error of the intercept. The intercept is the Estimate, <<a>>.'}}
        extra-term: {value: <<a>> + <<out.sigma>>, why: {ja: <<out.sigma>> は残差の標準誤差で、予測値には足さない。誤差は平均 0 なので、定数は切片 <<a>> だけである。, en: '<<out.sigma>> is the residual standard error, which is not added. Errors average 0, so the intercept <<a>> is the only constant.'}}
    rate:
      right: <<b>>
      mistakes:
        wrong-cell#2: {value: '<<out.se[1]>>', why: {ja: '<<out.se[1]>> は傾きの標準誤差である。傾きは Estimate の列の <<b>> である。', en: '<<out.se[1]>> is the standard error of the slope. The slope is the Estimate, <<b>>.'}}
        slope-for-correlation: {value: <<out.r2>>, why: {ja: <<out.r2>> は当てはまりの良さを表す決定係数である。所得に掛けるのは傾き <<b>> である。, en: '<<out.r2>> is R-squared, a measure of fit. Income is multiplied by the slope, <<b>>.'}}
solution:
  - {ja: 予測値は回帰直線の高さで、切片 + 傾き × 説明変数の値 である。切片と傾きは、出力の Estimate（推定値）の列にある。, en: 'A prediction is the height of the line, intercept + slope × the value of the predictor. Both coefficients are in the Estimate column.'}
  - {ask: {ja: 切片と傾きはどの行にあるか。, en: 'Which rows hold the intercept and the slope?'}, ja: (Intercept) の行の <<a>> が切片、income の行の <<b>> が傾きである。, en: 'The intercept, <<a>>, is in the row (Intercept), and the slope, <<b>>, in the row of income.'}
  - ja: '所得を代入する。この所得の世帯の平均的な食費は、約 <<y:.0f>> フランと見積もられる。'
    en: 'Put in the income. Such households are estimated to spend about <<y:.0f>> francs on average.'
    work: |
      $$<<answer>> = <<y:.1f>>$$
      <<scatter([x], [y], line=[a, b], x_label="income", y_label="food", x_range=[0, 2000], y_range=[0, 1500])>>
