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
  op: '"+" if b > 0 else "-"'
  other: '"-" if b > 0 else "+"'
require:
  - sx != sy
text:
  ja: 確率変数 $X$、$Y$ の標準偏差はそれぞれ <<sx>>、<<sy>> で、相関係数は <<r>> である。$W = <<a>>X + <<b>>Y + <<c>>$ の分散を求める式として、最も適切なものを一つ選べ。
  en: $X$ and $Y$ have standard deviations <<sx>> and <<sy>>, and correlation <<r>>. Which is the variance of $W = <<a>>X + <<b>>Y + <<c>>$?
answer:
  formula: <<squares>> <<factor>> \times <<covariance>>
  equals: v
  pieces:
    squares:
      right: <<a^2>> \times <<sx>>^2 + <<b^2>> \times <<sy>>^2
      mistakes:
        scale-not-squared:
          value: <<a>> \times <<sx>>^2 + <<abs(b)>> \times <<sy>>^2
          why: {ja: 分散に係数の大きさ <<a>> と <<abs(b)>> をそのまま掛けている。係数は2乗する。, en: The variances are multiplied by <<a>> and <<abs(b)>>. Square the coefficients.}
        variances-subtracted:
          value: <<a^2>> \times <<sx>>^2 - <<b^2>> \times <<sy>>^2
          when: b < 0
          why:
            ja: 係数は2乗されるので、負の係数でも分散の項は足す。
            en: The coefficient is squared, so even a negative one adds variance.
        shift-changes-spread:
          value: <<c>> + <<a^2>> \times <<sx>>^2 + <<b^2>> \times <<sy>>^2
          why: {ja: 定数 <<c>> を足している。全体をずらしても分散は変わらない。, en: The constant <<c>> has been added. A shift leaves the variance alone.}
    factor:
      right: <<op>> <<abs(2 * a * b)>>
      mistakes:
        factor-of-two:
          value: <<op>> <<abs(a * b)>>
          why:
            ja: 共分散の係数は $ab$ ではなく $2ab$ である。
            en: The covariance is multiplied by $2ab$, not by $ab$.
        sign-reversed:
          value: <<other>> <<abs(2 * a * b)>>
          why:
            ja: 共分散の係数 $2ab$ は、$b = <<b>>$ と同じ符号になる。
            en: The covariance's multiplier $2ab$ has the sign of $b = <<b>>$.
    covariance:
      right: <<r>> \times <<sx>> \times <<sy>>
      mistakes:
        variance-for-sd:
          value: <<r>> \times <<sx>>^2 \times <<sy>>^2
          why:
            ja: 相関係数に掛けるのは、分散ではなく標準偏差である。
            en: The correlation is multiplied by the SDs, not the variances.
        covariance-for-correlation:
          value: <<r>>
          why:
            ja: 相関係数に 2 つの標準偏差を掛けて、共分散に直す。
            en: Multiply the correlation by both SDs to get the covariance.
solution:
  - ja: 相関があるときは、分散の和に共分散の項が加わる。定数は分散に影響しない。
    en: With correlation, a covariance term joins the sum of the variances. A constant has no effect.
    work: $$V[aX + bY + c] = a^2 V[X] + b^2 V[Y] + 2ab\,\mathrm{Cov}(X, Y)$$
  - ask: {ja: 共分散はいくらか。, en: What is the covariance?}
    ja: 共分散は、相関係数に 2 つの標準偏差を掛けた値である。
    en: The covariance is the correlation times both SDs.
    work: $$\mathrm{Cov}(X, Y) = <<r>> \times <<sx>> \times <<sy>> = <<r * sx * sy>>$$
  - ja: 分散は標準偏差の2乗である。$a = <<a>>$、$b = <<b>>$ を代入する。正の相関は、<<"和のばらつきを大きく" if b > 0 else "差のばらつきを小さく">>する。
    en: Each variance is the squared SD. Put in $a = <<a>>$ and $b = <<b>>$. A positive correlation makes a <<"sum vary more" if b > 0 else "difference vary less">>.
    work: $$V[W] = <<answer>> = <<v>>$$
