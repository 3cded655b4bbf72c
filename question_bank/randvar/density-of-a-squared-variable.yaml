title: {ja: 2乗した変数の分布を導く, en: Deriving the distribution of a squared variable}
topic: randvar.cdf
level: 2
terms: [連続型確率変数, 累積分布関数]
given:
  a: integer(2, 7)
  k: choice([4, 6, 8])
  b: integer(2, 9)
steps:
  h: k / 2
  top: b * a^2
text:
  ja: 確率変数 $X$ は 0 以上 <<a>> 以下の値をとり、この範囲での累積分布関数は $F(x) = (x/<<a>>)^{<<k>>}$ である。$Y = <<b>>X^2$ とするとき、$Y$ がとりうる値の範囲での累積分布関数として、最も適切なものを一つ選べ。
  en: $X$ lies between 0 and <<a>>, where its distribution function is $F(x) = (x/<<a>>)^{<<k>>}$. Which is the distribution function of $Y = <<b>>X^2$ over the values that $Y$ can take?
answer:
  formula: \left(<<inside>>\right)^{<<power>>}
  pieces:
    inside:
      right: \frac{y}{<<top>>}
      mistakes:
        factor-dropped:
          value: \frac{y}{<<a^2>>}
          why: {ja: 分母の <<a^2>> には係数 <<b>> が入っていない。$X^2 \le y/<<b>>$ と直してから代入する。, en: The denominator <<a^2>> lacks the multiplier <<b>>. First rewrite the event as $X^2 \le y/<<b>>$.}
        square-forgotten:
          value: \frac{y}{<<a * b>>}
          why: {ja: 分母を $<<b>> \times <<a>>$ としている。<<a>> を根号の中に入れると $<<a>>^2$ になる。, en: 'This takes the denominator as $<<b>> \times <<a>>$. Under the root, <<a>> becomes $<<a>>^2$.'}
    power:
      right: <<h>>
      mistakes:
        sqrt-forgotten:
          value: <<k>>
          why: {ja: 指数が <<k>> のままである。$X$ について解くと平方根が付くので、指数は半分になる。, en: 'The power is still <<k>>. Solving for $X$ takes a root, which halves it.'}
        transform-forgotten:
          value: <<2 * k>>
          why: {ja: 2乗をそのまま当てはめて、指数を <<2 * k>> にしている。$F$ に代入するのは逆の変換（平方根）である。, en: 'Squaring has doubled the power to <<2 * k>>. What goes into $F$ is the inverse, a root.'}
solution:
  - {ja: $Y$ の累積分布関数は $P(Y \le y)$ である。この不等式を $X$ について解けば、$F$ が使える。, en: 'The distribution function of $Y$ is $P(Y \le y)$. Solve that inequality for $X$, and $F$ can be used.'}
  - ask: {ja: $Y \le y$ を $X$ の不等式に直すとどうなるか。, en: 'What is $Y \le y$ in terms of $X$?'}
    ja: <<b>> で割って平方根をとる。$X$ は負にならないので、負の側は考えなくてよい。
    en: Divide by <<b>> and take the root. $X$ is never negative, so there is no negative branch.
    work: $$P(<<b>>X^2 \le y) = P\left(X \le \sqrt{y/<<b>>}\right)$$
  - ja: $F$ に代入する。平方根の <<k>> 乗は <<h>> 乗である。上端の $y = <<top>>$ で 1 になることが確かめになる。
    en: Put this into $F$. A root to the power <<k>> is a power of <<h>>. As a check, the result is 1 at the top end, $y = <<top>>$.
    work: $$\left(\sqrt{\frac{y}{<<b>> \times <<a>>^2}}\right)^{<<k>>} = <<answer>>$$
