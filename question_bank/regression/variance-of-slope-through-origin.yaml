title: {ja: 原点を通る直線の傾きとその分散, en: A slope through the origin and its variance}
topic: regression.coefficient-test
level: 3
terms: [回帰直線の傾きの推定と検定, 標準誤差]
draw:
  rate: decimal(1.5, 3.5, 0.1)
given:
  xs: sorted(sample(range(1, 8), 4))
  ys: '[round(rate * x + decimal(-2.0, 2.0, 0.1), 1) for x in xs]'
steps:
  sxx: dot(xs, xs)
  sxy: dot(xs, ys)
  b: sxy / sxx
require:
  - min(ys) > 0
  - abs(b - ols(ys, xs).coef[1]) > 0.08 and abs(b - sum(ys) / sum(xs)) > 0.025
text:
  - ja: ばねに重さ $x$（kg）のおもりをつるし、伸び $y$（cm）を測った（架空のデータ）。切片のないモデル $y_i = \beta x_i + \varepsilon_i$ を考える。$x_i$ は定数で、誤差 $\varepsilon_i$ は互いに独立に平均 0、分散 $\sigma^2$ の分布に従う。
    en: A spring was stretched by $y$ (cm) under loads $x$ (kg) (fictitious data). The model $y_i = \beta x_i + \varepsilon_i$ has no intercept. The $x_i$ are constants, and the errors are independent with mean 0 and variance $\sigma^2$.
  - |
    | $x$ | <<xs>> |
    | $y$ | <<ys>> |
  - ja: $\sum (y_i - b x_i)^2$ を最小にする $b$ の値は（ア）である。この推定量の分散は、$\sigma^2$ を（イ）で割った値である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
    en: The $b$ that minimises $\sum (y_i - b x_i)^2$ is (a). The variance of this estimator is $\sigma^2$ divided by (b). Which combination fills the blanks?
answer:
  blanks:
    - number: b
      digits: 3
      range: [0, inf]
      mistakes:
        condition-overlooked: {value: 'ols(ys, xs).coef[1]', why: {ja: 平均を引いた偏差で計算すると、切片のある直線の傾きになる。切片がなければ平均は引かない。, en: Deviations from the means give the slope with an intercept. Without one nothing is centred., work: '$$<<dot(deviations(xs), ys)>> / <<sum_squares(xs)>> = <<this>>$$'}}
        least-squares-misread: {value: sum(ys) / sum(xs), why: {ja: 合計の比は残差の和を 0 にするが、平方和は最小にしない。積の和を $x$ の2乗和で割る。, en: 'The ratio of totals makes the residuals sum to 0, but does not minimise their squares. Divide the sum of products by that of $x^2$.', work: '$$<<sum(ys)>> / <<sum(xs)>> = <<this>>$$'}}
        weights-ignored: {value: 'mean([y / x for x, y in zip(xs, ys)])', why: {ja: 4 つの比 $y_i / x_i$ を単純に平均すると <<this>> になる。最小二乗法では、比に $x_i^2$ の重みがつく。, en: The plain mean of the four ratios $y_i / x_i$ is <<this>>. Least squares weights them by $x_i^2$.}}
    - number: sxx
      digits: 2
      range: [0, inf]
      mistakes:
        condition-overlooked#2: {value: sum_squares(xs), why: {ja: <<this>> は $x$ の偏差平方和で、切片のあるモデルの分母である。ここでは平均を引かずに2乗する。, en: '<<this>> is the sum of squared deviations of $x$, for a model with an intercept. Here square without centring.'}}
        scale-not-squared: {value: sum(xs), why: {ja: <<this>> は $x$ の合計である。分散では係数が2乗されるので、2乗和になる。, en: '<<this>> is the total of $x$. A variance squares its multipliers, which gives the sum of squares.'}}
        extra-sqrt: {value: sqrt(sxx), why: {ja: '$\sqrt{<<sxx>>} = <<this>>$ は標準偏差の分母である。分散では平方根をとらない。', en: '$\sqrt{<<sxx>>} = <<this>>$ divides the SD. The variance takes no root.'}}
        extra-square: {value: sum(xs)^2, why: {ja: $<<sum(xs)>>^2 = <<this>>$ は合計の2乗である。それぞれを2乗してから足す。, en: '$<<sum(xs)>>^2 = <<this>>$ is the square of the total. Square each value and then add.'}}
solution:
  - {ja: 切片のある直線の公式は使えないので、定義に戻る。平方和を $b$ で微分して 0 とおき、得られた推定量を $y_i$ の 1 次式とみて分散を求める。, en: 'The usual formula needs an intercept, so go back to the definition. Set the derivative in $b$ to 0, and treat the estimator as a linear function of the $y_i$ to find its variance.'}
  - {ask: {ja: $b$ はどんな式になるか。, en: 'What is the formula for $b$?'}, ja: 微分すると $-2\sum x_i (y_i - b x_i)$ になる。これを 0 とおいて解く。, en: The derivative is $-2\sum x_i (y_i - b x_i)$. Set it to 0 and solve., work: '$$b = \frac{\sum x_i y_i}{\sum x_i^2}$$'}
  - ask: {ja: その値はいくらか。, en: 'What is its value?'}
    ja: 積の和を、$x$ の2乗和で割る。おもり 1 kg あたりの伸び（cm）である。
    en: Divide the sum of products by the sum of squares of $x$. This is the stretch per kilogram.
    work: |
      $$\frac{<<[x * y for x, y in zip(xs, ys)]:sum>>}{<<[x * x for x in xs]:sum>>} = \frac{<<sxy>>}{<<sxx>>} = <<answer[0]>>$$
      <<scatter(xs, ys, line=[0, b], x_range=[0, 8], y_range=[0, 30], x_label="x", y_label="y")>>
  - {ja: $y_i$ は独立で分散は $\sigma^2$ なので、係数を2乗して足す。分母は <<sxx>> で、重いおもりを使うほど傾きは精密になる。, en: 'The $y_i$ are independent with variance $\sigma^2$, so square the multipliers and add. The divisor is <<sxx>>, and heavier loads give a more precise slope.', work: '$$V[b] = \frac{\sum x_i^2 \sigma^2}{(\sum x_i^2)^2} = \frac{\sigma^2}{\sum x_i^2}$$'}
