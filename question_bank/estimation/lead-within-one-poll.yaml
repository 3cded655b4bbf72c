title: {ja: 同じ調査の中での支持率の差, en: Margin for a lead within one poll}
topic: estimation.proportion-difference
level: 3
terms: [母比率の差の区間推定, 差の標準誤差]
given:
  n: integer(300, 1200, 100)
  a: integer(34, 48)
  b: a - integer(3, 12)
steps:
  z: table_upper(normal(), 0.025)
  p: a / 100
  q: b / 100
  va: p * (1 - p) / n
  vb: q * (1 - q) / n
  c: p * q / n
  se: sqrt(va + vb + 2 * c)
text:
  ja: 多数の有権者から無作為に選んだ <<n>> 人に、支持する候補を 1 人だけ尋ねると、候補 A が <<a>>%、候補 B が <<b>>%、残りはその他であった（架空のデータ）。支持率の差（A − B）の 95% 信頼区間を正規近似で <<a - b>> ± $d$（ポイント）と表すとき、$d$ はいくらか。最も適切なものを一つ選べ。
  en: A random sample of <<n>> from a large electorate each named one candidate; <<a>>% chose A, <<b>>% chose B and the rest chose others (fictitious data). The normal-approximation 95% confidence interval for A's lead over B is <<a - b>> ± $d$ percentage points. What is $d$?
answer:
  number: 100 * z * se
  digits: 1
  range: [0, 100]
mistakes:
  covariance-dropped:
    value: 196 * sqrt(va + vb)
    why:
      ja: 独立な 2 標本の式を使っている。同じ標本の 2 つの比率には負の共分散があり、差の分散はもっと大きい。
      en: This is the formula for independent samples. Shares of one sample have a negative covariance, which adds to the variance.
      work: $$100 \times 1.96 \times \sqrt{(<<p * (1 - p)>> + <<q * (1 - q)>>)/<<n>>} = <<this>>$$
  sign-reversed:
    value: 196 * sqrt(va + vb - 2 * c)
    why:
      ja: 共分散の項の符号が逆である。負の共分散の 2 倍を引くので、足し算になる。
      en: The covariance term has the wrong sign. Subtracting twice a negative covariance adds.
      work: $$100 \times 1.96 \times \sqrt{(<<p * (1 - p)>> + <<q * (1 - q)>> - <<2 * p * q>>)/<<n>>} = <<this>>$$
  one-variance-only:
    value: 196 * sqrt(va)
    why:
      ja: A の支持率だけの誤差である。差には B の誤差と共分散も加わる。
      en: This is the margin for A alone. The lead also carries B's error and the covariance.
      work: $$100 \times 1.96 \times \sqrt{<<p * (1 - p)>>/<<n>>} = <<this>>$$
  sds-added:
    value: 196 * (sqrt(va) + sqrt(vb))
    why:
      ja: 2 つの標準誤差を足している。分散と共分散をまとめてから平方根をとる。
      en: This adds the standard errors. Combine variances and covariance, then take the root.
      work: $$100 \times 1.96 \times (<<sqrt(va)>> + <<sqrt(vb)>>) = <<this>>$$
  half-width-for-width:
    value: 392 * se
    why:
      ja: $2 \times 100 \times 1.96 \times <<se>> = <<this>>$ は区間の幅全体である。$d$ はその半分である。
      en: $2 \times 100 \times 1.96 \times <<se>> = <<this>>$ is the full width; $d$ is half of it.
  wrong-table-column:
    value: 258 * se
    why:
      ja: 99% 用の 2.58 を使うと $100 \times 2.58 \times <<se>> = <<this>>$ になる。95% では 1.96 を使う。
      en: With 2.58, the point for 99%, $100 \times 2.58 \times <<se>> = <<this>>$. Use 1.96.
  critical-value-dropped:
    value: 100 * se
    why:
      ja: $100 \times <<se>> = <<this>>$ は標準誤差である。これに 1.96 を掛ける。
      en: $100 \times <<se>> = <<this>>$ is the standard error. Multiply it by 1.96.
  wrong-n:
    value: 196 * sqrt((1 - p) / n + (1 - q) / n)
    why:
      ja: 各候補の支持者を別々の標本とみなしている。標本は <<n>> 人の 1 つだけである。
      en: This treats each candidate's supporters as a sample. There is one sample, of <<n>>.
      work: $$100 \times 1.96 \times \sqrt{<<p * (1 - p)>>/<<n * p>> + <<q * (1 - q)>>/<<n * q>>} = <<this>>$$
solution:
  - ja: 同じ標本では、A の支持者が多いと B の支持者は少なくなりやすく、2 つの比率は独立でない。差の分散は「分散の和 − 共分散の 2 倍」で求める。
    en: In one sample, more for A tends to mean fewer for B, so the shares are not independent. The lead's variance is the sum of the variances less twice the covariance.
  - ask: {ja: 差の分散は、標本サイズで割る前の値でいくらか。, en: 'What is the variance, before dividing by the sample size?'}
    ja: 比率を $p$、$q$、標本サイズを $n$ とすると、分散は $p(1 - p)/n$ と $q(1 - q)/n$、共分散は $-pq/n$ である（1 人が A と B の両方を選ぶことはないので、1 人分の共分散は「積の期待値 0 − 期待値の積 $pq$」になる）。分子をまとめる。
    en: With shares $p$ and $q$ and sample size $n$, the variances are $p(1 - p)/n$ and $q(1 - q)/n$, and the covariance is $-pq/n$ (nobody picks both, so for one person it is the mean product, 0, less the product of means, $pq$). Collect the numerators.
    work: $$<<p>> \times <<1 - p>> + <<q>> \times <<1 - q>> + 2 \times <<p>> \times <<q>> = <<p + q - (p - q)^2>>$$
  - ask: {ja: 差の標準誤差はいくらか。, en: 'What is the standard error?'}
    ja: $n$ で割って平方根をとる。
    en: Divide by $n$ and take the root.
    work: $$\sqrt{<<p + q - (p - q)^2>>/<<n>>} = <<se>>$$
  - ja: <<read_point(normal(), 0.025)>>100 倍してポイントに直す。差の誤差は、1 人の候補の支持率の誤差よりかなり大きい。
    en: <<read_point(normal(), 0.025)>> Multiply by 100 for points. A lead's margin is well above that of one share.
    work: $$d = 100 \times 1.96 \times <<se>> = <<answer>>$$
