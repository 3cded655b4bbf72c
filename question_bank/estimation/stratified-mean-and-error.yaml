topic: estimation.finite-population
level: 3
terms: [層別の推定量]
given:
  share: choice([60, 70, 75, 80])
  m: integer(40, 80, 10)
  n: integer(90, 150, 10)
  a: integer(25, 38)
  b: integer(48, 65)
  sa: integer(10, 18)
  sb: integer(16, 26)
steps:
  w: share / 100
  u: 1 - w
  va: sa^2 / m
  vb: sb^2 / n
  v: w^2 * va + u^2 * vb
text:
  ja: |
    大きな市の就業者を 2 つの層に分け、層ごとに独立に無作為抽出して通勤時間（分）を調べた（架空のデータ）。標準偏差は不偏分散の平方根で、有限母集団修正は無視できる。
    | 層 | 母集団の構成比 | 標本サイズ | 平均 | 標準偏差 |
    | 中心部 | <<share>>% | <<m>> | <<a>> | <<sa>> |
    | 郊外 | <<100 - share>>% | <<n>> | <<b>> | <<sb>> |
    市全体の母平均の不偏な推定値は（ア）、その標準誤差は（イ）である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    A large city's workers form two strata, sampled independently at random for commuting time in minutes (fictitious data). SDs are roots of unbiased variances; ignore the finite population correction.
    | Stratum | Population share | Sample size | Mean | SD |
    | Centre | <<share>>% | <<m>> | <<a>> | <<sa>> |
    | Suburbs | <<100 - share>>% | <<n>> | <<b>> | <<sb>> |
    The unbiased estimate of the city's mean is (a), with standard error (b). Which combination fills the blanks?
answer:
  blanks:
    - number: w * a + u * b
      digits: 1
      mistakes:
        wrong-weights:
          value: (m * a + n * b) / (m + n)
          why:
            ja: 標本サイズで重みをつけると、多めに抽出した郊外に偏る。
            en: Weighting by sample size favours the oversampled suburbs.
        weights-ignored: (a + b) / 2
        extra-square:
          value: (w^2 * a + u^2 * b) / (w^2 + u^2)
          why:
            ja: 構成比の2乗に比例する重みで平均している。2乗するのは分散を求めるときである。
            en: This weights the means in proportion to the squared shares. Only the variance takes squares.
        term-dropped:
          value: a
          why:
            ja: 大きいほうの層の平均だけを使い、郊外を含めていない。
            en: That is the larger stratum's mean alone, without the suburbs.
    - number: sqrt(v)
      digits: 2
      mistakes:
        scale-not-squared:
          value: sqrt(w * va + u * vb)
          why:
            ja: 分散に掛ける重みは、構成比の2乗である。
            en: The variances are weighted by the squared shares.
        sds-added: w * sqrt(va) + u * sqrt(vb)
        weights-ignored:
          value: sqrt(va + vb) / 2
          why:
            ja: 2 つの層に等しい重み 1/2 をつけた場合の標準誤差である。
            en: That is the standard error with equal weights of 1/2.
        wrong-n:
          value: sqrt((w^2 * sa^2 + u^2 * sb^2) / (m + n))
          why:
            ja: 各層の分散は、合計ではなくその層の標本サイズで割る。
            en: Divide each stratum's variance by its own sample size, not the total.
solution:
  ja: |
    各層の平均に、母集団の構成比で重みをつける。
    $$<<w>> \times <<a>> + <<u>> \times <<b>> = <<answer[0]>>$$
    層どうしは独立なので、分散は各層の平均の分散に重みの2乗を掛けた和である。
    $$<<w>>^2 \times \frac{<<sa>>^2}{<<m>>} + <<u>>^2 \times \frac{<<sb>>^2}{<<n>>} = <<v>>$$
    標準誤差は $\sqrt{<<v>>} = <<answer[1]>>$ 分である。
  en: |
    Weight each stratum's mean by its share of the population.
    $$<<w>> \times <<a>> + <<u>> \times <<b>> = <<answer[0]>>$$
    The strata are independent, so add the variances of their means, times the squared weights.
    $$<<w>>^2 \times \frac{<<sa>>^2}{<<m>>} + <<u>>^2 \times \frac{<<sb>>^2}{<<n>>} = <<v>>$$
    The standard error is $\sqrt{<<v>>} = <<answer[1]>>$ minutes.
