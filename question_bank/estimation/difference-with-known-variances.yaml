title: {ja: 母分散が既知のときの差の区間, en: Interval for a difference with known variances}
topic: estimation.mean-difference
level: 1
terms: [正規母集団の母平均の差・母分散の比の区間推定]
draw:
  pair: choice([[3, 4], [4, 3], [6, 8], [8, 6]])
given:
  a: integer(170, 195)
  b: a - integer(5, 25)
  sa: pair[0]
  sb: pair[1]
steps:
  z: table_upper(normal(), 0.025)
  se: sqrt(sa^2 + sb^2)
text:
  ja: 銘柄 A と B の電池を独立に無作為抽出して持続時間（分）を測ると、標本平均は A が <<a>>、B が <<b>> であった（架空のデータ）。母集団は分散が既知の正規分布で、標本平均の標準誤差は A が <<sa>>、B が <<sb>> である。母平均の差（A − B）の 95% 信頼区間として、最も適切なものを一つ選べ。
  en: Independent random samples of batteries had mean lives of <<a>> minutes for brand A and <<b>> for brand B (fictitious data). The populations are normal with known variances, and the means have standard errors <<sa>> and <<sb>>. Which is the 95% confidence interval for the difference of population means, A − B?
answer:
  interval: {centre: a - b, margin: z * se}
  plus-minus: true
  digits: 1
  range: [-inf, inf]
mistakes:
  sds-added:
    margin: z * (sa + sb)
    why:
      ja: 標準誤差を足すと $1.96 \times (<<sa>> + <<sb>>) = <<this>>$ になる。2乗して足し、平方根をとる。
      en: Adding the standard errors gives $1.96 \times (<<sa>> + <<sb>>) = <<this>>$. Add their squares and take the root.
  variances-subtracted:
    margin: z * sqrt(abs(sa^2 - sb^2))
    why:
      ja: 分散を引くと $1.96 \times \sqrt{<<max(sa, sb)^2>> - <<min(sa, sb)^2>>} = <<this>>$ になる。差でも分散は足す。
      en: Subtracting variances gives $1.96 \times \sqrt{<<max(sa, sb)^2>> - <<min(sa, sb)^2>>} = <<this>>$. They add in a difference too.
  one-variance-only:
    margin: z * sa
    why:
      ja: $1.96 \times <<sa>> = <<this>>$ は A だけの誤差である。B の誤差も合わせる。
      en: $1.96 \times <<sa>> = <<this>>$ is A's error alone. Combine it with B's.
  critical-value-dropped:
    margin: se
    why:
      ja: <<this>> は差の標準誤差である。これに 1.96 を掛ける。
      en: <<this>> is the standard error of the difference. Multiply it by 1.96.
  sqrt-forgotten:
    margin: z * se^2
    why:
      ja: 分散のまま使うと $1.96 \times <<se^2>> = <<this>>$ になる。先に平方根をとる。
      en: Using the variance gives $1.96 \times <<se^2>> = <<this>>$. Take its root first.
  half-width-for-width:
    margin: 2 * z * se
    why:
      ja: $2 \times 1.96 \times <<se>> = <<this>>$ は幅全体である。± の後にはその半分を書く。
      en: $2 \times 1.96 \times <<se>> = <<this>>$ is the full width. Half of it follows the ±.
  wrong-table-column:
    margin: 2.58 * se
    why:
      ja: 99% 用の点を使うと $2.58 \times <<se>> = <<this>>$ になる。95% では 1.96 を使う。
      en: The point for 99% gives $2.58 \times <<se>> = <<this>>$. Use 1.96.
solution:
  - ja: 区間は「標本平均の差 ± 正規分布の点 × 差の標準誤差」である。どちらの平均の誤差も差に入り込むので、まず 2 つを合わせる。
    en: The interval is the difference of the means ± a normal point × its standard error. Both errors enter the difference, so first combine them.
  - ask: {ja: 差の分散はいくらか。, en: 'What is the variance of the difference?'}
    ja: 独立な量の差の分散は、分散（標準誤差の2乗）の和である。
    en: For independent quantities, add the variances, which are the squared standard errors.
    work: $$<<sa>>^2 + <<sb>>^2 = <<se^2>>$$
  - ja: <<read_point(normal(), 0.025)>>幅の半分は $1.96 \times \sqrt{<<se^2>>} = <<z * se:.1f>>$、中心は $<<a>> - <<b>> = <<a - b>>$ である。区間は 0 を<<"含まないので、母平均に差があるといえる" if a - b > z * se else "含むので、母平均に差があるとはいえない">>（有意水準 5%）。
    en: <<read_point(normal(), 0.025)>> The half-width is $1.96 \times \sqrt{<<se^2>>} = <<z * se:.1f>>$ and the centre $<<a>> - <<b>> = <<a - b>>$. The interval <<"excludes 0, so the difference is" if a - b > z * se else "includes 0, so the difference is not">> significant at 5%.
