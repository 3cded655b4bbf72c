title: {ja: ラスパイレス指数とフィッシャー指数, en: Laspeyres and Fisher indices from a table}
topic: timeseries.price-index
level: 2
terms: [指数化, ラスパイレス指数, パーシェ指数, フィッシャー指数]
given:
  p0: '[integer(200, 400, 20), integer(300, 600, 20), integer(100, 300, 20)]'
  p1: '[round(p0[0] * decimal(1.4, 1.8, 0.05), -1), round(p0[1] * decimal(0.75, 0.95, 0.05), -1), p0[2] + integer(10, 60, 10)]'
  q0: '[integer(12, 20), integer(4, 9), integer(5, 20)]'
  q1: '[q0[0] - integer(3, 7), q0[1] + integer(2, 7), q0[2] + integer(-2, 4)]'
steps:
  s00: dot(p0, q0)
  s10: dot(p1, q0)
  s01: dot(p0, q1)
  s11: dot(p1, q1)
  las: 100 * s10 / s00
  paa: 100 * s11 / s01
  fis: sqrt(las * paa)
  rel: '[b / a for a, b in zip(p0, p1)]'
  c10: '[p * q for p, q in zip(p1, q0)]'
words:
  items: [A, B, C]
text:
  ja: |
    次の表は、ある世帯が購入した 3 品目の価格（円）と数量である（架空のデータ）。指数は基準年を 100 とする。
    | 品目 | 基準年の価格 | 基準年の数量 | 比較年の価格 | 比較年の数量 |
    | <<items>> | <<p0>> | <<q0>> | <<p1>> | <<q1>> |
  en: |
    The table shows the prices (yen) and quantities of three goods bought by a household (fictitious data). Indices have the base year as 100.
    | good | base price | base quantity | current price | current quantity |
    | <<items>> | <<p0>> | <<q0>> | <<p1>> | <<q1>> |
parts:
  - level: 1
    text:
      ja: 比較年のラスパイレス物価指数はいくらか。最も適切なものを一つ選べ。
      en: What is the Laspeyres price index for the current year?
    answer:
      number: las
      digits: 1
      range: [100 * min(rel), 100 * max(rel)]
    mistakes:
      laspeyres-paasche-swapped:
        value: paa
        why:
          ja: 比較年の数量を使った、パーシェ指数である。ラスパイレス指数は基準年の数量を使う。
          en: That is the Paasche index, on current quantities. Laspeyres uses the base year's.
          work: $$\frac{<<p1[0]>> \times <<q1[0]>> + <<p1[1]>> \times <<q1[1]>> + <<p1[2]>> \times <<q1[2]>>}{<<p0[0]>> \times <<q1[0]>> + <<p0[1]>> \times <<q1[1]>> + <<p0[2]>> \times <<q1[2]>>} \times 100 = <<this>>$$
      quantities-not-fixed:
        value: 100 * s11 / s00
        why:
          ja: 両年の支出額の比で、数量の変化も含む。分子も基準年の数量で計算する。
          en: That is the ratio of spending, which includes the change in quantities. Use base quantities on top too.
          work: $$\frac{<<p1[0]>> \times <<q1[0]>> + <<p1[1]>> \times <<q1[1]>> + <<p1[2]>> \times <<q1[2]>>}{<<s00>>} \times 100 = <<this>>$$
      weights-ignored:
        value: 100 * sum(p1) / sum(p0)
        why:
          ja: 価格の合計を比べている。それぞれの価格に基準年の数量を掛けてから足す。
          en: This compares sums of prices. Multiply each by its base quantity first.
          work: $$\frac{<<p1:sum>>}{<<p0:sum>>} \times 100 = <<this>>$$
      wrong-weights:
        value: 100 * weighted_mean(rel, q0)
        why:
          ja: 価格比（比較年 ÷ 基準年）に数量を掛けて平均している。数量を掛ける相手は価格そのものである。
          en: The price ratios (current ÷ base) were weighted by quantities. Quantities multiply the prices themselves.
          work: $$\frac{<<rel[0]:.4f>> \times <<q0[0]>> + <<rel[1]:.4f>> \times <<q0[1]>> + <<rel[2]:.4f>> \times <<q0[2]>>}{<<sum(q0)>>} \times 100 = <<this>>$$
      wrong-weights#2:
        value: 100 * dot(rel, c10) / s10
        why:
          ja: 価格比に、比較年の価格 × 基準年の数量を掛けて平均している。価格比の重みは基準年の支出額である。
          en: The price ratios were weighted by current price × base quantity. Their weights are base-year spending.
          work: $$\frac{<<[r * c for r, c in zip(rel, c10)]:.0f sum>>}{<<s10>>} \times 100 = <<this>>$$
      wrong-denominator:
        value: 100 * s10 / s01
        why:
          ja: 分母を、基準年の価格 × 比較年の数量で計算している。分母も基準年の数量を使う。
          en: The bottom is base price × current quantity. Use base quantities there too.
          work: $$\frac{<<s10>>}{<<p0[0]>> \times <<q1[0]>> + <<p0[1]>> \times <<q1[1]>> + <<p0[2]>> \times <<q1[2]>>} \times 100 = <<this>>$$
      wrong-quantity:
        value: 100 * s01 / s00
        why:
          ja: 価格を基準年に固定して数量を変えた、数量指数である。固定するのは数量である。
          en: This fixes base prices and changes quantities, a quantity index. Fix the quantities.
          work: $$\frac{<<p0[0]>> \times <<q1[0]>> + <<p0[1]>> \times <<q1[1]>> + <<p0[2]>> \times <<q1[2]>>}{<<s00>>} \times 100 = <<this>>$$
    solution:
      - ja: ラスパイレス指数は、基準年と同じ買い物をしたときの金額が何倍になったかを表す。数量は、分子も分母も基準年のものを使う。
        en: The Laspeyres index shows how the cost of the base year's basket has changed. Use base quantities both above and below.
      - ask: {ja: 基準年の買い物は、両年の価格でそれぞれいくらか。, en: 'What does the base basket cost at each year''s prices?'}
        ja: 品目ごとに価格 × 基準年の数量を求めて足す。上が基準年の価格、下が比較年の価格である。
        en: Add up price × base quantity, first at base prices and then at current prices.
        work: |
          $$<<p0[0]>> \times <<q0[0]>> + <<p0[1]>> \times <<q0[1]>> + <<p0[2]>> \times <<q0[2]>> = <<s00>>$$
          $$<<p1[0]>> \times <<q0[0]>> + <<p1[1]>> \times <<q0[1]>> + <<p1[2]>> \times <<q0[2]>> = <<s10>>$$
      - ja: 比をとって 100 を掛ける。同じ買い物にかかる金額は約 <<las / 100:.2f>> 倍になった。
        en: Take the ratio and multiply by 100. The same basket now costs about <<las / 100:.2f>> times as much.
        work: $$\frac{<<s10>>}{<<s00>>} \times 100 = <<answer>>$$
  - text:
      ja: 比較年のフィッシャー物価指数はいくらか。最も適切なものを一つ選べ。
      en: What is the Fisher price index for the current year?
    answer:
      number: fis
      digits: 1
      range: [100 * min(rel), 100 * max(rel)]
    mistakes:
      stopped-early:
        value: paa
        why:
          ja: $<<s11>> / <<s01>> \times 100 = <<this>>$ はパーシェ指数である。さらにラスパイレス指数との幾何平均をとる。
          en: $<<s11>> / <<s01>> \times 100 = <<this>>$ is the Paasche index. Take its geometric mean with the Laspeyres index.
      terms-confused:
        value: las
        why:
          ja: $<<s10>> / <<s00>> \times 100 = <<this>>$ はラスパイレス指数である。パーシェ指数との幾何平均をとる。
          en: $<<s10>> / <<s00>> \times 100 = <<this>>$ is the Laspeyres index. Take its geometric mean with the Paasche index.
      sqrt-forgotten:
        value: las * paa / 100
        why:
          ja: 2 つの指数の倍率を掛けたままである。積の平方根をとる。
          en: The two factors were multiplied. Take the square root of the product.
          work: $$<<las / 100:.4f>> \times <<paa / 100:.4f>> \times 100 = <<this>>$$
      quantities-not-fixed:
        value: sqrt(las * 100 * s11 / s00)
        why:
          ja: パーシェ指数の代わりに支出額の比を使っている。パーシェ指数の分母は <<s01>> である。
          en: The ratio of spending replaced the Paasche index, whose denominator is <<s01>>.
          work: $$\sqrt{<<las:.2f>> \times <<s11>> / <<s00>> \times 100} = <<this>>$$
      ratio-inverted:
        value: 100 * sqrt(las / paa)
        why:
          ja: パーシェ指数の分子と分母が逆である。比較年の価格での金額を分子に置く。
          en: The Paasche ratio is upside down. The cost at current prices goes on top.
          work: $$\sqrt{<<las:.2f>> \times <<s01>> / <<s11>> \times 100} = <<this>>$$
      wrong-quantity:
        value: 100 * sqrt(s01 / s00 * s11 / s10)
        why:
          ja: 価格を固定して数量を変えた、数量指数である。固定するのは数量である。
          en: This fixes prices and changes quantities, a quantity index. Fix the quantities.
          work: $$\sqrt{\frac{<<s01>>}{<<s00>>} \times \frac{<<s11>>}{<<s10>>}} \times 100 = <<this>>$$
      weights-ignored:
        value: 100 * geomean(rel)
        why:
          ja: 3 品目の価格比の幾何平均である。幾何平均をとる相手は、ラスパイレス指数とパーシェ指数である。
          en: That is the geometric mean of the three price ratios. Take that of the Laspeyres and Paasche indices.
          work: $$(<<rel[0]:.4f>> \times <<rel[1]:.4f>> \times <<rel[2]:.4f>>)^{1/3} \times 100 = <<this>>$$
    solution:
      - ja: フィッシャー指数は、基準年の数量を使うラスパイレス指数 $L$ と、比較年の数量を使うパーシェ指数 $P$ の幾何平均（積の平方根）である。
        en: The Fisher index is the geometric mean (the root of the product) of the Laspeyres index $L$, on base quantities, and the Paasche index $P$, on current ones.
      - ask: {ja: ラスパイレス指数はいくらか。, en: 'What is the Laspeyres index?'}
        ja: 基準年の数量に、分子では比較年の価格を、分母では基準年の価格を掛けて足す。
        en: Multiply base quantities by current prices on top and by base prices below.
        work: $$L = \frac{<<p1[0]>> \times <<q0[0]>> + <<p1[1]>> \times <<q0[1]>> + <<p1[2]>> \times <<q0[2]>>}{<<p0[0]>> \times <<q0[0]>> + <<p0[1]>> \times <<q0[1]>> + <<p0[2]>> \times <<q0[2]>>} \times 100 = \frac{<<s10>>}{<<s00>>} \times 100 = <<las:.2f>>$$
      - ask: {ja: パーシェ指数はいくらか。, en: 'What is the Paasche index?'}
        ja: 数量を比較年のものに替えて、同じ計算をする。
        en: Do the same with current quantities.
        work: $$P = \frac{<<p1[0]>> \times <<q1[0]>> + <<p1[1]>> \times <<q1[1]>> + <<p1[2]>> \times <<q1[2]>>}{<<p0[0]>> \times <<q1[0]>> + <<p0[1]>> \times <<q1[1]>> + <<p0[2]>> \times <<q1[2]>>} \times 100 = \frac{<<s11>>}{<<s01>>} \times 100 = <<paa:.2f>>$$
      - ja: 積の平方根をとる。結果は 2 つの指数の間に入り、どちらの年の数量にも偏らない。
        en: Take the root of the product. It lies between the two, and favours neither year's basket.
        work: $$\sqrt{<<las:.2f>> \times <<paa:.2f>>} = <<answer>>$$
