title: {ja: 少なくとも 1 つ重なる確率, en: The chance of at least one match}
topic: probability.events
level: 2
terms: [余事象, 少なくとも1回, 順列と組合せ]
stories:
  - setting:
      ja: あるくじでは、<<n>> 種類の景品が毎回独立に等しい確率で 1 つ当たる。このくじを <<k>> 回引くとき、2 回以上当たる景品が少なくとも 1 種類ある確率はいくらか。
      en: Each draw of a lottery independently gives one of <<n>> equally likely kinds of prize. In <<k>> draws, what is the probability that some kind of prize comes up more than once?
  - setting:
      ja: エレベーターに乗った <<k>> 人が、<<n>> 個の階から降りる階を互いに独立に等しい確率で選ぶ。2 人以上が降りる階が少なくとも 1 つある確率はいくらか。
      en: Each of <<k>> people in a lift independently chooses one of <<n>> floors with equal probability. What is the probability that two or more get out together on at least one floor?
given:
  n: integer(8, 30)
  k: integer(4, 6)
steps:
  distinct: perm(n, k) / n^k
require:
  - distinct > 0.15
text:
  ja: <<setting>>最も適切なものを一つ選べ。
  en: <<setting>>
answer:
  number: 1 - distinct
  digits: 3
  range: [0, 1]
mistakes:
  complement-forgotten:
    value: distinct
    why:
      ja: <<this>> は、結果がすべて異なる確率である。重なりがある確率は、これを 1 から引いて求める。
      en: <<this>> is the probability that all differ. Subtract it from 1 for the chance of a match.
  overlap-not-subtracted:
    value: comb(k, 2) / n
    when: comb(k, 2) < n
    why:
      ja: <<comb(k, 2)>> 組のそれぞれが一致する確率を足すと $<<comb(k, 2)>> / <<n>> = <<this>>$ になる。複数の組が同時に一致する場合を重ねて数えてしまうので、余事象を使う。
      en: Adding the chance of a match over the <<comb(k, 2)>> pairs gives $<<comb(k, 2)>> / <<n>> = <<this>>$. That counts outcomes with several matches more than once, so use the complement.
  case-missed:
    value: 1 - ((n - 1) / n)^(k - 1)
    why:
      ja: 最初の結果と一致する場合だけを数えた値である。残りどうしが一致する場合もある。
      en: This counts only matches with the first result. The others can match each other too.
      work: $$1 - (<<n - 1>>/<<n>>)^{<<k - 1>>} = <<this>>$$
  exactly-for-at-least:
    value: comb(k, 2) * perm(n, k - 1) / n^k
    why:
      ja: 一致がちょうど 1 組である確率である。2 組以上が一致する場合も含める。
      en: This is the chance of exactly one matching pair. Include outcomes with more.
      work: $$\frac{{}_{<<k>>}C_2 \times {}_{<<n>>}P_{<<k - 1>>}}{<<n>>^{<<k>>}} = <<this>>$$
  off-by-one:
    value: 1 - perm(n - 1, k) / n^k
    why:
      ja: 積を <<n - 1>> から始めている。最初の結果は何でもよいので、<<n>> から始める。
      en: The product starts at <<n - 1>>. The first result can be anything, so start at <<n>>.
      work: $$1 - \frac{{}_{<<n - 1>>}P_{<<k>>}}{<<n>>^{<<k>>}} = <<this>>$$
  off-by-one#2:
    value: 1 - perm(n, k - 1) / n^(k - 1)
    why:
      ja: 最後の <<n - k + 1>>/<<n>> を掛け忘れている。結果は <<k>> 個ある。
      en: The last factor, <<n - k + 1>>/<<n>>, is missing. There are <<k>> results.
      work: $$1 - \frac{{}_{<<n>>}P_{<<k - 1>>}}{<<n>>^{<<k - 1>>}} = <<this>>$$
  order-confused:
    value: 1 - comb(n, k) / n^k
    when: comb(n, k) / n^k > 0.002
    why:
      ja: 分子を組合せで数えている。分母は順序を区別しているので、分子も順列で数える。
      en: The numerator counts combinations. The denominator counts ordered outcomes, so use permutations.
      work: $$1 - \frac{{}_{<<n>>}C_{<<k>>}}{<<n>>^{<<k>>}} = <<this>>$$
  wrong-quantity:
    value: 1 - ((n - 1) / n)^k
    why:
      ja: あらかじめ決めた 1 つが少なくとも 1 回選ばれる確率である。問われているのは、どれかが 2 回以上選ばれる確率である。
      en: This is the chance that one named choice comes up at least once. The question is whether any comes up twice.
      work: $$1 - (<<n - 1>>/<<n>>)^{<<k>>} = <<this>>$$
solution:
  - ja: 「少なくとも 1 つ重なる」場合は種類が多く、直接は数えにくい。その反対の事象（余事象）である「すべて異なる」の確率を求め、1 から引く。
    en: A match can happen in many ways, which are hard to count. Find the probability of the opposite event (the complement), that all differ, and subtract it from 1.
  - ask: {ja: 結果の並びは全部で何通りか。, en: 'How many sequences of results are there?'}
    ja: まず、結果の並びの総数を求める。<<k>> 個の結果がそれぞれ <<n>> 通りあり、どの並びも同じ確率で起こる。
    en: First count all the sequences. Each of the <<k>> results has <<n>> possibilities, and all sequences are equally likely.
    work: $$<<n>>^{<<k>>} = <<n^k>>$$
  - ask: {ja: すべて異なる確率はいくらか。, en: 'What is the probability that all differ?'}
    ja: すべて異なるには、すでに出たものを避けるので、選べるものは <<n>> 通りから 1 つずつ減る。それらの積（順列）を全体の数で割る。
    en: For all to differ, each result must avoid the earlier ones, so the choices fall by one each time from <<n>>. Divide their product, a permutation, by the total.
    work: $$\frac{<<n>> \times <<n - 1>> \times \cdots \times <<n - k + 1>>}{<<n^k>>} = \frac{<<perm(n, k)>>}{<<n^k>>} = <<distinct>>$$
  - ja: これを 1 から引くと、どこかで重なる確率になる。100 回試せば <<100 * (1 - distinct):.0f>> 回ほど重なる。
    en: Subtracting this from 1 gives the chance of some match, about <<100 * (1 - distinct):.0f>> times in 100.
    work: $$1 - <<distinct>> = <<answer>>$$
