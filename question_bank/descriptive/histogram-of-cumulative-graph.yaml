topic: descriptive.frequency-table
level: 2
terms: [累積度数グラフ, 累積相対度数, 相対度数]
words:
  score:
    ja: 得点
    en: score
  share:
    ja: 累積相対度数
    en: cumulative share
  people:
    ja: 人数
    en: people
draw:
  base: shuffle([1, 2, 4, 5, 8])
  unit: choice([2, 3, 4])
  swaps: sample([[0, 1, 2, 3, 4], [1, 0, 2, 3, 4], [0, 1, 2, 4, 3], [1, 0, 2, 4, 3], [0, 2, 1, 3, 4], [0, 2, 1, 4, 3], [1, 2, 0, 3, 4], [2, 0, 1, 4, 3]], 5)
given:
  counts: '[unit * base[i] for i in swaps[0]]'
  others: '[[unit * base[i] for i in s] for s in swaps[1:]]'
steps:
  edges: range(0, 101, 20)
  n: sum(counts)
  top: '[0, n / 2]'
text:
  ja: |
    次の図は、<<n>> 人の試験の得点の累積相対度数グラフである（架空のデータ）。
    <<cumulative(edges, counts, relative=true, values=true, x_label=score, y_label=share)>>
    このデータのヒストグラムとして、最も適切なものを一つ選べ。
  en: |
    The graph shows the cumulative relative frequencies of <<n>> test scores (fictitious data).
    <<cumulative(edges, counts, relative=true, values=true, x_label=score, y_label=share)>>
    Which is the histogram of these data?
answer:
  chart: histogram(edges, counts, y_range=top, x_label=score, y_label=people)
mistakes:
  chart-misread:
    value: histogram(edges, others[0], y_range=top, x_label=score, y_label=people)
    why:
      ja: この図の累積相対度数は <<cumsum(shares(others[0]))>> となる。
      en: Its cumulative shares would be <<cumsum(shares(others[0]))>>.
  chart-misread#2:
    value: histogram(edges, others[1], y_range=top, x_label=score, y_label=people)
    why:
      ja: この図の累積相対度数は <<cumsum(shares(others[1]))>> となる。
      en: Its cumulative shares would be <<cumsum(shares(others[1]))>>.
  chart-misread#3:
    value: histogram(edges, others[2], y_range=top, x_label=score, y_label=people)
    why:
      ja: この図の累積相対度数は <<cumsum(shares(others[2]))>> となる。
      en: Its cumulative shares would be <<cumsum(shares(others[2]))>>.
  chart-misread#4:
    value: histogram(edges, others[3], y_range=top, x_label=score, y_label=people)
    why:
      ja: この図の累積相対度数は <<cumsum(shares(others[3]))>> となる。
      en: Its cumulative shares would be <<cumsum(shares(others[3]))>>.
solution:
  ja: |
    累積相対度数の増分が相対度数で、それに <<n>> を掛けると度数になる。グラフの傾きが急な階級ほど、柱は高い。
    | 階級の上端 | <<edges[1:]>> |
    | 相対度数 | <<shares(counts):.2f>> |
    | 度数 | <<counts>> |
  en: |
    Each rise is a relative frequency, and <<n>> times that is the frequency. The steeper the graph, the taller the column.
    | Upper limit | <<edges[1:]>> |
    | Relative frequency | <<shares(counts):.2f>> |
    | Frequency | <<counts>> |
