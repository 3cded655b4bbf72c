words:
  minutes: {ja: 時間（分）, en: minutes}
  shapes: ['[[ベル型|Bell-shaped]]', '[[右に裾が長い|Right-skewed]]', '[[一様|Uniform]]', '[[多峰|Multimodal]]']
values:
  xs: '[4, 9, 11, 12, 13, 14, 15, 15, 16, 17, 18, 19, 21, 23, 28, 33, 37, 40, 41, 42, 43, 44, 45, 46, 46, 47, 48, 49, 52, 56]'
  few: '[12, 15, 17, 18, 21, 24, 26, 33, 38, 45]'
  e: range(0, 60, 10)
question:
  ja: データに合うグラフをどう選び、そこから何を読み取ればよいのだろうか。
  en: Which graph suits which data, and what should we read from it?
idea:
  - ja: |
      商品ごとの売上を比べるなら、量を棒の長さで示す棒グラフがよい。全体に占める割合（構成比）なら、円を分ける円グラフか、帯を分ける帯グラフを使う。
      読書時間のような量的変数では、値がどこにどれだけあるか、つまり分布を見たい。そこで、階級ごとの柱をすき間なく並べたヒストグラムを描く。形には名前がある（図はすべて架空のデータ）。
    en: |
      To compare the sales of products, use a bar chart, where length shows amount. For shares of a whole, use a pie chart or a bar divided into parts.
      For a quantitative variable such as reading time, we want its distribution: how many values lie where. A histogram shows it, with a column for each class and no gaps. Its shapes have names (all data here are fictitious).
  - <<side_by_side(histogram(e, [1, 5, 8, 5, 1]), histogram(e, [9, 5, 3, 2, 1]), histogram(e, [4, 4, 4, 4, 4]), histogram(e, [2, 7, 2, 7, 2]), titles=shapes)>>
  - ja: |
      - 山（峰）が 1 つなら単峰、2 つ以上なら多峰、平らなら一様という。多峰なら、違う集団が混ざっていないかを疑う。
      - 真ん中で折ると重なる形は対称である。対称な単峰で、両側へなだらかに下がる形をベル型という。
      - 山から細く伸びた部分を裾という。大きい値の側に伸びていれば右に裾が長い、逆なら左に裾が長いという。
    en: |
      - One peak is unimodal, two or more multimodal, and a flat top uniform. Several peaks suggest that different groups are mixed.
      - A shape that folds onto itself is symmetric. One symmetric peak that falls away smoothly is bell-shaped.
      - The thin part that stretches away is a tail. A long tail towards large values is right-skewed; the reverse is left-skewed.
slider:
  text:
    ja: 階級の幅を階級幅という。同じ 30 人のデータで動かしてみよう。狭すぎると細かな凹凸ばかりが目立ち、広すぎると 2 つの山が消える。
    en: Move the class width for the same 30 people. Too narrow, and small bumps take over; too wide, and the two peaks vanish.
  name: width
  label: {ja: 階級幅（分）, en: Class width (minutes)}
  values: '[3, 4, 5, 6, 10, 12, 15, 20, 30]'
  start: 10
  steps:
    tab: frequency_table(xs, range(0, 61, width))
  show:
    - <<histogram(tab.edges, tab.counts, values=false, x_label=minutes, x_range=[0, 60], y_range=[0, 16])>>
    - ja: 階級は <<60 / width>> 個で、最大の度数は <<max(tab.counts)>> である。
      en: There are <<60 / width>> classes, and the largest frequency is <<max(tab.counts)>>.
formula:
  - ja: ヒストグラムでは、柱の面積が度数を表す。面積は幅 × 高さなので、階級幅が違うときは高さを次のように決める。幅が 2 倍の階級には、それだけで約 2 倍の人が入るからである。
    en: In a histogram, area shows frequency. Area is width × height, so with unequal widths the height is set as below. A class twice as wide catches about twice as many for that reason alone.
    work: $$\text{[[高さ|height]]} = c \times \frac{\text{[[度数|frequency]]}}{\text{[[階級幅|class width]]}}$$
  - ja: $c$ は、すべての柱に共通の倍率である。円グラフの中心角は 360° × 構成比で、構成比 25% なら 90° になる。量に戻すには、合計 × 構成比を計算する。
    en: Here $c$ is a scale factor shared by all the columns. In a pie chart the angle is 360° × the share, so 25% is 90°. To get the amount back, multiply the total by the share.
example:
  - ja: 次の幹葉図は、10 人の読書時間（分）である。縦線の左（幹）が十の位、右の数字（葉）の 1 つ 1 つが 1 人分の一の位である。最初の行は <<few[:4]>> と読む。分布の形と元の値が同時にわかる。
    en: This stem-and-leaf display shows ten reading times in minutes. The stem, left of the line, is the tens; each leaf on the right is one person's units. The first row reads <<few[:4]>>. It shows both the shape and the values.
  - <<stem_and_leaf(few)>>
  - ja: 10 以上 20 未満（4 人）と 20 以上 50 未満（6 人）の 2 階級でヒストグラムを描く。度数 ÷ 階級幅を求める。
    en: |
      Draw a histogram with two classes: 10 to under 20 (4 people) and 20 to under 50 (6 people). Divide each frequency by its width.
    work: $$\frac{4}{10} = <<4 / 10>>, \quad \frac{6}{30} = <<6 / 30>>$$
  - ja: 最初の柱を 8 cm にするなら、次の柱は $8 \times 0.2 / 0.4 = <<8 * 0.2 / 0.4>>$ cm である。人数は多いのに、柱は低くなる。
    en: If the first column is 8 cm tall, the second is $8 \times 0.2 / 0.4 = <<8 * 0.2 / 0.4>>$ cm. It holds more people, yet is lower.
trap:
  ja: 「右に裾が長い」分布の山は左にある。名前は、山ではなく裾の側で決まる。また、合計が変われば、構成比が下がっても量は増えていることがある。
  en: |
    A right-skewed distribution has its peak on the left: the tail gives the name. Also, when the total changes, a share can fall while the amount rises.
summary:
  ja: |
    - 量の比較は棒グラフ、構成比は円グラフ、分布はヒストグラムか幹葉図で示す。
    - ヒストグラムは面積が度数を表し、高さは度数 ÷ 階級幅に比例する。
    - 形は、山の数、対称かどうか、裾の向きで述べる。
  en: |
    - Bars compare amounts, pies show shares, and histograms and stem-and-leaf displays show distributions.
    - In a histogram area shows frequency, so height follows frequency over width.
    - Describe a shape by its peaks, its symmetry and its tails.
terms:
  - ja: 棒グラフ
    en: bar chart
    reading: ぼうぐらふ
    everyday: true
    means:
      ja: 量を棒の長さで比べるグラフ。
      en: A graph that compares amounts by the lengths of bars.
  - ja: 円グラフ
    en: pie chart
    reading: えんぐらふ
    everyday: true
    means:
      ja: 構成比を扇形の中心角で示すグラフ。
      en: A graph that shows shares by the angles of slices.
  - ja: ヒストグラム
    en: histogram
    reading: ひすとぐらむ
    also: [柱状グラフ]
    everyday: true
    means:
      ja: 階級ごとの度数を、柱の面積で示すグラフ。
      en: A graph that shows each class's frequency by the area of a column.
  - ja: 幹葉図
    en: stem-and-leaf display
    reading: みきはず
    also: [幹葉表示, かんようず, stemplot]
    means:
      ja: 値を上の桁（幹）と下の桁（葉）に分けて並べた図。葉 1 つが値 1 つを表す。
      en: A display that splits values into leading digits (stems) and a last digit (leaves), with one leaf for each value.
  - ja: 階級幅
    en: class width
    reading: かいきゅうはば
    also: [階級の幅, bin width]
    means:
      ja: 階級の上端と下端の差。
      en: The upper edge of a class less its lower edge.
  - ja: 右に裾が長い
    en: right-skewed
    reading: みぎにすそがながい
    also: [右に歪んだ, positively skewed]
    everyday: true
    means:
      ja: 山が左にあり、大きい値の側へ細く伸びた形。
      en: Having a peak on the left and a long tail towards large values.
  - ja: 左に裾が長い
    en: left-skewed
    reading: ひだりにすそがながい
    also: [左に歪んだ, negatively skewed]
    everyday: true
    means:
      ja: 山が右にあり、小さい値の側へ細く伸びた形。
      en: Having a peak on the right and a long tail towards small values.
  - ja: 対称
    en: symmetric
    reading: たいしょう
    also: [左右対称]
    everyday: true
    means:
      ja: 真ん中で折ると左右が重なる形。
      en: Having two halves that mirror each other.
  - ja: ベル型
    en: bell-shaped
    reading: べるがた
    also: [釣鐘型]
    everyday: true
    means:
      ja: 対称な 1 つの山から、両側へなだらかに下がる形。
      en: Having one symmetric peak that falls away smoothly.
  - ja: 一様
    en: uniform
    reading: いちよう
    everyday: true
    means:
      ja: どこも同じくらいの高さの、平らな形。
      en: Flat, with about the same height everywhere.
  - ja: 単峰
    en: unimodal
    reading: たんぽう
    also: [単峰性]
    everyday: true
    means:
      ja: 分布の山が 1 つであること。
      en: Having one peak.
  - ja: 多峰
    en: multimodal
    reading: たほう
    also: [多峰性, 二峰性, bimodal]
    means:
      ja: 分布の山が 2 つ以上あること。違う集団が混ざると現れやすい。
      en: Having two or more peaks, as often when groups are mixed.
