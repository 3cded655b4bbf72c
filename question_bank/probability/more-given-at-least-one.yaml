title: {ja: 少なくとも 1 本当たったときの条件付き確率, en: Conditioning on at least one winner}
topic: probability.conditional
level: 2
terms: [条件付き確率, 非復元抽出]
given:
  n: integer(10, 25)
  r: integer(3, 8)
  k: integer(3, 4)
steps:
  g: n - r
  total: comb(n, k)
  none: comb(g, k)
  one: r * comb(g, k - 1)
  some: total - none
  more: some - one
require:
  - g > r and g >= 6
text:
  ja: |
    当たり <<r>> 本を含む <<n>> 本のくじから、無作為に <<k>> 本を戻さずに引く。少なくとも 1 本が当たりであるという条件のもとで、当たりが 2 本以上である確率はいくらか。最も適切なものを一つ選べ。
  en: |
    Of <<n>> tickets, <<r>> are winners, and <<k>> are drawn at random without replacement. Given that at least one is a winner, what is the probability that two or more are?
answer:
  number: more / some
  digits: 3
  range: [0, 1]
mistakes:
  joint-for-conditional:
    value: more / total
    why:
      ja: すべての引き方で割ると $<<more>>/<<total>> = <<this>>$ になる。分母は、条件を満たす <<some>> 通りである。
      en: Dividing by all the sets gives $<<more>>/<<total>> = <<this>>$. The denominator is the <<some>> that meet the condition.
  wrong-quantity:
    value: 1 - comb(g, k - 1) / comb(n - 1, k - 1)
    why:
      ja: これは「1 本目が当たり」という条件での確率である。「少なくとも 1 本」は、どの 1 本かを指定していない。
      en: This conditions on the first ticket winning. "At least one" does not say which ticket.
      work: $$1 - \frac{{}_{<<g>>}C_{<<k - 1>>}}{{}_{<<n - 1>>}C_{<<k - 1>>}} = <<this>>$$
  complement-forgotten:
    value: one / some
    why:
      ja: $<<one>>/<<some>> = <<this>>$ は、当たりがちょうど 1 本である条件付き確率である。これを 1 から引く。
      en: $<<one>>/<<some>> = <<this>>$ is the conditional chance of exactly one winner. Subtract it from 1.
  exactly-for-at-least:
    value: comb(r, 2) * comb(g, k - 2) / some
    why:
      ja: 当たりがちょうど 2 本の場合だけでは $<<comb(r, 2) * comb(g, k - 2)>>/<<some>> = <<this>>$ になる。3 本以上の場合も含める。
      en: Exactly two winners give $<<comb(r, 2) * comb(g, k - 2)>>/<<some>> = <<this>>$. Include three or more.
  replacement-confused:
    value: sf(binomial(k, r / n), 1) / sf(binomial(k, r / n), 0)
    why:
      ja: 毎回の当たる確率を <<r>>/<<n>> として二項分布で計算すると $<<sf(binomial(k, r / n), 1)>>/<<sf(binomial(k, r / n), 0)>> = <<this>>$ になる。くじは戻さないので、組合せで数える。
      en: A binomial with chance <<r>>/<<n>> each time gives $<<sf(binomial(k, r / n), 1)>>/<<sf(binomial(k, r / n), 0)>> = <<this>>$. Tickets are not put back, so count combinations.
  stopped-early:
    value: some / total
    why:
      ja: $<<some>>/<<total>> = <<this>>$ は、条件である「少なくとも 1 本が当たり」の確率である。
      en: $<<some>>/<<total>> = <<this>>$ is the probability of the condition itself, at least one winner.
  conditioning-ignored:
    value: 1 - one / total
    why:
      ja: $1 - <<one>>/<<total>> = <<this>>$ には、当たりが 0 本の場合が残っている。分母を、少なくとも 1 本が当たる <<some>> 通りにする。
      en: $1 - <<one>>/<<total>> = <<this>>$ still includes the sets with no winner. Use <<some>> as the denominator.
  case-missed:
    value: (more - comb(r, 2) * comb(g, k - 2)) / some
    why:
      ja: 3 本以上の場合だけでは $<<more - comb(r, 2) * comb(g, k - 2)>>/<<some>> = <<this>>$ になる。「2 本以上」はちょうど 2 本を含む。
      en: Three or more give $<<more - comb(r, 2) * comb(g, k - 2)>>/<<some>> = <<this>>$. "Two or more" includes exactly two.
solution:
  - ja: 条件付き確率は、条件を満たす場合だけを分母にした割合である。「少なくとも 1 本」の引き方と「2 本以上」の引き方を、全体から引いて数える。
    en: A conditional probability is a share of only the cases that meet the condition. Count the sets with at least one winner, and with two or more, by subtracting from the total.
  - ask: {ja: 少なくとも 1 本が当たる引き方は何通りか。, en: 'How many sets hold at least one winner?'}
    ja: 少なくとも 1 本が当たる引き方は、すべての引き方から、はずれ <<g>> 本だけから引く場合を除いたものである。
    en: For at least one winner, take all the sets and remove those made only of the <<g>> losing tickets.
    work: $${}_{<<n>>}C_{<<k>>} - {}_{<<g>>}C_{<<k>>} = <<total>> - <<none>> = <<some>>$$
  - ask: {ja: そのうち、2 本以上が当たる引き方は何通りか。, en: 'How many of them hold two or more?'}
    ja: 2 本以上が当たる引き方は、さらに当たり 1 本とはずれ <<k - 1>> 本を引く場合を除いたものである。
    en: For two or more winners, also remove those with one winner and <<k - 1>> losers.
    work: $$<<some>> - <<r>> \times {}_{<<g>>}C_{<<k - 1>>} = <<some>> - <<one>> = <<more>>$$
  - ja: どの引き方も同じ確率なので、この 2 つの比が答えである。0 本の場合が分母から除かれる分、条件のないときの <<more / total:.3f>> より大きい。
    en: All sets are equally likely, so the answer is the ratio. With the no-winner sets gone, it exceeds the unconditional <<more / total:.3f>>.
    work: $$\frac{<<more>>}{<<some>>} = <<answer>>$$
