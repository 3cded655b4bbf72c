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
  ja: ある市の <<size>> 世帯から <<n>> 世帯を無作為に選ぶと、<<x>> 世帯がペットを飼っていた（架空のデータ）。市内でペットを飼う世帯数について、正規近似による 95% 信頼区間（両側）の下限を求める式として、最も適切なものを一つ選べ。有限母集団修正は行わない。
  en: Of <<n>> households drawn at random from a city's <<size>>, <<x>> keep a pet (fictitious data). By the normal approximation, with no finite population correction, which is the lower limit of the two-sided 95% confidence interval for the number of households with a pet?
answer:
  formula: <<size>> \times (<<p>> - <<point>>\sqrt{<<spread>> / <<bottom>>})
  equals: size * (p - z * se)
  pieces:
    point:
      right: <<z>>
      mistakes:
        one-tail-for-two: 1.645
    spread:
      right: <<p>> \times <<1 - p>>
      mistakes:
        failure-factor-dropped: <<p>>
    bottom:
      right: <<n>>
      mistakes:
        population-size-drives-precision:
          value: <<size>>
          why:
            ja: 標準誤差は、母集団の大きさではなく標本サイズ <<n>> で決まる。
            en: The standard error depends on the sample size <<n>>, not the population's size.
        wrong-n:
          value: <<x>>
          why:
            ja: 割るのは該当した世帯数ではなく、調べた世帯数 <<n>> である。
            en: Divide by the <<n>> households asked, not by those with a pet.
solution:
  ja: |
    標本比率は $<<x>>/<<n>> = <<p>>$、標準誤差は $\sqrt{<<p>> \times <<1 - p>>/<<n>>} = <<se>>$ である。母比率の下限 $\hat{p} - 1.96 \times \mathrm{SE}$ に総世帯数を掛ける。
    $$<<answer>> = <<size * (p - z * se):.0f>>$$
  en: |
    The sample proportion is $<<x>>/<<n>> = <<p>>$, with standard error $\sqrt{<<p>> \times <<1 - p>>/<<n>>} = <<se>>$. Multiply the lower limit $\hat{p} - 1.96 \times \mathrm{SE}$ by the number of households.
    $$<<answer>> = <<size * (p - z * se):.0f>>$$
