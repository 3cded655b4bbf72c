topic: bivariate.least-squares
level: 2
terms: [最小二乗法, 回帰係数, 切片, 観測値と予測値]
stories:
  - x_name: {ja: 広告の回数, en: advertisements}
    y_name: {ja: 来客数（人）, en: customers}
  - x_name: {ja: 練習時間（時間）, en: practice (hours)}
    y_name: {ja: 得点（点）, en: score}
words:
  data: |
    | <<x_name>> $x$ | <<xs>> |
    | <<y_name>> $y$ | <<ys>> |
draw:
  centre: integer(6, 9)
  offsets: choice([[-4, -1, 0, 2, 3], [-3, -2, 0, 1, 4], [-4, -2, 1, 2, 3], [-3, -2, -1, 2, 4], [-5, -1, 1, 2, 3]])
  level: integer(30, 60)
  rise: decimal(1.5, 3.5, 0.1)
  raw: '[round(gauss(rise * d, 4)) for d in offsets[1:]]'
given:
  xs: '[centre + d for d in offsets]'
  ys: '[level + d for d in concat([-sum(raw)], raw)]'
steps:
  sxx: sum_squares(xs)
  syy: sum_squares(ys)
  sxy: sum_products(xs, ys)
  b: sxy / sxx
  a: mean(ys) - b * mean(xs)
  fitted: a + b * xs[4]
require:
  - min(ys) > 5 and b > 1.2 and a > 3
  - abs(ys[4] - fitted) > 0.5
text:
  ja: |
    次の架空のデータに、最小二乗法で回帰直線 $\hat{y} = a + bx$ を当てはめる。
    <<data>>
  en: |
    The line $\hat{y} = a + bx$ is fitted by least squares to these fictitious data.
    <<data>>
parts:
  - text:
      ja: 傾き $b$ はいくらか。最も適切なものを一つ選べ。
      en: What is the slope $b$?
    answer:
      number: b
      digits: 2
    mistakes:
      x-y-swapped:
        value: sxy / syy
        why:
          ja: $y$ の偏差平方和で割ると、$x$ を $y$ で説明する直線の傾きになる。
          en: Dividing by the sum of squares of $y$ gives the slope of $x$ on $y$.
      slope-for-correlation:
        value: cor(xs, ys)
        why:
          ja: これは相関係数である。傾きの分母は $x$ の偏差平方和だけである。
          en: That is the correlation. The slope divides by the sum of squares of $x$ alone.
      ratio-inverted: sxx / sxy
      not-centred:
        value: dot(xs, ys) / dot(xs, xs)
        why:
          ja: 平均を引かずに $\sum xy / \sum x^2$ とすると、原点を通る直線の傾きになる。
          en: Without subtracting the means, $\sum xy / \sum x^2$ is the slope of a line through the origin.
      sd-for-variance:
        value: cov(xs, ys) / sd(xs)
        why:
          ja: 共分散を $x$ の標準偏差で割っている。割るのは $x$ の分散である。
          en: This divides the covariance by the standard deviation of $x$, not by its variance.
      division-forgotten:
        value: cov(xs, ys)
        why:
          ja: これは共分散（$n - 1$ で割った値）である。さらに $x$ の不偏分散で割る。
          en: That is the covariance (divisor $n - 1$). It must still be divided by the variance of $x$.
    solution:
      ja: |
        平均は $\bar{x} = <<mean(xs)>>$、$\bar{y} = <<mean(ys)>>$ で、偏差は次のとおりである。
        | $x - \bar{x}$ | <<deviations(xs)>> |
        | $y - \bar{y}$ | <<deviations(ys)>> |
        $$S_{xx} = <<[d^2 for d in deviations(xs)]:sum>> = <<sxx>>$$
        $$S_{xy} = <<[d * e for d, e in zip(deviations(xs), deviations(ys))]:sum>> = <<sxy>>$$
        $$b = \frac{S_{xy}}{S_{xx}} = \frac{<<sxy>>}{<<sxx>>} = <<answer>>$$
        $x$ が 1 増えると、$y$ の予測値は約 <<answer>> 増える。
      en: |
        The means are $\bar{x} = <<mean(xs)>>$ and $\bar{y} = <<mean(ys)>>$, and the deviations are
        | $x - \bar{x}$ | <<deviations(xs)>> |
        | $y - \bar{y}$ | <<deviations(ys)>> |
        $$S_{xx} = <<[d^2 for d in deviations(xs)]:sum>> = <<sxx>>$$
        $$S_{xy} = <<[d * e for d, e in zip(deviations(xs), deviations(ys))]:sum>> = <<sxy>>$$
        $$b = \frac{S_{xy}}{S_{xx}} = \frac{<<sxy>>}{<<sxx>>} = <<answer>>$$
        Each extra unit of $x$ raises the fitted $y$ by about <<answer>>.
  - text:
      ja: $x = <<xs[4]>>$ の観測値の残差はいくらか。最も適切なものを一つ選べ。
      en: What is the residual of the observation at $x = <<xs[4]>>$?
    answer:
      number: ys[4] - fitted
      digits: 1
    mistakes:
      sign-reversed:
        value: fitted - ys[4]
        why:
          ja: 残差は、観測値から予測値を引いた値である。
          en: A residual is observed minus fitted.
      sums-of-squares-confused:
        value: ys[4] - mean(ys)
        why:
          ja: これは平均からの偏差である。残差は予測値からの差である。
          en: That is the deviation from the mean. A residual is measured from the fitted value.
      intercept-dropped: ys[4] - b * xs[4]
      not-centred:
        value: ys[4] - mean(ys) - b * xs[4]
        why:
          ja: 切片を $\bar{y}$ としている。正しくは $a = \bar{y} - b\bar{x}$ である。
          en: This takes $\bar{y}$ as the intercept, which is really $a = \bar{y} - b\bar{x}$.
      rounded-too-early:
        value: ys[4] - mean(ys) - round(b) * (xs[4] - mean(xs))
        why:
          ja: 傾きを整数 <<round(b)>> に丸めてから予測値を求めている。途中の値は 4 桁ほど残す。
          en: The slope was rounded to <<round(b)>> before predicting. Keep about four digits along the way.
      slope-for-correlation:
        value: ys[4] - mean(ys) - cor(xs, ys) * (xs[4] - mean(xs))
        why:
          ja: 傾きの代わりに相関係数を使って予測値を求めている。
          en: The prediction uses the correlation in place of the slope.
      x-y-swapped:
        value: ys[4] - mean(ys) - syy / sxy * (xs[4] - mean(xs))
        why:
          ja: $x$ を $y$ で説明する回帰直線を、$y$ について解いて使っている。2 本の回帰直線は別のものである。
          en: This solves the regression of $x$ on $y$ for $y$. The two regression lines are not the same.
    solution:
      ja: |
        傾きは $b = <<sxy>>/<<sxx>> = <<b>>$ である。回帰直線は平均の点 $(<<mean(xs)>>, <<mean(ys)>>)$ を通るので、予測値は
        $$\hat{y} = \bar{y} + b(x - \bar{x}) = <<mean(ys)>> + <<b>> \times (<<xs[4]>> - <<mean(xs)>>) = <<fitted>>$$
        残差は観測値 − 予測値で、$<<ys[4]>> - <<fitted>> = <<answer>>$ である。この点は直線の<<"上" if answer > 0 else "下">>にある。
      en: |
        The slope is $b = <<sxy>>/<<sxx>> = <<b>>$. The line passes through the means $(<<mean(xs)>>, <<mean(ys)>>)$, so the fitted value is
        $$\hat{y} = \bar{y} + b(x - \bar{x}) = <<mean(ys)>> + <<b>> \times (<<xs[4]>> - <<mean(xs)>>) = <<fitted>>$$
        The residual is observed minus fitted, $<<ys[4]>> - <<fitted>> = <<answer>>$. The point lies <<"above" if answer > 0 else "below">> the line.
