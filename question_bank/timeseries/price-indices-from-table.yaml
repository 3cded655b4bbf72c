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
    mistakes:
      laspeyres-paasche-swapped:
        value: paa
        why:
          ja: 比較年の数量を重みにしている。ラスパイレス指数は基準年の数量を使う。
          en: This weights by current quantities; Laspeyres uses the base year's.
      quantities-not-fixed:
        value: 100 * s11 / s00
        why:
          ja: これは支出額の比で、数量の変化も含む。
          en: That is the ratio of spending, which includes the change in quantities.
      weights-ignored:
        value: 100 * sum(p1) / sum(p0)
        why:
          ja: 数量を掛けずに、価格の合計を比べている。
          en: This compares the sums of prices, without quantities.
      wrong-weights:
        value: 100 * weighted_mean([b / a for a, b in zip(p0, p1)], q0)
        why:
          ja: 価格比を数量で加重している。価格比の重みは基準年の支出額である。
          en: Price ratios were weighted by quantities; their weights are base-year spending.
      wrong-weights#2:
        value: 100 * weighted_mean([b / a for a, b in zip(p0, p1)], [p * q for p, q in zip(p1, q0)])
        why:
          ja: 価格比の重みとなる支出額を、比較年の価格で計算している。
          en: The spending that weights the price ratios was valued at current prices.
      wrong-quantity:
        value: 100 * s01 / s00
        why:
          ja: 価格を固定して数量を変えており、数量指数になっている。
          en: This fixes prices and changes quantities, giving a quantity index.
    solution:
      ja: |
        数量を基準年に固定して、両年の価格での金額を比べる。
        $$\sum p_t q_0 = <<[p * q for p, q in zip(p1, q0)]:sum>> = <<s10>>$$
        $$\sum p_0 q_0 = <<[p * q for p, q in zip(p0, q0)]:sum>> = <<s00>>$$
        $$\frac{<<s10>>}{<<s00>>} \times 100 = <<answer>>$$
        基準年と同じ買い物にかかる金額は <<las / 100:.3f>> 倍になった。
      en: |
        Fix the quantities at the base year, and compare their cost at the two sets of prices.
        $$\sum p_t q_0 = <<[p * q for p, q in zip(p1, q0)]:sum>> = <<s10>>$$
        $$\sum p_0 q_0 = <<[p * q for p, q in zip(p0, q0)]:sum>> = <<s00>>$$
        $$\frac{<<s10>>}{<<s00>>} \times 100 = <<answer>>$$
        The base year's basket now costs <<las / 100:.3f>> times as much.
  - text:
      ja: 比較年のフィッシャー物価指数はいくらか。最も適切なものを一つ選べ。
      en: What is the Fisher price index for the current year?
    answer:
      number: fis
      digits: 1
    mistakes:
      stopped-early:
        value: paa
        why:
          ja: これはパーシェ指数である。ラスパイレス指数との幾何平均をとる。
          en: That is the Paasche index. Take its geometric mean with the Laspeyres index.
      terms-confused:
        value: las
        why:
          ja: 基準年の数量だけを使っている。パーシェ指数との幾何平均をとる。
          en: This uses base quantities alone. Take the geometric mean with the Paasche index.
      sqrt-forgotten:
        value: las * paa / 100
        why:
          ja: 2 つの指数の倍率を掛けたまま、平方根をとっていない。
          en: The two factors were multiplied but the square root was not taken.
      quantities-not-fixed:
        value: sqrt(las * 100 * s11 / s00)
        why:
          ja: パーシェ指数の代わりに支出額の比を使っている。
          en: The ratio of spending was used in place of the Paasche index.
      ratio-inverted:
        value: 100 * sqrt(las / paa)
        why:
          ja: パーシェ指数の分子と分母が逆である。
          en: The Paasche ratio is upside down.
      wrong-quantity:
        value: 100 * sqrt(s01 / s00 * s11 / s10)
        why:
          ja: 価格と数量の役割が逆で、数量指数になっている。
          en: Prices and quantities have swapped roles, giving a quantity index.
    solution:
      ja: |
        フィッシャー指数は、ラスパイレス指数 $L$ とパーシェ指数 $P$ の幾何平均である。
        $$L = \frac{\sum p_t q_0}{\sum p_0 q_0} \times 100 = \frac{<<[p * q for p, q in zip(p1, q0)]:sum>>}{<<[p * q for p, q in zip(p0, q0)]:sum>>} \times 100 = <<las:.2f>>$$
        $$P = \frac{\sum p_t q_t}{\sum p_0 q_t} \times 100 = \frac{<<[p * q for p, q in zip(p1, q1)]:sum>>}{<<[p * q for p, q in zip(p0, q1)]:sum>>} \times 100 = <<paa:.2f>>$$
        $$\sqrt{<<las:.2f>> \times <<paa:.2f>>} = <<answer>>$$
      en: |
        The Fisher index is the geometric mean of the Laspeyres index $L$ and the Paasche index $P$.
        $$L = \frac{\sum p_t q_0}{\sum p_0 q_0} \times 100 = \frac{<<[p * q for p, q in zip(p1, q0)]:sum>>}{<<[p * q for p, q in zip(p0, q0)]:sum>>} \times 100 = <<las:.2f>>$$
        $$P = \frac{\sum p_t q_t}{\sum p_0 q_t} \times 100 = \frac{<<[p * q for p, q in zip(p1, q1)]:sum>>}{<<[p * q for p, q in zip(p0, q1)]:sum>>} \times 100 = <<paa:.2f>>$$
        $$\sqrt{<<las:.2f>> \times <<paa:.2f>>} = <<answer>>$$
