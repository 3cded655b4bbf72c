title: {ja: ダミー変数と得点化の違い, en: Dummies against a single score}
topic: regression.dummy
level: 3
terms: [ダミー変数を用いた回帰, 基準カテゴリ]
words:
  axes:
    - {ja: 級, en: level}
    - {ja: 平均点, en: mean score}
given:
  m: integer(5, 12)
  y1: integer(40, 55)
  y2: y1 + integer(2, 16)
  y3: y2 + integer(2, 16)
steps:
  slope: (y3 - y1) / 2
  middle: (y1 + y2 + y3) / 3
  n: 3 * m
require:
  - abs(y2 - middle) >= 1
text:
  ja: |
    初級、中級、上級の講座の受講者 <<m>> 人ずつに同じ試験を行うと、平均点は順に <<y1>>、<<y2>>、<<y3>> であった（架空のデータ）。全員の得点に、切片をもつ次の 2 つのモデルを最小二乗法で当てはめる。
    - モデル D は、初級を基準とし、中級と上級のダミー変数を説明変数とする。
    - モデル S は、初級 = 1、中級 = 2、上級 = 3 とした 1 つの変数を説明変数とする。
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    The same test was taken by <<m>> students from each of a beginner, an intermediate and an advanced course, and the three means were <<y1>>, <<y2>> and <<y3>> (fictitious data). Two models, each with an intercept, are fitted to all the scores by least squares.
    - Model D has dummies for intermediate and advanced, with beginner as the baseline.
    - Model S has one predictor, coded beginner = 1, intermediate = 2, advanced = 3.
    Which of the statements are correct?
answer:
  statements:
    - right:
        ja: モデル D の上級のダミー変数の係数は <<y3 - y1>> である。
        en: In model D the advanced dummy has coefficient <<y3 - y1>>.
      wrong:
        ja: モデル D の上級のダミー変数の係数は <<y3 - y2>> である。
        en: In model D the advanced dummy has coefficient <<y3 - y2>>.
      mistake: baseline-misread
      why:
        ja: モデル D の予測値は各群の平均で、係数は基準の初級との差 $<<y3>> - <<y1>> = <<y3 - y1>>$ である。
        en: Model D fits each group's mean, and the coefficient is the difference from the baseline, $<<y3>> - <<y1>> = <<y3 - y1>>$.
      feedback: {ja: ダミー変数の係数は、1 つ下の級との差ではなく、基準との差である。, en: A dummy is measured from the baseline and not from the next level down.}
    - right:
        ja: モデル D の切片は <<y1:.1f>> である。
        en: Model D's intercept is <<y1:.1f>>.
      wrong:
        ja: モデル D の切片は <<middle:.1f>> である。
        en: Model D's intercept is <<middle:.1f>>.
      mistake: baseline-misread
      why:
        ja: 切片は、ダミー変数がすべて 0 である初級の平均 <<y1>> である。
        en: The intercept is the mean of the group whose dummies are all 0, the beginners, which is <<y1>>.
      feedback: {ja: 切片は全体の平均ではない。ダミー変数に 0 を代入すると、どの群になるかを考える。, en: The intercept is not the overall mean. Ask which group has 0 for both dummies.}
    - right:
        ja: モデル S では、初級と中級の予測値の差は、中級と上級の予測値の差に等しい。
        en: In model S the fitted step from beginner to intermediate equals that from intermediate to advanced.
      wrong:
        ja: モデル D では、初級と中級の予測値の差は、中級と上級の予測値の差に等しい。
        en: In model D the fitted step from beginner to intermediate equals that from intermediate to advanced.
      mistake: scale-level-confused
      why:
        ja: 1、2、3 の得点化は等間隔を仮定し、差はどちらも <<slope>> になる。モデル D の差は <<y2 - y1>> と <<y3 - y2>> である。
        en: Coding 1, 2, 3 forces equal steps, both <<slope>>. Model D's steps are <<y2 - y1>> and <<y3 - y2>>.
      feedback: {ja: 傾きが 1 つしかないモデルでは、1 段階の差も 1 通りである。ダミー変数は群ごとに別の係数をもつ。, en: A model with one slope has one size of step. Dummies give each group its own coefficient.}
    - claim:
        ja: 中級の予測値は、モデル S の方がモデル D より大きい。
        en: Model S fits a higher value for the intermediate course than model D does.
      opposite:
        ja: 中級の予測値は、モデル S の方がモデル D より小さい。
        en: Model S fits a lower value for the intermediate course than model D does.
      holds: middle > y2
      mistake: least-squares-misread
      why:
        ja: モデル S の直線は平均の点を通るので、中級の予測値は全体の平均 <<middle:.1f>> である。モデル D では中級の平均 <<y2>> である。
        en: The intermediate code, 2, is the mean of the predictor, so there model S fits the overall mean score, <<middle:.1f>>. Model D fits the group's mean, <<y2>>.
      feedback: {ja: 直線は 3 つの群の平均をすべては通れない。中級の 2 は説明変数の平均であることを使う。, en: A line cannot pass through all three means. Use the fact that 2 is the mean of the predictor.}
    - right:
        ja: 決定係数は、モデル D の方がモデル S より大きい。
        en: Model D has a larger R-squared than model S.
      wrong:
        ja: 決定係数は、モデル D の方がモデル S より小さい。
        en: Model D has a smaller R-squared than model S.
      mistake: least-squares-misread
      why:
        ja: モデル S は、モデル D に等間隔の制約を加えたものである。3 つの平均は等間隔でないので、残差平方和はモデル S の方が大きい。
        en: Model S is model D restricted to equal steps. The three means are not equally spaced, so S has the larger residual sum of squares.
      feedback: {ja: 各群の残差平方和を最小にするのは、その群の平均である。それを予測値にできるのはどちらかを考える。, en: Within a group its own mean gives the least residual sum. Ask which model can fit those means.}
    - right:
        ja: モデル D の残差の自由度は <<n - 3>> である。
        en: Model D has <<n - 3>> residual degrees of freedom.
      wrong:
        ja: モデル D の残差の自由度は <<n - 2>> である。
        en: Model D has <<n - 2>> residual degrees of freedom.
      mistake: dummy-count-wrong
      why:
        ja: モデル D は切片と 2 つのダミー変数の係数を推定するので、$<<n>> - 3 = <<n - 3>>$ である。
        en: Model D estimates an intercept and two dummy coefficients, leaving $<<n>> - 3 = <<n - 3>>$.
      feedback: {ja: 元の変数は「級」の 1 つだが、自由度は推定した係数の個数だけ減る。, en: The course is one variable but each estimated coefficient costs a degree of freedom.}
    - right:
        ja: モデル S の傾きは <<slope:.1f>> である。
        en: Model S has slope <<slope:.1f>>.
      wrong:
        ja: モデル S の傾きは <<y2 - y1:.1f>> である。
        en: Model S has slope <<y2 - y1:.1f>>.
      mistake: coefficient-misread
      why:
        ja: 人数が等しく、説明変数の偏差は −1、0、1 なので、傾きは $(<<y3>> - <<y1>>)/2 = <<slope>>$ である。
        en: The groups are equal in size and the predictor's deviations are −1, 0 and 1, so the slope is $(<<y3>> - <<y1>>)/2 = <<slope>>$.
      feedback: {ja: 傾きは初級と中級の差だけでは決まらない。2 つの段階の差の平均になる。, en: The first step alone does not fix the slope. It is the mean of the two steps.}
solution:
  - {ja: ダミー変数は、その群なら 1、他は 0 をとる変数である。2 つのモデルが 3 つの群にどんな予測値を与えるかを考え、記述と照らし合わせる。, en: 'A dummy is 1 in its own group and 0 elsewhere. Work out what each model fits for the three groups, and check the statements against that.'}
  - ja: モデル D は各群の平均をそのまま予測値にする。モデル S は 3 つの平均（図の点）に 1 本の直線を当てはめる。
    en: Model D fits each group by its own mean. Model S fits one line to the three means, the points below.
    work: <<scatter([1, 2, 3], [y1, y2, y3], line=[middle - 2 * slope, slope], x_range=[0, 4], x_label=axes[0], y_label=axes[1])>>
