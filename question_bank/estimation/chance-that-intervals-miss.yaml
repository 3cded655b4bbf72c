title: {ja: 母平均を外す区間の個数, en: How many intervals miss the mean}
topic: estimation.ci-meaning
level: 2
terms: [信頼区間, 信頼係数]
words:
  two: $$P(X = 2) \approx <<comb(k, 2)>> \times <<a>>^2 \times <<power>> / <<c>> = <<p2:.4f>>$$
method: least
given:
  level: choice([80, 90, 90, 95, 95, 98, 99])
  k: integer(6, min(90, round(400 / (100 - level))))
  power: signif((level / 100)^(k - 1), 4)
  least: choice([2, 2, 3]) if k > 9 else 2
steps:
  c: level / 100
  a: 1 - c
  p0: power * c
  p1: k * a * power
  p2: comb(k, 2) * a^2 * power / c
  below: p0 + p1 + (p2 if least == 3 else 0)
  exact: p2 if least == 2 else p2 * (k - 2) / 3 * a / c
require:
  - 0.12 < below < 0.88 and power > 0.02
text:
  ja: |
    <<k>> 人の学生が、同じ正規母集団から互いに独立に無作為標本をとり、それぞれ母平均の <<level>>% 信頼区間を作る。母平均を含まない区間が <<least>> 個以上できる確率はいくらか。$<<c>>^{<<k - 1>>} \approx <<power>>$ を用いてよい。最も適切なものを一つ選べ。
  en: |
    Each of <<k>> students independently draws a random sample from one normal population and makes the <<level>>% confidence interval for its mean. What is the probability that at least <<least>> of the intervals miss the population mean? Use $<<c>>^{<<k - 1>>} \approx <<power>>$.
answer:
  number: 1 - below
  digits: 3
  range: [0, 1]
mistakes:
  complement-forgotten:
    value: below
    why:
      ja: <<this>> は、外れる区間が <<least - 1>> 個以下の確率である。これを 1 から引く。
      en: <<this>> is the chance of at most <<least - 1>> missing. Subtract it from 1.
  exactly-for-at-least:
    value: exact
    why:
      ja: <<this>> は、ちょうど <<least>> 個が外れる確率である。それより多い場合も含める。
      en: <<this>> is the chance that exactly <<least>> miss. Larger counts belong too.
  boundary-miscounted:
    value: 1 - below + (p1 if least == 2 else p2)
    why:
      ja: <<least - 1>> 個以上の確率を求めている。ちょうど <<least - 1>> 個の場合も 1 から引く。
      en: This is the chance of at least <<least - 1>>. Subtract the case of exactly <<least - 1>> too.
      work: $$1 - (<<[p0, p1][:least - 1]:.4f sum>>) = <<this>>$$
  boundary-miscounted#2:
    value: 1 - below - exact
    why:
      ja: ちょうど <<least>> 個の確率 <<exact:.4f>> まで引いている。「以上」は <<least>> 個を含む。
      en: This also removes the chance of exactly <<least>>, <<exact:.4f>>, which "at least" includes.
      work: $$1 - <<below:.4f>> - <<exact:.4f>> = <<this>>$$
  binomial-coefficient-dropped:
    value: 1 - p0 - a * power - (a^2 * power / c if least == 3 else 0)
    why:
      ja: どの区間が外れるかの組合せの数を、各項に掛け忘れている。
      en: Each term lacks the number of ways to choose the intervals that miss.
      work: $$1 - (<<[p0, a * power, a^2 * power / c][:least]:.4f sum>>) = <<this>>$$
  case-missed:
    value: 1 - below + p0
    why:
      ja: 1 個も外れない確率 <<p0:.4f>> を引き忘れている。
      en: The chance of no misses, <<p0:.4f>>, must be subtracted too.
      work: $$1 - (<<[p1, p2][:least - 1]:.4f sum>>) = <<this>>$$
  wrong-power:
    value: 1 - below + p0 - power
    why:
      ja: 与えられた <<k - 1>> 乗の値を、1 個も外れない確率としている。区間は <<k>> 個なので、もう一度 <<c>> を掛ける。
      en: This takes the supplied power as the chance of no misses. With <<k>> intervals, multiply by <<c>> once more.
      work: $$1 - (<<[power, p1, p2][:least]:.4f sum>>) = <<this>>$$
  wrong-quantity:
    value: a
    why:
      ja: <<this>> は、特定の 1 つの区間が外れる確率である。<<k>> 個のうち外れる個数は、二項分布で考える。
      en: <<this>> is the chance that one given interval misses. The number of misses among <<k>> is binomial.
solution:
  - ja: 信頼係数は、区間が母平均を含む確率である。各区間は独立に確率 <<a>> で外れるので、外れる個数 $X$ は二項分布に従う。「以上」の確率は、余事象から求めると速い。
    en: The confidence level is the chance that an interval covers the mean. Each misses independently with probability <<a>>, so the number of misses $X$ is binomial. For "at least", use the complement.
  - ask: {ja: 外れが 0 個、1 個の確率はいくらか。, en: 'What are the chances of no miss and of one?'}
    ja: 0 個は <<k>> 個すべてが当たる場合である。1 個の場合は、どれが外れるかが <<k>> 通りある。
    en: For none, all <<k>> must cover. For one, there are <<k>> choices of which misses.
    work: |
      $$P(X = 0) \approx <<c>> \times <<power>> = <<p0:.4f>>$$
      $$P(X = 1) \approx <<k>> \times <<a>> \times <<power>> = <<p1:.4f>>$$
  - when: least == 3
    ask: {ja: 外れが 2 個の確率はいくらか。, en: 'What is the chance of two?'}
    ja: 2 個の選び方は <<comb(k, 2)>> 通りである。<<k - 2>> 乗は、与えられた値を <<c>> で割って得る。
    en: There are <<comb(k, 2)>> ways to choose two. Dividing the supplied power by <<c>> lowers it by one.
    work: <<two>>
  - ja: 図は $X$ の分布の主な部分で、求めるのは <<least>> 個から右の確率の合計である。その左の確率の和を 1 から引く。正しく作った区間でも、平均して <<k * a>> 個は外れる。
    en: The figure shows the bulk of the distribution of $X$. We want the total from <<least>> up, so subtract the sum of the rest from 1. Even when made correctly, on average <<k * a>> of the intervals miss.
    work: |
      <<spikes(range(min(k, 9) + 1), [pmf(binomial(k, a), j) for j in range(min(k, 9) + 1)], x_label="X")>>
      $$P(X \ge <<least>>) = 1 - (<<[p0, p1, p2][:least]:.4f sum>>) = <<answer>>$$
