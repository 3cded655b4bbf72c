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
  formula: (<<first>> <<second>>)^2 \times <<ratio>>
  equals: need
  pieces:
    first:
      right: <<za>>
      mistakes:
        two-tails-for-one: <<zh>>
    second:
      right: + <<zb>>
      mistakes:
        sign-reversed:
          value: '- <<zb>>'
          why:
            ja: 棄却限界値は 2 つの母平均の間にあるので、両側からの距離を足す。
            en: The critical value lies between the two means, so its distances from them add.
    ratio:
      right: \frac{<<s>>^2}{<<d>>^2}
      mistakes:
        factor-of-two:
          value: \frac{2 \times <<s>>^2}{<<d>>^2}
          why:
            ja: 分散を 2 倍するのは、2 群の平均の差を検定する場合である。
            en: The variance is doubled only when two groups are compared.
        ratio-inverted:
          value: \frac{<<d>>^2}{<<s>>^2}
          why:
            ja: ばらつきが大きいほど、また差が小さいほど、必要な標本は大きい。
            en: More spread, or a smaller difference, needs a larger sample.
solution:
  ja: |
    棄却限界値は <<m0>> より標準誤差の <<za>> 倍（上側 <<pct>>% 点）だけ上にある。検出力が <<power>>% 以上になるには、これが <<m1>> より標準誤差の <<zb>> 倍（上側 <<100 - power>>% 点）以上、下にあればよい。
    $$(<<za>> + <<zb>>) \times \frac{<<s>>}{\sqrt{n}} \le <<d>>$$
    $$n \ge <<answer>> = <<need:.2f>>$$
    切り上げて、標本サイズは約 <<ceil(need)>> 必要である。
  en: |
    The critical value is <<za>> standard errors (the upper <<pct>>% point) above <<m0>>. For <<power>>% power it must be at least <<zb>> standard errors (the upper <<100 - power>>% point) below <<m1>>.
    $$(<<za>> + <<zb>>) \times \frac{<<s>>}{\sqrt{n}} \le <<d>>$$
    $$n \ge <<answer>> = <<need:.2f>>$$
    Rounding up, a sample of about <<ceil(need)>> is needed.
