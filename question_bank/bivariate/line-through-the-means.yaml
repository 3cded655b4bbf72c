title: {ja: 平均と共分散から求める回帰直線, en: A regression line from means and a covariance}
topic: bivariate.least-squares
level: 1
terms: [最小二乗法, 回帰係数, 切片]
stories:
  - {way: 1, what: {ja: 苗を植えてからの週数 $x$ と高さ $y$（cm）, en: weeks since planting $x$ and seedling height $y$ (cm)}}
  - {way: -1, what: {ja: 中古車の使用年数 $x$ と価格 $y$（万円）, en: 'the age $x$ (years) and price $y$ (10,000 yen) of used cars'}}
given:
  mx: integer(5, 9)
  my: integer(50, 80, 5)
  v: choice([4, 9])
  c: way * v * choice([2, 3, 4, 5])
steps:
  b: c / v
  a: my - b * mx
text:
  ja: <<what>>のデータがある（架空のデータ）。$x$ の平均値は <<mx>>、$y$ の平均値は <<my>>、$x$ の分散は <<v>>、共分散は <<c>> である（分散と共分散は $n$ で割った値）。最小二乗法による回帰直線 $\hat{y} = a + bx$ の傾き $b$ は（ア）、切片 $a$ は（イ）である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: In fictitious data on <<what>>, the mean of $x$ is <<mx>>, the mean of $y$ is <<my>>, the variance of $x$ is <<v>> and the covariance is <<c>> (both with divisor $n$). The least-squares line $\hat{y} = a + bx$ has slope (a) and intercept (b). Which combination fills the blanks?
answer:
  blanks:
    - number: b
      digits: 1
      range: [-inf, inf]
      mistakes:
        sd-for-variance:
          value: c / sqrt(v)
          why: {ja: '$<<c>> / \sqrt{<<v>>} = <<this>>$ は標準偏差で割っている。傾きは分散で割る。', en: '$<<c>> / \sqrt{<<v>>} = <<this>>$ divides by the SD. The slope divides by the variance.'}
        extra-square:
          value: c / v^2
          why: {ja: $<<c>> / <<v>>^2 = <<this>>$ は <<v>> を2乗している。これはすでに分散である。, en: $<<c>> / <<v>>^2 = <<this>>$ squares the <<v>>. It is already a variance.}
        ratio-inverted:
          value: v / c
          why: {ja: $<<v>> / <<c>> = <<this>>$ は分子と分母が逆である。共分散が分子になる。, en: $<<v>> / <<c>> = <<this>>$ is upside down. The covariance goes on top.}
        division-forgotten:
          value: c
          why: {ja: <<this>> は共分散そのものである。$x$ の分散 <<v>> で割る。, en: <<this>> is the covariance itself. Divide it by the variance <<v>>.}
    - number: a
      digits: 0
      range: [-inf, inf]
      mistakes:
        sign-reversed:
          value: my + b * mx
          why: {ja: $<<my>> + <<b>> \times <<mx>> = <<this>>$ は足している。平均の点から $x = 0$ まで戻るので、引く。, en: $<<my>> + <<b>> \times <<mx>> = <<this>>$ adds. Going back from the means to $x = 0$ subtracts.}
        intercept-dropped:
          value: my
          why: {ja: <<this>> は $x = <<mx>>$ での直線の高さである。切片は $x = 0$ での高さである。, en: <<this>> is the height of the line at $x = <<mx>>$. The intercept is its height at $x = 0$.}
        sd-for-variance#2:
          value: my - c / sqrt(v) * mx
          why: {ja: $<<my>> - <<c / sqrt(v)>> \times <<mx>> = <<this>>$ は、共分散 ÷ 標準偏差を傾きとしている。傾きは分散で割った <<b>> である。, en: $<<my>> - <<c / sqrt(v)>> \times <<mx>> = <<this>>$ takes covariance over SD as the slope. Over the variance it is <<b>>.}
        x-y-swapped:
          value: mx - b * my
          why: {ja: $<<mx>> - <<b>> \times <<my>> = <<this>>$ は、$x$ と $y$ の平均値が逆である。傾きを掛けるのは $x$ の平均値である。, en: $<<mx>> - <<b>> \times <<my>> = <<this>>$ swaps the two means. The slope multiplies the mean of $x$.}
        factor-dropped:
          value: my - mx
          why: {ja: $<<my>> - <<mx>> = <<this>>$ は、$x$ の平均値に傾きを掛け忘れている。, en: In $<<my>> - <<mx>> = <<this>>$ the mean of $x$ has not been multiplied by the slope.}
solution:
  - ja: 回帰直線は、傾きと、通る 1 点で決まる。傾きは共分散と分散から求まり、直線は必ず平均の点を通る。
    en: A line is fixed by its slope and one point. The covariance and variance give the slope, and the line always passes through the point of means.
  - ask: {ja: 傾きはいくらか。, en: 'What is the slope?'}
    ja: 傾きは、共分散を $x$ の分散で割ったものである。
    en: The slope is the covariance over the variance of $x$.
    work: $$b = <<c>> / <<v>> = <<b>>$$
  - ja: $x = <<mx>>$ のとき $\hat{y} = <<my>>$ となるように切片を決める。回帰直線は $\hat{y} = <<a>> + <<b>>x$ で、$x$ が 1 増えると予測値は <<abs(b)>> <<"増える" if b > 0 else "減る">>。図の 2 点は、切片と平均の点である。
    en: Choose the intercept so that $\hat{y} = <<my>>$ at $x = <<mx>>$. The line is $\hat{y} = <<a>> + <<b>>x$, and each unit of $x$ <<"raises" if b > 0 else "lowers">> the fitted value by <<abs(b)>>. The two points plotted are the intercept and the point of means.
    work: |
      $$a = <<my>> - <<b>> \times <<mx>> = <<answer[1]>>$$
      <<scatter([0, mx], [a, my], line=[a, b], x_label="x", y_label="y")>>
