title: {ja: 期待値と分散から二項分布を決める, en: A binomial from its mean and variance}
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
  binomial-coefficient-dropped:
    value: one
    why:
      ja: これは成功と失敗の並び方 1 通りの確率である。並び方の数 <<comb(n, k)>> を掛ける。
      en: This is the chance of one order of successes and failures. Multiply by the <<comb(n, k)>> orders.
      work: $$<<p>>^{<<k>>} \times <<q>>^{<<n - k>>} = <<this>>$$
  roles-swapped:
    value: pmf(binomial(n, q), k)
    why:
      ja: 分散を期待値で割った <<q>> を成功確率としている。これは失敗の確率である。
      en: This takes variance over mean, <<q>>, as the chance of success. It is the chance of failure.
      work: $$<<comb(n, k)>> \times <<q>>^{<<k>>} \times <<p>>^{<<n - k>>} = <<this>>$$
  failure-factor-dropped:
    value: comb(n, k) * p^k
    when: comb(n, k) * p^k < 0.99
    why:
      ja: 残りの <<n - k>> 回が失敗する確率を掛けていない。
      en: The chance that the other <<n - k>> fail has been left out.
      work: $$<<comb(n, k)>> \times <<p>>^{<<k>>} = <<this>>$$
  exactly-for-at-least:
    value: sf(d, k - 1)
    why:
      ja: <<k>> 回以上の確率をすべて足すと <<this>> になる。求めるのは、ちょうど <<k>> 回の確率である。
      en: Adding the chances of <<k>> or more gives <<this>>. Only that of exactly <<k>> is asked for.
  cumulative-confused:
    value: cdf(d, k)
    why:
      ja: 0 回から <<k>> 回までの確率を足すと <<this>> になる。求めるのは、ちょうど <<k>> 回の確率である。
      en: Adding the chances of 0 to <<k>> gives <<this>>. Only that of exactly <<k>> is asked for.
  wrong-power:
    value: comb(n, k) * p^k * q^n
    why:
      ja: 失敗の確率を <<n>> 乗している。失敗は <<n - k>> 回である。
      en: This raises the chance of failure to the power <<n>>. The power should be the number of failures, <<n - k>>.
      work: $$<<comb(n, k)>> \times <<p>>^{<<k>>} \times <<q>>^{<<n>>} = <<this>>$$
  last-trial-not-fixed:
    value: comb(n - 1, k - 1) * one
    why:
      ja: 最後が成功となる <<comb(n - 1, k - 1)>> 通りだけを数えている。試行回数が決まっているので、成功はどの位置でもよい。
      en: This counts only the <<comb(n - 1, k - 1)>> orders that end in a success. With a fixed number of trials the successes may fall anywhere.
      work: $$<<comb(n - 1, k - 1)>> \times <<p>>^{<<k>>} \times <<q>>^{<<n - k>>} = <<this>>$$
  complement-forgotten:
    value: 1 - pmf(d, k)
    why:
      ja: これは <<k>> 回以外となる確率である。1 から引く必要はない。
      en: This is the chance of any count but <<k>>. Nothing is to be taken from 1.
      work: $$1 - <<pmf(d, k):.4f>> = <<this>>$$
  equally-likely-assumed:
    value: 1 / (n + 1)
    why:
      ja: 0 回から <<n>> 回までを等確率とすると $1 / <<n + 1>> = <<this>>$ になる。実際には期待値の近くが起こりやすい。
      en: Taking 0 to <<n>> as equally likely gives $1 / <<n + 1>> = <<this>>$. Counts near the mean are likelier.
  stopped-early:
    value: p
    why:
      ja: <<this>> は 1 回の試行の成功確率である。これを二項分布の式に入れる。
      en: <<this>> is the chance of success in one trial. Put it into the binomial formula.
solution:
  - ja: 成功回数は二項分布に従う。試行回数を $n$、成功確率を $p$ とすると、期待値は $np$、分散は $np(1 - p)$ である。この 2 つの式から $n$ と $p$ を決め、確率を計算する。
    en: The count is binomial. With $n$ trials and a chance of success $p$, its mean is $np$ and its variance $np(1 - p)$. Find $n$ and $p$ from these, and then the probability.
  - ask: {ja: 失敗の確率はいくらか。, en: 'What is the chance of failure?'}
    ja: 分散を期待値で割ると $np$ が約分され、失敗の確率 $1 - p$ が残る。
    en: Dividing the variance by the mean cancels $np$ and leaves the chance of failure, $1 - p$.
    work: $$1 - p = \frac{<<v>>}{<<m>>} = <<q>>$$
  - ask: {ja: 試行回数はいくらか。, en: 'How many trials are there?'}
    ja: $p = <<p>>$ とわかったので、期待値 $np$ をこれで割る。
    en: Now $p = <<p>>$, so divide the mean $np$ by it.
    work: $$n = \frac{<<m>>}{<<p>>} = <<n>>$$
  - ja: 成功 <<k>> 回と失敗 <<n - k>> 回の並び方は ${}_{<<n>>}C_{<<k>>} = <<comb(n, k)>>$ 通りあり、どれも同じ確率で起こる。答えは図の $x = <<k>>$ での高さである。
    en: The successes can be placed in ${}_{<<n>>}C_{<<k>>} = <<comb(n, k)>>$ equally likely ways. The answer is the height at $x = <<k>>$ in the figure.
    work: |
      $$P(X = <<k>>) = <<comb(n, k)>> \times <<p>>^{<<k>>} \times <<q>>^{<<n - k>>} = <<answer>>$$
      <<spikes(range(n + 1), [pmf(d, x) for x in range(n + 1)], x_label="x")>>
