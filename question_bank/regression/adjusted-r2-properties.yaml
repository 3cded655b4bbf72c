topic: regression.adjusted-r2
level: 2
terms: [自由度調整（修正）済み決定係数, モデルの比較]
text:
  ja: 切片と 1 個以上の説明変数をもつ回帰モデルを最小二乗法で当てはめる。残差平方和は 0 でないとする。決定係数と自由度調整済み決定係数（以下、調整済みの値）について、最も適切なものを一つ選べ。
  en: A regression with an intercept and at least one predictor is fitted by least squares, and its residual sum of squares is not 0. Which statement about R-squared and adjusted R-squared is the most appropriate?
answer:
  sentence:
    - right: {ja: 調整済みの値は、決定係数より必ず小さい。, en: Adjusted R-squared is always smaller than R-squared.}
      wrong: {ja: 調整済みの値は、決定係数より大きいことがある。, en: Adjusted R-squared can be larger than R-squared.}
      mistake: df-ratio-inverted
      why:
        ja: $1 - R^2$ に 1 より大きい $(n - 1)/(n - k - 1)$ を掛けて 1 から引くので、$R^2$ より小さくなる。
        en: It takes from 1 the quantity $1 - R^2$ times $(n - 1)/(n - k - 1)$, a factor above 1, so it is below $R^2$.
    - right: {ja: 調整済みの値は、負になることがある。, en: Adjusted R-squared can be negative.}
      wrong: {ja: 調整済みの値は、必ず 0 以上になる。, en: Adjusted R-squared is always at least 0.}
      mistake: r2-for-adjusted
      why:
        ja: $R^2 < k/(n - 1)$ のとき負になる。たとえば $n = 11$、$k = 2$、$R^2 = 0.1$ なら $1 - 0.9 \times 10/8 = -0.125$ である。
        en: It is negative when $R^2 < k/(n - 1)$. With $n = 11$, $k = 2$ and $R^2 = 0.1$ it is $1 - 0.9 \times 10/8 = -0.125$.
    - right: {ja: 同じデータで説明変数を追加すると、決定係数は必ず元の値以上になる。, en: Adding a predictor on the same data never lowers R-squared.}
      wrong: {ja: 同じデータで説明変数を追加すると、決定係数は下がることがある。, en: Adding a predictor on the same data can lower R-squared.}
      mistake: r2-for-adjusted
      why:
        ja: 追加した変数の係数を 0 にすれば元の当てはめになるので、最小の残差平方和は増えず、決定係数は下がらない。
        en: A coefficient of 0 for the new predictor gives back the old fit, so the least residual sum of squares cannot rise.
    - right: {ja: 同じデータで説明変数を追加すると、調整済みの値は下がることがある。, en: Adding a predictor on the same data can lower adjusted R-squared.}
      wrong: {ja: 同じデータで説明変数を追加すると、調整済みの値は必ず元の値以上になる。, en: Adding a predictor on the same data never lowers adjusted R-squared.}
      mistake: r2-for-adjusted
      why:
        ja: 残差平方和の減り方が、自由度が 1 減ることに見合わなければ、調整済みの値は下がる。
        en: It falls when the drop in the residual sum of squares does not make up for the degree of freedom lost.
    - right: {ja: 目的変数のデータが同じなら、残差の標準誤差が小さいモデルほど調整済みの値は大きい。, en: 'For the same response data, a smaller residual standard error means a larger adjusted R-squared.'}
      wrong: {ja: 目的変数のデータが同じなら、残差平方和が小さいモデルほど調整済みの値は大きい。, en: 'For the same response data, a smaller residual sum of squares means a larger adjusted R-squared.'}
      mistake: ss-for-ms
      why:
        ja: 調整済みの値は 1 −（残差の平均平方）÷（目的変数の不偏分散）である。順位を決めるのは、残差平方和ではなく、それを自由度で割った値である。
        en: It is 1 minus the residual mean square over the response's unbiased variance. The ranking follows the mean square, not the sum of squares.
    - right: {ja: 決定係数と説明変数の個数が同じなら、標本サイズが大きいほど調整済みの値は大きい。, en: 'With R-squared and the number of predictors fixed, a larger sample gives a larger adjusted value.'}
      wrong: {ja: 決定係数と説明変数の個数が同じなら、標本サイズが大きいほど調整済みの値は小さい。, en: 'With R-squared and the number of predictors fixed, a larger sample gives a smaller adjusted value.'}
      mistake: direction-reversed
      why:
        ja: $n$ が大きいほど $(n - 1)/(n - k - 1)$ は 1 に近づき、調整済みの値は下から $R^2$ に近づく。
        en: As $n$ grows, $(n - 1)/(n - k - 1)$ falls towards 1, so the adjusted value rises towards $R^2$.
    - right: {ja: 目的変数の単位を円から千円に変えても、調整済みの値は変わらない。, en: Changing the response from yen to thousands of yen leaves adjusted R-squared unchanged.}
      wrong: {ja: 目的変数の単位を円から千円に変えると、調整済みの値は小さくなる。, en: Changing the response from yen to thousands of yen makes adjusted R-squared smaller.}
      mistake: invariance-overlooked
      why:
        ja: 残差平方和と総平方和が同じ倍率で変わるので、その比は変わらない。
        en: The residual and total sums of squares change by the same factor, so their ratio stays the same.
    - right: {ja: 調整済みの値が最大のモデルに、5% 水準で有意でない係数が含まれることがある。, en: The model with the largest adjusted R-squared can hold a coefficient that is not significant at 5%.}
      wrong: {ja: 調整済みの値が最大のモデルでは、偏回帰係数はどれも 5% 水準で有意である。, en: 'In the model with the largest adjusted R-squared, each slope is significant at 5%.'}
      mistake: r2-overread
      why:
        ja: t 値の絶対値が 1 を超える変数を加えれば調整済みの値は上がる。これは 5% 水準で有意となる条件（約 2 以上）より緩い。
        en: A predictor raises the adjusted value when its t value exceeds 1 in size, which is short of the 2 or so that significance needs.
    - right: {ja: 目的変数のデータと説明変数の個数が同じモデルの間では、2 つの指標による順位は必ず一致する。, en: 'For the same response data and number of predictors, the two measures always rank models alike.'}
      wrong: {ja: 目的変数のデータと説明変数の個数が同じモデルの間でも、2 つの指標による順位は逆転することがある。, en: 'For the same response data and number of predictors, the two measures can rank models differently.'}
      mistake: r2-for-adjusted
      why:
        ja: $n$ と $k$ が同じなら、調整済みの値は $R^2$ の増加関数である。逆転が起こるのは、説明変数の個数が違うときである。
        en: With $n$ and $k$ fixed, the adjusted value rises with $R^2$. The order can reverse only when the numbers of predictors differ.
