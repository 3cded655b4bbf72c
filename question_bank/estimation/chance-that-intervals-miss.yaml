topic: estimation.ci-meaning
level: 2
terms: [信頼区間, 信頼係数]
words:
  two: $$P(X = 2) \approx <<comb(k, 2)>> \times <<a>>^2 \times <<power>> / <<c>> = <<p2:.4f>>$$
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
  complement-forgotten: below
  exactly-for-at-least:
    value: p2 if least == 2 else p2 * (k - 2) / 3 * a / c
    why:
      ja: ちょうど <<least>> 個の確率である。それより多い場合も含める。
      en: That is the chance of exactly <<least>>; more must count too.
  boundary-miscounted:
    value: 1 - below + (p1 if least == 2 else p2)
    why:
      ja: これは <<least - 1>> 個以上の確率である。
      en: That is the chance of at least <<least - 1>>.
  boundary-miscounted#2:
    value: 1 - below - (p2 if least == 2 else p2 * (k - 2) / 3 * a / c)
    why:
      ja: ちょうど <<least>> 個の場合まで除いている。
      en: The case of exactly <<least>> has been removed too.
  binomial-coefficient-dropped:
    value: 1 - p0 - a * power - (a^2 * power / c if least == 3 else 0)
    why:
      ja: どの区間が外れるかの組合せの数を掛けていない。
      en: The number of ways to choose the intervals that miss is left out.
  case-missed:
    value: 1 - below + p0
    why:
      ja: 1 個も外れない場合を引き忘れている。
      en: The case of no misses has not been subtracted.
  wrong-power:
    value: 1 - below + p0 - power
    why:
      ja: 与えられた $<<c>>^{<<k - 1>>}$ をそのまま $P(X = 0)$ としている。区間は <<k>> 個なので $P(X = 0) = <<c>>^{<<k>>}$ である。
      en: This takes the supplied $<<c>>^{<<k - 1>>}$ itself as $P(X = 0)$. With <<k>> intervals, $P(X = 0) = <<c>>^{<<k>>}$.
  wrong-quantity:
    value: a
    why:
      ja: これは 1 つの区間が外れる確率である。
      en: That is the chance that one given interval misses.
solution:
  ja: |
    各区間は独立に確率 <<a>> で母平均を外すので、外れる個数 $X$ は二項分布 $B(<<k>>, <<a>>)$ に従う。
    $$P(X = 0) \approx <<c>> \times <<power>> = <<p0:.4f>>$$
    $$P(X = 1) \approx <<k>> \times <<a>> \times <<power>> = <<p1:.4f>>$$
    <<two if least == 3 else "">>
    <<least - 1>> 個以下の確率を 1 から引く。
    $$P(X \ge <<least>>) = 1 - (<<[p0, p1, p2][:least]:.4f sum>>) = <<answer>>$$
  en: |
    Each interval misses independently with probability <<a>>, so the number of misses $X$ is $B(<<k>>, <<a>>)$.
    $$P(X = 0) \approx <<c>> \times <<power>> = <<p0:.4f>>$$
    $$P(X = 1) \approx <<k>> \times <<a>> \times <<power>> = <<p1:.4f>>$$
    <<two if least == 3 else "">>
    Subtract from 1 the chance of at most <<least - 1>>.
    $$P(X \ge <<least>>) = 1 - (<<[p0, p1, p2][:least]:.4f sum>>) = <<answer>>$$
