topic: timeseries.geometric-mean
level: 2
terms: [幾何平均, 期間数, 電卓での4乗根]
draw:
  start: integer(200, 600)
  fs: shuffle([decimal(0.82, 0.95, 0.01), decimal(1.25, 1.45, 0.01), decimal(1.10, 1.30, 0.01), decimal(1.05, 1.25, 0.01)])
given:
  y: integer(2014, 2020)
  xs: '[round(start * prod(fs[:i])) for i in range(5)]'
  k: integer(2, 3)
steps:
  ratio: xs[4] / xs[0]
  half: sqrt(ratio)
  g: sqrt(half)
text:
  ja: |
    次の表は、あるサービスの年末の契約件数である（架空のデータ）。
    | 年 | <<range(y, y + 5)>> |
    | 件数 | <<xs>> |
    <<y>> 年末から <<y + 4>> 年末まで毎年同じ率で増えたとみなして年平均成長率を求め、今後もその率で増え続けるとする。<<y + 4 + k>> 年末の件数はおよそいくらか。最も適切なものを一つ選べ。
  en: |
    The table shows a service's subscriptions at the end of each year (fictitious data).
    | year | <<range(y, y + 5)>> |
    | subscriptions | <<xs>> |
    Suppose growth continues at the constant yearly rate that takes the table's first value to its last. About how many subscriptions will there be at the end of <<y + 4 + k>>?
answer:
  number: xs[4] * g^k
  digits: 0
  range: [0, inf]
mistakes:
  points-for-periods:
    value: xs[4] * ratio^(k / 5)
    why:
      ja: 5乗根をとっている。5 時点の間の期間は 4 つである。
      en: This takes a fifth root, but five points span four periods.
  difference-for-ratio:
    value: xs[4] + k * (xs[4] - xs[0]) / 4
    why:
      ja: 同じ率ではなく、同じ件数ずつ増やしている。
      en: This adds a constant number, not a constant percentage.
  arithmetic-for-geometric:
    value: xs[4] * (1 + mean(growth_rates(xs)))^k
    why:
      ja: 各年の変化率の算術平均を使っており、大きすぎる。
      en: This uses the arithmetic mean of the yearly rates, which is too large.
  compounding-ignored:
    value: xs[4] * (1 + (ratio - 1) / 4)^k
    why:
      ja: 4 年間の変化率を 4 で割って年率としている。
      en: This divides the four-year rate by 4 to get a yearly rate.
  sqrt-forgotten:
    value: xs[4] * half^k
    why:
      ja: 平方根を 1 回とっただけでは、2 年あたりの倍率である。
      en: One square root gives the factor for two years, not one.
  off-by-one:
    value: xs[4] * g^(k - 1)
    why:
      ja: 倍率を掛ける回数が 1 回少ない。
      en: The factor is applied once too few.
  off-by-one#2:
    value: xs[4] * g^(k + 1)
    why:
      ja: 倍率を掛ける回数が 1 回多い。
      en: The factor is applied once too often.
  wrong-base:
    value: xs[0] * g^k
    why:
      ja: 最後の年ではなく、最初の年の値に倍率を掛けている。
      en: The growth is applied to the first year's value, not the last.
solution:
  ja: |
    5 時点の間は 4 期間なので、年平均の倍率は全体の倍率の4乗根である。電卓で √ を 2 回押す。
    $$\sqrt{\sqrt{<<xs[4]>>/<<xs[0]>>}} = \sqrt{<<half:.5f>>} = <<g:.5f>>$$
    これを最後の値に <<k>> 年分掛ける。
    $$<<xs[4]>> \times <<g:.5f>>^{<<k>>} \approx <<answer>>$$
  en: |
    Five points span four periods, so the yearly factor is the fourth root of the overall factor. Press √ twice.
    $$\sqrt{\sqrt{<<xs[4]>>/<<xs[0]>>}} = \sqrt{<<half:.5f>>} = <<g:.5f>>$$
    Apply it to the last value for <<k>> years.
    $$<<xs[4]>> \times <<g:.5f>>^{<<k>>} \approx <<answer>>$$
