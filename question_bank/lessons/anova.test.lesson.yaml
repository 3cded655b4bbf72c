values:
  res: anova_from_summary([6, 6, 6], [17, 19, 24], [20, 10, 15])
  point: table_upper(f(2, 15), 0.05)
  tp: table_upper(t(15), 0.025)
  v: res.ms_within
question:
  ja: 3 群以上の母平均に差があるかを、1 回の検定で判断したい。そして、その結果から何がいえて、何がいえないのだろうか。
  en: How can one test tell whether three or more population means differ? And what does its result let us say?
idea:
  - ja: |
      3 つの教え方で、得点の母平均を比べたい。2 群ずつ t 検定を繰り返すと、どれかが偶然に有意になりやすい。そこで F 比を使って、まとめて 1 回で調べる。これが分散分析である。
      母平均がすべて等しければ、群の間のばらつきも群の中のばらつきも偶然だけで生じるので、F 比は 1 の前後になり、図の F 分布に従う。母平均に差があれば、どの群が高くても、群の間のばらつきが増えて F 比は大きくなる。だから棄却域は右の裾だけにとる。
    en: |
      We want to compare mean scores under three ways of teaching. With a t test for each pair, one might easily be significant by luck. So we test them all at once with the F ratio. This is the analysis of variance.
      If the population means are equal, the spread between groups and the spread within both come from chance, so F is around 1 and follows the distribution below. If they differ, whichever is higher, the spread between grows and so does F. So the rejection region is the right tail alone.
  - <<shaded_density(f(2, 15), [point], "right", "5%", x_label="F", x_range=[0, 8])>>
formula:
  - |
    $$H_0: \mu_1 = \mu_2 = \cdots = \mu_k$$
    $$F = \frac{V_A}{V_e} > F_{\alpha}(k - 1, n - k)$$
  - ja: |
      $\mu_i$ は第 $i$ 群の母平均、$k$ は群の数、$n$ は観測値の総数、$V_A$ と $V_e$ は水準間と残差の平均平方である。2 行目が成り立てば、有意水準 $\alpha$ で棄却する。対立仮説は「少なくとも 1 組の母平均が異なる」である。p 値は、帰無仮説の下で F 比が観測した値以上になる確率である。
      前提は、誤差（各値と、その群の母平均との差）が互いに独立で、どの群でも同じ分散の正規分布に従うことである。群の大きさは違ってもよい。この共通の分散を誤差分散という。$V_e$ はプールした分散を $k$ 群に広げたもので、母平均に差があってもなくても、誤差分散の不偏な推定値になる。そこで、95% 信頼区間にも $V_e$ とその自由度 $n - k$ を使う。
    en: |
      $\mu_i$ is the population mean of group $i$, $k$ the number of groups, $n$ the number of observations, and $V_A$ and $V_e$ the between-groups and residual mean squares. If the second line holds, reject at level $\alpha$. The alternative is that at least two means differ. The p-value is the chance under the null of the observed F or more.
      We assume that the errors, each value less its group's population mean, are independent and normal, with one variance for all groups. The sizes may differ. $V_e$ is the pooled variance extended to $k$ groups, and is unbiased for this error variance whether or not the means differ. So 95% confidence intervals also use $V_e$, with its $n - k$ degrees of freedom.
  - |
    $$\bar{y}_i \pm t_{0.025}(n - k) \times \sqrt{\frac{V_e}{n_i}}$$
    $$\bar{y}_i - \bar{y}_j \pm t_{0.025}(n - k) \times \sqrt{V_e \left(\frac{1}{n_i} + \frac{1}{n_j}\right)}$$
  - ja: 上は 1 つの水準の母平均、下は 2 つの水準の差の区間である。$\bar{y}_i$ と $n_i$ は、その群の平均値と標本サイズである。
    en: The first is for one group's mean, and the second for a difference. Here $\bar{y}_i$ and $n_i$ are that group's mean and size.
example:
  - ja: 3 つの教え方を 6 人ずつに試したら、平均点は 17、19、24 だった（架空のデータ）。総平方和は <<res.ss_total>>、残差平方和は <<res.ss_within>> である。引き算で水準間平方和を出し、自由度で割って表を埋める。
    en: Three methods, tried on 6 pupils each, gave means of 17, 19 and 24 (fictitious data). The total sum of squares is <<res.ss_total>> and the residual sum <<res.ss_within>>. Subtract for the between-groups sum, and divide by the degrees of freedom.
  - |
    | [[要因|Source]] | [[平方和|SS]] | [[自由度|df]] | [[平均平方|Mean square]] | F |
    | [[水準間|Between]] | <<res.ss_between>> | <<res.df_between>> | <<res.ms_between>> | <<res.statistic:.2f>> |
    | [[残差|Residual]] | <<res.ss_within>> | <<res.df_within>> | <<v>> | |
    | [[全体|Total]] | <<res.ss_total>> | <<res.df_total>> | | |
  - ja: <<read_point(f(2, 15), 0.05)>>F 比 <<res.statistic:.2f>> はこれを超えるので、帰無仮説を棄却する。教え方によって母平均に違いがあるといえる。
    en: <<read_point(f(2, 15), 0.05)>> Our F of <<res.statistic:.2f>> exceeds it, so we reject the null hypothesis. The methods do not all have the same mean.
  - ja: 次に、3 番目の教え方の母平均を推定する。<<read_point(t(15), 0.025)>>
    en: Next, estimate the mean of the third method. <<read_point(t(15), 0.025)>>
    work: $$24 \pm <<tp>> \times \sqrt{<<v>> / 6} \approx 24 \pm <<tp * sqrt(v / 6):.2f>>$$
  - ja: 1 番目との差は $24 - 17 = 7$ 点で、その区間は次のとおりである。
    en: It leads the first by $24 - 17 = 7$ points, with the interval
    work: $$7 \pm <<tp>> \times \sqrt{<<v>> \times (1/6 + 1/6)} \approx 7 \pm <<tp * sqrt(v * 2 / 6):.2f>>$$
trap:
  ja: 棄却しても「すべての母平均が互いに異なる」とはいえず、どの組が異なるかもわからない。また、区間の自由度は、その群の $n_i - 1$ ではなく残差の $n - k$ である。分散を全部の群から推定しているからである。
  en: Rejection says neither that all the means differ nor which ones do. And an interval has the residual's $n - k$ degrees of freedom, not the group's $n_i - 1$, because the variance was estimated from every group.
summary:
  ja: |
    - 帰無仮説は「母平均はすべて等しい」、対立仮説は「少なくとも 1 組が異なる」である。
    - F 比を、自由度 $(k - 1, n - k)$ の F 分布の上側の点と比べる。
    - 残差の平均平方が誤差分散の推定値で、区間にもこれを使う。
  en: |
    - The null is that all the means are equal; the alternative, that at least two differ.
    - Compare F with the upper point on $(k - 1, n - k)$ degrees of freedom.
    - The residual mean square estimates the error variance, and serves for intervals too.
terms:
  - ja: 一元配置分散分析
    en: one-way analysis of variance
    reading: いちげんはいちぶんさんぶんせき
    also: [分散分析, ANOVA]
    covers: [3群以上の平均値の差, 対立仮説の形]
    means: {ja: 「各群の母平均はすべて等しい」を F 比で調べる検定。対立仮説は「少なくとも 1 組が異なる」である。, en: The test by the F ratio that several population means are all equal. The alternative is that at least two differ.}
  - ja: 誤差分散の推定
    en: estimation of the error variance
    reading: ごさぶんさんのすいてい
    also: [誤差分散, error variance]
    covers: [水準平均の区間]
    means: {ja: 各群に共通の分散を、残差の平均平方で推定すること。水準の母平均の信頼区間には、この値と残差の自由度を使う。, en: The variance common to the groups is estimated by the residual mean square. An interval for a group's mean uses it and its degrees of freedom.}
