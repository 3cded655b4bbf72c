title: {ja: 切片のない回帰で成り立つ等式, en: Which identities hold without an intercept}
topic: regression.residuals
level: 3
terms: [残差プロット]
given:
  n: integer(10, 30)
text:
  - ja: <<n>> 組のデータ $(x_i, y_i)$ に、次の 2 つのモデルを最小二乗法で当てはめる。$x_i$ の値は 2 種類以上あるとする。
    en: Two models are fitted by least squares to <<n>> pairs $(x_i, y_i)$, in which the $x_i$ are not all equal.
  - |
    - [[モデル A（切片あり）|Model A (with an intercept)]] $y = \alpha + \beta x + \varepsilon$
    - [[モデル B（切片なし）|Model B (without one)]] $y = \beta x + \varepsilon$
  - ja: 各モデルの予測値を $\hat{y}_i$、残差を $e_i = y_i - \hat{y}_i$ とする。記述Ⅰ〜Ⅲは、どんなデータでも成り立つときに正しいとする。その正誤について、最も適切なものを一つ選べ。
    en: In each model, $\hat{y}_i$ is a fitted value and $e_i = y_i - \hat{y}_i$ a residual. A statement is correct if it holds whatever the data. Which of the statements are correct?
answer:
  statements:
    - right: {ja: モデル A では、残差の和 $\sum e_i$ は 0 である。, en: In model A the sum of the residuals $\sum e_i$ is 0.}
      wrong: {ja: モデル B では、残差の和 $\sum e_i$ は 0 である。, en: In model B the sum of the residuals $\sum e_i$ is 0.}
      group: sum
      mistake: condition-overlooked
      why: {ja: 和が 0 という条件は切片から出るので、モデル A で成り立つ。モデル B では、上の例で和が 0.2 になる。, en: 'The zero sum comes from the intercept, so it holds in A. For B the example above has a sum of 0.2.'}
      feedback: {ja: 残差の和を 0 にできるのは、直線を上下に動かせるからである。原点を通る直線は回転しかできない。, en: The sum is made 0 by moving the line up or down. A line through the origin can only turn.}
    - right: {ja: モデル B では、$\sum x_i e_i = 0$ である。, en: 'In model B, $\sum x_i e_i = 0$.'}
      wrong: {ja: 'モデル B では、$\sum (x_i - \bar{x}) e_i = 0$ である（$\bar{x}$ は平均）。', en: 'In model B, $\sum (x_i - \bar{x}) e_i = 0$, where $\bar{x}$ is the mean.'}
      mistake: least-squares-misread
      why: {ja: '$\sum x_i e_i = 0$ は傾きから出る条件で、モデル B でも成り立つ。$x_i$ から平均を引くと $-\bar{x}\sum e_i$ が残り、これは 0 とは限らない。', en: '$\sum x_i e_i = 0$ comes from the slope and holds in B. Centring $x_i$ leaves $-\bar{x}\sum e_i$, which need not be 0.'}
      feedback: {ja: 切片を除いて失われる条件は 1 つだけである。その式を導くのに、残差の和が 0 であることを使うかを調べる。, en: Dropping the intercept loses just one condition. See whether the identity needs the residuals to sum to 0.}
    - right: {ja: 'モデル B では、$\sum \hat{y}_i e_i = 0$ である。', en: 'In model B, $\sum \hat{y}_i e_i = 0$.'}
      wrong: {ja: モデル B では、$\sum y_i e_i = 0$ である。, en: 'In model B, $\sum y_i e_i = 0$.'}
      mistake: fitted-for-observed
      why: {ja: '予測値は $x_i$ の定数倍なので $\sum \hat{y}_i e_i = 0$ である。観測値を掛けた $\sum y_i e_i$ は、残差平方和に等しい。', en: 'The fitted values are a multiple of $x_i$, so $\sum \hat{y}_i e_i = 0$. With the observed values, $\sum y_i e_i$ is the residual sum of squares.'}
      feedback: {ja: 予測値と観測値を区別する。観測値は、残差そのものを含んでいる。, en: Tell fitted from observed values. An observed value contains its residual.}
    - right: {ja: モデル A では、予測値の平均は観測値 $y_i$ の平均に等しい。, en: In model A the fitted values have the mean of the observed $y_i$.}
      wrong: {ja: モデル B では、予測値の平均は観測値 $y_i$ の平均に等しい。, en: In model B the fitted values have the mean of the observed $y_i$.}
      group: sum
      mistake: condition-overlooked
      why: {ja: 2 つの平均の差は残差の平均である。モデル A では 0 だが、モデル B では上の例で 0.1 になる。, en: 'The two means differ by the mean residual. That is 0 in A, but 0.1 for B in the example above.'}
      feedback: {ja: 「回帰直線は平均の点を通る」は、切片があるときの性質である。, en: That the line passes through the means is a property of a model with an intercept.}
    - right: {ja: 'モデル B では、$\sum y_i^2 = \sum \hat{y}_i^2 + \sum e_i^2$ である。', en: 'In model B, $\sum y_i^2 = \sum \hat{y}_i^2 + \sum e_i^2$.'}
      wrong: {ja: 'モデル B では、$y_i$ の偏差平方和は、$\hat{y}_i$ の偏差平方和と $\sum e_i^2$ の和である。', en: 'In model B the sum of squared deviations of $y_i$ is that of $\hat{y}_i$ plus $\sum e_i^2$.'}
      mistake: sums-of-squares-confused
      why: {ja: '$\sum \hat{y}_i e_i = 0$ なので、0 のまわりの平方和は分解できる。偏差平方和は、上の例で $y_i$ が 0、予測値が 0.18、残差平方和が 0.2 となり、合わない。', en: 'As $\sum \hat{y}_i e_i = 0$, squares about 0 split. Deviations do not, and in the example give 0 for $y_i$ against 0.18 plus 0.2.'}
      feedback: {ja: 平方和を 0 のまわりでとるか、平均のまわりでとるかを見る。平均のまわりの分解には切片が要る。, en: See whether the squares are about 0 or about the mean. The split about the mean needs an intercept.}
    - right: {ja: モデル A の残差平方和は、モデル B の残差平方和以下である。, en: The residual sum of squares of A is at most that of B.}
      wrong: {ja: モデル B の残差平方和は、モデル A の残差平方和以下である。, en: The residual sum of squares of B is at most that of A.}
      mistake: direction-reversed
      why: {ja: モデル A は切片が 0 の直線も選べるので、その残差平方和はモデル B の値以下である。, en: 'Model A may choose an intercept of 0, so its residual sum is at most that of B.'}
      feedback: {ja: 簡単なモデルほど当てはまるわけではない。選べる直線が多いのはどちらかを考える。, en: Simpler does not mean closer. Ask which model has more lines to choose from.}
    - right: {ja: モデル B の残差の自由度は <<n - 1>> である。, en: Model B has <<n - 1>> residual degrees of freedom.}
      wrong: {ja: モデル B の残差の自由度は <<n - 2>> である。, en: Model B has <<n - 2>> residual degrees of freedom.}
      mistake: df-off
      why: {ja: 推定する係数は傾きの 1 個なので、$<<n>> - 1 = <<n - 1>>$ である。, en: 'One coefficient is estimated, leaving $<<n>> - 1 = <<n - 1>>$.'}
      feedback: {ja: 「単回帰なら 2 を引く」と覚えず、推定した係数の個数を数える。, en: Do not subtract 2 by habit. Count the coefficients estimated.}
solution:
  - {ja: 最小二乗法では、残差平方和を各係数で微分して 0 とおく。係数 1 つにつき、残差が満たす条件が 1 つ得られる。各記述がどの条件から導かれるかを考える。, en: 'Least squares sets the derivative of the residual sum with respect to each coefficient to 0, which gives one condition on the residuals for each. Ask which condition a statement needs.'}
  - {ja: 切片からは $\sum e_i = 0$、傾きからは $\sum x_i e_i = 0$ が得られる。モデル B にあるのは後者だけである。, en: 'The intercept gives $\sum e_i = 0$, and the slope $\sum x_i e_i = 0$. Model B has the second alone.'}
  - ja: 小さな例で確かめられる。2 点 (1, 1)、(2, 1) にモデル B を当てはめると、傾きは $\sum x_i y_i / \sum x_i^2$ で 0.6 である。予測値は 0.6 と 1.2、残差は 0.4 と −0.2 になる。
    en: A small example is a check. For the points (1, 1) and (2, 1), model B has slope $\sum x_i y_i / \sum x_i^2$, which is 0.6. The fitted values are 0.6 and 1.2, and the residuals 0.4 and −0.2.
    work: <<scatter([1, 2], [1, 1], line=[0, 0.6], x_range=[0, 3], y_range=[0, 2], x_label="x", y_label="y")>>
