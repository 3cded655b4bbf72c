title: {ja: 目標の達成に必要な成長率, en: Growth needed to meet a target}
topic: timeseries.geometric-mean
level: 3
terms: [幾何平均, 期間数, 電卓での4乗根]
given:
  n: integer(7, 10)
  r: integer(15, 22)
  target: round((1 + r / 100)^n, 3)
  a: integer(200, 600, 10)
  b: round(a * (1 + r / 100 - decimal(0.025, 0.050, 0.001))^(n - 4))
steps:
  goal: a * target
  need: goal / b
  half: sqrt(need)
  g: sqrt(half)
text:
  ja: |
    ある会社は、売上高 <<a>> 億円の年を起点に、その後 <<n>> 年間の年平均成長率（幾何平均による）を <<r>>% にする計画を立てた。起点の <<n - 4>> 年後の売上高は <<b>> 億円であった（架空のデータ）。
    残りの期間に毎年同じ率で成長して計画をちょうど達成するには、年何 % の成長が必要か。$<<1 + r / 100:.2f>>^{<<n>>} \approx <<target>>$ を用い、最も適切なものを一つ選べ。
  en: |
    Starting from sales of <<a>> (in 100 million yen), a firm planned an average growth rate (by the geometric mean) of <<r>>% a year over the next <<n>> years. After <<n - 4>> years its sales were <<b>> (fictitious data).
    What constant yearly growth over the remaining years meets the plan exactly? Use $<<1 + r / 100:.2f>>^{<<n>>} \approx <<target>>$.
answer:
  number: 100 * (g - 1)
  digits: 1
  unit: '%'
  range: [0, inf]
mistakes:
  compounding-ignored:
    value: 100 * (need - 1) / 4
    why:
      ja: 残りの期間に必要な変化率を 4 で割っている。成長は掛け算で積み重なるので、倍率の4乗根をとる。
      en: The growth still needed was divided by 4. Growth multiplies, so take the fourth root of the factor.
      work: $$\frac{<<need:.4f>> - 1}{4} \times 100 = <<this>>$$
  points-for-periods:
    value: 100 * (need^(1 / 5) - 1)
    why:
      ja: 残りを、両端の時点を含めて 5 と数えている。期間は 4 つである。
      en: This counts the five points that remain, ends included. They span four periods.
      work: $$(<<need:.4f>>^{1/5} - 1) \times 100 = <<this>>$$
  off-by-one:
    value: 100 * (need^(1 / 3) - 1)
    why:
      ja: 残りを 3 期間と数えている。<<n - 4>> 年後から <<n>> 年後までは 4 期間である。
      en: This counts three periods. From year <<n - 4>> to year <<n>> there are four.
      work: $$(<<need:.4f>>^{1/3} - 1) \times 100 = <<this>>$$
  sqrt-forgotten:
    value: 100 * (half - 1)
    why:
      ja: これは 2 年あたりの成長率である。もう一度平方根をとる。
      en: That is the growth per two years. Take another square root.
      work: $$(\sqrt{<<need:.4f>>} - 1) \times 100 = <<this>>$$
  wrong-base:
    value: 100 * (target^(1 / 4) - 1)
    why:
      ja: 起点の売上高から 4 年で目標に達する率である。残りの期間は <<b>> 億円から始まる。
      en: That reaches the target in four years from the starting sales. The remaining years start from <<b>>.
      work: $$(<<target>>^{1/4} - 1) \times 100 = <<this>>$$
  conditioning-ignored:
    value: r
    why:
      ja: <<this>>% は当初の計画の率である。これまでの伸びが計画を下回ったので、遅れを取り戻す分だけ高い率が必要である。
      en: <<this>>% is the rate first planned. Growth so far has fallen short, so a higher rate is needed to catch up.
  stopped-early:
    value: 100 * (need - 1)
    why:
      ja: これは残りの 4 年間全体で必要な増加率である。倍率の4乗根をとって 1 年分にする。
      en: That is the growth needed over all four years. Take the fourth root of the factor for one year.
      work: $$(<<need:.4f>> - 1) \times 100 = <<this>>$$
  wrong-n:
    value: 100 * (need^(1 / n) - 1)
    why:
      ja: 必要な倍率を、全期間の <<n>> 年に割り振っている。残りは 4 年である。
      en: The factor needed was spread over all <<n>> years. Only 4 remain.
      work: $$(<<need:.4f>>^{1/<<n>>} - 1) \times 100 = <<this>>$$
  compounding-ignored#2:
    value: 100 * ((a * (1 + n * r / 100) / b)^(1 / 4) - 1)
    why:
      ja: 目標を、<<r>>% の <<n>> 年分で起点の <<n * r>>% 増としている。複利なので <<target>> 倍が目標である。
      en: This sets the target <<n>> times <<r>>%, or <<n * r>>%, above the start. Growth compounds, so it is <<target>> times the start.
      work: $$\left(\left(\frac{<<a>> \times <<1 + n * r / 100>>}{<<b>>}\right)^{1/4} - 1\right) \times 100 = <<this>>$$
solution:
  - ja: 年平均成長率は最初と最後の値だけで決まる。そこで、計画の最終年の売上高を求め、現在の売上高からそこへ届くための 1 年あたりの倍率を逆算する。
    en: An average growth rate depends on the first and last values alone. So find the sales planned for the last year, and work back to the yearly factor that gets there from today's sales.
  - ask: {ja: 最終年の目標の売上高はいくらか。, en: 'What are the target sales?'}
    ja: 起点の売上高に、<<n>> 年分の倍率を掛ける。
    en: Multiply the starting sales by the factor for <<n>> years.
    work: $$<<a>> \times <<target>> = <<goal:.2f>>$$
  - ask: {ja: 残りの期間で何倍にすればよいか。, en: 'By what factor must sales still grow?'}
    ja: 目標を、<<n - 4>> 年後の実績で割る。
    en: Divide the target by the sales after <<n - 4>> years.
    work: $$\frac{<<goal:.2f>>}{<<b>>} = <<need:.4f>>$$
  - ask: {ja: 1 年あたりの倍率はいくらか。, en: 'What is the yearly factor?'}
    ja: 残りは $<<n>> - <<n - 4>> = 4$ 年なので、4乗根をとる。電卓では √ を 2 回押す。
    en: There are $<<n>> - <<n - 4>> = 4$ years left, so take the fourth root by pressing √ twice.
    work: $$\sqrt{\sqrt{<<need:.4f>>}} = \sqrt{<<half:.4f>>} = <<g:.4f>>$$
  - ja: 1 を引いて百分率にすると、年 <<answer>>% である。遅れを取り戻すため、計画の <<r>>% より高くなる。
    en: Subtracting 1 gives <<answer>>% a year, above the planned <<r>>% in order to catch up.
