title: {ja: 分割表の検定と区分の併合, en: "Testing a table, then merging its columns"}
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
  - ja: 無作為に選んだ <<n>> 人の学生に、ある制度への意見を尋ねた（架空のデータ）。学部と意見の独立性を検定する。
    en: A random sample of <<n>> students gave their opinion of a scheme (fictitious data). The independence of faculty and opinion is to be tested.
  - |
    | [[学部|faculty]] | [[賛成|for]] | [[中立|neutral]] | [[反対|against]] | [[計|total]] |
    | A | <<top>> | <<r1>> |
    | B | <<bottom>> | <<r2>> |
    | [[計|total]] | <<cs>> | <<n>> |
parts:
  - text:
      ja: この表のカイ二乗値はいくらか。最も適切なものを一つ選べ。
      en: What is the chi-square statistic of this table?
    answer: {number: x, digits: 2, range: [0, n]}
    mistakes:
      divided-by-observed:
        value: sum((o - v)^2 / o for o, v in zip(obs, e))
        why:
          ja: 差の2乗を観測度数で割ると $<<[(o - v)^2 / o for o, v in zip(obs, e)]:.3f sum>> = <<this>>$ になる。期待度数で割る。
          en: Dividing by the observed counts gives $<<[(o - v)^2 / o for o, v in zip(obs, e)]:.3f sum>> = <<this>>$. Divide by the expected counts.
      term-dropped:
        value: sum(cells[:3])
        why:
          ja: A 学部の 3 セルだけでは $<<cells[:3]:.3f sum>> = <<this>>$ になる。6 セルすべてを足す。
          en: Faculty A's three cells give $<<cells[:3]:.3f sum>> = <<this>>$. Add all six.
      square-forgotten:
        value: sum(abs(o - v) / v for o, v in zip(obs, e))
        why: {ja: 差の絶対値を期待度数で割って足すと <<this>> になる。差は2乗する。, en: The absolute differences over the expected counts add up to <<this>>. Square the differences.}
      percentages-for-counts:
        value: x * 100 / n
        why: {ja: 総数に対する百分率で計算すると $<<x>> \times 100/<<n>> = <<this>>$ になる。度数のまま計算する。, en: Percentages of the grand total give $<<x>> \times 100/<<n>> = <<this>>$. Work with counts.}
      expected-counts-wrong:
        value: sum((o - v / 2)^2 / (v / 2) for o, v in zip(obs, concat(cs, cs)))
        why:
          ja: 列の合計を 2 等分した <<[v / 2 for v in cs]>> を期待度数とすると <<this>> になる。学部の人数に比例して配分する。
          en: Half of each column, <<[v / 2 for v in cs]>>, as expected counts gives <<this>>. Share them out in proportion to the faculties' sizes.
      expected-counts-wrong#2:
        value: sum((o - r1 / 3)^2 / (r1 / 3) for o in top) + sum((o - r2 / 3)^2 / (r2 / 3) for o in bottom)
        why: {ja: 行の合計を 3 等分した <<r1 / 3>> と <<r2 / 3>> を期待度数とすると <<this>> になる。列の合計に比例して配分する。, en: 'A third of each row, <<r1 / 3>> and <<r2 / 3>>, as expected counts gives <<this>>. Share them out in proportion to the column totals.'}
      expected-counts-wrong#3:
        value: sum((o - v * r2 / r1)^2 / (v * r2 / r1) for o, v in zip(bottom, top))
        why:
          ja: A 学部の割合から B 学部の期待度数を <<[v * r2 / r1 for v in top]>> として 3 項を足すと <<this>> になる。全体の割合を使う。
          en: Testing B against A's shares, with expected counts <<[v * r2 / r1 for v in top]>>, gives <<this>>. Use the whole sample's shares.
      division-forgotten:
        value: sum((o - v)^2 for o, v in zip(obs, e)) / 6
        why: {ja: 差の2乗の合計をセルの数 6 で割ると <<this>> になる。セルごとに期待度数で割る。, en: The sum of the squared differences over the 6 cells is <<this>>. Divide each by its own expected count.}
    solution:
      - ja: 独立なら、どちらの学部でも意見の割合は全体と同じになるはずである。その場合の人数（期待度数）と実際の人数のずれを、全セルについて足す。
        en: Under independence both faculties would have the whole sample's shares. Add up, over all cells, the gaps between those expected counts and the actual ones.
      - ask: {ja: 各セルの期待度数はいくらか。, en: 'What are the expected counts?'}
        ja: 期待度数は（行の合計）×（列の合計）÷（総数）で求める。左上は $<<r1>> \times <<cs[0]>> / <<n>> = <<e[0]>>$ である。
        en: Each expected count is row total × column total ÷ grand total. The top left is $<<r1>> \times <<cs[0]>> / <<n>> = <<e[0]>>$.
        work: |
          | | [[賛成|for]] | [[中立|neutral]] | [[反対|against]] |
          | A | <<e[:3]>> |
          | B | <<e[3:]>> |
      - ja: 差の2乗を期待度数で割る。左上は $(<<top[0]>> - <<e[0]>>)^2 / <<e[0]>> = <<cells[0]>>$ で、6 セル分を足す。この値が大きいほど、独立から遠い。
        en: Divide each squared difference by its expected count, as in $(<<top[0]>> - <<e[0]>>)^2 / <<e[0]>> = <<cells[0]>>$, and add all six. The larger the sum, the further from independence.
        work: $$\chi^2 = <<cells:.3f sum>> = <<answer>>$$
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
          range: [0, n]
          mistakes:
            term-dropped:
              value: cells[0] + cells[3]
              why:
                ja: 「賛成」の 2 セルだけでは $<<cells[0]>> + <<cells[3]>> = <<this>>$ になる。まとめた 2 セルも足す。
                en: The two cells in favour give $<<cells[0]>> + <<cells[3]>> = <<this>>$. Add the merged cells too.
            term-dropped#2:
              value: sum(merged.terms[0])
              why:
                ja: A 学部の 2 セルだけでは $<<merged.terms[0]:.3f sum>> = <<this>>$ になる。4 セルすべてを足す。
                en: Faculty A's two cells give $<<merged.terms[0]:.3f sum>> = <<this>>$. Add all four.
            expected-counts-wrong:
              value: (top[0] - bottom[0])^2 / cs[0] + (r1 - top[0] - r2 + bottom[0])^2 / (n - cs[0])
              why:
                ja: 列の合計を 2 等分した <<cs[0] / 2>> と <<(n - cs[0]) / 2>> を期待度数とすると <<this>> になる。学部の人数に比例して配分する。
                en: Half of each column, <<cs[0] / 2>> and <<(n - cs[0]) / 2>>, as expected counts gives <<this>>. Share them out in proportion to the faculties' sizes.
        - number: critical
          digits: 2
          range: [0, inf]
          mistakes:
            df-from-cells:
              value: table_upper(chi2(3), 0.05)
              why: {ja: <<this>> は、セルの数から 1 を引いた自由度 3 の点である。2 × 2 の表の自由度は 1 である。, en: '<<this>> is the point on 3 degrees of freedom, the cells less 1. A 2 × 2 table has 1.'}
            wrong-table-column:
              value: table_upper(chi2(1), 0.10)
              why: {ja: <<this>> は自由度 1 の上側 10% 点である。上側 5% 点を使う。, en: <<this>> is the upper 10% point on 1 degree of freedom. Use the upper 5% point.}
            df-off:
              value: table_upper(chi2(2), 0.05)
              why: {ja: <<this>> は、まとめる前の自由度 2 の点である。まとめた後の自由度は 1 である。, en: <<this>> is the point on the original 2 degrees of freedom. The merged table has 1.}
        - verdict: reject
          why:
            ja: 正しいカイ二乗値 <<y:.2f>> は、自由度 1 の上側 5% 点 <<critical>> を<<"超えるので、棄却する" if reject else "超えないので、棄却しない">>。
            en: The right statistic, <<y:.2f>>, <<"exceeds" if reject else "does not exceed">> the upper 5% point on 1 degree of freedom, <<critical>>, so we <<"reject" if reject else "do not reject">>.
    solution:
      - ja: 区分をまとめると、カイ二乗値も自由度も変わる。2 × 2 の表を作り直して、初めから計算する。
        en: Merging changes both the statistic and the degrees of freedom. Make the new 2 × 2 table and start again.
      - ask: {ja: まとめた表の観測度数と期待度数はいくらか。, en: 'What are the new observed and expected counts?'}
        ja: 2 つの列を足す。かっこ内は期待度数（行の合計 × 列の合計 ÷ 総数）である。
        en: Add the two columns. The expected counts (row total × column total ÷ grand total) are in brackets.
        work: |
          | | [[賛成|for]] | [[それ以外|the rest]] |
          | A | <<top[0]>> (<<e[0]>>) | <<r1 - top[0]>> (<<r1 - e[0]>>) |
          | B | <<bottom[0]>> (<<e[3]>>) | <<r2 - bottom[0]>> (<<r2 - e[3]>>) |
      - ask: {ja: カイ二乗値はいくらか。, en: 'What is the statistic?'}
        ja: 差の大きさはどのセルも <<gap>> である。2乗して期待度数で割り、足す。
        en: Every difference has size <<gap>>. Square it, divide by each expected count, and add.
        work: $$\chi^2 = \frac{<<gap>>^2}{<<e[0]>>} + \frac{<<gap>>^2}{<<r1 - e[0]>>} + \frac{<<gap>>^2}{<<e[3]>>} + \frac{<<gap>>^2}{<<r2 - e[3]>>} = <<answer[0]>>$$
      - ja: 自由度は $(2 - 1) \times (2 - 1) = 1$ である。<<read_point(chi2(1), 0.05)>>図の斜線部が棄却域である。$<<answer[0]>> <<">" if reject else "<">> <<critical>>$ なので帰無仮説を棄却<<"する" if reject else "しない">>。学部と賛成かどうかに関連がある<<"といえる" if reject else "とはいえない">>。
        en: There is $(2 - 1) \times (2 - 1) = 1$ degree of freedom. <<read_point(chi2(1), 0.05)>> The shaded tail is the rejection region. Since $<<answer[0]>> <<">" if reject else "<">> <<critical>>$, we <<"reject" if reject else "do not reject">>. Faculty <<"is" if reject else "is not">> shown to be associated with being in favour.
        work: <<shaded_density(chi2(1), [critical], "right")>>
