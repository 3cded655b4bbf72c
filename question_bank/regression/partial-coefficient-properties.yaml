title: {ja: 偏回帰係数の意味と単回帰との違い, en: Partial coefficients and simple slopes}
topic: regression.multiple
level: 2
terms: [重回帰モデル, 偏回帰係数, 他の変数を固定した効果, 単回帰との違い]
text:
  ja: 観察データに、最小二乗法で重回帰式 $\hat{y} = b_0 + b_1 x_1 + b_2 x_2$ を当てはめた。同じデータで $y$ を切片と $x_1$ だけで説明する単回帰の傾きを $c$ とする。これらの係数について、最も適切なものを一つ選べ。
  en: The equation $\hat{y} = b_0 + b_1 x_1 + b_2 x_2$ is fitted to observational data by least squares. Let $c$ be the slope when $y$ is regressed on an intercept and $x_1$ alone. Which statement is the most appropriate?
answer:
  sentence:
    - right: {ja: $b_1$ は、$x_2$ が同じで $x_1$ が 1 大きいときの予測値の差である。, en: $b_1$ is the change in prediction per unit of $x_1$ with $x_2$ held fixed.}
      wrong: {ja: $b_1$ は、$x_1$ が同じで $x_2$ が 1 大きいときの予測値の差である。, en: $b_1$ is the change in prediction per unit of $x_2$ with $x_1$ held fixed.}
      mistake: coefficient-misread
      why: {ja: 式で $x_2$ を固定し、$x_1$ を 1 増やすと、予測値は $b_1$ だけ変わる。, en: Fixing $x_2$ and raising $x_1$ by 1 changes the fitted value by $b_1$.}
      feedback: {ja: 係数に掛かっている変数が動かす方で、残りが固定する方である。, en: The variable that the coefficient multiplies is the one that moves. The other is fixed.}
    - right: {ja: $b_1$ と $c$ は、符号が逆になることがある。, en: $b_1$ and $c$ can have opposite signs.}
      wrong: {ja: $x_1$ と $y$ の相関係数と $c$ は、符号が逆になることがある。, en: $c$ and the correlation of $x_1$ with $y$ can have opposite signs.}
      group: sign
      mistake: partial-for-simple
      why: {ja: $c$ と相関係数の符号は、どちらも $x_1$ と $y$ の共分散の符号である。$b_1$ は $c$ から $x_2$ を通じた分を除いた値で、符号も変わりうる。, en: 'Both $c$ and the correlation of $x_1$ with $y$ take the sign of their covariance. $b_1$ is $c$ less the part through $x_2$, and its sign may differ.'}
      feedback: {ja: 比べる 2 つの量のうち、$x_2$ を固定したものがあるかどうかを見る。, en: See whether either of the two quantities holds $x_2$ fixed.}
    - right: {ja: $x_1$ と $x_2$ の相関係数が 0 なら、$b_1$ と $c$ は必ず等しい。, en: 'If $x_1$ and $x_2$ have correlation 0, $b_1$ always equals $c$.'}
      wrong: {ja: $x_1$ と $y$ の相関係数が 0 なら、$b_1$ と $c$ は必ず等しい。, en: 'If $x_1$ and $y$ have correlation 0, $b_1$ always equals $c$.'}
      mistake: partial-for-simple
      why: {ja: $c - b_1$ は $x_1$ と $x_2$ の共分散に比例する。$x_1$ と $y$ が無相関のときは $c = 0$ だが、$b_1$ は 0 とは限らない。, en: '$c - b_1$ is proportional to the covariance of the predictors. If $x_1$ and $y$ are uncorrelated then $c = 0$, but $b_1$ need not be 0.'}
      feedback: {ja: 2 つの傾きがずれるのは、$x_1$ につれて $x_2$ も動くからである。どの相関がそれを止めるかを考える。, en: The slopes differ because $x_2$ moves with $x_1$. Ask which zero correlation stops that.}
    - right: {ja: $x_1$ の単位を m から cm に変えれば、0 でない $b_1$ の値は変わる。, en: 'If $x_1$ is changed from metres to centimetres, a non-zero $b_1$ changes.'}
      wrong: {ja: $x_1$ の単位を m から cm に変えても、0 でない $b_1$ の値は変わらない。, en: 'Even with $x_1$ changed from metres to centimetres, a non-zero $b_1$ stays the same.'}
      group: units
      mistake: rescaling-ignored
      why: {ja: 1 cm あたりの差は 1 m あたりの 100 分の 1 である。だから、係数の大小では関係の強さを比べられない。, en: The difference per centimetre is a hundredth of that per metre. So the size of a coefficient does not measure strength.}
      feedback: {ja: 単位によらないのは相関係数や t 値である。係数は「1 単位あたり」の量である。, en: Correlations and t values are free of units. A coefficient is an amount per unit.}
    - right: {ja: $b_1$ が有意なら、$x_2$ を調整した $x_1$ と $y$ の関連の証拠になる。, en: A significant $b_1$ is evidence that $x_1$ is associated with $y$ at a fixed $x_2$.}
      wrong: {ja: $b_1$ が有意なら、$x_2$ を調整した $x_1$ から $y$ への因果関係の証明になる。, en: A significant $b_1$ is proof that $x_1$ has a causal effect on $y$ at a fixed $x_2$.}
      mistake: correlation-as-causation
      why: {ja: 示されるのは関連である。調整したのは $x_2$ だけで、モデルにない交絡要因や逆向きの因果は残りうる。, en: It shows association. Only $x_2$ is adjusted for; other confounders or reverse causation can remain.}
      feedback: {ja: 観察データでは、式の上で変数を固定しても、実験で操作したことにはならない。, en: 'With observational data, fixing a variable in an equation is not an experiment.'}
    - right: {ja: $x_1$ の値すべてに 10 を足して当てはめ直しても、$b_1$ は変わらない。, en: Adding 10 to each value of $x_1$ and refitting never changes $b_1$.}
      wrong: {ja: $x_1$ の値すべてに 10 を足して当てはめ直しても、$b_0$ は変わらない。, en: Adding 10 to each value of $x_1$ and refitting never changes $b_0$.}
      group: units
      mistake: coefficient-misread
      why: {ja: 原点をずらしても傾きは変わらず、切片が $b_0 - 10b_1$ になる。, en: A shift of origin keeps the slopes and makes the intercept $b_0 - 10b_1$.}
      feedback: {ja: 散布図を横に平行移動すると考える。傾きと、縦軸と交わる高さのどちらが動くかを見る。, en: 'Slide the scatter sideways, and see which moves, the slope or the height at the axis.'}
    - right: {ja: $x_1$ と $x_2$ がともに平均値のときの予測値は、$y$ の平均値に必ず等しい。, en: The prediction at the means of $x_1$ and $x_2$ always equals the mean of $y$.}
      wrong: {ja: $x_1$ と $x_2$ がともに平均値のときの予測値は、切片 $b_0$ に必ず等しい。, en: The prediction at the means of $x_1$ and $x_2$ always equals the intercept $b_0$.}
      mistake: coefficient-misread
      why: {ja: 切片のある最小二乗法の式は平均の点を通る。$b_0$ は $x_1 = x_2 = 0$ での予測値である。, en: A fit with an intercept passes through the means. $b_0$ is the prediction at $x_1 = x_2 = 0$.}
      feedback: {ja: 切片は「ふつうの値」ではない。式に何を代入すると $b_0$ が残るかを確かめる。, en: The intercept is not a typical value. See what must be put in to leave $b_0$.}
    - right: {ja: $y$ と $x_1$ をそれぞれ $x_2$ に回帰すると、$b_1$ は、$y$ の残差を $x_1$ の残差に回帰した傾きである。, en: 'With $y$ and $x_1$ each regressed on $x_2$, $b_1$ is the slope of the first residuals on the second.'}
      wrong: {ja: $y$ と $x_1$ をそれぞれ $x_2$ に回帰すると、$b_1$ は、$y$ の残差と $x_1$ の残差の相関係数である。, en: 'With $y$ and $x_1$ each regressed on $x_2$, $b_1$ is the correlation of the two sets of residuals.'}
      mistake: slope-for-correlation
      why: {ja: $x_2$ の影響を除いた 2 つの残差について、回帰の傾きが偏回帰係数 $b_1$、相関係数が偏相関係数である。, en: 'For the two sets of residuals, the slope is the partial coefficient $b_1$, and the correlation is the partial correlation.'}
      feedback: {ja: 名前は似ているが、偏回帰係数には単位があり、偏相関係数は −1 から 1 の間に収まる。, en: 'The names are alike, but a partial coefficient has units, and a partial correlation lies between −1 and 1.'}
solution:
  - {ja: 重回帰の係数は他の説明変数を固定した比較で、単回帰の傾きは固定しない比較である。記述ごとに、何を動かし、何がそれにつれて動くかを考える。, en: 'A multiple regression compares cases with the other predictor fixed, and a simple one does not. For each statement, ask what moves and what moves with it.'}
