title: {ja: 検出力から決める標本サイズの式, en: The sample size for a given power}
topic: testing.errors-power
level: 3
terms: [検出力, 第2種の過誤]
given:
  m0: integer(100, 300, 10)
  s: integer(8, 25)
  m1: m0 + integer(2, 7)
  pct: choice([1, 5])
  power: choice([80, 90])
steps:
  za: table_upper(normal(), pct / 100)
  zh: table_upper(normal(), pct / 200)
  zb: 0.84 if power == 80 else 1.28
  d: m1 - m0
  need: (za + zb)^2 * s^2 / d^2
text:
  ja: 標準偏差 <<s>>（既知）の正規母集団について、帰無仮説 $\mu = <<m0>>$ を対立仮説 $\mu > <<m0>>$ に対して有意水準 <<pct>>% で検定する。$\mu = <<m1>>$ のときの検出力を <<power>>% 以上にしたい。切り上げると必要な最小の標本サイズになる式として、最も適切なものを一つ選べ。
  en: For a normal population with known standard deviation <<s>>, $\mu = <<m0>>$ is tested against $\mu > <<m0>>$ at the <<pct>>% level. The power at $\mu = <<m1>>$ must be at least <<power>>%. Which expression, rounded up, is the smallest sample size that will do?
answer:
  formula: (<<points>>)^2 \times <<ratio>>
  equals: need
  pieces:
    points:
      right: <<za>> + <<zb>>
      mistakes:
        two-tails-for-one:
          value: <<zh>> + <<zb>>
          why: '[[<<zh>> は両側検定に使う上側 <<pct / 2>>% 点である。片側なので <<za>> を使う。|<<zh>> is the upper <<pct / 2>>% point, for two sides. One-sided, use <<za>>.]]'
        sign-reversed:
          value: <<za>> - <<zb>>
          why: '[[<<zb>> を引いている。棄却限界値は 2 つの母平均の間にあるので、両方からの距離を足す。|<<zb>> is subtracted. The cut-off lies between the two means, so its distances from them add.]]'
        sign-reversed#2:
          value: <<zh>> - <<zb>>
          why: "[[両側検定の <<zh>> を使い、さらに <<zb>> を引いている。片側の <<za>> を使い、2 つの距離を足す。|This uses the two-sided <<zh>> and subtracts <<zb>>. Use the one-sided <<za>>, and add the two distances.]]"
    ratio:
      right: \frac{<<s>>^2}{<<d>>^2}
      mistakes:
        ratio-inverted:
          value: \frac{<<d>>^2}{<<s>>^2}
          why: '[[分数が逆である。ばらつき <<s>> が大きいほど、差 <<d>> が小さいほど、大きな標本が必要になる。|The fraction is upside down. More spread (<<s>>) or a smaller gap (<<d>>) needs a larger sample.]]'
solution:
  - ja: 棄却限界値の位置を、帰無仮説の平均からと、真の平均からの 2 通りに、標準誤差を単位として測る。2 つの距離の和が平均の差に収まるように、標本サイズ $n$ を決める。
    en: Measure the cut-off in standard errors twice, from the null mean and from the true mean. Choose the sample size $n$ so that the two distances fit within the gap between the means.
  - ask: '[[棄却限界値は、<<m0>> より標準誤差の何倍上か。|How many standard errors above <<m0>> is the cut-off?]]'
    ja: 片側 <<pct>>% の点である。<<read_point(normal(), pct / 100)>>
    en: It cuts off <<pct>>% on one side. <<read_point(normal(), pct / 100)>>
  - ask: '[[棄却限界値は、<<m1>> より標準誤差の何倍下にあればよいか。|How many standard errors below <<m1>> must it be?]]'
    ja: 見逃す確率を <<100 - power>>% にしたいので、上側確率が <<1 - power / 100>> に最も近い点を探す。<<read_area(zb)>>左右対称なので、<<zb>> 倍だけ下にあればよい。
    en: The chance of a miss is to be <<100 - power>>%, so find the point whose tail is nearest <<1 - power / 100>>. <<read_area(zb)>> By symmetry it must be <<zb>> below.
    work: <<two_densities(normal(m0, s^2 / need), normal(m1, s^2 / need), ["H₀", "H₁"], [round(m0 + za * s / sqrt(need), 1)], ["right", "left"], ["α", "β"])>>
  - ja: 標準誤差は $<<s>>/\sqrt{n}$、平均の差は <<d>> である。不等式を $n$ について解いて切り上げると、必要な標本サイズは約 <<ceil(need)>> である。
    en: The standard error is $<<s>>/\sqrt{n}$ and the gap is <<d>>. Solve for $n$ and round up; about <<ceil(need)>> are needed.
    work: |
      $$(<<za>> + <<zb>>) \times \frac{<<s>>}{\sqrt{n}} \le <<d>>$$
      $$n \ge <<answer>> = <<need:.2f>>$$
