title: {ja: 相関のある一次結合の分散の式, en: Variance of a correlated combination}
topic: randvar.linear-combination
level: 1
terms: [一次結合, 確率変数の和と差]
given:
  a: integer(2, 5)
  b: choice([-4, -3, -2, 2, 3, 4])
  c: integer(5, 30, 5)
  sx: integer(3, 9)
  sy: integer(2, 7)
  r: decimal(0.2, 0.8, 0.1)
steps:
  v: a^2 * sx^2 + b^2 * sy^2 + 2 * a * b * r * sx * sy
require:
  - sx != sy
text:
  ja: 確率変数 $X$、$Y$ の標準偏差はそれぞれ <<sx>>、<<sy>> で、相関係数は <<r>> である。$W = <<a>>X + <<b>>Y + <<c>>$ の分散を求める式として、最も適切なものを一つ選べ。
  en: $X$ and $Y$ have standard deviations <<sx>> and <<sy>>, and correlation <<r>>. Which is the variance of $W = <<a>>X + <<b>>Y + <<c>>$?
answer:
  formula: <<squares>> <<factor>> \times <<r>> \times <<sx>> \times <<sy>>
  equals: v
  pieces:
    squares:
      right: <<a^2 * sx^2 + b^2 * sy^2>>
      mistakes:
        scale-not-squared:
          value: <<a * sx^2 + abs(b) * sy^2>>
          why: {ja: 第1項を $<<a>> \times <<sx>>^2 + <<abs(b)>> \times <<sy>>^2$ としている。係数は2乗する。, en: The first term is $<<a>> \times <<sx>>^2 + <<abs(b)>> \times <<sy>>^2$. Square the coefficients.}
        sds-added:
          value: <<(a * sx + abs(b) * sy)^2>>
          why: {ja: 第1項を $(<<a>> \times <<sx>> + <<abs(b)>> \times <<sy>>)^2$ としている。それぞれ2乗してから足す。, en: The first term is $(<<a>> \times <<sx>> + <<abs(b)>> \times <<sy>>)^2$. Square each part before adding.}
        shift-changes-spread:
          value: <<a^2 * sx^2 + b^2 * sy^2 + c>>
          why: {ja: 第1項に定数 <<c>> を足している。全体をずらしても分散は変わらない。, en: The first term includes the constant <<c>>. A shift leaves the variance alone.}
    factor:
      right: + <<2 * a * b>>
      mistakes:
        factor-of-two:
          value: + <<a * b>>
          why: {ja: 共分散に係数の積 <<a * b>> だけを掛けている。その 2 倍を掛ける。, en: 'This multiplies the covariance by the product of the coefficients, <<a * b>>. Use twice that.'}
        sign-reversed:
          value: + <<-2 * a * b>>
          why: {ja: 共分散の項の符号が逆である。係数 $2ab$ は $b = <<b>>$ と同じ符号になる。, en: The covariance term has the wrong sign. Its multiplier $2ab$ has the sign of $b = <<b>>$.}
solution:
  - ja: 相関があるときは、分散の和に共分散の項が加わる。定数は分散に影響しない。
    en: With correlation, a covariance term joins the sum of the variances. A constant has no effect.
    work: $$V[aX + bY + c] = a^2 V[X] + b^2 V[Y] + 2ab\,\mathrm{Cov}(X, Y)$$
  - ask: {ja: 共分散はいくらか。, en: 'What is the covariance?'}
    ja: 共分散は、相関係数に 2 つの標準偏差を掛けた値である。
    en: The covariance is the correlation times both SDs.
    work: $$\mathrm{Cov}(X, Y) = <<r>> \times <<sx>> \times <<sy>> = <<r * sx * sy>>$$
  - ja: $a = <<a>>$、$b = <<b>>$ を代入する。分散は標準偏差の2乗なので、分散の 2 項の和は $<<a^2>> \times <<sx>>^2 + <<b^2>> \times <<sy>>^2 = <<a^2 * sx^2 + b^2 * sy^2>>$ である。正の相関は、<<"和のばらつきを大きく" if b > 0 else "差のばらつきを小さく">>する。
    en: Put in $a = <<a>>$ and $b = <<b>>$. Each variance is the squared SD, so those two terms come to $<<a^2>> \times <<sx>>^2 + <<b^2>> \times <<sy>>^2 = <<a^2 * sx^2 + b^2 * sy^2>>$. A positive correlation makes a <<"sum vary more" if b > 0 else "difference vary less">>.
    work: $$V[W] = <<answer>> = <<v>>$$
