title: {ja: ペンギンの要約表から母平均の区間, en: Interval for a mean from a table of penguins}
topic: estimation.mean
level: 2
terms: [正規母集団の母平均・母分散の区間推定, 分散既知と未知]
reading: true
data: {birds: penguins.csv}
words:
  kinds: [{ja: アデリー, en: Adelie}, {ja: ヒゲ, en: Chinstrap}, {ja: ジェンツー, en: Gentoo}]
draw:
  groups: '[sample([r for r in birds if r.species == s and r.sex == "female"], integer(8, 16)) for s in ["adelie", "chinstrap", "gentoo"]]'
given:
  ns: '[len(g) for g in groups]'
  bills: '[round(mean(column(g, "bill_length")), 1) for g in groups]'
  bill_sds: '[round(sd(column(g, "bill_length")), 2) for g in groups]'
  wings: '[round(mean(column(g, "flipper_length")), 1) for g in groups]'
  wing_sds: '[round(sd(column(g, "flipper_length")), 2) for g in groups]'
  row: integer(1, 3)
  level: choice([90, 95])
steps:
  i: row - 1
  n: ns[i]
  s: wing_sds[i]
  se: s / sqrt(n)
  tail: (100 - level) / 200
  point: table_upper(t(n - 1), tail)
text:
  - ja: 南極のパーマー基地の近くで測定されたペンギンの記録から、種ごとに雌を無作為に選んで要約した。長さの単位は mm で、SD は不偏分散の平方根である。
    en: Females of each species were drawn at random from records of penguins near Palmer Station, Antarctica. Lengths are in mm, and SD is the root of the unbiased variance.
  - |
    | [[番号|No.]] | [[種|Species]] | [[羽数|Birds]] | [[くちばし平均|Bill mean]] | [[くちばしSD|Bill SD]] | [[翼平均|Flipper mean]] | [[翼SD|Flipper SD]] |
    | <<[1, 2, 3]>> | <<kinds>> | <<ns>> | <<bills>> | <<bill_sds>> | <<wings>> | <<wing_sds>> |
  - ja: 各行を正規母集団からの無作為標本とみなす。番号 <<row>> の種の雌について、翼の長さの母平均の <<level>>% 信頼区間として、最も適切なものを一つ選べ。
    en: Regard each row as a random sample from a normal population. For females of species no. <<row>>, which is the <<level>>% confidence interval for the mean flipper length?
answer:
  interval: {centre: 'wings[i]', margin: point * se}
  digits: 2
  range: [0, inf]
mistakes:
  z-for-t:
    margin: table_upper(normal(), tail) * se
    why:
      ja: 正規分布の点を使うと $<<table_upper(normal(), tail)>> \times <<se>> = <<this>>$ になる。SD は標本から求めた値なので、t 分布を使う。
      en: The normal point gives $<<table_upper(normal(), tail)>> \times <<se>> = <<this>>$. The SD comes from the sample, so use t.
  wrong-cell:
    margin: point * bill_sds[i] / sqrt(n)
    why:
      ja: くちばしの SD を使うと $<<point>> \times <<bill_sds[i]>>/\sqrt{<<n>>} = <<this>>$ になる。翼の SD は <<s>> である。
      en: The bill's SD gives $<<point>> \times <<bill_sds[i]>>/\sqrt{<<n>>} = <<this>>$. The flipper's is <<s>>.
  wrong-n:
    margin: point * s / sqrt(sum(ns))
    why:
      ja: 3 種の合計の羽数で割ると $<<point>> \times <<s>>/\sqrt{<<sum(ns)>>} = <<this>>$ になる。この種の <<n>> 羽を使う。
      en: All three species together give $<<point>> \times <<s>>/\sqrt{<<sum(ns)>>} = <<this>>$. Use this species' <<n>> birds.
  sd-for-se:
    margin: point * s
    why:
      ja: SD をそのまま使うと $<<point>> \times <<s>> = <<this>>$ になる。平均の区間なので $\sqrt{<<n>>}$ で割る。
      en: The SD alone gives $<<point>> \times <<s>> = <<this>>$. For a mean, divide by $\sqrt{<<n>>}$.
  half-width-for-width:
    margin: 2 * point * se
    why:
      ja: 幅全体 $2 \times <<point>> \times <<se>> = <<this>>$ を両側にとっている。その半分でよい。
      en: The full width, $2 \times <<point>> \times <<se>> = <<this>>$, is on each side. Use half.
  wrong-table-column:
    margin: table_upper(t(n - 1), 0.025 if level == 90 else 0.005) * se
    why:
      ja: <<95 if level == 90 else 99>>% 用の点を使うと $<<table_upper(t(n - 1), 0.025 if level == 90 else 0.005)>> \times <<se>> = <<this>>$ になる。上側 <<100 * tail>>% 点を使う。
      en: The point for <<95 if level == 90 else 99>>% gives $<<table_upper(t(n - 1), 0.025 if level == 90 else 0.005)>> \times <<se>> = <<this>>$. Use the upper <<100 * tail>>% point.
  variance-for-sd:
    margin: point * s^2 / sqrt(n)
    why:
      ja: SD を2乗すると $<<point>> \times <<s>>^2/\sqrt{<<n>>} = <<this>>$ になる。$\sqrt{n}$ で割るのは SD そのものである。
      en: Squaring the SD gives $<<point>> \times <<s>>^2/\sqrt{<<n>>} = <<this>>$. Divide the SD itself by $\sqrt{n}$.
solution:
  - ja: 必要なのは、その種の行の羽数、翼の平均、翼の SD の 3 つである。母分散が未知なので、「平均 ± t 分布の点 × 標準誤差」を作る。
    en: Three cells of that row are needed, the count and the flipper's mean and SD. The variance is unknown, so take the mean ± a t point × the standard error.
  - ask: {ja: 標準誤差はいくらか。, en: 'What is the standard error?'}
    ja: 翼の SD を、羽数の平方根で割る。
    en: Divide the flipper's SD by the root of the count.
    work: $$<<s>>/\sqrt{<<n>>} = <<se>>$$
  - ask: {ja: 標準誤差に掛ける点はいくらか。, en: 'Which point multiplies it?'}
    ja: 自由度は羽数より 1 少なく、両側に <<100 * tail>>% ずつ残す。<<read_point(t(n - 1), tail)>>
    en: The degrees of freedom are the count less 1, with <<100 * tail>>% in each tail. <<read_point(t(n - 1), tail)>>
    work: <<shaded_density(t(n - 1), [-point, point], "between")>>
  - ja: これが、この種の雌の平均的な翼の長さ（mm）の区間である。1 羽ごとの長さは、もっと広く散らばる。
    en: This is the interval for the mean flipper length (mm) of these females. Single birds vary more widely.
    work: $$<<wings[i]>> \pm <<point>> \times <<se>> = [<<answer>>]$$
