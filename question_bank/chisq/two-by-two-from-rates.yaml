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
    帰無仮説「<<pair>>は独立である」を有意水準 5% で検定する。連続修正（イェーツの補正）は行わない。カイ二乗値は（ア）であり、自由度（イ）のカイ二乗分布と比べて、帰無仮説を（ウ）。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    <<data>> (fictitious data).
    The independence of <<pair>> is tested at the 5% level, with no continuity (Yates) correction. The chi-square statistic is (a). Comparing it with the chi-square distribution on (b) degrees of freedom, we (c) the null hypothesis.
    Which combination fills the blanks?
answer:
  blanks:
    - number: x
      digits: 2
      mistakes:
        percentages-for-counts: chisq_independence([[p1, 100 - p1], [p2, 100 - p2]]).statistic
        term-dropped:
          value: gap^2 / e[0] + gap^2 / e[2]
          why:
            ja: 割合が示された側の 2 セルしか足していない。残りの人の 2 セルも足す。
            en: Only the two cells whose percentages are quoted were added. The other two cells count as well.
        divided-by-observed: gap^2 * (1 / a + 1 / b + 1 / c + 1 / d)
    - text: 1  # as a number it could only ever be the smallest option
      mistakes:
        df-from-cells: 3
        df-off:
          value: 2
          why:
            ja: 自由度は群の数ではなく、$(2 - 1) \times (2 - 1) = 1$ である。
            en: The degrees of freedom are not the number of groups but $(2 - 1) \times (2 - 1) = 1$.
    - verdict: reject
      why:
        ja: 正しいカイ二乗値 <<x:.2f>> は、自由度 1 の上側 5% 点 <<critical>> を<<"超えるので、棄却する" if reject else "超えないので、棄却しない">>。
        en: The right statistic, <<x:.2f>>, <<"exceeds" if reject else "does not exceed">> the upper 5% point on 1 degree of freedom, <<critical>>, so we <<"reject" if reject else "do not reject">>.
solution:
  ja: |
    割合を人数に直して分割表を作る。かっこ内は期待度数（行の合計 × 列の合計 ÷ 総数）である。
    | <<heads[0]>> | <<heads[1]>> | <<heads[2]>> | 計 |
    | A | <<a>> (<<e[0]>>) | <<b>> (<<e[1]>>) | <<n1>> |
    | B | <<c>> (<<e[2]>>) | <<d>> (<<e[3]>>) | <<n2>> |
    | 計 | <<a + c>> | <<b + d>> | <<n>> |
    観測度数と期待度数の差の絶対値は、どのセルも <<gap>> である。
    $$\chi^2 = \frac{<<gap>>^2}{<<e[0]>>} + \frac{<<gap>>^2}{<<e[1]>>} + \frac{<<gap>>^2}{<<e[2]>>} + \frac{<<gap>>^2}{<<e[3]>>} = <<answer[0]>>$$
    自由度は $(2 - 1) \times (2 - 1) = 1$ で、表より $\chi^2_{0.05}(1) = <<critical>>$ である。$<<answer[0]>> <<">" if reject else "<">> <<critical>>$ なので、帰無仮説を<<outcome[reject]>>。
  en: |
    Turn the percentages into counts. The expected counts (row total × column total ÷ grand total) are in brackets.
    | <<heads[0]>> | <<heads[1]>> | <<heads[2]>> | total |
    | A | <<a>> (<<e[0]>>) | <<b>> (<<e[1]>>) | <<n1>> |
    | B | <<c>> (<<e[2]>>) | <<d>> (<<e[3]>>) | <<n2>> |
    | total | <<a + c>> | <<b + d>> | <<n>> |
    Every observed count is <<gap>> away from its expected count.
    $$\chi^2 = \frac{<<gap>>^2}{<<e[0]>>} + \frac{<<gap>>^2}{<<e[1]>>} + \frac{<<gap>>^2}{<<e[2]>>} + \frac{<<gap>>^2}{<<e[3]>>} = <<answer[0]>>$$
    On $(2 - 1) \times (2 - 1) = 1$ degree of freedom the table gives $\chi^2_{0.05}(1) = <<critical>>$. Since $<<answer[0]>> <<">" if reject else "<">> <<critical>>$, the null hypothesis <<outcome[reject]>>.
