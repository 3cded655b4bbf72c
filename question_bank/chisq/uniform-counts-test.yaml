title: {ja: 確率が一様かどうかの検定, en: Testing for equal probabilities}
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
    帰無仮説「<<same>>」について、有意水準 5% で適合度検定を行う。カイ二乗値は（ア）、棄却限界値は（イ）であり、帰無仮説を（ウ）。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    The table shows <<data>>. The data are fictitious.
    <<table>>
    In a goodness-of-fit test at the 5% level of the null hypothesis that <<same>>, the chi-square statistic is (a), the critical value is (b), and we (c) the null hypothesis.
    Which combination fills the blanks?
answer:
  blanks:
    - number: x
      digits: 2
      range: [0, inf]
      mistakes:
        divided-by-observed:
          value: sum((o - e)^2 / o for o in obs)
          why:
            ja: 差の2乗を観測度数で割ると $<<[(o - e)^2 / o for o in obs]:.3f sum>> = <<this>>$ になる。期待度数 <<e>> で割る。
            en: Dividing by the observed counts gives $<<[(o - e)^2 / o for o in obs]:.3f sum>> = <<this>>$. Divide by the expected count, <<e>>.
        percentages-for-counts:
          value: x * 100 / n
          why: {ja: 百分率に直して計算すると $<<x>> \times 100/<<n>> = <<this>>$ になる。度数のまま計算する。, en: Working in percentages gives $<<x>> \times 100/<<n>> = <<this>>$. Use the counts.}
        wrong-denominator:
          value: ss / n
          why: {ja: 総度数で割ると $<<ss>>/<<n>> = <<this>>$ になる。期待度数 <<e>> で割る。, en: 'Dividing by the total gives $<<ss>>/<<n>> = <<this>>$. Divide by the expected count, <<e>>.'}
        wrong-denominator#2:
          value: ss / k
          why: {ja: 分散のように区分の数で割ると $<<ss>>/<<k>> = <<this>>$ になる。期待度数 <<e>> で割る。, en: 'Dividing by the number of classes, as for a variance, gives $<<ss>>/<<k>> = <<this>>$. Divide by the expected count, <<e>>.'}
    - number: critical
      digits: 2
      range: [0, inf]
      mistakes:
        df-off#2:
          value: table_upper(chi2(k), 0.05)
          why: {ja: <<this>> は自由度 <<k>> の点である。度数の合計が決まっているので、区分の数から 1 を引く。, en: '<<this>> is the point on <<k>> degrees of freedom. The total is fixed, so take 1 from the classes.'}
        df-off:
          value: table_upper(chi2(k - 2), 0.05)
          why: {ja: <<this>> は自由度 <<k - 2>> の点である。推定した母数はないので、区分の数から引くのは 1 だけである。, en: '<<this>> is the point on <<k - 2>> degrees of freedom. Nothing is estimated, so take just 1 from the classes.'}
        wrong-table-column:
          value: table_upper(chi2(k - 1), 0.10)
          why: {ja: <<this>> は上側 10% 点である。上側 5% 点を使う。, en: <<this>> is the upper 10% point. Use the upper 5% point.}
        two-tails-for-one:
          value: table_upper(chi2(k - 1), 0.025)
          why: {ja: <<this>> は上側 2.5% 点である。どちら向きのずれもカイ二乗値を大きくするので、5% をすべて上側にとる。, en: '<<this>> is the upper 2.5% point. A gap either way raises chi-square, so all 5% goes in the upper tail.'}
    - verdict: reject
      why:
        ja: 正しいカイ二乗値 <<x:.2f>> は、自由度 <<k - 1>> の上側 5% 点 <<critical>> を<<"超えるので、棄却する" if reject else "超えないので、棄却しない">>。
        en: The right statistic, <<x:.2f>>, <<"exceeds" if reject else "does not exceed">> the upper 5% point on <<k - 1>> degrees of freedom, <<critical>>, so we <<"reject" if reject else "do not reject">>.
solution:
  - ja: 帰無仮説どおりの場合の度数（期待度数）と、実際の度数（観測度数）のずれをカイ二乗値で測り、偶然では起こりにくい大きさかどうかを表で調べる。
    en: Chi-square measures how far the observed counts are from those that the null hypothesis expects. The table then tells whether so large a gap is unlikely by chance.
  - ask: {ja: 期待度数はいくらか。, en: 'What is the expected count?'}
    ja: 確率が等しいので、期待度数 $E$ は総度数の <<k>> 等分である。
    en: The probabilities are equal, so each expected count $E$ is the total over <<k>>.
    work: $$E = <<n>> / <<k>> = <<e>>$$
  - ask: {ja: カイ二乗値はいくらか。, en: 'What is the statistic?'}
    ja: 観測度数 $O$ との差は <<[o - e for o in obs]>> である。2乗して期待度数で割り、足す。
    en: The observed counts $O$ differ from $E$ by <<[o - e for o in obs]>>. Square these, divide by the expected count, and add.
    work: $$\chi^2 = \sum \frac{(O - E)^2}{E} = \frac{<<[(o - e)^2 for o in obs]:sum>>}{<<e>>} = <<answer[0]>>$$
  - ask: {ja: 棄却限界値はいくらか。, en: 'What is the critical value?'}
    ja: 合計が決まっているので、自由度は $<<k>> - 1 = <<k - 1>>$ である。<<read_point(chi2(k - 1), 0.05)>>
    en: The total is fixed, so there are $<<k>> - 1 = <<k - 1>>$ degrees of freedom. <<read_point(chi2(k - 1), 0.05)>>
  - ja: 図の斜線部が棄却域である。$<<answer[0]>> <<">" if reject else "<">> <<critical>>$ なので、帰無仮説を<<outcome[reject]>>。
    en: The shaded tail is the rejection region. Since $<<answer[0]>> <<">" if reject else "<">> <<critical>>$, the null hypothesis <<outcome[reject]>>.
    work: <<shaded_density(chi2(k - 1), [critical], "right")>>
