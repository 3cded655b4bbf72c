title: {ja: 五分位階級の所得と食費, en: Income and food spending by quintile}
topic: descriptive.lorenz-gini
level: 2
terms: [五分位階級, ローレンツ曲線, ジニ係数, 加重平均]
reading: true
data: {engel: engel-households.csv}
draw:
  rows: sample(engel, 100)
  ranked: '[rows[i] for i in order(column(rows, "income"))]'
  groups: '[ranked[20 * j:20 * j + 20] for j in range(5)]'
given:
  income: '[round(mean(column(g, "income"))) for g in groups]'
  food: '[round(mean(column(g, "food"))) for g in groups]'
  tops: '[max(column(g, "income")) for g in groups]'
  g: round(gini(column(rows, "income")), 3)
  b: integer(100, 300, 50)
steps:
  total: sum(income)
  m: total / 5
  low: income[0] + income[1]
  ratios: '[f / y for f, y in zip(food, income)]'
require:
  - (1000 * g) % 2 == 0
text:
  - ja: 19 世紀のベルギーの労働者世帯 235 世帯の記録から 100 世帯を無作為に選び、年間所得の低い順に 20 世帯ずつの五分位階級に分けた。金額の単位はベルギー・フランで、世帯ごとの所得から求めたジニ係数は <<g>> である。
    en: From records of 235 Belgian working-class households of the 19th century, 100 were picked at random and split by yearly income into quintiles of 20. Amounts are in Belgian francs. The Gini coefficient of the single households' incomes is <<g>>.
  - |
    | [[階級|Quintile]] | 1 | 2 | 3 | 4 | 5 |
    | [[所得の最大値|Highest income]] | <<tops>> |
    | [[所得の平均値|Mean income]] | <<income>> |
    | [[食費の平均値|Mean food spending]] | <<food>> |
parts:
  - topic: descriptive.lorenz-gini
    text:
      ja: 所得のローレンツ曲線で、世帯の累積比率が 0.4 のときの所得の累積比率はいくらか。最も適切なものを一つ選べ。
      en: On the Lorenz curve of income, what is the cumulative share of income at a cumulative share of households of 0.4?
    answer: {number: low / total, digits: 3, range: [0, 0.4]}
    mistakes:
      cumulative-confused:
        value: income[1] / total
        why:
          ja: $<<income[1]>> / <<total>> = <<this>>$ は第2階級だけの取り分である。第1階級の分も足す。
          en: $<<income[1]>> / <<total>> = <<this>>$ is the second quintile's share alone. Add the first's.
      off-by-one:
        value: income[0] / total
        why:
          ja: $<<income[0]>> / <<total>> = <<this>>$ は、累積比率 0.2 での高さである。0.4 は第2階級までである。
          en: $<<income[0]>> / <<total>> = <<this>>$ is the height at 0.2. The first two quintiles make 0.4.
      wrong-cell:
        value: sum(food[:2]) / sum(food)
        why:
          ja: 食費の行を使うと $<<sum(food[:2])>> / <<sum(food)>> = <<this>>$ になる。所得の平均値の行を使う。
          en: The food row gives $<<sum(food[:2])>> / <<sum(food)>> = <<this>>$. Use the mean incomes.
      wrong-cell#2:
        value: sum(tops[:2]) / sum(tops)
        why:
          ja: 最大値の行を使うと $<<sum(tops[:2])>> / <<sum(tops)>> = <<this>>$ になる。階級の合計に比例するのは平均値である。
          en: The highest incomes give $<<sum(tops[:2])>> / <<sum(tops)>> = <<this>>$. It is the mean that is proportional to a group's total.
      lorenz-misread:
        value: 0.4
        why:
          ja: <<this>> は完全平等線の高さである。実際の取り分は、所得の平均値から求める。
          en: <<this>> is the height of the line of equality. Get the real share from the mean incomes.
      lorenz-misread#2:
        value: 0.4 - low / total
        why:
          ja: $0.4 - <<low>> / <<total>> = <<this>>$ は完全平等線との差である。問われているのは曲線の高さである。
          en: $0.4 - <<low>> / <<total>> = <<this>>$ is the gap to the line of equality, not the curve's height.
      wrong-denominator:
        value: low / (total - low)
        why:
          ja: 残りの階級の分で割ると $<<low>> / <<total - low>> = <<this>>$ になる。分母は 5 階級すべての合計である。
          en: Dividing by the other quintiles gives $<<low>> / <<total - low>> = <<this>>$. Divide by all five.
      wrong-denominator#2:
        value: income[1] / income[4]
        why:
          ja: $<<income[1]>> / <<income[4]>> = <<this>>$ は、最上位の階級に対する比である。表の値は累積ではないので、足してから全体で割る。
          en: $<<income[1]>> / <<income[4]>> = <<this>>$ is a ratio to the top quintile. The row is not cumulative, so add first and divide by the whole.
      cumulative-confused#2:
        value: (income[0] + low) / total
        why:
          ja: 累積した値をさらに足すと $(<<income[0]>> + <<low>>) / <<total>> = <<this>>$ になる。第1階級を二重に数えている。
          en: Adding up the running totals gives $(<<income[0]>> + <<low>>) / <<total>> = <<this>>$, which counts the first quintile twice.
    solution:
      - ja: 求めるのは、所得の低い 40% の世帯（第1・第2階級）の所得が全体に占める割合である。どの階級も 20 世帯なので、合計の比は平均値の比に等しい。
        en: This is the share of all income held by the poorest 40%, the first two quintiles. Each has 20 households, so totals are in the ratio of the means.
      - ask: {ja: 5 階級の所得の平均値を合計すると、いくらか。, en: 'What do the five mean incomes add up to?'}
        ja: 5 階級の平均値の合計が、所得全体（の 20 分の 1）に当たる。
        en: The sum of the five means stands for all income (a twentieth of it).
        work: $$<<income:sum>> = <<total>>$$
      - ja: 最初の 2 階級の分をこれで割ると <<answer>> である。完全に平等な場合の 0.4 を下回る。
        en: The first two quintiles over this give <<answer>>, short of the 0.4 of full equality.
        work: $$(<<income[:2]:sum>>) / <<total>> = <<answer>>$$
  - topic: descriptive.center
    text:
      ja: 食費が所得に占める割合をエンゲル係数とする。記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
      en: The Engel coefficient is food spending as a share of income. Which of the statements are correct?
    answer:
      statements:
        - each: j in range(4)
          group: engel
          when: abs(ratios[j] - ratios[j + 1]) > 0.005
          claim:
            ja: 平均値どうしの比で求めたエンゲル係数は、第<<j + 1>>階級のほうが第<<j + 2>>階級より高い。
            en: As a ratio of means, the Engel coefficient is higher in quintile <<j + 1>> than in quintile <<j + 2>>.
          opposite:
            ja: 平均値どうしの比で求めたエンゲル係数は、第<<j + 1>>階級のほうが第<<j + 2>>階級より低い。
            en: As a ratio of means, the Engel coefficient is lower in quintile <<j + 1>> than in quintile <<j + 2>>.
          holds: ratios[j] > ratios[j + 1]
          mistake: count-for-proportion
          why:
            ja: 順に $<<food[j]>> / <<income[j]>> = <<ratios[j]:.3f>>$、$<<food[j + 1]>> / <<income[j + 1]>> = <<ratios[j + 1]:.3f>>$ である。
            en: They are $<<food[j]>> / <<income[j]>> = <<ratios[j]:.3f>>$ and $<<food[j + 1]>> / <<income[j + 1]>> = <<ratios[j + 1]:.3f>>$.
          feedback:
            ja: 食費の金額の大小や一般的な傾向では決まらない。階級ごとに、食費を所得で割る。
            en: Neither the amounts spent nor the general trend settles it. Divide food by income in each.
        - when: m > tops[2] + 2
          right:
            ja: 100 世帯の所得の平均値は、中央値より大きい。
            en: The mean income of the 100 households is above the median.
          wrong:
            ja: 100 世帯の所得の平均値は、中央値より小さい。
            en: The mean income of the 100 households is below the median.
          mistake: skew-reversed
          why:
            ja: 平均値は $<<total>> / 5 = <<m>>$ である。中央値は第3階級にあり、<<tops[2]>> 以下である。
            en: The mean is $<<total>> / 5 = <<m>>$. The median is in the third quintile, so it is at most <<tops[2]>>.
          feedback:
            ja: 中央値そのものは表にないが、第3階級の最大値を超えることはない。これを平均値と比べる。
            en: The median is not shown, but it cannot exceed the third quintile's highest income. Compare that with the mean.
        - right:
            ja: 100 世帯の食費の平均値は、約 <<mean(food):.0f>> である。
            en: The mean food spending of the 100 households is about <<mean(food):.0f>>.
          wrong:
            ja: 100 世帯の食費の平均値は、約 <<food[2]>> である。
            en: The mean food spending of the 100 households is about <<food[2]>>.
          when: abs(mean(food) - food[2]) > 15
          mistake: centres-confused
          why:
            ja: 世帯数が等しいので、$(<<food:sum>>) / 5 = <<mean(food)>>$ である。
            en: The groups are equal in size, so it is $(<<food:sum>>) / 5 = <<mean(food)>>$.
          feedback:
            ja: 真ん中の階級の平均値 <<food[2]>> は、全体の平均値ではない。5 階級すべてを使う。
            en: The middle quintile's mean, <<food[2]>>, is not the overall mean. Use all five.
        - right:
            ja: 所得の第3四分位数は、<<tops[2]>> 以上 <<tops[3]>> 以下である。
            en: The third quartile of income is between <<tops[2]>> and <<tops[3]>>.
          wrong:
            ja: 所得の第3四分位数は、<<tops[1]>> 以上 <<tops[2]>> 以下である。
            en: The third quartile of income is between <<tops[1]>> and <<tops[2]>>.
          mistake: wrong-quantile
          why:
            ja: 75 番目と 76 番目の世帯は第4階級（61〜80 番目）にあり、所得は <<tops[2]>> と <<tops[3]>> の間である。
            en: Ranks 75 and 76 are in the fourth quintile (61 to 80), between <<tops[2]>> and <<tops[3]>>.
          feedback:
            ja: 第3四分位数は 4 等分の 3 つ目の区切りで、5 等分の第3階級とは別である。順位に直して考える。
            en: The third quartile is the third cut into four, not the third group of five. Think in ranks.
    solution:
      - ja: どの階級も 20 世帯なので、全体の平均値は 5 つの平均値の平均である。中央値や四分位数は、その順位の世帯がどの階級に入るかを考え、最大値の行ではさむ。
        en: Each quintile has 20 households, so an overall mean is the mean of the five. For a median or quartile, find the quintile that holds its rank and bound it by the row of highest incomes.
  - topic: descriptive.lorenz-gini
    level: 3
    text:
      ja: ジニ係数は、2 世帯の所得の差の絶対値をすべての組について平均し、所得の平均値の 2 倍で割った値としても求められる。全世帯に一律 <<b>> フランを給付した後のジニ係数を求める式として、最も適切なものを一つ選べ。
      en: The Gini coefficient is also the mean absolute difference of income over all pairs of households, divided by twice the mean income. Which gives it after every household is paid <<b>> francs?
    answer:
      formula: <<lead>> \times <<factor>>
      equals: g * m / (m + b)
      pieces:
        lead:
          right: <<g>>
          mistakes:
            factor-of-two:
              value: <<2 * g:.3f>>
              why:
                ja: $2 \times <<g>> = <<2 * g:.3f>>$ の 2 は、給付後の分母の 2 と約分されて消える。
                en: The 2 in $2 \times <<g>> = <<2 * g:.3f>>$ cancels against the 2 in the new denominator.
            factor-of-two#2:
              value: <<g / 2:.3f>>
              why:
                ja: $<<g>> / 2 = <<g / 2:.3f>>$ は 2 で割り過ぎである。元のジニ係数は、すでに平均値の 2 倍で割ってある。
                en: $<<g>> / 2 = <<g / 2:.3f>>$ halves once too often. The old coefficient is already divided by twice the mean.
        factor:
          right: \frac{<<m>>}{<<m + b>>}
          mistakes:
            ratio-inverted:
              value: \frac{<<m + b>>}{<<m>>}
              why:
                ja: 平均値は分母にあるので、平均値が増えればジニ係数は下がる。給付後の平均値 <<m + b>> を分母に置く。
                en: The mean is in the denominator, so a higher mean lowers the coefficient. The new mean, <<m + b>>, goes below.
            wrong-quantity:
              value: \frac{<<b>>}{<<m + b>>}
              why:
                ja: $<<b>> / <<m + b>>$ は、ジニ係数が減る割合である。残る割合は、これを 1 から引いた $<<m>> / <<m + b>>$ である。
                en: $<<b>> / <<m + b>>$ is the fraction by which the coefficient falls. What is left is 1 less that, $<<m>> / <<m + b>>$.
    solution:
      - ja: 同額の給付では、世帯間の所得の差は変わらず、平均値だけが増える。ジニ係数の分子と分母を分けて考える。
        en: A flat payment leaves the gaps between households alone and raises the mean. Treat the numerator and denominator apart.
      - ask: {ja: 給付前の所得の平均値はいくらか。, en: 'What is the mean income before the payment?'}
        ja: 世帯数が等しいので、5 階級の平均値を平均する。
        en: The groups are equal in size, so average their means.
        work: $$(<<income:sum>>) / 5 = <<m>>$$
      - ja: 差の絶対値の平均は $<<g>> \times 2 \times <<m>>$ のままで、これを給付後の平均値の 2 倍 $2 \times <<m + b>>$ で割ると、2 が約分される。金額の差は同じでも、相対的な格差は縮む。
        en: The mean gap stays $<<g>> \times 2 \times <<m>>$. Divide it by twice the new mean, $2 \times <<m + b>>$, and the 2s cancel. The gaps are as before, but relative inequality falls.
        work: $$<<answer>> = <<g * m / (m + b):.3f>>$$
