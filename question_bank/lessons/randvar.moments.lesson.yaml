words:
  titles: ['[[右に裾が長い|long right tail]]', '[[左に裾が長い|long left tail]]']
values:
  ps: '[0.5, 0.4, 0.1]'
  d: discrete([0, 1, 6], ps)
  m3: central_moment(d, 3)
  m4: central_moment(d, 4)
  grid: '[i / 4 for i in range(57)]'
question:
  ja: 期待値と分散が同じでも、分布の形は同じとは限らない。形の違いを数で表せないだろうか。
  en: Two distributions can share a mean and a variance and still differ in shape. Can numbers describe the difference?
idea:
  - ja: 待ち時間には「たまにとても長い」ことがあり、易しい試験の得点には「たまにとても低い」ことがある。次の 2 つの密度は期待値も分散も同じだが、裾の向きが逆である。
    en: A wait is now and then very long; a score in an easy exam is now and then very low. These two densities have the same mean and variance, but their tails point opposite ways.
  - <<side_by_side(density([x - 4 for x in grid], [pdf(chi2(4), x) for x in grid]), density([4 - x for x in reversed(grid)], [pdf(chi2(4), x) for x in reversed(grid)]), titles=titles)>>
  - ja: 偏差を2乗すると符号が消えるので、分散では区別できない。3乗なら符号が残り、遠くの値ほど強く効くので、長い裾の向きが分かる。4乗なら、左右を問わず、遠く離れた値の出やすさが分かる。データの歪度と尖度の考え方を、確率分布に当てはめるのである。
    en: Squaring a deviation loses its sign, so the variance cannot tell them apart. Cubing keeps the sign and magnifies distant values, which shows the side of the long tail. The fourth power shows how readily distant values occur on either side. This is the skewness and kurtosis of data, carried over to a distribution.
formula:
  - ja: 期待値を $\mu$ として、偏差の $k$ 乗の期待値を $k$ 次の中心モーメント $\mu_k$ という。$\mu_1$ は 0、$\mu_2$ は分散である。離散型なら確率を掛けて足し、連続型なら密度を掛けて積分する。
    en: With mean $\mu$, the $k$th central moment $\mu_k$ is the mean of the $k$th power of the deviation. So $\mu_1$ is 0 and $\mu_2$ is the variance. Weight by the probabilities and add, or by the density and integrate.
    work: $$\mu_k = E[(X - \mu)^k]$$
  - ja: 標準偏差 $\sigma$ の $k$ 乗で割ると単位が消え、形だけの指標になる。尖度で 3 を引くのは、基準となるベル型の曲線を 0 にするためである。
    en: Dividing by the $k$th power of the SD $\sigma$ removes the unit and leaves only shape. Kurtosis subtracts 3 so that the standard bell-shaped curve scores 0.
    work: $$\text{[[歪度|skewness]]} = \frac{\mu_3}{\sigma^3}, \quad \text{[[尖度|kurtosis]]} = \frac{\mu_4}{\sigma^4} - 3$$
  - |
    | [[形|Shape]] | [[指標の目安|Typical measure]] |
    | [[右に裾が長い|long right tail]] | [[歪度が正|skewness above 0]] |
    | [[左右対称|symmetric]] | [[歪度が 0|skewness 0]] |
    | [[中央が鋭く、裾が重い|sharp peak, heavy tails]] | [[尖度が正|kurtosis above 0]] |
    | [[平らな長方形|flat rectangle]] | [[尖度が −1.2|kurtosis −1.2]] |
  - ja: $E[X^k]$ は原点まわりのモーメントという。$(X - \mu)^3$ を展開すれば、ここから $\mu_3$ を求められる。
    en: $E[X^k]$ is a moment about zero. Expanding $(X - \mu)^3$ gives $\mu_3$ from these.
    work: $$\mu_3 = E[X^3] - 3\mu E[X^2] + 2\mu^3$$
example:
  - ja: $X$ が 0、1、6 を確率 0.5、0.4、0.1 でとるとする。期待値は $1 \times 0.4 + 6 \times 0.1 = <<d.mean>>$ なので、偏差は −1、0、5 である。偏差 0 の項は消える。
    en: Let $X$ be 0, 1 or 6 with probabilities 0.5, 0.4 and 0.1. Its mean is $1 \times 0.4 + 6 \times 0.1 = <<d.mean>>$, so the deviations are −1, 0 and 5. The middle one adds nothing.
    work: |
      $$\mu_2 = (-1)^2 \times 0.5 + 5^2 \times 0.1 = <<d.variance>>$$
      $$\mu_3 = (-1)^3 \times 0.5 + 5^3 \times 0.1 = <<m3>>$$
      $$\mu_4 = (-1)^4 \times 0.5 + 5^4 \times 0.1 = <<m4>>$$
  - ja: $\sigma^3$ は「分散 × 標準偏差」、$\sigma^4$ は分散の2乗である。まれに出る 6 のために、歪度も尖度も正になる。
    en: $\sigma^3$ is the variance times the SD, and $\sigma^4$ is the variance squared. The rare 6 makes both skewness and kurtosis positive.
    work: $$\frac{<<m3>>}{3 \times \sqrt{3}} = <<d.skewness:.2f>>, \quad \frac{<<m4>>}{3^2} - 3 = <<d.kurtosis>>$$
trap:
  ja: 分散からの類推で $\mu_3 = E[X^3] - \mu^3$ としてはいけない。また、尖度には 3 を引かない定義もあるので、問題文で確かめる。
  en: |
    Do not copy the variance's formula: $\mu_3$ is not $E[X^3] - \mu^3$. Some books do not subtract 3 from kurtosis, so check the question's definition.
summary:
  ja: |
    - 中心モーメントは、偏差の $k$ 乗の期待値である。
    - 歪度 $\mu_3/\sigma^3$ の符号は、長い裾の向きを表す。
    - 尖度 $\mu_4/\sigma^4 - 3$ は、ベル型より裾が重いと正、軽いと負になる。
  en: |
    - A central moment is the mean of a power of the deviation.
    - The sign of the skewness $\mu_3/\sigma^3$ gives the side of the long tail.
    - The kurtosis $\mu_4/\sigma^4 - 3$ is positive for tails heavier than the bell's, and negative for lighter ones.
terms:
  - ja: 中心モーメント
    en: central moment
    reading: ちゅうしんもーめんと
    also: [平均まわりのモーメント, 中心積率]
    covers: [モーメント, 原点まわりのモーメント]
    means:
      ja: 偏差の $k$ 乗の期待値 $E[(X - \mu)^k]$。$E[X^k]$ は原点まわりのモーメントという。
      en: The mean $E[(X - \mu)^k]$ of a power of the deviation. $E[X^k]$ is a moment about zero.
