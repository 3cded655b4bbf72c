words:
  tests: {ja: 検定の回数, en: number of tests}
  chance: {ja: 1 回以上空振りする確率, en: chance of a false alarm}
  ways: ['[[各回 5%|5% each]]', '[[ボンフェローニ法|Bonferroni]]']
values:
  ms: range(1, 21)
  pairs: comb(5, 2)
  each: 0.05 / pairs
question:
  ja: どの群とどの群が違うのかを知りたい。すべての組で 5% の検定を繰り返しては、なぜいけないのだろうか。
  en: We want to know which groups differ. Why not just run a 5% test on every pair?
idea:
  - ja: 20 本に 1 本が当たるくじも、何度も引けばそのうち当たる。有意水準 5% の検定は、本当は差がなくても 20 回に 1 回は「差がある」と空振りする（第1種の過誤）。独立な検定を繰り返すと、どこかで空振りする確率は図のように増え、14 回で半分を超える。
    en: A raffle with one winner in 20 will pay out if you keep buying tickets. A 5% test raises a false alarm, a Type I error, one time in 20 when there is no real difference. Repeat it independently, and the chance of a false alarm somewhere grows as in the figure, passing one half at 14 tests.
  - <<spikes(ms, [1 - 0.95^m for m in ms], x_label=tests, y_label=chance, y_range=[0, 1])>>
  - ja: この確率を全体で 5% 以下に抑えながら、いくつもの組を比べる方法を多重比較という。最も簡単なボンフェローニ法は、5% という予算を、検定の回数で等分する。
    en: Methods of multiple comparison test many pairs while holding this overall chance to 5%. The simplest, Bonferroni's method, treats the 5% as a budget and shares it equally among the tests.
slider:
  text:
    ja: 独立な検定の回数を増やしてみよう。各回 5% のままでは空振りの確率が 1 に近づくが、ボンフェローニ法なら 0.05 を超えない。
    en: Raise the number of independent tests. At 5% each, a false alarm becomes almost certain; with Bonferroni's method its chance never passes 0.05.
  name: m
  label: {ja: 検定の回数, en: Number of tests}
  values: '[1, 2, 3, 6, 10, 15, 21, 28, 45, 60]'
  start: 10
  show:
    - <<bars(ways, [round(1 - 0.95^m, 3), round(1 - (1 - 0.05 / m)^m, 3)], x_label=chance, x_range=[0, 1])>>
    - $1 - 0.95^{<<m>>} = <<1 - 0.95^m:.3f>>, \quad 0.05 / <<m>> = <<0.05 / m:.4f>>$
formula:
  - ja: 帰無仮説がすべて正しいとし、有意水準 $\alpha$ の検定を $m$ 回行う。空振りの回数の期待値は $m\alpha$ である。検定が独立なら、1 回も空振りしない確率は $1 - \alpha$ を $m$ 回掛けた値なので、その余事象の確率は次のようになる。
    en: Run $m$ tests at level $\alpha$, with every null hypothesis true. We expect $m\alpha$ false alarms. If the tests are independent, the chance of none is $1 - \alpha$ multiplied together $m$ times, so its complement is
  - $$P(\text{[[1 回以上の空振り|at least one]]}) = 1 - (1 - \alpha)^m$$
  - ja: 同じ群を何度も使う比較は独立でない。そのときも、次のボンフェローニの不等式は成り立つ。$A_i$ は、$i$ 番目の検定が空振りする事象である。
    en: Comparisons that share a group are not independent, but Bonferroni's inequality still holds. Here $A_i$ is the event that test $i$ raises a false alarm.
  - $$P(A_1 \cup \cdots \cup A_m) \le P(A_1) + \cdots + P(A_m)$$
  - ja: |
      右辺は、事象の重なりを重複して数えるので、左辺以上になる。したがって、各検定を $\alpha / m$ で行えば、全体の確率は $\alpha$ 以下になる。各 p 値を $m$ 倍して $\alpha$ と比べても同じである。その代わり、棄却しにくくなるので第2種の過誤が増え、検出力は下がる。
      $k$ 群のすべての組を比べるなら $m = k(k - 1)/2$、1 つの対照群と残りの各群を比べるなら $m = k - 1$ である。
    en: |
      The right side counts overlaps more than once, so it cannot be the smaller. Hence running each test at $\alpha / m$ holds the overall chance to $\alpha$ or less. Equivalently, multiply each p-value by $m$ and compare it with $\alpha$. The price is that rejection is harder, so there are more Type II errors and less power.
      All the pairs among $k$ groups make $m = k(k - 1)/2$ tests. Comparing one control with each of the rest makes $m = k - 1$.
example:
  - ja: 5 種類の肥料のすべての組を比べ、全体の空振りの確率を 5% 以下にしたい。検定の回数と、各検定の有意水準を求める。
    en: We compare every pair of 5 fertilisers, and want an overall chance of a false alarm of at most 5%. The number of tests, and the level for each, are
    work: $$m = \frac{5 \times 4}{2} = <<pairs>>, \quad \frac{0.05}{<<pairs>>} = <<each>>$$
  - ja: p 値が 0.003 の組は、<<each>> より小さいので差があるといえる。p 値が 0.02 の組は、単独なら有意だが、ここでは有意でない。
    en: A pair with a p-value of 0.003 is below <<each>>, and so differs. One with 0.02 would be significant on its own, but here is not.
  - ja: 従来の肥料 1 つと残りの 4 つを比べるだけなら、検定は 4 回で、各回の有意水準は $0.05 / 4 = <<0.05 / 4>>$ でよい。比較を前もって絞るほど、差を見つけやすい。
    en: If we only compare the usual fertiliser with the other 4, there are 4 tests, each at $0.05 / 4 = <<0.05 / 4>>$. Planning fewer comparisons makes a difference easier to find.
trap:
  ja: 割るのは群の数ではなく、検定の回数である。また、データを見てから最も差の大きい組だけを検定しても、すべての組を比べたのと同じなので、回数を 1 と数えてはいけない。
  en: Divide by the number of tests, not of groups. And testing only the pair that looks furthest apart is not one test, since you compared every pair to find it.
summary:
  ja: |
    - 検定を繰り返すと、どこかで第1種の過誤を犯す確率が増える。独立なら $1 - (1 - \alpha)^m$ である。
    - 各検定を $\alpha / m$ で行えば、独立でなくても全体で $\alpha$ 以下になる。
    - その代わり、検出力は下がる。
  en: |
    - Repeated tests raise the chance of some Type I error, to $1 - (1 - \alpha)^m$ if they are independent.
    - Testing each at $\alpha / m$ holds it to $\alpha$, independent or not.
    - The price is lower power.
terms:
  - ja: 多重比較
    en: multiple comparison
    reading: たじゅうひかく
    also: [検定の多重性, 多重検定, multiple testing]
    means: {ja: 第1種の過誤を 1 回以上犯す確率を抑えながら、いくつもの組を比べること。, en: Comparing many pairs while limiting the chance of one or more Type I errors.}
  - ja: ボンフェローニの不等式
    en: Bonferroni's inequality
    reading: ぼんふぇろーにのふとうしき
    also: [ボンフェローニ法, ボンフェローニ補正, Bonferroni correction]
    means:
      ja: どれかの事象が起こる確率は、各事象の確率の和以下であるという不等式。$m$ 回の検定をそれぞれ $\alpha / m$ で行う根拠になる。
      en: The chance that any of several events occurs is at most the sum of their chances. It justifies running each of $m$ tests at $\alpha / m$.
