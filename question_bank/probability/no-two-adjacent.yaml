topic: probability.events
level: 2
terms: [順列と組合せ, 事象と確率]
stories:
  - setting:
      ja: 大人 <<m>> 人と子ども <<w>> 人が、無作為な順で 1 列に並ぶ。どの 2 人の子どもも隣り合わない確率はいくらか。
      en: In a random order, <<m>> adults and <<w>> children form a line. What is the probability that no two children are next to each other?
    apart: {ja: 子ども, en: children}
    others: {ja: 大人, en: adults}
  - setting:
      ja: 邦楽 <<m>> 曲と洋楽 <<w>> 曲を、無作為な順で 1 回ずつ再生する。洋楽が 2 曲続くことが一度もない確率はいくらか。
      en: A playlist of <<m>> Japanese and <<w>> foreign songs is played once through in a random order. What is the probability that two foreign songs never come in a row?
    apart: {ja: 洋楽, en: foreign songs}
    others: {ja: 邦楽, en: Japanese songs}
  - setting:
      ja: 1 列に並んだ <<m + w>> 台分の駐車枠から無作為に <<w>> 枠を選んで車を止め、<<m>> 枠を空けておく。どの 2 台も隣り合わない確率はいくらか。
      en: Cars take <<w>> randomly chosen spaces in a row of <<m + w>>, leaving <<m>> empty. What is the probability that no two cars are next to each other?
    apart: {ja: 車, en: cars}
    others: {ja: 空き枠, en: empty spaces}
given:
  m: integer(6, 22)
  w: integer(3, 5)
steps:
  n: m + w
  total: comb(n, w)
  good: comb(m + 1, w)
require:
  - good / total > 0.1
text:
  ja: <<setting>>最も適切なものを一つ選べ。
  en: <<setting>>
answer:
  number: good / total
  digits: 3
  range: [0, 1]
mistakes:
  complement-forgotten:
    value: 1 - good / total
    why:
      ja: これは隣り合う箇所が少なくとも 1 つある確率である。
      en: That is the probability of at least one adjacent pair.
  case-missed:
    value: comb(m - 1, w) / total
    why:
      ja: 両端を除いた <<m - 1>> か所のすき間しか数えていない。
      en: This uses only the <<m - 1>> inner gaps and leaves out the two ends.
  off-by-one:
    value: comb(m, w) / total
    why:
      ja: すき間は両端を含めて <<m + 1>> か所あり、<<m>> か所ではない。
      en: With both ends there are <<m + 1>> gaps, not <<m>>.
  complement-forgotten#2:
    value: 1 - (m + 1) / total
    when: (m + 1) / total > 0.01
    why:
      ja: <<apart>>がすべて連続する場合だけを除いている。一部だけが隣り合う場合も除く。
      en: This removes only the case of all <<w>> together. A single adjacent pair must go too.
  overlap-not-subtracted:
    value: 1 - comb(w, 2) * 2 / n
    when: comb(w, 2) * 2 < n
    why:
      ja: 各組が隣り合う確率をそのまま足して 1 から引いている。これらは排反ではない。
      en: This subtracts the sum of each pair's chance of being adjacent, but those events overlap.
  wrong-quantity:
    value: 1 - 2 / n
    why:
      ja: これは特定の 1 組が隣り合わない確率である。
      en: That is the probability that one particular pair is not adjacent.
  wrong-denominator:
    value: good / comb(n - 1, w)
    why:
      ja: 分母で、位置を <<n>> か所ではなく <<n - 1>> か所から選んでいる。
      en: The denominator chooses from <<n - 1>> positions instead of <<n>>.
solution:
  ja: |
    <<apart>>の位置を <<n>> か所から <<w>> か所選ぶ方法は ${}_{<<n>>}C_{<<w>>} = <<total>>$ 通りで、どれも同様に確からしい。
    隣り合わない配置は、<<others>>を先に並べ、その間と両端の <<m + 1>> か所から異なる <<w>> か所を選べば得られる。よって
    $$\frac{{}_{<<m + 1>>}C_{<<w>>}}{{}_{<<n>>}C_{<<w>>}} = \frac{<<good>>}{<<total>>} = <<answer>>$$
  en: |
    The <<w>> <<apart>> can take ${}_{<<n>>}C_{<<w>>} = <<total>>$ equally likely sets of positions.
    To keep them apart, line up the <<m>> <<others>> and choose <<w>> different gaps from the <<m + 1>> between them and at the ends. So
    $$\frac{{}_{<<m + 1>>}C_{<<w>>}}{{}_{<<n>>}C_{<<w>>}} = \frac{<<good>>}{<<total>>} = <<answer>>$$
