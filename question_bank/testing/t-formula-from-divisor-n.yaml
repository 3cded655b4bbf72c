title: {ja: n で割った分散から作る t 統計量, en: A t statistic from a variance with divisor n}
topic: testing.mean
level: 2
terms: [母平均の検定, 1標本t検定]
given:
  n: integer(8, 26)
  m0: integer(50, 70, 5)
  m: m0 + decimal(1.5, 6.5, 0.1)
  s: decimal(6.1, 12.9, 0.2)
steps:
  v: n * s^2 / (n - 1)
  t: (m - m0) / (s / sqrt(n - 1))
text:
  ja: 正規母集団から無作為に選んだ <<n>> 人の得点は、平均 <<m>>、標準偏差 <<s>> であった（架空のデータ）。この標準偏差は、偏差平方和を <<n>> で割った分散の平方根である。帰無仮説 $\mu = <<m0>>$ の下で t 分布に従う検定統計量の値を求める式として、最も適切なものを一つ選べ。
  en: The marks of <<n>> people drawn at random from a normal population have mean <<m>> and standard deviation <<s>> (fictitious data). This SD is the root of the variance with divisor <<n>>. Which is the value of the statistic that follows a t distribution under $\mu = <<m0>>$?
answer:
  formula: \frac{<<m>> - <<m0>>}{<<spread>> / <<size>>}
  equals: t
  pieces:
    spread:
      right: <<s>>
      mistakes:
        variance-for-sd:
          value: <<s>>^2
          why: '[[$<<s>>^2$ は分散である。標準誤差には標準偏差 <<s>> を使う。|$<<s>>^2$ is the variance. The standard error uses the SD, <<s>>.]]'
    size:
      right: \sqrt{<<n - 1>>}
      mistakes:
        n-for-n-minus-1:
          value: \sqrt{<<n>>}
          why: '[[$\sqrt{<<n>>}$ で割るのは不偏分散の平方根の場合である。この標準偏差は $\sqrt{<<n - 1>>}$ で割る。|$\sqrt{<<n>>}$ goes with the unbiased variance. This SD is divided by $\sqrt{<<n - 1>>}$.]]'
        n-for-sqrt-n:
          value: <<n - 1>>
          why: '[[<<n - 1>> に根号を付け忘れている。$\sqrt{<<n - 1>>}$ で割る。|The root over <<n - 1>> is missing. Divide by $\sqrt{<<n - 1>>}$.]]'
        n-for-sqrt-n#2:
          value: <<n>>
          why: '[[標本サイズ <<n>> そのもので割っている。この標準偏差は $\sqrt{<<n - 1>>}$ で割る。|This divides by the sample size <<n>> itself. This SD is divided by $\sqrt{<<n - 1>>}$.]]'
solution:
  - ja: t 統計量の標準誤差は、不偏分散から作る。与えられた標準偏差は偏差平方和を標本サイズで割ったものから来ているので、まず不偏分散に直す。
    en: The standard error in a t statistic is built from the unbiased variance. This SD comes from dividing by the sample size, so convert it first.
  - ask: '[[不偏分散はいくらか。|What is the unbiased variance?]]'
    ja: 分散に <<n>> を掛けて偏差平方和に戻し、<<n - 1>> で割り直す。
    en: Multiply the variance by <<n>> to recover the sum of squares, then divide by <<n - 1>>.
    work: $$<<n>> \times <<s>>^2 / <<n - 1>> = <<v>>$$
  - ja: 標準誤差は、これを <<n>> で割った値の平方根である。<<n>> が約分されて $<<s>>/\sqrt{<<n - 1>>}$ が残る。平均のずれをこれで割り、自由度 <<n - 1>> の t 分布と比べる。
    en: The standard error is the root of this over <<n>>. The <<n>> cancels, leaving $<<s>>/\sqrt{<<n - 1>>}$. Divide the gap by it, and compare with t on <<n - 1>> degrees of freedom.
    work: $$t = <<answer>> = <<t>>$$
