topic: chisq.independence
level: 2
terms: [独立性の検定, 分割表, 期待度数, 自由度]
draw:
  sizes: choice([[80, 120], [120, 80], [100, 150], [150, 100], [60, 90], [120, 180]])
  columns: '[5 * v for v in partition(sum(sizes) / 5, 3, sum(sizes) / 25)]'
  shift: '[integer(-10, 10), integer(-7, 7)]'
given:
  top: '[v * sizes[0] / sum(sizes) + s for v, s in zip(columns, concat(shift, [-sum(shift)]))]'
  bottom: '[v - o for v, o in zip(columns, top)]'
steps:
  r1: sum(top)
  r2: sum(bottom)
  n: r1 + r2
  cs: column_totals([top, bottom])
  obs: concat(top, bottom)
  test: chisq_independence([top, bottom])
  e: concat(test.expected[0], test.expected[1])
  cells: concat(test.terms[0], test.terms[1])
  x: test.statistic
  merged: chisq_independence([[top[0], r1 - top[0]], [bottom[0], r2 - bottom[0]]])
  y: merged.statistic
  gap: abs(top[0] - e[0])
  critical: table_upper(chi2(1), 0.05)
  reject: y > critical
require:
  - min(obs) >= 6 and 2.5 < x < 15 and y > 1 and x - y > 0.5 and abs(y - critical) > 0.2
  - abs(x - table_upper(chi2(2), 0.05)) > 0.05
text:
  ja: |
    無作為に選んだ <<n>> 人の学生に、ある制度への意見を尋ねた（架空のデータ）。学部と意見の独立性を検定する。
    | 学部 | 賛成 | 中立 | 反対 | 計 |
    | A 学部 | <<top>> | <<r1>> |
    | B 学部 | <<bottom>> | <<r2>> |
    | 計 | <<cs>> | <<n>> |
  en: |
    A random sample of <<n>> students gave their opinion of a scheme (fictitious data). The independence of faculty and opinion is to be tested.
    | faculty | for | neutral | against | total |
    | A | <<top>> | <<r1>> |
    | B | <<bottom>> | <<r2>> |
    | total | <<cs>> | <<n>> |
parts:
  - text:
      ja: この表のカイ二乗値はいくらか。最も適切なものを一つ選べ。
      en: What is the chi-square statistic of this table?
    answer:
      number: x
      digits: 2
      range: [0, inf]
    mistakes:
      divided-by-observed: sum((o - v)^2 / o for o, v in zip(obs, e))
      term-dropped:
        value: sum(cells[:3])
        why: {ja: A 学部の 3 セルしか足していない。6 セルすべてを足す。, en: Only the three cells of faculty A were added. Add all six.}
      square-forgotten:
        value: sum(abs(o - v) / v for o, v in zip(obs, e))
        why: {ja: 差を2乗せず、絶対値を期待度数で割っている。, en: 'This divides the absolute differences, not their squares, by the expected counts.'}
      percentages-for-counts:
        value: x * 100 / n
        why: {ja: 総数に対する百分率で計算している。カイ二乗値は度数から求める。, en: This works with percentages of the grand total. Chi-square is computed from counts.}
      expected-counts-wrong:
        value: sum((o - v / 2)^2 / (v / 2) for o, v in zip(obs, concat(cs, cs)))
        why: {ja: 列の合計を 2 等分して期待度数としている。学部の人数に比例して配分する。, en: This halves each column total. Share it out in proportion to the faculties' sizes.}
      expected-counts-wrong#2:
        value: sum((o - r1 / 3)^2 / (r1 / 3) for o in top) + sum((o - r2 / 3)^2 / (r2 / 3) for o in bottom)
        why: {ja: 行の合計を 3 等分して期待度数としている。列の合計に比例して配分する。, en: This splits each row total in three equal parts. Share it out in proportion to the column totals.}
      expected-counts-wrong#3:
        value: sum((o - v * r2 / r1)^2 / (v * r2 / r1) for o, v in zip(bottom, top))
        why: {ja: A 学部の割合を既知の確率として、B 学部の適合度を調べている。期待度数には全体の割合を使う。, en: This tests faculty B against A's shares as if they were known. Expected counts use the shares of the whole sample.}
    solution:
      ja: |
        期待度数は（行の合計）×（列の合計）÷（総数）で、左上のセルでは $<<r1>> \times <<cs[0]>> / <<n>> = <<e[0]>>$ である。
        | 期待度数 | 賛成 | 中立 | 反対 |
        | A 学部 | <<e[:3]>> |
        | B 学部 | <<e[3:]>> |
        左上のセルの項は $(<<top[0]>> - <<e[0]>>)^2 / <<e[0]>> = <<cells[0]>>$ で、6 セルの項を足すと
        $$\chi^2 = <<cells:.3f sum>> = <<answer>>$$
        自由度 2 の上側 5% 点 5.99 と比べると、有意水準 5% で独立性は棄却<<"される" if x > upper(chi2(2), 0.05) else "されない">>。
      en: |
        An expected count is row total × column total ÷ grand total, so the top left one is $<<r1>> \times <<cs[0]>> / <<n>> = <<e[0]>>$.
        | expected | for | neutral | against |
        | A | <<e[:3]>> |
        | B | <<e[3:]>> |
        The top left term is $(<<top[0]>> - <<e[0]>>)^2 / <<e[0]>> = <<cells[0]>>$, and the six terms add up to
        $$\chi^2 = <<cells:.3f sum>> = <<answer>>$$
        Against 5.99, the upper 5% point on 2 degrees of freedom, independence is <<"rejected" if x > upper(chi2(2), 0.05) else "not rejected">> at the 5% level.
  - text:
      ja: |
        「中立」と「反対」を 1 つの区分にまとめた表で、連続修正をせずに有意水準 5% で検定する。カイ二乗値は（ア）、棄却限界値は（イ）であり、帰無仮説を（ウ）。
        （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
      en: |
        "Neutral" and "against" are merged into one class, and the new table is tested at the 5% level with no continuity correction. The statistic is (a), the critical value is (b), and we (c) the null hypothesis.
        Which combination fills the blanks?
    answer:
      blanks:
        - number: y
          digits: 2
          mistakes:
            term-dropped:
              value: cells[0] + cells[3]
              why: {ja: 「賛成」の 2 セルしか足していない。まとめた区分の 2 セルも足す。, en: Only the two cells in favour were added. The two merged cells count as well.}
            term-dropped#2:
              value: sum(merged.terms[0])
              why: {ja: A 学部の 2 セルしか足していない。4 セルすべてを足す。, en: Only the two cells of faculty A were added. Add all four.}
            expected-counts-wrong:
              value: (top[0] - bottom[0])^2 / cs[0] + (r1 - top[0] - r2 + bottom[0])^2 / (n - cs[0])
              why: {ja: 列の合計を 2 等分して期待度数としている。学部の人数に比例して配分する。, en: This halves each column total. Share it out in proportion to the faculties' sizes.}
        - number: critical
          digits: 2
          mistakes:
            df-from-cells:
              value: table_upper(chi2(3), 0.05)
              why: {ja: セルの数から 1 を引いた自由度 3 の点である。2 × 2 の表の自由度は 1 である。, en: 'That is the point on 3 degrees of freedom, the cells less 1. A 2 × 2 table has 1.'}
            wrong-table-column:
              value: table_upper(chi2(1), 0.10)
              why: {ja: これは自由度 1 の上側 10% 点である。上側 5% 点を使う。, en: That is the upper 10% point on 1 degree of freedom. Use the upper 5% point.}
            df-off:
              value: table_upper(chi2(2), 0.05)
              why: {ja: まとめる前の自由度 2 の点である。まとめた後の自由度は 1 である。, en: That is the point on the original 2 degrees of freedom. The merged table has 1.}
        - verdict: reject
          why:
            ja: 正しいカイ二乗値 <<y:.2f>> は、自由度 1 の上側 5% 点 <<critical>> を<<"超えるので、棄却する" if reject else "超えないので、棄却しない">>。
            en: The right statistic, <<y:.2f>>, <<"exceeds" if reject else "does not exceed">> the upper 5% point on 1 degree of freedom, <<critical>>, so we <<"reject" if reject else "do not reject">>.
    solution:
      ja: |
        まとめた区分の観測度数は A 学部 <<r1 - top[0]>>、B 学部 <<r2 - bottom[0]>> である。期待度数（行の合計 × 列の合計 ÷ 総数）は A 学部が <<e[0]>> と <<r1 - e[0]>>、B 学部が <<e[3]>> と <<r2 - e[3]>> で、観測度数との差の絶対値はどれも <<gap>> である。
        $$\chi^2 = \frac{<<gap>>^2}{<<e[0]>>} + \frac{<<gap>>^2}{<<r1 - e[0]>>} + \frac{<<gap>>^2}{<<e[3]>>} + \frac{<<gap>>^2}{<<r2 - e[3]>>} = <<answer[0]>>$$
        自由度は $(2 - 1) \times (2 - 1) = 1$ で、表より $\chi^2_{0.05}(1) = <<critical>>$ である。$<<answer[0]>> <<">" if reject else "<">> <<critical>>$ なので、学部と賛成かどうかに関連がある<<"といえる" if reject else "とはいえない">>。
      en: |
        The merged class has <<r1 - top[0]>> students of A and <<r2 - bottom[0]>> of B. The expected counts (row total × column total ÷ grand total) are <<e[0]>> and <<r1 - e[0]>> for A, and <<e[3]>> and <<r2 - e[3]>> for B, each <<gap>> away from the observed count.
        $$\chi^2 = \frac{<<gap>>^2}{<<e[0]>>} + \frac{<<gap>>^2}{<<r1 - e[0]>>} + \frac{<<gap>>^2}{<<e[3]>>} + \frac{<<gap>>^2}{<<r2 - e[3]>>} = <<answer[0]>>$$
        On $(2 - 1) \times (2 - 1) = 1$ degree of freedom the table gives $\chi^2_{0.05}(1) = <<critical>>$. Since $<<answer[0]>> <<">" if reject else "<">> <<critical>>$, faculty <<"is" if reject else "is not">> shown to be associated with being in favour.
