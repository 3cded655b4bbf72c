title: {ja: 母平均の推定に必要な標本サイズ, en: Sample size for a mean}
topic: estimation.sample-size
level: 1
terms: [標本サイズ, 切り上げ]
given:
  v: integer(40, 300, 5)
  d: choice([1.5, 2.5, 2, 3, 4])
  level: choice([90, 95, 99])
steps:
  z: '[1.645, 1.96, 2.58][index([90, 95, 99], level)]'  # as the question states it, so no other value is fair
  need: z^2 * v / d^2
require:
  - 15 < need < 250 and 0.1 < need - floor(need) < 0.9
text:
  ja: ある製品の重さ（g）は分散 <<v>> の正規分布に従う（架空の設定）。標本平均と母平均の差の絶対値が <<d>> g 以下となる確率を <<level>>% 以上にしたい。標準正規分布の上側 <<(100 - level) / 2>>% 点を <<z>> とすると、必要な最小の標本サイズはいくらか。最も適切なものを一つ選べ。
  en: A product's weight (g) is normal with variance <<v>> (a fictitious setting). The sample mean must be within <<d>> g of the population mean with probability at least <<level>>%. Using <<z>> as the standard normal's upper <<(100 - level) / 2>>% point, what is the smallest sample size?
answer:
  number: ceil(need)
  digits: 0
  range: [1, inf]
mistakes:
  square-forgotten#2:
    value: ceil(z^2 * v / d)
    why:
      ja: <<d>> を2乗し忘れると $<<z>>^2 \times <<v>>/<<d>> = <<z^2 * v / d:.2f>>$ で、切り上げて <<this>> になる。
      en: Without squaring <<d>>, $<<z>>^2 \times <<v>>/<<d>> = <<z^2 * v / d:.2f>>$, which rounds up to <<this>>.
  n-rounded-down:
    value: floor(need)
    why:
      ja: <<need:.2f>> を切り捨てた <<this>> では条件にわずかに届かない。切り上げる。
      en: Rounding <<need:.2f>> down to <<this>> falls just short. Round up.
  square-forgotten:
    value: ceil(need / z)
    why:
      ja: <<z>> を2乗し忘れると $<<z>> \times <<v>>/<<d>>^2 = <<need / z:.2f>>$ で、切り上げて <<this>> になる。
      en: Without squaring <<z>>, $<<z>> \times <<v>>/<<d>>^2 = <<need / z:.2f>>$, which rounds up to <<this>>.
  critical-value-dropped:
    value: ceil(v / d^2)
    why:
      ja: 標準誤差そのものを <<d>> 以下にすると、$<<v>>/<<d>>^2$ を切り上げて <<this>> になる。<<d>> 以下にするのは標準誤差の <<z>> 倍である。
      en: Keeping one standard error within <<d>> needs $<<v>>/<<d>>^2$, rounded up to <<this>>. It is <<z>> standard errors that must fit.
  half-width-for-width:
    value: ceil(4 * need)
    why:
      ja: <<d>> g を幅全体とみると、$<<z>>^2 \times <<v>>/<<d / 2>>^2$ を切り上げて <<this>> になる。<<d>> g は片側の誤差である。
      en: Taking <<d>> g as the full width gives $<<z>>^2 \times <<v>>/<<d / 2>>^2$, rounded up to <<this>>. It is the error on one side.
  half-width-for-width#2:
    value: ceil(need / 4)
    why:
      ja: 幅全体 <<2 * d>> g で割ると、$<<z>>^2 \times <<v>>/<<2 * d>>^2$ を切り上げて <<this>> になる。片側の誤差 <<d>> g を使う。
      en: The full width gives $<<z>>^2 \times <<v>>/<<2 * d>>^2$, rounded up to <<this>>. Use the error on one side, <<d>> g.
  factor-of-two:
    value: ceil(2 * need)
    why:
      ja: 両側だからと $2 \times <<need:.2f>>$ を切り上げると <<this>> になる。<<z>> がすでに両側を見込んだ点である。
      en: Doubling for two sides gives $2 \times <<need:.2f>>$, rounded up to <<this>>. The point <<z>> already allows for both.
  variance-for-sd:
    value: ceil(need * v)
    why:
      ja: <<v>> を標準偏差とみると、$<<z>>^2 \times <<v>>^2/<<d>>^2$ を切り上げて <<this>> になる。<<v>> は分散なので2乗しない。
      en: Taking <<v>> as the SD gives $<<z>>^2 \times <<v>>^2/<<d>>^2$, rounded up to <<this>>. It is already a variance.
solution:
  - ja: 標本平均の誤差は、確率 <<level>>% で標準誤差の <<z>> 倍以内に収まる。これが許される誤差以下になる標本サイズ $n$ を求める。
    en: With probability <<level>>%, the mean's error is within <<z>> standard errors. Find the sample size $n$ that brings this within the allowed error.
  - ask: {ja: 条件を不等式で書くとどうなるか。, en: 'What inequality must hold?'}
    ja: 標準誤差は、分散を $n$ で割った値の平方根である。
    en: The standard error is the root of the variance over $n$.
    work: $$<<z>> \times \sqrt{<<v>>/n} \le <<d>>$$
  - ask: {ja: n について解くとどうなるか。, en: 'What does that say about n?'}
    ja: 両辺を2乗して、$n$ について解く。
    en: Square both sides and solve for $n$.
    work: $$n \ge \frac{<<z>>^2 \times <<v>>}{<<d>>^2} = <<need:.2f>>$$
  - ja: 切り捨てると条件を満たさないので、切り上げて <<answer>> 個とする。
    en: Rounding down would fall short, so round up to <<answer>>.
