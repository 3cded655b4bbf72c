title: {ja: 分散の検定で検出できる標準偏差, en: The SD that a variance test can detect}
topic: testing.variance
level: 3
terms: [母分散の検定, カイ二乗統計量]
given:
  n: integer(8, 20)
  s0: decimal(2.0, 9.0, 0.5)
  power: choice([90, 95])
steps:
  df: n - 1
  point: table_upper(chi2(df), 0.05)
  low: table_upper(chi2(df), power / 100)
  ratio: point / low
text:
  ja: 製品の重さ（g）は、平均が未知の正規分布に従う。標本サイズ <<n>> の無作為標本の不偏分散を用いて、母標準偏差 $\sigma$ についての帰無仮説 $\sigma = <<s0>>$ を、対立仮説 $\sigma > <<s0>>$ に対して有意水準 5% で検定する。帰無仮説を棄却する確率が <<power>>% になるのは、真の $\sigma$ がいくらのときか。最も適切なものを一つ選べ。
  en: A product's weight (g) is normal with unknown mean and SD $\sigma$. The unbiased variance of a random sample of <<n>> is used to test $\sigma = <<s0>>$ against $\sigma > <<s0>>$ at the 5% level. For what true $\sigma$ is the null hypothesis rejected with probability <<power>>%?
answer: {number: s0 * sqrt(ratio), digits: 1, range: [0, inf]}
mistakes:
  stopped-early:
    value: s0 * sqrt(point / df)
    why: '[[標本の標準偏差の棄却限界値である。真の $\sigma$ がこの値では、半分ほどしか棄却されない。|This is the cut-off for the sample SD. A true $\sigma$ of that size is detected only about half the time.]] $<<s0>> \times \sqrt{<<point>>/<<df>>} = <<this>>$'
  beta-for-power:
    value: s0 * sqrt(point / table_upper(chi2(df), 1 - power / 100))
    why: '[[棄却する確率が <<100 - power>>% になる $\sigma$ である。分母には上側 <<power>>% 点を使う。|At this $\sigma$ the chance of rejecting is <<100 - power>>%. Put the upper <<power>>% point in the denominator.]] $<<s0>> \times \sqrt{<<point>>/<<table_upper(chi2(df), 1 - power / 100)>>} = <<this>>$'
  term-dropped:
    value: s0 * sqrt(df / low)
    why: '[[不偏分散が $<<s0>>^2$ を超えるだけで棄却するとしている。分子には上側 5% 点を使う。|This rejects whenever the variance exceeds $<<s0>>^2$. Put the upper 5% point on top.]] $<<s0>> \times \sqrt{<<df>>/<<low>>} = <<this>>$'
  sqrt-forgotten:
    value: s0 * ratio
    why: '[[2 つの点の比は分散の比なので、平方根をとってから掛ける。|The ratio of the points is one of variances, so take its root.]] $<<s0>> \times <<point>>/<<low>> = <<this>>$'
  two-tails-for-one:
    value: s0 * sqrt(table_upper(chi2(df), 0.025) / low)
    why: '[[上側 2.5% 点を使っている。片側検定なので 5% 点を使う。|This uses the upper 2.5% point. One-sided, use the 5% point.]] $<<s0>> \times \sqrt{<<table_upper(chi2(df), 0.025)>>/<<low>>} = <<this>>$'
  variance-for-sd:
    value: s0^2 * ratio
    why: '[[これは母分散である。平方根をとる。|This is the variance. Take its root.]] $<<s0>>^2 \times <<point>>/<<low>> = <<this>>$'
  wrong-table-column:
    value: s0 * sqrt(point / table_upper(chi2(df), 0.975 if power == 95 else 0.95))
    why: '[[見逃す確率 <<100 - power>>% を半分にして表を引いている。<<power / 100>> の列を見る。|The <<100 - power>>% chance of a miss was halved. Read the <<power / 100>> column.]] $<<s0>> \times \sqrt{<<point>>/<<table_upper(chi2(df), 0.975 if power == 95 else 0.95)>>} = <<this>>$'
  wrong-table-column#2:
    value: s0 * sqrt(table_upper(chi2(df), 0.1) / low)
    why: '[[棄却限界値に上側 10% 点を使っている。0.05 の列を見る。|The cut-off uses the upper 10% point. Read the 0.05 column.]] $<<s0>> \times \sqrt{<<table_upper(chi2(df), 0.1)>>/<<low>>} = <<this>>$'
solution:
  - ja: 偏差平方和を $Q$ とすると、$Q$ を真の母分散で割った値が自由度 <<df>> のカイ二乗分布に従う。まず帰無仮説の下で $Q$ の棄却域を決め、次に真の $\sigma$ の下でそこに入る確率を考える。
    en: The sum of squared deviations $Q$, over the true variance, is chi-square on <<df>> degrees of freedom. First fix the region for $Q$ under the null, then consider its probability under the true $\sigma$.
  - ask: '[[$Q$ がいくらを超えたら棄却するか。|Above what $Q$ do we reject?]]'
    ja: <<read_point(chi2(df), 0.05)>>$Q/<<s0>>^2$ がこれを超えたら棄却する。
    en: <<read_point(chi2(df), 0.05)>> We reject when $Q/<<s0>>^2$ exceeds it.
    work: $$Q > <<s0>>^2 \times <<point>>$$
  - ask: '[[その確率が <<power>>% になる条件は何か。|When does that have probability <<power>>%?]]'
    ja: 両辺を $\sigma^2$ で割ると左辺がカイ二乗分布に従うので、右辺が上側 <<power>>% 点に等しければよい。<<read_point(chi2(df), power / 100)>>
    en: Divided by $\sigma^2$, the left side is chi-square, so the right side must be its upper <<power>>% point. <<read_point(chi2(df), power / 100)>>
    work: |
      $$<<s0>>^2 \times <<point>> / \sigma^2 = <<low>>$$
      <<shaded_density(chi2(df), [low], "right")>>
  - ja: $\sigma$ について解く。真の標準偏差がこれより大きければ、検出力は <<power>>% を超える。
    en: Solve for $\sigma$. For any larger SD the power exceeds <<power>>%.
    work: $$\sigma = <<s0>> \times \sqrt{<<point>> / <<low>>} = <<answer>>$$
