words:
  axis: {ja: 推定値, en: estimate}
values:
  va: (1 + 1 + 1) / 9
  vb: (1 + 4 + 1) / 16
question:
  ja: 母平均を当てるには、標本平均も中央値も使えそうである。当て方の良し悪しは、何で決めるのだろうか。
  en: We could guess a population mean by the sample's mean or by its median. What makes one way of guessing better than another?
idea:
  - ja: |
      母数を 1 つの値で言い当てることを点推定という。「標本平均を計算する」のような計算の規則が推定量、実際のデータを入れて得た数（実現値）が推定値である。推定量は標本ごとに変わる確率変数なので、その分布で良し悪しを比べる。
      真の重さが 50 g の物を、2 台のはかりで何度も量るとしよう。図は、1 回の測定値を推定値としたときの分布である。
    en: |
      Guessing a parameter by a single number is point estimation. The rule, such as "take the sample mean", is an estimator; the number that it gives for our data, its realised value, is an estimate. An estimator is a random variable, so we judge it by its distribution.
      Imagine weighing a 50 g object again and again on two scales. The figure shows how a single reading, taken as the estimate, is distributed.
  - <<two_densities(normal(50, 9), normal(52, 1), ["A", "B"], [50], x_label=axis)>>
  - ja: |
      A は平均すれば当たっているが、ばらつきが大きい（標準偏差 3 g）。B は、ばらつきは小さい（1 g）が、平均して 2 g 重く出る。この中心のずれを推定量の偏りといい、偏りが 0 であることを不偏性という。
      もう 1 つの基準が一致性である。どんなに小さな幅を決めても、真の値からその幅以上ずれる確率が、標本サイズ $n$ を増やすと 0 に近づくことをいう。偏りと分散がともに 0 に近づけば、一致性がある。
    en: |
      A is right on average but varies a lot (SD 3 g). B varies little (SD 1 g) but reads 2 g high on average. That shift of the centre is the estimator's bias, and an estimator with none is unbiased.
      A second standard is consistency: as the sample size $n$ grows, the chance of missing the truth by any fixed distance, however small, tends to 0. It holds if the bias and the variance both tend to 0.
formula:
  - ja: 母数を $\theta$（シータ）、推定量を $\hat{\theta}$ と書くと、偏りは $E[\hat{\theta}] - \theta$ である。真の値との差の2乗の期待値を平均2乗誤差といい、分散と偏りの2乗の和に等しい。図の A は $3^2 = 9$、B は $1^2 + 2^2 = 5$ である。
    en: For a parameter $\theta$ (theta) and estimator $\hat{\theta}$, the bias is $E[\hat{\theta}] - \theta$. The expected square of the error, called the mean squared error, is the variance plus the squared bias. In the figure it is $3^2 = 9$ for A, and $1^2 + 2^2 = 5$ for B.
    work: $$E[(\hat{\theta} - \theta)^2] = V[\hat{\theta}] + (\text{[[偏り|bias]]})^2$$
  - ja: |
      だから不偏推定量どうしでは、分散の小さいほうがよい。母平均 $\mu$、母分散 $\sigma^2$ の独立な観測値に重み $a_i$ を掛けて足すと、期待値は $\mu \sum a_i$、分散は $\sigma^2 \sum a_i^2$ になる。重みの和が 1 なら不偏である。分散の違う独立な不偏推定量は、分散の逆数に比例する重みで合わせるとよい。
      分散を $n - 1$ で割る理由も、不偏性にある。$X_i - \bar{X}$ を $(X_i - \mu) - (\bar{X} - \mu)$ と見て展開すると、偏差平方和は次のように書ける。
    en: |
      So of two unbiased estimators, prefer the smaller variance. Add independent values with mean $\mu$ and variance $\sigma^2$, using weights $a_i$: the sum has mean $\mu \sum a_i$ and variance $\sigma^2 \sum a_i^2$. It is unbiased if the weights add to 1. Independent unbiased estimators with different variances are best weighted in inverse proportion to their variances.
      Unbiasedness is also why a variance is divided by $n - 1$. Write $X_i - \bar{X}$ as $(X_i - \mu) - (\bar{X} - \mu)$ and expand: the sum of squared deviations is
    work: $$\sum (X_i - \mu)^2 - n(\bar{X} - \mu)^2$$
  - ja: $(X_i - \mu)^2$ の期待値は $\sigma^2$、$(\bar{X} - \mu)^2$ の期待値は $\sigma^2/n$ なので、全体の期待値は $n\sigma^2 - n \times \sigma^2/n = (n - 1)\sigma^2$ である。$n$ で割ると、平均して $(n - 1)/n$ 倍に小さく出る。不偏性と一致性は別の性質である。
    en: Each $(X_i - \mu)^2$ averages $\sigma^2$ and $(\bar{X} - \mu)^2$ averages $\sigma^2/n$. The whole has expectation $n\sigma^2 - n \times \sigma^2/n = (n - 1)\sigma^2$, so dividing by $n$ gives only $(n - 1)/n$ of $\sigma^2$ on average. Being unbiased and being consistent are separate properties.
    work: |
      | [[推定量|Estimator]] | [[不偏|Unbiased]] | [[一致|Consistent]] |
      | [[標本平均、不偏分散|Sample mean, unbiased variance]] | [[はい|yes]] | [[はい|yes]] |
      | [[最初の 1 個|The first value alone]] | [[はい|yes]] | [[いいえ|no]] |
      | [[n で割る分散|Variance with divisor n]] | [[いいえ|no]] | [[はい|yes]] |
example:
  - ja: 3 個の観測値から作る $C = (X_1 + 2X_2 + X_3)/4$ を、標本平均と比べる。$C$ の重みの和は $(1 + 2 + 1)/4 = 1$ なので、不偏である。分散が $\sigma^2$ の何倍かは、重みの2乗の和で分かる。
    en: Compare $C = (X_1 + 2X_2 + X_3)/4$ with the mean of the three values. Its weights add to $(1 + 2 + 1)/4 = 1$, so it is unbiased. The squared weights give each variance as a multiple of $\sigma^2$.
    work: $$\frac{1^2 + 2^2 + 1^2}{4^2} = <<vb>>, \quad \frac{1^2 + 1^2 + 1^2}{3^2} = <<va:.3f>>$$
  - ja: 重みの等しい標本平均のほうがよい。なお正規母集団では、$n$ が 3 以上なら、標本平均の分散は標本の中央値の分散よりも小さい。
    en: The sample mean, with equal weights, wins. For 3 or more values from a normal population, it also has less variance than the sample median.
trap:
  ja: 不偏推定量を2乗したり平方根をとったりすると、ふつう不偏でなくなる。$E[\bar{X}^2] = \mu^2 + \sigma^2/n$ は $\mu^2$ より大きく、不偏分散の平方根の期待値は $\sigma$ より小さい。
  en: Squares and roots of unbiased estimators are not usually unbiased. $E[\bar{X}^2] = \mu^2 + \sigma^2/n$ exceeds $\mu^2$, and the root of the unbiased variance averages less than $\sigma$.
summary:
  ja: |
    - 不偏性は「平均すれば当たる」、一致性は「$n$ を増やせば近づく」である。
    - 平均2乗誤差は、分散と偏りの2乗の和である。
    - 不偏かどうかは重みの和で、分散は重みの2乗の和で調べる。
  en: |
    - Unbiased means right on average; consistent means closing in as $n$ grows.
    - The mean squared error is the variance plus the squared bias.
    - Add the weights to check for bias, and their squares to compare variances.
terms:
  - ja: 点推定
    en: point estimation
    reading: てんすいてい
    means:
      ja: 母数を 1 つの値で推定すること。
      en: Estimating a parameter by a single number.
  - ja: 推定量
    en: estimator
    reading: すいていりょう
    covers: [推定量と推定値, 推定値]
    means:
      ja: 標本から母数を推定する計算の規則で、確率変数である。実際のデータから得た値（実現値）を推定値という。
      en: A rule for estimating a parameter from a sample, and so a random variable. Its realised value is an estimate.
  - ja: 不偏性
    en: unbiasedness
    reading: ふへんせい
    also: [不偏推定量, unbiased estimator]
    means:
      ja: 推定量の期待値が母数に等しいこと。
      en: The estimator's expectation equals the parameter.
  - ja: 一致性
    en: consistency
    reading: いっちせい
    also: [一致推定量, consistent estimator]
    means:
      ja: 標本サイズを増やすと、推定量が母数から一定以上ずれる確率が 0 に近づくこと。
      en: As the sample grows, the chance that the estimator misses the parameter by any fixed distance tends to 0.
  - ja: 平均2乗誤差
    en: mean squared error
    reading: へいきんにじょうごさ
    also: [平均二乗誤差, MSE]
    covers: [推定量の分散の比較, 有効性]
    means:
      ja: 推定量と母数の差の2乗の期待値で、分散と偏りの2乗の和に等しい。不偏推定量どうしなら、分散の小さいほうがよい（有効である）。
      en: 'The expected squared error of an estimator: its variance plus its squared bias. Of two unbiased estimators, the one with less variance is the more efficient.'
