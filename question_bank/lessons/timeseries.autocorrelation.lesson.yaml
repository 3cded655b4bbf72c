words:
  names: ['[[元の系列|series]]', '[[ずらした系列|shifted]]']
  panels: ['[[時系列|Series]]', '[[コレログラム|Correlogram]]']
  lagword: {ja: ラグ, en: lag}
  time: {ja: 期, en: time}
values:
  wave: '[0, 4, 6, 4, 0, -4, -6, -4]'
  xs: '[20 + wave[t % 8] for t in range(32)]'
  ys: '[2, 4, 8, 7, 6, 3]'
  d: deviations(ys)
  products: '[d[i] * d[i + 1] for i in range(5)]'
question:
  ja: 今日が暑ければ、明日も暑いことが多い。時系列の値は、何期前の値とどのくらい似ているのだろうか。
  en: A hot day is often followed by another. How closely does a series resemble its own past?
idea:
  - ja: |
      時系列のグラフを透明な紙に写し、何期か横にずらして元のグラフに重ねてみる。山と山が重なれば 2 本には正の相関が、山と谷が重なれば負の相関がある。このような自分自身との相関を自己相関（系列相関）といい、ずらす期数をラグという。
      次の図の架空の系列は、8 期ごとに同じ動きを繰り返す。この長さを周期という。ラグごとの自己相関係数を並べた図がコレログラムである。
    en: |
      Trace a series on clear paper, shift it sideways by a few periods, and lay it over the original. If peaks meet peaks the two are positively correlated; if peaks meet troughs, negatively. This correlation of a series with itself is autocorrelation, or serial correlation, and the size of the shift is the lag.
      The fictitious series below repeats in a cycle of 8. A correlogram plots its autocorrelation at each lag.
  - <<side_by_side(series(range(1, 33), xs, x_label=time), correlogram(acfs(xs, 10), x_label=lagword, y_range=[-1, 1]), titles=panels)>>
  - ja: |
      ラグ 0 はずらさないので、必ず 1 である。ほかの形も、ずらした姿を思い浮かべれば分かる。
      - 周期があれば、周期の倍数のラグに正の山、半周期に負の谷が出る。
      - 傾向変動があれば、近い期どうしは平均の同じ側にあるので、正の値からゆっくり減る。
      - 1 期ごとに上下すれば、負、正、負と交互になる。
      - 前の値と無関係に動けば、ラグ 0 以外は 0 に近い。
    en: |
      Lag 0 is no shift, so it always gives 1. Picture the shift, and the other patterns follow.
      - A cycle gives positive peaks at its multiples, and a negative trough at half its length.
      - With a trend, nearby values lie on the same side of the mean, so the bars start positive and fall slowly.
      - A series that zigzags every period gives negative, positive, negative in turn.
      - If values are unrelated to earlier ones, all but lag 0 are near 0.
slider:
  text:
    ja: ラグを動かしてみよう。4 で山と谷が重なり、8 で再び山と山が重なる。
    en: Move the lag. At 4 peaks meet troughs, and at 8 they meet peaks again.
  name: k
  label: {ja: ラグ, en: Lag}
  values: range(0, 11)
  start: 4
  show:
    - <<series(range(1, 33), xs, others=[xs[:32 - k]], names=names, starts=[k], x_label=time, y_range=[10, 30])>>
    - $r_{<<k>>} = <<acf(xs, k):.2f>>$
formula:
  - $$r_k = \frac{\sum (x_t - \bar{x})(x_{t+k} - \bar{x})}{\sum (x_t - \bar{x})^2}$$
  - ja: |
      $r_k$ はラグ $k$ の自己相関係数、$x_t$ は時点 $t$ の値、$\bar{x}$ は全 $n$ 期の平均値である。相関係数の式で、相手の変数を「$k$ 期後の自分」にした形である。相手も同じ系列なので、分母は全期間の偏差平方和 1 つで済む。
      分子の積は、相手のいる $n - k$ 組だけである。そのため、完全に繰り返す系列でも $r_k$ は 1 に届かない。全部の値に定数を足しても、−1 などの 0 でない定数を掛けても、$r_k$ は変わらない。
      各期の値が互いに無関係に同じ仕組みで生じていても、$r_k$ は偶然で 0 から少しずれる。$n$ が大きいとき、そのずれは約 95% の割合で $\pm 1.96 / \sqrt{n}$ に収まることが知られている。この限界は、コレログラムに破線で描き込まれることが多い。その外に出た値は偶然とは考えにくい（「有意である」という）。
    en: |
      Here $r_k$ is the autocorrelation at lag $k$, $x_t$ the value at time $t$, and $\bar{x}$ the mean of all $n$ values. It is the formula for a correlation, with the series $k$ periods later as the partner. Both are one series, so one sum of squared deviations, over all of it, serves as the denominator.
      The numerator has only the $n - k$ pairs that exist, so even a perfect cycle falls short of 1. Adding a constant to every value, or multiplying by a non-zero one such as −1, leaves $r_k$ alone.
      Even unrelated values from one unchanging source give an $r_k$ a little off 0 by chance. For large $n$ it is known to stay within $\pm 1.96 / \sqrt{n}$ about 95% of the time. A correlogram often marks these limits with broken lines, and a bar beyond them is hard to put down to chance (it is called "significant").
example:
  - ja: 次の 6 期の値で、ラグ 1 の自己相関係数を求める。平均値 <<mean(ys)>> を引いて偏差にし、隣どうしを掛ける。
    en: Find the lag 1 autocorrelation of these six values. Subtract the mean, <<mean(ys)>>, and multiply each deviation by the next.
    work: |
      | $x_t$ | <<ys>> |
      | [[偏差|Deviation]] | <<d>> |
      | [[次の偏差との積|Times the next]] | <<products>> | … |
  - ja: 5 つの積の和は <<sum(products)>> である。これを、6 つすべての偏差の2乗和で割る。
    en: The five products add up to <<sum(products)>>. Divide by the sum of all six squared deviations.
    work: $$r_1 = \frac{<<sum(products)>>}{<<[v^2 for v in d]:sum>>} = <<acf(ys, 1)>>$$
  - ja: 正なので、平均より高い期の次も高めになる傾向がある。ラグ 2 なら、1 つおきの 4 組を掛け、同じ分母で割る。
    en: It is positive, so a value above the mean tends to be followed by another. For lag 2, multiply the four pairs two apart and use the same denominator.
trap:
  ja: 負の谷のラグを周期と取り違えない。上の図の谷はラグ 4 だが、周期は次の正の山の 8 である。また、関係の強さは絶対値で比べる。−0.8 は 0.5 より強い。
  en: Do not take the lag of a trough for the cycle. The trough above is at 4, but the cycle is 8, the next positive peak. Compare strength by absolute value, so that −0.8 is stronger than 0.5.
summary:
  ja: |
    - 自己相関係数は、$k$ 期離れた偏差の積の和を、全期間の偏差平方和で割る。
    - コレログラムの正の山は周期を、ゆっくりした減少は傾向変動を表す。
    - $\pm 1.96 / \sqrt{n}$ の内側の値は、偶然でも生じる。
  en: |
    - An autocorrelation is the sum of products of deviations $k$ apart, over the whole sum of squared deviations.
    - In a correlogram, positive peaks show a cycle and a slow fall shows a trend.
    - Values within $\pm 1.96 / \sqrt{n}$ can easily arise by chance.
terms:
  - ja: 自己相関
    en: autocorrelation
    reading: じこそうかん
    also: [系列相関, 自己相関係数, serial correlation]
    means:
      ja: 時系列と、それを何期かずらしたものとの相関。
      en: The correlation of a series with a shifted copy of itself.
  - ja: ラグ
    en: lag
    reading: らぐ
    also: [時差, 遅れ]
    means:
      ja: 時系列をずらす期数。
      en: The number of periods by which a series is shifted.
  - ja: コレログラム
    en: correlogram
    reading: これろぐらむ
    also: [自己相関プロット, ACF]
    means:
      ja: 自己相関係数をラグの順に並べた図。
      en: A plot of autocorrelation against lag.
  - ja: 周期
    en: cycle
    reading: しゅうき
    also: [period]
    everyday: true
    means:
      ja: 同じ動きが繰り返される間隔。
      en: The time after which a movement repeats.
