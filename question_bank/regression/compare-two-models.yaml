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
  a: 1 - (1 - ra) * (n - 1) / (n - ka - 1)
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
    モデル B の自由度調整済み決定係数は（ア）であり、自由度調整済み決定係数を基準にすると（イ）が選ばれる。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    Two regressions, each with an intercept, were fitted to the same <<n>> fictitious observations. Model B adds predictors to model A.
    | Model | Predictors | R-squared |
    | A | <<ka>> | <<ra>> |
    | B | <<kb>> | <<rb>> |
    Model B's adjusted R-squared is (a), and adjusted R-squared chooses (b). Which combination fills the blanks?
answer:
  blanks:
    - number: b
      digits: 3
      mistakes:
        intercept-df-forgotten:
          value: 1 - (1 - rb) * (n - 1) / (df + 1)
          why:
            ja: 残差の自由度を $n - k$ としている。切片の分も引く。
            en: This gives the residuals $n - k$ degrees of freedom. The intercept costs one too.
        df-ratio-inverted: 1 - (1 - rb) * df / (n - 1)
        n-for-n-minus-1:
          value: 1 - (1 - rb) * n / df
          why:
            ja: 総平方和の自由度は $n$ ではなく $n - 1$ である。
            en: The total has $n - 1$ degrees of freedom, not $n$.
        scaled-r2-itself:
          value: rb * df / (n - 1)
          why:
            ja: 自由度で調整するのは $R^2$ ではなく $1 - R^2$ である。
            en: The degrees of freedom adjust $1 - R^2$, not $R^2$.
    - pick:
        - {ja: モデル A, en: model A, when: a > b}
        - {ja: モデル B, en: model B, when: a < b}
      mistake: direction-reversed
      why:
        ja: 調整済みの値は A が <<a:.3f>>、B が <<b:.3f>> で、大きい方を選ぶ。
        en: The adjusted values are <<a:.3f>> for A and <<b:.3f>> for B, and the larger wins.
solution:
  ja: |
    説明変数が $k$ 個のとき、自由度調整済み決定係数は $1 - (1 - R^2)(n - 1)/(n - k - 1)$ である。
    - モデル A は $1 - <<1 - ra>> \times <<n - 1>>/<<n - ka - 1>> = <<a:.3f>>$
    - モデル B は $1 - <<1 - rb>> \times <<n - 1>>/<<df>> = <<answer[0]>>$
    決定係数は変数を追加しても下がらないので、比較には使えない。調整済みの値では、<<verdict[b > a]>>。
  en: |
    With $k$ predictors the adjusted value is $1 - (1 - R^2)(n - 1)/(n - k - 1)$.
    - Model A has $1 - <<1 - ra>> \times <<n - 1>>/<<n - ka - 1>> = <<a:.3f>>$
    - Model B has $1 - <<1 - rb>> \times <<n - 1>>/<<df>> = <<answer[0]>>$
    R-squared never falls when predictors are added, so it cannot decide. By the adjusted values, <<verdict[b > a]>>.
