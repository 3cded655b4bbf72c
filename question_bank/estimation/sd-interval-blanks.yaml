title: {ja: 母標準偏差の区間, en: Interval for a standard deviation}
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
      range: [1, n]
      mistakes:
        n-for-n-minus-1:
          value: n
          why:
            ja: <<this>> は標本サイズである。平均を標本から推定したので、自由度は 1 減る。
            en: <<this>> is the sample size. Estimating the mean costs one degree of freedom.
        df-off:
          value: n - 2
          why:
            ja: $<<n>> - 2 = <<this>>$ としている。偏差を求めるために推定したのは平均 1 つなので、引くのは 1 である。
            en: This takes $<<n>> - 2 = <<this>>$. Only the mean is estimated to form the deviations, so subtract 1.
    - number: sqrt(ss / big)
      digits: 2
      range: [0, inf]
      mistakes:
        sqrt-forgotten:
          value: ss / big
          why:
            ja: $<<ss>>/<<big>> = <<this>>$ は母分散の下限である。平方根をとる。
            en: $<<ss>>/<<big>> = <<this>>$ is the lower limit for the variance. Take its root.
        one-tail-for-two:
          value: sqrt(ss / table_upper(chi2(n - 1), 0.05))
          why:
            ja: 上側 5% 点で割ると $\sqrt{<<ss>>/<<table_upper(chi2(n - 1), 0.05)>>} = <<this>>$ になる。上側 2.5% 点を使う。
            en: The upper 5% point gives $\sqrt{<<ss>>/<<table_upper(chi2(n - 1), 0.05)>>} = <<this>>$. Use the 2.5% point.
        n-minus-1-for-n:
          value: sqrt((n - 1) * v / big)
          why:
            ja: <<v>> を不偏分散とみると $\sqrt{<<n - 1>> \times <<v>>/<<big>>} = <<this>>$ になる。<<n>> で割った分散なので <<n>> を掛ける。
            en: Taking <<v>> as unbiased gives $\sqrt{<<n - 1>> \times <<v>>/<<big>>} = <<this>>$. Its divisor is <<n>>, so multiply by <<n>>.
    - number: sqrt(ss / small)
      digits: 2
      range: [0, inf]
      mistakes:
        symmetry-assumed:
          value: 2 * sqrt(ss / (n - 1)) - sqrt(ss / big)
          why:
            ja: 不偏分散の平方根を中心に下限を折り返すと $2 \times <<sqrt(ss / (n - 1))>> - <<sqrt(ss / big)>> = <<this>>$ になる。区間は対称でないので、上限も表の点から求める。
            en: Mirroring the lower limit about the sample SD gives $2 \times <<sqrt(ss / (n - 1))>> - <<sqrt(ss / big)>> = <<this>>$. The interval is not symmetric; use the other table point.
        sqrt-forgotten:
          value: ss / small
          why:
            ja: $<<ss>>/<<small>> = <<this>>$ は母分散の上限である。平方根をとる。
            en: $<<ss>>/<<small>> = <<this>>$ is the upper limit for the variance. Take its root.
        one-tail-for-two:
          value: sqrt(ss / table_upper(chi2(n - 1), 0.95))
          why:
            ja: 上側 95% 点で割ると $\sqrt{<<ss>>/<<table_upper(chi2(n - 1), 0.95)>>} = <<this>>$ になる。上側 97.5% 点を使う。
            en: The upper 95% point gives $\sqrt{<<ss>>/<<table_upper(chi2(n - 1), 0.95)>>} = <<this>>$. Use the 97.5% point.
        n-minus-1-for-n:
          value: sqrt((n - 1) * v / small)
          why:
            ja: <<v>> を不偏分散とみると $\sqrt{<<n - 1>> \times <<v>>/<<small>>} = <<this>>$ になる。<<n>> で割った分散なので <<n>> を掛ける。
            en: Taking <<v>> as unbiased gives $\sqrt{<<n - 1>> \times <<v>>/<<small>>} = <<this>>$. Its divisor is <<n>>, so multiply by <<n>>.
solution:
  - ja: 偏差平方和を母分散で割った量はカイ二乗分布に従う。これで母分散の区間を作り、両端の平方根をとって母標準偏差の区間にする。
    en: The sum of squared deviations over the population variance is chi-square. That gives an interval for the variance, whose roots give one for the SD.
  - ask: {ja: 偏差平方和はいくらか。, en: 'What is the sum of squared deviations?'}
    ja: 与えられた分散は標本サイズで割ったものなので、同じ数を掛けて戻す。
    en: The given variance was divided by the sample size, so multiply by that.
    work: $$<<n>> \times <<v>> = <<ss>>$$
  - ask: {ja: 自由度と、使う 2 つの点はいくらか。, en: 'What are the degrees of freedom and the two points?'}
    ja: 平均を推定したので、自由度は標本サイズより 1 少ない。<<read_point(chi2(n - 1), 0.025)>><<read_point(chi2(n - 1), 0.975)>>
    en: Estimating the mean costs one degree of freedom. <<read_point(chi2(n - 1), 0.025)>> <<read_point(chi2(n - 1), 0.975)>>
    work: <<shaded_density(chi2(n - 1), [small, big], "between")>>
  - ja: 偏差平方和を各点で割り、平方根をとる。大きい点が下限を与え、区間は上側に長くなる。
    en: Divide the sum by each point and take roots. The larger point gives the lower limit, and the interval is longer above.
    work: |
      $$\sqrt{<<ss>>/<<big>>} = <<answer[1]>>$$
      $$\sqrt{<<ss>>/<<small>>} = <<answer[2]>>$$
