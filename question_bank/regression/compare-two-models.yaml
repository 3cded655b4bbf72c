title: {ja: 自由度調整済み決定係数でモデルを選ぶ, en: Choosing a model by adjusted R-squared}
topic: regression.adjusted-r2
level: 2
terms: [自由度調整（修正）済み決定係数, モデルの比較]
words:
  verdict:
    - {ja: 決定係数とは順位が逆転し、モデル A が選ばれる, en: 'the order by R-squared is reversed, and model A is chosen'}
    - {ja: 変数の個数を割り引いても、モデル B が選ばれる, en: model B is chosen even after allowing for its extra predictors}
given:
  n: integer(14, 26)
  ka: integer(1, 2)
  kb: ka + integer(2, 3)
  ra: decimal(0.550, 0.850, 0.001)
  rb: round(ra + (1 - ra) * (kb - ka) / (n - ka - 1) * decimal(0.1, 1.7, 0.05), 3)
steps:
  dfa: n - ka - 1
  a: 1 - (1 - ra) * (n - 1) / dfa
  df: n - kb - 1
  b: 1 - (1 - rb) * (n - 1) / df
require:
  - abs(a - b) > 0.004 and rb > ra
text:
  ja: |
    標本サイズ <<n>> の架空のデータに、切片をもつ 2 つの回帰モデルを当てはめた。モデル B は、モデル A に説明変数を追加したものである。
    | モデル | 説明変数の個数 | 決定係数 |
    | A | <<ka>> | <<ra>> |
    | B | <<kb>> | <<rb>> |
    自由度調整済み決定係数は、モデル A が（ア）、モデル B が（イ）であり、これを基準にすると（ウ）が選ばれる。（ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    Two regressions, each with an intercept, were fitted to the same <<n>> fictitious observations. Model B adds predictors to model A.
    | Model | Predictors | R-squared |
    | A | <<ka>> | <<ra>> |
    | B | <<kb>> | <<rb>> |
    Adjusted R-squared is (a) for model A and (b) for model B, so it chooses (c). Which combination fills the blanks?
answer:
  blanks:
    - number: a
      digits: 3
      range: [0, 1]
      mistakes:
        intercept-df-forgotten: {value: 1 - (1 - ra) * (n - 1) / (dfa + 1), when: ka > 1, why: {ja: 残差の自由度は、切片の分も引いて <<dfa>> である。, en: 'The intercept costs a degree of freedom too, leaving <<dfa>>.', work: '$$1 - <<1 - ra>> \times <<n - 1>> / <<dfa + 1>> = <<this>>$$'}}
        df-ratio-inverted: {value: 1 - (1 - ra) * dfa / (n - 1), why: {ja: 自由度の比が逆である。分母が残差の自由度になる。, en: The ratio is upside down. The residual degrees of freedom go underneath., work: '$$1 - <<1 - ra>> \times <<dfa>> / <<n - 1>> = <<this>>$$'}}
        n-for-n-minus-1: {value: 1 - (1 - ra) * n / dfa, why: {ja: 総平方和の自由度は <<n>> ではなく <<n - 1>> である。, en: 'The total has <<n - 1>> degrees of freedom, not <<n>>.', work: '$$1 - <<1 - ra>> \times <<n>> / <<dfa>> = <<this>>$$'}}
        r2-for-adjusted: {value: ra, why: {ja: <<this>> は調整する前の決定係数である。説明変数の個数の分を割り引く。, en: <<this>> is R-squared before adjustment. Discount it for the number of predictors.}}
        wrong-cell: {value: 1 - (1 - ra) * (n - 1) / df, why: {ja: モデル B の説明変数の個数を使っている。モデル A の残差の自由度は <<dfa>> である。, en: 'This counts the predictors of B. Model A has <<dfa>> residual degrees of freedom.', work: '$$1 - <<1 - ra>> \times <<n - 1>> / <<df>> = <<this>>$$'}}
    - number: b
      digits: 3
      range: [0, 1]
      mistakes:
        intercept-df-forgotten: {value: 1 - (1 - rb) * (n - 1) / (df + 1), why: {ja: 残差の自由度は、切片の分も引いて <<df>> である。, en: 'The intercept costs a degree of freedom too, leaving <<df>>.', work: '$$1 - <<1 - rb>> \times <<n - 1>> / <<df + 1>> = <<this>>$$'}}
        df-ratio-inverted: {value: 1 - (1 - rb) * df / (n - 1), why: {ja: 自由度の比が逆である。分母が残差の自由度になる。, en: The ratio is upside down. The residual degrees of freedom go underneath., work: '$$1 - <<1 - rb>> \times <<df>> / <<n - 1>> = <<this>>$$'}}
        n-for-n-minus-1: {value: 1 - (1 - rb) * n / df, why: {ja: 総平方和の自由度は <<n>> ではなく <<n - 1>> である。, en: 'The total has <<n - 1>> degrees of freedom, not <<n>>.', work: '$$1 - <<1 - rb>> \times <<n>> / <<df>> = <<this>>$$'}}
        scaled-r2-itself: {value: rb * df / (n - 1), why: {ja: 自由度で調整するのは $R^2$ ではなく $1 - R^2$ である。, en: 'The adjustment applies to $1 - R^2$, not to $R^2$.', work: '$$<<rb>> \times <<df>> / <<n - 1>> = <<this>>$$'}}
        r2-for-adjusted: {value: rb, why: {ja: <<this>> は調整する前の決定係数である。説明変数の個数の分を割り引く。, en: <<this>> is R-squared before adjustment. Discount it for the number of predictors.}}
        extra-square: {value: 1 - (1 - rb^2) * (n - 1) / df, why: {ja: <<rb>> はすでに $R^2$ なので、さらに2乗しない。, en: <<rb>> is already $R^2$. Do not square it again., work: '$$1 - (1 - <<rb>>^2) \times <<n - 1>> / <<df>> = <<this>>$$'}}
        wrong-cell: {value: 1 - (1 - ra) * (n - 1) / df, why: {ja: モデル A の決定係数を使っている。モデル B の <<rb>> を使う。, en: 'This uses the R-squared of A. Use that of B, <<rb>>.', work: '$$1 - (1 - <<ra>>) \times <<n - 1>> / <<df>> = <<this>>$$'}}
    - pick:
        - {ja: モデル A, en: model A, when: a > b}
        - {ja: モデル B, en: model B, when: a < b}
      mistake: direction-reversed
      why: {ja: '正しい値は A が <<a:.3f>>、B が <<b:.3f>> で、大きい方を選ぶ。', en: 'The right values are <<a:.3f>> for A and <<b:.3f>> for B, and the larger wins.'}
solution:
  - {ja: 決定係数 $R^2$ は変数を追加しても下がらないので、この比較には使えない。標本サイズを $n$、説明変数の個数を $k$ として、両方のモデルで次の値を求める。, en: 'Adding predictors cannot lower $R^2$, so it cannot decide. With sample size $n$ and $k$ predictors, work out this for each model.', work: '$$1 - (1 - R^2) \times \frac{n - 1}{n - k - 1}$$'}
  - {ask: {ja: モデル A の調整済みの値はいくらか。, en: 'What is the adjusted value of A?'}, ja: モデル A では $k = <<ka>>$ である。, en: Model A has $k = <<ka>>$., work: '$$1 - <<1 - ra>> \times \frac{<<n - 1>>}{<<n>> - <<ka>> - 1} = <<answer[0]>>$$'}
  - {ask: {ja: モデル B ではいくらか。, en: 'And that of B?'}, ja: モデル B では $k = <<kb>>$ である。, en: Model B has $k = <<kb>>$., work: '$$1 - <<1 - rb>> \times \frac{<<n - 1>>}{<<n>> - <<kb>> - 1} = <<answer[1]>>$$'}
  - {ja: '値の大きい方がよいモデルである。<<verdict[b > a]>>。', en: 'The larger value marks the better model, so <<verdict[b > a]>>.'}
