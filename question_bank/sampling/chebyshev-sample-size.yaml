topic: sampling.chebyshev-lln
level: 2
terms: [チェビシェフの不等式, 確率の上界, 大数の法則]
given:
  s: integer(3, 15)
  e: choice([0.4, 0.5, 0.8, 1.2, 1.5, 2.5, 3])
  level: choice([0.80, 0.90, 0.95, 0.96, 0.98])
steps:
  alpha: 1 - level
  least: s^2 / (alpha * e^2)
require:
  - 2.5 < s / e < 13
text:
  ja: 母平均 $\mu$、母標準偏差 <<s>> で、分布の形が分からない母集団から、サイズ $n$ の無作為標本をとり、標本平均を $\bar{X}$ とする。チェビシェフの不等式によって $P(|\bar{X} - \mu| < <<e>>) \ge <<level>>$ が保証される最小の $n$ はいくらか。最も適切なものを一つ選べ。
  en: A random sample of size $n$, with mean $\bar{X}$, is drawn from a population of unknown shape with mean $\mu$ and SD <<s>>. What is the smallest $n$ for which Chebyshev's inequality guarantees $P(|\bar{X} - \mu| < <<e>>) \ge <<level>>$?
answer:
  number: ceil(s^2 / (alpha * e^2))  # `least`, kept to four digits, could land one short
  digits: 0
  range: [1, inf]
mistakes:
  n-rounded-down: floor(least)
  sd-for-variance:
    value: ceil(s / (alpha * e^2))
    why:
      ja: 上界の分子には、標準偏差 <<s>> ではなく分散を入れる。
      en: The bound takes the variance, not the SD of <<s>>.
  square-forgotten:
    value: ceil(s^2 / (alpha * e))
    why:
      ja: 上界の分母の <<e>> を 2乗していない。
      en: The distance <<e>> in the bound was not squared.
  complement-forgotten:
    value: ceil(s^2 / (level * e^2))
    why:
      ja: 上界は外れる確率についてのものなので、<<level>> ではなく <<alpha>> と比べる。
      en: The bound is on the chance of missing, so compare it with <<alpha>>, not <<level>>.
  wrong-distribution:
    value: ceil((upper(normal(), alpha / 2) * s / e)^2)
    why:
      ja: これは正規近似による値で、チェビシェフの不等式による保証ではない。
      en: That comes from a normal approximation, not from Chebyshev's guarantee.
  factor-of-two:
    value: ceil(2 * least)
    why:
      ja: <<alpha>> を半分にしている。上界は両側を合わせた確率についてのものである。
      en: This halves <<alpha>>, but the bound already covers both tails.
  half-width-for-width:
    value: ceil(4 * least)
    why:
      ja: <<e>> を区間の全幅とみて半分にしている。<<e>> は母平均からの距離である。
      en: This halves <<e>> as if it were a full width. It is the distance from the mean.
  extra-square:
    value: ceil(least / alpha)
    when: alpha >= 0.05
    why:
      ja: $1/k^2 = <<alpha>>$ とするところを $1/k = <<alpha>>$ としている。
      en: This sets $1/k = <<alpha>>$ in place of $1/k^2 = <<alpha>>$.
solution:
  ja: |
    標本平均の分散は $\sigma^2/n$ だから、チェビシェフの不等式より
    $$P(|\bar{X} - \mu| \ge \varepsilon) \le \frac{\sigma^2}{n\varepsilon^2}$$
    この上界が $1 - <<level>> = <<alpha>>$ 以下になればよいので
    $$n \ge \frac{<<s>>^2}{<<alpha>> \times <<e>>^2} = <<least:.2f>>$$
    これを満たす最小の整数は <<answer>> である。上界は $n$ を大きくすると 0 に近づく。これが大数の法則である。
  en: |
    The sample mean has variance $\sigma^2/n$, so Chebyshev's inequality gives
    $$P(|\bar{X} - \mu| \ge \varepsilon) \le \frac{\sigma^2}{n\varepsilon^2}$$
    This bound must be at most $1 - <<level>> = <<alpha>>$, so
    $$n \ge \frac{<<s>>^2}{<<alpha>> \times <<e>>^2} = <<least:.2f>>$$
    The smallest such whole number is <<answer>>. The bound tends to 0 as $n$ grows, which is the law of large numbers.
