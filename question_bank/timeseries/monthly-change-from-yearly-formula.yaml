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
            ja: 前月比の分子は後の月なので、後の月の前年同月比の倍率を分子に置く。
            en: The later month is the numerator, so its year-on-year factor goes on top.
        multiplied-for-divided:
          value: <<fb:.3f>> \times <<fa:.3f>>
          why:
            ja: 前の月の売上高は分母なので、その倍率では割る。
            en: The earlier month is the denominator, so divide by its factor.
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
            ja: 変化率 <<c:.1f>>% の倍率は <<fc:.3f>> である。増減が逆になっている。
            en: A change of <<c:.1f>>% is a factor of <<fc:.3f>>; this has the opposite sign.
solution:
  ja: |
    昨年の <<m>> 月の売上高を 1 とすると、昨年の <<m + 1>> 月は <<fc:.3f>> である。それぞれに前年同月比の倍率を掛けると、今年の <<m>> 月は <<fa:.3f>>、<<m + 1>> 月は $<<fb:.3f>> \times <<fc:.3f>> = <<fb * fc>>$ になる。その比から 1 を引いて
    $$<<answer>> = <<rate:.2f>>$$
  en: |
    Let last year's <<months[m - 1]>> be 1, so that last year's <<months[m]>> is <<fc:.3f>>. Applying the year-on-year factors, this year's <<months[m - 1]>> is <<fa:.3f>> and <<months[m]>> is $<<fb:.3f>> \times <<fc:.3f>> = <<fb * fc>>$. Take their ratio and subtract 1.
    $$<<answer>> = <<rate:.2f>>$$
