topic: estimation.variance-ratio
level: 3
terms: [正規母集団の母平均の差・母分散の比の区間推定, F分布の上下の点]
given:
  m: choice([6, 11, 16, 21])
  n: choice([k for k in [6, 11, 16, 21] if k != m])
  a: decimal(2.4, 4.8, 0.1)
  b: decimal(1.5, 3.2, 0.1)
  level: choice([90, 95])
steps:
  tail: (100 - level) / 200
  other: 0.075 - tail
  r: a^2 / b^2
  f1: table_upper(f(m - 1, n - 1), tail)
  f2: table_upper(f(n - 1, m - 1), tail)
require:
  - 1.3 < r < 5
text:
  ja: 機械 A の製品 <<m>> 個と機械 B の製品 <<n>> 個を独立に無作為抽出して重さ（g）を測ると、標準偏差（不偏分散の平方根）は A が <<a>>、B が <<b>> であった（架空のデータ）。正規母集団を仮定する。母分散の比 $\sigma_A^2/\sigma_B^2$ の <<level>>% 信頼区間（両側の確率を等しくとる）として、最も適切なものを一つ選べ。
  en: Independent random samples of <<m>> items from machine A and <<n>> from machine B have weights (g) with SDs <<a>> and <<b>>, the roots of the unbiased variances (fictitious data). Assuming normal populations, which is the equal-tailed <<level>>% confidence interval for $\sigma_A^2/\sigma_B^2$?
answer:
  interval: {lower: r / f1, upper: r * f2}
  digits: 2
mistakes:
  df-swapped: {lower: r / f2, upper: r * f1}
  sd-for-variance: {lower: a / b / f1, upper: a / b * f2}
  ratio-inverted:
    lower: 1 / (r * f2)
    upper: f1 / r
    why:
      ja: $\sigma_B^2/\sigma_A^2$ の区間の端を使っている。
      en: This takes a limit from the interval for $\sigma_B^2/\sigma_A^2$.
  wrong-table-column:
    lower: r / table_upper(f(m - 1, n - 1), other)
    upper: r * table_upper(f(n - 1, m - 1), other)
    why:
      ja: 上側 <<100 * other>>% 点を使っている。使うのは上側 <<100 * (0.075 - other)>>% 点である。
      en: This uses the upper <<100 * other>>% point in place of the upper <<100 * (0.075 - other)>>% point.
solution:
  ja: |
    不偏分散の比は $<<a>>^2/<<b>>^2 = <<r>>$ で、これを母分散の比で割った量は $F(<<m - 1>>, <<n - 1>>)$ に従う。表より上側の点は $F_{<<tail>>}(<<m - 1>>, <<n - 1>>) = <<f1>>$、下側の点は自由度を入れ替えた $F_{<<tail>>}(<<n - 1>>, <<m - 1>>) = <<f2>>$ の逆数である。比をこの 2 点で割って
    $$[<<r>>/<<f1>>, <<r>> \times <<f2>>] = [<<answer>>]$$
    区間が 1 を含むかどうかが、等分散の両側検定の結論に対応する。
  en: |
    The variances' ratio is $<<a>>^2/<<b>>^2 = <<r>>$; over the population ratio it follows $F(<<m - 1>>, <<n - 1>>)$. The upper point is $F_{<<tail>>}(<<m - 1>>, <<n - 1>>) = <<f1>>$, and the lower is the reciprocal of $F_{<<tail>>}(<<n - 1>>, <<m - 1>>) = <<f2>>$. Dividing by each,
    $$[<<r>>/<<f1>>, <<r>> \times <<f2>>] = [<<answer>>]$$
    Whether it holds 1 matches the two-sided test of equal variances.
