topic: regression.multicollinearity
level: 1
terms: [多重共線性, 説明変数間の相関]
text:
  ja: 切片をもつ重回帰分析の多重共線性に関する次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: Which of these statements about multicollinearity in a multiple regression with an intercept are correct?
answer:
  statements:
    - right:
        ja: 多重共線性とは、説明変数どうしに強い線形関係があることをいう。
        en: Multicollinearity is a strong linear relation among the predictors.
      wrong:
        ja: 多重共線性とは、説明変数と目的変数に強い線形関係があることをいう。
        en: Multicollinearity is a strong linear relation between predictors and response.
      mistake: collinearity-misread
      why:
        ja: 問題になるのは説明変数の間の関係で、目的変数は関係しない。
        en: It concerns the predictors alone, not the response.
    - right:
        ja: 他の条件が同じなら、多重共線性が強いほど係数の標準誤差は大きい。
        en: Other things being equal, stronger multicollinearity gives the coefficients larger standard errors.
      wrong:
        ja: 他の条件が同じなら、多重共線性が強いほど係数の標準誤差は小さい。
        en: Other things being equal, stronger multicollinearity gives the coefficients smaller standard errors.
      mistake: direction-reversed
      why:
        ja: 各変数の寄与を分けにくくなり、係数の推定量の分散が大きくなる。
        en: The predictors' contributions are harder to separate, so their coefficients vary more.
    - right:
        ja: 回帰全体の F 検定が有意でも、どの偏回帰係数の t 検定も有意でないことがある。
        en: The overall F test can be significant when no slope's t test is.
      wrong:
        ja: 回帰全体の F 検定が有意なら、少なくとも 1 つの偏回帰係数の t 検定は必ず有意である。
        en: If the overall F test is significant, at least one slope's t test always is.
      mistake: overall-for-individual
      why:
        ja: t 検定は他の変数がある上での追加の寄与を見るので、似た変数どうしはどちらも有意でなくなりうる。
        en: A t test measures what a predictor adds to the rest, so similar predictors can all fail it.
    - right:
        ja: モデルが正しければ、説明変数の相関が 0.95 でも最小二乗推定量は不偏である。
        en: In a correct model, least squares is unbiased even with predictors correlated at 0.95.
      wrong:
        ja: モデルが正しくても、説明変数の相関が 0.95 なら最小二乗推定量は偏る。
        en: Even in a correct model, least squares is biased with predictors correlated at 0.95.
      mistake: collinearity-misread
      why:
        ja: 多重共線性は推定量の分散を大きくするが、偏りは生まない。
        en: Multicollinearity inflates variances but causes no bias.
    - right:
        ja: 2 科目の得点とその合計点をすべて説明変数にすると、係数は一通りに決まらない。
        en: With two scores and their total all as predictors, the coefficients are not unique.
      wrong:
        ja: 2 科目の得点とその合計点をすべて説明変数にしても、係数は一通りに決まる。
        en: With two scores and their total all as predictors, the coefficients are still unique.
      mistake: collinearity-misread
      why:
        ja: 合計点は他の 2 つの和なので、完全な多重共線性が生じる。
        en: The total is the sum of the other two, which is perfect collinearity.
    - right:
        ja: 切片に加えて四季の 4 つのダミー変数をすべて入れると、必ず完全な多重共線性が生じる。
        en: An intercept with dummies for all four seasons always gives perfect collinearity.
      wrong:
        ja: 四季の違いを表すには、切片に加えて必ず 4 つのダミー変数をすべて入れる。
        en: To represent four seasons, all four dummies are always needed besides the intercept.
      mistake: dummy-count-wrong
      why:
        ja: 4 つの和は常に 1 で切片と重なる。1 つを基準として除き、3 つを入れる。
        en: The four add up to 1, duplicating the intercept. Leave one out as the baseline.
    - right:
        ja: どの 2 つの説明変数の相関も強くないのに、多重共線性が生じることがある。
        en: Multicollinearity can arise although no two predictors are strongly correlated.
      wrong:
        ja: どの 2 つの説明変数の相関も強くなければ、多重共線性が生じることはない。
        en: Multicollinearity never arises unless two predictors are strongly correlated.
      mistake: overgeneralised
      why:
        ja: 1 つの変数が他の多くの変数の和に近い場合などは、2 つずつの相関では見つからない。
        en: One predictor can be close to the sum of several others without any large pairwise correlation.
    - right:
        ja: 多重共線性が強くても、決定係数が 1 に近いことがある。
        en: R-squared can be close to 1 despite strong multicollinearity.
      wrong:
        ja: 決定係数が 1 に近ければ、強い多重共線性はないと判断できる。
        en: An R-squared close to 1 rules out strong multicollinearity.
      mistake: r2-overread
      why:
        ja: 不安定になるのは個々の係数で、全体の当てはまりではない。
        en: It unsettles individual coefficients, not the overall fit.
    - right:
        ja: 説明変数を平均 0、分散 1 に標準化しても、変数の間の相関係数は変わらない。
        en: Standardising the predictors leaves the correlations between them unchanged.
      wrong:
        ja: 説明変数を平均 0、分散 1 に標準化すると、変数の間の相関は弱まる。
        en: Standardising the predictors weakens the correlations between them.
      mistake: correlation-changes-with-units
      why:
        ja: 標準化は原点と単位を変えるだけで、相関係数はそのどちらにもよらない。
        en: Standardising changes only the origin and the unit, and a correlation depends on neither.
