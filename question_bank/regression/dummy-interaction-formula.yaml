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
            ja: 切片 <<a>> は休日と平日に共通で、差をとると消える。
            en: The intercept, <<a>>, is common to both days and cancels.
        baseline-misread:
          value: <<c - a>>
          why:
            ja: <<c>> は休日の切片ではなく、すでに平日の切片との差である。
            en: <<c>> is not the holiday intercept; it is already the difference from the working-day one.
    cross:
      right: <<d>> \times <<x1>>
      mistakes:
        interaction-misread:
          value: <<d>> \times (<<x1>> - <<x2>>)
          why:
            ja: 平日は $D = 0$ なので、$Dx$ の項は休日の側にしかない。
            en: A working day has $D = 0$, so only the holiday has a $Dx$ term.
        roles-swapped:
          value: <<d>> \times <<x2>>
          why:
            ja: $Dx$ の項には、休日の気温を入れる。
            en: The $Dx$ term takes the holiday's temperature.
        factor-dropped:
          value: <<d>>
          why:
            ja: $Dx$ の係数は傾きの差なので、気温を掛ける。
            en: The coefficient of $Dx$ is a difference in slope, so it is multiplied by the temperature.
solution:
  ja: |
    休日は $D = 1$ を入れて $<<a>> + <<b>> \times <<x1>> + <<c>> + <<d>> \times <<x1>>$、基準の平日は $D = 0$ を入れて $<<a>> + <<b>> \times <<x2>>$ である。差をとると切片が消えて
    $$<<answer>> = <<gap>>$$
    $D$ の係数は切片の差、$Dx$ の係数は傾きの差を表す。
  en: |
    The holiday ($D = 1$) gives $<<a>> + <<b>> \times <<x1>> + <<c>> + <<d>> \times <<x1>>$, and the baseline working day ($D = 0$) gives $<<a>> + <<b>> \times <<x2>>$. The intercept cancels, leaving
    $$<<answer>> = <<gap>>$$
    The coefficient of $D$ is the difference in intercept, and that of $Dx$ the difference in slope.
