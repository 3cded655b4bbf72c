title: {ja: 調査の度数から分布関数と中央値を求める, en: Distribution function and median from survey counts}
topic: randvar.cdf
level: 2
terms: [累積分布関数, 中央値]
reading: true
data: {tv: tv-news.csv}
draw:
  ages: '[r for r in tv if r.grouping == "age"]'
  rows: '[ages[i] for i in sorted(sample(range(6), 4))]'
  pick: integer(0, 3)
given:
  names: column(rows, "group")
  table: '[[r.days_0, r.days_1, r.days_2, r.days_3, r.days_4, r.days_5, r.days_6, r.days_7, r.respondents] for r in rows]'
  who: names[pick]
  k: integer(1, 5)
steps:
  row: table[index(names, who)]
  n: row[8]
  cum: cumsum(row[:8])
  share: cum[k] / n
  med: sum(2 * c < n for c in cum)
require:
  - all(2 * c != n for c in cum)
text:
  - ja: 次の表は、1996 年の米国の選挙調査の回答者の一部について、過去 1 週間にテレビのニュースを見た日数（0〜7 日）ごとの人数を示したものである。6 つの年齢層のうち 4 つを載せた。
    en: For some respondents to a 1996 US election study, the table counts people by the days (0 to 7) on which they watched television news in the past week. Four of the six age bands are shown.
  - |
    | [[年齢|Age]] | <<range(8)>> | [[計|Total]] |
    | <<names[0]>> | <<table[0]>> |
    | <<names[1]>> | <<table[1]>> |
    | <<names[2]>> | <<table[2]>> |
    | <<names[3]>> | <<table[3]>> |
  - ja: 「<<who>>」の回答者から 1 人を無作為に選び、その日数を $X$、累積分布関数を $F(x)$ とする。$F(<<k + 0.5>>)$ は（ア）で、$F(x) \ge 0.5$ となる最小の $x$（中央値）は（イ）である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
    en: One respondent aged <<who>> is picked at random. That person's number of days $X$ has distribution function $F(x)$. Then $F(<<k + 0.5>>)$ is (a), and the smallest $x$ with $F(x) \ge 0.5$ (the median) is (b). Which combination fills the blanks?
answer:
  blanks:
    - number: share
      digits: 3
      range: [0, 1]
      mistakes:
        boundary-miscounted:
          value: cum[k + 1] / n
          why: {ja: '<<k + 1>> 日まで足すと $<<cum[k + 1]>>/<<n>> = <<this>>$ になる。<<k + 0.5>> 以下なのは <<k>> 日までである。', en: 'Adding up to <<k + 1>> days gives $<<cum[k + 1]>>/<<n>> = <<this>>$. At most <<k + 0.5>> means up to <<k>>.'}
        cumulative-confused:
          value: row[k] / n
          why: {ja: '$<<row[k]>>/<<n>> = <<this>>$ はちょうど <<k>> 日の確率である。0 日から足し上げる。', en: '$<<row[k]>>/<<n>> = <<this>>$ is the probability of exactly <<k>>. Add up from 0.'}
        case-missed:
          value: (cum[k] - row[0]) / n
          why: {ja: '1 日から足すと $<<cum[k] - row[0]>>/<<n>> = <<this>>$ になる。0 日の人も含める。', en: 'Starting from 1 day gives $<<cum[k] - row[0]>>/<<n>> = <<this>>$. Include those with 0.'}
        wrong-tail:
          value: 1 - share
          why: {ja: '$<<n - cum[k]>>/<<n>> = <<this>>$ は <<k + 0.5>> を超える確率である。$F$ は「以下」の確率である。', en: '$<<n - cum[k]>>/<<n>> = <<this>>$ is the probability of more than <<k + 0.5>>. $F$ is that of at most.'}
    - number: med
      digits: 0
      range: [0, 7]
      mistakes:
        off-by-one:
          value: med - 1
          why: {ja: '<<this>> 日までの累積は <<cum[med - 1]>> 人で、半数の <<n / 2>> にまだ届かない。初めて届く値をとる。', en: 'Up to <<this>> there are <<cum[med - 1]>> people, still short of half, <<n / 2>>. Take the first value that reaches it.'}
        off-by-one#2:
          value: med + 1
          why: {ja: 累積が半数に届くのは左から <<this>> 番目の列である。列は 0 日から始まるので、日数は 1 小さい。, en: 'Half is reached in column number <<this>> from the left. The columns start at 0 days, so the value is one less.'}
solution:
  - ja: $F(x)$ は $X \le x$ となる確率である。該当する行の人数を左から足し上げ、その行の合計で割る。$X$ は整数なので、整数と整数の間では $F$ は一定である。
    en: $F(x)$ is the probability that $X \le x$. Add up the right row from the left and divide by its total. $X$ is a whole number, so $F$ is flat between whole numbers.
  - ask: {ja: 累積の人数はどうなるか。, en: 'What are the running totals?'}
    ja: 「<<who>>」の行を足し上げる。
    en: Add up the row for <<who>>.
    work: |
      | [[日数|Days]] | <<range(8)>> |
      | [[累積|Running total]] | <<cum>> |
  - ja: <<k + 0.5>> 以下とは <<k>> 日までのことなので、$F(<<k + 0.5>>) = <<cum[k]>>/<<n>> = <<answer[0]>>$ である。
    en: At most <<k + 0.5>> means up to <<k>>, so $F(<<k + 0.5>>) = <<cum[k]>>/<<n>> = <<answer[0]>>$.
  - ja: 累積が半数の <<n / 2>> に初めて届くのは <<answer[1]>> 日で、これが中央値である。
    en: The running total first reaches half, <<n / 2>>, at <<answer[1]>> days, which is the median.
