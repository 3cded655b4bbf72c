title: {ja: 年齢層別の度数分布表を読む, en: Reading a frequency table by age group}
topic: descriptive.frequency-table
level: 2
terms: [度数分布表, 相対度数, 累積相対度数, 中央値を含む階級]
reading: true
data: {tv: tv-news.csv}
words:
  ages: [{ja: 29 歳以下, en: 29 or under}, {ja: 30 歳代, en: 30–39}, {ja: 40 歳代, en: 40–49}, {ja: 50 歳代, en: 50–59}, {ja: 60 歳代, en: 60–69}, {ja: 70 歳以上, en: 70 or over}]
draw:
  pool: '[[r.days_0, r.days_1, r.days_2, r.days_3, r.days_4, r.days_5, r.days_6, r.days_7] for r in tv if r.grouping == "age"]'
  picked: sorted(sample(range(6), 4))
given:
  names: '[ages[i] for i in picked]'
  rows: '[pool[i] for i in picked]'
steps:
  ns: '[sum(r) for r in rows]'
  cum: '[cumsum(r) for r in rows]'
  med: '[sum(c < n / 2 for c in cs) for cs, n in zip(cum, ns)]'
  q1: '[sum(c < n / 4 for c in cs) for cs, n in zip(cum, ns)]'
text:
  - ja: 次の表は、1996 年の米国の選挙調査の回答者の一部について、直前の 1 週間にテレビのニュースを見た日数（0〜7 日）ごとの人数を示す。6 つの年齢層のうち 4 つを抜き出してある。
    en: The table counts some of the respondents to a 1996 US election study by the days (0–7) on which they watched television news in the past week. Four of the six age groups are shown.
  - |
    | [[年齢層|Age]] | <<range(8)>> | [[計|Total]] |
    | <<names[0]>> | <<rows[0]>> | <<ns[0]>> |
    | <<names[1]>> | <<rows[1]>> | <<ns[1]>> |
    | <<names[2]>> | <<rows[2]>> | <<ns[2]>> |
    | <<names[3]>> | <<rows[3]>> | <<ns[3]>> |
  - ja: 表の回答者に関する記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
    en: Which of the statements about these respondents are correct?
answer:
  statements:
    - each: i in range(4)
      group: median
      when: all(abs(c - ns[i] / 2) > 0.5 for c in cum[i])
      right:
        ja: <<names[i]>>の日数の中央値は <<med[i]>> 日である。
        en: The median number of days for those aged <<names[i]>> is <<med[i]>>.
      wrong:
        ja: <<names[i]>>の日数の中央値は <<med[i] - 1>> 日である。
        en: The median number of days for those aged <<names[i]>> is <<med[i] - 1>>.
      mistake: cumulative-confused
      why:
        ja: 累積度数は <<cum[i]>> で、半数の <<ns[i] / 2>> を初めて超えるのは <<med[i]>> 日である。
        en: The running totals, <<cum[i]>>, first pass half, <<ns[i] / 2>>, at <<med[i]>>.
      feedback:
        ja: <<med[i] - 1>> 日までの累積度数は <<cum[i][med[i] - 1]>> で、まだ半数に届かない。半数の手前で止めず、超えた列を読む。
        en: The running total at <<med[i] - 1>> is <<cum[i][med[i] - 1]>>, still short of half. Read the column that passes half, not the one before.
    - each: i in range(4)
      group: quartile
      when: all(abs(c - ns[i] / 4) > 1 for c in cum[i])
      claim:
        ja: <<names[i]>>の日数の第1四分位数は 2 日以上である。
        en: The first quartile for those aged <<names[i]>> is 2 days or more.
      opposite:
        ja: <<names[i]>>の日数の第1四分位数は 1 日以下である。
        en: The first quartile for those aged <<names[i]>> is 1 day or less.
      holds: q1[i] >= 2
      mistake: wrong-quantile
      why:
        ja: 累積度数 <<cum[i]>> が、全体の 4 分の 1 の <<ns[i] / 4>> を初めて超えるのは <<q1[i]>> 日である。
        en: The running totals, <<cum[i]>>, first pass a quarter, <<ns[i] / 4>>, at <<q1[i]>>.
      feedback:
        ja: 4 等分するのは 0〜7 日の目盛りではなく、人数である。0 日と 1 日の人数の合計 <<cum[i][1]>> を、全体の 4 分の 1 と比べる。
        en: It is the people that are quartered, not the scale from 0 to 7. Compare the <<cum[i][1]>> at 0 or 1 with a quarter of the group.
    - each: p in [[i, k] for i in range(3) for k in [1, 3, 5]]
      group: share
      when: abs(rows[p[0]][p[1]] / ns[p[0]] - rows[p[0] + 1][p[1]] / ns[p[0] + 1]) > 0.005
      claim:
        ja: ちょうど <<p[1]>> 日見た人の割合は、<<names[p[0]]>>のほうが <<names[p[0] + 1]>>より高い。
        en: The share who watched on exactly <<p[1]>> of the days is higher for those aged <<names[p[0]]>> than for those aged <<names[p[0] + 1]>>.
      opposite:
        ja: ちょうど <<p[1]>> 日見た人の割合は、<<names[p[0]]>>のほうが <<names[p[0] + 1]>>より低い。
        en: The share who watched on exactly <<p[1]>> of the days is lower for those aged <<names[p[0]]>> than for those aged <<names[p[0] + 1]>>.
      holds: rows[p[0]][p[1]] / ns[p[0]] > rows[p[0] + 1][p[1]] / ns[p[0] + 1]
      mistake: count-for-proportion
      why:
        ja: 割合は、順に $<<rows[p[0]][p[1]]>> / <<ns[p[0]]>> = <<rows[p[0]][p[1]] / ns[p[0]]:.3f>>$、$<<rows[p[0] + 1][p[1]]>> / <<ns[p[0] + 1]>> = <<rows[p[0] + 1][p[1]] / ns[p[0] + 1]:.3f>>$ である。
        en: The shares are $<<rows[p[0]][p[1]]>> / <<ns[p[0]]>> = <<rows[p[0]][p[1]] / ns[p[0]]:.3f>>$ and $<<rows[p[0] + 1][p[1]]>> / <<ns[p[0] + 1]>> = <<rows[p[0] + 1][p[1]] / ns[p[0] + 1]:.3f>>$.
      feedback:
        ja: 年齢層によって回答者の数が違うので、人数のままでは比べられない。それぞれの行の計で割る。
        en: The groups differ in size, so counts cannot be compared. Divide each by its row's total.
    - each: i in range(4)
      group: tail
      right:
        ja: <<names[i]>>で 5 日以上見た人の割合は、約 <<100 * sum(rows[i][5:]) / ns[i]:.0f>>% である。
        en: About <<100 * sum(rows[i][5:]) / ns[i]:.0f>>% of those aged <<names[i]>> watched on 5 days or more.
      wrong:
        ja: <<names[i]>>で 5 日以上見た人の割合は、約 <<100 * sum(rows[i][6:]) / ns[i]:.0f>>% である。
        en: About <<100 * sum(rows[i][6:]) / ns[i]:.0f>>% of those aged <<names[i]>> watched on 5 days or more.
      mistake: boundary-miscounted
      why:
        ja: 5、6、7 日の人数を足して、$(<<rows[i][5:]:sum>>) / <<ns[i]>> = <<sum(rows[i][5:]) / ns[i]:.2f>>$ である。
        en: The columns for 5, 6 and 7 give $(<<rows[i][5:]:sum>>) / <<ns[i]>> = <<sum(rows[i][5:]) / ns[i]:.2f>>$.
      feedback:
        ja: 「5 日以上」は、ちょうど 5 日の <<rows[i][5]>> 人を含む。5 日までの累積度数を全体から引くと、この人たちが抜ける。
        en: Five or more includes the <<rows[i][5]>> at exactly 5. Taking the running total at 5 from the whole loses them.
solution:
  - ja: 表の数は日数ではなく人数である。割合は、人数をその行の計で割って求める。中央値と第1四分位数は、0 日から人数を足していき、計の半分と 4 分の 1 を初めて超える列の日数である。
    en: The cells are numbers of people, not days. A share is a count over its row's total. For the median or first quartile, add the counts from 0 days until they first pass a half or a quarter of the total.
