title: {ja: 外れ値の境界とひげの端, en: Outlier fence and whisker end}
topic: descriptive.quartiles-boxplot
level: 2
terms: [外れ値, 箱ひげ図, 四分位範囲]
draw:
  body: sorted(sample(range(12, 40), 12))
given:
  xs: concat(body, sorted(sample(range(42, 85), 3)))
steps:
  q: quartiles(xs)
  d: q[2] - q[0]
  fence: q[2] + 1.5 * d
  end: whiskers(xs)[1]
  k: sum(x > fence for x in xs)
require:
  - k >= 1 and fence not in xs and d % 2 == 0
text:
  ja: |
    次の値は、15 件の配達時間（分）を小さい順に並べたものである（架空のデータ）。
    <<xs>>
    四分位数は、中央の値を除いた下半分・上半分の中央値とする。箱の端から四分位範囲の 1.5 倍を超えて離れた値を外れ値とし、ひげは外れ値でない値の最小値・最大値まで引く。
    四分位範囲は（ア）、大きい側のひげの端は（イ）である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    Here are 15 fictitious delivery times (minutes) in ascending order.
    <<xs>>
    Quartiles are the medians of each half, leaving out the middle value. A value more than 1.5 interquartile ranges beyond the box is an outlier, and the whiskers reach the most extreme values that are not outliers.
    The interquartile range is (a), and the upper whisker ends at (b). Which combination fills the blanks?
answer:
  blanks:
    - number: d
      digits: 0
      range: '[0, data_range(xs)]'
      mistakes:
        wrong-quantile:
          value: q[2] - q[1]
          why:
            ja: 中央値を引くと $<<q[2]>> - <<q[1]>> = <<this>>$ になる。引くのは第1四分位数 <<q[0]>> である。
            en: Subtracting the median gives $<<q[2]>> - <<q[1]>> = <<this>>$. Subtract the first quartile, <<q[0]>>.
        range-for-iqr:
          value: data_range(xs)
          why:
            ja: $<<max(xs)>> - <<xs[0]>> = <<this>>$ は範囲である。四分位範囲は、第3四分位数から第1四分位数を引く。
            en: $<<max(xs)>> - <<xs[0]>> = <<this>>$ is the range. The interquartile range is the third quartile less the first.
        wrong-quantile#2:
          value: q[2] - xs[0]
          why:
            ja: 最小値を引くと $<<q[2]>> - <<xs[0]>> = <<this>>$ になる。引くのは第1四分位数 <<q[0]>> である。
            en: Subtracting the minimum gives $<<q[2]>> - <<xs[0]>> = <<this>>$. Subtract the first quartile, <<q[0]>>.
        off-by-one:
          value: xs[11] - xs[2]
          why:
            ja: 3 番目の値を第1四分位数とすると $<<xs[11]>> - <<xs[2]>> = <<this>>$ になる。下半分の 7 個の真ん中は 4 番目である。
            en: The 3rd value as first quartile gives $<<xs[11]>> - <<xs[2]>> = <<this>>$. The middle of the lower seven is the 4th.
        off-by-one#2:
          value: xs[10] - xs[3]
          why:
            ja: 11 番目の値を第3四分位数とすると $<<xs[10]>> - <<xs[3]>> = <<this>>$ になる。上半分の 7 個の真ん中は 12 番目である。
            en: The 11th value as third quartile gives $<<xs[10]>> - <<xs[3]>> = <<this>>$. The middle of the upper seven is the 12th.
    - number: end
      digits: 0
      range: '[q[2], max(xs)]'
      mistakes:
        outlier-fence-wrong:
          value: max(xs)
          why:
            ja: 最大値 <<this>> は境界 <<fence>> を超える外れ値なので、ひげには含めない。
            en: The maximum, <<this>>, is above the fence at <<fence>>, so it is an outlier and not part of the whisker.
        outlier-fence-wrong#2:
          value: max(x for x in xs if x <= q[1] + 1.5 * d)
          why:
            ja: 中央値から測った境界 <<q[1] + 1.5 * d>> を使うと、ひげは <<this>> で止まる。境界は箱の端 <<q[2]>> から測る。
            en: A fence measured from the median, at <<q[1] + 1.5 * d>>, stops the whisker at <<this>>. Measure from the end of the box, <<q[2]>>.
        outlier-fence-wrong#3:
          value: min(x for x in xs if x > fence)
          why:
            ja: <<this>> は境界 <<fence>> を超えているので、外れ値である。ひげは、その 1 つ手前の観測値まで引く。
            en: <<this>> is past the fence, <<fence>>, so it is an outlier. The whisker stops at the value before it.
        factor-dropped:
          value: max(x for x in xs if x <= q[2] + d)
          why:
            ja: 四分位範囲を 1.5 倍せずに境界を <<q[2] + d>> とすると、ひげは <<this>> で止まる。正しい境界は <<fence>> である。
            en: Without the 1.5 the fence is <<q[2] + d>>, and the whisker stops at <<this>>. The true fence is <<fence>>.
        stopped-early:
          value: fence
          why:
            ja: $<<q[2]>> + 1.5 \times <<d>> = <<this>>$ は外れ値の境界である。ひげは、その内側で最大の観測値まで引く。
            en: $<<q[2]>> + 1.5 \times <<d>> = <<this>>$ is the fence. The whisker ends at the largest value inside it.
solution:
  - ja: 箱の両端は第1四分位数 $Q_1$ と第3四分位数 $Q_3$ で、箱の長さが四分位範囲である。これらから外れ値の境界を決め、境界の内側にある観測値を探す。
    en: The box runs from the first quartile $Q_1$ to the third, $Q_3$, and its length is the interquartile range. Use these to set the fence, then look for the values inside it.
  - ask: {ja: 四分位範囲はいくらか。, en: 'What is the interquartile range?'}
    ja: 中央の 8 番目を除くと、上下に 7 個ずつ残る。それぞれの真ん中の 4 番目が $Q_1$、12 番目が $Q_3$ である。
    en: Leaving out the middle value, the 8th, leaves seven on each side. Their middles, the 4th and 12th, are $Q_1$ and $Q_3$.
    work: $$Q_3 - Q_1 = <<q[2]>> - <<q[0]>> = <<d>>$$
  - ask: {ja: 大きい側の境界はいくらか。, en: 'Where is the upper fence?'}
    ja: $Q_3$ に、四分位範囲の 1.5 倍を足す。
    en: Add 1.5 interquartile ranges to $Q_3$.
    work: $$<<q[2]>> + 1.5 \times <<d>> = <<fence>>$$
  - ja: 境界を超える <<xs[15 - k:]>> が外れ値である。ひげは境界までではなく、境界以下で最大の観測値 <<end>> まで引く。
    en: Any value above it is an outlier, here <<xs[15 - k:]>>. The whisker ends not at the fence but at the largest value inside it, <<end>>.
    work: <<boxplots([[whiskers(xs)[0], q[0], q[1], q[2], end]], outliers=[outliers(xs)], values=true)>>
