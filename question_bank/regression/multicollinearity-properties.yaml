title: {ja: 多重共線性の意味と影響, en: What multicollinearity is and does}
topic: regression.multicollinearity
level: 1
terms: [多重共線性, 説明変数間の相関]
text:
  ja: 切片をもつ重回帰分析の多重共線性に関する次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: Which of these statements about multicollinearity in a multiple regression with an intercept are correct?
answer:
  statements:
    - right: {ja: 多重共線性とは、説明変数どうしに強い線形関係があることをいう。, en: Multicollinearity is a strong linear relation among the predictors.}
      wrong: {ja: 多重共線性とは、説明変数と目的変数に強い線形関係があることをいう。, en: Multicollinearity is a strong linear relation between predictors and response.}
      mistake: collinearity-misread
      why: {ja: 問題になるのは説明変数の間の関係で、目的変数は関係しない。, en: 'It concerns the predictors alone, not the response.'}
      feedback: {ja: 目的変数との関係が強いのは、当てはまりがよいということである。困るのは、説明変数の情報が重なる場合である。, en: A strong relation with the response is just a good fit. Trouble comes when predictors carry the same information.}
    - right: {ja: 他の条件が同じなら、多重共線性が強いほど係数の標準誤差は大きい。, en: 'Other things being equal, stronger multicollinearity gives the coefficients larger standard errors.'}
      wrong: {ja: 他の条件が同じなら、多重共線性が強いほど係数の標準誤差は小さい。, en: 'Other things being equal, stronger multicollinearity gives the coefficients smaller standard errors.'}
      mistake: direction-reversed
      why: {ja: 各変数の寄与を分けにくくなり、係数の推定量の分散が大きくなる。, en: 'The contributions of the predictors are harder to separate, so their coefficients vary more.'}
      feedback: {ja: 「相関が強いと精度がよい」のは目的変数との相関の話である。説明変数どうしでは逆になる。, en: Strong correlation helps when it is with the response. Among predictors it does the reverse.}
    - right: {ja: 回帰全体の F 検定が有意で、どの偏回帰係数の t 検定も有意でないのは、多重共線性の典型的な兆候である。, en: A significant overall F with no significant slope is a typical sign of multicollinearity.}
      wrong: {ja: 回帰全体の F 検定が有意で、どの偏回帰係数の t 検定も有意であるのは、多重共線性の典型的な兆候である。, en: A significant overall F with each slope significant is a typical sign of multicollinearity.}
      mistake: collinearity-misread
      why: {ja: t 検定は他の変数に加えての寄与を見るので、似た変数はどれも有意でなくなりうる。まとめた寄与を見る F 検定は有意のままである。, en: 'A t test measures what a predictor adds to the rest, so similar predictors can all fail it. The F test of them together stays significant.'}
      feedback: {ja: 多重共線性で不安定になるのは個々の係数で、式全体の当てはまりではない。, en: 'Multicollinearity unsettles single coefficients, not the fit as a whole.'}
    - right: {ja: モデルが正しければ、説明変数の相関が 0.95 のとき、最小二乗推定量は不偏性をもつ。, en: 'If the model is correct, least squares is unbiased with predictors correlated at 0.95.'}
      wrong: {ja: モデルが正しくても、説明変数の相関が 0.95 のとき、最小二乗推定量は不偏性をもたない。, en: 'Even in a correct model, least squares is not unbiased with predictors correlated at 0.95.'}
      mistake: bias-misjudged
      why: {ja: 多重共線性は推定量の分散を大きくするが、偏りは生まない。, en: Multicollinearity inflates variances but causes no bias.}
      feedback: {ja: 1 回の推定値が大きく外れやすいことと、平均的にずれることを区別する。, en: Tell an estimate that is often far off from one that is off on average.}
    - right: {ja: 2 科目の得点とその合計点をすべて説明変数にすると、完全な多重共線性が生じる。, en: Two scores and their total as predictors give perfect collinearity.}
      wrong: {ja: 2 科目の得点とその積をすべて説明変数にすると、必ず完全な多重共線性が生じる。, en: Two scores and their product as predictors always give perfect collinearity.}
      mistake: collinearity-misread
      why: {ja: 合計点は他の 2 つの 1 次式なので、係数が一通りに決まらない。積は一般に 1 次式では表せない。, en: 'The total is a linear function of the two, so the coefficients are not unique. The product generally is not.'}
      feedback: {ja: 他の変数から計算できるかではなく、定数倍と足し算で表せるかで判断する。, en: 'Ask whether it is a sum of multiples of the others, not whether it can be computed from them.'}
    - right: {ja: 切片に加えて四季のダミー変数を 4 つ入れれば、必ず完全な多重共線性が生じる。, en: An intercept with four dummies for the seasons always gives perfect collinearity.}
      wrong: {ja: 切片に加えて四季のダミー変数を 3 つ入れれば、必ず完全な多重共線性が生じる。, en: An intercept with three dummies for the seasons always gives perfect collinearity.}
      mistake: dummy-count-wrong
      why: {ja: 4 つの和は常に 1 で切片と重なる。1 つを基準として除いた 3 つなら、この重なりはない。, en: 'The four add up to 1, duplicating the intercept. Three, with one season as the baseline, do not.'}
      feedback: {ja: 3 つのダミー変数がどれも 0 なら残りの季節と分かるので、4 つ目は新しい情報をもたない。, en: 'Three zeros already identify the last season, so a fourth dummy tells nothing new.'}
    - right: {ja: 1 つの説明変数を残りの説明変数に回帰したときの決定係数が 1 に近ければ、多重共線性が強い。, en: 'If one predictor regressed on the others has an R-squared near 1, then multicollinearity is strong.'}
      wrong: {ja: 1 つの説明変数を残りの説明変数に回帰したときの決定係数が 0 に近ければ、多重共線性が強い。, en: 'If one predictor regressed on the others has an R-squared near 0, then multicollinearity is strong.'}
      mistake: direction-reversed
      why: {ja: この決定係数が 1 に近いと、その変数は他の説明変数の 1 次式でほぼ表せる。これが多重共線性である。, en: 'Near 1, that predictor is almost a linear function of the others, which is multicollinearity.'}
      feedback: {ja: 目的変数についての決定係数とは違い、この値は情報の重なりの大きさを表す。, en: 'Unlike the R-squared for the response, this one measures overlap.'}
    - right: {ja: 説明変数を平均 0、分散 1 に標準化しても、変数の間の相関係数は変わらない。, en: Standardising the predictors never changes the correlations between them.}
      wrong: {ja: 説明変数を平均 0、分散 1 に標準化しても、変数の間の共分散は変わらない。, en: Standardising the predictors never changes the covariances between them.}
      mistake: covariance-for-correlation
      why: {ja: 標準化すると共分散は相関係数と同じ値に変わる。相関係数は元のままなので、説明変数の重なりは解消しない。, en: 'Standardising turns each covariance into the correlation. The correlations stay, and so does the overlap.'}
      feedback: {ja: 標準化は原点と単位の変更である。共分散には単位があり、相関係数にはない。, en: Standardising changes origin and unit. A covariance has units and a correlation has none.}
solution:
  - {ja: 偏回帰係数は、他の変数を固定してその変数だけを動かしたときの差である。データの中で変数がいつも一緒に動くとき、何が分かりにくくなり、何は影響を受けないかを考える。, en: 'A partial coefficient is the effect of moving one variable with the others fixed. Ask what becomes hard to learn, and what does not, when variables move together in the data.'}
