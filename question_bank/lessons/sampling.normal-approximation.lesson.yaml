words:
  axis: {ja: 表の回数, en: number of heads}
  hits: {ja: 成功の回数, en: number of successes}
  curves: ['[[二項分布|binomial]]', '[[正規分布|normal]]']
values:
  xs: '[k + h / 4 for k in range(11) for h in range(-2, 3)]'
  bars: '[pmf(binomial(10, 0.5), k) for k in range(11) for h in range(5)]'
  z: (59.5 - 50) / 5
  exact: sf(binomial(100, 0.5), 59)
question:
  ja: 硬貨を 100 回投げて表が 60 回以上出る確率は、41 個の確率の和である。もっと楽に求められないだろうか。
  en: The chance of 60 or more heads in 100 tosses is a sum of 41 probabilities. Is there an easier way?
idea:
  - ja: |
      表の回数は、表を 1、裏を 0 とした 100 個の値の合計である。中心極限定理により、その分布は正規分布に近い。そこで、平均と分散が同じ正規分布で置き換える。これを正規近似という。
      ただし回数は整数で、正規分布は連続である。整数 $k$ の確率を、$k - 0.5$ から $k + 0.5$ までの幅 1 の柱の面積と考えると、両者がうまく対応する。次の図は、10 回投げた場合の柱に、平均 5、分散 2.5 の正規分布を重ねたものである。
    en: |
      The number of heads is the total of 100 values, 1 for a head and 0 for a tail. By the central limit theorem it is nearly normal, so we replace it by the normal with the same mean and variance: the normal approximation.
      Counts are whole numbers, though, and the normal is continuous. To match them, picture the probability of $k$ as the area of a bar from $k - 0.5$ to $k + 0.5$. The figure lays the normal with mean 5 and variance 2.5 over the bars for 10 tosses.
  - <<density(xs, bars, [[pdf(normal(5, 2.5), x) for x in xs]], curves, shade=[6.5, 10.5], x_label=axis, x_range=[-1, 11])>>
  - ja: 影の「7 回以上」は、7 ではなく 6.5 から始まる。だから正規分布でも、6.5 より右の面積を求める。このように境界を 0.5 ずらして近似をよくすることを、連続修正という。
    en: The shaded part, "7 or more", begins at 6.5 and not at 7, so we take the normal's area to the right of 6.5. Moving the limit by 0.5 in this way is the continuity correction.
slider:
  text:
    ja: 成功の確率が 0.1 の二項分布である。期待値 $np$ が小さいうちは 0 の近くに山が寄って右に裾が長いが、$np$ が 5 を超えるあたりから左右対称に近くなる。
    en: This binomial has success probability 0.1. While its mean $np$ is small it piles up near 0, with a long right tail; from about $np = 5$ it is nearly symmetric.
  name: n
  label: {ja: 試行の回数, en: Trials}
  values: [10, 20, 30, 50, 70, 100, 150]
  start: 50
  show:
    - <<spikes(range(27), [pmf(binomial(n, 0.1), k) for k in range(27)], x_label=hits, x_range=[0, 26], y_range=[0, 0.4])>>
    - $np = <<n / 10>>, \quad np(1 - p) = <<n * 0.09>>$
formula:
  - ja: 試行の回数を $n$、成功の確率を $p$、ポアソン分布の平均を $\lambda$ とする。どの行も、元の期待値と分散をそのまま使っているだけである。
    en: Let $n$ be the number of trials, $p$ the chance of success, and $\lambda$ a Poisson mean. Each row just keeps the original mean and variance.
    work: |
      | [[近似するもの|Original]] | [[近似|Approximation]] |
      | [[二項分布|Binomial]] | $N(np, np(1 - p))$ |
      | [[標本比率|Sample proportion]] | $N(p, p(1 - p)/n)$ |
      | [[ポアソン分布|Poisson]] | $N(\lambda, \lambda)$ |
  - ja: |
      二項分布では、$np$ と $n(1 - p)$ がともに 5 以上が目安である。標本比率は、確率約 0.95 で $p \pm 1.96\sqrt{p(1 - p)/n}$ に入る。ポアソン分布に従う件数も、短い期間ごとの独立な件数の合計なので、$\lambda$ が大きければ近似できる。1 日平均 4 件で 25 日間なら、$\lambda = 100$ と直してから使う。
      連続修正の境界は、含む整数と含まない整数の中間にとる。
    en: |
      For a binomial, $np$ and $n(1 - p)$ should both be 5 or more. A sample proportion falls within $p \pm 1.96\sqrt{p(1 - p)/n}$ with probability about 0.95. A Poisson count is a total of independent counts over short periods, so it too is nearly normal for large $\lambda$. First scale it to the whole period: 4 a day for 25 days is $\lambda = 100$.
      The corrected limit lies midway between the last count in and the first count out.
    work: |
      | [[事象|Event]] | [[境界|Limit]] |
      | $X \le k$, $X > k$ | $k + 0.5$ |
      | $X \ge k$, $X < k$ | $k - 0.5$ |
example:
  - ja: 100 回中、表が 60 回以上となる確率を求める。平均は $100 \times 0.5 = 50$、標準偏差は $\sqrt{100 \times 0.5 \times 0.5} = 5$ である。60 を含み 59 を含まないので、境界は 59.5 である。
    en: Find the chance of 60 or more heads in 100 tosses. The mean is $100 \times 0.5 = 50$ and the SD is $\sqrt{100 \times 0.5 \times 0.5} = 5$. We include 60 and not 59, so the limit is 59.5.
    work: $$z = \frac{59.5 - 50}{5} = <<z>>$$
  - ja: <<read_area(z)>>二項分布による正確な値 <<exact:.4f>> にとても近い。連続修正をしなければ $z = 2$ で、<<table_sf(normal(), 2)>> となる。修正するかどうかは、問題文の指示に従う。
    en: <<read_area(z)>> That is very near the exact <<exact:.4f>>. Without the correction, $z = 2$ gives <<table_sf(normal(), 2)>>. The question will say whether to use the correction.
trap:
  ja: 0.5 をいつも足すわけではない。「60 回以上」は 59.5、「60 回より多い」は 60.5 である。また、標準化では分散 $np(1 - p)$ ではなく、その平方根で割る。
  en: 'The 0.5 is not always added: "60 or more" starts at 59.5, and "more than 60" at 60.5. And divide by the root of $np(1 - p)$, not by the variance itself.'
summary:
  ja: |
    - $np$ と $n(1 - p)$ がともに大きい二項分布や、$\lambda$ が大きいポアソン分布は、同じ平均と分散の正規分布で近似できる。
    - 連続修正では、含む整数と含まない整数の中間を境界にする。
  en: |
    - A binomial with $np$ and $n(1 - p)$ both large, or a Poisson with large $\lambda$, is close to the normal with the same mean and variance.
    - The continuity correction puts the limit midway between the last count in and the first count out.
terms:
  - ja: 二項分布の正規近似
    en: normal approximation to the binomial
    reading: にこうぶんぷのせいききんじ
    also: [ド・モアブル＝ラプラスの定理]
    means:
      ja: $np$ と $n(1 - p)$ が大きいとき、$B(n, p)$ を $N(np, np(1 - p))$ で置き換えること。
      en: Replacing $B(n, p)$ by $N(np, np(1 - p))$, when $np$ and $n(1 - p)$ are large.
  - ja: ポアソン分布の正規近似
    en: normal approximation to the Poisson
    reading: ぽあそんぶんぷのせいききんじ
    means:
      ja: 平均 $\lambda$ が大きいポアソン分布を、$N(\lambda, \lambda)$ で置き換えること。
      en: Replacing a Poisson with a large mean $\lambda$ by $N(\lambda, \lambda)$.
  - ja: 連続修正
    en: continuity correction
    reading: れんぞくしゅうせい
    also: [半整数補正, 連続補正, 連続性の補正]
    means:
      ja: 整数の値をとる分布を正規分布で近似するとき、境界を 0.5 ずらすこと。
      en: Moving a limit by 0.5 when a count is approximated by a normal distribution.
