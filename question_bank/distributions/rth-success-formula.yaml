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
  formula: <<ways>> \times <<p>>^{<<hits>>} \times <<q>>^{<<misses>>}
  equals: pmf(negative_binomial(r, p), n)
  pieces:
    ways:
      right: '{}_{<<n - 1>>}C_{<<r - 1>>}'
      mistakes:
        last-trial-not-fixed: '{}_{<<n>>}C_{<<r>>}'
    hits:
      right: <<r>>
      mistakes:
        factor-dropped:
          value: <<r - 1>>
          why:
            ja: 最後の成功の確率 <<p>> を掛けていない。
            en: The chance <<p>> of the last success is left out.
    misses:
      right: <<n - r>>
      mistakes:
        trials-for-failures:
          value: <<n>>
          why:
            ja: 失敗の確率を、試行回数の <<n>> 乗にしている。失敗は <<n - r>> 回である。
            en: The chance of failure is raised to the number of trials, <<n>>. There are <<n - r>> failures.
solution:
  ja: |
    全部で <<n>> 回の試行があり、最後は成功である。その前の <<n - 1>> 回に成功 <<r - 1>> 回と失敗 <<n - r>> 回が任意の順に並ぶ（負の二項分布）。
    $$<<answer>> = <<pmf(negative_binomial(r, p), n):.4g>>$$
  en: |
    There are <<n>> trials and the last is a success. The <<n - 1>> before it hold <<r - 1>> successes and <<n - r>> failures in any order (the negative binomial distribution).
    $$<<answer>> = <<pmf(negative_binomial(r, p), n):.4g>>$$
