# The right chart of five. Any text may be a plain string, or a pair of `ja:` and `en:`.
topic: descriptive.graphs       # a topic from `toukei list`, or a name of your own
level: 1                        # 1 basic, 2 as in the exam, 3 hard
words:                          # named texts and lists
  classes: [0–10, 10–20, 20–30, 30–40]
  edges: [0, 10, 20, 30, 40]
  label: {ja: 度数, en: count}
given:                          # drawn at random; the question must print each one
  counts: sample(range(2, 11), 4)
text:                           # a list spreads across a row of a table
  ja: |
    次の度数分布表のヒストグラムはどれか。
    | 階級 | <<classes>> |
    | 度数 | <<counts>> |
  en: |
    Which is the histogram of this frequency table?
    | class | <<classes>> |
    | count | <<counts>> |
answer:                         # give all the charts the same range
  chart: histogram(edges, counts, y_range=[0, 10], y_label=label)
mistakes:                       # four or more, which must differ visibly in a terminal
  direction-reversed: histogram(edges, reversed(counts), y_range=[0, 10], y_label=label)
  wrong-cell: histogram(edges, concat(counts[1:], counts[:1]), y_range=[0, 10], y_label=label)
  wrong-cell#2: histogram(edges, concat(counts[2:], counts[:2]), y_range=[0, 10], y_label=label)
  wrong-cell#3: histogram(edges, concat(counts[3:], counts[:3]), y_range=[0, 10], y_label=label)
solution:
  ja: 柱の高さは左から順に <<counts>> である。
  en: From the left, the columns' heights are <<counts>>.
