title: {ja: 2 時点のヒストグラムを読み比べる, en: Comparing histograms of two years}
topic: descriptive.graphs
level: 2
terms: [ヒストグラム, 階級幅]
reading: true
data: {world: fertility.csv}
words:
  rate: {ja: 合計特殊出生率, en: fertility rate}
  titles: ['1970', '2010']
  ordinal: [{ja: 第1四分位数, en: first quartile}, {ja: 中央値, en: median}, {ja: 第3四分位数, en: third quartile}]
draw:
  rows: sample(world, choice([47, 59, 79]))
given:
  counts: '[frequency_table(column(rows, c), range(1, 10)).counts for c in ["fertility_1970", "fertility_2010"]]'
steps:
  n: sum(counts[0])
  cum: '[cumsum(c) for c in counts]'
  k: (n + 1) / 4
  at: '[[1 + sum(c < j * k for c in cs) for j in [1, 2, 3]] for cs in cum]'
  top: '[0, 5 * ceil(max(counts[1]) / 5) + 5]'
require:
  - sum(counts[1]) == n and cum[1][2] < n
text:
  ja: |
    116 の国・地域から無作為に <<n>> を選び、1970 年と 2010 年の合計特殊出生率（女性 1 人が生涯に産む子どもの数の目安）をヒストグラムにした。縦軸は国・地域の数で、階級は下端を含み、上端を含まない。四分位数は、中央の値を除いた下半分・上半分の中央値とする。
    <<side_by_side(histogram(range(1, 10), counts[0], x_label=rate, y_range=top), histogram(range(1, 10), counts[1], x_label=rate, y_range=top), titles=titles)>>
    この図からわかることとして、最も適切なものを一つ選べ。
  en: |
    From 116 countries and territories, <<n>> were picked at random. The histograms count them by total fertility rate (births per woman) in 1970 and 2010. A class holds its lower limit and not its upper. Quartiles are the medians of each half, leaving out the middle value.
    <<side_by_side(histogram(range(1, 10), counts[0], x_label=rate, y_range=top), histogram(range(1, 10), counts[1], x_label=rate, y_range=top), titles=titles)>>
    Which statement do the histograms support?
answer:
  sentence:
    - each: p in [[0, 0], [0, 1], [0, 2], [1, 2]]
      when: p[0] == 1 or at[0][p[1]] > 1
      right:
        ja: <<titles[p[0]]>> 年の<<ordinal[p[1]]>>は、<<at[p[0]][p[1]]>> 以上 <<at[p[0]][p[1]] + 1>> 未満である。
        en: In <<titles[p[0]]>> the <<ordinal[p[1]]>> is in the class from <<at[p[0]][p[1]]>> to <<at[p[0]][p[1]] + 1>>.
      wrong:
        ja: <<titles[p[0]]>> 年の<<ordinal[p[1]]>>は、<<at[p[0]][p[1]] + 2 * p[0] - 1>> 以上 <<at[p[0]][p[1]] + 2 * p[0]>> 未満である。
        en: In <<titles[p[0]]>> the <<ordinal[p[1]]>> is in the class from <<at[p[0]][p[1]] + 2 * p[0] - 1>> to <<at[p[0]][p[1]] + 2 * p[0]>>.
      mistake: wrong-quantile
      why:
        ja: 累積度数は <<cum[p[0]]>> で、<<(p[1] + 1) * k>> 番目の値は <<at[p[0]][p[1]]>> 以上 <<at[p[0]][p[1]] + 1>> 未満の階級にある。
        en: The running totals are <<cum[p[0]]>>, so rank <<(p[1] + 1) * k>> is in the class from <<at[p[0]][p[1]]>> to <<at[p[0]][p[1]] + 1>>.
      feedback:
        ja: 横軸の位置や柱の高さの印象では決まらない。左から度数を足し、初めて <<(p[1] + 1) * k>> 以上になる階級を探す。
        en: Do not judge by the look of the axis or columns. Add the counts from the left until they first reach <<(p[1] + 1) * k>>.
    - when: skewness(concat(repeat(1, counts[1][0]), repeat(2, counts[1][1]), repeat(3, counts[1][2]), repeat(4, counts[1][3]), repeat(5, counts[1][4]), repeat(6, counts[1][5]))) > 0.6
      right: {ja: 2010 年の分布は、右に裾が長い。, en: The 2010 distribution is right-skewed.}
      wrong: {ja: 2010 年の分布は、左に裾が長い。, en: The 2010 distribution is left-skewed.}
      mistake: skew-reversed
      why:
        ja: 高い柱が左にあり、値の大きい右側へ低い柱が続くので、右に裾が長い。
        en: The tall columns are on the left and low ones trail to the right, so it is right-skewed.
      feedback:
        ja: 名前は、データが集まっている側ではなく、裾が伸びている側で付ける。
        en: The name follows the tail, not the side where the data gather.
    - when: counts[1][1] > 2
      right:
        ja: 2010 年に 3 未満の国・地域は、全体の約 <<100 * cum[1][1] / n:.0f>>% である。
        en: In 2010 about <<100 * cum[1][1] / n:.0f>>% of them were below 3.
      wrong:
        ja: 2010 年に 3 未満の国・地域は、全体の約 <<100 * counts[1][1] / n:.0f>>% である。
        en: In 2010 about <<100 * counts[1][1] / n:.0f>>% of them were below 3.
      mistake: cumulative-confused
      why:
        ja: 左の 2 本の柱を足して、$(<<counts[1][:2]:sum>>) / <<n>> = <<cum[1][1] / n:.2f>>$ である。
        en: The first two columns give $(<<counts[1][:2]:sum>>) / <<n>> = <<cum[1][1] / n:.2f>>$.
      feedback:
        ja: 2 以上 3 未満の柱は、その階級だけの度数である。「3 未満」には、その左の柱も入る。
        en: The column from 2 to 3 counts that class alone. Below 3 takes in the column to its left too.
    - when: cum[1][2] > cum[0][2]
      right:
        ja: 4 以上から 4 未満に下がった国・地域が、少なくとも <<cum[1][2] - cum[0][2]>> ある。
        en: At least <<cum[1][2] - cum[0][2]>> of them fell from 4 or more to below 4.
      wrong:
        ja: 4 以上から 4 未満に下がった国・地域が、少なくとも <<n - cum[0][2]>> ある。
        en: At least <<n - cum[0][2]>> of them fell from 4 or more to below 4.
      mistake: overgeneralised
      why:
        ja: 4 以上の数は <<n - cum[0][2]>> から <<n - cum[1][2]>> に減ったので、確かにいえるのは、その差の <<cum[1][2] - cum[0][2]>> 以上が下がったことである。
        en: The number at 4 or more went from <<n - cum[0][2]>> to <<n - cum[1][2]>>, so what is certain is that at least the difference, <<cum[1][2] - cum[0][2]>>, fell.
      feedback:
        ja: ヒストグラムからは、どの国がどこへ動いたかはわからない。2010 年に 4 以上の国・地域は、1970 年から 4 以上のままだったかもしれない。
        en: Histograms do not show who moved where. Those at 4 or more in 2010 may have been there in 1970 too.
solution:
  - ja: 柱の高さは、その階級に入る国・地域の数である。割合や四分位数は、左から度数を足した累積度数で調べる。形は、裾が伸びる向きを見る。
    en: A column's height is the number of countries and territories in its class. For shares and quartiles use running totals from the left; for shape, see which way the tail runs.
  - ask: {ja: 3 つの四分位数は、小さいほうから何番目の値か。, en: 'Which ranks are the three quartiles?'}
    ja: <<n>> 個の真ん中は <<2 * k>> 番目である。その下と上の <<2 * k - 1>> 個の真ん中をとると、第1四分位数は <<k>> 番目、第3四分位数は <<3 * k>> 番目である。
    en: The middle of <<n>> is rank <<2 * k>>. The middles of the <<2 * k - 1>> on each side are ranks <<k>> and <<3 * k>>.
