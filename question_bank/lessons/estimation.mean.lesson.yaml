words:
  axis: {ja: 標本平均（時間）, en: sample mean (hours)}
  hours: {ja: 寿命（時間）, en: life (hours)}
  size: {ja: 標本サイズ, en: sample size}
  ends: ['[[上限|upper limit]]', '[[下限|lower limit]]']
values:
  xs: '[16, 18, 21, 22, 23]'
  m: mean(xs)
  ss: sum_squares(xs)
  v: var(xs)
  se: round(sqrt(v / 5), 3)
  pt: table_upper(t(4), 0.025)
  h: round(pt * se, 2)
  ns: range(3, 31)
  hs: '[round(upper(t(k - 1), 0.025) * 3 / sqrt(k), 2) for k in ns]'
question:
  ja: 電池を 5 個だけ調べた。母分散も分からないとき、電池全体の平均寿命の信頼区間は、どう作ればよいのだろうか。
  en: We have tested just five batteries, and do not know the population variance. How do we make a confidence interval for the mean life of them all?
idea:
  - ja: |
      考え方は「標本平均 ± 標準誤差の何倍か」のままである。ただし、標準誤差も同じ 5 個から見積もるしかない。その見積りは小さすぎるかもしれないので、1.96 倍では区間が短く、母平均を外す回が増える。
      正規母集団なら、標本平均のずれをこの見積りで割った値は、t 分布に従うのだった。そこで、t 分布の中央の 95% が入る倍率を使う。5 個なら自由度は 4 である。
    en: |
      The plan is still "sample mean ± so many standard errors". But the standard error must be estimated from the same five, and may come out too small. With 1.96, the interval would be too short and miss too often.
      For a normal population, the sample mean's error over that estimate follows t. So we use the multiple that holds the middle 95% of t, which for five values has 4 degrees of freedom.
  - <<shaded_density(t(4), [-pt, pt], "between", "95%", x_label="t(4)", x_range=[-5, 5])>>
slider:
  text:
    ja: 標本平均 20、標準偏差 3 のまま、標本サイズを変えよう。縦の点の列が 95% 信頼区間である。はじめは t の点も標準誤差も小さくなるので急に縮むが、やがて縮み方は鈍る。
    en: Keep the sample mean at 20 and the SD at 3, and change the sample size. The column of points is the 95% interval. At first the t point and the standard error both fall, and it shrinks fast; later gains come slowly.
  name: n
  label: {ja: 標本サイズ, en: Sample size}
  values: [3, 4, 5, 7, 10, 15, 20, 25, 30]
  start: 5
  steps:
    half: hs[n - 3]
  show:
    - <<scatter(repeat(n, 21), [20 + half * j / 10 for j in range(-10, 11)], curve_xs=ns, curves=[[20 + a for a in hs], [20 - a for a in hs]], curve_names=ends, x_label=size, y_label=hours, x_range=[0, 30], y_range=[12, 28])>>
    - $t_{0.025}(<<n - 1>>) = <<table_upper(t(n - 1), 0.025)>>$, [[区間|interval]] $20 \pm <<half>>$
formula:
  - ja: 正規母集団からの標本サイズを $n$、標本平均を $\bar{x}$、信頼係数を $1 - \alpha$ とする。母標準偏差 $\sigma$ が既知なら 1 行目を使う。未知なら、不偏分散の平方根 $s$ で代用した 2 行目を使う。
    en: Take $n$ values from a normal population, with mean $\bar{x}$, at level $1 - \alpha$. If the population SD $\sigma$ is known, use the first line. If not, use the second, where $s$ is the root of the unbiased variance.
    work: |
      $$\bar{x} \pm z_{\alpha/2} \times \frac{\sigma}{\sqrt{n}}$$
      $$\bar{x} \pm t_{\alpha/2}(n - 1) \times \frac{s}{\sqrt{n}}$$
  - ja: |
      $(\bar{x} - \mu)/(s/\sqrt{n})$ は、確率 $1 - \alpha$ で $\pm t_{\alpha/2}(n - 1)$ の間に入る。そうなる母平均 $\mu$ の範囲が、2 行目である。$n$ が十分に大きければ、正規母集団でなくても近似として使える。
      合計と2乗の合計が与えられたら、不偏分散は次の式で求める。
    en: |
      With probability $1 - \alpha$, $(\bar{x} - \mu)/(s/\sqrt{n})$ lies between $\pm t_{\alpha/2}(n - 1)$. Solving for the population mean $\mu$ gives the second line. For large $n$ it holds roughly even if the population is not normal.
      Given only the total and the total of squares, find the unbiased variance by
    work: $$s^2 = \frac{\sum x^2 - (\sum x)^2/n}{n - 1}$$
  - ja: 区間から逆算もできる。中点が標本平均、半幅 ÷ パーセント点が標準誤差で、それに $\sqrt{n}$ を掛けると $s$ である。信頼係数を変えるには、その標準誤差に新しい点を掛ける。
    en: We can also work back from an interval. Its midpoint is the sample mean; the half-width divided by the t point is the standard error; that times $\sqrt{n}$ is $s$. For another level, multiply the standard error by the new t point.
example:
  - ja: 寿命は正規分布に従うとする。5 個の寿命は <<xs>> 時間であった（架空のデータ）。平均は <<m>>、偏差平方和は <<ss>> である。不偏分散と標準誤差を求める。
    en: Assume that lives are normal. Five batteries last <<xs>> hours (fictitious data). The mean is <<m>> and the sum of squared deviations is <<ss>>. Find the unbiased variance and the standard error.
    work: $$s^2 = \frac{<<ss>>}{4} = <<v>>, \quad \sqrt{\frac{<<v>>}{5}} \approx <<se>>$$
  - ja: <<read_point(t(4), 0.025)>>半幅は次のとおりである。
    en: <<read_point(t(4), 0.025)>> The half-width is
    work: $$<<pt>> \times <<se>> \approx <<h>>$$
  - ja: 平均寿命の 95% 信頼区間は、<<m - h>> 時間から <<m + h>> 時間である。
    en: The 95% interval for the mean life runs from <<m - h>> to <<m + h>> hours.
trap:
  ja: 95% の区間に使うのは、上側 5% 点ではなく上側 2.5% 点である。また、与えられた数が分散か標準偏差か、母集団の値か標本の値かを確かめる。標本から求めた値なら t 分布を使う。
  en: A 95% interval takes the upper 2.5% point, not the 5% point. Check whether you were given a variance or an SD, and whether it is the population's or the sample's. The sample's calls for t.
summary:
  ja: |
    - 母平均の区間は「標本平均 ± パーセント点 × 標準誤差」である。
    - 母分散が既知なら標準正規分布、未知なら自由度 $n - 1$ の t 分布の点を使う。
  en: |
    - The interval for a mean is sample mean ± percentage point × standard error.
    - Use the normal point if the population variance is known, and t on $n - 1$ degrees of freedom if not.
terms:
  - ja: 母平均の区間推定
    en: interval estimation of a mean
    reading: ぼへいきんのくかんすいてい
    also: [t区間, z区間]
    covers: [正規母集団の母平均・母分散の区間推定, 分散既知と未知]
    means:
      ja: 標本平均 ± パーセント点 × 標準誤差で区間を作ること。正規母集団で、母分散が既知なら標準正規分布、未知なら $t(n - 1)$ の点を使う。
      en: Sample mean ± percentage point × standard error. For a normal population the point is the standard normal's if the variance is known, and that of $t(n - 1)$ if not.
