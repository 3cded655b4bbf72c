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
  formula: \frac{\sqrt{<<m>> \times <<first>> + <<n>> \times <<second>>}}{<<size>>}
  equals: se
  pieces:
    first:
      right: <<p>> \times <<1 - p:.2f>>
      mistakes:
        complement-forgotten:
          value: <<p>> \times <<p>>
          why:
            ja: A 市の 1 人あたりの分散は $p^2$ ではなく $p(1 - p)$ である。
            en: One person's variance in city A is $p(1 - p)$, not $p^2$.
    second:
      right: <<q>> \times <<1 - q:.2f>>
      mistakes:
        complement-forgotten#2:
          value: <<q>> \times <<q>>
          why:
            ja: B 市の 1 人あたりの分散は $p^2$ ではなく $p(1 - p)$ である。
            en: One person's variance in city B is $p(1 - p)$, not $p^2$.
    size:
      right: <<total>>
      mistakes:
        scale-not-squared:
          value: \sqrt{<<total>>}
          why:
            ja: 人数を <<total>> で割ると、分散は $<<total>>^2$ 分の 1、標準偏差は <<total>> 分の 1 になる。
            en: Dividing the count by <<total>> divides its variance by $<<total>>^2$ and its SD by <<total>>.
        wrong-n:
          value: 2
          why:
            ja: 根号の中は利用者の人数の分散である。割合に直すには、市の数ではなく全体の人数 <<total>> で割る。
            en: The root holds the variance of a count. A proportion divides by all <<total>> people, not by the number of cities.
solution:
  ja: |
    利用者の人数は、独立な二項分布 $B(<<m>>, <<p>>)$ と $B(<<n>>, <<q>>)$ に従う確率変数の和なので、その分散は
    $$<<m>> \times <<p>> \times <<1 - p:.2f>> + <<n>> \times <<q>> \times <<1 - q:.2f>> = <<count_variance>>$$
    割合はこの人数を <<total>> で割ったものだから、標準偏差も <<total>> で割る。
    $$<<answer>> = <<se>>$$
    これが、全体の標本比率の標準誤差である。
  en: |
    The number of users is a sum of independent $B(<<m>>, <<p>>)$ and $B(<<n>>, <<q>>)$ counts, so its variance is
    $$<<m>> \times <<p>> \times <<1 - p:.2f>> + <<n>> \times <<q>> \times <<1 - q:.2f>> = <<count_variance>>$$
    The proportion is that number over <<total>>, so its standard deviation is divided by <<total>> too.
    $$<<answer>> = <<se>>$$
    This is the standard error of the overall sample proportion.
