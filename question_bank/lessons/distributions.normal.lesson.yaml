words:
  axis: {ja: 得点, en: score}
values:
  d: normal(60, 100)
  hi: table_sf(d, 75)
  lo: table_cdf(d, 50)
  z: table_upper(normal(), 0.1)
question:
  ja: 身長や測定の誤差のようなベル型の分布で、ある範囲に入る割合や「上位 10% の境目」は、どう求めるのだろうか。
  en: Heights and errors of measurement are bell-shaped. How do we find the share in a range, or the mark that cuts off the top 10%?
idea:
  - ja: 小さな要因がたくさん足し合わさって決まる量は、左右対称なベル型になることが多い。その代表が正規分布である。次の図は平均 60 点、標準偏差 10 点の得点の分布で、平均から標準偏差 1 つ分以内を塗ってある。
    en: A quantity made of many small influences added together is often symmetric and bell-shaped. The normal distribution is the model for this. These scores have mean 60 and SD 10, and the part within one SD of the mean is shaded.
  - <<shaded_density(d, [50, 70], "between", x_label=axis)>>
  - ja: どの正規分布でも、標準偏差 1 つ分以内に約 68%、2 つ分以内に約 95% が入る。つまり確率は「平均から標準偏差いくつ分か」だけで決まる。だから標準化すれば、1 枚の表ですべて間に合う。
    en: Every normal has about 68% within one SD and about 95% within two. A probability depends only on how many SDs you are from the mean, so after standardising, one table serves for all.
slider:
  text:
    ja: 標準偏差 $\sigma$ を動かしてみよう。面積は 1 のままなので、幅が 2 倍になると高さは半分になる。塗った $60 \pm \sigma$ の割合は変わらない。
    en: Move the SD $\sigma$. The area stays 1, so twice as wide means half as high. The shaded share, $60 \pm \sigma$, never changes.
  name: s
  label: {ja: 標準偏差 σ, en: SD σ}
  values: '[4, 5, 6, 8, 10, 12, 15]'
  start: 5
  show:
    - <<shaded_density(normal(60, s^2), [60 - s, 60 + s], "between", x_label=axis, x_range=[20, 100], y_range=[0, 0.1])>>
    - $\text{[[頂上の高さ|peak]]} = <<pdf(normal(60, s^2), 60):.3f>>, \quad \text{[[塗った面積|shaded]]} = <<1 - 2 * sf(normal(), 1):.3f>>$
formula:
  - ja: 平均 $\mu$、分散 $\sigma^2$ の正規分布を $N(\mu, \sigma^2)$ と書く。密度は次の式で、$\mu$ から離れるほど急速に小さくなる（$e$ は約 2.718）。この式を積分する必要はない。
    en: $N(\mu, \sigma^2)$ is the normal with mean $\mu$ and variance $\sigma^2$. Its density falls away quickly with distance from $\mu$ ($e$ is about 2.718). You never need to integrate it.
    work: $$f(x) = \frac{1}{\sqrt{2\pi}\,\sigma}\,e^{-(x - \mu)^2/(2\sigma^2)}$$
  - ja: ずらしても伸ばしてもベル型のままで、$aX + b$ は $N(a\mu + b, a^2\sigma^2)$ に従う。とくに標準化した $Z$ は $N(0, 1)$ に従い、これを標準正規分布という。その上側確率を並べたものが $z$ の表（正規分布表）である。割合から値を求めるときは、表を逆に引いて元の単位に戻す。
    en: Shifting or stretching keeps the bell, so $aX + b$ is $N(a\mu + b, a^2\sigma^2)$. In particular the standardised $Z$ is $N(0, 1)$, the standard normal distribution, whose upper tails fill the $z$ table. To go from a share to a value, read the table backwards and return to the original unit.
    work: $$Z = \frac{X - \mu}{\sigma}, \quad x = \mu + z\sigma$$
  - |
    | [[上側確率|Upper tail]] | 0.25 | 0.10 | 0.05 | 0.025 | 0.01 | 0.005 |
    | $z$ | <<[table_upper(normal(), p) for p in [0.25, 0.1, 0.05, 0.025, 0.01, 0.005]]>> |
  - ja: 負の側には対称性 $P(Z < -z) = P(Z > z)$ を使う。中央の 95% は、残りを両側に 2.5% ずつ分けて $\mu \pm 1.96\sigma$ である。同様に、中央の 99% は $\mu \pm 2.58\sigma$、四分位数で挟まれた中央の 50% は約 $\mu \pm 0.67\sigma$ である。下から 10% の点（10 パーセント点）は $\mu - 1.28\sigma$ になる。
    en: |
      For negative values use symmetry: $P(Z < -z) = P(Z > z)$. The middle 95% leaves 2.5% on each side, so it is $\mu \pm 1.96\sigma$. Likewise the middle 99% is $\mu \pm 2.58\sigma$, and the middle half, between the quartiles, about $\mu \pm 0.67\sigma$. The point with 10% below it, the 10th percentile, is $\mu - 1.28\sigma$.
example:
  - ja: 図の $N(60, 10^2)$ で、50〜75 点の人の割合を求める。まず両端を標準化する。
    en: In the $N(60, 10^2)$ above, what share score from 50 to 75? Standardise both ends.
    work: $$\frac{50 - 60}{10} = <<(50 - 60) / 10>>, \quad \frac{75 - 60}{10} = <<(75 - 60) / 10>>$$
  - ja: <<read_area(1.5)>>−1 より左の面積は、1 より右と同じ <<lo>> である。全体から両側を除く。
    en: <<read_area(1.5)>> The area left of −1 equals that right of 1, which is <<lo>>. Take both tails from the whole.
    work: $$1 - <<lo>> - <<hi>> = <<1 - lo - hi>>$$
  - ja: 上位 10% の境目は、表の中身が 0.10 に最も近い $z = <<z>>$ から求める。
    en: For the top 10%, the entry nearest 0.10 is at $z = <<z>>$.
    work: $$60 + <<z>> \times 10 = <<60 + z * 10>>$$
trap:
  ja: $N(60, 100)$ の 100 は分散で、割るのは標準偏差の 10 である。表の値をそのまま答えにせず、図をかいて、どちら側の面積かを確かめる。
  en: The 100 in $N(60, 100)$ is the variance; divide by the SD, 10. Before copying a number from the table, sketch the curve to see which area you need.
summary:
  ja: |
    - 正規分布は左右対称で、平均と分散だけで決まる。
    - 値から割合へは、標準化して表の上側確率を読む。
    - 割合から値へは、表を逆に引いて $\mu + z\sigma$ とする。
  en: |
    - A normal is symmetric, and fixed by its mean and variance.
    - From a value to a share, standardise and look up the upper tail.
    - From a share to a value, read the table backwards and take $\mu + z\sigma$.
terms:
  - ja: 正規分布
    en: normal distribution
    reading: せいきぶんぷ
    also: [ガウス分布, Gaussian distribution]
    means:
      ja: 平均 $\mu$ と分散 $\sigma^2$ で決まる、左右対称なベル型の分布 $N(\mu, \sigma^2)$。
      en: The symmetric, bell-shaped distribution $N(\mu, \sigma^2)$, fixed by its mean and variance.
  - ja: 標準正規分布
    en: standard normal distribution
    reading: ひょうじゅんせいきぶんぷ
    also: [z分布, 規準正規分布]
    covers: [標準正規分布表の利用]
    means:
      ja: 平均 0、分散 1 の正規分布。どの正規分布も標準化するとこれになり、確率を数表で引ける。
      en: The normal with mean 0 and variance 1. Standardising turns any normal into it, so that the table can be used.
