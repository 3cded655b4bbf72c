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
  - k >= 1 and fence not in xs
text:
  ja: |
    次の値は、15 件の配達時間（分）を小さい順に並べたものである（架空のデータ）。
    <<xs>>
    四分位数は、中央の値を除いた下半分・上半分の中央値とする。箱の端から四分位範囲の 1.5 倍を超えて離れた値を外れ値とし、ひげは外れ値でない値の最小値・最大値まで引く。
    大きい側では（ア）を超える値が外れ値となり、ひげの上端は（イ）である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    Here are 15 fictitious delivery times (minutes) in ascending order.
    <<xs>>
    Quartiles are the medians of each half, leaving out the middle value. A value more than 1.5 interquartile ranges beyond the box is an outlier, and the whiskers reach the most extreme values that are not outliers.
    On the high side, values above (a) are outliers, and the whisker ends at (b). Which combination fills the blanks?
answer:
  blanks:
    - number: fence
      digits: 1
      mistakes:
        outlier-fence-wrong:
          value: q[1] + 1.5 * d
          why:
            ja: 第3四分位数ではなく、中央値から測っている。
            en: This measures from the median, not from the third quartile.
        factor-dropped:
          value: q[2] + d
          why:
            ja: 四分位範囲を 1.5 倍していない。
            en: The interquartile range was not multiplied by 1.5.
        off-by-one:
          value: xs[12] + 1.5 * (xs[12] - q[0])
          why:
            ja: 第3四分位数を 13 番目の値としている。正しくは 12 番目である。
            en: This takes the 13th value as the third quartile, not the 12th.
    - number: end
      digits: 0
      mistakes:
        outlier-fence-wrong#2:
          value: xs[15 - k]
          why:
            ja: この値は <<fence>> を超える外れ値なので、ひげには含めない。
            en: That value is above <<fence>>, so it is an outlier and not part of the whisker.
        outlier-fence-wrong#3:
          value: xs[13 - k]
          why:
            ja: これより大きい <<end>> も <<fence>> を超えないので、ひげはそこまで伸びる。
            en: The next value, <<end>>, is not above <<fence>> either, so the whisker goes on to it.
solution:
  ja: |
    $Q_1$ は 4 番目の <<q[0]>>、$Q_3$ は 12 番目の <<q[2]>> で、四分位範囲は $<<q[2]>> - <<q[0]>> = <<d>>$ である。大きい側の境界は
    $$<<q[2]>> + 1.5 \times <<d>> = <<answer[0]>>$$
    これを超える <<xs[15 - k:]>> が外れ値である。ひげは境界までではなく、境界以下で最大の観測値 <<end>> まで引く。
  en: |
    $Q_1$ is the 4th value, <<q[0]>>, and $Q_3$ the 12th, <<q[2]>>, so the interquartile range is $<<q[2]>> - <<q[0]>> = <<d>>$. The upper fence is
    $$<<q[2]>> + 1.5 \times <<d>> = <<answer[0]>>$$
    Outliers above it: <<xs[15 - k:]>>. The whisker ends not at the fence but at the largest value inside it, <<end>>.
