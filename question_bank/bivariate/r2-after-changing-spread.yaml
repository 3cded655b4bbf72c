title: {ja: 説明変数の散らばりと決定係数, en: R-squared when the predictor spreads differently}
topic: bivariate.r2
level: 3
terms: [決定係数, 変動の分解, 回帰平方和, 残差平方和]
given:
  r2: decimal(0.25, 0.75, 0.01)
  s1: choice([4, 6, 8])
  s2: s1 * choice([0.5, 0.75, 1.25, 1.5, 2])
steps:
  k: s2 / s1
  reg: k^2 * r2
  res: 1 - r2
  new: reg / (reg + res)
require:
  - s2 == round(s2)
text:
  ja: |
    反応温度 $x$ と収量 $y$ の関係を調べる実験を、同じ標本サイズで 2 回行い、それぞれに最小二乗法で切片のある回帰直線を当てはめた（架空のデータ）。$x$ の標準偏差は 1 回目が <<s1>> °C、2 回目が <<s2>> °C で、傾きと残差平方和は 2 回とも同じであった。
    1 回目の決定係数が <<r2>> のとき、2 回目の決定係数はいくらか。最も適切なものを一つ選べ。
  en: |
    An experiment on reaction temperature $x$ and yield $y$ was run twice with the same sample size, and a least-squares line with an intercept was fitted each time (fictitious data). The standard deviation of $x$ was <<s1>> °C in the first run and <<s2>> °C in the second. Both runs gave the same slope and the same residual sum of squares.
    R-squared was <<r2>> in the first run. What was it in the second?
answer: {number: new, digits: 2, range: [0, 1]}
mistakes:
  range-restriction-ignored:
    value: r2
    why:
      ja: <<this>> は 1 回目の値である。傾きと残差平方和が同じでも、回帰平方和は $x$ の散らばりとともに変わる。
      en: <<this>> is the first run's value. Even with the same slope and residuals, the regression sum changes with the spread of $x$.
  scale-not-squared:
    value: k * r2 / (k * r2 + res)
    why:
      ja: 回帰平方和に標準偏差の比をそのまま掛けている。掛けるのはその2乗である。
      en: The regression sum has been multiplied by the ratio of SDs. It takes the square of that.
      work: $$\frac{<<k>> \times <<r2>>}{<<k>> \times <<r2>> + <<res>>} = <<this>>$$
  wrong-denominator:
    value: reg
    why:
      ja: $<<k>>^2 \times <<r2>> = <<this>>$ は、総平方和を 1 回目のままにしている。回帰平方和が変われば総平方和も変わる。
      en: $<<k>>^2 \times <<r2>> = <<this>>$ keeps the first run's total. The total changes with the regression sum.
  ratio-inverted:
    value: r2 / (r2 + k^2 * res)
    why:
      ja: 分散の比で割っている。回帰平方和は $x$ の分散に比例するので、掛ける。
      en: This divides by the ratio of variances. The regression sum is proportional to the variance of $x$, so multiply.
      work: $$\frac{<<r2>> / <<k^2>>}{<<r2>> / <<k^2>> + <<res>>} = <<this>>$$
  r-for-r2:
    value: sqrt(new)
    why:
      ja: $\sqrt{<<new>>} = <<this>>$ は相関係数の絶対値である。決定係数では平方根をとらない。
      en: $\sqrt{<<new>>} = <<this>>$ is the size of the correlation. R-squared takes no root.
  sums-of-squares-confused:
    value: 1 - new
    why:
      ja: $<<res>> / <<reg + res>> = <<this>>$ は残差平方和の割合である。分子は回帰平方和にする。
      en: $<<res>> / <<reg + res>> = <<this>>$ is the residual share. Put the regression sum on top.
  extra-square:
    value: k^2 * r2^2 / (k^2 * r2^2 + 1 - r2^2)
    why:
      ja: <<r2>> を相関係数とみなして2乗している。これはすでに決定係数である。
      en: This squares <<r2>> as if it were a correlation. It is already R-squared.
      work: $$\frac{<<k^2>> \times <<r2^2>>}{<<k^2>> \times <<r2^2>> + <<1 - r2^2>>} = <<this>>$$
  dependence-overlooked:
    value: 1 - res / k^2
    why:
      ja: 総平方和の全体に分散の比を掛けると $1 - <<res>> / <<k^2>> = <<this>>$ になる。変わるのは回帰平方和の部分だけである。
      en: Scaling the whole total gives $1 - <<res>> / <<k^2>> = <<this>>$. Only its regression part changes.
solution:
  - ja: 決定係数は、回帰平方和 ÷（回帰平方和 + 残差平方和）である。比だけが問題なので、1 回目の総平方和を 1 とおき、2 つの平方和がどう変わるかを追う。
    en: R-squared is regression ÷ (regression + residual). Only the ratio matters, so call the first run's total 1 and follow what happens to each sum of squares.
  - ask: {ja: 2 回目の回帰平方和はいくらになるか。, en: 'What does the regression sum become?'}
    ja: 1 回目の回帰平方和は <<r2>>、残差平方和は <<res>> である。回帰平方和は「傾きの2乗 × $x$ の偏差平方和」なので、$x$ の分散に比例する。2 回目の値は次のとおりである。
    en: In the first run the regression has <<r2>> and the residuals <<res>>. The regression sum is the squared slope times the sum of squares of $x$, so it is proportional to the variance of $x$. In the second run it is
    work: $$<<r2>> \times (<<s2>>/<<s1>>)^2 = <<reg:.4f>>$$
  - ja: 残差平方和は同じである。傾きも残差も同じなのに、$x$ の散らばりが<<"広い" if k > 1 else "狭い">>だけで決定係数は<<"上がる" if k > 1 else "下がる">>。
    en: The residual sum is unchanged. With the same slope and residuals, a <<"wider" if k > 1 else "narrower">> spread of $x$ alone <<"raises" if k > 1 else "lowers">> R-squared.
    work: $$R^2 = \frac{<<reg:.4f>>}{<<reg:.4f>> + <<res>>} = <<answer>>$$
