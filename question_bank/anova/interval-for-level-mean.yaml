title: {ja: 水準の母平均の信頼区間, en: Confidence interval for one group mean}
topic: anova.test
level: 2
terms: [水準平均の区間, 誤差分散の推定]
stories:
  - {factor: {ja: 画面の配置, en: screen layouts}, y: {ja: 入力時間（秒）, en: entry time (seconds)}}
  - {factor: {ja: 防音材, en: soundproofing materials}, y: {ja: 室内の騒音（dB）, en: indoor noise (dB)}}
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
  range: [0, inf]
mistakes:
  z-for-t:
    margin: 1.96 * error
    why: {ja: $1.96 \times <<error>> = <<this>>$ は正規分布の点を使っている。誤差分散は推定値なので t 分布を使う。, en: $1.96 \times <<error>> = <<this>>$ uses the normal point. The variance is estimated; use t.}
  wrong-n:
    margin: point * sqrt(ve / (k * r))
    why: {ja: '$<<point>> \times \sqrt{<<ve>> / <<k * r>>} = <<this>>$ は総数で割っている。水準 A の平均は <<r>> 個の平均である。', en: '$<<point>> \times \sqrt{<<ve>> / <<k * r>>} = <<this>>$ divides by all the observations. The mean of A rests on <<r>>.'}
  one-tail-for-two:
    margin: table_upper(t(df), 0.05) * error
    why: {ja: '$<<table_upper(t(df), 0.05)>> \times <<error>> = <<this>>$ は上側 5% 点を使っている。両側で 5% なので上側 2.5% 点を使う。', en: '$<<table_upper(t(df), 0.05)>> \times <<error>> = <<this>>$ uses the upper 5% point. With 5% in two tails, use the 2.5% point.'}
  critical-value-dropped:
    margin: error
    why: {ja: <<this>> は標準誤差そのものである。t 分布の点 <<point>> を掛ける。, en: <<this>> is the standard error itself. Multiply it by the t point <<point>>.}
  wrong-df-source:
    margin: table_upper(t(r - 1), 0.025) * error
    why: {ja: '$<<table_upper(t(r - 1), 0.025)>> \times <<error>> = <<this>>$ は自由度を <<r - 1>> としている。誤差分散は全水準から推定したので、自由度は <<df>> である。', en: '$<<table_upper(t(r - 1), 0.025)>> \times <<error>> = <<this>>$ uses <<r - 1>> degrees of freedom. The variance comes from all the groups and has <<df>>.'}
  sd-for-se:
    margin: point * sqrt(ve)
    why: {ja: '$<<point>> \times \sqrt{<<ve>>} = <<this>>$ は観測値 1 個の標準偏差を使っている。平均なので、分散を <<r>> で割る。', en: '$<<point>> \times \sqrt{<<ve>>} = <<this>>$ uses the SD of one value. For a mean, divide the variance by <<r>>.'}
  sums-of-squares-confused:
    margin: point * sqrt(st / df / r)
    why: {ja: '$<<point>> \times \sqrt{<<st>> / <<df>> / <<r>>} = <<this>>$ は総平方和を使っている。残差平方和 <<se>> を使う。', en: '$<<point>> \times \sqrt{<<st>> / <<df>> / <<r>>} = <<this>>$ uses the total sum of squares. Use the residual <<se>>.'}
solution:
  - ja: 信頼区間は「標本平均 ± t 分布の点 × 標準誤差」である。誤差分散は全水準に共通なので、分散と自由度は表の残差の行からとる。
    en: The interval is the sample mean ± a t point × the standard error. All groups share the error variance, so take the variance and degrees of freedom from the residual row.
  - ask: {ja: 誤差分散の推定値はいくらか。, en: 'What is the estimated error variance?'}
    ja: 残差平方和（全体 − 水準間）を、自由度 $<<k>> \times (<<r>> - 1) = <<df>>$ で割って、誤差分散を推定する。
    en: Divide the residual sum of squares, total less between, by its $<<k>> \times (<<r>> - 1) = <<df>>$ degrees of freedom.
    work: $$(<<st>> - <<sa>>) / <<df>> = <<ve>>$$
  - ask: {ja: 水準 A の平均の標準誤差はいくらか。, en: 'What is the standard error of the mean of A?'}
    ja: 水準 A の平均は <<r>> 個の平均なので、標準誤差は $\sqrt{<<ve>> / <<r>>} = <<error>>$ である。
    en: The mean of A rests on <<r>> values, so its standard error is $\sqrt{<<ve>> / <<r>>} = <<error>>$.
  - ask: {ja: t 分布のどの点を使うか。, en: 'Which t point is needed?'}
    ja: 両側に 2.5% ずつ残す。<<read_point(t(df), 0.025)>>
    en: Leave 2.5% in each tail. <<read_point(t(df), 0.025)>>
  - ja: この方法で作る区間は、100 回に 95 回ほど水準 A の母平均を含む。
    en: Intervals made this way cover the population mean of A about 95 times in 100.
    work: $$<<m>> \pm <<point>> \times <<error>> = <<m>> \pm <<point * error:.2f>>$$
