title: {ja: 相関係数から求める対応のある t 統計量, en: A paired t statistic from a correlation}
topic: testing.paired
level: 3
terms: [母平均の差の検定, 差の平均, 差の分散]
given:
  n: integer(9, 25)
  s1: integer(8, 14)
  s2: integer(8, 14)
  r: decimal(0.55, 0.90, 0.05)
  m1: decimal(130.0, 150.0, 0.1)
  m2: round(m1 - decimal(1.2, 3.2, 0.05) * sqrt((s1^2 + s2^2 - 2 * r * s1 * s2) / n), 1)
steps:
  d: m1 - m2
  c: r * s1 * s2
  v: s1^2 + s2^2 - 2 * c
  se: sqrt(v / n)
  t: d / se
text:
  ja: 無作為に選んだ <<n>> 人の血圧（mmHg）は、運動指導の前が平均 <<m1>>、標準偏差 <<s1>>、後が平均 <<m2>>、標準偏差 <<s2>> で、前後の相関係数は <<r>> であった（架空のデータ）。標準偏差は不偏分散の平方根で、前後の差は正規分布に従うとする。母平均が変わったかを検定する t 統計量（前 − 後）の値はいくらか。最も適切なものを一つ選べ。
  en: The blood pressure (mmHg) of <<n>> randomly chosen people had mean <<m1>> and SD <<s1>> before an exercise course, and mean <<m2>> and SD <<s2>> after it, with correlation <<r>> (fictitious data). SDs are roots of unbiased variances, and the changes are normal. What is the t statistic (before − after) for a change in the mean?
answer: {number: t, digits: 2, range: [0, inf]}
mistakes:
  paired-as-independent:
    value: d / sqrt((s1^2 + s2^2) / n)
    why: '[[前後を独立とみなしている。差の分散では共分散の 2 倍を引く。|This treats the readings as independent. Subtract twice the covariance.]] $<<d>> / \sqrt{(<<s1>>^2 + <<s2>>^2)/<<n>>} = <<this>>$'
  factor-of-two:
    value: d / sqrt((v + c) / n)
    why: '[[共分散を 1 回しか引いていない。2 倍を引く。|The covariance was subtracted once, not twice.]] $<<d>> / \sqrt{(<<s1^2 + s2^2>> - <<c>>)/<<n>>} = <<this>>$'
  sd-for-se:
    value: d / sqrt(v)
    why: '[[差の標準偏差で割っている。標準誤差 <<se>> で割る。|This divides by the SD of the differences, not the standard error <<se>>.]] $<<d>> / \sqrt{<<v>>} = <<this>>$'
  sign-reversed:
    value: d / sqrt((v + 4 * c) / n)
    why: '[[共分散の 2 倍を足すのは和の分散である。差では引く。|Twice the covariance is added for a sum, but subtracted for a difference.]] $<<d>> / \sqrt{(<<s1^2 + s2^2>> + 2 \times <<c>>)/<<n>>} = <<this>>$'
  wrong-n:
    value: t * sqrt(2)
    why: '[[測定値の総数で割っている。差の個数は <<n>> である。|This divides by the number of readings. There are <<n>> differences.]] $<<d>> / \sqrt{<<v>>/<<2 * n>>} = <<this>>$'
  n-for-sqrt-n:
    value: t * sqrt(n)
    why: '[[標準偏差を <<n>> で割っている。$\sqrt{<<n>>}$ で割る。|The SD was divided by <<n>>, not $\sqrt{<<n>>}$.]] $<<d>> / (\sqrt{<<v>>}/<<n>>) = <<this>>$'
  sds-added:
    value: d / (abs(s1 - s2) / sqrt(n))
    why: '[[標準偏差の差を、差の標準偏差としている。分散と共分散から求める。|The difference of the SDs was taken as the SD of the differences. Work from variances and the covariance.]] $<<d>> / (<<abs(s1 - s2)>>/\sqrt{<<n>>}) = <<this>>$'
  division-forgotten:
    value: d
    why: '[[差の平均のままである。標準誤差で割る。|This is the mean difference. Divide it by its standard error.]] $<<m1>> - <<m2>> = <<this>>$'
solution:
  - ja: 同じ人の前後の値なので、差についての t 検定を行う。個々の差は与えられていないが、差の分散は 2 つの分散と共分散から求められる。
    en: The same people are measured twice, so test the differences. They are not listed, but their variance follows from the two variances and the covariance.
  - ask: '[[前後の共分散はいくらか。|What is the covariance?]]'
    ja: 共分散は、相関係数に 2 つの標準偏差を掛けた値である。
    en: It is the correlation times the two SDs.
    work: $$<<r>> \times <<s1>> \times <<s2>> = <<c>>$$
  - ask: '[[差の不偏分散はいくらか。|What is the variance of the differences?]]'
    ja: 分散の和から共分散の 2 倍を引く。正の相関があると、個人差が打ち消されて小さくなる。
    en: Take twice the covariance from the sum of the variances. Positive correlation makes personal levels cancel.
    work: $$<<s1>>^2 + <<s2>>^2 - 2 \times <<c>> = <<v>>$$
  - ja: 差の平均（平均の差に等しい）を標準誤差で割る。これを自由度 <<n - 1>> の t 分布と比べる。
    en: Divide the mean difference, which equals the difference of the means, by its standard error. Compare this with t on <<n - 1>> degrees of freedom.
    work: $$t = \frac{<<m1>> - <<m2>>}{\sqrt{<<v>>/<<n>>}} = <<answer>>$$
