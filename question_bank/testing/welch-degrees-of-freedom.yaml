title: {ja: ウェルチの近似自由度, en: "Welch’s approximate degrees of freedom"}
topic: testing.welch
level: 2
terms: [ウェルチの検定, 近似自由度]
given:
  n1: integer(6, 11)
  n2: integer(13, 22)
  s1: integer(5, 12)
  s2: integer(4, 10)
steps:
  a: s1^2 / n1
  b: s2^2 / n2
  bottom: a^2 / (n1 - 1) + b^2 / (n2 - 1)
  nu: (a + b)^2 / bottom
require:
  - s1 != s2 and 1.3 < a / b < 4
text:
  - ja: 2 つの正規母集団からの独立な無作為標本で、標本サイズは <<n1>> と <<n2>>、標準偏差（不偏分散の平方根）は順に <<s1>> と <<s2>> であった（架空のデータ）。ウェルチの検定の近似自由度は、各標本平均の分散の推定値を $a$、$b$、各不偏分散の自由度を $\nu_1$、$\nu_2$ として、次の式で与えられる。
    en: Independent random samples of <<n1>> and <<n2>> from normal populations have SDs (roots of the unbiased variances) <<s1>> and <<s2>> (fictitious data). With $a$, $b$ the estimated variances of the two sample means and $\nu_1$, $\nu_2$ the degrees of freedom of the unbiased variances, Welch's approximate degrees of freedom are
  - $$\nu = \frac{(a + b)^2}{a^2/\nu_1 + b^2/\nu_2}$$
  - {ja: $\nu$ はいくらか。最も適切なものを一つ選べ。, en: 'What is $\nu$?'}
answer: {number: nu, digits: 1, range: [1, n1 + n2]}
mistakes:
  pooling-misapplied:
    value: n1 + n2 - 2
    why: '[[等分散を仮定した検定の自由度である。与えられた式で計算する。|These are the equal-variance test''s degrees of freedom. Use the formula given.]] $<<n1>> + <<n2>> - 2 = <<this>>$'
  n-for-n-minus-1:
    value: (a + b)^2 / (a^2 / n1 + b^2 / n2)
    why: '[[分母で標本サイズを使っている。$\nu_1$、$\nu_2$ は 1 を引いた値である。|The denominator uses the sample sizes. $\nu_1$ and $\nu_2$ are one less.]] $<<a + b>>^2 / (<<a>>^2/<<n1>> + <<b>>^2/<<n2>>) = <<this>>$'
  sd-for-variance:
    value: welch_df(s1, n1, s2, n2)
    why: '[[標準偏差を 2乗せずに $a = <<s1>>/<<n1>>$、$b = <<s2>>/<<n2>>$ としている。|The SDs were not squared, giving $a = <<s1>>/<<n1>>$ and $b = <<s2>>/<<n2>>$.]] $<<s1 / n1 + s2 / n2>>^2 / (<<s1 / n1>>^2/<<n1 - 1>> + <<s2 / n2>>^2/<<n2 - 1>>) = <<this>>$'
  sd-for-se:
    value: (s1^2 + s2^2)^2 / (s1^4 / (n1 - 1) + s2^4 / (n2 - 1))
    why: '[[不偏分散をそのまま $a$、$b$ としている。標本サイズで割る。|The variances themselves were used as $a$ and $b$. Divide by the sample sizes.]] $<<s1^2 + s2^2>>^2 / (<<s1^2>>^2/<<n1 - 1>> + <<s2^2>>^2/<<n2 - 1>>) = <<this>>$'
  df-off:
    value: n1 - 1
    why: '[[小さい方の標本だけの自由度で、近似自由度の下限にすぎない。|This is the smaller sample alone, only a lower bound.]] $<<n1>> - 1 = <<this>>$'
  term-dropped:
    value: (a^2 + b^2) / bottom
    why: '[[分子を $a^2 + b^2$ としている。足してから 2乗する。|The numerator was taken as $a^2 + b^2$. Add, then square.]] $(<<a>>^2 + <<b>>^2) / <<bottom>> = <<this>>$'
  square-forgotten:
    value: (a + b) / bottom
    why: '[[分子を 2乗し忘れている。|The numerator should be squared.]] $<<a + b>> / <<bottom>> = <<this>>$'
  df-swapped:
    value: (a + b)^2 / (a^2 / (n2 - 1) + b^2 / (n1 - 1))
    why: '[[$\nu_1$ と $\nu_2$ が逆である。$a$ には同じ標本の <<n1 - 1>> を組み合わせる。|$\nu_1$ and $\nu_2$ are swapped. $a$ goes with its own sample''s <<n1 - 1>>.]] $<<a + b>>^2 / (<<a>>^2/<<n2 - 1>> + <<b>>^2/<<n1 - 1>>) = <<this>>$'
solution:
  - ja: 式に入れる 4 つの値を先に求める。$a$、$b$ はデータの分散ではなく、標本平均の分散であることに注意する。
    en: First find the four values for the formula. Note that $a$ and $b$ are variances of the sample means, not of the data.
  - ask: '[[$a$ と $b$ はいくらか。|What are $a$ and $b$?]]'
    ja: 標準偏差を 2乗し、標本サイズで割る。
    en: Square each SD and divide by its sample size.
    work: $$a = <<s1>>^2/<<n1>> = <<a>>, \quad b = <<s2>>^2/<<n2>> = <<b>>$$
  - ask: '[[式の分母はいくらか。|What is the denominator?]]'
    ja: 自由度は標本サイズから 1 を引いて、$\nu_1 = <<n1 - 1>>$、$\nu_2 = <<n2 - 1>>$ である。
    en: The degrees of freedom are one less than the sizes, $\nu_1 = <<n1 - 1>>$ and $\nu_2 = <<n2 - 1>>$.
    work: $$<<a>>^2/<<n1 - 1>> + <<b>>^2/<<n2 - 1>> = <<bottom>>$$
  - ja: 分子をこれで割る。近似自由度は、小さい方の自由度 <<n1 - 1>> と合計 <<n1 + n2 - 2>> の間に入る。
    en: Divide the numerator by it. The result lies between the smaller degrees of freedom, <<n1 - 1>>, and the total, <<n1 + n2 - 2>>.
    work: $$\nu = (<<a>> + <<b>>)^2 / <<bottom>> = <<answer>>$$
