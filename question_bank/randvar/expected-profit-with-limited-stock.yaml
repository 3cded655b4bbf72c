title: {ja: 仕入れ数に限りがあるときの期待利益, en: Expected profit with limited stock}
topic: randvar.discrete
level: 2
terms: [離散型確率変数, 確率変数の期待値・分散・標準偏差]
stories:
  - item: {ja: ホールケーキ, en: whole cakes}
  - item: {ja: オードブルの盛合せ, en: party platters}
words:
  data: |
    | $x$ | <<xs>> |
    | $P(X = x)$ | <<ps:.2f>> |
draw:
  low: integer(1, 4)
given:
  xs: range(low, low + 5)
  ps: '[k / 20 for k in partition(20, 5, 2)]'
  stock: low + integer(2, 3)
  price: integer(2000, 3600, 200)
  cost: integer(600, 1200, 100)
steps:
  sales: '[min(x, stock) for x in xs]'
  sold: dot(sales, ps)
  profit: price * sold - cost * stock
  kept: sum(x * p for x, p in zip(xs, ps) if x <= stock)
require:
  - profit > 1000
text:
  ja: |
    ある店の<<item>>の 1 日の需要 $X$（個）は次の分布に従う（架空の設定）。
    <<data>>
    毎朝 1 個 <<cost>> 円で <<stock>> 個を仕入れ、1 個 <<price>> 円で売る。品切れ後の需要には応じられず、売れ残りは廃棄する（廃棄の費用はない）。1 日の利益（売上 − 仕入れ額）の期待値はいくらか。最も適切なものを一つ選べ。
  en: |
    A fictitious shop's daily demand $X$ for <<item>> has this distribution.
    <<data>>
    Each morning it buys <<stock>> at <<cost>> yen each, to sell at <<price>> yen each. Demand beyond the stock is lost, and leftovers are thrown away at no cost. What is the expected daily profit (takings less purchases)?
answer: {number: profit, digits: 0, range: [-cost * stock, price * stock], unit: {ja: 円, en: yen}}
mistakes:
  support-ignored:
    value: price * dot(xs, ps) - cost * stock
    why:
      ja: 需要がすべて売れるとすると $<<price>> \times <<dot(xs, ps)>> - <<cost * stock>> = <<this>>$ になる。販売数は <<stock>> 個までである。
      en: Selling the whole demand gives $<<price>> \times <<dot(xs, ps)>> - <<cost * stock>> = <<this>>$. Sales stop at <<stock>>.
  term-dropped:
    value: (price - cost) * sold
    why:
      ja: 売れた分の利益だけを数えると $(<<price>> - <<cost>>) \times <<sold>> = <<this>>$ になる。売れ残りの仕入れ額も引く。
      en: Counting only the margin on sales gives $(<<price>> - <<cost>>) \times <<sold>> = <<this>>$. The leftovers were paid for too.
  stopped-early:
    value: price * sold
    why:
      ja: $<<price>> \times <<sold>> = <<this>>$ は売上の期待値である。仕入れ額を引く。
      en: $<<price>> \times <<sold>> = <<this>>$ is the expected takings. Subtract the purchases.
  condition-overlooked:
    value: (price - cost) * stock
    why:
      ja: $(<<price>> - <<cost>>) \times <<stock>> = <<this>>$ は完売した日の利益である。売れ残る日も含めて平均する。
      en: $(<<price>> - <<cost>>) \times <<stock>> = <<this>>$ is the profit on a sell-out day. Average over the other days too.
  case-missed:
    value: price * kept - cost * stock
    why:
      ja: 需要が <<stock>> 個を超える日の売上を落とすと $<<price>> \times <<kept>> - <<cost * stock>> = <<this>>$ になる。その日も <<stock>> 個は売れる。
      en: Dropping the takings when demand exceeds <<stock>> gives $<<price>> \times <<kept>> - <<cost * stock>> = <<this>>$. The shop still sells <<stock>> then.
  weights-ignored:
    value: price * mean(sales) - cost * stock
    why:
      ja: 販売数を単純に平均すると $<<price>> \times <<mean(sales)>> - <<cost * stock>> = <<this>>$ になる。確率で重みを付ける。
      en: The plain average of the sales gives $<<price>> \times <<mean(sales)>> - <<cost * stock>> = <<this>>$. Weight them by their probabilities.
  extra-term:
    value: profit - cost * (stock - sold)
    why:
      ja: 売れ残りの損失をさらに引くと $<<profit>> - <<cost>> \times <<stock - sold>> = <<this>>$ になる。その分は仕入れ額にすでに入っている。
      en: Subtracting the leftovers again gives $<<profit>> - <<cost>> \times <<stock - sold>> = <<this>>$. The purchases already include them.
  case-missed#2:
    value: sum((price * x - cost * stock) * p for x, p in zip(xs, ps) if x <= stock)
    why:
      ja: 需要が <<stock>> 個以下の日の「利益 × 確率」だけを足すと $<<[(price * x - cost * stock) * p for x, p in zip(xs, ps) if x <= stock]:sum>> = <<this>>$ になる。品切れの日にも利益はある。
      en: Adding profit times probability only for demands up to <<stock>> gives $<<[(price * x - cost * stock) * p for x, p in zip(xs, ps) if x <= stock]:sum>> = <<this>>$. The other days make a profit too.
solution:
  - ja: 売上を決めるのは需要ではなく、実際に売れた個数である。販売数の期待値から売上の期待値を求め、毎日一定の仕入れ額を引く。
    en: Takings depend on the number sold, not on demand. Find the expected sales, turn them into takings, and subtract the fixed purchases.
  - ask: {ja: 需要ごとの販売数はいくつか。, en: 'How many are sold at each demand?'}
    ja: 販売数 $S$ は、需要と仕入れ数 <<stock>> の小さいほうである。
    en: Sales $S$ are the smaller of demand and the stock of <<stock>>.
    work: |
      | [[需要|Demand]] | <<xs>> |
      | [[販売数|Sales]] | <<sales>> |
  - ask: {ja: 販売数の期待値はいくらか。, en: 'What are the expected sales?'}
    ja: 販売数に、その需要の確率を掛けて足す。
    en: Multiply each by the probability of its demand and add.
    work: $$E[S] = <<[s * p for s, p in zip(sales, ps)]:sum>> = <<sold>>$$
  - ja: 売値を掛けて仕入れ額を引く。これが長い目で見た 1 日あたりの利益（円）である。
    en: Multiply by the price and subtract the purchases. This is the daily profit in the long run, in yen.
    work: $$<<price>> \times <<sold>> - <<cost>> \times <<stock>> = <<profit>>$$
