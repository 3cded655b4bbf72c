title: {ja: 一時的な変動の移動平均, en: Moving average of a one-off movement}
topic: timeseries.moving-average
level: 2
terms: [移動平均, 平滑化, 不規則変動]
given:
  base: integer(80, 200, 10)
  peak: base + choice([-60, -45, 45, 60])
  p: integer(8, 10)
  k: choice([3, 5])
steps:
  h: peak - base
  xs: '[peak if i == p else base for i in range(1, 18)]'
  ts: range(4, 15)
  w: (k - 1) / 2
  other: 8 - k
  v: (other - 1) / 2
  span: '[base - 5, base + 25] if h > 0 else [base - 25, base + 5]'
text:
  ja: |
    第 1 期から第 17 期までの架空の時系列がある。第 <<p>> 期の値だけが <<peak>> で、他の期の値はすべて <<base>> である。
    各期を中心とする <<k>> 項移動平均を、第 4 期から第 14 期まで描いた図として、最も適切なものを一つ選べ。
  en: |
    A fictitious series runs from period 1 to 17. Its value is <<peak>> in period <<p>> and <<base>> in every other period.
    Which chart shows the <<k>>-term moving average centred on each period, for periods 4 to 14?
answer:
  chart: series(ts, [mean(xs[i - 1 - w:i + w]) for i in ts], y_range=span)
mistakes:
  window-misplaced:
    value: series(ts, [base + h / k * (0 <= i - p and i - p < k) for i in ts], y_range=span)
    why:
      ja: これは当期までの <<k>> 期の平均で、山や谷が遅れて現れる。前後 <<w>> 期ずつをとる。
      en: That averages the <<k>> periods ending at each period, so the effect comes late. Take <<w>> on each side.
  window-misplaced#2:
    value: series(ts, [base + h / k * (0 <= p - i and p - i < k) for i in ts], y_range=span)
    why:
      ja: これは当期からの <<k>> 期の平均で、山や谷が早く現れる。前後 <<w>> 期ずつをとる。
      en: That averages the <<k>> periods starting at each period, so the effect comes early. Take <<w>> on each side.
  wrong-n:
    value: series(ts, [base + h / other * (abs(i - p) <= v) for i in ts], y_range=span)
    why:
      ja: 変動が <<other>> 期に広がっており、<<other>> 項移動平均の図である。<<k>> 項なら <<k>> 期に広がる。
      en: The movement covers <<other>> periods, as in a <<other>>-term average. With <<k>> terms it covers <<k>>.
  wrong-n#2:
    value: series(ts, [base + h / other * (0 <= i - p and i - p < other) for i in ts], y_range=span)
    why:
      ja: これは当期までの <<other>> 期の平均で、項数も位置も違う。
      en: That averages the <<other>> periods ending at each period; both length and position are wrong.
  smoothing-misread:
    value: series(ts, [base + h / k * (i == p) for i in ts], y_range=span)
    why:
      ja: この図は第 <<p>> 期だけを平均に置き換えている。第 <<p>> 期の値は、前後の期の移動平均にも入る。
      en: This averages at period <<p>> alone, but its value also enters the averages of its neighbours.
solution:
  - ja: 各期を中心とする移動平均は、その期と、前後の同じ数の期の値を平均したものである。1 つだけ違う値が、どの期の平均に入るかを考える。
    en: A centred moving average is the mean of a period and equally many on each side. Ask which of the averages include the one unusual value.
  - ask: {ja: 第 <<p>> 期の値は、どの期の移動平均に入るか。, en: 'Which averages include period <<p>>?'}
    ja: <<k>> 項なら前後 <<w>> 期ずつを含むので、第 <<p - w>> 期から第 <<p + w>> 期までの移動平均に入る。
    en: With <<k>> terms each average reaches <<w>> either side, so it enters those for periods <<p - w>> to <<p + w>>.
  - ask: {ja: それらの期の移動平均はいくらか。, en: 'What is the average in those periods?'}
    ja: どれも、<<base>> が <<k - 1>> 個と <<peak>> が 1 個の平均である。
    en: Each is the mean of <<k - 1>> values of <<base>> and one of <<peak>>.
    work: $$\frac{<<k - 1>> \times <<base>> + <<peak>>}{<<k>>} = <<base + h / k>>$$
  - ja: 他の期は <<base>> のままである。一時的な変動は、大きさが $1/<<k>>$ になり、<<k>> 期に広がる。
    en: The others stay at <<base>>. A one-off movement shrinks to $1/<<k>>$ of its size and spreads over <<k>> periods.
    work: <<lines(ts, [xs[3:14], [mean(xs[i - 1 - w:i + w]) for i in ts]], names=legend)>>
words:
  legend: [{ja: 原系列, en: series}, {ja: 移動平均, en: moving average}]
