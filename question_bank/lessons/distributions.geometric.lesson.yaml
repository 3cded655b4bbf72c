words:
  axis: {ja: 初めて当たる回, en: trial of the first win}
values:
  d: geometric(0.2)
question:
  ja: 当たるまでくじを引き続けると、何回かかるのだろうか。はずれが続いた後は、当たりやすくなるのだろうか。
  en: If you keep drawing until you win, how long will it take? Does a run of losses bring a win closer?
idea:
  - ja: 毎回 20% の確率で当たるくじを、当たるまで引く。3 回目に初めて当たる並びは「はずれ、はずれ、当たり」の 1 通りだけである。初めての成功までの試行回数 $X$（成功の回を含む）の分布を、幾何分布という。
    en: |
      Each draw wins with probability 20%, and you draw until you win. There is just one way to win first on the third draw: lose, lose, win. The number of trials $X$ up to and including the first success has the geometric distribution.
  - <<spikes(range(1, 16), [pmf(d, k) for k in range(1, 16)], x_label=axis)>>
  - ja: 1 回遅くなるごとにはずれが 1 つ余分に必要なので、棒は 0.8 倍ずつ低くなる。最も起こりやすいのは 1 回目だが、右に裾が長いため、平均では 5 回かかる。
    en: Each later trial needs one more loss, so each spike is 0.8 times the last. The first trial is the likeliest, but the long right tail makes the mean 5.
slider:
  text:
    ja: 成功確率 $p$ を小さくすると裾が長くなり、期待値も分散も大きくなる。
    en: As the chance of success $p$ falls, the tail lengthens and both mean and variance grow.
  name: p
  label: {ja: 成功確率 p, en: Chance of success p}
  values: '[i / 10 for i in range(1, 9)]'
  start: 0.5
  show:
    - <<spikes(range(1, 16), [pmf(geometric(p), k) for k in range(1, 16)], x_label=axis, y_range=[0, 0.8])>>
    - $E[X] = <<1 / p>>, \quad V[X] = <<(1 - p) / p^2>>$
formula:
  - ja: 成功確率 $p$ のベルヌーイ試行で、$X = k$ は「$k - 1$ 回失敗してから成功」、$X > k$ は「最初の $k$ 回がすべて失敗」ということである。
    en: In Bernoulli trials with chance $p$, $X = k$ means $k - 1$ failures and then a success, and $X > k$ means that the first $k$ all fail.
    work: |
      $$P(X = k) = (1 - p)^{k - 1}p$$
      $$P(X > k) = (1 - p)^k$$
  - ja: くじは過去を覚えていない。$s$ 回失敗した後でも、残りの回数の分布は最初と同じである。これを無記憶性という。
    en: The draw has no memory. After $s$ failures, the number of further trials has the original distribution. This is memorylessness.
    work: $$P(X > s + k \mid X > s) = P(X > k)$$
  - ja: まず 1 回引き、確率 $1 - p$ で振り出しに戻るので、$E[X] = 1 + (1 - p)E[X]$ である。これを解くと期待値が出る。$E[X^2]$ も同じ考え方で求められ、分散が得られる。失敗回数は $X - 1$ なので、期待値だけが 1 小さい。
    en: You draw once, and with probability $1 - p$ are back at the start, so $E[X] = 1 + (1 - p)E[X]$. Solving gives the mean, and the same argument for $E[X^2]$ gives the variance. The failures number $X - 1$, which changes only the mean.
  - |
    | [[数えるもの|Counting]] | [[期待値|Mean]] | [[分散|Variance]] |
    | [[試行回数|trials]] | $1/p$ | $(1 - p)/p^2$ |
    | [[失敗回数|failures]] | $(1 - p)/p$ | $(1 - p)/p^2$ |
example:
  - ja: $p = 0.2$ のくじで、3 回目に初めて当たる確率と、回数の期待値、分散を求める。
    en: With $p = 0.2$, find the chance of a first win on the third draw, and the mean and variance.
    work: |
      $$P(X = 3) = 0.8^2 \times 0.2 = <<pmf(d, 3)>>$$
      $$E[X] = \frac{1}{0.2} = <<d.mean>>, \quad V[X] = \frac{0.8}{0.2^2} = <<d.variance>>$$
  - ja: 5 回はずれた後、通算 7〜9 回目に初めて当たる確率はいくらか。数え直すと、あと 2〜4 回である。「1 回を超える確率」から「4 回を超える確率」を引く。
    en: |
      After 5 losses, what is the chance that the first win comes on draw 7, 8 or 9? Counting afresh, that is 2 to 4 more draws: the chance of more than 1, less that of more than 4.
    work: $$0.8 - 0.8^4 = <<sf(d, 1) - sf(d, 4)>>$$
trap:
  ja: 「そろそろ当たるはず」は誤りで、何回はずれても、あと平均 5 回かかる。また、幾何分布を失敗回数で定義する本もあるので、何を数えるのかを問題文で確かめる。
  en: |
    A win is never "due": after any run of losses it still takes 5 more draws on average. Some books define the distribution by failures, so check what the question counts.
summary:
  ja: |
    - 初めての成功までの試行回数は幾何分布に従い、$P(X > k) = (1 - p)^k$ である。
    - 期待値は $1/p$、分散は $(1 - p)/p^2$ である。
    - 失敗が続いた後は、そこから数え直せばよい。
  en: |
    - The trials up to the first success are geometric, with $P(X > k) = (1 - p)^k$.
    - The mean is $1/p$ and the variance $(1 - p)/p^2$.
    - After a run of failures, just count afresh.
terms:
  - ja: 幾何分布
    en: geometric distribution
    reading: きかぶんぷ
    also: [ファーストサクセス分布]
    covers: [試行回数と失敗回数]
    means:
      ja: 初めて成功するまでの試行回数の分布で、期待値は $1/p$ である。失敗回数で数えると、期待値は 1 小さく、分散は同じである。
      en: The number of trials up to the first success, with mean $1/p$. Counting failures lowers the mean by 1 and leaves the variance alone.
  - ja: 無記憶性
    en: memorylessness
    reading: むきおくせい
    also: [memoryless]
    means:
      ja: どれだけ待った後でも、残りの待ちの分布が最初と同じであるという性質。
      en: The property that, however long you have waited, the further wait has the original distribution.
