title: {ja: 偏回帰係数から単回帰の傾きを求める, en: The simple slope from partial slopes}
topic: regression.multiple
level: 3
terms: [単回帰との違い, 偏回帰係数, 重回帰モデル]
given:
  a: integer(10, 40)
  b1: decimal(1.2, 3.6, 0.1)
  b2: round(choice([-1, 1]) * decimal(1.2, 2.8, 0.1), 1)
  v1: choice([10, 16, 20, 25, 40])
  v2: choice([30, 36, 50, 60])
  c: choice([-1, 1]) * integer(6, 24)
steps:
  d: c / v1
  r: c / sqrt(v1 * v2)
require:
  - 0.3 < abs(r) < 0.85 and abs(d) != 1
text:
  ja: |
    架空のデータに最小二乗法で重回帰モデルを当てはめて、$\hat{y} = <<a>> + <<b1>>x_1 + <<b2>>x_2$ を得た。$x_1$ の分散は <<v1>>、$x_2$ の分散は <<v2>>、両者の共分散は <<c>> である（いずれも $n - 1$ で割った値）。
    同じデータで、$y$ を切片と $x_1$ だけで説明する単回帰の傾きはいくらか。最も適切なものを一つ選べ。
  en: |
    Least squares on fictitious data gives $\hat{y} = <<a>> + <<b1>>x_1 + <<b2>>x_2$. The variance of $x_1$ is <<v1>>, that of $x_2$ is <<v2>>, and their covariance is <<c>> (all with divisor $n - 1$).
    On the same data, what is the slope when $y$ is regressed on an intercept and $x_1$ alone?
answer:
  number: b1 + b2 * d
  digits: 2
  range: [-20, 20]
mistakes:
  partial-for-simple: {value: b1, why: {ja: <<this>> は $x_2$ を固定したときの係数である。単回帰では $x_2$ を通じた分が加わる。, en: <<this>> holds $x_2$ fixed. The simple slope adds the part through $x_2$.}}
  sign-reversed: {value: b1 - b2 * d, why: {ja: $x_2$ を通じた分は、引くのではなく足す。, en: 'The part through $x_2$ is added, not subtracted.', work: '$$<<b1>> - (<<b2>> \times <<d>>) = <<this>>$$'}}
  x-y-swapped: {value: b1 + b2 * c / v2, why: {ja: 共分散は、$x_2$ ではなく $x_1$ の分散で割る。, en: 'Divide the covariance by the variance of $x_1$, not $x_2$.', work: '$$<<b1>> + <<b2>> \times <<c>> / <<v2>> = <<this>>$$'}}
  slope-for-correlation: {value: b1 + b2 * r, why: {ja: 相関係数ではなく、$x_2$ を $x_1$ に回帰した傾き <<d>> を使う。, en: 'Use the slope of $x_2$ on $x_1$, <<d>>, not their correlation.', work: '$$<<b1>> + <<b2>> \times <<c>> / \sqrt{<<v1>> \times <<v2>>} = <<this>>$$'}}
  term-dropped: {value: b2 * d, why: {ja: $x_2$ を通じた分だけである。<<b1>> を足す。, en: This is just the part through $x_2$. Add <<b1>>., work: '$$<<b2>> \times <<d>> = <<this>>$$'}}
  factor-dropped: {value: b1 + b2, why: {ja: $x_2$ の差は 1 ではなく平均して <<d>> なので、これを掛ける。, en: 'On average $x_2$ changes by <<d>>, not 1. Multiply by that.', work: '$$<<b1>> + <<b2>> = <<this>>$$'}}
  sd-for-variance: {value: b1 + b2 * c / sqrt(v1), why: {ja: 共分散は、標準偏差ではなく分散で割る。, en: 'Divide the covariance by the variance, not the SD.', work: '$$<<b1>> + <<b2>> \times <<c>> / \sqrt{<<v1>>} = <<this>>$$'}}
solution:
  - {ja: 単回帰では $x_2$ を固定しないので、$x_1$ が大きいと $x_2$ も連動する。残差は $x_1$ と無相関で傾きに影響しないから、傾きは $x_1$ の偏回帰係数と $x_2$ を通じた分の和になる。, en: 'A simple regression lets $x_2$ move with $x_1$. The residuals are uncorrelated with $x_1$ and add nothing, so the slope is the partial slope plus a part through $x_2$.'}
  - {ask: {ja: $x_1$ が 1 大きいと、$x_2$ は平均していくら違うか。, en: 'How does $x_2$ change per unit of $x_1$?'}, ja: $x_2$ を $x_1$ に回帰した傾きで、共分散 ÷ $x_1$ の分散 である。, en: 'By the slope of $x_2$ on $x_1$, the covariance over the variance of $x_1$.', work: '$$<<c>> / <<v1>> = <<d>>$$'}
  - {ask: {ja: それによって予測値はいくら変わるか。, en: 'What does that do to the prediction?'}, ja: $x_2$ の偏回帰係数を掛ける。, en: Multiply by the coefficient of $x_2$., work: '$$<<b2>> \times <<d>> = <<b2 * d>>$$'}
  - {ja: $x_1$ 自身の係数に足す。このように、相関のある変数を除くと係数は変わる。, en: Add the coefficient of $x_1$. Dropping a correlated predictor thus changes the slope., work: '$$<<b1>> + <<b2 * d>> = <<answer>>$$'}
