title: {ja: 説明変数が対数のときの予測値の差, en: A predicted change with a logged predictor}
topic: regression.residuals
level: 2
terms: [変数変換, 対数変換]
reading: true
data: {world: fertility.csv}
draw:
  rows: sample(world, 40)
given:
  out: summary(ols(column(rows, "fertility_2010"), [log(r.gdp_per_head) for r in rows]), ["log(gdp)"], "tfr", hide=["p", "f", "f_p"])
  low: integer(2000, 6000, 1000)
  high: low * choice([3, 4, 5, 6])
  ln: round(log(high / low), 3)
steps:
  m: high / low
  b: out.coef[1]
text:
  - ja: 40 の国・地域を選び、2010 年の合計特殊出生率 tfr を、同年の 1 人あたり GDP（gdp、購買力平価で換算したドル）で説明する。散布図が曲がっていたので、gdp の自然対数を説明変数とした。出力の一部は省いてある。
    en: For 40 countries and territories, the total fertility rate in 2010 (tfr) is explained by GDP per head (gdp, dollars at purchasing power parity). The scatter was curved, so the predictor is the natural log of gdp. Part of the output is left out.
  - <<out>>
  - ja: gdp が <<high>> ドルのときの tfr の予測値は、<<low>> ドルのときよりいくら低いか。最も適切なものを一つ選べ。$\log <<m>> \approx <<ln>>$ とする。
    en: How much lower is the predicted tfr at a gdp of <<high>> dollars than at <<low>>? Take $\log <<m>> \approx <<ln>>$.
answer: {number: '-b * ln', digits: 2, range: [0, 8]}
mistakes:
  factor-dropped: {value: '-b', why: {ja: <<this>> は log(gdp) が 1 大きいときの低下である。対数の差 <<ln>> を掛ける。, en: '<<this>> is the fall per unit of log(gdp). Multiply it by the difference in logs, <<ln>>.'}}
  transform-forgotten: {value: '-b * m', why: {ja: 倍率をそのまま掛けている。その対数を掛ける。, en: This multiplies by the ratio itself. Use its logarithm., work: '$$<<-b>> \times <<m>> = <<this>>$$'}}
  log-coefficient-misread: {value: '-b * (m - 1)', why: {ja: 増加率を対数の差の代わりにしている。この近似は、変化が小さいときにしか使えない。, en: 'This takes the proportional rise for the difference in logs, which works for small changes alone.', work: '$$<<-b>> \times (<<m>> - 1) = <<this>>$$'}}
  multiplied-for-divided: {value: '-b / ln', why: {ja: 係数は対数の差で割るのではなく、掛ける。, en: Multiply by the difference in logs; do not divide., work: '$$<<-b>> / <<ln>> = <<this>>$$'}}
  wrong-cell: {value: 'out.se[1] * ln', why: {ja: 標準誤差を係数としている。Estimate の列を読む。, en: This uses the standard error. Read the Estimate column., work: '$$<<out.se[1]>> \times <<ln>> = <<this>>$$'}}
  stopped-early: {value: ln, why: {ja: <<this>> は説明変数の差である。これに係数の大きさを掛ける。, en: <<this>> is the difference in the predictor. Multiply it by the size of the coefficient.}}
  log-coefficient-misread#2: {value: 1 - exp(b * ln), why: {ja: 目的変数も対数とみて、減少の割合を求めている。tfr は対数ではないので、指数関数で戻さない。, en: 'This treats tfr as logged and finds a proportional fall. It is not logged, so no exponential is needed.', work: '$$1 - e^{<<b * ln>>} = <<this>>$$'}}
  added-for-multiplied: {value: ln - b, why: {ja: 係数の大きさと対数の差は、足すのではなく掛ける。, en: The size of the coefficient and the difference in logs are multiplied., work: '$$<<-b>> + <<ln>> = <<this>>$$'}}
solution:
  - {ja: 予測値の差は、係数 ×（説明変数の差）で、切片は消える。ここでの説明変数は gdp ではなく、その対数である。, en: 'Two predictions differ by the coefficient times the difference in the predictor, and the intercept cancels. Here the predictor is the log of gdp.'}
  - {ask: {ja: log(gdp) の差はいくらか。, en: 'What is the difference in log(gdp)?'}, ja: 対数の差は、比の対数に等しい。比は $<<high>> / <<low>> = <<m>>$ なので、差は <<ln>> である。, en: 'A difference of logs is the log of the ratio. The ratio is $<<high>> / <<low>> = <<m>>$, so the difference is <<ln>>.'}
  - {ja: log(gdp) の行の係数を掛ける。gdp が <<m>> 倍なら、出発点によらず予測値は <<answer>> 低い。これは国・地域の間の関連で、因果関係を示すものではない。, en: 'Multiply by the coefficient. Wherever it starts, <<m>> times the gdp goes with a prediction <<answer>> lower. This is an association between countries, not a cause.', work: '$$<<b>> \times <<ln>> = <<b * ln:.2f>>$$'}
