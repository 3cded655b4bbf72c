title: {ja: 二項分布による正確な p 値, en: An exact binomial p-value}
method: two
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
    why: '[[ちょうど <<x>> の場合しか数えていない。それより極端な結果も足す。|This counts only exactly <<x>>. Add the more extreme results.]] $<<k * ways[0]>> / <<total>> = <<this>>$'
  boundary-miscounted:
    value: k * sum(ways[1:]) / total
    why: '[[<<x + 1>> 以上しか数えていない。観測値 <<x>> そのものも含める。|This starts at <<x + 1>>. Include the observed <<x>> itself.]] $<<"2 × " if two else "">><<sum(ways[1:])>> / <<total>> = <<this>>$'
  one-tail-for-two:
    value: tail
    when: two
    why: '[[上側だけの確率である。両側検定なので 2 倍する。|This is the upper tail alone. Double it for two sides.]] $<<sum(ways)>> / <<total>> = <<this>>$'
  two-tails-for-one:
    value: 2 * tail
    when: not two
    why: '[[片側検定なので 2 倍しない。|The test is one-sided, so do not double.]] $2 \times <<sum(ways)>> / <<total>> = <<this>>$'
  binomial-coefficient-dropped:
    value: k * len(ways) / total
    why: '[[各回数を 1 通りと数えている。組合せの数で数える。|Each count is taken as one outcome. Use the numbers of combinations.]] $<<"2 × " if two else "">><<len(ways)>> / <<total>> = <<this>>$'
  off-by-one:
    value: k * (tail + comb(n, x - 1) / total)
    why: '[[観測値ほど極端でない <<x - 1>> の場合まで足している。|This also counts <<x - 1>>, which is less extreme than the observed value.]] $<<"2 × " if two else "">>(<<comb(n, x - 1)>> + <<sum(ways)>>) / <<total>> = <<this>>$'
  complement-forgotten:
    value: 1 - k * tail
    why: '[[観測値ほど極端でない結果の確率である。1 から引かない。|This is the chance of a less extreme result. Do not subtract from 1.]] $1 - <<k * sum(ways)>> / <<total>> = <<this>>$'
  wrong-tail:
    value: cdf(binomial(n, 0.5), x)
    why: '[[<<x>> 以下となる確率である。極端なのは <<x>> 以上の側である。|This is the chance of <<x>> or fewer. The extreme side is <<x>> or more.]] $1 - <<sum(ways[1:])>> / <<total>> = <<this>>$'
  wrong-quantity:
    value: 1 - x / n
    why: '[[標本での割合であり、確率の計算になっていない。|This is a share of the sample, not a probability under the null.]] $<<n - x>> / <<n>> = <<this>>$'
solution:
  - ja: p 値は、帰無仮説の下で、観測値以上に極端な結果が出る確率である。$p = 0.5$ なら <<total>> 通りの並びはどれも同じ確率なので、極端な並びの数を数えればよい。
    en: The p-value is the chance under the null of a result at least as extreme as the one seen. With $p = 0.5$ all <<total>> sequences are equally likely, so count the extreme ones.
  - ask: '[[<<n>> 回の試行のうち、注目する結果が <<x>> 回以上となる並びは何通りか。|In how many sequences of <<n>> trials does the outcome occur <<x>> or more times?]]'
    ja: ちょうど $j$ 回となる並びは、<<n>> 回から $j$ 回を選ぶ組合せの数、つまり ${}_{<<n>>}C_j$ 通りある。$j = <<x>>$ から <<n>> まで足す。図の縦軸は、各 $j$ の並びの数である。
    en: Exactly $j$ can happen in ${}_{<<n>>}C_j$ ways, the number of choices of $j$ trials from <<n>>. Add from $j = <<x>>$ to <<n>>. The figure shows the number of sequences for each $j$.
    work: |
      $$<<ways:sum>> = <<sum(ways)>>$$
      <<spikes(range(n + 1), [comb(n, j) for j in range(n + 1)], x_label="j")>>
  - ja: <<"両側検定では、反対側の同じだけ極端な結果も数えるので 2 倍する。" if two else "片側検定なので、この側だけを数える。">>全体の数で割ると p 値になる。有意水準 5% なら帰無仮説を<<"棄却する" if k * tail <= 0.05 else "棄却しない">>。
    en: <<"A two-sided test also counts the equally extreme results at the other end, so double." if two else "A one-sided test counts only this end.">> Dividing by the total gives the p-value. At 5% we <<"reject" if k * tail <= 0.05 else "do not reject">> the null.
    work: $$<<"2 × " if two else "">><<sum(ways)>> / <<total>> = <<answer>>$$
