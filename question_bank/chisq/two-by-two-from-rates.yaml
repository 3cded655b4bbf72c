title: {ja: 割合から 2 × 2 の表を作って検定する, en: A 2 × 2 test from two percentages}
topic: chisq.independence
level: 2
terms: [独立性の検定, 分割表, 期待度数, 自由度]
stories:
  - data: {ja: 会員を無作為に 2 群に分けて案内状を送った。案内 A の <<n1>> 人では <<p1>>%、案内 B の <<n2>> 人では <<p2>>% が申し込んだ, en: 'Members were split at random into two groups and sent different letters. Of the <<n1>> sent letter A, <<p1>>% applied, and of the <<n2>> sent letter B, <<p2>>%'}
    pair: {ja: 案内の種類と申込みの有無, en: the letter sent and the decision to apply}
    heads: [{ja: 案内, en: letter}, {ja: 申込みあり, en: applied}, {ja: 申込みなし, en: did not apply}]
  - data: {ja: 無作為に選んだ住民に計画への賛否を尋ねた。地区 A の <<n1>> 人では <<p1>>%、地区 B の <<n2>> 人では <<p2>>% が賛成し、残りは反対した, en: 'Randomly chosen residents were asked about a plan. In favour were <<p1>>% of the <<n1>> in district A and <<p2>>% of the <<n2>> in district B; the rest were against'}
    pair: {ja: 地区と賛否, en: district and opinion}
    heads: [{ja: 地区, en: district}, {ja: 賛成, en: in favour}, {ja: 反対, en: against}]
words:
  outcome:
    - {ja: 棄却しない。関連があるとはいえない, en: is not rejected. No association is shown}
    - {ja: 棄却する。関連があるといえる, en: is rejected. The two are associated}
given:
  n1: integer(40, 200, 20)
  n2: integer(40, 200, 20)
  p1: integer(25, 70, 5)
  p2: p1 + choice([-20, -15, -10, -10, 10, 10, 15, 20])
steps:
  a: n1 * p1 / 100
  c: n2 * p2 / 100
  b: n1 - a
  d: n2 - c
  n: n1 + n2
  test: chisq_independence([[a, b], [c, d]])
  e: concat(test.expected[0], test.expected[1])
  gap: abs(a - e[0])
  x: test.statistic
  critical: table_upper(chi2(1), 0.05)
  reject: x > critical
require:
  - n1 != n2 and min(a, b, c, d) >= 8 and abs(x - critical) > 0.25 and x < 12
text:
  ja: |
    <<data>>（架空のデータ）。
    帰無仮説「<<pair>>は独立である」を有意水準 5% で検定する。連続修正（イェーツの補正）は行わない。カイ二乗値は（ア）、棄却限界値は（イ）であり、帰無仮説を（ウ）。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    <<data>> (fictitious data).
    The independence of <<pair>> is tested at the 5% level, with no continuity (Yates) correction. The chi-square statistic is (a), the critical value is (b), and we (c) the null hypothesis.
    Which combination fills the blanks?
answer:
  blanks:
    - number: x
      digits: 2
      range: [0, n]
      mistakes:
        percentages-for-counts:
          value: chisq_independence([[p1, 100 - p1], [p2, 100 - p2]]).statistic
          why: {ja: 百分率 <<p1>>、<<100 - p1>>、<<p2>>、<<100 - p2>> を度数として計算すると <<this>> になる。人数に直してから計算する。, en: 'Taking the percentages <<p1>>, <<100 - p1>>, <<p2>> and <<100 - p2>> as counts gives <<this>>. Turn them into people first.'}
        term-dropped:
          value: gap^2 / e[0] + gap^2 / e[2]
          why:
            ja: 割合が示された側の 2 セルだけでは $<<gap>>^2/<<e[0]>> + <<gap>>^2/<<e[2]>> = <<this>>$ になる。残りの 2 セルも足す。
            en: The two quoted cells give $<<gap>>^2/<<e[0]>> + <<gap>>^2/<<e[2]>> = <<this>>$. Add the other two.
        divided-by-observed:
          value: gap^2 * (1 / a + 1 / b + 1 / c + 1 / d)
          why:
            ja: 観測度数で割ると $<<gap>>^2 \times (1/<<a>> + 1/<<b>> + 1/<<c>> + 1/<<d>>) = <<this>>$ になる。期待度数で割る。
            en: Dividing by the observed counts gives $<<gap>>^2 \times (1/<<a>> + 1/<<b>> + 1/<<c>> + 1/<<d>>) = <<this>>$. Divide by the expected counts.
    - number: critical
      digits: 2
      range: [0, inf]
      mistakes:
        df-from-cells:
          value: table_upper(chi2(3), 0.05)
          why: {ja: <<this>> は、セルの数から 1 を引いた自由度 3 の点である。2 × 2 の表の自由度は 1 である。, en: '<<this>> is the point on 3 degrees of freedom, the cells less 1. A 2 × 2 table has 1.'}
        two-tails-for-one:
          value: table_upper(chi2(1), 0.025)
          why: {ja: <<this>> は上側 2.5% 点である。どちら向きの差もカイ二乗値を大きくするので、5% をすべて上側にとる。, en: '<<this>> is the upper 2.5% point. A gap either way raises chi-square, so all 5% goes in the upper tail.'}
        wrong-distribution:
          value: 1.96
          why: {ja: <<this>> は標準正規分布の点である。カイ二乗値は、カイ二乗分布の点と比べる。, en: <<this>> is a point of the standard normal. Compare the statistic with a chi-square point.}
        wrong-table-column:
          value: table_upper(chi2(1), 0.10)
          why: {ja: <<this>> は自由度 1 の上側 10% 点である。上側 5% 点を使う。, en: <<this>> is the upper 10% point on 1 degree of freedom. Use the upper 5% point.}
    - verdict: reject
      why:
        ja: 正しいカイ二乗値 <<x:.2f>> は、自由度 1 の上側 5% 点 <<critical>> を<<"超えるので、棄却する" if reject else "超えないので、棄却しない">>。
        en: The right statistic, <<x:.2f>>, <<"exceeds" if reject else "does not exceed">> the upper 5% point on 1 degree of freedom, <<critical>>, so we <<"reject" if reject else "do not reject">>.
solution:
  - ja: カイ二乗値は割合ではなく人数から求める。まず 2 × 2 の分割表を作り、独立な場合の人数（期待度数）とのずれを測る。
    en: Chi-square is worked from counts, not percentages. Make the 2 × 2 table, then measure its gaps from the counts expected under independence.
  - ask: {ja: 観測度数と期待度数はいくらか。, en: 'What are the observed and expected counts?'}
    ja: 人数に割合を掛けて表を作る。かっこ内は期待度数（行の合計 × 列の合計 ÷ 総数）である。
    en: Multiply the group sizes by the percentages. The expected counts (row total × column total ÷ grand total) are in brackets.
    work: |
      | <<heads[0]>> | <<heads[1]>> | <<heads[2]>> | [[計|total]] |
      | A | <<a>> (<<e[0]>>) | <<b>> (<<e[1]>>) | <<n1>> |
      | B | <<c>> (<<e[2]>>) | <<d>> (<<e[3]>>) | <<n2>> |
      | [[計|total]] | <<a + c>> | <<b + d>> | <<n>> |
  - ask: {ja: カイ二乗値はいくらか。, en: 'What is the statistic?'}
    ja: 差の大きさはどのセルも <<gap>> である。2乗して期待度数で割り、足す。
    en: Every difference has size <<gap>>. Square it, divide by each expected count, and add.
    work: $$\chi^2 = \frac{<<gap>>^2}{<<e[0]>>} + \frac{<<gap>>^2}{<<e[1]>>} + \frac{<<gap>>^2}{<<e[2]>>} + \frac{<<gap>>^2}{<<e[3]>>} = <<answer[0]>>$$
  - ask: {ja: 棄却限界値はいくらか。, en: 'What is the critical value?'}
    ja: 自由度は $(2 - 1) \times (2 - 1) = 1$ である。<<read_point(chi2(1), 0.05)>>
    en: There is $(2 - 1) \times (2 - 1) = 1$ degree of freedom. <<read_point(chi2(1), 0.05)>>
  - ja: 図の斜線部が棄却域である。$<<answer[0]>> <<">" if reject else "<">> <<critical>>$ なので、帰無仮説を<<outcome[reject]>>。
    en: The shaded tail is the rejection region. Since $<<answer[0]>> <<">" if reject else "<">> <<critical>>$, the null hypothesis <<outcome[reject]>>.
    work: <<shaded_density(chi2(1), [critical], "right")>>
