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
      ja: $\sqrt{n}$ について解いた式を2乗するとき、許容誤差 <<d>> を2乗していない。
      en: The margin <<d>> was not squared along with the rest.
  n-rounded-down: floor(need)
  square-forgotten:
    value: ceil(need / z)
    why:
      ja: <<z>> を2乗していない。
      en: <<z>> has not been squared.
  critical-value-dropped: ceil(v / d^2)
  half-width-for-width:
    value: ceil(4 * need)
    why:
      ja: <<d>> g を区間の幅全体とみなしている。これは半幅にあたる。
      en: This takes <<d>> g as the full width; it is the half-width.
  half-width-for-width#2:
    value: ceil(need / 4)
    why:
      ja: 半幅の位置に、幅全体 <<2 * d>> g を入れている。
      en: The full width, <<2 * d>> g, was put where the half-width belongs.
  factor-of-two:
    value: ceil(2 * need)
    why:
      ja: <<z>> は両側を考慮した点なので、さらに 2 倍しない。
      en: <<z>> already allows for both sides, so do not double the result.
solution:
  ja: |
    標本平均の標準誤差は $\sigma/\sqrt{n}$ なので、条件は $<<z>>\sigma/\sqrt{n} \le <<d>>$ である。
    $$n \ge \frac{<<z>>^2 \times <<v>>}{<<d>>^2} = <<need:.2f>>$$
    切り捨てると条件を満たさないので、切り上げて <<answer>> とする。
  en: |
    The mean has standard error $\sigma/\sqrt{n}$, so we need $<<z>>\sigma/\sqrt{n} \le <<d>>$.
    $$n \ge \frac{<<z>>^2 \times <<v>>}{<<d>>^2} = <<need:.2f>>$$
    Rounding down would fall short, so round up to <<answer>>.
