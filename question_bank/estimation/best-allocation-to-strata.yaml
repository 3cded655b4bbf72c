title: {ja: 層化抽出の配分と推定量の分散, en: Allocation and variance in a stratified sample}
topic: estimation.finite-population
level: 3
terms: [層別の推定量]
reading: true
given:
  sizes: '[integer(6000, 9000, 1000), integer(1000, 3000, 1000)]'
  ms: '[integer(20, 35), integer(90, 150, 5)]'
  ss: '[integer(8, 15), integer(40, 80, 5)]'
  n: integer(200, 600, 100)
  cost: integer(2, 6)
steps:
  top: sizes[1] * ss[1]
  bottom: sizes[0] * ss[0] + top
  best: n * top / bottom
text:
  - ja: ある県の小売店の平均月間売上を、2 つの層から合計 <<n>> 店を無作為抽出して推定する。表の平均と標準偏差は前回の全数調査の値で、今回も同じとみなす。調査費用はどの店も <<cost>> 千円である（架空の設定）。
    en: The mean monthly sales of a region's shops will be estimated from <<n>> shops in all, drawn at random from two strata. The means and SDs below are from the last census, and are taken to hold still. Every shop costs <<cost>> thousand yen to survey (a fictitious setting).
  - |
    | [[層|Stratum]] | [[店舗数|Shops]] | [[平均（十万円）|Mean (100,000 yen)]] | [[標準偏差（十万円）|SD (100,000 yen)]] |
    | [[小型店|Small]] | <<sizes[0]>> | <<ms[0]>> | <<ss[0]>> |
    | [[大型店|Large]] | <<sizes[1]>> | <<ms[1]>> | <<ss[1]>> |
  - ja: 各層の標本平均を店舗数の構成比で重みづけて推定する。有限母集団修正は無視する。推定量の分散を最小にするには、大型店に約何店を割り当てればよいか。最も適切なものを一つ選べ。
    en: The estimate weights each stratum's sample mean by its share of the shops. Ignoring the finite population correction, about how many large shops should be sampled to minimise its variance?
answer:
  number: best
  digits: 0
  range: [0, n]
mistakes:
  term-dropped:
    value: n * sizes[1] / sum(sizes)
    why:
      ja: 店舗数だけで配分すると $<<n>> \times <<sizes[1]>>/<<sum(sizes)>> = <<this>>$ になる（比例配分）。ばらつきの大きい層には、もっと多く割り当てる。
      en: Allocating by shops alone gives $<<n>> \times <<sizes[1]>>/<<sum(sizes)>> = <<this>>$. The more variable stratum needs more.
  weights-ignored:
    value: n / 2
    why:
      ja: 等しく分けると $<<n>>/2 = <<this>>$ になる。「店舗数 × 標準偏差」に比例させる。
      en: An equal split gives $<<n>>/2 = <<this>>$. Allocate by shops times SD.
  factor-dropped:
    value: n * ss[1] / sum(ss)
    why:
      ja: 標準偏差だけで配分すると $<<n>> \times <<ss[1]>>/<<sum(ss)>> = <<this>>$ になる。店舗数も掛ける。
      en: Allocating by SD alone gives $<<n>> \times <<ss[1]>>/<<sum(ss)>> = <<this>>$. Multiply by the shops too.
  variance-for-sd:
    value: n * top * ss[1] / (top * ss[1] + sizes[0] * ss[0]^2)
    why:
      ja: 分散を使うと $<<n>> \times <<top * ss[1]>>/<<top * ss[1] + sizes[0] * ss[0]^2>> = <<this>>$ になる。店舗数に掛けるのは標準偏差である。
      en: Shops times variance gives $<<n>> \times <<top * ss[1]>>/<<top * ss[1] + sizes[0] * ss[0]^2>> = <<this>>$. Multiply by the SD.
  roles-swapped:
    value: n - best
    why:
      ja: $<<n>> \times <<bottom - top>>/<<bottom>> = <<this>>$ は小型店の数である。分子には大型店の値を置く。
      en: $<<n>> \times <<bottom - top>>/<<bottom>> = <<this>>$ is for the small shops. Put the large ones on top.
  wrong-cell:
    value: n * sizes[1] * ms[1] / dot(sizes, ms)
    why:
      ja: 店舗数に平均を掛けると $<<n>> \times <<sizes[1] * ms[1]>>/<<dot(sizes, ms)>> = <<this>>$ になる。誤差を決めるのは標準偏差である。
      en: Shops times mean gives $<<n>> \times <<sizes[1] * ms[1]>>/<<dot(sizes, ms)>> = <<this>>$. It is the SD that drives the error.
  ratio-inverted:
    value: n * sizes[1] * ss[0] / (sizes[1] * ss[0] + sizes[0] * ss[1])
    why:
      ja: 店舗数を標準偏差で割って配分すると <<this>> になる。ばらつく層ほど多く調べるので、掛ける。
      en: Allocating by shops over SD gives <<this>>. A more variable stratum needs more, so multiply.
      work: $$<<n>> \times <<sizes[1] / ss[1]>>/(<<sizes[0] / ss[0]>> + <<sizes[1] / ss[1]>>) = <<this>>$$
  wrong-weights:
    value: n * sizes[0] / sum(sizes)
    why:
      ja: $<<n>> \times <<sizes[0]>>/<<sum(sizes)>> = <<this>>$ は、比例配分での小型店の数である。大型店の「店舗数 × 標準偏差」を使う。
      en: $<<n>> \times <<sizes[0]>>/<<sum(sizes)>> = <<this>>$ is the small shops' proportional share. Use the large shops' count times SD.
solution:
  - ja: 層の構成比を $W$、標準偏差を $\sigma$、割り当てる数を $m$ とすると、推定量の分散は各層の $W^2\sigma^2/m$ の和である。合計が一定のとき、これが最小になる配分を考える。平均は分散に影響せず、費用はどの店も同じなので、どちらも使わない。
    en: With share $W$, SD $\sigma$ and $m$ shops sampled in a stratum, the variance is the sum of $W^2\sigma^2/m$. Minimise it for a fixed total. The means do not affect it, and every shop costs the same, so neither is needed.
  - ask: {ja: 何に比例させて配分すればよいか。, en: 'To what should the allocation be proportional?'}
    ja: 1 店増やしたときの分散の減り方は、微分して $W^2\sigma^2/m^2$ である。これが両方の層で等しいときが最小なので、$m$ を $W\sigma$、つまり「店舗数 × 標準偏差」に比例させる（ネイマン配分）。
    en: By differentiating, one more shop cuts the variance by $W^2\sigma^2/m^2$. At the minimum this is equal in both strata, so $m$ goes as $W\sigma$, or shops times SD (Neyman allocation).
    work: $$<<sizes[0]>> \times <<ss[0]>> + <<sizes[1]>> \times <<ss[1]>> = <<bottom>>$$
  - ja: 大型店の分の割合を合計に掛ける。大型店は少数だが、ばらつきが大きいので多めに調べる。
    en: Apply the large shops' share of this to the total. They are few, but vary so much that they are oversampled.
    work: $$<<n>> \times <<top>>/<<bottom>> = <<answer>>$$
