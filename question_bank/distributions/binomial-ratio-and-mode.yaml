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
      mistakes:
        binomial-coefficient-dropped: p / q
        ratio-inverted:
          value: 1 / ratio
          why:
            ja: これは $P(X = <<k>>) / P(X = <<k + 1>>)$ である。
            en: That is $P(X = <<k>>) / P(X = <<k + 1>>)$.
        failure-factor-dropped:
          value: ratio * q
          why:
            ja: 失敗が 1 回減るので、<<q>> で割る必要がある。
            en: There is one failure fewer, so divide by <<q>> as well.
        off-by-one:
          value: (n - k + 1) / k * p / q
          why:
            ja: これは 1 つ手前の比 $P(X = <<k>>) / P(X = <<k - 1>>)$ である。
            en: That is the ratio before it, $P(X = <<k>>) / P(X = <<k - 1>>)$.
    - number: top
      digits: 0
      mistakes:
        off-by-one:
          value: top - 1
          why:
            ja: これは比 $P(X = x + 1) / P(X = x)$ が 1 を超える最後の $x$ であり、確率はその次で最大になる。
            en: That is the last $x$ with $P(X = x + 1) / P(X = x)$ above 1. The peak is at the next value.
        off-by-one#2:
          value: top + 1
          why:
            ja: $(n + 1)p = <<edge>>$ を切り上げている。最頻値はその整数部分である。
            en: This rounds $(n + 1)p = <<edge>>$ up. The mode is its whole part.
        complement-forgotten:
          value: n - top
          why:
            ja: これは失敗回数の最頻値である。
            en: That is the most likely number of failures.
solution:
  ja: |
    隣り合う確率の比では、階乗と累乗の大部分が約分される。
    $$\frac{P(X = x + 1)}{P(X = x)} = \frac{n - x}{x + 1} \times \frac{p}{1 - p}$$
    $x = <<k>>$ とすると
    $$\frac{<<n - k>>}{<<k + 1>>} \times \frac{<<p>>}{<<q>>} = <<answer[0]>>$$
    比が 1 を超えるのは $x + 1$ が $(n + 1)p = <<n + 1>> \times <<p>> = <<edge>>$ より小さいときである。確率は $x = <<top>>$ まで増えてから減るので、最頻値は <<top>> である。
  en: |
    In the ratio of neighbouring probabilities most of the factorials and powers cancel.
    $$\frac{P(X = x + 1)}{P(X = x)} = \frac{n - x}{x + 1} \times \frac{p}{1 - p}$$
    At $x = <<k>>$ this is
    $$\frac{<<n - k>>}{<<k + 1>>} \times \frac{<<p>>}{<<q>>} = <<answer[0]>>$$
    The ratio exceeds 1 while $x + 1$ is below $(n + 1)p = <<n + 1>> \times <<p>> = <<edge>>$. The probabilities rise up to $x = <<top>>$ and then fall, so the mode is <<top>>.
