title: {ja: 合計が近似的に従う分布, en: The approximate distribution of a total}
topic: sampling.clt
level: 1
terms: [中心極限定理, 合計の分布]
given:
  mu: integer(8, 20)
  s: integer(2, 6)
  n: choice([64, 100, 144, 400])
steps:
  spread: s * sqrt(n)
text:
  ja: ある配送所に届く荷物の重さは、互いに独立に、平均 <<mu>> kg、標準偏差 <<s>> kg の右に裾が長い分布に従う（架空の設定）。荷物 <<n>> 個の合計の重さは、（ア）により、平均 <<n * mu>> kg、標準偏差（イ）kg の正規分布に近似的に従う。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: Parcels at a depot have independent, right-skewed weights with mean <<mu>> kg and SD <<s>> kg (a fictitious setting). By (a), the total weight of <<n>> parcels is approximately normal with mean <<n * mu>> kg and SD (b) kg. Which combination fills the blanks?
answer:
  blanks:
    - text: {ja: 中心極限定理, en: the central limit theorem}
      mistakes:
        lln-for-clt:
          ja: 大数の法則
          en: the law of large numbers
          why: {ja: 大数の法則は、平均が母平均に近づくことを述べる。分布の形が正規分布に近づくことを述べるのは中心極限定理である。, en: 'The law of large numbers says that a mean approaches the population mean. The normal shape comes from the central limit theorem.'}
    - number: spread
      digits: 1
      range: [0, inf]
      mistakes:
        sds-added:
          value: n * s
          why: {ja: 標準偏差を足すと $<<n>> \times <<s>> = <<this>>$ になる。足せるのは分散である。, en: 'Adding the SDs gives $<<n>> \times <<s>> = <<this>>$. It is variances that add.'}
        sum-for-mean:
          value: s / sqrt(n)
          why: {ja: '$<<s>>/\sqrt{<<n>>} = <<this>>$ は平均の標準偏差である。合計では平方根を掛ける。', en: '$<<s>>/\sqrt{<<n>>} = <<this>>$ is the SD of the mean. For the total, multiply by the root.'}
        sqrt-forgotten:
          value: n * s^2
          why: {ja: $<<n>> \times <<s>>^2 = <<this>>$ は合計の分散である。平方根をとる。, en: '$<<n>> \times <<s>>^2 = <<this>>$ is the variance of the total. Take its root.'}
        sd-for-variance:
          value: sqrt(n * s)
          why: {ja: '<<s>> を分散とみると $\sqrt{<<n>> \times <<s>>} = <<this>>$ になる。<<s>> は標準偏差なので、先に 2乗する。', en: 'Taking <<s>> as the variance gives $\sqrt{<<n>> \times <<s>>} = <<this>>$. It is the SD, so square it first.'}
solution:
  - ja: 独立な値をたくさん足すと、もとの分布の形によらず、合計の分布は正規分布に近づく。その広がりは、分散を足してから平方根をとって求める。
    en: Add many independent values and the total becomes nearly normal, whatever their own shape. For its spread, add the variances and then take the root.
  - ask: {ja: 合計の分散はいくらか。, en: 'What is the variance of the total?'}
    ja: 1 個の分散は標準偏差の 2乗で、独立な <<n>> 個の合計ではその <<n>> 倍になる。
    en: One parcel's variance is its SD squared, and a total of <<n>> independent ones has <<n>> times that.
    work: $$<<n>> \times <<s>>^2 = <<n * s^2>>$$
  - ja: 平方根が標準偏差である。合計が正規分布に近づくことを述べるのが中心極限定理で、合計は約 95% の確率で <<n * mu>> ± <<2 * spread>> kg に入る。
    en: Its root is the SD. The normal shape is the central limit theorem, and about 95% of totals lie within <<n * mu>> ± <<2 * spread>> kg.
    work: $$\sqrt{<<n * s^2>>} = <<answer[1]>>$$
