topic: distributions.binomial
level: 2
terms: [二項分布, ベルヌーイ試行]
draw:
  size: integer(4, 8)
  chance: choice([0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.8])
given:
  m: size * chance
  v: size * chance * (1 - chance)
  k: integer(1, size - 1)
steps:
  q: v / m
  p: 1 - q
  n: m / p
  d: binomial(n, p)
  one: p^k * q^(n - k)
require:
  - pmf(d, k) > 0.04
text:
  ja: 成功確率が一定の独立なベルヌーイ試行を、決まった回数だけ行う。成功回数 $X$ の期待値は <<m>>、分散は <<v>> である。$P(X = <<k>>)$ はいくらか。最も適切なものを一つ選べ。
  en: A fixed number of independent Bernoulli trials have the same chance of success. The number of successes $X$ has mean <<m>> and variance <<v>>. What is $P(X = <<k>>)$?
answer:
  number: comb(n, k) * one
  digits: 3
  range: [0, 1]
mistakes:
  binomial-coefficient-dropped: one
  roles-swapped:
    value: pmf(binomial(n, q), k)
    why:
      ja: 分散 ÷ 期待値 の <<q>> を成功確率として式に入れている。これは失敗の確率である。
      en: This uses variance ÷ mean, <<q>>, as the chance of success. It is the chance of failure.
  failure-factor-dropped:
    value: comb(n, k) * p^k
    when: comb(n, k) * p^k < 0.99
  exactly-for-at-least:
    value: sf(d, k - 1)
    why:
      ja: これは $P(X \ge <<k>>)$ である。
      en: That is $P(X \ge <<k>>)$.
  cumulative-confused:
    value: cdf(d, k)
    why:
      ja: これは $P(X \le <<k>>)$ である。
      en: That is $P(X \le <<k>>)$.
  wrong-power:
    value: comb(n, k) * p^k * q^n
    why:
      ja: 失敗の確率を <<n>> 乗している。失敗は <<n - k>> 回である。
      en: The chance of failure is raised to the power <<n>>, not <<n - k>>.
  last-trial-not-fixed:
    value: comb(n - 1, k - 1) * one
    why:
      ja: 最後の試行が成功の場合だけを数えている。回数が決まっているので、成功はどの位置でもよい。
      en: This counts only orders that end in a success. With a fixed number of trials the successes may fall anywhere.
solution:
  ja: |
    $X$ は二項分布 $B(n, p)$ に従い、$np = <<m>>$、$np(1 - p) = <<v>>$ である。比をとると
    $$1 - p = \frac{<<v>>}{<<m>>} = <<q>>$$
    よって $p = <<p>>$、$n = <<m>> / <<p>> = <<n>>$ である。成功の位置の選び方は <<comb(n, k)>> 通りあるから
    $$P(X = <<k>>) = {}_{<<n>>}C_{<<k>>} \times <<p>>^{<<k>>} \times <<q>>^{<<n - k>>} = <<answer>>$$
  en: |
    $X$ is binomial $B(n, p)$ with $np = <<m>>$ and $np(1 - p) = <<v>>$. Their ratio gives
    $$1 - p = \frac{<<v>>}{<<m>>} = <<q>>$$
    So $p = <<p>>$ and $n = <<m>> / <<p>> = <<n>>$. The successes can be placed in <<comb(n, k)>> ways, so
    $$P(X = <<k>>) = {}_{<<n>>}C_{<<k>>} \times <<p>>^{<<k>>} \times <<q>>^{<<n - k>>} = <<answer>>$$
