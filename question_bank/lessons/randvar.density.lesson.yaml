values:
  d: polynomial_density([0, 2], [[0, 0.5]])
question:
  ja: 時間や重さのように切れ目なく値をとる量では、確率や期待値をどう求めるのだろうか。
  en: How do we find probabilities and means for a quantity with no gaps in its values, such as time or weight?
idea:
  - ja: |
      作業時間をたくさん測り、柱の面積が相対度数になるようにヒストグラムをかく。階級幅を細かくしていくと、輪郭は 1 本の線に近づく。この線を確率密度関数、略して密度といい、密度で表される変数を連続型確率変数という。
      確率は密度の下の面積である。次の図は 0〜2 時間かかる作業の密度で、塗った面積が「1 時間以上かかる確率」を表す。
    en: |
      Time a task many times, and draw a histogram whose bars have the relative frequencies as their areas. As the classes narrow, the outline nears a single line: the probability density function, or density. A variable described this way is a continuous random variable.
      Probability is area under the density. This task takes from 0 to 2 hours, and the shaded area is the chance that it takes an hour or more.
  - <<density([0, 2, 2, 2.5], [0, 1, 0, 0], shade=[1, 2], x_label="x", y_label="f(x)")>>
  - ja: 1 点には幅がないので、ちょうど 1 時間になる確率は 0 である。だから $<$ と $\le$ は区別しなくてよい。
    en: A point has no width, so the chance of exactly one hour is 0. It makes no difference whether we write $<$ or $\le$.
formula:
  - ja: 密度 $f(x)$ は 0 以上で、全体の面積は 1 である。面積を 1 にするために掛ける定数を正規化定数という。範囲を書かない積分は、$X$ のとりうる値の全体で行う。
    en: A density $f(x)$ is never negative, and its total area is 1. The multiplier that makes it so is the normalising constant. An integral with no limits runs over all possible values.
    work: $$P(a \le X \le b) = \int_a^b f(x)\,dx, \quad \int f(x)\,dx = 1$$
  - ja: $x$ の近くの細い幅 $dx$ に入る確率は $f(x)\,dx$ である。そこで離散型の式の $p(x)$ をこれに、$\sum$ を $\int$ に置き換える。$g(X)$ は $X^2$ など、$X$ から決まる量である。
    en: The chance of a thin strip of width $dx$ near $x$ is $f(x)\,dx$. So take the discrete formulas, and put this for $p(x)$ and $\int$ for $\sum$. Here $g(X)$ is any quantity that depends on $X$, such as $X^2$.
    work: |
      $$E[X] = \int x f(x)\,dx$$
      $$E[g(X)] = \int g(x) f(x)\,dx$$
      $$V[X] = E[X^2] - (E[X])^2$$
  - ja: $V[aX + b] = a^2 V[X]$ も同じく成り立つ。$Y = X + 3$ の密度は、グラフを右へ 3 ずらした $f(y - 3)$ である。$Y = 2X$ とするとグラフの幅が 2 倍になり、面積を保つために高さは半分の $f(y/2)/2$ になる。式が途中で変わるときは、そこで積分を分ける。
    en: |
      $V[aX + b] = a^2 V[X]$ holds here too. The density of $Y = X + 3$ is the graph moved 3 to the right, $f(y - 3)$. The graph for $Y = 2X$ is twice as wide, so to keep its area it is half as high: $f(y/2)/2$. Where a formula changes part of the way along, split the integral there.
example:
  - ja: 図の密度は $0 \le x \le 2$ で $f(x) = cx$ である。まず、全体の面積から $c$ を決める。
    en: The density in the figure is $f(x) = cx$ for $0 \le x \le 2$. First fix $c$ from the total area.
    work: $$\int_0^2 cx\,dx = 2c = 1, \quad c = <<1 / integral([0, 1], 0, 2):frac>>$$
  - ja: $x/2$ を積分すると $x^2/4$ なので、両端を代入すれば確率が出る。
    en: Integrating $x/2$ gives $x^2/4$; put in the ends to get a probability.
    work: $$P(X \ge 1) = \frac{2^2 - 1^2}{4} = <<sf(d, 1)>>$$
  - ja: 条件付き確率は面積の比で、$c$ は約分されて消える。
    en: A conditional probability is a ratio of areas, in which $c$ cancels.
    work: $$P(X \ge 1.5 \mid X \ge 1) = \frac{2^2 - 1.5^2}{2^2 - 1^2} = <<sf(d, 1.5) / sf(d, 1):frac>>$$
  - ja: 密度に $x$、$x^2$ を掛けて積分し、期待値と分散を求める。
    en: For the mean and variance, multiply the density by $x$ and by $x^2$, and integrate.
    work: |
      $$E[X] = \int_0^2 \frac{x^2}{2}\,dx = \frac{2^3}{6} = <<d.mean:frac>>$$
      $$E[X^2] = \int_0^2 \frac{x^3}{2}\,dx = \frac{2^4}{8} = <<moment(d, 2)>>$$
      $$V[X] = <<moment(d, 2)>> - \left(<<d.mean:frac>>\right)^2 = <<d.variance:frac>>$$
trap:
  ja: 密度の高さは確率ではなく、1 を超えてもよい。幅 0.5 の長方形なら高さは 2 である。計算では、$c$ の掛け忘れと $(E[X])^2$ の引き忘れに注意する。
  en: |
    A density's height is not a probability, and may exceed 1: a rectangle of width 0.5 has height 2. The usual slips are dropping $c$ and not subtracting $(E[X])^2$.
summary:
  ja: |
    - 確率は密度の下の面積で、1 点の確率は 0 である。
    - 定数は「全体の面積が 1」から最初に求める。
    - 期待値は「値 × 密度」の積分で、分散は $E[X^2] - (E[X])^2$ である。
  en: |
    - Probability is area under the density, and a single point has none.
    - Find the constant first, from a total area of 1.
    - The mean is the integral of value times density, and the variance is $E[X^2] - (E[X])^2$.
terms:
  - ja: 連続型確率変数
    en: continuous random variable
    reading: れんぞくがたかくりつへんすう
    also: [連続確率変数]
    means:
      ja: 切れ目なく値をとり、確率が密度の下の面積で表される確率変数。
      en: A random variable with no gaps in its values, whose probabilities are areas under a density.
  - ja: 確率密度関数
    en: probability density function
    reading: かくりつみつどかんすう
    also: [密度関数, 密度, pdf, density]
    means:
      ja: グラフの下の面積が確率を表す関数 $f(x)$。0 以上で、全体の面積は 1 である。
      en: A function $f(x)$ under which area is probability. It is never negative, and its total area is 1.
  - ja: 正規化定数
    en: normalising constant
    reading: せいきかていすう
    also: [規格化定数]
    means:
      ja: 確率の合計や密度の面積を 1 にするために掛ける定数。
      en: The multiplier that makes the total probability 1.
