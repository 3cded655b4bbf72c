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
        variance-for-sd: <<s>>^2
    size:
      right: \sqrt{<<n - 1>>}
      mistakes:
        n-for-n-minus-1:
          value: \sqrt{<<n>>}
          why:
            ja: $\sqrt{n}$ で割るのは不偏分散の平方根の場合である。$n$ で割った分散なら $\sqrt{n - 1}$ で割る。
            en: $\sqrt{n}$ goes with the unbiased variance. With divisor $n$, the SD is divided by $\sqrt{n - 1}$.
        n-for-sqrt-n:
          value: <<n - 1>>
          why:
            ja: $n - 1$ に根号を付けていない。$n$ で割った分散の平方根は、$\sqrt{n - 1}$ で割ると標準誤差になる。
            en: The root over $n - 1$ is missing. With divisor $n$, the SD over $\sqrt{n - 1}$ is the standard error.
        n-for-sqrt-n#2:
          value: <<n>>
          why:
            ja: $n$ そのもので割っている。$n$ で割った分散の平方根は、$\sqrt{n - 1}$ で割ると標準誤差になる。
            en: This divides by $n$ itself. With divisor $n$, the SD over $\sqrt{n - 1}$ is the standard error.
solution:
  ja: |
    不偏分散は $s^2 = <<n>> \times <<s>>^2/<<n - 1>> = <<v>>$ である。標準誤差 $\sqrt{s^2/n}$ では <<n>> が約分されて $<<s>>/\sqrt{<<n - 1>>}$ となる。
    $$t = <<answer>> = <<t>>$$
    これを自由度 <<n - 1>> の t 分布と比べる。
  en: |
    The unbiased variance is $s^2 = <<n>> \times <<s>>^2/<<n - 1>> = <<v>>$. In the standard error $\sqrt{s^2/n}$ the <<n>> cancels, leaving $<<s>>/\sqrt{<<n - 1>>}$.
    $$t = <<answer>> = <<t>>$$
    This is compared with t on <<n - 1>> degrees of freedom.
