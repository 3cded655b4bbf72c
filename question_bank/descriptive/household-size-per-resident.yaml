title: {ja: 住民からみた世帯人員の平均, en: Mean household size per resident}
topic: descriptive.center
level: 2
terms: [平均値, 加重平均]
given:
  fs: '[integer(15, 45), integer(15, 35), integer(8, 25), integer(5, 20), integer(2, 10)]'
steps:
  xs: range(1, 6)
  homes: sum(fs)
  people: '[x * f for x, f in zip(xs, fs)]'
  n: sum(people)
  answers: '[x * p for x, p in zip(xs, people)]'
  total: sum(answers)
text:
  - ja: 次の表は、ある地区の全世帯を世帯人員（世帯の人数）で分けたものである（架空のデータ）。
    en: The table classifies all the households of a district by size (fictitious data).
  - |
    | [[世帯人員|People in the household]] | <<xs>> |
    | [[世帯数|Households]] | <<fs>> |
  - ja: この地区の住民全員について、一人ひとりが属する世帯の人数（本人を含む）を記録した。記録した値の平均値はいくらか。最も適切なものを一つ選べ。
    en: For every resident of the district, we record the number of people in his or her household, the resident included. What is the mean of the recorded values?
answer: {number: total / n, digits: 2, range: [1, 5]}
mistakes:
  wrong-weights:
    value: n / homes
    why:
      ja: $<<n>> / <<homes>> = <<this>>$ は 1 世帯当たりの平均である。記録は住民 1 人につき 1 つあるので、住民の数を重みにする。
      en: $<<n>> / <<homes>> = <<this>>$ is the mean per household. There is one record for each resident, so weight by residents.
  weights-ignored:
    value: 3
    why:
      ja: 重みを付けずに 1 から 5 を平均すると $15 / 5 = <<this>>$ になる。値ごとの記録の数で重みを付ける。
      en: The plain mean of 1 to 5 is $15 / 5 = <<this>>$. Weight each by its number of records.
  off-by-one:
    value: total / n - 1
    why:
      ja: 本人を数えないと $<<total - n>> / <<n>> = <<this>>$ になる。記録する人数は本人を含む。
      en: Leaving out the resident gives $<<total - n>> / <<n>> = <<this>>$. The record includes the resident.
  off-by-one#2:
    value: total / n + 1
    why:
      ja: 本人をもう一度足すと $<<total>> / <<n>> + 1 = <<this>>$ になる。世帯人員はすでに本人を含む。
      en: Adding the resident again gives $<<total>> / <<n>> + 1 = <<this>>$. The size already includes the resident.
  wrong-weights#2:
    value: dot(xs, answers) / total
    why:
      ja: 重みに世帯人員を 2 回掛けると $<<dot(xs, answers)>> / <<total>> = <<this>>$ になる。重みは世帯人員 × 世帯数である。
      en: Multiplying the weights by the size twice gives $<<dot(xs, answers)>> / <<total>> = <<this>>$. Each weight is size × households.
  case-missed:
    value: (total - fs[0]) / (n - fs[0])
    why:
      ja: 1 人世帯を除くと $<<total - fs[0]>> / <<n - fs[0]>> = <<this>>$ になる。1 人で住む人も、値 1 として数える。
      en: Leaving out those who live alone gives $<<total - fs[0]>> / <<n - fs[0]>> = <<this>>$. They count, with the value 1.
  centres-confused:
    value: 1 + index(fs, max(fs))
    why:
      ja: <<this>> は世帯数が最も多い世帯人員（最頻値）である。平均値は、記録の合計を記録の数で割る。
      en: <<this>> is the commonest size of household, the mode. The mean is the records' total over their number.
  term-dropped:
    value: (total - answers[4]) / n
    why:
      ja: 5 人世帯を合計から落とすと $<<total - answers[4]>> / <<n>> = <<this>>$ になる。5 つの列をすべて足す。
      en: Dropping the households of 5 from the total gives $<<total - answers[4]>> / <<n>> = <<this>>$. Add all five columns.
solution:
  - ja: 記録は世帯ごとではなく、住民ごとにある。たとえば 3 人の世帯からは「3」が 3 個記録される。そこで、住民の数を重みとする加重平均を求める。
    en: There is a record for each resident, not each household. A household of 3 gives three records of 3. So take a mean weighted by residents.
  - ask: {ja: 住民は全部で何人か。, en: 'How many residents are there?'}
    ja: 世帯人員に世帯数を掛けた住民の数を足す。これが記録の数である。
    en: Add up size × households. That is the number of records.
    work: $$<<people:sum>> = <<n>>$$
  - ask: {ja: 記録した値の合計はいくらか。, en: 'What is the total of the records?'}
    ja: 世帯人員に、いま求めた住民の数を掛けて足す。
    en: Multiply each size by its residents, and add.
    work: $$<<answers:sum>> = <<total>>$$
  - ja: 平均値は <<answer>> 人である。大きい世帯ほど何度も数えられるので、1 世帯当たりの平均 <<n / homes:.2f>> 人より大きい。
    en: The mean is <<answer>>. Large households count more often, so it exceeds the mean per household, <<n / homes:.2f>>.
    work: $$<<total>> / <<n>> = <<answer>>$$
