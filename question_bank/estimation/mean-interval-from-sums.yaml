title: {ja: 合計と2乗の合計から母平均の区間, en: Interval for a mean from sums}
topic: estimation.mean
level: 2
terms: [正規母集団の母平均・母分散の区間推定, 分散既知と未知]
stories:
  - what:
      ja: ある路線バスの所要時間（分）
      en: the journey times (minutes) of a bus route
  - what:
      ja: ある品種の苗の高さ（cm）
      en: the heights (cm) of seedlings of one variety
draw:
  centre: decimal(18.0, 34.0, 0.1)
  spread: decimal(2.5, 5.5, 0.1)
given:
  n: integer(6, 16)
  total: round(n * centre)
  squares: round(total^2 / n + (n - 1) * spread^2)
  level: choice([90, 95, 99])
steps:
  m: total / n
  v: (squares - total^2 / n) / (n - 1)
  se: sqrt(v / n)
  tail: (100 - level) / 200
  point: table_upper(t(n - 1), tail)
text:
  ja: <<what>>を無作為に <<n>> 個観測すると、合計は <<total>>、2乗の合計は <<squares>> であった（架空のデータ）。正規母集団を仮定したときの母平均の <<level>>% 信頼区間として、最も適切なものを一つ選べ。
  en: For <<what>>, <<n>> randomly sampled values add up to <<total>> and their squares to <<squares>> (fictitious data). Assuming a normal population, which is the <<level>>% confidence interval for its mean?
answer:
  interval: {centre: m, margin: point * se}
  digits: 2
  range: [0, inf]
mistakes:
  z-for-t:
    margin: table_upper(normal(), tail) * se
    why:
      ja: 正規分布の点を使うと $<<table_upper(normal(), tail)>> \times <<se>> = <<this>>$ になる。母分散が未知なので t 分布を使う。
      en: The normal point gives $<<table_upper(normal(), tail)>> \times <<se>> = <<this>>$. The variance is unknown, so use t.
  one-tail-for-two:
    margin: table_upper(t(n - 1), 2 * tail) * se
    why:
      ja: 上側 <<100 - level>>% 点を使うと $<<table_upper(t(n - 1), 2 * tail)>> \times <<se>> = <<this>>$ になる。<<100 - level>>% は両側に半分ずつ分ける。
      en: The upper <<100 - level>>% point gives $<<table_upper(t(n - 1), 2 * tail)>> \times <<se>> = <<this>>$. Split the <<100 - level>>% between two tails.
  n-for-n-minus-1:
    margin: point * se * sqrt((n - 1) / n)
    why:
      ja: 偏差平方和を <<n>> で割った分散を使うと $<<point>> \times \sqrt{<<v * (n - 1) / n>>/<<n>>} = <<this>>$ になる。不偏分散は <<n - 1>> で割る。
      en: The variance with divisor <<n>> gives $<<point>> \times \sqrt{<<v * (n - 1) / n>>/<<n>>} = <<this>>$. The unbiased variance divides by <<n - 1>>.
  sd-for-se:
    margin: point * sqrt(v)
    why:
      ja: 標準偏差を使うと $<<point>> \times \sqrt{<<v:.5g>>} = <<this>>$ になる。平均の区間なので $\sqrt{<<n>>}$ で割る。
      en: Using the SD gives $<<point>> \times \sqrt{<<v:.5g>>} = <<this>>$. For a mean, divide by $\sqrt{<<n>>}$.
  variance-for-sd:
    margin: point * v / sqrt(n)
    when: v < 14
    why:
      ja: 分散の平方根をとり忘れると $<<point>> \times <<v:.5g>>/\sqrt{<<n>>} = <<this>>$ になる。
      en: Without the root of the variance, $<<point>> \times <<v:.5g>>/\sqrt{<<n>>} = <<this>>$.
  half-width-for-width:
    margin: 2 * point * se
    why:
      ja: 幅全体 $2 \times <<point>> \times <<se>> = <<this>>$ を両側にとっている。両側にとるのはその半分である。
      en: The full width, $2 \times <<point>> \times <<se>> = <<this>>$, is on each side. Use half of it.
  n-minus-1-for-n:
    margin: point * sqrt(v / (n - 1))
    why:
      ja: 不偏分散をさらに <<n - 1>> で割ると $<<point>> \times \sqrt{<<v:.5g>>/<<n - 1>>} = <<this>>$ になる。標準誤差では <<n>> で割る。
      en: Dividing by <<n - 1>> again gives $<<point>> \times \sqrt{<<v:.5g>>/<<n - 1>>} = <<this>>$. The standard error divides by <<n>>.
solution:
  - ja: 母分散が未知なので、「標本平均 ± t 分布の点 × 標準誤差」で区間を作る。個々の値がなくても、合計と2乗の合計から平均と分散が求められる。
    en: The variance is unknown, so the interval is the mean ± a t point × the standard error. The two sums are enough to find the mean and variance.
  - ask: {ja: 不偏分散はいくらか。, en: 'What is the unbiased variance?'}
    ja: 偏差平方和は「2乗の合計 − 合計の2乗 ÷ 標本サイズ $n$」である。これを $n - 1$ で割ると不偏分散 $s^2$ になる。
    en: The sum of squared deviations is the sum of squares less the squared sum over the sample size $n$. Over $n - 1$ it gives the unbiased variance $s^2$.
    work: $$s^2 = \frac{<<squares>> - <<total>>^2/<<n>>}{<<n - 1>>} = <<v:.5g>>$$
  - ask: {ja: 標準誤差と、それに掛ける点はいくらか。, en: 'What are the standard error and the point?'}
    ja: 標準誤差は $\sqrt{<<v:.5g>>/<<n>>} = <<se>>$ である。自由度は $n - 1$ で、両側に <<100 * tail>>% ずつ残す。<<read_point(t(n - 1), tail)>>
    en: The standard error is $\sqrt{<<v:.5g>>/<<n>>} = <<se>>$. With $n - 1$ degrees of freedom, leave <<100 * tail>>% in each tail. <<read_point(t(n - 1), tail)>>
  - ja: 中心は標本平均 $<<total>>/<<n>> = <<m>>$ である。これは母平均の区間であり、個々の値が入る範囲ではない。
    en: The centre is the sample mean, $<<total>>/<<n>> = <<m>>$. The interval is for the population mean, not for single values.
    work: $$<<m>> \pm <<point>> \times <<se>> = [<<answer>>]$$
