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
mistakes:
  laspeyres-paasche-swapped:
    value: las
    why:
      ja: 基準年の支出額で価格を加重平均すると、ラスパイレス指数になる。
      en: Weighting the prices by base spending gives the Laspeyres index.
  wrong-weights:
    value: weighted_mean(rel, e1)
    why:
      ja: 比較年の支出額を重みにするときは、算術平均ではなく調和平均をとる。
      en: With current spending as weights, the mean must be harmonic, not arithmetic.
  quantities-not-fixed:
    value: 100 * sum(e1) / sum(e0)
    why:
      ja: これは支出額の比で、数量の変化も含む。
      en: That is the ratio of spending, which includes the change in quantities.
  weights-ignored:
    value: mean(rel)
    why:
      ja: 3 つの価格を、重みを付けずに平均している。
      en: The three prices were averaged without weights.
  ratio-inverted:
    value: 10000 / paa
    why:
      ja: 比較年の価格での金額が分子である。
      en: The cost at current prices is the numerator.
  wrong-quantity:
    value: 100 * bottom / sum(e0)
    why:
      ja: 基準年の価格で両年の数量を比べており、数量指数になっている。
      en: This compares the two years' quantities at base prices, giving a quantity index.
  wrong-weights#2:
    value: 100 * sum(e0) / sum([e / r for e, r in zip(e0, rs)])
    why:
      ja: 比較年ではなく、基準年の支出額を価格比で割っている。
      en: Base spending, not current spending, was divided by the price ratios.
solution:
  ja: |
    パーシェ指数は $\sum p_t q_t / \sum p_0 q_t \times 100$ である。分子は比較年の支出額の合計 $<<e1:sum>> = <<sum(e1)>>$ である。分母は、比較年の支出額を価格比 $p_t / p_0$ で割って基準年の価格に戻す。
    $$\frac{<<e1[0]>>}{<<rs[0]>>} + \frac{<<e1[1]>>}{<<rs[1]>>} + \frac{<<e1[2]>>}{<<rs[2]>>} = <<old:.2f sum>> = <<bottom:.2f>>$$
    $$\frac{<<sum(e1)>>}{<<bottom:.2f>>} \times 100 = <<answer>>$$
    基準年の支出額は使わない。
  en: |
    The Paasche index is $\sum p_t q_t / \sum p_0 q_t \times 100$. The numerator is current spending, $<<e1:sum>> = <<sum(e1)>>$. For the denominator, divide current spending by each price ratio $p_t / p_0$ to value it at base prices.
    $$\frac{<<e1[0]>>}{<<rs[0]>>} + \frac{<<e1[1]>>}{<<rs[1]>>} + \frac{<<e1[2]>>}{<<rs[2]>>} = <<old:.2f sum>> = <<bottom:.2f>>$$
    $$\frac{<<sum(e1)>>}{<<bottom:.2f>>} \times 100 = <<answer>>$$
    Base spending is not needed.
