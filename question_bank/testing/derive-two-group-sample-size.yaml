title: {ja: 2 群の比較に必要な標本サイズの導出, en: Deriving the sample size for comparing two groups}
topic: testing.errors-power
level: 3
terms: [検出力, 第2種の過誤, 棄却域からの確率計算]
given:
  s: integer(8, 26)
  d: integer(3, 10)
  power: choice([80, 90])
  zb: 0.84 if power == 80 else 1.28
steps:
  need: 2 * (1.645 + zb)^2 * s^2 / d^2
  n: ceil(need)
require:
  - 0.1 < n - need < 0.9 and n < 160
text:
  - ja: 分散 $\sigma^2$ が既知で等しい 2 つの正規母集団から、独立に $n$ 個ずつ無作為抽出する。標本平均の差を $D$、母平均の差を $\delta$ とし、帰無仮説 $\delta = 0$ を対立仮説 $\delta > 0$ に対して有意水準 5% で検定する。
    en: Independent random samples of $n$ each come from two normal populations with the same known variance $\sigma^2$. With $D$ the difference of the sample means and $\delta$ that of the population means, $\delta = 0$ is tested against $\delta > 0$ at 5%.
  - ja: $D$ の分散は $V =$（ア）であり、棄却域は $D > 1.645\sqrt{V}$ となる。標準正規分布の上側 <<100 - power>>% 点を <<zb>> とすると、検出力が <<power>>% 以上になる条件は、$\delta/\sqrt{V}$ が（イ）以上となることである。したがって $\sigma = <<s>>$、$\delta = <<d>>$ のとき、必要な最小の $n$ は（ウ）である。
    en: The variance of $D$ is $V =$ (a), and the rejection region is $D > 1.645\sqrt{V}$. Taking the upper <<100 - power>>% normal point as <<zb>>, the power is at least <<power>>% when $\delta/\sqrt{V}$ is at least (b). So for $\sigma = <<s>>$ and $\delta = <<d>>$ the smallest $n$ is (c).
  - {ja: （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。, en: 'Which combination fills the blanks?'}
answer:
  blanks:
    - text: $2\sigma^2/n$
      mistakes:
        one-variance-only: {ja: $\sigma^2/n$, en: $\sigma^2/n$, why: '[[$\sigma^2/n$ は 1 群の標本平均の分散である。差の分散は 2 群分の和になる。|$\sigma^2/n$ is the variance of one mean. The difference has the sum of both.]]'}
        sds-added: {ja: $4\sigma^2/n$, en: $4\sigma^2/n$, why: '[[標準誤差 $\sigma/\sqrt{n}$ を 2 つ足して 2乗すると $4\sigma^2/n$ になる。足すのは分散である。|Adding two standard errors $\sigma/\sqrt{n}$ and squaring gives $4\sigma^2/n$. Add the variances.]]'}
    - number: 1.645 + zb
      digits: 3
      range: [0, inf]
      mistakes:
        sign-reversed:
          value: 1.645 - zb
          why: '[[$1.645 - <<zb>> = <<this>>$ では、検出力は <<100 - power>>% にしかならない。$\delta$ は棄却限界値より上になければならないので、足す。|At $1.645 - <<zb>> = <<this>>$ the power is only <<100 - power>>%. $\delta$ must lie above the cut-off, so add.]]'
        two-tails-for-one:
          value: 1.96 + zb
          why: '[[$1.96 + <<zb>> = <<this>>$ は両側検定の場合である。片側なので 1.645 を使う。|$1.96 + <<zb>> = <<this>>$ is for two sides. One-sided, use 1.645.]]'
    - number: n
      digits: 0
      range: [1, inf]
      mistakes:
        one-variance-only:
          value: ceil(need / 2)
          why: '[[分散を 1 群分として $<<1.645 + zb>>^2 \times <<s>>^2/<<d>>^2$ を切り上げると <<this>> になる。分散は 2 群分である。|With one group''s variance, $<<1.645 + zb>>^2 \times <<s>>^2/<<d>>^2$ rounds up to <<this>>. Count both groups.]]'
        factor-of-two:
          value: ceil(2 * need)
          why: '[[$2 \times <<need:.2f>>$ を切り上げた <<this>> は、2 群の合計に当たる大きさである。$n$ は 1 群の大きさである。|$2 \times <<need:.2f>>$ rounds up to <<this>>, about the total for both groups. $n$ is the size of one.]]'
        n-rounded-down:
          value: n - 1
          why: '[[<<need:.2f>> を切り捨てた <<this>> では検出力が足りない。切り上げる。|Rounding <<need:.2f>> down to <<this>> leaves too little power. Round up.]]'
solution:
  - ja: $D$ は平均 $\delta$ の正規分布に従う。その分散を $n$ で表し、真の差が $\delta$ のときに棄却域に入る確率の条件を、$n$ についての不等式に直す。
    en: $D$ is normal with mean $\delta$. Write its variance in terms of $n$, then turn the condition on the chance of rejecting into an inequality for $n$.
  - ask: '[[$D$ の分散を $\sigma$ と $n$ で表すとどうなるか。|What is the variance of $D$ in terms of $\sigma$ and $n$?]]'
    ja: 独立な標本平均の差の分散は、それぞれの分散の和である。
    en: The variances of independent means add.
    work: $$V = \sigma^2/n + \sigma^2/n$$
  - ask: '[[検出力の条件を、標準正規分布の点で表すとどうなるか。|How does the condition on power read in normal points?]]'
    ja: 棄却限界値から $\delta$ を引いて $\sqrt{V}$ で割ると、$1.645 - \delta/\sqrt{V}$ になる。その上側確率が <<power>>% 以上になるのは、この値が $-<<zb>>$ 以下のときである。図の横軸は $D/\sqrt{V}$ である。
    en: Subtracting $\delta$ from the cut-off and dividing by $\sqrt{V}$ gives $1.645 - \delta/\sqrt{V}$. The area above it is at least <<power>>% when it is at most $-<<zb>>$. The figure's axis is $D/\sqrt{V}$.
    work: |
      $$\delta/\sqrt{V} \ge 1.645 + <<zb>> = <<1.645 + zb>>$$
      <<two_densities(normal(), normal(1.645 + zb, 1), ["H₀", "H₁"], [1.645], ["right", "left"], ["α", "β"])>>
  - ja: 両辺を 2乗して $V$ を代入し、$n$ について解く。切り上げて、各群 <<n>> 個が必要である。
    en: Square, substitute for $V$ and solve for $n$. Rounding up, each group needs <<n>>.
    work: $$n \ge 2 \times <<1.645 + zb>>^2 \times <<s>>^2/<<d>>^2 = <<need:.2f>>$$
