title: {ja: 標本平均の大小が逆転する確率, en: The chance that two sample means reverse}
topic: sampling.sample-mean
level: 3
terms: [標本平均の期待値・分散, 標準誤差]
given:
  mb: integer(52, 64)
  ma: mb + integer(2, 6)
  sa: integer(6, 12)
  sb: integer(6, 12)
  na: choice([8, 10, 12, 15, 16, 20, 25])
  nb: choice([8, 10, 12, 15, 16, 20, 25])
steps:
  d: ma - mb
  v: sa^2 / na + sb^2 / nb
  se: sqrt(v)
  score: d / se
  z: round(score, 2)
require:
  - abs(score - z) < 0.0045  # clear of the edge between two entries of the table
  - na != nb and sa != sb and 0.6 < z < 1.6
text:
  ja: ある試験の得点は、A 地区では平均 <<ma>> 点、標準偏差 <<sa>> 点、B 地区では平均 <<mb>> 点、標準偏差 <<sb>> 点の正規分布に従うとする（架空の設定）。A 地区から <<na>> 人、B 地区から <<nb>> 人を独立に無作為抽出するとき、B 地区の標本平均が A 地区の標本平均を上回る確率はいくらか。最も適切なものを一つ選べ。
  en: In a fictitious exam, scores are normal with mean <<ma>> and SD <<sa>> in district A, and with mean <<mb>> and SD <<sb>> in district B. Independent random samples of <<na>> from A and <<nb>> from B are drawn. What is the probability that B's sample mean exceeds A's?
answer:
  number: table_sf(normal(), score)
  digits: 3
  range: [0, 1]
mistakes:
  sd-for-se:
    value: table_sf(normal(), d / sqrt(sa^2 + sb^2))
    why: {ja: '$P(Z > <<d>>/\sqrt{<<sa>>^2 + <<sb>>^2}) = <<this>>$ は、1 人ずつの得点を比べた確率である。分散をそれぞれの標本サイズで割る。', en: '$P(Z > <<d>>/\sqrt{<<sa>>^2 + <<sb>>^2}) = <<this>>$ compares one person from each. Divide each variance by its sample size.'}
  sds-added:
    value: table_sf(normal(), d / (sa / sqrt(na) + sb / sqrt(nb)))
    why: {ja: 標準誤差を足すと $P(Z > <<d>>/(<<sa / sqrt(na)>> + <<sb / sqrt(nb)>>)) = <<this>>$ になる。足すのは分散である。, en: 'Adding the standard errors gives $P(Z > <<d>>/(<<sa / sqrt(na)>> + <<sb / sqrt(nb)>>)) = <<this>>$. It is variances that add.'}
  complement-forgotten:
    value: table_cdf(normal(), z)
    why: {ja: $P(Z < <<z>>) = <<this>>$ は、A 地区の標本平均のほうが高い確率である。1 から引く。, en: '$P(Z < <<z>>) = <<this>>$ is the chance that A has the higher mean. Subtract it from 1.'}
  variances-subtracted:
    value: table_sf(normal(), d / sqrt(abs(sa^2 / na - sb^2 / nb)))
    when: d < 3 * sqrt(abs(sa^2 / na - sb^2 / nb))
    why: {ja: '分散の差をとると $P(Z > <<d>>/\sqrt{<<abs(sa^2 / na - sb^2 / nb)>>}) = <<this>>$ になる。独立なら、差の分散も分散の和である。', en: 'Subtracting the variances gives $P(Z > <<d>>/\sqrt{<<abs(sa^2 / na - sb^2 / nb)>>}) = <<this>>$. They add for an independent difference too.'}
  one-variance-only:
    value: table_sf(normal(), d / (sb / sqrt(nb)))
    when: d < 3 * sb / sqrt(nb)
    why: {ja: B の標準誤差だけを使うと $P(Z > <<d>>/<<sb / sqrt(nb)>>) = <<this>>$ になる。A の標本平均も変動する。, en: 'The standard error of B alone gives $P(Z > <<d>>/<<sb / sqrt(nb)>>) = <<this>>$. The mean of A varies too.'}
  wrong-n:
    value: table_sf(normal(), d / sqrt((sa^2 + sb^2) / (na + nb)))
    why: {ja: 差の分散を $(<<sa>>^2 + <<sb>>^2)/<<na + nb>>$ とすると <<this>> になる。それぞれの標本サイズで割ってから足す。, en: 'A variance of $(<<sa>>^2 + <<sb>>^2)/<<na + nb>>$ gives <<this>>. Divide each by its own size, then add.'}
  sd-for-variance:
    value: table_sf(normal(), d / sqrt(sa / na + sb / nb))
    when: d < 3 * sqrt(sa / na + sb / nb)
    why: {ja: 差の分散を $<<sa>>/<<na>> + <<sb>>/<<nb>>$ とすると <<this>> になる。標準偏差は 2乗してから割る。, en: 'A variance of $<<sa>>/<<na>> + <<sb>>/<<nb>>$ gives <<this>>. Square the SDs first.'}
  sqrt-forgotten:
    value: table_sf(normal(), d / v)
    why: {ja: 分散で割ると $P(Z > <<d>>/<<v>>) = <<this>>$ になる。その平方根で割る。, en: 'Dividing by the variance gives $P(Z > <<d>>/<<v>>) = <<this>>$. Divide by its root.'}
  factor-of-two:
    value: table_sf(normal(), z) / 2
    why: {ja: '表の値を半分にすると $<<table_sf(normal(), z)>>/2 = <<this>>$ になる。表の値はすでに片側の確率である。', en: 'Halving the area gives $<<table_sf(normal(), z)>>/2 = <<this>>$. The table is already one-sided.'}
solution:
  - ja: 2 つの量の大小は、差の符号で調べる。標本平均の差（A − B）を $D$ とすると、$D$ も正規分布に従うので、$D$ が負になる確率を求めればよい。
    en: To compare two quantities, look at the sign of their difference. A's sample mean less B's, $D$, is also normal, so find the chance that $D$ is negative.
  - ask: {ja: $D$ の期待値と標準偏差はいくらか。, en: 'What are the mean and SD of $D$?'}
    ja: $D$ の期待値は $<<ma>> - <<mb>> = <<d>>$ である。各標本平均の分散は「母分散 ÷ 標本サイズ」で、独立なので差の分散はその和になる。その平方根が $D$ の標準偏差である。
    en: The mean of $D$ is $<<ma>> - <<mb>> = <<d>>$. Each sample mean has the population variance over its sample size, and by independence these add. The root of the sum is the SD of $D$.
    work: $$\sqrt{\frac{<<sa>>^2}{<<na>>} + \frac{<<sb>>^2}{<<nb>>}} = \sqrt{<<v>>} = <<se>>$$
  - ask: {ja: $D = 0$ を標準化するといくらか。, en: 'What is $D = 0$, standardised?'}
    ja: 境界の $D = 0$ は、標準正規分布に従う $Z$ の目盛りでは $(0 - <<d>>)/<<se>> \approx <<-z:.2f>>$ である。図は $D$ の分布で、影の部分で B が上回る。
    en: On the scale of the standard normal $Z$, the limit $D = 0$ is $(0 - <<d>>)/<<se>> \approx <<-z:.2f>>$. The figure shows $D$; B is higher in the shaded part.
    work: <<shaded_density(normal(d, v), [0], "left", x_label="D")>>
  - ja: 左右対称なので、符号を除いた値で表を引く。<<read_area(z)>>母平均は A のほうが高くても、確率約 <<answer>> で標本平均の順序は逆転する。
    en: By symmetry, drop the sign. <<read_area(z)>> Though A has the higher population mean, the samples reverse the order with probability about <<answer>>.
