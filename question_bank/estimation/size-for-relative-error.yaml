title: {ja: 相対誤差を抑える標本サイズ, en: Sample size for a relative error}
topic: estimation.sample-size
level: 3
terms: [標本サイズ, 切り上げ]
given:
  c: decimal(0.30, 0.90, 0.05)
  pct: choice([3, 4, 5, 6, 8, 10])
  level: choice([90, 95, 99])
steps:
  z: '[1.645, 1.96, 2.58][index([90, 95, 99], level)]'
  e: pct / 100
  need: (z * c / e)^2
require:
  - 60 < need < 1000 and 0.1 < need - floor(need) < 0.9
text:
  ja: 大きな市で、世帯の 1 か月の水道使用量の母平均 $\mu$ を、無作為標本の平均 $\bar{X}$ で推定する。母集団の変動係数は <<c>> である（架空の設定）。相対誤差 $|\bar{X} - \mu|/\mu$ が <<pct>>% 以下となる確率を <<level>>% 以上にしたい。正規近似を用い、標準正規分布の上側 <<(100 - level) / 2>>% 点を <<z>> とすると、必要な最小の標本サイズはいくらか。最も適切なものを一つ選べ。
  en: The mean monthly water use $\mu$ of a large city's households is estimated by a random sample's mean $\bar{X}$. The population's coefficient of variation is <<c>> (a fictitious setting). The relative error $|\bar{X} - \mu|/\mu$ must be at most <<pct>>% with probability at least <<level>>%. By the normal approximation, with <<z>> as the upper <<(100 - level) / 2>>% point, what is the smallest sample size?
answer:
  number: ceil((z * c / e)^2)
  digits: 0
  range: [1, inf]
mistakes:
  square-forgotten:
    value: ceil(z * c / e)
    why:
      ja: $<<z>> \times <<c>>/<<e>>$ を切り上げた <<this>> は、$\sqrt{n}$ についての値である。切り上げる前に2乗する。
      en: $<<z>> \times <<c>>/<<e>>$, rounded up to <<this>>, is a bound for $\sqrt{n}$. Square it before rounding.
  critical-value-dropped:
    value: ceil((c / e)^2)
    why:
      ja: <<z>> を掛け忘れると、$(<<c>>/<<e>>)^2$ を切り上げて <<this>> になる。これでは確率は約 68% にとどまる。
      en: Without <<z>>, $(<<c>>/<<e>>)^2$ rounds up to <<this>>. That gives a probability of only about 68%.
  square-forgotten#2:
    value: ceil(need / z)
    why:
      ja: <<z>> を2乗し忘れると、$<<z>> \times (<<c>>/<<e>>)^2$ を切り上げて <<this>> になる。
      en: Without squaring <<z>>, $<<z>> \times (<<c>>/<<e>>)^2$ rounds up to <<this>>.
  half-width-for-width#2:
    value: ceil(need / 4)
    why:
      ja: 両側を合わせた <<2 * pct>>% を使うと、$(<<z>> \times <<c>>/<<2 * e>>)^2$ を切り上げて <<this>> になる。片側の <<pct>>% を使う。
      en: With both sides together, $(<<z>> \times <<c>>/<<2 * e>>)^2$ rounds up to <<this>>. Use the <<pct>>% on one side.
  sd-for-variance:
    value: ceil(need / c)
    why:
      ja: 変動係数を2乗し忘れると、$<<z>>^2 \times <<c>>/<<e>>^2$ を切り上げて <<this>> になる。変動係数は標準偏差の比なので2乗する。
      en: Without squaring the coefficient of variation, $<<z>>^2 \times <<c>>/<<e>>^2$ rounds up to <<this>>. It is an SD over the mean, so square it.
  half-width-for-width:
    value: ceil(4 * need)
    why:
      ja: <<pct>>% を幅全体とみると、$(<<z>> \times <<c>>/<<e / 2>>)^2$ を切り上げて <<this>> になる。<<pct>>% は片側の誤差である。
      en: Taking <<pct>>% as the full width, $(<<z>> \times <<c>>/<<e / 2>>)^2$ rounds up to <<this>>. It is the error on one side.
  factor-dropped:
    value: ceil((z / e)^2)
    why:
      ja: 変動係数を掛け忘れると、$(<<z>>/<<e>>)^2$ を切り上げて <<this>> になる。
      en: Without the coefficient of variation, $(<<z>>/<<e>>)^2$ rounds up to <<this>>.
  factor-of-two:
    value: ceil(2 * need)
    why:
      ja: 両側だからと $2 \times <<need:.2f>>$ を切り上げると <<this>> になる。<<z>> がすでに両側を見込んだ点である。
      en: Doubling for two sides, $2 \times <<need:.2f>>$ rounds up to <<this>>. The point <<z>> already allows for both.
solution:
  - ja: 変動係数は、母標準偏差 $\sigma$ を母平均で割った $\sigma/\mu$ である。誤差の条件も $\mu$ で割ってあるので、$\mu$ と $\sigma$ が分からなくても、その比だけで標本サイズ $n$ が決まる。
    en: The coefficient of variation is the SD over the mean, $\sigma/\mu$. The error is relative to $\mu$ too, so that ratio alone fixes the sample size $n$.
  - ask: {ja: 条件を変動係数で書くとどうなるか。, en: 'What is the condition in terms of the coefficient of variation?'}
    ja: 誤差は確率 <<level>>% で $<<z>>\sigma/\sqrt{n}$ 以内に収まる。これを $\mu$ で割った値が <<e>> 以下であればよい。
    en: With probability <<level>>%, the error is within $<<z>>\sigma/\sqrt{n}$. Over $\mu$, that must be at most <<e>>.
    work: $$<<z>> \times <<c>>/\sqrt{n} \le <<e>>$$
  - ask: {ja: n について解くとどうなるか。, en: 'What does that say about n?'}
    ja: $\sqrt{n}$ について解き、両辺を2乗する。
    en: Solve for $\sqrt{n}$ and square.
    work: $$n \ge (<<z>> \times <<c>>/<<e>>)^2 = <<need:.2f>>$$
  - ja: 切り上げて、<<answer>> 世帯を調べればよい。
    en: Rounding up, <<answer>> households are needed.
