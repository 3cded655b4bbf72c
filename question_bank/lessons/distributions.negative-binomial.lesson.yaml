words:
  axis: {ja: 3 件目がとれる訪問, en: visit that brings the third sale}
  trials: {ja: 試行回数, en: trials}
values:
  d: negative_binomial(3, 0.4)
  a: pmf(d, 4)
  b: pmf(negative_binomial(3, 0.6), 4)
question:
  ja: 決まった回数だけ成功するまで続けると、全部で何回かかるのだろうか。
  en: If we go on until we have a set number of successes, how many trials will it take?
idea:
  - ja: |
      訪問するたびに 40% の確率で契約がとれ、3 件とれたら終わりにする。ちょうど 5 回目で終わるのは、「4 回目までに 2 件とれていて、5 回目にとれる」ときである。最後は必ず成功で、順番が自由なのはその手前だけである。
      このように、$r$ 回目の成功までの試行回数の分布を、負の二項分布という。
    en: |
      Each visit makes a sale with probability 40%, and you stop at 3 sales. To stop at exactly the fifth visit, you need 2 sales in the first 4 and then a sale. The last trial must succeed; only those before it can come in any order.
      The number of trials up to the $r$th success has the negative binomial distribution.
  - <<spikes(range(3, 19), [pmf(d, k) for k in range(3, 19)], x_label=axis)>>
  - ja: 最短でも 3 回かかり、上限はない。二項分布は試行回数を決めて成功を数えるが、こちらは成功回数を決めて試行を数える。
    en: It takes at least 3 visits, and there is no upper limit. The binomial fixes the trials and counts successes; this fixes the successes and counts trials.
slider:
  text:
    ja: 成功確率は 0.4 のまま、必要な成功回数 $r$ を動かしてみよう。$r = 1$ は幾何分布で、増やすと山が右へ動いて広がる。
    en: Keep the chance at 0.4 and move the number of successes needed, $r$. With $r = 1$ it is geometric; as $r$ grows the peak moves right and widens.
  name: r
  label: {ja: 成功回数 r, en: Successes r}
  values: range(1, 6)
  start: 1
  show:
    - <<spikes(range(1, 23), [pmf(negative_binomial(r, 0.4), k) for k in range(1, 23)], x_label=trials, y_range=[0, 0.4])>>
    - $E[X] = <<r / 0.4>>, \quad V[X] = <<r * 0.6 / 0.4^2>>$
formula:
  - ja: 成功確率を $p$、試行回数を $X$ とする。最初の $n - 1$ 回で $r - 1$ 回成功する確率を二項分布で求め、最後の成功の確率 $p$ を掛ける。
    en: Let $p$ be the chance of success and $X$ the number of trials. Take the binomial chance of $r - 1$ successes in the first $n - 1$ trials, and multiply by $p$ for the last.
    work: $$P(X = n) = {}_{n - 1}C_{r - 1}\,p^r (1 - p)^{n - r}$$
  - ja: 成功するたびに数え直すと、$X$ は幾何分布に従う独立な $r$ 個の和である。だから期待値も分散も、幾何分布の $r$ 倍になる。
    en: Count afresh after each success, and $X$ is a sum of $r$ independent geometric counts. So its mean and variance are $r$ times the geometric's.
    work: $$E[X] = \frac{r}{p}, \quad V[X] = \frac{r(1 - p)}{p^2}$$
example:
  - ja: 上の訪問がちょうど 5 回目で終わる確率を求める。並びは ${}_4C_2 = <<comb(4, 2)>>$ 通りである。なお、平均では $3 / 0.4 = <<d.mean>>$ 回かかる。
    en: Find the chance of stopping at exactly the fifth visit. There are ${}_4C_2 = <<comb(4, 2)>>$ sequences. On average it takes $3 / 0.4 = <<d.mean>>$ visits.
    work: $$<<comb(4, 2)>> \times 0.4^3 \times 0.6^2 = <<pmf(d, 5)>>$$
  - ja: 先に 3 勝したほうが優勝する対戦で、A が各試合に勝つ確率を 0.4 とする。ちょうど 4 試合で決まるのは、A が優勝する場合と B が優勝する場合で、どちらも並びは ${}_3C_2 = 3$ 通りである。
    en: In a series that goes to the first side with 3 wins, A wins each game with probability 0.4. It lasts exactly 4 games if either A or B clinches it then, each in ${}_3C_2 = 3$ ways.
    work: |
      $$\text{A}: 3 \times 0.4^3 \times 0.6 = <<a>>$$
      $$\text{B}: 3 \times 0.6^3 \times 0.4 = <<b>>$$
  - ja: 2 つは排反なので、足して <<a + b>> である。
    en: The two are mutually exclusive, so add them to get <<a + b>>.
trap:
  ja: 係数を ${}_nC_r$ とすると、もっと早く終わっていたはずの並びまで数えてしまう。また、失敗回数 $X - r$ で定義する本もある。その場合、期待値は $r$ だけ小さく、分散は同じである。
  en: Using ${}_nC_r$ counts sequences that would have stopped earlier. Some books count the failures, $X - r$; their mean is smaller by $r$, and their variance is the same.
summary:
  ja: |
    - 試行回数が決まっていれば二項分布、成功回数が決まっていれば負の二項分布を使う。
    - 最後の試行を成功に固定するので、係数は ${}_{n - 1}C_{r - 1}$ である。
    - 期待値と分散は、幾何分布の $r$ 倍である。
  en: |
    - Use the binomial when the trials are fixed, and the negative binomial when the successes are.
    - The last trial is a success, so the count of sequences is ${}_{n - 1}C_{r - 1}$.
    - The mean and variance are $r$ times the geometric's.
terms:
  - ja: 負の二項分布
    en: negative binomial distribution
    reading: ふのにこうぶんぷ
    also: [パスカル分布, 負の2項分布]
    covers: [r回目の成功]
    means:
      ja: ベルヌーイ試行で $r$ 回目の成功までにかかる試行回数の分布。期待値は $r/p$ である。
      en: The number of Bernoulli trials up to the $r$th success. Its mean is $r/p$.
