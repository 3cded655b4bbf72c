title: {ja: 累積相対度数グラフからヒストグラム, en: Histogram from a cumulative graph}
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
      ja: この図の度数を左から足して <<n>> で割ると <<cumsum(shares(others[0]))>> となり、問題のグラフと合わない。グラフの上がり幅を階級ごとに読む。
      en: Its running totals, divided by <<n>>, are <<cumsum(shares(others[0]))>>, which do not match the graph. Read the rise over each class.
  chart-misread#2:
    value: histogram(edges, others[1], y_range=top, x_label=score, y_label=people)
    why:
      ja: この図の度数を左から足して <<n>> で割ると <<cumsum(shares(others[1]))>> となり、問題のグラフと合わない。グラフの上がり幅を階級ごとに読む。
      en: Its running totals, divided by <<n>>, are <<cumsum(shares(others[1]))>>, which do not match the graph. Read the rise over each class.
  chart-misread#3:
    value: histogram(edges, others[2], y_range=top, x_label=score, y_label=people)
    why:
      ja: この図の度数を左から足して <<n>> で割ると <<cumsum(shares(others[2]))>> となり、問題のグラフと合わない。グラフの上がり幅を階級ごとに読む。
      en: Its running totals, divided by <<n>>, are <<cumsum(shares(others[2]))>>, which do not match the graph. Read the rise over each class.
  chart-misread#4:
    value: histogram(edges, others[3], y_range=top, x_label=score, y_label=people)
    why:
      ja: この図の度数を左から足して <<n>> で割ると <<cumsum(shares(others[3]))>> となり、問題のグラフと合わない。グラフの上がり幅を階級ごとに読む。
      en: Its running totals, divided by <<n>>, are <<cumsum(shares(others[3]))>>, which do not match the graph. Read the rise over each class.
solution:
  - ja: 累積相対度数グラフの高さは、その点数未満の人の割合である。1 つの階級でグラフが上がった分がその階級の割合なので、傾きが急な階級ほど柱は高い。
    en: The graph's height is the share who scored below that mark. Its rise over a class is that class's share, so the steeper the graph, the taller the column.
  - ask: {ja: 各階級の相対度数はいくらか。, en: 'What is each class''s relative frequency?'}
    ja: 隣り合う累積相対度数の差をとる。
    en: Take differences of neighbouring cumulative shares.
    work: |
      | [[階級の上端|Upper limit]] | <<edges[1:]>> |
      | [[累積相対度数|Cumulative]] | <<cumsum(shares(counts)):.2f>> |
      | [[相対度数|Relative frequency]] | <<shares(counts):.2f>> |
  - ja: 相対度数に人数 <<n>> を掛けると、度数は左から <<counts>> である。柱の高さがこの順の図を選ぶ。
    en: Multiplying by <<n>> gives the frequencies <<counts>> from the left. Choose the histogram with those heights.
