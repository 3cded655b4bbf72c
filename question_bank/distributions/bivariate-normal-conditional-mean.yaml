title: {ja: 2変量正規分布の条件付き期待値, en: A conditional mean in a bivariate normal}
topic: distributions.bivariate-normal
level: 1
terms: [2変量正規分布, 条件付き分布]
words:
  points:
    - {ja: 全体の平均, en: Overall means}
    - {ja: 答え, en: Answer}
given:
  mx: integer(160, 172, 2)
  sx: choice([5, 6])
  my: integer(54, 66, 2)
  sy: choice([8, 10])
  r: choice([0.4, 0.5, 0.6, 0.7])
  x: mx + sx * choice([-2, -1, 1, 2])
steps:
  z: (x - mx) / sx
  shift: r * z * sy
text:
  ja: ある架空の集団の身長 $X$（cm）と体重 $Y$（kg）は2変量正規分布に従う。$X$ は平均 <<mx>>、標準偏差 <<sx>>、$Y$ は平均 <<my>>、標準偏差 <<sy>> で、相関係数は <<r>> である。身長が <<x>> cm の人の体重の期待値はいくらか。最も適切なものを一つ選べ。
  en: In a fictitious population, height $X$ (cm) and weight $Y$ (kg) are bivariate normal with correlation <<r>>. $X$ has mean <<mx>> and SD <<sx>>, and $Y$ has mean <<my>> and SD <<sy>>. What is the expected weight of someone <<x>> cm tall?
answer:
  number: my + shift
  digits: 1
  unit: kg
  range: [my - 3 * sy, my + 3 * sy]
mistakes:
  regression-to-mean-ignored:
    value: my + z * sy
    why:
      ja: 体重の z 得点を身長と同じとすると $<<my>> + <<z>> \times <<sy>> = <<this>>$ になる。相関係数を掛ける。
      en: Giving weight the same z-score as height makes $<<my>> + <<z>> \times <<sy>> = <<this>>$. Multiply by the correlation.
  conditioning-ignored:
    value: my
    why:
      ja: <<this>> は集団全体の平均である。相関があるので、身長がわかると期待値は動く。
      en: <<this>> is the mean of the whole population. With correlation, knowing the height moves it.
  slope-for-correlation:
    value: my + r * (x - mx)
    why:
      ja: 身長の偏差にそのまま相関係数を掛けると $<<my>> + <<r>> \times <<x - mx>> = <<this>>$ になる。cm を kg に直すため、標準偏差の比も掛ける。
      en: Multiplying the height's deviation by the correlation alone gives $<<my>> + <<r>> \times <<x - mx>> = <<this>>$. The ratio of SDs is needed to turn cm into kg.
  ratio-inverted:
    value: my + r * sx / sy * (x - mx)
    why:
      ja: 標準偏差の比を逆にすると $<<my>> + <<r>> \times (<<sx>> / <<sy>>) \times <<x - mx>> = <<this>>$ になる。$X$ の標準偏差で割り、$Y$ の標準偏差を掛ける。
      en: Inverting the SDs gives $<<my>> + <<r>> \times (<<sx>> / <<sy>>) \times <<x - mx>> = <<this>>$. Divide by that of $X$ and multiply by that of $Y$.
  r-for-r2:
    value: my + r * shift
    why:
      ja: 相関係数を2乗すると $<<my>> + <<r>>^2 \times <<z>> \times <<sy>> = <<this>>$ になる。期待値には2乗せずに使う。
      en: Squaring the correlation gives $<<my>> + <<r>>^2 \times <<z>> \times <<sy>> = <<this>>$. The mean uses it unsquared.
  multiplied-for-divided:
    value: my + z * sy / r
    why:
      ja: 相関係数で割ると $<<my>> + <<z>> \times <<sy>> / <<r>> = <<this>>$ になる。相関係数は掛ける。
      en: Dividing by the correlation gives $<<my>> + <<z>> \times <<sy>> / <<r>> = <<this>>$. Multiply by it.
  variance-for-sd:
    value: my + shift * sy / sx
    why:
      ja: 分散の比を使うと $<<my>> + <<r>> \times (<<sy^2>> / <<sx^2>>) \times <<x - mx>> = <<this>>$ になる。使うのは標準偏差の比である。
      en: The ratio of variances gives $<<my>> + <<r>> \times (<<sy^2>> / <<sx^2>>) \times <<x - mx>> = <<this>>$. Use the ratio of SDs.
  not-standardised:
    value: my + x - mx
    why:
      ja: 身長の偏差をそのまま足すと $<<my>> + <<x - mx>> = <<this>>$ になる。単位が違うので、z 得点に直して考える。
      en: Adding the height's deviation as it is gives $<<my>> + <<x - mx>> = <<this>>$. The units differ, so go through z-scores.
  division-forgotten:
    value: my + shift * sx
    why:
      ja: 身長の標準偏差で割らないと $<<my>> + <<r>> \times <<x - mx>> \times <<sy>> = <<this>>$ になる。
      en: Not dividing by the SD of height gives $<<my>> + <<r>> \times <<x - mx>> \times <<sy>> = <<this>>$.
solution:
  - ja: 2変量正規分布では、$Y$ の z 得点の期待値は、$X$ の z 得点に相関係数を掛けた値になる。身長を z 得点に直し、相関係数を掛け、体重の単位に戻す。
    en: In a bivariate normal the expected z-score of $Y$ is the z-score of $X$ times the correlation. Standardise the height, multiply by the correlation, and return to kilograms.
  - ask: {ja: 身長の z 得点はいくらか。, en: 'What is the z-score of the height?'}
    ja: 身長から平均を引いて標準偏差で割り、z 得点に直す。
    en: Turn the height into a z-score by subtracting the mean and dividing by the SD.
    work: $$(<<x>> - <<mx>>) / <<sx>> = <<z>>$$
  - ask: {ja: 体重の z 得点の期待値はいくらか。, en: 'What is the expected z-score of the weight?'}
    ja: 相関係数を掛けると、体重の z 得点の期待値になる。体重は、身長ほどには平均から離れない（平均への回帰）。
    en: Multiplying by the correlation gives the expected z-score of weight. Weight is expected to be less extreme than height (regression to the mean).
    work: $$<<r>> \times <<z>> = <<r * z>>$$
  - ja: 体重の標準偏差を掛けて平均に足す。これが、身長 <<x>> cm の人たちの平均体重である。図の直線は、身長ごとの平均体重を表す。
    en: Multiply by the SD of weight and add the mean. This is the mean weight of those <<x>> cm tall. The line shows the mean weight at each height.
    work: |
      $$<<my>> + <<r * z>> \times <<sy>> = <<my + shift:.1f>>$$
      <<scatter([mx, x], [my, my + shift], groups=points, line=[my - r * sy / sx * mx, r * sy / sx], x_label="cm", y_label="kg", x_range=[mx - 3 * sx, mx + 3 * sx], y_range=[my - 3 * sy, my + 3 * sy])>>
