topic: testing.paired
level: 1
terms: [母平均の差の検定, 差の平均, 差の分散]
given:
  n: integer(8, 25)
text:
  ja: 無作為に選んだ <<n>> 人について、処置の前と後に同じ量を測り、対応のある t 検定を行う。この検定について、最も適切なものを一つ選べ。
  en: The same quantity is measured on <<n>> randomly chosen people before and after a treatment, and a paired t test is used. Which statement is the most appropriate?
answer:
  sentence:
    - right:
        ja: 検定に使う t 分布の自由度は <<n - 1>> である。
        en: The test uses t on <<n - 1>> degrees of freedom.
      wrong:
        ja: 検定に使う t 分布の自由度は <<2 * n - 2>> である。
        en: The test uses t on <<2 * n - 2>> degrees of freedom.
      mistake: paired-as-independent
      why:
        ja: <<n>> 個の差を 1 つの標本とみるので、自由度は <<n - 1>> である。
        en: The <<n>> differences are one sample, with <<n - 1>> degrees of freedom.
    - right:
        ja: 差の平均は、前後の平均の差と必ず一致する。
        en: The mean difference always equals the difference of the means.
      wrong:
        ja: 差の平均は、前後の平均の差と異なることがある。
        en: The mean difference may differ from the difference of the means.
      mistake: invariance-overlooked
      why:
        ja: 差の合計は合計の差なので、人数で割っても一致する。
        en: The sum of the differences is the difference of the sums, so the means agree too.
    - right:
        ja: 差の分散は、前の分散と後の分散のどちらよりも小さいことがある。
        en: The differences may have less variance than either set of readings.
      wrong:
        ja: 差の分散は、前の分散と後の分散の和に必ず一致する。
        en: The differences always have the sum of the two readings' variances.
      group: variance
      mistake: covariance-dropped
      why:
        ja: 差の分散は、分散の和から共分散の 2 倍を引いた値である。
        en: Their variance is the sum of the variances less twice the covariance.
    - right:
        ja: 前と後の分散を固定すると、正の相関が強いほど差の平均の標準誤差は小さい。
        en: For given variances, stronger positive correlation lowers the mean difference's standard error.
      wrong:
        ja: 前と後の分散を固定すると、正の相関が強いほど差の平均の標準誤差は大きい。
        en: For given variances, stronger positive correlation raises the mean difference's standard error.
      group: variance
      mistake: direction-reversed
      why:
        ja: 共分散が大きいほど差の分散は小さい。個人差が差をとると消えるためである。
        en: A larger covariance lowers the variance of the differences, because personal levels cancel.
    - right:
        ja: 前と後で母分散が異なっていても使える。
        en: It can be used when the population variances before and after differ.
      wrong:
        ja: 前と後で母分散が等しいときにしか使えない。
        en: It can be used only when the population variances before and after are equal.
      mistake: unneeded-condition
      why:
        ja: 使うのは差だけなので、前後の等分散は必要ない。
        en: Only the differences are used, so equal variances are not needed.
    - right:
        ja: 異なる人の差どうしが、互いに独立であることを仮定する。
        en: It assumes that different people's differences are independent.
      wrong:
        ja: 同じ人の前と後の値が、互いに独立であることを仮定する。
        en: It assumes that each person's two readings are independent.
      mistake: independence-assumed
      why:
        ja: 独立性は人の間で仮定する。同じ人の 2 つの値には相関があってよい。
        en: Independence is assumed between people. One person's two readings may be correlated.
    - right:
        ja: 後の値だけを並べ替えて組を変えると、t 値は変わることがある。
        en: Reordering only the later readings, and so the pairs, may change t.
      wrong:
        ja: 後の値だけを並べ替えて組を変えても、t 値は必ず同じになる。
        en: Reordering only the later readings, and so the pairs, never changes t.
      mistake: dependence-overlooked
      why:
        ja: 差の平均は同じでも、差の分散は組の作り方で変わる。
        en: The mean difference stays the same, but the variance depends on the pairing.
    - right:
        ja: ある 1 人の前と後の値に同じ数を足しても、t 値は必ず同じになる。
        en: Adding one number to both of a person's readings never changes t.
      wrong:
        ja: ある 1 人の前と後の値に同じ数を足すと、t 値は変わることがある。
        en: Adding one number to both of a person's readings may change t.
      mistake: paired-as-independent
      why:
        ja: その人の差が変わらないので、統計量も変わらない。
        en: That person's difference is unchanged, and so is the statistic.
    - right:
        ja: 帰無仮説は「前後の差の母平均は 0」である。
        en: The null hypothesis is that the differences have population mean 0.
      wrong:
        ja: 帰無仮説は「前後の値の母相関係数は 0」である。
        en: The null hypothesis is that the readings have population correlation 0.
      mistake: wrong-test
      why:
        ja: 調べるのは平均の変化であり、前後の関連の有無ではない。
        en: The test is about a change in the mean, not about association.
solution:
  ja: 対応のある t 検定は、個人ごとの差に対する 1 標本 t 検定で、統計量は $\bar{d}/(s_d/\sqrt{n})$ である。
  en: A paired t test is a one-sample t test on each person's difference, with statistic $\bar{d}/(s_d/\sqrt{n})$.
