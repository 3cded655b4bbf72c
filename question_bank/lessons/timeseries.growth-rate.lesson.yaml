words:
  year: {ja: 年目, en: year}
  sales: {ja: 売上（万円）, en: "sales (10,000 yen)"}
  change: {ja: 前年比（%）, en: yearly change (%)}
values:
  xs: '[200, 250, 300, 240]'
  rates: '[100 * r for r in growth_rates(xs)]'
  idx: rebase(xs, xs[0])
question:
  ja: 「売上が 50 万円増えた」は、小さな店には大事件でも、大企業には小さな出来事である。規模の違うものの伸びを、どうすれば比べられるだろうか。
  en: A rise in sales of 500,000 yen is great news for a small shop and nothing to a large firm. How can we compare the growth of things of different sizes?
idea:
  - ja: 時間の順に並べたデータを時系列という。左の図は、ある店の 4 年間の売上である（架空のデータ）。2 年目も 3 年目も 50 万円ずつ増えた。しかし、200 万円からの 50 万円は 25% 増、250 万円からの 50 万円は 20% 増である。このように、増減を元の値で割ったものを変化率（成長率）という。
    en: Data in order of time are a time series. The first figure shows a shop's sales over four years (the data are fictitious). They rose by 50 in both year 2 and year 3. But 50 on top of 200 is 25%, and 50 on top of 250 is 20%. A change divided by the value that it started from is a growth rate, or rate of change.
  - <<side_by_side(series(range(1, 5), xs, values=true, x_label=year), series(range(2, 5), rates, values=true, x_label=year), titles=[sales, change])>>
  - ja: |
      変化率は、元の図が上がった年に正、下がった年に負になる。3 年目のように、変化率が下がっても、正である限り売上は増えている。
      前年からの変化率を前年比、一般に 1 つ前の期からの変化率を前期比という。月ごとのデータでは、直前の月と比べれば前月比、12 か月前と比べれば前年同月比である。前年同月比は同じ季節どうしを比べるので、「夏は毎年よく売れる」といった事情に左右されにくい。
      長い期間を見渡すには、ある時点を 100 とする目盛りに直すとよい。これを指数化といい、100 とした時点を基準時点、直した値を指数という。
    en: |
      The rate is positive when sales rose and negative when they fell. In year 3 the rate falls, but it is positive, so sales are still growing.
      The rate since the previous year is the yearly change. Monthly data can be compared with the previous month, or with 12 months before, which gives the year-on-year change. That compares like seasons, so it is little affected by such things as a busy summer.
      To survey a long stretch, rescale so that one time, the base period, is 100. The rescaled values are index numbers.
formula:
  - |
    $$r_t = \frac{x_t - x_{t-1}}{x_{t-1}} = \frac{x_t}{x_{t-1}} - 1$$
    $$\text{[[指数|index]]} = \frac{x_t}{x_0} \times 100$$
  - ja: |
      $x_t$ は時点 $t$ の値、$x_{t-1}$ はその 1 期前の値、$x_0$ は基準時点の値、$r_t$ は変化率である。どちらの式も、比べる相手で割って規模の違いを消している。$1 + r_t$ は「前の何倍か」を表す倍率である。
      - 何期かにわたる変化は、倍率を掛けてつなぐ。倍率は毎回、直前の値に掛かるからである。
      - 指数どうしの比は元の値の比に等しい。だから変化率は指数から計算でき、基準時点を変えても変わらない。
      - 指数の 1 ポイントは、基準時点の値の 100 分の 1 に当たる。別々の店の指数から、売上の大小は分からない。
    en: |
      Here $x_t$ is the value at time $t$, $x_{t-1}$ the one before, $x_0$ the value in the base period, and $r_t$ the rate. Both formulas remove size by dividing by the value compared with. The factor $1 + r_t$ says how many times the earlier value we now have.
      - Over several periods, multiply the factors, since each acts on the value just before it.
      - A ratio of index numbers equals the ratio of the original values. So rates can be worked from an index, and do not depend on its base.
      - One point of an index is a hundredth of the base value. The indices of two shops do not say which sells more.
example:
  - ja: 上の店の売上を、1 年目を 100 として指数化する。各年の値を 200 で割って 100 を掛ける。
    en: Index the shop's sales with year 1 as 100. Divide each value by 200 and multiply by 100.
    work: |
      | [[年目|Year]] | <<range(1, 5)>> |
      | [[売上|Sales]] | <<xs>> |
      | [[指数|Index]] | <<idx>> |
  - ja: 前年比 25%、20%、−20% を倍率に直して掛けると、3 年間で 20% 増と分かる。指数の 120 と一致する。
    en: Turn the yearly changes of 25%, 20% and −20% into factors and multiply. The rise over three years is 20%, which agrees with the index of 120.
    work: $$1.25 \times 1.2 \times 0.8 = <<xs[3] / xs[0]>>$$
  - ja: 次に、4 年目を 100 とする新しい指数で、6 年目が 110 と発表されたとする。両方の値がある 4 年目を橋渡しにして、1 年目を 100 とする目盛りに接続する。6 年目は 4 年目の 1.1 倍だから、次のようになる。
    en: Now a new index, with year 4 as 100, gives 110 for year 6. Link it to the old scale through year 4, which both cover. Year 6 is 1.1 times year 4, so on the old scale it is
    work: $$<<idx[3]>> \times \frac{110}{100} = <<idx[3] * 1.1>>$$
  - ja: さらに基準時点を 2 年目に変えるなら、2 年目の指数で割って 100 を掛ける。
    en: To move the base to year 2, divide by that year's index and multiply by 100.
    work: $$\frac{<<idx[3] * 1.1>>}{<<idx[1]>>} \times 100 = <<110 * idx[3] / idx[1]>>$$
trap:
  ja: 指数や % どうしの差は「ポイント」といい、変化率ではない。指数が 125 から 150 になれば 25 ポイントの上昇だが、変化率は $25 / 125 = <<25 / 125>>$、つまり 20% である。また、変化率は足せない。20% 増のあとの 20% 減は $1.2 \times 0.8 = <<1.2 * 0.8>>$ 倍で、元には戻らない。
  en: A difference of indices or percentages is in points, and is not a rate. From 125 to 150 is 25 points, but the rate is $25 / 125 = <<25 / 125>>$, or 20%. Nor do rates add up. Up 20% and then down 20% leaves $1.2 \times 0.8 = <<1.2 * 0.8>>$ of the start.
summary:
  ja: |
    - 変化率は、増減を比べる相手の値で割る。まず「何が分母か」を確かめる。
    - 指数は、基準時点の値で割って 100 を掛ける。基準の違う指数は、両方の値がある時点で接続する。
    - 続けて起きた変化は、倍率 $1 + r$ を掛けてつなぐ。
  en: |
    - A rate divides the change by the value compared with. First ask what the denominator is.
    - An index divides by the base value and multiplies by 100. Link two indices through a period that both cover.
    - Chain changes by multiplying their factors $1 + r$.
terms:
  - ja: 時系列
    en: time series
    reading: じけいれつ
    also: [時系列データ]
    everyday: true
    means:
      ja: 時間の順に並べたデータ。
      en: Data arranged in order of time.
  - ja: 成長率
    en: growth rate
    reading: せいちょうりつ
    also: [変化率, 増加率, 伸び率, rate of change]
    everyday: true
    means:
      ja: 増減を、比べる相手である前の値で割ったもの。
      en: A change divided by the earlier value.
  - ja: 前年比
    en: yearly change
    reading: ぜんねんひ
    also: [対前年比]
    everyday: true
    means:
      ja: 前年からの変化率。「前年の何 % か」の意味で使う資料もある。
      en: The rate of change since the previous year. Some sources mean this year's value as a percentage of last year's.
  - ja: 前年同月比
    en: year-on-year change
    reading: ぜんねんどうげつひ
    also: [前年同期比]
    means:
      ja: 12 か月前の同じ月からの変化率。
      en: The rate of change since the same month a year earlier.
  - ja: 指数化
    en: index number
    reading: しすうか
    also: [指数, index]
    means:
      ja: 各時点の値を基準時点の値で割り、100 を掛けること。
      en: A value divided by that of the base period and multiplied by 100.
  - ja: 基準時点
    en: base period
    reading: きじゅんじてん
    also: [基準年, 基準時]
    means:
      ja: 指数で 100 とする時点。
      en: The time at which an index is 100.
