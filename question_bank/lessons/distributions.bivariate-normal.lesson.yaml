words:
  height: {ja: 身長（cm）, en: height (cm)}
  weight: {ja: 体重（kg）, en: weight (kg)}
values:
  us: gausses(70, 0, 1, 2)
  ws: gausses(70, 0, 1, 2)
  c: conditional_normal(170, 36, 65, 100, 0.6, 176)
question:
  ja: 身長と体重のように相関のある 2 つの量で、一方が分かると、他方の分布はどう変わるのだろうか。
  en: Height and weight are correlated. Once we know one, how does the distribution of the other change?
idea:
  - ja: 身長 $X$ と体重 $Y$ の散布図は、中心が濃い、傾いた楕円の雲になることが多い。この形の同時分布の代表が2変量正規分布である。次の図は架空のデータである。
    en: A scatter plot of height $X$ and weight $Y$ is often a tilted oval cloud, thickest at the centre. The bivariate normal distribution is the model for this. The data are fictitious.
  - <<scatter([170 + 6 * u for u in us], [65 + 6 * u + 8 * w for u, w in zip(us, ws)], line=[-105, 1], x_label=height, y_label=weight)>>
  - ja: 身長だけ、体重だけを見た周辺分布は正規分布である。雲をある身長で縦に切った断面、つまり条件付き分布も正規分布になる。断面の中心は図の直線に沿って動き、断面の幅は体重全体の幅より狭い。
    en: Height alone and weight alone, the marginal distributions, are normal. So is an upright slice through the cloud at one height, a conditional distribution. The slices' centres follow the line, and each slice is narrower than weight as a whole.
slider:
  text:
    ja: 両方を標準化した図で、相関係数 $\rho$ を動かしてみよう。0 なら雲は傾かず、±1 に近づくほど直線のまわりに細く集まる。
    en: |
      Both variables are standardised here. Move the correlation $\rho$: at 0 the cloud has no tilt, and towards ±1 it closes in on the line.
  name: rho
  label: {ja: 相関係数 ρ, en: Correlation ρ}
  values: '[-0.95, -0.8, -0.6, -0.3, 0, 0.3, 0.6, 0.8, 0.95]'
  start: 0.8
  steps:
    k: round(sqrt(1 - rho^2), 2)
  show:
    - <<scatter(us, [rho * u + k * w for u, w in zip(us, ws)], line=[0, rho], x_range=[-4, 4], y_range=[-4, 4])>>
    - $\text{[[傾き|slope]]} = <<rho>>, \quad \text{[[断面の分散|variance of a slice]]} = <<1 - rho^2>>$
formula:
  - ja: この分布は、平均 $\mu_X$、$\mu_Y$、標準偏差 $\sigma_X$、$\sigma_Y$、相関係数 $\rho$ の 5 つで決まる。$X$ が平均より標準偏差 $z$ 個分大きいとき、$Y$ は平均して $\rho z$ 個分だけ大きい。最小二乗法の直線と同じ形である。
    en: |
      Five numbers fix it: the means $\mu_X$ and $\mu_Y$, the SDs $\sigma_X$ and $\sigma_Y$, and the correlation $\rho$. When $X$ is $z$ SDs above its mean, $Y$ is on average $\rho z$ SDs above its own. This has the form of the least-squares line.
    work: $$E[Y \mid X = x] = \mu_Y + \rho \times \sigma_Y \times \frac{x - \mu_X}{\sigma_X}$$
  - ja: $Y$ の分散のうち割合 $\rho^2$ は、直線に沿った動きによる。$X$ を固定するとその分が消え、残りは $x$ によらず一定である。
    en: A share $\rho^2$ of the variance of $Y$ comes from movement along the line. Fixing $X$ removes it, and what is left is the same whatever $x$ is.
    work: $$V[Y \mid X = x] = \sigma_Y^2 \times (1 - \rho^2)$$
  - ja: |
      - $X + Y$ や $X - Y$ などの一次結合も正規分布に従う。分散には共分散 $\rho\,\sigma_X\sigma_Y$ の項が入る。
      - この分布では、無相関なら独立である。直線の傾きを $b = \rho\,\sigma_Y/\sigma_X$ とすると、$Y - bX$ は $X$ と無相関なので、独立になる。
      - 両方が平均を超える確率は、$\rho = 0$ なら 0.25 で、$\rho$ が正ならそれより大きく、負なら小さい。
    en: |
      - Any linear combination, such as $X + Y$ or $X - Y$, is normal. Its variance has a term in the covariance, $\rho\,\sigma_X\sigma_Y$.
      - In this distribution, uncorrelated means independent. With the line's slope $b = \rho\,\sigma_Y/\sigma_X$, $Y - bX$ is uncorrelated with $X$, and so independent of it.
      - The chance that both exceed their means is 0.25 if $\rho = 0$, more if $\rho$ is positive, and less if it is negative.
example:
  - ja: 身長は平均 170 cm、標準偏差 6 cm、体重は平均 65 kg、標準偏差 10 kg、相関係数は 0.6 とする。身長 176 cm の人の体重の平均と分散を求める。
    en: Height has mean 170 cm and SD 6, weight has mean 65 kg and SD 10, and the correlation is 0.6. For people 176 cm tall, weight has this mean and variance.
    work: |
      $$65 + 0.6 \times 10 \times \frac{176 - 170}{6} = <<c.mean>>$$
      $$10^2 \times (1 - 0.6^2) = <<c.variance>>$$
  - ja: 標準偏差は <<c.sd>> kg である。この人が 79 kg を超える確率は、$z = (79 - <<c.mean>>)/<<c.sd>> = <<(79 - c.mean) / c.sd>>$ の上側確率で、<<table_sf(c, 79)>> になる。
    en: The SD is <<c.sd>> kg. The chance that such a person exceeds 79 kg is the upper tail at $z = (79 - <<c.mean>>)/<<c.sd>> = <<(79 - c.mean) / c.sd>>$, which is <<table_sf(c, 79)>>.
trap:
  ja: 身長が標準偏差 1 つ分高くても、体重の平均は 1 つ分ではなく $\rho$ 個分しか増えない。また、相関があれば、条件を付けると平均が動くだけでなく、分散も小さくなる。
  en: One SD more in height adds only $\rho$ SDs to the mean weight, not one. And when there is correlation, conditioning shrinks the variance as well as moving the mean.
summary:
  ja: |
    - 周辺分布も、条件付き分布も、一次結合も正規分布である。
    - 条件付きの平均は直線上にあり、分散は $1 - \rho^2$ 倍になる。
    - 2変量正規分布では、無相関と独立は同じことである。
  en: |
    - Marginals, conditionals and linear combinations are all normal.
    - The conditional mean lies on a line, and the variance is multiplied by $1 - \rho^2$.
    - For a bivariate normal, uncorrelated and independent are the same thing.
terms:
  - ja: 2変量正規分布
    en: bivariate normal distribution
    reading: にへんりょうせいきぶんぷ
    also: [二変量正規分布, 2次元正規分布]
    means:
      ja: 2 つの平均、2 つの分散、相関係数で決まる同時分布。周辺分布も条件付き分布も正規分布になる。
      en: A joint distribution fixed by two means, two variances and a correlation. Its marginal and conditional distributions are normal.
