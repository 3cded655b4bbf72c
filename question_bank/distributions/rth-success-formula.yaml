title: {ja: r 回目の成功で終える確率の式, en: The chance of stopping at the r-th success}
topic: distributions.negative-binomial
level: 1
terms: [負の二項分布, r回目の成功]
stories:
  - setup:
      ja: 調査員が家を 1 軒ずつ訪ね、回答が <<r>> 件集まったら終える。各家は互いに独立に確率 <<p>> で回答する。ちょうど <<n>> 軒目で終える
      en: Homes are visited until <<r>> have answered a survey. Each answers independently with probability <<p>>. Which is the probability that exactly <<n>> homes are visited?
  - setup:
      ja: シュートを <<r>> 本決めるまで練習する。各シュートは互いに独立に確率 <<p>> で決まる。終えるまでにちょうど <<n - r>> 本外す
      en: A player shoots until <<r>> shots have scored. Each scores independently with probability <<p>>. Which is the probability of exactly <<n - r>> misses?
given:
  r: integer(3, 5)
  n: integer(r + 2, 9)
  p: choice([0.3, 0.35, 0.4, 0.45, 0.55, 0.6, 0.65, 0.7])
steps:
  q: 1 - p
text:
  ja: <<setup>>確率を求める式として、最も適切なものを一つ選べ。
  en: <<setup>>
answer:
  formula: <<ways>> \times <<powers>>
  equals: pmf(negative_binomial(r, p), n)
  pieces:
    ways:
      right: '{}_{<<n - 1>>}C_{<<r - 1>>}'
      mistakes:
        last-trial-not-fixed:
          value: '{}_{<<n>>}C_{<<r>>}'
          why:
            ja: この係数は、最後が失敗の並び方も数えている。最後は成功に固定し、その前の <<n - 1>> 回だけを並べる。
            en: This coefficient also counts orders that end in a failure. Fix the last as a success and arrange the <<n - 1>> before it.
        off-by-one:
          value: '{}_{<<n>>}C_{<<r - 1>>}'
          why:
            ja: 最後の成功を除いたので、残りの成功が入る場所も <<n>> 回ではなく <<n - 1>> 回である。
            en: With the last success set aside, the others have <<n - 1>> places, not <<n>>.
    powers:
      right: <<p>>^{<<r>>} \times <<q>>^{<<n - r>>}
      mistakes:
        wrong-power:
          value: <<p>>^{<<r - 1>>} \times <<q>>^{<<n - r>>}
          why:
            ja: 最後の成功の確率 <<p>> を掛けていない。成功は全部で <<r>> 回である。
            en: The chance <<p>> of the last success is left out. There are <<r>> successes in all.
        roles-swapped:
          value: <<p>>^{<<n - r>>} \times <<q>>^{<<r>>}
          why:
            ja: 成功と失敗の回数が逆である。成功が <<r>> 回、失敗が <<n - r>> 回である。
            en: The counts are swapped. There are <<r>> successes and <<n - r>> failures.
solution:
  - ja: 決まった回数だけ成功したら終えるので、試行回数は負の二項分布に従う。二項分布と違い、最後の試行は成功と決まっている。
    en: The trials stop at a set number of successes, so their number is negative binomial. Unlike in the binomial, the last trial must be a success.
  - ask: {ja: 成功と失敗は、それぞれ何回か。, en: 'How many successes and failures are there?'}
    ja: 全部で <<n>> 回のうち、成功は <<r>> 回、失敗は <<n - r>> 回である。独立なので、1 つの並び方の確率は各回の確率の積になる。
    en: Of <<n>> trials in all, <<r>> succeed and <<n - r>> fail. They are independent, so one order's chance is the product.
    work: $$<<p>>^{<<r>>} \times <<q>>^{<<n - r>>}$$
  - ask: {ja: 並び方は何通りか。, en: 'How many orders are there?'}
    ja: 最後を除く <<n - 1>> 回から、成功する <<r - 1>> 回を選ぶので、並び方は ${}_{<<n - 1>>}C_{<<r - 1>>} = <<comb(n - 1, r - 1)>>$ 通りである。
    en: Choose <<r - 1>> successes among the <<n - 1>> trials before the last, in ${}_{<<n - 1>>}C_{<<r - 1>>} = <<comb(n - 1, r - 1)>>$ ways.
  - ja: 2 つを掛けると、ちょうど <<n>> 回目で終える確率になる。
    en: Their product is the chance of stopping at trial <<n>>.
    work: $$<<answer>> = <<pmf(negative_binomial(r, p), n):.4g>>$$
