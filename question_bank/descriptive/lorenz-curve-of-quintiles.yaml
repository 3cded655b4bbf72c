title: {ja: 五分位階級のローレンツ曲線, en: Lorenz curve from quintiles}
topic: descriptive.lorenz-gini
level: 2
terms: [ローレンツ曲線, 五分位階級, 完全平等線]
draw:
  unit: choice([15, 20, 25, 30])
  low: '[integer(3, 6), integer(8, 11), integer(13, 17), integer(19, 24)]'
given:
  income: '[unit * p for p in concat(low, [100 - sum(low)])]'
steps:
  xs: range(20, 101, 20)
  pct: '[100 * p for p in shares(income)]'
  ys: cumsum(pct)
text:
  - ja: 次の表は、世帯を年間所得の低い順に同数ずつ 5 つに分けた五分位階級ごとの平均所得（万円）である（架空のデータ）。
    en: Households were split by yearly income, from the poorest, into five groups of equal size. The table gives the mean income of each quintile, in units of 10,000 yen (fictitious data).
  - |
    | [[階級|Quintile]] | 1 | 2 | 3 | 4 | 5 |
    | [[平均所得|Mean income]] | <<income>> |
  - ja: ローレンツ曲線（横軸は世帯、縦軸は所得の累積比率（%）、対角線は完全平等線）として、最も適切なものを一つ選べ。
    en: Which is the Lorenz curve? The axes are cumulative percentages of households (across) and income (up), with the diagonal as the line of equality.
answer:
  chart: lorenz(xs, ys, values=true)
mistakes:
  direction-reversed:
    value: lorenz(xs, cumsum(reversed(pct)), values=true)
    why:
      ja: 所得の高い階級から累積している。低い順に累積するので、曲線は完全平等線の下側に来る。
      en: This accumulates from the richest. From the poorest, the curve lies below the diagonal.
  cumulative-confused:
    value: lorenz(xs, [round(100 * p / pct[4]) for p in pct], values=true)
    why:
      ja: 累積せずに、各階級の所得を最上位の階級に対する比で描いている。
      en: This plots each income relative to the top group's, without accumulating.
  cumulative-confused#2:
    value: lorenz(xs, concat(pct[:4], [100]), values=true)
    why:
      ja: 第4階級まで、累積比率ではなく各階級の比率を描いている。
      en: Up to the fourth group this plots each group's own share, not the running total.
  off-by-one:
    value: lorenz(xs, concat([0], ys[:3], [100]), values=true)
    why:
      ja: 第4階級までの点に、1 つ前の階級までの累積比率を描いている。
      en: The first four points show the running total of the group before.
  lorenz-misread:
    value: lorenz(xs, xs, values=true)
    why:
      ja: 縦軸にも世帯の累積比率をとっている。これは完全平等線である。
      en: This puts the share of households on both axes, which is the line of equality.
solution:
  - ja: ローレンツ曲線は、所得の低いほうから数えた世帯の割合を横軸に、その世帯が得ている所得の割合を縦軸にとる。各階級の取り分を求め、低い順に足していく。
    en: A Lorenz curve plots the share of households, counted from the poorest, against their share of income. Find each group's share and accumulate.
  - ask: {ja: 各階級は、所得全体の何 % を得ているか。, en: 'What percentage of all income has each group?'}
    ja: 世帯数はどの階級も等しいので、平均所得をその合計 <<sum(income)>> で割れば取り分になる。第1階級なら $<<income[0]>> / <<sum(income)>> = <<pct[0] / 100>>$ である。
    en: The groups are equal in size, so a share is the group's mean over the sum of the means, <<sum(income)>>. For the first, $<<income[0]>> / <<sum(income)>> = <<pct[0] / 100>>$.
    work: |
      | [[階級|Quintile]] | 1 | 2 | 3 | 4 | 5 |
      | [[所得の比率（%）|Share of income (%)]] | <<pct>> |
  - ja: これを低い順に累積し、原点から順に結んだ図を選ぶ。下位 40% の世帯の所得は全体の <<ys[1]>>% で、格差が大きいほど曲線は対角線から下に離れる。
    en: Accumulate from the poorest and join the points from the origin. The bottom 40% have <<ys[1]>>% of income; the greater the inequality, the further the curve sags.
    work: |
      | [[世帯の累積比率（%）|Households, cumulative (%)]] | <<xs>> |
      | [[所得の累積比率（%）|Income, cumulative (%)]] | <<ys>> |
