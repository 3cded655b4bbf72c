title: {ja: 基準を変えたときのダミー変数の係数, en: A dummy coefficient under a new baseline}
topic: regression.dummy
level: 1
terms: [ダミー変数を用いた回帰, 基準カテゴリ]
given:
  a: decimal(2.0, 4.0, 0.1)
  b: decimal(0.12, 0.22, 0.01)
  db: round(choice([-1, 1]) * decimal(0.3, 1.8, 0.1), 1)
  dc: round(choice([-1, 1]) * decimal(0.3, 1.8, 0.1), 1)
require:
  - abs(db) != abs(dc)
text:
  ja: |
    地区 A、B、C の物件の家賃 $y$（万円）を面積 $x$（m²）と地区で説明して、次の式を得た（架空のデータ）。$D_B$、$D_C$ は、それぞれ地区 B、C なら 1、それ以外なら 0 をとるダミー変数である。
    $$\hat{y} = <<a>> + <<b>>x + <<db>>D_B + <<dc>>D_C$$
    基準を地区 B に変え、$x$ と地区 A、C のダミー変数で当てはめ直すと、$D_C$ の係数はいくらか。最も適切なものを一つ選べ。
  en: |
    Rent $y$ (10,000 yen) in districts A, B and C was regressed on floor area $x$ (m²) and district (fictitious data). The dummies $D_B$ and $D_C$ are 1 in districts B and C respectively, and otherwise 0.
    $$\hat{y} = <<a>> + <<b>>x + <<db>>D_B + <<dc>>D_C$$
    The model is refitted with B as the baseline, using $x$ and dummies for A and C. What is the coefficient of $D_C$ now?
answer:
  number: dc - db
  digits: 1
  range: [-8, 8]
mistakes:
  baseline-misread: {value: dc, why: {ja: <<this>> は地区 A との差のままである。地区 B との差に直す。, en: <<this>> is still the difference from A. Find the difference from B.}}
  sign-reversed: {value: db - dc, why: {ja: B から C を引いている。C から基準の B を引く。, en: This is B minus C. Take the baseline B from C., work: '$$<<db>> - <<dc>> = <<this>>$$'}}
  baseline-misread#2: {value: dc + db, why: {ja: B の係数 <<db>> を足している。基準にする地区の係数は、符号ごと引く。, en: 'This adds the coefficient of B, <<db>>. That of the new baseline is subtracted, sign and all.', work: '$$<<dc>> + <<db>> = <<this>>$$'}}
  roles-swapped: {value: '-db', why: {ja: <<this>> は A から B を引いた差で、地区 A の新しい係数である。C から B を引く。, en: '<<this>> is A minus B, the new coefficient of A. Find C minus B.'}}
  extra-term: {value: a + dc, why: {ja: これは C の直線の切片である。ここから B の直線の切片を引く。, en: This is the intercept for C. Subtract that for B., work: '$$<<a>> + <<dc>> = <<this>>$$'}}
  extra-term#2: {value: dc - (a + db), why: {ja: 元の切片を B の側にだけ含めている。両地区に共通なので、差には残らない。, en: The old intercept is counted for B alone. It is common to both and cancels., work: '$$<<dc>> - (<<a>> + <<db>>) = <<this>>$$'}}
  sign-reversed#2: {value: '-dc', why: {ja: 元の係数の符号を変えた <<this>> は、A から C を引いた差である。C から B を引く。, en: 'Flipping the old sign gives <<this>>, which is A minus C. Find C minus B.'}}
  wrong-quantity: {value: a + db, why: {ja: これは当てはめ直した式の切片である。係数は C と B の差である。, en: This is the new intercept. The coefficient is C minus B., work: '$$<<a>> + <<db>> = <<this>>$$'}}
solution:
  - {ja: ダミー変数の係数は、面積が同じときの「その地区 − 基準の地区」の差である。基準を変えても各地区の直線は動かないので、B と C の直線を求めて比べる。, en: 'A dummy coefficient is its district minus the baseline at the same area. A new baseline moves no line, so find and compare the lines of B and C.'}
  - {ask: {ja: 地区 B の直線の切片はいくらか。, en: 'What is the intercept for B?'}, ja: $D_B = 1$、$D_C = 0$ を代入する。, en: Put $D_B = 1$ and $D_C = 0$., work: '$$<<a>> + <<db>> = <<a + db>>$$'}
  - {ask: {ja: 地区 C ではいくらか。, en: 'And for C?'}, ja: $D_B = 0$、$D_C = 1$ を代入する。, en: Put $D_B = 0$ and $D_C = 1$., work: '$$<<a>> + <<dc>> = <<a + dc>>$$'}
  - {ja: 傾きは共通なので、切片の差が、同じ面積での C と B の家賃の差（万円）になる。, en: 'The slope is shared, so the gap between intercepts is the rent in C minus that in B at the same area.', work: '$$<<a + dc>> - <<a + db>> = <<answer>>$$'}
  - ja: 3 本の直線は平行である。求めた係数は、B の直線から見た C の直線の高さにあたる。
    en: The three lines are parallel. The coefficient is the height of C's line measured from B's.
    work: <<density([15, 35], [a + 15 * b, a + 35 * b], [[a + e + 15 * b, a + e + 35 * b] for e in [db, dc]], ["A", "B", "C"], x_label="x", y_label="y")>>
