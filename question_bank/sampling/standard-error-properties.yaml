title: {ja: 標本平均と標準誤差の性質, en: Properties of the sample mean and its standard error}
topic: sampling.sample-mean
level: 1
terms: [母数, 母平均, 母分散, 標準誤差, 標本比率, 標本平均の期待値・分散]
text:
  ja: 母分散が正で有限の無限母集団から、サイズ $n$（2 以上）の無作為標本をとる。標本平均や標本比率について、最も適切なものを一つ選べ。
  en: A random sample of size $n$ (at least 2) is drawn from an infinite population with a finite, positive variance. Which statement about sample means and proportions is the most appropriate?
answer:
  sentence:
    - right:
        ja: 母平均は定数であり、標本平均は確率変数である。
        en: The population mean is a constant, and the sample mean is a random variable.
      wrong:
        ja: 標本平均は定数であり、母平均は確率変数である。
        en: The sample mean is a constant, and the population mean is a random variable.
      mistake: parameter-for-statistic
      why:
        ja: 母平均は母集団で決まる母数である。標本ごとに変わるのは、統計量である標本平均である。
        en: The population mean is a parameter, fixed by the population. It is the sample mean, a statistic, that varies.
      feedback:
        ja: 「未知である」ことと「確率的に変わる」ことは違う。標本をとり直すと値が変わるのはどちらかを考える。
        en: Unknown is not the same as random. Ask which of the two would change in a new sample.
    - right:
        ja: $n$ を 4 倍にすると、標本平均の標準誤差は半分になる。
        en: Multiplying $n$ by 4 divides the standard error of the mean by 2.
      wrong:
        ja: $n$ を 2 倍にすると、標本平均の標準誤差は半分になる。
        en: Multiplying $n$ by 2 divides the standard error of the mean by 2.
      group: rate
      mistake: n-for-sqrt-n
      why:
        ja: 標準誤差 $\sigma/\sqrt{n}$ は $\sqrt{n}$ に反比例する。
        en: The standard error $\sigma/\sqrt{n}$ is inversely proportional to $\sqrt{n}$.
      feedback:
        ja: $n$ が 2 倍では約 0.71 倍にしかならず、半分にするには 4 倍が要る。
        en: Twice the $n$ multiplies it only by about 0.71. Halving it takes four times.
    - right:
        ja: 標本平均の分散は、$n$ に反比例する。
        en: The variance of the sample mean is inversely proportional to $n$.
      wrong:
        ja: 標本平均の分散は、$\sqrt{n}$ に反比例する。
        en: The variance of the sample mean is inversely proportional to $\sqrt{n}$.
      group: rate
      mistake: sd-for-variance
      why:
        ja: 分散は $\sigma^2/n$ である。$\sqrt{n}$ に反比例するのは標準誤差である。
        en: The variance is $\sigma^2/n$. It is the standard error that goes with $\sqrt{n}$.
      feedback:
        ja: 平方根が付くのは標準偏差のほうである。分散か標準偏差かを確かめる。
        en: The root belongs to the SD. Check whether the statement is about a variance or an SD.
    - right:
        ja: 母集団分布が非対称でも、標本平均の期待値は必ず母平均に等しい。
        en: Even for a skewed population, the sample mean's expectation always equals the population mean.
      wrong:
        ja: 母集団分布が非対称でも、標本平均の期待値は必ず母集団の中央値に等しい。
        en: Even for a skewed population, the sample mean's expectation always equals the population median.
      mistake: centres-confused
      why:
        ja: 期待値の線形性から、分布の形や $n$ によらず $E[\bar{X}] = \mu$ である。
        en: By linearity, $E[\bar{X}] = \mu$ whatever the shape and the sample size.
      feedback:
        ja: 歪みがあると母平均と中央値は一般に異なる。標本平均がねらうのは母平均である。
        en: With skew the mean and median generally differ, and it is the mean that the sample mean aims at.
    - right:
        ja: 標本平均の標準誤差は、標本平均の標本ごとのばらつきを表す。
        en: The standard error of the mean measures how the mean varies between samples.
      wrong:
        ja: 標本平均の標準誤差は、個々の観測値の標本内のばらつきを表す。
        en: The standard error of the mean measures how the values vary within a sample.
      mistake: se-for-sd
      why:
        ja: 標準誤差は統計量の標準偏差である。個々の観測値のばらつきは、観測値の標準偏差で表す。
        en: A standard error is the SD of a statistic. The spread of single values is their own SD.
      feedback:
        ja: 標準誤差は、標本を何度もとり直したときに平均がどれだけ動くかを表す。
        en: The standard error says how far the mean would move if the sampling were repeated.
    - right:
        ja: $n$ が同じなら、標本比率の分散は母比率が 0.5 のとき最大になる。
        en: For a given $n$, a sample proportion varies most when the population proportion is 0.5.
      wrong:
        ja: $n$ が同じなら、標本比率の分散は母比率が 0.5 のとき最小になる。
        en: For a given $n$, a sample proportion varies least when the population proportion is 0.5.
      group: proportion
      mistake: direction-reversed
      why:
        ja: 分散 $p(1 - p)/n$ は $p = 0.5$ で最大になる。
        en: The variance $p(1 - p)/n$ peaks at $p = 0.5$.
      feedback:
        ja: 母比率が 0 や 1 に近いと、ほぼ全員が同じ答えになり、標本比率はほとんど動かない。
        en: Near 0 or 1 almost everyone gives the same answer, so the sample proportion hardly moves.
    - right:
        ja: $n$ が同じなら、母比率が 0.2 でも 0.8 でも標本比率の標準誤差は等しい。
        en: For a given $n$, population proportions of 0.2 and 0.8 give the same standard error.
      wrong:
        ja: $n$ が同じなら、母比率が 0.2 でも 0.5 でも標本比率の標準誤差は等しい。
        en: For a given $n$, population proportions of 0.2 and 0.5 give the same standard error.
      group: proportion
      mistake: dependence-overlooked
      why:
        ja: 標準誤差は $\sqrt{p(1 - p)/n}$ で、$p(1 - p)$ は $p$ が 0.2 と 0.8 のとき 0.16、0.5 のとき 0.25 である。
        en: The standard error is $\sqrt{p(1 - p)/n}$, and $p(1 - p)$ is 0.16 at 0.2 and 0.8, but 0.25 at 0.5.
      feedback:
        ja: 賛成 2 割は反対 8 割と同じことである。ばらつきは、0.5 からどれだけ離れているかで決まる。
        en: Twenty per cent for is eighty per cent against. The spread depends on the distance from 0.5.
    - right:
        ja: $n$ を大きくしても、母分散は変わらない。
        en: The population variance stays the same as $n$ grows.
      wrong:
        ja: $n$ を大きくしても、標本平均の分散は変わらない。
        en: The variance of the sample mean stays the same as $n$ grows.
      mistake: parameter-for-statistic
      why:
        ja: 母分散は母数で、標本のとり方によらない。小さくなるのは標本平均の分散である。
        en: The population variance is a parameter. What shrinks is the variance of the sample mean.
      feedback:
        ja: $\sigma^2$ と $\sigma^2/n$ を区別する。$n$ を含むのは後者だけである。
        en: Tell $\sigma^2$ from $\sigma^2/n$. Only the second holds $n$.
    - right:
        ja: 正規母集団なら、$n$ が小さくても標本平均は必ず正規分布に従う。
        en: With a normal population the sample mean always has a normal distribution, even for small $n$.
      wrong:
        ja: 正規母集団なら、$n$ が小さくても標本平均は必ず t 分布に従う。
        en: With a normal population the sample mean always has a t distribution, even for small $n$.
      mistake: closure-misjudged
      why:
        ja: 独立な正規変数の和は正規分布に従う。t 分布が現れるのは、不偏分散を使って標準化したときである。
        en: A sum of independent normals is normal. The t distribution arises only on standardising with the sample's variance.
      feedback:
        ja: 大きな $n$ が要るのは、母集団が正規分布でないときである。標本平均そのものが t 分布になるのではない。
        en: A large $n$ is needed only for a non-normal population. The sample mean itself does not become t.
    - right:
        ja: 標本平均と母平均の差は、標準誤差の 2 倍を超えることがある。
        en: The sample mean can be more than two standard errors from the population mean.
      wrong:
        ja: 標本平均の期待値と母平均の差は、標準誤差の 2 倍を超えることがある。
        en: The expectation of the sample mean can be more than two standard errors from the population mean.
      mistake: parameter-for-statistic
      why:
        ja: 標本平均そのものは、正規母集団なら約 5% の確率で標準誤差の 2 倍より離れる。その期待値は母平均に等しく、差は 0 である。
        en: With a normal population, the sample mean itself is that far out about 5% of the time. Its expectation equals the population mean exactly.
      feedback:
        ja: 標準誤差は 1 回ごとのずれの目安で、上限ではない。期待値は、そのずれをならした後の値である。
        en: A standard error is a typical error, not a limit. An expectation is what is left when errors average out.
    - right:
        ja: 母標準偏差が 2 倍の母集団で同じ標準誤差を得るには、4 倍の $n$ が要る。
        en: If the population SD doubles, the same standard error needs four times the $n$.
      wrong:
        ja: 母標準偏差が 2 倍の母集団で同じ標準誤差を得るには、2 倍の $n$ が要る。
        en: If the population SD doubles, the same standard error needs two times the $n$.
      group: rate
      mistake: n-for-sqrt-n
      why:
        ja: $\sigma/\sqrt{n}$ を保つには、$\sqrt{n}$ を 2 倍、つまり $n$ を 4 倍にする。
        en: To keep $\sigma/\sqrt{n}$ the same, $\sqrt{n}$ must double, so $n$ is multiplied by 4.
      feedback:
        ja: 標準偏差はそのまま効くが、標本サイズは平方根でしか効かない。
        en: The SD acts in full, but the sample size acts only through its square root.
solution:
  - ja: 母平均 $\mu$、母分散 $\sigma^2$、母比率 $p$ は母集団を表す値（母数）で、標本平均 $\bar{X}$ や標本比率は標本から計算する値（統計量）である。標準誤差は統計量の標準偏差である。各記述がどれについてのものかを区別し、分散の式に戻って考える。
    en: The population mean $\mu$, variance $\sigma^2$ and proportion $p$ are parameters, which describe the population. The sample mean $\bar{X}$ and sample proportion are statistics, worked from a sample, and a standard error is a statistic's SD. Decide which each statement is about, and go back to the formula for its variance.
