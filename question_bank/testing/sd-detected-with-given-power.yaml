topic: testing.variance
level: 3
terms: [母分散の検定, カイ二乗統計量]
words:
  work: $$\sigma = <<s0>> \times \sqrt{\frac{<<point>>}{<<low>>}} = <<s0>> \times \sqrt{<<ratio>>} = <<s0 * sqrt(ratio):.1f>>$$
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
    why:
      ja: これは標本の標準偏差の棄却限界値である。真の $\sigma$ がこの値では、半分ほどしか棄却されない。
      en: That is the critical value of the sample SD. A true $\sigma$ of that size is detected only about half the time.
  beta-for-power:
    value: s0 * sqrt(point / table_upper(chi2(df), 1 - power / 100))
    why:
      ja: これは棄却する確率が <<100 - power>>% になる $\sigma$ である。
      en: At that $\sigma$ the chance of rejecting is <<100 - power>>%.
  term-dropped:
    value: s0 * sqrt(df / low)
    why:
      ja: 不偏分散が $<<s0>>^2$ を超えるだけで棄却するとしている。棄却限界値は上側 5% 点で決まる。
      en: This rejects whenever the unbiased variance exceeds $<<s0>>^2$. The upper 5% point sets the critical value.
  sqrt-forgotten:
    value: s0 * ratio
    why:
      ja: 2 つのパーセント点の比は分散の比である。標準偏差には、その平方根を掛ける。
      en: The ratio of the two points is a ratio of variances. Multiply the SD by its root.
  two-tails-for-one: s0 * sqrt(table_upper(chi2(df), 0.025) / low)
  variance-for-sd:
    value: s0^2 * ratio
    why:
      ja: これは母分散 $\sigma^2$ である。
      en: That is the variance $\sigma^2$.
  wrong-table-column:
    value: s0 * sqrt(point / table_upper(chi2(df), 0.975 if power == 95 else 0.95))
    why:
      ja: 棄却しない確率 <<100 - power>>% を半分にして表を引いている。
      en: The <<100 - power>>% chance of not rejecting was halved before the table was read.
solution:
  ja: |
    偏差平方和を $Q = (n - 1)s^2$ とする。自由度 <<df>> のカイ二乗分布の上側 5% 点は <<point>> なので、$Q > <<s0>>^2 \times <<point>>$ のとき棄却する。
    真の値が $\sigma$ のとき、この分布に従うのは $Q/\sigma^2$ である。棄却する確率が <<power>>% になるのは、$<<s0>>^2 \times <<point>>/\sigma^2$ が上側 <<power>>% 点 <<low>> に等しいときだから
    <<work>>
    $\sigma$ がこれより大きければ、検出力は <<power>>% を超える。
  en: |
    Let $Q = (n - 1)s^2$. The upper 5% point of chi-square on <<df>> degrees of freedom is <<point>>, so we reject when $Q > <<s0>>^2 \times <<point>>$.
    When the true SD is $\sigma$, it is $Q/\sigma^2$ that has this distribution. The chance of rejecting is <<power>>% when $<<s0>>^2 \times <<point>>/\sigma^2$ equals the upper <<power>>% point, <<low>>.
    <<work>>
    For any larger $\sigma$ the power exceeds <<power>>%.
