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
      ja: 成功と失敗を逆に数えた分布である。
      en: This counts successes and failures the wrong way round.
  symmetry-assumed:
    value: spikes(xs, [pmf(binomial(n, 0.5), x) for x in xs], x_label="x", y_range=[0, 0.5])
    why:
      ja: 左右対称になるのは、成功確率が 0.5 のときである。
      en: The distribution is symmetric when the chance of success is 0.5.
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
  ja: |
    $X$ は二項分布 $B(<<n>>, <<r>>)$ に従い、期待値は $<<n>> \times <<r>> = <<n * r>>$ である。山はその近くの $x = <<peak>>$ にあり、高さは約 <<ys[peak]:.2f>> である。
    1 回あたりの確率が 0.5 より<<"小さいので、右" if r < 0.5 else "大きいので、左">>に裾が長い。
  en: |
    $X$ is binomial $B(<<n>>, <<r>>)$ with mean $<<n>> \times <<r>> = <<n * r>>$. The peak is nearby at $x = <<peak>>$, with height about <<ys[peak]:.2f>>.
    The chance per trial is <<"below" if r < 0.5 else "above">> 0.5, so the longer tail is on the <<"right" if r < 0.5 else "left">>.
