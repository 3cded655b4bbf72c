title: {ja: 確率密度関数の性質, en: Properties of a density}
topic: randvar.density
level: 1
terms: [連続型確率変数, 確率密度関数, 正規化定数]
text:
  ja: 連続型確率変数 $X$ は確率密度関数 $f(x)$ をもち、期待値と分散が存在する。積分は実数全体でとる。一般に成り立つ記述として、最も適切なものを一つ選べ。
  en: The continuous random variable $X$ has density $f(x)$, a mean and a variance. Integrals are over the whole real line. Which statement is true in general?
answer:
  sentence:
    - right: {ja: $f(x)$ のグラフの下の面積は、必ず 1 である。, en: The area under the graph of $f(x)$ is always 1.}
      wrong: {ja: $f(x)$ のグラフの高さの最大値は、必ず 1 である。, en: The greatest height of the graph of $f(x)$ is always 1.}
      mistake: density-for-probability
      why: {ja: 1 になるのは面積である。0 から 0.5 までの一様分布では、高さは 2 になる。, en: It is the area that is 1. The uniform density from 0 to 0.5 has height 2.}
      feedback: {ja: 密度の高さは確率ではない。範囲が狭いほど、面積を 1 に保つために高くなる。, en: 'A height is not a probability. The narrower the range, the taller the density must be.'}
    - right: {ja: $f(a)$ が正の点では、$P(X = a)$ は 0 に等しい。, en: 'Where $f(a) > 0$, $P(X = a)$ equals 0.'}
      wrong: {ja: $f(a)$ が正の点では、$P(X = a)$ は $f(a)$ に等しい。, en: 'Where $f(a) > 0$, $P(X = a)$ equals $f(a)$.'}
      group: point
      mistake: density-for-probability
      why: {ja: 確率は密度の下の面積で、1 点の上の面積は 0 である。, en: 'Probability is area under the density, and a point has none.'}
      feedback: {ja: 離散型の確率関数と混同しやすい。連続型では、幅のある区間だけが正の確率をもつ。, en: A density is easily taken for a discrete probability function. Here only an interval with some width has positive probability.}
    - right: {ja: $P(a \le X \le b)$ と $P(a < X < b)$ の差は 0 である。, en: $P(a \le X \le b)$ and $P(a < X < b)$ differ by 0.}
      wrong: {ja: $P(a \le X \le b)$ と $P(a < X < b)$ の差は $f(a) + f(b)$ である。, en: $P(a \le X \le b)$ and $P(a < X < b)$ differ by $f(a) + f(b)$.}
      group: point
      mistake: discrete-for-continuous
      why: {ja: 端の点の確率は 0 なので、2 つの確率は等しい。, en: 'The end points have probability 0, so the two are equal.'}
      feedback: {ja: 等号の有無が効くのは離散型である。線を 1 本加えても面積は増えない。, en: Including the ends matters for a discrete variable. One more line adds no area.}
    - right: {ja: '$E[X^2]$ は、$x^2 f(x)$ の積分である。', en: '$E[X^2]$ is the integral of $x^2 f(x)$.'}
      wrong: {ja: '$E[X^2]$ は、$(x f(x))^2$ の積分である。', en: '$E[X^2]$ is the integral of $(x f(x))^2$.'}
      mistake: extra-square
      why: {ja: 2乗するのは値 $x$ だけで、重みの $f(x)$ はそのまま掛ける。, en: Only the value $x$ is squared; the weight $f(x)$ is not.}
      feedback: {ja: 離散型で「値の2乗 × 確率」を足すのと同じ形かどうかを確かめる。, en: 'Check it against the discrete rule, squared value times probability.'}
    - right: {ja: $Y = 2X$ とすれば、$Y$ の確率密度関数は $f(y/2)/2$ になる。, en: 'If $Y = 2X$, then the density of $Y$ is $f(y/2)/2$.'}
      wrong: {ja: $Y = 2X$ とすれば、$Y$ の確率密度関数は $2f(y/2)$ になる。, en: 'If $Y = 2X$, then the density of $Y$ is $2f(y/2)$.'}
      mistake: not-normalised
      why: {ja: 横に 2 倍に広がるので、面積を 1 に保つには高さが半分になる。, en: 'The curve is twice as wide, so it is half as high to keep an area of 1.'}
      feedback: {ja: 値が 2 倍だから密度も 2 倍、と考えやすい。それでは面積が 4 になってしまう。, en: 'It is tempting to double the density with the values, but the area would then be 4.'}
    - right: {ja: $Y = X + 3$ の確率密度関数は $f(y - 3)$ である。, en: The density of $Y = X + 3$ is $f(y - 3)$.}
      wrong: {ja: $Y = X + 3$ の確率密度関数は $f(y + 3)$ である。, en: The density of $Y = X + 3$ is $f(y + 3)$.}
      mistake: sign-reversed
      why: {ja: $Y = y$ に対応するのは $X = y - 3$ で、グラフは右に 3 動く。, en: '$Y = y$ means $X = y - 3$, and the graph moves 3 to the right.'}
      feedback: {ja: 1 点で試す。$X$ の山が 0 にあれば、$Y$ の山は 3 に来るはずである。, en: 'Try one point. If $X$ peaks at 0, $Y$ must peak at 3.'}
    - right: {ja: $X$ が中央値以下となる確率は、必ず 0.5 である。, en: The probability that $X$ is at most its median is always 0.5.}
      wrong: {ja: $X$ が期待値以下となる確率は、必ず 0.5 である。, en: The probability that $X$ is at most its mean is always 0.5.}
      mistake: centres-confused
      why: {ja: 面積を二等分するのは中央値である。右に裾の長い分布では、期待値以下の確率はふつう 0.5 より大きい。, en: It is the median that halves the area. A variable with a long right tail is usually below its mean more than half the time.}
      feedback: {ja: 左右対称な分布では 2 つが一致するので紛らわしい。片側に裾が長い分布で考える。, en: The two agree in a symmetric distribution. Think of one with a long tail.}
    - right: {ja: 期待値の位置で、密度が 0 になることがある。, en: The density can be 0 at the mean.}
      wrong: {ja: 期待値の位置で、密度が負になることがある。, en: The density can be negative at the mean.}
      group: sign
      mistake: centres-confused
      why: {ja: 密度は 0 以上である。期待値は重心なので、離れた 2 つの山の間の、密度 0 の所に来ることもある。, en: 'A density is at least 0. The mean is the balance point, which can lie in an empty gap between two humps.'}
      feedback: {ja: 期待値は最も起こりやすい値とは別物である。また、密度のグラフは横軸より下には出ない。, en: 'The mean need not be a likely value, and no density dips below the axis.'}
    - right: {ja: '$E[X^2]$ は、必ず $(E[X])^2$ より大きい。', en: '$E[X^2]$ is always larger than $(E[X])^2$.'}
      wrong: {ja: '$E[X^2]$ は、必ず $(E[X])^2$ より小さい。', en: '$E[X^2]$ is always smaller than $(E[X])^2$.'}
      mistake: function-of-mean
      why: {ja: '差 $E[X^2] - (E[X])^2$ は分散で、連続型では正である。', en: 'The difference $E[X^2] - (E[X])^2$ is the variance, which is positive for a continuous variable.'}
      feedback: {ja: 期待値が 0 の分布で試す。期待値の2乗は 0 だが、2乗の期待値は正である。, en: 'Try a mean of 0. Its square is 0, but the mean of the squares is positive.'}
    - right: {ja: 期待値は、負になることがある。, en: The mean can be negative.}
      wrong: {ja: 分散は、負になることがある。, en: The variance can be negative.}
      group: sign
      mistake: mean-for-variance
      why: {ja: $X$ が負の値をとれば期待値は負になりうるが、分散は2乗の期待値なので負にならない。, en: 'Negative values can make the mean negative, but a variance averages squares and cannot be.'}
      feedback: {ja: 積分する式の符号を見る。$x f(x)$ は負になりうるが、$(x - \mu)^2 f(x)$ は 0 以上である（$\mu$ は期待値）。, en: 'Look at what is integrated. $x f(x)$ can be negative, but $(x - \mu)^2 f(x)$, with $\mu$ the mean, cannot.'}
    - right: {ja: 累積分布関数 $P(X \le x)$ の傾きが大きい所ほど、$f(x)$ は大きい。, en: 'The steeper the distribution function $P(X \le x)$, the larger $f(x)$ is.'}
      wrong: {ja: 累積分布関数 $P(X \le x)$ の値が大きい所ほど、$f(x)$ は大きい。, en: 'The higher the distribution function $P(X \le x)$, the larger $f(x)$ is.'}
      mistake: cumulative-confused
      why: {ja: 密度は累積分布関数の導関数であり、高さではなく傾きを表す。, en: 'The density is the derivative of the distribution function: its slope, not its height.'}
      feedback: {ja: 正規分布の右の裾で考える。累積分布関数は 1 に近く平らで、密度は 0 に近い。, en: 'Think of the right tail of a normal. The distribution function is high and flat, and the density is near 0.'}
solution:
  - ja: 連続型の確率は、密度のグラフの下の面積で表される。期待値は、値に密度の重みを掛けて積分したものである。各記述を、グラフの面積や簡単な例に置き換えて確かめる。
    en: For a continuous variable, probability is area under the density, and a mean is the integral of value times density. Test each statement on a graph or a simple example.
