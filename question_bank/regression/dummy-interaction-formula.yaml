title: {ja: 交互作用のある式での予測値の差, en: A predicted difference with an interaction}
topic: regression.dummy
level: 2
terms: [ダミー変数を用いた回帰, 基準カテゴリ]
given:
  a: integer(30, 60)
  b: decimal(2.1, 3.9, 0.1)
  c: integer(8, 19)
  d: decimal(0.4, 1.6, 0.1)
  x1: integer(26, 34)
  x2: integer(18, 24)
steps:
  gap: c + b * (x1 - x2) + d * x1
require:
  - len(unique([a, c, x1, x2, a - c])) == 5
text:
  ja: |
    売店の売上 $y$（千円）を、最高気温 $x$（°C）と、休日なら 1、平日なら 0 をとるダミー変数 $D$、および両者の積で説明して、次の式を得た（架空のデータ）。
    $$\hat{y} = <<a>> + <<b>>x + <<c>>D + <<d>>Dx$$
    最高気温 <<x1>> °C の休日の予測値から、<<x2>> °C の平日の予測値を引いた差を求める式として、最も適切なものを一つ選べ。
  en: |
    A kiosk's sales $y$ (thousand yen) were regressed on the day's high $x$ (°C), a dummy $D$ (1 on holidays, 0 on working days) and their product. The data are fictitious.
    $$\hat{y} = <<a>> + <<b>>x + <<c>>D + <<d>>Dx$$
    Which is the prediction for a holiday at <<x1>> °C minus that for a working day at <<x2>> °C?
answer:
  formula: <<level>> + <<b>> \times (<<x1>> - <<x2>>) + <<cross>>
  equals: gap
  pieces:
    level:
      right: <<c>>
      mistakes:
        extra-term:
          value: <<a + c>>
          why:
            ja: <<a + c>> は休日の切片 $<<a>> + <<c>>$ である。<<a>> は休日と平日に共通で、差をとると消える。
            en: <<a + c>> is the holiday intercept, $<<a>> + <<c>>$. The <<a>> is common to both days and cancels.
        baseline-misread:
          value: <<c - a>>
          why:
            ja: $<<c>> - <<a>> = <<c - a>>$ としているが、<<c>> は休日の切片ではなく、すでに平日の切片との差である。
            en: This takes $<<c>> - <<a>> = <<c - a>>$, but <<c>> is not the holiday intercept; it is already the difference from the working-day one.
    cross:
      right: <<d>> \times <<x1>>
      mistakes:
        interaction-misread:
          value: <<d>> \times (<<x1>> - <<x2>>)
          why:
            ja: <<d>> に気温の差を掛けている。平日は $D = 0$ なので、$Dx$ の項は休日の側にしかない。
            en: This multiplies <<d>> by the difference in temperature. A working day has $D = 0$, so only the holiday has a $Dx$ term.
        roles-swapped:
          value: <<d>> \times <<x2>>
          why:
            ja: $Dx$ の項には、平日の <<x2>> ではなく、休日の気温 <<x1>> を入れる。
            en: The $Dx$ term takes the holiday temperature, <<x1>>, not <<x2>>.
        factor-dropped:
          value: <<d>>
          why:
            ja: $Dx$ の係数は傾きの差なので、気温を掛ける。
            en: The coefficient of $Dx$ is a difference in slope, so it is multiplied by the temperature.
solution:
  - {ja: 積の項 $Dx$ があると、休日と平日で切片も傾きも異なる。2 つの日の $D$ と $x$ を式に代入し、予測値を別々に書いてから引く。, en: 'With the product $Dx$, holidays differ in both intercept and slope. Write out the prediction for each day, and then subtract.'}
  - {ask: {ja: 休日の予測値はどんな式か。, en: 'What is the holiday prediction?'}, ja: $D = 1$、$x = <<x1>>$ を代入する。, en: Put $D = 1$ and $x = <<x1>>$., work: '$$<<a>> + <<b>> \times <<x1>> + <<c>> + <<d>> \times <<x1>>$$'}
  - {ask: {ja: 平日の予測値はどんな式か。, en: 'And the working-day one?'}, ja: $D = 0$ なので、$D$ を含む 2 つの項は消える。, en: 'With $D = 0$, both terms in $D$ vanish.', work: '$$<<a>> + <<b>> \times <<x2>>$$'}
  - {ja: 引くと共通の <<a>> が消える。この休日の方が、売上の予測値は <<gap>> 千円高い。, en: Subtracting cancels the <<a>>. The holiday is predicted <<gap>> thousand yen higher., work: '$$<<answer>> = <<gap>>$$'}
  - ja: 2 本の直線は平行でないので、休日と平日の差は気温が高いほど大きい。
    en: The two lines are not parallel, so the holiday gap grows with the temperature.
    work: <<density([15, 35], [a + 15 * b, a + 35 * b], [[a + c + x * (b + d) for x in [15, 35]]], ["D = 0", "D = 1"], x_label="x", y_label="y")>>
