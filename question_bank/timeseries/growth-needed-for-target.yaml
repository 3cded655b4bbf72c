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
mistakes:
  compounding-ignored:
    value: 100 * (need - 1) / 4
    why:
      ja: 残りの期間に必要な変化率を 4 で割っている。倍率の4乗根をとる。
      en: The growth still needed was divided by 4. Take the fourth root of the factor.
  points-for-periods:
    value: 100 * (need^(1 / 5) - 1)
    why:
      ja: 残りを 5 期間と数えている。
      en: This counts five remaining periods.
  off-by-one:
    value: 100 * (need^(1 / 3) - 1)
    why:
      ja: 残りを 3 期間と数えている。
      en: This counts three remaining periods.
  sqrt-forgotten:
    value: 100 * (half - 1)
    why:
      ja: これは 2 年あたりの成長率である。もう一度平方根をとる。
      en: That is the growth per two years. Take another square root.
  wrong-base:
    value: 100 * (target^(1 / 4) - 1)
    why:
      ja: 起点の売上高から 4 年で目標に達する率を求めている。
      en: That rate reaches the target in four years from the starting sales.
  wrong-n:
    value: 100 * (need^(1 / n) - 1)
    why:
      ja: 残りの 4 年ではなく、全期間の <<n>> 年に割り振っている。
      en: The growth still needed was spread over all <<n>> years, not the last 4.
  compounding-ignored#2:
    value: 100 * ((a * (1 + n * r / 100) / b)^(1 / 4) - 1)
    why:
      ja: 目標を、起点の <<n * r>>% 増としている。成長は複利で積み重なる。
      en: This sets the target <<n * r>>% above the start, but growth compounds.
  extra-sqrt:
    value: 100 * (sqrt(g) - 1)
    when: n != 8
    why:
      ja: √ を 3 回押すと8乗根になる。
      en: Pressing √ three times gives the eighth root.
solution:
  ja: |
    目標の売上高は $<<a>> \times <<target>> = <<goal:.2f>>$ である。残りの $<<n>> - <<n - 4>> = 4$ 年で $<<goal:.2f>>/<<b>> = <<need:.4f>>$ 倍にすればよい。1 年あたりの倍率はその4乗根で
    $$\sqrt{\sqrt{<<need:.4f>>}} = \sqrt{<<half:.4f>>} = <<g:.4f>>$$
    よって年 <<answer>>% の成長が必要である。
  en: |
    The target is $<<a>> \times <<target>> = <<goal:.2f>>$. The remaining $<<n>> - <<n - 4>> = 4$ years must multiply sales by $<<goal:.2f>>/<<b>> = <<need:.4f>>$. The yearly factor is its fourth root,
    $$\sqrt{\sqrt{<<need:.4f>>}} = \sqrt{<<half:.4f>>} = <<g:.4f>>$$
    So growth of <<answer>>% a year is needed.
