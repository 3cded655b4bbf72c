topic: chisq.independence
level: 2
terms: [独立性の検定, 分割表, 自由度, 期待度数]
given:
  r: integer(3, 4)
  c: integer(3, 5)
  n: integer(300, 900, 100)
  x: round(upper(chi2((r - 1) * (c - 1)), 0.05) * decimal(0.55, 1.65, 0.01), 1)
steps:
  df: (r - 1) * (c - 1)
  five: table_upper(chi2(df), 0.05)
  one: table_upper(chi2(df), 0.01)
require:
  - abs(x - five) > 0.2 and abs(x - one) > 0.2
text:
  ja: |
    無作為に選んだ <<n>> 人を、年代（<<r>> 区分）と最もよく使う支払方法（<<c>> 区分）で分割表にまとめた（架空のデータ）。独立性の検定のカイ二乗値は <<x>> で、期待度数はどのセルも 5 以上であった。
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    A random sample of <<n>> people was classified by age (<<r>> classes) and usual way of paying (<<c>> classes). The data are fictitious. The test of independence has a chi-square statistic of <<x>>, and every expected count is at least 5.
    Which of the statements are correct?
answer:
  statements:
    - claim: {ja: 有意水準 5% で、独立であるという帰無仮説は棄却される。, en: Independence is rejected at the 5% level.}
      opposite: {ja: 有意水準 5% で、独立であるという帰無仮説は棄却されない。, en: Independence is not rejected at the 5% level.}
      holds: x > five
      group: verdict
      mistake: verdict-reversed
      why:
        ja: 自由度は $(<<r>> - 1) \times (<<c>> - 1) = <<df>>$、上側 5% 点は <<five>> で、$<<x>> <<">" if x > five else "<">> <<five>>$ である。
        en: On $(<<r>> - 1) \times (<<c>> - 1) = <<df>>$ degrees of freedom the upper 5% point is <<five>>, and $<<x>> <<">" if x > five else "<">> <<five>>$.
    - claim: {ja: p 値は 0.01 より小さい。, en: The p-value is below 0.01.}
      opposite: {ja: p 値は 0.01 より大きい。, en: The p-value is above 0.01.}
      holds: x > one
      group: verdict
      mistake: direction-reversed
      why:
        ja: 自由度 <<df>> の上側 1% 点は <<one>> で、$<<x>> <<">" if x > one else "<">> <<one>>$ である。カイ二乗値が大きいほど p 値は小さい。
        en: The upper 1% point on <<df>> degrees of freedom is <<one>>, and $<<x>> <<">" if x > one else "<">> <<one>>$. A larger statistic has a smaller p-value.
    - right: {ja: 有意水準 5% の棄却限界値は <<five>> である。, en: The critical value at the 5% level is <<five>>.}
      wrong:
        ja: 有意水準 5% の棄却限界値は <<table_upper(chi2(r * c - 1), 0.05)>> である。
        en: The critical value at the 5% level is <<table_upper(chi2(r * c - 1), 0.05)>>.
      group: verdict
      mistake: df-from-cells
      why:
        ja: 自由度は $(<<r>> - 1) \times (<<c>> - 1) = <<df>>$ で、その上側 5% 点は <<five>> である。
        en: There are $(<<r>> - 1) \times (<<c>> - 1) = <<df>>$ degrees of freedom, for which the upper 5% point is <<five>>.
    - right: {ja: 年代のうち 2 区分を 1 つにまとめると、自由度は <<c - 1>> だけ減る。, en: Merging two age classes lowers the degrees of freedom by <<c - 1>>.}
      wrong: {ja: 年代のうち 2 区分を 1 つにまとめると、自由度は <<c>> だけ減る。, en: Merging two age classes lowers the degrees of freedom by <<c>>.}
      mistake: df-from-cells
      why:
        ja: 自由度は <<df>> から $(<<r - 1>> - 1) \times (<<c>> - 1) = <<df - c + 1>>$ になる。
        en: They go from <<df>> to $(<<r - 1>> - 1) \times (<<c>> - 1) = <<df - c + 1>>$.
    - right: {ja: 各セルを総数に対する百分率に直して同じ式で計算すると、値は約 <<100 * x / n:.1f>> になる。, en: The same formula on percentages of the grand total gives about <<100 * x / n:.1f>>.}
      wrong: {ja: 各セルを総数に対する百分率に直して同じ式で計算しても、値は約 <<x>> になる。, en: The same formula on percentages of the grand total still gives about <<x>>.}
      mistake: percentages-for-counts
      why:
        ja: カイ二乗値は総数に比例するので、$<<x>> \times 100 / <<n>> = <<100 * x / n:.1f>>$ になる。検定には度数を使う。
        en: Chi-square is proportional to the total, so it becomes $<<x>> \times 100 / <<n>> = <<100 * x / n:.1f>>$. The test needs counts.
    - right: {ja: 表の行と列を入れ替えても、p 値は必ず同じになる。, en: Swapping the rows and columns always gives the same p-value.}
      wrong: {ja: 表の行と列を入れ替えると、p 値が変わることがある。, en: Swapping the rows and columns can change the p-value.}
      mistake: invariance-overlooked
      why:
        ja: 各セルの期待度数も自由度も変わらないので、カイ二乗値も p 値も同じである。
        en: Each cell's expected count and the degrees of freedom stay the same, and so do the statistic and the p-value.
    - right: {ja: 期待度数の表では、支払方法の構成比がどの年代でも等しい。, en: 'In the table of expected counts, the shares of the ways of paying are the same at every age.'}
      wrong: {ja: 期待度数の表では、年代の人数の違いによらず、支払方法ごとの人数がどの年代でも等しい。, en: 'In the table of expected counts, the numbers using each way of paying are the same at every age, whatever the sizes of the age classes.'}
      mistake: expected-counts-wrong
      why:
        ja: 期待度数は、各年代の人数に全体の構成比を掛けた値である。等しいのは構成比で、人数は年代の大きさに比例する。
        en: An expected count is the size of the age class times the overall share. The shares are equal; the numbers follow the sizes.
    - right: {ja: p 値は、独立であるときにカイ二乗値が <<x>> 以上になる確率である。, en: 'The p-value is the probability, given independence, of a statistic of <<x>> or more.'}
      wrong: {ja: p 値は、カイ二乗値が <<x>> であるときに 2 つの変数が独立である確率である。, en: 'The p-value is the probability, given a statistic of <<x>>, of independence.'}
      mistake: p-as-hypothesis-probability
      why:
        ja: p 値は帰無仮説を前提として求める上側確率であり、帰無仮説が正しい確率ではない。
        en: A p-value is a tail probability worked out under the null hypothesis, not the probability of that hypothesis.
    - right: {ja: 各セルの度数を 2 倍にした表では、p 値は小さくなり、関連の強さは変わらない。, en: Doubling each count gives a smaller p-value and an equally strong association.}
      wrong: {ja: 各セルの度数を 2 倍にした表では、p 値は小さくなり、関連はより強くなる。, en: Doubling each count gives a smaller p-value and a stronger association.}
      mistake: significance-as-size
      why:
        ja: カイ二乗値が 2 倍になるので p 値は小さくなるが、構成比は同じなので関連の強さは変わらない。p 値は関連の強さの尺度ではない。
        en: Chi-square doubles, so the p-value falls, but the shares and hence the strength of the association are unchanged. A p-value does not measure strength.
