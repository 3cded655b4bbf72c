title: {ja: 隣り合わない確率, en: The chance that no two are adjacent}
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
      ja: $1 - <<good>>/<<total>> = <<this>>$ は、隣り合う箇所が少なくとも 1 つある確率である。1 から引く必要はない。
      en: $1 - <<good>>/<<total>> = <<this>>$ is the chance of at least one adjacent pair. No complement is needed.
  case-missed:
    value: comb(m - 1, w) / total
    why:
      ja: 内側のすき間だけでは ${}_{<<m - 1>>}C_{<<w>>}/<<total>> = <<this>>$ になる。両端も使える。
      en: The inner gaps alone give ${}_{<<m - 1>>}C_{<<w>>}/<<total>> = <<this>>$. Both ends can be used too.
  off-by-one:
    value: comb(m, w) / total
    why:
      ja: すき間を <<m>> か所とすると ${}_{<<m>>}C_{<<w>>}/<<total>> = <<this>>$ になる。両端を含めて <<m + 1>> か所ある。
      en: Taking <<m>> gaps gives ${}_{<<m>>}C_{<<w>>}/<<total>> = <<this>>$. With both ends there are <<m + 1>>.
  complement-forgotten#2:
    value: 1 - (m + 1) / total
    when: (m + 1) / total > 0.002
    why:
      ja: <<apart>>がすべて連続する場合だけを除くと $1 - <<m + 1>>/<<total>> = <<this>>$ になる。一部だけが隣り合う場合も除く。
      en: Removing only the case of all <<w>> together gives $1 - <<m + 1>>/<<total>> = <<this>>$. A single adjacent pair must go too.
  overlap-not-subtracted:
    value: 1 - comb(w, 2) * 2 / n
    when: comb(w, 2) * 2 < n
    why:
      ja: <<comb(w, 2)>> 組のそれぞれが隣り合う確率を引くと $1 - <<comb(w, 2)>> \times 2/<<n>> = <<this>>$ になる。複数の組が同時に隣り合う場合を引きすぎている。
      en: Subtracting each of the <<comb(w, 2)>> pairs' chance of being adjacent gives $1 - <<comb(w, 2)>> \times 2/<<n>> = <<this>>$. Outcomes with several adjacent pairs come off more than once.
  wrong-quantity:
    value: 1 - 2 / n
    why:
      ja: $1 - 2/<<n>> = <<this>>$ は、特定の 1 組が隣り合わない確率である。どの組も隣り合ってはいけない。
      en: $1 - 2/<<n>> = <<this>>$ is the chance that one particular pair is apart. Every pair must be.
  wrong-denominator:
    value: good / comb(n - 1, w)
    why:
      ja: 位置を <<n - 1>> か所とすると $<<good>>/{}_{<<n - 1>>}C_{<<w>>} = <<this>>$ になる。位置は全部で <<n>> か所ある。
      en: With <<n - 1>> positions, $<<good>>/{}_{<<n - 1>>}C_{<<w>>} = <<this>>$. There are <<n>> in all.
  order-confused:
    value: good / perm(n, w)
    when: w < 5
    why:
      ja: 分母だけを順列で数えると $<<good>>/{}_{<<n>>}P_{<<w>>} = <<this>>$ になる。分子と分母は同じ数え方にそろえる。
      en: Permutations in the denominator alone give $<<good>>/{}_{<<n>>}P_{<<w>>} = <<this>>$. Count both parts the same way.
solution:
  - ja: <<apart>>がどの位置を占めるかだけに注目する。隣り合わない配置は、<<others>>を先に並べ、そのすき間に 1 つずつ入れると考えれば数えられる。
    en: Look only at which positions the <<apart>> take. To count the ways of keeping them apart, line up the <<others>> first and put at most one in each gap.
  - ask: {ja: 位置の選び方は全部で何通りか。, en: 'How many sets of positions are there?'}
    ja: 位置の選び方の総数は <<n>> か所から <<w>> か所を選ぶ組合せで、どれも同じ確率で起こる。
    en: For all the arrangements, choose <<w>> of the <<n>> positions. All the choices are equally likely.
    work: $${}_{<<n>>}C_{<<w>>} = <<total>>$$
  - ask: {ja: 隣り合わない配置は何通りか。, en: 'How many keep them apart?'}
    ja: <<others>>の間は <<m - 1>> か所で、両端を加えると <<m + 1>> か所になる。ここから異なる <<w>> か所を選べば、隣り合わない配置になる。
    en: There are <<m - 1>> gaps between the <<others>>, and <<m + 1>> with the two ends. Choosing <<w>> different ones keeps them apart.
    work: $${}_{<<m + 1>>}C_{<<w>>} = <<good>>$$
  - ja: 全体に占める割合が、どこも隣り合わない確率である。
    en: Their share of the total is the chance that no two are adjacent.
    work: $$\frac{<<good>>}{<<total>>} = <<answer>>$$
