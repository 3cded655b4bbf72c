words:
  axis: {ja: 件数, en: count}
values:
  e2: round(exp(-2), 4)
question:
  ja: 電話や事故のように、いつ起こるか分からない出来事は、一定の時間に何件起こるのだろうか。
  en: Calls and accidents can come at any moment. How many will there be in a given time?
idea:
  - ja: 窓口に 1 時間あたり平均 2 件の電話が、互いに無関係にかかってくる。1 時間を 3600 秒に刻むと、各秒は「ごく小さな確率で電話が鳴る」ベルヌーイ試行とみなせる。刻みを限りなく細かくしたとき、件数の二項分布が近づく先がポアソン分布である。
    en: A desk gets 2 calls an hour on average, each unrelated to the others. Cut the hour into 3,600 seconds, and each is a Bernoulli trial with a tiny chance of a call. As the slices get ever thinner, the binomial count settles into the Poisson distribution.
  - <<spikes(range(8), [round(pmf(poisson(2), k), 3) for k in range(8)], values=true, x_label=axis)>>
  - ja: 試行回数や 1 回の確率は知らなくてよい。形は平均の件数 $\lambda$（ラムダ）だけで決まる。
    en: We need neither the number of trials nor the chance in each. The mean count $\lambda$ (lambda) alone sets the shape.
slider:
  text:
    ja: $\lambda$ を大きくすると、山は右へ動きながら広がり、左右対称に近づく。
    en: As $\lambda$ grows, the peak moves right, widens, and becomes more nearly symmetric.
  name: lam
  label: {ja: 平均 λ, en: Mean λ}
  values: '[1, 1.5, 2, 3, 4, 5, 6, 8]'
  start: 4
  show:
    - <<spikes(range(17), [pmf(poisson(lam), k) for k in range(17)], x_label=axis, y_range=[0, 0.4])>>
    - $E[X] = V[X] = <<lam>>, \quad P(X = 0) = <<exp(-lam):.4f>>$
formula:
  - $$P(X = k) = \frac{\lambda^k}{k!} \times e^{-\lambda} \quad (k = 0, 1, 2, \ldots)$$
  - ja: $X$ は件数、$e$ は約 2.718 の定数で、$0! = 1$ とする。二項分布で $p = \lambda/n$ として $n$ を大きくすると、${}_nC_k\,p^k$ が $\lambda^k/k!$ に、$(1 - p)^{n - k}$ が $e^{-\lambda}$ に近づいて、この式になる。だから $n$ が大きく $p$ が小さい二項分布は、$\lambda = np$ のポアソン分布で近似できる。$1 - p$ はほぼ 1 なので、分散 $np(1 - p)$ も $\lambda$ になる。
    en: |
      Here $X$ is the count, $e$ is about 2.718, and $0! = 1$. Put $p = \lambda/n$ in the binomial and let $n$ grow: ${}_nC_k\,p^k$ nears $\lambda^k/k!$, and $(1 - p)^{n - k}$ nears $e^{-\lambda}$. So a binomial with large $n$ and small $p$ is close to the Poisson with $\lambda = np$. As $1 - p$ is nearly 1, the variance $np(1 - p)$ becomes $\lambda$ too.
    work: $$E[X] = V[X] = \lambda$$
  - ja: |
      確率は $k - 1$ から $k$ へ進むと $\lambda/k$ 倍になるので、最頻値は $\lambda$ の整数部分である（$\lambda$ が整数なら $\lambda - 1$ も並ぶ）。
      独立にポアソン分布に従う件数の和は、平均を足したポアソン分布に従う。足しても同じ種類の分布になるこの性質を、再生性という。差や定数倍はポアソン分布にならない。
    en: |
      Going from $k - 1$ to $k$ multiplies the probability by $\lambda/k$, so the mode is the whole part of $\lambda$ (tied with $\lambda - 1$ if $\lambda$ is whole).
      A sum of independent Poisson counts is Poisson, with the means added. Staying in the same family like this is the reproductive property. Differences and multiples are not Poisson.
example:
  - ja: 1 時間あたり平均で電話が 3 件、来客が 1 件、独立にポアソン分布に従って来る。30 分間に合計 2 件以上となる確率を求める。まず平均を足し、30 分に換算する。
    en: An hour brings 3 calls and 1 visitor on average, as independent Poisson counts. What is the chance of 2 or more in all in 30 minutes? First add the means and rescale.
    work: $$\lambda = (3 + 1) \times \frac{30}{60} = <<(3 + 1) / 2>>$$
  - ja: 余事象は 0 件と 1 件である。$e^{-2} \approx <<e2>>$ のような値は、問題文で与えられる。
    en: The complement is a count of 0 or 1. A question will give values such as $e^{-2} \approx <<e2>>$.
    work: |
      $$P(X = 0) = e^{-2}, \quad P(X = 1) = 2e^{-2}$$
      $$P(X \ge 2) \approx 1 - 3 \times <<e2>> = <<1 - 3 * e2>>$$
  - ja: データに当てはめるときは、データの平均値を $\lambda$ とし、確率に総数を掛けて実際の度数と比べる。この例を 100 回観察すれば、0 件は約 <<100 * e2:.0f>> 回のはずである。分散が平均値よりずっと大きいデータには、ポアソン分布は合わない。
    en: To fit data, take their mean as $\lambda$, multiply each probability by the total, and compare with the actual counts. Of 100 half-hours here, about <<100 * e2:.0f>> should be empty. Data whose variance is well above their mean do not fit a Poisson.
trap:
  ja: $\lambda$ は、問われた時間や量に換算してから使う。余事象では 0 件を忘れやすい。標準偏差は $\lambda$ ではなく $\sqrt{\lambda}$ である。
  en: Rescale $\lambda$ to the time or amount asked about, and remember the count of 0 in a complement. The SD is $\sqrt{\lambda}$, not $\lambda$.
summary:
  ja: |
    - 一定の率で独立に起こる出来事の件数は、ポアソン分布に従う。
    - 期待値も分散も $\lambda$ で、独立な和では $\lambda$ を足す。
    - まれな成功の二項分布は、$\lambda = np$ として近似できる。
  en: |
    - Events that occur independently at a steady rate have a Poisson count.
    - The mean and variance are both $\lambda$, and independent sums add their $\lambda$.
    - It approximates a binomial of rare successes, with $\lambda = np$.
terms:
  - ja: ポアソン分布
    en: Poisson distribution
    reading: ぽあそんぶんぷ
    also: [ポワソン分布]
    covers: [二項分布の近似, 少数の法則]
    means:
      ja: 一定の率で独立に起こる出来事の件数の分布。期待値も分散も $\lambda$ で、$n$ が大きく $p$ が小さい二項分布の近似になる。
      en: The count of events that occur independently at a steady rate. Its mean and variance are $\lambda$, and it approximates a binomial with large $n$ and small $p$.
  - ja: 再生性
    en: reproductive property
    reading: さいせいせい
    means:
      ja: 同じ種類の分布に従う独立な変数の和が、またその種類の分布に従うという性質。
      en: The property that a sum of independent variables from one family of distributions stays in that family.
