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
  ja: |
    無作為に選んだ <<n>> 人について、居住地区と主な通勤手段を分割表にまとめた（架空のデータ）。「?」の値は伏せてある。
    | 地区 | 電車 | バス | 自動車 | 計 |
    | 東地区 | <<a>> | <<b>> | ? | <<r1>> |
    | 西地区 | <<c>> | <<d>> | ? | ? |
    | 計 | ? | ? | ? | <<n>> |
    地区と通勤手段の独立性の検定で用いる、「西地区・自動車」の期待度数はいくらか。最も適切なものを一つ選べ。
  en: |
    The contingency table classifies <<n>> randomly chosen people by district and main way of commuting (fictitious data). Entries marked ? are hidden.
    | district | train | bus | car | total |
    | East | <<a>> | <<b>> | ? | <<r1>> |
    | West | <<c>> | <<d>> | ? | ? |
    | total | ? | ? | ? | <<n>> |
    In a test of independence, what is the expected count for West and car?
answer:
  number: e
  digits: 1
  range: [0, inf]
mistakes:
  stopped-early:
    value: o
    why: {ja: これは観測度数である。期待度数は行と列の合計から求める。, en: That is the observed count. The expected count comes from the row and column totals.}
  wrong-cell:
    value: r1 * c3 / n
    why: {ja: これは「東地区・自動車」の期待度数である。, en: That is the expected count for East and car.}
  expected-counts-wrong:
    value: c3 / 2
    why: {ja: 自動車の合計を 2 等分している。地区の人数に比例して配分する。, en: This halves the total for car. Share it out in proportion to the districts' sizes.}
  expected-counts-wrong#2:
    value: r2 / 3
    why: {ja: 西地区の合計を 3 等分している。通勤手段ごとの合計に比例して配分する。, en: This splits the total for West in three equal parts. Share it out in proportion to the column totals.}
  equally-likely-assumed:
    value: n / 6
    why: {ja: 総数を 6 等分している。独立でも、各セルの確率が等しいとは限らない。, en: This splits the grand total in six. Independence does not make the cells equally likely.}
  wrong-weights:
    value: r2 * (r1 - a - b) / r1
    why: {ja: 東地区だけの自動車の割合を使っている。使うのは全体での割合である。, en: 'This uses the share of car in East alone, not in the whole sample.'}
  wrong-cell#2:
    value: r2 * (b + d) / n
    why: {ja: これは「西地区・バス」の期待度数である。, en: That is the expected count for West and bus.}
solution:
  ja: |
    西地区の合計は $<<n>> - <<r1>> = <<r2>>$、自動車の合計は $<<n>> - (<<[a, b, c, d]:sum>>) = <<c3>>$ である。期待度数は（行の合計）×（列の合計）÷（総数）だから
    $$\frac{<<r2>> \times <<c3>>}{<<n>>} = <<answer>>$$
    これは、西地区でも全体と同じ割合で自動車が使われるとしたときの人数である。観測度数は <<o>> である。
  en: |
    West has $<<n>> - <<r1>> = <<r2>>$ people, and car has $<<n>> - (<<[a, b, c, d]:sum>>) = <<c3>>$. An expected count is row total × column total ÷ grand total.
    $$\frac{<<r2>> \times <<c3>>}{<<n>>} = <<answer>>$$
    So many would go by car in West if it had the same share as the whole sample. The observed count is <<o>>.
