topic: descriptive.frequency-table
level: 2
terms: [累積度数グラフ, 階級値, 度数分布表]
words:
  minutes:
    ja: 待ち時間（分）
    en: wait (minutes)
  total:
    ja: 累積度数
    en: cumulative frequency
given:
  edges: choice([range(0, 51, 10), range(0, 101, 20), range(10, 61, 10)])
  counts: '[3 + c for c in multinomial(choice([25, 35, 65]), choice([[5, 8, 4, 2, 1], [1, 2, 4, 8, 5], [2, 8, 5, 2, 1], [1, 2, 5, 8, 2]]))]'
steps:
  tab: grouped(edges, counts)
  w: edges[1] - edges[0]
  total_wait: dot(tab.midpoints, counts)
  m: total_wait / tab.n
text:
  ja: |
    次の図は、ある病院の患者 <<tab.n>> 人の待ち時間を幅 <<w>> 分の階級に分けて描いた累積度数グラフである（架空のデータ）。
    <<cumulative(edges, counts, values=true, x_label=minutes, y_label=total)>>
    階級値を用いて求めた平均値はいくらか。最も適切なものを一つ選べ。
  en: |
    This cumulative frequency graph shows the waits of <<tab.n>> patients, in classes <<w>> minutes wide (fictitious data).
    <<cumulative(edges, counts, values=true, x_label=minutes, y_label=total)>>
    What is the mean, worked from the class midpoints?
answer: {number: m, digits: 1, range: [0, inf]}
mistakes:
  class-limit-for-midpoint:
    value: m + w / 2
    why:
      ja: 階級値ではなく、各階級の上端を使っている。
      en: This uses each class's upper limit, not its midpoint.
  class-limit-for-midpoint#2:
    value: m - w / 2
    why:
      ja: 階級値ではなく、各階級の下端を使っている。
      en: This uses each class's lower limit, not its midpoint.
  cumulative-confused:
    value: weighted_mean(tab.midpoints, tab.cumulative)
    why:
      ja: 累積度数をそのまま重みにしている。差をとって度数に戻す。
      en: The running totals were used as weights. Take differences to get the frequencies.
  weights-ignored:
    value: mean(tab.midpoints)
    why:
      ja: 度数を考えずに、階級値を単純に平均している。
      en: This averages the midpoints without their frequencies.
  centres-confused:
    value: grouped_quantile(tab, 0.5)
    why:
      ja: これはグラフが総度数の半分に達する点で、中央値の近似値である。
      en: That is where the graph reaches half the total, which estimates the median.
  centres-confused#2:
    value: tab.midpoints[index(counts, max(counts))]
    why:
      ja: これは度数が最大の階級の階級値（最頻値）である。
      en: That is the midpoint of the fullest class, the mode.
  term-dropped:
    value: (total_wait - tab.midpoints[4] * counts[4]) / tab.n
    why:
      ja: 合計に最後の階級を加えていない。
      en: The last class is missing from the sum.
solution:
  ja: |
    隣り合う累積度数の差が度数、階級の中央の値が階級値である。
    | 階級値 | <<tab.midpoints>> |
    | 度数 | <<counts>> |
    階級値 × 度数を合計し、総度数で割る。
    $$\frac{<<[x * c for x, c in zip(tab.midpoints, counts)]:sum>>}{<<tab.n>>} = \frac{<<total_wait>>}{<<tab.n>>} = <<answer>>$$
  en: |
    Differences of neighbouring running totals are the frequencies.
    | Midpoint | <<tab.midpoints>> |
    | Frequency | <<counts>> |
    Add up midpoint × frequency, and divide by the total.
    $$\frac{<<[x * c for x, c in zip(tab.midpoints, counts)]:sum>>}{<<tab.n>>} = \frac{<<total_wait>>}{<<tab.n>>} = <<answer>>$$
