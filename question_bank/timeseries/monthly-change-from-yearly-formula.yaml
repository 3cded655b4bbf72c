title: {ja: 前年同月比から前月比を求める式, en: Monthly change from year-on-year changes}
topic: timeseries.growth-rate
level: 3
terms: [前年同月比, 成長率]
words:
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
given:
  m: integer(1, 11)
  a: choice([-1, 1]) * decimal(1.1, 9.9, 0.1)
  b: choice([-1, 1]) * decimal(1.1, 9.9, 0.1)
  c: choice([-1, 1]) * decimal(2.1, 14.9, 0.1)
steps:
  fa: 1 + a / 100
  fb: 1 + b / 100
  fc: 1 + c / 100
  rate: 100 * (fb / fa * fc - 1)
text:
  ja: |
    ある店の売上高の前年同月比（変化率）は、今年の <<m>> 月が <<a:.1f>>%、<<m + 1>> 月が <<b:.1f>>% であった。また、昨年の <<m + 1>> 月の前月比（変化率）は <<c:.1f>>% であった（架空のデータ）。
    今年の <<m + 1>> 月の前月比（変化率、%）を求める式として、最も適切なものを一つ選べ。
  en: |
    Compared with the same month of last year, a shop's sales this year changed by <<a:.1f>>% in <<months[m - 1]>> and <<b:.1f>>% in <<months[m]>>. Last year, the change from <<months[m - 1]>> to <<months[m]>> was <<c:.1f>>% (fictitious data).
    Which is this year's percentage change from <<months[m - 1]>> to <<months[m]>>?
answer:
  formula: \left(<<yearly>> <<last>> - 1\right) \times 100
  equals: rate
  pieces:
    yearly:
      right: <<fb:.3f>> \div <<fa:.3f>>
      mistakes:
        ratio-inverted:
          value: <<fa:.3f>> \div <<fb:.3f>>
          why:
            ja: $<<this>>$ は順序が逆である。前月比の分子は後の月なので、後の月の前年同月比の倍率を分子に置く。
            en: $<<this>>$ is the wrong way round. The later month is the numerator, so its year-on-year factor goes on top.
        multiplied-for-divided:
          value: <<fb:.3f>> \times <<fa:.3f>>
          why:
            ja: $<<this>>$ は 2 つの倍率を掛けている。前の月の売上高は分母なので、その倍率では割る。
            en: $<<this>>$ multiplies the two factors. The earlier month is the denominator, so divide by its factor.
    last:
      right: \times <<fc:.3f>>
      mistakes:
        wrong-base:
          value: \div <<fc:.3f>>
          why:
            ja: 昨年の後の月は前の月の <<fc:.3f>> 倍である。割ると基準の月が逆になる。
            en: Last year the later month was <<fc:.3f>> times the earlier. Dividing reverses the base.
        sign-reversed:
          value: \times <<2 - fc:.3f>>
          why:
            ja: 変化率 <<c:.1f>>% の倍率は <<fc:.3f>> である。<<2 - fc:.3f>> では増減が逆になる。
            en: A change of <<c:.1f>>% is a factor of <<fc:.3f>>; <<2 - fc:.3f>> has the opposite sign.
solution:
  - ja: 金額は分からないが、比だけで計算できる。昨年と今年の 2 か月ずつのうち 1 つを 1 とおき、変化率を倍率（1 + 変化率）に直して、残りの 3 つを表す。
    en: The amounts are unknown, but ratios are enough. Of the four months involved, call one 1, turn each rate into a factor (1 + rate), and express the other three.
  - ask: {ja: 昨年の <<m>> 月を 1 とすると、昨年の <<m + 1>> 月はいくらか。, en: 'If last <<months[m - 1]>> is 1, what is last <<months[m]>>?'}
    ja: 昨年の前月比が <<c:.1f>>% なので、<<fc:.3f>> である。
    en: Last year's monthly change was <<c:.1f>>%, so it is <<fc:.3f>>.
  - ask: {ja: 今年の 2 つの月はそれぞれいくらか。, en: 'What are this year''s two months?'}
    ja: 前年同月比は 1 年前の同じ月との比較なので、昨年の各月にその倍率を掛ける。
    en: A year-on-year rate compares with the same month a year before, so multiply each of last year's months by its factor.
    work: |
      | [[年|year]] | [[<<m>> 月|<<months[m - 1]>>]] | [[<<m + 1>> 月|<<months[m]>>]] |
      | [[昨年|last]] | 1 | <<fc:.3f>> |
      | [[今年|this]] | <<fa:.3f>> | <<fb:.3f>> × <<fc:.3f>> |
  - ja: 今年の <<m + 1>> 月を今年の <<m>> 月で割り、1 を引いて百分率にする。前月比は約 <<rate:.1f>>% である。
    en: Divide this <<months[m]>> by this <<months[m - 1]>>, subtract 1 and convert to per cent. The monthly change is about <<rate:.1f>>%.
    work: $$<<answer>> = <<rate:.2f>>$$
