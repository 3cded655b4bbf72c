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
