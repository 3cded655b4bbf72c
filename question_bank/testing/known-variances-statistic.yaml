title: {ja: 分散既知の 2 群の z 統計量, en: The z statistic for two means with known variances}
topic: testing.two-means
level: 1
terms: [母平均の差の検定, 分散既知]
given:
  n1: integer(10, 25, 5)
  n2: integer(30, 50, 10)
  s1: integer(4, 9)
  s2: integer(4, 9)
  m2: decimal(245.0, 255.0, 0.1)
  m1: round(m2 + decimal(1.1, 2.9, 0.05) * sqrt(s1^2 / n1 + s2^2 / n2), 1)
steps:
  d: m1 - m2
  v: s1^2 / n1 + s2^2 / n2
  first: s1^2 / n1 > s2^2 / n2
  z: d / sqrt(v)
  reject: z > 1.96
require:
  - s1 != s2 and abs(z - 1.96) > 0.03
text:
  ja: 機械 A、B が詰める内容量（g）は正規分布に従い、母標準偏差はそれぞれ <<s1>>、<<s2>> と分かっている。独立に無作為抽出した A の <<n1>> 袋の平均は <<m1>>、B の <<n2>> 袋の平均は <<m2>> であった（架空のデータ）。母平均が等しいという帰無仮説の下で標準正規分布に従う検定統計量（A − B）の値はいくらか。最も適切なものを一つ選べ。
  en: Fill weights (g) from machines A and B are normal with known standard deviations <<s1>> and <<s2>>. Independent random samples of <<n1>> bags from A and <<n2>> from B have means <<m1>> and <<m2>> (fictitious data). What is the value of the statistic for A − B that is standard normal if the population means are equal?
answer: {number: z, digits: 2, range: [0, inf]}
mistakes:
  sds-added:
    value: d / (s1 / sqrt(n1) + s2 / sqrt(n2))
    why: '[[標準誤差どうしを足している。分散を足してから平方根をとる。|The standard errors were added. Add the variances, then take the root.]] $<<d>> / (<<s1>>/\sqrt{<<n1>>} + <<s2>>/\sqrt{<<n2>>}) = <<this>>$'
  sd-for-se:
    value: d / sqrt(s1^2 + s2^2)
    why: '[[各分散を標本サイズで割り忘れている。|Each variance should be divided by its sample size.]] $<<d>> / \sqrt{<<s1>>^2 + <<s2>>^2} = <<this>>$'
  sqrt-forgotten:
    value: d / v
    why: '[[差の分散で割っている。その平方根で割る。|This divides by the variance of the difference. Use its root.]] $<<d>> / <<v>> = <<this>>$'
  sd-for-variance:
    value: d / sqrt(s1 / n1 + s2 / n2)
    why: '[[標準偏差を 2乗し忘れている。|The SDs should be squared.]] $<<d>> / \sqrt{<<s1>>/<<n1>> + <<s2>>/<<n2>>} = <<this>>$'
  variances-subtracted:
    value: d / sqrt(abs(s1^2 / n1 - s2^2 / n2))
    why: '[[2 つの標本平均の分散を引いている。差の分散でも足す。|The variances of the means were subtracted. They add, even for a difference.]] $<<d>> / \sqrt{<<s1 if first else s2>>^2/<<n1 if first else n2>> - <<s2 if first else s1>>^2/<<n2 if first else n1>>} = <<this>>$'
  one-variance-only:
    value: d / (s1 / sqrt(n1))
    why: '[[A のばらつきしか使っていない。B の平均もばらつく。|Only A''s variation is counted. B''s mean varies too.]] $<<d>> / \sqrt{<<s1>>^2/<<n1>>} = <<this>>$'
  wrong-n:
    value: d / sqrt((s1^2 + s2^2) / (n1 + n2))
    why: '[[合計の袋数で割っている。各分散をそれぞれの標本サイズで割る。|This divides by the total size. Divide each variance by its own.]] $<<d>> / \sqrt{(<<s1>>^2 + <<s2>>^2)/<<n1 + n2>>} = <<this>>$'
  wrong-n#2:
    value: d / sqrt((s1^2 + s2^2) / n1)
    why: '[[B の分散も <<n1>> で割っている。B は <<n2>> で割る。|B''s variance was also divided by <<n1>>, not <<n2>>.]] $<<d>> / \sqrt{(<<s1>>^2 + <<s2>>^2)/<<n1>>} = <<this>>$'
solution:
  - ja: 母標準偏差が既知なので z 検定である。標本平均の差を、その差の標準偏差（標準誤差）で割る。
    en: The population SDs are known, so this is a z test. Divide the difference of the sample means by its own SD, the standard error.
  - ask: '[[標本平均の差の分散はいくらか。|What is the variance of the difference of the means?]]'
    ja: 標本平均の分散は、母分散を標本サイズで割った値である。独立な 2 つの量の差の分散は、分散の和になる。
    en: A sample mean's variance is the population variance over the sample size. For a difference of independent quantities, the variances add.
    work: $$<<s1>>^2/<<n1>> + <<s2>>^2/<<n2>> = <<v>>$$
  - ja: 平均の差を、この平方根で割る。1.96 を<<"超える" if reject else "超えない">>ので、有意水準 5% の両側検定では帰無仮説を<<"棄却する" if reject else "棄却しない">>。
    en: Divide the difference of the means by the root of this variance. The result is <<"above" if reject else "below">> 1.96, so a two-sided test at 5% <<"rejects" if reject else "does not reject">> the null.
    work: $$z = (<<m1>> - <<m2>>) / \sqrt{<<v>>} = <<answer>>$$
