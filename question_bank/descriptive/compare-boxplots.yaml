title: {ja: 2 つの箱ひげ図を比べる, en: Comparing two box plots}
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
    - claim: {ja: 四分位範囲は、A 校のほうが大きい。, en: School A has the larger interquartile range.}
      opposite: {ja: 四分位範囲は、B 校のほうが大きい。, en: School B has the larger interquartile range.}
      holds: ia > ib
      when: ia != ib
      mistake: range-for-iqr
      why:
        ja: A 校は $<<a[3]>> - <<a[1]>> = <<ia>>$、B 校は $<<b[3]>> - <<b[1]>> = <<ib>>$ である。
        en: It is $<<a[3]>> - <<a[1]>> = <<ia>>$ at A and $<<b[3]>> - <<b[1]>> = <<ib>>$ at B.
      feedback:
        ja: 四分位範囲は箱の長さである。ひげを含めた全体の長さや、箱の位置で比べない。
        en: The interquartile range is the box's length, not its position or the length with the whiskers.
    - claim: {ja: 範囲は、A 校のほうが大きい。, en: School A has the larger range.}
      opposite: {ja: 範囲は、B 校のほうが大きい。, en: School B has the larger range.}
      holds: a[4] - a[0] > b[4] - b[0]
      when: a[4] - a[0] != b[4] - b[0]
      mistake: range-for-iqr
      why:
        ja: A 校は $<<a[4]>> - <<a[0]>> = <<a[4] - a[0]>>$、B 校は $<<b[4]>> - <<b[0]>> = <<b[4] - b[0]>>$ である。
        en: It is $<<a[4]>> - <<a[0]>> = <<a[4] - a[0]>>$ at A and $<<b[4]>> - <<b[0]>> = <<b[4] - b[0]>>$ at B.
      feedback:
        ja: 範囲は、ひげの端から端までの長さである。箱の長さや最大値だけでは比べられない。
        en: The range runs from whisker end to whisker end. Neither the box nor the maximum alone settles it.
    - claim:
        ja: A 校で <<cut>> 点以上の生徒は、<<2 * k[0]>> 人以上である。
        en: At least <<2 * k[0]>> pupils at A scored <<cut>> or more.
      opposite:
        ja: A 校で <<cut>> 点以上の生徒は、<<2 * k[0]>> 人未満である。
        en: Fewer than <<2 * k[0]>> pupils at A scored <<cut>> or more.
      holds: a[2] >= cut
      mistake: wrong-quantile
      why:
        ja: A 校の上から <<2 * k[0]>> 番目の得点は、中央値の <<a[2]>> 点である。この得点が <<cut>> 点以上なら、その上の人も合わせて <<2 * k[0]>> 人が <<cut>> 点以上であり、届かなければ <<2 * k[0]>> 人に満たない。
        en: At A the score ranked <<2 * k[0]>> from the top is the median, <<a[2]>>. If it reaches <<cut>>, so do all the top <<2 * k[0]>>; if not, fewer do.
      feedback:
        ja: 箱やひげの長さは人数を表さない。<<2 * k[0]>> 人が <<ns[0]>> 人の約半分であることに気づけば、見るのは箱の中の線だとわかる。
        en: Lengths do not show numbers of pupils. <<2 * k[0]>> is about half of <<ns[0]>>, so look at the line in the box.
    - claim:
        ja: B 校で <<cut + 10>> 点以上の生徒は、<<k[1]>> 人以上である。
        en: At least <<k[1]>> pupils at B scored <<cut + 10>> or more.
      opposite:
        ja: B 校で <<cut + 10>> 点以上の生徒は、<<k[1]>> 人未満である。
        en: Fewer than <<k[1]>> pupils at B scored <<cut + 10>> or more.
      holds: b[3] >= cut + 10
      mistake: wrong-quantile
      why:
        ja: B 校の上から <<k[1]>> 番目の得点は、第3四分位数の <<b[3]>> 点である。この得点が <<cut + 10>> 点以上なら、その上の人も合わせて <<k[1]>> 人が <<cut + 10>> 点以上であり、届かなければ <<k[1]>> 人に満たない。
        en: At B the score ranked <<k[1]>> from the top is the third quartile, <<b[3]>>. If it reaches <<cut + 10>>, so do all the top <<k[1]>>; if not, fewer do.
      feedback:
        ja: <<k[1]>> 人は <<ns[1]>> 人の約 4 分の 1 なので、見るのは中央値や最大値ではなく、箱の右端である。
        en: <<k[1]>> is about a quarter of <<ns[1]>>, so look at the box's right end, not the median or the maximum.
    - claim:
        ja: A 校の下から <<k[0]>> 番目の得点は、B 校の下から <<2 * k[1]>> 番目の得点より 12 点以上低い。
        en: The score ranked <<k[0]>> from the bottom at A is at least 12 marks below the one ranked <<2 * k[1]>> from the bottom at B.
      holds: b[2] - a[1] >= 12
      mistake: wrong-quantile
      why:
        ja: 前者は A 校の第1四分位数、後者は B 校の中央値で、後者から前者を引くと $<<b[2]>> - <<a[1]>> = <<b[2] - a[1]>>$ 点である。
        en: The first is A's first quartile and the second B's median; the second less the first is $<<b[2]>> - <<a[1]>> = <<b[2] - a[1]>>$.
      feedback:
        ja: 2 校は人数が違うので、順位が図のどこに当たるかは学校ごとに数える。
        en: The schools differ in size, so work out for each which part of its plot a rank is.
    - right:
        ja: A 校の中央値は <<a[2]>> 点であると、この図からわかる。
        en: The plot shows that the median at A is <<a[2]>>.
      wrong:
        ja: A 校の平均値は <<a[2]>> 点であると、この図からわかる。
        en: The plot shows that the mean at A is <<a[2]>>.
      mistake: mean-from-boxplot
      why:
        ja: 箱の中の線の <<a[2]>> 点は中央値であり、この図に平均値は描かれていない。
        en: The line in the box, at <<a[2]>>, is the median; the mean is not drawn.
      feedback:
        ja: 箱ひげ図は順位で決まる 5 つの値を描く。平均値を求めるには全員の得点の合計が要る。
        en: A box plot draws five values fixed by rank. A mean needs the total of all the scores.
solution:
  - ja: 箱ひげ図の 5 つの値は、左から最小値、第1四分位数、中央値、第3四分位数、最大値である。人数や順位についての記述は、その順位がどの値に当たるかを考える。
    en: From the left, a box plot's five values are the minimum, first quartile, median, third quartile and maximum. For a statement about counts or ranks, find which of them the rank is.
  - ask: {ja: 各校の四分位数は、下から何番目の得点か。, en: 'Which ranks are each school''s quartiles?'}
    ja: A 校では真ん中が <<2 * k[0]>> 番目で、その下の <<2 * k[0] - 1>> 人の真ん中が <<k[0]>> 番目である。上半分と B 校も同じように数える。
    en: At A the middle rank is <<2 * k[0]>>, and the middle of the <<2 * k[0] - 1>> below it is <<k[0]>>. Count likewise for the upper half and for B.
    work: |
      | [[下からの順位|Rank from the bottom]] | $Q_1$ | [[中央値|Median]] | $Q_3$ |
      | A | <<[j * k[0] for j in [1, 2, 3]]>> |
      | B | <<[j * k[1] for j in [1, 2, 3]]>> |
