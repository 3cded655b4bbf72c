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
        order-confused:
          value: '{}_{<<a>>}P_{<<k>>} \times {}_{<<b>>}P_{<<n - k>>}'
          why:
            ja: この分子は、同じ種類のパンを選ぶ順序を区別している。同時に取り出すので、組合せで数える。
            en: This numerator counts the order of buns within each kind. They are taken together, so count combinations.
        replacement-confused:
          value: <<a>>^{<<k>>} \times <<b>>^{<<n - k>>}
          why:
            ja: この分子は、同じパンを何度も選べる数え方である。戻さないので、組合せで数える。
            en: This numerator lets one bun be picked again. Nothing is put back, so count combinations.
    lower_part:
      right: '{}_{<<total>>}C_{<<n>>}'
      mistakes:
        order-confused:
          value: '{}_{<<total>>}P_{<<n>>}'
          why:
            ja: この分母は、取り出す順序を区別している。同時に取り出すので、組合せで数える。
            en: This denominator counts the order of drawing. The buns are taken together, so count combinations.
        replacement-confused:
          value: <<total>>^{<<n>>}
          why:
            ja: この分母は、1 個ずつ戻しながら取り出す場合の数である。同時に取り出すので、組合せで数える。
            en: This denominator counts draws with replacement. The buns are taken together, so count combinations.
        wrong-denominator:
          value: '{}_{<<total>>}C_{<<k>>} \times {}_{<<total>>}C_{<<n - k>>}'
          why:
            ja: この分母は、全体から 2 回に分けて選び、同じパンの重複も許している。<<total>> 個から <<n>> 個を一度に選ぶ。
            en: This denominator chooses from the whole box twice, so one bun can be picked twice. Choose <<n>> of the <<total>> at once.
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
