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
      ja: これはすべて異なる確率である。1 から引く。
      en: That is the probability that all differ. Subtract it from 1.
  overlap-not-subtracted:
    value: comb(k, 2) / n
    when: comb(k, 2) < n
    why:
      ja: <<comb(k, 2)>> 組のそれぞれが一致する確率を足している。複数の組が同時に一致する場合を重ねて数えてしまう。
      en: This adds the chances of a match over the <<comb(k, 2)>> pairs, so outcomes with several matches count more than once.
  case-missed:
    value: 1 - ((n - 1) / n)^(k - 1)
    why:
      ja: 最初の 1 つと一致する場合しか数えていない。残りどうしの一致もある。
      en: This counts only matches with the first one. The others can match each other too.
  exactly-for-at-least:
    value: comb(k, 2) * perm(n, k - 1) / n^k
    why:
      ja: これは一致がちょうど 1 組だけの確率である。
      en: That is the probability of exactly one matching pair.
  off-by-one:
    value: 1 - perm(n - 1, k) / n^k
    why:
      ja: 積を <<n - 1>>/<<n>> から始めて <<k>> 個掛けている。最初は何でもよいので <<n>>/<<n>> から始める。
      en: The <<k>> factors start at <<n - 1>>/<<n>>. The first can be anything, so start at <<n>>/<<n>>.
  off-by-one#2:
    value: 1 - perm(n, k - 1) / n^(k - 1)
    why:
      ja: 最後の因子 <<n - k + 1>>/<<n>> を掛けていない。
      en: The last factor, <<n - k + 1>>/<<n>>, is missing.
  order-confused:
    value: 1 - comb(n, k) / n^k
    when: comb(n, k) / n^k > 0.01
    why:
      ja: 分母は順序を区別しているのに、分子を組合せで数えている。
      en: The denominator counts ordered outcomes, but the numerator counts combinations.
solution:
  ja: |
    余事象は「<<k>> 個の結果がすべて異なる」である。選べるものが <<n>> 通りから 1 つずつ減るので、その確率は
    $$\frac{{}_{<<n>>}P_{<<k>>}}{<<n>>^{<<k>>}} = \frac{<<n>>}{<<n>>} \times \frac{<<n - 1>>}{<<n>>} \times \cdots \times \frac{<<n - k + 1>>}{<<n>>} = <<distinct>>$$
    少なくとも 1 つ重なる確率は $1 - <<distinct>> = <<answer>>$ である。
  en: |
    The complement is that all <<k>> results differ. The choices left fall by one each time from <<n>>, so its probability is
    $$\frac{{}_{<<n>>}P_{<<k>>}}{<<n>>^{<<k>>}} = \frac{<<n>>}{<<n>>} \times \frac{<<n - 1>>}{<<n>>} \times \cdots \times \frac{<<n - k + 1>>}{<<n>>} = <<distinct>>$$
    The probability of at least one match is $1 - <<distinct>> = <<answer>>$.
