words:
  titles: ['[[密度 f|density f]]', '[[左側の面積 F|area to the left, F]]']
values:
  d: polynomial_density([0, 2], [[0, 0.5]])
  xs: '[i / 10 for i in range(21)]'
  fs: '[x^2 / 4 for x in xs]'
question:
  ja: 「ある値以下になる確率」を 1 つの関数にまとめておくと、何が分かるのだろうか。
  en: What can we learn from one function that gives the chance of being at or below each value?
idea:
  - ja: 0〜2 時間かかる作業について、「$x$ 時間までに終わる確率」を考える。これは密度の下の $x$ より左の面積で、累積分布関数 $F(x)$ という。累積相対度数の確率版である。$x$ を右へ動かすと面積は増える一方なので、$F$ は減ることなく 0 から 1 へ向かう。
    en: A task takes from 0 to 2 hours. The chance that it is done within $x$ hours is the area under the density to the left of $x$. This is the distribution function $F(x)$, probability's version of cumulative relative frequency. Moving $x$ to the right can only add area, so $F$ goes from 0 to 1 and never falls.
  - <<density(concat(xs, [2.5]), concat(fs, [1]), x_label="x", y_label="F(x)")>>
  - ja: 密度が高いところでは面積が速く増えるので、$F$ は急になる。$F$ が直線の区間では密度は一定で、水平な区間では 0 である。
    en: Where the density is high the area grows fast, and $F$ is steep. Where $F$ is straight the density is constant, and where it is flat the density is 0.
slider:
  text:
    ja: $x$ を動かしてみよう。密度の図で塗った面積が、$F$ の図の点の高さになる。
    en: Move $x$. The shaded area under the density is the height of the point on $F$.
  name: b
  label: x
  values: '[0.2, 0.4, 0.6, 0.8, 1, 1.2, 1.4, 1.6, 1.8, 2]'
  start: 1.4
  show:
    - <<side_by_side(density([0, 2], [0, 1], shade=[0, b], x_range=[0, 2], y_range=[0, 1]), scatter([b], [b^2 / 4], curve_xs=xs, curves=[fs], x_range=[0, 2], y_range=[0, 1]), titles=titles)>>
    - $F(<<b>>) = <<cdf(d, b)>>$
formula:
  - ja: 連続型では、密度 $f$ を左端から積分すると $F$ になり、$F$ を微分すると $f$ に戻る。区間の確率は、面積の引き算である。
    en: For a continuous variable, integrating the density $f$ from its left end gives $F$, and differentiating $F$ gives back $f$. The chance of an interval is one area less another.
    work: |
      $$F(x) = P(X \le x), \quad f(x) = F'(x)$$
      $$P(a < X \le b) = F(b) - F(a)$$
      $$P(X > a) = 1 - F(a)$$
  - ja: |
      左側の確率が $p$ になる値 $q$ を分位点といい、$F(q) = p$ を解いて求める。$p = 0.5$ なら中央値である。
      離散型では $x$ 以下の値の確率を足すので、$F$ は階段状になり、段の高さがその値の確率である。値が整数なら $F(2.5) = F(2)$ で、中央値は $F(x) \ge 0.5$ となる最小の $x$ とする。
      同じ分布に従う独立な $n$ 個の最大値が $x$ 以下になるのは、全部が $x$ 以下のときなので、その確率は $F(x)^n$ である。
    en: |
      The value $q$ with probability $p$ to its left is a quantile; solve $F(q) = p$ for it. With $p = 0.5$ it is the median.
      For a discrete variable, add the chances of the values up to $x$. Then $F$ is a staircase, and each step is the chance of that value. For whole numbers $F(2.5) = F(2)$, and the median is the smallest $x$ with $F(x) \ge 0.5$.
      The largest of $n$ independent values from $F$ is at most $x$ only if all of them are, which has probability $F(x)^n$.
example:
  - ja: 密度が $0 \le x \le 2$ で $x/2$ なら、積分して $F(x) = x^2/4$ である。中央値は $q^2/4 = 0.5$ を解く。
    en: If the density is $x/2$ for $0 \le x \le 2$, integrating gives $F(x) = x^2/4$. For the median, solve $q^2/4 = 0.5$.
    work: $$q = \sqrt{4 \times 0.5} = <<d.median:.2f>>$$
  - ja: $Y = X^2$ の分布は、不等式を $X$ について解けば $F$ から求められる（$0 \le y \le 4$）。微分すると、$Y$ の密度は $1/4$ である。
    en: For the distribution of $Y = X^2$, solve the inequality for $X$ and use $F$ (for $0 \le y \le 4$). Differentiating shows that $Y$ has density $1/4$.
    work: $$P(Y \le y) = P(X \le \sqrt{y}) = F(\sqrt{y}) = \frac{y}{4}$$
  - ja: 作業を 1 時間で打ち切るなら、実際の作業時間 $W$ がちょうど 1 になる確率は $1 - F(1) = <<sf(d, 1)>>$ で、$W$ の累積分布関数はそこで跳ね上がる。期待値は、1 未満の部分の積分に、この点の「値 × 確率」を足す。
    en: If work is stopped after an hour, the time worked $W$ is exactly 1 with probability $1 - F(1) = <<sf(d, 1)>>$, and its distribution function jumps there. For its mean, integrate over the part below 1 and add value times probability for that point.
    work: |
      $$E[W] = \int_0^1 \frac{x^2}{2}\,dx + 1 \times <<sf(d, 1)>>$$
      $$\frac{1}{6} + <<sf(d, 1)>> = <<integral([0, 0, 0.5], 0, 1) + sf(d, 1):.3f>>$$
trap:
  ja: 密度の式が区間で分かれるとき、手前の区間の確率を足し忘れやすい。分位点は、境目での $F$ の値を $p$ と比べて、どの区間にあるかを先に決める。
  en: With a density in pieces, remember the probability of the earlier pieces. For a quantile, first compare $F$ at the joins with $p$ to find the right piece.
summary:
  ja: |
    - $F(x)$ は $x$ 以下の確率で、その傾きが密度である。
    - 区間の確率は $F(b) - F(a)$、分位点は $F(q) = p$ の解である。
    - 変換した変数の分布は、$P(Y \le y)$ を $X$ の不等式に直して求める。
  en: |
    - $F(x)$ is the chance of $x$ or less, and its slope is the density.
    - An interval has probability $F(b) - F(a)$, and a quantile solves $F(q) = p$.
    - For a transformed variable, rewrite $P(Y \le y)$ as an inequality in $X$.
terms:
  - ja: 累積分布関数
    en: distribution function
    reading: るいせきぶんぷかんすう
    also: [分布関数, cdf, cumulative distribution function]
    means:
      ja: $x$ 以下の値をとる確率 $F(x) = P(X \le x)$。連続型では、微分すると密度になる。
      en: The chance $F(x) = P(X \le x)$. For a continuous variable, its derivative is the density.
  - ja: 分位点
    en: quantile
    reading: ぶんいてん
    also: [分位数]
    means:
      ja: それ以下になる確率が、決められた値 $p$ になる点。
      en: The value with a given probability $p$ at or below it.
