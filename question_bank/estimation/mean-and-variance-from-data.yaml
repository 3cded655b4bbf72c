title: {ja: データから母平均と母分散の区間, en: Intervals for a mean and a variance from raw data}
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
  - topic: estimation.estimators
    level: 1
    text:
      ja: 母分散の不偏推定値（不偏分散）はいくらか。最も適切なものを一つ選べ。
      en: What is the unbiased estimate of the population variance?
    answer:
      number: v
      digits: 2
      range: [0, inf]
    mistakes:
      n-for-n-minus-1:
        value: ss / n
        why:
          ja: 個数で割った $<<ss>>/<<n>> = <<this>>$ は、母分散を平均的に小さく見積もる。<<n - 1>> で割る。
          en: Dividing by the count, $<<ss>>/<<n>> = <<this>>$, is too small on average. Divide by <<n - 1>>.
      sd-for-variance:
        value: sqrt(v)
        why:
          ja: $\sqrt{<<ss>>/<<n - 1>>} = <<this>>$ は標準偏差である。分散では平方根をとらない。
          en: $\sqrt{<<ss>>/<<n - 1>>} = <<this>>$ is the SD. A variance takes no root.
      extra-division:
        value: v / n
        why:
          ja: $<<ss>>/(<<n - 1>> \times <<n>>) = <<this>>$ は標本平均の分散の推定値である。<<n>> では割らない。
          en: $<<ss>>/(<<n - 1>> \times <<n>>) = <<this>>$ estimates the variance of the mean. Do not divide by <<n>>.
      absolute-for-squared:
        value: sum(abs(x - m) for x in xs) / (n - 1)
        why:
          ja: 偏差の絶対値を足すと $<<sum(abs(x - m) for x in xs)>>/<<n - 1>> = <<this>>$ になる。偏差は2乗して足す。
          en: Absolute deviations give $<<sum(abs(x - m) for x in xs)>>/<<n - 1>> = <<this>>$. Square them instead.
      division-forgotten:
        value: ss
        why:
          ja: <<this>> は偏差平方和である。これを <<n - 1>> で割る。
          en: <<this>> is the sum of squared deviations. Divide it by <<n - 1>>.
      df-off:
        value: ss / (n - 2)
        why:
          ja: 2 を引いて割ると $<<ss>>/<<n - 2>> = <<this>>$ になる。偏差のために推定したのは平均 1 つなので、引くのは 1 である。
          en: Subtracting 2 gives $<<ss>>/<<n - 2>> = <<this>>$. Only the mean is estimated for the deviations, so subtract 1.
      not-centred:
        value: dot(xs, xs) / (n - 1)
        why:
          ja: 値をそのまま2乗すると $<<dot(xs, xs)>>/<<n - 1>> = <<this>>$ になる。先に平均を引く。
          en: Squaring the raw values gives $<<dot(xs, xs)>>/<<n - 1>> = <<this>>$. Subtract the mean first.
    solution:
      - ja: 標本平均からの偏差は、母平均からの偏差より小さめに出る。そこで、偏差平方和を「個数 − 1」で割って偏りを除く。
        en: Deviations from the sample mean run smaller than those from the population mean. Dividing the sum of their squares by the count less 1 removes the bias.
      - ask: {ja: 偏差平方和はいくらか。, en: 'What is the sum of squared deviations?'}
        ja: 標本平均は $<<sum(xs)>>/<<n>> = <<m>>$ である。各値からこれを引き、2乗して足す。
        en: The mean is $<<sum(xs)>>/<<n>> = <<m>>$. Subtract it from each value, square and add.
        work: $$<<[d^2 for d in deviations(xs)]:sum>> = <<ss>>$$
      - ja: これを <<n - 1>> で割った値が、寿命の母分散の推定値である。
        en: Over <<n - 1>>, this estimates the variance of the lives.
        work: $$<<ss>>/<<n - 1>> = <<answer>>$$
  - text:
      ja: 母平均の 95% 信頼区間として、最も適切なものを一つ選べ。
      en: Which is the 95% confidence interval for the population mean?
    answer:
      interval: {centre: m, margin: point * se}
      digits: 2
      range: [0, inf]
    mistakes:
      z-for-t:
        margin: 1.96 * se
        why:
          ja: 正規分布の点を使うと $1.96 \times <<se>> = <<this>>$ になる。母分散が未知なので t 分布を使う。
          en: The normal point gives $1.96 \times <<se>> = <<this>>$. The variance is unknown, so use t.
      one-tail-for-two:
        margin: table_upper(t(n - 1), 0.05) * se
        why:
          ja: 上側 5% 点を使うと $<<table_upper(t(n - 1), 0.05)>> \times <<se>> = <<this>>$ になる。上側 2.5% 点を使う。
          en: The upper 5% point gives $<<table_upper(t(n - 1), 0.05)>> \times <<se>> = <<this>>$. Use the 2.5% point.
      n-for-n-minus-1:
        margin: point * sqrt(ss) / n
        why:
          ja: <<n>> で割った分散を使うと $<<point>> \times \sqrt{<<ss / n>>/<<n>>} = <<this>>$ になる。不偏分散を使う。
          en: The variance with divisor <<n>> gives $<<point>> \times \sqrt{<<ss / n>>/<<n>>} = <<this>>$. Use the unbiased one.
      sd-for-se:
        margin: point * sqrt(v)
        why:
          ja: 標準偏差を使うと $<<point>> \times \sqrt{<<v>>} = <<this>>$ になる。平均の区間なので $\sqrt{<<n>>}$ で割る。
          en: The SD gives $<<point>> \times \sqrt{<<v>>} = <<this>>$. For a mean, divide by $\sqrt{<<n>>}$.
      n-minus-1-for-n:
        margin: point * sqrt(v / (n - 1))
        why:
          ja: 不偏分散をさらに <<n - 1>> で割ると $<<point>> \times \sqrt{<<v>>/<<n - 1>>} = <<this>>$ になる。<<n>> で割る。
          en: Dividing by <<n - 1>> again gives $<<point>> \times \sqrt{<<v>>/<<n - 1>>} = <<this>>$. Divide by <<n>>.
      variance-for-sd:
        margin: point * v / sqrt(n)
        why:
          ja: 分散の平方根をとり忘れると $<<point>> \times <<v>>/\sqrt{<<n>>} = <<this>>$ になる。
          en: Without the root of the variance, $<<point>> \times <<v>>/\sqrt{<<n>>} = <<this>>$.
    solution:
      - ja: 母分散が未知なので、「標本平均 ± t 分布の点 × 標準誤差」で区間を作る。
        en: The variance is unknown, so the interval is the mean ± a t point × the standard error.
      - ask: {ja: 標準誤差はいくらか。, en: 'What is the standard error?'}
        ja: 平均 <<m>> からの偏差平方和は <<ss>>、不偏分散は $<<ss>>/<<n - 1>> = <<v>>$ である。これを個数で割り、平方根をとる。
        en: The squared deviations from the mean, <<m>>, add up to <<ss>>, so the unbiased variance is $<<ss>>/<<n - 1>> = <<v>>$. Divide by the count and take the root.
        work: $$\sqrt{<<v>>/<<n>>} = <<se>>$$
      - ja: 自由度は個数より 1 少ない。<<read_point(t(n - 1), 0.025)>>平均寿命（時間）の区間は次のとおりである。
        en: The degrees of freedom are the count less 1. <<read_point(t(n - 1), 0.025)>> This is the interval for the mean life, in hours.
        work: $$<<m>> \pm <<point>> \times <<se>> = [<<answer>>]$$
  - topic: estimation.variance
    text:
      ja: 母分散の 90% 信頼区間（両側の確率を等しくとる）として、最も適切なものを一つ選べ。
      en: Which is the equal-tailed 90% confidence interval for the population variance?
    answer:
      interval: {lower: ss / big, upper: ss / small}
      digits: 1
      range: [0, inf]
    mistakes:
      df-off:
        upper: ss / table_upper(chi2(n), 0.95)
        why:
          ja: 自由度 <<n>> の点で割ると $<<ss>>/<<table_upper(chi2(n), 0.95)>> = <<this>>$ になる。自由度は <<n - 1>> である。
          en: With <<n>> degrees of freedom, $<<ss>>/<<table_upper(chi2(n), 0.95)>> = <<this>>$. There are <<n - 1>>.
      one-tail-for-two:
        lower: ss / table_upper(chi2(n - 1), 0.1)
        why:
          ja: 上側 10% 点で割ると $<<ss>>/<<table_upper(chi2(n - 1), 0.1)>> = <<this>>$ になる。片側に残すのは 5% である。
          en: The upper 10% point gives $<<ss>>/<<table_upper(chi2(n - 1), 0.1)>> = <<this>>$. Each tail holds 5%.
      one-tail-for-two#2:
        upper: ss / table_upper(chi2(n - 1), 0.9)
        why:
          ja: 上側 90% 点で割ると $<<ss>>/<<table_upper(chi2(n - 1), 0.9)>> = <<this>>$ になる。片側に残すのは 5% である。
          en: The upper 90% point gives $<<ss>>/<<table_upper(chi2(n - 1), 0.9)>> = <<this>>$. Each tail holds 5%.
      wrong-table-column:
        lower: ss / table_upper(chi2(n - 1), 0.025)
        why:
          ja: 95% 用の上側 2.5% 点で割ると $<<ss>>/<<table_upper(chi2(n - 1), 0.025)>> = <<this>>$ になる。上側 5% 点を使う。
          en: The upper 2.5% point, meant for a 95% interval, gives $<<ss>>/<<table_upper(chi2(n - 1), 0.025)>> = <<this>>$. Use the 5% point.
      wrong-table-column#2:
        upper: ss / table_upper(chi2(n - 1), 0.975)
        why:
          ja: 95% 用の上側 97.5% 点で割ると $<<ss>>/<<table_upper(chi2(n - 1), 0.975)>> = <<this>>$ になる。上側 95% 点を使う。
          en: The upper 97.5% point, meant for a 95% interval, gives $<<ss>>/<<table_upper(chi2(n - 1), 0.975)>> = <<this>>$. A 90% interval takes the upper 95% point.
      ss-for-ms:
        lower: v / big
        why:
          ja: 不偏分散を割ると $<<v>>/<<big>> = <<this>>$ になる。分子は偏差平方和である。
          en: Dividing the variance gives $<<v>>/<<big>> = <<this>>$. The numerator is the sum of squares.
      n-for-n-minus-1:
        lower: n * v / big
        why:
          ja: 不偏分散に個数を掛けると $<<n>> \times <<v>>/<<big>> = <<this>>$ になる。掛けるのは <<n - 1>> である。
          en: Multiplying by the count gives $<<n>> \times <<v>>/<<big>> = <<this>>$. Multiply by <<n - 1>>.
      n-for-n-minus-1#2:
        upper: n * v / small
        why:
          ja: 不偏分散に個数を掛けると $<<n>> \times <<v>>/<<small>> = <<this>>$ になる。掛けるのは <<n - 1>> である。
          en: Multiplying by the count gives $<<n>> \times <<v>>/<<small>> = <<this>>$. Multiply by <<n - 1>>.
    solution:
      - ja: 偏差平方和を母分散で割った量は、自由度が「個数 − 1」のカイ二乗分布に従う。そこで、偏差平方和をこの分布の両側の点で割る。
        en: The sum of squared deviations over the population variance is chi-square, on the count less 1 degrees of freedom. So divide that sum by the points at each end.
      - ask: {ja: 使う 2 つの点はいくらか。, en: 'What are the two points?'}
        ja: 両側に 5% ずつ残す。<<read_point(chi2(n - 1), 0.05)>><<read_point(chi2(n - 1), 0.95)>>
        en: Leave 5% in each tail. <<read_point(chi2(n - 1), 0.05)>> <<read_point(chi2(n - 1), 0.95)>>
        work: <<shaded_density(chi2(n - 1), [small, big], "between")>>
      - ja: 平均 <<m>> からの偏差平方和は <<ss>> である。大きい点で割ると下限になる。区間は不偏分散 <<v>> の上側に長い。
        en: The squared deviations from the mean, <<m>>, add up to <<ss>>. The larger point gives the lower limit. The interval is longer above the unbiased variance, <<v>>.
        work: $$[<<ss>>/<<big>>, <<ss>>/<<small>>] = [<<answer>>]$$
