topic: testing.errors-power
level: 3
terms: [検出力, 棄却域からの確率計算]
given:
  m0: integer(100, 300, 10)
  n: choice([9, 16, 25, 36, 64])
  s: integer(6, 24, 2)
  m1: m0 + round(decimal(1.2, 3.0, 0.1) * s / sqrt(n))
  pct: choice([1, 2.5])
steps:
  se: s / sqrt(n)
  point: table_upper(normal(), pct / 100)
  d: (m1 - m0) / se
  score: point - d
  u: round(score, 2)
  power: table_sf(normal(), score)
require:
  - abs(score - u) < 0.0045  # clear of the edge between two entries of the table
  - 0.15 < power < 0.92 and abs(u) > 0.12
text:
  ja: 電池の持続時間（分）は標準偏差 <<s>>（既知）の正規分布に従う。<<n>> 個を無作為に選び、帰無仮説 $\mu = <<m0>>$ を対立仮説 $\mu > <<m0>>$ に対して有意水準 <<pct>>% で検定する。真の母平均が <<m1>> のとき、検出力はいくらか。最も適切なものを一つ選べ。
  en: Battery life (minutes) is normal with a known standard deviation of <<s>>. A random sample of <<n>> is used to test $\mu = <<m0>>$ against $\mu > <<m0>>$ at the <<pct>>% level. What is the power when the true mean is <<m1>>?
answer:
  number: power
  digits: 2
  range: [0, 1]
mistakes:
  beta-for-power: 1 - power
  two-tails-for-one: sf(normal(), upper(normal(), pct / 200) - d)
  sd-for-se: sf(normal(), point - (m1 - m0) / s)
  wrong-table-column:
    value: sf(normal(), 1.645 - d)
    why:
      ja: 上側 5% 点 1.645 を使っている。上側 <<pct>>% 点は <<point>> である。
      en: This uses the upper 5% point, 1.645. The upper <<pct>>% point is <<point>>.
  term-dropped:
    value: cdf(normal(), d)
    when: d < 2.5
    why:
      ja: 棄却限界値ではなく、<<m0>> を標本平均が超える確率を求めている。
      en: That is the chance that the sample mean exceeds <<m0>>, not the critical value.
  critical-value-dropped:
    value: sf(normal(), 1 - d)
    when: d < 3.5
    why:
      ja: 棄却限界値を求めるとき、標準誤差に <<point>> を掛けていない。
      en: The standard error was not multiplied by <<point>> in the critical value.
  wrong-hypothesis-assumed:
    value: sf(normal(), d)
    when: d < 2.5
    why:
      ja: これは帰無仮説の下で標本平均が <<m1>> を超える確率である。
      en: That is the chance, under the null, that the sample mean exceeds <<m1>>.
solution:
  ja: |
    標準誤差は $<<s>>/\sqrt{<<n>>} = <<se>>$、上側 <<pct>>% 点は <<point>> なので、棄却域は $\bar{x} > <<m0>> + <<point>> \times <<se>>$ である。この境界を、真の母平均 <<m1>> を中心として標準化する。
    $$<<point>> - \frac{<<m1>> - <<m0>>}{<<se>>} = <<point>> - <<d>> \approx <<u>>$$
    正規分布表より $P(Z > <<u>>) = <<power>>$ である。このずれを検出できる確率は約 <<answer>> である。
  en: |
    The standard error is $<<s>>/\sqrt{<<n>>} = <<se>>$ and the upper <<pct>>% point is <<point>>, so we reject when $\bar{x} > <<m0>> + <<point>> \times <<se>>$. Standardise this boundary about the true mean, <<m1>>.
    $$<<point>> - \frac{<<m1>> - <<m0>>}{<<se>>} = <<point>> - <<d>> \approx <<u>>$$
    From the normal table $P(Z > <<u>>) = <<power>>$. The shift is detected with probability about <<answer>>.
