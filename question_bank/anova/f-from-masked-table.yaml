topic: anova.table
level: 1
terms: [一元配置実験, F比, 残差平方和, 平均平方]
stories:
  - factor: {ja: 肥料, en: fertilisers}
    y: {ja: 区画の収量（kg）, en: plot yield (kg)}
  - factor: {ja: 製法, en: processes}
    y: {ja: 樹脂の強度（MPa）, en: resin strength (MPa)}
  - factor: {ja: 作業手順, en: work procedures}
    y: {ja: 組立て時間（分）, en: assembly time (minutes)}
given:
  k: integer(3, 5)
  r: integer(4, 8)
  sa: decimal(30.0, 190.0, 0.1)
  st: round(sa + k * (r - 1) * decimal(5.0, 16.0, 0.1), 1)
steps:
  n: k * r
  se: st - sa
  va: sa / (k - 1)
  ve: se / (n - k)
require:
  - va / ve > 1.3
text:
  ja: |
    <<k>> 種類の<<factor>>について、<<y>>を <<r>> 回ずつ測る一元配置実験を行い、次の分散分析表を得た（架空のデータ。? は伏せた値）。
    | 要因 | 平方和 | 自由度 | 平均平方 | F 比 |
    | 水準間 | <<sa>> | ? | ? | （ア） |
    | 残差 | ? | ? | ? | |
    | 全体 | <<st>> | ? | | |
    （ア）の値はいくらか。最も適切なものを一つ選べ。
  en: |
    A one-way experiment measured <<y>> <<r>> times for each of <<k>> <<factor>>. The data are fictitious, and ? marks a hidden value.
    | Source | Sum of squares | df | Mean square | F |
    | Between | <<sa>> | ? | ? | (a) |
    | Residual | ? | ? | ? | |
    | Total | <<st>> | ? | | |
    What is (a)?
answer: {number: va / ve, digits: 2, range: [0, inf]}
mistakes:
  ss-for-ms: sa / se
  n-for-n-minus-1:
    value: sa / k / ve
    why: {ja: 水準間の自由度は、水準数 <<k>> から 1 を引いた値である。, en: The between-groups degrees of freedom are one fewer than the <<k>> groups.}
  sums-of-squares-confused:
    value: va / (st / (n - k))
    why: {ja: 残差平方和の代わりに総平方和を使っている。, en: This uses the total sum of squares in place of the residual one.}
  ratio-inverted: ve / va
  wrong-df-source:
    value: va / (se / (n - 1))
    why: {ja: 残差平方和を全体の自由度 <<n - 1>> で割っている。, en: This divides the residual sum of squares by the total degrees of freedom.}
  df-as-sample-size:
    value: va / (se / n)
    why: {ja: 残差平方和を、自由度ではなく観測値の総数 <<n>> で割っている。, en: This divides the residual sum of squares by the number of observations.}
  division-forgotten:
    value: sa / ve
    why: {ja: 水準間平方和を自由度 <<k - 1>> で割っていない。, en: The between-groups sum of squares has not been divided by its degrees of freedom.}
solution:
  ja: |
    観測値は $<<k>> \times <<r>> = <<n>>$ 個で、自由度は水準間が $<<k>> - 1 = <<k - 1>>$、残差が $<<n>> - <<k>> = <<n - k>>$ である。残差平方和は $<<st>> - <<sa>> = <<se>>$ である。F 比は平均平方（平方和 ÷ 自由度）の比だから
    $$F = \frac{<<sa>> / <<k - 1>>}{<<se>> / <<n - k>>} = \frac{<<va>>}{<<ve>>} = <<answer>>$$
    水準間の平均平方は、誤差分散の推定値の約 <<answer>> 倍である。
  en: |
    There are $<<k>> \times <<r>> = <<n>>$ observations, so the degrees of freedom are $<<k>> - 1 = <<k - 1>>$ between groups and $<<n>> - <<k>> = <<n - k>>$ for the residual. The residual sum of squares is $<<st>> - <<sa>> = <<se>>$. F is the ratio of the mean squares:
    $$F = \frac{<<sa>> / <<k - 1>>}{<<se>> / <<n - k>>} = \frac{<<va>>}{<<ve>>} = <<answer>>$$
    The between-groups mean square is about <<answer>> times the estimated error variance.
