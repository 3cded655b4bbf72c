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
  work: |
    $$E[S] = <<[s * p for s, p in zip(sales, ps)]:sum>> = <<sold>>$$
    $$<<price>> \times <<sold>> - <<cost>> \times <<stock>> = <<profit>>$$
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
answer: {number: profit, digits: 0, unit: {ja: 円, en: yen}}
mistakes:
  support-ignored:
    value: price * dot(xs, ps) - cost * stock
    why:
      ja: 需要がすべて売れるとしている。販売数は <<stock>> 個を超えない。
      en: This sells the whole demand, but sales cannot exceed <<stock>>.
  term-dropped:
    value: (price - cost) * sold
    why:
      ja: 売れ残りの仕入れ額を引いていない。
      en: The cost of the leftovers has not been subtracted.
  stopped-early:
    value: price * sold
    why:
      ja: これは売上の期待値である。仕入れ額を引く。
      en: Those are the expected takings. Subtract the purchases.
  condition-overlooked:
    value: (price - cost) * stock
    why:
      ja: 毎日完売するとしている。
      en: This assumes that the stock sells out every day.
  case-missed:
    value: price * sum(x * p for x, p in zip(xs, ps) if x <= stock) - cost * stock
    why:
      ja: 需要が <<stock>> 個を超える日の売上を落としている。その日も <<stock>> 個は売れる。
      en: This drops the takings on days when demand exceeds <<stock>>. The shop still sells <<stock>> then.
  weights-ignored:
    value: price * mean(sales) - cost * stock
    why:
      ja: 5 通りの需要を等確率として扱っている。
      en: This treats the five demands as equally likely.
  extra-term:
    value: profit - cost * (stock - sold)
    why:
      ja: 売れ残りの仕入れ額を 2 回引いている。
      en: The cost of the leftovers has been subtracted twice.
  case-missed#2:
    value: sum((price * x - cost * stock) * p for x, p in zip(xs, ps) if x <= stock)
    why:
      ja: 需要が <<stock>> 個を超える日の利益を 0 としている。
      en: This counts no profit on days when demand exceeds <<stock>>.
solution:
  ja: |
    販売数 $S$ は需要と仕入れ数の小さいほうで、表の順に <<sales>> である。仕入れ額は需要によらないので、$E[S]$ に売値を掛けてから引く。
    <<work>>
    長い目で見た利益は 1 日平均 <<answer>> 円である。
  en: |
    Sales $S$ are the smaller of demand and stock: <<sales>> in the table's order. Purchases do not depend on demand, so subtract them from the price times $E[S]$.
    <<work>>
    In the long run the shop makes <<answer>> yen a day.
