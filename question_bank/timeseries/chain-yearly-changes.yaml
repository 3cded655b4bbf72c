topic: timeseries.growth-rate
level: 1
terms: [成長率, 前年比]
given:
  y: integer(2012, 2020)
  rs: shuffle([integer(16, 30), -integer(5, 14), integer(8, 24)])
steps:
  fs: '[1 + r / 100 for r in rs]'
  total: prod(fs)
require:
  - abs(100 * (total - 1) - sum(rs)) > 0.6
text:
  ja: |
    次の表は、ある町の観光客数の前年比（前年からの変化率）である（架空のデータ）。
    | 年 | <<range(y + 1, y + 4)>> |
    | 前年比（%） | <<rs>> |
    <<y + 3>> 年の観光客数は、<<y>> 年より何 % 多いか。最も適切なものを一つ選べ。
  en: |
    The table shows the change on the previous year in a town's number of visitors (fictitious data).
    | year | <<range(y + 1, y + 4)>> |
    | change (%) | <<rs>> |
    By what percentage does the number in <<y + 3>> exceed that in <<y>>?
answer:
  number: 100 * (total - 1)
  digits: 1
  unit: '%'
  range: [0, inf]
mistakes:
  compounding-ignored:
    value: sum(rs)
    why:
      ja: 変化率を足している。毎年の基準が違うので、倍率に直して掛ける。
      en: The rates were added. Each has a different base, so multiply the factors.
  wrong-base:
    value: 100 * (fs[1] * fs[2] - 1)
    why:
      ja: これは <<y + 1>> 年からの変化率である。
      en: That is the change since <<y + 1>>.
  term-dropped:
    value: 100 * (fs[0] * fs[1] - 1)
    why:
      ja: 最後の年の倍率を掛けていない。
      en: The last year's factor was left out.
  sign-ignored:
    value: 100 * (prod([1 + abs(r) / 100 for r in rs]) - 1)
    why:
      ja: 減少した年も増加として掛けている。
      en: The fall was treated as a rise.
  wrong-denominator:
    value: 100 * (1 - 1 / total)
    why:
      ja: 増加分を <<y>> 年ではなく <<y + 3>> 年の値で割っている。
      en: The increase was divided by the value for <<y + 3>>, not <<y>>.
  wrong-quantity:
    value: 100 * (geomean(fs) - 1)
    why:
      ja: これは 1 年あたりの平均成長率である。
      en: That is the average growth per year.
  ratio-for-rate:
    value: 100 * total
    why:
      ja: これは <<y>> 年を 100 とした指数である。100 を引く。
      en: That is the index with <<y>> as 100. Subtract 100.
  term-dropped#2:
    value: 100 * (total / min(fs) - 1)
    when: rs[1] < 0
    why:
      ja: 減少した年の倍率を掛けていない。
      en: The factor for the year of decline was left out.
solution:
  ja: |
    各年の変化率を倍率（1 + 変化率）に直して掛ける。
    $$<<fs[0]>> \times <<fs[1]>> \times <<fs[2]>> = <<total:.4f>>$$
    1 を引いて百分率にすると、3 年間で <<answer>>% の増加である。
  en: |
    Turn each rate into a factor, 1 + rate, and multiply.
    $$<<fs[0]>> \times <<fs[1]>> \times <<fs[2]>> = <<total:.4f>>$$
    Subtracting 1 gives a rise of <<answer>>% over the three years.
