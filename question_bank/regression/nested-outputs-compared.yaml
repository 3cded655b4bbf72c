title: {ja: 入れ子の 2 つのモデルの出力を比べる, en: Comparing the outputs of nested models}
topic: regression.adjusted-r2
level: 2
terms: [モデルの比較, 自由度調整（修正）済み決定係数]
reading: true
data: {plant: ammonia-plant.csv}
draw:
  rows: sample(plant, integer(15, 19))
  y: column(rows, "loss")
  air: column(rows, "air_flow")
  temp: column(rows, "water_temp")
given:
  ma: summary(ols(y, air, temp), ["air", "temp"], hide=["f", "f_p"])
  mb: summary(ols(y, air, temp, column(rows, "acid")), ["air", "temp", "acid"], hide=["f", "f_p"])
steps:
  n: ma.df + 3
  ra: ma.sigma^2 * ma.df
  rb: mb.sigma^2 * mb.df
require:
  - abs(ma.adj_r2 - mb.adj_r2) > 0.0008 and mb.r2 - ma.r2 > 0.001
  - abs(mb.p[2] - 0.01) > 0.001
text:
  - ja: ある硝酸工場の 21 日分の操業記録から一部の日を選び、アンモニアの損失率（%）を、空気流量 air、冷却水温度 temp、酸濃度 acid（%）で説明した。モデル A と B には同じ日のデータを用いた。
    en: On some of 21 recorded days at a nitric acid plant, the ammonia lost (%) was regressed on air flow, cooling water temperature and acid concentration (%). Models A and B use the same days.
  - <<compare(ma, mb)>>
  - {ja: この結果について、最も適切なものを一つ選べ。, en: 'Which statement is the most appropriate?'}
answer:
  sentence:
    - claim: {ja: 自由度調整済み決定係数を基準にすると、モデル A が選ばれる。, en: Adjusted R-squared chooses model A.}
      opposite: {ja: 自由度調整済み決定係数を基準にすると、モデル B が選ばれる。, en: Adjusted R-squared chooses model B.}
      holds: ma.adj_r2 > mb.adj_r2
      mistake: r2-for-adjusted
      why: {ja: Adjusted R-squared は A が <<ma.adj_r2>>、B が <<mb.adj_r2>> で、大きい方を選ぶ。, en: 'Adjusted R-squared is <<ma.adj_r2>> for A and <<mb.adj_r2>> for B, and the larger wins.'}
      feedback: {ja: Multiple R-squared や acid の p 値では決まらない。Adjusted の値どうしを比べる。, en: Neither Multiple R-squared nor the p-value of acid decides. Compare the two Adjusted values.}
    - right: {ja: 残差平方和は、モデル B の方がモデル A より小さい。, en: The residual sum of squares is smaller in B than in A.}
      wrong: {ja: 残差平方和は、モデル A の方がモデル B より小さい。, en: The residual sum of squares is smaller in A than in B.}
      mistake: ss-for-ms
      why: {ja: '残差の標準誤差の2乗に自由度を掛けると、A は <<ra:.3f>>、B は <<rb:.3f>> である。', en: 'The squared residual standard error times its degrees of freedom is <<ra:.3f>> for A and <<rb:.3f>> for B.'}
      feedback: {ja: 残差の標準誤差は自由度で割った後の値で、大小が逆になりうる。残差平方和は、決定係数が大きい方で小さい。, en: The residual standard errors are divided by degrees of freedom and may rank the other way. The larger R-squared has the smaller sum.}
    - right: {ja: 分析に用いたのは <<n>> 日分のデータである。, en: The analysis used <<n>> days.}
      wrong: {ja: 分析に用いたのは <<n - 1>> 日分のデータである。, en: The analysis used <<n - 1>> days.}
      mistake: intercept-df-forgotten
      why: {ja: モデル A の残差の自由度に係数の個数を足すと、$<<ma.df>> + 3 = <<n>>$ である。, en: 'The residual degrees of freedom of A plus its coefficients are $<<ma.df>> + 3 = <<n>>$.'}
      feedback: {ja: 係数には切片も数える。どちらのモデルから求めても同じ日数になる。, en: Count the intercept among the coefficients. Either model gives the same number.}
    - claim: {ja: モデル B で、temp の係数の両側 p 値は 0.01 より小さい。, en: In B the two-sided p-value of temp is below 0.01.}
      opposite: {ja: モデル B で、temp の係数の両側 p 値は 0.01 より大きい。, en: In B the two-sided p-value of temp is above 0.01.}
      holds: mb.p[2] < 0.01
      mistake: wrong-cell
      why: {ja: 'モデル B の temp の行の p 値は <<mb.p[2]>> である。', en: 'The row of temp in B has a p-value of <<mb.p[2]>>.'}
      feedback: {ja: temp の行は 2 つある。モデルが違えば p 値も違うので、B の表を読む。, en: There are two rows for temp and their p-values differ. Read the table of B.}
    - right: {ja: モデル B の air の係数は、temp と acid を固定したときの、air 1 単位あたりの予測値の差である。, en: In B the coefficient of air is the change in prediction per unit with temp and acid fixed.}
      wrong: {ja: モデル A の air の係数は、temp と acid を固定したときの、air 1 単位あたりの予測値の差である。, en: In A the coefficient of air is the change in prediction per unit with temp and acid fixed.}
      mistake: partial-for-simple
      why: {ja: acid を固定しているのは、acid を含むモデル B である。モデル A が固定するのは temp だけである。, en: 'It is B, which includes acid, that holds it fixed. A fixes temp alone.'}
      feedback: {ja: 同じ名前の係数でも、一緒に入れた変数によって意味が変わる。, en: What a coefficient means depends on which other variables are in the model.}
    - right: {ja: 帰無仮説「モデル A で十分である」は、モデル B の acid の行の t 値で検定できる。, en: The null hypothesis that A is enough is tested by the t value of acid in B.}
      wrong: {ja: 帰無仮説「モデル A で十分である」は、モデル B の回帰全体の F 値で検定できる。, en: The null hypothesis that A is enough is tested by the overall F value of B.}
      mistake: overall-for-individual
      why: {ja: 'モデル B で acid の係数を 0 とおくとモデル A になるので、acid の t 値 <<mb.t[3]>> で検定する。', en: 'B with a coefficient of 0 for acid is A, so the test is the t value of acid, <<mb.t[3]>>.'}
      feedback: {ja: 回帰全体の F 検定が比べる相手は、モデル A ではなく、切片だけのモデルである。, en: 'The overall F compares B with the intercept alone, not with A.'}
solution:
  - {ja: モデル B は、モデル A に acid を加えたものである。変数を加えると必ずよくなる指標と、自由度の減少も考える指標を区別する。記述がどちらのモデルの、どの欄のことかも確かめる。, en: 'B is A with acid added. Tell the measures that an extra predictor is bound to improve from those that charge for its degree of freedom, and check which model each statement is about.'}
