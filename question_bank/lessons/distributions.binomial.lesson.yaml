words:
  axis: {ja: 成功の回数, en: successes}
values:
  d: binomial(4, 0.4)
question:
  ja: 同じことを決まった回数だけ繰り返すとき、ちょうど $k$ 回成功する確率はいくらだろうか。
  en: If we try the same thing a fixed number of times, what is the chance of exactly $k$ successes?
idea:
  - ja: 4 割の確率で入るシュートを 4 本打つ。このように結果が成功か失敗の 2 通りで、成功確率が毎回同じ独立な試行をベルヌーイ試行という。その成功回数の分布が二項分布である。
    en: You take 4 shots, each with a 40% chance of scoring. Independent trials like these, each a success or failure with the same chance, are Bernoulli trials. The number of successes has the binomial distribution.
  - <<spikes(range(5), [pmf(d, k) for k in range(5)], values=true, x_label=axis)>>
  - ja: 4 本とも入る並びは ○○○○ の 1 通りしかないが、2 本入る並びは ○○××、○×○× など 6 通りある。確率は「1 つの並びの確率 × 並びの数」なので、途中の回数に山ができる。
    en: |
      There is only one way to score all 4, but there are 6 ways to score 2: the first two, the first and third, and so on. Each probability is the chance of one sequence times the number of sequences, so the peak comes in between.
slider:
  text:
    ja: 10 回の試行で、成功確率 $p$ を動かしてみよう。山は $10p$ のあたりにある。$p = 0.5$ で左右対称になり、最も広がる。
    en: Move the chance of success $p$ in 10 trials. The peak is near $10p$. At $p = 0.5$ the shape is symmetric and widest.
  name: p
  label: {ja: 成功確率 p, en: Chance of success p}
  values: '[i / 10 for i in range(1, 10)]'
  start: 0.2
  show:
    - <<spikes(range(11), [pmf(binomial(10, p), k) for k in range(11)], x_label=axis, y_range=[0, 0.4])>>
    - $E[X] = <<10 * p>>, \quad V[X] = <<10 * p * (1 - p)>>$
formula:
  - ja: 試行回数 $n$、成功確率 $p$ の二項分布を $B(n, p)$ と書き、成功回数を $X$ とする。成功 $k$ 回、失敗 $n - k$ 回の並び 1 つの確率に、成功する回の選び方 ${}_nC_k$ を掛ける。
    en: We write $B(n, p)$ for the number of successes $X$ in $n$ trials with chance $p$. Multiply the chance of one sequence of $k$ successes and $n - k$ failures by the ${}_nC_k$ ways to place the successes.
    work: $$P(X = k) = {}_nC_k\,p^k (1 - p)^{n - k}$$
  - ja: 1 回の結果を成功なら 1、失敗なら 0 と表した分布を、ベルヌーイ分布という。期待値も2乗の期待値も $p$ なので、分散は $p - p^2$ である。$X$ はその独立な $n$ 個の和なので、どちらも $n$ 倍になる。分散を期待値で割ると $1 - p$ になり、$p$ と $n$ を逆算できる。
    en: |
      One trial scored as 1 or 0 has the Bernoulli distribution. Its mean and mean square are both $p$, so its variance is $p - p^2$. $X$ is the sum of $n$ independent scores, so the mean and the variance are multiplied by $n$. The variance over the mean is $1 - p$, from which you can recover $p$ and $n$.
    work: $$E[X] = np, \quad V[X] = np(1 - p)$$
  - ja: 隣り合う確率の比をとると、大部分が約分される。比が 1 より大きい間は確率が増えるので、最頻値は $(n + 1)p$ の整数部分になる。ちょうど整数なら、1 つ手前の値も最頻値である。
    en: In the ratio of neighbouring probabilities nearly everything cancels. They rise while it exceeds 1, so the mode is the whole part of $(n + 1)p$. If that is exactly whole, the value below ties with it.
    work: $$\frac{P(X = k + 1)}{P(X = k)} = \frac{n - k}{k + 1} \times \frac{p}{1 - p}$$
example:
  - ja: 上のシュートで、ちょうど 2 本入る確率を求める。「少なくとも 1 本」は、余事象「全部外す」から求める。
    en: |
      Find the chance of scoring exactly 2 of the 4 shots. For "at least one", use the complement: missing them all.
    work: |
      $$P(X = 2) = <<comb(4, 2)>> \times 0.4^2 \times 0.6^2 = <<pmf(d, 2)>>$$
      $$P(X \ge 1) = 1 - 0.6^4 = <<sf(d, 0)>>$$
  - ja: 1 本以上入ったと分かっているなら、2 本である確率はこの 2 つの比で <<pmf(d, 2) / sf(d, 0):.3f>> になる。
    en: Given that at least one scored, the chance of 2 is the ratio of these, <<pmf(d, 2) / sf(d, 0):.3f>>.
  - ja: 少なくとも 1 本入る確率を 99% 以上にするには、$0.6^n \le 0.01$ となればよい。$\log_{10} 0.6 \approx <<round(log(0.6, 10), 3)>>$ が与えられていれば、両辺の常用対数をとって $n \times (<<round(log(0.6, 10), 3)>>) \le -2$ である。負の数で割ると不等号の向きが変わり、切り上げて <<ceil(log(0.01) / log(0.6))>> 本となる。
    en: For a 99% chance of at least one, we need $0.6^n \le 0.01$. Given $\log_{10} 0.6 \approx <<round(log(0.6, 10), 3)>>$, taking common logarithms gives $n \times (<<round(log(0.6, 10), 3)>>) \le -2$. Dividing by a negative number turns the inequality round; rounding up gives <<ceil(log(0.01) / log(0.6))>> shots.
    work: $$n \ge \frac{2}{<<-round(log(0.6, 10), 3)>>} = <<-2 / round(log(0.6, 10), 3):.2f>>$$
trap:
  ja: ${}_nC_k$ を掛け忘れると、特定の 1 つの並びの確率になってしまう。また、毎回の確率が変わる場合や独立でない場合は、二項分布にならない。
  en: Without ${}_nC_k$ you have the chance of just one particular sequence. And if the chance changes, or the trials are not independent, the count is not binomial.
summary:
  ja: |
    - 回数が決まったベルヌーイ試行の成功回数は $B(n, p)$ に従う。
    - 確率は「並びの数 × 1 つの並びの確率」である。
    - 期待値は $np$、分散は $np(1 - p)$ である。
  en: |
    - The successes in a fixed number of Bernoulli trials are $B(n, p)$.
    - A probability is the number of sequences times the chance of one.
    - The mean is $np$ and the variance $np(1 - p)$.
terms:
  - ja: ベルヌーイ試行
    en: Bernoulli trial
    reading: べるぬーいしこう
    covers: [ベルヌーイ分布]
    means:
      ja: 結果が成功か失敗の 2 通りで、成功確率が毎回同じ独立な試行。1 回の結果を 1 と 0 で表した分布をベルヌーイ分布という。
      en: One of a run of independent trials, each a success or failure with the same chance. Scored as 1 or 0, it has the Bernoulli distribution.
  - ja: 二項分布
    en: binomial distribution
    reading: にこうぶんぷ
    also: [2項分布]
    covers: [隣り合う確率の比]
    means:
      ja: $n$ 回のベルヌーイ試行での成功回数の分布 $B(n, p)$。期待値は $np$、分散は $np(1 - p)$ である。
      en: The distribution $B(n, p)$ of successes in $n$ Bernoulli trials, with mean $np$ and variance $np(1 - p)$.
