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
      ja: 片側の確率しか引いていない。区間の外は両側にある。
      en: Only one tail was subtracted; the interval leaves out two.
  complement-forgotten: 2 * tail
  half-width-for-width:
    value: 1 - 2 * table_sf(normal(), z / 2)
    why:
      ja: <<margin>> ポイントを区間の幅全体とみなしている。これは半幅である。
      en: This takes <<margin>> points as the full width. It is the half-width.
  half-width-for-width#2:
    value: 1 - 2 * table_sf(normal(), 2 * z)
    when: z < 1.35
    why:
      ja: 幅全体を標準誤差で割っている。割るのは半幅である。
      en: The full width, not the half-width, was divided by the standard error.
  factor-of-two:
    value: 0.5 - tail
    why:
      ja: 中心から片側の端までの確率である。2 倍する。
      en: That is the area from the centre to one limit. Double it.
  failure-factor-dropped: 1 - 2 * table_sf(normal(), margin / 100 / sqrt(p / n))
  failure-factor-dropped#2:
    value: 1 - 2 * table_sf(normal(), margin / 100 / (p / sqrt(n)))
    when: z * sqrt((1 - p) / p) < 2.7
    why:
      ja: 分散を $\hat{p}^2/n$ としている。正しくは $\hat{p}(1 - \hat{p})/n$ である。
      en: This takes the variance as $\hat{p}^2/n$, not $\hat{p}(1 - \hat{p})/n$.
  wrong-constant:
    value: 0.95
    why:
      ja: 信頼係数はいつも 95% とは限らない。半幅が標準誤差の何倍かで決まる。
      en: The level is not always 95%. It depends on how many standard errors the margin is.
solution:
  ja: |
    標準誤差は $\sqrt{<<p>> \times <<1 - p>>/<<n>>} = <<se>>$ で、半幅はその $<<margin / 100>>/<<se>> \approx <<z>>$ 倍である。正規分布表より上側確率は <<tail>> だから、信頼係数は
    $$1 - 2 \times <<tail>> = <<answer>>$$
  en: |
    The standard error is $\sqrt{<<p>> \times <<1 - p>>/<<n>>} = <<se>>$, and the margin is $<<margin / 100>>/<<se>> \approx <<z>>$ of them. The normal table gives an upper tail of <<tail>>, so the level is
    $$1 - 2 \times <<tail>> = <<answer>>$$
