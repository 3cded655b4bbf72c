title: {ja: 報告された誤差の信頼係数, en: Confidence level of a reported margin}
topic: estimation.proportion
level: 2
terms: [母比率の区間推定, 正規近似]
draw:
  aim: decimal(0.80, 1.90, 0.01)
given:
  n: integer(300, 1200, 100)
  percent: integer(15, 45)
  margin: round(aim * sqrt(percent * (100 - percent) / n), 1)
steps:
  p: percent / 100
  se: sqrt(p * (1 - p) / n)
  score: margin / 100 / se
  z: round(score, 2)
  tail: table_sf(normal(), score)
require:
  - abs(score - z) < 0.0045  # clear of the edge between two entries of the table
text:
  ja: 大きな母集団から無作為に選んだ <<n>> 人のうち、<<percent>>% がある政策に賛成した（架空のデータ）。母比率を「<<percent>>% ± <<margin>> ポイント」と区間推定するとき、正規近似による信頼係数はいくらか。最も適切なものを一つ選べ。
  en: In a random sample of <<n>> from a large population, <<percent>>% supported a policy (fictitious data). The population proportion is reported as <<percent>>% ± <<margin>> percentage points. By the normal approximation, what is this interval's confidence level?
answer:
  number: 1 - 2 * tail
  digits: 2
  range: [0, 1]
mistakes:
  one-tail-for-two:
    value: 1 - tail
    why:
      ja: 片側だけを引くと $1 - <<tail>> = <<this>>$ になる。区間の外は両側にある。
      en: Subtracting one tail gives $1 - <<tail>> = <<this>>$. The interval leaves out two.
  complement-forgotten:
    value: 2 * tail
    why:
      ja: $2 \times <<tail>> = <<this>>$ は区間が外れる確率である。これを 1 から引く。
      en: $2 \times <<tail>> = <<this>>$ is the chance of missing. Subtract it from 1.
  half-width-for-width:
    value: 1 - 2 * table_sf(normal(), z / 2)
    why:
      ja: <<margin>> ポイントを幅全体とみて、標準誤差の <<z / 2:.2f>> 倍で表を引いている。± の値は、すでに幅の半分である。
      en: This takes <<margin>> points as the full width and looks up <<z / 2:.2f>>. A ± value is already the half-width.
      work: $$1 - 2 \times <<table_sf(normal(), z / 2)>> = <<this>>$$
  half-width-for-width#2:
    value: 1 - 2 * table_sf(normal(), 2 * z)
    when: z < 1.35
    why:
      ja: 幅全体を標準誤差で割った <<2 * z>> で表を引いている。割るのは幅の半分である。
      en: This looks up <<2 * z>>, the full width over the standard error. Use the half-width.
      work: $$1 - 2 \times <<table_sf(normal(), 2 * z)>> = <<this>>$$
  factor-of-two:
    value: 0.5 - tail
    why:
      ja: $0.5 - <<tail>> = <<this>>$ は中心から片側の端までの確率である。これを 2 倍する。
      en: $0.5 - <<tail>> = <<this>>$ is the area from the centre to one limit. Double it.
  failure-factor-dropped:
    value: 1 - 2 * table_sf(normal(), margin / 100 / sqrt(p / n))
    why:
      ja: 標準誤差を $\sqrt{<<p>>/<<n>>}$ とし、<<margin / 100 / sqrt(p / n):.2f>> で表を引くと <<this>> になる。根号の中に <<1 - p>> も掛ける。
      en: A standard error of $\sqrt{<<p>>/<<n>>}$ leads to looking up <<margin / 100 / sqrt(p / n):.2f>>, and so to <<this>>. The root also needs the factor <<1 - p>>.
  extra-square:
    value: 1 - 2 * table_sf(normal(), margin / 100 / (p / sqrt(n)))
    when: z * sqrt((1 - p) / p) < 2.7
    why:
      ja: 分散を $<<p>>^2/<<n>>$ とし、<<margin / 100 / (p / sqrt(n)):.2f>> で表を引くと <<this>> になる。分子は $<<p>> \times <<1 - p>>$ である。
      en: A variance of $<<p>>^2/<<n>>$ leads to looking up <<margin / 100 / (p / sqrt(n)):.2f>>, and so to <<this>>. The numerator is $<<p>> \times <<1 - p>>$.
  wrong-constant:
    value: 0.95
    why:
      ja: <<this>> になるのは、± の値が標準誤差の 1.96 倍のときである。ここでは <<z>> 倍である。
      en: The level is <<this>> when the margin is 1.96 standard errors. Here it is <<z>>.
solution:
  - ja: 信頼係数は、± の値が標準誤差の何倍かで決まる。その倍率を求め、標準正規分布がその範囲に入る確率を表から読む。
    en: The level depends on how many standard errors the margin is. Find that multiple, and the normal probability within it.
  - ask: {ja: 標本比率の標準誤差はいくらか。, en: 'What is the standard error?'}
    ja: 標本比率を $\hat{p}$、標本サイズを $n$ として計算する。
    en: Use the sample proportion $\hat{p}$ and sample size $n$.
    work: $$\sqrt{\hat{p}(1 - \hat{p})/n} = \sqrt{<<p>> \times <<1 - p>>/<<n>>} = <<se>>$$
  - ask: {ja: ± の値は標準誤差の何倍か。, en: 'How many standard errors is the margin?'}
    ja: ポイントを比率に直してから割る。求めるのは、図の斜線部の面積である。
    en: Turn the points into a proportion and divide. We want the shaded area.
    work: |
      $$<<margin / 100>>/<<se>> \approx <<z>>$$
      <<shaded_density(normal(), [-z, z], "between")>>
  - ja: <<read_area(z)>>両側の分を 1 から引く。この方法の区間は、100 回に約 <<100 * (1 - 2 * tail):.0f>> 回、母比率を含む。
    en: <<read_area(z)>> Subtract both tails from 1. Such intervals cover the proportion about <<100 * (1 - 2 * tail):.0f>> times in 100.
    work: $$1 - 2 \times <<tail>> = <<answer>>$$
