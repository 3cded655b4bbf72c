title: {ja: 無作為割付けで期待される差, en: The difference expected under random assignment}
topic: design.study-types
level: 2
terms: [観察研究, 交絡, 無作為割付け]
stories:
- low:
    ja: 1 年生
    en: first year
  high:
    ja: 2 年生
    en: second year
  factor:
    ja: 学年
    en: school year
- low:
    ja: 未経験者
    en: novice
  high:
    ja: 経験者
    en: experienced
  factor:
    ja: 経験
    en: experience
draw:
  flip: coin()
  few: integer(10, 40, 10)
  many: integer(60, 140, 10)
given:
  t1: few if flip else many
  c1: integer(60, 140, 10) if flip else integer(10, 40, 10)
  t2: integer(60, 140, 10) if flip else integer(10, 40, 10)
  c2: integer(10, 40, 10) if flip else integer(60, 140, 10)
  y1: integer(45, 54)
  y2: y1 + integer(8, 18)
  x1: y1 + integer(3, 18)
  x2: y2 + integer(3, 18)
steps:
  n: t1 + t2 + c1 + c2
  d1: x1 - y1
  d2: x2 - y2
  d: ((t1 + c1) * d1 + (t2 + c2) * d2) / n
  crude: (t1 * x1 + t2 * x2) / (t1 + t2) - (c1 * y1 + c2 * y2) / (c1 + c2)
require:
- abs(d1 - d2) >= 6
- abs(t1 + c1 - t2 - c2) >= 30
- abs(crude - d) > 2
text:
  ja: |
    希望者が受ける講習と試験の得点の関係を、<<n>> 人について調べた（架空のデータ）。
    | <<factor>> | 受講者数 | その平均点 | 非受講者数 | その平均点 |
    | <<low>> | <<t1>> | <<x1>> | <<c1>> | <<y1>> |
    | <<high>> | <<t2>> | <<x2>> | <<c2>> | <<y2>> |
    交絡要因は<<factor>>だけで、表の平均点は、各行の人が受講した場合としない場合に平均的にとる得点に等しいとする。この <<n>> 人を半数ずつ受講群と非受講群に無作為に割り付けていたら、平均点の差（受講群 − 非受講群）の期待値（割付けを何度も繰り返したときの平均）はいくらか。最も適切なものを一つ選べ。
  en: |
    The test scores of <<n>> people were recorded, with whether they chose to take a course (fictitious data).
    | By <<factor>> | Takers | Their mean | Others | Their mean |
    | <<low>> | <<t1>> | <<x1>> | <<c1>> | <<y1>> |
    | <<high>> | <<t2>> | <<x2>> | <<c2>> | <<y2>> |
    Suppose that <<factor>> is the only confounder, and that the means are the expected scores of the people in each row with and without the course. Had half of the <<n>> been assigned to the course at random, what would be the expected difference in mean score (course minus no course), that is, its average over many such assignments?
answer:
  number: d
  digits: 1
  range: [-100, 100]
mistakes:
  confounder-ignored:
    value: crude
    why:
      ja: 観察された受講者全体と非受講者全体の平均の差で、<<factor>>の構成の違いが混ざっている。同じ行の中で比べる。
      en: That is the observed gap between all takers and all others, who differ in <<factor>>. Compare within rows.
      work: $$\frac{<<t1>> \times <<x1>> + <<t2>> \times <<x2>>}{<<t1 + t2>>} - \frac{<<c1>> \times <<y1>> + <<c2>> \times <<y2>>}{<<c1 + c2>>} = <<this>>$$
  weights-ignored:
    value: (d1 + d2) / 2
    why:
      ja: 2 つの行の差を単純に平均している。行の人数が違うので、人数で加重する。
      en: That is the plain mean of the two differences. The rows differ in size, so weight by size.
      work: $$(<<d1>> + <<d2>>) / 2 = <<this>>$$
  wrong-weights:
    value: (t1 * d1 + t2 * d2) / (t1 + t2)
    why:
      ja: 受講者の人数で加重している。割り付けるのは全員なので、行の合計人数を使う。
      en: This weights by the takers alone. Everyone is assigned, so use the row totals.
      work: $$\frac{<<t1>> \times <<d1>> + <<t2>> \times <<d2>>}{<<t1 + t2>>} = <<this>>$$
  wrong-weights#2:
    value: (c1 * d1 + c2 * d2) / (c1 + c2)
    why:
      ja: 非受講者の人数で加重している。割り付けるのは全員なので、行の合計人数を使う。
      en: This weights by the non-takers alone. Everyone is assigned, so use the row totals.
      work: $$\frac{<<c1>> \times <<d1>> + <<c2>> \times <<d2>>}{<<c1 + c2>>} = <<this>>$$
  term-dropped:
    value: d1
    why:
      ja: $<<x1>> - <<y1>> = <<this>>$ は 1 行目の人だけについての差である。2 行目の差と加重平均する。
      en: $<<x1>> - <<y1>> = <<this>>$ is for the first row alone. Average it with the second, by weight.
  term-dropped#2:
    value: d2
    why:
      ja: $<<x2>> - <<y2>> = <<this>>$ は 2 行目の人だけについての差である。1 行目の差と加重平均する。
      en: $<<x2>> - <<y2>> = <<this>>$ is for the second row alone. Average it with the first, by weight.
  division-forgotten:
    value: d1 + d2
    why:
      ja: $<<d1>> + <<d2>> = <<this>>$ は 2 つの行の差の和である。人数で加重して平均する。
      en: $<<d1>> + <<d2>> = <<this>>$ adds the two differences. Take their mean, weighted by size.
  factor-of-two:
    value: d / 2
    why:
      ja: 半数ずつに分けるからと、$<<d:.2f>> / 2 = <<this>>$ としている。人数が半分でも、平均点の差は半分にならない。
      en: $<<d:.2f>> / 2 = <<this>>$ halves the result because each group is half the people. That does not halve a difference of means.
solution:
  - ja: 希望者が受ける場合、受講者と非受講者で<<factor>>の構成が違い、その影響が差に混ざる（交絡）。無作為に割り付ければ、両群の構成は平均的に全体と同じになる。そこで、行ごとの差を全体の構成で平均する。
    en: When people choose, takers and others differ in <<factor>>, which gets mixed into the gap (confounding). Random assignment gives both groups, on average, the make-up of the whole. So average the rows' differences by that make-up.
  - ask: {ja: 行ごとの講習の効果は何点か。, en: 'What is the course''s effect in each row?'}
    ja: <<factor>>が同じ人どうしで、受講者の平均点から非受講者の平均点を引く。
    en: Within each row, subtract the others' mean from the takers'.
    work: $$<<x1>> - <<y1>> = <<d1>>, \quad <<x2>> - <<y2>> = <<d2>>$$
  - ask: {ja: 各行には全部で何人いるか。, en: 'How many people are in each row?'}
    ja: 割り付ける対象は全員なので、受講者と非受講者を合わせる。
    en: Everyone is assigned, so add takers and others.
    work: $$<<t1>> + <<c1>> = <<t1 + c1>>, \quad <<t2>> + <<c2>> = <<t2 + c2>>$$
  - ja: この人数で加重平均すると <<answer>> 点である。観察された全体の差 <<crude:.1f>> 点がこれと異なるのは、<<factor>>による交絡のためである。
    en: Weighting by these numbers gives <<answer>> points. The observed overall gap, <<crude:.1f>>, differs because of confounding by <<factor>>.
    work: $$\frac{<<t1 + c1>> \times <<d1>> + <<t2 + c2>> \times <<d2>>}{<<n>>} = <<answer>>$$
