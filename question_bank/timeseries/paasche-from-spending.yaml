title: {ja: 支出額からパーシェ指数を求める, en: Paasche index from spending}
topic: timeseries.price-index
level: 3
terms: [パーシェ指数, ラスパイレス指数]
words:
  items: [A, B, C]
given:
  rel: shuffle([integer(140, 180, 5), integer(70, 90, 5), integer(105, 125, 5)])
  e0: '[integer(20, 60) for r in rel]'
  e1: '[round(e * decimal(0.80, 1.45, 0.01)) for e in e0]'
steps:
  rs: '[r / 100 for r in rel]'
  old: '[e / r for e, r in zip(e1, rs)]'
  bottom: sum(old)
  paa: 100 * sum(e1) / bottom
  las: weighted_mean(rel, e0)
text:
  ja: |
    次の表は、3 品目への支出額（千円）と、基準年を 100 とした比較年の価格である（架空のデータ）。
    | 品目 | 基準年の支出額 | 比較年の支出額 | 比較年の価格 |
    | <<items>> | <<e0>> | <<e1>> | <<rel>> |
    基準年を 100 とした比較年のパーシェ物価指数はいくらか。最も適切なものを一つ選べ。
  en: |
    The table shows spending on three goods (thousand yen), and each current price with the base year as 100 (fictitious data).
    | good | base spending | current spending | current price |
    | <<items>> | <<e0>> | <<e1>> | <<rel>> |
    What is the Paasche price index for the current year, with the base year as 100?
answer:
  number: paa
  digits: 1
  range: [min(rel), max(rel)]
mistakes:
  laspeyres-paasche-swapped:
    value: las
    why:
      ja: 基準年の支出額で価格を加重平均した、ラスパイレス指数である。パーシェ指数は比較年の買い物をもとにする。
      en: Weighting the prices by base spending gives the Laspeyres index. Paasche uses the current basket.
      work: $$\frac{<<e0[0]>> \times <<rel[0]>> + <<e0[1]>> \times <<rel[1]>> + <<e0[2]>> \times <<rel[2]>>}{<<sum(e0)>>} = <<this>>$$
  wrong-weights:
    value: weighted_mean(rel, e1)
    why:
      ja: 比較年の支出額に価格を掛けて平均している。この支出額はすでに比較年の価格によるので、価格比で割って基準年の価格に戻す。
      en: This multiplies current spending by the prices. That spending is already at current prices, so divide by the price ratios.
      work: $$\frac{<<e1[0]>> \times <<rel[0]>> + <<e1[1]>> \times <<rel[1]>> + <<e1[2]>> \times <<rel[2]>>}{<<sum(e1)>>} = <<this>>$$
  quantities-not-fixed:
    value: 100 * sum(e1) / sum(e0)
    why:
      ja: 支出額の比には、数量の変化も混ざる。分母も比較年の数量で計算する。
      en: The ratio of spending includes the change in quantities. Use current quantities in the denominator too.
      work: $$\frac{<<e1:sum>>}{<<e0:sum>>} \times 100 = <<this>>$$
  weights-ignored:
    value: mean(rel)
    why:
      ja: 3 つの価格を単純に平均している。品目ごとの購入の多さを反映させる。
      en: That is the plain mean of the prices. Allow for how much of each is bought.
      work: $$\frac{<<rel:sum>>}{3} = <<this>>$$
  ratio-inverted:
    value: 10000 / paa
    why:
      ja: 分子と分母が逆である。比較年の価格での金額を分子に置く。
      en: The ratio is upside down. The cost at current prices goes on top.
      work: $$\frac{<<bottom:.2f>>}{<<sum(e1)>>} \times 100 = <<this>>$$
  wrong-quantity:
    value: 100 * bottom / sum(e0)
    why:
      ja: 基準年の価格で両年の数量を比べた、数量指数である。物価指数では数量のほうを固定する。
      en: This compares the two baskets at base prices, a quantity index. A price index fixes the quantities.
      work: $$\frac{<<bottom:.2f>>}{<<sum(e0)>>} \times 100 = <<this>>$$
  wrong-weights#2:
    value: 100 * sum(e0) / sum([e / r for e, r in zip(e0, rs)])
    why:
      ja: 基準年の支出額を価格比で割っている。使うのは比較年の支出額である。
      en: Base spending was divided by the price ratios. Use current spending.
      work: $$\frac{<<sum(e0)>>}{<<e0[0]>> / <<rs[0]>> + <<e0[1]>> / <<rs[1]>> + <<e0[2]>> / <<rs[2]>>} \times 100 = <<this>>$$
  multiplied-for-divided:
    value: 100 * dot(e1, rs) / sum(e0)
    why:
      ja: 比較年の支出額に価格比を掛けて、基準年の支出額と比べている。値上がりを二重に数え、数量も固定していない。価格比で割った額を分母にする。
      en: This multiplies current spending by the price ratios and compares it with base spending, counting price changes twice. Divide by the ratios to get the denominator.
      work: $$\frac{<<e1[0]>> \times <<rs[0]>> + <<e1[1]>> \times <<rs[1]>> + <<e1[2]>> \times <<rs[2]>>}{<<sum(e0)>>} \times 100 = <<this>>$$
solution:
  - ja: パーシェ指数は、比較年の買い物の金額が、同じものを基準年の価格で買った場合の何倍かを表す。数量は表にないが、支出額 = 価格 × 数量なので、支出額から計算できる。
    en: The Paasche index compares the cost of the current basket with its cost at base prices. Quantities are not shown, but spending is price times quantity, which is enough.
  - ask: {ja: 比較年の買い物の、比較年の価格での金額はいくらか。, en: 'What does the current basket cost at current prices?'}
    ja: 比較年の支出額の合計そのもので、これが分子になる。
    en: That is total current spending, the numerator.
    work: $$<<e1:sum>> = <<sum(e1)>>$$
  - ask: {ja: 同じ買い物は、基準年の価格ならいくらか。, en: 'What would it cost at base prices?'}
    ja: A の価格は <<rs[0]>> 倍になったので、支出額を <<rs[0]>> で割れば基準年の価格での金額に戻る。B、C も同様である。
    en: The price of A was multiplied by <<rs[0]>>, so dividing its spending by <<rs[0]>> values it at base prices. Likewise for B and C.
    work: $$\frac{<<e1[0]>>}{<<rs[0]>>} + \frac{<<e1[1]>>}{<<rs[1]>>} + \frac{<<e1[2]>>}{<<rs[2]>>} = <<bottom:.2f>>$$
  - ja: 比をとって 100 を掛ける。比較年の買い物で測ると、物価は約 <<paa / 100:.2f>> 倍になった。基準年の支出額は使わない。
    en: Take the ratio and multiply by 100. Measured by the current basket, prices are about <<paa / 100:.2f>> times what they were. Base spending is not needed.
    work: $$\frac{<<sum(e1)>>}{<<bottom:.2f>>} \times 100 = <<answer>>$$
