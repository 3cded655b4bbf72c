topic: anova.test
level: 2
terms: [水準平均の区間, 誤差分散の推定]
stories:
  - factor: {ja: 肥料, en: fertilisers}
    y: {ja: 区画の収量（kg）, en: plot yield (kg)}
  - factor: {ja: 製法, en: processes}
    y: {ja: 樹脂の強度（MPa）, en: resin strength (MPa)}
  - factor: {ja: 作業手順, en: work procedures}
    y: {ja: 組立て時間（分）, en: assembly time (minutes)}
given:
  k: integer(3, 5)
  r: integer(4, 6)
  m: decimal(35.0, 70.0, 0.1)
  sa: decimal(80.0, 240.0, 0.1)
  st: round(sa + k * (r - 1) * decimal(6.0, 20.0, 0.1), 1)
steps:
  df: k * (r - 1)
  se: st - sa
  ve: se / df
  point: table_upper(t(df), 0.025)
  error: sqrt(ve / r)
text:
  ja: |
    <<k>> 種類の<<factor>>について、<<y>>を <<r>> 回ずつ測る一元配置実験を行った（架空のデータ。? は伏せた値）。誤差は互いに独立に同じ正規分布に従うとする。
    | 要因 | 平方和 | 自由度 | 平均平方 |
    | 水準間 | <<sa>> | ? | ? |
    | 残差 | ? | ? | ? |
    | 全体 | <<st>> | ? | |
    <<factor>>の 1 つである水準 A の標本平均は <<m>> であった。誤差分散をこの表から推定するとき、水準 A の母平均の 95% 信頼区間として、最も適切なものを一つ選べ。
  en: |
    A one-way experiment measured <<y>> <<r>> times for each of <<k>> <<factor>> (fictitious data; ? marks a hidden value). The errors are independent and normal with equal variance.
    | Source | Sum of squares | df | Mean square |
    | Between | <<sa>> | ? | ? |
    | Residual | ? | ? | ? |
    | Total | <<st>> | ? | |
    One of the <<k>> groups, A, has a sample mean of <<m>>. With the error variance estimated from this table, which is the 95% confidence interval for the population mean of group A?
answer:
  interval: {centre: m, margin: point * error}
  digits: 2
  plus-minus: true
mistakes:
  z-for-t: 1.96 * error
  wrong-n:
    margin: point * sqrt(ve / (k * r))
    why: {ja: 水準 A の平均は <<r>> 個の観測値の平均である。総数 <<k * r>> では割らない。, en: The mean of A rests on <<r>> observations and not on all <<k * r>>.}
  one-tail-for-two: table_upper(t(df), 0.05) * error
  critical-value-dropped: error
  wrong-df-source:
    margin: table_upper(t(r - 1), 0.025) * error
    why: {ja: t 分布の自由度を <<r - 1>> としている。誤差分散は全水準から推定したので、残差の自由度 <<df>> を使う。, en: This uses t on <<r - 1>> degrees of freedom. The variance comes from all the groups and has <<df>>.}
  sd-for-se: point * sqrt(ve)
  sums-of-squares-confused:
    margin: point * sqrt(st / df / r)
    why: {ja: 残差平方和の代わりに総平方和を使っている。, en: This uses the total sum of squares in place of the residual one.}
solution:
  ja: |
    残差平方和は $<<st>> - <<sa>> = <<se>>$、自由度は $<<k>> \times (<<r>> - 1) = <<df>>$ で、誤差分散の推定値は $<<se>> / <<df>> = <<ve>>$ である。
    水準 A の平均の標準誤差は $\sqrt{<<ve>> / <<r>>} = <<error>>$ である。残差の自由度で t 分布表を引くと $t_{0.025}(<<df>>) = <<point>>$ だから
    $$<<m>> \pm <<point>> \times <<error>> = <<m>> \pm <<point * error:.2f>>$$
    分散と自由度は全水準から、割る個数は水準 A だけからとる。
  en: |
    The residual sum of squares is $<<st>> - <<sa>> = <<se>>$ on $<<k>> \times (<<r>> - 1) = <<df>>$ degrees of freedom, so the error variance is estimated by $<<se>> / <<df>> = <<ve>>$.
    The mean of A has standard error $\sqrt{<<ve>> / <<r>>} = <<error>>$. On the residual degrees of freedom the t table gives $t_{0.025}(<<df>>) = <<point>>$, so
    $$<<m>> \pm <<point>> \times <<error>> = <<m>> \pm <<point * error:.2f>>$$
    The variance and degrees of freedom come from all the groups, and the divisor from group A alone.
