title: {ja: 層化抽出での平均と標準誤差, en: Mean and standard error from a stratified sample}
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
      range: [a, b]
      mistakes:
        wrong-weights:
          value: (m * a + n * b) / (m + n)
          why:
            ja: 標本サイズを重みにすると $(<<m>> \times <<a>> + <<n>> \times <<b>>)/<<m + n>> = <<this>>$ となり、多めに抽出した郊外に偏る。母集団の構成比を使う。
            en: Weighting by sample size gives $(<<m>> \times <<a>> + <<n>> \times <<b>>)/<<m + n>> = <<this>>$, favouring the oversampled suburbs. Use the population shares.
        weights-ignored:
          value: (a + b) / 2
          why:
            ja: 単純に平均すると $(<<a>> + <<b>>)/2 = <<this>>$ になる。層の大きさが違うので、構成比で重みをつける。
            en: The plain average is $(<<a>> + <<b>>)/2 = <<this>>$. The strata differ in size, so weight by their shares.
        extra-square:
          value: (w^2 * a + u^2 * b) / (w^2 + u^2)
          why:
            ja: 構成比の2乗を重みにすると $(<<w^2>> \times <<a>> + <<u^2>> \times <<b>>)/<<w^2 + u^2>> = <<this>>$ になる。2乗するのは分散のときである。
            en: Squared shares give $(<<w^2>> \times <<a>> + <<u^2>> \times <<b>>)/<<w^2 + u^2>> = <<this>>$. Only the variance takes squares.
        term-dropped:
          value: a
          why:
            ja: <<this>> は中心部だけの平均である。郊外も構成比の分だけ含める。
            en: <<this>> is the centre's mean alone. Include the suburbs by their share.
    - number: sqrt(v)
      digits: 2
      range: [0, inf]
      mistakes:
        scale-not-squared:
          value: sqrt(w * va + u * vb)
          why:
            ja: 構成比をそのまま掛けると $\sqrt{<<w>> \times <<va>> + <<u>> \times <<vb>>} = <<this>>$ になる。分散には2乗を掛ける。
            en: Unsquared shares give $\sqrt{<<w>> \times <<va>> + <<u>> \times <<vb>>} = <<this>>$. Variances take the squares.
        sds-added:
          value: w * sqrt(va) + u * sqrt(vb)
          why:
            ja: 標準誤差を加重平均すると $<<w>> \times \sqrt{<<va>>} + <<u>> \times \sqrt{<<vb>>} = <<this>>$ になる。分散を足してから平方根をとる。
            en: Averaging standard errors gives $<<w>> \times \sqrt{<<va>>} + <<u>> \times \sqrt{<<vb>>} = <<this>>$. Add variances, then take the root.
        weights-ignored:
          value: sqrt(va + vb) / 2
          why:
            ja: 重みを 1/2 ずつにすると $\sqrt{<<va>> + <<vb>>}/2 = <<this>>$ になる。重みは構成比である。
            en: Equal weights give $\sqrt{<<va>> + <<vb>>}/2 = <<this>>$. The weights are the shares.
        wrong-n:
          value: sqrt((w^2 * sa^2 + u^2 * sb^2) / (m + n))
          why:
            ja: 合計の人数で割ると $\sqrt{(<<w^2>> \times <<sa^2>> + <<u^2>> \times <<sb^2>>)/<<m + n>>} = <<this>>$ になる。各層の標本サイズで割る。
            en: Dividing by the total gives $\sqrt{(<<w^2>> \times <<sa^2>> + <<u^2>> \times <<sb^2>>)/<<m + n>>} = <<this>>$. Use each stratum's own size.
solution:
  - ja: 市全体の母平均は、各層の母平均を構成比で重みづけた和である。推定値も同じ重みで作り、その分散は独立な量の和の規則で求める。
    en: The city's mean is the strata's means weighted by their population shares. Estimate it with the same weights, and find the variance as for a sum of independent terms.
  - ask: {ja: 各層の標本平均の分散はいくらか。, en: 'What is the variance of each stratum''s mean?'}
    ja: 標準偏差の2乗を、その層の標本サイズで割る。中心部は $<<sa>>^2/<<m>> = <<va>>$、郊外は $<<sb>>^2/<<n>> = <<vb>>$ である。
    en: Divide each squared SD by its own sample size, giving $<<sa>>^2/<<m>> = <<va>>$ and $<<sb>>^2/<<n>> = <<vb>>$.
  - ask: {ja: 推定量の分散はいくらか。, en: 'What is the estimator''s variance?'}
    ja: 定数倍すると分散はその2乗倍になるので、構成比の2乗を掛けて足す。
    en: A constant multiplies a variance by its square, so weight by the squared shares.
    work: $$<<w>>^2 \times <<va>> + <<u>>^2 \times <<vb>> = <<v>>$$
  - ja: 推定値は平均を構成比で重みづけた和、標準誤差は分散の平方根である（単位は分）。
    en: The estimate weights the means by the shares, and the standard error is the root of the variance, both in minutes.
    work: |
      $$<<w>> \times <<a>> + <<u>> \times <<b>> = <<answer[0]>>$$
      $$\sqrt{<<v>>} = <<answer[1]>>$$
