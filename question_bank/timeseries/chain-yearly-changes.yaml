title: {ja: 前年比をつないで全体の変化率を求める, en: Chaining yearly changes}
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
      ja: 変化率を足している。基準になる値が毎年違うので、倍率に直して掛ける。
      en: The rates were added. Each has a different base, so multiply the factors.
      work: $$<<rs:sum>> = <<this>>$$
  wrong-base:
    value: 100 * (fs[1] * fs[2] - 1)
    why:
      ja: これは <<y + 1>> 年からの変化率である。<<y>> 年と比べるには、表の最初の前年比も掛ける。
      en: That is the change since <<y + 1>>. To compare with <<y>>, include the table's first rate.
      work: $$(<<fs[1]>> \times <<fs[2]>> - 1) \times 100 = <<this>>$$
  term-dropped:
    value: 100 * (fs[0] * fs[1] - 1)
    why:
      ja: 最後の年の倍率 <<fs[2]>> を掛け忘れている。
      en: The last year's factor, <<fs[2]>>, was left out.
      work: $$(<<fs[0]>> \times <<fs[1]>> - 1) \times 100 = <<this>>$$
  sign-ignored:
    value: 100 * (prod([1 + abs(r) / 100 for r in rs]) - 1)
    why:
      ja: 減少した年も増加として掛けている。その年の倍率は <<min(fs)>> である。
      en: The fall was treated as a rise. That year's factor is <<min(fs)>>.
      work: $$(<<1 + abs(rs[0]) / 100>> \times <<1 + abs(rs[1]) / 100>> \times <<1 + abs(rs[2]) / 100>> - 1) \times 100 = <<this>>$$
  sign-ignored#2:
    value: sum([abs(r) for r in rs])
    why:
      ja: 負の符号を落として、変化率を足している。符号を付けたまま倍率に直して掛ける。
      en: The rates were added with the minus sign dropped. Keep the sign, and multiply the factors.
      work: $$<<[abs(r) for r in rs]:sum>> = <<this>>$$
  wrong-denominator:
    value: 100 * (1 - 1 / total)
    why:
      ja: 増加分を <<y + 3>> 年の値で割っている。割るのは、比べる基準の <<y>> 年の値である。
      en: The increase was divided by the value for <<y + 3>>. Divide by that for the base, <<y>>.
      work: $$\frac{<<total:.4f>> - 1}{<<total:.4f>>} \times 100 = <<this>>$$
  wrong-quantity:
    value: 100 * (geomean(fs) - 1)
    why:
      ja: これは 1 年あたりの平均成長率である。3 年間全体の変化では、3乗根をとらない。
      en: That is the average growth per year. For the whole change, take no cube root.
      work: $$(<<total:.4f>>^{1/3} - 1) \times 100 = <<this>>$$
  ratio-for-rate:
    value: 100 * total
    why:
      ja: これは <<y>> 年を 100 とした指数である。何 % 多いかを答えるには 100 を引く。
      en: That is the index with <<y>> as 100. Subtract 100 for the change.
      work: $$<<total:.4f>> \times 100 = <<this>>$$
  term-dropped#2:
    value: 100 * (total / min(fs) - 1)
    when: rs[1] < 0
    why:
      ja: 減少した年の倍率 <<fs[1]>> を掛け忘れている。
      en: The factor for the year of decline, <<fs[1]>>, was left out.
      work: $$(<<fs[0]>> \times <<fs[2]>> - 1) \times 100 = <<this>>$$
solution:
  - ja: 前年比は、それぞれ別の年を基準にしているので、足すことはできない。「前年の何倍か」という倍率に直せば、掛けてつなぐことができる。
    en: Each yearly rate has a different year as its base, so the rates cannot be added. As factors, "so many times last year", they can be multiplied.
  - ask: {ja: 各年は前年の何倍か。, en: 'What is each year''s factor?'}
    ja: 倍率は 1 + 変化率 ÷ 100 である。減った年は 1 より小さくなる。
    en: A factor is 1 + rate ÷ 100. It is below 1 in a year of decline.
    work: |
      | [[年|year]] | <<range(y + 1, y + 4)>> |
      | [[倍率|factor]] | <<fs:.2f>> |
  - ask: {ja: 3 年間で何倍になったか。, en: 'What is the factor over the three years?'}
    ja: <<y>> 年の値に 3 つの倍率が順に掛かる。
    en: The three factors apply in turn to the value for <<y>>.
    work: $$<<fs[0]>> \times <<fs[1]>> \times <<fs[2]>> = <<total:.4f>>$$
  - ja: 元の分の 1 を引いて百分率にする。観光客数は 3 年間で <<answer>>% 増えた。
    en: Subtract the original 1 and convert to per cent. Visitors rose by <<answer>>% over the three years.
    work: $$(<<total:.4f>> - 1) \times 100 = <<answer>>$$
