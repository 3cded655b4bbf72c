words:
  curves: ['[[バス X|bus X]]', '[[電車 Y|train Y]]']
  axis: {ja: 所要時間（分）, en: journey (minutes)}
  gap: {ja: 差 X − Y（分）, en: X − Y (minutes)}
values:
  d: normal(30 - 25, 4^2 + 3^2)
  v: 4 * 2^2 + 3^2
question:
  ja: 正規分布に従う量の合計が限度を超える確率や、一方が他方を上回る確率は、どう求めるのだろうか。
  en: How likely is a total of normal quantities to pass a limit, or one of them to exceed another?
idea:
  - ja: バスの所要時間 $X$ は平均 30 分、標準偏差 4 分、電車の所要時間 $Y$ は平均 25 分、標準偏差 3 分で、独立に正規分布に従うとする。ふだんは電車が速いが、山が重なっているので、バスが先に着く日もある。
    en: The bus takes $X$ minutes, with mean 30 and SD 4, and the train $Y$, with mean 25 and SD 3. They are independent and normal. The train is usually quicker, but the curves overlap, so some days the bus wins.
  - <<two_densities(normal(30, 16), normal(25, 9), curves, x_label=axis)>>
  - ja: 2 つの山のままでは確率を読めないので、差 $X - Y$ という 1 つの量にまとめる。独立に正規分布に従う変数の和や差は、また正規分布に従う（正規分布の再生性）。バスが先に着くのは、差が負のときである。
    en: We cannot read that chance from two curves, so we make one quantity, the difference $X - Y$. Sums and differences of independent normal variables are normal again. The bus wins when the difference is negative.
  - <<shaded_density(d, [0], "left", x_label=gap)>>
formula:
  - ja: $X$、$Y$ の平均を $\mu_X$、$\mu_Y$、分散を $\sigma_X^2$、$\sigma_Y^2$ とし、$a$、$b$、$c$ を定数とする。独立なら、一次式 $W = aX + bY + c$ は次の平均と分散の正規分布に従う。
    en: Let $X$ and $Y$ have means $\mu_X$ and $\mu_Y$ and variances $\sigma_X^2$ and $\sigma_Y^2$, and let $a$, $b$ and $c$ be constants. If they are independent, $W = aX + bY + c$ is normal with
    work: |
      $$E[W] = a\mu_X + b\mu_Y + c$$
      $$V[W] = a^2 \times \sigma_X^2 + b^2 \times \sigma_Y^2$$
  - ja: 式は一次結合の公式そのものである。新しいのは形も正規分布のままだという点で、そのおかげで数表が使える。どれも $N(\mu, \sigma^2)$ に従う独立な変数なら、次のようになる。
    en: |
      These are the usual rules for a linear combination. What is new is that the shape stays normal, so the table applies. For independent variables that are each $N(\mu, \sigma^2)$:
  - |
    | [[量|Quantity]] | [[分布|Distribution]] |
    | [[n 個の和|sum of n]] | $N(n\mu, n\sigma^2)$ |
    | [[1 個の n 倍|one times n]] | $N(n\mu, n^2\sigma^2)$ |
    | [[2 個の差|difference of two]] | $N(0, 2\sigma^2)$ |
  - ja: たとえば同じ物を 2 回測った差の標準偏差は $\sqrt{2}\,\sigma$ なので、$\sqrt{2}$ で割れば 1 回分の $\sigma$ が分かる。差の平均は 0 なので、差の絶対値は確率 95% で $1.96 \times \sqrt{2}\,\sigma$ 以下になる。
    en: So two readings of one object differ with SD $\sqrt{2}\,\sigma$, and dividing by $\sqrt{2}$ gives the $\sigma$ of a single reading. The difference has mean 0, so its absolute value is at most $1.96 \times \sqrt{2}\,\sigma$ with probability 95%.
example:
  - ja: バスが先に着く確率を求める。差の平均は $30 - 25 = <<d.mean>>$、分散は $4^2 + 3^2 = <<d.variance>>$ である。境目の 0 を標準化する。
    en: Find the chance that the bus wins. The difference has mean $30 - 25 = <<d.mean>>$ and variance $4^2 + 3^2 = <<d.variance>>$. Standardise the cut-off, 0.
    work: $$z = \frac{0 - <<d.mean>>}{\sqrt{<<d.variance>>}} = <<-d.mean / d.sd>>$$
  - ja: <<read_area(1)>>対称なので、求める確率も <<table_cdf(d, 0)>> である。
    en: <<read_area(1)>> By symmetry, the answer is also <<table_cdf(d, 0)>>.
  - ja: 次に、平均 50 g、標準偏差 2 g の菓子 4 個を、平均 30 g、標準偏差 3 g の箱に詰める。すべて独立に正規分布に従うなら、総重量の平均は <<4 * 50 + 30>> g である。分散と、中央の 95% が入る範囲は次のとおりである。
    en: Now pack 4 cakes (mean 50 g, SD 2 g) in a box (mean 30 g, SD 3 g), all independent and normal. The total has mean <<4 * 50 + 30>> g. Its variance, and the range that holds the middle 95%, are
    work: |
      $$4 \times 2^2 + 3^2 = <<v>>$$
      $$230 \pm 1.96 \times \sqrt{<<v>>}$$
  - ja: つまり <<230 - 1.96 * sqrt(v)>>〜<<230 + 1.96 * sqrt(v)>> g である。上側 5% の境目なら、1.96 の代わりに 1.645 を使う。
    en: That is <<230 - 1.96 * sqrt(v)>> to <<230 + 1.96 * sqrt(v)>> g. For the weight that is exceeded 5% of the time, add 1.645 SDs to the mean.
trap:
  ja: 標準偏差は足せない。また、別々の 4 個の合計を $4X$ と書くと、分散が 4 倍でなく 16 倍になってしまう。係数を2乗するのは、「単価 × 使用量」のように同じ 1 つの値を何倍かするときである。
  en: SDs do not add. And writing the total of 4 separate cakes as $4X$ multiplies the variance by 16 instead of 4. Square a multiplier only when one value is scaled, as in price times usage.
summary:
  ja: |
    - 独立に正規分布に従う変数の一次式は、正規分布に従う。
    - 1 つの式にまとめ、平均と分散を求め、標準化する。
    - 大小の比較には差を使う。差でも分散は足す。
  en: |
    - A linear combination of independent normal variables is normal.
    - Make one quantity, find its mean and variance, and standardise.
    - To compare two, use their difference. The variances still add.
terms:
  - ja: 正規分布の再生性
    en: sum of normal variables
    reading: せいきぶんぷのさいせいせい
    covers: [一次式の分布]
    means:
      ja: 独立に正規分布に従う変数の和、差、一次式が、また正規分布に従うという性質。
      en: Sums, differences and other linear combinations of independent normal variables are normal too.
