words:
  axis: {ja: 知っている人の数, en: number who know it}
  chance: {ja: 確率, en: probability}
values:
  se: sqrt(0.2 * 0.8 / 100)
  z: (0.29 - 0.2) / se
  edge: 100 * (0.2 + 1.645 * se)
  ways: '[comb(10, k) for k in [8, 9, 10]]'
  tail: sf(binomial(10, 0.5), 7)
question:
  ja: 以前は 20% だった商品の認知率が、今回の調査では 29% だった。母比率は本当に上がったのだろうか。
  en: A product used to be known to 20% of people, and a new survey finds 29%. Has the population proportion really risen?
idea:
  - ja: 母比率が 20% のままだと仮定しよう。100 人に聞けば、知っている人の数は二項分布 $B(100, 0.2)$ に従う。図のとおり 20 人前後になることが多く、29 人以上はまれである。
    en: Suppose that the proportion is still 20%. Among 100 people, the number who know the product follows $B(100, 0.2)$. As the figure shows, it is usually near 20, and seldom 29 or more.
  - <<spikes(range(8, 34), [pmf(binomial(100, 0.2), k) for k in range(8, 34)], x_label=axis, y_label=chance)>>
  - ja: どのくらいまれかを測る方法は 2 つある。標本が大きければ、この山を正規分布で近似する。小さければ、裾の棒の高さを 1 本ずつ足す。
    en: There are two ways to measure how seldom. In a large sample, approximate this hill by a normal distribution. In a small one, add up the spikes in the tail.
formula:
  - ja: 標本サイズを $n$、標本比率を $\hat{p}$、帰無仮説の母比率を $p_0$ とする。帰無仮説の下で、標本比率の期待値は $p_0$、分散は $p_0(1 - p_0)/n$ である。これで標準化して $N(0, 1)$ と比べる。
    en: Let $n$ be the sample size, $\hat{p}$ the sample proportion and $p_0$ the null value. Under the null, the sample proportion has mean $p_0$ and variance $p_0(1 - p_0)/n$. Standardise with these, and compare with $N(0, 1)$.
    work: $$z = \frac{\hat{p} - p_0}{\sqrt{p_0(1 - p_0)/n}}$$
  - ja: 分子と分母を $n$ 倍すれば、人数 $x$ で書いた同じ式になる。分母は人数の標準偏差である。近似の目安は、$np_0$ と $n(1 - p_0)$ がどちらも 5 程度以上あることである。「連続修正はしない」とあれば、人数を 0.5 ずらさず、この式をそのまま使う。
    en: Multiplying above and below by $n$ gives the same statistic in terms of the count $x$, whose SD is the denominator. As a guide, both $np_0$ and $n(1 - p_0)$ should be about 5 or more. "No continuity correction" means using this formula as it stands, without moving the count by 0.5.
    work: $$z = \frac{x - np_0}{\sqrt{np_0(1 - p_0)}}$$
  - ja: 標本が小さいときは、観測値とそれより極端な値の二項確率を足して p 値とする（二項検定）。$p_0 = 0.5$ なら分布は左右対称なので、両側検定では観測値から外側の裾の確率を 2 倍する。
    en: 'In a small sample, the p-value adds the binomial probabilities of the observed and all more extreme counts: a binomial test. With $p_0 = 0.5$ the distribution is symmetric, so for two sides double the tail from the observed count outwards.'
example:
  - ja: 100 人中 29 人が知っていたとする。20% より上がったかを 5% で片側検定する。
    en: Suppose that 29 of 100 people know the product. Test at 5%, one-sided, for a rise from 20%.
    work: $$z = \frac{0.29 - 0.2}{\sqrt{0.2 \times 0.8/100}} = \frac{0.09}{<<se>>} = <<z>>$$
  - ja: 上側 5% 点 1.645 を超えるので棄却し、上がったと判断する。この近似で棄却に必要な人数は、$z$ が 1.645 になる人数を切り上げた <<ceil(edge)>> 人である。
    en: 'This exceeds the upper 5% point, 1.645, so we reject, and conclude that it has risen. On this approximation, the least count that rejects is the one that makes $z$ 1.645, rounded up: <<ceil(edge)>>.'
    work: $$100 \times (0.2 + 1.645 \times <<se>>) = <<edge>>$$
  - ja: 次に、硬貨を 10 回投げて表が 8 回出たとする。公平なら、$2^{10}$ 通りの出方はどれも同じ確率である。表が 8、9、10 回になる組合せの数を足す。
    en: Next, suppose that 10 tosses give 8 heads. With a fair coin all $2^{10}$ sequences are equally likely. Add the numbers of combinations with 8, 9 and 10 heads.
    work: $$P(X \ge 8) = \frac{<<ways:sum>>}{1024} = <<tail:.4f>>$$
  - ja: 両側の p 値はその 2 倍の <<2 * tail:.3f>> で、5% では棄却しない。
    en: The two-sided p-value is twice that, <<2 * tail:.3f>>, so we do not reject at 5%.
trap:
  ja: 検定の標準誤差には $p_0$ を使う。帰無仮説が正しいとして計算するからである。標本比率 $\hat{p}$ を使うのは信頼区間である。二項確率を足すときは、観測値そのものも含める。
  en: The test's standard error uses $p_0$, because we work as if the null were true. It is the confidence interval that uses $\hat{p}$. When adding binomial probabilities, include the observed count itself.
summary:
  ja: |
    - 大きな標本では、標本比率から $p_0$ を引き、$\sqrt{p_0(1 - p_0)/n}$ で割る。
    - 小さな標本では、観測値から先の二項確率を足す。
  en: |
    - In a large sample, subtract $p_0$ from the sample proportion and divide by $\sqrt{p_0(1 - p_0)/n}$.
    - In a small one, add the binomial probabilities from the observed count outwards.
terms:
  - ja: 母比率の検定
    en: test of a proportion
    reading: ぼひりつのけんてい
    also: [比率の検定]
    covers: [帰無仮説の下の標準誤差]
    means:
      ja: 母比率が $p_0$ かを調べる検定。標準誤差には、帰無仮説の下の値 $\sqrt{p_0(1 - p_0)/n}$ を使う。
      en: A test of whether a population proportion is $p_0$. It uses the standard error under the null, $\sqrt{p_0(1 - p_0)/n}$.
  - ja: 二項検定
    en: binomial test
    reading: にこうけんてい
    also: [exact binomial test]
    covers: [二項確率による検定]
    means:
      ja: 正規分布で近似せず、二項分布の裾の確率を足して p 値を求める検定。
      en: A test whose p-value adds binomial tail probabilities, with no normal approximation.
