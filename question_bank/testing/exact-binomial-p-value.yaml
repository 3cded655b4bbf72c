topic: testing.proportion
level: 2
terms: [母比率の検定, 二項確率による検定]
stories:
  - setting:
      ja: 2 種類の紅茶を飲み分けられるという人に、二者択一の判定を独立に <<n>> 回させると、<<x>> 回正解した。正解率 $p$ が当て推量より高いか
      en: A taster who claims to tell two teas apart is right in <<x>> of <<n>> independent two-way choices. We test whether the success rate $p$ is better than guessing
    two: false
  - setting:
      ja: 無作為に選んだ <<n>> 人に包装 A と B の一方を選ばせると、<<x>> 人が A を選んだ。A が選ばれる確率 $p$ が 0.5 と異なるか
      en: Of <<n>> people chosen at random, <<x>> prefer wrapper A to B. We test whether the probability $p$ of preferring A differs from 0.5
    two: true
  - setting:
      ja: コインを <<n>> 回投げると、表が <<x>> 回出た。表の確率 $p$ が、どちらの向きであれ 0.5 から偏っているか
      en: A coin shows <<x>> heads in <<n>> tosses. We test whether the probability $p$ of heads departs from 0.5 in either direction
    two: true
  - setting:
      ja: 無作為に選んだ <<n>> 人に新旧の枕を試させると、<<x>> 人が新しい方を選んだ。新しい方が選ばれる確率 $p$ が 0.5 より大きいか
      en: Of <<n>> people chosen at random, <<x>> prefer a new pillow to the old. We test whether the probability $p$ of preferring the new one exceeds 0.5
    two: false
given:
  n: integer(6, 18)
  x: n - integer(1, 6)
  total: 2^n
steps:
  k: 2 if two else 1
  ways: '[comb(n, j) for j in range(x, n + 1)]'
  tail: sum(ways) / total
require:
  - 0.005 < tail < 0.22
text:
  ja: <<setting>>を検定する（架空のデータ）。帰無仮説を $p = 0.5$ とし、二項分布から正確に求めた p 値はいくらか。最も適切なものを一つ選べ。なお、$2^{<<n>>} = <<total>>$ である。
  en: <<setting>> (fictitious data). With null hypothesis $p = 0.5$, what is the exact p-value from the binomial distribution? Use $2^{<<n>>} = <<total>>$.
answer:
  number: k * tail
  digits: 4
  range: [0, 1]
mistakes:
  exactly-for-at-least:
    value: k * ways[0] / total
    why:
      ja: 観測値より極端な結果の確率も足す。
      en: The results more extreme than the observed one count too.
  boundary-miscounted:
    value: k * sum(ways[1:]) / total
    why:
      ja: p 値には、観測値 <<x>> そのものの確率も含める。
      en: The p-value includes the observed <<x>> itself.
  one-tail-for-two:
    value: tail
    when: two
  two-tails-for-one:
    value: 2 * tail
    when: not two
  binomial-coefficient-dropped: k * len(ways) / total
  off-by-one:
    value: k * (tail + comb(n, x - 1) / total)
    why:
      ja: 観測値ほど極端でない <<x - 1>> の場合まで足している。
      en: This also counts <<x - 1>>, which is less extreme than the observed value.
  complement-forgotten: 1 - k * tail
  wrong-tail:
    value: cdf(binomial(n, 0.5), x)
    why: {ja: これは <<x>> 以下となる確率である。, en: That is the probability of <<x>> or fewer.}
solution:
  ja: |
    帰無仮説の下で $X$ は $B(<<n>>, 0.5)$ に従う。$X = <<x>>$ から <<n>> までの組合せの数を足す。
    $$P(X \ge <<x>>) = \frac{<<ways:sum>>}{<<total>>} = <<tail:.4f>>$$
    <<"両側検定なので、対称な反対側の裾も加えて 2 倍し" if two else "片側検定なので、この確率をそのまま用い">>、p 値は <<answer>> である。有意水準 5% では帰無仮説を<<"棄却する" if k * tail < 0.05 else "棄却しない">>。
  en: |
    Under the null the count $X$ follows $B(<<n>>, 0.5)$. Add the numbers of combinations from $X = <<x>>$ up to <<n>>.
    $$P(X \ge <<x>>) = \frac{<<ways:sum>>}{<<total>>} = <<tail:.4f>>$$
    <<"The test is two-sided, so doubling for the opposite tail" if two else "The test is one-sided, so this tail alone">> gives the p-value <<answer>>. At 5% we <<"reject" if k * tail < 0.05 else "do not reject">> the null.
