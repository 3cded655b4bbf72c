title: {ja: 視聴日数の度数表から母比率を検定する, en: Testing a proportion from a table of news viewing}
topic: testing.proportion
level: 2
terms: [母比率の検定, 帰無仮説の下の標準誤差]
reading: true
data: {tv: tv-news.csv}
draw:
  ages: '[r for r in tv if r.grouping == "age"]'
  rows: window(ages, 3)
  pick: integer(0, 2)
given:
  names: '[r.group for r in rows]'
  counts: '[[r.days_0, r.days_1, r.days_2, r.days_3, r.days_4, r.days_5, r.days_6, r.days_7] for r in rows]'
  sizes: column(rows, "respondents")
  group: names[pick]
  k: integer(2, 6)
  pct: 5 * floor(20 * sum(counts[pick][k:]) / sizes[pick]) - choice([0, 5, 10])
steps:
  g: index(names, group)
  n: sizes[g]
  x: sum(counts[g][k:])
  p: x / n
  p0: pct / 100
  se: sqrt(p0 * (1 - p0) / n)
  z: (p - p0) / se
require:
  - 10 <= pct <= 85 and 0.8 < z < 3.6
text:
  - ja: 次の表は、1996 年の米国の選挙調査の回答者の一部について、直前の 1 週間にテレビのニュースを見た日数を、3 つの年齢層で数えたもの（人）である。
    en: For some respondents to a 1996 US election study, the table counts people in three age groups by the days on which they watched television news in the past week.
  - |
    | [[日数|Days]] | <<range(8)>> | [[計|All]] |
    | <<names[0]>> | <<counts[0]>> | <<sizes[0]>> |
    | <<names[1]>> | <<counts[1]>> | <<sizes[1]>> |
    | <<names[2]>> | <<counts[2]>> | <<sizes[2]>> |
  - ja: 「<<group>>」の回答者を単純無作為標本とみなし、その母集団で <<k>> 日以上見た人の割合が <<pct>>% であるという帰無仮説を検定する。帰無仮説の下での平均と分散で標本比率を標準化した統計量（連続修正なし）はいくらか。最も適切なものを一つ選べ。
    en: Regard the respondents aged <<group>> as a simple random sample, and test the null hypothesis that <<pct>>% of their population watched on <<k>> or more days. What is the sample proportion, standardised by its null mean and variance with no continuity correction?
answer: {number: z, digits: 2, range: [-inf, inf]}
mistakes:
  boundary-miscounted:
    value: ((x - counts[g][k]) / n - p0) / se
    why: '[[ちょうど <<k>> 日の <<counts[g][k]>> 人を数えていない。「以上」は <<k>> 日を含む。|The <<counts[g][k]>> with exactly <<k>> days were left out. "Or more" includes them.]] $(<<x - counts[g][k]>>/<<n>> - <<p0>>) / <<se>> = <<this>>$'
  off-by-one:
    value: ((x + counts[g][k - 1]) / n - p0) / se
    why: '[[<<k - 1>> 日の列から足している。表は 0 日から始まるので、見出しを確かめる。|The sum starts at <<k - 1>> days. The table begins at 0, so check the heading.]] $(<<x + counts[g][k - 1]>>/<<n>> - <<p0>>) / <<se>> = <<this>>$'
  wrong-proportion-in-se:
    value: (p - p0) / sqrt(p * (1 - p) / n)
    why: '[[分散に標本比率を使っている。帰無仮説の <<p0>> を使う。|The variance uses the sample proportion. Use the null''s <<p0>>.]] $<<p - p0>> / \sqrt{<<p>> \times <<1 - p>> / <<n>>} = <<this>>$'
  wrong-n:
    value: z * sqrt(sum(sizes) / n)
    why: '[[3 つの年齢層の合計で割っている。標本サイズは <<n>> である。|This divides by all three groups. The sample size is <<n>>.]] $<<p - p0>> / \sqrt{<<p0>> \times <<1 - p0>> / <<sum(sizes)>>} = <<this>>$'
  wrong-n#2:
    value: z * sqrt(p)
    why: '[[該当する <<x>> 人で割っている。標本サイズは <<n>> である。|This divides by the <<x>> who qualify. The sample size is <<n>>.]] $<<p - p0>> / \sqrt{<<p0>> \times <<1 - p0>> / <<x>>} = <<this>>$'
  sd-for-se:
    value: z / sqrt(n)
    why: '[[分散を標本サイズ <<n>> で割り忘れている。|The variance should be divided by the sample size, <<n>>.]] $<<p - p0>> / \sqrt{<<p0>> \times <<1 - p0>>} = <<this>>$'
  factor-dropped:
    value: z * sqrt(1 - p0)
    why: '[[分散に <<1 - p0>> を掛け忘れている。|The variance lacks the factor <<1 - p0>>.]] $<<p - p0>> / \sqrt{<<p0>> / <<n>>} = <<this>>$'
  variance-for-sd:
    value: z / sqrt(p0 * (1 - p0))
    why: '[[根号を標本サイズにしか付けていない。分散の全体の平方根をとる。|Only the sample size is under the root. Take the root of the whole variance.]] $<<p - p0>> / (<<p0>> \times <<1 - p0>> / \sqrt{<<n>>}) = <<this>>$'
  null-value-ignored:
    value: p / se
    why: '[[標本比率から <<p0>> を引き忘れている。|The null value <<p0>> should be subtracted.]] $<<p>> / <<se>> = <<this>>$'
solution:
  - ja: 日数を「<<k>> 日以上か、そうでないか」の 2 つに分ければ、母比率の検定になる。使うのは「<<group>>」の行だけである。
    en: Splitting the days into "<<k>> or more" and the rest makes this a test of a proportion. Only the row for <<group>> is needed.
  - ask: '[[標本比率はいくらか。|What is the sample proportion?]]'
    ja: <<k>> 日から 7 日までの人数を足し、行の合計で割る。
    en: Add the counts from <<k>> to 7 days, and divide by the row's total.
    work: $$(<<counts[g][k:]:sum>>) / <<n>> = <<p>>$$
  - ask: '[[帰無仮説の下での標準誤差はいくらか。|What is the standard error under the null?]]'
    ja: 帰無仮説の比率で「比率 ×（1 − 比率）÷ 標本サイズ」を求め、平方根をとる。
    en: With the null proportion, take the root of proportion × (1 − proportion) ÷ sample size.
    work: $$\sqrt{<<p0>> \times <<1 - p0>> / <<n>>} = <<se>>$$
  - ja: 標本比率と帰無仮説の比率の差を、標準誤差で割る。有意水準 5% の両側検定なら、この値を 1.96 と比べる。
    en: Divide the gap between the sample and null proportions by it. A two-sided test at 5% compares this with 1.96.
    work: $$z = <<p - p0>> / <<se>> = <<answer>>$$
