title: {ja: 平均から指数分布の確率を求める, en: An exponential chance from the mean}
topic: distributions.exponential
level: 1
terms: [指数分布, 待ち時間, 率と平均]
method: within
given:
  m: integer(3, 15)
  c: integer(2, 20)
steps:
  beyond: exp(-c / m)
stories:
  - {within: true, event: {ja: 以下である, en: at most}}
  - {within: false, event: {ja: を超える, en: more than}}
require:
  - c != m and c < 2.5 * m and m < 3 * c
text:
  ja: ある窓口に次の電話がかかってくるまでの時間は、平均 <<m>> 分の指数分布に従う。この時間が <<c>> 分<<event>>確率を求める式として、最も適切なものを一つ選べ。
  en: The time until the next call to a help desk is exponential with mean <<m>> minutes. Which is the probability that it is <<event>> <<c>> minutes?
answer:
  formula: <<front>>e^{-<<power>>}
  equals: 1 - beyond if within else beyond
  pieces:
    front:
      right: <<"1 - " if within else "">>
      mistakes:
        wrong-tail:
          value: <<"" if within else "1 - ">>
          why:
            ja: $e$ の累乗そのものは「超える」確率で、それを 1 から引いたものが「以下」の確率である。この式は逆の側を求めている。
            en: This is the other side. The power of $e$ alone is the chance of "more than"; taking it from 1 gives "at most".
    power:
      right: <<c>>/<<m>>
      mistakes:
        rate-for-mean:
          value: <<c>> \times <<m>>
          why:
            ja: 時間に平均 <<m>> を掛けている。掛けるのは率、つまり平均の逆数 $1/<<m>>$ である。
            en: This multiplies the time by the mean, <<m>>. Multiply by the rate, its reciprocal $1/<<m>>$.
        ratio-inverted:
          value: <<m>>/<<c>>
          why:
            ja: 指数の分子と分母が逆である。時間 <<c>> を平均 <<m>> で割る。
            en: The exponent is upside down. Divide the time, <<c>>, by the mean, <<m>>.
solution:
  - ja: 指数分布に従う時間 $T$ が $t$ を超える確率は $e^{-\lambda t}$ である。$\lambda$ は 1 分あたりに起こる平均回数（率）なので、まず平均を率に直す。
    en: An exponential time $T$ exceeds $t$ with probability $e^{-\lambda t}$, where the rate $\lambda$ is the mean number of events a minute. So first turn the mean into a rate.
  - ask: {ja: 1 分あたりの率はいくらか。, en: 'What is the rate per minute?'}
    ja: 平均して <<m>> 分に 1 回なので、率は平均の逆数である。
    en: There is one call in <<m>> minutes on average, so the rate is the reciprocal of the mean.
    work: $$\lambda = \frac{1}{<<m>>}$$
  - ja: <<c>> 分を超える確率は $e^{-<<c>>/<<m>>}$ で、図の線より右の面積である。<<"求めるのは左の斜線部なので、1 から引く。" if within else "これがそのまま答えである。">>
    en: The chance of more than <<c>> minutes is $e^{-<<c>>/<<m>>}$, the area right of the line. <<"The shaded area on the left is wanted, so take it from 1." if within else "That is the answer.">>
    work: |
      $$<<answer>> = <<1 - beyond if within else beyond:.3f>>$$
      <<shaded_density(exponential(1 / m), [c], "left" if within else "right", x_label="t")>>
