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
            en: One is subtracted from a number of groups. A regression's degrees of freedom are its <<k>> predictors.
    bottom:
      right: <<df>>
      mistakes:
        intercept-df-forgotten: <<n - k>>
        df-off#2:
          value: <<n - k - 2>>
          why:
            ja: 切片の分を 2 回引いている。残差の自由度は $<<n>> - <<k>> - 1 = <<df>>$ である。
            en: The intercept has been subtracted twice. The residuals have $<<n>> - <<k>> - 1 = <<df>>$ degrees of freedom.
solution:
  ja: |
    F 統計量は、回帰の平均平方を残差の平均平方で割った値である。分子と分母を総平方和で割ると、回帰平方和は $R^2$、残差平方和は $1 - R^2$ になる。自由度は順に $k = <<k>>$、$n - k - 1 = <<df>>$ だから
    $$F = \frac{R^2 / k}{(1 - R^2) / (n - k - 1)} = <<answer>> = <<f>>$$
    この値を自由度 $(<<k>>, <<df>>)$ の F 分布の上側の点と比べる。
  en: |
    F is the regression mean square over the residual mean square. Dividing both by the total sum of squares turns the two sums into $R^2$ and $1 - R^2$. Their degrees of freedom are $k = <<k>>$ and $n - k - 1 = <<df>>$, so
    $$F = \frac{R^2 / k}{(1 - R^2) / (n - k - 1)} = <<answer>> = <<f>>$$
    It is compared with an upper point of the F distribution on $(<<k>>, <<df>>)$ degrees of freedom.
