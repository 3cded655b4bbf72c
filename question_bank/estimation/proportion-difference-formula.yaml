title: {ja: 母比率の差の区間の式, en: Formula for the interval for two proportions}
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
        one-tail-for-two:
          value: <<table_upper(normal(), (100 - level) / 100)>>
          why:
            ja: $<<this>>$ は上側 <<100 - level>>% 点である。両側に分けるので、上側 <<(100 - level) / 2>>% 点を使う。
            en: $<<this>>$ is the upper <<100 - level>>% point. With two tails, use the <<(100 - level) / 2>>% point.
    error:
      right: \sqrt{\frac{<<p>> \times <<1 - p>>}{<<m>>} + \frac{<<q>> \times <<1 - q>>}{<<n>>}}
      mistakes:
        variances-subtracted:
          value: \sqrt{\frac{<<p>> \times <<1 - p>>}{<<m>>} - \frac{<<q>> \times <<1 - q>>}{<<n>>}}
          why:
            ja: $<<this>>$ は分散を引いている。差をとっても誤差は重なるので、足す。
            en: $<<this>>$ subtracts the variances. Errors pile up in a difference too, so add.
        sds-added:
          value: (\sqrt{\frac{<<p>> \times <<1 - p>>}{<<m>>}} + \sqrt{\frac{<<q>> \times <<1 - q>>}{<<n>>}})
          why:
            ja: $<<this>>$ は標準誤差を足している。分散を足してから平方根をとる。
            en: $<<this>>$ adds standard errors. Add the variances, then take the root.
        failure-factor-dropped:
          value: \sqrt{\frac{<<p>>}{<<m>>} + \frac{<<q>>}{<<n>>}}
          why:
            ja: $<<this>>$ では、各分子に「1 − 比率」を掛け忘れている。
            en: In $<<this>>$, each numerator lacks its factor of 1 less the proportion.
        sds-added#2:
          value: (\sqrt{\frac{<<p>> \times <<1 - p>>}{<<m>>}} - \sqrt{\frac{<<q>> \times <<1 - q>>}{<<n>>}})
          why:
            ja: $<<this>>$ は標準誤差を引いている。差の場合も、分散を足してから平方根をとる。
            en: $<<this>>$ subtracts standard errors. For a difference too, add the variances and take the root.
solution:
  - ja: $d$ は「正規分布の点 × 差の標準誤差」である。2 つの標本は独立なので、差の分散は各標本比率の分散から求められる。
    en: $d$ is a normal point times the standard error of the difference. The samples are independent, so its variance comes from those of the two proportions.
  - ask: {ja: 差の分散はいくらか。, en: 'What is the variance of the difference?'}
    ja: 標本サイズ $n$ の標本比率 $\hat{p}$ の分散は $\hat{p}(1 - \hat{p})/n$ と推定する。どちらの誤差も差をばらつかせるので、2 つを足す。
    en: A proportion $\hat{p}$ from a sample of $n$ has estimated variance $\hat{p}(1 - \hat{p})/n$. Both errors disturb the difference, so add them.
    work: $$<<p * (1 - p)>>/<<m>> + <<q * (1 - q)>>/<<n>> = <<se^2>>$$
  - ja: <<read_point(normal(), (100 - level) / 200)>>これを分散の平方根に掛ける。差の推定には約 <<100 * z * se:.1f>> ポイントの誤差を見込むことになる。
    en: <<read_point(normal(), (100 - level) / 200)>> Multiply the root of the variance by it. The margin is about <<100 * z * se:.1f>> percentage points.
    work: $$d = <<answer>> = <<z * se:.3f>>$$
