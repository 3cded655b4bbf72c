title: {ja: 重回帰の出力を読む, en: Reading the output of a multiple regression}
topic: regression.read-output
level: 2
terms: [lmの要約, 残差の自由度, 標本サイズの逆算]
reading: true
words:
  names: [area, walk, age]
draw:
  size: integer(20, 32)
  area: gausses(size, 35, 8, 0)
  walk: gausses(size, 10, 3, 0)
  age: gausses(size, 18, 6, 0)
  by_walk: decimal(0.00, 0.22, 0.01)
  by_age: decimal(0.00, 0.11, 0.01)
  rent: '[round(gauss(4 + 0.18 * a - by_walk * w - by_age * g, 0.8), 1) for a, w, g in zip(area, walk, age)]'
given:
  out: summary(ols(rent, area, walk, age), names, "rent")
steps:
  n: out.df + 4
  per_ten: 10 * out.coef[1]
  s: out.sigma
require:
  - all(abs(p - 0.05) > 0.002 for p in out.p)
text:
  ja: |
    賃貸物件の家賃 rent（万円）を、面積 area（m²）、駅からの徒歩時間 walk（分）、築年数 age（年）で説明する重回帰分析を行った（架空のデータ）。
    <<out>>
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    Monthly rent (10,000 yen) was regressed on floor area (m²), the walk from the station (minutes) and the building's age (years). The data are fictitious.
    <<out>>
    Which of the statements are correct?
answer:
  statements:
    - right: {ja: 分析に用いた物件は <<n>> 件である。, en: The analysis used <<n>> flats.}
      wrong: {ja: 分析に用いた物件は <<n - 1>> 件である。, en: The analysis used <<n - 1>> flats.}
      mistake: intercept-df-forgotten
      why:
        ja: 残差の自由度 <<out.df>> に、切片を含む係数の個数 4 を足して $n = <<n>>$ である。
        en: Add the 4 coefficients, the intercept included, to the <<out.df>> residual degrees of freedom, so $n = <<n>>$.
      feedback: {ja: 係数の表の行数を、(Intercept) の行も含めて数える。, en: Count the rows of the coefficient table including (Intercept).}
    - each: j in [2, 3]
      group: significance
      claim:
        ja: <<names[j - 1]>> の係数は、有意水準 5% の両側検定で有意である。
        en: The coefficient of <<names[j - 1]>> is significant in a two-sided test at the 5% level.
      opposite:
        ja: <<names[j - 1]>> の係数は、有意水準 5% の両側検定で有意でない。
        en: The coefficient of <<names[j - 1]>> is not significant in a two-sided test at the 5% level.
      holds: out.p[j] < 0.05
      mistake: verdict-reversed
      why:
        ja: <<names[j - 1]>> の行の Pr(>|t|) が両側の p 値で、0.05 より<<"小さい" if out.p[j] < 0.05 else "大きい">>。
        en: Pr(>|t|) in the row of <<names[j - 1]>> is the two-sided p-value, and it is <<"below" if out.p[j] < 0.05 else "above">> 0.05.
      feedback: {ja: 係数の大きさや最下行の p-value ではなく、その変数の行の p 値を見る。小さいほど有意である。, en: Use the p-value in that row and not the size of the estimate or the p-value on the last line. Small means significant.}
    - right:
        ja: 徒歩時間と築年数が同じなら、面積が 10 m² 広い物件の家賃の予測値は約 <<per_ten:.2f>> 万円高い。
        en: With the same walk and age, a flat 10 m² larger has a predicted rent about <<10000 * round(per_ten, 2):,>> yen higher.
      wrong:
        ja: 徒歩時間と築年数が同じなら、面積が 10 m² 広い物件の家賃の予測値は約 <<per_ten:.2f>> 倍になる。
        en: With the same walk and age, a flat 10 m² larger has a predicted rent about <<per_ten:.2f>> times as high.
      mistake: coefficient-misread
      why:
        ja: 偏回帰係数は、他の変数を固定して 1 単位増やしたときの予測値の差（倍率ではない）で、$10 \times <<out.coef[1]>> = <<10 * out.coef[1]>>$ 万円である。
        en: A coefficient is a difference, not a ratio, per unit with the others fixed, here $10 \times <<out.coef[1]>> = <<10 * out.coef[1]>>$ in units of 10,000 yen.
      feedback: {ja: 係数を倍率に直して読むのは、目的変数が対数のときである。ここでは家賃そのものである。, en: Ratios arise when the response is logged. Here it is the rent itself.}
    - right:
        ja: 回帰平方和は、総平方和の <<out.r2:.2%>> である。
        en: The regression sum of squares is <<out.r2:.2%>> of the total.
      wrong:
        ja: 回帰平方和は、総平方和の <<out.adj_r2:.2%>> である。
        en: The regression sum of squares is <<out.adj_r2:.2%>> of the total.
      mistake: output-misread
      why:
        ja: 平方和の比は Multiple R-squared の <<out.r2>> である。Adjusted R-squared は自由度で調整した別の値である。
        en: That share is Multiple R-squared, <<out.r2>>. Adjusted R-squared also allows for the degrees of freedom.
      feedback: {ja: 同じ行に似た値が 2 つある。平方和の割合は、Adjusted のつかない方である。, en: The line holds two similar values. The share is the one without Adjusted.}
    - right:
        ja: F-statistic は、帰無仮説「3 つの偏回帰係数はすべて 0」の検定統計量である。
        en: The F-statistic tests the null hypothesis that the three slopes are all 0.
      wrong:
        ja: F-statistic は、帰無仮説「切片を含む 4 つの係数はすべて 0」の検定統計量である。
        en: The F-statistic tests the null hypothesis that the intercept and three slopes are all 0.
      mistake: output-misread
      why:
        ja: F 検定の対象は切片を除く 3 つの係数で、分子の自由度も 3 である。
        en: The F test leaves the intercept free, which is why its numerator has 3 degrees of freedom.
      feedback: {ja: F-statistic の行の最初の自由度が、検定する係数の個数である。, en: The first degrees of freedom on the F-statistic line count the coefficients tested.}
    - right:
        ja: 誤差の分散の不偏推定値は約 <<out.sigma^2:.2f>> である。
        en: The unbiased estimate of the error variance is about <<out.sigma^2:.2f>>.
      wrong:
        ja: 誤差の分散の不偏推定値は約 <<s:.2f>> である。
        en: The unbiased estimate of the error variance is about <<s:.2f>>.
      when: abs(out.sigma - 1) > 0.1
      mistake: sd-for-variance
      why:
        ja: Residual standard error は標準偏差の推定値なので、2乗して $<<out.sigma>>^2 = <<out.sigma^2:.2f>>$ である。
        en: The residual standard error estimates a standard deviation, so square it, $<<out.sigma>>^2 = <<out.sigma^2:.2f>>$.
      feedback: {ja: 出力の値は家賃と同じ単位の標準偏差である。分散と取り違えない。, en: The printed value is an SD in the units of rent and not a variance.}
solution:
  - {ja: 上の表は係数ごとの推定値（Estimate）、標準誤差、t 値、両側 p 値である（たとえば 2e-06 は 0.000002 を表す）。下の 3 行はモデル全体についての、残差の標準誤差と自由度、決定係数、F 検定である。記述がどの欄のことかをまず決める。, en: 'The table gives each estimate, its standard error, t and two-sided p-value (2e-06, say, means 0.000002). The last three lines give the residual standard error and its degrees of freedom, R-squared and the F test. First decide which item a statement is about.'}
