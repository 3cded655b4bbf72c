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
answer: {number: total / n, digits: 1, range: [0, 100]}
mistakes:
  mean-from-boxplot:
    value: v[2]
    why:
      ja: これは中央値である。平均値は中央値より大きくなりうる。
      en: That is the median. The mean can be larger.
  direction-reversed:
    value: ((k - 1) * (v[0] + v[3]) + k * (v[1] + v[2]) + v[4]) / n
    why:
      ja: これは、ありうる最小の平均値である。
      en: That is the smallest possible mean.
  weights-ignored:
    value: mean(v)
    why:
      ja: 5 つの値を、人数を考えずに平均している。
      en: This averages the five numbers without counting the scores at each.
  weights-ignored#2:
    value: mean(v[1:])
    why:
      ja: 4 つの区間の上端を同じ重みで平均し、最小値の 1 人を考えていない。
      en: This weighs the tops of the four quarters equally and ignores the one score at the minimum.
  condition-overlooked:
    value: (sum(v[:4]) + (n - 4) * v[4]) / n
    why:
      ja: 図にない人を全員最大値にすると、四分位数が変わってしまう。
      en: Putting every unseen score at the maximum would change the quartiles.
  condition-overlooked#2:
    value: (total + v[1] - v[0]) / n
    why:
      ja: 最下位の 1 人は、最小値 <<v[0]>> から動かせない。
      en: The lowest score cannot move from the minimum, <<v[0]>>.
  wrong-quantile:
    value: v[3]
    why:
      ja: これは第3四分位数である。平均値は順位ごとの上限から求める。
      en: That is the third quartile. Work the mean out from the limit on each rank.
solution:
  ja: |
    小さいほうから 1、<<k>>、<<2 * k>>、<<3 * k>>、<<n>> 番目の得点が、五数要約の <<v>> に決まっている。残りの人をそれぞれ、すぐ上の決まった値まで引き上げると、合計は最大になる。
    $$<<v[0]>> + <<k - 1>> \times <<v[1]>> + <<k>> \times <<v[2]>> + <<k>> \times <<v[3]>> + <<k - 1>> \times <<v[4]>> = <<total>>$$
    平均値の最大は $<<total>> / <<n>> = <<answer>>$ である。
  en: |
    The scores ranked 1, <<k>>, <<2 * k>>, <<3 * k>> and <<n>> are fixed at <<v>>. The total is largest when every other score is raised to the next fixed one.
    $$<<v[0]>> + <<k - 1>> \times <<v[1]>> + <<k>> \times <<v[2]>> + <<k>> \times <<v[3]>> + <<k - 1>> \times <<v[4]>> = <<total>>$$
    The largest mean is $<<total>> / <<n>> = <<answer>>$.
