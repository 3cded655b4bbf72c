title: {ja: 積事象の確率がとりうる範囲, en: The possible range of an overlap}
topic: probability.events
level: 2
terms: [加法定理, 事象と確率]
given:
  a: decimal(0.62, 0.90, 0.01)
  b: decimal(0.52, 0.75, 0.01)
steps:
  least: a + b - 1
require:
  - a - b > 0.07
text:
  ja: ある試験で、第1問に正解した受験者の割合は <<a>>、第2問に正解した受験者の割合は <<b>> であった（架空のデータ）。ほかには何も分かっていない。無作為に選んだ 1 人が両方に正解している確率がとりうる値の全体として、最も適切なものを一つ選べ。
  en: In an exam, a share <<a>> of the candidates got question 1 right, and a share <<b>> got question 2 right (fictitious data). Nothing else is known. Which is the full range of possible values for the probability that a randomly chosen candidate got both right?
answer:
  interval: {lower: least, upper: b}
  digits: 2
  range: [0, 1]
mistakes:
  independence-assumed:
    lower: a * b
    why: {ja: 下限の $<<a>> \times <<b>> = <<this>>$ は独立な場合の値である。重なりはこれより小さくもなりうる。, en: 'The lower limit, $<<a>> \times <<b>> = <<this>>$, is the value under independence. The overlap can be smaller.'}
  condition-overlooked:
    lower: 0
    why: {ja: 下限が <<this>> になるのは排反にできる場合である。割合の和が 1 を超えるので、必ず重なりがある。, en: 'A lower limit of <<this>> needs exclusive events. The shares add to more than 1, so they must overlap.'}
  sign-reversed:
    lower: a - b
    why: {ja: 下限の $<<a>> - <<b>> = <<this>>$ は、第1問だけに正解した人の割合の最小値である。引くのは、第2問を誤った人の割合である。, en: 'The lower limit, $<<a>> - <<b>> = <<this>>$, is the least share with question 1 alone. Subtract the share who got question 2 wrong.'}
  roles-swapped:
    upper: a
    why: {ja: 上限の <<this>> は大きいほうの割合である。両方の正解者は、少ないほうの第2問の正解者を超えられない。, en: 'The upper limit, <<this>>, is the larger share. Those with both cannot outnumber the smaller group.'}
  and-for-or:
    upper: a + b - a * b
    why: {ja: 上限の $<<a>> + <<b>> - <<a>> \times <<b>> = <<this>>$ は、独立な場合に少なくとも一方に正解する確率である。両方に正解する確率は <<b>> を超えない。, en: 'The upper limit, $<<a>> + <<b>> - <<a>> \times <<b>> = <<this>>$, is the chance of at least one right answer under independence. The chance of both cannot exceed <<b>>.'}
solution:
  - ja: 独立とは書かれていないので、確率は 1 つに決まらない。2 つの正解者の集まりを、できるだけ重ねた場合と、できるだけ離した場合を考える。
    en: Nothing says that the two are independent, so there is no single value. Picture the two groups overlapping as much as they can, and as little.
  - ask: {ja: 重なりが最も大きいのはどんな場合か。, en: 'When is the overlap largest?'}
    ja: 重なりが最大になるのは、少ないほうの第2問の正解者が、全員第1問にも正解している場合である。このとき重なりは、第2問の正解者の割合 <<b>> に等しい。
    en: The overlap is largest when everyone in the smaller group, those right on question 2, is also right on question 1. It is then that whole group, <<b>>.
  - ja: 加法定理より、重なりは「割合の和 − 少なくとも一方に正解した割合」である。引く値は最大で 1 なので、最小値は $<<a>> + <<b>> - 1 = <<least>>$（図の場合）で、範囲は <<answer[0]>> 以上 <<answer[1]>> 以下となる。
    en: By the addition rule, the overlap is the sum of the shares less the share with at least one right. That is at most 1, so the least overlap is $<<a>> + <<b>> - 1 = <<least>>$, as drawn, and the range is <<answer[0]>> to <<answer[1]>>.
    work: <<venn(sets, [a - least, b - least, least, 0], [2])>>
words:
  sets: [{ja: 第1問, en: Q1}, {ja: 第2問, en: Q2}]
