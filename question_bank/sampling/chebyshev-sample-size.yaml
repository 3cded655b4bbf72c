title: {ja: チェビシェフの不等式による標本サイズ, en: A sample size from the Chebyshev bound}
topic: sampling.chebyshev-lln
level: 2
terms: [チェビシェフの不等式, 確率の上界, 大数の法則]
given:
  s: integer(3, 15)
  e: choice([0.4, 0.5, 0.8, 1.2, 1.5, 2.5, 3])
  level: choice([0.80, 0.90, 0.95, 0.96, 0.98])
steps:
  alpha: 1 - level
  least: s^2 / (alpha * e^2)
require:
  - 2.5 < s / e < 13
text:
  ja: 母平均 $\mu$、母標準偏差 <<s>> で、分布の形が分からない母集団から、サイズ $n$ の無作為標本をとり、標本平均を $\bar{X}$ とする。チェビシェフの不等式によって $P(|\bar{X} - \mu| < <<e>>) \ge <<level>>$ が保証される最小の $n$ はいくらか。最も適切なものを一つ選べ。
  en: A random sample of size $n$, with mean $\bar{X}$, is drawn from a population of unknown shape with mean $\mu$ and SD <<s>>. What is the smallest $n$ for which Chebyshev's inequality guarantees $P(|\bar{X} - \mu| < <<e>>) \ge <<level>>$?
answer:
  number: ceil(s^2 / (alpha * e^2))  # `least`, kept to four digits, could land one short
  digits: 0
  range: [1, inf]
mistakes:
  n-rounded-down:
    value: floor(least)
    why: {ja: <<least:.2f>> を切り捨てた <<this>> では、上界が <<alpha>> を超える。切り上げる。, en: 'Rounding <<least:.2f>> down to <<this>> leaves the bound above <<alpha>>. Round up.'}
  sd-for-variance:
    value: ceil(s / (alpha * e^2))
    why: {ja: $<<s>>/(<<alpha>> \times <<e>>^2)$ を切り上げると <<this>> になる。分子には標準偏差ではなく分散を入れる。, en: '$<<s>>/(<<alpha>> \times <<e>>^2)$ rounds up to <<this>>. The numerator is the variance, not the SD.'}
  square-forgotten:
    value: ceil(s^2 / (alpha * e))
    why: {ja: $<<s>>^2/(<<alpha>> \times <<e>>)$ を切り上げると <<this>> になる。距離 <<e>> も 2乗する。, en: '$<<s>>^2/(<<alpha>> \times <<e>>)$ rounds up to <<this>>. The distance <<e>> is squared too.'}
  complement-forgotten:
    value: ceil(s^2 / (level * e^2))
    why: {ja: $<<s>>^2/(<<level>> \times <<e>>^2)$ を切り上げると <<this>> になる。上界は外れる確率のものなので、<<alpha>> と比べる。, en: '$<<s>>^2/(<<level>> \times <<e>>^2)$ rounds up to <<this>>. The bound is on the chance of missing, so use <<alpha>>.'}
  wrong-distribution:
    value: ceil((round(upper(normal(), alpha / 2), 3) * s / e)^2)
    why: {ja: '正規近似の $(<<round(upper(normal(), alpha / 2), 3)>> \times <<s>>/<<e>>)^2$ を切り上げると <<this>> になる。チェビシェフの不等式は分布の形を使わない。', en: 'The normal approximation, $(<<round(upper(normal(), alpha / 2), 3)>> \times <<s>>/<<e>>)^2$, rounds up to <<this>>. The inequality assumes no shape.'}
  factor-of-two:
    value: ceil(2 * least)
    why: {ja: 確率を半分にした $<<s>>^2/(<<alpha / 2>> \times <<e>>^2)$ を切り上げると <<this>> になる。上界は両側を合わせた確率のものなので、半分にしない。, en: 'With the probability halved, $<<s>>^2/(<<alpha / 2>> \times <<e>>^2)$ rounds up to <<this>>. The bound already covers both tails.'}
  half-width-for-width:
    value: ceil(4 * least)
    why: {ja: 距離を半分にした $<<s>>^2/(<<alpha>> \times <<e / 2>>^2)$ を切り上げると <<this>> になる。<<e>> は全幅ではなく、母平均からの距離である。, en: 'With the distance halved, $<<s>>^2/(<<alpha>> \times <<e / 2>>^2)$ rounds up to <<this>>. <<e>> is the distance from the mean, not a full width.'}
  extra-square:
    value: ceil(least / alpha)
    when: alpha >= 0.04
    why: {ja: $<<s>>^2/(<<alpha>> \times <<e>>)^2$ を切り上げると <<this>> になる。確率 <<alpha>> は 2乗しない。, en: '$<<s>>^2/(<<alpha>> \times <<e>>)^2$ rounds up to <<this>>. The probability <<alpha>> is not squared.'}
  extra-square#2:
    value: ceil(least * s^2)
    when: s <= 8
    why: {ja: 分散をさらに 2乗した $<<s^2>>^2/(<<alpha>> \times <<e>>^2)$ を切り上げると <<this>> になる。分子は分散 <<s^2>> のままでよい。, en: 'Squaring the variance again, $<<s^2>>^2/(<<alpha>> \times <<e>>^2)$ rounds up to <<this>>. The numerator is just <<s^2>>.'}
solution:
  - ja: チェビシェフの不等式によれば、平均から距離 $\varepsilon$ 以上離れる確率は「分散 ÷ $\varepsilon^2$」以下である。これを標本平均に当てはめ、その上界が許される確率以下になる $n$ を求める。
    en: By Chebyshev's inequality, the chance of being $\varepsilon$ or more from the mean is at most the variance over $\varepsilon^2$. Apply this to the sample mean, and find the $n$ that makes the bound small enough.
  - ask: {ja: 外れる確率は、いくら以下であればよいか。, en: 'How small must the chance of missing be?'}
    ja: 不等式が扱うのは外れる側の確率なので、$1 - <<level>> = <<alpha>>$ 以下にする。
    en: The inequality is about missing, so that chance must be at most $1 - <<level>> = <<alpha>>$.
  - ask: {ja: 外れる確率の上界を $n$ で表すとどうなるか。, en: 'What is the bound, in terms of $n$?'}
    ja: 標本平均の分散は、母分散を $n$ で割った $<<s>>^2/n$ である。
    en: The sample mean's variance is the population variance over $n$, or $<<s>>^2/n$.
    work: $$P(|\bar{X} - \mu| \ge <<e>>) \le \frac{<<s>>^2}{n \times <<e>>^2}$$
  - ja: 上界が <<alpha>> 以下という式を $n$ について解く。これを満たす最小の整数は <<answer>> で、これだけあれば分布の形によらず保証できる。
    en: Set the bound at most <<alpha>> and solve for $n$. The smallest whole number that does it is <<answer>>, which is enough whatever the shape.
    work: $$n \ge \frac{<<s>>^2}{<<alpha>> \times <<e>>^2} = <<least:.2f>>$$
