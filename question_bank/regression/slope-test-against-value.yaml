title: {ja: 傾きが特定の値かどうかの検定, en: Testing a slope against a stated value}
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
      range: [-50, 50]
      mistakes:
        null-value-ignored: {value: b / se, why: {ja: これは傾きが 0 かどうかの t 値である。先に <<b0>> を引く。, en: This tests a slope of 0. Subtract <<b0>> first., work: '$$<<b>> / <<se>> = <<this>>$$'}}
        extra-division: {value: (b - b0) / (se / sqrt(n)), why: {ja: 標準誤差には標本サイズが反映済みなので、さらに割らない。, en: The standard error already allows for the sample size., work: '$$\frac{<<b - b0>>}{<<se>> / \sqrt{<<n>>}} = <<this>>$$'}}
        extra-sqrt: {value: (b - b0) / sqrt(se), why: {ja: <<se>> は分散ではなく標準誤差なので、平方根をとらない。, en: '<<se>> is not a variance, so take no root.', work: '$$<<b - b0>> / \sqrt{<<se>>} = <<this>>$$'}}
        division-forgotten: {value: b - b0, why: {ja: この差を、さらに標準誤差で割る。, en: This difference must be divided by the standard error., work: '$$<<b>> - <<b0>> = <<this>>$$'}}
    - number: df
      digits: 0
      range: [1, n - 1]
      mistakes:
        intercept-df-forgotten: {value: n - 1, why: {ja: $<<n>> - 1 = <<this>>$ としている。切片と傾きの 2 つを推定したので、2 を引く。, en: 'This takes $<<n>> - 1 = <<this>>$. Two coefficients were estimated, so subtract 2.'}}
        df-off: {value: n - 3, why: {ja: $<<n>> - 3 = <<this>>$ としている。引くのは係数の個数 2 で、誤差の分散の分は引かない。, en: This takes $<<n>> - 3 = <<this>>$. Subtract the 2 coefficients and nothing for the error variance.}}
    - verdict: abs(t) > critical
      why: {ja: '正しい統計量の絶対値 <<abs(t):.2f>> を上側 2.5% 点 <<critical>> と比べ、超えるときに棄却する。', en: 'Compare the right absolute value, <<abs(t):.2f>>, with the upper 2.5% point, <<critical>>, and reject when it is larger.'}
solution:
  - {ja: 推定値が帰無仮説の値から標準誤差の何倍離れているかを求め、t 分布と比べる。帰無仮説の値が 0 ではないことに注意する。, en: 'Find how many standard errors the estimate lies from the hypothesised value, which is not 0 here, and compare that with the t distribution.'}
  - {ask: {ja: 検定統計量はいくらか。, en: 'What is the statistic?'}, ja: 推定値から <<b0>> を引き、標準誤差で割る。, en: Subtract <<b0>> and divide by the standard error., work: '$$t = \frac{<<b>> - <<b0>>}{<<se>>} = <<answer[0]>>$$'}
  - {ask: {ja: 棄却限界値はいくらか。, en: 'What is the critical value?'}, ja: '切片と傾きを推定したので、自由度は $<<n>> - 2 = <<df>>$ である。5% を両側に分ける。<<read_point(t(df), 0.025)>>', en: 'Two coefficients leave $<<n>> - 2 = <<df>>$ degrees of freedom, and 5% is split between the tails. <<read_point(t(df), 0.025)>>', work: '<<shaded_density(t(df), [-critical, critical], "outside", "5%", x_label="t")>>'}
  - {ja: '統計量の絶対値 <<abs(t):.2f>> は <<critical>> より<<"大きい" if reject else "小さい">>ので、帰無仮説は<<outcome[reject]>>。', en: 'The absolute value, <<abs(t):.2f>>, is <<"above" if reject else "below">> <<critical>>, so the null hypothesis <<outcome[reject]>>.'}
