topic: testing.welch
level: 2
terms: [ウェルチの検定, 近似自由度]
given:
  n1: integer(5, 10)
  n2: integer(12, 20)
  s1: integer(5, 12)
  s2: integer(4, 10)
steps:
  a: s1^2 / n1
  b: s2^2 / n2
  bottom: a^2 / (n1 - 1) + b^2 / (n2 - 1)
  nu: (a + b)^2 / bottom
require:
  - s1 != s2 and 1.5 < a / b < 8
text:
  ja: |
    2 つの正規母集団からの独立な無作為標本で、標本サイズは <<n1>> と <<n2>>、標準偏差（不偏分散の平方根）は順に <<s1>> と <<s2>> であった（架空のデータ）。ウェルチの検定の近似自由度は、各標本平均の分散の推定値を $a$、$b$、各不偏分散の自由度を $\nu_1$、$\nu_2$ として、次の式で与えられる。
    $$\nu = \frac{(a + b)^2}{a^2/\nu_1 + b^2/\nu_2}$$
    $\nu$ はいくらか。最も適切なものを一つ選べ。
  en: |
    Independent random samples of <<n1>> and <<n2>> from normal populations have SDs (roots of the unbiased variances) <<s1>> and <<s2>> (fictitious data). With $a$, $b$ the estimated variances of the two sample means and $\nu_1$, $\nu_2$ the degrees of freedom of the unbiased variances, Welch's approximate degrees of freedom are
    $$\nu = \frac{(a + b)^2}{a^2/\nu_1 + b^2/\nu_2}$$
    What is $\nu$?
answer:
  number: nu
  digits: 1
  range: [0, inf]
mistakes:
  pooling-misapplied:
    value: n1 + n2 - 2
    why:
      ja: これは等分散を仮定した検定の自由度である。
      en: Those are the degrees of freedom of the equal-variance test.
  n-for-n-minus-1: (a + b)^2 / (a^2 / n1 + b^2 / n2)
  sd-for-variance: welch_df(s1, n1, s2, n2)
  sd-for-se:
    value: (s1^2 + s2^2)^2 / (s1^4 / (n1 - 1) + s2^4 / (n2 - 1))
    why:
      ja: $a$、$b$ は標本平均の分散なので、不偏分散を標本サイズで割る。
      en: $a$ and $b$ are variances of means, so each variance is divided by its sample size.
  df-off:
    value: n1 - 1
    why:
      ja: これは小さい方の標本だけの自由度で、近似自由度の下限である。
      en: That is the smaller sample's degrees of freedom alone, a lower bound.
  term-dropped:
    value: (a^2 + b^2) / bottom
    why:
      ja: 分子は $a^2 + b^2$ ではなく $(a + b)^2$ である。
      en: The numerator is $(a + b)^2$, not $a^2 + b^2$.
  square-forgotten:
    value: (a + b) / bottom
    why:
      ja: 分子の $a + b$ を 2乗していない。
      en: The $a + b$ in the numerator has not been squared.
solution:
  ja: |
    $a = <<s1>>^2/<<n1>> = <<a>>$、$b = <<s2>>^2/<<n2>> = <<b>>$ で、自由度は <<n1 - 1>> と <<n2 - 1>> である。
    $$\nu = \frac{(<<a>> + <<b>>)^2}{<<a>>^2/<<n1 - 1>> + <<b>>^2/<<n2 - 1>>} = \frac{<<(a + b)^2>>}{<<bottom>>} = <<answer>>$$
    近似自由度は、小さい方の自由度 <<n1 - 1>> と、合計 <<n1 + n2 - 2>> の間に入る。
  en: |
    Here $a = <<s1>>^2/<<n1>> = <<a>>$ and $b = <<s2>>^2/<<n2>> = <<b>>$, on <<n1 - 1>> and <<n2 - 1>> degrees of freedom.
    $$\nu = \frac{(<<a>> + <<b>>)^2}{<<a>>^2/<<n1 - 1>> + <<b>>^2/<<n2 - 1>>} = \frac{<<(a + b)^2>>}{<<bottom>>} = <<answer>>$$
    It lies between the smaller degrees of freedom, <<n1 - 1>>, and their total, <<n1 + n2 - 2>>.
