title: {ja: 標本比率が入る範囲, en: Where a sample proportion will fall}
topic: sampling.normal-approximation
level: 2
terms: [二項分布の正規近似, 標本比率, 標準誤差]
reading: true
data: {tv: tv-news.csv}
draw:
  rows: '[r for r in tv if r.grouping == "age"]'
given:
  groups: column(rows, "group")
  low: '[r.days_0 + r.days_1 for r in rows]'
  middle: '[r.days_2 + r.days_3 + r.days_4 for r in rows]'
  high: '[r.days_5 + r.days_6 + r.days_7 for r in rows]'
  sizes: column(rows, "respondents")
  row: integer(1, 6)
  n: integer(60, 400, 10)
  days: choice([2, 5])
steps:
  i: row - 1
  hits: high[i] + (middle[i] if days == 2 else 0)
  p: hits / sizes[i]
  se: sqrt(p * (1 - p) / n)
  point: table_upper(normal(), 0.025)
require:
  - n * min(p, 1 - p) >= 15 and abs(n - sizes[i]) > 0.3 * n
text:
  - ja: 次の表は、1996 年の米国の調査の回答者のうち 944 人について、過去 1 週間にテレビのニュースを見た日数を年齢別にまとめた人数である。
    en: The table counts 944 of the respondents to a 1996 US survey, by age and by the number of days on which they watched television news in the past week.
  - |
    | [[年齢|Age]] | [[0〜1 日|0-1 days]] | [[2〜4 日|2-4 days]] | [[5〜7 日|5-7 days]] | [[計|Total]] |
    | <<groups>> | <<low>> | <<middle>> | <<high>> | <<sizes>> |
  - ja: 表の <<row>> 行目（<<groups[i]>>）の回答者を母集団とし、復元抽出で <<n>> 人を無作為に選ぶ。<<days>> 日以上見た人の標本比率が確率約 0.95 で入る、母比率を中心とする区間として、最も適切なものを一つ選べ。正規近似を用い、連続修正は行わない。
    en: Take the respondents in row <<row>> (<<groups[i]>>) as the population, and draw <<n>> at random with replacement. Which interval, centred on the population proportion, holds the sample proportion who watched on <<days>> or more days with probability about 0.95? Use the normal approximation with no continuity correction.
answer:
  interval: {centre: p, margin: point * se}
  digits: 3
  range: [0, 1]
mistakes:
  complement-forgotten:
    centre: 1 - p
    why: {ja: '$<<sizes[i] - hits>>/<<sizes[i]>> = <<this>>$ は、<<days>> 日未満の人の割合である。', en: 'The centre, $<<sizes[i] - hits>>/<<sizes[i]>> = <<this>>$, is the share who watched on fewer than <<days>> days.'}
  wrong-cell:
    centre: middle[i] / sizes[i]
    when: days == 2 and middle[i] / sizes[i] > 3 * se
    why: {ja: '$<<middle[i]>>/<<sizes[i]>> = <<this>>$ は、2〜4 日の列だけの割合である。5〜7 日の列も足す。', en: 'The centre, $<<middle[i]>>/<<sizes[i]>> = <<this>>$, uses only the column for 2-4 days. Add the one for 5-7.'}
  critical-value-dropped:
    margin: se
    why: {ja: 幅の半分を標準誤差 <<this>> そのものとしている。確率 0.95 にするには 1.96 を掛ける。, en: 'This takes the standard error alone, <<this>>, as the half-width. For 0.95, multiply it by 1.96.'}
  one-tail-for-two:
    margin: 1.645 * se
    why: {ja: 上側 5% 点を使うと、幅の半分は $1.645 \times <<se>> = <<this>>$ になる。両側に 2.5% ずつ残す。, en: 'The upper 5% point gives a half-width of $1.645 \times <<se>> = <<this>>$. Leave 2.5% in each tail.'}
  wrong-n:
    margin: point * sqrt(p * (1 - p) / sizes[i])
    why: {ja: '母集団の人数で割ると、幅の半分は $1.96 \times \sqrt{<<p * (1 - p)>>/<<sizes[i]>>} = <<this>>$ になる。標本サイズ <<n>> で割る。', en: 'The size of the population gives a half-width of $1.96 \times \sqrt{<<p * (1 - p)>>/<<sizes[i]>>} = <<this>>$. Divide by the sample size, <<n>>.'}
  factor-dropped:
    margin: point * sqrt(p / n)
    when: p + point * sqrt(p / n) < 1
    why: {ja: '分散に $1 - p$ を掛けないと、幅の半分は $1.96 \times \sqrt{<<p>>/<<n>>} = <<this>>$ になる。', en: 'Without the factor $1 - p$ in the variance, the half-width is $1.96 \times \sqrt{<<p>>/<<n>>} = <<this>>$.'}
  wrong-table-column:
    margin: 2.58 * se
    why: {ja: 幅の半分の $2.58 \times <<se>> = <<this>>$ は、確率 0.99 の場合である。0.95 では 1.96 を使う。, en: 'The half-width $2.58 \times <<se>> = <<this>>$ is for 0.99. For 0.95, use 1.96.'}
solution:
  - ja: 母比率を $p$、標本サイズを $n$ とすると、標本比率は平均 $p$、分散 $p(1 - p)/n$ の正規分布で近似できる。表から $p$ を求め、その両側に幅をとる。
    en: With population proportion $p$ and sample size $n$, the sample proportion is nearly normal with mean $p$ and variance $p(1 - p)/n$. Find $p$ from the table and go out on both sides.
  - ask: {ja: 母比率はいくらか。, en: 'What is the population proportion?'}
    ja: この行の <<sizes[i]>> 人のうち、<<days>> 日以上見た人は <<hits>> 人なので、$p = <<hits>>/<<sizes[i]>> = <<p>>$ である。
    en: Of the <<sizes[i]>> in this row, <<hits>> watched on <<days>> or more days, so $p = <<hits>>/<<sizes[i]>> = <<p>>$.
  - ask: {ja: 標準誤差はいくらか。, en: 'What is the standard error?'}
    ja: 標本比率の標準偏差（標準誤差）は、分散の平方根である。割るのは、選ぶ人数の <<n>> である。
    en: The SD of the sample proportion, its standard error, is the root of the variance. The divisor is the number drawn, <<n>>.
    work: $$\sqrt{<<p>> \times <<1 - p>>/<<n>>} = <<se>>$$
  - ja: 両側に 2.5% ずつ残す。<<read_point(normal(), 0.025)>>$p$ の両側に $<<point>> \times <<se>> = <<point * se>>$ ずつとると <<answer[0]>> から <<answer[1]>> までとなる。抽出を繰り返せば、標本比率の約 95% がここに入る。
    en: Leave 2.5% in each tail. <<read_point(normal(), 0.025)>> Going $<<point>> \times <<se>> = <<point * se>>$ each side of $p$ gives <<answer[0]>> to <<answer[1]>>. In repeated sampling, about 95% of sample proportions fall there.
    work: <<shaded_density(normal(p, se^2), [round(p - point * se, 3), round(p + point * se, 3)], "between")>>
