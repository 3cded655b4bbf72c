title: {ja: 尺度の違う説明変数の係数を読む, en: Reading coefficients on different scales}
topic: regression.multiple
level: 2
terms: [偏回帰係数, 他の変数を固定した効果, 重回帰モデル]
given:
  a: integer(10, 20)
  b1: decimal(1.0, 2.0, 0.1)
  b2: decimal(2.5, 4.0, 0.1)
  m1: integer(10, 15)
  m2: decimal(6.0, 7.5, 0.5)
  s1: decimal(1.5, 3.5, 0.5)
  s2: decimal(0.8, 1.5, 0.1)
  d: integer(2, 3)
steps:
  e1: b1 * s1
  e2: b2 * s2
  gap: b1 * d - b2
  my: a + b1 * m1 + b2 * m2
require:
  - abs(e1 - e2) > 0.2 and abs(gap) > 0.15
text:
  ja: |
    試験の得点 $y$ を、1 週間の勉強時間 $x_1$ と 1 日の睡眠時間 $x_2$ で説明して、最小二乗法で $\hat{y} = <<a>> + <<b1>>x_1 + <<b2>>x_2$ を得た（架空のデータ）。$x_1$ と $x_2$ には負の相関がある。
    | 変数 | 平均 | 標準偏差 |
    | $x_1$ | <<m1>> | <<s1>> |
    | $x_2$ | <<m2>> | <<s2>> |
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    Exam scores $y$ were regressed on weekly hours of study $x_1$ and nightly hours of sleep $x_2$, and least squares gave $\hat{y} = <<a>> + <<b1>>x_1 + <<b2>>x_2$ (fictitious data). The two predictors are negatively correlated.
    | Variable | Mean | SD |
    | $x_1$ | <<m1>> | <<s1>> |
    | $x_2$ | <<m2>> | <<s2>> |
    Which of the statements are correct?
answer:
  statements:
    - claim:
        ja: すべての変数を標準化して当てはめ直すと、係数は $x_1$ の方が大きい。
        en: With all the variables standardised, $x_1$ has the larger coefficient.
      opposite:
        ja: すべての変数を標準化して当てはめ直すと、係数は $x_2$ の方が大きい。
        en: With all the variables standardised, $x_2$ has the larger coefficient.
      holds: e1 > e2
      mistake: coefficient-size-as-importance
      why:
        ja: 標準化した係数は 係数 × 標準偏差 に比例する。$x_1$ は $<<b1>> \times <<s1>> = <<e1>>$、$x_2$ は $<<b2>> \times <<s2>> = <<e2>>$ である。
        en: A standardised coefficient is proportional to coefficient × SD, which is $<<b1>> \times <<s1>> = <<e1>>$ for $x_1$ and $<<b2>> \times <<s2>> = <<e2>>$ for $x_2$.
      feedback: {ja: 元の係数の大小では決まらない。1 時間の重みが 2 つの変数で違うので、標準偏差を掛けてそろえる。, en: 'The raw coefficients do not settle it. An hour counts differently for each, so multiply by the SDs.'}
    - claim:
        ja: ある人より勉強が <<d>> 時間長く、睡眠が 1 時間短い人は、得点の予測値がその人より高い。
        en: Someone who studies <<d>> hours more and sleeps 1 hour less than another has the higher predicted score.
      opposite:
        ja: ある人より勉強が <<d>> 時間長く、睡眠が 1 時間短い人は、得点の予測値がその人より低い。
        en: Someone who studies <<d>> hours more and sleeps 1 hour less than another has the lower predicted score.
      holds: gap > 0
      mistake: coefficient-misread
      why:
        ja: 予測値の差は $<<b1>> \times <<d>> - <<b2>> = <<gap>>$ である。
        en: The predictions differ by $<<b1>> \times <<d>> - <<b2>> = <<gap>>$.
      feedback: {ja: 係数どうしを比べるのではなく、それぞれに時間の差を掛けて、符号をつけて足す。, en: Do not compare the bare coefficients. Multiply each by its signed difference and add.}
    - right:
        ja: 得点の平均は <<my>> である。
        en: The mean score is <<my>>.
      wrong:
        ja: 得点の平均は <<my - a>> である。
        en: The mean score is <<my - a>>.
      mistake: intercept-dropped
      why:
        ja: 回帰式は平均の点を通るので、$<<a>> + <<b1>> \times <<m1>> + <<b2>> \times <<m2>> = <<my>>$ である。
        en: The fit passes through the means, so it is $<<a>> + <<b1>> \times <<m1>> + <<b2>> \times <<m2>> = <<my>>$.
      feedback: {ja: 平均を代入するときも、切片 <<a>> を足す。, en: The intercept <<a>> is added when the means are put in too.}
    - right:
        ja: $y$ を $x_1$ だけで説明する単回帰の傾きは、<<b1>> より小さい。
        en: The slope of $y$ on $x_1$ alone is less than <<b1>>.
      wrong:
        ja: $y$ を $x_1$ だけで説明する単回帰の傾きは、<<b1>> より大きい。
        en: The slope of $y$ on $x_1$ alone is more than <<b1>>.
      mistake: partial-for-simple
      why:
        ja: 勉強が長い人は睡眠が短い傾向があり、睡眠の係数は正なので、単回帰の傾きはその分小さくなる。
        en: Those who study more tend to sleep less, and sleep has a positive coefficient, which pulls the simple slope down.
      feedback: {ja: <<b1>> は睡眠時間を固定した値である。単回帰では、勉強とともに減る睡眠の分も傾きに入る。, en: <<b1>> holds sleep fixed. The simple slope also takes in the sleep that is lost.}
    - right:
        ja: 睡眠時間が同じなら、勉強が 1 標準偏差だけ長い人の予測値は <<e1>> 点高い。
        en: With the same sleep, one SD more study goes with a prediction <<e1>> points higher.
      wrong:
        ja: 睡眠時間が同じなら、勉強が 1 標準偏差だけ長い人の予測値は <<b1>> 点高い。
        en: With the same sleep, one SD more study goes with a prediction <<b1>> points higher.
      mistake: coefficient-misread
      why:
        ja: 係数は 1 時間あたりの差なので、1 標準偏差では $<<b1>> \times <<s1>> = <<e1>>$ 点である。
        en: The coefficient is per hour, so one SD gives $<<b1>> \times <<s1>> = <<e1>>$ points.
      feedback: {ja: この式は標準化されていない。1 標準偏差が何時間かを表から読む。, en: The equation is not standardised. Read from the table how many hours one SD is.}
solution:
  - {ja: 偏回帰係数は、他方の変数を固定したときの 1 時間あたりの予測値の差である。記述が「1 時間あたり」か「1 標準偏差あたり」か、他方を固定しているかどうかを確かめる。, en: 'A partial coefficient is the difference in prediction per hour with the other variable fixed. Check whether a statement is per hour or per SD, and whether it fixes the other variable.'}
