words:
  titles: ['[[平均値で見積もる|Using the mean]]', '[[回帰直線で見積もる|Using the line]]']
values:
  xs: '[1, 2, 3, 4, 5]'
  ys: '[2, 8, 6, 4, 10]'
  a: 2.4
  b: 1.2
  fitted: '[a + b * x for x in xs]'
  es: '[y - f for y, f in zip(ys, fitted)]'
  total: sum_squares(ys)
  res: dot(es, es)
  reg: sum_squares(fitted)
question:
  ja: 回帰直線は、どんなデータにも引けてしまう。引いた直線がどのくらい役に立つのかを、1 つの数で表せないだろうか。
  en: A regression line can be drawn through any data at all. Can one number say how useful it is?
idea:
  - ja: ある人の得点 $y$ を当てたい。何も知らなければ、全員に平均値を答えるしかない（1 つ目の図）。勉強時間 $x$ を知っていれば、回帰直線で答えられる（2 つ目の図）。データは架空のものである。
    en: Suppose that we must guess someone's score $y$. Knowing nothing, we can only answer the mean for everyone (first figure). Knowing the hours of study $x$, we can use the regression line (second figure). The data are fictitious.
  - <<side_by_side(scatter(xs, ys, line=[mean(ys), 0], x_range=[0, 6], y_range=[0, 12]), scatter(xs, ys, line=[a, b], x_range=[0, 6], y_range=[0, 12]), titles=titles)>>
  - ja: 外れの大きさを、線からの縦のずれの2乗和で測る。平均値で答えたときの外れを総平方和、直線で答えても残る外れを残差平方和という。その差、つまり直線のおかげで減った分が回帰平方和である。減った割合を決定係数 $R^2$ といい、「$y$ の変動のうち直線で説明される割合」と読む。
    en: Measure the misses by adding the squared vertical gaps. With the mean, that is the total sum of squares. What remains with the line is the residual sum of squares. The difference, which the line has saved, is the regression sum of squares. The share saved is R-squared, $R^2$, read as "the share of the variation in $y$ that the line explains".
slider:
  text:
    ja: 直線はそのままで、残差の大きさだけを変えてみよう。残差が 0 なら $R^2$ は 1 で、残差が大きいほど 0 に近づく。
    en: Keep the line and change only the size of the residuals. With none, $R^2$ is 1; as they grow it falls towards 0.
  name: k
  label: {ja: 残差の倍率, en: Scale of the residuals}
  values: '[0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 2]'
  start: 0.5
  show:
    - <<scatter(xs, [f + k * e for f, e in zip(fitted, es)], line=[a, b], x_range=[0, 6], y_range=[0, 12])>>
    - $R^2 = \frac{<<reg>>}{<<reg>> + <<k^2 * res>>} = <<reg / (reg + k^2 * res):.2f>>$
formula:
  - |
    $$\sum (y - \bar{y})^2 = \sum (\hat{y} - \bar{y})^2 + \sum (y - \hat{y})^2$$
    $$R^2 = \frac{\text{[[回帰平方和|regression]]}}{\text{[[総平方和|total]]}} = 1 - \frac{\text{[[残差平方和|residual]]}}{\text{[[総平方和|total]]}}$$
  - ja: |
      $y$ は観測値、$\hat{y}$ は予測値、$\bar{y}$ は平均値で、1 行目は「総平方和 = 回帰平方和 + 残差平方和」である。これを変動の分解という。各人の偏差は、平均値から直線までと、直線から点までの和である。切片のある最小二乗法では残差と予測値の相関が 0 なので、2乗して足すと積の項が消える。全体を人数 $n$ で割れば、$y$ の分散 = 予測値の分散 + 残差の分散となる。
      - 説明変数が 1 つなら、$R^2$ は相関係数 $r$ の2乗である。だから、単位を変えても $x$ と $y$ を入れ替えても変わらない。観測値と予測値の相関係数は、$r$ の絶対値になる。観測値は残差を含むので、観測値と残差の相関係数は 0 ではなく $\sqrt{1 - R^2}$ である。
      - 総平方和は、$n - 1$ で割った $y$ の分散の $n - 1$ 倍である。残差平方和は、総平方和の $1 - r^2$ 倍である。
      - 回帰平方和は $b^2 \times S_{xx}$ である（$b$ は傾き、$S_{xx}$ は $x$ の偏差平方和）。傾きと残差平方和が同じなら、$x$ が広く散らばるほど $R^2$ は大きい。
    en: |
      Here $y$ is observed, $\hat{y}$ fitted and $\bar{y}$ the mean, so the first line splits the variation as total = regression + residual. Each deviation is the step from the mean to the line plus the step from the line to the point. With least squares and an intercept, residuals and fitted values are uncorrelated, so the cross term vanishes on squaring and adding. Divided by the number of cases $n$, it says that the variance of $y$ is that of the fitted values plus that of the residuals.
      - With one predictor, $R^2$ is the square of the correlation $r$. So it is unchanged by new units, or by swapping $x$ and $y$. The correlation of observed and fitted values is the absolute value of $r$. Observed values contain the residuals, so their correlation with them is not 0 but $\sqrt{1 - R^2}$.
      - The total is $n - 1$ times the variance of $y$ with divisor $n - 1$. The residual sum is $1 - r^2$ times the total.
      - The regression sum is $b^2 \times S_{xx}$, for slope $b$ and the sum of squared deviations $S_{xx}$ of $x$. For the same slope and residual sum, a wider spread of $x$ gives a larger $R^2$.
example:
  - ja: 上の 5 人では、平均値は <<mean(ys)>>、回帰直線は $\hat{y} = <<a>> + <<b>>x$ である。偏差を 2 つに分け、行ごとに2乗して足す。
    en: For the five people above, the mean is <<mean(ys)>> and the line is $\hat{y} = <<a>> + <<b>>x$. Split each deviation in two, and add the squares along each row.
    work: |
      | $x$ | <<xs>> | [[2乗和|Squares]] |
      | $y - \bar{y}$ | <<deviations(ys)>> | <<total>> |
      | $\hat{y} - \bar{y}$ | <<deviations(fitted)>> | <<reg>> |
      | $y - \hat{y}$ | <<es>> | <<res>> |
  - ja: 確かに $<<reg>> + <<res>> = <<total>>$ である。得点の変動の <<reg / total:%>> が勉強時間で説明される。傾きが正なので、相関係数は正の平方根である。
    en: Indeed $<<reg>> + <<res>> = <<total>>$. Hours of study explain <<reg / total:%>> of the variation in scores. The slope is positive, so the correlation is the positive root.
    work: $$R^2 = \frac{<<reg>>}{<<total>>} = <<reg / total>>, \quad r = \sqrt{<<reg / total>>} = <<cor(xs, ys)>>$$
trap:
  ja: $R^2$ から $r$ を求めるときは、符号を傾きに合わせる。$R^2 = 0.64$ で傾きが負なら $r = -0.8$ である。また、$R^2$ が大きくても、関係が直線だとも、因果関係があるともいえない。
  en: In going from $R^2$ to $r$, take the sign of the slope. If $R^2 = 0.64$ and the line falls, $r = -0.8$. And a large $R^2$ shows neither that the relation is straight nor that it is causal.
summary:
  ja: |
    - 総平方和 = 回帰平方和 + 残差平方和である。
    - 決定係数は回帰平方和 ÷ 総平方和で、0 から 1 の値をとる。
    - 説明変数が 1 つなら $R^2 = r^2$ である。
  en: |
    - The sums of squares split as total = regression + residual.
    - $R^2$ is regression over total, and runs from 0 to 1.
    - With one predictor, $R^2 = r^2$.
terms:
  - ja: 決定係数
    en: R-squared
    reading: けっていけいすう
    also: [寄与率, coefficient of determination]
    covers: [相関係数の2乗]
    means:
      ja: 回帰平方和 ÷ 総平方和。説明変数が 1 つなら、相関係数の2乗に等しい。
      en: The regression sum of squares over the total. With one predictor it is the square of the correlation.
  - ja: 総平方和
    en: total sum of squares
    reading: そうへいほうわ
    also: [全平方和, 全変動, 総変動]
    covers: [変動の分解]
    means:
      ja: 観測値と全体の平均値の差の2乗和。回帰平方和と残差平方和に分解される。
      en: The sum of squared gaps between the observations and their overall mean. It splits into a regression part and a residual part.
  - ja: 回帰平方和
    en: regression sum of squares
    reading: かいきへいほうわ
    also: [回帰変動, 回帰による平方和]
    means:
      ja: 予測値と平均値の差の2乗和。
      en: The sum of squared gaps between the fitted values and the mean.
  - ja: 残差平方和
    en: residual sum of squares
    reading: ざんさへいほうわ
    also: [残差変動, 残差2乗和]
    means:
      ja: 残差の2乗和。
      en: The sum of the squared residuals.
