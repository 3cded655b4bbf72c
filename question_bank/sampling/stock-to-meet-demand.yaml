topic: sampling.normal-approximation
level: 3
terms: [二項分布の正規近似, 連続修正]
given:
  n: integer(200, 600, 20)
  p: decimal(0.30, 0.70, 0.05)
  alpha: choice([0.01, 0.025, 0.05])
steps:
  m: n * p
  v: n * p * (1 - p)
  spread: sqrt(v)
  point: table_upper(normal(), alpha)
  least: m + point * spread - 0.5
require:
  - 0.15 < least - floor(least) < 0.85
text:
  ja: ある催しの参加者 <<n>> 人は、互いに独立に確率 <<p>> で弁当を 1 個注文する（架空の設定）。弁当が足りなくなる確率を <<100 * alpha>>% 以下にしたい。連続修正を行った正規近似によると、用意すべき最小の個数はいくらか。最も適切なものを一つ選べ。
  en: Each of <<n>> people at a fictitious event independently orders one boxed lunch with probability <<p>>. The probability of running short must be at most <<100 * alpha>>%. By the normal approximation with the continuity correction, what is the smallest number of lunches to prepare?
answer:
  number: ceil(least)
  digits: 0
  range: [0, inf]
mistakes:
  two-tails-for-one:
    value: ceil(m + upper(normal(), alpha / 2) * spread - 0.5)
    why:
      ja: 確率を両側に分けている。足りなくなるのは注文が多い側だけである。
      en: The probability was split between two tails, but only high demand causes a shortage.
  mean-for-variance:
    value: ceil(m + point * sqrt(m) - 0.5)
    why:
      ja: 分散を $np$ としている。二項分布の分散は $np(1 - p)$ である。
      en: This takes the variance as $np$. A binomial's is $np(1 - p)$.
  variance-for-sd:
    value: ceil(m + point * v - 0.5)
    when: m + point * v < n
    why:
      ja: <<point>> に、標準偏差ではなく分散を掛けている。
      en: The point <<point>> was multiplied by the variance, not the SD.
  continuity-reversed:
    value: ceil(least + 1)
    when: least - floor(least) > 0.6
    why:
      ja: 注文が用意した数と等しい場合は足りている。境界は $k - 0.5$ ではなく $k + 0.5$ である。
      en: Orders equal to the stock are no shortage, so the limit is $k + 0.5$, not $k - 0.5$.
  n-rounded-down:
    value: floor(least)
    why:
      ja: 切り捨てると、足りなくなる確率の近似値が <<100 * alpha>>% を超える。
      en: Rounding down puts the approximate chance of a shortage above <<100 * alpha>>%.
  critical-value-dropped:
    value: ceil(m + spread - 0.5)
    why:
      ja: 標準偏差に <<point>> を掛けていない。
      en: The SD was not multiplied by <<point>>.
  wrong-tail:
    value: ceil(m - point * spread - 0.5)
    why:
      ja: 下側の点を使っている。これではほとんどの場合に足りなくなる。
      en: This uses the lower point, which would run short nearly every time.
  wrong-table-column:
    value: ceil(m + upper(normal(), 2 * alpha) * spread - 0.5)
    why:
      ja: 上側 <<200 * alpha>>% 点を使っている。必要なのは上側 <<100 * alpha>>% 点である。
      en: This uses the upper <<200 * alpha>>% point in place of the upper <<100 * alpha>>% point.
solution:
  ja: |
    注文数 $X$ は二項分布に従い、期待値は $<<n>> \times <<p>> = <<m>>$、標準偏差は $\sqrt{<<m>> \times <<1 - p>>} = <<spread>>$ である。
    $k$ 個用意して足りないのは $X \ge k + 1$ のときで、連続修正した境界は $k + 0.5$ である。これを標準化した値が、正規分布表の上側 <<100 * alpha>>% 点 <<point>> 以上であればよい。
    $$k \ge <<m>> + <<point>> \times <<spread>> - 0.5 \approx <<least:.1f>>$$
    切り上げて <<answer>> 個である。
  en: |
    The number of orders $X$ is binomial, with mean $<<n>> \times <<p>> = <<m>>$ and SD $\sqrt{<<m>> \times <<1 - p>>} = <<spread>>$.
    A stock of $k$ runs short when $X \ge k + 1$, so the corrected limit is $k + 0.5$. Standardised, it must reach the normal table's upper <<100 * alpha>>% point, <<point>>.
    $$k \ge <<m>> + <<point>> \times <<spread>> - 0.5 \approx <<least:.1f>>$$
    Rounding up gives <<answer>> lunches.
