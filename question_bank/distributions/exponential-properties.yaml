topic: distributions.exponential
level: 2
terms: [指数分布, 待ち時間, 率と平均, 無記憶性]
given:
  m: choice([4, 5, 8, 10, 20, 25, 40, 50])
  s: integer(1, 3)
text:
  ja: ある窓口では、客の到着間隔 $T$（分）が互いに独立に平均 <<m>> の指数分布に従う。この到着間隔について、最も適切なものを一つ選べ。
  en: The gaps $T$ (minutes) between arrivals at a counter are independent and exponential with mean <<m>>. Which statement is the most appropriate?
answer:
  sentence:
    - right:
        ja: $T$ の標準偏差は <<m>> である。
        en: The standard deviation of $T$ is <<m>>.
      wrong:
        ja: $T$ の分散は <<m>> である。
        en: The variance of $T$ is <<m>>.
      mistake: mean-for-variance
      why:
        ja: 指数分布では標準偏差が平均に等しく、分散は <<m^2>> である。
        en: An exponential's SD equals its mean, so the variance is <<m^2>>.
    - right:
        ja: $T$ の中央値は平均より小さい。
        en: The median of $T$ is below its mean.
      wrong:
        ja: $T$ の中央値は平均より大きい。
        en: The median of $T$ is above its mean.
      group: median
      mistake: skew-reversed
      why:
        ja: 右に裾が長く、中央値は平均の $\log 2$ 倍（約 0.69 倍）である。
        en: It is right-skewed, with a median of $\log 2$ (about 0.69) times the mean.
    - right:
        ja: $T$ が <<m>> を超える確率は $e^{-1}$ である。
        en: $T$ exceeds <<m>> with probability $e^{-1}$.
      wrong:
        ja: $T$ が <<m>> を超える確率は $1/2$ である。
        en: $T$ exceeds <<m>> with probability $1/2$.
      group: median
      mistake: symmetry-assumed
      why:
        ja: $P(T > t) = e^{-t/<<m>>}$ より、平均を超える確率は $e^{-1}$（約 0.37）である。
        en: Since $P(T > t) = e^{-t/<<m>>}$, the chance is $e^{-1}$, about 0.37.
    - right:
        ja: <<s>> 分間だれも来なかったとき、残りの待ち時間の期待値は <<m>> 分である。
        en: After <<s>> min with no arrival, the expected further wait is <<m>> min.
      wrong:
        ja: <<s>> 分間だれも来なかったとき、残りの待ち時間の期待値は <<m - s>> 分である。
        en: After <<s>> min with no arrival, the expected further wait is <<m - s>> min.
      mistake: memorylessness-misused
      why:
        ja: 無記憶性により、残りの待ち時間は最初と同じ分布に従う。
        en: By memorylessness the further wait has the original distribution.
    - right:
        ja: 1 時間の到着人数は、平均 <<60 / m>> のポアソン分布に従う。
        en: The number of arrivals in an hour is Poisson with mean <<60 / m>>.
      wrong:
        ja: 1 時間の到着人数は、平均 <<60 / m>> の指数分布に従う。
        en: The number of arrivals in an hour is exponential with mean <<60 / m>>.
      mistake: wrong-distribution
      why:
        ja: 間隔が独立な指数分布なら、一定時間の人数はポアソン分布に従う。
        en: Independent exponential gaps give a Poisson count in a fixed time.
    - right:
        ja: $T$ の密度関数は、$t > 0$ で $<<1 / m>>e^{-<<1 / m>>t}$ である。
        en: For $t > 0$ the density of $T$ is $<<1 / m>>e^{-<<1 / m>>t}$.
      wrong:
        ja: $T$ の密度関数は、$t > 0$ で $<<m>>e^{-<<m>>t}$ である。
        en: For $t > 0$ the density of $T$ is $<<m>>e^{-<<m>>t}$.
      group: density
      mistake: rate-for-mean
      why:
        ja: 密度は $\lambda e^{-\lambda t}$ で、率 $\lambda$ は平均の逆数 <<1 / m>> である。
        en: The density is $\lambda e^{-\lambda t}$, and the rate $\lambda$ is the reciprocal of the mean, <<1 / m>>.
    - right:
        ja: $T$ の密度は、0 の近くで最も高い。
        en: The density of $T$ is highest near 0.
      wrong:
        ja: $T$ の密度は、<<m>> の近くで最も高い。
        en: The density of $T$ is highest near <<m>>.
      group: density
      mistake: centres-confused
      why:
        ja: 密度は 0 から単調に減少し、平均の位置に山はない。
        en: The density falls steadily from 0 and has no peak at the mean.
    - right:
        ja: 続く 2 つの到着間隔の和の分散は <<2 * m^2>> である。
        en: The sum of two successive gaps has variance <<2 * m^2>>.
      wrong:
        ja: 続く 2 つの到着間隔の和は、平均 <<2 * m>> の指数分布に従う。
        en: The sum of two successive gaps is exponential with mean <<2 * m>>.
      mistake: closure-misjudged
      why:
        ja: 独立な 2 つの間隔の和は、平均が <<2 * m>>、分散が $2 \times <<m>>^2 = <<2 * m^2>>$ である。個々の間隔（指数分布）と違い、分散は平均の2乗に等しくない。
        en: The sum of two independent gaps has mean <<2 * m>> and variance $2 \times <<m>>^2 = <<2 * m^2>>$. Unlike that of a single, exponential gap, its variance is not its squared mean.
    - right:
        ja: 2 つの到着間隔のうち短い方の期待値は <<m / 2>> 分である。
        en: The shorter of two gaps has mean <<m / 2>> min.
      wrong:
        ja: 2 つの到着間隔のうち長い方の期待値は <<2 * m>> 分である。
        en: The longer of two gaps has mean <<2 * m>> min.
      mistake: factor-of-two
      why:
        ja: 両方が $t$ を超える確率は $e^{-2t/<<m>>}$ なので、短い方の期待値は <<m / 2>>、長い方は和の期待値から引いて <<1.5 * m>> である。
        en: Both exceed $t$ with probability $e^{-2t/<<m>>}$, so the shorter has mean <<m / 2>>. The longer has the rest of the sum, <<1.5 * m>>.
    - right:
        ja: 到着の率が 2 倍になると、$T$ の分散は 4 分の 1 になる。
        en: Doubling the arrival rate quarters the variance of $T$.
      wrong:
        ja: 到着の率が 2 倍になると、$T$ の分散は 2 分の 1 になる。
        en: Doubling the arrival rate halves the variance of $T$.
      mistake: scale-not-squared
      why:
        ja: 分散は $1/\lambda^2$ で、率の2乗に反比例する。
        en: The variance is $1/\lambda^2$, inversely proportional to the squared rate.
