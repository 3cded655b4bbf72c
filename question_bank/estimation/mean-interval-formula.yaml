topic: estimation.mean
level: 1
terms: [正規母集団の母平均・母分散の区間推定, 分散既知と未知]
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
        z-for-t: {value: 1.96, when: not known}
        t-for-z: {value: <<tp>>, when: known}
        one-tail-for-two: <<1.645 if known else table_upper(t(n - 1), 0.05)>>
    error:
      right: \sqrt{<<v>> / <<n>>}
      mistakes:
        variance-for-sd:
          value: <<v>> / \sqrt{<<n>>}
          why:
            ja: <<v>> は分散なので、平方根をとって標準偏差にする。
            en: <<v>> is a variance, so its root is needed.
        n-for-sqrt-n: (\sqrt{<<v>>}) / <<n>>
        n-minus-1-for-n:
          value: \sqrt{<<v>> / <<n - 1>>}
          why:
            ja: 標本平均の分散は、分散を $n - 1$ ではなく $n$ で割る。
            en: The variance of a mean divides by $n$, not $n - 1$.
solution:
  ja: |
    <<reason>>。数値表よりその値は <<point>> で、標準誤差は $\sqrt{<<v>>/<<n>>} = <<sqrt(v / n)>>$ だから、上限は
    $$<<answer>> = <<m + point * sqrt(v / n):.2f>>$$
  en: |
    <<reason>>, which is <<point>>. The standard error is $\sqrt{<<v>>/<<n>>} = <<sqrt(v / n)>>$, so the upper limit is
    $$<<answer>> = <<m + point * sqrt(v / n):.2f>>$$
