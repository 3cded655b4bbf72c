title: {ja: 母平均の区間の式, en: Formula for the interval for a mean}
topic: estimation.mean
level: 1
terms: [正規母集団の母平均・母分散の区間推定, 分散既知と未知]
method: known
stories:
  - known: true
    fact:
      ja: 母分散は <<v>> であることが分かっている
      en: the population variance is known to be <<v>>
    reason:
      ja: 母分散が既知なので、標準正規分布の上側 2.5% 点を使う
      en: The population variance is known, so use the standard normal's upper 2.5% point
  - known: false
    fact:
      ja: この標本の不偏分散は <<v>> であった
      en: the sample's unbiased variance is <<v>>
    reason:
      ja: 母分散を標本から推定したので、自由度 $n - 1$ の t 分布の上側 2.5% 点を使う
      en: The variance is estimated from the sample, so use the upper 2.5% point of t on $n - 1$ degrees of freedom
given:
  n: integer(6, 20)
  m: decimal(198.0, 206.0, 0.1)
  v: decimal(2.1, 9.9, 0.1)
steps:
  tp: table_upper(t(n - 1), 0.025)
  point: 1.96 if known else tp
text:
  ja: ある飲料の内容量（mL）は正規分布に従う。無作為に選んだ <<n>> 本の平均は <<m>> であり、<<fact>>（架空のデータ）。母平均の 95% 信頼区間（両側）の上限を求める式として、最も適切なものを一つ選べ。
  en: The volume (mL) of a drink is normal. A random sample of <<n>> bottles has mean <<m>>, and <<fact>> (fictitious data). Which is the upper limit of the two-sided 95% confidence interval for the population mean?
answer:
  formula: <<m>> + <<multiplier>> \times <<error>>
  equals: m + point * sqrt(v / n)
  pieces:
    multiplier:
      right: <<point>>
      mistakes:
        z-for-t:
          value: 1.96
          when: not known
          why:
            ja: $<<this>>$ は母分散が既知のときの点である。不偏分散で代用するときは t 分布の点を使う。
            en: $<<this>>$ is the point for a known variance. With an estimated variance, use t.
        t-for-z:
          value: <<tp>>
          when: known
          why:
            ja: $<<this>>$ は自由度 <<n - 1>> の t 分布の点である。母分散が既知なら、標本が小さくても正規分布の点を使う。
            en: $<<this>>$ is the t point on <<n - 1>> degrees of freedom. With a known variance, use the normal even in a small sample.
        one-tail-for-two:
          value: <<1.645 if known else table_upper(t(n - 1), 0.05)>>
          why:
            ja: $<<this>>$ は上側 5% 点である。5% を両側に分けるので、上側 2.5% 点を使う。
            en: $<<this>>$ is the upper 5% point. The 5% is split between two tails, so use the 2.5% point.
    error:
      right: \sqrt{<<v>> / <<n>>}
      mistakes:
        variance-for-sd:
          value: <<v>> / \sqrt{<<n>>}
          why:
            ja: $<<this>>$ は <<v>> を標準偏差として扱っている。分散なので、根号の中に入れる。
            en: $<<this>>$ treats <<v>> as an SD. It is a variance, so it goes under the root.
        n-for-sqrt-n:
          value: (\sqrt{<<v>>}) / <<n>>
          why:
            ja: $<<this>>$ は標準偏差を標本サイズで割っている。割るのはその平方根である。
            en: $<<this>>$ divides the SD by the sample size. Divide by its root.
        n-minus-1-for-n:
          value: \sqrt{<<v>> / <<n - 1>>}
          why:
            ja: $<<this>>$ は $n - 1$ で割っている。標本平均の分散は、標本サイズ <<n>> で割る。
            en: $<<this>>$ divides by $n - 1$. A mean's variance divides by the sample size, <<n>>.
solution:
  - ja: 上限は「標本平均 + パーセント点 × 標準誤差」である。点をどの分布からとるかは、分散が母集団の既知の値か、標本から求めた値かで決まる。
    en: The upper limit is the mean + a percentage point × the standard error. Which distribution gives the point depends on whether the variance is known or estimated.
  - ask: {ja: どの分布の点を使うか。, en: 'Which distribution gives the point?'}
    ja: <<reason>>。<<read_point(normal() if known else t(n - 1), 0.025)>>
    en: <<reason>>. <<read_point(normal() if known else t(n - 1), 0.025)>>
  - ask: {ja: 標準誤差はいくらか。, en: 'What is the standard error?'}
    ja: 分散を標本サイズ $n$ で割って平方根をとる。
    en: Divide the variance by the sample size $n$ and take the root.
    work: $$\sqrt{<<v>>/<<n>>} = <<sqrt(v / n)>>$$
  - ja: 積を標本平均に足すと上限（mL）になる。引けば下限である。
    en: Adding their product to the mean gives the upper limit in mL; subtracting gives the lower.
    work: $$<<answer>> = <<m + point * sqrt(v / n):.2f>>$$
