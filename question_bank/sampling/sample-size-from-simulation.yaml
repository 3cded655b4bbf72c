title: {ja: シミュレーションの結果から標本サイズを読む, en: Reading the sample size from a simulation}
topic: sampling.sample-mean
level: 2
terms: [標準誤差, 標本平均の期待値・分散, 母平均]
reading: true
draw:
  size: choice([36, 45, 50, 60, 75, 80, 100, 120])
  scale: decimal(3.0, 9.0, 0.5)
  reps0: choice([2000, 4000, 5000])
  errs: '[scale * sqrt(2 / size), scale * sqrt(2 / size) * 1.13]'
given:
  reps: reps0
  pop: '[round(scale * x, 2) for x in [2, 1.678, 1.414, 1.731]]'
  avg: '[round(2 * scale + errs[0] * gauss(0, 0.015), 2), round(2 * scale - errs[0] * 0.03, 2), round(errs[0], 2), round(errs[0] * 1.35, 2)]'
  med: '[round(1.678 * scale + errs[1] * 0.05, 2), round(1.678 * scale, 2), round(errs[1], 2), round(errs[1] * 1.35, 2)]'
steps:
  ratio: pop[2] / avg[2]
  n: ratio^2
text:
  - ja: 右に裾が長いある分布を母集団として、コンピュータで実験をした（架空のデータ）。サイズ $n$ の無作為標本をとって標本平均と標本中央値を記録することを、<<reps>> 回繰り返した。次の表は、母集団の特性値と、記録した <<reps>> 個ずつの値の要約である。
    en: A computer experiment used a right-skewed distribution as its population (fictitious data). A random sample of size $n$ was drawn and its mean and median recorded, <<reps>> times over. The table describes the population and the two sets of <<reps>> recorded values.
  - |
    | [[対象|Of]] | [[平均値|Mean]] | [[中央値|Median]] | [[標準偏差|SD]] | [[四分位範囲|IQR]] |
    | [[母集団|Population]] | <<pop>> |
    | [[標本平均|Sample means]] | <<avg>> |
    | [[標本中央値|Sample medians]] | <<med>> |
  - ja: 標本サイズ $n$ はおよそいくらと考えられるか。最も適切なものを一つ選べ。
    en: About how large is the sample size $n$?
answer: {number: n, digits: 0, range: [1, inf]}
mistakes:
  n-for-sqrt-n:
    value: ratio
    why: {ja: '$<<pop[2]>>/<<avg[2]>> = <<this>>$ は $n$ の平方根である。2乗する。', en: '$<<pop[2]>>/<<avg[2]>> = <<this>>$ is the root of $n$. Square it.'}
  extra-sqrt:
    value: sqrt(ratio)
    why: {ja: '比の平方根をとると $\sqrt{<<ratio>>} = <<this>>$ になる。比が $\sqrt{n}$ なので、逆に 2乗する。', en: 'The root of the ratio is $\sqrt{<<ratio>>} = <<this>>$. The ratio is itself $\sqrt{n}$, so square it instead.'}
  wrong-cell:
    value: (pop[2] / med[2])^2
    why: {ja: '標本中央値の行を使うと $(<<pop[2]>>/<<med[2]>>)^2 = <<this>>$ になる。標準誤差の式は標本平均についてのものである。', en: 'The row of medians gives $(<<pop[2]>>/<<med[2]>>)^2 = <<this>>$. The formula is for the sample mean.'}
  wrong-cell#2:
    value: (pop[0] / avg[2])^2
    why: {ja: '母平均を使うと $(<<pop[0]>>/<<avg[2]>>)^2 = <<this>>$ になる。使うのは母標準偏差である。', en: 'The population mean gives $(<<pop[0]>>/<<avg[2]>>)^2 = <<this>>$. Use the population SD.'}
  wrong-cell#3:
    value: (pop[3] / avg[2])^2
    why: {ja: '母集団の四分位範囲を使うと $(<<pop[3]>>/<<avg[2]>>)^2 = <<this>>$ になる。使うのは母標準偏差である。', en: 'The population IQR gives $(<<pop[3]>>/<<avg[2]>>)^2 = <<this>>$. Use the population SD.'}
  wrong-n:
    value: reps
    why: {ja: '<<this>> は実験を繰り返した回数である。繰り返しを増やしても、標本平均のばらつきは小さくならない。', en: '<<this>> is the number of repetitions. More of them do not narrow the spread of the sample means.'}
  sd-for-variance:
    value: pop[2] / avg[2]^2
    why: {ja: '母標準偏差を 2乗しないと $<<pop[2]>>/<<avg[2]>>^2 = <<this>>$ になる。分子も分母も 2乗する。', en: 'Leaving the population SD unsquared gives $<<pop[2]>>/<<avg[2]>>^2 = <<this>>$. Square both parts.'}
  extra-term:
    value: (1.96 * ratio)^2
    why: {ja: '信頼区間の式を使うと $(1.96 \times <<pop[2]>>/<<avg[2]>>)^2 = <<this>>$ になる。<<avg[2]>> は区間の幅の半分ではなく、標準誤差そのものである。', en: 'The formula for a confidence interval gives $(1.96 \times <<pop[2]>>/<<avg[2]>>)^2 = <<this>>$. <<avg[2]>> is the standard error itself, not a margin of error.'}
solution:
  - ja: 標本平均を何度も記録したときの標準偏差が標準誤差で、母標準偏差 $\sigma$ を使って $\sigma/\sqrt{n}$ と書ける。表からこの 2 つを探し、$n$ について解く。
    en: The SD of many recorded sample means is the standard error, $\sigma/\sqrt{n}$, where $\sigma$ is the population SD. Find those two in the table and solve for $n$.
  - ask: {ja: $n$ の平方根はおよそいくらか。, en: 'About what is the root of $n$?'}
    ja: 標準偏差の列で、母集団の <<pop[2]>> が $\sigma$、標本平均の <<avg[2]>> が標準誤差に当たる。繰り返しの回数は式に入らない。
    en: In the SD column, the population's <<pop[2]>> is $\sigma$ and the sample means' <<avg[2]>> is the standard error. The number of repetitions plays no part.
    work: $$\sqrt{n} \approx \frac{<<pop[2]>>}{<<avg[2]>>} = <<ratio>>$$
  - ja: 2乗すると、1 回の標本のサイズの見積もりになる。
    en: Squaring gives an estimate of the size of each sample.
    work: $$n \approx <<ratio>>^2 \approx <<answer>>$$
