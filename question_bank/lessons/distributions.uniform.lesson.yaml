words:
  titles: ['[[さいころの目|a die]]', '[[バスを待つ時間（分）|wait for a bus (min)]]']
values:
  d: continuous_uniform(4, 22)
  die: discrete_uniform(1, 5)
question:
  ja: どの値も同じように出やすいとき、確率、期待値、分散はどうなるのだろうか。
  en: When every value is equally likely, what are the probabilities, the mean and the variance?
idea:
  - ja: さいころの目は、1 から 6 までが同じ確率で出る。10 分おきに来るバスの停留所に時刻を見ずに行けば、待つ時間は 0〜10 分のどこも同じように起こりやすい。このような平らな分布を一様分布という。前者は離散一様分布、後者は連続一様分布である。
    en: |
      A die shows 1 to 6 with equal chances. Turn up at random for a bus that runs every 10 minutes, and any wait from 0 to 10 is as likely as any other. A flat distribution like these is a uniform distribution: discrete for the die, and continuous for the bus.
  - <<side_by_side(spikes(range(1, 7), repeat(1 / 6, 6), y_range=[0, 0.2]), density([-1, 0, 0, 10, 10, 11], [0, 0, 0.1, 0.1, 0, 0], shade=[7, 10], y_range=[0, 0.2]), titles=titles)>>
  - ja: 連続型の密度は長方形なので、確率は長さの比になる。7 分以上待つ確率は、10 分のうちの 3 分で 0.3 である。どちらも左右対称なので、期待値は両端の真ん中にある。
    en: The density is a rectangle, so probabilities are ratios of lengths. A wait of 7 minutes or more covers 3 of the 10, so its chance is 0.3. Both shapes are symmetric, and the mean is midway between the ends.
formula:
  - ja: $a$ から $b$ までの連続一様分布では、面積を 1 にするため、密度 $f(x)$ は幅の逆数になる。累積分布関数 $F(x)$ は、この区間で 0 から 1 へまっすぐ上がる。
    en: For the continuous uniform from $a$ to $b$, the density $f(x)$ is 1 over the width, to make the area 1. Over that interval the distribution function $F(x)$ climbs straight from 0 to 1.
    work: $$f(x) = \frac{1}{b - a}, \quad F(x) = \frac{x - a}{b - a}$$
  - ja: |
      0 から 1 までの場合、期待値は $1/2$ で、$x^2$ を積分すると $E[X^2] = 1/3$ になる。分散は $1/3 - 1/4 = 1/12$ である。幅を $b - a$ 倍にすれば、分散はその2乗倍になる。
      1 から $n$ までの離散一様分布では、各値の確率は $1/n$ である。各値に −0.5〜0.5 の連続一様なずれを独立に加えると、すき間が埋まって幅 $n$ の連続一様分布になる。独立な和では分散が足されるので、元の分散は $n^2/12$ からずれの分 $1/12$ を除いたものになる。
    en: |
      From 0 to 1 the mean is $1/2$, and integrating $x^2$ gives $E[X^2] = 1/3$. So the variance is $1/3 - 1/4 = 1/12$. Stretching the width to $b - a$ multiplies it by the square of that.
      In the discrete uniform on 1 to $n$, each value has chance $1/n$. Adding an independent blur, uniform from −0.5 to 0.5, fills the gaps and gives a continuous uniform of width $n$. Independent variances add, so the original variance is $n^2/12$ less the blur's $1/12$.
  - |
    | [[分布|Distribution]] | [[期待値|Mean]] | [[分散|Variance]] |
    | [[連続（a〜b）|continuous, a to b]] | $(a + b)/2$ | $(b - a)^2/12$ |
    | [[離散（1〜n）|discrete, 1 to n]] | $(n + 1)/2$ | $(n^2 - 1)/12$ |
  - ja: 値が $d$ 刻みで $n$ 個並ぶなら、分散は $d^2$ 倍になる。どこから始まるかは、分散に関係しない。
    en: For $n$ values in steps of $d$, multiply the variance by $d^2$. Where they start makes no difference to it.
example:
  - ja: 作業時間が期待値 <<d.mean>> 分、分散 <<d.variance>> の連続一様分布に従うとき、16 分を超える確率を求める。まず分散から幅を出す。
    en: A task's time is continuous uniform with mean <<d.mean>> minutes and variance <<d.variance>>. What is the chance that it exceeds 16? First get the width from the variance.
    work: $$b - a = \sqrt{12 \times <<d.variance>>} = <<d.high - d.low>>$$
  - ja: 期待値の前後に半分ずつとると、区間は <<d.low>> 分から <<d.high>> 分までである。
    en: Half of that on each side of the mean gives <<d.low>> to <<d.high>> minutes.
    work: $$P(X > 16) = \frac{22 - 16}{22 - 4} = <<sf(d, 16):frac>>$$
  - ja: 10、13、16、19、22 の 5 枚のカードから 1 枚引くなら、$n = 5$、$d = 3$ の離散型である。期待値は真ん中の 16 で、分散は次のとおりである。
    en: Drawing one of five cards marked 10, 13, 16, 19 and 22 is discrete, with $n = 5$ and $d = 3$. The mean is the middle value, 16, and the variance is
    work: $$3^2 \times \frac{5^2 - 1}{12} = <<9 * die.variance>>$$
trap:
  ja: 離散型に連続型の式を使ってはいけない。上のカードで $(22 - 10)^2/12 = <<12^2 / 12>>$ とするのは誤りである。$n$ は値の個数で、最大値ではない。
  en: |
    Do not use the continuous formula for discrete values: $(22 - 10)^2/12 = <<12^2 / 12>>$ is wrong for the cards. And $n$ is the number of values, not the largest.
summary:
  ja: |
    - 一様分布の期待値は、両端の真ん中である。
    - 連続型の確率は長さの比で、分散は幅の2乗を 12 で割る。
    - 離散型の分散は $d^2(n^2 - 1)/12$ である。
  en: |
    - A uniform's mean is midway between its ends.
    - If continuous, probabilities are ratios of lengths, and the variance is the squared width over 12.
    - If discrete, the variance is $d^2(n^2 - 1)/12$.
terms:
  - ja: 一様分布
    en: uniform distribution
    reading: いちようぶんぷ
    also: [矩形分布]
    covers: [離散一様分布, 連続一様分布]
    means:
      ja: どの値も同じように出やすい分布。離散型では確率が、連続型では区間内の密度が一定である。
      en: |
        A distribution with all values equally likely: equal probabilities if discrete, and a constant density over an interval if continuous.
