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
  confidence-for-prediction:
    value: point * s / sqrt(n)
    why:
      ja: これは平均価格の信頼区間の半幅である。
      en: That is the half-width for the mean price.
  sqrt-forgotten:
    value: m * sqrt(1 - r2)
    why:
      ja: $1 - R^2$ は平方和の比である。標準偏差に掛かるのはその平方根である。
      en: $1 - R^2$ is a ratio of sums of squares, so the SD is scaled by its root.
  critical-value-dropped:
    value: m / point
    why:
      ja: 予測の標準誤差に、t 分布の点を掛けていない。
      en: The standard error of prediction has not been multiplied by the t point.
  r-for-r2:
    value: m * sqrt((1 - sqrt(r2)) / (1 - r2))
    why:
      ja: 残差の割合を $1 - R^2$ ではなく $1 - r$ としている。
      en: This takes the residual's share as $1 - r$, not $1 - R^2$.
  extra-square:
    value: m * sqrt(1 + r2)
    why:
      ja: <<r2>> はすでに $R^2$ なので、さらに2乗しない。
      en: <<r2>> is already $R^2$, so it is not squared again.
  half-width-for-width:
    value: 2 * m
    why:
      ja: これは区間の幅全体である。
      en: That is the interval's whole width.
  sums-of-squares-confused:
    value: point * sy * sqrt(1 + 1 / n)
    why:
      ja: 残差の標準誤差の代わりに、価格そのものの標準偏差を使っている。
      en: This uses the SD of the prices in place of the residual standard error.
solution:
  ja: |
    残差平方和は総平方和 $(n - 1)s_y^2$ の $1 - R^2$ 倍なので、残差の標準誤差は
    $$s = \sqrt{\frac{<<1 - r2>> \times <<n - 1>> \times <<sy>>^2}{<<n - 2>>}} = <<s>>$$
    $x$ の平均での予測の標準誤差は $s\sqrt{1 + 1/n}$ で、t 分布表より $t_{0.025}(<<n - 2>>) = <<point>>$ だから
    $$d = <<point>> \times <<s>>\sqrt{1 + \frac{1}{<<n>>}} = <<m:.1f>>$$
    最も狭いところでも約 ±<<answer>> 万円である。決定係数は $y$ のばらつきに対する割合にすぎず、高くても予測が精密とは限らない。
  en: |
    The residual sum of squares is $1 - R^2$ of the total, $(n - 1)s_y^2$, so the residual standard error is
    $$s = \sqrt{\frac{<<1 - r2>> \times <<n - 1>> \times <<sy>>^2}{<<n - 2>>}} = <<s>>$$
    At the mean of $x$ the standard error of prediction is $s\sqrt{1 + 1/n}$, and the table gives $t_{0.025}(<<n - 2>>) = <<point>>$, so
    $$d = <<point>> \times <<s>>\sqrt{1 + \frac{1}{<<n>>}} = <<m:.1f>>$$
    Even at its narrowest it is about ±<<10000 * round(m, -1):,>> yen. R-squared is only relative to the spread of $y$, so a high value does not mean precise prediction.
