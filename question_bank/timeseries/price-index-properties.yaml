topic: timeseries.price-index
level: 2
terms: [ラスパイレス指数, パーシェ指数, フィッシャー指数]
text:
  ja: 基準時点を 100 とする物価指数について、最も適切なものを一つ選べ。
  en: Which statement about price indices, with the base period as 100, is the most appropriate?
answer:
  sentence:
    - right:
        ja: ラスパイレス指数は、比較時点の数量を調べなくても計算できる。
        en: The Laspeyres index can be computed without knowing current quantities.
      wrong:
        ja: パーシェ指数は、両時点の価格と基準時点の数量から計算できる。
        en: The Paasche index can be computed from both periods' prices and base quantities.
      mistake: laspeyres-paasche-swapped
      why:
        ja: ラスパイレス指数は基準時点の数量を、パーシェ指数は比較時点の数量を重みにする。
        en: Laspeyres weights by base quantities and Paasche by current quantities.
    - right:
        ja: フィッシャー指数は、ラスパイレス指数とパーシェ指数の幾何平均である。
        en: The Fisher index is the geometric mean of the Laspeyres and Paasche indices.
      wrong:
        ja: フィッシャー指数は、ラスパイレス指数とパーシェ指数の算術平均である。
        en: The Fisher index is the arithmetic mean of the Laspeyres and Paasche indices.
      group: fisher
      mistake: arithmetic-for-geometric
      why:
        ja: フィッシャー指数は、2 つの指数の積の平方根である。
        en: The Fisher index is the square root of the product of the two.
    - right:
        ja: フィッシャー指数は、常にラスパイレス指数とパーシェ指数の大きいほう以下である。
        en: The Fisher index never exceeds the larger of the Laspeyres and Paasche indices.
      wrong:
        ja: フィッシャー指数は、ラスパイレス指数とパーシェ指数の両方を超えることがある。
        en: The Fisher index can exceed both the Laspeyres and the Paasche index.
      group: fisher
      mistake: terms-confused
      why:
        ja: 2 つの正の数の幾何平均は、その 2 つの間にある。
        en: The geometric mean of two positive numbers lies between them.
    - right:
        ja: パーシェ指数は、ラスパイレス指数より大きくなることがある。
        en: The Paasche index can be larger than the Laspeyres index.
      wrong:
        ja: パーシェ指数は、必ずラスパイレス指数以下になる。
        en: The Paasche index is always at most the Laspeyres index.
      group: order
      mistake: overgeneralised
      why:
        ja: 値上がりの大きい品目ほど数量が増えれば、パーシェ指数のほうが大きくなる。
        en: Paasche is the larger when quantities grow most for the goods whose prices rose most.
    - right:
        ja: 割安になった品目へ購入が移ると、ラスパイレス指数はパーシェ指数より高くなりやすい。
        en: When buyers shift to goods that became relatively cheap, Laspeyres tends to be above Paasche.
      wrong:
        ja: 割安になった品目へ購入が移ると、ラスパイレス指数はパーシェ指数より低くなりやすい。
        en: When buyers shift to goods that became relatively cheap, Laspeyres tends to be below Paasche.
      group: order
      mistake: direction-reversed
      why:
        ja: ラスパイレス指数は、割高になった品目に、購入が減る前の大きな重みを付け続ける。
        en: Laspeyres keeps the old, larger weights on the goods that became relatively dear.
    - right:
        ja: 全品目の価格が 1.1 倍になれば、数量がどう変わってもパーシェ指数は必ず 110 である。
        en: If every price rises by 10%, the Paasche index is always 110, however quantities change.
      wrong:
        ja: 全品目の価格が 1.1 倍になっても、数量が減ればパーシェ指数は 110 を下回ることがある。
        en: If every price rises by 10%, the Paasche index can be below 110 when quantities fall.
      mistake: quantities-not-fixed
      why:
        ja: 分子と分母に同じ数量を使うので、分子は分母のちょうど 1.1 倍になる。
        en: Top and bottom use the same quantities, so their ratio is exactly 1.1.
    - right:
        ja: ラスパイレス指数は、各品目の価格比を基準時点の支出額で加重平均した値の 100 倍である。
        en: The Laspeyres index is 100 times the mean of the price ratios weighted by base spending.
      wrong:
        ja: ラスパイレス指数は、各品目の価格比を基準時点の数量で加重平均した値の 100 倍である。
        en: The Laspeyres index is 100 times the mean of the price ratios weighted by base quantities.
      mistake: wrong-weights
      why:
        ja: $p_t q_0 = (p_t / p_0) \times p_0 q_0$ なので、価格比の重みは支出額 $p_0 q_0$ である。
        en: Since $p_t q_0 = (p_t / p_0) \times p_0 q_0$, the weight on a price ratio is the spending $p_0 q_0$.
    - right:
        ja: ある品目の数量と価格を kg 単位から g 単位に直しても、パーシェ指数は変わらない。
        en: Measuring one good in g instead of kg, with its price converted, leaves the Paasche index unchanged.
      wrong:
        ja: ある品目の数量と価格を kg 単位から g 単位に直すと、パーシェ指数へのその品目の影響が増す。
        en: Measuring one good in g instead of kg, with its price converted, gives it more influence on the Paasche index.
      mistake: invariance-overlooked
      why:
        ja: 数量は 1000 倍、単価は 1000 分の 1 になり、その積は変わらない。
        en: The quantity is multiplied and the price divided by 1000, so their product is the same.
    - right:
        ja: 支出総額が基準時点より増えていても、ラスパイレス指数は 100 を下回ることがある。
        en: Total spending can be above its base level while the Laspeyres index is below 100.
      wrong:
        ja: 支出総額が基準時点より増えていれば、ラスパイレス指数は必ず 100 を上回る。
        en: If total spending is above its base level, the Laspeyres index is always above 100.
      mistake: quantities-not-fixed
      why:
        ja: 価格が下がっても、数量が十分に増えれば支出総額は増える。
        en: Spending rises despite falling prices if quantities grow enough.
    - right:
        ja: 物価指数が 125 から 130 になったとき、この間の物価の上昇率は 4% である。
        en: When a price index goes from 125 to 130, prices have risen by 4%.
      wrong:
        ja: 物価指数が 125 から 130 になったとき、この間の物価の上昇率は 5% である。
        en: When a price index goes from 125 to 130, prices have risen by 5%.
      mistake: difference-for-ratio
      why:
        ja: 差は 5 ポイントで、上昇率は $5/125 = 0.04$ である。
        en: The difference is 5 points, and the rate is $5/125 = 0.04$.
