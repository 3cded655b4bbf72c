topic: estimation.ci-meaning
level: 1
terms: [信頼区間, 信頼係数]
given:
  lo: integer(140, 190)
  hi: lo + integer(6, 20, 2)
text:
  ja: ある農園のみかんの重さ（g）は正規分布に従う。無作為標本から t 分布を使って母平均 $\mu$ の 95% 信頼区間を求めると [<<lo>>, <<hi>>] であった（架空のデータ）。この区間について、最も適切なものを一つ選べ。
  en: The weights (g) of a farm's oranges are normal. A random sample gave the 95% t interval [<<lo>>, <<hi>>] for the population mean $\mu$ (fictitious data). Which statement is the most appropriate?
answer:
  sentence:
    - right:
        ja: 抽出と区間の計算を繰り返すと、約 95% の区間が $\mu$ を含む。
        en: If sampling is repeated, about 95% of the intervals will contain $\mu$.
      wrong:
        ja: 抽出を繰り返すと、そのうち約 95% の回で $\mu$ が [<<lo>>, <<hi>>] に入る。
        en: If sampling is repeated, $\mu$ will be in [<<lo>>, <<hi>>] about 95% of the time.
      group: random
      mistake: ci-as-probability
      why:
        ja: 95% は区間の作り方の性質である。定数 $\mu$ は、この区間に入っているかいないかのどちらかである。
        en: The 95% belongs to the method. The constant $\mu$ is either in this interval or not.
    - right:
        ja: 標本ごとに変わるのは区間の両端で、$\mu$ は定数である。
        en: The limits vary from sample to sample, while $\mu$ is fixed.
      wrong:
        ja: 標本ごとに変わるのは $\mu$ で、区間の両端は定数である。
        en: $\mu$ varies from sample to sample, while the limits are fixed.
      group: random
      mistake: parameter-for-statistic
      why:
        ja: 両端は標本から計算する統計量で、母平均は未知の定数である。
        en: The limits are statistics; the population mean is an unknown constant.
    - right:
        ja: この区間に入るみかんは、農園全体の半分に満たないことがある。
        en: Fewer than half of the farm's oranges may lie in this interval.
      wrong:
        ja: 95% とは、全体のみかんのうちこの区間に入る割合である。
        en: The 95% is the share of all the oranges in this interval.
      mistake: ci-as-data-range
      why:
        ja: 区間は母平均についてのもので、標本が大きければ個々の重さの散らばりよりずっと狭い。
        en: The interval is for the mean; in a large sample it is far narrower than the spread of single weights.
    - right:
        ja: この方法で作る区間は、その標本の標本平均を必ず含む。
        en: An interval made this way always contains its own sample mean.
      wrong:
        ja: この方法で作る区間は、その標本の標本平均を含まないことがある。
        en: An interval made this way may miss its own sample mean.
      mistake: parameter-for-statistic
      why:
        ja: 標本平均は区間の中心である。外れることがあるのは母平均である。
        en: The sample mean is the centre. It is the population mean that can be missed.
    - right:
        ja: 同じ標本から求めた 99% 信頼区間は、必ずこの区間を含む。
        en: The 99% interval from the same sample always contains this one.
      wrong:
        ja: 同じ標本から求めた 99% 信頼区間は、必ずこの区間に含まれる。
        en: The 99% interval from the same sample always lies within this one.
      mistake: ci-width-misjudged
      why:
        ja: 中心は同じで、信頼係数が高いほどパーセント点が大きく、区間は広い。
        en: The centre is the same, and a higher level has a larger percentage point.
    - right:
        ja: 帰無仮説 $\mu = <<hi + 2>>$ は、有意水準 5% の両側 t 検定で棄却される。
        en: A two-sided 5% t test rejects $\mu = <<hi + 2>>$.
      wrong:
        ja: 帰無仮説 $\mu = <<hi - 2>>$ は、有意水準 5% の両側 t 検定で棄却される。
        en: A two-sided 5% t test rejects $\mu = <<hi - 2>>$.
      mistake: ci-test-link-missed
      why:
        ja: 両側 5% で棄却されるのは、95% 信頼区間の外の値である。
        en: The test rejects just the values outside the 95% interval.
    - right:
        ja: 標本サイズを増やしても、この方法の区間が $\mu$ を含む確率は変わらない。
        en: A larger sample leaves the method's chance of covering $\mu$ unchanged.
      wrong:
        ja: 標本サイズを増やすと、この方法の区間が $\mu$ を含む確率は高くなる。
        en: A larger sample raises the method's chance of covering $\mu$.
      mistake: invariance-overlooked
      why:
        ja: 標本サイズを増やすと幅は狭くなりやすいが、$\mu$ を含む確率は信頼係数 95% のままである。
        en: A larger sample tends to give a narrower interval, but the chance of covering $\mu$ stays at the confidence level, 95%.
    - right:
        ja: 同じサイズの標本をとり直すと、区間の幅は変わることがある。
        en: A new sample of the same size may give a different width.
      wrong:
        ja: 同じサイズの標本をとり直すと、区間の幅は必ず同じになる。
        en: A new sample of the same size always gives the same width.
      mistake: dependence-overlooked
      why:
        ja: 幅は不偏分散の平方根に比例し、これは標本ごとに変わる。
        en: The width is proportional to the sample SD, which varies.
    - right:
        ja: 標本平均の標準誤差は、<<(hi - lo) / 2>> g より小さい。
        en: The standard error of the mean is less than <<(hi - lo) / 2>> g.
      wrong:
        ja: 標本平均の標準誤差は、<<(hi - lo) / 2>> g に等しい。
        en: The standard error of the mean is equal to <<(hi - lo) / 2>> g.
      mistake: critical-value-dropped
      why:
        ja: 半幅 <<(hi - lo) / 2>> は、標準誤差に 1.96 より大きい t 分布の点を掛けた値である。
        en: The half-width <<(hi - lo) / 2>> is the standard error times a t point above 1.96.
solution:
  ja: 信頼係数は、同じ方法で区間を作り続けたときに母数を含む割合である。
  en: The confidence level is the long-run share of intervals, made by one method, that contain the parameter.
