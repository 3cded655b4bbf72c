title: {ja: 決定係数と調整済みの値の性質, en: Properties of R-squared and its adjusted value}
topic: regression.adjusted-r2
level: 2
terms: [自由度調整（修正）済み決定係数, モデルの比較]
text:
  ja: 切片と 1 個以上の説明変数をもつ回帰モデルを最小二乗法で当てはめる。残差平方和は 0 でないとする。決定係数と自由度調整済み決定係数（以下、調整済みの値）について、最も適切なものを一つ選べ。
  en: A regression with an intercept and at least one predictor is fitted by least squares, and its residual sum of squares is not 0. Which statement about R-squared and adjusted R-squared is the most appropriate?
answer:
  sentence:
    - right: {ja: 調整済みの値は、決定係数より必ず小さい。, en: Adjusted R-squared is always smaller than R-squared.}
      wrong: {ja: 調整済みの値は、決定係数より必ず大きい。, en: Adjusted R-squared is always larger than R-squared.}
      mistake: df-ratio-inverted
      why: {ja: $1 - R^2$ に 1 より大きい $(n - 1)/(n - k - 1)$ を掛けて 1 から引くので、$R^2$ より小さくなる。, en: 'It takes from 1 the quantity $1 - R^2$ times $(n - 1)/(n - k - 1)$, a factor above 1, so it is below $R^2$.'}
      feedback: {ja: 「調整」は改善ではなく、説明変数の個数に応じた割引である。, en: The adjustment is no improvement; it is a discount for the number of predictors.}
    - right: {ja: 調整済みの値は、負になることがある。, en: Adjusted R-squared can be negative.}
      wrong: {ja: 調整する前の決定係数は、負になることがある。, en: Unadjusted R-squared can be negative.}
      mistake: r2-for-adjusted
      why: {ja: 決定係数は 0 以上である。調整済みの値は、たとえば $n = 11$、$k = 2$、$R^2 = 0.1$ のとき $1 - 0.9 \times 10/8 = -0.125$ となる。, en: 'R-squared is at least 0. With $n = 11$, $k = 2$ and $R^2 = 0.1$ the adjusted value is $1 - 0.9 \times 10/8 = -0.125$.'}
      feedback: {ja: 平方和の割合なのは決定係数の方である。調整済みの値は、そこから割り引くので 0 を下回りうる。, en: 'It is R-squared that is a share. The adjusted value is discounted from it, and may pass below 0.'}
    - right: {ja: 同じデータで説明変数を追加すれば、決定係数は必ず元の値以上になる。, en: 'If a predictor is added on the same data, R-squared always rises or stays level.'}
      wrong: {ja: 同じデータで説明変数を削除すれば、決定係数は必ず元の値以上になる。, en: 'If a predictor is dropped on the same data, R-squared always rises or stays level.'}
      group: add
      mistake: direction-reversed
      why: {ja: 追加した変数の係数を 0 にすれば元の式に戻れるので、変数の多いモデルの決定係数は、少ないモデルの値以上である。, en: 'A coefficient of 0 for the extra predictor gives back the smaller model, so the larger has at least its R-squared.'}
      feedback: {ja: 決定係数は、変数が役に立つかどうかを判断しない。選べる式が増えるほど、残差平方和は小さくできる。, en: R-squared does not judge whether a predictor is useful. More equations to choose from allow a smaller residual sum.}
    - right: {ja: 同じデータで説明変数を追加すると、調整済みの値は下がることがある。, en: Adding a predictor on the same data can lower adjusted R-squared.}
      wrong: {ja: 同じデータで説明変数を追加すると、決定係数は下がることがある。, en: Adding a predictor on the same data can lower plain R-squared.}
      group: add
      mistake: r2-for-adjusted
      why: {ja: 残差平方和は増えないので、決定係数は下がらない。その減り方が自由度の減少に見合わないとき、調整済みの値は下がる。, en: 'The residual sum cannot rise, so R-squared cannot fall. The adjusted value falls when the gain does not pay for the degree of freedom.'}
      feedback: {ja: 式に説明変数の個数 $k$ が入っているのはどちらの指標かを確かめる。, en: Check which of the two has the number of predictors $k$ in its formula.}
    - right: {ja: 目的変数のデータが同じなら、残差の標準誤差が小さいモデルほど調整済みの値は大きい。, en: 'For the same response data, a smaller residual standard error means a larger adjusted R-squared.'}
      wrong: {ja: 目的変数のデータが同じなら、残差平方和が小さいモデルほど調整済みの値は大きい。, en: 'For the same response data, a smaller residual sum of squares means a larger adjusted R-squared.'}
      mistake: ss-for-ms
      why: {ja: 調整済みの値は 1 −（残差の標準誤差の2乗）÷（目的変数の不偏分散）なので、残差の標準誤差で順位が決まる。, en: 'It is 1 minus the squared residual standard error over the variance of the response, so that error sets the ranking.'}
      feedback: {ja: 残差平方和で順位が決まるのは決定係数である。自由度で割ると、順位は入れ替わりうる。, en: The residual sum ranks plain R-squared. Dividing by degrees of freedom may change the order.}
    - right: {ja: 決定係数の値と説明変数の個数を固定すると、標本サイズが大きいほど調整済みの値は大きい。, en: 'With R-squared and the number of predictors fixed, a larger sample gives a larger adjusted value.'}
      wrong: {ja: 決定係数の値と説明変数の個数を固定すると、標本サイズが大きいほど調整済みの値は小さい。, en: 'With R-squared and the number of predictors fixed, a larger sample gives a smaller adjusted value.'}
      mistake: direction-reversed
      why: {ja: $n$ が大きいほど $(n - 1)/(n - k - 1)$ は 1 に近づき、調整済みの値は下から $R^2$ に近づく。, en: 'As $n$ grows, $(n - 1)/(n - k - 1)$ falls towards 1, so the adjusted value rises towards $R^2$.'}
      feedback: {ja: $n$ は分子にも分母にもある。$k = 2$ として、$n = 5$ の 4/2 と $n = 21$ の 20/18 を比べるとよい。, en: '$n$ is both above and below. With $k = 2$, compare 4/2 for $n = 5$ with 20/18 for $n = 21$.'}
    - right: {ja: 目的変数の単位を円から千円に変えても、調整済みの値は変わらない。, en: Changing the response from yen to thousands of yen never changes adjusted R-squared.}
      wrong: {ja: 目的変数をその対数に変えても、調整済みの値は変わらない。, en: Changing the response from its own values to their logarithms never changes adjusted R-squared.}
      mistake: rescaling-ignored
      why: {ja: 単位の変更では残差平方和と総平方和が同じ倍率で変わり、比は保たれる。対数変換では点の並び方が変わり、比も一般に変わる。, en: 'New units scale both sums of squares alike, keeping their ratio. Logarithms bend the pattern, and generally change it.'}
      feedback: {ja: その変換が、全部の値を定数倍するものかどうかで見分ける。, en: Ask whether the change multiplies every value by one constant.}
    - right: {ja: t 値の絶対値が 1 未満の説明変数を 1 つ除けば、調整済みの値は必ず上がる。, en: 'If one predictor with an absolute t value below 1 is dropped, adjusted R-squared is sure to rise.'}
      wrong: {ja: 5% 水準で有意でない説明変数を 1 つ除けば、調整済みの値は必ず上がる。, en: 'If one predictor that is not significant at 5% is dropped, adjusted R-squared is sure to rise.'}
      mistake: r2-overread
      why: {ja: 境目は t 値の絶対値が 1 のところである。t 値が 1.5 の変数は 5% 水準で有意でないが、除くと調整済みの値は下がる。, en: 'The boundary is an absolute t of 1. A predictor with t = 1.5 is not significant at 5%, yet dropping it lowers the adjusted value.'}
      feedback: {ja: 調整済みの値による選択と、t 検定は別の基準である。検定の境目（約 2）の方が厳しい。, en: 'Adjusted R-squared and the t test are different criteria. The test, at about 2, is stricter.'}
    - right: {ja: 目的変数のデータと説明変数の個数が同じモデルの間では、2 つの指標による順位は必ず一致する。, en: 'For the same response data and number of predictors, the two measures always rank models alike.'}
      wrong: {ja: 目的変数のデータと説明変数の個数が同じモデルの間でも、2 つの指標による順位は逆転することがある。, en: 'Even for the same response data and number of predictors, the two measures can rank models differently.'}
      mistake: r2-for-adjusted
      why: {ja: $n$ と $k$ が同じなら、$R^2$ が大きいほど調整済みの値も大きい。, en: 'With $n$ and $k$ fixed, the adjusted value rises with $R^2$.'}
      feedback: {ja: 順位の逆転は割引の大きさの違いから起こる。説明変数の個数が同じなら、掛ける倍率も同じである。, en: A reversal comes from unequal discounts. Equal numbers of predictors give equal factors.}
solution:
  - ja: 決定係数 $R^2$ は 1 −（残差平方和）÷（総平方和）である。標本サイズを $n$、説明変数の個数を $k$ とすると、調整済みの値は次の式になる。記述ごとに、式のどこが動くかを考える。
    en: $R^2$ is 1 minus the residual sum of squares over the total. With sample size $n$ and $k$ predictors the adjusted value is as follows. For each statement, see which part moves.
    work: $$1 - (1 - R^2) \times \frac{n - 1}{n - k - 1}$$
