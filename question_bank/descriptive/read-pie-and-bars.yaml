title: {ja: 円グラフと棒グラフを読み比べる, en: Reading a pie chart against a bar chart}
topic: descriptive.graphs
level: 2
reading: true
terms: [円グラフ, 棒グラフ]
words:
  names: [A, B, C, D]
  last:
    ja: 昨年の構成比
    en: last year's shares
  sales:
    ja: 今年の売上高（万円）
    en: this year's sales (10,000 yen)
given:
  total: choice([1200, 1500, 1600, 1800, 2400, 2500])
  pct: partition(100, 4, 12)
  growth: '[round(total * p / 100 * decimal(0.75, 1.45, 0.01), -1) for p in pct]'
steps:
  old: '[total * p / 100 for p in pct]'
  now: '[100 * s for s in shares(growth)]'
  ratio: '[a / b for a, b in zip(growth, old)]'
text:
  ja: |
    ある店の商品 A〜D について、昨年の売上高（合計 <<total>> 万円）の構成比を 1 つ目の図に、今年の売上高を 2 つ目の図に示す（架空のデータ）。
    <<pie(names, pct, x_label=last)>>
    <<bars(names, growth, x_label=sales)>>
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    The first chart divides a shop's sales last year (<<total>> in all, in units of 10,000 yen) among products A–D. The second shows this year's sales (fictitious data).
    <<pie(names, pct, x_label=last)>>
    <<bars(names, growth, x_label=sales)>>
    Which of the statements are correct?
answer:
  statements:
    - each: k in range(4)
      group: amount
      when: abs(ratio[k] - 1) > 0.02
      claim:
        ja: <<names[k]>> の売上高は、昨年より増えた。
        en: Sales of <<names[k]>> rose.
      opposite:
        ja: <<names[k]>> の売上高は、昨年より減った。
        en: Sales of <<names[k]>> fell.
      holds: ratio[k] > 1
      mistake: count-for-proportion
      why:
        ja: 昨年は $<<total>> \times <<pct[k] / 100>> = <<old[k]>>$ 万円、今年は <<growth[k]>> 万円である。
        en: They went from $<<total>> \times <<pct[k] / 100>> = <<old[k]>>$ to <<growth[k]>>.
      feedback:
        ja: 合計が違うので、構成比の上下から金額の増減はわからない。昨年の割合を金額に直して比べる。
        en: The totals differ, so a change in share does not tell the change in amount. Turn the old share into an amount.
    - each: k in range(4)
      group: share
      when: abs(now[k] - pct[k]) > 0.5
      claim:
        ja: <<names[k]>> の構成比は、昨年より上がった。
        en: The share of <<names[k]>> rose.
      opposite:
        ja: <<names[k]>> の構成比は、昨年より下がった。
        en: The share of <<names[k]>> fell.
      holds: now[k] > pct[k]
      mistake: count-for-proportion
      why:
        ja: 昨年は <<pct[k]>>%、今年は $100 \times <<growth[k]>> / <<sum(growth)>> = <<now[k]:.1f>>$（%）である。
        en: Its percentage went from <<pct[k]>> to $100 \times <<growth[k]>> / <<sum(growth)>> = <<now[k]:.1f>>$.
      feedback:
        ja: 金額が増えても、合計がそれ以上に伸びれば構成比は下がる。分母には今年の合計を使う。
        en: A share falls when the total grows faster than the amount. Divide by the new total.
    - each: k in range(4)
      group: angle
      when: abs(now[k] - 25) > 0.5
      claim:
        ja: 今年の売上高を円グラフにすると、<<names[k]>> の中心角は 90° より大きい。
        en: In a pie chart of this year's sales, the angle of <<names[k]>> would be over 90°.
      opposite:
        ja: 今年の売上高を円グラフにすると、<<names[k]>> の中心角は 90° より小さい。
        en: In a pie chart of this year's sales, the angle of <<names[k]>> would be under 90°.
      holds: now[k] > 25
      mistake: chart-misread
      why:
        ja: 中心角は構成比に比例し、$360 \times <<growth[k]>> / <<sum(growth)>> = <<3.6 * now[k]:.1f>>$ 度である。
        en: The angle follows the share, $360 \times <<growth[k]>> / <<sum(growth)>> = <<3.6 * now[k]:.1f>>$ degrees.
      feedback:
        ja: 図の構成比は昨年のものである。90° は全体の 4 分の 1 なので、今年の金額を今年の合計の 4 分の 1 と比べる。
        en: The shares shown are for last year. 90° is a quarter, so compare the new amount with a quarter of the new total.
    - when: abs(sum(growth) / total - 1.1) > 0.01
      claim:
        ja: 売上高の合計は、昨年の 1.1 倍を上回った。
        en: Total sales were more than 1.1 times last year's.
      opposite:
        ja: 売上高の合計は、昨年の 1.1 倍を下回った。
        en: Total sales were less than 1.1 times last year's.
      holds: sum(growth) > 1.1 * total
      mistake: chart-misread
      why:
        ja: 今年の合計は <<sum(growth)>> 万円で、$<<sum(growth)>> / <<total>> = <<sum(growth) / total:.3f>>$ 倍である。
        en: The bars add up to <<sum(growth)>>, and $<<sum(growth)>> / <<total>> = <<sum(growth) / total:.3f>>$.
      feedback:
        ja: 今年の合計は図に書かれていない。4 本の棒を足して、昨年の 1.1 倍の <<1.1 * total>> 万円と比べる。
        en: The new total is not printed. Add the four bars and compare with 1.1 times the old total, <<1.1 * total>>.
solution:
  - ja: 1 つ目の図は割合、2 つ目の図は金額なので、そのままでは比べられない。金額を比べるなら昨年の割合に合計を掛け、割合を比べるなら今年の金額を合計で割る。
    en: The first chart shows shares and the second amounts, so they cannot be compared as they stand. For amounts, multiply last year's shares by the total; for shares, divide this year's amounts by theirs.
  - ask: {ja: 昨年の金額と今年の構成比は、それぞれいくらか。, en: 'What are last year''s amounts and this year''s shares?'}
    ja: 合計は、昨年が <<total>> 万円、今年が <<sum(growth)>> 万円である。
    en: The totals are <<total>> last year and <<sum(growth)>> this year.
    work: |
      | [[商品|Product]] | <<names>> |
      | [[昨年の売上高（万円）|Last year's sales]] | <<old>> |
      | [[今年の構成比（%）|This year's share (%)]] | <<now:.1f>> |
