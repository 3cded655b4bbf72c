words:
  labels: ['[[A 店|Shop A]]', '[[B 店|Shop B]]']
  minutes: {ja: 配達時間（分）, en: delivery (minutes)}
values:
  xs: '[10, 14, 16, 18, 20, 22, 24, 28, 45]'
  q: quartiles(xs)
  f: fences(xs)
question:
  ja: 外れ値に振り回されずに散らばりを測り、いくつかの集団の分布をひと目で比べるには、どうすればよいだろうか。
  en: How can we measure spread without being misled by outliers, and compare several groups at a glance?
idea:
  - ja: 全員を小さい順に 1 列に並べ、同じ人数の 4 組に分けるとしよう。3 つの切れ目が四分位数で、下から第1四分位数 $Q_1$、中央値、第3四分位数 $Q_3$ である。これに最小値と最大値を加えた 5 つの数を五数要約といい、図にしたものが箱ひげ図である（架空のデータ）。
    en: |
      Line everyone up in order, and cut the line into four equal groups. The three cuts are the quartiles: the first quartile $Q_1$, the median and the third quartile $Q_3$. With the minimum and maximum they make the five-number summary, which a box plot draws (the data are fictitious).
  - <<boxplots([five_numbers(xs), [18, 27, 30, 33, 38]], labels, values=true, x_label=minutes)>>
  - ja: |
      箱の両端が $Q_1$ と $Q_3$、箱の中の線が中央値で、ひげは最小値と最大値まで伸びる。箱には真ん中の約半分のデータが入る。箱の長さを四分位範囲という。
      2 つの図は、位置、幅、形の順に比べる。A 店は中央値が小さいので、ふつうは速い。しかし箱が長いので、ばらつきが大きい。右のひげが長いので、右に裾が長い。
    en: |
      The box runs from $Q_1$ to $Q_3$, the line inside is the median, and the whiskers reach the minimum and maximum. The box holds about the middle half of the data, and its length is the interquartile range (IQR).
      Compare position, then width, then shape. Shop A has the lower median, so is usually quicker. Its box is longer, so it varies more. Its long right whisker suggests that it is right-skewed.
formula:
  - ja: $Q_1$ は下半分の中央値、$Q_3$ は上半分の中央値である。個数が奇数なら、中央の値を除いてから半分に分ける。
    en: $Q_1$ is the median of the lower half, and $Q_3$ of the upper. If the count is odd, leave out the middle value before halving.
    work: $$\mathrm{IQR} = Q_3 - Q_1$$
  - ja: 四分位範囲 IQR は両端の値の大きさを使わないので、外れ値の影響を受けにくい。そこで、外れ値を見つける物差しにもなる。次の 2 つの境界より外の値を、外れ値とすることが多い。1.5 は慣例の倍率である。
    en: The IQR ignores how extreme the ends are, so it resists outliers, and can serve to find them. Values beyond these two fences are often called outliers. The 1.5 is a convention.
    work: $$Q_1 - 1.5 \times \mathrm{IQR}, \quad Q_3 + 1.5 \times \mathrm{IQR}$$
  - ja: |
      この規則で描くときは、外れ値を点で示し、ひげは外れ値でない最も外側の値まで引く。
      ヒストグラムから箱ひげ図を選ぶときは、度数を左から足していく。40 人なら、$Q_1$ は 10 番目と 11 番目、中央値は 20 番目と 21 番目、$Q_3$ は 30 番目と 31 番目の平均なので、それらが入る階級を探す。
    en: |
      Under this rule, outliers are drawn as points, and each whisker ends at the last value that is not one.
      To match a histogram to its box plot, add up frequencies from the left. Among 40 values, $Q_1$ is the mean of the 10th and 11th, the median of the 20th and 21st, and $Q_3$ of the 30th and 31st; find their classes.
example:
  - ja: A 店の 9 件は <<xs>> である。中央値は 5 番目の <<q[1]>> で、これを除いた下の 4 個と上の 4 個の中央値を求める。
    en: Shop A's nine times are <<xs>>. The median is the fifth, <<q[1]>>. Leave it out, and take the medians of the four below and the four above.
    work: $$Q_1 = \frac{14 + 16}{2} = <<q[0]>>, \quad Q_3 = \frac{24 + 28}{2} = <<q[2]>>$$
  - ja: 四分位範囲は $<<q[2]>> - <<q[0]>> = <<iqr(xs)>>$ なので、境界は次のとおりである。
    en: The IQR is $<<q[2]>> - <<q[0]>> = <<iqr(xs)>>$, so the fences are
    work: |
      $$<<q[0]>> - 1.5 \times <<iqr(xs)>> = <<f[0]>>$$
      $$<<q[2]>> + 1.5 \times <<iqr(xs)>> = <<f[1]>>$$
  - ja: 45 は外れ値である。右のひげは、境界の <<f[1]>> ではなく、実際にある値 <<whiskers(xs)[1]>> で止まる。範囲は、外れ値も含めて $45 - 10 = <<data_range(xs)>>$ である。
    en: |
      So 45 is an outlier. The right whisker stops at the real value <<whiskers(xs)[1]>>, not at the fence, <<f[1]>>. The range still includes the outlier: $45 - 10 = <<data_range(xs)>>$.
  - <<boxplots([[10, q[0], q[1], q[2], whiskers(xs)[1]]], [labels[0]], outliers=[outliers(xs)], values=true, x_label=minutes)>>
trap:
  ja: 箱やひげが長くても、そこに入る個数が多いわけではない。4 つの区間にはどれも約 4 分の 1 ずつが入り、長い区間は値がまばらなだけである。また、箱の中の線は平均値ではない。
  en: A longer section does not hold more data. Each of the four holds about a quarter; in a long one the values are just further apart. And the line in the box is not the mean.
summary:
  ja: |
    - 箱ひげ図は、最小値、$Q_1$、中央値、$Q_3$、最大値を描く。
    - 四分位範囲は箱の長さで、外れ値に強い。
    - 箱の端から四分位範囲の 1.5 倍を超えて離れた値を、外れ値とすることが多い。
  en: |
    - A box plot draws the minimum, $Q_1$, median, $Q_3$ and maximum.
    - The IQR is the length of the box, and resists outliers.
    - A value more than 1.5 × IQR from the box is often called an outlier.
terms:
  - ja: 四分位範囲
    en: interquartile range
    reading: しぶんいはんい
    also: [IQR]
    means:
      ja: $Q_3 - Q_1$。真ん中の約半分のデータが入る幅。その半分を四分位偏差という。
      en: $Q_3 - Q_1$, the width of the middle half of the data.
  - ja: 五数要約
    en: five-number summary
    reading: ごすうようやく
    also: [5数要約]
    means:
      ja: 最小値、第1四分位数、中央値、第3四分位数、最大値の組。
      en: The minimum, first quartile, median, third quartile and maximum.
  - ja: 箱ひげ図
    en: box plot
    reading: はこひげず
    also: [ボックスプロット, box-and-whisker plot]
    covers: [2つのグラフの視覚的比較]
    means:
      ja: 五数要約を箱とひげで描いた図。同じ目盛りに並べて、分布の位置、幅、形を比べる。
      en: A drawing of the five-number summary. Several on one scale compare the position, width and shape of distributions.
