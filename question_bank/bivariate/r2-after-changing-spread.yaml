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
    why: {ja: 傾きと残差平方和が同じでも、回帰平方和は $x$ の散らばりとともに変わる。, en: 'Even with the same slope and residuals, the regression sum of squares changes with the spread of $x$.'}
  scale-not-squared:
    value: k * r2 / (k * r2 + res)
    why: {ja: 回帰平方和に標準偏差の比をそのまま掛けている。掛けるのはその2乗である。, en: The regression sum of squares takes the square of the ratio of standard deviations.}
  wrong-denominator:
    value: reg
    why: {ja: 総平方和を 1 回目のままにしている。回帰平方和が変われば総平方和も変わる。, en: This keeps the first run's total. The total changes with the regression sum of squares.}
  ratio-inverted:
    value: r2 / (r2 + k^2 * res)
    why: {ja: 標準偏差の比が逆である。$x$ が広く散らばるほど決定係数は大きい。, en: The ratio of standard deviations is inverted. A wider spread of $x$ raises R-squared.}
  r-for-r2:
    value: sqrt(new)
    why: {ja: これは 2 回目の相関係数の絶対値である。, en: That is the size of the second run's correlation.}
  sums-of-squares-confused:
    value: 1 - new
    why: {ja: これは残差平方和の割合である。, en: That is the residual share.}
  extra-square:
    value: k^2 * r2^2 / (k^2 * r2^2 + 1 - r2^2)
    why: {ja: <<r2>> を相関係数とみなして2乗している。, en: This squares <<r2>> as if it were a correlation.}
  dependence-overlooked:
    value: 1 - res / k^2
    why: {ja: 総平方和の全体に分散の比を掛けている。変わるのは回帰平方和の部分だけである。, en: This scales the whole total by the ratio of variances. Only its regression part changes.}
solution:
  ja: |
    1 回目の総平方和を 1 とすると、回帰平方和は <<r2>>、残差平方和は <<res>> である。回帰平方和は $b^2 S_{xx}$ で、$x$ の分散に比例するから、2 回目は
    $$<<r2>> \times (<<s2>>/<<s1>>)^2 = <<reg:.4f>>$$
    残差平方和は変わらず、総平方和は 2 つの和なので
    $$R^2 = \frac{<<reg:.4f>>}{<<reg:.4f>> + <<res>>} = <<answer>>$$
    傾きも残差の大きさも同じなのに、$x$ の散らばりが<<"広い" if k > 1 else "狭い">>だけで決定係数は<<"上がる" if k > 1 else "下がる">>。
  en: |
    Take the first run's total sum of squares as 1, so the regression has <<r2>> and the residuals <<res>>. The regression sum, $b^2 S_{xx}$, is proportional to the variance of $x$, so in the second run it is
    $$<<r2>> \times (<<s2>>/<<s1>>)^2 = <<reg:.4f>>$$
    The residual sum is unchanged and the total is the two together, so
    $$R^2 = \frac{<<reg:.4f>>}{<<reg:.4f>> + <<res>>} = <<answer>>$$
    With the same slope and residual scatter, a <<"wider" if k > 1 else "narrower">> spread of $x$ alone <<"raises" if k > 1 else "lowers">> R-squared.
