title: {ja: 出力に現れる多重共線性, en: Multicollinearity seen in output}
topic: regression.multicollinearity
level: 2
terms: [多重共線性, 説明変数間の相関]
reading: true
data: {world: countries.csv}
draw:
  rows: sample(world, integer(20, 28))
  y: '[log(r.gdp) for r in rows]'
  x1: '[log(r.population) for r in rows]'
  x2: '[log(r.employed) for r in rows]'
given:
  ma: summary(ols(y, x1), ["log(pop)"], hide=["f", "f_p"])
  mb: summary(ols(y, x1, x2), ["log(pop)", "log(emp)"])
  r: round(sqrt(ols(x1, x2).r2), 3)
steps:
  times: mb.se[1] / ma.se[1]
  total: mb.coef[1] + mb.coef[2]
  second: mb.coef[2]
require:
  - abs(total - ma.coef[1]) < 0.12 and times > 3 and r < 0.999 and mb.f_p < 0.001 and abs(mb.p[2] - 0.05) > 0.003 and abs(ma.coef[1] - mb.coef[1]) > 0.3
text:
  - ja: 一部の国・地域について、2023 年の GDP（購買力平価で換算）の自然対数を、人口 pop と就業者数 emp の自然対数で説明した。モデル A と B のデータは同じで、log(pop) と log(emp) の相関係数は <<r>> である。
    en: For some countries and territories, the natural log of GDP in 2023 (at purchasing power parity) was regressed on the logs of population (pop) and employment (emp). Models A and B use the same data, in which the two predictors have correlation <<r>>.
  - <<compare(ma, mb)>>
  - {ja: 記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。, en: 'Which of the statements are correct?'}
answer:
  statements:
    - right: {ja: log(pop) の係数の 95% 信頼区間は、モデル B の方が広い。, en: The 95% confidence interval for the coefficient of log(pop) is wider in B.}
      wrong: {ja: log(pop) の係数の 95% 信頼区間は、モデル A の方が広い。, en: The 95% confidence interval for the coefficient of log(pop) is wider in A.}
      mistake: collinearity-misread
      why: {ja: '標準誤差は A が <<ma.se[1]>>、B が <<mb.se[1]>> で、B は約 <<times:.0f>> 倍である。', en: 'The standard error is <<ma.se[1]>> in A and <<mb.se[1]>> in B, about <<times:.0f>> times as large.'}
      feedback: {ja: 決定係数が高いモデルほど係数が精密とは限らない。その行の Std. Error を比べる。, en: A higher R-squared need not mean a more precise coefficient. Compare the Std. Error of that row.}
    - claim: {ja: モデル A に log(emp) を加える必要があるかを調べる t 検定の両側 p 値は、0.05 より小さい。, en: The two-sided p-value for adding log(emp) to A is below 0.05.}
      opposite: {ja: モデル A に log(emp) を加える必要があるかを調べる t 検定の両側 p 値は、0.05 より大きい。, en: The two-sided p-value for adding log(emp) to A is above 0.05.}
      holds: mb.p[2] < 0.05
      mistake: overall-for-individual
      why: {ja: 'モデル B の log(emp) の行がその検定で、p 値は <<mb.p[2]>> である。', en: 'The row of log(emp) in B is that test, with a p-value of <<mb.p[2]>>.'}
      feedback: {ja: 最下行の p-value は 2 つの変数をまとめた検定で、追加した 1 つの寄与は測らない。, en: 'The p-value on the last line tests both predictors together, not the added one.'}
    - right: {ja: モデル B の F 検定（有意水準 5%）から、2 つの偏回帰係数の少なくとも一方は 0 でないと判断できる。, en: 'At the 5% level, the F test of B indicates that at least one of the two slopes is not 0.'}
      wrong: {ja: モデル B の F 検定（有意水準 5%）から、2 つの偏回帰係数の両方が 0 でないと判断できる。, en: 'At the 5% level, the F test of B indicates that each one of the two slopes is not 0.'}
      mistake: overall-for-individual
      why: {ja: 最下行の p-value は 0.05 より小さい（たとえば 2e-06 は 0.000002 を表す）。棄却されるのは「両方とも 0」という帰無仮説で、その否定は「少なくとも一方は 0 でない」である。, en: 'The p-value on the last line is below 0.05 (2e-06, say, means 0.000002). That rejects "both are 0", whose denial is "at least one is not".'}
      feedback: {ja: F 検定は、どの変数が効いているかを区別しない。個々の係数は t 検定で見る。, en: The F test does not say which predictor matters. Single coefficients have t tests.}
    - right: {ja: 'モデル B では、人口と就業者数がともに 1% 多いと、GDP の予測値は約 <<total:.2f>>% 大きい。', en: 'In B, 1% more of both population and employment goes with about <<total:.2f>>% more GDP.'}
      wrong: {ja: 'モデル B では、人口と就業者数がともに 1% 多いと、GDP の予測値は約 <<second:.2f>>% 大きい。', en: 'In B, 1% more of both population and employment goes with about <<second:.2f>>% more GDP.'}
      when: abs(mb.coef[1]) > 0.2 and mb.coef[2] > 0
      mistake: coefficient-misread
      why: {ja: '両方が動くので、係数を足して $<<mb.coef[1]>> + <<mb.coef[2]>> = <<total:.2f>>$ である。この和はモデル A の傾きに近い。', en: 'Both move, so add the coefficients, $<<mb.coef[1]>> + <<mb.coef[2]>> = <<total:.2f>>$. The sum is near the slope of A.'}
      feedback: {ja: 両対数の式の係数は、他方を固定して、その変数が 1% 多いときの差（%）である。, en: 'Each log-log coefficient is the percentage change for 1% more of its own variable, with the other fixed.'}
    - right: {ja: log(pop) と log(GDP) の相関係数は、正である。, en: The correlation of log(pop) with log(GDP) is positive.}
      wrong: {ja: log(pop) と log(GDP) の相関係数は、負である。, en: The correlation of log(pop) with log(GDP) is negative.}
      when: mb.coef[1] < 0 and ma.coef[1] > 0
      mistake: partial-for-simple
      why: {ja: '相関係数の符号は、単回帰（モデル A）の傾き <<ma.coef[1]>> の符号と同じで、正である。', en: 'A correlation has the sign of the simple slope, <<ma.coef[1]>> in A, which is positive.'}
      feedback: {ja: モデル B の負の係数は、就業者数を固定した比較である。2 変数だけの関係とは符号が違いうる。, en: 'The negative coefficient in B holds employment fixed, and may differ in sign from the plain relation.'}
solution:
  - {ja: 2 つの説明変数はほとんど一緒に動く（多重共線性）。モデル B の各行は「他方を固定したうえでの寄与」を、モデル A と F 検定は「まとめた寄与」を見ていることに注意して読む。, en: 'The two predictors move almost together (multicollinearity). Each row of B measures what one adds with the other fixed, while A and the F test measure what they carry jointly.'}
