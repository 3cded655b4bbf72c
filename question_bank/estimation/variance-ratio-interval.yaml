title: {ja: 母分散の比の区間, en: Interval for a ratio of variances}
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
  range: [0, inf]
mistakes:
  df-swapped:
    lower: r / f2
    why:
      ja: 自由度が逆の点で割ると $<<r>>/<<f2>> = <<this>>$ になる。下限には $F(<<m - 1>>, <<n - 1>>)$ の点を使う。
      en: With the degrees of freedom swapped, $<<r>>/<<f2>> = <<this>>$. The lower limit uses $F(<<m - 1>>, <<n - 1>>)$.
  df-swapped#2:
    upper: r * f1
    why:
      ja: 下限と同じ点を掛けると $<<r>> \times <<f1>> = <<this>>$ になる。上限には、自由度を入れ替えた $F(<<n - 1>>, <<m - 1>>)$ の点を使う。
      en: Reusing the lower limit's point gives $<<r>> \times <<f1>> = <<this>>$. The upper limit uses $F(<<n - 1>>, <<m - 1>>)$.
  sd-for-variance:
    lower: a / b / f1
    why:
      ja: 標準偏差の比を使うと $(<<a>>/<<b>>)/<<f1>> = <<this>>$ になる。2乗して分散の比にする。
      en: The ratio of SDs gives $(<<a>>/<<b>>)/<<f1>> = <<this>>$. Square it first.
  sd-for-variance#2:
    upper: a / b * f2
    why:
      ja: 標準偏差の比を使うと $(<<a>>/<<b>>) \times <<f2>> = <<this>>$ になる。2乗して分散の比にする。
      en: The ratio of SDs gives $(<<a>>/<<b>>) \times <<f2>> = <<this>>$. Square it first.
  wrong-table-column:
    lower: r / table_upper(f(m - 1, n - 1), other)
    why:
      ja: 上側 <<100 * other>>% 点で割ると $<<r>>/<<table_upper(f(m - 1, n - 1), other)>> = <<this>>$ になる。上側 <<100 * tail>>% 点を使う。
      en: The upper <<100 * other>>% point gives $<<r>>/<<table_upper(f(m - 1, n - 1), other)>> = <<this>>$. Use the <<100 * tail>>% point.
  wrong-table-column#2:
    upper: r * table_upper(f(n - 1, m - 1), other)
    why:
      ja: 上側 <<100 * other>>% 点を掛けると $<<r>> \times <<table_upper(f(n - 1, m - 1), other)>> = <<this>>$ になる。上側 <<100 * tail>>% 点を使う。
      en: The upper <<100 * other>>% point gives $<<r>> \times <<table_upper(f(n - 1, m - 1), other)>> = <<this>>$. Use the <<100 * tail>>% point.
  ratio-inverted:
    lower: 1 / r / f1
    why:
      ja: B を A で割った比を使うと $<<1 / r>>/<<f1>> = <<this>>$ になる。A を分子に置く。
      en: The ratio B/A gives $<<1 / r>>/<<f1>> = <<this>>$. Put A on top.
  extra-square:
    lower: r^2 / f1
    why:
      ja: 分散の比をさらに2乗すると $<<r>>^2/<<f1>> = <<this>>$ になる。<<r>> がすでに分散の比である。
      en: Squaring again gives $<<r>>^2/<<f1>> = <<this>>$. The ratio of variances is <<r>> itself.
  extra-square#2:
    upper: r^2 * f2
    why:
      ja: 分散の比をさらに2乗すると $<<r>>^2 \times <<f2>> = <<this>>$ になる。<<r>> がすでに分散の比である。
      en: Squaring again gives $<<r>>^2 \times <<f2>> = <<this>>$. The ratio of variances is <<r>> itself.
solution:
  - ja: 不偏分散の比を母分散の比で割った量は F 分布に従う。したがって、不偏分散の比を F 分布の上側の点で割ると下限、下側の点で割ると上限になる。
    en: The ratio of unbiased variances over the population ratio follows an F distribution. So dividing it by the upper F point gives the lower limit, and by the lower point the upper limit.
  - ask: {ja: 不偏分散の比はいくらか。, en: 'What is the ratio of unbiased variances?'}
    ja: 標準偏差を2乗してから、A を B で割る。
    en: Square the SDs and divide A by B.
    work: $$<<a>>^2/<<b>>^2 = <<r>>$$
  - ask: {ja: 上側の点はいくらか。, en: 'What is the upper point?'}
    ja: 自由度は各標本サイズから 1 を引いたもので、分子の A を先に書く。<<read_point(f(m - 1, n - 1), tail)>>
    en: The degrees of freedom are the sample sizes less 1, with A's first. <<read_point(f(m - 1, n - 1), tail)>>
  - ask: {ja: 下側の点はどう求めるか。, en: 'How is the lower point found?'}
    ja: 下側の点は表にないが、自由度を入れ替えた上側の点の逆数に等しい。<<read_point(f(n - 1, m - 1), tail)>>逆数で割ることは、この値を掛けることと同じである。
    en: It is not tabled, but is the reciprocal of the upper point with the degrees of freedom swapped. <<read_point(f(n - 1, m - 1), tail)>> Dividing by the reciprocal is multiplying by this.
    work: <<shaded_density(f(m - 1, n - 1), [round(1 / f2, 3), f1], "between", x_range=[0, ceil(f1) + 1])>>
  - ja: 区間は 1 を<<"含まないので、母分散は異なるといえる" if r > f1 else "含むので、母分散が異なるとはいえない">>（有意水準 <<100 - level>>%）。
    en: The interval <<"excludes 1, so the variances differ" if r > f1 else "includes 1, so the variances do not differ">> significantly at <<100 - level>>%.
    work: $$[<<r>>/<<f1>>, <<r>> \times <<f2>>] = [<<answer>>]$$
