title: {ja: 表から求める傾きと残差, en: Slope and residual from a table}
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
  - text: {ja: 傾き $b$ はいくらか。最も適切なものを一つ選べ。, en: 'What is the slope $b$?'}
    answer: {number: b, digits: 2, range: [0, 20]}
    mistakes:
      x-y-swapped:
        value: sxy / syy
        why:
          ja: $y$ の偏差平方和で割った $<<sxy>> / <<syy>> = <<this>>$ は、$x$ を $y$ で説明する直線の傾きである。$x$ の偏差平方和で割る。
          en: Dividing by the sum of squares of $y$, $<<sxy>> / <<syy>> = <<this>>$, gives the slope of $x$ on $y$. Divide by that of $x$.
      slope-for-correlation:
        value: cor(xs, ys)
        why:
          ja: これは相関係数である。傾きの分母は $x$ の偏差平方和だけである。
          en: That is the correlation. The slope divides by the sum of squares of $x$ alone.
          work: $$<<sxy>> / \sqrt{<<sxx>> \times <<syy>>} = <<this>>$$
      ratio-inverted:
        value: sxx / sxy
        why:
          ja: $<<sxx>> / <<sxy>> = <<this>>$ は分子と分母が逆である。偏差積和が分子になる。
          en: $<<sxx>> / <<sxy>> = <<this>>$ is upside down. The sum of products goes on top.
      not-centred:
        value: dot(xs, ys) / dot(xs, xs)
        why:
          ja: 平均を引かずに計算すると、原点を通る直線の傾きになる。偏差に直してから掛ける。
          en: Without subtracting the means this is the slope of a line through the origin. Use deviations.
          work: $$\sum xy / \sum x^2 = <<dot(xs, ys)>> / <<dot(xs, xs)>> = <<this>>$$
      sd-for-variance:
        value: cov(xs, ys) / sd(xs)
        why:
          ja: 共分散を $x$ の標準偏差で割っている。割るのは $x$ の分散である。
          en: This divides the covariance by the SD of $x$. Divide by its variance.
          work: $$(<<sxy>> / 4) / \sqrt{<<sxx>> / 4} = <<this>>$$
      division-forgotten:
        value: cov(xs, ys)
        why:
          ja: $<<sxy>> / 4 = <<this>>$ は共分散（$n - 1$ で割った値）である。さらに $x$ の不偏分散で割る。
          en: $<<sxy>> / 4 = <<this>>$ is the covariance (divisor $n - 1$). It must still be divided by the variance of $x$.
      intercept-dropped:
        value: mean(ys) / mean(xs)
        why:
          ja: 平均の比 $<<mean(ys)>> / <<mean(xs)>> = <<this>>$ が傾きになるのは、切片が 0 のときである。偏差から求める。
          en: The ratio of means, $<<mean(ys)>> / <<mean(xs)>> = <<this>>$, is the slope only when the intercept is 0. Work from deviations.
      least-squares-misread:
        value: (ys[4] - ys[0]) / (xs[4] - xs[0])
        why:
          ja: 両端の 2 点を結んだ傾きである。最小二乗法は 5 点すべてを使う。
          en: This joins the two end points. Least squares uses all five.
          work: $$(<<ys[4]>> - <<ys[0]>>) / (<<xs[4]>> - <<xs[0]>>) = <<this>>$$
    solution:
      - ja: 最小二乗法の傾きは、偏差積和 $S_{xy}$ を $x$ の偏差平方和 $S_{xx}$ で割ったものである。どちらも偏差（値 − 平均値）から作る。
        en: The least-squares slope is the sum of products of deviations, $S_{xy}$, over the sum of squared deviations of $x$, $S_{xx}$. A deviation is a value less the mean.
      - ask: {ja: 偏差はそれぞれいくらか。, en: 'What are the deviations?'}
        ja: 平均値 $\bar{x} = <<mean(xs)>>$、$\bar{y} = <<mean(ys)>>$ を各値から引く。
        en: Subtract the means, $\bar{x} = <<mean(xs)>>$ and $\bar{y} = <<mean(ys)>>$.
        work: |
          | $x - \bar{x}$ | <<deviations(xs)>> |
          | $y - \bar{y}$ | <<deviations(ys)>> |
      - ask: {ja: 偏差平方和と偏差積和はいくらか。, en: 'What are the sums of squares and products?'}
        ja: 上の行の2乗と、上下の積をそれぞれ足す。
        en: Add the squares of the top row, and the products of the two rows.
        work: |
          $$S_{xx} = <<[d^2 for d in deviations(xs)]:sum>> = <<sxx>>$$
          $$S_{xy} = <<[d * e for d, e in zip(deviations(xs), deviations(ys))]:sum>> = <<sxy>>$$
      - ja: 傾きは $b = <<sxy>> / <<sxx>> = <<answer>>$ である。$x$ が 1 増えると、$y$ の予測値はこれだけ増える。
        en: The slope is $b = <<sxy>> / <<sxx>> = <<answer>>$. The fitted $y$ rises by this much for each unit of $x$.
  - text: {ja: '$x = <<xs[4]>>$ の観測値の残差はいくらか。最も適切なものを一つ選べ。', en: 'What is the residual of the observation at $x = <<xs[4]>>$?'}
    answer: {number: 'ys[4] - fitted', digits: 1, range: [-data_range(ys), data_range(ys)]}
    mistakes:
      sign-reversed:
        value: fitted - ys[4]
        why:
          ja: $<<fitted:.2f>> - <<ys[4]>> = <<this>>$ は引く順序が逆である。残差は観測値 − 予測値である。
          en: $<<fitted:.2f>> - <<ys[4]>> = <<this>>$ is the wrong way round. A residual is observed minus fitted.
      sums-of-squares-confused:
        value: ys[4] - mean(ys)
        why:
          ja: $<<ys[4]>> - <<mean(ys)>> = <<this>>$ は平均からの偏差である。残差は予測値から測る。
          en: $<<ys[4]>> - <<mean(ys)>> = <<this>>$ is the deviation from the mean. A residual is measured from the fitted value.
      fitted-for-observed:
        value: fitted - mean(ys)
        why:
          ja: 予測値 − 平均値の $<<fitted:.2f>> - <<mean(ys)>> = <<this>>$ は、直線で説明される部分である。残差は観測値 − 予測値である。
          en: Fitted minus mean, $<<fitted:.2f>> - <<mean(ys)>> = <<this>>$, is the part that the line explains. A residual is observed minus fitted.
      not-centred:
        value: ys[4] - mean(ys) - b * xs[4]
        why:
          ja: 切片を $\bar{y}$ としている。正しくは $a = \bar{y} - b\bar{x}$ である。
          en: This takes $\bar{y}$ as the intercept, which is really $a = \bar{y} - b\bar{x}$.
          work: $$<<ys[4]>> - (<<mean(ys)>> + <<b>> \times <<xs[4]>>) = <<this>>$$
      rounded-too-early:
        value: ys[4] - mean(ys) - round(b) * (xs[4] - mean(xs))
        why:
          ja: 傾きを整数に丸めてから予測値を求めている。途中の値は 4 桁ほど残す。
          en: The slope was rounded to a whole number first. Keep about four digits along the way.
          work: $$<<ys[4]>> - (<<mean(ys)>> + <<round(b)>> \times <<xs[4] - mean(xs)>>) = <<this>>$$
      slope-for-correlation:
        value: ys[4] - mean(ys) - cor(xs, ys) * (xs[4] - mean(xs))
        why:
          ja: 傾き <<b>> の代わりに相関係数を使っている。
          en: This uses the correlation in place of the slope, <<b>>.
          work: $$<<ys[4]>> - (<<mean(ys)>> + <<cor(xs, ys)>> \times <<xs[4] - mean(xs)>>) = <<this>>$$
      x-y-swapped:
        value: ys[4] - mean(ys) - syy / sxy * (xs[4] - mean(xs))
        why:
          ja: $x$ を $y$ で説明する直線の傾きの逆数を使っている。それは別の直線で、正しい傾きは <<b>> である。
          en: This inverts the slope of $x$ on $y$. That is another line; the right slope is <<b>>.
          work: $$<<ys[4]>> - (<<mean(ys)>> + \frac{<<syy>>}{<<sxy>>} \times <<xs[4] - mean(xs)>>) = <<this>>$$
      intercept-dropped:
        value: ys[4] - mean(ys) / mean(xs) * xs[4]
        why:
          ja: $y$ が $x$ に比例するとして予測している。回帰直線には切片がある。
          en: This predicts as if $y$ were proportional to $x$. The line has an intercept.
          work: $$<<ys[4]>> - \frac{<<mean(ys)>>}{<<mean(xs)>>} \times <<xs[4]>> = <<this>>$$
    solution:
      - ja: 残差は、観測値から予測値（直線の高さ）を引いた値である。回帰直線は平均の点を通るので、傾きがわかれば予測値が求まる。
        en: A residual is the observed value less the fitted one, the line's height. The line passes through the point of means, so its slope is all that is needed.
      - ask: {ja: この点の予測値はいくらか。, en: 'What is the fitted value there?'}
        ja: 傾きは、偏差積和 ÷ $x$ の偏差平方和で $<<sxy>>/<<sxx>> = <<b>>$ である。平均の点 $(<<mean(xs)>>, <<mean(ys)>>)$ からこの傾きで進む。
        en: The slope is the sum of products over the sum of squares of $x$, $<<sxy>>/<<sxx>> = <<b>>$. Follow it from the means, $(<<mean(xs)>>, <<mean(ys)>>)$.
        work: $$\hat{y} = <<mean(ys)>> + <<b>> \times (<<xs[4]>> - <<mean(xs)>>) = <<fitted:.2f>>$$
      - ja: 残差は $<<ys[4]>> - <<fitted:.2f>> = <<answer>>$ である。右端の点は、直線より<<"上" if answer > 0 else "下">>側にある。
        en: The residual is $<<ys[4]>> - <<fitted:.2f>> = <<answer>>$. The rightmost point lies <<"above" if answer > 0 else "below">> the line.
        work: <<scatter(xs, ys, line=[a, b], x_label="x", y_label="y")>>
