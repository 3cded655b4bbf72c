title: {ja: クロス表の一部から比率の区間, en: Interval for a proportion in a subgroup}
topic: estimation.proportion
level: 2
terms: [母比率の区間推定, 正規近似]
given:
  a: integer(50, 140)
  b: integer(110, 260)
  c: integer(150, 300)
  d: integer(200, 400)
  level: choice([90, 95, 99])
steps:
  n: a + b
  total: a + b + c + d
  p: a / n
  se: sqrt(p * (1 - p) / n)
  z: table_upper(normal(), (100 - level) / 200)
text:
  ja: |
    大きな市の成人から無作為に選んだ <<total>> 人に、図書館を利用するかを尋ねた（架空のデータ）。
    | | 利用する | 利用しない |
    | 40 歳未満 | <<a>> | <<b>> |
    | 40 歳以上 | <<c>> | <<d>> |
    40 歳未満の成人のうち利用する人の比率について、正規近似による <<level>>% 信頼区間として、最も適切なものを一つ選べ。
  en: |
    A random sample of <<total>> adults in a large city were asked whether they use the library (fictitious data).
    | | Use | Do not use |
    | Under 40 | <<a>> | <<b>> |
    | 40 or over | <<c>> | <<d>> |
    By the normal approximation, which is the <<level>>% confidence interval for the proportion of adults under 40 who use it?
answer:
  interval: {centre: p, margin: z * se}
  plus-minus: true
  digits: 3
  range: [0, 1]
mistakes:
  wrong-n:
    margin: z * sqrt(p * (1 - p) / total)
    why:
      ja: 全体の人数で割ると $<<z>> \times \sqrt{<<p * (1 - p)>>/<<total>>} = <<this>>$ になる。標本は 40 歳未満の <<n>> 人である。
      en: Dividing by everyone gives $<<z>> \times \sqrt{<<p * (1 - p)>>/<<total>>} = <<this>>$. The sample is the <<n>> under 40.
  wrong-n#2:
    margin: z * sqrt(p * (1 - p) / a)
    why:
      ja: 利用する人数で割ると $<<z>> \times \sqrt{<<p * (1 - p)>>/<<a>>} = <<this>>$ になる。利用しない人も含めた <<n>> で割る。
      en: Dividing by the users gives $<<z>> \times \sqrt{<<p * (1 - p)>>/<<a>>} = <<this>>$. Divide by all <<n>> under 40.
  one-tail-for-two:
    margin: table_upper(normal(), (100 - level) / 100) * se
    why:
      ja: 上側 <<100 - level>>% 点を使うと $<<table_upper(normal(), (100 - level) / 100)>> \times <<se>> = <<this>>$ になる。<<100 - level>>% は両側に半分ずつ分ける。
      en: The upper <<100 - level>>% point gives $<<table_upper(normal(), (100 - level) / 100)>> \times <<se>> = <<this>>$. Split the <<100 - level>>% between two tails.
  failure-factor-dropped:
    margin: z * sqrt(p / n)
    why:
      ja: $1 - \hat{p}$ を掛け忘れると $<<z>> \times \sqrt{<<p>>/<<n>>} = <<this>>$ になる。
      en: Without the factor $1 - \hat{p}$, $<<z>> \times \sqrt{<<p>>/<<n>>} = <<this>>$.
  half-width-for-width:
    margin: 2 * z * se
    why:
      ja: $2 \times <<z>> \times <<se>> = <<this>>$ は幅全体である。± の後にはその半分を書く。
      en: $2 \times <<z>> \times <<se>> = <<this>>$ is the full width. Half of it follows the ±.
  critical-value-dropped:
    margin: se
    why:
      ja: <<this>> は標準誤差である。これに <<z>> を掛ける。
      en: <<this>> is the standard error. Multiply it by <<z>>.
  condition-reversed:
    centre: a / (a + c)
    why:
      ja: $<<a>>/<<a + c>> = <<this>>$ は、利用する人のうち 40 歳未満の割合である。列ではなく行の合計で割る。
      en: $<<a>>/<<a + c>> = <<this>>$ is the share of users who are under 40. Divide by the row's total.
  conditioning-ignored:
    centre: (a + c) / total
    why:
      ja: $<<a + c>>/<<total>> = <<this>>$ は全年齢の利用率である。40 歳未満の行だけを使う。
      en: $<<a + c>>/<<total>> = <<this>>$ covers all ages. Use the row for under 40.
  wrong-denominator:
    centre: a / total
    why:
      ja: $<<a>>/<<total>> = <<this>>$ は、全員のうち「40 歳未満で利用する人」の割合である。行の合計 <<n>> で割る。
      en: $<<a>>/<<total>> = <<this>>$ is the share of everyone who are both under 40 and users. Divide by the row, <<n>>.
  odds-for-probability:
    centre: a / b
    why:
      ja: $<<a>>/<<b>> = <<this>>$ は、利用しない人に対する比である。行の合計 <<n>> で割る。
      en: $<<a>>/<<b>> = <<this>>$ is the ratio of users to non-users. Divide by the row, <<n>>.
  wrong-cell:
    centre: c / (c + d)
    why:
      ja: $<<c>>/<<c + d>> = <<this>>$ は 40 歳以上の利用率である。40 歳未満の行を使う。
      en: $<<c>>/<<c + d>> = <<this>>$ is for those aged 40 or over. Use the row for under 40.
solution:
  - ja: 知りたいのは 40 歳未満の中での比率なので、その行だけを標本とみて、「標本比率 ± 正規分布の点 × 標準誤差」を作る。
    en: The proportion is among those under 40, so that row is the sample. The interval is its proportion ± a normal point × the standard error.
  - ask: {ja: 標本サイズはいくらか。, en: 'What is the sample size?'}
    ja: 40 歳未満の行の合計が標本サイズ $n$ である。
    en: The row's total is the sample size $n$.
    work: $$n = <<a>> + <<b>> = <<n>>$$
  - ask: {ja: 標本比率と標準誤差はいくらか。, en: 'What are the proportion and its standard error?'}
    ja: 標本比率は $\hat{p} = <<a>>/<<n>> = <<p>>$ である。これを使って標準誤差を求める。
    en: The sample proportion is $\hat{p} = <<a>>/<<n>> = <<p>>$, which also goes into the standard error.
    work: $$\sqrt{\frac{\hat{p}(1 - \hat{p})}{n}} = \sqrt{\frac{<<p>> \times <<1 - p>>}{<<n>>}} = <<se>>$$
  - ja: <<read_point(normal(), (100 - level) / 200)>>幅の半分は $<<z>> \times <<se>> = <<z * se:.3f>>$ で、区間は <<p:.3f>> ± <<z * se:.3f>> である。一部の層に絞ると人数が減り、区間は広くなる。
    en: <<read_point(normal(), (100 - level) / 200)>> The half-width is $<<z>> \times <<se>> = <<z * se:.3f>>$, giving <<p:.3f>> ± <<z * se:.3f>>. A subgroup has fewer people, and so a wider interval.
