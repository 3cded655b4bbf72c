topic: randvar.moments
level: 3
terms: [歪度, 中心モーメント]
words:
  work: |
    $$\sigma^2 = E[X^2] - \mu^2 = <<m2>> - <<m>>^2 = <<v>>$$
    $$E[(X - \mu)^3] = E[X^3] - 3\mu E[X^2] + 2\mu^3 = <<m3>> - 3 \times <<m>> \times <<m2>> + 2 \times <<m>>^3 = <<third>>$$
    $$\frac{E[(X - \mu)^3]}{\sigma^3} = \frac{<<third>>}{<<v>>\sqrt{<<v>>}} = <<third / cube:.2f>>$$
draw:
  spread: integer(2, 9)
  lean: choice([-1, 1]) * decimal(0.4, 1.8, 0.1)
given:
  m: choice([-2, -1, 1, 2, 3])
  m2: m^2 + spread
  m3: round(lean * spread * sqrt(spread)) + 3 * m * spread + m^3
steps:
  v: m2 - m^2
  third: m3 - 3 * m * m2 + 2 * m^3
  cube: v * sqrt(v)
text:
  ja: 確率変数 $X$ について、$E[X] = <<m>>$、$E[X^2] = <<m2>>$、$E[X^3] = <<m3>>$ である。$X$ の歪度（3 次の中心モーメントを標準偏差の3乗で割った値）はいくらか。最も適切なものを一つ選べ。
  en: A random variable has $E[X] = <<m>>$, $E[X^2] = <<m2>>$ and $E[X^3] = <<m3>>$. What is its skewness (the third central moment over the cube of the SD)?
answer: {number: third / cube, digits: 2}
mistakes:
  not-centred:
    value: m3 / cube
    why:
      ja: 分子に、平均を引かない $E[X^3]$ を使っている。
      en: The numerator is $E[X^3]$, with the mean not subtracted.
  term-dropped:
    value: (m3 - m^3) / cube
    why:
      ja: 分散の式をまねて $E[X^3] - \mu^3$ としている。3乗を展開すると他の項も現れる。
      en: This copies the variance's shortcut as $E[X^3] - \mu^3$. Expanding a cube gives more terms.
  term-dropped#2:
    value: (third - 3 * m^3) / cube
    why:
      ja: 展開の項 $3\mu^2 E[X]$ を落としている。
      en: The term $3\mu^2 E[X]$ of the expansion is missing.
  not-standardised:
    value: third
    why:
      ja: これは 3 次の中心モーメントである。$\sigma^3$ で割る。
      en: That is the third central moment. Divide it by $\sigma^3$.
  wrong-power:
    value: third / v
    why:
      ja: $\sigma^3$ ではなく $\sigma^2$ で割っている。
      en: This divides by $\sigma^2$, not by $\sigma^3$.
  variance-for-sd:
    value: third / v^3
    why:
      ja: 標準偏差ではなく分散の3乗で割っている。
      en: This divides by the cube of the variance, not of the SD.
  not-centred#2:
    value: third / (m2 * sqrt(m2))
    why:
      ja: 分母で $E[X^2]$ を分散としている。
      en: The denominator takes $E[X^2]$ as the variance.
  sign-reversed:
    value: '-third / cube'
    why:
      ja: 偏差を $\mu - X$ としている。3乗では符号が変わる。
      en: This takes the deviation as $\mu - X$, which changes the sign of a cube.
solution:
  ja: |
    $\mu = <<m>>$ とし、$(X - \mu)^3 = X^3 - 3\mu X^2 + 3\mu^2 X - \mu^3$ の期待値をとる。
    <<work>>
    歪度が<<"正なのは、右" if third > 0 else "負なのは、左">>に裾が長い分布の特徴である。
  en: |
    With $\mu = <<m>>$, take the mean of $(X - \mu)^3 = X^3 - 3\mu X^2 + 3\mu^2 X - \mu^3$.
    <<work>>
    A skewness of this sign points to a long <<"right" if third > 0 else "left">> tail.
