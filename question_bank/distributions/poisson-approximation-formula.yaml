title: {ja: 二項確率のポアソン近似の式, en: The Poisson approximation as a formula}
topic: distributions.poisson
level: 1
terms: [ポアソン分布, 二項分布の近似]
given:
  n: integer(200, 900, 50)
  pct: decimal(0.2, 0.8, 0.1)
  k: integer(3, 6)
steps:
  lam: n * pct / 100
require:
  - lam > 1 and lam < 5 and lam != k
text:
  ja: ある工場で作る部品は、それぞれ独立に確率 <<pct>>% で不良品となる。<<n>> 個のうち不良品がちょうど <<k>> 個である確率を、ポアソン分布で近似して求める式として、最も適切なものを一つ選べ。
  en: Parts are defective independently with probability <<pct>>%. Which is the Poisson approximation to the probability of exactly <<k>> defectives among <<n>> parts?
answer:
  formula: \frac{<<power>> \times e^{-<<rate>>}}{<<bottom>>}
  equals: pmf(poisson(lam), k)
  pieces:
    power:
      right: <<lam>>^{<<k>>}
      mistakes:
        roles-swapped:
          value: <<k>>^{<<lam>>}
          why:
            ja: 底と指数が逆である。底が平均 <<lam>>、指数が個数 <<k>> である。
            en: Base and exponent are swapped. Raise the mean, <<lam>>, to the count, <<k>>.
    rate:
      right: <<lam>>
      mistakes:
        roles-swapped:
          value: <<k>>
          why:
            ja: $e$ の指数には、個数 <<k>> ではなく平均 <<lam>> を入れる。
            en: The exponent of $e$ takes the mean, <<lam>>, not the count, <<k>>.
        rate-not-rescaled:
          value: <<pct / 100>>
          why:
            ja: $e$ の指数には、1 個あたりの確率ではなく <<n>> 個あたりの平均を入れる。
            en: The exponent of $e$ takes the mean for <<n>> parts, not the chance for one.
    bottom:
      right: <<k>>!
      mistakes:
        factorial-dropped:
          value: <<k>>
          why:
            ja: 分母は <<k>> ではなく、その階乗 $<<k>>! = <<factorial(k)>>$ である。
            en: The denominator is not <<k>> but its factorial, $<<k>>! = <<factorial(k)>>$.
solution:
  - ja: 不良品の個数は二項分布に従う。個数 $n$ が大きく確率 $p$ が小さいとき、二項分布は同じ平均をもつポアソン分布で近似できる。
    en: The count is binomial. When the number of trials $n$ is large and the chance $p$ is small, it is close to the Poisson with the same mean.
  - ask: {ja: 不良品の個数の平均はいくらか。, en: 'What is the mean number of defectives?'}
    ja: <<pct>>% を小数に直して個数を掛けると、平均 $\lambda$ になる。
    en: Write <<pct>>% as a decimal and multiply by the number of parts, to get the mean $\lambda$.
    work: $$\lambda = np = <<n>> \times <<pct / 100>> = <<lam>>$$
  - ja: ポアソン分布で $k$ 個となる確率 $\lambda^k e^{-\lambda} / k!$ に代入する。図の $x = <<k>>$ での高さである。
    en: Substitute in the Poisson chance of $k$, $\lambda^k e^{-\lambda} / k!$. It is the height at $x = <<k>>$ in the figure.
    work: |
      $$<<answer>> = <<pmf(poisson(lam), k)>>$$
      <<spikes(range(12), [pmf(poisson(lam), x) for x in range(12)], x_label="x")>>
