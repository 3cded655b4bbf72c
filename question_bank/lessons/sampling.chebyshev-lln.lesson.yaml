words:
  axis: {ja: 表の割合, en: share of heads}
  mins: {ja: 所要時間（分）, en: journey time (minutes)}
values:
  need: 5^2 / (0.05 * 2^2)
question:
  ja: 分布の形が分からず、平均と標準偏差だけが分かっている。それでも確率について何か言えるだろうか。
  en: We know a mean and an SD, but not the shape of the distribution. Can we still say anything about probabilities?
idea:
  - ja: 通勤時間の平均が 30 分、標準偏差が 5 分だとする。平均から 10 分以上ずれる日が半分もあれば、それだけで分散は $10^2 \times 0.5 = 50$ 以上になり、$5^2 = 25$ を超えてしまう。分散が決まっている以上、遠くの値に置ける確率には限りがある。
    en: A journey takes 30 minutes on average, with SD 5. If half of all days were 10 minutes or more from the mean, they alone would make the variance at least $10^2 \times 0.5 = 50$, more than $5^2 = 25$. A given variance leaves only so much probability for distant values.
  - <<spikes([20, 30, 40], [0.125, 0.75, 0.125], values=true, x_label=mins, x_range=[15, 45])>>
  - ja: 図はぎりぎりの場合で、10 分ずれる確率が両側を合わせて 0.25 あり、$10^2 \times 0.25 = 25$ で分散を使い切っている。標準偏差が 5 分なら、どんな形の分布でも、10 分以上ずれる確率は 0.25 を超えない。このような「これ以下」と保証された値を、確率の上界という。
    en: 'The figure is the extreme case: a 10-minute gap has probability 0.25 in all, and $10^2 \times 0.25 = 25$ uses up the whole variance. With SD 5, whatever the shape, a gap of 10 minutes or more has probability at most 0.25. Such a guaranteed ceiling is an upper bound on the probability.'
slider:
  text:
    ja: この考えを標本平均に使うと、$n$ が大きいほど母平均から離れにくいと分かる。硬貨を $n$ 回投げたときの表の割合が、0.5 の近くに集まっていく様子を見よう。
    en: Applied to a sample mean, this shows that it strays less as $n$ grows. Watch the share of heads in $n$ tosses of a coin gather at 0.5.
  name: n
  label: {ja: 投げる回数, en: Tosses}
  values: [10, 20, 30, 40, 50]
  start: 20
  show:
    - <<spikes([k / n for k in range(n + 1)], [pmf(binomial(n, 0.5), k) for k in range(n + 1)], x_label=axis, x_range=[0, 1], y_range=[0, 0.25])>>
    - '[[0.5 から 0.2 以上ずれる確率|Chance of being 0.2 or more from 0.5]]: <<2 * cdf(binomial(n, 0.5), 3 * n / 10):.5f>> ([[上界|bound]] <<0.25 / (n * 0.04):.4f>>)'
formula:
  - ja: 期待値 $\mu$、標準偏差 $\sigma$ の確率変数 $X$ と正の数 $k$ について、次のチェビシェフの不等式が成り立つ。絶対値 $|X - \mu|$ は、期待値からの距離である。
    en: For a random variable $X$ with mean $\mu$ and SD $\sigma$, the absolute value $|X - \mu|$ is its distance from the mean. For any positive $k$, Chebyshev's inequality says
    work: $$P(|X - \mu| \ge k\sigma) \le \frac{1}{k^2}$$
  - ja: |
      左辺の確率を $q$ とすると、$k\sigma$ 以上離れた値だけで分散に $q \times (k\sigma)^2$ 以上が加わる。これが $\sigma^2$ 以下なので、$q \le 1/k^2$ である。裏返せば、$\mu \pm k\sigma$ の内側の確率は $1 - 1/k^2$ 以上である。
      距離 $k\sigma$ を $\varepsilon$（イプシロン）と書くと、上界は $\sigma^2/\varepsilon^2$、つまり「分散 ÷ 距離の2乗」である。独立な $n$ 個の標本平均 $\bar{X}$ の分散は $\sigma^2/n$ だから、次の式になる。
    en: |
      Call the probability on the left $q$. Values at least $k\sigma$ away add at least $q \times (k\sigma)^2$ to the variance, which is only $\sigma^2$, so $q \le 1/k^2$. Turned round, at least $1 - 1/k^2$ lies within $\mu \pm k\sigma$.
      Write $\varepsilon$ (epsilon) for the distance $k\sigma$, and the bound is $\sigma^2/\varepsilon^2$: the variance over the distance squared. The mean $\bar{X}$ of $n$ independent values has variance $\sigma^2/n$, so
    work: $$P(|\bar{X} - \mu| \ge \varepsilon) \le \frac{\sigma^2}{n\varepsilon^2}$$
  - ja: $\varepsilon$ がどんなに小さくても、$n$ を増やせば右辺は 0 に近づくので、左辺の確率も 0 に近づく。このことを「$\bar{X}$ は $\mu$ に確率収束する」という。これが大数の法則である。ある事象が起こった回数の割合も、起これば 1、起こらなければ 0 とした値の平均なので、その事象の確率に確率収束する。
    en: 'However small $\varepsilon$ is, the right side tends to 0 as $n$ grows, and so does the probability on the left. We say that $\bar{X}$ converges in probability to $\mu$: the law of large numbers. The share of trials in which an event happens is a mean of 1s (it did) and 0s (it did not), so it converges to the event''s probability.'
example:
  - ja: |
      上の通勤時間が確率 8/9 以上で入る範囲を求める。$1 - 1/k^2 = 8/9$ から $k = 3$ なので、$30 \pm 3 \times 5$、つまり <<30 - 3 * 5>> 分から <<30 + 3 * 5>> 分である。
      次に、日ごとの時間は独立として、$n$ 日の平均と母平均のずれが 2 分未満となる確率を 0.95 以上にしたい。外れる確率の上界が 0.05 以下になればよい。
    en: |
      Which range holds the journey time with probability at least 8/9? From $1 - 1/k^2 = 8/9$, $k = 3$, so it is $30 \pm 3 \times 5$: from <<30 - 3 * 5>> to <<30 + 3 * 5>> minutes.
      Next, we want the mean of $n$ independent days to be within 2 minutes of $\mu$ with probability at least 0.95. The bound on missing must be at most 0.05.
    work: |
      $$\frac{5^2}{n \times 2^2} \le 0.05$$
      $$n \ge \frac{5^2}{0.05 \times 2^2} = <<need>>$$
  - ja: <<need>> 日分あれば、どんな形の分布でも足りる。
    en: So <<need>> days are enough, whatever the shape.
trap:
  ja: |
    上界は確率そのものではなく、両側の裾を合わせた確率の上限である。正規分布なら $2\sigma$ 以上ずれる確率は約 0.05 で、上界 0.25 よりずっと小さい。
    また、表が続いた後に裏が出やすくなるわけではない。過去のずれは埋め合わされず、回数で割られて薄まるだけである。合計の分散 $n\sigma^2$ は、むしろ増えていく。
  en: |
    The bound is not the probability, and covers both tails together. A normal value is $2\sigma$ or more from its mean with probability about 0.05, far below the bound of 0.25.
    Nor do tails become likelier after a run of heads. A past excess is not made up for, only diluted. The variance of the total, $n\sigma^2$, actually grows.
summary:
  ja: |
    - どんな分布でも、平均から $k\sigma$ 以上離れる確率は $1/k^2$ 以下である。
    - 標本平均には、分散 $\sigma^2/n$ を使う。
    - $n$ を増やすと、標本平均は母平均に確率収束する（大数の法則）。
  en: |
    - For any distribution, the chance of being $k\sigma$ or more from the mean is at most $1/k^2$.
    - For a sample mean, use the variance $\sigma^2/n$.
    - As $n$ grows, the sample mean converges in probability to $\mu$: the law of large numbers.
terms:
  - ja: チェビシェフの不等式
    en: Chebyshev's inequality
    reading: ちぇびしぇふのふとうしき
    covers: [確率の上界]
    means:
      ja: 平均から $k\sigma$ 以上離れる確率に、分布の形によらない上界 $1/k^2$ を与える不等式。
      en: It gives the upper bound $1/k^2$ on the chance of being $k\sigma$ or more from the mean, whatever the shape.
  - ja: 大数の法則
    en: law of large numbers
    reading: たいすうのほうそく
    also: [大数の弱法則]
    means:
      ja: 独立に同じ分布に従う値の平均は、個数を増やすと母平均に確率収束するという法則。
      en: The mean of more and more independent values from one distribution converges in probability to the population mean.
  - ja: 確率収束
    en: convergence in probability
    reading: かくりつしゅうそく
    means:
      ja: どんなに小さい幅を決めても、目標からそれ以上ずれる確率が、$n$ を増やすと 0 に近づくこと。
      en: The chance of missing the target by any fixed distance, however small, tends to 0 as $n$ grows.
