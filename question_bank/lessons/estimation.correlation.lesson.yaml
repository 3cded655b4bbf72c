words:
  ends: ['[[上限|upper limit]]', '[[下限|lower limit]]']
  rho: {ja: 母相関係数, en: population correlation}
values:
  rs: '[i / 50 for i in range(-49, 50)]'
  z: round(log(9) / 2, 3)
  h: 1.96 / sqrt(28 - 3)
  ea: round(exp(2 * (z - h)), 2)
  eb: round(exp(2 * (z + h)), 2)
  a: round((ea - 1) / (ea + 1), 2)
  b: round((eb - 1) / (eb + 1), 2)
  grid: '[i / 20 for i in range(-19, 20)]'
  k: round(exp(2 * h), 4)
  tops: '[((1 + x) * k - (1 - x)) / ((1 + x) * k + (1 - x)) for x in grid]'
  bottoms: '[-y for y in reversed(tops)]'
question:
  ja: 28 人の身長と体重の相関係数が 0.8 だった。母集団での相関係数は、どの範囲にあると言えるだろうか。
  en: Height and weight have a correlation of 0.8 in 28 people. In what range is the population's correlation likely to be?
idea:
  - ja: |
      母集団での相関係数を母相関係数といい、$\rho$（ロー）と書く。標本の相関係数 $r$ はその周りで揺れるが、1 を超えられない。$\rho$ が 1 に近いと、上には少ししかずれず、下には大きくずれる。分布が歪むので、「$r$ ± 何か」ではうまくいかない。
      そこで、−1 と 1 の壁の近くを引き伸ばした目盛り $z$ に移る。これをフィッシャーの z 変換という（標準化の $z$ とは別物である）。図の曲線が換算を表し、点は $r = 0.8$ の場合である。
    en: |
      The population correlation is written $\rho$ (rho). A sample's $r$ wobbles about it, but cannot pass 1. When $\rho$ is near 1, $r$ can be only a little too high, but far too low. Its distribution is skewed, so "$r$ ± something" will not do.
      So we move to a scale $z$ that stretches the parts near the walls at −1 and 1. This is Fisher's z transformation, not the $z$ of standardising. The curve converts $r$ to $z$, and the dot marks $r = 0.8$.
  - <<scatter([0.8], [z], curve_xs=rs, curves=[[log((1 + x) / (1 - x)) / 2 for x in rs]], x_label="r", y_label="z", x_range=[-1, 1])>>
  - ja: 0 の近くでは $z$ は $r$ とほぼ同じで、端ではいくらでも伸びる。壁がなくなるので、$z$ の分布は正規分布に近い。この目盛りで区間を作り、両端を元の目盛りに戻す。
    en: Near 0, $z$ is almost $r$; at the ends it grows without limit. With no walls, $z$ is nearly normal. We make the interval on this scale, and carry both limits back.
slider:
  text:
    ja: 28 人のまま $r$ を動かそう。縦の点の列が 95% 信頼区間である。$r$ が ±1 に近いほど狭く、0 の側に長い。
    en: Keep 28 people and move $r$. The column of points is the 95% interval. Near ±1 it is narrower, and it is longer on the side towards 0.
  name: r
  label: {ja: 標本の相関係数, en: Sample correlation}
  values: [-0.9, -0.6, -0.3, 0, 0.2, 0.4, 0.6, 0.8, 0.9]
  start: 0.6
  steps:
    hi: tops[index(grid, r)]
    lo: bottoms[index(grid, r)]
  show:
    - <<scatter(repeat(r, 11), [lo + (hi - lo) * j / 10 for j in range(11)], curve_xs=grid, curves=[tops, bottoms], curve_names=ends, x_label="r", y_label=rho, x_range=[-1, 1], y_range=[-1, 1])>>
    - $<<lo:.2f>> \le \rho \le <<hi:.2f>>$
formula:
  - ja: 母集団は2変量正規分布に従うと仮定する。まず $r$ を変換する。$\log$ は自然対数である。
    en: Assume that the population is bivariate normal. First transform $r$, where $\log$ is the natural logarithm.
    work: $$z = \frac{1}{2}\log\frac{1 + r}{1 - r}$$
  - ja: 分数は $r$ が 1 に近づくと限りなく大きく、−1 に近づくと 0 に近くなるので、その対数は両側に限りなく伸びる。標本サイズを $n$ とすると、$z$ は「$\rho$ を同じ式で変換した値」の周りに分布し、分散は $\rho$ によらず、ほぼ $1/(n - 3)$ になることが知られている。だから $z$ の目盛りでの 95% 区間の幅は、$n$ だけで決まる。
    en: The fraction grows without limit as $r$ nears 1, and nears 0 as $r$ nears −1, so its logarithm stretches both ways. For a sample of size $n$, $z$ is known to centre on the transformed $\rho$, with variance about $1/(n - 3)$, whatever $\rho$ is. So on this scale the width of the 95% interval depends on $n$ alone.
    work: $$z \pm \frac{1.96}{\sqrt{n - 3}}$$
  - ja: 最後に、最初の式を $r$ について解いた次の式で、両端を戻す。結果は必ず −1 と 1 の間に入る。
    en: Last, carry each limit back by the first formula solved for $r$. The result always lies between −1 and 1.
    work: $$r = \frac{e^{2z} - 1}{e^{2z} + 1}$$
example:
  - ja: $n = 28$、$r = 0.8$ とする（架空のデータ）。$(1 + 0.8)/(1 - 0.8) = 9$ で、$\log 9 \approx <<log(9):.3f>>$ だから $z \approx <<z>>$ である。対数や指数の値は、問題文で与えられる。半幅は次のとおりである。
    en: Take $n = 28$ and $r = 0.8$ (fictitious data). Then $(1 + 0.8)/(1 - 0.8) = 9$ and $\log 9 \approx <<log(9):.3f>>$, so $z \approx <<z>>$. A question supplies such logarithms and powers. The half-width is
    work: $$\frac{1.96}{\sqrt{28 - 3}} = <<h>>$$
  - ja: $z$ の区間は <<z - h>> から <<z + h>> である。両端での $e^{2z}$ は <<ea>> と <<eb>> なので、次のように戻す。
    en: So $z$ runs from <<z - h>> to <<z + h>>, where $e^{2z}$ is <<ea>> and <<eb>>. Carry them back.
    work: $$\frac{<<ea>> - 1}{<<ea>> + 1} \approx <<a>>, \quad \frac{<<eb>> - 1}{<<eb>> + 1} \approx <<b>>$$
  - ja: $\rho$ の 95% 信頼区間は <<a>> から <<b>> である。0 を含まないので、母集団にも正の相関があると考えられる。0 を含むときは、相関がない可能性を否定できない。
    en: The 95% interval for $\rho$ is <<a>> to <<b>>. It excludes 0, so the population does seem to have a positive correlation. Had it contained 0, we could not have ruled out $\rho = 0$.
trap:
  ja: $z$ の区間を、そのまま $\rho$ の区間としてはいけない。上の例なら、上限が 1 を超えてしまう。また、根号の中は $n - 1$ ではなく $n - 3$ である。
  en: 'The interval for $z$ is not the interval for $\rho$: above, it passes 1. And the root is of $n - 3$, not $n - 1$.'
summary:
  ja: |
    - $r$ を z 変換し、$\pm 1.96/\sqrt{n - 3}$ をつけ、両端を戻す。
    - $\rho$ の区間は $r$ を含むが、$r = 0$ のとき以外は対称でなく、0 の側に長い。
  en: |
    - Transform $r$, add and subtract $1.96/\sqrt{n - 3}$, and transform both limits back.
    - The interval for $\rho$ contains $r$ but, unless $r = 0$, is longer on the side towards 0.
terms:
  - ja: フィッシャーの z 変換
    en: Fisher's z transformation
    reading: ふぃっしゃーのぜっとへんかん
    also: [フィッシャーのz変換, z変換]
    covers: [相関係数の区間推定]
    means:
      ja: 相関係数 $r$ を $\frac{1}{2}\log\frac{1 + r}{1 - r}$ に変えること。分散 $1/(n - 3)$ の正規分布に近くなり、母相関係数の区間が作れる。
      en: Turning a correlation $r$ into $\frac{1}{2}\log\frac{1 + r}{1 - r}$. This is nearly normal with variance $1/(n - 3)$, and so gives an interval for the population correlation.
