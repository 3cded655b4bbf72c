title: {ja: 中心極限定理が述べること, en: What the central limit theorem says}
topic: sampling.clt
level: 2
terms: [中心極限定理, 合計の分布]
text:
  ja: 母平均 $\mu$、母分散 $\sigma^2$（正で有限）の無限母集団からサイズ $n$ の無作為標本をとり、標本平均を $\bar{X}$、合計を $T$ とする。$n$ を大きくするときの記述として、最も適切なものを一つ選べ。
  en: A random sample of size $n$ from an infinite population with mean $\mu$ and finite, positive variance $\sigma^2$ has mean $\bar{X}$ and total $T$. Which statement about large $n$ is the most appropriate?
answer:
  sentence:
    - right: {ja: 観測値のヒストグラムは、どんな母集団でも母集団分布の形に近づく。, en: 'For any population, the histogram of the observations approaches the population''s shape.'}
      wrong: {ja: 観測値のヒストグラムは、どんな母集団でも正規分布の形に近づく。, en: 'For any population, the histogram of the observations approaches a normal shape.'}
      mistake: clt-for-data
      why: {ja: 観測値は母集団から出るので、数を増やすほど母集団分布の形がはっきり現れる。, en: 'The observations come from the population, so more of them show its shape more clearly.'}
      feedback: {ja: 正規分布に近づくのは平均や合計の分布であり、個々の観測値の分布ではない。, en: 'It is the distribution of the mean or total that becomes normal, not that of the observations.'}
    - right:
        ja: $\sqrt{n}(\bar{X} - \mu)/\sigma$ の分布は、標準正規分布に近づく。
        en: The distribution of $\sqrt{n}(\bar{X} - \mu)/\sigma$ approaches the standard normal.
      wrong:
        ja: $(\bar{X} - \mu)/\sigma$ の分布は、標準正規分布に近づく。
        en: The distribution of $(\bar{X} - \mu)/\sigma$ approaches the standard normal.
      mistake: sd-for-se
      why:
        ja: 標本平均の標準偏差は $\sigma/\sqrt{n}$ なので、分散が 1 になるのは、$\bar{X} - \mu$ を $\sigma/\sqrt{n}$ で割ったときである。
        en: The sample mean has SD $\sigma/\sqrt{n}$, so that is what $\bar{X} - \mu$ must be divided by to have variance 1.
      feedback: {ja: $\sigma$ は観測値 1 個の標準偏差である。これで割っただけでは分散は $1/n$ で、0 に縮んでいく。, en: '$\sigma$ is the SD of one observation. Dividing by it alone leaves a variance of $1/n$, which shrinks to 0.'}
    - right: {ja: '$T$ の分布は、$N(n\mu, n\sigma^2)$ で近似できる。', en: '$T$ is approximately $N(n\mu, n\sigma^2)$.'}
      wrong: {ja: '$T$ の分布は、$N(n\mu, n^2\sigma^2)$ で近似できる。', en: '$T$ is approximately $N(n\mu, n^2\sigma^2)$.'}
      mistake: multiple-for-sum
      why: {ja: 独立な $n$ 個の値の和の分散は、1 個の分散の $n$ 倍で、$n\sigma^2$ である。, en: 'A sum of $n$ independent values has $n$ times the variance of one, $n\sigma^2$.'}
      feedback: {ja: 分散が $n^2$ 倍になるのは、1 個の値を $n$ 倍したときである。別々の値の和では、ずれが打ち消し合う。, en: 'The variance is multiplied by $n^2$ when one value is multiplied by $n$. In a sum of separate values, errors partly cancel.'}
    - right:
        ja: 母集団分布が離散型でも、$\bar{X}$ の分布は正規分布で近似できる。
        en: Even for a discrete population, $\bar{X}$ is approximately normal.
      wrong:
        ja: 母集団分布が離散型でも、個々の観測値の分布は正規分布に近づく。
        en: Even for a discrete population, each observation becomes approximately normal.
      group: shape
      mistake: clt-for-data
      why: {ja: 中心極限定理は離散型でも標本平均について成り立つ。個々の観測値の分布は母集団分布のままである。, en: 'The theorem holds for the mean of a discrete population too. Each observation keeps the population''s distribution.'}
      feedback: {ja: 硬貨投げの 1 回の結果は 0 か 1 のままだが、表の割合の分布は釣り鐘形に近づく。, en: 'One toss of a coin stays 0 or 1, while the share of heads takes on a bell shape.'}
    - right:
        ja: 母集団の歪みが強いと、$n = 30$ でも $\bar{X}$ の分布が正規分布から大きくずれることがある。
        en: For a very skewed population, the distribution of $\bar{X}$ can be far from normal even at $n = 30$.
      wrong:
        ja: 母集団の歪みが強いと、$n = 30$ でも $\bar{X}$ の期待値が母平均から大きくずれることがある。
        en: For a very skewed population, the expectation of $\bar{X}$ can be far from $\mu$ even at $n = 30$.
      mistake: overgeneralised
      why: {ja: 期待値は常に母平均に等しいが、分布の形には歪みが残る。母比率 0.01 の 0-1 データでは、30 個の平均は 7 割以上の確率で 0 になる。, en: 'The expectation always equals $\mu$, but the shape keeps some skew. For 0-1 data with proportion 0.01, a mean of 30 is 0 over 70% of the time.'}
      feedback: {ja: 30 という目安は分布の形の近似についてのもので、保証ではない。期待値の式は近似ではない。, en: 'Thirty is a rule of thumb about shape, and no guarantee. The formula for the expectation is exact.'}
    - right:
        ja: 母集団分布の山が 2 つならば、標準化した $\bar{X}$ の分布は山が 1 つの分布に近づく。
        en: If the population has two peaks, the standardised $\bar{X}$ tends to a distribution with one peak.
      wrong:
        ja: 母集団分布の山が 2 つならば、標準化した $\bar{X}$ の分布は山が 2 つの分布に近づく。
        en: If the population has two peaks, the standardised $\bar{X}$ tends to a distribution with two peaks.
      group: shape
      mistake: unneeded-condition
      why: {ja: 分散が正で有限なら、母集団分布の形によらず、山が 1 つの標準正規分布に近づく。, en: 'With a finite, positive variance it tends to the standard normal, which has one peak, whatever the population''s shape.'}
      feedback: {ja: 標本には両方の山の値が混じるので、平均はその間に集まる。, en: 'A sample mixes values from both peaks, so its mean gathers between them.'}
    - right:
        ja: $\bar{X}$ の分布の形が正規分布に近づくことを述べるのは、中心極限定理である。
        en: It is the central limit theorem that says the shape of $\bar{X}$'s distribution becomes normal.
      wrong:
        ja: $\bar{X}$ の分布の形が正規分布に近づくことを述べるのは、大数の法則である。
        en: It is the law of large numbers that says the shape of $\bar{X}$'s distribution becomes normal.
      mistake: lln-for-clt
      why: {ja: 分布の形を述べるのは中心極限定理である。大数の法則は $\mu$ に近づくことだけを述べる。, en: 'The central limit theorem gives the shape. The law of large numbers says only that the mean approaches $\mu$.'}
      feedback: {ja: どちらも $n$ を大きくする話である。「どこに近づくか」と「どんな形でばらつくか」で区別する。, en: 'Both are about large $n$. One says where the mean goes, the other in what shape it varies.'}
    - right:
        ja: 母集団分布の右の裾が長いとき、$P(\bar{X} > \mu)$ は 0.5 に近づく。
        en: For a right-skewed population, $P(\bar{X} > \mu)$ tends to 0.5.
      wrong:
        ja: 母集団分布の右の裾が長いとき、$P(\bar{X} > \mu)$ は 0 に近づく。
        en: For a right-skewed population, $P(\bar{X} > \mu)$ tends to 0.
      group: shape
      mistake: centres-confused
      why: {ja: 標準化した標本平均は標準正規分布に近づくので、正になる確率は 0.5 に近づく。, en: 'The standardised mean tends to the standard normal, which is positive with probability 0.5.'}
      feedback: {ja: 個々の値は母平均を下回ることが多くても、平均をとると歪みは消えていく。, en: 'Most single values may lie below the mean, but averaging removes the skew.'}
    - right:
        ja: $P(|\bar{X} - \mu| \le \sigma/\sqrt{n})$ は、約 0.68 に近づく。
        en: $P(|\bar{X} - \mu| \le \sigma/\sqrt{n})$ tends to about 0.68.
      wrong:
        ja: $P(|\bar{X} - \mu| \le \sigma)$ は、約 0.68 に近づく。
        en: $P(|\bar{X} - \mu| \le \sigma)$ tends to about 0.68.
      mistake: sd-for-se
      why:
        ja: 確率が約 0.68 に近づくのは、母平均の両側に標準誤差 $\sigma/\sqrt{n}$ ずつの幅をとったときである。
        en: The probability tends to about 0.68 within one standard error, $\sigma/\sqrt{n}$, of the population mean.
      feedback: {ja: 標本平均のばらつきは $n$ とともに縮む。幅を $\sigma$ に固定すると、確率は 1 に近づく。, en: 'The spread of the mean shrinks with $n$. With the distance fixed at $\sigma$, the probability tends to 1.'}
    - right:
        ja: $T$ の標準偏差は、$\sqrt{n}$ に比例する。
        en: The SD of $T$ is proportional to $\sqrt{n}$.
      wrong:
        ja: $T$ の標準偏差は、$\sqrt{n}$ に反比例する。
        en: The SD of $T$ is proportional to $1/\sqrt{n}$.
      mistake: sum-for-mean
      why:
        ja: 合計の分散は $n\sigma^2$ なので、標準偏差は $\sqrt{n}\sigma$ である。
        en: The total has variance $n\sigma^2$, and so SD $\sqrt{n}\sigma$.
      feedback: {ja: $n$ とともにばらつきが小さくなるのは、合計を $n$ で割った標本平均である。, en: 'It is the sample mean, the total over $n$, whose spread falls as $n$ grows.'}
solution:
  - ja: 中心極限定理は、独立な値をたくさん足したときの分布の形についての定理である。各記述について、何の分布（個々の観測値、合計、標本平均）を述べているかと、その期待値と分散を確かめる。
    en: The central limit theorem is about the shape of the distribution when many independent values are added. For each statement, check whose distribution it describes (one observation, the total or the mean), and what mean and variance that has.
