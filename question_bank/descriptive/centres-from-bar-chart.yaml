title: {ja: 棒グラフから平均値・中央値・最頻値, en: 'Mean, median and mode from a bar chart'}
topic: descriptive.center
level: 1
terms: [平均値, 中央値, 最頻値]
words:
  homes:
    ja: 世帯数
    en: households
  persons:
    ja: 世帯人員（人）
    en: household size
  names: ['1', '2', '3', '4', '5', '6']
given:
  counts: '[1 + c for c in multinomial(choice([34, 44, 74]), choice([[9, 6, 5, 4, 2, 1], [4, 8, 5, 6, 2, 1], [6, 5, 4, 8, 2, 1]]))]'
steps:
  xs: range(1, 7)
  n: sum(counts)
  cum: cumsum(counts)
  med: 1 + sum(c < n / 2 for c in cum)
  top: 1 + index(counts, max(counts))
  m: dot(xs, counts) / n
require:
  - count(counts, max(counts)) == 1 and count(cum, n / 2) == 0 and med != top
text:
  ja: |
    次の棒グラフは、<<n>> 世帯の世帯人員の分布である（架空のデータ）。
    <<bars(names, counts, x_label=homes, y_label=persons)>>
    世帯人員の平均値は（ア）、中央値は（イ）、最頻値は（ウ）である。（ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    The bar chart shows the sizes of <<n>> households (fictitious data).
    <<bars(names, counts, x_label=homes, y_label=persons)>>
    The mean size is (a), the median (b) and the mode (c). Which combination fills the blanks?
answer:
  blanks:
    - number: m
      digits: 2
      range: [1, 6]
      mistakes:
        n-minus-1-for-n:
          value: dot(xs, counts) / (n - 1)
          why:
            ja: 人数の合計を $n - 1$ で割ると $<<dot(xs, counts)>> / <<n - 1>> = <<this>>$ になる。平均値は世帯数 <<n>> そのもので割る。
            en: Dividing the total by $n - 1$ gives $<<dot(xs, counts)>> / <<n - 1>> = <<this>>$. A mean divides by the count itself, <<n>>.
        term-dropped:
          value: dot(xs[:5], counts[:5]) / n
          why:
            ja: 6 人の世帯を合計から落とすと $<<dot(xs[:5], counts[:5])>> / <<n>> = <<this>>$ になる。6 本の棒をすべて足す。
            en: Leaving the households of 6 out of the sum gives $<<dot(xs[:5], counts[:5])>> / <<n>> = <<this>>$. Add all six bars.
        wrong-denominator:
          value: dot(xs, counts) / (n - counts[0])
          why:
            ja: 1 人の世帯を分母から落とすと $<<dot(xs, counts)>> / <<n - counts[0]>> = <<this>>$ になる。世帯数は、6 本の棒の合計の <<n>> である。
            en: Leaving those who live alone out of the count gives $<<dot(xs, counts)>> / <<n - counts[0]>> = <<this>>$. All six bars make <<n>> households.
        weights-ignored:
          value: 3.5
          why:
            ja: 世帯数を考えずに 1 から 6 を平均すると $21 / 6 = <<this>>$ になる。各値に世帯数を掛けてから足す。
            en: The plain mean of 1 to 6 is $21 / 6 = <<this>>$. Multiply each size by its households first.
    - number: med
      digits: 0
      range: [1, 6]
      mistakes:
        centres-confused:
          value: top
          why:
            ja: <<this>> は棒が最も長い値、つまり最頻値である。中央値は、累積度数が初めて半数を超える値である。
            en: <<this>> has the longest bar, so it is the mode. The median is where the running total first passes half.
        off-by-one:
          value: med - 1
          why:
            ja: <<this>> 人までの累積度数は <<cum[med - 2]>> で、まだ半数の <<n / 2>> に届かない。中央値は次の値である。
            en: Up to size <<this>> the running total is <<cum[med - 2]>>, short of half, <<n / 2>>. The median is the next value.
        off-by-one#2:
          value: med + 1
          why:
            ja: <<this>> は 1 つ行き過ぎである。<<med>> 人までの累積度数 <<cum[med - 1]>> が、すでに半数の <<n / 2>> を超えている。
            en: <<this>> is one too far. The running total at <<med>>, <<cum[med - 1]>>, has already passed half, <<n / 2>>.
    - number: top
      digits: 0
      range: [1, 6]
      mistakes:
        centres-confused:
          value: med
          why:
            ja: <<this>> は真ん中の順位の値、つまり中央値である。最頻値は棒が最も長い値である。
            en: <<this>> is the value of middle rank, the median. The mode is the value with the longest bar.
solution:
  - ja: 棒の長さは、その値が何回現れるか（度数）を表す。平均値は合計を個数で割った値、中央値は小さい順に並べた真ん中の値、最頻値は最も多く現れる値である。
    en: A bar's length is how often its value occurs. The mean is the total over the count, the median is the middle value in order, and the mode is the commonest value.
  - ask: {ja: 全世帯の人数の合計はいくらか。, en: 'How many people are there in all?'}
    ja: 棒ごとに、世帯人員に世帯数を掛けて足す。
    en: For each bar multiply the size by the households, and add.
    work: $$<<[x * c for x, c in zip(xs, counts)]:sum>> = <<dot(xs, counts)>>$$
  - ask: {ja: 平均値はいくらか。, en: 'What is the mean?'}
    ja: 合計を世帯数で割ると、平均値になる。
    en: The total over the number of households is the mean.
    work: $$<<dot(xs, counts)>> / <<n>> = <<answer[0]>>$$
  - ask: {ja: 真ん中の順位の世帯は何人の世帯か。, en: 'What size is the household of middle rank?'}
    ja: 度数を順に足した累積度数は <<cum>> である。真ん中の <<n / 2>> 番目と <<n / 2 + 1>> 番目はともに <<med>> 人の世帯なので、中央値は <<answer[1]>> である。
    en: The running totals are <<cum>>. The middle ranks, <<n / 2>> and <<n / 2 + 1>>, are both households of <<med>>, so the median is <<answer[1]>>.
  - ja: 最も長い棒は <<top>> 人の <<max(counts)>> 世帯なので、最頻値は <<top>> である。左右対称でない分布では、このように 3 つの代表値が食い違う。
    en: The longest bar, <<max(counts)>> households, is at <<top>>, the mode. In a lopsided distribution the three centres can differ like this.
