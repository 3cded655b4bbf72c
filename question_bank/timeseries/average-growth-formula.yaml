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
            ja: 倍率は、後の値を初めの値で割って求める。
            en: The factor is the later value over the earlier.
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
            ja: 年末の時点は <<n + 1>> 個あるが、その間の期間は <<n>> 個である。
            en: There are <<n + 1>> year-ends but only <<n>> periods between them.
        off-by-one:
          value: <<n - 1>>
          why:
            ja: 年の差 <<n>> がそのまま期間数で、さらに 1 を引かない。
            en: The difference of the years, <<n>>, is already the number of periods.
solution:
  ja: |
    期間数は $<<end>> - <<y>> = <<n>>$ である。成長率を $r$ とすると $<<a>>(1 + r)^{<<n>>} = <<b>>$ だから、百分率では
    $$<<answer>> = <<rate:.2f>>$$
    $1 + r$ は、各年の倍率の幾何平均である。
  en: |
    There are $<<end>> - <<y>> = <<n>>$ periods. A rate $r$ satisfies $<<a>>(1 + r)^{<<n>>} = <<b>>$, so in per cent it is
    $$<<answer>> = <<rate:.2f>>$$
    Here $1 + r$ is the geometric mean of the yearly factors.
