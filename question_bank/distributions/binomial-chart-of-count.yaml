title: {ja: 二項分布のグラフ, en: The graph of a binomial distribution}
topic: distributions.binomial
level: 1
terms: [二項分布, ベルヌーイ試行]
stories:
  - flip: false
    what:
      ja: 成功
      en: successes
  - flip: true
    what:
      ja: 失敗
      en: failures
given:
  n: integer(8, 16)
  p: choice([0.15, 0.20, 0.25, 0.30, 0.70, 0.75, 0.80, 0.85])
steps:
  r: 1 - p if flip else p
  xs: range(n + 1)
  ys: '[pmf(binomial(n, r), x) for x in xs]'
  peak: floor((n + 1) * r)
require:
  - peak != (n + 1) * r
text:
  ja: 成功確率 <<p>> の独立なベルヌーイ試行を <<n>> 回行い、<<what>>の回数を $X$ とする。$X$ の確率関数のグラフとして、最も適切なものを一つ選べ。
  en: There are <<n>> independent Bernoulli trials, each succeeding with probability <<p>>. Let $X$ be the number of <<what>>. Which is the probability function of $X$?
answer:
  chart: spikes(xs, ys, x_label="x", y_range=[0, 0.5])
mistakes:
  complement-forgotten:
    value: spikes(xs, reversed(ys), x_label="x", y_range=[0, 0.5])
    why:
      ja: 成功と失敗を逆に数えた分布で、山が <<n - peak>> にある。数えるのは<<what>>の回数である。
      en: This counts successes and failures the wrong way round, so it peaks at <<n - peak>>. $X$ counts <<what>>.
  symmetry-assumed:
    value: spikes(xs, [pmf(binomial(n, 0.5), x) for x in xs], x_label="x", y_range=[0, 0.5])
    why:
      ja: 左右対称になるのは、成功確率が 0.5 のときである。ここでは <<p>> なので、山は中央からずれる。
      en: The distribution is symmetric when the chance of success is 0.5. Here it is <<p>>, so the peak is off centre.
  equally-likely-assumed:
    value: spikes(xs, [1 / (n + 1) for x in xs], x_label="x", y_range=[0, 0.5])
    why:
      ja: 各回数は同じ確率では起こらない。期待値の近くが起こりやすい。
      en: The counts are not equally likely. Those near the mean are the most likely.
  wrong-distribution:
    value: spikes(xs, [min(r, 1 - r) * max(r, 1 - r)^(x if r < 0.5 else n - x) for x in xs], x_label="x", y_range=[0, 0.5])
    why:
      ja: 端から一定の比で減るのは幾何分布の形である。二項分布は期待値の近くに山をもつ。
      en: Falling from one end by a constant ratio is the geometric shape. A binomial peaks near its mean.
solution:
  - ja: 独立な試行を決まった回数だけ繰り返すとき、ある結果が起こる回数は二項分布に従う。確率をすべて計算しなくても、山の位置と裾の向きでグラフを見分けられる。
    en: The number of times an outcome occurs in a fixed number of independent trials is binomial. The place of the peak and the side of the longer tail identify the graph, with no need for every probability.
  - ask: {ja: 数えている結果が 1 回の試行で起こる確率はいくらか。, en: 'What is the chance, in one trial, of the outcome being counted?'}
    ja: $X$ は<<what>>の回数であり、1 回の試行で<<what>>する確率は <<r>> である。よって $X$ は二項分布 $B(<<n>>, <<r>>)$ に従う。
    en: $X$ counts <<what>>, whose chance in one trial is <<r>>. So $X$ is binomial, $B(<<n>>, <<r>>)$.
  - ask: {ja: $X$ の期待値はいくらか。, en: 'What is the mean of $X$?'}
    ja: 二項分布の期待値は、試行回数と 1 回あたりの確率の積である。山はこの近くにできる。
    en: A binomial's mean is the number of trials times the chance per trial. The peak is near it.
    work: $$E[X] = <<n>> \times <<r>> = <<n * r>>$$
  - ja: 期待値に近い $x = <<peak>>$ に山があり、その両側で低くなるグラフを選ぶ。1 回あたりの確率が 0.5 より<<"小さいので、右" if r < 0.5 else "大きいので、左">>に裾が長い。
    en: Choose the graph that peaks near the mean, at $x = <<peak>>$, and falls on both sides. The chance per trial is <<"below" if r < 0.5 else "above">> 0.5, so the longer tail is on the <<"right" if r < 0.5 else "left">>.
    work: <<spikes(xs, ys, x_label="x", y_range=[0, 0.5])>>
