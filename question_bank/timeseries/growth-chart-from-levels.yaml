title: {ja: 水準の図から前年比の図を選ぶ, en: From a chart of levels to one of growth}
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
      ja: どの年も <<y>> 年の <<xs[0]>> と比べた図で、<<y + 2>> 年が <<first[0]:.1f>>% になっている。比べる相手は、それぞれの前年である。
      en: This compares every year with the <<xs[0]>> of <<y>>, giving <<first[0]:.1f>>% for <<y + 2>>. Compare each with the year before it.
  wrong-lag:
    value: series(ts, two, y_range=[-50, 50], y_label=pct)
    why:
      ja: 2 年前と比べた図で、<<y + 3>> 年が <<two[1]:.1f>>% になっている。前年と比べれば <<g[2]:.1f>>% である。
      en: This compares with two years earlier, giving <<two[1]:.1f>>% for <<y + 3>>. On the year before it is <<g[2]:.1f>>%.
  off-by-one:
    value: series(ts, g[2:], y_range=[-50, 50], y_label=pct)
    why:
      ja: 各年に翌年の前年比を描いており、<<y + 2>> 年が <<g[2]:.1f>>% になっている。2 つの年の間の変化率は、後の年の位置に描く。
      en: Each year shows the next year's rate, so <<y + 2>> has <<g[2]:.1f>>%. A change belongs to the later of its two years.
  off-by-one#2:
    value: series(ts, g[:5], y_range=[-50, 50], y_label=pct)
    why:
      ja: 各年に前年の前年比を描いており、<<y + 2>> 年が <<g[0]:.1f>>% になっている。これは <<y + 1>> 年の値である。
      en: Each year shows the previous year's rate, so <<y + 2>> has <<g[0]:.1f>>%, which belongs to <<y + 1>>.
  sign-reversed:
    value: series(ts, [-v for v in g[1:6]], y_range=[-50, 50], y_label=pct)
    why:
      ja: 前年の値から当年の値を引いたため、正負がすべて逆である。当年から前年を引く。
      en: This subtracts the current year from the previous one, reversing every sign. Take current minus previous.
solution:
  - ja: 前年比は、前年からの増減を前年の値で割ったものである。元の図が上がった年は正、下がった年は負になるので、まず符号で絞り、次に大きさを確かめる。
    en: The yearly rate is the change over the previous year's value. It is positive where sales rose and negative where they fell, so narrow down by sign, then check the size.
  - ask: {ja: <<y + 2>> 年の前年比はいくらか。, en: 'What is the rate for <<y + 2>>?'}
    ja: <<y + 1>> 年からの増減を、<<y + 1>> 年の値で割る。
    en: Divide the change since <<y + 1>> by the value for <<y + 1>>.
    work: $$\frac{<<xs[2]>> - <<xs[1]>>}{<<xs[1]>>} \times 100 = <<g[1]:.1f>>$$
  - ja: 残りの年も同様に求める。次の値を結んだ図が正解である。
    en: Do the same for the other years. The correct chart joins these values.
    work: |
      | [[年|year]] | <<ts>> |
      | <<pct>> | <<g[1:6]:.1f>> |
