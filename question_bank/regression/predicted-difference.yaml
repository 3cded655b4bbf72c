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
mistakes:
  sign-ignored:
    value: up + down
    why:
      ja: 徒歩時間の係数は負なので、遠い分は引く。
      en: The walk has a negative coefficient, so the extra minutes are subtracted.
  extra-term:
    value: a + up - down
    why:
      ja: 切片は両方の店舗に共通で、差をとると消える。
      en: Both shops share the intercept, which cancels in the difference.
  term-dropped:
    value: up
    why:
      ja: 面積の差だけを見ている。徒歩時間も異なる。
      en: This allows for the area alone, but the walk differs too.
  term-dropped#2:
    value: '-down'
    why:
      ja: 徒歩時間の差だけを見ている。面積も異なる。
      en: This allows for the walk alone, but the area differs too.
  sign-reversed:
    value: down - up
    why:
      ja: B の予測値から A の予測値を引いている。
      en: That is B's prediction minus A's.
  factor-dropped:
    value: b1 - b2
    why:
      ja: 係数は 1 単位あたりの差である。それぞれの変数の差を掛ける。
      en: A coefficient is per unit. Multiply each by the difference in its variable.
  roles-swapped:
    value: b1 * d2 - b2 * d1
    why:
      ja: 面積の差と徒歩時間の差を逆に代入している。
      en: The differences in area and walk have been put in each other's place.
solution:
  ja: |
    偏回帰係数は、他の変数を固定してその変数が 1 大きいときの予測値の差である。切片と従業員数の項は両店で等しく、差をとると消える。
    $$<<b1>> \times <<d1>> - <<b2>> \times <<d2>> = <<up>> - <<down>> = <<answer>>$$
    A の予測値の方が <<abs(answer):.1f>> 千円<<"高い" if up > down else "低い">>。
  en: |
    A partial coefficient is the difference in prediction per unit, with the other variables fixed. The intercept and the staff term are the same for both shops, and cancel.
    $$<<b1>> \times <<d1>> - <<b2>> \times <<d2>> = <<up>> - <<down>> = <<answer>>$$
    A's prediction is <<abs(answer):.1f>> thousand yen <<"higher" if up > down else "lower">>.
