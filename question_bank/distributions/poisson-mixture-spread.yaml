title: {ja: ポアソン分布の混合の平均と分散, en: Mean and variance of a Poisson mixture}
topic: distributions.poisson
level: 3
terms: [ポアソン分布]
given:
  w: choice([0.1, 0.2, 0.3, 0.4])
  lo: integer(1, 6)
  hi: lo + integer(3, 8)
steps:
  u: 1 - w
  m: w * hi + u * lo
  square: w * (hi + hi^2) + u * (lo + lo^2)
  v: square - m^2
text:
  ja: |
    ある架空の店で 1 日に売れる傘の本数は、雨の日には平均 <<hi>>、それ以外の日には平均 <<lo>> のポアソン分布に従う。無作為に選んだ 1 日が雨である確率は <<w>> である。その日に売れる本数 $X$ の期待値は（ア）、分散は（イ）である。
    （ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    A fictitious shop's daily umbrella sales are Poisson with mean <<hi>> on wet days and <<lo>> on others. A day chosen at random is wet with probability <<w>>. That day's sales $X$ have mean (a) and variance (b).
    Which combination fills the blanks?
answer:
  blanks:
    - number: m
      digits: 2
      range: [lo, hi]
      mistakes:
        weights-ignored:
          value: (hi + lo) / 2
          why:
            ja: $(<<hi>> + <<lo>>) / 2 = <<this>>$ は単純平均である。天気の確率で重みを付ける。
            en: $(<<hi>> + <<lo>>) / 2 = <<this>>$ is the plain average. Weight by the chances of the weather.
        case-missed:
          value: lo
          why:
            ja: <<this>> は雨でない日の平均である。確率 <<w>> で起こる雨の日も含める。
            en: <<this>> is the mean on dry days. Include wet days, which have chance <<w>>.
        wrong-weights:
          value: u * hi + w * lo
          why:
            ja: 重みを逆にすると $<<u>> \times <<hi>> + <<w>> \times <<lo>> = <<this>>$ になる。雨の確率は <<w>> である。
            en: Swapping the weights gives $<<u>> \times <<hi>> + <<w>> \times <<lo>> = <<this>>$. A wet day has chance <<w>>.
    - number: v
      digits: 2
      range: [0, inf]
      mistakes:
        between-spread-dropped:
          value: m
          why:
            ja: 分散の加重平均 $<<w>> \times <<hi>> + <<u>> \times <<lo>> = <<this>>$ には、天気で平均が変わることによるばらつきが入っていない。
            en: The weighted mean of the variances, $<<w>> \times <<hi>> + <<u>> \times <<lo>> = <<this>>$, omits the spread due to the mean changing with the weather.
        not-centred:
          value: square
          why:
            ja: <<this>> は $E[X^2]$ である。期待値の2乗を引く。
            en: <<this>> is $E[X^2]$. Subtract the squared mean.
        term-dropped:
          value: v - m
          why:
            ja: $<<w>> \times <<hi>>^2 + <<u>> \times <<lo>>^2 - <<m>>^2 = <<this>>$ は、天気ごとの平均のばらつきだけである。同じ天気の中でのばらつきも加える。
            en: $<<w>> \times <<hi>>^2 + <<u>> \times <<lo>>^2 - <<m>>^2 = <<this>>$ is only the spread of the two means. Add the spread within each kind of day.
        variance-for-sd:
          value: w * 2 * hi^2 + u * 2 * lo^2 - m^2
          why:
            ja: 天気ごとの分散を平均の2乗とすると $<<w>> \times <<2 * hi^2>> + <<u>> \times <<2 * lo^2>> - <<m>>^2 = <<this>>$ になる。ポアソン分布の分散は平均に等しい。
            en: Taking each variance as the squared mean gives $<<w>> \times <<2 * hi^2>> + <<u>> \times <<2 * lo^2>> - <<m>>^2 = <<this>>$. A Poisson variance equals the mean.
solution:
  - ja: $X$ は、2 つの分布のどちらかから出る値である（混合分布）。期待値と2乗の期待値は、天気ごとの値を確率で重み付けして求められる。分散は、その 2 つから計算する。
    en: $X$ comes from one of two distributions, a mixture. Its mean and its mean square are weighted averages over the weather, and the variance follows from those two.
  - ask: {ja: 天気ごとの $X^2$ の期待値はいくらか。, en: 'What is the mean of $X^2$ for each kind of day?'}
    ja: 2乗の期待値は、分散と平均の2乗の和である。ポアソン分布では分散が平均に等しい。雨の日、それ以外の日の順に求める。
    en: A mean square is the variance plus the squared mean, and a Poisson variance equals its mean. Wet days come first.
    work: |
      $$<<hi>> + <<hi>>^2 = <<hi + hi^2>>$$
      $$<<lo>> + <<lo>>^2 = <<lo + lo^2>>$$
  - ja: 雨の確率 <<w>> と、それ以外の確率 <<u>> で重みを付ける。
    en: Weight by <<w>> for wet days and <<u>> for others.
    work: |
      $$E[X] = <<w>> \times <<hi>> + <<u>> \times <<lo>> = <<answer[0]>>$$
      $$E[X^2] = <<w>> \times <<hi + hi^2>> + <<u>> \times <<lo + lo^2>> = <<square>>$$
  - ja: 期待値の2乗を引く。分散が平均より大きいので、図の $X$ の分布はポアソン分布ではない。
    en: Subtract the squared mean. The variance exceeds the mean, so the distribution of $X$, in the figure, is not Poisson.
    work: |
      $$V[X] = <<square>> - <<m>>^2 = <<answer[1]>>$$
      <<spikes(range(hi + 7), [w * pmf(poisson(hi), x) + u * pmf(poisson(lo), x) for x in range(hi + 7)], x_label="x")>>
