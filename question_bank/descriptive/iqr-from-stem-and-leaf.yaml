title: {ja: 幹葉図から四分位範囲, en: Interquartile range from a stem-and-leaf display}
topic: descriptive.quartiles-boxplot
level: 1
terms: [四分位数, 四分位範囲]
words:
  stem:
    ja: 十の位
    en: tens
  leaf:
    ja: 一の位
    en: units
given:
  xs: sorted(gausses(choice([15, 17, 18, 19, 20, 21, 22]), 62, 14, 0))
steps:
  n: len(xs)
  h: floor(n / 2)
  q: quartiles(xs)
require:
  - min(xs) >= 20 and max(xs) < 100 and iqr(xs) > 11
text:
  ja: |
    次の幹葉図は、<<n>> 人の試験の得点である（架空のデータ）。
    <<stem_and_leaf(xs, x_label=leaf, y_label=stem)>>
    第1・第3四分位数は、下半分・上半分の中央値とする（個数が奇数なら中央の値を除いて分ける）。四分位範囲はいくらか。最も適切なものを一つ選べ。
  en: |
    The stem-and-leaf display shows <<n>> fictitious test scores.
    <<stem_and_leaf(xs, x_label=leaf, y_label=stem)>>
    The quartiles are the medians of the lower and upper halves, leaving out the middle value if the count is odd. What is the interquartile range?
answer: {number: 'q[2] - q[0]', digits: 1, range: '[0, data_range(xs)]'}
mistakes:
  range-for-iqr:
    value: data_range(xs)
    why:
      ja: $<<max(xs)>> - <<xs[0]>> = <<this>>$ は、最大値と最小値の差（範囲）である。四分位範囲は $Q_3 - Q_1$ である。
      en: $<<max(xs)>> - <<xs[0]>> = <<this>>$ is the range. The interquartile range is $Q_3 - Q_1$.
  factor-of-two:
    value: iqr(xs) / 2
    why:
      ja: $(<<q[2]>> - <<q[0]>>) / 2 = <<this>>$ は四分位範囲の半分である。2 で割らない。
      en: $(<<q[2]>> - <<q[0]>>) / 2 = <<this>>$ is half the interquartile range. Do not halve it.
  wrong-quantile:
    value: q[2] - q[1]
    why:
      ja: 中央値を引くと $<<q[2]>> - <<q[1]>> = <<this>>$ になる。引くのは第1四分位数 <<q[0]>> である。
      en: Subtracting the median gives $<<q[2]>> - <<q[1]>> = <<this>>$. Subtract the first quartile, <<q[0]>>.
  wrong-quantile#2:
    value: q[2] - xs[0]
    why:
      ja: 最小値を引くと $<<q[2]>> - <<xs[0]>> = <<this>>$ になる。引くのは第1四分位数 <<q[0]>> である。
      en: Subtracting the minimum gives $<<q[2]>> - <<xs[0]>> = <<this>>$. Subtract the first quartile, <<q[0]>>.
  wrong-quantile#3:
    value: q[1] - q[0]
    why:
      ja: 中央値から引くと $<<q[1]>> - <<q[0]>> = <<this>>$ になる。第3四分位数 <<q[2]>> から引く。
      en: Subtracting from the median gives $<<q[1]>> - <<q[0]>> = <<this>>$. Subtract from the third quartile, <<q[2]>>.
  wrong-quantile#4:
    value: max(xs) - q[0]
    why:
      ja: 最大値から引くと $<<max(xs)>> - <<q[0]>> = <<this>>$ になる。第3四分位数 <<q[2]>> から引く。
      en: Subtracting from the maximum gives $<<max(xs)>> - <<q[0]>> = <<this>>$. Subtract from the third quartile, <<q[2]>>.
  off-by-one:
    value: median(xs[n - h + 2:]) - median(xs[:h - 2])
    why:
      ja: 位置が 1 つずつ外側にずれると $<<median(xs[n - h + 2:])>> - <<median(xs[:h - 2])>> = <<this>>$ になる。上下それぞれ <<h>> 個の真ん中をとる。
      en: Going one place too far out at each end gives $<<median(xs[n - h + 2:])>> - <<median(xs[:h - 2])>> = <<this>>$. Take the middle of each <<h>>.
  off-by-one#2:
    value: median(xs[n - h - 2:]) - median(xs[:h + 2])
    why:
      ja: 位置が 1 つずつ内側にずれると $<<median(xs[n - h - 2:])>> - <<median(xs[:h + 2])>> = <<this>>$ になる。上下それぞれ <<h>> 個の真ん中をとる。
      en: Going one place too far in at each end gives $<<median(xs[n - h - 2:])>> - <<median(xs[:h + 2])>> = <<this>>$. Take the middle of each <<h>>.
  midrange-for-centre:
    value: data_range(xs) / 2
    why:
      ja: 範囲を 4 等分して真ん中の 2 つ分をとると $<<data_range(xs)>> / 2 = <<this>>$ になる。4 等分するのはデータの個数である。
      en: The middle two quarters of the range make $<<data_range(xs)>> / 2 = <<this>>$. Quartiles quarter the number of values.
solution:
  - ja: 四分位範囲は、第3四分位数 $Q_3$ から第1四分位数 $Q_1$ を引いた値である。幹葉図は幹（十の位）と葉（一の位）をつなげて読み、上の行から順に読めば小さい順になっている。
    en: The interquartile range is the third quartile $Q_3$ less the first, $Q_1$. Join each stem (tens) to its leaves (units); read from the top, the values are already in order.
  - ask: {ja: 第1四分位数はいくらか。, en: 'What is the first quartile?'}
    ja: 下半分の <<h>> 個は <<xs[:h]>> である。その真ん中の値（偶数個なら真ん中の 2 つの平均）が $Q_1$ である。
    en: The lower <<h>> values are <<xs[:h]>>. Their middle value, or the mean of the middle two, is $Q_1$.
    work: $$Q_1 = <<q[0]>>$$
  - ask: {ja: 第3四分位数はいくらか。, en: 'What is the third quartile?'}
    ja: 上半分の <<h>> 個は <<xs[n - h:]>> で、その中央値が $Q_3$ である。
    en: The upper <<h>> are <<xs[n - h:]>>, and their median is $Q_3$.
    work: $$Q_3 = <<q[2]>>$$
  - ja: 差は <<answer>> 点である。これは箱ひげ図の箱の長さで、中央の約半数の得点がこの幅に収まる。
    en: The difference is <<answer>>. It is the length of the box in a box plot, which holds about the middle half.
    work: |
      $$Q_3 - Q_1 = <<q[2]>> - <<q[0]>> = <<answer>>$$
      <<boxplots([five_numbers(xs)], values=true)>>
