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
    池の魚 <<marked>> 匹に標識をつけて放し、よく混ざった後で <<n>> 匹を無作為に捕らえると、<<x>> 匹に標識があった（架空のデータ）。魚の総数は変わらず、標識は外れないとし、有限母集団修正は行わない。
    標識のある魚の比率の 95% 信頼区間を正規近似で求め、その両端を換算して得られる魚の総数の区間として、最も適切なものを一つ選べ。
  en: |
    In a pond, <<marked>> fish were tagged and released. After they had mixed, a random catch of <<n>> held <<x>> tagged fish (fictitious data). The number of fish is constant and no tag is lost. Make no finite population correction.
    Find the normal-approximation 95% confidence interval for the proportion tagged, and convert its limits. Which is the resulting interval for the number of fish?
answer:
  interval: {lower: marked / hi, upper: marked / lo}
  digits: -1
mistakes:
  one-tail-for-two: {lower: marked / (p + 1.645 * se), upper: marked / (p - 1.645 * se)}
  critical-value-dropped: {lower: marked / (p + se), upper: marked / (p - se)}
  wrong-table-column:
    lower: marked / (p + 2.58 * se)
    upper: marked / (p - 2.58 * se)
    why:
      ja: 上側 0.5% 点を使っている。使うのは上側 2.5% 点である。
      en: This uses the upper 0.5% point in place of the upper 2.5% point.
  symmetry-assumed:
    lower: marked / p * (1 - h / p)
    upper: marked / p * (1 + h / p)
    why:
      ja: 点推定値の両側に同じ幅をとっている。逆数で換算した区間は上側に長い。
      en: This is symmetric about the estimate. Taking reciprocals makes the interval longer above.
  wrong-n:
    lower: marked / (p + h * sqrt(n / marked))
    upper: marked / (p - h * sqrt(n / marked))
    why:
      ja: 標準誤差の標本サイズは、標識をつけた数ではなく、2 回目に捕らえた <<n>> である。
      en: The sample size is the second catch, <<n>>, not the number tagged.
  roles-swapped:
    lower: n / hi
    upper: n / lo
    why:
      ja: 比率で割るのは、捕らえた数ではなく標識をつけた数 <<marked>> である。
      en: Divide the <<marked>> tagged, not the catch, by the proportion.
solution:
  ja: |
    総数を $N$ とすると母比率は $p = <<marked>>/N$ である。標本比率は $<<x>>/<<n>> = <<p:.5f>>$ で、その区間は
    $$<<p:.5f>> \pm 1.96\sqrt{\frac{<<p:.5f>> \times <<1 - p:.5f>>}{<<n>>}} = <<p:.5f>> \pm <<h:.5f>>$$
    すなわち [<<lo:.5f>>, <<hi:.5f>>] である。$N = <<marked>>/p$ なので、比率の上限が総数の下限になる。
    $$<<marked>>/<<hi:.5f>> \approx <<marked / hi:.0f>>$$
    $$<<marked>>/<<lo:.5f>> \approx <<marked / lo:.0f>>$$
    10 匹単位に丸めて [<<answer>>] である。
  en: |
    With $N$ fish, the proportion tagged is $p = <<marked>>/N$. The sample proportion is $<<x>>/<<n>> = <<p:.5f>>$, and its interval is
    $$<<p:.5f>> \pm 1.96\sqrt{\frac{<<p:.5f>> \times <<1 - p:.5f>>}{<<n>>}} = <<p:.5f>> \pm <<h:.5f>>$$
    or [<<lo:.5f>>, <<hi:.5f>>]. As $N = <<marked>>/p$, the upper limit of $p$ gives the lower limit of $N$.
    $$<<marked>>/<<hi:.5f>> \approx <<marked / hi:.0f>>$$
    $$<<marked>>/<<lo:.5f>> \approx <<marked / lo:.0f>>$$
    To the nearest ten, it is [<<answer>>].
