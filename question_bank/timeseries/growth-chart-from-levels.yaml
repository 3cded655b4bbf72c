topic: timeseries.growth-rate
level: 1
terms: [前年比, 成長率]
words:
  pct:
    ja: 前年比（%）
    en: change (%)
draw:
  start: integer(200, 400, 10)
  fs: concat([choice([0.8, 1.2])], sample([0.75, 0.85, 0.9, 1.1, 1.2, 1.3], 5), [choice([0.85, 1.15])])
given:
  y: integer(2008, 2016)
  xs: '[round(start * prod(fs[:i])) for i in range(8)]'
steps:
  ts: range(y + 2, y + 7)
  g: '[100 * r for r in growth_rates(xs)]'
  first: '[100 * (x / xs[0] - 1) for x in xs[2:7]]'
  two: '[100 * r for r in growth_rates(xs, 2)[:5]]'
require:
  - all(abs(v) <= 50 for v in concat(first, two))
text:
  ja: |
    次の図は、ある製品の年間販売台数である（架空のデータ）。
    <<series(range(y, y + 8), xs, values=true)>>
    <<y + 2>> 年から <<y + 6>> 年までの前年比（前年からの変化率）の図として、最も適切なものを一つ選べ。
  en: |
    The chart shows a product's yearly sales in units (fictitious data).
    <<series(range(y, y + 8), xs, values=true)>>
    Which chart shows the percentage change on the previous year, for <<y + 2>> to <<y + 6>>?
answer:
  chart: series(ts, g[1:6], y_range=[-50, 50], y_label=pct)
mistakes:
  wrong-base:
    value: series(ts, first, y_range=[-50, 50], y_label=pct)
    why:
      ja: これは前年ではなく、<<y>> 年からの変化率である。
      en: That is the change since <<y>>, not on the previous year.
  wrong-lag:
    value: series(ts, two, y_range=[-50, 50], y_label=pct)
    why:
      ja: これは 2 年前からの変化率である。
      en: That is the change on two years earlier.
  off-by-one:
    value: series(ts, g[2:], y_range=[-50, 50], y_label=pct)
    why:
      ja: 各年に、その翌年の前年比を描いている。
      en: Each year shows the following year's rate.
  off-by-one#2:
    value: series(ts, g[:5], y_range=[-50, 50], y_label=pct)
    why:
      ja: 各年に、その前年の前年比を描いている。
      en: Each year shows the previous year's rate.
  sign-reversed:
    value: series(ts, [-v for v in g[1:6]], y_range=[-50, 50], y_label=pct)
    why:
      ja: 前年の値から当年の値を引いており、増減が逆である。
      en: This subtracts the current year from the previous one, reversing rises and falls.
solution:
  ja: |
    前年比は（当年 ÷ 前年 − 1）× 100 で、<<y + 2>> 年なら $(<<xs[2]>>/<<xs[1]>> - 1) \times 100 = <<g[1]:.1f>>$ である。元の図が上がった年は正、下がった年は負になる。
    | 年 | <<ts>> |
    | <<pct>> | <<g[1:6]:.1f>> |
  en: |
    The rate is (this year ÷ last year − 1) × 100; for <<y + 2>> it is $(<<xs[2]>>/<<xs[1]>> - 1) \times 100 = <<g[1]:.1f>>$. It is positive where sales rose and negative where they fell.
    | year | <<ts>> |
    | <<pct>> | <<g[1:6]:.1f>> |
