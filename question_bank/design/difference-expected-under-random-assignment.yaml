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
    交絡要因は<<factor>>だけで、表の平均点は、各行の人が受講した場合としない場合の得点の期待値に等しいとする。この <<n>> 人を半数ずつ受講群と非受講群に無作為に割り付けていたら、平均点の差（受講群 − 非受講群）の期待値はいくらか。最も適切なものを一つ選べ。
  en: |
    The test scores of <<n>> people were recorded, with whether they chose to take a course (fictitious data).
    | By <<factor>> | Takers | Their mean | Others | Their mean |
    | <<low>> | <<t1>> | <<x1>> | <<c1>> | <<y1>> |
    | <<high>> | <<t2>> | <<x2>> | <<c2>> | <<y2>> |
    Suppose that <<factor>> is the only confounder, and that the means are the expected scores of the people in each row with and without the course. Had half of the <<n>> been assigned to the course at random, what would be the expected difference in mean score (course minus no course)?
answer:
  number: d
  digits: 1
mistakes:
  confounder-ignored:
    value: crude
    why:
      ja: これは観察された受講者全体と非受講者全体の差で、<<factor>>の構成の違いが混ざっている。
      en: That is the observed gap between all takers and all others, who differ in <<factor>>.
  weights-ignored:
    value: (d1 + d2) / 2
    why:
      ja: 2 つの行の差を、人数を考えずに平均している。
      en: The two differences were averaged without regard to the numbers of people.
  wrong-weights:
    value: (t1 * d1 + t2 * d2) / (t1 + t2)
    why:
      ja: 受講者だけの構成比で加重している。割り付けるのは全員である。
      en: This weights by the takers alone, but everyone is assigned.
  wrong-weights#2:
    value: (c1 * d1 + c2 * d2) / (c1 + c2)
    why:
      ja: 非受講者だけの構成比で加重している。割り付けるのは全員である。
      en: This weights by the non-takers alone, but everyone is assigned.
  term-dropped:
    value: d1
    why:
      ja: これは 1 行目の人だけについての差である。
      en: That is the difference for the first row alone.
  term-dropped#2:
    value: d2
    why:
      ja: これは 2 行目の人だけについての差である。
      en: That is the difference for the second row alone.
  division-forgotten:
    value: d1 + d2
    why:
      ja: 2 つの行の差を、加重平均せずに足している。
      en: The two differences were added, not averaged by weight.
  factor-of-two:
    value: d / 2
    why:
      ja: 群の人数が半分でも、平均点の差は半分にならない。
      en: Each group holds half the people, but that does not halve a difference of means.
solution:
  ja: |
    <<factor>>が同じ人どうしで比べると、講習の効果は上の行から順に
    $$d_1 = <<x1>> - <<y1>> = <<d1>>, \quad d_2 = <<x2>> - <<y2>> = <<d2>>$$
    無作為に割り付ければ、どちらの群の構成も平均的には全体（<<t1 + c1>> 人と <<t2 + c2>> 人）と同じ比になる。この人数で加重して
    $$\frac{<<t1 + c1>> \times <<d1>> + <<t2 + c2>> \times <<d2>>}{<<n>>} = <<answer>>$$
    観察された全体の差 <<crude:.1f>> 点がこれと異なるのは、<<factor>>による交絡のためである。
  en: |
    Within each row, the effect of the course is
    $$d_1 = <<x1>> - <<y1>> = <<d1>>, \quad d_2 = <<x2>> - <<y2>> = <<d2>>$$
    Under random assignment each group has, on average, the make-up of the whole (<<t1 + c1>> to <<t2 + c2>>). Weighting by these numbers gives
    $$\frac{<<t1 + c1>> \times <<d1>> + <<t2 + c2>> \times <<d2>>}{<<n>>} = <<answer>>$$
    The observed overall gap, <<crude:.1f>>, differs from this because of confounding by <<factor>>.
