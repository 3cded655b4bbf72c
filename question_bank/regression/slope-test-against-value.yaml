topic: regression.coefficient-test
level: 2
terms: [回帰直線の傾きの推定と検定, 0以外の帰無値, t値, 標準誤差]
stories:
  - data: {ja: 標準器で測った温度 $x$（°C）と新しい温度計の表示 $y$（°C）, en: the temperature $x$ on a reference instrument and the reading $y$ of a new thermometer (°C)}
    claimed: 1
  - data: {ja: 配送距離 $x$（km）と所要時間 $y$（分）, en: delivery distance $x$ (km) and time taken $y$ (minutes)}
    claimed: 3
  - data: {ja: おもりの重さ $x$（kg）とばねの伸び $y$（cm）, en: the load $x$ on a spring (kg) and its extension $y$ (cm)}
    claimed: 2
words:
  outcome:
    - {ja: 棄却されない。傾きが <<b0>> と異なるとはいえない, en: is not rejected. The slope is not shown to differ from <<b0>>}
    - {ja: 棄却される。傾きは <<b0>> と異なるといえる, en: is rejected. The slope differs from <<b0>>}
given:
  n: integer(8, 28)
  b0: claimed
  se: round(b0 * decimal(0.030, 0.090, 0.001), 3)
  b: round(b0 + se * choice([-1, 1]) * decimal(1.10, 3.20, 0.01), 3)
steps:
  df: n - 2
  t: (b - b0) / se
  critical: table_upper(t(df), 0.025)
  reject: abs(t) > critical
require:
  - abs(abs(t) - critical) > 0.05
text:
  ja: |
    <<data>>を <<n>> 回測定した（架空のデータ）。誤差が互いに独立に同じ正規分布に従う単回帰モデル $y = \beta_0 + \beta_1 x + \varepsilon$ を当てはめると、傾きの推定値は <<b>>、その標準誤差は <<se>> であった。
    帰無仮説 $\beta_1 = <<b0>>$ を有意水準 5% で両側検定する。検定統計量の値は（ア）であり、自由度（イ）の t 分布と比べて、帰無仮説を（ウ）。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    There are <<n>> fictitious measurements of <<data>>. Fitting $y = \beta_0 + \beta_1 x + \varepsilon$, with independent normal errors of equal variance, gives a slope of <<b>> with standard error <<se>>.
    In a two-sided test of $\beta_1 = <<b0>>$ at the 5% level, the statistic is (a). Comparing it with the t distribution on (b) degrees of freedom, we (c) the null hypothesis.
    Which combination fills the blanks?
answer:
  blanks:
    - number: t
      digits: 2
      mistakes:
        null-value-ignored:
          value: b / se
          why:
            ja: これは $\beta_1 = 0$ の検定の t 値である。推定値から帰無仮説の値 <<b0>> を引いてから割る。
            en: That is the t value for $\beta_1 = 0$. Subtract the hypothesised <<b0>> before dividing.
        extra-division:
          value: (b - b0) / (se / sqrt(n))
          why:
            ja: 標準誤差には標本サイズがすでに反映されているので、さらに $\sqrt{n}$ で割らない。
            en: The standard error already allows for the sample size, so it is not divided by $\sqrt{n}$ again.
        extra-sqrt:
          value: (b - b0) / sqrt(se)
          why:
            ja: <<se>> は分散ではなく標準誤差なので、平方根をとらずにそのまま割る。
            en: <<se>> is a standard error, not a variance, so divide by it without taking a root.
        division-forgotten:
          value: b - b0
          why:
            ja: 推定値と帰無仮説の値の差を、標準誤差で割っていない。
            en: The difference from the hypothesised value has not been divided by the standard error.
    - number: df
      digits: 0
      mistakes:
        intercept-df-forgotten:
          value: n - 1
          why:
            ja: 切片と傾きの 2 つを推定したので、自由度は $n - 2$ である。
            en: Two coefficients were estimated, so there are $n - 2$ degrees of freedom.
        df-off:
          value: n - 3
          why:
            ja: 引くのは係数の個数 2 だけである。誤差の分散の分は引かない。
            en: Only the 2 coefficients are subtracted; the error variance costs no further degree of freedom.
    - verdict: reject
      why:
        ja: 正しい統計量の絶対値 <<abs(t):.2f>> は、上側 2.5% 点 <<critical>> を<<"超えるので、棄却する" if reject else "超えないので、棄却しない">>。
        en: The right statistic's absolute value, <<abs(t):.2f>>, <<"exceeds" if reject else "does not exceed">> the upper 2.5% point, <<critical>>, so we <<"reject" if reject else "do not reject">>.
solution:
  ja: |
    推定値と帰無仮説の値の差を、標準誤差で割る。
    $$t = \frac{<<b>> - <<b0>>}{<<se>>} = \frac{<<b - b0>>}{<<se>>} = <<answer[0]>>$$
    自由度は $n - 2 = <<df>>$ で、t 分布表より $t_{0.025}(<<df>>) = <<critical>>$ である。
    $|t| = <<abs(t):.2f>> <<">" if reject else "<">> <<critical>>$ なので、帰無仮説は<<outcome[reject]>>。
  en: |
    Divide the estimate's distance from the hypothesised value by its standard error.
    $$t = \frac{<<b>> - <<b0>>}{<<se>>} = \frac{<<b - b0>>}{<<se>>} = <<answer[0]>>$$
    There are $n - 2 = <<df>>$ degrees of freedom, and the t table gives $t_{0.025}(<<df>>) = <<critical>>$.
    Since $|t| = <<abs(t):.2f>> <<">" if reject else "<">> <<critical>>$, the null hypothesis <<outcome[reject]>>.
