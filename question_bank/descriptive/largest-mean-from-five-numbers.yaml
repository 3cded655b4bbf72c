title: {ja: 箱ひげ図からありうる最大の平均値, en: Largest mean that a box plot allows}
topic: descriptive.quartiles-boxplot
level: 3
terms: [五数要約, 四分位数, 箱ひげ図]
words:
  score:
    ja: 得点
    en: score
given:
  n: choice([11, 15, 19])
  v: cumsum([integer(10, 30), integer(9, 24), integer(8, 18), integer(8, 18), integer(9, 24)])
steps:
  k: (n + 1) / 4
  total: v[0] + (k - 1) * v[1] + k * v[2] + k * v[3] + (k - 1) * v[4]
require:
  - v[4] <= 100
text:
  ja: |
    次の図は、<<n>> 人の得点の箱ひげ図である（架空のデータ）。ひげは最小値と最大値まで伸ばし、四分位数は中央の値を除いた下半分・上半分の中央値とする。
    <<boxplots([v], values=true, x_label=score, x_range=[0, 100])>>
    同点の人がいてもよいとき、<<n>> 人の平均値としてありうる最大の値はいくらか。最も適切なものを一つ選べ。
  en: |
    The box plot shows <<n>> fictitious scores. Whiskers reach the extremes. Quartiles are the medians of each half, leaving out the middle value.
    <<boxplots([v], values=true, x_label=score, x_range=[0, 100])>>
    Ties are allowed. What is the largest possible mean of the <<n>> scores?
answer: {number: total / n, digits: 1, range: '[v[0], v[4]]'}
mistakes:
  mean-from-boxplot:
    value: v[2]
    why:
      ja: <<this>> は箱の中の線、つまり中央値である。平均値は、図に現れない得点しだいで動く。
      en: <<this>> is the line in the box, the median. The mean moves with the scores that are not drawn.
  direction-reversed:
    value: ((k - 1) * (v[0] + v[3]) + k * (v[1] + v[2]) + v[4]) / n
    why:
      ja: 残りの人をすぐ下の決まった値まで下げると $<<(k - 1) * (v[0] + v[3]) + k * (v[1] + v[2]) + v[4]>> / <<n>> = <<this>>$ になる。これは最小の平均値である。最大にするには引き上げる。
      en: Lowering the rest to the fixed value below gives $<<(k - 1) * (v[0] + v[3]) + k * (v[1] + v[2]) + v[4]>> / <<n>> = <<this>>$, the smallest mean. Raise them instead.
  weights-ignored:
    value: mean(v)
    why:
      ja: 5 つの値を平均すると $(<<v:sum>>) / 5 = <<this>>$ になる。それぞれの値をとる人数を考える。
      en: The five numbers average $(<<v:sum>>) / 5 = <<this>>$. Count the scores at each.
  weights-ignored#2:
    value: mean(v[1:])
    why:
      ja: 4 つの区間の上端を平均すると $(<<v[1:]:sum>>) / 4 = <<this>>$ になる。最小値の人が 1 人いるので、重みは等しくない。
      en: The tops of the four quarters average $(<<v[1:]:sum>>) / 4 = <<this>>$. One score is at the minimum, so the weights are not equal.
  condition-overlooked:
    value: (sum(v[:4]) + (n - 4) * v[4]) / n
    why:
      ja: 残りの人を全員最大値にすると $(<<v[:4]:sum>> + <<n - 4>> \times <<v[4]>>) / <<n>> = <<this>>$ になるが、それでは四分位数が図と変わってしまう。
      en: Putting all the rest at the maximum gives $(<<v[:4]:sum>> + <<n - 4>> \times <<v[4]>>) / <<n>> = <<this>>$, but that would change the quartiles.
  condition-overlooked#2:
    value: (total + v[1] - v[0]) / n
    why:
      ja: 最下位の人も <<v[1]>> 点に上げると $<<total + v[1] - v[0]>> / <<n>> = <<this>>$ になる。この人は最小値 <<v[0]>> から動かせない。
      en: Raising the lowest score to <<v[1]>> too gives $<<total + v[1] - v[0]>> / <<n>> = <<this>>$. It must stay at the minimum, <<v[0]>>.
  wrong-quantile:
    value: v[3]
    why:
      ja: <<this>> は第3四分位数である。平均値の上限は箱の端ではなく、順位ごとの上限の合計から求める。
      en: <<this>> is the third quartile. The limit on the mean comes from the limits on each rank, not the box's end.
  term-dropped:
    value: (total - v[0]) / n
    why:
      ja: 最小値の 1 人を合計から落とすと $<<total - v[0]>> / <<n>> = <<this>>$ になる。<<n>> 人分を足す。
      en: Dropping the lowest score from the total gives $<<total - v[0]>> / <<n>> = <<this>>$. Add all <<n>>.
solution:
  - ja: 箱ひげ図で決まるのは 5 つの順位の得点だけで、残りは順位を崩さない範囲で動かせる。平均値を最大にするには、残りの得点をできるだけ高くする。
    en: A box plot fixes the scores of five ranks; the rest can move so long as the order holds. For the largest mean, make them as high as they can be.
  - ask: {ja: 図で決まっているのは、下から何番目の得点か。, en: 'Which ranks does the plot fix?'}
    ja: 中央値は <<2 * k>> 番目で、その下と上の <<2 * k - 1>> 人の真ん中が四分位数である。
    en: The median is rank <<2 * k>>, and the quartiles are the middles of the <<2 * k - 1>> on each side.
    work: |
      | [[順位|Rank]] | <<[1, k, 2 * k, 3 * k, n]>> |
      | [[得点|Score]] | <<v>> |
  - ask: {ja: 合計は最大でいくらになるか。, en: 'What is the largest total?'}
    ja: 間の順位の人を、すぐ上の決まった得点まで引き上げる。たとえば 2 番目から <<k>> 番目までの <<k - 1>> 人は <<v[1]>> 点になる。
    en: Raise each rank in between to the next fixed score. For example, the <<k - 1>> from rank 2 to <<k>> all get <<v[1]>>.
    work: $$<<v[0]>> + <<k - 1>> \times <<v[1]>> + <<k>> \times <<v[2]>> + <<k>> \times <<v[3]>> + <<k - 1>> \times <<v[4]>> = <<total>>$$
  - ja: 人数で割って、最大の平均値は <<answer>> 点である。同じ箱ひげ図でも、平均値は 1 つには決まらない。
    en: The largest mean is <<answer>>. One box plot allows many different means.
    work: $$<<total>> / <<n>> = <<answer>>$$
