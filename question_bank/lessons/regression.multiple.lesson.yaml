words:
  area: {ja: 面積（m²）, en: area (m²)}
  rent: {ja: 家賃（万円）, en: 'rent (10,000 yen)'}
  walks: ['[[徒歩 5 分|5 min walk]]', '[[徒歩 15 分|15 min walk]]']
values:
  x1: '[20, 25, 30, 30, 35, 40]'
  x2: '[5, 5, 5, 15, 15, 15]'
  ys: '[6 + 0.2 * a - 0.4 * w for a, w in zip(x1, x2)]'
  fit: ols(ys, x1, x2)
  alone: ols(ys, x1)
  link: ols(x2, x1).coef[1]
question:
  ja: 家賃は、広さにも駅からの距離にも左右される。距離の影響を除いて、広さと家賃の関係だけを取り出せるだろうか。
  en: Rent depends both on size and on the walk to the station. Can we see the part that goes with size alone?
idea:
  - ja: 図は 6 つの部屋の面積と家賃である（架空のデータ）。全体に 1 本の直線を引くと右下がりで、広いほど安く見える。ところが、駅から徒歩 5 分の部屋どうし、15 分の部屋どうしで比べると、広いほど高い。広い部屋が駅から遠くに多いため、距離の影響が混ざっていたのである。
    en: The figure shows the area and rent of six flats (fictitious data). One line through them all slopes down, as if space made a flat cheaper. Yet among flats 5 minutes from the station, and among those 15 minutes away, larger ones cost more. The large flats tend to be far out, so the effect of distance was mixed in.
  - <<scatter(x1, ys, groups=[walks[w > 5] for w in x2], line=alone.coef, x_label=area, y_label=rent, x_range=[15, 45], y_range=[5, 11])>>
  - ja: 面積と徒歩時間を両方入れた重回帰は、「徒歩時間が同じ部屋どうしで比べた傾き」を求めてくれる。これが偏回帰係数である。
    en: A multiple regression on both area and walk gives the slope among flats with the same walk. That is a partial regression coefficient.
formula:
  - $$\hat{y} = b_0 + b_1 x_1 + b_2 x_2$$
  - ja: |
      $\hat{y}$ は予測値、$b_0$ は切片、$b_1$、$b_2$ は偏回帰係数で、残差平方和が最小になるように決める。$x_2$ を固定して $x_1$ を 1 増やすと、変わるのは $b_1 x_1$ の項だけなので、予測値は $b_1$ 増える。2 つの対象の予測値の差は、切片が消えて「係数 × 変数の差」の和になる。各変数の平均値を代入すると、$y$ の平均値になる。
      $y$ を $x$ で説明する式を求めることを「$y$ を $x$ に回帰する」という。$b_1$ は、$y$ と $x_1$ をそれぞれ $x_2$ に回帰した残差どうしの傾きに等しい。偏相関係数と同じく、$x_2$ で説明できる分を先に除いている。除かずに $x_1$ だけで単回帰すると、傾きは次のようになる。
    en: |
      $\hat{y}$ is the fitted value, $b_0$ the intercept, and $b_1$ and $b_2$ the partial coefficients, chosen to minimise the residual sum of squares. Raise $x_1$ by 1 with $x_2$ fixed and only the term $b_1 x_1$ moves, so the prediction rises by $b_1$. Two predictions differ by the sum of coefficient × difference, as the intercept cancels. At the predictors' means, the prediction is the mean of $y$.
      To regress $y$ on $x$ is to fit an equation that explains $y$ by $x$. Regress $y$ and $x_1$ each on $x_2$, and $b_1$ is the slope between the two sets of residuals. As in partial correlation, what $x_2$ explains is taken out first. If it is left in, the slope on $x_1$ alone is
  - $$b_1 + b_2 \times \frac{s_{12}}{s_1^2}$$
  - ja: $s_{12}$ は $x_1$ と $x_2$ の共分散、$s_1$ は $x_1$ の標準偏差である。分数は「$x_1$ が 1 大きいと $x_2$ が平均してどれだけ大きいか」で、その分の影響が上乗せされる。$x_1$ と $x_2$ の相関が 0 なら、上乗せはない。また、係数は「$y$ の単位 ÷ $x_1$ の単位」をもつので、次のように変わる（$c$、$d$ は正の数、$s_y$ は $y$ の標準偏差）。
    en: Here $s_{12}$ is the covariance of $x_1$ and $x_2$, and $s_1$ the SD of $x_1$. The fraction is how much $x_2$ rises, on average, per unit of $x_1$, and its effect is added on. If their correlation is 0, nothing is added. A coefficient is in units of $y$ per unit of $x_1$, so it changes as follows ($c$ and $d$ are positive, and $s_y$ is the SD of $y$).
  - |
    | [[操作|Change]] | [[新しい係数|New coefficient]] |
    | [[$y$ を $c$ 倍、$x_1$ を $d$ 倍|$y$ times $c$, $x_1$ times $d$]] | $b_1 \times c / d$ |
    | [[$x_1$ に定数を足す|add a constant to $x_1$]] | $b_1$ |
    | [[すべて標準化する|standardise all]] | $b_1 \times s_1 / s_y$ |
  - ja: 単位を変えると、係数の標準誤差も同じ倍率で変わるので、t 値は変わらない。同様に、$x_1$ だけが 5 大きいときの差 $5b_1$ の信頼区間は、$b_1$ の区間の中心と幅をどちらも 5 倍して作る。
    en: New units scale the coefficient's standard error by the same factor, so the t value is unchanged. Likewise, for the difference $5b_1$ when $x_1$ alone is 5 higher, multiply both the centre and the width of the confidence interval for $b_1$ by 5.
example:
  - ja: 図のデータで、面積を $x_1$、徒歩時間を $x_2$ とすると、重回帰式は次のとおりである。
    en: For the flats above, with area $x_1$ and walk $x_2$, the equation is
    work: $$\hat{y} = <<fit.coef[0]>> + <<fit.coef[1]>>x_1 + <<fit.coef[2]>>x_2$$
  - ja: 部屋 A は部屋 B より 10 m² 広く、駅から 4 分遠い。広さの分を足し、遠さの分を引くと、予測家賃の差（万円）が出る。
    en: Flat A is 10 m² larger than flat B, and 4 minutes further out. Add for the space and take off for the walk, and A's predicted rent is higher, in 10,000 yen, by
    work: $$<<fit.coef[1]>> \times 10 + <<fit.coef[2]>> \times 4 = <<fit.coef[1] * 10 + fit.coef[2] * 4>>$$
  - ja: このデータでは、1 m² 広いと平均して <<link>> 分遠い。そのため、面積だけの単回帰では傾きの符号が逆になる。これが図の直線である。
    en: In these data each extra m² comes with <<link>> minutes more walking, on average. So the slope on area alone has the opposite sign. This is the line in the figure.
    work: $$<<fit.coef[1]>> + <<fit.coef[2]>> \times <<link>> = <<alone.coef[1]>>$$
trap:
  ja: 係数の大きさは重要度ではない。徒歩時間を秒で測れば、係数は 60 分の 1 になる。比べるなら標準化した係数を使う。また、固定できるのは式に入れた変数だけなので、観察したデータの係数が因果関係を表すとは限らない。
  en: A larger coefficient need not mean a more important predictor. Measure the walk in seconds and its coefficient is divided by 60, so compare standardised coefficients. Also, only the variables in the equation are held fixed, so a coefficient from observed data need not be causal.
summary:
  ja: |
    - 偏回帰係数は、他の変数を固定して、その変数が 1 大きいときの予測値の差である。
    - 予測値の差は「係数 × 変数の差」の和である。
    - 説明変数どうしに相関があると、単回帰の傾きとは符号さえ違うことがある。
  en: |
    - A partial coefficient is the change in prediction per unit, with the other variables fixed.
    - Predictions differ by the sum of coefficient × difference.
    - If the predictors are correlated, even its sign can differ from the simple slope's.
terms:
  - ja: 偏回帰係数
    en: partial regression coefficient
    reading: へんかいきけいすう
    covers: [他の変数を固定した効果, 標準偏回帰係数]
    means:
      ja: 他の説明変数を固定して、その変数が 1 大きいときの予測値の差。全変数を標準化して求めたものを標準偏回帰係数という。
      en: The change in prediction per unit of one predictor, with the others fixed. With every variable standardised, it is the standardised coefficient.
