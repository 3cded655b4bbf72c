title: {ja: 累積分布関数から分かること, en: What a distribution function tells}
topic: randvar.cdf
level: 2
terms: [連続型確率変数, 累積分布関数, 中央値]
words:
  cdf_shown: $$F(x) = \frac{<<b:coef>>x + <<s:coef>>x^2}{<<whole>>}$$
given:
  a: integer(4, 8)
  s: choice([-1, 1])
  b: integer(1, 5) if s > 0 else 2 * a + integer(0, 4)
  u: integer(1, a - 2)
  v: integer(u + 1, a - 1)
steps:
  whole: b * a + s * a^2
  fu: (b * u + s * u^2) / whole
  fv: (b * v + s * v^2) / whole
  slope: (b + 2 * s * v) / whole
  m: (b * a^2 / 2 + 2 * s * a^3 / 3) / whole
  fm: (b * m + s * m^2) / whole
text:
  ja: |
    連続型確率変数 $X$ の累積分布関数は、$x < 0$ で 0、$x > <<a>>$ で 1 であり、$0 \le x \le <<a>>$ では次のとおりである。
    <<cdf_shown>>
    記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    The distribution function of the continuous variable $X$ is 0 for $x < 0$ and 1 for $x > <<a>>$. For $0 \le x \le <<a>>$,
    <<cdf_shown>>
    Which of the statements are correct?
answer:
  statements:
    - right:
        ja: $x = <<v>>$ での確率密度は $<<slope:frac>>$ である。
        en: The density at $x = <<v>>$ is $<<slope:frac>>$.
      wrong:
        ja: $x = <<v>>$ での確率密度は $<<fv:frac>>$ である。
        en: The density at $x = <<v>>$ is $<<fv:frac>>$.
      when: slope != fv
      mistake: cumulative-confused
      why:
        ja: 微分して $f(x) = (<<b>> + <<2 * s>>x)/<<whole>>$ だから、$f(<<v>>) = <<slope:frac>>$ である。
        en: Differentiating gives $f(x) = (<<b>> + <<2 * s>>x)/<<whole>>$, so $f(<<v>>) = <<slope:frac>>$.
      feedback: {ja: $F$ に代入した値は、そこまでの確率の合計である。密度は傾きなので、微分してから代入する。, en: "A value of $F$ is the probability so far. The density is the slope, so differentiate first."}
    - right:
        ja: $P(X > <<v>> \mid X > <<u>>)$ は $<<(1 - fv) / (1 - fu):frac>>$ である。
        en: $P(X > <<v>> \mid X > <<u>>)$ is $<<(1 - fv) / (1 - fu):frac>>$.
      wrong:
        ja: $P(X > <<v>> \mid X > <<u>>)$ は $<<1 - fv:frac>>$ である。
        en: $P(X > <<v>> \mid X > <<u>>)$ is $<<1 - fv:frac>>$.
      mistake: joint-for-conditional
      why:
        ja: $1 - F(<<v>>) = <<1 - fv:frac>>$ を $1 - F(<<u>>) = <<1 - fu:frac>>$ で割って、$<<(1 - fv) / (1 - fu):frac>>$ である。
        en: Divide $1 - F(<<v>>) = <<1 - fv:frac>>$ by $1 - F(<<u>>) = <<1 - fu:frac>>$ to get $<<(1 - fv) / (1 - fu):frac>>$.
      feedback: {ja: $1 - F$ だけでは条件のない確率である。条件が成り立つ確率で割ったかを確かめる。, en: $1 - F$ alone is an unconditional probability. Check that it has been divided by that of the condition.}
    - right:
        ja: 期待値は約 <<m:.2f>> である。
        en: The mean is about <<m:.2f>>.
      wrong:
        ja: 期待値は約 <<a - m:.2f>> である。
        en: The mean is about <<a - m:.2f>>.
      group: centre
      mistake: cumulative-confused
      why:
        ja: 期待値は $x f(x)$ の積分で、$(<<b>> \times <<a>>^2/2 + <<2 * s>> \times <<a>>^3/3)/<<whole>> = <<m:.2f>>$ である。
        en: The mean is the integral of $x f(x)$, which is $(<<b>> \times <<a>>^2/2 + <<2 * s>> \times <<a>>^3/3)/<<whole>> = <<m:.2f>>$.
      feedback: {ja: $F(x)$ をそのまま積分しても期待値にはならない。微分して密度に直し、$x$ を掛けて積分する。, en: "Integrating $F(x)$ itself does not give the mean. Differentiate, multiply by $x$, and integrate."}
    - claim:
        ja: 中央値は期待値より大きい。
        en: The median is above the mean.
      opposite:
        ja: 中央値は期待値より小さい。
        en: The median is below the mean.
      holds: fm < 0.5
      group: centre
      mistake: skew-reversed
      why:
        ja: 期待値は $x f(x)$ を積分して <<m>> で、そこでの $F$ は <<fm:.3f>> である。$F$ が 0.5 になる中央値は、それより<<"右" if fm < 0.5 else "左">>にある。
        en: Integrating $x f(x)$ gives a mean of <<m>>, where $F$ is <<fm:.3f>>. The median, where $F$ is 0.5, lies to its <<"right" if fm < 0.5 else "left">>.
      feedback: {ja: 期待値は、山の側ではなく裾の側に引かれる。期待値を $F$ に代入して 0.5 と比べれば確かめられる。, en: "The mean is pulled towards the tail, not the peak. To check, put it into $F$ and compare with 0.5."}
    - claim:
        ja: 中央値は <<v>> より小さい。
        en: The median is below <<v>>.
      opposite:
        ja: 中央値は <<v>> より大きい。
        en: The median is above <<v>>.
      holds: fv > 0.5
      when: abs(fv - 0.5) > 0.02
      mistake: direction-reversed
      why:
        ja: $F(<<v>>) = <<fv:.3f>>$ は 0.5 より<<"大きい" if fv > 0.5 else "小さい">>。中央値は $F$ が 0.5 に達する点である。
        en: $F(<<v>>) = <<fv:.3f>>$ is <<"above" if fv > 0.5 else "below">> 0.5, and the median is where $F$ reaches 0.5.
      feedback: {ja: 向きを逆にしやすい。ある点で $F$ がすでに 0.5 を超えていれば、中央値はその左にある。, en: "The direction is easily reversed. Where $F$ has already passed 0.5, the median lies to the left."}
    - right:
        ja: この分布からの独立な 2 個の値の最大値が <<v>> 以下となる確率は、約 <<fv^2:.3f>> である。
        en: The larger of two independent values of $X$ is at most <<v>> with probability about <<fv^2:.3f>>.
      wrong:
        ja: この分布からの独立な 2 個の値の最大値が <<v>> 以下となる確率は、約 <<1 - (1 - fv)^2:.3f>> である。
        en: The larger of two independent values of $X$ is at most <<v>> with probability about <<1 - (1 - fv)^2:.3f>>.
      mistake: and-for-or
      why:
        ja: 2 個とも <<v>> 以下となる確率なので、$F(<<v>>)^2 = (<<fv:frac>>)^2 = <<fv^2:.3f>>$ である。
        en: Both must be at most <<v>>, so it is $F(<<v>>)^2 = (<<fv:frac>>)^2 = <<fv^2:.3f>>$.
      feedback: {ja: 「少なくとも一方が以下」は最小値についての事象である。最大値では両方が条件を満たす必要がある。, en: "At least one being small enough concerns the minimum. For the maximum, both must be."}
    - right:
        ja: $P(X^2 \le <<v^2>>)$ は $<<fv:frac>>$ である。
        en: $P(X^2 \le <<v^2>>)$ is $<<fv:frac>>$.
      wrong:
        ja: $P(X^2 \le <<v^2>>)$ は $<<fv^2:frac>>$ である。
        en: $P(X^2 \le <<v^2>>)$ is $<<fv^2:frac>>$.
      group: centre
      mistake: extra-square
      why:
        ja: $X$ は負にならないので $X \le <<v>>$ と同じ事象で、確率は $F(<<v>>) = <<fv:frac>>$ である。
        en: $X$ is not negative, so this is the event $X \le <<v>>$, with probability $F(<<v>>) = <<fv:frac>>$.
      feedback: {ja: 値を2乗しても確率は2乗されない。不等式を $X$ について解いてから $F$ を使う。, en: "Squaring the variable does not square the probability. Solve the inequality for $X$, then use $F$."}
solution:
  - ja: 累積分布関数 $F(x)$ は $P(X \le x)$ である。確率や中央値は $F$ に値を代入して調べ、密度は $F$ を微分して求める。期待値には密度を使う。
    en: The distribution function $F(x)$ is $P(X \le x)$. For probabilities and the median, put values into $F$; for the density, differentiate it. The mean needs the density.
  - ja: 微分すると、$0 < x < <<a>>$ での密度 $f(x)$ は次のようになる。
    en: Differentiating gives the density $f(x)$ for $0 < x < <<a>>$.
    work: $$f(x) = \frac{<<b>> + <<2 * s>>x}{<<whole>>}$$
