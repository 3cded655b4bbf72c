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
  formula: 1 - \frac{{}_{<<n - red>>}C_{<<k>>} + {}_{<<n - white>>}C_{<<k>>} <<op>> <<overlap>>}{<<bottom>>}
  equals: p
  pieces:
    op:
      right: '-'
      mistakes:
        overlap-not-subtracted:
          value: '+'
          why:
            ja: 青玉だけの場合は、前の 2 項の両方にすでに入っている。重なりは足さずに引く。
            en: The all-blue sets are already in both earlier terms. The overlap is subtracted, not added.
    overlap:
      right: '{}_{<<blue>>}C_{<<k>>}'
      mistakes:
        complement-forgotten:
          value: '{}_{<<red + white>>}C_{<<k>>}'
          why:
            ja: 「赤玉がない」と「白玉がない」の重なりは青玉だけの場合で、赤玉と白玉から選ぶ場合ではない。
            en: No red and no white means all blue, not a set chosen from the red and white balls.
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
    余事象は「赤玉がない、または白玉がない」である。取り出し方は全部で ${}_{<<n>>}C_{<<k>>} = <<comb(n, k)>>$ 通りある。
    - 赤玉がない：${}_{<<n - red>>}C_{<<k>>} = <<comb(n - red, k)>>$ 通り
    - 白玉がない：${}_{<<n - white>>}C_{<<k>>} = <<comb(n - white, k)>>$ 通り
    - どちらもない（青玉だけ）：${}_{<<blue>>}C_{<<k>>} = <<comb(blue, k)>>$ 通り
    加法定理により、重なりを 1 回引くと余事象は <<bad>> 通りである。求める確率は
    $$<<answer>> = <<p>>$$
  en: |
    The complement is no red or no white. There are ${}_{<<n>>}C_{<<k>>} = <<comb(n, k)>>$ sets in all.
    - No red: ${}_{<<n - red>>}C_{<<k>>} = <<comb(n - red, k)>>$ sets
    - No white: ${}_{<<n - white>>}C_{<<k>>} = <<comb(n - white, k)>>$ sets
    - Neither (all blue): ${}_{<<blue>>}C_{<<k>>} = <<comb(blue, k)>>$ sets
    By the addition rule the overlap is subtracted once, leaving <<bad>> sets in the complement. The probability is
    $$<<answer>> = <<p>>$$
