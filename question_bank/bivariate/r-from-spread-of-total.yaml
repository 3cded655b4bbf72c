topic: bivariate.correlation
level: 2
terms: [共分散, 相関係数]
stories:
  - {total: true, name: {ja: 合計 $x + y$, en: total $x + y$}}
  - {total: false, name: {ja: 差 $x - y$, en: difference $x - y$}}
given:
  sx: integer(7, 16)
  sy: integer(7, 16)
  st: round(sqrt(sx^2 + sy^2 + (2 if total else -2) * choice([-1, 1, 1]) * decimal(0.2, 0.7, 0.01) * sx * sy))
steps:
  k: 2 if total else -2
  c: (st^2 - sx^2 - sy^2) / k
  r: c / (sx * sy)
require:
  - abs(sx - sy) > 1 and 0.15 < abs(r) < 0.8
text:
  ja: ある学年で 2 つの試験を行った。得点 $x$ の標準偏差は <<sx>> 点、得点 $y$ の標準偏差は <<sy>> 点、各生徒の得点の<<name>> の標準偏差は <<st>> 点であった（架空のデータ。分散は $n$ で割る）。$x$ と $y$ の相関係数はいくらか。最も適切なものを一つ選べ。
  en: A year group took two tests. The standard deviation is <<sx>> for score $x$, <<sy>> for score $y$, and <<st>> for each pupil's <<name>> (fictitious data, divisor $n$). What is the correlation of $x$ and $y$?
answer: {number: r, digits: 2, range: [-1, 1]}
mistakes:
  factor-of-two:
    value: 2 * r
    why: {ja: 分散の式で、共分散に掛かる 2 を落としている。, en: The 2 that multiplies the covariance in the variance formula has been dropped.}
  sign-reversed:
    value: -r
    why: {ja: 共分散の項の符号が逆である。和の分散では足し、差の分散では引く。, en: The covariance term has the wrong sign. It is added for a sum and subtracted for a difference.}
  covariance-dropped:
    value: 0
    why: {ja: 相関係数が 0 なら、和や差の分散は $<<sx>>^2 + <<sy>>^2$ になるはずである。, en: 'With no correlation, the sum or difference would have variance $<<sx>>^2 + <<sy>>^2$.'}
  slope-for-correlation:
    value: c / sx^2
    why: {ja: 共分散を $x$ の分散で割ると、回帰直線の傾きになる。, en: The covariance over the variance of $x$ is a regression slope.}
  slope-for-correlation#2:
    value: c / sy^2
    why: {ja: 共分散を $y$ の分散で割ると、$x$ を $y$ で説明する直線の傾きになる。, en: The covariance over the variance of $y$ is the slope of $x$ on $y$.}
  sd-for-variance:
    value: (st - sx - sy) / k / sqrt(sx * sy)
    why: {ja: 標準偏差を2乗せず、そのまま分散として使っている。, en: The standard deviations have been used as variances without squaring.}
  variances-subtracted:
    value: (sx^2 - sy^2 - st^2) / (2 * sx * sy)
    when: not total
    why: {ja: 差の分散でも、$y$ の分散は引かずに足す。, en: 'The variance of $y$ is added, even for a difference.'}
  r-for-r2:
    value: r^2
    why: {ja: これは相関係数の2乗である。, en: That is the square of the correlation.}
solution:
  ja: |
    <<name>> の分散は $s_x^2 + s_y^2 + <<k>>s_{xy}$ である。これが $<<st>>^2$ に等しいので、共分散は
    $$s_{xy} = \frac{<<st>>^2 - <<sx>>^2 - <<sy>>^2}{<<k>>} = <<c>>$$
    $$r = \frac{s_{xy}}{s_x s_y} = \frac{<<c>>}{<<sx>> \times <<sy>>} = <<answer>>$$
    正の相関は和の散らばりを大きく、差の散らばりを小さくする。負の相関はその逆である。
  en: |
    The <<name>> has variance $s_x^2 + s_y^2 + <<k>>s_{xy}$. This equals $<<st>>^2$, so the covariance is
    $$s_{xy} = \frac{<<st>>^2 - <<sx>>^2 - <<sy>>^2}{<<k>>} = <<c>>$$
    $$r = \frac{s_{xy}}{s_x s_y} = \frac{<<c>>}{<<sx>> \times <<sy>>} = <<answer>>$$
    Positive correlation widens the spread of the sum and narrows that of the difference; negative correlation does the reverse.
