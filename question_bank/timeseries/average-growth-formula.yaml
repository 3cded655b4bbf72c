title: {ja: 年平均成長率の式, en: The formula for average yearly growth}
topic: timeseries.geometric-mean
level: 1
terms: [幾何平均, 期間数]
given:
  y: integer(2005, 2014)
  end: y + integer(5, 9)
  a: integer(210, 480)
  b: round(a * decimal(1.25, 1.85, 0.01))
steps:
  n: end - y
  rate: 100 * average_growth(a, b, n)
text:
  ja: ある団体の会員数は、<<y>> 年末に <<a>> 人、<<end>> 年末に <<b>> 人であった（架空のデータ）。毎年同じ率で増えたとみなすとき、その年平均成長率（%）を求める式として、最も適切なものを一つ選べ。
  en: A society had <<a>> members at the end of <<y>> and <<b>> at the end of <<end>> (fictitious data). Which is the constant yearly percentage growth rate that gives this change?
answer:
  formula: \left(\left(<<ratio>>\right)^{1/<<periods>>} - 1\right) \times 100
  equals: rate
  pieces:
    ratio:
      right: \frac{<<b>>}{<<a>>}
      mistakes:
        ratio-inverted:
          value: \frac{<<a>>}{<<b>>}
          why:
            ja: $<<this>>$ は分子と分母が逆である。倍率は、後の値を初めの値で割って求める。
            en: $<<this>>$ is upside down. The factor is the later value over the earlier.
        ratio-for-rate:
          value: \frac{<<b - a>>}{<<a>>}
          why:
            ja: <<b - a>> は増加数である。累乗根をとるのは変化率ではなく、倍率である。
            en: <<b - a>> is the increase. The root is taken of the factor, not of the rate of change.
    periods:
      right: <<n>>
      mistakes:
        points-for-periods:
          value: <<n + 1>>
          why:
            ja: 指数の分母 <<this>> は時点の数である。年末の時点は <<n + 1>> 個あるが、その間の期間は <<n>> 個である。
            en: The <<this>> in the exponent counts points. There are <<n + 1>> year-ends but only <<n>> periods between them.
        off-by-one:
          value: <<n - 1>>
          why:
            ja: 指数の分母 <<this>> は 1 少ない。年の差 <<n>> がそのまま期間数で、さらに 1 を引かない。
            en: The <<this>> in the exponent is one short. The difference of the years, <<n>>, is already the number of periods.
solution:
  - ja: 毎年同じ率で増えるとは、毎年同じ倍率が掛かることである。そこで、期間全体の倍率を求め、掛かった回数だけの累乗根をとって 1 年分に戻す。
    en: Growth at a constant rate multiplies by the same factor every year. So find the overall factor, and take the root that matches the number of multiplications.
  - ask: {ja: 倍率は何回掛かるか。, en: 'How many times is the factor applied?'}
    ja: 年末から次の年末までで 1 回なので、回数（期間数）は年の差である。
    en: Once from each year-end to the next, so the number of periods is the difference of the years.
    work: $$<<end>> - <<y>> = <<n>>$$
  - ask: {ja: 成長率はどんな方程式を満たすか。, en: 'What equation does the rate satisfy?'}
    ja: 1 年の成長率を $r$ とすると、1 年の倍率は $1 + r$ である。これを <<n>> 回掛けたものが、全体の倍率に等しい。
    en: With a yearly rate $r$ the yearly factor is $1 + r$. Applied <<n>> times, it equals the overall factor.
    work: $$(1 + r)^{<<n>>} = \frac{<<b>>}{<<a>>}$$
  - ja: 両辺を $1/<<n>>$ 乗して 1 を引き、100 を掛ける。会員数は平均して年に約 <<rate:.1f>>% ずつ増えたことになる。$1 + r$ は各年の倍率の幾何平均である。
    en: Raise both sides to the power $1/<<n>>$, subtract 1 and multiply by 100. Membership grew by about <<rate:.1f>>% a year; $1 + r$ is the geometric mean of the yearly factors.
    work: $$<<answer>> = <<rate:.2f>>$$
