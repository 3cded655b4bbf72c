topic: descriptive.standardization
level: 3
terms: [偏差値, z得点]
draw:
  centre: decimal(52.0, 66.0, 0.1)
  spread: choice([6, 7, 8, 12, 13, 14, 15, 16])
given:
  xs: '[round(centre) + integer(6, 26), round(centre) - integer(4, 20)]'
  ts: '[round(50 + 10 * (x - centre) / spread, 1) for x in xs]'
steps:
  z: '[(u - 50) / 10 for u in ts]'
  s: (xs[0] - xs[1]) / (z[0] - z[1])
  m: xs[0] - z[0] * s
require:
  - ts[0] < 76 and ts[1] > 26 and abs(z[0] + z[1]) > 0.3
text:
  ja: ある試験で、<<xs[0]>> 点の人の偏差値は <<ts[0]>>、<<xs[1]>> 点の人の偏差値は <<ts[1]>> であった（架空のデータ）。偏差値は、得点を平均値 50、標準偏差 10 になるように一次変換した値である。この試験の平均点はいくらか。最も適切なものを一つ選べ。
  en: In a test, a mark of <<xs[0]>> has a T-score of <<ts[0]>> and a mark of <<xs[1]>> has <<ts[1]>> (fictitious data). A T-score (hensachi) is a mark rescaled linearly to mean 50 and standard deviation 10. What is the mean mark?
answer: {number: m, digits: 1, range: [0, 100]}
mistakes:
  midrange-for-centre:
    value: mean(xs)
    why:
      ja: 2 人の得点の平均である。2 人は平均点から等しい距離にはいない。
      en: That is the mean of the two marks, which are not equally far from the test's mean.
  not-standardised:
    value: xs[0] - 10 * z[0]
    why:
      ja: 標準偏差を 10 とみて、高いほうの得点から逆算している。
      en: This works back from the higher mark with an SD of 10.
  not-standardised#2:
    value: xs[1] - 10 * z[1]
    why:
      ja: 標準偏差を 10 とみて、低いほうの得点から逆算している。
      en: This works back from the lower mark with an SD of 10.
  sign-reversed:
    value: xs[1] + z[1] * s
    why:
      ja: 低いほうの得点から、平均点と逆の向きに動かしている。
      en: This moves from the lower mark away from the mean.
  ratio-inverted:
    value: xs[0] - z[0] * 100 / s
    why:
      ja: 偏差値 1 あたりの点数を、分子と分母を逆にして求めている。
      en: The marks per T-score point were worked out upside down.
  roles-swapped:
    value: xs[0] + z[1] * s
    why:
      ja: 高いほうの得点から、もう 1 人の偏差の大きさを引いている。
      en: This takes the other person's distance from the mean off the higher mark.
  difference-for-ratio:
    value: 50 * xs[0] / ts[0]
    why:
      ja: 得点が偏差値に比例するとしている。比例するのは差どうしである。
      en: This makes marks proportional to T-scores; only their differences are.
solution:
  ja: |
    z 得点は（偏差値 − 50）÷ 10 で、順に <<z[0]>>、<<z[1]>> である。得点 ＝ 平均点 ＋ z 得点 × 標準偏差 なので、2 人の差から標準偏差は
    $$\frac{<<xs[0]>> - <<xs[1]>>}{<<z[0]>> + <<-z[1]>>} = <<s>>$$
    平均点は $<<xs[0]>> - <<z[0]>> \times <<s>> = <<answer>>$ である。
  en: |
    The z-scores, (T-score − 50) / 10, are <<z[0]>> and <<z[1]>>. A mark is the mean plus z × SD, so the gap between the two gives the SD:
    $$\frac{<<xs[0]>> - <<xs[1]>>}{<<z[0]>> + <<-z[1]>>} = <<s>>$$
    The mean is $<<xs[0]>> - <<z[0]>> \times <<s>> = <<answer>>$.
