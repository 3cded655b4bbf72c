words:
  axis: {ja: 標本比率, en: sample proportion}
  halfw: {ja: 半幅（ポイント）, en: half-width (points)}
values:
  p: 80 / 400
  se: sqrt(p * (1 - p) / 400)
  h: 1.96 * se
  a: round(p - h, 3)
  b: round(p + h, 3)
  ps: '[i / 50 for i in range(51)]'
  hs: '[round(196 * sqrt(x * (1 - x) / 400), 2) for x in ps]'
question:
  ja: 400 人に聞いたら、20% がペットを飼っていた。市全体での割合は、どの範囲にあると言えるだろうか。
  en: Of 400 people asked, 20% keep a pet. In what range is the share for the whole city likely to be?
idea:
  - ja: 飼っている人を 1、いない人を 0 とすると、標本比率は 400 個の値の平均である。中心極限定理により、その分布は母比率を中心とする正規分布に近い。このように正規分布で代用することを、正規近似という。図は、母比率が 0.2 の場合である。
    en: Score 1 for a pet and 0 for none, and the sample proportion is a mean of 400 values. By the central limit theorem it is nearly normal, centred on the population proportion. Using the normal in its place is the normal approximation. The figure is for a population proportion of 0.2.
  - <<shaded_density(normal(p, se^2), [a, b], "between", "95%", x_label=axis)>>
  - ja: 標本比率は約 95% の確率で、母比率から標準誤差の 1.96 倍以内に入る。だから平均のときと同じく、標本比率の両側にその幅をとればよい。なお、% で表した比率の差は「ポイント」で数える。20% と 24% の差は 4 ポイントである。
    en: 'About 95% of the time, the sample proportion is within 1.96 standard errors of the truth. So, as for a mean, we go that far on each side of it. Gaps between percentages are counted in points: 20% and 24% are 4 points apart.'
slider:
  text:
    ja: 400 人のまま標本比率を動かそう。95% 区間の半幅は 0.5 のとき最大で、0.2 と 0.8 では等しい。
    en: Keep 400 people and move the sample proportion. The 95% half-width is greatest at 0.5, and the same at 0.2 as at 0.8.
  name: x
  label: {ja: 標本比率, en: Sample proportion}
  values: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
  start: 0.2
  steps:
    half: 196 * sqrt(x * (1 - x) / 400)
  show:
    - <<scatter([x], [half], curve_xs=ps, curves=[hs], x_label=axis, y_label=halfw, x_range=[0, 1], y_range=[0, 6])>>
    - <<100 * x:.0f>>% ± <<half:.1f>> [[ポイント|points]]
formula:
  - ja: 標本サイズを $n$、標本比率を $\hat{p}$、信頼係数を $1 - \alpha$ とする。
    en: Let $n$ be the sample size, $\hat{p}$ the sample proportion and $1 - \alpha$ the level.
    work: $$\hat{p} \pm z_{\alpha/2} \times \sqrt{\frac{\hat{p}(1 - \hat{p})}{n}}$$
  - ja: |
      本来の標準誤差は $\sqrt{p(1 - p)/n}$ だが、母比率 $p$ は未知なので $\hat{p}$ で代用している。母集団の大きさは式に現れず、標本より十分に大きければ、市でも国でも精度は同じである。母集団の大きさによる修正を「行わない」と問題にあれば、この式をそのまま使う。
      この式を使う目安は、該当する人もしない人も、標本に 10 人ほど（少なくとも 5 人）はいることである。少ないと近似が悪く、下限が負になったり、母比率を含む確率が 95% を大きく下回ったりする。
      半幅から信頼係数を逆算するには、半幅を標準誤差で割って $z$ を求め、その上側確率の 2 倍を 1 から引く。
    en: |
      The true standard error is $\sqrt{p(1 - p)/n}$, but $p$ is unknown, so $\hat{p}$ stands in. The population's size does not appear: if it far exceeds the sample's, a city and a country are measured equally well. When a question says to make no correction for that size, use the formula as it stands.
      As a guide, the sample should hold 10 or so of each kind, and at least 5. With fewer, the lower limit can be negative, and the chance of covering can fall far below 95%.
      To find the level of a given half-width, divide it by the standard error to get $z$, and take twice the upper-tail area from 1.
example:
  - ja: 400 人中 80 人なら $\hat{p} = <<p>>$ である。半幅を求める。
    en: With 80 of 400, $\hat{p} = <<p>>$. The half-width is
    work: $$1.96 \times \sqrt{\frac{0.2 \times 0.8}{400}} = <<h>>$$
  - ja: |
      95% 信頼区間は <<a>> から <<b>> である。市の人口が 10,000 人なら、両端に掛けて、飼っている人は約 <<10000 * a:,>> 人から <<10000 * b:,>> 人となる。
      同じ計算で、池の魚の総数 $N$ も推定できる（標識再捕）。300 匹に印をつけて放し、後日 400 匹を捕ると 80 匹に印があったとする。池全体での印の比率 $300/N$ を 0.2 と見積もれば、$N$ の推定値は $300/0.2 = <<300 / p>>$ 匹である。$N$ の区間は、300 を上の区間の両端で割って求める。上限と下限は入れ替わる。
    en: |
      The 95% interval is <<a>> to <<b>>. In a city of 10,000, multiply both limits: about <<10000 * a:,>> to <<10000 * b:,>> people keep a pet.
      The same working estimates the number $N$ of fish in a pond, by capture-recapture. Tag and release 300; later catch 400, and find 80 tagged. Putting the tagged share $300/N$ at 0.2 estimates $N$ as $300/0.2 = <<300 / p>>$. For its interval, divide 300 by each limit above. The limits change places.
    work: $$\frac{300}{<<b>>} = <<300 / b:.0f>>, \quad \frac{300}{<<a>>} = <<300 / a:.0f>>$$
trap:
  ja: $n$ は、その比率の分母の人数である。「30 歳未満のうち」の比率なら、30 歳未満の回答者数を使う。全体の人数や、調査票を送った数ではない。
  en: $n$ is that proportion's own denominator. For a share "of those under 30", it is the number of replies from under-30s, not all replies or the number of forms sent.
summary:
  ja: |
    - 母比率の区間は $\hat{p} \pm z_{\alpha/2}\sqrt{\hat{p}(1 - \hat{p})/n}$ である。
    - 幅は $\hat{p} = 0.5$ で最大になり、$\sqrt{n}$ に反比例する。
    - 人数や総数の区間は、比率の区間の両端を換算して作る。
  en: |
    - The interval for a proportion is $\hat{p} \pm z_{\alpha/2}\sqrt{\hat{p}(1 - \hat{p})/n}$.
    - It is widest at $\hat{p} = 0.5$, and its width goes as $1/\sqrt{n}$.
    - For a count or a total, convert both limits.
terms:
  - ja: 母比率の区間推定
    en: interval estimation of a proportion
    reading: ぼひりつのくかんすいてい
    also: [ワルドの信頼区間]
    covers: [正規近似]
    means:
      ja: 標本比率の分布を正規分布で近似し、$\hat{p} \pm z_{\alpha/2}\sqrt{\hat{p}(1 - \hat{p})/n}$ で区間を作ること。
      en: Treating the sample proportion as normal, to give $\hat{p} \pm z_{\alpha/2}\sqrt{\hat{p}(1 - \hat{p})/n}$.
  - ja: 標識再捕
    en: capture-recapture
    reading: ひょうしきさいほ
    also: [捕獲再捕獲法, 標識再捕獲法, mark and recapture]
    means:
      ja: 印をつけて放した数を、再び捕らえた中の印の比率で割って、総数を推定する方法。
      en: Estimating a total by dividing the number tagged and released by the tagged share of a later catch.
