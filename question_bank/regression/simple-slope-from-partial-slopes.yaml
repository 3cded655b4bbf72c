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
mistakes:
  partial-for-simple:
    value: b1
    why:
      ja: $x_1$ と $x_2$ に相関があるので、単回帰の傾きは偏回帰係数と一致しない。
      en: The predictors are correlated, so the simple slope differs from the partial one.
  sign-reversed:
    value: b1 - b2 * d
    why:
      ja: $x_2$ を通じた分は、引くのではなく足す。
      en: The part that comes through $x_2$ is added, not subtracted.
  x-y-swapped:
    value: b1 + b2 * c / v2
    why:
      ja: 共分散を $x_2$ の分散で割っている。割るのは $x_1$ の分散である。
      en: This divides the covariance by the variance of $x_2$, not of $x_1$.
  slope-for-correlation:
    value: b1 + b2 * r
    why:
      ja: $x_2$ を $x_1$ に回帰した傾きの代わりに、相関係数を使っている。
      en: This uses the correlation in place of the slope of $x_2$ on $x_1$.
  term-dropped:
    value: b2 * d
    why:
      ja: $x_2$ を通じた分だけで、$x_1$ 自身の係数を足していない。
      en: That is only the part through $x_2$, without the coefficient of $x_1$ itself.
  factor-dropped:
    value: b1 + b2
    why:
      ja: 2 つの係数をそのまま足している。$x_1$ が 1 大きいとき、$x_2$ の差は平均して <<d>> である。
      en: This just adds the coefficients. One more unit of $x_1$ goes with a change of <<d>> in $x_2$ on average.
  sd-for-variance:
    value: b1 + b2 * c / sqrt(v1)
    why:
      ja: 共分散を $x_1$ の分散ではなく標準偏差で割っている。
      en: This divides the covariance by the SD of $x_1$, not by its variance.
solution:
  ja: |
    最小二乗法の残差は $x_1$ と無相関なので、$x_1$ と $y$ の共分散は $x_1$ と予測値の共分散に等しい。
    $$s_{1y} = b_1 s_1^2 + b_2 s_{12} = <<b1>> \times <<v1>> + <<b2>> \times <<c>> = <<b1 * v1 + b2 * c>>$$
    単回帰の傾きは、これを $x_1$ の分散で割って $<<b1 * v1 + b2 * c>> / <<v1>> = <<answer>>$ である。$x_1$ とともに動く $x_2$ の分を含むので、偏回帰係数 <<b1>> とは異なる。
  en: |
    Least-squares residuals are uncorrelated with $x_1$, so its covariance with $y$ equals its covariance with the fitted values.
    $$s_{1y} = b_1 s_1^2 + b_2 s_{12} = <<b1>> \times <<v1>> + <<b2>> \times <<c>> = <<b1 * v1 + b2 * c>>$$
    The simple slope is this over the variance of $x_1$, $<<b1 * v1 + b2 * c>> / <<v1>> = <<answer>>$. It differs from the partial slope, <<b1>>, because $x_2$ moves along with $x_1$.
