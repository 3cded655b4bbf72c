title: {ja: 両端の値を補って標準偏差, en: SD with the extremes missing}
topic: descriptive.spread
level: 2
terms: [範囲, 最小値, 最大値, 偏差, 偏差平方和, 標準偏差, 分散（n-1で割る）]
draw:
  inner: sample(range(-14, 15), 4)
  down: integer(15, 24)
given:
  m: integer(85, 120)
  xs: '[m + d for d in inner]'
  r: 2 * down - sum(inner)
steps:
  both: 6 * m - sum(xs)
  low: (both - r) / 2
  high: (both + r) / 2
  ds: '[x - m for x in concat([low], xs, [high])]'
  ss: dot(ds, ds)
require:
  - high > max(xs) and sum(inner) != 0
text:
  ja: 6 個のみかんの重さ（g）の平均値は <<m>>、範囲は <<r>> である（架空のデータ）。最小値と最大値を除く 4 個の値は <<xs>> である。6 個の重さの標準偏差（$n - 1$ で割る分散の平方根）はいくらか。最も適切なものを一つ選べ。
  en: The weights (g) of 6 mandarins have mean <<m>> and range <<r>> (fictitious data). The four values other than the minimum and maximum are <<xs>>. What is the standard deviation (divisor $n - 1$) of all six?
answer: {number: sqrt(ss / 5), digits: 2, range: [0, r]}
mistakes:
  n-for-n-minus-1:
    value: sqrt(ss / 6)
    why:
      ja: 6 で割ると $\sqrt{<<ss>> / 6} = <<this>>$ になる。指定は $n - 1 = 5$ である。
      en: Dividing by 6 gives $\sqrt{<<ss>> / 6} = <<this>>$. The divisor asked for is $n - 1 = 5$.
  absolute-for-squared:
    value: mean([abs(d) for d in ds])
    why:
      ja: $(<<[abs(d) for d in ds]:sum>>) / 6 = <<this>>$ は偏差の絶対値の平均である。標準偏差では偏差を2乗する。
      en: $(<<[abs(d) for d in ds]:sum>>) / 6 = <<this>>$ is the mean absolute deviation. An SD squares the deviations.
  term-dropped:
    value: sd(xs)
    why:
      ja: わかっている 4 個だけで求めると $\sqrt{<<sum_squares(xs):.2f>> / 3} \approx <<this>>$ になる。最小値と最大値も含める。
      en: The four known values alone give $\sqrt{<<sum_squares(xs):.2f>> / 3} \approx <<this>>$. Include the minimum and maximum.
  extra-division:
    value: sqrt(ss) / 5
    why:
      ja: 平方根をとってから割ると $\sqrt{<<ss>>} / 5 = <<this>>$ になる。5 で割ってから平方根をとる。
      en: Dividing after the root gives $\sqrt{<<ss>>} / 5 = <<this>>$. Divide by 5 first.
  division-forgotten:
    value: sqrt(ss)
    why:
      ja: 割らずに平方根をとると $\sqrt{<<ss>>} = <<this>>$ になる。先に 5 で割る。
      en: The root without dividing is $\sqrt{<<ss>>} = <<this>>$. Divide by 5 first.
  wrong-n:
    value: sqrt(ss / 3)
    why:
      ja: $n = 4$ とすると $\sqrt{<<ss>> / 3} = <<this>>$ になる。データは 6 個である。
      en: With $n = 4$, $\sqrt{<<ss>> / 3} = <<this>>$. There are six values.
  wrong-n#2:
    value: sqrt(ss / 4)
    why:
      ja: 書かれている値の個数 4 で割ると $\sqrt{<<ss>> / 4} = <<this>>$ になる。割るのは $6 - 1 = 5$ である。
      en: Dividing by the 4 values listed gives $\sqrt{<<ss>> / 4} = <<this>>$. Divide by $6 - 1 = 5$.
  wrong-quantity:
    value: r / 2
    why:
      ja: $<<r>> / 2 = <<this>>$ は範囲の半分である。標準偏差は、6 個すべての偏差から求める。
      en: $<<r>> / 2 = <<this>>$ is half the range. The SD comes from all six deviations.
solution:
  - ja: 標準偏差には 6 個すべての値が要る。平均値から最小値と最大値の和が、範囲からその差がわかるので、まずこの 2 つの値を求める。
    en: The SD needs all six values. The mean gives the sum of the minimum and maximum, and the range their difference, so find those two first.
  - ask: {ja: 最小値と最大値の和はいくらか。, en: 'What do the minimum and maximum add up to?'}
    ja: 6 個の合計は平均値の 6 倍である。わかっている 4 個の合計を引く。
    en: The six total 6 times the mean. Subtract the four known values.
    work: $$6 \times <<m>> - <<sum(xs)>> = <<both>>$$
  - ask: {ja: 最小値と最大値はいくらか。, en: 'What are the minimum and maximum?'}
    ja: 和から差（範囲）を引くと最小値の 2 倍、足すと最大値の 2 倍になる。
    en: Their sum less their difference is twice the minimum; their sum plus it is twice the maximum.
    work: |
      $$(<<both>> - <<r>>) / 2 = <<low>>$$
      $$(<<both>> + <<r>>) / 2 = <<high>>$$
  - ask: {ja: 偏差平方和はいくらか。, en: 'What is the sum of squared deviations?'}
    ja: 各値から平均値を引いた偏差は <<ds>> である。2乗して足す。
    en: The deviations from the mean are <<ds>>. Square and add.
    work: $$<<[d^2 for d in ds]:sum>> = <<ss>>$$
  - ja: 5 で割って平方根をとると <<answer>> g である。これが、平均値からの離れ方の目安になる。
    en: Dividing by 5 and taking the root gives <<answer>> g, a typical distance from the mean.
    work: $$\sqrt{<<ss>> / (6 - 1)} = <<answer>>$$
