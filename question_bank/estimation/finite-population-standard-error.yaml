title: {ja: 有限母集団修正をした標準誤差, en: Standard error in a finite population}
topic: estimation.finite-population
level: 1
terms: [有限母集団, 有限母集団修正]
given:
  size: integer(120, 400, 20)
  n: round(size * decimal(0.20, 0.60, 0.05))
  s: integer(12, 30)
steps:
  c: (size - n) / (size - 1)
  v: s^2 / n * c
text:
  ja: ある会社の全社員 <<size>> 人の通勤時間の標準偏差（<<size>> で割る分散の平方根）は <<s>> 分である（架空の設定）。ここから <<n>> 人を非復元で単純無作為抽出する。標本平均の標準誤差（分）はいくらか。最も適切なものを一つ選べ。
  en: The commuting times of all <<size>> employees of a firm have an SD of <<s>> minutes, with divisor <<size>> (a fictitious setting). A simple random sample of <<n>> is drawn without replacement. What is the standard error of the sample mean, in minutes?
answer:
  number: sqrt(v)
  digits: 2
  range: [0, s]
mistakes:
  fpc-ignored:
    value: s / sqrt(n)
    why:
      ja: $<<s>>/\sqrt{<<n>>} = <<this>>$ は復元抽出の場合の値である。非復元抽出では分散に修正係数を掛ける。
      en: $<<s>>/\sqrt{<<n>>} = <<this>>$ is for sampling with replacement. Here the variance needs the correction.
  ratio-inverted:
    value: s / sqrt(n * c)
    why:
      ja: 修正係数で割ると $\sqrt{<<s^2 / n>>/<<c>>} = <<this>>$ になる。分散は小さくなるはずなので、掛ける。
      en: Dividing by the correction gives $\sqrt{<<s^2 / n>>/<<c>>} = <<this>>$. The variance must shrink, so multiply.
  sqrt-forgotten:
    value: v
    why:
      ja: <<this>> は標本平均の分散である。標準誤差はその平方根である。
      en: <<this>> is the variance of the mean. The standard error is its root.
  sqrt-forgotten#2:
    value: s / sqrt(n) * c
    why:
      ja: 修正係数を標準誤差に掛けると $<<s / sqrt(n)>> \times <<c>> = <<this>>$ になる。係数は分散に掛ける。
      en: Applying the correction to the standard error gives $<<s / sqrt(n)>> \times <<c>> = <<this>>$. It applies to the variance.
  wrong-n:
    value: s / sqrt(size) * sqrt(c)
    why:
      ja: 全社員の数で割ると $\sqrt{<<c>> \times <<s^2>>/<<size>>} = <<this>>$ になる。標本サイズ <<n>> で割る。
      en: Dividing by all the employees gives $\sqrt{<<c>> \times <<s^2>>/<<size>>} = <<this>>$. Divide by the sample size, <<n>>.
  complement-forgotten:
    value: s / sqrt(size)
    why:
      ja: 抽出率を掛けると $\sqrt{<<n / size>> \times <<s^2>>/<<n>>} = <<this>>$ になる。掛けるのは $(N - n)/(N - 1)$ である。
      en: Multiplying by the fraction sampled gives $\sqrt{<<n / size>> \times <<s^2>>/<<n>>} = <<this>>$. The factor is $(N - n)/(N - 1)$.
  sd-for-variance:
    value: sqrt(s / n * c)
    why:
      ja: <<s>> を分散とみると $\sqrt{<<c>> \times <<s>>/<<n>>} = <<this>>$ になる。標準偏差なので2乗する。
      en: Taking <<s>> as the variance gives $\sqrt{<<c>> \times <<s>>/<<n>>} = <<this>>$. It is an SD, so square it.
  wrong-quantity:
    value: 1.96 * sqrt(v)
    why:
      ja: $1.96 \times \sqrt{<<v>>} = <<this>>$ は 95% 信頼区間の幅の半分である。標準誤差には 1.96 を掛けない。
      en: $1.96 \times \sqrt{<<v>>} = <<this>>$ is the half-width of a 95% interval. A standard error has no 1.96.
solution:
  - ja: 母集団のかなりの部分を重複なく調べるので、標本平均は復元抽出のときよりばらつかない。その分を、分散に有限母集団修正を掛けて表す。
    en: A large part of the population is sampled without repeats, so the mean varies less than with replacement. The finite population correction shrinks its variance accordingly.
  - ask: {ja: 修正係数はいくらか。, en: 'What is the correction?'}
    ja: 母集団の大きさを $N$、標本サイズを $n$ とする。
    en: Let $N$ be the population's size and $n$ the sample's.
    work: $$\frac{N - n}{N - 1} = \frac{<<size - n>>}{<<size - 1>>} = <<c>>$$
  - ask: {ja: 標本平均の分散はいくらか。, en: 'What is the variance of the mean?'}
    ja: 母分散を $n$ で割り、修正係数を掛ける。
    en: Divide the population variance by $n$ and apply the correction.
    work: $$<<c>> \times \frac{<<s>>^2}{<<n>>} = <<v>>$$
  - ja: 標準誤差は $\sqrt{<<v>>} = <<answer>>$ 分で、復元抽出の <<s / sqrt(n):.2f>> 分より小さい。
    en: The standard error is $\sqrt{<<v>>} = <<answer>>$ minutes, against <<s / sqrt(n):.2f>> with replacement.
