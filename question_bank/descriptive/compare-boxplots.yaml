topic: descriptive.quartiles-boxplot
level: 2
terms: [箱ひげ図, 2つのグラフの視覚的比較, 四分位範囲]
words:
  names: [A, B]
  score:
    ja: 得点
    en: score
given:
  ns: sample([39, 59, 79, 99], 2)
  a: cumsum([integer(12, 30), integer(9, 22), integer(8, 18), integer(8, 18), integer(9, 22)])
  b: cumsum([integer(12, 30), integer(9, 22), integer(8, 18), integer(8, 18), integer(9, 22)])
  cut: integer(45, 75, 5)
steps:
  ia: a[3] - a[1]
  ib: b[3] - b[1]
  k: '[(n + 1) / 4 for n in ns]'
require:
  - max(a[4], b[4]) <= 100
text:
  ja: |
    次の箱ひげ図は、A 校 <<ns[0]>> 人と B 校 <<ns[1]>> 人の得点である（架空のデータ）。ひげは最小値と最大値まで伸ばし、四分位数は中央の値を除いた下半分・上半分の中央値とする。
    <<boxplots([a, b], names, values=true, x_label=score, x_range=[0, 100])>>
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    The box plots show fictitious scores of <<ns[0]>> pupils at school A and <<ns[1]>> at school B. Whiskers reach the extremes. Quartiles are the medians of each half, leaving out the middle value.
    <<boxplots([a, b], names, values=true, x_label=score, x_range=[0, 100])>>
    Which of the statements are correct?
answer:
  statements:
    - claim:
        ja: 四分位範囲は、A 校のほうが大きい。
        en: School A has the larger interquartile range.
      opposite:
        ja: 四分位範囲は、B 校のほうが大きい。
        en: School B has the larger interquartile range.
      holds: ia > ib
      when: ia != ib
      mistake: range-for-iqr
      why:
        ja: A 校は $<<a[3]>> - <<a[1]>> = <<ia>>$、B 校は $<<b[3]>> - <<b[1]>> = <<ib>>$ である。
        en: It is $<<a[3]>> - <<a[1]>> = <<ia>>$ at A and $<<b[3]>> - <<b[1]>> = <<ib>>$ at B.
    - claim:
        ja: 範囲は、A 校のほうが大きい。
        en: School A has the larger range.
      opposite:
        ja: 範囲は、B 校のほうが大きい。
        en: School B has the larger range.
      holds: a[4] - a[0] > b[4] - b[0]
      when: a[4] - a[0] != b[4] - b[0]
      mistake: range-for-iqr
      why:
        ja: A 校は $<<a[4]>> - <<a[0]>> = <<a[4] - a[0]>>$、B 校は $<<b[4]>> - <<b[0]>> = <<b[4] - b[0]>>$ である。
        en: It is $<<a[4]>> - <<a[0]>> = <<a[4] - a[0]>>$ at A and $<<b[4]>> - <<b[0]>> = <<b[4] - b[0]>>$ at B.
    - claim:
        ja: A 校には、<<cut>> 点以上の生徒が <<2 * k[0]>> 人以上いる。
        en: At least <<2 * k[0]>> pupils at A scored <<cut>> or more.
      holds: a[2] >= cut
      mistake: wrong-quantile
      why:
        ja: A 校の上から <<2 * k[0]>> 番目の得点は、中央値の <<a[2]>> 点である。
        en: At A the score ranked <<2 * k[0]>> from the top is the median, <<a[2]>>.
    - claim:
        ja: B 校には、<<cut + 10>> 点以上の生徒が <<k[1]>> 人以上いる。
        en: At least <<k[1]>> pupils at B scored <<cut + 10>> or more.
      holds: b[3] >= cut + 10
      mistake: wrong-quantile
      why:
        ja: B 校の上から <<k[1]>> 番目の得点は、第3四分位数の <<b[3]>> 点である。
        en: At B the score ranked <<k[1]>> from the top is the third quartile, <<b[3]>>.
    - claim:
        ja: A 校の下から <<k[0]>> 番目の得点は、B 校の下から <<2 * k[1]>> 番目の得点より 12 点以上低い。
        en: The score ranked <<k[0]>> from the bottom at A is at least 12 marks below the one ranked <<2 * k[1]>> from the bottom at B.
      holds: b[2] - a[1] >= 12
      mistake: wrong-quantile
      why:
        ja: 前者は A 校の第1四分位数 <<a[1]>> 点、後者は B 校の中央値 <<b[2]>> 点である。
        en: The first is A's first quartile, <<a[1]>>, and the second is B's median, <<b[2]>>.
    - right:
        ja: A 校の平均値は、この図だけでは求められない。
        en: The mean at A cannot be found from the plot alone.
      wrong:
        ja: A 校の平均値は <<a[2]>> 点であると、この図からわかる。
        en: The plot shows that the mean at A is <<a[2]>>.
      mistake: mean-from-boxplot
      why:
        ja: 箱の中の線は中央値であり、この図に平均値は描かれていない。
        en: The line in the box is the median; the mean is not drawn.
