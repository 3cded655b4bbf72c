title: {ja: 予測区間と信頼区間の性質, en: Prediction and confidence intervals compared}
topic: regression.prediction
level: 2
terms: [予測区間と信頼区間の違い, 外挿, 観測値と予測値]
text:
  ja: 誤差が互いに独立に同じ正規分布に従う単回帰モデルで、ある $x$ での $y$ の母平均の 95% 信頼区間と、新しい 1 つの $y$ の 95% 予測区間を考える。残差平方和は 0 でないとする。回帰による予測について、最も適切なものを一つ選べ。
  en: In simple regression with independent normal errors of equal variance, consider the 95% confidence interval for the mean of $y$ at some $x$, and the 95% prediction interval for one new $y$. The residual sum of squares is not 0. Which statement is the most appropriate?
answer:
  sentence:
    - right: {ja: 同じ $x$ では、予測区間は信頼区間より必ず広い。, en: 'At the same $x$, the prediction interval is always the wider of the two.'}
      wrong: {ja: 同じ $x$ では、信頼区間は予測区間より必ず広い。, en: 'At the same $x$, the confidence interval is always the wider of the two.'}
      mistake: confidence-for-prediction
      why: {ja: 予測区間には、直線の推定誤差に加えて、新しい観測値の誤差の分散が入るので、こちらが広い。, en: 'The prediction interval adds the error of the new observation to the uncertainty of the line, so it is wider.'}
      feedback: {ja: 平均を当てるのと、1 つの値を当てるのとで、どちらが難しいかを考える。, en: 'Ask which is harder to hit, a mean or one value.'}
    - right: {ja: 信頼区間の幅は、$x$ がデータの平均に等しいとき最小になる。, en: The confidence interval is narrowest where $x$ equals its sample mean.}
      wrong: {ja: 信頼区間の幅は、$x$ がデータの最小値に等しいとき最小になる。, en: The confidence interval is narrowest where $x$ equals its sample minimum.}
      group: width
      mistake: leverage-ignored
      why: {ja: '幅は $\sqrt{h}$ に比例し、$h$ は $x = \bar{x}$ で最小になる。', en: 'Its width is proportional to $\sqrt{h}$, which is least at $x = \bar{x}$.'}
      feedback: {ja: 幅を決めるのは $x$ の大きさではなく、平均からの距離である。, en: 'The width follows the distance from the mean, not the size of $x$.'}
    - right: {ja: $x$ がデータの平均から離れれば、予測区間の幅は変わる。, en: 'If $x$ moves away from its sample mean, the width of the prediction interval changes.'}
      wrong: {ja: $x$ がデータの平均から離れても、予測区間の幅は変わらない。, en: 'Even as $x$ moves away from its sample mean, the prediction interval keeps the same width.'}
      group: width
      mistake: leverage-ignored
      why: {ja: '幅は $\sqrt{1 + h}$ に比例するので、平均から離れるほど広がる。', en: 'Its width is proportional to $\sqrt{1 + h}$, and grows away from the mean.'}
      feedback: {ja: 誤差の分散は一定だが、傾きの推定誤差は遠くほど大きく響く。, en: 'The error variance is constant, but an error in the slope matters more further out.'}
    - right: {ja: 同じ母集団からの標本を限りなく大きくすれば、信頼区間の幅は 0 に近づく。, en: 'If the sample from one population grows without limit, the width of the confidence interval tends to 0.'}
      wrong: {ja: 同じ母集団からの標本を限りなく大きくすれば、予測区間の幅は 0 に近づく。, en: 'If the sample from one population grows without limit, the width of the prediction interval tends to 0.'}
      mistake: confidence-for-prediction
      why: {ja: $h$ は 0 に近づくので、信頼区間は 1 点に縮む。予測区間には、誤差の標準偏差の ±1.96 倍が残る。, en: '$h$ tends to 0, so the confidence interval shrinks to a point. The prediction interval keeps ±1.96 error SDs.'}
      feedback: {ja: データを増やして減るのは直線の推定誤差で、次の 1 回の誤差は減らない。, en: 'More data reduce the uncertainty of the line, not the error of the next observation.'}
    - right: {ja: $x$ のデータが同じなら、予測区間の幅は残差の標準誤差に比例する。, en: 'For the same $x$ data, the width of the prediction interval is proportional to the residual standard error.'}
      wrong: {ja: $x$ のデータが同じなら、予測区間の幅は決定係数に反比例する。, en: 'For the same $x$ data, the width of the prediction interval is inversely proportional to R-squared.'}
      mistake: r2-overread
      why: {ja: '幅は $s\sqrt{1 + h}$ に比例する。決定係数が高くても、$s$ が大きければ区間は広い。', en: 'The width is proportional to $s\sqrt{1 + h}$. With a large $s$ it is wide however high R-squared is.'}
      feedback: {ja: 決定係数は単位のない割合で、予測の誤差の大きさそのものは表さない。, en: 'R-squared is a share without units, and does not give the size of the errors.'}
    - right: {ja: データの範囲の外での予測区間は、直線の関係がそこまで続くことを仮定している。, en: A prediction interval outside the range of the data assumes that the line continues there.}
      wrong: {ja: データの範囲の外での予測区間は、直線の関係がそこで崩れる可能性も織り込んでいる。, en: A prediction interval outside the range of the data allows for the line breaking down there.}
      mistake: extrapolation-trusted
      why: {ja: 区間の式は、モデルが正しいとして作られている。外挿では、その仮定をデータで確かめられない。, en: 'The formula takes the model as right, and in extrapolation the data cannot check that.'}
      feedback: {ja: 外側で区間が広がるのは傾きの推定誤差のためで、関係が曲がる危険の分ではない。, en: 'The interval widens for the error in the slope, not for the risk of a bend.'}
    - right: {ja: 同じ $x$ では、信頼区間と予測区間の中心は必ず一致する。, en: 'At the same $x$, the two intervals always share their centre.'}
      wrong: {ja: 同じ $x$ でも、信頼区間と予測区間の中心は異なることがある。, en: 'Even at the same $x$, the two intervals can have different centres.'}
      mistake: wrong-centre
      why: {ja: どちらも中心は予測値で、幅だけが異なる。, en: Both are centred on the fitted value; only their widths differ.}
      feedback: {ja: 新しい観測値の誤差は平均 0 なので、区間を広げるが、中心は動かさない。, en: 'The new error has mean 0, so it widens the interval without moving it.'}
    - right: {ja: 信頼区間は、その $x$ での回帰直線の高さの推定誤差を表す。, en: The confidence interval shows the uncertainty in the line's height at that $x$.}
      wrong: {ja: 信頼区間は、その $x$ での個々の観測値の約 95% が入る範囲を表す。, en: The confidence interval shows where about 95% of observations at that $x$ lie.}
      mistake: ci-as-data-range
      why: {ja: 信頼区間の対象は母平均、つまり真の直線の高さである。個々の値には予測区間を使う。, en: 'The confidence interval is for the mean, the height of the true line. Single values need the prediction interval.'}
      feedback: {ja: 95% は区間が母平均をとらえる割合で、区間に入るデータの割合ではない。, en: 'The 95% is how often the interval catches the mean, not how much of the data it holds.'}
    - right: {ja: 信頼係数を 99% に上げると、どちらの区間も必ず広くなる。, en: Raising the confidence level to 99% always makes both intervals wider.}
      wrong: {ja: 信頼係数を 99% に上げると、どちらの区間も必ず狭くなる。, en: Raising the confidence level to 99% always makes both intervals narrower.}
      mistake: ci-width-misjudged
      why: {ja: 標準誤差は同じで、掛ける t 分布の点が大きくなるので、区間は広がる。, en: 'The standard errors stay and the t point grows, so both widen.'}
      feedback: {ja: 信頼係数は精密さではなく、外しにくさである。外しにくくするには幅が要る。, en: 'The level is not precision but safety from missing, and that takes width.'}
solution:
  - ja: 信頼区間は真の直線の高さを、予測区間は新しい 1 点を対象とする。残差の標準誤差を $s$、標本サイズを $n$、$x$ の平均を $\bar{x}$、偏差平方和を $S_{xx}$ とし、次の $h$ を使って標準誤差の式を思い出す。
    en: The confidence interval is for the height of the true line, and the prediction interval for one new point. With residual standard error $s$, sample size $n$, mean $\bar{x}$ and sum of squared deviations $S_{xx}$, recall their standard errors in terms of this $h$.
    work: $$h = \frac{1}{n} + \frac{(x - \bar{x})^2}{S_{xx}}$$
  - {ja: '標準誤差は、信頼区間では $s\sqrt{h}$、予測区間では $s\sqrt{1 + h}$ である。これに t 分布の点を掛けた幅を、予測値の両側にとる。', en: 'They are $s\sqrt{h}$ for the confidence interval and $s\sqrt{1 + h}$ for the prediction interval. Each is multiplied by a t point, on either side of the fitted value.'}
