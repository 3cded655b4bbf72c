title: {ja: 大きなクロス表から求める条件付きの割合, en: A conditional share from a wide two-way table}
topic: bivariate.crosstab
level: 2
terms: [2元クロス表, 行比率, 列比率, 周辺度数]
reading: true
data: {tv: tv-news.csv}
words:
  ages: [{ja: 29 歳以下, en: 29 or under}, {ja: 30 歳代, en: 30 to 39}, {ja: 40 歳代, en: 40 to 49}, {ja: 50 歳代, en: 50 to 59}, {ja: 60 歳代, en: 60 to 69}, {ja: 70 歳以上, en: 70 or over}]
  age:
    - {ja: <<10 * cut + 19>> 歳以下の人, en: aged <<10 * cut + 19>> or under}
    - {ja: <<10 * cut + 20>> 歳以上の人, en: aged <<10 * cut + 20>> or over}
  seen:
    - {ja: 見た日数が <<d>> 日以下の人, en: watching on <<d>> days or fewer}
    - {ja: 見た日数が <<d>> 日以上の人, en: watching on <<d>> days or more}
method: by_age
given:
  m: '[[r.days_0, r.days_1, r.days_2, r.days_3, r.days_4, r.days_5, r.days_6, r.days_7] for r in tv if r.grouping == "age"]'
  old: coin()
  often: coin()
  by_age: coin()
  cut: integer(1, 5)
  d: integer(2, 6)
steps:
  rt: row_totals(m)
  ct: column_totals(m)
  ri: range(cut, 6) if old else range(cut)
  ci: range(d, 8) if often else range(d + 1)
  cells: '[sum(m[i][j] for j in ci) for i in ri]'
  both: sum(cells)
  rsum: sum(rt[i] for i in ri)
  csum: sum(ct[j] for j in ci)
  base: rsum if by_age else csum
  other: csum if by_age else rsum
  edge: sum(m[i][d] for i in ri)
require:
  - len(ri) > 1 and 0.1 < both / base < 0.82
text:
  - ja: 次の表は、1996 年に米国で行われた調査の回答者の一部 944 人を、年齢と、直前の 1 週間にテレビのニュースを見た日数で分けたものである。
    en: The table classifies 944 of the respondents to a 1996 survey in the United States by age and by the days on which they watched television news in the past week.
  - |
    | [[年齢／日数|Age / days]] | <<range(8)>> | [[計|Total]] |
    | <<ages[0]>> | <<m[0]>> | <<rt[0]>> |
    | <<ages[1]>> | <<m[1]>> | <<rt[1]>> |
    | <<ages[2]>> | <<m[2]>> | <<rt[2]>> |
    | <<ages[3]>> | <<m[3]>> | <<rt[3]>> |
    | <<ages[4]>> | <<m[4]>> | <<rt[4]>> |
    | <<ages[5]>> | <<m[5]>> | <<rt[5]>> |
    | [[計|Total]] | <<ct>> | 944 |
  - ja: <<age[old] if by_age else seen[often]>>のうち、<<seen[often] if by_age else age[old]>>の割合はいくらか。最も適切なものを一つ選べ。
    en: Among those <<age[old] if by_age else seen[often]>>, what is the share of those <<seen[often] if by_age else age[old]>>?
answer: {number: both / base, digits: 3, range: [0, 1]}
mistakes:
  exactly-for-at-least:
    value: edge / (base if by_age else ct[d])
    why: {ja: '$<<edge>> / <<base if by_age else ct[d]>> = <<this>>$ は、ちょうど <<d>> 日の列だけを使っている。当てはまる列をすべて足す。', en: '$<<edge>> / <<base if by_age else ct[d]>> = <<this>>$ uses just the column for exactly <<d>> days. Add every column that qualifies.'}
  and-for-or:
    value: (rsum + csum - both) / 944
    why: {ja: $(<<rsum>> + <<csum>> - <<both>>) / 944 = <<this>>$ は、少なくとも一方の条件を満たす人の割合である。両方を満たす人を <<base>> 人で割る。, en: $(<<rsum>> + <<csum>> - <<both>>) / 944 = <<this>>$ is the share who meet either condition. Divide those who meet both by <<base>>.}
  wrong-cell:
    value: (other - both) / (944 - base)
    why: {ja: $<<other - both>> / <<944 - base>> = <<this>>$ は、「〜のうち」の条件に当てはまらない人の中での割合である。範囲の向きを確かめる。, en: $<<other - both>> / <<944 - base>> = <<this>>$ is the share among those outside the base group. Check which way its limit runs.}
  condition-reversed:
    value: both / other
    why: {ja: $<<both>> / <<other>> = <<this>>$ は行と列を取り違えている。分母は「〜のうち」の前の <<base>> 人である。, en: $<<both>> / <<other>> = <<this>>$ swaps rows and columns. The denominator is the <<base>> people named after "among".}
  joint-for-conditional:
    value: both / 944
    why: {ja: $<<both>> / 944 = <<this>>$ は全員に対する割合である。分母を <<base>> 人に絞る。, en: $<<both>> / 944 = <<this>>$ is a share of everyone. Narrow the denominator to <<base>>.}
  conditioning-ignored:
    value: other / 944
    why: {ja: $<<other>> / 944 = <<this>>$ は「〜のうち」の条件を使っていない。分子も分母もその条件で絞る。, en: $<<other>> / 944 = <<this>>$ ignores the condition after "among". Apply it to top and bottom.}
  stopped-early:
    value: base / 944
    why: {ja: $<<base>> / 944 = <<this>>$ は、分母になる人たちが全員に占める割合である。その中での割合を求める。, en: $<<base>> / 944 = <<this>>$ is the size of the base group among everyone. Find the share within it.}
  complement-forgotten:
    value: 1 - both / base
    why: {ja: $<<base - both>> / <<base>> = <<this>>$ は、当てはまらない側の割合である。「以上」「以下」の向きを確かめる。, en: $<<base - both>> / <<base>> = <<this>>$ is the share on the other side. Check which way the limit runs.}
  boundary-miscounted:
    value: (both - edge) / (base if by_age else base - ct[d])
    why: {ja: '$<<both - edge>> / <<base if by_age else base - ct[d]>> = <<this>>$ は、ちょうど <<d>> 日の列を除いている。この列も含める。', en: '$<<both - edge>> / <<base if by_age else base - ct[d]>> = <<this>>$ leaves out the column for exactly <<d>> days. Include it.'}
  odds-for-probability:
    value: both / (base - both)
    why: {ja: $<<both>> / <<base - both>> = <<this>>$ は、当てはまらない人に対する比（オッズ）である。分母には当てはまる人も含める。, en: $<<both>> / <<base - both>> = <<this>>$ is the odds. The denominator must include those counted on top.}
  wrong-denominator:
    value: other / base
    why: {ja: $<<other>> / <<base>> = <<this>>$ は周辺度数どうしの比である。分子は両方の条件を満たす人に限る。, en: $<<other>> / <<base>> = <<this>>$ divides one margin by the other. Count on top only those who meet both conditions.}
solution:
  - ja: 「〜のうち」の前に書かれた人たちが分母で、表の端の合計（周辺度数）から求める。分子は、年齢と日数の両方の条件を満たす人である。
    en: The group named after "among" is the denominator, found from the totals in the margin. The numerator is those who meet both conditions, on age and on days.
  - ask: {ja: 分母は何人か。, en: 'How many are in the denominator?'}
    ja: 分母は、当てはまる<<"行" if by_age else "列">>の合計（<<[rt[i] for i in ri] if by_age else [ct[j] for j in ci]>>）を足した <<base>> 人である。
    en: The totals of the <<"rows" if by_age else "columns">> that qualify (<<[rt[i] for i in ri] if by_age else [ct[j] for j in ci]>>) add up to the denominator, <<base>>.
  - ask: {ja: 両方の条件を満たすのは何人か。, en: 'How many meet both conditions?'}
    ja: 分子は、当てはまる年齢の行ごとに <<ci[0]>>〜<<max(ci)>> 日の列を足し、それを合計した <<both>> 人である。
    en: Adding the columns for <<ci[0]>> to <<max(ci)>> days in each row that qualifies, and then those sums, gives the numerator, <<both>>.
    work: $$<<cells:sum>> = <<both>>$$
  - ja: 割合は $<<both>> / <<base>> = <<answer>>$ である。条件で絞らない 944 人での割合 <<other / 944:.3f>> と比べると、年齢と視聴日数の関連がわかる。
    en: The share is $<<both>> / <<base>> = <<answer>>$. Comparing it with <<other / 944:.3f>>, the share among all 944, shows how age and viewing are related.
