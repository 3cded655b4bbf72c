title: {ja: 空欄のある分割表の期待度数, en: An expected count from a table with gaps}
topic: chisq.independence
level: 1
terms: [分割表, 期待度数]
given:
  a: integer(20, 70)
  b: integer(20, 70)
  c: integer(20, 70)
  d: integer(20, 70)
  r1: a + b + integer(15, 70)
  n: 10 * ceil((r1 + c + d + integer(15, 70)) / 10)
steps:
  r2: n - r1
  c3: n - a - b - c - d
  o: r2 - c - d
  e: r2 * c3 / n
require:
  - abs(o - e) > 2 and abs(r1 - r2) > 15
text:
  - ja: 無作為に選んだ <<n>> 人について、居住地区と主な通勤手段を分割表にまとめた（架空のデータ）。「?」の値は伏せてある。
    en: The contingency table classifies <<n>> randomly chosen people by district and main way of commuting (fictitious data). Entries marked ? are hidden.
  - |
    | [[地区|district]] | [[電車|train]] | [[バス|bus]] | [[自動車|car]] | [[計|total]] |
    | [[東地区|East]] | <<a>> | <<b>> | ? | <<r1>> |
    | [[西地区|West]] | <<c>> | <<d>> | ? | ? |
    | [[計|total]] | ? | ? | ? | <<n>> |
  - ja: 地区と通勤手段の独立性の検定で用いる、「西地区・自動車」の期待度数はいくらか。最も適切なものを一つ選べ。
    en: In a test of independence, what is the expected count for West and car?
answer: {number: e, digits: 1, range: [0, r2]}
mistakes:
  stopped-early:
    value: o
    why: {ja: $<<r2>> - <<c>> - <<d>> = <<this>>$ は観測度数である。期待度数は行と列の合計から求める。, en: $<<r2>> - <<c>> - <<d>> = <<this>>$ is the observed count. The expected count comes from the totals.}
  wrong-cell:
    value: r1 * c3 / n
    why: {ja: $<<r1>> \times <<c3>>/<<n>> = <<this>>$ は東地区の値である。西地区の合計を使う。, en: $<<r1>> \times <<c3>>/<<n>> = <<this>>$ is for East. Use the total for West.}
  expected-counts-wrong:
    value: c3 / 2
    why: {ja: 自動車の合計を 2 等分すると $<<c3>>/2 = <<this>>$ になる。地区の人数に比例して配分する。, en: Halving the total for car gives $<<c3>>/2 = <<this>>$. Share it out in proportion to the districts' sizes.}
  expected-counts-wrong#2:
    value: r2 / 3
    why: {ja: 西地区の合計を 3 等分すると $<<r2>>/3 = <<this>>$ になる。列の合計に比例して配分する。, en: A third of West is $<<r2>>/3 = <<this>>$. Share it out in proportion to the column totals.}
  equally-likely-assumed:
    value: n / 6
    why: {ja: 総数を 6 等分すると $<<n>>/6 = <<this>>$ になる。独立でも、各セルの確率が等しいとは限らない。, en: A sixth of the total is $<<n>>/6 = <<this>>$. Independence does not make the cells equally likely.}
  wrong-weights:
    value: r2 * (r1 - a - b) / r1
    why: {ja: 東地区での自動車の割合を使うと $<<r2>> \times <<r1 - a - b>>/<<r1>> = <<this>>$ になる。全体での割合を使う。, en: The share of car in East gives $<<r2>> \times <<r1 - a - b>>/<<r1>> = <<this>>$. Use its share in the whole sample.}
  wrong-cell#2:
    value: r2 * (b + d) / n
    why: {ja: $<<r2>> \times <<b + d>>/<<n>> = <<this>>$ はバスの値である。自動車の列の合計を使う。, en: $<<r2>> \times <<b + d>>/<<n>> = <<this>>$ is for bus. Use the total for car.}
  marginal-for-joint:
    value: r2 * o / n
    why: {ja: 列の合計の代わりにセルの度数を使うと $<<r2>> \times <<o>>/<<n>> = <<this>>$ になる。東地区の分も足す。, en: The cell in place of its column total gives $<<r2>> \times <<o>>/<<n>> = <<this>>$. Add the count for East.}
  stopped-early#2:
    value: c3
    why: {ja: <<this>> は自動車の列の合計である。西地区の割合 $<<r2>>/<<n>>$ を掛ける。, en: '<<this>> is the total for car. Multiply it by the share of West, $<<r2>>/<<n>>$.'}
solution:
  - ja: 期待度数とは、地区と通勤手段が無関係なら何人になるはずかという値で、（行の合計）×（列の合計）÷（総数）で求める。まず 2 つの合計を埋める。
    en: An expected count is how many there would be if district and transport were unrelated. It is row total × column total ÷ grand total, so first fill in those totals.
  - ask: {ja: 西地区の合計はいくらか。, en: 'What is the total for West?'}
    ja: 西地区の合計は、総数から東地区の合計を引いて求める。
    en: Subtract the total for East from the grand total.
    work: $$<<n>> - <<r1>> = <<r2>>$$
  - ask: {ja: 自動車の合計はいくらか。, en: 'What is the total for car?'}
    ja: 自動車の合計は、総数から電車とバスの人数をすべて引いて求める。
    en: From the grand total, subtract everyone who goes by train or bus.
    work: $$<<n>> - (<<[a, b, c, d]:sum>>) = <<c3>>$$
  - ja: 西地区でも全体と同じ割合で自動車が使われるなら、次の人数になる。検定では、これを観測度数 <<o>> と比べる。
    en: If West had the same share of cars as the whole sample, it would have this many. The test compares it with the observed <<o>>.
    work: $$\frac{<<r2>> \times <<c3>>}{<<n>>} = <<answer>>$$
