topic: randvar.density
level: 1
terms: [連続型確率変数, 確率密度関数, 正規化定数]
text:
  ja: 連続型確率変数 $X$ は確率密度関数 $f(x)$ をもち、期待値と分散が存在する。積分は実数全体でとる。一般に成り立つ記述として、最も適切なものを一つ選べ。
  en: The continuous random variable $X$ has density $f(x)$, a mean and a variance. Integrals are over the whole real line. Which statement is true in general?
answer:
  sentence:
    - right:
        ja: $f(x)$ の値は、1 より大きいことがある。
        en: The value of $f(x)$ can be larger than 1.
      wrong:
        ja: $f(x)$ の値は、必ず 1 以下である。
        en: The value of $f(x)$ is always at most 1.
      mistake: density-for-probability
      why:
        ja: 1 になるのは面積である。0 から 0.5 までの一様分布の密度は 2 である。
        en: It is the area that is 1. The uniform density from 0 to 0.5 is 2.
    - right:
        ja: $f(a) > 0$ であっても、$P(X = a)$ は必ず 0 である。
        en: Even where $f(a) > 0$, $P(X = a)$ is always 0.
      wrong:
        ja: $f(a) > 0$ であれば、$P(X = a)$ は正になることがある。
        en: Where $f(a) > 0$, $P(X = a)$ can be positive.
      group: point
      mistake: density-for-probability
      why:
        ja: 確率は密度の下の面積で、1 点の上の面積は 0 である。
        en: Probability is area under the density, and a point has none.
    - right:
        ja: $P(a \le X \le b)$ と $P(a < X < b)$ は必ず等しい。
        en: $P(a \le X \le b)$ is always equal to $P(a < X < b)$.
      wrong:
        ja: $P(a \le X \le b)$ と $P(a < X < b)$ は異なることがある。
        en: $P(a \le X \le b)$ can differ from $P(a < X < b)$.
      group: point
      mistake: discrete-for-continuous
      why:
        ja: 端の点の確率は 0 なので、含めても確率は変わらない。
        en: The end points have probability 0, so including them changes nothing.
    - right:
        ja: $E[X^2]$ は、$x^2 f(x)$ の積分である。
        en: $E[X^2]$ is the integral of $x^2 f(x)$.
      wrong:
        ja: $E[X^2]$ は、$(x f(x))^2$ の積分である。
        en: $E[X^2]$ is the integral of $(x f(x))^2$.
      mistake: extra-square
      why:
        ja: 2乗するのは値 $x$ だけで、重みの $f(x)$ はそのまま掛ける。
        en: Only the value $x$ is squared; the weight $f(x)$ is not.
    - right:
        ja: $Y = 2X$ の確率密度関数は $f(y/2)/2$ である。
        en: The density of $Y = 2X$ is $f(y/2)/2$.
      wrong:
        ja: $Y = 2X$ の確率密度関数は $2f(y/2)$ である。
        en: The density of $Y = 2X$ is $2f(y/2)$.
      mistake: not-normalised
      why:
        ja: 横に 2 倍に広がるので、面積を 1 に保つには高さが半分になる。
        en: The curve is twice as wide, so it is half as high to keep an area of 1.
    - right:
        ja: $Y = X + 3$ の確率密度関数は $f(y - 3)$ である。
        en: The density of $Y = X + 3$ is $f(y - 3)$.
      wrong:
        ja: $Y = X + 3$ の確率密度関数は $f(y + 3)$ である。
        en: The density of $Y = X + 3$ is $f(y + 3)$.
      mistake: sign-reversed
      why:
        ja: $Y = y$ に対応するのは $X = y - 3$ で、グラフは右に 3 動く。
        en: $Y = y$ means $X = y - 3$, and the graph moves 3 to the right.
    - right:
        ja: $X$ が期待値以下となる確率は、0.5 より大きいことがある。
        en: The probability that $X$ is at most its mean can be larger than 0.5.
      wrong:
        ja: $X$ が期待値以下となる確率は、必ず 0.5 である。
        en: The probability that $X$ is at most its mean is always 0.5.
      mistake: centres-confused
      why:
        ja: 面積を二等分するのは中央値である。指数分布では期待値以下の確率は約 0.63 である。
        en: It is the median that halves the area. An exponential variable is below its mean with probability about 0.63.
    - right:
        ja: 期待値の位置で、密度が 0 になることがある。
        en: The density can be 0 at the mean.
      wrong:
        ja: 期待値の位置で、密度は必ず正である。
        en: The density is always positive at the mean.
      mistake: centres-confused
      why:
        ja: 期待値は重心である。離れた 2 つの山をもつ分布では、間の密度 0 の所に来ることがある。
        en: The mean is the balance point, which can lie in an empty gap between two humps.
    - right:
        ja: $E[X^2]$ は、必ず $(E[X])^2$ より大きい。
        en: $E[X^2]$ is always larger than $(E[X])^2$.
      wrong:
        ja: $E[X^2]$ は、$(E[X])^2$ より小さいことがある。
        en: $E[X^2]$ can be smaller than $(E[X])^2$.
      mistake: function-of-mean
      why:
        ja: 差 $E[X^2] - (E[X])^2$ は分散で、連続型では正である。
        en: The difference $E[X^2] - (E[X])^2$ is the variance, which is positive for a continuous variable.
    - right:
        ja: $X$ が負の値をとる場合でも、$f(x)$ は必ず 0 以上である。
        en: Even if $X$ takes negative values, $f(x)$ is always at least 0.
      wrong:
        ja: $X$ が負の値をとる場合には、$f(x)$ は負になることがある。
        en: If $X$ takes negative values, $f(x)$ can be negative.
      mistake: terms-confused
      why:
        ja: どの区間の確率も 0 以上なので、密度は $x$ の符号によらず 0 以上である。
        en: No interval has negative probability, so a density is at least 0 whatever the sign of $x$.
    - right:
        ja: 累積分布関数の傾きが急な所ほど、$f(x)$ は大きい。
        en: The steeper the distribution function, the larger $f(x)$ is.
      wrong:
        ja: 累積分布関数の値が大きい所ほど、$f(x)$ は大きい。
        en: The higher the distribution function, the larger $f(x)$ is.
      mistake: cumulative-confused
      why:
        ja: 密度は累積分布関数の導関数であり、高さではなく傾きを表す。
        en: 'The density is the derivative of the distribution function: its slope, not its height.'
