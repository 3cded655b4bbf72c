title: {ja: 2 品目の物価指数の式, en: The price index formula for two goods}
topic: timeseries.price-index
level: 1
terms: [ラスパイレス指数, パーシェ指数]
method: las
stories:
  - {las: true, name: {ja: ラスパイレス, en: Laspeyres}, fixed: {ja: 基準年, en: base}, other: {ja: 比較年, en: current}}
  - {las: false, name: {ja: パーシェ, en: Paasche}, fixed: {ja: 比較年, en: current}, other: {ja: 基準年, en: base}}
words:
  items: [{ja: パン, en: bread}, {ja: 牛乳, en: milk}]
given:
  p0: '[integer(100, 150, 10), integer(200, 260, 10)]'
  p1: '[p0[0] + integer(20, 40, 10), p0[1] + choice([-20, 10, 20])]'
  q0: '[integer(5, 9), integer(2, 4)]'
  q1: '[q0[0] - integer(1, 3), q0[1] + integer(1, 3)]'
steps:
  q: q0 if las else q1
  u: q1 if las else q0
  value: 100 * dot(p1, q) / dot(p0, q)
text:
  - ja: 次の表は、ある世帯が 1 週間に買った 2 品目の価格（円）と数量（個）である（架空のデータ）。
    en: The table shows the prices (yen) and quantities of two goods that a household bought in a week (fictitious data).
  - |
    | [[品目|good]] | [[基準年の価格|base price]] | [[基準年の数量|base quantity]] | [[比較年の価格|current price]] | [[比較年の数量|current quantity]] |
    | <<items>> | <<p0>> | <<q0>> | <<p1>> | <<q1>> |
  - ja: 基準年を 100 とした比較年の<<name>>物価指数を求める式として、最も適切なものを一つ選べ。
    en: Which is the <<name>> price index for the current year, with the base year as 100?
solution:
  - ja: 物価指数は、同じ買い物にかかる金額を、比較年の価格と基準年の価格で比べたものである。価格の変化だけを見るため、数量は分子と分母でそろえる。
    en: A price index compares the cost of one basket at current and at base prices. To isolate prices, the quantities are the same above and below.
  - ask: {ja: どちらの年の数量を使うか。, en: 'Which year''s quantities are used?'}
    ja: ラスパイレス指数は基準年の、パーシェ指数は比較年の数量を使う。ここではパン <<q[0]>> 個と牛乳 <<q[1]>> 個である。
    en: Laspeyres uses base quantities and Paasche current ones. Here that is <<q[0]>> of bread and <<q[1]>> of milk.
  - ja: この買い物の金額は、比較年の価格で <<dot(p1, q)>> 円、基準年の価格で <<dot(p0, q)>> 円である。その比に 100 を掛ける。物価は約 <<value / 100:.2f>> 倍になった。
    en: This basket costs <<dot(p1, q)>> yen at current prices and <<dot(p0, q)>> at base prices. Multiply the ratio by 100. Prices are about <<value / 100:.2f>> times what they were.
    work: $$<<answer>> = <<value:.1f>>$$
answer:
  formula: \frac{<<p1[0]>> \times <<q[0]>> + <<p1[1]>> \times <<q[1]>>}{<<p0[0]>> \times <<q[0]>> + <<p0[1]>> \times <<q[1]>>} \times 100
  equals: value
mistakes:
  laspeyres-paasche-swapped:
    value: \frac{<<p1[0]>> \times <<u[0]>> + <<p1[1]>> \times <<u[1]>>}{<<p0[0]>> \times <<u[0]>> + <<p0[1]>> \times <<u[1]>>} \times 100
    why:
      ja: 数量を<<other>>の <<u[0]>> 個と <<u[1]>> 個に固定している。<<name>>指数では<<fixed>>の数量を使う。
      en: This fixes the <<other>> quantities, <<u[0]>> and <<u[1]>>. The <<name>> index uses the <<fixed>> ones.
  quantities-not-fixed:
    value: \frac{<<p1[0]>> \times <<q1[0]>> + <<p1[1]>> \times <<q1[1]>>}{<<p0[0]>> \times <<q0[0]>> + <<p0[1]>> \times <<q0[1]>>} \times 100
    why:
      ja: 両年の実際の支出額の比で、数量の変化も混ざる。分子も分母も<<fixed>>の数量にそろえる。
      en: That is the ratio of actual spending, which includes the change in quantities. Use <<fixed>> quantities above and below.
  ratio-inverted:
    value: \frac{<<p0[0]>> \times <<q[0]>> + <<p0[1]>> \times <<q[1]>>}{<<p1[0]>> \times <<q[0]>> + <<p1[1]>> \times <<q[1]>>} \times 100
    why:
      ja: 分子と分母が逆である。基準年の価格での金額を分母に置く。
      en: The ratio is upside down. The cost at base prices goes below.
  wrong-quantity:
    value: \frac{<<p0[0]>> \times <<q1[0]>> + <<p0[1]>> \times <<q1[1]>>}{<<p0[0]>> \times <<q0[0]>> + <<p0[1]>> \times <<q0[1]>>} \times 100
    why:
      ja: 価格を基準年に固定して数量を比べた、数量指数である。物価指数では数量のほうを固定する。
      en: This fixes base prices and compares quantities, a quantity index. A price index fixes the quantities.
  wrong-quantity#2:
    value: \frac{<<p1[0]>> \times <<q1[0]>> + <<p1[1]>> \times <<q1[1]>>}{<<p1[0]>> \times <<q0[0]>> + <<p1[1]>> \times <<q0[1]>>} \times 100
    why:
      ja: 価格を比較年に固定して数量を比べた、数量指数である。物価指数では数量のほうを固定する。
      en: This fixes current prices and compares quantities, a quantity index. A price index fixes the quantities.
