topic: randvar.linear-combination
level: 3
terms: [一次結合, 和の期待値・分散]
stories:
  - setting:
      ja: 資産 A、B の収益率（%）を $X$、$Y$ とする。資金の割合 $w$ を A に、残りを B に投資する。
      en: Assets A and B return $X$ and $Y$ (%). A share $w$ of a fund goes into A and the rest into B.
    target:
      ja: 全体の収益率
      en: the fund's return
  - setting:
      ja: 同じ長さを測る計器 A、B の誤差（μm）を $X$、$Y$ とする。A の測定値に重み $w$、B の測定値に重み $1 - w$ を付けて平均する。
      en: Gauges A and B measure one length with errors $X$ and $Y$ (μm). Their readings are averaged, with weight $w$ on A and $1 - w$ on B.
    target:
      ja: この加重平均の誤差
      en: the error of this average
words:
  expand: $$V[wX + (1 - w)Y] = <<vx>>w^2 + <<vy>>(1 - w)^2 + <<2 * c:coef>>w(1 - w)$$
  work: $$w = \frac{V[Y] - \mathrm{Cov}(X, Y)}{V[X] + V[Y] - 2\mathrm{Cov}(X, Y)} = \frac{<<vy>> - <<c>>}{<<vx>> + <<vy>> - <<2 * c>>} = <<w:.3f>>$$
given:
  sx: integer(3, 12)
  sy: integer(3, 12)
  r: choice([-1, 1]) * decimal(0.2, 0.6, 0.1)
steps:
  vx: sx^2
  vy: sy^2
  c: r * sx * sy
  w: (vy - c) / (vx + vy - 2 * c)
require:
  - abs(sx - sy) > 1 and 0.08 < w < 0.92
text:
  ja: |
    <<setting>>$X$、$Y$ の標準偏差はそれぞれ <<sx>>、<<sy>> で、相関係数は <<r>> である（架空の設定）。
    <<target>>の分散を最小にする $w$ はいくらか。最も適切なものを一つ選べ。
  en: |
    <<setting>> The SDs of $X$ and $Y$ are <<sx>> and <<sy>>, and their correlation is <<r>> (fictitious values).
    Which $w$ minimises the variance of <<target>>?
answer: {number: w, digits: 3, range: [0, 1]}
mistakes:
  covariance-dropped: vy / (vx + vy)
  roles-swapped:
    value: 1 - w
    why:
      ja: これは B の重み $1 - w$ である。
      en: That is the weight on B, $1 - w$.
  sd-for-variance:
    value: sy / (sx + sy)
    why:
      ja: 標準偏差の逆比で配分している。分散の式を立てて最小にする。
      en: This weights inversely to the SDs. Write out the variance and minimise it.
  sign-reversed:
    value: (vy + c) / (vx + vy + 2 * c)
    when: 0.01 < (vy + c) / (vx + vy + 2 * c) < 0.99
    why:
      ja: 共分散の項の符号が逆である。
      en: The covariance term has the wrong sign.
  factor-of-two:
    value: (vy - c / 2) / (vx + vy - c)
    why:
      ja: 分散の式で、共分散の項の 2 を落としている。
      en: The 2 on the covariance term of the variance is missing.
  weights-ignored:
    value: 0.5
    why:
      ja: 半分ずつが最適になるのは、2 つの分散が等しい場合である。
      en: Equal weights are best when the two variances are equal.
  term-dropped:
    value: vy / (vx + vy - 2 * c)
    when: vy / (vx + vy - 2 * c) < 0.99
    why:
      ja: $w$ の 1 次の項から共分散を落としている。
      en: The covariance is missing from the term linear in $w$.
  term-dropped#2:
    value: (vy - c) / (vx + vy)
    when: (vy - c) / (vx + vy) < 0.99
    why:
      ja: $w^2$ の項から共分散を落としている。
      en: The covariance is missing from the term in $w^2$.
solution:
  ja: |
    共分散は $<<r>> \times <<sx>> \times <<sy>> = <<c>>$ だから
    <<expand>>
    これは下に凸の 2 次関数で、$w$ で微分して 0 とおくと最小点が得られる。
    <<work>>
    ばらつきの小さい <<"A" if sx < sy else "B">> の重みが大きくなる。
  en: |
    The covariance is $<<r>> \times <<sx>> \times <<sy>> = <<c>>$, so
    <<expand>>
    This parabola opens upwards. Setting its derivative in $w$ to 0 gives the minimum.
    <<work>>
    The steadier of the two, <<"A" if sx < sy else "B">>, gets more weight.
