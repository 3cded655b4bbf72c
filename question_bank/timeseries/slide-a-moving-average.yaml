title: {ja: 移動平均を先へ進める, en: Sliding a moving average forward}
topic: timeseries.moving-average
level: 2
terms: [移動平均, 平滑化, 季節変動]
reading: true
data: {seattle: seattle-monthly.csv}
words:
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
draw:
  first: integer(0, 2)
  rows: seattle[12 * first:12 * first + 24]
  at: integer(1, 11)
given:
  y: rows[0].year
  old: '[round(r.precipitation) for r in rows[:12]]'
  new: '[round(r.precipitation) for r in rows[12:]]'
  m: at
  end: at + integer(1, min(5, 12 - at))
  ma: round((sum(old[m:]) + sum(new[:m])) / 12, 2)
steps:
  k: end - m
  enter: sum(new[m:end])
  leave: sum(old[m:end])
  value: ma + (enter - leave) / 12
require:
  - abs(enter - leave) >= 12 and leave >= 12 and enter >= 12
  - round(value, 1) == round((sum(old[end:]) + sum(new[:end])) / 12, 1)
text:
  - ja: 次の表は、シアトルの月別の降水量（mm、整数に四捨五入）である。
    en: The table shows monthly precipitation in Seattle (mm, rounded to whole numbers).
  - |
    | [[月|Month]] | <<range(1, 7)>> |
    | <<y>> | <<old[:6]>> |
    | <<y + 1>> | <<new[:6]>> |

    | [[月|Month]] | <<range(7, 13)>> |
    | <<y>> | <<old[6:]>> |
    | <<y + 1>> | <<new[6:]>> |
  - ja: 季節変動を除くため、各月について、その月までの 12 か月の平均（後方移動平均）をとる。<<y + 1>> 年 <<m>> 月の移動平均は <<ma>> mm である。同じ年の <<end>> 月の移動平均（mm）はいくらか。最も適切なものを一つ選べ。
    en: To remove the seasons, each month is given the mean of the 12 months that end with it (a trailing moving average). For <<months[m - 1]>> <<y + 1>> this is <<ma>> mm. What is it for <<months[end - 1]>> of that year?
answer:
  number: value
  digits: 1
  range: '[min(concat(old, new)), max(concat(old, new))]'
mistakes:
  term-dropped:
    value: ma + enter / 12
    why:
      ja: 新しく入る値を足しただけで、期間から外れる <<leave>> mm を引いていない。
      en: The new values were added, but the <<leave>> mm that leaves was not subtracted.
      work: $$<<ma>> + <<enter>> / 12 = <<this>>$$
  term-dropped#2:
    value: ma - leave / 12
    why:
      ja: 期間から外れる値を引いただけで、新しく入る <<enter>> mm を足していない。
      en: The old values were removed, but the <<enter>> mm that enters was not added.
      work: $$<<ma>> - <<leave>> / 12 = <<this>>$$
  sign-reversed:
    value: ma - (enter - leave) / 12
    why:
      ja: 入る値と外れる値が逆である。<<y + 1>> 年の値を足し、<<y>> 年の値を引く。
      en: What enters and what leaves were swapped. Add the values of <<y + 1>> and subtract those of <<y>>.
      work: $$<<ma>> + (<<leave>> - <<enter>>) / 12 = <<this>>$$
  division-forgotten:
    value: ma + enter - leave
    why:
      ja: 合計の変化を、そのまま平均に足している。12 で割ってから足す。
      en: The change in the total was added straight to the mean. Divide it by 12 first.
      work: $$<<ma>> + <<enter>> - <<leave>> = <<this>>$$
  off-by-one:
    value: ma + (enter - sum(old[m - 1:end - 1])) / 12
    why:
      ja: 外す月が 1 か月早い。<<y>> 年 <<m>> 月は元の 12 か月に入っておらず、外れるのは <<m + 1>> 月からである。
      en: The months removed are one too early. <<months[m - 1]>> <<y>> is not in the original 12; removal starts with <<months[m]>>.
      work: $$<<ma>> + (<<enter>> - <<sum(old[m - 1:end - 1])>>) / 12 = <<this>>$$
  stopped-early:
    value: ma + (new[end - 1] - old[end - 1]) / 12
    when: k > 1
    why:
      ja: <<end>> 月の値だけを入れ替えている。<<m + 1>> 月から <<end>> 月までの <<k>> か月分を入れ替える。
      en: Only <<months[end - 1]>> was exchanged. Exchange all <<k>> months from <<months[m]>>.
      work: $$<<ma>> + (<<new[end - 1]>> - <<old[end - 1]>>) / 12 = <<this>>$$
  weights-ignored:
    value: (ma + new[end - 1]) / 2
    why:
      ja: 元の移動平均と <<end>> 月の値を、同じ重みで平均している。1 か月の値の重みは 1/12 である。
      en: The old average and the value for <<months[end - 1]>> were given equal weight. One month weighs 1/12.
      work: $$(<<ma>> + <<new[end - 1]>>) / 2 = <<this>>$$
  window-misplaced:
    value: mean(new[:end])
    when: end < 12
    why:
      ja: <<y + 1>> 年の 1 月から <<end>> 月までの平均である。前年の分も含めて 12 か月を平均する。
      en: That averages <<y + 1>> from January to <<months[end - 1]>>. Reach back into the year before for 12 months.
      work: $$<<sum(new[:end])>> / <<end>> = <<this>>$$
  wrong-n:
    value: (12 * ma + enter) / (12 + k)
    why:
      ja: 古い月を外さず、<<12 + k>> か月を平均している。期間は 12 か月に保つ。
      en: No old month was dropped, so this averages <<12 + k>> months. Keep the window at 12.
      work: $$(12 \times <<ma>> + <<enter>>) / <<12 + k>> = <<this>>$$
solution:
  - ja: 移動平均を 1 か月進めると、新しい月が 1 つ入り、最も古い月（1 年前の同じ月）が 1 つ外れる。12 個を足し直さなくても、入れ替わる値だけで計算できる。
    en: Each step forward takes in one new month and drops the oldest, the same month a year before. So only the values exchanged are needed.
  - ask: {ja: 12 か月の合計はどれだけ変わるか。, en: 'By how much does the 12-month total change?'}
    ja: <<m + 1>> 月からの <<k>> か月分について、<<y + 1>> 年の値が入り、<<y>> 年の値が外れる。
    en: For the months after <<months[m - 1]>>, up to <<months[end - 1]>>, the values of <<y + 1>> enter and those of <<y>> leave.
    work: $$(<<new[m:end]:sum>>) - (<<old[m:end]:sum>>) = <<enter - leave>>$$
  - ja: 平均の変化は、合計の変化の 12 分の 1 である。移動平均は <<answer>> mm になる。同じ月どうしが入れ替わるので、季節による違いは移動平均を動かさない。
    en: The mean changes by a twelfth of that, to <<answer>> mm. Each month is replaced by the same month a year later, so the seasons do not move the average.
    work: $$<<ma>> + <<enter - leave>> / 12 = <<answer>>$$
