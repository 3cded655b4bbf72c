title: {ja: 1 以上とわかったときの二項確率, en: A binomial chance given at least one}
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
  formula: \frac{<<top>>}{<<bottom>>}
  equals: both / some
  pieces:
    top:
      right: '{}_{<<n>>}C_{<<k>>} \times <<p>>^{<<k>>} \times <<q>>^{<<n - k>>}'
      mistakes:
        binomial-coefficient-dropped:
          value: <<p>>^{<<k>>} \times <<q>>^{<<n - k>>}
          why:
            ja: この分子は並び方 1 通りの確率である。並び方の数 ${}_{<<n>>}C_{<<k>>}$ を掛ける。
            en: This numerator is the chance of one order. Multiply by the ${}_{<<n>>}C_{<<k>>}$ orders.
        case-missed:
          value: '{}_{<<n - 1>>}C_{<<k - 1>>} \times <<p>>^{<<k>>} \times <<q>>^{<<n - k>>}'
          why:
            ja: この分子は、特定の 1 回を成功と決めた並び方しか数えていない。どの回が成功かはわかっていない。
            en: This numerator fixes one particular trial as a success. We are not told which trial succeeded.
    bottom:
      right: 1 - <<q>>^{<<n>>}
      mistakes:
        complement-forgotten:
          value: <<q>>^{<<n>>}
          why:
            ja: この分母は $P(X = 0)$ である。条件は 1 以上なので、これを 1 から引く。
            en: This denominator is $P(X = 0)$, which must be subtracted from 1.
        roles-swapped:
          value: 1 - <<p>>^{<<n>>}
          why:
            ja: この分母は、少なくとも 1 回失敗する確率である。1 から引くのは、すべて失敗する確率である。
            en: This denominator is the chance of at least one failure. What is taken from 1 is the chance that all fail.
        exactly-for-at-least:
          value: <<n>> \times <<p>> \times <<q>>^{<<n - 1>>}
          why:
            ja: この分母は $P(X = 1)$ であり、$P(X \ge 1)$ ではない。
            en: This denominator is $P(X = 1)$, not $P(X \ge 1)$.
        boundary-miscounted:
          value: 1 - <<q>>^{<<n>>} - <<n>> \times <<p>> \times <<q>>^{<<n - 1>>}
          why:
            ja: この分母は $P(X = 1)$ まで引いている。「1 以上」は 1 を含む。
            en: This denominator subtracts $P(X = 1)$ too, but "at least 1" includes 1.
solution:
  - ja: $X$ は二項分布 $B(<<n>>, <<p>>)$ に従う。条件付き確率は、「条件と求める事象がともに起こる確率」を「条件が起こる確率」で割ったものである。
    en: $X$ is binomial, $B(<<n>>, <<p>>)$. A conditional probability is the chance of both the event and the condition, over the chance of the condition.
  - ask: {ja: 分子の確率はいくらか。, en: 'What is the numerator?'}
    ja: $X = <<k>>$ のときは $X \ge 1$ も成り立つので、分子は $P(X = <<k>>)$ そのものである。並び方の数に、1 通りあたりの確率を掛ける。
    en: Since $X = <<k>>$ implies $X \ge 1$, the numerator is just $P(X = <<k>>)$, the number of orders times the chance of each.
    work: $${}_{<<n>>}C_{<<k>>} \times <<p>>^{<<k>>} \times <<q>>^{<<n - k>>} = <<both:.4g>>$$
  - ask: {ja: $X$ が 1 以上となる確率はいくらか。, en: 'What is the chance that $X$ is at least 1?'}
    ja: 分母の $P(X \ge 1)$ は、図の $x = 0$ 以外の高さの合計である。すべて足す代わりに、$P(X = 0)$ を 1 から引く。
    en: The denominator, $P(X \ge 1)$, is the total of every height in the figure but that at $x = 0$. Instead of adding them, take $P(X = 0)$ from 1.
    work: |
      $$1 - <<q>>^{<<n>>} = <<some:.4f>>$$
      <<spikes(range(n + 1), [pmf(binomial(n, p), x) for x in range(n + 1)], x_label="x")>>
  - ja: 分子を分母で割る。$X = 0$ の場合が除かれる分だけ、条件のない確率より大きくなる。
    en: Divide. Ruling out $X = 0$ makes this larger than the unconditional probability.
    work: $$<<answer>> = <<both / some:.3f>>$$
