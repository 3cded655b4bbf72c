title: {ja: 片側 z 検定の検出力, en: Power of a one-sided z test}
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
  margin: point * se
  score: (m0 + margin - m1) / se
  u: round(score, 2)
  tail: table_sf(normal(), abs(u))
  power: table_sf(normal(), score)
require:
  - abs(score - u) < 0.0045  # clear of the edge between two entries of the table
  - 0.15 < power < 0.92 and abs(u) > 0.12
text:
  ja: 電池の持続時間（分）は標準偏差 <<s>>（既知）の正規分布に従う。<<n>> 個を無作為に選び、母平均 $\mu$ について、帰無仮説 $\mu = <<m0>>$ を対立仮説 $\mu > <<m0>>$ に対して有意水準 <<pct>>% で検定する。真の母平均が <<m1>> のとき、検出力はいくらか。最も適切なものを一つ選べ。
  en: Battery life (minutes) is normal with mean $\mu$ and a known standard deviation of <<s>>. A random sample of <<n>> is used to test $\mu = <<m0>>$ against $\mu > <<m0>>$ at the <<pct>>% level. What is the power when the true mean is <<m1>>?
answer:
  number: power
  digits: 2
  range: [0, 1]
mistakes:
  beta-for-power:
    value: 1 - power
    why:
      ja: これは標本平均が棄却域に入らない確率、つまり第2種の過誤の確率 $\beta$ である。検出力は棄却域に入る側の確率である。
      en: This is the chance that the sample mean stays out of the rejection region, the Type II error rate $\beta$. Power is the chance that it falls inside.
      work: $$\beta = 1 - <<power>> = <<this>>$$
  two-tails-for-one:
    value: sf(normal(), table_upper(normal(), pct / 200) - (m1 - m0) / se)
    why:
      ja: 有意水準を両側に分けて、上側 <<pct / 2>>% 点 <<table_upper(normal(), pct / 200)>> で棄却限界値を作ると <<this>> になる。対立仮説は片側なので、<<pct>>% をすべて上側に置く。
      en: Splitting the level between two tails, so that the cut-off uses the upper <<pct / 2>>% point <<table_upper(normal(), pct / 200)>>, gives <<this>>. The alternative is one-sided, so all <<pct>>% goes in the upper tail.
  sd-for-se:
    value: sf(normal(), point - (m1 - m0) / s)
    why:
      ja: 標準誤差 <<se>> の代わりに、電池 1 個の標準偏差 <<s>> を使うと <<this>> になる。検定に使うのは <<n>> 個の平均なので、$\sqrt{<<n>>}$ で割る。
      en: Using one battery's SD, <<s>>, in place of the standard error, <<se>>, gives <<this>>. The test uses the mean of <<n>>, so divide by $\sqrt{<<n>>}$.
  wrong-table-column:
    value: sf(normal(), 1.645 - (m1 - m0) / se)
    why:
      ja: 上側 5% 点 1.645 で棄却限界値を作ると <<this>> になる。有意水準は <<pct>>% なので <<point>> を使う。
      en: A cut-off made with the upper 5% point, 1.645, gives <<this>>. The level is <<pct>>%, so use <<point>>.
  term-dropped:
    value: cdf(normal(), (m1 - m0) / se)
    when: (m1 - m0) / se < 2.5
    why:
      ja: <<this>> は、標本平均が <<m0>> を超える確率である。<<m0>> を超えるだけでは棄却されず、棄却限界値 <<m0 + margin:.2f>> を超える必要がある。
      en: <<this>> is the chance that the sample mean exceeds <<m0>>. That is not enough to reject; it must exceed the cut-off, <<m0 + margin:.2f>>.
  critical-value-dropped:
    value: sf(normal(), 1 - (m1 - m0) / se)
    when: (m1 - m0) / se < 3.5
    why:
      ja: 標準誤差に <<point>> を掛けず、棄却限界値を $<<m0>> + <<se>>$ とすると <<this>> になる。
      en: Taking the cut-off as $<<m0>> + <<se>>$, without multiplying the standard error by <<point>>, gives <<this>>.
  wrong-hypothesis-assumed:
    value: sf(normal(), (m1 - m0) / se)
    when: (m1 - m0) / se < 2.5
    why:
      ja: <<this>> は、母平均が <<m0>> のときに標本平均が <<m1>> を超える確率である。検出力は、母平均が <<m1>> であるとして計算する。
      en: <<this>> is the chance that the sample mean exceeds <<m1>> when the population mean is <<m0>>. Power is worked out with the population mean at <<m1>>.
  wrong-table-column#2:
    value: sf(normal(), 1.28 - (m1 - m0) / se)
    why:
      ja: 上側 10% 点 1.28 で棄却限界値を作ると <<this>> になる。有意水準は <<pct>>% なので <<point>> を使う。
      en: A cut-off made with the upper 10% point, 1.28, gives <<this>>. The level is <<pct>>%, so use <<point>>.
  wrong-region:
    value: abs(0.5 - power)
    why:
      ja: これは真の母平均と棄却限界値の間の面積である。検出力は、棄却限界値より上側の面積である。
      en: This is the area between the true mean and the cut-off. Power is the area above the cut-off.
      work: $$0.5 - <<tail>> = <<this>>$$
solution:
  - ja: 検出力とは、対立仮説が正しいときに帰無仮説を棄却できる確率である。そこで、まず帰無仮説の下で「標本平均がいくつを超えたら棄却するか」を決め、次に真の母平均の下で、それを超える確率を求める。
    en: Power is the chance of rejecting the null hypothesis when the alternative is true. So first use the null to find how large a sample mean rejects; then use the true mean to find the chance of exceeding that.
  - ask: {ja: 標本平均の標準誤差はいくらか。, en: 'What is the standard error of the sample mean?'}
    ja: 標本平均 $\bar{X}$ のばらつき（標準誤差）は、母標準偏差 $\sigma$ を標本サイズ $n$ の平方根で割ったものである。
    en: The spread of the sample mean $\bar{X}$, its standard error, is the population SD $\sigma$ over the root of the sample size $n$.
    work: $$\frac{\sigma}{\sqrt{n}} = \frac{<<s>>}{\sqrt{<<n>>}} = <<se>>$$
  - ask: {ja: 標本平均がいくつを超えたら帰無仮説を棄却するか。, en: 'Above what sample mean is the null rejected?'}
    ja: 対立仮説が「大きい」なので、有意水準 <<pct>>% をすべて上側に置く。<<read_point(normal(), pct / 100)>>棄却限界値 $c$ は、帰無仮説の平均から標準誤差の <<point>> 倍だけ上である。
    en: The alternative is "greater", so the whole <<pct>>% goes in the upper tail. <<read_point(normal(), pct / 100)>> The cut-off $c$ lies <<point>> standard errors above the null mean.
    work: $$c = <<m0>> + <<point>> \times <<se>> = <<m0 + margin:.3f>>$$
  - ask: {ja: 真の母平均を中心に棄却限界値を標準化すると、いくらか。, en: 'What is the cut-off, standardised about the true mean?'}
    ja: 実際の標本平均は <<m1>> を中心に分布する。$c$ を超える確率を表で引けるように、<<m1>> を引いて標準誤差で割り、標準正規分布に従う $Z$ の目盛りに直す。
    en: The sample mean really varies about <<m1>>. To look up the chance of exceeding $c$, subtract <<m1>> and divide by the standard error, which puts $c$ on the scale of the standard normal $Z$.
    work: |
      $$\frac{<<m0 + margin:.3f>> - <<m1>>}{<<se>>} \approx <<u>>$$
      <<two_densities(normal(m0, se^2), normal(m1, se^2), ["H₀", "H₁"], [m0 + margin], ["right", "right"], ["α", "1 − β"], ["c"])>>
  - when: u > 0
    ask: {ja: その値より上側の確率はいくらか。, en: 'What is the area above that value?'}
    ja: <<read_area(u)>>これが検出力で、約 <<answer>> である。母平均が本当に <<m1>> でも、この検定で違いを見つけられるのは 100 回に <<100 * power:.0f>> 回ほどにとどまる。
    en: <<read_area(u)>> That is the power, about <<answer>>. Even if the mean really is <<m1>>, this test finds the difference only about <<100 * power:.0f>> times in 100.
  - when: u < 0
    ask: {ja: その値より上側の確率はいくらか。, en: 'What is the area above that value?'}
    ja: 表には負の値がないので、左右対称であることを使う。<<read_area(u)>><<u>> より下側の確率もこれと同じなので、1 から引けば検出力になる。母平均が本当に <<m1>> なら、100 回に <<100 * power:.0f>> 回ほど違いを見つけられる。
    en: The table has no negative values, so use symmetry. <<read_area(u)>> The area below <<u>> is the same, so subtract it from 1 to get the power. If the mean really is <<m1>>, the test finds the difference about <<100 * power:.0f>> times in 100.
    work: $$P(Z > <<u>>) = 1 - <<tail>> = <<power>> \approx <<answer>>$$
