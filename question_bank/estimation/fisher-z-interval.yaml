title: {ja: z 変換した値の区間, en: Interval on Fisher's z scale}
topic: estimation.correlation
level: 1
terms: [相関係数の区間推定, フィッシャーのz変換]
given:
  n: choice([12, 19, 28, 39, 52])
  r: decimal(0.50, 0.85, 0.01)
  z: round(fisher_z(r), 2)
steps:
  point: table_upper(normal(), 0.025)
  se: 1 / sqrt(n - 3)
text:
  ja: 2 変量正規母集団からの大きさ $n = <<n>>$ の無作為標本で、相関係数は <<r>> であった（架空のデータ）。これにフィッシャーの z 変換を施すと $z = <<z>>$ になる。$z$ は近似的に分散 $1/(n - 3)$ の正規分布に従う。母相関係数を z 変換した値の 95% 信頼区間として、最も適切なものを一つ選べ。
  en: A random sample of $n = <<n>>$ from a bivariate normal population has correlation <<r>> (fictitious data). Its Fisher transformation is $z = <<z>>$, which is roughly normal with variance $1/(n - 3)$. Which is the 95% confidence interval for the transformed population correlation?
answer:
  interval: {centre: z, margin: point * se}
  plus-minus: true
  digits: 2
  range: [-inf, inf]
mistakes:
  variance-for-sd:
    margin: point / (n - 3)
    why:
      ja: 分散をそのまま使うと $1.96/<<n - 3>> = <<this>>$ になる。平方根をとって標準誤差にする。
      en: Using the variance gives $1.96/<<n - 3>> = <<this>>$. Take its root first.
  critical-value-dropped:
    margin: se
    why:
      ja: $1/\sqrt{<<n - 3>>} = <<this>>$ は標準誤差である。これに 1.96 を掛ける。
      en: $1/\sqrt{<<n - 3>>} = <<this>>$ is the standard error. Multiply it by 1.96.
  one-tail-for-two:
    margin: 1.645 * se
    why:
      ja: 上側 5% 点を使うと $1.645/\sqrt{<<n - 3>>} = <<this>>$ になる。両側 95% では 1.96 を使う。
      en: The upper 5% point gives $1.645/\sqrt{<<n - 3>>} = <<this>>$. Two-sided 95% takes 1.96.
  half-width-for-width:
    margin: 2 * point * se
    why:
      ja: $2 \times 1.96/\sqrt{<<n - 3>>} = <<this>>$ は幅全体である。± の後にはその半分を書く。
      en: $2 \times 1.96/\sqrt{<<n - 3>>} = <<this>>$ is the full width. Half of it follows the ±.
  wrong-table-column:
    margin: 2.58 * se
    why:
      ja: 99% 用の点を使うと $2.58/\sqrt{<<n - 3>>} = <<this>>$ になる。95% では 1.96 を使う。
      en: The point for 99% gives $2.58/\sqrt{<<n - 3>>} = <<this>>$. Use 1.96.
  extra-sqrt:
    margin: point * sqrt(se)
    why:
      ja: 平方根を 2 回とると $1.96 \times \sqrt{<<se>>} = <<this>>$ になる。<<se>> がすでに標準誤差である。
      en: Taking the root twice gives $1.96 \times \sqrt{<<se>>} = <<this>>$. The standard error is <<se>> itself.
  sd-for-se:
    margin: point
    why:
      ja: <<this>> は正規分布の点そのものである。$z$ の分散は 1 ではないので、標準誤差 <<se>> を掛ける。
      en: <<this>> is the normal point alone. The variance of $z$ is not 1, so multiply by its standard error, <<se>>.
  extra-division:
    margin: point * se / sqrt(n)
    why:
      ja: さらに $\sqrt{n}$ で割ると $1.96 \times <<se>>/\sqrt{<<n>>} = <<this>>$ になる。<<se>> がすでに標準誤差である。
      en: Dividing again by $\sqrt{n}$ gives $1.96 \times <<se>>/\sqrt{<<n>>} = <<this>>$. The standard error is <<se>> itself.
solution:
  - ja: 変換した値はほぼ正規分布に従うので、母平均のときと同じ「推定値 ± 正規分布の点 × 標準誤差」が使える。
    en: The transformed value is nearly normal, so, as for a mean, the interval is the estimate ± a normal point × the standard error.
  - ask: {ja: z の標準誤差はいくらか。, en: 'What is the standard error of z?'}
    ja: 標準誤差は分散の平方根である。
    en: It is the root of the variance.
    work: $$\sqrt{1/(<<n>> - 3)} = <<se>>$$
  - ja: <<read_point(normal(), 0.025)>>幅の半分は $1.96 \times <<se>> = <<point * se:.2f>>$ で、区間は <<z>> ± <<point * se:.2f>> である。両端を逆変換すると、母相関係数はおよそ <<fisher_z_inverse(z - point * se):.2f>> から <<fisher_z_inverse(z + point * se):.2f>> と分かる。
    en: <<read_point(normal(), 0.025)>> The half-width is $1.96 \times <<se>> = <<point * se:.2f>>$, giving <<z>> ± <<point * se:.2f>>. Transformed back, the correlation lies between about <<fisher_z_inverse(z - point * se):.2f>> and <<fisher_z_inverse(z + point * se):.2f>>.
