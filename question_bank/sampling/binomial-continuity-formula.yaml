title: {ja: 連続修正をした標準化の式, en: Standardising with the continuity correction}
topic: sampling.normal-approximation
level: 2
terms: [二項分布の正規近似, 連続修正]
stories:
  - event:
      ja: <<k>> 個以上と
      en: at least <<k>>
    above: true
    less: true
  - event:
      ja: <<k>> 個より多く
      en: more than <<k>>
    above: true
    less: false
  - event:
      ja: <<k>> 個以下と
      en: at most <<k>>
    above: false
    less: false
  - event:
      ja: <<k>> 個未満と
      en: fewer than <<k>>
    above: false
    less: true
method: '[above, less]'
given:
  n: integer(100, 300, 20)
  p: choice([0.6, 0.65, 0.7, 0.75, 0.8])
  k: n * p + (1 if above else -1) * integer(4, 11)
steps:
  m: n * p
  v: n * p * (1 - p)
  half: -0.5 if less else 0.5
  edge: k + half
  z: (edge - m) / sqrt(v)
text:
  ja: 発芽率 <<p>> の種子を <<n>> 個まく（架空の設定）。発芽するかどうかは互いに独立である。発芽する種子が <<event>>なる確率を、連続修正を行った正規近似により $P(Z <<"≥" if above else "≤">> z)$ と表す。$Z$ は標準正規分布に従う。$z$ を求める式として、最も適切なものを一つ選べ。
  en: In a fictitious trial <<n>> seeds are sown, and each germinates independently with probability <<p>>. The probability that <<event>> germinate is approximated, with the continuity correction, by $P(Z <<"≥" if above else "≤">> z)$ for a standard normal $Z$. Which is $z$?
answer:
  formula: \frac{<<limit>> - <<m>>}{\sqrt{<<size>> \times <<spread>>}}
  equals: z
  pieces:
    limit:
      right: <<edge>>
      mistakes:
        continuity-reversed:
          value: <<k - half>>
          why:
            ja: 0.5 をずらす向きが逆である。<<k>> 個ちょうどを含むかどうかで向きを決める。
            en: The 0.5 goes the other way. Decide by whether exactly <<k>> is included.
        continuity-ignored:
          value: <<k>>
          why:
            ja: 連続修正をしていない。境界は、含む整数と含まない整数の中間に置く。
            en: No correction was made. The limit lies midway between the last count in and the first count out.
    size:
      right: <<n>>
      mistakes:
        multiple-for-sum:
          value: <<n>>^2
          why:
            ja: 1 個分の分散を $n^2$ 倍している。独立な和の分散は $n$ 倍である。
            en: One seed's variance was multiplied by $n^2$. For an independent sum it is multiplied by $n$.
    spread:
      right: <<p>> \times <<1 - p>>
      mistakes:
        mean-for-variance:
          value: <<p>>
          why:
            ja: $1 - p$ を掛けていない。$np$ は期待値で、分散は $np(1 - p)$ である。
            en: The factor $1 - p$ is missing. The mean is $np$, and the variance is $np(1 - p)$.
        extra-square:
          value: <<p>>^2 \times <<1 - p>>^2
          why:
            ja: $p(1 - p)$ はすでに 1 個分の分散なので、2乗しない。
            en: $p(1 - p)$ is already one seed's variance, so it is not squared.
solution:
  - ja: 発芽する個数は二項分布に従い、種子が多いので、同じ期待値と分散の正規分布で近似できる。個数は整数なので、各整数に前後 0.5 の幅をもたせて境界を決める（連続修正）。
    en: The count is binomial, and with many seeds it is close to a normal with the same mean and variance. Counts are whole numbers, so each is given 0.5 on either side when placing the limit (the continuity correction).
  - ask: {ja: 発芽する個数の期待値と分散はいくらか。, en: 'What are the mean and variance of the count?'}
    ja: 種子の数を $n$、発芽率を $p$ とすると、期待値は $np = <<n>> \times <<p>> = <<m>>$、分散は $np(1 - p) = <<m>> \times <<1 - p>> = <<v>>$ である。
    en: With $n$ seeds and germination rate $p$, the mean is $np = <<n>> \times <<p>> = <<m>>$ and the variance $np(1 - p) = <<m>> \times <<1 - p>> = <<v>>$.
  - ask: {ja: 境界をどこに置くか。, en: 'Where does the limit go?'}
    ja: <<edge + 0.5 if above else edge - 0.5>> 個は事象に含まれ、<<edge - 0.5 if above else edge + 0.5>> 個は含まれないので、境界をその中間の <<edge>> に置く。
    en: The event includes <<edge + 0.5 if above else edge - 0.5>> but not <<edge - 0.5 if above else edge + 0.5>>, so the limit goes midway, at <<edge>>.
    work: <<shaded_density(normal(m, v), [edge], "right" if above else "left")>>
  - ja: 境界から期待値を引き、標準偏差（分散の平方根）で割る。図の影の面積は、標準正規分布でこの $z$ より外側の面積に等しい。
    en: Subtract the mean from the limit and divide by the SD, the root of the variance. The shaded area equals the standard normal's area beyond this $z$.
    work: $$z = <<answer>> = <<z>>$$
