title: {ja: 分布の形とヒストグラム, en: Naming the shape of a histogram}
topic: descriptive.graphs
level: 1
terms: [ヒストグラム, 右に裾が長い, 左に裾が長い, 対称, ベル型, 一様, 単峰, 多峰]
stories:
  - kind: 0
    said:
      ja: 単峰で、右に裾が長い
      en: unimodal and right-skewed
  - kind: 1
    said:
      ja: 単峰で、左に裾が長い
      en: unimodal and left-skewed
  - kind: 2
    said:
      ja: ほぼ左右対称で単峰のベル型である
      en: unimodal, roughly symmetric and bell-shaped
  - kind: 3
    said:
      ja: ほぼ左右対称だが、深い谷で隔てられた多峰である
      en: roughly symmetric but multimodal, with a deep trough
  - kind: 4
    said:
      ja: 目立った峰がなく、ほぼ一様である
      en: roughly uniform, with no clear peak
words:
  looks:
    - ja: 峰が左にあり、値の大きい側へ裾が伸びる図は、右に裾が長い分布である。
      en: A peak on the left with a tail towards large values is right-skewed.
    - ja: 峰が右にあり、値の小さい側へ裾が伸びる図は、左に裾が長い分布である。
      en: A peak on the right with a tail towards small values is left-skewed.
    - ja: 中央の 1 つの峰から両側へ同じように低くなる図は、ベル型の分布である。
      en: One central peak that falls away evenly on both sides is bell-shaped.
    - ja: 離れた峰が 2 つある図は多峰の分布で、異なる集団の混在が疑われる。
      en: Two separate peaks make it multimodal, which suggests a mixture of groups.
    - ja: 柱の高さがほぼそろった図は、一様な分布である。
      en: Columns of nearly equal height make it uniform.
draw:
  bases: '[[14, 30, 22, 13, 8, 4, 2, 1, 0], [0, 1, 2, 4, 8, 13, 22, 30, 14], [0, 3, 10, 20, 28, 20, 10, 3, 0], [3, 14, 23, 7, 1, 7, 22, 14, 3], [11, 10, 11, 10, 10, 11, 10, 11, 10]]'
given:
  shapes: '[[b + e for b, e in zip(row, shuffle([1, 1, 1, 1, 1, 1, 0, 0, 0]))] for row in bases]'
  rest: '[i for i in range(5) if i != kind]'
  shown: kind
steps:
  edges: range(0, 91, 10)
text:
  ja: 架空の 100 個の測定値の分布は、<<said>>。そのヒストグラムとして、最も適切なものを一つ選べ。
  en: The distribution of 100 fictitious measurements is <<said>>. Which is its histogram?
answer:
  chart: histogram(edges, shapes[shown], y_range=[0, 40])
mistakes:
  skew-reversed:
    value: histogram(edges, shapes[rest[0]], y_range=[0, 40])
    when: shown < 2
    why:
      ja: <<looks[rest[0]]>>探すのは「<<said>>」という分布である。
      en: <<looks[rest[0]]>> The one wanted is <<said>>.
  chart-misread:
    value: histogram(edges, shapes[rest[0]], y_range=[0, 40])
    when: shown >= 2
    why:
      ja: <<looks[rest[0]]>>探すのは「<<said>>」という分布である。
      en: <<looks[rest[0]]>> The one wanted is <<said>>.
  chart-misread#2:
    value: histogram(edges, shapes[rest[1]], y_range=[0, 40])
    why:
      ja: <<looks[rest[1]]>>探すのは「<<said>>」という分布である。
      en: <<looks[rest[1]]>> The one wanted is <<said>>.
  chart-misread#3:
    value: histogram(edges, shapes[rest[2]], y_range=[0, 40])
    why:
      ja: <<looks[rest[2]]>>探すのは「<<said>>」という分布である。
      en: <<looks[rest[2]]>> The one wanted is <<said>>.
  chart-misread#4:
    value: histogram(edges, shapes[rest[3]], y_range=[0, 40])
    why:
      ja: <<looks[rest[3]]>>探すのは「<<said>>」という分布である。
      en: <<looks[rest[3]]>> The one wanted is <<said>>.
solution:
  - ja: 分布の形は、峰（柱が高く盛り上がった所）の数と、裾（低い柱が続く部分）の向きで言い表す。「右」「左」は、峰ではなく裾の側を指す。
    en: A shape is described by its peaks, where the columns rise, and its tails, where low columns trail off. Right and left name the side of the tail, not of the peak.
  - ask: {ja: 峰はいくつで、どこにあるはずか。, en: 'How many peaks should there be, and where?'}
    ja: <<looks[shown]>>
    en: <<looks[shown]>>
  - ja: この形に合うのは、度数が左から <<shapes[shown]>> の図である。
    en: The histogram of that shape has the counts <<shapes[shown]>> from the left.
