title: {ja: 調査の表から条件付き確率を読む, en: A conditional probability from a survey table}
topic: probability.conditional
level: 2
terms: [条件付き確率]
reading: true
data: {tv: tv-news.csv}
draw:
  rows: '[r for r in tv if r.grouping == "age"]'
given:
  groups: column(rows, "group")
  cols: '[column(rows, x) for x in ["days_0", "days_1", "days_2", "days_3", "days_4", "days_5", "days_6", "days_7"]]'
  sizes: column(rows, "respondents")
  age: choice([30, 40, 50, 60])
  days: integer(1, 6)
  last: integer(days + 1, 7)
  under: coin()
steps:
  cut: age / 10 - 2
  often: '[sum(c[i] for c in cols[days:last + 1]) for i in range(6)]'
  chosen: '[i for i in range(6) if (i < cut) == under]'
  top: sum(often[i] for i in chosen)
  bottom: sum(often)
  people: sum(sizes[i] for i in chosen)
  edge: sum(cols[days][i] for i in chosen)
  n: sum(sizes)
words:
  sets: [{ja: 年齢の条件, en: Age}, {ja: 日数の条件, en: Days}]
text:
  - ja: 次の表は、1996 年の米国の調査の回答者のうち <<n>> 人について、過去 1 週間にテレビのニュースを見た日数（0〜7 日）を年齢別にまとめた人数である。
    en: The table counts <<n>> of the respondents to a 1996 US survey, by age and by the number of days (0 to 7) on which they watched television news in the past week.
  - |
    | [[年齢|Age]] | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | [[計|Total]] |
    | <<groups>> | <<cols[0]>> | <<cols[1]>> | <<cols[2]>> | <<cols[3]>> | <<cols[4]>> | <<cols[5]>> | <<cols[6]>> | <<cols[7]>> | <<sizes>> |
  - ja: この中から無作為に選んだ 1 人は、ニュースを <<days>>〜<<last>> 日見ていた。この人が <<age>> 歳<<"未満" if under else "以上">>である確率はいくらか。最も適切なものを一つ選べ。
    en: One of them, chosen at random, watched on <<days>> to <<last>> days. What is the probability that this person is <<"under" if under else "at least">> <<age>> years old?
answer: {number: top / bottom, digits: 3, range: [0, 1]}
mistakes:
  condition-reversed:
    value: top / people
    why: {ja: $<<top>>/<<people>> = <<this>>$ は、この年齢の人のうち <<days>>〜<<last>> 日見た人の割合である。分母は、<<days>>〜<<last>> 日見た人にする。, en: '$<<top>>/<<people>> = <<this>>$ is the share of that age group who watched that many days. Divide by all who watched on <<days>> to <<last>> days.'}
  joint-for-conditional:
    value: top / n
    why: {ja: 全員で割った $<<top>>/<<n>> = <<this>>$ は、両方を満たす確率である。分母は条件を満たす <<bottom>> 人である。, en: '$<<top>>/<<n>> = <<this>>$ is the chance of both things. Divide by the <<bottom>> who meet the condition.'}
  conditioning-ignored:
    value: people / n
    why: {ja: $<<people>>/<<n>> = <<this>>$ は、日数の情報を使わないときの確率である。, en: '$<<people>>/<<n>> = <<this>>$ ignores what is known about the days.'}
  complement-forgotten:
    value: 1 - top / bottom
    why: {ja: $<<bottom - top>>/<<bottom>> = <<this>>$ は、反対側の年齢である確率である。, en: '$<<bottom - top>>/<<bottom>> = <<this>>$ is for the other ages.'}
  case-missed:
    value: edge / sum(cols[days])
    why: {ja: 'ちょうど <<days>> 日の列だけでは $<<edge>>/<<sum(cols[days])>> = <<this>>$ になる。<<last>> 日の列まで足す。', en: 'The column for exactly <<days>> days gives $<<edge>>/<<sum(cols[days])>> = <<this>>$. Add the columns up to <<last>>.'}
  boundary-miscounted:
    value: (top - edge) / (bottom - sum(cols[days]))
    why: {ja: '<<days>> 日の列を除くと $<<top - edge>>/<<bottom - sum(cols[days])>> = <<this>>$ になる。<<days>> 日も範囲に含まれる。', en: 'Leaving out the column for <<days>> gives $<<top - edge>>/<<bottom - sum(cols[days])>> = <<this>>$. It is included.'}
  boundary-miscounted#2:
    value: (top + (1 if under else -1) * often[cut]) / bottom
    why: {ja: '<<age>> 歳から始まる行を反対側に数えると $<<top + (1 if under else -1) * often[cut]>>/<<bottom>> = <<this>>$ になる。この行は「<<age>> 歳以上」に入る。', en: 'Putting the row that starts at <<age>> on the wrong side gives $<<top + (1 if under else -1) * often[cut]>>/<<bottom>> = <<this>>$. Those people are at least <<age>>.'}
  stopped-early:
    value: bottom / n
    why: {ja: $<<bottom>>/<<n>> = <<this>>$ は、条件である「<<days>>〜<<last>> 日」の確率である。, en: '$<<bottom>>/<<n>> = <<this>>$ is the probability of the condition itself.'}
  independence-assumed:
    value: people * bottom / n^2
    why: {ja: 2 つの割合を掛けると $(<<people>>/<<n>>) \times (<<bottom>>/<<n>>) = <<this>>$ になる。両方を満たす人は表から数え、条件を満たす人数で割る。, en: 'Multiplying the two shares gives $(<<people>>/<<n>>) \times (<<bottom>>/<<n>>) = <<this>>$. Count those in both from the table, and divide by those who meet the condition.'}
solution:
  - ja: 分かっていること（日数）を満たす人だけを分母にし、そのうち年齢の条件も満たす人を分子にする。
    en: The denominator is only those who fit what is known, the days. The numerator is those of them who are also of the right age.
  - ask: {ja: <<days>>〜<<last>> 日見た人は何人か。, en: 'How many watched on <<days>> to <<last>> days?'}
    ja: 分母は <<days>>〜<<last>> 日見た人数である。各行で <<days>> 日から <<last>> 日までの列を足し、それを合計する。
    en: They are the denominator. In each row add the columns from <<days>> to <<last>>, and then total them.
    work: $$<<often:sum>> = <<bottom>>$$
  - ask: {ja: そのうち、年齢の条件を満たす人は何人か。, en: 'How many of them are of the right age?'}
    ja: そのうち <<age>> 歳<<"未満" if under else "以上">>の人は、表の<<"上" if under else "下">>から <<len(chosen)>> 行分の <<top>> 人（図の影の部分）で、これが分子になる。
    en: The numerator is those of them <<"under" if under else "aged at least">> <<age>>. Taking <<len(chosen)>> of the rows from the <<"top" if under else "bottom">> gives <<top>>, the shaded part.
    work: <<venn(sets, [people - top, bottom - top, top, n - people - bottom + top], [2])>>
  - ja: 比をとる。日数を知らないときの確率 <<people / n:.3f>> が、この値に変わる。
    en: Take the ratio. Knowing the days changes the probability from <<people / n:.3f>> to this.
    work: $$\frac{<<top>>}{<<bottom>>} = <<answer>>$$
