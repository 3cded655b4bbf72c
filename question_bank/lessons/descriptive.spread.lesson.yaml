words:
  labels: [A, B]
  score: {ja: 得点, en: score}
  people: {ja: 人数, en: people}
values:
  xs: '[2, 4, 5, 6, 8]'
  ds: deviations(xs)
  ss: sum_squares(xs)
question:
  ja: 平均値が同じでも、値がそろったデータと、ばらばらなデータがある。散らばりの大きさを、どう数で表せばよいだろうか。
  en: Data with the same mean can be close together or far apart. How can one number measure their spread?
idea:
  - ja: 次の 2 クラスの平均値は、どちらも 50 点である（架空のデータ）。しかし、B のほうが広く散らばっている。
    en: Both classes below have a mean of 50 (the data are fictitious), but B is more spread out.
  - <<side_by_side(histogram(range(25, 76, 10), [0, 3, 14, 3, 0], x_label=score, y_range=[0, 15]), histogram(range(25, 76, 10), [3, 4, 6, 4, 3], x_label=score, y_range=[0, 15]), titles=labels)>>
  - ja: |
      最も簡単な物差しは、最大値 − 最小値で求める範囲である。ただし両端の 2 つしか使わず、外れ値に弱い。
      全員の値を使うには、各値から平均値を引いた偏差を見る。偏差は正と負が打ち消し合い、合計がいつも 0 になる。そこで2乗してから足す。これが偏差平方和で、それをならしたものが分散である。分散は単位も2乗されているので、平方根をとって元の単位に戻す。これが標準偏差で、「平均値からの標準的な距離」を表す。
    en: |
      The simplest measure is the range, maximum − minimum. But it uses only two values, and one outlier upsets it.
      To use every value, take its deviation: the value less the mean. Deviations cancel and always add up to 0, so we square them first. Their total is the sum of squared deviations, and averaging it gives the variance. That is in squared units, so we take its root. The result, the standard deviation (SD), is a typical distance from the mean.
slider:
  text:
    ja: 平均値を 50 点に保ったまま、9 人の得点を広げてみよう。間隔を 2 倍にすると、標準偏差は 2 倍、分散は 4 倍になる（ここでは、偏差平方和を人数より 1 少ない 8 で割る）。
    en: Spread nine scores out, keeping their mean at 50. Doubling the gaps doubles the SD and multiplies the variance (here with divisor 8, one less than the count) by four.
  name: gap
  label: {ja: 得点の間隔, en: Gap between scores}
  values: range(2, 23, 2)
  start: 10
  steps:
    scores: '[50 + gap * k for k in [-2, -1, -1, 0, 0, 0, 1, 1, 2]]'
  show:
    - <<spikes(unique(scores), [1, 2, 3, 2, 1], x_label=score, y_label=people, x_range=[0, 100], y_range=[0, 4])>>
    - ja: 範囲は <<data_range(scores)>>、分散は <<var(scores)>>、標準偏差は <<sd(scores):.1f>> である。
      en: The range is <<data_range(scores)>>, the variance <<var(scores)>> and the SD <<sd(scores):.1f>>.
formula:
  - $$s^2 = \frac{\sum (x_i - \bar{x})^2}{n - 1}, \quad s = \sqrt{s^2}$$
  - ja: |
      $x_i$ は各値、$\bar{x}$ は平均値、$n$ は個数、$s^2$ は分散、$s$ は標準偏差である。割る数には 2 通りある。手元のデータの散らばりをそのまま表すなら $n$ で割る。一部のデータから全体の散らばりを見積もるなら $n - 1$ で割り、これを不偏分散という。データ自身の平均値から測った偏差平方和は、全体の平均値から測るより小さめになるので、少し小さい数で割って補うのである。
      かっこを展開して $\sum x_i = n \bar{x}$ を使うと、合計と2乗の合計だけで求める式になる。
    en: |
      The $x_i$ are the values, $\bar{x}$ their mean and $n$ their count; $s^2$ is the variance and $s$ the SD. There are two divisors. To describe just the data in hand, divide by $n$. To gauge the spread of a larger whole from a part, divide by $n - 1$: this is the unbiased variance. Data lie closer to their own mean than to that of the whole, and the smaller divisor makes up for it.
      Expanding the bracket and using $\sum x_i = n \bar{x}$ gives a form that needs only two totals.
    work: $$\sum (x_i - \bar{x})^2 = \sum x_i^2 - n \bar{x}^2$$
  - ja: 集団を合わせた偏差平方和は、集団ごとの偏差平方和の合計に、各集団の「人数 ×（集団の平均値 − 全体の平均値）の2乗」を加えたものになる。
    en: To get the sum of squared deviations of merged groups, add up the groups' own sums, and then for each group add size × (group mean − overall mean)².
example:
  - ja: 5 個の値 <<xs>> の平均値は <<mean(xs)>>、範囲は $8 - 2 = <<data_range(xs)>>$ である。偏差とその2乗を並べる。
    en: The five values <<xs>> have mean <<mean(xs)>> and range $8 - 2 = <<data_range(xs)>>$. List the deviations and their squares.
  - |
    | [[値|Value]] | <<xs>> |
    | [[偏差|Deviation]] | <<ds>> |
    | [[2乗|Square]] | <<[d^2 for d in ds]>> |
  - ja: 偏差の2乗を電卓の M+ でためると、偏差平方和は <<ss>> になる。元の値の2乗の合計 <<dot(xs, xs)>> から求めても同じである。
    en: Collecting the squares with M+ gives <<ss>>. The total of the squared values, <<dot(xs, xs)>>, leads to the same.
    work: |
      $$<<dot(xs, xs)>> - 5 \times <<mean(xs)>>^2 = <<ss>>$$
      $$s^2 = \frac{<<ss>>}{5 - 1} = <<var(xs)>>, \quad s = \sqrt{<<var(xs)>>} = <<sd(xs):.2f>>$$
  - ja: $n$ で割る分散なら $<<ss>> / 5 = <<var_n(xs)>>$ で、標準偏差は <<sd_n(xs)>> である。
    en: With divisor $n$ the variance is $<<ss>> / 5 = <<var_n(xs)>>$, and the SD is <<sd_n(xs)>>.
trap:
  ja: $n$ と $n - 1$ のどちらで割るかを、問題文で確かめる。標準偏差を問われたら、最後の √ を忘れない。集団を合わせるとき、標準偏差をそのまま足したり平均したりしてはいけない。
  en: Check which divisor the question asks for, and for an SD remember the last √. When merging groups, do not add or average their SDs.
summary:
  ja: |
    - 平均値、偏差、2乗の合計、割り算、平方根の順に計算する。
    - 分散は偏差平方和を $n$ または $n - 1$（不偏分散）で割る。
    - 標準偏差は分散の平方根で、単位はデータと同じである。
  en: |
    - Go in order: mean, deviations, total of squares, divide, root.
    - The variance divides that total by $n$, or by $n - 1$ (unbiased).
    - The SD is its square root, in the data's own unit.
terms:
  - ja: 範囲
    en: range
    reading: はんい
    also: [レンジ]
    covers: [最小値, 最大値]
    everyday: true
    means:
      ja: 最も大きい値（最大値）から、最も小さい値（最小値）を引いたもの。
      en: The largest value (the maximum) less the smallest (the minimum).
  - ja: 偏差
    en: deviation
    reading: へんさ
    means:
      ja: 値から平均値を引いたもの。合計は 0 になる。
      en: A value less the mean. Deviations add up to 0.
  - ja: 偏差平方和
    en: sum of squared deviations
    reading: へんさへいほうわ
    also: [平方和, sum of squares]
    means:
      ja: 偏差を2乗して合計したもの。
      en: The total of the squares of the deviations.
  - ja: 分散
    en: variance
    reading: ぶんさん
    covers: [nで割る分散]
    means:
      ja: 散らばりの尺度。偏差平方和を $n$ または $n - 1$ で割ったもの。
      en: A measure of spread, the sum of squared deviations divided by $n$ or by $n - 1$.
  - ja: 不偏分散
    en: unbiased variance
    reading: ふへんぶんさん
    also: [標本不偏分散]
    covers: [分散（n-1で割る）]
    means:
      ja: 偏差平方和を $n - 1$ で割った分散。$s^2$ と書く。
      en: The variance with divisor $n - 1$, written $s^2$.
  - ja: 標準偏差
    en: standard deviation
    reading: ひょうじゅんへんさ
    also: [SD]
    means:
      ja: 分散の平方根。データと同じ単位で散らばりを表す。
      en: The square root of the variance, which gives spread in the data's own unit.
