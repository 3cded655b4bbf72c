title: {ja: 対応のある t 検定の性質, en: Properties of the paired t test}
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
    - right: {ja: 検定に使う t 分布の自由度は <<n - 1>> である。, en: The test uses t on <<n - 1>> degrees of freedom.}
      wrong: {ja: 検定に使う t 分布の自由度は <<2 * n - 2>> である。, en: The test uses t on <<2 * n - 2>> degrees of freedom.}
      mistake: paired-as-independent
      why: '[[<<n>> 個の差を 1 つの標本とみるので、自由度は <<n - 1>> である。|The <<n>> differences are one sample, with <<n - 1>> degrees of freedom.]]'
      feedback: '[[測定値は <<2 * n>> 個あるが、数えるのは組の数である。|There are <<2 * n>> readings, but it is the pairs that count.]]'
    - right: {ja: 差の平均は、前後の平均の差と必ず一致する。, en: The mean of the differences always equals the difference of the means.}
      wrong: {ja: 差の標準偏差は、前後の標準偏差の差と必ず一致する。, en: The SD of the differences always equals the difference of the SDs.}
      mistake: sds-added
      why: '[[差の合計は合計の差なので、平均は一致する。差の標準偏差は、前後の相関にもよる。|The sum of the differences is the difference of the sums, so the means agree. Their SD depends on the correlation too.]]'
      feedback: '[[平均はそのまま足し引きできるが、散らばりはできない。|Means can simply be added and subtracted; spreads cannot.]]'
    - right: {ja: 差の分散は、前後の分散の和から共分散の 2 倍を引いた値である。, en: The differences' variance is the sum of the two variances minus twice the covariance.}
      wrong: {ja: 差の分散は、前後の分散の和に共分散の 2 倍を足した値である。, en: The differences' variance is the sum of the two variances plus twice the covariance.}
      group: variance
      mistake: sign-reversed
      why: '[[差の分散では共分散の 2 倍を引く。足すのは和の分散である。|A difference subtracts twice the covariance. A sum adds it.]]'
      feedback: '[[$(a - b)^2 = a^2 + b^2 - 2ab$ と同じ形になる。|It has the form of $(a - b)^2 = a^2 + b^2 - 2ab$.]]'
    - right: {ja: 前と後の分散を固定すると、正の相関が強いほど差の平均の標準誤差は小さい。, en: 'For given variances, stronger positive correlation lowers the mean difference''s standard error.'}
      wrong: {ja: 前と後の分散を固定すると、正の相関が強いほど差の平均の標準誤差は大きい。, en: 'For given variances, stronger positive correlation raises the mean difference''s standard error.'}
      group: variance
      mistake: direction-reversed
      why: '[[共分散が大きいほど差の分散は小さく、標準誤差も小さい。|A larger covariance lowers the variance of the differences, and so the standard error.]]'
      feedback: '[[前に高い人が後も高ければ、差をとると個人差が消える。|If those high before are high after, personal levels cancel in the differences.]]'
    - right: {ja: 前と後で母分散が異なっていても使える。, en: It can be used even when the population variances before and after differ.}
      wrong: {ja: 前と後の値の対応が不明でも使える。, en: It can be used even when it is unknown which readings belong to the same person.}
      mistake: condition-overlooked
      why: '[[使うのは個人ごとの差だけである。対応は必要だが、前後の等分散は必要ない。|Only each person''s difference is used. That needs the pairing, but not equal variances.]]'
      feedback: '[[独立な 2 標本の t 検定の条件と混同しやすい。差を計算するのに何が要るかを考える。|These are easily confused with the conditions of the two-sample test. Ask what the differences require.]]'
    - right: {ja: 異なる人の差どうしが、互いに独立であることを仮定する。, en: It assumes that different people's differences are independent.}
      wrong: {ja: 同じ人の前と後の値が、互いに独立であることを仮定する。, en: It assumes that each person's two readings are independent.}
      mistake: independence-assumed
      why: '[[独立性は人の間で仮定する。同じ人の 2 つの値には相関があってよい。|Independence is assumed between people. One person''s two readings may be correlated.]]'
      feedback: '[[差をとるのは、同じ人の値が似ているからである。無作為に選んだ単位は何かを考える。|Differences are taken because one person''s readings are alike. Ask what was sampled at random.]]'
    - right: {ja: 後の値だけを並べ替えて組を変えても、差の平均は変わらない。, en: 'Reordering only the later readings, and so the pairs, never changes the mean difference.'}
      wrong: {ja: 後の値だけを並べ替えて組を変えても、t 値は変わらない。, en: 'Reordering only the later readings, and so the pairs, never changes t.'}
      mistake: dependence-overlooked
      why: '[[差の平均は同じだが、差の分散は組の作り方で変わるので、t 値は一般に変わる。|The mean difference stays, but the variance depends on the pairing, so t generally changes.]]'
      feedback: '[[t 値の分子と分母を分けて考える。合計は順序によらないが、個々の差は順序による。|Take the top and bottom of t separately. Totals ignore the order; single differences do not.]]'
    - right: {ja: ある 1 人の前と後の値に同じ数を足しても、t 値は必ず同じになる。, en: Adding one number to both of a person's readings never changes t.}
      wrong: {ja: ある 1 人の前と後の値に同じ数を掛けても、t 値は必ず同じになる。, en: Multiplying both of a person's readings by one number never changes t.}
      mistake: invariance-overlooked
      why: '[[同じ数を足してもその人の差は変わらない。掛けると、その人の差だけが変わる。|Adding leaves that person''s difference alone. Multiplying changes that one difference.]]'
      feedback: '[[t 値は差だけから計算する。その操作で差が変わるかを確かめる。|t is computed from the differences alone. Check whether the operation changes one.]]'
    - right: {ja: 帰無仮説は「前後の差の母平均は 0」である。, en: The null hypothesis is that the differences have population mean 0.}
      wrong: {ja: 帰無仮説は「前後の値の母相関係数は 0」である。, en: The null hypothesis is that the readings have population correlation 0.}
      mistake: wrong-test
      why: '[[調べるのは平均の変化であり、前後の関連の有無ではない。|The test is about a change in the mean, not about association.]]'
      feedback: '[[「対応のある」はデータの取り方を指す言葉で、検定する仮説を指すのではない。|"Paired" describes how the data were gathered, not the hypothesis tested.]]'
solution:
  - ja: 対応のある t 検定は、個人ごとの差を 1 つの標本とみた t 検定である。統計量は「差の平均 ÷ その標準誤差」なので、各記述を差の言葉に直して考える。
    en: A paired t test treats each person's difference as one sample. Its statistic is the mean difference over its standard error, so restate each sentence in terms of the differences.
