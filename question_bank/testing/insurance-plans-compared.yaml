title: {ja: 医療保険の実験の表から 2 群を比べる, en: Comparing two plans in a health insurance experiment}
topic: testing.two-proportions
level: 2
terms: [母比率の差の検定, 群ごとの標準誤差]
reading: true
data: {plans: health-insurance.csv}
draw:
  pair: sorted(sample(range(4), 2))
given:
  rates: column(plans, "coinsurance")
  ns: column(plans, "persons")
  saw: column(plans, "saw_doctor")
  means: column(plans, "visits_mean")
  sds: column(plans, "visits_sd")
  stayed: '[r.persons - r.admissions_0 for r in plans]'
  first: rates[pair[0]]
  second: rates[pair[1]]
  pct: choice([1, 5, 10])
steps:
  a: index(rates, first)
  b: index(rates, second)
  point: table_upper(normal(), pct / 200)
  pa: '[saw[a] / ns[a], stayed[a] / ns[a]]'
  pb: '[saw[b] / ns[b], stayed[b] / ns[b]]'
  ses: '[sqrt(x * (1 - x) / ns[a] + y * (1 - y) / ns[b]) for x, y in zip(pa, pb)]'
  zs: '[(x - y) / e for x, y, e in zip(pa, pb, ses)]'
  sem: sqrt(sds[a]^2 / ns[a] + sds[b]^2 / ns[b])
  zm: (means[a] - means[b]) / sem
words:
  what: [{ja: 外来を受診した人の割合, en: the proportion who saw a doctor}, {ja: 入院した人の割合, en: the proportion admitted}]
text:
  - ja: 次の表は、米国で 1970 年代に始まった実験で、医療費の自己負担割合が異なる保険を家族ごとに無作為に割り付け、各人の最初の 1 年間を集計したものである。受診回数は 0 回の人を含み、標準偏差は不偏分散の平方根である。
    en: In a US experiment begun in the 1970s, families were assigned at random to plans with different shares of the bills to pay. The table covers each person's first year. Visits include people with none, and each SD is the root of the unbiased variance.
  - |
    | [[自己負担割合（%）|Share paid (%)]] | <<rates>> |
    | [[人数|People]] | <<ns>> |
    | [[外来を受診した人数|Saw a doctor]] | <<saw>> |
    | [[受診回数の平均|Mean visits]] | <<means>> |
    | [[受診回数の標準偏差|SD of visits]] | <<sds>> |
    | [[入院した人数|Admitted to hospital]] | <<stayed>> |
  - ja: 各人は独立と仮定し、自己負担 <<first>>% と <<second>>% の 2 群の差を、正規近似により有意水準 <<pct>>% で両側検定する。標準誤差はプールせずに求め、連続修正はしない。記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
    en: Assume that people are independent. The <<first>>% and <<second>>% plans are compared by two-sided tests at the <<pct>>% level, using the normal approximation with unpooled standard errors and no continuity correction. Which of the statements are correct?
answer:
  statements:
    - each: i in range(2)
      when: abs(abs(zs[i]) - point) > 0.05
      claim: {ja: '<<what[i]>>の差の検定では、p 値は有意水準より小さい。', en: 'In the test of <<what[i]>>, the p-value is below the level.'}
      opposite: {ja: '<<what[i]>>の差の検定では、p 値は有意水準より大きい。', en: 'In the test of <<what[i]>>, the p-value is above the level.'}
      holds: abs(zs[i]) > point
      mistake: significance-as-size
      why: '[[比率は <<pa[i]>> と <<pb[i]>> で、差の標準誤差は <<ses[i]>> である。差をこれで割った <<zs[i]:.2f>> の絶対値は、<<point>> を<<"超える" if abs(zs[i]) > point else "超えない">>。|The proportions are <<pa[i]>> and <<pb[i]>>, and their difference has standard error <<ses[i]>>. The ratio, <<zs[i]:.2f>>, is <<"above" if abs(zs[i]) > point else "below">> <<point>> in size.]]'
      feedback: '[[人数の差や比率の差の見た目では決まらない。差を次の標準誤差で割る。|Neither the counts nor the look of the gap settles it. Divide the gap by this standard error.]] $\sqrt{<<pa[i]>> \times <<1 - pa[i]>>/<<ns[a]>> + <<pb[i]>> \times <<1 - pb[i]>>/<<ns[b]>>} = <<ses[i]>>$[[。|.]]'
    - when: abs(abs(zm) - point) > 0.05
      claim: {ja: 受診回数の平均の差の検定では、p 値は有意水準より小さい。, en: 'In the test of mean visits, the p-value is below the level.'}
      opposite: {ja: 受診回数の平均の差の検定では、p 値は有意水準より大きい。, en: 'In the test of mean visits, the p-value is above the level.'}
      holds: abs(zm) > point
      group: mean
      mistake: sd-for-se
      why: '[[統計量は次のとおりで、<<point>> を<<"超える" if abs(zm) > point else "超えない">>。|The statistic is <<"above" if abs(zm) > point else "below">> <<point>>.]] $(<<means[a]>> - <<means[b]>>)/\sqrt{<<sds[a]>>^2/<<ns[a]>> + <<sds[b]>>^2/<<ns[b]>>} = <<zm:.2f>>$[[。|.]]'
      feedback: '[[平均の差は、個人のばらつき（標準偏差）ではなく、標準誤差 <<sem>> と比べる。|Compare the gap with its standard error, <<sem>>, not with the SD of individuals.]]'
    - right: {ja: 受診回数の平均の差の標準誤差は、約 <<sem:.2f>> である。, en: The standard error of the difference in mean visits is about <<sem:.2f>>.}
      wrong: {ja: '受診回数の平均の差の標準誤差は、約 <<sds[a] / sqrt(ns[a]) + sds[b] / sqrt(ns[b]):.2f>> である。', en: 'The standard error of the difference in mean visits is about <<sds[a] / sqrt(ns[a]) + sds[b] / sqrt(ns[b]):.2f>>.'}
      group: mean
      mistake: sds-added
      why: '[[各群の平均の分散を足して平方根をとる。|Add the variances of the two means and take the root.]] $\sqrt{<<sds[a]>>^2/<<ns[a]>> + <<sds[b]>>^2/<<ns[b]>>} = <<sem:.2f>>$[[。|.]]'
      feedback: '[[各群の標準誤差をそのまま足すと、大きくなりすぎる。|Adding the two standard errors themselves gives too much.]]'
    - right: {ja: この検定で統計量の絶対値と比べる値は、<<point:.2f>> である。, en: The size of each statistic is compared with <<point:.2f>>.}
      wrong: {ja: 'この検定で統計量の絶対値と比べる値は、<<table_upper(normal(), pct / 100):.2f>> である。', en: 'The size of each statistic is compared with <<table_upper(normal(), pct / 100):.2f>>.'}
      mistake: one-tail-for-two
      why: '[[両側 <<pct>>% なので、上側 <<pct / 2>>% 点の <<point>> を使う。|Two-sided at <<pct>>%, use the upper <<pct / 2>>% point, <<point>>.]]'
      feedback: '[[有意水準を左右の裾に半分ずつ分けてから表を引く。|Split the level between the tails before reading the table.]]'
solution:
  - ja: 比率でも平均でも、2 群の差を標準誤差で割り、標準正規分布の点と比べる。差の標準誤差は、各群の推定値の分散の和の平方根である。その分散は、比率なら「比率 ×（1 − 比率）÷ 人数」、平均なら「標準偏差の 2乗 ÷ 人数」である。
    en: For proportions and means alike, divide the difference by its standard error, the root of the sum of the two estimates' variances, and compare with a normal point. A proportion's variance is proportion × (1 − proportion) ÷ people; a mean's is the squared SD ÷ people.
  - ja: 両側検定なので、上側 <<pct / 2>>% 点を使う。<<read_point(normal(), pct / 200)>>統計量の絶対値がこれを超えるとき、p 値は有意水準より小さい。
    en: Two sides need the upper <<pct / 2>>% point. <<read_point(normal(), pct / 200)>> The p-value is below the level when the statistic exceeds this in size.
