title: {ja: 標識再捕による総数の区間, en: Interval for a total by capture and recapture}
topic: estimation.proportion
level: 3
terms: [標識再捕, 母比率の区間推定, 正規近似]
given:
  marked: integer(300, 900, 50)
  n: integer(150, 250, 10)
  x: integer(20, 45)
steps:
  z: table_upper(normal(), 0.025)
  p: x / n
  se: sqrt(p * (1 - p) / n)
  h: z * se
  lo: p - h
  hi: p + h
require:
  - marked / p > 10 * n
text:
  ja: |
    池の魚 <<marked>> 匹に標識をつけて放し、よく混ざった後で <<n>> 匹を無作為に捕らえると、<<x>> 匹に標識があった（架空のデータ）。魚の総数は変わらず、標識は外れないとし、母集団の大きさによる修正（有限母集団修正）は行わない。
    標識のある魚の比率の 95% 信頼区間を正規近似で求め、その両端を換算して得られる魚の総数の区間として、最も適切なものを一つ選べ。
  en: |
    In a pond, <<marked>> fish were tagged and released. After they had mixed, a random catch of <<n>> held <<x>> tagged fish (fictitious data). The number of fish is constant and no tag is lost. Make no correction for the population's size (finite population correction).
    Find the normal-approximation 95% confidence interval for the proportion tagged, and convert its limits. Which is the resulting interval for the number of fish?
answer:
  interval: {lower: marked / hi, upper: marked / lo}
  digits: -1
  range: [marked, inf]
mistakes:
  one-tail-for-two:
    lower: marked / (p + 1.645 * se)
    why:
      ja: 上側 5% 点 1.645 を使うと、下限は <<marked>>/<<p + 1.645 * se:.5f>> で約 <<this>> になる。両側 95% では 1.96 を使う。
      en: With the upper 5% point, 1.645, the lower limit is <<marked>>/<<p + 1.645 * se:.5f>>, about <<this>>. Two-sided 95% takes 1.96.
  one-tail-for-two#2:
    upper: marked / (p - 1.645 * se)
    why:
      ja: 上側 5% 点 1.645 を使うと、上限は <<marked>>/<<p - 1.645 * se:.5f>> で約 <<this>> になる。両側 95% では 1.96 を使う。
      en: With the upper 5% point, 1.645, the upper limit is <<marked>>/<<p - 1.645 * se:.5f>>, about <<this>>. Two-sided 95% takes 1.96.
  critical-value-dropped:
    lower: marked / (p + se)
    why:
      ja: 標準誤差に 1.96 を掛け忘れると、下限は <<marked>>/(<<p>> + <<se>>) で約 <<this>> になる。
      en: Without multiplying the standard error by 1.96, the lower limit is <<marked>>/(<<p>> + <<se>>), about <<this>>.
  critical-value-dropped#2:
    upper: marked / (p - se)
    why:
      ja: 標準誤差に 1.96 を掛け忘れると、上限は <<marked>>/(<<p>> − <<se>>) で約 <<this>> になる。
      en: Without multiplying the standard error by 1.96, the upper limit is <<marked>>/(<<p>> − <<se>>), about <<this>>.
  wrong-table-column:
    upper: marked / (p - 2.58 * se)
    why:
      ja: 99% 用の 2.58 を使うと、上限は <<marked>>/<<p - 2.58 * se:.5f>> で約 <<this>> になる。95% では 1.96 を使う。
      en: With 2.58, the point for 99%, the upper limit is <<marked>>/<<p - 2.58 * se:.5f>>, about <<this>>. Use 1.96.
  symmetry-assumed:
    lower: 2 * marked / p - marked / lo
    why:
      ja: 点推定値 <<marked / p:.0f>> を中心に上限 <<marked / lo:.0f>> を折り返すと約 <<this>> になる。区間は対称でないので、両端を別々に換算する。
      en: Mirroring the upper limit <<marked / lo:.0f>> about the estimate <<marked / p:.0f>> gives about <<this>>. The interval is not symmetric; convert each limit.
  roles-swapped:
    lower: n / hi
    why:
      ja: 捕らえた数を比率で割ると、<<n>>/<<hi:.5f>> で約 <<this>> になる。割られるのは標識をつけた数 <<marked>> である。
      en: Dividing the catch gives <<n>>/<<hi:.5f>>, about <<this>>. Divide the <<marked>> tagged instead.
solution:
  - ja: 総数を $N$ とすると、池の中で標識のある魚の比率は $p = <<marked>>/N$ である。まず $p$ の区間を作り、その両端を $N = <<marked>>/p$ で総数に直す。
    en: With $N$ fish, the proportion tagged is $p = <<marked>>/N$. Make an interval for $p$, and convert its limits by $N = <<marked>>/p$.
  - ask: {ja: 標本比率とその標準誤差はいくらか。, en: 'What are the sample proportion and its standard error?'}
    ja: 2 回目に捕らえた <<n>> 匹が標本である。標本比率 $\hat{p}$ の標準誤差は $\sqrt{\hat{p}(1 - \hat{p})/n}$ である。
    en: The sample is the second catch of $n = <<n>>$. Its proportion $\hat{p}$ has standard error $\sqrt{\hat{p}(1 - \hat{p})/n}$.
    work: |
      $$\hat{p} = <<x>>/<<n>> = <<p:.5f>>$$
      $$\sqrt{<<p:.5f>> \times <<1 - p:.5f>>/<<n>>} = <<se>>$$
  - ask: {ja: 比率の区間はどうなるか。, en: 'What is the interval for the proportion?'}
    ja: <<read_point(normal(), 0.025)>>これを標準誤差に掛けて両側にとる。
    en: <<read_point(normal(), 0.025)>> Go that many standard errors each way.
    work: $$<<p:.5f>> \pm 1.96 \times <<se>> = [<<lo:.5f>>, <<hi:.5f>>]$$
  - ja: 標識の比率が高いほど総数は少ないので、比率の上限が総数の下限になる。10 匹単位に丸めると [<<answer>>] で、多い側に長い区間である。
    en: A higher proportion means fewer fish, so the limits change places. To the nearest ten the interval is [<<answer>>], longer on the high side.
    work: |
      $$<<marked>>/<<hi:.5f>> \approx <<marked / hi:.0f>>$$
      $$<<marked>>/<<lo:.5f>> \approx <<marked / lo:.0f>>$$
