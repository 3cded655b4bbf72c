title: {ja: 前日の天気と雨の確率, en: Rain and the weather of the day before}
topic: probability.conditional
level: 2
terms: [条件付き確率, 全確率の公式, 事象の独立, 乗法定理]
reading: true
data: {daily: seattle-daily.csv}
draw:
  span: integer(4, 9)
given:
  m0: integer(1, 13 - span)
  m1: m0 + span - 1
  d0: choice([1, 6, 11, 16, 21])
  counts: '[[sum(r.wet_day_before == y and lo <= r.precipitation < hi for r in days) for lo, hi in [[0, 0.05], [0.05, 1], [1, 10], [10, 999]]] for days in [[r for r in daily if m0 <= r.month <= m1 and (r.month > m0 or r.day >= d0)]] for y in [1, 0]]'
steps:
  a: counts[0][2] + counts[0][3]
  b: counts[0][0] + counts[0][1]
  c: counts[1][2] + counts[1][3]
  d: counts[1][0] + counts[1][1]
  n: a + b + c + d
  p: a / (a + b)
  q: c / (c + d)
  w: (a + c) / n
  two: p * p + (1 - p) * q
require:
  - a >= 4 and p - q > 0.12
words:
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  next: [{ja: 翌日 雨, en: Day 1 wet}, {ja: 翌日 雨なし, en: Day 1 dry}]
  then: [{ja: 2 日後 雨, en: Day 2 wet}, {ja: 2 日後 雨なし, en: Day 2 dry}]
  sets: [{ja: 前日が雨, en: Day before wet}, {ja: 当日が雨, en: Day wet}]
text:
  - ja: 次の表は、米国シアトルの 2015 年 <<m0>> 月 <<d0>> 日から <<m1>> 月末までの <<n>> 日を、前日の天気と当日の降水量（mm）で分けた日数である。ここでは、降水量が 1.0 mm 以上の日を「雨の日」とよぶ。
    en: The table sorts the <<n>> days from <<d0>> <<months[m0 - 1]>> to the end of <<months[m1 - 1]>> 2015 in Seattle by the weather of the day before and the day's own precipitation (mm). Here a day is called wet if it had 1.0 mm or more.
  - |
    | [[前日|Day before]] | 0.0 | 0.1-0.9 | 1.0-9.9 | [[10.0 以上|10.0 or more]] |
    | [[雨の日|Wet]] | <<counts[0]>> |
    | [[それ以外|Not wet]] | <<counts[1]>> |
parts:
  - level: 1
    text: {ja: この期間から無作為に 1 日を選ぶ。前日が雨の日であったとき、当日も雨の日である確率はいくらか。最も適切なものを一つ選べ。, en: 'One of these days is chosen at random. Given that the day before was wet, what is the probability that it is wet too?'}
    answer: {number: p, digits: 3, range: [0, 1]}
    mistakes:
      joint-for-conditional:
        value: a / n
        why: {ja: 全日数で割った $<<a>>/<<n>> = <<this>>$ は、2 日とも雨の確率である。前日が雨の <<a + b>> 日で割る。, en: '$<<a>>/<<n>> = <<this>>$ is the chance that both are wet. Divide by the <<a + b>> days after a wet one.'}
      conditioning-ignored:
        value: w
        why: {ja: $<<a + c>>/<<n>> = <<this>>$ は、前日の天気を使わないときの確率である。上の行だけを見る。, en: '$<<a + c>>/<<n>> = <<this>>$ ignores the day before. Use only the top row.'}
      wrong-cell:
        value: q
        why: {ja: $<<c>>/<<c + d>> = <<this>>$ は、前日が雨でない行の値である。, en: '$<<c>>/<<c + d>> = <<this>>$ comes from the row for a day before that was not wet.'}
      complement-forgotten:
        value: 1 - p
        why: {ja: $<<b>>/<<a + b>> = <<this>>$ は、当日が雨の日でない確率である。, en: '$<<b>>/<<a + b>> = <<this>>$ is the chance that the day is not wet.'}
      boundary-miscounted:
        value: (a + counts[0][1]) / (a + b)
        why: {ja: '0.1〜0.9 mm の日も含めると $<<a + counts[0][1]>>/<<a + b>> = <<this>>$ になる。雨の日は 1.0 mm 以上である。', en: 'Including 0.1-0.9 mm gives $<<a + counts[0][1]>>/<<a + b>> = <<this>>$. A wet day has 1.0 mm or more.'}
      case-missed:
        value: counts[0][2] / (a + b)
        why: {ja: '1.0〜9.9 mm の列だけでは $<<counts[0][2]>>/<<a + b>> = <<this>>$ になる。10.0 mm 以上も足す。', en: 'The column for 1.0-9.9 mm alone gives $<<counts[0][2]>>/<<a + b>> = <<this>>$. Add 10.0 mm or more.'}
      odds-for-probability:
        value: a / b
        why: {ja: $<<a>>/<<b>> = <<this>>$ は、雨の日とそれ以外の日の比である。行の合計で割る。, en: '$<<a>>/<<b>> = <<this>>$ is wet days over the others. Divide by the row total.'}
      wrong-quantity:
        value: (a + d) / n
        why: {ja: $(<<a>> + <<d>>)/<<n>> = <<this>>$ は、雨かどうかが前日と同じ日の割合である。雨でない日が続く場合は含めない。, en: '$(<<a>> + <<d>>)/<<n>> = <<this>>$ is the share of days that match the day before. Two dry days do not count.'}
    solution:
      - ja: 条件の「前日が雨の日」に当たる行だけを見て、その中で当日も雨の日である割合を求める。
        en: Look only at the row for the condition, a wet day before, and find the share of it that is wet too.
      - ask: {ja: その行の合計と、そのうち雨の日は何日か。, en: 'How many days are in that row, and how many are wet?'}
        ja: 前日が雨の日の行は合計 <<a + b>> 日で、そのうち当日も 1.0 mm 以上の日は右の 2 列の $<<counts[0][2]>> + <<counts[0][3]>> = <<a>>$ 日である。
        en: The row for a wet day before totals <<a + b>>, and its two right-hand columns give $<<counts[0][2]>> + <<counts[0][3]>> = <<a>>$ wet days.
        work: <<venn(sets, [b, c, a, d], [2])>>
      - ja: 確率は $<<a>>/<<a + b>> = <<answer>>$ である。全体での割合 <<w:.3f>> より高く、雨の翌日は雨が多かった。
        en: The probability is $<<a>>/<<a + b>> = <<answer>>$. That is above the overall <<w:.3f>>, so wet days tended to follow wet days.
  - topic: probability.independence
    text: {ja: 前日が雨の日である割合と、当日が雨の日である割合は表のままで、両者が独立であったとする。このとき、前日も当日も雨の日である日は何日と見込まれるか。最も適切なものを一つ選べ。, en: 'Suppose that a wet day before and a wet day kept the shares in the table, but were independent. On how many of the days would both be expected?'}
    answer: {number: (a + b) * w, digits: 1, range: [0, n]}
    mistakes:
      wrong-quantity:
        value: a
        why: {ja: <<this>> は実際の日数である。独立な場合の日数は、2 つの割合の積から求める。, en: '<<this>> is the actual count. Under independence, use the product of the two shares.'}
      independent-for-exclusive:
        value: 0
        why: {ja: <<this>> 日になるのは排反の場合である。独立なら割合を掛ける。, en: '<<this>> would be right for exclusive events. For independent ones, multiply the shares.'}
      equally-likely-assumed:
        value: n / 4
        why: {ja: $<<n>>/4 = <<this>>$ は、雨の日の割合を 1/2 とみた値である。表の割合を使う。, en: '$<<n>>/4 = <<this>>$ takes half the days to be wet. Use the shares in the table.'}
      count-for-proportion:
        value: (a + b) * w / n
        why: {ja: $<<(a + b) / n>> \times <<w>> = <<this>>$ は確率である。全日数を掛ける。, en: '$<<(a + b) / n>> \times <<w>> = <<this>>$ is the probability. Multiply by the number of days.'}
      wrong-cell:
        value: (a + b) * q
        why: {ja: 下の行の割合を使うと $<<a + b>> \times <<c>>/<<c + d>> = <<this>>$ になる。全体での割合を使う。, en: 'The share in the bottom row gives $<<a + b>> \times <<c>>/<<c + d>> = <<this>>$. Use the overall share.'}
      case-missed:
        value: (a + b) * (counts[0][2] + counts[1][2]) / n
        why: {ja: '1.0〜9.9 mm の列だけでは $<<a + b>> \times <<counts[0][2] + counts[1][2]>>/<<n>> = <<this>>$ になる。10.0 mm 以上も足す。', en: 'The column for 1.0-9.9 mm alone gives $<<a + b>> \times <<counts[0][2] + counts[1][2]>>/<<n>> = <<this>>$. Add 10.0 mm or more.'}
      boundary-miscounted:
        value: (a + b) * (a + c + counts[0][1] + counts[1][1]) / n
        why: {ja: '0.1〜0.9 mm の日も含めると $<<a + b>> \times <<a + c + counts[0][1] + counts[1][1]>>/<<n>> = <<this>>$ になる。雨の日は 1.0 mm 以上である。', en: 'Including 0.1-0.9 mm gives $<<a + b>> \times <<a + c + counts[0][1] + counts[1][1]>>/<<n>> = <<this>>$. A wet day has 1.0 mm or more.'}
      complement-forgotten:
        value: (a + b) * (1 - w)
        why: {ja: $<<a + b>> \times <<b + d>>/<<n>> = <<this>>$ は、前日が雨で当日は雨でない日数の見込みである。, en: '$<<a + b>> \times <<b + d>>/<<n>> = <<this>>$ is the expected count of a wet day followed by a dry one.'}
      extra-square:
        value: (a + b) * w^2
        why: {ja: 雨の割合を 2 回掛けると $<<a + b>> \times <<w>>^2 = <<this>>$ になる。<<a + b>> 日は、すでに前日が雨の日である。, en: 'Using the wet share twice gives $<<a + b>> \times <<w>>^2 = <<this>>$. Those <<a + b>> days already follow a wet day.'}
    solution:
      - ja: 独立なら、両方が起こる確率はそれぞれの確率の積である。それに全日数を掛けると日数の見込みになる。
        en: For independent events, the chance of both is the product. Multiplying by the number of days gives the expected count.
      - ask: {ja: 前日が雨の日数と、当日が雨の日数はいくらか。, en: 'How many days follow a wet day, and how many are wet?'}
        ja: 前日が雨の日は上の行の合計で <<a + b>> 日、当日が雨の日は右の 2 列の合計で <<a + c>> 日である。
        en: The top row gives <<a + b>> days that follow a wet day, and the two right-hand columns give <<a + c>> wet days.
      - ja: 実際の <<a>> 日はこの見込みより多く、この期間の雨の日は続きやすかった。
        en: The actual count, <<a>>, is larger than this, so wet days came in runs in this period.
        work: $$<<n>> \times \frac{<<a + b>>}{<<n>>} \times \frac{<<a + c>>}{<<n>>} = <<answer>>$$
  - level: 3
    text: {ja: ある日が雨の日になる確率は前日が雨の日かどうかだけで決まり、表の各行での割合に等しいと仮定する。今日が雨の日であるとき、2 日後が雨の日である確率はいくらか。最も適切なものを一つ選べ。, en: 'Assume that the chance of a wet day depends only on whether the day before was wet, and equals the share in that row of the table. If today is wet, what is the probability that the day after tomorrow is wet?'}
    answer: {number: two, digits: 3, range: [0, 1]}
    mistakes:
      case-missed:
        value: p^2
        why: {ja: $<<p>>^2 = <<this>>$ は、翌日も 2 日後も雨の場合だけである。翌日が雨でない場合も足す。, en: '$<<p>>^2 = <<this>>$ is only two wet days running. Add the case of a dry day between.'}
      case-missed#2:
        value: (1 - p) * q
        why: {ja: $<<1 - p>> \times <<q>> = <<this>>$ は、翌日が雨でない場合だけである。翌日も雨の場合も足す。, en: '$<<1 - p>> \times <<q>> = <<this>>$ is only the case of a dry day between. Add the wet one.'}
      stopped-early:
        value: p
        why: {ja: <<this>> は翌日が雨の確率である。もう 1 日進める。, en: '<<this>> is the chance for tomorrow. Go one more day.'}
      weights-ignored:
        value: (p + q) / 2
        why: {ja: 単純な平均は $(<<p>> + <<q>>)/2 = <<this>>$ である。翌日の天気の確率で重みを付ける。, en: 'The plain mean is $(<<p>> + <<q>>)/2 = <<this>>$. Weight by the chances for tomorrow.'}
      conditioning-ignored:
        value: w
        why: {ja: $<<a + c>>/<<n>> = <<this>>$ は全体での割合である。今日の天気は、翌日を通して 2 日後にも影響する。, en: '$<<a + c>>/<<n>> = <<this>>$ is the overall share. Today still matters, through tomorrow.'}
      wrong-cell:
        value: p^2 + (1 - p)^2
        why: {ja: 雨でない日の後に雨になる確率を <<1 - p>> とすると $<<p>>^2 + <<1 - p>>^2 = <<this>>$ になる。下の行の <<q>> を使う。, en: 'Taking <<1 - p>> as the chance of wet after dry gives $<<p>>^2 + <<1 - p>>^2 = <<this>>$. Use <<q>>, from the bottom row.'}
      multiplied-for-added:
        value: p * q
        why: {ja: 2 つの行の割合を掛けると $<<p>> \times <<q>> = <<this>>$ になる。翌日の天気で場合を分けて足す。, en: 'Multiplying the two shares gives $<<p>> \times <<q>> = <<this>>$. Split by the weather tomorrow, and add.'}
    solution:
      - ja: 2 日後の確率は、間にある翌日の天気で変わる。翌日が雨の場合とそうでない場合に分け、枝に沿って掛けてから足す（全確率の公式）。
        en: The chance in two days depends on tomorrow. Split into a wet and a dry tomorrow, multiply along each branch, and add (the law of total probability).
      - ask: {ja: 雨の日の後と、それ以外の日の後で、雨になる確率はいくらか。, en: 'What is the chance of a wet day after a wet one, and after a dry one?'}
        ja: 各行で 1.0 mm 以上の割合をとると、雨になる確率は、雨の日の翌日が $<<a>>/<<a + b>> = <<p>>$、それ以外の日の翌日が $<<c>>/<<c + d>> = <<q>>$ である。
        en: The shares with 1.0 mm or more are $<<a>>/<<a + b>> = <<p>>$ after a wet day and $<<c>>/<<c + d>> = <<q>>$ after any other.
        work: <<tree(next, [round(p, 4), 1 - round(p, 4)], then, [[round(y, 4), 1 - round(y, 4)] for y in [p, q]], highlight=[0, 2])>>
      - ja: 2 日後が雨になる 2 本の枝を足す。翌日の確率より低く、今日の雨の影響は日がたつと薄れる。
        en: Add the two branches that end wet. It is below tomorrow's chance, as the effect of today fades.
        work: $$<<p>> \times <<p>> + <<1 - p>> \times <<q>> = <<answer>>$$
