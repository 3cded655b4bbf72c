title: {ja: 分散分析表の F 比, en: F from an incomplete table}
topic: anova.table
level: 1
terms: [一元配置実験, F比, 残差平方和, 平均平方]
stories:
  - {factor: {ja: 照明, en: kinds of lighting}, y: {ja: 苗の高さ（cm）, en: seedling height (cm)}}
  - {factor: {ja: タイヤ, en: tyres}, y: {ja: 制動距離（m）, en: braking distance (m)}}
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
  ss-for-ms:
    value: sa / se
    why: {ja: $<<sa>> / <<se>> = <<this>>$ は平方和の比である。それぞれを自由度で割ってから比べる。, en: $<<sa>> / <<se>> = <<this>>$ is a ratio of sums of squares. First divide each by its degrees of freedom.}
  n-for-n-minus-1:
    value: sa / k / ve
    why: {ja: $(<<sa>> / <<k>>) / <<ve>> = <<this>>$ は水準数で割っている。水準間の自由度は <<k - 1>> である。, en: $(<<sa>> / <<k>>) / <<ve>> = <<this>>$ divides by the number of groups. The degrees of freedom are <<k - 1>>.}
  sums-of-squares-confused:
    value: va / (st / (n - k))
    why: {ja: $<<va>> / (<<st>> / <<n - k>>) = <<this>>$ は総平方和を使っている。分母には残差平方和 <<se>> を使う。, en: $<<va>> / (<<st>> / <<n - k>>) = <<this>>$ uses the total sum of squares. Use the residual <<se>>.}
  ratio-inverted:
    value: ve / va
    why: {ja: $<<ve>> / <<va>> = <<this>>$ は分子と分母が逆である。水準間が分子になる。, en: $<<ve>> / <<va>> = <<this>>$ is upside down. Between groups goes on top.}
  wrong-df-source:
    value: va / (se / (n - 1))
    why: {ja: $<<va>> / (<<se>> / <<n - 1>>) = <<this>>$ は全体の自由度を使っている。残差の自由度は <<n - k>> である。, en: $<<va>> / (<<se>> / <<n - 1>>) = <<this>>$ uses the total degrees of freedom. The residual has <<n - k>>.}
  df-as-sample-size:
    value: va / (se / n)
    why: {ja: $<<va>> / (<<se>> / <<n>>) = <<this>>$ は観測値の総数で割っている。残差の自由度は <<n - k>> である。, en: $<<va>> / (<<se>> / <<n>>) = <<this>>$ divides by the number of observations. The residual has <<n - k>> degrees of freedom.}
  division-forgotten:
    value: sa / ve
    why: {ja: $<<sa>> / <<ve>> = <<this>>$ は、水準間平方和を自由度 <<k - 1>> で割り忘れている。, en: In $<<sa>> / <<ve>> = <<this>>$ the between-groups sum has not been divided by its <<k - 1>> degrees of freedom.}
  stopped-early:
    value: va
    why: {ja: $<<sa>> / <<k - 1>> = <<this>>$ は水準間の平均平方である。さらに残差の平均平方で割る。, en: $<<sa>> / <<k - 1>> = <<this>>$ is the between-groups mean square. Divide it by the residual one.}
solution:
  - ja: F 比は、水準の間のばらつきが、同じ水準の中のばらつき（残差）の何倍かを表す。表を左から、平方和、自由度、平均平方の順に埋める。
    en: F says how many times the spread between groups is the spread within them (the residual). Fill the table from the left, with sums of squares, then degrees of freedom, then mean squares.
  - ask: {ja: 残差平方和はいくらか。, en: 'What is the residual sum of squares?'}
    ja: 水準間と残差を足すと全体になるので、残差平方和は $<<st>> - <<sa>> = <<se>>$ である。
    en: Between and residual add up to the total, so the residual sum of squares is $<<st>> - <<sa>> = <<se>>$.
  - ask: {ja: 2 つの自由度はいくらか。, en: 'What are the two degrees of freedom?'}
    ja: 自由度は、水準間が水準数 − 1 で <<k - 1>>、残差が観測値の総数 − 水準数で $<<k>> \times <<r>> - <<k>> = <<n - k>>$ である。
    en: Between groups there are groups − 1, or <<k - 1>>, degrees of freedom. The residual has observations − groups, $<<k>> \times <<r>> - <<k>> = <<n - k>>$.
  - ja: 平均平方（平方和 ÷ 自由度）の比をとる。母平均に差がなければ 1 前後になり、差があると大きくなりやすい。
    en: Take the ratio of the mean squares, each a sum of squares over its degrees of freedom. It is around 1 if the population means are equal, and tends to be larger if not.
    work: $$F = \frac{<<sa>> / <<k - 1>>}{<<se>> / <<n - k>>} = \frac{<<va>>}{<<ve>>} = <<answer>>$$
