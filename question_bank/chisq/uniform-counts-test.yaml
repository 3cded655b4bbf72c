topic: chisq.goodness-of-fit
level: 1
terms: [適合度検定, カイ二乗値, 一様な頻度からのずれ, 期待度数]
stories:
  - data: {ja: さいころを <<n>> 回投げて出た目, en: the results of <<n>> throws of a die}
    same: {ja: どの目も同じ確率で出る, en: every face is equally likely}
    head: {ja: 目, en: face}
    classes: 6
  - data: {ja: 無作為に選んだ来場者 <<n>> 人が使った入口, en: the gates used by <<n>> randomly chosen visitors}
    same: {ja: どの入口も同じ確率で使われる, en: every gate is equally likely}
    head: {ja: 入口の番号, en: gate}
    classes: 4
  - data: {ja: 出た玉を毎回戻しながら抽選機を <<n>> 回まわして出た番号, en: the numbers on <<n>> balls drawn with replacement from a lottery machine}
    same: {ja: どの番号も同じ確率で出る, en: every number is equally likely}
    head: {ja: 番号, en: number}
    classes: 5
words:
  table: |
    | <<head>> | <<range(1, k + 1)>> |
    | <<label>> | <<obs>> |
  label: {ja: 度数, en: count}
  outcome:
    - {ja: 棄却しない。確率に違いがあるとはいえない, en: is not rejected. The probabilities are not shown to differ}
    - {ja: 棄却する。確率は一様でないといえる, en: is rejected. The probabilities are not all equal}
given:
  n: classes * choice([15, 20, 25, 30, 40])
  obs: multinomial(n, [integer(6, 14) for i in range(classes)])
steps:
  k: len(obs)
  e: n / k
  ss: sum((o - e)^2 for o in obs)
  x: ss / e
  critical: table_upper(chi2(k - 1), 0.05)
  reject: x > critical
require:
  - min(obs) >= 5 and 3 < x < 22 and abs(x - critical) > 0.2
text:
  ja: |
    次の表は、<<data>>をまとめた架空のデータである。
    <<table>>
    帰無仮説「<<same>>」について、有意水準 5% で適合度検定を行う。カイ二乗値は（ア）であり、自由度（イ）のカイ二乗分布と比べて、帰無仮説を（ウ）。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    The table shows <<data>>. The data are fictitious.
    <<table>>
    In a goodness-of-fit test at the 5% level of the null hypothesis that <<same>>, the chi-square statistic is (a). Comparing it with the chi-square distribution on (b) degrees of freedom, we (c) the null hypothesis.
    Which combination fills the blanks?
answer:
  blanks:
    - number: x
      digits: 2
      mistakes:
        divided-by-observed: sum((o - e)^2 / o for o in obs)
        percentages-for-counts: x * 100 / n
        wrong-denominator:
          value: ss / n
          why:
            ja: 差の2乗を総度数 <<n>> で割っている。割るのは期待度数 <<e>> である。
            en: This divides the squared differences by the total, <<n>>, not by the expected count, <<e>>.
    - number: k - 1
      digits: 0
      mistakes:
        n-for-n-minus-1:
          value: k
          why:
            ja: 度数の合計が決まっているので、自由度は区分の数 <<k>> から 1 を引く。
            en: The total is fixed, so take 1 from the <<k>> classes.
        df-off:
          value: k - 2
          why:
            ja: 確率は帰無仮説で決まっており、推定した母数はない。引くのは 1 だけである。
            en: The null hypothesis fixes the probabilities and nothing is estimated, so only 1 is subtracted.
    - verdict: reject
      why:
        ja: 正しいカイ二乗値 <<x:.2f>> は、自由度 <<k - 1>> の上側 5% 点 <<critical>> を<<"超えるので、棄却する" if reject else "超えないので、棄却しない">>。
        en: The right statistic, <<x:.2f>>, <<"exceeds" if reject else "does not exceed">> the upper 5% point on <<k - 1>> degrees of freedom, <<critical>>, so we <<"reject" if reject else "do not reject">>.
solution:
  ja: |
    期待度数はどの区分も $E = <<n>> / <<k>> = <<e>>$ で、観測度数との差 $O - E$ は <<[o - e for o in obs]>> である。
    $$\chi^2 = \sum \frac{(O - E)^2}{E} = \frac{<<[(o - e)^2 for o in obs]:sum>>}{<<e>>} = <<answer[0]>>$$
    自由度は $<<k>> - 1 = <<k - 1>>$ で、表より $\chi^2_{0.05}(<<k - 1>>) = <<critical>>$ である。
    $<<answer[0]>> <<">" if reject else "<">> <<critical>>$ なので、帰無仮説を<<outcome[reject]>>。
  en: |
    Every class expects $E = <<n>> / <<k>> = <<e>>$, and the differences $O - E$ are <<[o - e for o in obs]>>.
    $$\chi^2 = \sum \frac{(O - E)^2}{E} = \frac{<<[(o - e)^2 for o in obs]:sum>>}{<<e>>} = <<answer[0]>>$$
    There are $<<k>> - 1 = <<k - 1>>$ degrees of freedom, and the table gives $\chi^2_{0.05}(<<k - 1>>) = <<critical>>$.
    Since $<<answer[0]>> <<">" if reject else "<">> <<critical>>$, the null hypothesis <<outcome[reject]>>.
