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
mistakes:
  z-for-t: table_upper(normal(), tail) * se
  one-tail-for-two: table_upper(t(n - 1), 2 * tail) * se
  n-for-n-minus-1: point * se * sqrt((n - 1) / n)
  sd-for-se: point * sqrt(v)
  variance-for-sd:
    margin: point * v / sqrt(n)
    when: v < 14
    why:
      ja: 不偏分散の平方根をとらずに $\sqrt{n}$ で割っている。
      en: The variance was divided by $\sqrt{n}$ without taking its root.
  half-width-for-width:
    margin: 2 * point * se
    why:
      ja: 区間の幅全体を、中心の両側に足し引きしている。
      en: The full width has been put on each side of the centre.
  n-minus-1-for-n:
    margin: point * sqrt(v / (n - 1))
    why:
      ja: 標準誤差でも $n - 1$ で割っている。標準誤差は、不偏分散 $s^2$ から $\sqrt{s^2/n}$ で求める。
      en: This divides by $n - 1$ again. With unbiased variance $s^2$, the standard error is $\sqrt{s^2/n}$.
solution:
  ja: |
    標本平均は $<<total>>/<<n>> = <<m>>$、不偏分散は
    $$s^2 = \frac{<<squares>> - <<total>>^2/<<n>>}{<<n - 1>>} = <<v:.5g>>$$
    標準誤差は $\sqrt{<<v:.5g>>/<<n>>} = <<se>>$ である。母分散は未知なので、t 分布表の $t_{<<tail>>}(<<n - 1>>) = <<point>>$ を使う。
    $$<<m>> \pm <<point>> \times <<se>> = [<<answer>>]$$
  en: |
    The mean is $<<total>>/<<n>> = <<m>>$ and the unbiased variance is
    $$s^2 = \frac{<<squares>> - <<total>>^2/<<n>>}{<<n - 1>>} = <<v:.5g>>$$
    The standard error is $\sqrt{<<v:.5g>>/<<n>>} = <<se>>$. The population variance is unknown, so use $t_{<<tail>>}(<<n - 1>>) = <<point>>$ from the t table.
    $$<<m>> \pm <<point>> \times <<se>> = [<<answer>>]$$
