title: {ja: 独立性の検定の結果を読む, en: Reading the result of a test of independence}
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
      feedback: {ja: 自由度を取り違えると結論が逆になりうる。棄却するのは、カイ二乗値が表の値を超えたときである。, en: The wrong degrees of freedom can reverse the verdict. Reject when the statistic exceeds the value in the table.}
    - claim: {ja: p 値は 0.01 より小さい。, en: The p-value is below 0.01.}
      opposite: {ja: p 値は 0.01 より大きい。, en: The p-value is above 0.01.}
      holds: x > one
      group: verdict
      mistake: direction-reversed
      why:
        ja: <<read_point(chi2(df), 0.01)>>$<<x>> <<">" if x > one else "<">> <<one>>$ であり、カイ二乗値が大きいほど p 値は小さい。
        en: <<read_point(chi2(df), 0.01)>> Here $<<x>> <<">" if x > one else "<">> <<one>>$. A larger statistic has a smaller p-value.
      feedback: {ja: p 値そのものは求めなくてよい。5% 点ではなく 1% 点と比べ、それより右なら p 値は 0.01 より小さい。, en: "The p-value itself is not needed. Compare with the 1% point, not the 5% one; beyond it, the p-value is below 0.01."}
    - right: {ja: 有意水準 5% の棄却限界値は <<five>> である。, en: The critical value at the 5% level is <<five>>.}
      wrong:
        ja: 有意水準 5% の棄却限界値は <<table_upper(chi2(r * c - 1), 0.05)>> である。
        en: The critical value at the 5% level is <<table_upper(chi2(r * c - 1), 0.05)>>.
      group: verdict
      mistake: df-from-cells
      why:
        ja: 自由度は $(<<r>> - 1) \times (<<c>> - 1) = <<df>>$ で、その上側 5% 点は <<five>> である。
        en: There are $(<<r>> - 1) \times (<<c>> - 1) = <<df>>$ degrees of freedom, for which the upper 5% point is <<five>>.
      feedback: {ja: 「セルの数 − 1」は適合度検定の自由度である。分割表では行と列の合計が決まっているので、もっと少ない。, en: "Cells less 1 belongs to a test of fit. A table has its row and column totals fixed, so it has fewer."}
    - right: {ja: 年代のうち 2 区分を 1 つにまとめると、自由度は <<c - 1>> だけ減る。, en: Merging two age classes lowers the degrees of freedom by <<c - 1>>.}
      wrong: {ja: 年代のうち 2 区分を 1 つにまとめると、自由度は <<c>> だけ減る。, en: Merging two age classes lowers the degrees of freedom by <<c>>.}
      mistake: df-from-cells
      why:
        ja: 自由度は <<df>> から $(<<r - 1>> - 1) \times (<<c>> - 1) = <<df - c + 1>>$ になる。
        en: They go from <<df>> to $(<<r - 1>> - 1) \times (<<c>> - 1) = <<df - c + 1>>$.
      feedback: {ja: 消えるセルは <<c>> 個だが、そのうち 1 個は行の合計から決まるので、自由度には数えていない。, en: "Although <<c>> cells go, one of them was fixed by its row total and never counted."}
    - right: {ja: 各セルを総数に対する百分率に直して同じ式で計算すると、値は約 <<100 * x / n:.1f>> になる。, en: The same formula on percentages of the grand total gives about <<100 * x / n:.1f>>.}
      wrong: {ja: 各セルを総数に対する百分率に直して同じ式で計算すると、値は約 <<x>> になる。, en: The same formula on percentages of the grand total gives about <<x>>.}
      mistake: percentages-for-counts
      why:
        ja: カイ二乗値は総数に比例するので、$<<x>> \times 100 / <<n>> = <<100 * x / n:.1f>>$ になる。検定には度数を使う。
        en: Chi-square is proportional to the total, so it becomes $<<x>> \times 100 / <<n>> = <<100 * x / n:.1f>>$. The test needs counts.
      feedback: {ja: 百分率に直すのは、100 人しか調べなかったことにするのと同じである。, en: Working in percentages is like having asked just 100 people.}
    - right: {ja: 表の行と列を入れ替えても、p 値は必ず同じ値になる。, en: Swapping the rows with the columns always gives the same p-value.}
      wrong: {ja: 表の 2 つの列をまとめても、p 値は必ず同じ値になる。, en: Merging two of the columns always gives the same p-value.}
      mistake: invariance-overlooked
      why:
        ja: 行と列を入れ替えても期待度数と自由度は変わらず、p 値も同じである。列をまとめると自由度が減り、p 値は一般に変わる。
        en: Each cell's expected count and the degrees of freedom survive swapping rows with columns, and so does the p-value. Merging lowers the degrees of freedom and in general changes it.
      feedback: {ja: 式は行と列について対称である。一方、区分をまとめると表の形も各セルの項も別のものになる。, en: "The formula treats rows and columns alike. Merging, however, alters both the shape of the table and its terms."}
    - right: {ja: 期待度数の表では、年代の人数の違いによらず、支払方法の構成比がどの年代でも等しい。, en: 'In the table of expected counts, the shares of the ways of paying are the same at every age, whatever the sizes of the age classes.'}
      wrong: {ja: 期待度数の表では、年代の人数の違いによらず、支払方法ごとの人数がどの年代でも等しい。, en: 'In the table of expected counts, the numbers using each way of paying are the same at every age, whatever the sizes of the age classes.'}
      mistake: expected-counts-wrong
      why:
        ja: 期待度数は、各年代の人数に全体の構成比を掛けた値である。等しいのは構成比で、人数は年代の大きさに比例する。
        en: An expected count is the size of the age class times the overall share. The shares are equal; the numbers follow the sizes.
      feedback: {ja: 独立とは、割合がそろうことである。人数の多い年代は、どの支払方法でも期待度数が大きい。, en: Independence is about equal shares. A larger age class expects more in every column.}
    - right: {ja: p 値は、独立であるときにカイ二乗値が <<x>> 以上になる確率である。, en: 'The p-value is the probability, given independence, of a statistic of <<x>> or more.'}
      wrong: {ja: p 値は、カイ二乗値が <<x>> であるときに 2 つの変数が独立である確率である。, en: 'The p-value is the probability, given a statistic of <<x>>, of independence.'}
      mistake: p-as-hypothesis-probability
      why:
        ja: p 値は帰無仮説を前提として求める上側確率であり、帰無仮説が正しい確率ではない。
        en: A p-value is a tail probability worked out under the null hypothesis, not the probability of that hypothesis.
      feedback: {ja: 何を前提にして、何の確率を求めているかを見る。検定は独立を仮定するところから始まる。, en: See what is assumed and what is given a probability. The test starts by assuming independence.}
    - right: {ja: 各セルの度数を 2 倍にした表では、p 値は小さくなるが、関連の強さは変わらない。, en: Doubling each count gives a smaller p-value and the same strength of association.}
      wrong: {ja: 各セルの度数を 2 倍にした表では、関連は強くなるが、p 値は変わらない。, en: Doubling each count gives a stronger association and the same p-value.}
      mistake: significance-as-size
      why:
        ja: カイ二乗値が 2 倍になるので p 値は小さくなるが、構成比は同じなので関連の強さは変わらない。p 値は関連の強さの尺度ではない。
        en: Chi-square doubles, so the p-value falls, but the shares and hence the strength of the association are unchanged. A p-value does not measure strength.
      feedback: {ja: p 値は標本サイズでも動く。関連の強さは、行ごとの構成比の違いで見る。, en: A p-value moves with the sample size too. Judge strength by how the shares differ between rows.}
solution:
  - ja: 独立性の検定は、「どの行でも構成比が同じ」としたときの期待度数 $E$ と、観測度数 $O$ のずれを測る。カイ二乗値は $(O - E)^2/E$ の合計で、大きいほど p 値は小さい。
    en: The test compares the observed counts $O$ with the counts $E$ expected if every row had the same shares. Chi-square is the sum of $(O - E)^2/E$, and the larger it is, the smaller the p-value.
  - ja: 自由度は（行の数 − 1）×（列の数 − 1）で、$(<<r>> - 1) \times (<<c>> - 1) = <<df>>$ である。<<read_point(chi2(df), 0.05)>>図の斜線部が、有意水準 5% の棄却域である。
    en: The degrees of freedom are (rows − 1) × (columns − 1), $(<<r>> - 1) \times (<<c>> - 1) = <<df>>$. <<read_point(chi2(df), 0.05)>> The shaded tail is the rejection region at 5%.
    work: <<shaded_density(chi2(df), [five], "right")>>
