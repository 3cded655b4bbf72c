title: {ja: 平均成長率で先を見通す, en: Projecting at the average growth rate}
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
  range: '[xs[4], inf]'
mistakes:
  points-for-periods:
    value: xs[4] * ratio^(k / 5)
    why:
      ja: 5乗根をとっている。5 時点の間の期間は 4 つなので、4乗根をとる。
      en: This takes a fifth root. Five points span four periods, so take the fourth.
      work: $$<<xs[4]>> \times <<ratio:.4f>>^{<<k>>/5} = <<this>>$$
  difference-for-ratio:
    value: xs[4] + k * (xs[4] - xs[0]) / 4
    why:
      ja: 毎年同じ件数ずつ増やしている。同じ率で増えるなら、倍率を掛ける。
      en: This adds a constant number each year. A constant rate multiplies.
      work: $$<<xs[4]>> + <<k>> \times \frac{<<xs[4]>> - <<xs[0]>>}{4} = <<this>>$$
  arithmetic-for-geometric:
    value: xs[4] * (1 + mean(growth_rates(xs)))^k
    why:
      ja: 各年の変化率の算術平均 <<mean(growth_rates(xs)):.2%>> を使っている。率がばらつくと大きく出るので、倍率の幾何平均を使う。
      en: This uses the arithmetic mean of the yearly rates, <<mean(growth_rates(xs)):.2%>>, which is too large when they vary. Use the geometric mean of the factors.
      work: $$<<xs[4]>> \times <<1 + mean(growth_rates(xs)):.4f>>^{<<k>>} = <<this>>$$
  compounding-ignored:
    value: xs[4] * (1 + (ratio - 1) / 4)^k
    why:
      ja: 4 年間の変化率を 4 で割って年率としている。倍率の4乗根をとる。
      en: This divides the four-year rate by 4. Take the fourth root of the factor.
      work: $$<<xs[4]>> \times (1 + <<ratio - 1:.4f>> / 4)^{<<k>>} = <<this>>$$
  sqrt-forgotten:
    value: xs[4] * half^k
    why:
      ja: 平方根を 1 回とった値は、2 年あたりの倍率である。もう一度平方根をとる。
      en: One square root gives the factor for two years. Take another.
      work: $$<<xs[4]>> \times <<half:.4f>>^{<<k>>} = <<this>>$$
  off-by-one:
    value: xs[4] * g^(k - 1)
    why:
      ja: これは <<y + 3 + k>> 年末の値である。倍率は <<k>> 回掛ける。
      en: That is for the end of <<y + 3 + k>>. Apply the factor <<k>> times.
      work: $$<<xs[4]>> \times <<g:.5f>>^{<<k - 1>>} = <<this>>$$
  off-by-one#2:
    value: xs[4] * g^(k + 1)
    why:
      ja: これは <<y + 5 + k>> 年末の値である。倍率は <<k>> 回掛ける。
      en: That is for the end of <<y + 5 + k>>. Apply the factor <<k>> times.
      work: $$<<xs[4]>> \times <<g:.5f>>^{<<k + 1>>} = <<this>>$$
solution:
  - ja: 同じ率で増えるとは、毎年同じ倍率が掛かることである。表の最初と最後の値から 1 年あたりの倍率（幾何平均）を求め、最後の値に先の年数だけ掛ける。途中の値は使わない。
    en: A constant rate means the same factor every year. Find that yearly factor (a geometric mean) from the first and last values, and apply it to the last for each year ahead. The values between are not needed.
  - ask: {ja: 表の期間全体で何倍になったか。, en: 'What is the factor over the whole table?'}
    ja: 最後の値を最初の値で割る。
    en: Divide the last value by the first.
    work: $$\frac{<<xs[4]>>}{<<xs[0]>>} = <<ratio:.5f>>$$
  - ask: {ja: 1 年あたりの倍率はいくらか。, en: 'What is the yearly factor?'}
    ja: 5 時点の間は 4 期間なので、4乗根をとる。電卓では √ を 2 回押す。
    en: Five points span four periods, so take the fourth root by pressing √ twice.
    work: $$\sqrt{\sqrt{<<ratio:.5f>>}} = \sqrt{<<half:.5f>>} = <<g:.5f>>$$
  - ja: <<y + 4 + k>> 年末は <<k>> 年先なので、<<k>> 回掛ける。年 <<g - 1:.1%>> の伸びが続けば、約 <<answer>> 件になる。
    en: The end of <<y + 4 + k>> is <<k>> years on, so apply it <<k>> times. Growth of <<g - 1:.1%>> a year leads to about <<answer>> subscriptions.
    work: $$<<xs[4]>> \times <<g:.5f>>^{<<k>>} \approx <<answer>>$$
