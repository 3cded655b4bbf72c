title: {ja: 2 色がともに含まれる確率の式, en: A formula for drawing both colours}
topic: probability.events
level: 2
terms: [順列と組合せ, 余事象, 加法定理]
given:
  red: integer(2, 6)
  white: integer(2, 6)
  blue: integer(5, 10)
  k: integer(3, 4)
steps:
  n: red + white + blue
  bad: comb(n - red, k) + comb(n - white, k) - comb(blue, k)
  p: 1 - bad / comb(n, k)
require:
  - red != white and red + white != blue
text:
  ja: 袋に赤玉 <<red>> 個、白玉 <<white>> 個、青玉 <<blue>> 個が入っている。無作為に <<k>> 個を同時に取り出すとき、赤玉と白玉がどちらも 1 個以上含まれる確率を表す式として、最も適切なものを一つ選べ。
  en: A bag holds <<red>> red, <<white>> white and <<blue>> blue balls. A random set of <<k>> is taken out at once. Which is the probability that it holds at least one red ball and at least one white ball?
answer:
  formula: 1 - \frac{{}_{<<n - red>>}C_{<<k>>} + {}_{<<n - white>>}C_{<<k>>} <<overlap>>}{<<bottom>>}
  equals: p
  pieces:
    overlap:
      right: '- {}_{<<blue>>}C_{<<k>>}'
      mistakes:
        overlap-not-subtracted:
          value: '+ {}_{<<blue>>}C_{<<k>>}'
          why:
            ja: 青玉だけの場合は、前の 2 項の両方にすでに入っている。重なりは足さずに引く。
            en: The all-blue sets are already in both earlier terms. The overlap is subtracted, not added.
        complement-forgotten:
          value: '- {}_{<<red + white>>}C_{<<k>>}'
          why:
            ja: 「赤玉がない」と「白玉がない」の重なりは青玉だけの場合で、赤玉と白玉から選ぶ場合ではない。
            en: No red and no white means all blue, not a set chosen from the red and white balls.
        extra-term:
          value: '+ {}_{<<red + white>>}C_{<<k>>}'
          why:
            ja: 青玉がない場合まで余事象に足している。青玉はなくてもよい。最後の項では、2 回数えた青玉だけの場合を引く。
            en: This adds the sets with no blue, but blue is not required. The last term should take off the all-blue sets, which were counted twice.
    bottom:
      right: '{}_{<<n>>}C_{<<k>>}'
      mistakes:
        order-confused:
          value: '{}_{<<n>>}P_{<<k>>}'
          why:
            ja: 分子は順序を区別しない組合せなので、分母も組合せで数える。
            en: The numerator ignores order, so the denominator must too.
solution:
  - ja: 「どちらも 1 個以上」は場合が多いので、余事象「赤玉がない、または白玉がない」を数えて 1 から引く。「または」を数えるときは、重なりを 1 回引く（加法定理）。
    en: At least one of each can happen in many ways, so count the complement, no red or no white, and subtract from 1. To count an "or", take off the overlap once (the addition rule).
  - ask: {ja: 取り出し方は全部で何通りか。, en: 'How many sets can be drawn?'}
    ja: 取り出し方の総数は、同時に取り出すので順序を区別せず、<<n>> 個から <<k>> 個を選ぶ組合せで数える。
    en: The balls come out together, so order is ignored. All the possible sets are the combinations of <<k>> from <<n>>.
    work: $${}_{<<n>>}C_{<<k>>} = <<comb(n, k)>>$$
  - ask: {ja: 赤玉がないか、または白玉がない取り出し方は何通りか。, en: 'How many sets have no red or no white?'}
    ja: 赤玉がない場合は残りの <<n - red>> 個から、白玉がない場合は残りの <<n - white>> 個から選ぶ。青玉だけの場合は、その両方に含まれる。図の数は取り出し方の数である。
    en: With no red, choose from the other <<n - red>>; with no white, from the other <<n - white>>. All-blue sets belong to both. The diagram counts the sets.
    work: |
      $${}_{<<n - red>>}C_{<<k>>} + {}_{<<n - white>>}C_{<<k>>} - {}_{<<blue>>}C_{<<k>>} = <<comb(n - red, k)>> + <<comb(n - white, k)>> - <<comb(blue, k)>> = <<bad>>$$
      <<venn(sets, [comb(n - red, k) - comb(blue, k), comb(n - white, k) - comb(blue, k), comb(blue, k), comb(n, k) - bad], [0, 1, 2])>>
  - ja: 余事象の確率を 1 から引くと、円の外側、つまり赤玉も白玉も含まれる確率になる。
    en: Subtracting the complement from 1 leaves what is outside the circles, the sets with both red and white.
    work: $$<<answer>> = <<p>>$$
words:
  sets: [{ja: 赤なし, en: No red}, {ja: 白なし, en: No white}]
