title: {ja: 重回帰式による予測値の差, en: A difference between two predictions}
topic: regression.multiple
level: 1
terms: [重回帰モデル, 偏回帰係数, 他の変数を固定した効果]
given:
  a: integer(40, 90)
  b1: decimal(1.5, 3.0, 0.1)
  b2: decimal(2.0, 5.0, 0.1)
  b3: decimal(3.0, 8.0, 0.1)
  d1: integer(5, 25, 5)
  d2: integer(3, 15)
steps:
  up: b1 * d1
  down: b2 * d2
require:
  - abs(up - down) > 4 and d1 != d2
text:
  ja: |
    店舗の 1 日の売上 $y$（千円）を、売場面積 $x_1$（m²）、駅からの徒歩時間 $x_2$（分）、従業員数 $x_3$（人）で説明して、次の式を得た（架空のデータ）。
    $$\hat{y} = <<a>> + <<b1>>x_1 - <<b2>>x_2 + <<b3>>x_3$$
    店舗 A は店舗 B より売場が <<d1>> m² 広く、駅から <<d2>> 分遠い。従業員数は同じである。A の予測値から B の予測値を引いた差（千円）はいくらか。最も適切なものを一つ選べ。
  en: |
    Shops' daily sales $y$ (thousand yen) were regressed on floor area $x_1$ (m²), the walk from the station $x_2$ (minutes) and the number of staff $x_3$ (fictitious data).
    $$\hat{y} = <<a>> + <<b1>>x_1 - <<b2>>x_2 + <<b3>>x_3$$
    Shop A is <<d1>> m² larger than shop B and <<d2>> minutes further from the station, with the same number of staff. What is A's predicted value minus B's, in thousand yen?
answer:
  number: up - down
  digits: 1
  range: [-200, 200]
mistakes:
  sign-ignored: {value: up + down, why: {ja: 徒歩時間の係数は負なので、遠い分は引く。, en: 'The walk has a negative coefficient, so subtract its part.', work: '$$<<up>> + <<down>> = <<this>>$$'}}
  extra-term: {value: a + up - down, why: {ja: 切片は両店に共通で、差をとると消える。, en: 'Both shops share the intercept, which cancels.', work: '$$<<a>> + <<up>> - <<down>> = <<this>>$$'}}
  term-dropped: {value: up, why: {ja: 面積の分だけである。徒歩時間の分も加える。, en: This is the area alone. The walk differs too., work: '$$<<b1>> \times <<d1>> = <<this>>$$'}}
  term-dropped#2: {value: '-down', why: {ja: 徒歩時間の分だけである。面積の分も加える。, en: This is the walk alone. The area differs too., work: '$$<<-b2>> \times <<d2>> = <<this>>$$'}}
  sign-reversed: {value: down - up, why: {ja: B から A を引いている。A から B を引く。, en: This is B minus A. Take B from A., work: '$$<<down>> - <<up>> = <<this>>$$'}}
  factor-dropped: {value: b1 - b2, why: {ja: 係数は 1 単位あたりの差なので、変数の差を掛ける。, en: A coefficient is per unit. Multiply each by its difference., work: '$$<<b1>> - <<b2>> = <<this>>$$'}}
  roles-swapped: {value: b1 * d2 - b2 * d1, why: {ja: 代入が逆である。面積の差が <<d1>>、徒歩時間の差が <<d2>> である。, en: These are swapped. The area differs by <<d1>> and the walk by <<d2>>., work: '$$<<b1>> \times <<d2>> - <<b2>> \times <<d1>> = <<this>>$$'}}
  sign-reversed#2: {value: '-up - down', why: {ja: 面積の差の向きが逆である。A の方が広いので、その分は足す。, en: 'A is the larger shop, so the part for area is added.', work: '$$<<-up>> - <<down>> = <<this>>$$'}}
solution:
  - {ja: 偏回帰係数は、他の変数が同じで、その変数が 1 大きいときの予測値の差である。変数ごとに「係数 × 両店の差」を求めて足す。切片と従業員数の項は両店で等しいので消える。, en: 'A partial coefficient is the difference in prediction per unit, with the others fixed. Add up coefficient × difference for each variable. The intercept and the staff term cancel.'}
  - {ask: {ja: 面積による差はいくらか。, en: 'How much is due to area?'}, ja: A の方が <<d1>> m² 広い。, en: A is <<d1>> m² larger., work: '$$<<b1>> \times <<d1>> = <<up>>$$'}
  - {ask: {ja: 徒歩時間による差はいくらか。, en: 'How much is due to the walk?'}, ja: A の方が <<d2>> 分遠く、係数は負である。, en: 'A is <<d2>> minutes further, and the coefficient is negative.', work: '$$<<-b2>> \times <<d2>> = <<-down>>$$'}
  - {ja: '合わせると、A の予測値の方が <<abs(answer):.1f>> 千円<<"高い" if up > down else "低い">>。', en: 'Together, A is predicted <<abs(answer):.1f>> thousand yen <<"higher" if up > down else "lower">>.', work: '$$<<up>> - <<down>> = <<answer>>$$'}
