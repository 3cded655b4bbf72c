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
mistakes:
  baseline-misread:
    value: dc
    why:
      ja: これは地区 A との差である。基準を変えると係数も変わる。
      en: That is the difference from A. The coefficient changes with the baseline.
  sign-reversed:
    value: db - dc
    why:
      ja: B から C を引いている。係数は、その地区から基準を引いた差である。
      en: That is B minus C. A coefficient is its district minus the baseline.
  sign-ignored:
    value: dc + db
    why:
      ja: B の係数は足すのではなく引く。
      en: B's coefficient is subtracted, not added.
  roles-swapped:
    value: '-db'
    why:
      ja: これは、当てはめ直したときの地区 A の係数である。
      en: That is the new coefficient of district A.
  extra-term:
    value: a + dc
    why:
      ja: これは地区 C の直線の切片で、基準との差ではない。
      en: That is the intercept of C's line, not its difference from the baseline.
  extra-term#2:
    value: dc - (a + db)
    why:
      ja: C の係数から、B の直線の切片を引いている。元の切片は両地区に共通で、差には残らない。
      en: This subtracts the intercept of B's line from C's coefficient. The old intercept is common to both and cancels.
solution:
  ja: |
    ダミー変数の係数は、面積が同じときの基準の地区との差である。基準を変えても予測値は変わらない。地区 B の直線の切片は $<<a>> + <<db>> = <<a + db>>$、地区 C は $<<a>> + <<dc>> = <<a + dc>>$ なので、C と B の差は
    $$<<a + dc>> - <<a + db>> = <<answer>>$$
  en: |
    A dummy's coefficient is the difference from the baseline at the same area, and a new baseline leaves the predictions unchanged. B's line has intercept $<<a>> + <<db>> = <<a + db>>$ and C's $<<a>> + <<dc>> = <<a + dc>>$, so C minus B is
    $$<<a + dc>> - <<a + db>> = <<answer>>$$
