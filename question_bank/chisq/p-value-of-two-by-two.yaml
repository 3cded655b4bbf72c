title: {ja: 2 × 2 の表の p 値, en: The p-value of a 2 × 2 table}
topic: chisq.independence
level: 3
terms: [独立性の検定, 分割表, 自由度]
reading: true
data: {tv: tv-news.csv}
draw:
  ages: '[r for r in tv if r.grouping == "age"]'
  rows: '[ages[i] for i in sorted(sample(range(6), 4))]'
  first: integer(0, 2)
given:
  names: column(rows, "group")
  table: '[[r.days_0, r.days_1, r.days_2, r.days_3, r.days_4, r.days_5, r.days_6, r.days_7, r.respondents] for r in rows]'
  one: names[first]
  two: names[first + 1]
  k: integer(1, 7)
steps:
  upper_row: table[index(names, one)]
  lower_row: table[index(names, two)]
  n1: upper_row[8]
  n2: lower_row[8]
  a: sum(upper_row[k:8])
  c: sum(lower_row[k:8])
  b: n1 - a
  d: n2 - c
  n: n1 + n2
  test: chisq_independence([[a, b], [c, d]])
  x: test.statistic
  z: sqrt(x)
  u: round(z, 2)
  tail: table_sf(normal(), z)
  p: 2 * tail
  half: sum(test.terms[0])
require:
  - 0.5 < z < 2.7 and abs(z - u) < 0.0045
text:
  - ja: 次の表は、1996 年の米国の選挙調査の回答者の一部について、過去 1 週間にテレビのニュースを見た日数（0〜7 日）ごとの人数を示したものである。6 つの年齢層のうち 4 つを載せた。回答者は単純無作為標本とみなす。
    en: For some respondents to a 1996 US election study, the table counts people by the days (0 to 7) on which they watched television news in the past week. Four of the six age bands are shown. Regard them as a simple random sample.
  - |
    | [[年齢|Age]] | <<range(8)>> | [[計|Total]] |
    | <<names[0]>> | <<table[0]>> |
    | <<names[1]>> | <<table[1]>> |
    | <<names[2]>> | <<table[2]>> |
    | <<names[3]>> | <<table[3]>> |
  - ja: 「<<one>>」と「<<two>>」の 2 層について、日数が <<k>> 日以上かどうかで 2 × 2 の分割表を作り、連続修正をせずに独立性のカイ二乗検定を行う。p 値はいくらか。最も適切なものを一つ選べ。
    en: The bands "<<one>>" and "<<two>>" are put in a 2 × 2 table by whether the number of days is at least <<k>>. What is the p-value of the chi-square test of independence, with no continuity correction?
answer: {number: p, digits: 3, range: [0, 1]}
mistakes:
  one-tail-for-two:
    value: tail
    why: {ja: <<this>> は $P(Z > <<u>>)$ である。$Z$ が負の側に離れても2乗は大きくなるので、2 倍する。, en: '<<this>> is $P(Z > <<u>>)$. A large negative $Z$ has a large square too, so double it.'}
  sqrt-forgotten:
    value: 2 * table_sf(normal(), x)
    when: x < 3.2
    why: {ja: 'カイ二乗値 <<x:.2f>> のまま正規分布表を引くと $2 \times <<table_sf(normal(), x)>> = <<this>>$ になる。平方根をとってから引く。', en: 'Looking up the statistic <<x:.2f>> itself in the normal table gives $2 \times <<table_sf(normal(), x)>> = <<this>>$. Take its root first.'}
  sqrt-forgotten#2:
    value: table_sf(normal(), x)
    when: x < 3
    why: {ja: 'カイ二乗値 <<x:.2f>> を $Z$ の値とみた上側確率が <<this>> である。平方根をとり、両側の確率を求める。', en: '<<this>> is the upper tail with the statistic <<x:.2f>> read as $Z$. Take its root and use both tails.'}
  complement-forgotten:
    value: 1 - p
    why: {ja: $1 - <<p>> = <<this>>$ は、カイ二乗値が観測された値より小さくなる確率である。p 値は上側の確率である。, en: $1 - <<p>> = <<this>>$ is the chance of a smaller statistic. The p-value is the upper tail.}
  term-dropped:
    value: 2 * table_sf(normal(), sqrt(half))
    why: {ja: '上の行の 2 セルだけでは、カイ二乗値が <<half:.3f>> で、$2 \times <<table_sf(normal(), sqrt(half))>> = <<this>>$ になる。4 セルを足す。', en: 'The upper two cells give a statistic of <<half:.3f>>, and $2 \times <<table_sf(normal(), sqrt(half))>> = <<this>>$. Add all four.'}
  two-tails-for-one:
    value: 2 * p
    why: {ja: カイ二乗分布の上側確率をさらに 2 倍すると $2 \times <<p>> = <<this>>$ になる。両方の向きの差がすでに入っている。, en: Doubling the chi-square tail again gives $2 \times <<p>> = <<this>>$. It already covers both directions.}
  factor-of-two:
    value: tail / 2
    why: {ja: 表の値を 2 で割ると $<<tail>>/2 = <<this>>$ になる。表は片側の確率なので、2 倍する。, en: 'Halving the entry gives $<<tail>>/2 = <<this>>$. The table holds one tail, so double it.'}
  wrong-tail:
    value: 1 - tail
    why: {ja: $1 - <<tail>> = <<this>>$ は $Z$ が <<u>> 以下となる確率である。外側の両裾を足す。, en: $1 - <<tail>> = <<this>>$ is the chance that $Z$ is at most <<u>>. Add the two outer tails.}
  p-for-alpha:
    value: 0.05
    why: {ja: <<this>> はよく使う有意水準である。p 値はデータから計算する。, en: <<this>> is a customary significance level. A p-value is worked out from the data.}
solution:
  - ja: カイ二乗分布表からは p 値の範囲しか分からない。しかし自由度 1 のカイ二乗分布は、標準正規分布に従う $Z$ の2乗の分布なので、平方根をとれば正規分布表が使える。
    en: The chi-square table only brackets a p-value. But chi-square on 1 degree of freedom is the square of a standard normal $Z$, so its root can be looked up in the normal table.
  - ask: {ja: 2 × 2 の表はどうなるか。, en: 'What is the 2 × 2 table?'}
    ja: 2 つの行で、日数が <<k>> 以上の列を足し、残りは合計から引く。
    en: In the two rows, add the columns from <<k>> up, and subtract from the total for the rest.
    work: |
      | | [[<<k>> 日以上|<<k>> or more]] | [[<<k>> 日未満|fewer]] | [[計|Total]] |
      | <<one>> | <<[a, b, n1]>> |
      | <<two>> | <<[c, d, n2]>> |
      | [[計|Total]] | <<[a + c, b + d, n]>> |
  - ask: {ja: カイ二乗値はいくらか。, en: 'What is the statistic?'}
    ja: 2 × 2 の表では、たすき掛けの差の2乗に総数を掛け、4 つの合計の積で割ればよい。期待度数から求めても同じ値になる。
    en: For a 2 × 2 table, square the difference of the cross products, multiply by the grand total, and divide by the four totals. Expected counts give the same value.
    work: $$\chi^2 = \frac{<<n>> \times (<<a>> \times <<d>> - <<b>> \times <<c>>)^2}{<<n1>> \times <<n2>> \times <<a + c>> \times <<b + d>>} = <<x>>$$
  - ask: {ja: その平方根より上側の確率はいくらか。, en: 'What is the normal tail beyond its root?'}
    ja: $\sqrt{<<x>>} \approx <<u>>$ である。<<read_area(u)>>
    en: $\sqrt{<<x>>} \approx <<u>>$. <<read_area(u)>>
  - ja: $Z$ が正負どちらに離れても2乗は大きくなるので、p 値は両裾の合計 $2 \times <<tail>> = <<answer>>$ である。独立であっても、これ以上のずれがこの確率で起こる。
    en: The square is large when $Z$ is far out on either side, so the p-value is both tails, $2 \times <<tail>> = <<answer>>$. Under independence, a gap at least this large has that probability.
    work: <<shaded_density(normal(), [-u, u], "outside")>>
