title: {ja: 物価指数の性質, en: Properties of price indices}
topic: timeseries.price-index
level: 2
terms: [ラスパイレス指数, パーシェ指数, フィッシャー指数]
text:
  ja: 基準時点を 100 とする物価指数について、最も適切なものを一つ選べ。
  en: Which statement about price indices, with the base period as 100, is the most appropriate?
answer:
  sentence:
    - right: {ja: ラスパイレス指数は、両時点の価格と基準時点の数量だけから計算できる。, en: The Laspeyres index needs only both periods' prices and base quantities.}
      wrong: {ja: パーシェ指数は、両時点の価格と基準時点の数量だけから計算できる。, en: The Paasche index needs only both periods' prices and base quantities.}
      mistake: laspeyres-paasche-swapped
      why: {ja: ラスパイレス指数は基準時点の数量を、パーシェ指数は比較時点の数量を重みにする。, en: Laspeyres weights by base quantities and Paasche by current quantities.}
      feedback: {ja: 名前を取り違えやすい。数量を毎回調べ直す必要があるのがパーシェ指数である。, en: The names are easily swapped. Paasche is the one that needs new quantities each time.}
    - right: {ja: フィッシャー指数は、ラスパイレス指数とパーシェ指数の幾何平均である。, en: The Fisher index is the geometric mean of the Laspeyres and Paasche indices.}
      wrong: {ja: フィッシャー指数は、ラスパイレス指数とパーシェ指数の算術平均である。, en: The Fisher index is the arithmetic mean of the Laspeyres and Paasche indices.}
      group: fisher
      mistake: arithmetic-for-geometric
      why: {ja: フィッシャー指数は、2 つの指数の積の平方根、つまり幾何平均である。, en: 'The Fisher index is the square root of their product, the geometric mean.'}
      feedback: {ja: 足して 2 で割っても近い値になるが、定義は違う。指数は倍率なので、掛けて平方根をとる。, en: 'Half the sum is close, but is not the definition. Indices are factors, so multiply and take the root.'}
    - right: {ja: フィッシャー指数は、必ずラスパイレス指数とパーシェ指数の大きいほう以下になる。, en: The Fisher index is always at most the larger of the Laspeyres and Paasche indices.}
      wrong: {ja: フィッシャー指数は、必ずラスパイレス指数とパーシェ指数の小さいほう以下になる。, en: The Fisher index is always at most the smaller of the Laspeyres and Paasche indices.}
      group: fisher
      mistake: terms-confused
      why: {ja: 2 つの正の数の幾何平均は、その 2 つの間にある。, en: The geometric mean of two positive numbers lies between them.}
      feedback: {ja: 平方根をとると小さくなる印象があるが、100 と 121 で試すと 110 になる。, en: 'A root sounds small, but try 100 and 121, which give 110.'}
    - right: {ja: 割安になった品目へ購入が移れば、ラスパイレス指数はパーシェ指数より高くなりやすい。, en: 'If buyers shift to goods that became relatively cheap, Laspeyres tends to be above Paasche.'}
      wrong: {ja: 割安になった品目へ購入が移れば、ラスパイレス指数はパーシェ指数より低くなりやすい。, en: 'If buyers shift to goods that became relatively cheap, Laspeyres tends to be below Paasche.'}
      group: order
      mistake: direction-reversed
      why: {ja: ラスパイレス指数は、割高になった品目に購入が減る前の大きな重みを付け続けるので、高くなりやすい。, en: 'Laspeyres keeps the old, larger weights on goods that became dear, so it tends to be higher.'}
      feedback: {ja: 安い品目に乗り換えた後の数量を使うのは、どちらの指数かを考える。, en: Ask which index uses the quantities bought after the switch to cheaper goods.}
    - right: {ja: 割高になった品目へ購入が移ると、パーシェ指数はラスパイレス指数より高くなりやすい。, en: 'When buyers shift to goods that became relatively dear, Paasche tends to be above Laspeyres.'}
      wrong: {ja: 割高になった品目へ購入が移ると、パーシェ指数はラスパイレス指数より低くなりやすい。, en: 'When buyers shift to goods that became relatively dear, Paasche tends to be below Laspeyres.'}
      group: order
      mistake: overgeneralised
      why: {ja: この場合、パーシェ指数は値上がりの大きい品目に大きな重みを付けるので、高くなりやすい。, en: 'Paasche then gives more weight to the goods that rose most, so it tends to be higher.'}
      feedback: {ja: 「パーシェ指数は低め」というのは、割安な品目へ購入が移る場合の話である。, en: '"Paasche runs low" describes a shift to cheaper goods.'}
    - right: {ja: 全品目の価格が 1.1 倍、数量が 0.9 倍になれば、パーシェ指数は 110 である。, en: 'If all prices rise by 10% and all quantities fall by 10%, the Paasche index is 110.'}
      wrong: {ja: 全品目の価格が 1.1 倍、数量が 0.9 倍になれば、パーシェ指数は 99 である。, en: 'If all prices rise by 10% and all quantities fall by 10%, the Paasche index is 99.'}
      mistake: quantities-not-fixed
      why: {ja: 分子と分母に同じ数量を使うので、比はちょうど 1.1、指数は 110 になる。, en: 'Top and bottom use the same quantities, so the ratio is 1.1 and the index 110.'}
      feedback: {ja: $1.1 \times 0.9 = 0.99$ は支出額の倍率である。物価指数は価格の変化だけを取り出す。, en: $1.1 \times 0.9 = 0.99$ is the factor for spending. A price index isolates prices.}
    - right: {ja: ラスパイレス指数は、各品目の価格比を基準時点の支出額で加重平均した値の 100 倍である。, en: The Laspeyres index is 100 times the mean of the price ratios weighted by base spending.}
      wrong: {ja: ラスパイレス指数は、各品目の価格比を基準時点の数量で加重平均した値の 100 倍である。, en: The Laspeyres index is 100 times the mean of the price ratios weighted by base quantities.}
      mistake: wrong-weights
      why: {ja: $p_t q_0 = (p_t / p_0) \times p_0 q_0$ なので、価格比の重みは支出額 $p_0 q_0$ である。, en: 'Since $p_t q_0 = (p_t / p_0) \times p_0 q_0$, the weight on a price ratio is the spending $p_0 q_0$.'}
      feedback: {ja: 数量を掛ける相手は価格そのものであり、価格比ではない。kg と個のように単位の違う数量は合計できない。, en: 'Quantities multiply prices, not price ratios. Kilograms and pieces cannot be totalled.'}
    - right: {ja: 価格がすべて基準時点のままなら、数量が 2 倍になったときのパーシェ指数は 100 である。, en: 'If all prices stay at their base level and quantities double, the Paasche index is 100.'}
      wrong: {ja: 価格がすべて基準時点のままなら、数量が 2 倍になったときのパーシェ指数は 200 である。, en: 'If all prices stay at their base level and quantities double, the Paasche index is 200.'}
      mistake: quantities-not-fixed
      why: {ja: 価格が同じなら分子と分母は一致し、指数は 100 である。, en: 'With prices unchanged, top and bottom are equal and the index is 100.'}
      feedback: {ja: 比較時点の数量は、分子だけでなく分母にも使う。2 倍になるのは支出総額である。, en: Current quantities go in the bottom as well as the top. What doubles is spending.}
    - right: {ja: 物価指数が 125 から 130 になったとき、この間の物価の上昇率は 4% である。, en: 'When a price index goes from 125 to 130, prices have risen by 4%.'}
      wrong: {ja: 物価指数が 125 から 130 になったとき、この間の物価の上昇率は 5% である。, en: 'When a price index goes from 125 to 130, prices have risen by 5%.'}
      mistake: difference-for-ratio
      why: {ja: 差は 5 ポイントで、上昇率は $5/125 = 0.04$ である。, en: 'The difference is 5 points, and the rate is $5/125 = 0.04$.'}
      feedback: {ja: 指数の差がそのまま % になるのは、出発点が 100 のときに限る。, en: A difference of indices is a percentage only when the start is 100.}
solution:
  - ja: 物価指数は、同じ買い物の金額を 2 時点の価格で比べたものである。価格を $p$、数量を $q$、基準時点を 0、比較時点を $t$ で表し、ラスパイレス指数 $L$ とパーシェ指数 $P$ の式に当てはめて考える。
    en: A price index compares the cost of one basket at two periods' prices. Write $p$ for price, $q$ for quantity, 0 for the base period and $t$ for the current one, and test each statement on the Laspeyres index $L$ and the Paasche index $P$.
  - ja: どちらも、分子と分母で同じ数量を使う。
    en: Each uses the same quantities above and below.
    work: $$L = \frac{\sum p_t q_0}{\sum p_0 q_0} \times 100, \quad P = \frac{\sum p_t q_t}{\sum p_0 q_t} \times 100$$
