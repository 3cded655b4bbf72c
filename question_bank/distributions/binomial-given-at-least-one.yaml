topic: distributions.binomial
level: 2
terms: [二項分布]
stories:
  - setup:
      ja: 種子を <<n>> 粒まく。各種子は互いに独立に確率 <<p>> で発芽する。発芽する種子の数を $X$ とする。
      en: Each of <<n>> seeds germinates independently with probability <<p>>. Let $X$ be the number that do.
  - setup:
      ja: 営業担当者が <<n>> 社を訪問する。各社とは互いに独立に確率 <<p>> で契約が成立する。成立する件数を $X$ とする。
      en: Each of <<n>> sales visits independently wins a contract with probability <<p>>. Let $X$ be the number of contracts.
given:
  n: integer(5, 9)
  p: decimal(0.15, 0.45, 0.05)
  k: integer(2, 4)
steps:
  q: round(1 - p, 2)
  both: pmf(binomial(n, p), k)
  some: 1 - q^n
text:
  ja: <<setup>>$X$ が 1 以上であるとわかったとき、$X = <<k>>$ である条件付き確率を求める式として、最も適切なものを一つ選べ。
  en: <<setup>> Given that $X$ is at least 1, which is the probability that $X = <<k>>$?
answer:
  formula: \frac{<<ways>><<p>>^{<<k>>} \times <<q>>^{<<fails>>}}{<<bottom>>}
  equals: both / some
  pieces:
    ways:
      right: '{}_{<<n>>}C_{<<k>>} \times '
      mistakes:
        order-confused:
          value: '{}_{<<n>>}P_{<<k>>} \times'
          why:
            ja: 成功どうしに順序はないので、位置の選び方は順列ではなく組合せで数える。
            en: The successes have no order among themselves, so count combinations, not permutations.
    fails:
      right: <<n - k>>
      mistakes:
        wrong-power:
          value: <<n>>
          why:
            ja: 失敗の回数は <<n>> ではなく <<n - k>> である。
            en: The number of failures is <<n - k>>, not <<n>>.
    bottom:
      right: 1 - <<q>>^{<<n>>}
      mistakes:
        complement-forgotten:
          value: <<q>>^{<<n>>}
          why:
            ja: この分母は $P(X = 0)$ である。1 から引く必要がある。
            en: This denominator is $P(X = 0)$, which must be subtracted from 1.
        roles-swapped:
          value: 1 - <<p>>^{<<n>>}
          why:
            ja: この分母は、少なくとも 1 回失敗する確率である。
            en: This denominator is the chance of at least one failure.
        exactly-for-at-least:
          value: <<n>> \times <<p>> \times <<q>>^{<<n - 1>>}
          why:
            ja: この分母は $P(X = 1)$ であり、$P(X \ge 1)$ ではない。
            en: This denominator is $P(X = 1)$, not $P(X \ge 1)$.
solution:
  ja: |
    $X$ は二項分布 $B(<<n>>, <<p>>)$ に従う。$X = <<k>>$ なら $X \ge 1$ でもあるから、分子は $P(X = <<k>>)$ である。分母は余事象を使って $1 - P(X = 0)$ とする。
    $$<<answer>> = \frac{<<both:.4g>>}{<<some:.4f>>} = <<both / some:.3f>>$$
    $X = 0$ の場合が除かれる分だけ、条件のない確率より大きくなる。
  en: |
    $X$ is binomial $B(<<n>>, <<p>>)$. Since $X = <<k>>$ implies $X \ge 1$, the numerator is $P(X = <<k>>)$. The denominator is $1 - P(X = 0)$.
    $$<<answer>> = \frac{<<both:.4g>>}{<<some:.4f>>} = <<both / some:.3f>>$$
    Ruling out $X = 0$ makes this larger than the unconditional probability.
