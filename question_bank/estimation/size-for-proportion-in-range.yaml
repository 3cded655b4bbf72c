topic: estimation.sample-size
level: 2
terms: [標本サイズ, 切り上げ, 比率0.5での見積り]
given:
  lo: integer(10, 70, 5)
  hi: lo + choice([10, 15, 20])
  width: integer(4, 12)
  level: choice([90, 95, 99])
steps:
  z: '[1.645, 1.96, 2.58][index([90, 95, 99], level)]'  # as the question states it, so no other value is fair
  p: min(max(50, lo), hi) / 100
  far: (lo if 50 - lo > hi - 50 else hi) / 100
  mid: (lo + hi) / 200
  d: width / 200
  need: z^2 * p * (1 - p) / d^2
text:
  ja: 大きな母集団の比率は <<lo>>% 以上 <<hi>>% 以下と分かっている。比率がこの範囲のどの値でも、正規近似による <<level>>% 信頼区間の幅（上限 − 下限）が <<width>> ポイント以下になるようにしたい。標準正規分布の上側 <<(100 - level) / 2>>% 点を <<z>> とすると、必要な最小の標本サイズはいくらか。最も適切なものを一つ選べ。
  en: A proportion in a large population is known to be from <<lo>>% to <<hi>>%. Wherever it lies in that range, the width (upper less lower limit) of the normal-approximation <<level>>% confidence interval must be at most <<width>> percentage points. Using <<z>> as the standard normal's upper <<(100 - level) / 2>>% point, what is the smallest sample size?
answer:
  number: ceil(z^2 * p * (1 - p) / d^2)  # `need`, kept to four digits, could land one short
  digits: 0
  range: [1, inf]
mistakes:
  n-rounded-down: floor(need)
  half-width-for-width: ceil(need / 4)
  wrong-proportion-in-se:
    value: ceil(z^2 / 4 / d^2)
    when: p != 0.5
    why:
      ja: 0.5 は範囲の外なので、これは必要以上に大きい。
      en: 0.5 is outside the range, so this is more than is needed.
  wrong-proportion-in-se#2:
    value: ceil(z^2 * far * (1 - far) / d^2)
    why:
      ja: 0.5 から最も遠い値を使っている。幅が最大になるのは 0.5 に最も近い値である。
      en: This uses the value furthest from 0.5. The nearest gives the widest interval.
  wrong-proportion-in-se#3:
    value: ceil(z^2 * mid * (1 - mid) / d^2)
    why:
      ja: 範囲の中央の値では、それより 0.5 に近い比率のときに足りない。
      en: The middle of the range is not enough for proportions nearer 0.5.
  square-forgotten:
    value: ceil(need / z)
    why:
      ja: <<z>> を2乗していない。
      en: <<z>> has not been squared.
  failure-factor-dropped: ceil(need / (1 - p))
  factor-of-two:
    value: ceil(2 * need)
    why:
      ja: 半幅を使った時点で両側は考慮済みなので、さらに 2 倍しない。
      en: The half-width already allows for both sides, so do not double the result.
  sd-for-variance:
    value: ceil(z^2 * sqrt(p * (1 - p)) / d^2)
    why:
      ja: 分散 $p(1 - p)$ の代わりに、その平方根を使っている。
      en: This uses the root of $p(1 - p)$ in place of the variance itself.
solution:
  ja: |
    $p(1 - p)$ は $p$ が 0.5 に近いほど大きいので、範囲内で最も不利な $p = <<p>>$ で見積もる。半幅は <<d>> だから、$z\sqrt{p(1 - p)/n} \le <<d>>$ を解いて
    $$n \ge \frac{<<z>>^2 \times <<p>> \times <<1 - p>>}{<<d>>^2} = <<need:.2f>>$$
    これを満たす最小の整数は <<answer>> である（端数は切り上げる）。
  en: |
    $p(1 - p)$ grows towards 0.5, so the worst case in the range is $p = <<p>>$. The half-width is <<d>>; solving $z\sqrt{p(1 - p)/n} \le <<d>>$ gives
    $$n \ge \frac{<<z>>^2 \times <<p>> \times <<1 - p>>}{<<d>>^2} = <<need:.2f>>$$
    The smallest whole number that meets this is <<answer>> (round up).
