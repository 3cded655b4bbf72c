topic: probability.events
level: 2
terms: [順列と組合せ, 余事象]
given:
  n: integer(14, 30)
  d: integer(3, 7)
  k: integer(4, 6)
steps:
  g: n - d
  none: comb(g, k)
  one: d * comb(g, k - 1)
  p: 1 - (none + one) / comb(n, k)
require:
  - d != k and 3 * d <= n
text:
  ja: |
    <<n>> 個の製品のうち <<d>> 個が不良品である。この中から無作為に <<k>> 個を同時に取り出すとき、不良品が 2 個以上含まれる確率を表す式として、最も適切なものを一つ選べ。
  en: |
    Of <<n>> items, <<d>> are defective. A random set of <<k>> is taken out at once. Which is the probability that it holds two or more defectives?
answer:
  formula: 1 - \frac{{}_{<<g>>}C_{<<k>>} + <<ways>> \times <<rest>>}{<<bottom>>}
  equals: p
  pieces:
    ways:
      right: <<d>>
      mistakes:
        roles-swapped:
          value: <<k>>
          why:
            ja: 不良品が 1 個の場合に掛けるのは、何個目かの <<k>> 通りではなく、どの不良品かの <<d>> 通りである。
            en: For one defective, multiply by the <<d>> choices of which defective, not the <<k>> positions it could take.
    rest:
      right: '{}_{<<g>>}C_{<<k - 1>>}'
      mistakes:
        overlap-not-subtracted:
          value: '{}_{<<n - 1>>}C_{<<k - 1>>}'
          why:
            ja: 残りを <<n - 1>> 個から選ぶと、不良品が 2 個以上の場合まで重複して数える。残りは良品から選ぶ。
            en: Choosing the rest from all <<n - 1>> also counts, repeatedly, sets with more defectives. Choose them from the good items.
    bottom:
      right: '{}_{<<n>>}C_{<<k>>}'
      mistakes:
        order-confused:
          value: '{}_{<<n>>}P_{<<k>>}'
          why:
            ja: 分子は順序を区別しない組合せなので、分母も組合せで数える。
            en: The numerator ignores order, so the denominator must too.
solution:
  ja: |
    余事象は「不良品が 0 個または 1 個」である。良品は <<g>> 個で、取り出し方は全部で ${}_{<<n>>}C_{<<k>>} = <<comb(n, k)>>$ 通りある。
    - 不良品が 0 個：${}_{<<g>>}C_{<<k>>} = <<none>>$ 通り
    - 不良品が 1 個：$<<d>> \times {}_{<<g>>}C_{<<k - 1>>} = <<one>>$ 通り
    この 2 つは排反なので、求める確率は
    $$<<answer>> = <<p>>$$
  en: |
    The complement is no defective or one. There are <<g>> good items, and ${}_{<<n>>}C_{<<k>>} = <<comb(n, k)>>$ sets in all.
    - No defective: ${}_{<<g>>}C_{<<k>>} = <<none>>$ sets
    - One defective: $<<d>> \times {}_{<<g>>}C_{<<k - 1>>} = <<one>>$ sets
    These cases are mutually exclusive, so the probability is
    $$<<answer>> = <<p>>$$
