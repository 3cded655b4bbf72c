topic: sampling.clt
level: 2
terms: [中心極限定理, 合計の分布]
text:
  ja: 母平均 $\mu$、母分散 $\sigma^2$（正で有限）の無限母集団からサイズ $n$ の無作為標本をとり、標本平均を $\bar{X}$、合計を $T$ とする。$n$ を大きくするときの記述として、最も適切なものを一つ選べ。
  en: A random sample of size $n$ from an infinite population with mean $\mu$ and finite, positive variance $\sigma^2$ has mean $\bar{X}$ and total $T$. Which statement about large $n$ is the most appropriate?
answer:
  sentence:
    - right:
        ja: 観測値のヒストグラムは、母集団分布の形に近づく。
        en: The histogram of the observations approaches the population's shape.
      wrong:
        ja: 観測値のヒストグラムは、母集団によらず正規分布の形に近づく。
        en: The histogram of the observations approaches a normal shape for any population.
      mistake: clt-for-data
      why:
        ja: 正規分布に近づくのは平均や合計の分布であり、個々の観測値の分布ではない。
        en: It is the distribution of the mean or total that becomes normal, not that of the observations.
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
    - right:
        ja: $T$ の分布は、$N(n\mu, n\sigma^2)$ で近似できる。
        en: $T$ is approximately $N(n\mu, n\sigma^2)$.
      wrong:
        ja: $T$ の分布は、$N(n\mu, n^2\sigma^2)$ で近似できる。
        en: $T$ is approximately $N(n\mu, n^2\sigma^2)$.
      mistake: multiple-for-sum
      why:
        ja: 独立な $n$ 個の値の和の分散は、1 個の分散の $n$ 倍で、$n\sigma^2$ である。
        en: A sum of $n$ independent values has $n$ times the variance of one, $n\sigma^2$.
    - right:
        ja: 母集団分布が離散型でも、$\bar{X}$ の分布は正規分布で近似できる。
        en: Even for a discrete population, $\bar{X}$ is approximately normal.
      wrong:
        ja: $\bar{X}$ の分布を正規分布で近似するには、母集団分布が連続型である必要がある。
        en: For $\bar{X}$ to be approximately normal, the population has to be continuous.
      group: shape
      mistake: unneeded-condition
      why:
        ja: 中心極限定理は離散型でも成り立つ。二項分布の正規近似がその例である。
        en: The theorem holds for discrete populations too, as in the normal approximation to the binomial.
    - right:
        ja: 母集団の歪みが強いと、$n = 30$ でも $\bar{X}$ の正規近似が粗いことがある。
        en: For a very skewed population, the normal approximation to $\bar{X}$ can be poor at $n = 30$.
      wrong:
        ja: 母集団の歪みが強くても、$n = 30$ なら $\bar{X}$ の正規近似は必ず十分に正確である。
        en: However skewed the population, the normal approximation to $\bar{X}$ is always good at $n = 30$.
      mistake: overgeneralised
      why:
        ja: 30 は目安にすぎない。母比率 0.01 の 0-1 データでは、$n = 30$ の平均は 7 割以上の確率で 0 になる。
        en: Thirty is only a rule of thumb. For 0-1 data with proportion 0.01, a mean of 30 is 0 over 70% of the time.
    - right:
        ja: 母集団分布の山が 2 つでも、標準化した $\bar{X}$ の分布は必ず正規分布に近づく。
        en: Even if the population has two peaks, the standardised $\bar{X}$ always tends to a normal.
      wrong:
        ja: 母集団分布の山が 2 つなら、標準化した $\bar{X}$ の分布は正規分布に近づかないことがある。
        en: If the population has two peaks, the standardised $\bar{X}$ may not tend to a normal.
      group: shape
      mistake: unneeded-condition
      why:
        ja: 分散が正で有限なら、母集団分布の形によらず成り立つ。
        en: With a finite, positive variance, the theorem holds for any shape.
    - right:
        ja: $\bar{X}$ の分布の形が正規分布に近づくことを述べるのは、中心極限定理である。
        en: It is the central limit theorem that says the shape of $\bar{X}$'s distribution becomes normal.
      wrong:
        ja: $\bar{X}$ の分布の形が正規分布に近づくことを述べるのは、大数の法則である。
        en: It is the law of large numbers that says the shape of $\bar{X}$'s distribution becomes normal.
      mistake: lln-for-clt
      why:
        ja: 大数の法則は $\mu$ に近づくことだけを述べ、分布の形は中心極限定理が述べる。
        en: The law of large numbers says only that it approaches $\mu$. The central limit theorem gives the shape.
    - right:
        ja: 母集団分布の右の裾が長くても、$P(\bar{X} > \mu)$ は 0.5 に近づく。
        en: Even for a right-skewed population, $P(\bar{X} > \mu)$ tends to 0.5.
      wrong:
        ja: 母集団分布の右の裾が長いと、$P(\bar{X} > \mu)$ は 0 に近づく。
        en: For a right-skewed population, $P(\bar{X} > \mu)$ tends to 0.
      group: shape
      mistake: centres-confused
      why:
        ja: 標準化した標本平均は標準正規分布に近づくので、正になる確率は 0.5 に近づく。
        en: The standardised mean tends to the standard normal, which is positive with probability 0.5.
    - right:
        ja: $P(|\bar{X} - \mu| \le \sigma/\sqrt{n})$ は、約 0.68 に近づく。
        en: $P(|\bar{X} - \mu| \le \sigma/\sqrt{n})$ tends to about 0.68.
      wrong:
        ja: $P(|\bar{X} - \mu| \le \sigma)$ は、約 0.68 に近づく。
        en: $P(|\bar{X} - \mu| \le \sigma)$ tends to about 0.68.
      mistake: sd-for-se
      why:
        ja: 確率が約 0.68 に近づくのは、母平均の両側に標準誤差 $\sigma/\sqrt{n}$ ずつの幅をとったときである。この幅は $n$ とともに狭くなる。
        en: 'The probability tends to about 0.68 within one standard error, $\sigma/\sqrt{n}$, of the population mean: a distance that shrinks as $n$ grows.'
    - right:
        ja: $T$ の標準偏差は、$\sqrt{n}$ に比例して大きくなる。
        en: The SD of $T$ grows in proportion to $\sqrt{n}$.
      wrong:
        ja: $T$ の標準偏差は、$\sqrt{n}$ に反比例して小さくなる。
        en: The SD of $T$ falls in proportion to $1/\sqrt{n}$.
      mistake: sum-for-mean
      why:
        ja: 合計の標準偏差は $\sqrt{n}\sigma$、標本平均の標準偏差は $\sigma/\sqrt{n}$ である。
        en: The total has SD $\sqrt{n}\sigma$, and the mean has SD $\sigma/\sqrt{n}$.
