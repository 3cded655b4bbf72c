title: {ja: 少数のデータから求める分散の検定統計量, en: A variance test statistic from a few values}
topic: testing.variance
level: 1
terms: [母分散の検定, カイ二乗統計量]
draw:
  centre: integer(20, 60, 5)
  noise: '[integer(-4, 4) for i in range(4)]'
given:
  xs: '[centre + e for e in shuffle(concat(noise, [-sum(noise)]))]'
  v0: choice([2, 3, 5, 6, 8])
steps:
  m: mean(xs)
  ss: sum_squares(xs)
  x: ss / v0
require:
  - 14 <= ss <= 70 and ss / v0 < 20
text:
  ja: 正規母集団から無作為に選んだ 5 個の部品の長さ（mm）は <<xs>> であった（架空のデータ）。帰無仮説「母分散は <<v0>> である」の下で、自由度 4 のカイ二乗分布に従う検定統計量の値はいくらか。最も適切なものを一つ選べ。
  en: Five parts drawn at random from a normal population have lengths (mm) <<xs>> (fictitious data). What is the value of the statistic that is chi-square on 4 degrees of freedom under the null hypothesis that the variance is <<v0>>?
answer: {number: x, digits: 2, range: [0, inf]}
mistakes:
  factor-dropped:
    value: x / 4
    why: '[[分子を不偏分散にしている。4 で割る前の偏差平方和を使う。|This has the unbiased variance on top. Use the sum of squares, before dividing by 4.]] $<<ss / 4>> / <<v0>> = <<this>>$'
  n-for-n-minus-1:
    value: 5 * x / 4
    why: '[[不偏分散に 5 を掛けている。偏差平方和に戻すには 4 を掛ける。|The unbiased variance was multiplied by 5. The sum of squares is 4 times it.]] $5 \times <<ss / 4>> / <<v0>> = <<this>>$'
  n-for-n-minus-1#2:
    value: 4 * x / 5
    why: '[[5 で割った分散に 4 を掛けている。偏差平方和 <<ss>> をそのまま使う。|The variance with divisor 5 was multiplied by 4. Use the sum of squares, <<ss>>, itself.]] $4 \times <<ss / 5>> / <<v0>> = <<this>>$'
  sd-for-variance:
    value: ss / sqrt(v0)
    why: '[[標準偏差で割っている。分散 <<v0>> で割る。|This divides by the SD. Divide by the variance, <<v0>>.]] $<<ss>> / \sqrt{<<v0>>} = <<this>>$'
  extra-square:
    value: x / v0
    why: '[[<<v0>> はすでに分散なので、2乗しない。|<<v0>> is already a variance, so do not square it.]] $<<ss>> / <<v0>>^2 = <<this>>$'
  division-forgotten:
    value: ss
    why: '[[<<this>> は偏差平方和である。帰無仮説の分散で割る。|<<this>> is the sum of squares. Divide it by the null variance.]]'
  absolute-for-squared:
    value: sum(abs(y - m) for y in xs) / v0
    why: '[[偏差の絶対値を足している。2乗して足す。|The absolute deviations were added. Square them.]] $<<sum(abs(y - m) for y in xs)>> / <<v0>> = <<this>>$'
  ss-for-ms:
    value: 4 * x
    why: '[[偏差平方和にさらに 4 を掛けている。4 を掛けるのは不偏分散から始める場合である。|The sum of squares was multiplied by 4, which is needed only when starting from the unbiased variance.]] $4 \times <<ss>> / <<v0>> = <<this>>$'
solution:
  - ja: 母分散の検定では、偏差平方和を帰無仮説の分散で割る。データの散らばりが、仮説の分散の何個分に当たるかを測る値である。
    en: A variance is tested by the sum of squared deviations over the null variance. It measures the data's spread in units of that variance.
  - ask: '[[標本平均はいくらか。|What is the sample mean?]]'
    ja: 偏差を測る基準として、まず平均を求める。
    en: First find the mean, from which deviations are measured.
    work: $$(<<xs:sum>>) / 5 = <<m>>$$
  - ask: '[[偏差平方和はいくらか。|What is the sum of squared deviations?]]'
    ja: 平均からの偏差は <<deviations(xs)>> である。2乗して足す。
    en: The deviations are <<deviations(xs)>>. Square and add them.
    work: $$<<[e^2 for e in deviations(xs)]:sum>> = <<ss>>$$
  - ja: 帰無仮説の分散で割る。帰無仮説が正しければ、この値は平均すると自由度の 4 になる。4 から大きく離れるほど、帰無仮説は疑わしい。
    en: Divide by the null variance. Under the null this averages 4, its degrees of freedom; the further from 4, the more doubtful the null.
    work: $$<<ss>> / <<v0>> = <<answer>>$$
