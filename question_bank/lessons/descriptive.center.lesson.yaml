words:
  labels: [A, B, C, D, E, '[[平均値|Mean]]', '[[中央値|Median]]']
  minutes: {ja: 通話時間（分）, en: call (minutes)}
  homes: {ja: 世帯数, en: households}
  sizes: ['[[1 人|1 person]]', '[[2 人|2 people]]', '[[3 人|3 people]]', '[[4 人|4 people]]']
values:
  xs: '[1, 2, 3, 4]'
  fs: '[4, 3, 1, 2]'
question:
  ja: データ全体を 1 つの数で代表させたい。どの数を選べばよいだろうか。
  en: We want one number to stand for all the data. Which should it be?
idea:
  - ja: 次の図は、10 世帯を人数で分けたものである（架空のデータ）。「ふつうの世帯は何人か」には、3 通りの答えがある。
    en: The figure sorts ten households by size (the data are fictitious). "How big is a typical household?" has three answers.
  - <<bars(sizes, fs, x_label=homes)>>
  - ja: |
      - 平均値は、全体を等しくならした値である。分布をシーソーに載せたとき、つり合う位置に当たる。
      - 中央値は、小さい順に並べた真ん中の値である。個数が偶数なら、真ん中の 2 つの平均をとる。
      - 最頻値は、最も多く現れる値である。図では、いちばん長い棒の「1 人」である。度数分布表では、度数が最大の階級の階級値とする。
      これらを代表値という。他から大きく離れた値（外れ値）があると、3 つの違いがはっきりする。
    en: |
      - The mean shares the total out equally. It is where the distribution would balance on a see-saw.
      - The median is the middle value once sorted. With an even count, it is the mean of the middle two.
      - The mode is the commonest value: here 1 person, the longest bar. In a frequency table, take the midpoint of the fullest class.
      They differ most when there is an outlier, a value far from the rest.
slider:
  text:
    ja: 5 人のうち E の通話時間だけを伸ばしてみよう。平均値は引っ張られるが、中央値は動かない。中央値は、真ん中より上の値がどれだけ大きいかを使わないからである。
    en: Lengthen only E's call. The mean is pulled along but the median stays, because it ignores how far above the middle a value is.
  name: far
  label: {ja: E の通話時間（分）, en: "E's call (minutes)"}
  values: range(6, 52, 5)
  start: 31
  steps:
    calls: '[2, 3, 4, 5, far]'
  show:
    - <<bars(labels, concat(calls, [mean(calls), median(calls)]), x_label=minutes, x_range=[0, 55])>>
    - ja: 平均値は <<mean(calls)>> 分、中央値は <<median(calls)>> 分である。
      en: The mean is <<mean(calls)>> minutes, and the median <<median(calls)>>.
formula:
  - $$\bar{x} = \frac{1}{n} \sum x_i$$
  - ja: |
      $x_i$ は各値、$n$ は個数で、平均値 $\bar{x}$ は「エックスバー」と読む。逆に、合計は $n \times \bar{x}$ である。1 つの値が $d$ 増えると合計も $d$ 増えるので、平均値は $d / n$ 増える。
      値ごとに重み $w_i$ を付けた平均を、加重平均という。
    en: |
      The $x_i$ are the values and $n$ their count; the mean $\bar{x}$ is read "x bar". Conversely, the total is $n \times \bar{x}$. If one value rises by $d$ so does the total, and the mean rises by $d / n$.
      A weighted mean gives each value a weight $w_i$.
    work: $$\bar{x} = \frac{\sum w_i x_i}{\sum w_i}$$
  - ja: 値 $x_i$ が $w_i$ 個ずつあると考えれば、これも合計 ÷ 個数である。集団を合わせるときは、各集団の平均値に人数の重みを付ける。重みは「何当たりの平均か」で決まり、就業者 1 人当たりなら就業者数である。
    en: |
      Think of $w_i$ copies of each $x_i$, and this too is total over count. To merge groups, weight their means by their sizes. The weight is whatever the mean is "per": for hours per worker, the number of workers.
example:
  - ja: 上の 10 世帯の平均値は、世帯数を重みとして求める。
    en: For the ten households, weight each size by its number of households.
    work: $$\frac{4 \times 1 + 3 \times 2 + 1 \times 3 + 2 \times 4}{10} = <<weighted_mean(xs, fs)>>$$
  - ja: |
      小さい順に 1, 1, 1, 1, 2, 2, 2, 3, 4, 4 で、5 番目と 6 番目がともに 2 だから、中央値は 2 人である。最頻値は 1 人である（度数の 4 ではない）。
      住民 <<dot(xs, fs)>> 人の一人ひとりに「何人家族か」と聞いた答えの平均なら、重みは住民の数 <<[x * f for x, f in zip(xs, fs)]>> になる。大きい世帯ほど何度も数えられるので、値は大きくなる。
    en: |
      Sorted, they are 1, 1, 1, 1, 2, 2, 2, 3, 4, 4. The fifth and sixth are both 2, so the median is 2. The mode is 1 (not its frequency, 4).
      If instead each of the <<dot(xs, fs)>> residents tells us their household's size, the weights are the numbers of residents, <<[x * f for x, f in zip(xs, fs)]>>. Large households are counted more often, so the mean rises.
    work: $$\frac{4 \times 1 + 6 \times 2 + 3 \times 3 + 8 \times 4}{<<dot(xs, fs)>>} = <<weighted_mean(xs, [x * f for x, f in zip(xs, fs)]):.2f>>$$
trap:
  ja: 人数の違う集団の平均値を、そのまま平均してはいけない。10 人の平均が 80 点、30 人の平均が 60 点なら、全体は 70 点ではなく <<weighted_mean([80, 60], [10, 30])>> 点である。
  en: Do not take a plain mean of the means of unequal groups. If 10 people average 80 and 30 average 60, the whole averages <<weighted_mean([80, 60], [10, 30])>>, not 70.
summary:
  ja: |
    - 平均値は合計 ÷ 個数、中央値は真ん中の値、最頻値は最も多い値である。
    - 平均値は外れ値や長い裾に引かれる。そのときは中央値も見る。
    - 集団を合わせた平均値は、人数を重みとする加重平均である。
  en: |
    - The mean is total over count, the median the middle value, and the mode the commonest.
    - Outliers and long tails pull the mean, so look at the median too.
    - The mean of merged groups is weighted by their sizes.
terms:
  - ja: 平均値
    en: mean
    reading: へいきんち
    also: [算術平均, 相加平均, average]
    everyday: true
    means:
      ja: 値の合計を個数で割ったもの。$\bar{x}$ と書く。
      en: The total of the values divided by their count, written $\bar{x}$.
  - ja: 中央値
    en: median
    reading: ちゅうおうち
    also: [メジアン, メディアン, 中位数]
    everyday: true
    means:
      ja: 小さい順に並べた真ん中の値。個数が偶数なら、真ん中の 2 つの平均。
      en: The middle value once sorted, or the mean of the middle two.
  - ja: 最頻値
    en: mode
    reading: さいひんち
    also: [モード]
    everyday: true
    means:
      ja: 最も多く現れる値。
      en: The commonest value.
  - ja: 加重平均
    en: weighted mean
    reading: かじゅうへいきん
    also: [重み付き平均, weighted average]
    means:
      ja: 各値に重みを掛けて足し、重みの合計で割った平均。
      en: The sum of the values times their weights, divided by the sum of the weights.
  - ja: 外れ値
    en: outlier
    reading: はずれち
    covers: [外れ値の影響]
    means:
      ja: 他から大きく離れた値。平均値を引っ張るが、中央値はほとんど動かさない。
      en: A value far from the rest. It pulls the mean, but hardly moves the median.
