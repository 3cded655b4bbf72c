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
answer: {number: sqrt(ss / 5), digits: 2, range: [0, inf]}
mistakes:
  n-for-n-minus-1:
    value: sqrt(ss / 6)
    why:
      ja: 偏差平方和を 5 ではなく 6 で割っている。
      en: The sum of squares was divided by 6, not 5.
  absolute-for-squared:
    value: mean([abs(d) for d in ds])
    why:
      ja: これは偏差の絶対値の平均である。
      en: That is the mean absolute deviation.
  term-dropped:
    value: sd(xs)
    why:
      ja: わかっている 4 個だけの標準偏差である。
      en: That is the SD of the four known values alone.
  variance-for-sd:
    value: ss / 5
    why:
      ja: これは分散である。平方根をとる。
      en: That is the variance. Take its root.
  division-forgotten:
    value: sqrt(ss)
    why:
      ja: 偏差平方和を 5 で割らずに平方根をとっている。
      en: The sum of squares was not divided by 5 before the root.
  wrong-n:
    value: sqrt(ss / 3)
    why:
      ja: 4 個のデータとして 3 で割っている。データは 6 個である。
      en: This divides by 3, as if there were four values and not six.
solution:
  ja: |
    最小値と最大値の和は $6 \times <<m>> - <<sum(xs)>> = <<both>>$、差は範囲の <<r>> なので、最小値は $(<<both>> - <<r>>) / 2 = <<low>>$、最大値は <<high>> である。
    偏差は <<ds>> で、偏差平方和は $<<[d^2 for d in ds]:sum>> = <<ss>>$ である。
    $$s = \sqrt{\frac{<<ss>>}{6 - 1}} = <<answer>>$$
  en: |
    The minimum and maximum add up to $6 \times <<m>> - <<sum(xs)>> = <<both>>$ and differ by <<r>>, so they are $(<<both>> - <<r>>) / 2 = <<low>>$ and <<high>>.
    The deviations are <<ds>>, and their squares add up to $<<[d^2 for d in ds]:sum>> = <<ss>>$.
    $$s = \sqrt{\frac{<<ss>>}{6 - 1}} = <<answer>>$$
