topic: estimation.proportion-difference
level: 1
terms: [母比率の差の区間推定, 差の標準誤差]
given:
  m: integer(200, 400, 100)
  n: integer(500, 900, 100)
  p: decimal(0.31, 0.48, 0.01)
  q: decimal(0.15, 0.29, 0.01)
  level: choice([90, 95, 99])
steps:
  z: table_upper(normal(), (100 - level) / 200)
  se: sqrt(p * (1 - p) / m + q * (1 - q) / n)
text:
  ja: A 市の <<m>> 人と B 市の <<n>> 人を独立に無作為抽出すると、自転車を毎日使う人の比率はそれぞれ <<p>>、<<q>> であった（架空のデータ）。母比率の差の <<level>>% 信頼区間を正規近似で $<<p - q:.2f>> \pm d$ と表す。$d$ を求める式として、最も適切なものを一つ選べ。
  en: In independent random samples of <<m>> people in city A and <<n>> in city B, the proportions who cycle daily were <<p>> and <<q>> (fictitious data). The normal-approximation <<level>>% confidence interval for the difference is $<<p - q:.2f>> \pm d$. Which is $d$?
answer:
  formula: <<point>> \times <<error>>
  equals: z * se
  pieces:
    point:
      right: <<z>>
      mistakes:
        one-tail-for-two: <<table_upper(normal(), (100 - level) / 100)>>
    error:
      right: \sqrt{\frac{<<p>> \times <<1 - p>>}{<<m>>} + \frac{<<q>> \times <<1 - q>>}{<<n>>}}
      mistakes:
        variances-subtracted: \sqrt{\frac{<<p>> \times <<1 - p>>}{<<m>>} - \frac{<<q>> \times <<1 - q>>}{<<n>>}}
        sds-added: (\sqrt{\frac{<<p>> \times <<1 - p>>}{<<m>>}} + \sqrt{\frac{<<q>> \times <<1 - q>>}{<<n>>}})
        failure-factor-dropped: \sqrt{\frac{<<p>>}{<<m>>} + \frac{<<q>>}{<<n>>}}
        variances-subtracted#2:
          value: \sqrt{\frac{<<p>>}{<<m>>} - \frac{<<q>>}{<<n>>}}
          why:
            ja: 分散を引き算し、$1 - \hat{p}$ の因子も落としている。
            en: The variances were subtracted, and the factors $1 - \hat{p}$ dropped.
        sds-added#2:
          value: (\sqrt{\frac{<<p>> \times <<1 - p>>}{<<m>>}} - \sqrt{\frac{<<q>> \times <<1 - q>>}{<<n>>}})
          why:
            ja: 標準誤差どうしを引いている。差でも分散を足してから平方根をとる。
            en: The standard errors were subtracted. Even for a difference, add the variances and take the root.
solution:
  ja: |
    独立な標本比率の差の分散は、それぞれの分散 $\hat{p}(1 - \hat{p})/n$ の和である。正規分布表より上側 <<(100 - level) / 2>>% 点は <<z>> だから
    $$d = <<answer>> = <<z * se:.3f>>$$
  en: |
    The variance of a difference of independent proportions is the sum of the two values of $\hat{p}(1 - \hat{p})/n$. The normal's upper <<(100 - level) / 2>>% point is <<z>>, so
    $$d = <<answer>> = <<z * se:.3f>>$$
