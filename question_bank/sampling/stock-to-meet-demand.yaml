title: {ja: 不足しないために用意する個数, en: How much stock will meet demand}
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
  range: [0, n]
mistakes:
  two-tails-for-one:
    value: ceil(m + table_upper(normal(), alpha / 2) * spread - 0.5)
    when: alpha != 0.025
    why: {ja: '上側 <<50 * alpha>>% 点を使い、$<<m>> - 0.5 + <<table_upper(normal(), alpha / 2)>> \times <<spread>>$ を切り上げると <<this>> になる。足りなくなるのは注文が多い側だけである。', en: 'With the upper <<50 * alpha>>% point, $<<m>> - 0.5 + <<table_upper(normal(), alpha / 2)>> \times <<spread>>$ rounds up to <<this>>. Only high demand causes a shortage.'}
  two-tails-for-one#2:
    value: ceil(m + 2.24 * spread - 0.5)
    when: alpha == 0.025
    why: {ja: 上側 1.25% 点を使い、$<<m>> - 0.5 + 2.24 \times <<spread>>$ を切り上げると <<this>> になる。足りなくなるのは注文が多い側だけである。, en: 'With the upper 1.25% point, $<<m>> - 0.5 + 2.24 \times <<spread>>$ rounds up to <<this>>. Only high demand causes a shortage.'}
  mean-for-variance:
    value: ceil(m + point * sqrt(m) - 0.5)
    why: {ja: '分散を期待値と同じとみて、$<<m>> - 0.5 + <<point>> \times \sqrt{<<m>>}$ を切り上げると <<this>> になる。二項分布の分散には <<1 - p>> も掛ける。', en: 'Taking the mean as the variance, $<<m>> - 0.5 + <<point>> \times \sqrt{<<m>>}$ rounds up to <<this>>. A binomial variance also has the factor <<1 - p>>.'}
  variance-for-sd:
    value: ceil(m + point * v - 0.5)
    when: m + point * v < n
    why: {ja: $<<m>> - 0.5 + <<point>> \times <<v>>$ を切り上げると <<this>> になる。<<v>> は分散なので、平方根をとる。, en: '$<<m>> - 0.5 + <<point>> \times <<v>>$ rounds up to <<this>>. <<v>> is the variance, so take its root.'}
  continuity-reversed:
    value: ceil(least + 1)
    when: least - floor(least) > 0.75
    why: {ja: $<<m>> + <<point>> \times <<spread>> + 0.5$ を切り上げると <<this>> になる。注文が用意した数と等しければ足りているので、0.5 は引く。, en: '$<<m>> + <<point>> \times <<spread>> + 0.5$ rounds up to <<this>>. Orders equal to the stock are no shortage, so the 0.5 is subtracted.'}
  n-rounded-down:
    value: floor(least)
    when: least - floor(least) < 0.4
    why: {ja: '<<least:.1f>> を切り捨てた <<this>> 個では、足りなくなる確率の近似値が <<100 * alpha>>% を超える。切り上げる。', en: 'Rounding <<least:.1f>> down to <<this>> puts the approximate chance of a shortage above <<100 * alpha>>%. Round up.'}
  critical-value-dropped:
    value: ceil(m + spread - 0.5)
    why: {ja: $<<m>> - 0.5 + <<spread>>$ を切り上げると <<this>> になる。標準偏差に <<point>> を掛ける。, en: '$<<m>> - 0.5 + <<spread>>$ rounds up to <<this>>. Multiply the SD by <<point>>.'}
  wrong-tail:
    value: ceil(m - point * spread - 0.5)
    why: {ja: 下側の $<<m>> - 0.5 - <<point>> \times <<spread>>$ を切り上げると <<this>> になる。これではほとんどの場合に足りない。, en: 'On the lower side, $<<m>> - 0.5 - <<point>> \times <<spread>>$ rounds up to <<this>>. That would run short nearly every time.'}
  wrong-table-column:
    value: ceil(m + round(upper(normal(), 2 * alpha), 3) * spread - 0.5)
    why: {ja: '上側 <<200 * alpha>>% 点を使い、$<<m>> - 0.5 + <<round(upper(normal(), 2 * alpha), 3)>> \times <<spread>>$ を切り上げると <<this>> になる。必要なのは上側 <<100 * alpha>>% 点である。', en: 'With the upper <<200 * alpha>>% point, $<<m>> - 0.5 + <<round(upper(normal(), 2 * alpha), 3)>> \times <<spread>>$ rounds up to <<this>>. Use the upper <<100 * alpha>>% point.'}
  factor-dropped:
    value: ceil(m + point * sqrt(n) - 0.5)
    why: {ja: '分散を人数そのものとみて、$<<m>> - 0.5 + <<point>> \times \sqrt{<<n>>}$ を切り上げると <<this>> になる。人数に $<<p>> \times <<1 - p>>$ を掛ける。', en: 'Taking the head count as the variance, $<<m>> - 0.5 + <<point>> \times \sqrt{<<n>>}$ rounds up to <<this>>. Multiply it by $<<p>> \times <<1 - p>>$.'}
solution:
  - ja: 注文数は二項分布に従うので、正規分布で近似する。注文がそれを超える確率がちょうど <<100 * alpha>>% になる境界を求め、連続修正を考えて個数に直す。
    en: The number of orders is binomial, so approximate it by a normal. Find the limit that orders exceed with probability <<100 * alpha>>%, and turn it into a count with the continuity correction.
  - ask: {ja: 注文数の期待値と標準偏差はいくらか。, en: 'What are the mean and SD of the number of orders?'}
    ja: 注文数の期待値は $<<n>> \times <<p>> = <<m>>$ である。分散はこれに注文しない確率を掛けた値で、標準偏差は $\sqrt{<<m>> \times <<1 - p>>} = <<spread>>$ である。
    en: The mean number of orders is $<<n>> \times <<p>> = <<m>>$. The variance is that times the chance of not ordering, so the SD is $\sqrt{<<m>> \times <<1 - p>>} = <<spread>>$.
  - ask: {ja: 上側の確率が <<100 * alpha>>% になる境界はどこか。, en: 'Which limit has <<100 * alpha>>% above it?'}
    ja: <<read_point(normal(), alpha)>>境界は、期待値から標準偏差の <<point>> 倍だけ上である。
    en: <<read_point(normal(), alpha)>> The limit is <<point>> SDs above the mean.
    work: |
      $$<<m>> + <<point>> \times <<spread>> \approx <<least + 0.5:.1f>>$$
      <<shaded_density(normal(m, v), [round(least + 0.5, 1)], "right")>>
  - ja: $k$ 個用意して足りないのは注文が $k + 1$ 個以上のときで、連続修正した境界は $k + 0.5$ である。これが <<least + 0.5:.1f>> 以上ならよいので、$k \ge <<least:.1f>>$ を切り上げて <<answer>> 個を用意する。
    en: A stock of $k$ runs short at $k + 1$ orders or more, so the corrected limit is $k + 0.5$. That must reach <<least + 0.5:.1f>>, so $k \ge <<least:.1f>>$. Round up, and prepare <<answer>>.
