words:
  goods: ['[[パン|bread]]', '[[おにぎり|rice balls]]']
  prices: ['[[昔の価格|old prices]]', '[[今の価格|new prices]]']
  yen: {ja: 円, en: yen}
values:
  lasp: laspeyres([100, 100], [150, 100], [6, 4])
  paas: paasche([100, 100], [150, 100], [2, 8])
question:
  ja: パンは値上がりし、おにぎりは据え置きだった。品目ごとに動きが違うとき、物価は全体で何 % 上がったといえばよいのだろうか。
  en: Bread has gone up, and rice balls have not. When goods move differently, by how much have prices risen as a whole?
idea:
  - ja: 買い物かごの中身を決めておき、同じかごを昔の価格と今の価格で 2 回レジに通す。中身は同じなので、金額の違いは価格の違いだけから生じる。この金額の比に 100 を掛けたものが物価指数である。昔を基準時点、今を比較時点という。次の表は架空のデータである。
    en: Fill a shopping basket, and take it through the till twice, at the old prices and at the new. The contents are the same, so only prices can make the bills differ. Their ratio, times 100, is a price index. The old time is the base period and the new one the current period. These data are fictitious.
  - |
    | | [[パン|Bread]] | [[おにぎり|Rice balls]] |
    | [[昔の価格|Old price]] $p_0$ | 100 | 100 |
    | [[今の価格|New price]] $p_t$ | 150 | 100 |
    | [[昔の数量|Old quantity]] $q_0$ | 6 | 4 |
    | [[今の数量|New quantity]] $q_t$ | 2 | 8 |
  - ja: 昔のかご（パン 6 個、おにぎり 4 個）の金額は、次のように変わる。
    en: The bill for the old basket, of 6 loaves and 4 rice balls, changes like this.
  - <<stacked_bars(prices, [[600, 400], [900, 400]], goods, x_label=yen)>>
  - ja: しかし、この家庭は値上がりしたパンを減らしたので、今のかごは中身が違う。昔のかごで測るのがラスパイレス指数、今のかごで測るのがパーシェ指数で、2 つの間をとるのがフィッシャー指数である。
    en: But the household now buys less of the dearer bread, so its new basket is different. The Laspeyres index uses the old basket, the Paasche index uses the new, and the Fisher index lies between them.
formula:
  - |
    $$L = \frac{\sum p_t \, q_0}{\sum p_0 \, q_0} \times 100$$
    $$P = \frac{\sum p_t \, q_t}{\sum p_0 \, q_t} \times 100$$
    $$F = \sqrt{L \times P}$$
  - ja: |
      $L$、$P$、$F$ は順にラスパイレス、パーシェ、フィッシャー指数である。$p$ は価格、$q$ は数量、添字 0 は基準時点、$t$ は比較時点で、$\sum$ は全品目について足す。$L$ も $P$ も、数量は分子と分母で同じで、価格だけが違う。$F$ は比どうしの平均なので幾何平均を使う。
      - $L$ は、各品目の価格比 $p_t / p_0$ を基準時点の支出額 $p_0 \, q_0$ で加重平均した値の 100 倍でもある。数量を毎回調べなくてよいので、消費者物価指数に使われる。
      - 支出額から $P$ を求めるには、比較時点の支出額を品目ごとに価格比で割って足し、分母を作る（価格比の加重調和平均）。
      - その時点の価格で測った金額を名目値、物価の変化を除いた金額を実質値という。名目値 = 実質値 × 物価指数 ÷ 100 で、この物価指数をデフレーターと呼ぶ。
    en: |
      $L$, $P$ and $F$ are the Laspeyres, Paasche and Fisher indices; $p$ is a price and $q$ a quantity; 0 marks the base period and $t$ the current one; $\sum$ adds over the goods. In both $L$ and $P$, top and bottom share their quantities and differ only in prices. $F$ averages ratios, so it is a geometric mean.
      - $L$ is also 100 times the mean of the price ratios $p_t / p_0$, weighted by base spending $p_0 \, q_0$. It needs no new quantities, so the consumer price index uses it.
      - To get $P$ from spending, make its denominator by dividing each good's current spending by its price ratio and adding (a weighted harmonic mean of the ratios).
      - An amount at the prices of its own day is nominal; with price changes removed it is real. Nominal = real × price index ÷ 100, and that index is called the deflator.
example:
  - ja: 上の表で、まず昔の数量 6 個と 4 個に固定する。
    en: From the table above, first hold the quantities at the old 6 and 4.
    work: $$L = \frac{150 \times 6 + 100 \times 4}{100 \times 6 + 100 \times 4} \times 100 = <<lasp>>$$
  - ja: 次に、今の数量 2 個と 8 個に固定する。
    en: Then hold them at the new 2 and 8.
    work: $$P = \frac{150 \times 2 + 100 \times 8}{100 \times 2 + 100 \times 8} \times 100 = <<paas>>$$
  - ja: 最後に、2 つの幾何平均をとる。
    en: Lastly take the geometric mean of the two.
    work: $$F = \sqrt{<<lasp>> \times <<paas>>} = <<sqrt(lasp * paas):.1f>>$$
  - ja: $L$ が $P$ より高いのは、値上がりしたパンが昔のかごに多く入っているからである。割安になった品目へ購入が移ると $L > P$ に、割高になった品目へ移ると $L < P$ になりやすい。
    en: $L$ is above $P$ because the old basket holds more of the bread that went up. A shift towards goods that have become relatively cheap tends to make $L > P$, and a shift towards dearer ones $L < P$.
trap:
  ja: 今の支出総額 $\sum p_t \, q_t$ を昔の支出総額 $\sum p_0 \, q_0$ で割っても、物価指数にはならない。価格が同じでも、2 倍買えば 200 になってしまう。正しい物価指数は、どの方式でも 100 のままである。
  en: Current spending $\sum p_t \, q_t$ over base spending $\sum p_0 \, q_0$ is not a price index. Buying twice as much at unchanged prices would make it 200, while all three true indices stay at 100.
summary:
  ja: |
    - 物価指数は、数量を固定して、比較時点と基準時点の価格で金額を比べる。
    - ラスパイレス指数は基準時点の数量、パーシェ指数は比較時点の数量を使う。
    - フィッシャー指数は 2 つの幾何平均で、必ずその間にある。
  en: |
    - A price index costs one basket at current prices and at base prices.
    - Laspeyres uses base quantities, and Paasche current ones.
    - Fisher is their geometric mean, and always lies between them.
terms:
  - ja: 物価指数
    en: price index
    reading: ぶっかしすう
    also: [価格指数, 消費者物価指数, CPI]
    everyday: true
    means:
      ja: 同じ買い物にかかる金額を、基準時点を 100 として表したもの。
      en: The cost of a fixed basket, with the base period as 100.
  - ja: ラスパイレス指数
    en: Laspeyres index
    reading: らすぱいれすしすう
    also: [ラスパイレス式]
    means:
      ja: 基準時点の数量に固定した物価指数。
      en: A price index that uses the base period's quantities.
  - ja: パーシェ指数
    en: Paasche index
    reading: ぱーしぇしすう
    also: [パーシェ式]
    means:
      ja: 比較時点の数量に固定した物価指数。
      en: A price index that uses the current period's quantities.
  - ja: フィッシャー指数
    en: Fisher index
    reading: ふぃっしゃーしすう
    also: [フィッシャー式]
    means:
      ja: ラスパイレス指数とパーシェ指数の幾何平均。
      en: The geometric mean of the Laspeyres and Paasche indices.
  - ja: デフレーター
    en: deflator
    reading: でふれーたー
    also: [デフレータ, GDPデフレーター]
    covers: [名目値, 実質値]
    means:
      ja: 名目値 ÷ 実質値 × 100 に等しい物価指数。
      en: The price index that equals nominal ÷ real × 100.
