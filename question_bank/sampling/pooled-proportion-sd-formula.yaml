title: {ja: 2 つの標本を合わせた比率の標準偏差, en: The SD of a proportion from two samples}
topic: sampling.sample-mean
level: 2
terms: [標本比率, 標準誤差]
given:
  m: integer(100, 300, 20)
  n: integer(350, 650, 50)
  p: decimal(0.15, 0.40, 0.05)
  q: decimal(0.55, 0.80, 0.05)
steps:
  total: m + n
  count_variance: m * p * (1 - p) + n * q * (1 - q)
  se: sqrt(count_variance) / total
require:
  - p + q != 1
text:
  ja: ある制度の利用率は、A 市で <<p>>、B 市で <<q>> である（架空の設定）。A 市から <<m>> 人、B 市から <<n>> 人をそれぞれ独立に無作為抽出する。どちらの市の人口も十分に大きい。合わせた <<total>> 人に占める利用者の割合の標準偏差を求める式として、最も適切なものを一つ選べ。
  en: A scheme is used by a proportion <<p>> of the people in city A and <<q>> in city B (a fictitious setting). Independent random samples of <<m>> from A and <<n>> from B are drawn, both cities being very large. Which is the standard deviation of the proportion of users among the <<total>> people sampled?
answer:
  formula: \frac{\sqrt{<<inside>>}}{<<size>>}
  equals: se
  pieces:
    inside:
      right: <<m>> \times <<p>> \times <<1 - p:.2f>> + <<n>> \times <<q>> \times <<1 - q:.2f>>
      mistakes:
        complement-forgotten:
          value: <<m>> \times <<p>> \times <<p>> + <<n>> \times <<q>> \times <<q>>
          why:
            ja: 利用率 $p$ を 2 回掛けている。1 人あたりの分散は $p^2$ ではなく $p(1 - p)$ である。
            en: This multiplies by each rate $p$ twice. One person's variance is $p(1 - p)$, not $p^2$.
    size:
      right: <<total>>
      mistakes:
        scale-not-squared:
          value: \sqrt{<<total>>}
          why:
            ja: 人数を <<total>> で割ると、分散は $<<total>>^2$ 分の 1、標準偏差は <<total>> 分の 1 になる。
            en: Dividing the count by <<total>> divides its variance by $<<total>>^2$ and its SD by <<total>>.
        wrong-n:
          value: <<total / 2>>
          why:
            ja: 根号の中は利用者の人数の分散である。割合に直すには、2 つの標本の平均の人数ではなく全体の人数 <<total>> で割る。
            en: The root holds the variance of a count. A proportion divides by all <<total>> people, not by the average size of the two samples.
        wrong-n#2:
          value: <<n>>
          why:
            ja: <<n>> は B 市だけの人数である。割合に直すには、全体の人数 <<total>> で割る。
            en: <<n>> counts city B's sample alone. A proportion divides by all <<total>> people.
solution:
  - ja: 割合は「利用者の人数 ÷ 全体の人数」である。市ごとに利用率が違うので、まず各市の利用者数の分散を求めて足し、最後に割合の目盛りに直す。
    en: The proportion is the number of users over the number of people. The cities have different rates, so find the variance of each city's count, add them, and then rescale to a proportion.
  - ask: {ja: 利用者の人数の分散はいくらか。, en: 'What is the variance of the number of users?'}
    ja: 利用率 $p$ の市から $n$ 人を選ぶと、利用者数は二項分布に従い、分散は $np(1 - p)$ である。2 つの標本は独立なので、分散を足す。
    en: In $n$ people from a city with rate $p$, the count is binomial with variance $np(1 - p)$. The samples are independent, so their variances add.
    work: $$<<m>> \times <<p>> \times <<1 - p:.2f>> + <<n>> \times <<q>> \times <<1 - q:.2f>> = <<count_variance>>$$
  - ja: 平方根をとると人数の標準偏差になる。人数を <<total>> で割れば標準偏差も同じ数で割られる。割合は標本ごとに <<100 * se:.1f>> ポイントほど動く。
    en: Its root is the SD of the count. Dividing the count by <<total>> divides its SD by the same. The proportion moves by about <<100 * se:.1f>> points from sample to sample.
    work: $$<<answer>> = <<se>>$$
