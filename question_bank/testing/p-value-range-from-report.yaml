title: {ja: 報告文と t 分布表から p 値の範囲を読む, en: Bracketing a p-value from a report and the t table}
topic: testing.logic
level: 2
terms: [p値, 両側検定と片側検定, 対立仮説]
reading: true
method: two
stories:
  - {two: true, aim: {ja: 目標からどちらかの向きにずれていないか, en: whether it is off target in either direction}}
  - {two: false, aim: {ja: 目標より長くなっていないか, en: whether it is longer than the target}}
draw:
  band: integer(0, 4)
given:
  total: integer(600, 1500, 50)
  n: integer(10, 25)
  m0: integer(30, 45, 5)
  old: m0 - decimal(0.4, 1.6, 0.1)
  s: decimal(4.0, 8.0, 0.1)
  m: round(m0 + concat([0.9], [table_upper(t(n - 1), a) for a in [0.1, 0.05, 0.025, 0.01]])[band] * decimal(1.04, 1.09, 0.01) * s / sqrt(n), 1)
  middle: m - decimal(0.3, 0.9, 0.1)
steps:
  se: s / sqrt(n)
  t: (m - m0) / se
  k: 2 if two else 1
  levels: '[0.1, 0.05, 0.025, 0.01, 0.005]'
  points: '[table_upper(t(n - 1), a) for a in levels]'
  j: sum(t > x for x in points)
require:
  - j == band and all(abs(t - x) > 0.03 for x in points)
text:
  - ja: 次は、ある配達店の報告である（架空のデータ）。
    en: This is a delivery shop's report (fictitious data).
  - ja: 「平均配達時間の目標は <<m0>> 分で、昨年の実績は <<old>> 分だった。今月は、平均配達時間が<<aim>>を調べると事前に決めた。今月の配達 <<total>> 件から <<n>> 件を無作為に選ぶと、中央値は <<middle>> 分、平均値は <<m>> 分、標準偏差（不偏分散の平方根）は <<s>> 分だった。」
    en: '"The target for mean delivery time is <<m0>> minutes; last year''s figure was <<old>>. We decided in advance to test this month''s mean for <<aim>>. A random sample of <<n>> of the month''s <<total>> deliveries had median <<middle>>, mean <<m>> and SD (root of the unbiased variance) <<s>> minutes."'
  - ja: 配達時間は正規分布に従うとし、有限母集団修正はしない。この t 検定の p 値について、最も適切なものを一つ選べ。
    en: Take the times as normal, with no finite population correction. Which statement about the p-value of this t test is the most appropriate?
answer:
  order: fixed
  sentence:
    - each: i in range(5)
      claim:
        ja: p 値は <<k * [0.1, 0.05, 0.025, 0.01, 0.005][i]:.3f>> と <<k * [0.5, 0.1, 0.05, 0.025, 0.01][i]:.3f>> の間にある。
        en: The p-value is between <<k * [0.1, 0.05, 0.025, 0.01, 0.005][i]:.3f>> and <<k * [0.5, 0.1, 0.05, 0.025, 0.01][i]:.3f>>.
      holds: i == j
      mistake: wrong-table-column
      why: '[[この範囲になるのは、t 値が <<concat([0], points)[i]>> と <<points[i]>> の間のときである。t 値は <<t:.2f>> である。|This range needs a t between <<concat([0], points)[i]>> and <<points[i]>>. Here t is <<t:.2f>>.]]'
      feedback: '[[平均値を目標の <<m0>> 分と比べる。表の列は片側の確率で、この検定は<<"両側なので 2 倍する" if two else "片側なのでそのまま使う">>。|Compare the mean with the target, <<m0>>. The table''s columns are one tail, and this test is <<"two-sided, so double them" if two else "one-sided, so use them as they are">>.]]'
      corrected: '[[p 値は <<k * levels[j]:.3f>> と <<k * concat([0.5], levels)[j]:.3f>> の間にある。|The p-value is between <<k * levels[j]:.3f>> and <<k * concat([0.5], levels)[j]:.3f>>.]]'
solution:
  - ja: 報告から、帰無仮説の値、対立仮説の向き、標本サイズ、平均値、標準偏差を拾う。t 分布表から p 値そのものは読めないが、t 値を両隣の点ではさめば範囲が分かる。
    en: Pick out the null value, the direction of the alternative, the sample size, the mean and the SD. The t table gives no exact p-value, but the points on either side of t bracket it.
  - ask: '[[t 値はいくらか。|What is t?]]'
    ja: 比べる相手は目標の <<m0>> 分である。昨年の実績、中央値、配達の総数は使わない。
    en: The null value is the target, <<m0>>. Last year's figure, the median and the total are not needed.
    work: $$t = \frac{<<m>> - <<m0>>}{<<s>>/\sqrt{<<n>>}} = <<t:.2f>>$$
  - when: j > 0
    ja: 自由度は <<n - 1>> である。<<read_point(t(n - 1), levels[j - 1])>><<read_point(t(n - 1), levels[j])>>t 値はこの間にあるので、上側確率は <<levels[j]>> と <<levels[j - 1]>> の間である。<<"両側検定なので、p 値はその 2 倍である。" if two else "片側検定なので、これが p 値の範囲である。">>
    en: There are <<n - 1>> degrees of freedom. <<read_point(t(n - 1), levels[j - 1])>> <<read_point(t(n - 1), levels[j])>> As t lies between them, the area above it is between <<levels[j]>> and <<levels[j - 1]>>. <<"The two-sided p-value is twice that." if two else "One-sided, that is the p-value.">>
  - when: j == 0
    ja: 自由度は <<n - 1>> である。<<read_point(t(n - 1), 0.1)>>t 値は 0 とこの点の間にあるので、上側確率は 0.1 と 0.5 の間である。<<"両側検定なので、p 値はその 2 倍である。" if two else "片側検定なので、これが p 値の範囲である。">>
    en: There are <<n - 1>> degrees of freedom. <<read_point(t(n - 1), 0.1)>> As t lies between 0 and this, the area above it is between 0.1 and 0.5. <<"The two-sided p-value is twice that." if two else "One-sided, that is the p-value.">>
  - ja: p 値は、図の斜線部の面積である。
    en: The p-value is the hatched area.
    work: <<shaded_density(t(n - 1), [-round(t, 2), round(t, 2)] if two else [round(t, 2)], "outside" if two else "right")>>
