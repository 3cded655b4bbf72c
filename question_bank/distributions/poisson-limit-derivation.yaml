title: {ja: 二項分布の極限からポアソン分布を導く, en: Deriving the Poisson limit of a binomial}
topic: distributions.poisson
level: 3
terms: [ポアソン分布, 二項分布の近似]
given:
  lam: decimal(1.1, 6.0, 0.1)
  k: integer(3, 6)
require:
  - lam != floor(lam)
steps:
  limit: pmf(poisson(lam), k)
text:
  - ja: $X$ は二項分布 $B(n, <<lam>>/n)$ に従う。$n$ を限りなく大きくしたときの $P(X = <<k>>)$ の極限を求めるため、次の 3 つの因子の積に分ける。
    en: $X$ is binomial, $B(n, <<lam>>/n)$. To find the limit of $P(X = <<k>>)$ as $n$ grows without bound, write it as a product of three factors.
  - $$P(X = <<k>>) = \frac{{}_nC_{<<k>>}}{n^{<<k>>}} \times A \times \left(1 - \frac{<<lam>>}{n}\right)^{n - <<k>>}$$
  - ja: |
      $A$ は $n$ を含まない定数で、（ア）である。第1の因子は（イ）に、第3の因子は（ウ）に収束する。必要なら、$(1 + x/n)^n$ が $e^x$ に収束することを用いよ。
      （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
    en: |
      The constant $A$, which is free of $n$, is (a). The first factor tends to (b) and the third to (c). If needed, use the fact that $(1 + x/n)^n$ tends to $e^x$.
      Which combination fills the blanks?
answer:
  blanks:
    - text: $<<lam>>^{<<k>>}$
      mistakes:
        roles-swapped:
          ja: $<<k>>^{<<lam>>}$
          en: $<<k>>^{<<lam>>}$
          why:
            ja: 底と指数が逆である。成功確率 $<<lam>>/n$ を <<k>> 乗したときの分子が $A$ になる。
            en: Base and exponent are swapped. $A$ is the numerator of the chance of success, $<<lam>>/n$, to the power <<k>>.
    - text: $1/<<factorial(k)>>$
      mistakes:
        factorial-dropped:
          ja: $1/<<k>>$
          en: $1/<<k>>$
          why:
            ja: 二項係数の分母は <<k>> ではなく、$<<k>>! = <<factorial(k)>>$ である。
            en: The binomial coefficient's denominator is $<<k>>! = <<factorial(k)>>$, not <<k>>.
        order-confused:
          ja: $1$
          en: $1$
          why:
            ja: 1 に収束するのは、順列の数を $n^{<<k>>}$ で割ったものである。組合せでは、さらに $<<k>>!$ で割る。
            en: It is the number of permutations over $n^{<<k>>}$ that tends to 1. Combinations divide by $<<k>>!$ as well.
    - text: $e^{-<<lam>>}$
      mistakes:
        sign-ignored:
          ja: $e^{<<lam>>}$
          en: $e^{<<lam>>}$
          why:
            ja: 括弧の中は引き算なので、$x = -<<lam>>$ である。1 より小さい正の数の累乗は、1 を超えない。
            en: The bracket subtracts, so $x = -<<lam>>$. A power of a positive number below 1 cannot exceed 1.
        dependence-overlooked:
          ja: $1$
          en: $1$
          why:
            ja: 括弧の中は 1 に近づくが、指数も同時に大きくなるので、第3の因子の極限は 1 ではない。
            en: The bracket tends to 1, but the exponent grows at the same time, so the third factor does not tend to 1.
solution:
  - ja: 二項分布の確率の式に成功確率を代入し、$n$ を含む部分と含まない部分に分ける。積の極限は、各因子の極限の積である。
    en: Put the chance of success into the binomial formula, and separate what holds $n$ from what does not. The limit of the product is the product of the limits.
  - ask: {ja: 二項分布の式で確率を書くとどうなるか。, en: 'What does the binomial formula give?'}
    ja: 成功が <<k>> 回、失敗が $n - <<k>>$ 回である。
    en: There are <<k>> successes and $n - <<k>>$ failures.
    work: $${}_nC_{<<k>>} \left(\frac{<<lam>>}{n}\right)^{<<k>>} \left(1 - \frac{<<lam>>}{n}\right)^{n - <<k>>}$$
  - ja: 中央の累乗の分母 $n^{<<k>>}$ を第1の因子に移すと、$A = <<lam>>^{<<k>>}$ が残る。
    en: Moving the middle power's denominator, $n^{<<k>>}$, into the first factor leaves $A = <<lam>>^{<<k>>}$.
  - ja: 第1の因子を書き下すと、$n$ を含む <<k>> 個の分数はどれも 1 に近づく。よって極限は $1/<<k>>! = 1/<<factorial(k)>>$ である。
    en: Written out, the first factor has <<k>> fractions in $n$, each tending to 1. So its limit is $1/<<k>>! = 1/<<factorial(k)>>$.
    work: $$\frac{1}{<<k>>!} \times \frac{n}{n} \times \cdots \times \frac{n - <<k - 1>>}{n}$$
  - ja: 第3の因子は、$(1 - <<lam>>/n)^n$ を $(1 - <<lam>>/n)^{<<k>>}$ で割ったものである。前者は $e^{-<<lam>>}$ に、後者は指数が一定なので 1 に収束する。
    en: The third factor is $(1 - <<lam>>/n)^n$ over $(1 - <<lam>>/n)^{<<k>>}$. The former tends to $e^{-<<lam>>}$, and the latter, whose exponent is fixed, to 1.
  - ja: 3 つを掛けると、平均 <<lam>> のポアソン分布で <<k>> となる確率が得られる。
    en: The product is the chance of <<k>> in the Poisson distribution with mean <<lam>>.
    work: $$\frac{<<lam>>^{<<k>>} \times e^{-<<lam>>}}{<<k>>!} = <<limit>>$$
