topic: estimation.variance
level: 2
terms: [正規母集団の母平均・母分散の区間推定, 左右非対称な区間]
given:
  n: integer(8, 20)
  v: decimal(2.0, 12.0, 0.1)
steps:
  ss: n * v
  big: table_upper(chi2(n - 1), 0.025)
  small: table_upper(chi2(n - 1), 0.975)
text:
  ja: |
    ある製品の内容量（g）は、平均も分散も未知の正規分布に従う。無作為に選んだ <<n>> 個について、偏差平方和を <<n>> で割った分散は <<v>> であった（架空のデータ）。
    自由度（ア）のカイ二乗分布を使い、両側の確率を等しくとると、母標準偏差の 95% 信頼区間の下限は（イ）、上限は（ウ）である。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    Fill weights (g) are normal with unknown mean and variance. In a random sample of <<n>>, the variance with divisor <<n>> was <<v>> (fictitious data).
    Using chi-square on (a) degrees of freedom, the equal-tailed 95% confidence interval for the population SD runs from (b) to (c).
    Which combination fills the blanks?
answer:
  blanks:
    - number: n - 1
      digits: 0
      mistakes:
        n-for-n-minus-1: n
        df-off:
          value: n - 2
          why:
            ja: 偏差を求めるために推定したのは平均 1 つなので、引くのは 1 である。
            en: Only the mean is estimated to form the deviations, so subtract 1.
    - number: sqrt(ss / big)
      digits: 2
      mistakes:
        sqrt-forgotten: ss / big
        one-tail-for-two: sqrt(ss / table_upper(chi2(n - 1), 0.05))
        n-minus-1-for-n:
          value: sqrt((n - 1) * v / big)
          why:
            ja: <<v>> は $n$ で割った分散なので、偏差平方和に戻すには $n$ を掛ける。
            en: <<v>> has divisor $n$, so multiply by $n$ to recover the sum of squares.
    - number: sqrt(ss / small)
      digits: 2
      mistakes:
        symmetry-assumed:
          value: 2 * sqrt(ss / (n - 1)) - sqrt(ss / big)
          why:
            ja: 不偏分散の平方根を中心に下限を折り返している。この区間は上側に長い。
            en: This mirrors the lower limit about the root of the unbiased variance. The interval is longer above.
        sqrt-forgotten: ss / small
        one-tail-for-two: sqrt(ss / table_upper(chi2(n - 1), 0.95))
        n-minus-1-for-n:
          value: sqrt((n - 1) * v / small)
          why:
            ja: <<v>> は $n$ で割った分散なので、偏差平方和に戻すには $n$ を掛ける。
            en: <<v>> has divisor $n$, so multiply by $n$ to recover the sum of squares.
solution:
  ja: |
    偏差平方和は $<<n>> \times <<v>> = <<ss>>$、自由度は $<<n>> - 1 = <<n - 1>>$ である。表より上側 2.5% 点は <<big>>、上側 97.5% 点は <<small>> である。母分散の区間の両端の平方根をとる。
    $$\sqrt{<<ss>>/<<big>>} = <<answer[1]>>$$
    $$\sqrt{<<ss>>/<<small>>} = <<answer[2]>>$$
    区間は点推定値に関して対称ではない。
  en: |
    The sum of squared deviations is $<<n>> \times <<v>> = <<ss>>$, on $<<n>> - 1 = <<n - 1>>$ degrees of freedom. The upper 2.5% and 97.5% points are <<big>> and <<small>>. Take roots of the limits for the variance.
    $$\sqrt{<<ss>>/<<big>>} = <<answer[1]>>$$
    $$\sqrt{<<ss>>/<<small>>} = <<answer[2]>>$$
    The interval is not symmetric about the point estimate.
