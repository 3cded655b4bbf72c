title: {ja: 相対度数と累積相対度数, en: Relative and cumulative relative frequency}
topic: descriptive.frequency-table
level: 1
terms: [度数分布表, 相対度数, 累積相対度数]
data: {strikes: strikes.csv}
draw:
  days: column(sample(strikes, choice([20, 25, 50])), "duration")
given:
  counts: frequency_table(days, [0, 10, 30, 60, 1000]).counts
  k: choice([1, 2])
steps:
  n: sum(counts)
  edges: '[0, 10, 30, 60]'
  upto: sum(counts[:k + 1])
require:
  - min(counts) >= 2 and counts[1] != counts[2]
text:
  - ja: 次の表は、米国の製造業で起きたストライキの記録 62 件から無作為に選んだ <<n>> 件を、続いた日数で分けたものである。
    en: The table groups <<n>> strikes by length. They were picked at random from a record of 62 in US manufacturing.
  - |
    | [[日数|Days]] | 1–9 | 10–29 | 30–59 | 60– |
    | [[度数（件）|Frequency]] | <<counts>> |
  - ja: <<edges[k]>>〜<<edges[k + 1] - 1>> 日の階級の相対度数は（ア）、累積相対度数は（イ）である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
    en: The class of <<edges[k]>>–<<edges[k + 1] - 1>> days has relative frequency (a) and cumulative relative frequency (b). Which combination fills the blanks?
answer:
  blanks:
    - number: counts[k] / n
      digits: 2
      range: [0, 1]
      mistakes:
        count-for-proportion:
          value: counts[k] / 100
          why:
            ja: 度数をそのまま % とみると $<<counts[k]>> / 100 = <<this>>$ になる。割るのは総度数 <<n>> である。
            en: Reading the count as a percentage gives $<<counts[k]>> / 100 = <<this>>$. Divide by the total, <<n>>.
        wrong-denominator#2:
          value: counts[k] / upto
          why:
            ja: 累積度数で割ると $<<counts[k]>> / <<upto>> = <<this>>$ になる。割るのは総度数 <<n>> である。
            en: Dividing by the running total gives $<<counts[k]>> / <<upto>> = <<this>>$. Divide by the whole total, <<n>>.
        wrong-denominator:
          value: counts[k] / 62
          why:
            ja: 元の記録の件数で割ると $<<counts[k]>> / 62 = <<this>>$ になる。表にあるのは <<n>> 件である。
            en: Dividing by the whole record gives $<<counts[k]>> / 62 = <<this>>$. The table holds <<n>>.
        wrong-cell:
          value: counts[3 - k] / n
          why:
            ja: $<<counts[3 - k]>> / <<n>> = <<this>>$ は隣の階級の相対度数である。求める階級の度数は <<counts[k]>> である。
            en: $<<counts[3 - k]>> / <<n>> = <<this>>$ belongs to the class beside it. The one asked for has <<counts[k]>>.
    - number: upto / n
      digits: 2
      range: '[counts[k] / n, 1]'
      mistakes:
        off-by-one:
          value: (upto - counts[k]) / n
          why:
            ja: 1 つ前の階級で止めると $<<upto - counts[k]>> / <<n>> = <<this>>$ になる。その階級自身の <<counts[k]>> 件も足す。
            en: Stopping a class early gives $<<upto - counts[k]>> / <<n>> = <<this>>$. Include the class's own <<counts[k]>>.
        cumulative-confused:
          value: sum(counts[k:]) / n
          why:
            ja: 長いほうから足すと $(<<counts[k:]:sum>>) / <<n>> = <<this>>$ になる。累積は、値の小さいほうから行う。
            en: Adding from the longest gives $(<<counts[k:]:sum>>) / <<n>> = <<this>>$. Accumulate from the smallest values.
        wrong-denominator:
          value: upto / 62
          why:
            ja: 元の記録の件数で割ると $<<upto>> / 62 = <<this>>$ になる。表にあるのは <<n>> 件である。
            en: Dividing by the whole record gives $<<upto>> / 62 = <<this>>$. The table holds <<n>>.
        off-by-one#2:
          value: sum(counts[:k + 2]) / n
          why:
            ja: 次の階級まで足すと $(<<counts[:k + 2]:sum>>) / <<n>> = <<this>>$ になる。問われた階級で止める。
            en: Going on to the next class gives $(<<counts[:k + 2]:sum>>) / <<n>> = <<this>>$. Stop at the class asked for.
solution:
  - ja: 相対度数は、その階級が全体に占める割合である。累積相対度数は、最初の階級からその階級までを合わせた割合である。どちらも、度数の合計（総度数）で割って求める。
    en: A relative frequency is one class's share of the whole. A cumulative one is the share of all classes up to and including it. Both divide by the total frequency.
  - ask: {ja: この階級の度数を総度数で割ると、いくらか。, en: 'What is this class''s frequency over the total?'}
    ja: 総度数は <<n>> 件で、この階級は <<counts[k]>> 件である。
    en: The class holds <<counts[k]>> of the <<n>>.
    work: $$<<counts[k]>> / <<n>> = <<answer[0]>>$$
  - ja: 最初の階級からの度数を足して、総度数で割る。<<n>> 件のうち <<upto / n:%>> が、<<edges[k + 1] - 1>> 日以内に終わったことになる。
    en: Add the frequencies from the first class and divide by the total. So <<upto / n:%>> of these strikes ended within <<edges[k + 1] - 1>> days.
    work: $$(<<counts[:k + 1]:sum>>) / <<n>> = <<answer[1]>>$$
