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
answer: {number: 'q[2] - q[0]', digits: 1, range: [0, inf]}
mistakes:
  range-for-iqr:
    value: data_range(xs)
    why:
      ja: これは最大値と最小値の差（範囲）である。
      en: That is the range, the maximum less the minimum.
  factor-of-two:
    value: iqr(xs) / 2
    why:
      ja: これは四分位範囲の半分である。2 で割らない。
      en: That is half the interquartile range.
  wrong-quantile:
    value: q[2] - q[1]
    why:
      ja: 第3四分位数から中央値を引いている。
      en: This is the third quartile less the median.
  wrong-quantile#2:
    value: q[2] - xs[0]
    why:
      ja: 第3四分位数から最小値を引いている。
      en: This is the third quartile less the minimum.
  off-by-one:
    value: median(xs[n - h + 2:]) - median(xs[:h - 2])
    why:
      ja: 2 つの四分位数の位置が、1 つずつ外側にずれている。
      en: Both quartiles were taken one place too far out.
  off-by-one#2:
    value: median(xs[n - h - 2:]) - median(xs[:h + 2])
    why:
      ja: 2 つの四分位数の位置が、1 つずつ内側にずれている。
      en: Both quartiles were taken one place too far in.
  midrange-for-centre:
    value: data_range(xs) / 2
    why:
      ja: 範囲を 4 等分している。4 等分するのはデータの個数である。
      en: This quarters the range. Quartiles quarter the number of values.
solution:
  ja: |
    下半分の <<h>> 個は <<xs[:h]>> で、その中央値が $Q_1 = <<q[0]>>$ である。
    上半分の <<h>> 個は <<xs[n - h:]>> で、その中央値が $Q_3 = <<q[2]>>$ である。
    $$Q_3 - Q_1 = <<q[2]>> - <<q[0]>> = <<answer>>$$
    中央の約半数の得点が、この幅に収まっている。
  en: |
    The lower <<h>> values are <<xs[:h]>>, with median $Q_1 = <<q[0]>>$.
    The upper <<h>> are <<xs[n - h:]>>, with median $Q_3 = <<q[2]>>$.
    $$Q_3 - Q_1 = <<q[2]>> - <<q[0]>> = <<answer>>$$
    About the middle half of the scores lie within this width.
