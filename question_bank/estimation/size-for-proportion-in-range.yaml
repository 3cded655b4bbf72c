title: {ja: 比率の範囲が分かるときの標本サイズ, en: Sample size for a proportion in a known range}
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
  n-rounded-down:
    value: floor(need)
    why:
      ja: <<need:.2f>> を切り捨てた <<this>> では、幅が条件をわずかに超える。切り上げる。
      en: Rounding <<need:.2f>> down to <<this>> leaves the interval slightly too wide. Round up.
  half-width-for-width:
    value: ceil(need / 4)
    why:
      ja: 幅全体で割ると、$<<z>>^2 \times <<p * (1 - p)>>/<<2 * d>>^2$ を切り上げて <<this>> になる。幅の半分 <<d>> を使う。
      en: The full width gives $<<z>>^2 \times <<p * (1 - p)>>/<<2 * d>>^2$, rounded up to <<this>>. Use the half-width, <<d>>.
  wrong-proportion-in-se:
    value: ceil(z^2 / 4 / d^2)
    when: p != 0.5
    why:
      ja: 比率を 0.5 とすると、$<<z>>^2 \times 0.25/<<d>>^2$ を切り上げて <<this>> になる。0.5 は範囲の外なので、<<p>> で足りる。
      en: A proportion of 0.5 gives $<<z>>^2 \times 0.25/<<d>>^2$, rounded up to <<this>>. That is outside the range, so <<p>> is enough.
  wrong-proportion-in-se#2:
    value: ceil(z^2 * far * (1 - far) / d^2)
    why:
      ja: 比率を <<far>> とすると、$<<z>>^2 \times <<far * (1 - far)>>/<<d>>^2$ を切り上げて <<this>> になる。幅が最大になるのは 0.5 に最も近い値である。
      en: A proportion of <<far>> gives $<<z>>^2 \times <<far * (1 - far)>>/<<d>>^2$, rounded up to <<this>>. The value nearest 0.5 is the worst case.
  wrong-proportion-in-se#3:
    value: ceil(z^2 * mid * (1 - mid) / d^2)
    why:
      ja: 範囲の中央 <<mid>> を使うと、$<<z>>^2 \times <<mid * (1 - mid)>>/<<d>>^2$ を切り上げて <<this>> になる。比率が <<p>> のときに足りない。
      en: The middle, <<mid>>, gives $<<z>>^2 \times <<mid * (1 - mid)>>/<<d>>^2$, rounded up to <<this>>. That is too few at <<p>>.
  square-forgotten:
    value: ceil(need / z)
    why:
      ja: <<z>> を2乗し忘れると、$<<z>> \times <<p * (1 - p)>>/<<d>>^2$ を切り上げて <<this>> になる。
      en: Without squaring <<z>>, $<<z>> \times <<p * (1 - p)>>/<<d>>^2$ rounds up to <<this>>.
  failure-factor-dropped:
    value: ceil(need / (1 - p))
    why:
      ja: $1 - p$ を掛け忘れると、$<<z>>^2 \times <<p>>/<<d>>^2$ を切り上げて <<this>> になる。
      en: Without the factor $1 - p$, $<<z>>^2 \times <<p>>/<<d>>^2$ rounds up to <<this>>.
  factor-of-two:
    value: ceil(2 * need)
    why:
      ja: 両側だからと $2 \times <<need:.2f>>$ を切り上げると <<this>> になる。幅の半分を使った時点で、両側は見込んである。
      en: Doubling for two sides gives $2 \times <<need:.2f>>$, rounded up to <<this>>. The half-width already allows for both.
  sd-for-variance:
    value: ceil(z^2 * sqrt(p * (1 - p)) / d^2)
    why:
      ja: 根号を残すと、$<<z>>^2 \times \sqrt{<<p * (1 - p)>>}/<<d>>^2$ を切り上げて <<this>> になる。両辺を2乗すれば根号は外れる。
      en: Keeping the root gives $<<z>>^2 \times \sqrt{<<p * (1 - p)>>}/<<d>>^2$, rounded up to <<this>>. Squaring both sides removes it.
solution:
  - ja: 比率を $p$、標本サイズを $n$ とすると、幅の半分は $<<z>>\sqrt{p(1 - p)/n}$ である。範囲の中で幅が最も広くなる $p$ で条件を満たせば、ほかの $p$ でも満たされる。
    en: For proportion $p$ and sample size $n$, the half-width is $<<z>>\sqrt{p(1 - p)/n}$. Meeting the condition at the worst $p$ in the range meets it everywhere.
  - ask: {ja: どの比率で見積もるか。, en: 'Which proportion is the worst case?'}
    ja: $p(1 - p)$ は 0.5 を頂点とする山形なので、範囲の中で 0.5 に最も近い $p = <<p>>$ を使う。
    en: $p(1 - p)$ peaks at 0.5, so take the value in the range nearest to it, $p = <<p>>$.
    work: <<density([i / 20 for i in range(21)], [i / 20 * (1 - i / 20) for i in range(21)], shade=[lo / 100, hi / 100], x_label="p", y_label="p(1 − p)")>>
  - ask: {ja: 条件を n について解くとどうなるか。, en: 'What does the condition say about n?'}
    ja: 幅 <<width>> ポイントの半分は、比率で <<d>> である。$<<z>>\sqrt{p(1 - p)/n} \le <<d>>$ の両辺を2乗して解く。
    en: Half of <<width>> points is <<d>> as a proportion. Square both sides of $<<z>>\sqrt{p(1 - p)/n} \le <<d>>$ and solve.
    work: $$n \ge \frac{<<z>>^2 \times <<p>> \times <<1 - p>>}{<<d>>^2} = <<need:.2f>>$$
  - ja: これを満たす最小の整数は <<answer>> である（端数は切り上げる）。
    en: The smallest whole number that meets this is <<answer>> (round up).
