title: {ja: クロス表の行比率と列比率, en: Row and column shares of a two-way table}
topic: bivariate.crosstab
level: 1
terms: [度数表, 2元クロス表, 行比率, 列比率, 周辺度数]
words:
  towns: [A, B]
  modes: [{ja: 電車, en: train}, {ja: バス, en: bus}, {ja: 自動車, en: car}]
given:
  a: '[integer(20, 70) for j in range(3)]'
  b: '[integer(35, 140) for j in range(3)]'
steps:
  rows: '[a, b]'
  rt: row_totals(rows)
  ct: column_totals(rows)
  n: sum(rt)
text:
  ja: |
    次の2元クロス表は、A 町と B 町の回答者を主な通勤手段で分けた度数表である（架空のデータ）。
    | 町 | <<modes>> |
    | A | <<a>> |
    | B | <<b>> |
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    The two-way table counts respondents in towns A and B by how they mainly commute (fictitious data).
    | Town | <<modes>> |
    | A | <<a>> |
    | B | <<b>> |
    Which of the statements are correct?
answer:
  statements:
    - each: j in [0, 2]
      group: row
      feedback: {ja: 「〜のうち」の直前が分母である。ここでは町なので、列ではなく行を横に足して割る。, en: The group after "of" is the denominator. Here it is a town; add along its row and not down a column.}
      right: {ja: 'A 町の回答者のうち、<<modes[j]>>で通勤する人は約 <<a[j] / rt[0]:.0%>> である。', en: 'About <<a[j] / rt[0]:.0%>> of the respondents in A go by <<modes[j]>>.'}
      wrong: {ja: 'A 町の回答者のうち、<<modes[j]>>で通勤する人は約 <<a[j] / ct[j]:.0%>> である。', en: 'About <<a[j] / ct[j]:.0%>> of the respondents in A go by <<modes[j]>>.'}
      when: abs(a[j] / rt[0] - a[j] / ct[j]) > 0.05
      mistake: condition-reversed
      why:
        ja: 分母は A 町の合計で、行比率は $<<a[j]>>/<<rt[0]>> = <<a[j] / rt[0]:.2f>>$ である。
        en: Divide by the total for A. The row share is $<<a[j]>>/<<rt[0]>> = <<a[j] / rt[0]:.2f>>$.
    # Another column than above: the two towns' shares of one column give each other away.
    - each: j in [1]
      group: column
      feedback: {ja: 「〜のうち」の直前が分母である。ここでは通勤手段なので、行ではなく列を縦に足して割る。, en: The group after "of" is the denominator. Here it is a means of transport; add down its column and not along a row.}
      right: {ja: '<<modes[j]>>で通勤する回答者のうち、B 町の人は約 <<b[j] / ct[j]:.0%>> である。', en: 'About <<b[j] / ct[j]:.0%>> of the respondents who go by <<modes[j]>> are in B.'}
      wrong: {ja: '<<modes[j]>>で通勤する回答者のうち、B 町の人は約 <<b[j] / rt[1]:.0%>> である。', en: 'About <<b[j] / rt[1]:.0%>> of the respondents who go by <<modes[j]>> are in B.'}
      when: abs(b[j] / rt[1] - b[j] / ct[j]) > 0.05
      mistake: condition-reversed
      why:
        ja: 分母は<<modes[j]>>の合計で、列比率は $<<b[j]>>/<<ct[j]>> = <<b[j] / ct[j]:.2f>>$ である。
        en: Divide by the total for <<modes[j]>>. The column share is $<<b[j]>>/<<ct[j]>> = <<b[j] / ct[j]:.2f>>$.
    - each: j in range(3)
      group: compare
      claim: {ja: '各町の回答者に占める<<modes[j]>>通勤の割合は、A 町のほうが高い。', en: 'The share of a town''s respondents going by <<modes[j]>> is higher in A.'}
      opposite: {ja: '各町の回答者に占める<<modes[j]>>通勤の割合は、B 町のほうが高い。', en: 'The share of a town''s respondents going by <<modes[j]>> is higher in B.'}
      holds: a[j] / rt[0] > b[j] / rt[1]
      when: abs(a[j] / rt[0] - b[j] / rt[1]) > 0.02
      mistake: count-for-proportion
      feedback: {ja: 2 つの町は回答者数が違うので、人数の多い少ないは割合の高い低いと一致するとは限らない。, en: The towns have different totals. A larger count need not be a larger share.}
      why:
        ja: 度数ではなく行比率を比べる。A 町は $<<a[j]>>/<<rt[0]>> = <<a[j] / rt[0]:.2f>>$、B 町は $<<b[j]>>/<<rt[1]>> = <<b[j] / rt[1]:.2f>>$ である。
        en: Compare row shares, not counts. They are $<<a[j]>>/<<rt[0]>> = <<a[j] / rt[0]:.2f>>$ in A and $<<b[j]>>/<<rt[1]>> = <<b[j] / rt[1]:.2f>>$ in B.
    - each: j in range(3)
      group: margin
      right: {ja: '<<modes[j]>>の周辺度数は、回答者全体の約 <<ct[j] / n:.0%>> である。', en: 'The marginal count for <<modes[j]>> is about <<ct[j] / n:.0%>> of all respondents.'}
      wrong: {ja: '<<modes[j]>>の周辺度数は、回答者全体の約 <<b[j] / n:.0%>> である。', en: 'The marginal count for <<modes[j]>> is about <<b[j] / n:.0%>> of all respondents.'}
      when: a[j] / n > 0.05
      mistake: marginal-for-joint
      feedback: {ja: 1 つのマスの度数は、町と通勤手段の両方を決めた人数である。周辺度数は、町を区別せずに縦に足す。, en: One cell fixes both town and transport. A marginal count adds down the column.}
      why:
        ja: 周辺度数は 2 つの町の合計で、$(<<a[j]>> + <<b[j]>>)/<<n>> = <<ct[j] / n:.2f>>$ である。
        en: The marginal count adds both towns, giving $(<<a[j]>> + <<b[j]>>)/<<n>> = <<ct[j] / n:.2f>>$.
solution:
  - ja: クロス表の割合は、何を分母にするかで決まる。行の合計で割れば行比率、列の合計で割れば列比率である。行や列の合計を周辺度数という。
    en: A share in a two-way table depends on its denominator. Dividing by a row total gives a row share, and by a column total a column share. These totals are the marginal counts.
  - ask: {ja: 行と列の合計はいくらか。, en: 'What are the row and column totals?'}
    ja: 先に合計を書き足しておく。
    en: First add the totals.
    work: |
      | [[町|Town]] | <<modes>> | [[計|Total]] |
      | A | <<a>> | <<rt[0]>> |
      | B | <<b>> | <<rt[1]>> |
      | [[計|Total]] | <<ct>> | <<n>> |
