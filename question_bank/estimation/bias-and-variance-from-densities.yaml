title: {ja: 図から推定量の偏りと分散を読む, en: Reading bias and variance from two densities}
topic: estimation.estimators
level: 1
terms: [不偏性, 推定量の分散の比較]
words:
  names: [A, B]
given:
  theta: integer(20, 80, 5)
  gap: choice([-3, -2, 2, 3])
  sds: shuffle([choice([1, 2]), choice([4, 5])])
steps:
  mse: '[sds[0]^2, sds[1]^2 + gap^2]'
text:
  - ja: 母数の真の値が <<theta>> のとき、2 つの推定量 A、B は図の正規分布に従う（架空の設定）。標準偏差は A が <<sds[0]>>、B が <<sds[1]>> で、A の山の頂上は真の値の位置に、B の頂上は <<theta + gap>> にある。
    en: When the parameter is <<theta>>, estimators A and B have the normal distributions shown (a fictitious setting). Their SDs are <<sds[0]>> and <<sds[1]>>. A peaks at the true value and B at <<theta + gap>>.
  - <<two_densities(normal(theta, sds[0]^2), normal(theta + gap, sds[1]^2), names=names, cutoffs=[theta])>>
  - ja: 平均2乗誤差は、推定量と真の値の差の2乗の期待値である。記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
    en: The mean squared error is the expected squared difference from the true value. Which of the statements are correct?
answer:
  statements:
    - claim: {ja: B は、母数を平均的に過大に推定する。, en: 'On average, B overestimates the parameter.'}
      opposite: {ja: B は、母数を平均的に過小に推定する。, en: 'On average, B underestimates the parameter.'}
      holds: gap > 0
      mistake: bias-misjudged
      why: {ja: 偏りは「期待値 − 真の値」で、$<<theta + gap>> - <<theta>> = <<gap>>$ である。, en: 'Bias is the expectation less the true value, $<<theta + gap>> - <<theta>> = <<gap>>$.'}
      feedback: {ja: 山の高さではなく、頂上が真の値の左右どちらにあるかを見る。, en: 'Look at which side of the true value the peak is on, not at its height.'}
    - claim: {ja: A の分散は、B の分散より小さい。, en: A has a smaller variance than B.}
      opposite: {ja: A の分散は、B の分散より大きい。, en: A has a larger variance than B.}
      holds: sds[0] < sds[1]
      group: spread
      mistake: estimator-properties-confused
      why: {ja: '分散は A が <<sds[0]^2>>、B が <<sds[1]^2>> である。', en: 'The variances are <<sds[0]^2>> for A and <<sds[1]^2>> for B.'}
      feedback: {ja: 分散は山の広がりで、真の値からのずれとは別である。細く高い山ほど分散が小さい。, en: 'Variance is the spread of a curve, not its offset. A tall, narrow curve has little.'}
    - right: {ja: 'B の平均2乗誤差は <<mse[1]>> である。', en: 'The mean squared error of B is <<mse[1]>>.'}
      wrong: {ja: 'B の平均2乗誤差は <<sds[1]^2 + abs(gap)>> である。', en: 'The mean squared error of B is <<sds[1]^2 + abs(gap)>>.'}
      mistake: square-forgotten
      why: {ja: '分散に偏りの2乗を足して、$<<sds[1]>>^2 + <<gap>>^2 = <<mse[1]>>$ である。', en: 'It is the variance plus the squared bias, $<<sds[1]>>^2 + <<gap>>^2 = <<mse[1]>>$.'}
      feedback: {ja: 誤差の2乗の平均なので、偏りも2乗してから足す。, en: 'It averages squared errors, so the bias is squared too.'}
    - claim: {ja: A の平均2乗誤差は、B の平均2乗誤差より小さい。, en: A has a smaller mean squared error than B.}
      opposite: {ja: A の平均2乗誤差は、B の平均2乗誤差より大きい。, en: A has a larger mean squared error than B.}
      holds: mse[0] < mse[1]
      group: spread
      mistake: estimator-properties-confused
      why: {ja: '「分散 + 偏りの2乗」は、A が <<mse[0]>>、B が <<mse[1]>> である。', en: 'Variance plus squared bias is <<mse[0]>> for A and <<mse[1]>> for B.'}
      feedback: {ja: 偏りと分散の片方を見ても決まらない。両方を合わせて比べる。, en: Neither bias nor variance settles it alone. Combine them.}
solution:
  - ja: 推定量の分布の中心と真の値のずれが偏り、山の広がりが分散である。平均2乗誤差は両方を合わせた尺度で、「分散 + 偏りの2乗」に等しい。
    en: Bias is how far a curve's centre is from the true value, and variance is its spread. The mean squared error combines them, as variance plus squared bias.
