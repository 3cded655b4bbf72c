title: {ja: 該当する世帯数の区間の式, en: Formula for the interval for a count}
topic: estimation.proportion
level: 1
terms: [母比率の区間推定, 正規近似]
given:
  size: integer(40000, 90000, 5000)
  n: choice([200, 300, 400, 500, 600, 800])
  x: n * decimal(0.12, 0.42, 0.01)
steps:
  z: table_upper(normal(), 0.025)
  p: x / n
  se: sqrt(p * (1 - p) / n)
text:
  ja: ある市の <<size>> 世帯から <<n>> 世帯を無作為に選ぶと、<<x>> 世帯がペットを飼っていた（架空のデータ）。市内でペットを飼う世帯数について、正規近似による 95% 信頼区間（両側）の下限を求める式として、最も適切なものを一つ選べ。母集団の大きさによる修正（有限母集団修正）は行わない。
  en: Of <<n>> households drawn at random from a city's <<size>>, <<x>> keep a pet (fictitious data). By the normal approximation, with no correction for the population's size (finite population correction), which is the lower limit of the two-sided 95% confidence interval for the number of households with a pet?
answer:
  formula: <<size>> \times (<<p>> - <<point>>\sqrt{<<spread>> / <<bottom>>})
  equals: size * (p - z * se)
  pieces:
    point:
      right: <<z>>
      mistakes:
        one-tail-for-two:
          value: 1.645
          why:
            ja: $<<this>>$ は上側 5% 点である。下限だけを求めるときも、両側 95% の区間なら 1.96 を使う。
            en: $<<this>>$ is the upper 5% point. Either limit of a two-sided 95% interval takes 1.96.
    spread:
      right: <<p>> \times <<1 - p>>
      mistakes:
        failure-factor-dropped:
          value: <<p>>
          why:
            ja: 根号の中の分子が $<<this>>$ だけになっている。飼っていない比率 <<1 - p>> も掛ける。
            en: The numerator under the root is just $<<this>>$. Multiply by the share without a pet, <<1 - p>>.
    bottom:
      right: <<n>>
      mistakes:
        population-size-drives-precision:
          value: <<size>>
          why:
            ja: 市の世帯数 $<<this>>$ で割っている。標準誤差を決めるのは標本サイズ <<n>> である。
            en: This divides by the city's $<<this>>$ households. The standard error depends on the sample size, <<n>>.
        wrong-n:
          value: <<x>>
          why:
            ja: 飼っていた世帯数 $<<this>>$ で割っている。調べた世帯数 <<n>> で割る。
            en: This divides by the $<<this>>$ with a pet. Divide by the <<n>> asked.
solution:
  - ja: 飼っている世帯数は「総世帯数 × 母比率」である。母比率の下限を求め、総世帯数を掛ける。
    en: The count is the number of households times the population proportion. Find the proportion's lower limit and scale it up.
  - ask: {ja: 標本比率とその標準誤差はいくらか。, en: 'What are the sample proportion and its standard error?'}
    ja: 標本比率は $\hat{p} = <<x>>/<<n>> = <<p>>$ である。標準誤差には標本サイズ $n$ を使う。
    en: The sample proportion is $\hat{p} = <<x>>/<<n>> = <<p>>$. The standard error uses the sample size $n$.
    work: $$\sqrt{\hat{p}(1 - \hat{p})/n} = \sqrt{<<p>> \times <<1 - p>>/<<n>>} = <<se>>$$
  - ja: <<read_point(normal(), 0.025)>>標準誤差の 1.96 倍を標本比率から引き、総世帯数を掛けると、世帯数の下限になる。
    en: <<read_point(normal(), 0.025)>> Subtract 1.96 standard errors and multiply by all the households, for the lower limit of the count.
    work: $$<<answer>> = <<size * (p - z * se):.0f>>$$
