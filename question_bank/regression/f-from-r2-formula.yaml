title: {ja: 決定係数から F 統計量を作る, en: The F statistic from R-squared}
topic: regression.f-test
level: 1
terms: [F値]
given:
  n: integer(15, 60)
  k: integer(2, 6)
  r2: decimal(0.21, 0.79, 0.01)
steps:
  df: n - k - 1
  f: (r2 / k) / ((1 - r2) / df)
require:
  - r2 != 0.5
text:
  ja: 標本サイズ <<n>> の架空のデータに、切片と <<k>> 個の説明変数をもつ重回帰モデルを当てはめたところ、決定係数は <<r2>> であった。帰無仮説「偏回帰係数はすべて 0 である」を検定する F 統計量を求める式として、最も適切なものを一つ選べ。
  en: A regression with an intercept and <<k>> predictors, fitted to <<n>> fictitious observations, has an R-squared of <<r2>>. Which is the F statistic for the null hypothesis that all the partial regression coefficients are 0?
answer:
  formula: \frac{<<share>> / <<top>>}{<<rest>> / <<bottom>>}
  equals: f
  pieces:
    share:
      right: <<r2>>
      mistakes:
        extra-square:
          value: <<r2>>^2
          why:
            ja: 決定係数はそのまま、回帰平方和の総平方和に対する割合である。2乗しない。
            en: R-squared is already the regression's share of the total sum of squares, so it is not squared.
    rest:
      right: (1 - <<r2>>)
      mistakes:
        sums-of-squares-confused:
          value: 1
          why:
            ja: 分母に総平方和の割合 1 を置いている。F 統計量の分母は残差の割合 $1 - R^2$ から作る。
            en: This puts the total's share, 1, in the denominator. F divides by the residual's share, $1 - R^2$.
    top:
      right: <<k>>
      mistakes:
        df-off:
          value: <<k + 1>>
          why:
            ja: 検定するのは <<k>> 個の偏回帰係数であり、分子の自由度に切片は数えない。
            en: The <<k>> slopes are tested; the intercept does not count in the numerator's degrees of freedom.
        wrong-df-source:
          value: <<k - 1>>
          why:
            ja: 1 を引くのは一元配置の水準数の場合である。回帰の自由度は説明変数の個数 <<k>> そのものである。
            en: Subtracting 1 is for the number of groups in a one-way ANOVA. A regression's degrees of freedom are its <<k>> predictors.
    bottom:
      right: <<df>>
      mistakes:
        intercept-df-forgotten: {value: <<n - k>>, why: {ja: $<<n>> - <<k>> = <<n - k>>$ は切片の分を引いていない。残差の自由度は <<df>> である。, en: $<<n>> - <<k>> = <<n - k>>$ forgets the intercept. The residuals have <<df>> degrees of freedom.}}
        df-off#2:
          value: <<n - k - 2>>
          why:
            ja: 切片の分を 2 回引いている。残差の自由度は $<<n>> - <<k>> - 1 = <<df>>$ である。
            en: The intercept has been subtracted twice. The residuals have $<<n>> - <<k>> - 1 = <<df>>$ degrees of freedom.
solution:
  - {ja: F 統計量は、回帰の平均平方（平方和 ÷ 自由度）を残差の平均平方で割った値である。比なので、平方和の代わりに総平方和に占める割合を使える。, en: 'F is the regression mean square (sum of squares over degrees of freedom) over the residual one. Being a ratio, it can use shares of the total in place of the sums.'}
  - {ask: {ja: 回帰と残差の平方和の割合はいくらか。, en: 'What are the two shares?'}, ja: 回帰の割合は決定係数 <<r2>> そのもので、残差の割合は残りの $1 - <<r2>>$ である。, en: 'The regression has R-squared itself, <<r2>>, and the residuals the rest, $1 - <<r2>>$.'}
  - {ask: {ja: それぞれの自由度はいくらか。, en: 'What are their degrees of freedom?'}, ja: 回帰の自由度は説明変数の個数 <<k>> である。残差の自由度は、標本サイズからこれと切片の 1 を引く。, en: 'The regression has <<k>>, one per predictor. For the residuals, take these and the intercept from the sample size.', work: '$$<<n>> - <<k>> - 1 = <<df>>$$'}
  - {ja: 比をとる。この値が F 分布の上側の点を超えれば、帰無仮説を棄却する。, en: Form the ratio. The null is rejected if it exceeds the upper point of the F distribution., work: '$$F = <<answer>> = <<f>>$$'}
