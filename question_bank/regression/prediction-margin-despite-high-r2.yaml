title: {ja: 決定係数から予測区間の幅を求める, en: The margin of prediction from R-squared}
topic: regression.prediction
level: 3
terms: [予測区間と信頼区間の違い, 観測値と予測値]
given:
  n: integer(10, 22)
  sy: integer(600, 1400, 50)
  r2: decimal(0.90, 0.96, 0.01)
steps:
  ms: (1 - r2) * (n - 1) * sy^2 / (n - 2)
  s: sqrt(ms)
  point: table_upper(t(n - 2), 0.025)
  m: point * s * sqrt(1 + 1 / n)
text:
  ja: |
    住宅 <<n>> 戸の価格（万円）を面積で説明する単回帰分析で、決定係数は <<r2>> と高かった（架空のデータ）。価格の標準偏差（不偏分散の平方根）は <<sy>> 万円である。誤差は互いに独立に同じ正規分布に従うとする。
    面積がこの <<n>> 戸の平均に等しい別の 1 戸について、価格の 95% 予測区間を 予測値 ± $d$ 万円 と表す。$d$ はいくらか。最も適切なものを一つ選べ。
  en: |
    The prices of <<n>> houses (10,000 yen) were regressed on floor area, with a high R-squared of <<r2>> (fictitious data). The prices have an SD of <<sy>> (divisor $n - 1$). The errors are independent and normal with equal variance.
    For one more house whose area equals the mean of these <<n>>, the 95% prediction interval is the fitted value ± $d$. What is $d$, in 10,000 yen?
answer:
  number: m
  digits: -1
  range: [0, inf]
mistakes:
  confidence-for-prediction: {value: point * s / sqrt(n), why: {ja: <<this>> は平均価格の信頼区間の幅の半分である。1 戸の価格では根号の中に 1 を加える。, en: <<this>> is for the mean price. One house adds 1 under the root., work: '$$<<point>> \times <<s>>\sqrt{1 / <<n>>} = <<point * s / sqrt(n):.0f>>$$'}}
  sqrt-forgotten: {value: m * sqrt(1 - r2), why: {ja: $1 - R^2$ を根号の外で掛けると約 <<this>> になる。平方和の比なので根号の中に入れる。, en: 'With $1 - R^2$ outside the root the result is about <<this>>. It is a ratio of squares, so it goes inside.', work: '$$<<point>> \times <<1 - r2>> \times <<sy>>\sqrt{<<n - 1>> / <<n - 2>>} \times \sqrt{1 + 1 / <<n>>} = <<m * sqrt(1 - r2):.0f>>$$'}}
  critical-value-dropped: {value: m / point, why: {ja: 約 <<this>> は予測の標準誤差である。t 分布の点 <<point>> を掛ける。, en: About <<this>> is the standard error of prediction. Multiply it by <<point>>., work: '$$<<s>>\sqrt{1 + 1 / <<n>>} = <<m / point:.0f>>$$'}}
  r-for-r2: {value: m * sqrt((1 - sqrt(r2)) / (1 - r2)), why: {ja: '残差の割合を $1 - \sqrt{<<r2>>}$ とすると $s$ は <<s * sqrt((1 - sqrt(r2)) / (1 - r2))>>、$d$ は約 <<this>> になる。割合は $1 - <<r2>>$ である。', en: 'A residual share of $1 - \sqrt{<<r2>>}$ makes $s$ <<s * sqrt((1 - sqrt(r2)) / (1 - r2))>> and $d$ about <<this>>. The share is $1 - <<r2>>$.'}}
  extra-square: {value: m * sqrt(1 + r2), why: {ja: 残差の割合を $1 - <<r2>>^2$ とすると $s$ は <<s * sqrt(1 + r2)>>、$d$ は約 <<this>> になる。決定係数はさらに2乗しない。, en: A residual share of $1 - <<r2>>^2$ makes $s$ <<s * sqrt(1 + r2)>> and $d$ about <<this>>. Do not square R-squared.}}
  half-width-for-width: {value: 2 * m, why: {ja: <<m>> を 2 倍した約 <<this>> は、区間全体の幅である。$d$ はその半分である。, en: 'Twice <<m>>, about <<this>>, is the whole width. $d$ is half of it.'}}
  sums-of-squares-confused: {value: point * sy * sqrt(1 + 1 / n), why: {ja: 価格そのものの標準偏差を使うと約 <<this>> になる。残差の標準誤差 <<s>> を使う。, en: 'The SD of the prices gives about <<this>>. Use the residual standard error, <<s>>.', work: '$$<<point>> \times <<sy>>\sqrt{1 + 1 / <<n>>} = <<point * sy * sqrt(1 + 1 / n):.0f>>$$'}}
solution:
  - {ja: 予測区間の幅を決めるのは残差の標準誤差 $s$ である。決定係数 $R^2$ と価格の標準偏差から $s$ を求め、予測区間の式に入れる。, en: 'The width depends on the residual standard error $s$. Find it from $R^2$ and the SD of the prices, and put it into the prediction interval.'}
  - {ask: {ja: 残差の標準誤差はいくらか。, en: 'What is the residual standard error?'}, ja: 総平方和は不偏分散の <<n - 1>> 倍で、残差平方和はその $1 - R^2$ 倍である。残差の自由度 <<n - 2>>（戸数 − 2）で割って平方根をとる。, en: 'The total sum of squares is <<n - 1>> times the variance, and the residual one is $1 - R^2$ of that. Divide by <<n - 2>> (the count less 2) and take the root.', work: '$$s = \sqrt{\frac{<<1 - r2>> \times <<n - 1>> \times <<sy>>^2}{<<n - 2>>}} = <<s>>$$'}
  - {ask: {ja: 予測の標準誤差はいくらか。, en: 'What is the standard error of prediction?'}, ja: 面積が平均に等しいので、傾きの誤差は効かない。根号の中は、その 1 戸の誤差と直線の高さの誤差の分である。, en: 'At the mean area an error in the slope has no effect. The two terms are for the house itself and the level of the line.', work: '$$<<s>>\sqrt{1 + 1 / <<n>>} = <<m / point>>$$'}
  - {ja: '<<read_point(t(n - 2), 0.025)>>これを掛けて 10 万円単位に丸めると、$d$ は約 <<answer>> 万円である。決定係数が高くても、予測の幅はこれだけある。', en: '<<read_point(t(n - 2), 0.025)>> Multiplying gives <<answer>> to the nearest ten. A high R-squared still leaves this wide a margin.', work: '$$d = <<point>> \times <<m / point>> = <<m:.0f>>$$'}
