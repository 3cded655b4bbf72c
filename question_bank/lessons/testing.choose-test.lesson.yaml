words:
  kinds: ['[[平均 1 つ|one mean]]', '[[分散 1 つ|one variance]]']
values:
  n: 12
question:
  ja: 検定にはたくさんの種類がある。問題文のどこを見れば、使う統計量と分布と自由度が決まるのだろうか。
  en: There are many tests. What in a question settles the statistic, its distribution and the degrees of freedom?
idea:
  - ja: |
      道具を選ぶときと同じで、まず何をしたいかを確かめる。順に 4 つを問えばよい。
      - 比べるのは平均か、分散か、比率か。
      - 群は 1 つか、2 つか。
      - 2 つなら、対応があるか、独立か。
      - 平均なら、母分散は既知か。未知の 2 群なら、等しいとみなせるか。
    en: |
      As with any tool, start from the job. Ask four things in turn.
      - Is it about means, variances or proportions?
      - Is there one group, or two?
      - If two, are they paired or independent?
      - For means, are the variances known? If two are unknown, are they taken to be equal?
  - ja: 分布は統計量の形で決まる。平均や比率では「ずれ ÷ 標準誤差」を作るので、左の図のように 0 を中心に対称になる。分散では 2乗の和やその比を作るので、右の図のように負にならず、右に裾が長い。図はどちらも自由度 11 で、斜線は上側 5% である。
    en: The form of the statistic settles its distribution. For means and proportions it is a gap over a standard error, symmetric about 0 as in the first figure. For variances it is a sum of squares or a ratio of them, never negative and right-skewed as in the second. Both have 11 degrees of freedom, with the upper 5% hatched.
  - <<side_by_side(shaded_density(t(11), [table_upper(t(11), 0.05)], "right", x_label="t"), shaded_density(chi2(11), [table_upper(chi2(11), 0.05)], "right", x_label="χ²"), titles=kinds)>>
formula:
  - ja: $n$ は標本サイズ（対応があれば組の数）、$n_1$、$n_2$ は各群の標本サイズである。平均と分散では正規母集団を仮定する。
    en: $n$ is the sample size, or the number of pairs, and $n_1$, $n_2$ are the groups' sizes. Tests of means and variances assume normal populations.
  - |
    | [[比べるもの|Comparing]] | [[条件|When]] | [[分布|Distribution]] |
    | [[平均 1 つ、2 つ|1 or 2 means]] | [[母分散が既知|variances known]] | $N(0, 1)$ |
    | [[平均 1 つ|1 mean]] | [[母分散が未知|variance unknown]] | $t(n - 1)$ |
    | [[平均 2 つ|2 means]] | [[対応あり|paired]] | $t(n - 1)$ |
    | [[平均 2 つ|2 means]] | [[独立、未知で等分散|independent, pooled]] | $t(n_1 + n_2 - 2)$ |
    | [[分散 1 つ|1 variance]] | [[決められた値と比較|against a value]] | $\chi^2(n - 1)$ |
    | [[分散 2 つ|2 variances]] | [[独立|independent]] | $F(n_1 - 1, n_2 - 1)$ |
    | [[比率 1 つ、2 つ|1 or 2 proportions]] | [[大きな標本|large samples]] | $N(0, 1)$ |
    | [[比率 1 つ|1 proportion]] | [[小さな標本|small sample]] | [[二項分布|binomial]] |
  - ja: |
      平均のずれを割る標準誤差に、母標準偏差 $\sigma$ を使えば標準正規分布、不偏分散の平方根 $s$ を使えば t 分布になる。カイ二乗分布に従うのは $(n - 1)s^2/\sigma^2$ で、$s^2/\sigma^2$ ではない。自由度は、分散の計算に使った値の個数から、推定した平均の個数を引いたものである。
      独立な 2 群で等分散を仮定しないときは、分散をプールせず、自由度を調整した t 分布を使う（ウェルチの方法）。3 つ以上の平均や、質的変数どうしの関連には、t 検定ではなく、後で学ぶ別の検定を使う。
    en: |
      A mean's gap over a standard error from the population SD $\sigma$ is standard normal; with the root $s$ of the unbiased variance it is t. What is chi-square is $(n - 1)s^2/\sigma^2$, not $s^2/\sigma^2$. The degrees of freedom are the number of values behind the variance, less the number of means estimated.
      For independent groups whose variances are not assumed equal, do not pool, and use t with adjusted degrees of freedom (Welch's method). Three or more means, or a link between two categorical variables, need other tests, which come later; t tests will not do.
example:
  - ja: |
      次の 4 つの調査には、どれも血圧の値が 24 個あり、母分散は未知とする。それでも、集め方と問いによって検定は変わる。
      - 同じ <<n>> 人の服薬前後で平均を比べる。対応があり、差は <<n>> 個なので、$t(<<n - 1>>)$ を使う。
      - 別々の <<n>> 人ずつで、等分散を仮定して平均を比べる。平均を 2 つ推定するので、$t(<<2 * n - 2>>)$ を使う。
      - 別々の <<n>> 人ずつで、ばらつきを比べる。不偏分散の比なので、$F(<<n - 1>>, <<n - 1>>)$ を使う。
      - <<2 * n>> 人のばらつきを基準の値と比べる。分散 1 つなので、$\chi^2(<<2 * n - 1>>)$ を使う。
    en: |
      Each study has 24 blood pressure readings and unknown variances. Yet the test depends on the design and the question.
      - Means of the same <<n>> people before and after a drug: paired, with <<n>> differences, so $t(<<n - 1>>)$.
      - Means of two separate groups of <<n>>, with equal variances: two means are estimated, so $t(<<2 * n - 2>>)$.
      - Spreads of two separate groups of <<n>>: a ratio of variances, so $F(<<n - 1>>, <<n - 1>>)$.
      - The spread of <<2 * n>> people against a standard: one variance, so $\chi^2(<<2 * n - 1>>)$.
trap:
  ja: 2 群の人数が同じでも、対応があるとは限らない。一方の群の 1 人に、もう一方の特定の 1 人を結びつける理由があるかを確かめる。
  en: Groups of equal size need not be paired. Ask whether something ties each member of one group to a particular member of the other.
summary:
  ja: |
    - 何を比べるか、群の数、対応、母分散の順に確かめる。
    - 平均は z か t、分散は 1 つなら $\chi^2$、2 つなら F、比率は z か二項分布である。
  en: |
    - Check what is compared, how many groups, pairing, and then the variances.
    - Means take z or t; one variance $\chi^2$ and two F; proportions z or the binomial.
terms:
  - ja: 帰無分布
    en: null distribution
    reading: きむぶんぷ
    also: [reference distribution]
    covers: [統計量と分布と自由度の対応]
    everyday: true
    means:
      ja: 帰無仮説の下で検定統計量が従う分布。平均なら標準正規分布か t 分布、分散ならカイ二乗分布か F 分布で、自由度は標本サイズから決まる。
      en: 'The distribution of a test statistic under the null: normal or t for means, and chi-square or F for variances, with degrees of freedom from the sample sizes.'
