title: {ja: 二項確率の比と最頻値, en: Ratio of binomial probabilities and the mode}
topic: distributions.binomial
level: 2
terms: [二項分布, 隣り合う確率の比, 最頻値]
given:
  n: integer(9, 40)
  p: decimal(0.15, 0.85, 0.05)
  k: integer(2, 6)
steps:
  q: 1 - p
  ratio: (n - k) / (k + 1) * p / q
  edge: (n + 1) * p
  top: floor(edge)
require:
  - p != 0.5 and edge != top and ratio < 8 and ratio > 0.3 and top > 1
text:
  ja: |
    確率変数 $X$ は二項分布 $B(<<n>>, <<p>>)$ に従う。$P(X = <<k + 1>>)$ は $P(X = <<k>>)$ の（ア）倍である。また、$P(X = x)$ が最大となる $x$ は（イ）である。
    （ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    $X$ has the binomial distribution $B(<<n>>, <<p>>)$. $P(X = <<k + 1>>)$ is (a) times $P(X = <<k>>)$, and $P(X = x)$ is largest when $x$ is (b).
    Which combination fills the blanks?
answer:
  blanks:
    - number: ratio
      digits: 2
      range: [0, inf]
      mistakes:
        binomial-coefficient-dropped:
          value: p / q
          why:
            ja: $<<p>> / <<q>> = <<this>>$ は累乗の部分だけの比である。二項係数の比も掛ける。
            en: $<<p>> / <<q>> = <<this>>$ is the ratio of the powers alone. Multiply by that of the binomial coefficients.
        ratio-inverted:
          value: 1 / ratio
          why:
            ja: <<this>> は逆向きの比 $P(X = <<k>>) / P(X = <<k + 1>>)$ である。基準にする $P(X = <<k>>)$ を分母に置く。
            en: <<this>> is the reverse ratio, $P(X = <<k>>) / P(X = <<k + 1>>)$. Put $P(X = <<k>>)$ underneath.
        failure-factor-dropped:
          value: ratio * q
          why:
            ja: $(<<n - k>> / <<k + 1>>) \times <<p>> = <<this>>$ で止めている。失敗が 1 回減るので、さらに <<q>> で割る。
            en: This stops at $(<<n - k>> / <<k + 1>>) \times <<p>> = <<this>>$. There is one failure fewer, so divide by <<q>> too.
        off-by-one:
          value: (n - k + 1) / k * p / q
          why:
            ja: $(<<n - k + 1>> / <<k>>) \times <<p>> / <<q>> = <<this>>$ は、1 つ手前の比 $P(X = <<k>>) / P(X = <<k - 1>>)$ である。
            en: $(<<n - k + 1>> / <<k>>) \times <<p>> / <<q>> = <<this>>$ is the ratio before it, $P(X = <<k>>) / P(X = <<k - 1>>)$.
    - number: top
      digits: 0
      range: [0, n]
      mistakes:
        off-by-one:
          value: top - 1
          why:
            ja: <<this>> は比 $P(X = x + 1) / P(X = x)$ が 1 を超える最後の $x$ であり、確率はその次で最大になる。
            en: <<this>> is the last $x$ with $P(X = x + 1) / P(X = x)$ above 1. The peak is at the next value.
        off-by-one#2:
          value: top + 1
          why:
            ja: $(n + 1)p = <<edge>>$ を切り上げると <<this>> になる。最頻値はその整数部分である。
            en: Rounding $(n + 1)p = <<edge>>$ up gives <<this>>. The mode is its whole part.
        complement-forgotten:
          value: n - top
          why:
            ja: $<<n>> - <<top>> = <<this>>$ は失敗回数の最頻値である。$X$ は成功回数である。
            en: $<<n>> - <<top>> = <<this>>$ is the most likely number of failures. $X$ counts successes.
solution:
  - ja: 確率そのものではなく、隣り合う確率の比を考えると、階乗と累乗の大部分が約分される。比が 1 を超える間は確率が増え続けるので、最頻値もわかる。
    en: In the ratio of neighbouring probabilities most factorials and powers cancel. The probabilities rise while the ratio exceeds 1, which also locates the mode.
  - ask: {ja: 隣り合う確率の比は、どのような式になるか。, en: 'What is the formula for the ratio of neighbours?'}
    ja: 試行回数を $n$、成功確率を $p$ とすると $P(X = x) = {}_nC_x p^x (1 - p)^{n - x}$ である。$x$ が 1 増えると、二項係数 ${}_nC_x = n! / (x!(n - x)!)$ は $(n - x)/(x + 1)$ 倍になり、$p$ が 1 個増えて $1 - p$ が 1 個減る。
    en: With $n$ trials and chance $p$, $P(X = x) = {}_nC_x p^x (1 - p)^{n - x}$. Raising $x$ by 1 multiplies the coefficient ${}_nC_x = n! / (x!(n - x)!)$ by $(n - x)/(x + 1)$, adds a factor $p$ and removes a factor $1 - p$.
    work: $$\frac{P(X = x + 1)}{P(X = x)} = \frac{n - x}{x + 1} \times \frac{p}{1 - p}$$
  - ja: $x = <<k>>$ を代入すると（ア）が求まる。
    en: Putting $x = <<k>>$ gives (a).
    work: $$\frac{<<n - k>>}{<<k + 1>>} \times \frac{<<p>>}{<<q>>} = <<answer[0]>>$$
  - ja: 比が 1 を超える条件 $(n - x)p > (x + 1)(1 - p)$ を整理すると $x + 1 < (n + 1)p$ となる。$(n + 1)p = <<edge>>$ なので、確率は <<answer[1]>> まで増えてから減る。これが（イ）の最頻値である。
    en: The ratio exceeds 1 when $(n - x)p > (x + 1)(1 - p)$, that is, $x + 1 < (n + 1)p$. As $(n + 1)p = <<edge>>$, the probabilities rise up to <<answer[1]>> and then fall. That is the mode, (b).
    work: <<spikes(range(max(0, top - 5), min(n, top + 5) + 1), [pmf(binomial(n, p), x) for x in range(max(0, top - 5), min(n, top + 5) + 1)], x_label="x")>>
