# {chart style}
# {languages}
# {markup}
title: {ja: ヒストグラムを選ぶ, en: Choosing a histogram}    # {title}
topic: descriptive.graphs       # {topic}
level: 1                        # {level}
words:                          # {words}
  classes: [0–10, 10–20, 20–30, 30–40]
  edges: [0, 10, 20, 30, 40]
  label: {ja: 度数, en: count}
given:                          # {given}
  counts: sample(range(2, 11), 4)
text:                           # {table row}
  ja: |
    次の度数分布表のヒストグラムはどれか。
    | 階級 | <<classes>> |
    | 度数 | <<counts>> |
  en: |
    Which is the histogram of this frequency table?
    | class | <<classes>> |
    | count | <<counts>> |
answer:                         # {chart range}
  options: 5                    # {options}
  chart: histogram(edges, counts, y_range=[0, 10], y_label=label)
mistakes:                       # {wrong charts}
  direction-reversed: histogram(edges, reversed(counts), y_range=[0, 10], y_label=label)
  wrong-cell: histogram(edges, concat(counts[1:], counts[:1]), y_range=[0, 10], y_label=label)
  wrong-cell#2: histogram(edges, concat(counts[2:], counts[:2]), y_range=[0, 10], y_label=label)
  wrong-cell#3: histogram(edges, concat(counts[3:], counts[:3]), y_range=[0, 10], y_label=label)
solution:                       # {solution}
  - {ja: ヒストグラムの柱の高さは、各階級の度数である。, en: Each column of a histogram is as high as its class's count.}
  - ja: 柱の高さは左から順に <<counts>> になる。
    en: From the left, the heights are <<counts>>.
