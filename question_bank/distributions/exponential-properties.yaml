title: {ja: 指数分布の性質, en: Properties of the exponential}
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
      feedback:
        ja: 平均と分散が等しいのはポアソン分布である。指数分布では、平均と同じ単位（分）をもつ標準偏差が平均に等しい。
        en: Mean equals variance in the Poisson. In the exponential it is the SD, in the same units as the mean, that equals it.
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
      feedback:
        ja: まれに起こる長い間隔が平均を引き上げる。裾が長い側に寄るのは、中央値ではなく平均である。
        en: Rare long gaps pull the mean up. It is the mean, not the median, that moves towards the long tail.
      why:
        ja: $e^{-t/<<m>>} = 1/2$ を解くと、中央値は平均の $\log 2$ 倍（約 0.69 倍）である。
        en: Solving $e^{-t/<<m>>} = 1/2$ gives a median of $\log 2$ (about 0.69) times the mean.
    - right:
        ja: $T$ が <<m>> を超える確率は $e^{-1}$ である。
        en: $T$ exceeds <<m>> with probability $e^{-1}$.
      wrong:
        ja: $T$ が <<m>> を超える確率は $1/2$ である。
        en: $T$ exceeds <<m>> with probability $1/2$.
      group: median
      mistake: symmetry-assumed
      feedback:
        ja: 確率を半分に分けるのは中央値である。左右非対称な分布では、平均の両側の確率は異なる。
        en: It is the median that halves the probability. In a skewed distribution the two sides of the mean differ.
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
      feedback:
        ja: 待った分だけ到着が近づくように感じるが、それは時刻表がある場合である。指数分布では、到着の起こりやすさは常に一定である。
        en: Waiting seems to bring the arrival nearer, as with a timetable. Here an arrival is equally likely at every moment.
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
      feedback:
        ja: 時間の長さは連続な値、人数は整数である。同じ到着でも、どちらを測るかで分布が異なる。
        en: A length of time is continuous and a count is whole. One stream of arrivals gives a different distribution for each.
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
      feedback:
        ja: 式に入るのは平均 <<m>> ではなく、1 分あたりの率である。平均が長いほど密度はゆっくり減る、と確かめるとよい。
        en: The formula takes the rate per minute, not the mean of <<m>>. As a check, a longer mean must give a slower decay.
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
      feedback:
        ja: 平均の位置に山があるのは、正規分布などの場合である。指数分布では、短い間隔ほど起こりやすい。
        en: A peak at the mean belongs to shapes such as the normal. In the exponential, shorter gaps are likelier.
      why:
        ja: 密度は 0 から単調に減少し、平均の位置に山はない。
        en: The density falls steadily from 0 and has no peak at the mean.
    - right:
        ja: 続く 2 つの到着間隔の和の分散は <<2 * m^2>> である。
        en: The sum of two successive gaps has variance <<2 * m^2>>.
      wrong:
        ja: 続く 2 つの到着間隔の和の分散は <<4 * m^2>> である。
        en: The sum of two successive gaps has variance <<4 * m^2>>.
      mistake: closure-misjudged
      feedback:
        ja: 和も指数分布とみて平均 <<2 * m>> を2乗すると <<4 * m^2>> になる。しかし、間隔の和は 0 に近い値をとりにくく、形が変わる。
        en: Taking the sum as exponential and squaring its mean, <<2 * m>>, gives <<4 * m^2>>. But a sum of two gaps is rarely near 0, so its shape differs.
      why:
        ja: 独立な 2 つの間隔の和は、平均が <<2 * m>>、分散が $2 \times <<m>>^2 = <<2 * m^2>>$ である。個々の間隔（指数分布）と違い、分散は平均の2乗に等しくない。
        en: The sum of two independent gaps has mean <<2 * m>> and variance $2 \times <<m>>^2 = <<2 * m^2>>$. Unlike that of a single, exponential gap, its variance is not its squared mean.
    - right:
        ja: 2 つの到着間隔のうち長い方の期待値は <<1.5 * m>> 分である。
        en: The longer of two gaps has mean <<1.5 * m>> min.
      wrong:
        ja: 2 つの到着間隔のうち長い方の期待値は <<2 * m>> 分である。
        en: The longer of two gaps has mean <<2 * m>> min.
      mistake: factor-of-two
      feedback:
        ja: 短い方と長い方の和は 2 つの間隔の和なので、期待値の合計は <<2 * m>> 分である。長い方だけの期待値は、それより小さい。
        en: The shorter and the longer add up to both gaps, so their means total <<2 * m>> min. The longer alone has less.
      why:
        ja: 両方が $t$ を超える確率は $e^{-2t/<<m>>}$ なので、短い方は平均 <<m / 2>> の指数分布に従う。長い方の期待値は、和の期待値から引いて $<<2 * m>> - <<m / 2>> = <<1.5 * m>>$ である。
        en: Both exceed $t$ with probability $e^{-2t/<<m>>}$, so the shorter is exponential with mean <<m / 2>>. The longer has the rest of the sum, $<<2 * m>> - <<m / 2>> = <<1.5 * m>>$.
    - right:
        ja: 到着の率が 2 倍になると、$T$ の分散は 4 分の 1 になる。
        en: Doubling the arrival rate quarters the variance of $T$.
      wrong:
        ja: 到着の率が 2 倍になると、$T$ の分散は 2 分の 1 になる。
        en: Doubling the arrival rate halves the variance of $T$.
      mistake: scale-not-squared
      feedback:
        ja: 率が 2 倍になると、半分になるのは平均と標準偏差である。分散は標準偏差の2乗である。
        en: Doubling the rate halves the mean and the SD. The variance is the square of the SD.
      why:
        ja: 分散は $1/\lambda^2$ で、率の2乗に反比例する。
        en: The variance is $1/\lambda^2$, inversely proportional to the squared rate.
solution:
  - ja: 指数分布は、一定の率で偶然に起こる出来事の間隔を表す。1 分あたりの率を $\lambda$ とすると、平均は $1/\lambda$ で、$t$ 分を超える確率は $e^{-\lambda t}$ である。各記述を、この式と密度の形に照らして確かめる。
    en: The exponential describes gaps between events that come at random at a steady rate. With a rate of $\lambda$ a minute the mean is $1/\lambda$, and a gap exceeds $t$ with probability $e^{-\lambda t}$. Check each statement against this and the shape of the density.
  - ja: 平均が <<m>> 分なので、率は $\lambda = <<1 / m>>$ である。図は密度で、斜線部が平均を超える確率である。
    en: The mean is <<m>> minutes, so the rate is $\lambda = <<1 / m>>$. The figure shows the density, shaded beyond the mean.
    work: <<shaded_density(exponential(1 / m), [m], "right", x_label="t")>>
