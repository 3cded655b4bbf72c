topic: estimation.proportion
level: 2
terms: [母比率の区間推定, 正規近似]
given:
  a: integer(50, 140)
  b: integer(110, 260)
  c: integer(150, 300)
  d: integer(200, 400)
  level: choice([90, 95, 99])
steps:
  n: a + b
  total: a + b + c + d
  p: a / n
  se: sqrt(p * (1 - p) / n)
  z: table_upper(normal(), (100 - level) / 200)
text:
  ja: |
    大きな市の成人から無作為に選んだ <<total>> 人に、図書館を利用するかを尋ねた（架空のデータ）。
    | | 利用する | 利用しない |
    | 40 歳未満 | <<a>> | <<b>> |
    | 40 歳以上 | <<c>> | <<d>> |
    40 歳未満の成人のうち利用する人の比率について、正規近似による <<level>>% 信頼区間として、最も適切なものを一つ選べ。
  en: |
    A random sample of <<total>> adults in a large city were asked whether they use the library (fictitious data).
    | | Use | Do not use |
    | Under 40 | <<a>> | <<b>> |
    | 40 or over | <<c>> | <<d>> |
    By the normal approximation, which is the <<level>>% confidence interval for the proportion of adults under 40 who use it?
answer:
  interval: {centre: p, margin: z * se}
  plus-minus: true
  digits: 3
mistakes:
  wrong-n:
    margin: z * sqrt(p * (1 - p) / total)
    why:
      ja: 標準誤差の $n$ は全体の <<total>> ではなく、40 歳未満の <<n>> である。
      en: The standard error uses the <<n>> under 40, not all <<total>>.
  wrong-n#2:
    margin: z * sqrt(p * (1 - p) / a)
    why:
      ja: 標準誤差の $n$ を、利用する人数 <<a>> としている。
      en: This takes the <<a>> users as the sample size.
  one-tail-for-two: table_upper(normal(), (100 - level) / 100) * se
  failure-factor-dropped: z * sqrt(p / n)
  half-width-for-width: 2 * z * se
  critical-value-dropped: se
  condition-reversed:
    centre: a / (a + c)
    why:
      ja: これは利用する人のうち 40 歳未満の割合である。
      en: That is the share of users who are under 40.
  conditioning-ignored:
    centre: (a + c) / total
    why:
      ja: これは年齢を問わない全体の利用率である。
      en: That is the share of users at all ages.
solution:
  ja: |
    40 歳未満は <<n>> 人で、標本比率は $<<a>>/<<n>> = <<p>>$ である。標準誤差は
    $$\sqrt{\frac{\hat{p}(1 - \hat{p})}{n}} = \sqrt{\frac{<<p>> \times <<1 - p>>}{<<n>>}} = <<se>>$$
    正規分布表より上側 <<(100 - level) / 2>>% 点は <<z>> で、半幅は $<<z>> \times <<se>> = <<z * se:.3f>>$、区間は <<p:.3f>> ± <<z * se:.3f>> である。
  en: |
    There are <<n>> people under 40, with sample proportion $<<a>>/<<n>> = <<p>>$. The standard error is
    $$\sqrt{\frac{\hat{p}(1 - \hat{p})}{n}} = \sqrt{\frac{<<p>> \times <<1 - p>>}{<<n>>}} = <<se>>$$
    The normal's upper <<(100 - level) / 2>>% point is <<z>>, so the margin is $<<z>> \times <<se>> = <<z * se:.3f>>$ and the interval is <<p:.3f>> ± <<z * se:.3f>>.
