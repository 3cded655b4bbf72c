title: {ja: 大標本での平均受診回数の差, en: Difference in mean doctor visits in large samples}
topic: estimation.mean-difference
level: 2
terms: [正規母集団の母平均の差・母分散の比の区間推定]
reading: true
data: {plans: health-insurance.csv}
draw:
  two: sample(range(3), 2)
  omit: integer(0, 3)
  rows: '[plans[k] for k in range(4) if k != omit]'
given:
  pay: column(rows, "coinsurance")
  ns: column(rows, "persons")
  saw: column(rows, "saw_doctor")
  ms: column(rows, "visits_mean")
  ss: column(rows, "visits_sd")
  first: pay[two[0]]
  second: pay[two[1]]
  level: choice([80, 90, 95, 98, 99])
steps:
  i: index(pay, first)
  j: index(pay, second)
  z: table_upper(normal(), (100 - level) / 200)
  va: ss[i]^2 / ns[i]
  vb: ss[j]^2 / ns[j]
  se: sqrt(va + vb)
  gap: ms[i] - ms[j]
text:
  - ja: 米国のランド医療保険実験では、医療費の自己負担割合が異なる保険を家族ごとに無作為に割り付けた。表は、そのうち 3 つの保険での参加初年度の外来の受診状況である。平均と標準偏差（不偏分散の平方根）は、受診しなかった人を 0 回として含む。
    en: The RAND Health Insurance Experiment in the United States randomly assigned families to plans with different shares of bills to pay. The table shows outpatient visits in each person's first year, for three of the plans. Means and SDs (roots of unbiased variances) count those with no visit as 0.
  - |
    | [[自己負担割合（%）|Share paid (%)]] | <<pay>> |
    | [[人数|People]] | <<ns>> |
    | [[1 回以上受診した人数|People with a visit]] | <<saw>> |
    | [[受診回数の平均|Mean visits]] | <<ms>> |
    | [[受診回数の標準偏差|SD of visits]] | <<ss>> |
  - ja: 各人は独立であると仮定し、等分散は仮定せず、正規近似を用いる。受診回数の母平均の差（負担 <<first>>% − 負担 <<second>>%）の <<level>>% 信頼区間として、最も適切なものを一つ選べ。
    en: Assume that people are independent, do not assume equal variances, and use the normal approximation. Which is the <<level>>% confidence interval for the difference in mean visits, the <<first>>% plan less the <<second>>% plan?
answer:
  interval: {centre: gap, margin: z * se}
  plus-minus: true
  digits: 2
  range: [-inf, inf]
mistakes:
  wrong-n:
    margin: z * sqrt(ss[i]^2 / saw[i] + ss[j]^2 / saw[j])
    why:
      ja: 受診した人数で割ると $<<z>> \times \sqrt{<<ss[i]>>^2/<<saw[i]>> + <<ss[j]>>^2/<<saw[j]>>} = <<this>>$ になる。平均は 0 回の人も含むので、全員の人数で割る。
      en: Dividing by those with a visit gives $<<z>> \times \sqrt{<<ss[i]>>^2/<<saw[i]>> + <<ss[j]>>^2/<<saw[j]>>} = <<this>>$. The means include everyone, so divide by all.
  sds-added:
    margin: z * (sqrt(va) + sqrt(vb))
    why:
      ja: 標準誤差を足すと $<<z>> \times (\sqrt{<<va>>} + \sqrt{<<vb>>}) = <<this>>$ になる。分散を足してから平方根をとる。
      en: Adding standard errors gives $<<z>> \times (\sqrt{<<va>>} + \sqrt{<<vb>>}) = <<this>>$. Add variances, then take the root.
  sd-for-variance:
    margin: z * sqrt(ss[i] / ns[i] + ss[j] / ns[j])
    why:
      ja: 標準偏差を2乗し忘れると $<<z>> \times \sqrt{<<ss[i]>>/<<ns[i]>> + <<ss[j]>>/<<ns[j]>>} = <<this>>$ になる。
      en: Without squaring the SDs, $<<z>> \times \sqrt{<<ss[i]>>/<<ns[i]>> + <<ss[j]>>/<<ns[j]>>} = <<this>>$.
  variances-subtracted:
    margin: z * sqrt(abs(va - vb))
    why:
      ja: 分散を引くと $<<z>> \times \sqrt{<<max(va, vb)>> - <<min(va, vb)>>} = <<this>>$ になる。差でも分散は足す。
      en: Subtracting variances gives $<<z>> \times \sqrt{<<max(va, vb)>> - <<min(va, vb)>>} = <<this>>$. They add in a difference too.
  half-width-for-width:
    margin: 2 * z * se
    why:
      ja: $2 \times <<z>> \times <<se>> = <<this>>$ は幅全体である。± の後にはその半分を書く。
      en: $2 \times <<z>> \times <<se>> = <<this>>$ is the full width. Half of it follows the ±.
  critical-value-dropped:
    margin: se
    why:
      ja: <<this>> は差の標準誤差である。これに <<z>> を掛ける。
      en: <<this>> is the standard error of the difference. Multiply it by <<z>>.
  one-tail-for-two:
    margin: table_upper(normal(), (100 - level) / 100) * se
    why:
      ja: 上側 <<100 - level>>% 点を使うと $<<table_upper(normal(), (100 - level) / 100)>> \times <<se>> = <<this>>$ になる。<<100 - level>>% は両側に半分ずつ分ける。
      en: The upper <<100 - level>>% point gives $<<table_upper(normal(), (100 - level) / 100)>> \times <<se>> = <<this>>$. Split the <<100 - level>>% between two tails.
  extra-sqrt:
    margin: z * sqrt(se)
    why:
      ja: 平方根を 2 回とると $<<z>> \times \sqrt{<<se>>} = <<this>>$ になる。<<se>> がすでに標準誤差である。
      en: Taking the root twice gives $<<z>> \times \sqrt{<<se>>} = <<this>>$. The standard error is <<se>> itself.
solution:
  - ja: 受診回数の分布は右に裾が長いが、人数が多いので標本平均はほぼ正規分布に従う。「平均の差 ± 正規分布の点 × 差の標準誤差」を作る。受診した人数の行は使わない。
    en: Visits are right-skewed, but with so many people the means are nearly normal. Take their difference ± a normal point × its standard error. The row of people with a visit is not needed.
  - ask: {ja: 2 つの平均の分散はいくらか。, en: 'What are the variances of the two means?'}
    ja: 標準偏差の2乗を、その群の人数で割る。
    en: Divide each squared SD by its group's size.
    work: |
      $$<<ss[i]>>^2/<<ns[i]>> = <<va>>$$
      $$<<ss[j]>>^2/<<ns[j]>> = <<vb>>$$
  - ask: {ja: 差の標準誤差はいくらか。, en: 'What is the standard error of the difference?'}
    ja: 独立なので、分散を足して平方根をとる。
    en: By independence, add the variances and take the root.
    work: $$\sqrt{<<va>> + <<vb>>} = <<se>>$$
  - ja: <<read_point(normal(), (100 - level) / 200)>>中心は $<<ms[i]>> - <<ms[j]>> = <<gap:.2f>>$、幅の半分は $<<z>> \times <<se>> = <<z * se:.2f>>$ である。区間は 0 を<<"含まないので、平均受診回数に差があるといえる" if abs(gap) > z * se else "含むので、平均受診回数に差があるとはいえない">>（有意水準 <<100 - level>>%）。
    en: <<read_point(normal(), (100 - level) / 200)>> The centre is $<<ms[i]>> - <<ms[j]>> = <<gap:.2f>>$ and the half-width $<<z>> \times <<se>> = <<z * se:.2f>>$. The interval <<"excludes 0, so the difference is" if abs(gap) > z * se else "includes 0, so the difference is not">> significant at <<100 - level>>%.
