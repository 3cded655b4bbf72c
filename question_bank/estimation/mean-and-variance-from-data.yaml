topic: estimation.mean
level: 2
terms: [正規母集団の母平均・母分散の区間推定, 分散既知と未知]
draw:
  centre: integer(40, 80)
  raw: gausses(integer(4, 7), 0, 3, 0)
given:
  xs: shuffle([centre + d for d in concat(raw, [-sum(raw)])])
steps:
  n: len(xs)
  m: mean(xs)
  ss: sum_squares(xs)
  v: ss / (n - 1)
  se: sqrt(v / n)
  point: table_upper(t(n - 1), 0.025)
  big: table_upper(chi2(n - 1), 0.05)
  small: table_upper(chi2(n - 1), 0.95)
require:
  - 3 < v < 20
text:
  ja: |
    無作為に選んだ電池 <<n>> 個の寿命（時間）は次のとおりであった（架空のデータ）。寿命は平均も分散も未知の正規分布に従うとする。
    <<xs>>
  en: |
    These are the lives (hours) of <<n>> randomly chosen batteries (fictitious data). Lives are normal with unknown mean and variance.
    <<xs>>
parts:
  - text:
      ja: 母平均の 95% 信頼区間として、最も適切なものを一つ選べ。
      en: Which is the 95% confidence interval for the population mean?
    answer:
      interval: {centre: m, margin: point * se}
      digits: 2
    mistakes:
      z-for-t: 1.96 * se
      one-tail-for-two: table_upper(t(n - 1), 0.05) * se
      n-for-n-minus-1: point * sqrt(ss) / n
      sd-for-se: point * sqrt(v)
      wrong-table-column:
        margin: table_upper(t(n - 1), 0.005) * se
        why:
          ja: 上側 0.5% 点を使っている。使うのは上側 2.5% 点である。
          en: This uses the upper 0.5% point in place of the upper 2.5% point.
      n-minus-1-for-n:
        margin: point * sqrt(v / (n - 1))
        why:
          ja: 標準誤差でも $n - 1$ で割っている。標準誤差は、不偏分散 $s^2$ から $\sqrt{s^2/n}$ で求める。
          en: This divides by $n - 1$ again. With unbiased variance $s^2$, the standard error is $\sqrt{s^2/n}$.
      variance-for-sd:
        margin: point * v / sqrt(n)
        why:
          ja: 不偏分散の平方根をとらずに $\sqrt{n}$ で割っている。
          en: The variance was divided by $\sqrt{n}$ without taking its root.
    solution:
      ja: |
        標本平均は <<m>>、偏差平方和は $<<[d^2 for d in deviations(xs)]:sum>> = <<ss>>$、不偏分散は $<<ss>>/<<n - 1>> = <<v>>$ である。
        標準誤差は $\sqrt{<<v>>/<<n>>} = <<se>>$、t 分布表より $t_{0.025}(<<n - 1>>) = <<point>>$ だから
        $$<<m>> \pm <<point>> \times <<se>> = [<<answer>>]$$
      en: |
        The mean is <<m>>, the squared deviations add up to $<<[d^2 for d in deviations(xs)]:sum>> = <<ss>>$, and the unbiased variance is $<<ss>>/<<n - 1>> = <<v>>$.
        The standard error is $\sqrt{<<v>>/<<n>>} = <<se>>$ and the t table gives $t_{0.025}(<<n - 1>>) = <<point>>$, so
        $$<<m>> \pm <<point>> \times <<se>> = [<<answer>>]$$
  - topic: estimation.variance
    text:
      ja: 母分散の 90% 信頼区間（両側の確率を等しくとる）として、最も適切なものを一つ選べ。
      en: Which is the equal-tailed 90% confidence interval for the population variance?
    answer:
      interval: {lower: ss / big, upper: ss / small}
      digits: 1
    mistakes:
      df-off:
        lower: ss / table_upper(chi2(n), 0.05)
        upper: ss / table_upper(chi2(n), 0.95)
        why:
          ja: 自由度を $n$ としている。正しくは $n - 1$ である。
          en: This uses $n$ degrees of freedom, not $n - 1$.
      one-tail-for-two: {lower: 'ss / table_upper(chi2(n - 1), 0.1)', upper: 'ss / table_upper(chi2(n - 1), 0.9)'}
      wrong-table-column:
        lower: ss / table_upper(chi2(n - 1), 0.025)
        upper: ss / table_upper(chi2(n - 1), 0.975)
        why:
          ja: 上側と下側の 2.5% 点を使っている。90% の区間に使うのは、上側と下側の 5% 点である。
          en: This uses the upper and lower 2.5% points. A 90% interval takes the 5% points.
      ss-for-ms:
        lower: v / big
        upper: v / small
        why:
          ja: 分子は不偏分散ではなく偏差平方和である。
          en: The numerator is the sum of squared deviations, not the variance.
      n-for-n-minus-1:
        lower: n * v / big
        upper: n * v / small
        why:
          ja: 不偏分散に掛けるのは $n$ ではなく $n - 1$ である。
          en: The unbiased variance is multiplied by $n - 1$, not $n$.
    solution:
      ja: |
        標本平均は <<m>>、偏差平方和は $<<[d^2 for d in deviations(xs)]:sum>> = <<ss>>$ である。これを $\sigma^2$ で割った量は自由度 <<n - 1>> のカイ二乗分布に従い、表より上側 5% 点は <<big>>、上側 95% 点は <<small>> である。
        $$[<<ss>>/<<big>>, <<ss>>/<<small>>] = [<<answer>>]$$
        区間は不偏分散 <<v>> に関して対称ではなく、上側に長い。
      en: |
        The mean is <<m>> and the squared deviations add up to $<<[d^2 for d in deviations(xs)]:sum>> = <<ss>>$. Over $\sigma^2$ this is chi-square on <<n - 1>> degrees of freedom, with upper 5% and 95% points <<big>> and <<small>>.
        $$[<<ss>>/<<big>>, <<ss>>/<<small>>] = [<<answer>>]$$
        The interval reaches much further above the unbiased variance <<v>> than below.
