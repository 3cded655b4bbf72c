title: {ja: 原点まわりのモーメントから歪度を求める, en: Skewness from raw moments}
topic: randvar.moments
level: 3
terms: [歪度, 中心モーメント]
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
answer: {number: third / cube, digits: 2, range: [-inf, inf]}
mistakes:
  not-centred:
    value: m3 / cube
    why:
      ja: 分子に $E[X^3]$ をそのまま使うと $<<m3>>/<<cube>> = <<this>>$ になる。期待値からの偏差の3乗を使う。
      en: $E[X^3]$ as the numerator gives $<<m3>>/<<cube>> = <<this>>$. Use the cube of the deviation from the mean.
  term-dropped:
    value: (m3 - m^3) / cube
    why:
      ja: 分散の式をまねると $(<<m3>> - <<m>>^3)/<<cube>> = <<this>>$ になる。3乗を展開すると他の項も現れる。
      en: Copying the variance's shortcut gives $(<<m3>> - <<m>>^3)/<<cube>> = <<this>>$. Expanding a cube gives more terms.
  term-dropped#2:
    value: (third - 3 * m^3) / cube
    why:
      ja: 展開の項 $3\mu^2 E[X]$ を落とすと $(<<m3>> - <<3 * m * m2>> - <<m^3>>)/<<cube>> = <<this>>$ になる。
      en: Dropping the term $3\mu^2 E[X]$ gives $(<<m3>> - <<3 * m * m2>> - <<m^3>>)/<<cube>> = <<this>>$.
  not-standardised:
    value: third
    why:
      ja: <<this>> は 3 次の中心モーメントである。$\sigma^3 = <<cube>>$ で割る。
      en: <<this>> is the third central moment. Divide it by $\sigma^3 = <<cube>>$.
  wrong-power:
    value: third / v
    why:
      ja: $\sigma^2$ で割ると $<<third>>/<<v>> = <<this>>$ になる。分子に合わせて $\sigma^3$ で割る。
      en: Dividing by $\sigma^2$ gives $<<third>>/<<v>> = <<this>>$. Divide by $\sigma^3$, to match the numerator.
  variance-for-sd:
    value: third / v^3
    why:
      ja: 分散の3乗で割ると $<<third>>/<<v>>^3 = <<this>>$ になる。3乗するのは標準偏差である。
      en: The cube of the variance gives $<<third>>/<<v>>^3 = <<this>>$. Cube the SD.
  not-centred#2:
    value: third / (m2 * sqrt(m2))
    why:
      ja: $E[X^2]$ を分散とすると $<<third>>/(<<m2>>\sqrt{<<m2>>}) = <<this>>$ になる。期待値の2乗を引く。
      en: Taking $E[X^2]$ as the variance gives $<<third>>/(<<m2>>\sqrt{<<m2>>}) = <<this>>$. Subtract the squared mean.
  sign-reversed:
    value: '-third / cube'
    why:
      ja: 偏差を $\mu - X$ とすると $<<-third>>/<<cube>> = <<this>>$ になる。3乗では符号が残るので、$X - \mu$ とする。
      en: Deviations $\mu - X$ give $<<-third>>/<<cube>> = <<this>>$. A cube keeps its sign, so use $X - \mu$.
solution:
  - ja: 期待値を $\mu$、標準偏差を $\sigma$ とすると、歪度は $E[(X - \mu)^3]/\sigma^3$ である。3乗を展開して、与えられた値で表す。
    en: With mean $\mu$ and SD $\sigma$, the skewness is $E[(X - \mu)^3]/\sigma^3$. Expand the cube to express it in the given values.
  - ask: {ja: 分母の $\sigma^3$ はいくらか。, en: 'What is the denominator $\sigma^3$?'}
    ja: 分散は、2乗の期待値から期待値の2乗を引いた値である。
    en: The variance is the mean of the square less the square of the mean.
    work: $$\sigma^2 = <<m2>> - <<m>>^2 = <<v>>, \quad \sigma^3 = <<v>>\sqrt{<<v>>} = <<cube>>$$
  - ask: {ja: 3 次の中心モーメントはいくらか。, en: 'What is the third central moment?'}
    ja: $(X - \mu)^3 = X^3 - 3\mu X^2 + 3\mu^2 X - \mu^3$ の期待値をとる。最後の 2 項は合わせて $2\mu^3$ になる。
    en: Take the mean of $(X - \mu)^3 = X^3 - 3\mu X^2 + 3\mu^2 X - \mu^3$. The last two terms come to $2\mu^3$.
    work: $$E[(X - \mu)^3] = <<m3>> - 3 \times <<m>> \times <<m2>> + 2 \times <<m>>^3 = <<third>>$$
  - ja: 歪度は $<<third>>/<<cube>> = <<answer>>$ である。歪度が<<"正なのは、右" if third > 0 else "負なのは、左">>に裾が長い分布の特徴である。
    en: The skewness is $<<third>>/<<cube>> = <<answer>>$. This sign points to a long <<"right" if third > 0 else "left">> tail.
