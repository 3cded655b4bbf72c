topic: estimation.mean-difference
level: 2
terms: [正規母集団の母平均の差・母分散の比の区間推定, プールした分散]
given:
  m: integer(5, 9)
  n: integer(10, 16)
  a: decimal(58.0, 66.0, 0.1)
  b: decimal(54.0, 62.0, 0.1)
  sa: decimal(3.0, 6.0, 0.1)
  sb: decimal(3.0, 6.0, 0.1)
steps:
  df: m + n - 2
  v: ((m - 1) * sa^2 + (n - 1) * sb^2) / df
  k: 1 / m + 1 / n
  se: sqrt(v * k)
  point: table_upper(t(df), 0.025)
require:
  - abs(a - b) > 0.5 and abs(sa - sb) > 0.4
text:
  ja: |
    飼料 A、B を無作為に割り付けた別々の鶏から、卵を 1 個ずつとって重さ（g）を測った（架空のデータ）。標準偏差は不偏分散の平方根である。
    | 飼料 | 個数 | 平均 | 標準偏差 |
    | A | <<m>> | <<a>> | <<sa>> |
    | B | <<n>> | <<b>> | <<sb>> |
    母分散の等しい正規母集団を仮定する。母平均の差（A − B）の 95% 信頼区間として、最も適切なものを一つ選べ。
  en: |
    Hens were randomly assigned feed A or B, and one egg from each was weighed (g). The data are fictitious; SDs are roots of unbiased variances.
    | Feed | Eggs | Mean | SD |
    | A | <<m>> | <<a>> | <<sa>> |
    | B | <<n>> | <<b>> | <<sb>> |
    Assuming normal populations of equal variance, which is the 95% confidence interval for the difference of means, A − B?
answer:
  interval: {centre: a - b, margin: point * se}
  digits: 2
mistakes:
  z-for-t: 1.96 * se
  one-tail-for-two: table_upper(t(df), 0.05) * se
  wrong-n:
    margin: point * sqrt(v / (m + n))
    why:
      ja: プールした分散に掛けるのは $1/(m + n)$ ではなく $1/m + 1/n$ である。
      en: The pooled variance is multiplied by $1/m + 1/n$, not $1/(m + n)$.
  weights-ignored:
    margin: point * sqrt((sa^2 + sb^2) / 2 * k)
    why:
      ja: 2 つの分散を単純に平均している。自由度で重みをつける。
      en: The variances were simply averaged; weight them by degrees of freedom.
  sds-added: point * (sa / sqrt(m) + sb / sqrt(n))
  sd-for-se:
    margin: point * sqrt(v)
    why:
      ja: プールした標準偏差に $\sqrt{1/m + 1/n}$ を掛けていない。
      en: The pooled SD has not been multiplied by $\sqrt{1/m + 1/n}$.
  wrong-table-column:
    margin: table_upper(t(df), 0.005) * se
    why:
      ja: 上側 0.5% 点を使っている。使うのは上側 2.5% 点である。
      en: This uses the upper 0.5% point in place of the upper 2.5% point.
solution:
  ja: |
    プールした分散は、不偏分散を自由度で重みづけた平均である。
    $$s^2 = \frac{<<m - 1>> \times <<sa>>^2 + <<n - 1>> \times <<sb>>^2}{<<df>>} = <<v>>$$
    標準誤差は $\sqrt{<<v>> \times (1/<<m>> + 1/<<n>>)} = <<se>>$、t 分布表より $t_{0.025}(<<df>>) = <<point>>$ だから
    $$(<<a>> - <<b>>) \pm <<point>> \times <<se>> = [<<answer>>]$$
    区間は 0 を<<"含まないので、有意水準 5% で差があるといえる" if abs(a - b) > point * se else "含むので、有意水準 5% で差があるとはいえない">>。
  en: |
    The pooled variance weights the two variances by their degrees of freedom.
    $$s^2 = \frac{<<m - 1>> \times <<sa>>^2 + <<n - 1>> \times <<sb>>^2}{<<df>>} = <<v>>$$
    The standard error is $\sqrt{<<v>> \times (1/<<m>> + 1/<<n>>)} = <<se>>$ and the t table gives $t_{0.025}(<<df>>) = <<point>>$, so
    $$(<<a>> - <<b>>) \pm <<point>> \times <<se>> = [<<answer>>]$$
    The interval <<"excludes 0, so the difference is" if abs(a - b) > point * se else "includes 0, so the difference is not">> significant at 5%.
