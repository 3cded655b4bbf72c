title: {ja: t 分布の性質, en: Properties of the t distribution}
topic: sampling.t
level: 1
terms: [t分布, 正規分布との比較, 自由度, 分布表の活用]
given:
  k: integer(5, 24)
steps:
  five: table_upper(t(k), 0.05)
text:
  ja: $T$ は自由度 <<k>> の t 分布に、$Z$ は標準正規分布に従う。次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: $T$ has the t distribution on <<k>> degrees of freedom, and $Z$ is standard normal. Which of the statements are correct?
answer:
  statements:
    - right:
        ja: $P(|T| > 1.96)$ は 0.05 より大きい。
        en: $P(|T| > 1.96)$ is above 0.05.
      wrong:
        ja: $P(|T| > 1.96)$ は 0.05 より小さい。
        en: $P(|T| > 1.96)$ is below 0.05.
      group: tails
      mistake: t-shape-misjudged
      why:
        ja: t 分布は正規分布より裾が重く、上側 2.5% 点 <<table_upper(t(k), 0.025)>> は 1.96 より外側にある。
        en: The t has heavier tails, and its upper 2.5% point, <<table_upper(t(k), 0.025)>>, lies beyond 1.96.
      feedback:
        ja: 1.96 の外側が 0.05 になるのは標準正規分布である。t 分布では、同じ点の外側にもっと多くの確率が残る。
        en: It is the standard normal that has 0.05 beyond ±1.96. The t leaves more outside the same points.
    - right:
        ja: $T$ の分散は、$Z$ の分散より大きい。
        en: The variance of $T$ is larger than that of $Z$.
      wrong:
        ja: $T$ の分散は、$Z$ の分散より小さい。
        en: The variance of $T$ is smaller than that of $Z$.
      mistake: t-shape-misjudged
      why:
        ja: 自由度 $\nu$ の t 分布の分散は $\nu/(\nu - 2) = <<k>>/<<k - 2>>$ で、1 より大きい。
        en: On $\nu$ degrees of freedom the variance of t is $\nu/(\nu - 2) = <<k>>/<<k - 2>>$, which is above 1.
      feedback:
        ja: 分子のばらつきに、分母（推定した標準偏差）のばらつきが加わる。
        en: The variation of the estimated SD in the denominator adds to that of the numerator.
    - right:
        ja: 0 における確率密度は、$T$ のほうが $Z$ より低い。
        en: At 0 the density of $T$ is lower than that of $Z$.
      wrong:
        ja: 0 における確率密度は、$T$ のほうが $Z$ より高い。
        en: At 0 the density of $T$ is higher than that of $Z$.
      mistake: t-shape-misjudged
      why:
        ja: 裾が重い分だけ中央は低く、$T$ では <<pdf(t(k), 0):.3f>>、$Z$ では 0.399 である。
        en: The heavier tails leave a lower peak, <<pdf(t(k), 0):.3f>> against 0.399.
      feedback:
        ja: 面積はどちらも 1 である。裾に確率を多く回せば、中央はその分だけ減る。
        en: Both curves have area 1, so more in the tails leaves less in the middle.
    - right:
        ja: $P(|T| \le <<five>>)$ は約 0.90 である。
        en: $P(|T| \le <<five>>)$ is about 0.90.
      wrong:
        ja: $P(|T| \le <<five>>)$ は約 0.95 である。
        en: $P(|T| \le <<five>>)$ is about 0.95.
      mistake: one-tail-for-two
      why:
        ja: 表より <<five>> は上側 5% 点で、両側の裾を合わせると 0.10 になる。
        en: In the table <<five>> is the upper 5% point, so the two tails hold 0.10.
      feedback:
        ja: 表の確率は片側である。絶対値の確率では、上下の裾を両方とも 1 から引く。
        en: The table gives one tail. For an absolute value, take both tails from 1.
    - right:
        ja: 自由度を大きくすると、t 分布の上側 5% 点は小さくなる。
        en: With more degrees of freedom, the upper 5% point of t gets smaller.
      wrong:
        ja: 自由度を大きくすると、t 分布の上側 5% 点は大きくなる。
        en: With more degrees of freedom, the upper 5% point of t gets larger.
      group: tails
      mistake: direction-reversed
      why:
        ja: 裾が軽くなり、標準正規分布の 1.645 に上から近づく。
        en: The tails get lighter, and the point falls towards the normal's 1.645.
      feedback:
        ja: 自由度が大きいほど標準偏差の推定が安定する。表の同じ列を下へたどって確かめる。
        en: More degrees of freedom make the estimated SD steadier. Read down one column of the table to see it.
    - right:
        ja: 正規母集団からのサイズ <<k + 1>> の無作為標本で、標本平均を母平均と不偏分散を使って標準化すると、$T$ と同じ分布に従う。
        en: The mean of a normal random sample of <<k + 1>>, standardised with the population mean and the unbiased variance, is distributed as $T$.
      wrong:
        ja: 正規母集団からのサイズ <<k>> の無作為標本で、標本平均を母平均と不偏分散を使って標準化すると、$T$ と同じ分布に従う。
        en: The mean of a normal random sample of <<k>>, standardised with the population mean and the unbiased variance, is distributed as $T$.
      group: sample
      mistake: n-for-n-minus-1
      why:
        ja: 自由度は $n - 1$ なので、自由度 <<k>> になるのは $n = <<k + 1>>$ のときである。
        en: There are $n - 1$ degrees of freedom, so <<k>> needs $n = <<k + 1>>$.
      feedback:
        ja: 標本サイズをそのまま自由度にしない。不偏分散では、標本平均を使う分だけ 1 減る。
        en: The sample size is not the degrees of freedom. Using the sample mean in the variance costs one.
    - right:
        ja: $W$ が $Z$ と独立に $\chi^2(<<k>>)$ に従うとき、$Z/\sqrt{W/<<k>>}$ は $T$ と同じ分布に従う。
        en: If $W$ is $\chi^2(<<k>>)$ and independent of $Z$, then $Z/\sqrt{W/<<k>>}$ is distributed as $T$.
      wrong:
        ja: $W$ が $Z$ と独立に $\chi^2(<<k>>)$ に従うとき、$Z/(W/<<k>>)$ は $T$ と同じ分布に従う。
        en: If $W$ is $\chi^2(<<k>>)$ and independent of $Z$, then $Z/(W/<<k>>)$ is distributed as $T$.
      mistake: sqrt-forgotten
      why:
        ja: t 分布の分母は、カイ二乗変数を自由度で割った値の平方根である。
        en: The denominator is the square root of a chi-square over its degrees of freedom.
      feedback:
        ja: $W/<<k>>$ は分散に当たる量である。標準化では、標準偏差に当たる量で割る。
        en: $W/<<k>>$ plays the part of a variance, and standardising divides by an SD.
    - right:
        ja: $T$ の下側 1% 点は、上側 1% 点の符号を変えた値である。
        en: The lower 1% point of $T$ is the negative of its upper 1% point.
      wrong:
        ja: $T$ の下側 1% 点は、上側 1% 点の逆数をとった値である。
        en: The lower 1% point of $T$ is the reciprocal of its upper 1% point.
      mistake: wrong-distribution
      why:
        ja: t 分布は 0 について対称なので、下側の点と上側の点は、絶対値が等しく符号が逆である。
        en: The t distribution is symmetric about 0, so its lower and upper points differ only in sign.
      feedback:
        ja: 下側の点を逆数で求めるのは、正の値しかとらない F 分布である。
        en: Reciprocals give the lower points of F, which takes only positive values.
    - right:
        ja: 正規母集団からの無作為標本の平均を、母平均と母分散を使って標準化すると、標本の大小によらず標準正規分布に従う。
        en: The mean of a normal random sample of any size, standardised with the population mean and variance, has a standard normal distribution.
      wrong:
        ja: 正規母集団からの無作為標本の平均を、母平均と母分散を使って標準化すると、標本の大小によらず t 分布に従う。
        en: The mean of a normal random sample of any size, standardised with the population mean and variance, has a t distribution.
      group: sample
      mistake: t-for-z
      why:
        ja: 母分散を使って標準化すれば、標本サイズによらず標準正規分布に従う。t 分布になるのは、母分散を不偏分散で置き換えたときである。
        en: Standardised with the population variance, the mean is standard normal at any sample size. A t distribution arises when the unbiased variance takes its place.
      feedback:
        ja: 「小標本なら t」ではない。分母が定数か、標本から推定した値かで決まる。
        en: A small sample does not by itself mean t. What matters is whether the denominator is a constant or an estimate.
solution:
  - ja: t 分布は、標本平均を標準化するときに、母標準偏差を標本からの推定値で置き換えると現れる分布である。分母もばらつくことが形にどう影響するかを考え、数値は t 分布表（上側確率）で確かめる。
    en: The t distribution arises when a sample mean is standardised with an estimate in place of the population SD. Think how a varying denominator affects the shape, and check numbers in the t table, which gives upper-tail areas.
  - ja: 2 つの密度を重ねると次のようになる。
    en: Here are the two densities together.
    work: <<two_densities(normal(), t(k), ["Z", "T"])>>
