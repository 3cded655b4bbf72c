title: {ja: 戻さずに選ぶときの確率の式, en: The chance of a count without replacement}
topic: distributions.hypergeometric
level: 1
terms: [超幾何分布, 非復元抽出]
given:
  a: integer(4, 9)
  b: integer(4, 9)
  n: integer(3, 5)
  k: integer(1, n - 1)
steps:
  total: a + b
  top: comb(a, k) * comb(b, n - k)
  ways: comb(total, n)
require:
  - a != b and n != 2 * k and min(a, b) > max(k, n - k)
text:
  ja: 箱にあんパンが <<a>> 個、クリームパンが <<b>> 個入っている。無作為に <<n>> 個を同時に取り出すとき、あんパンがちょうど <<k>> 個である確率を求める式として、最も適切なものを一つ選べ。
  en: A box holds <<a>> jam buns and <<b>> cream buns, and <<n>> are taken out together at random. Which is the probability that the number of jam buns taken is exactly <<k>>?
answer:
  formula: \frac{<<upper_part>>}{<<lower_part>>}
  equals: top / ways
  pieces:
    upper_part:
      right: '{}_{<<a>>}C_{<<k>>} \times {}_{<<b>>}C_{<<n - k>>}'
      mistakes:
        added-for-multiplied:
          value: '{}_{<<a>>}C_{<<k>>} + {}_{<<b>>}C_{<<n - k>>}'
          why:
            ja: 分子で 2 つの選び方を足している。あんパンの選び方のそれぞれにクリームパンの選び方があるので、掛ける。
            en: The numerator adds the two choices. Each choice of jam buns goes with each choice of cream buns, so multiply.
        roles-swapped:
          value: '{}_{<<a>>}C_{<<n - k>>} \times {}_{<<b>>}C_{<<k>>}'
          why:
            ja: この分子は、あんパンが <<n - k>> 個の場合である。あんパン <<a>> 個から選ぶのは <<k>> 個である。
            en: This numerator takes <<n - k>> of the jam buns. It should take <<k>>.
    lower_part:
      right: '{}_{<<total>>}C_{<<n>>}'
      mistakes:
        order-confused:
          value: '{}_{<<total>>}P_{<<n>>}'
          why:
            ja: 分母だけ順序を区別している。分子と同じく、組合せで数える。
            en: Only the denominator counts order. Use combinations, as in the numerator.
solution:
  - ja: 同時に取り出すのは非復元抽出なので、あんパンの個数は超幾何分布に従う。どの取り出し方も同じ確率で起こるので、条件に合う組合せの数を、すべての組合せの数で割る。
    en: Taking buns together is sampling without replacement, so the count is hypergeometric. All selections are equally likely, so divide the number that qualify by the number in all.
  - ask: {ja: 取り出し方は全部で何通りか。, en: 'How many selections are there in all?'}
    ja: 合計 <<total>> 個から、順序を区別せずに <<n>> 個を選ぶ。
    en: Choose <<n>> of the <<total>>, without regard to order.
    work: $${}_{<<total>>}C_{<<n>>} = <<ways>>$$
  - ask: {ja: 条件に合う取り出し方は何通りか。, en: 'How many of them qualify?'}
    ja: あんパンから <<k>> 個、クリームパンから残りの <<n - k>> 個を選び、それぞれの選び方の数を掛ける。
    en: Choose <<k>> of the jam buns and the other <<n - k>> from the cream buns, and multiply.
    work: $${}_{<<a>>}C_{<<k>>} \times {}_{<<b>>}C_{<<n - k>>} = <<comb(a, k)>> \times <<comb(b, n - k)>> = <<top>>$$
  - ja: 比をとる。図はあんパンの個数の分布で、答えは $x = <<k>>$ での高さである。
    en: Take the ratio. The figure shows the distribution of the count; the answer is its height at $x = <<k>>$.
    work: |
      $$<<answer>> = <<top / ways:.3f>>$$
      <<spikes(range(n + 1), [pmf(hypergeometric(total, a, n), x) for x in range(n + 1)], x_label="x")>>
